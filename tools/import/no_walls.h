/* --no-walls, for a grid whose walls stand in place of heights. */
#ifndef IMPORT_NO_WALLS_H
#define IMPORT_NO_WALLS_H

#include "import/level.h"

/* Gives each wall of the level's bare ground the height of the nearest ground, with a warning. */
bool level_flatten_walls(const import_source *source, import_level *level, GError **error);

#endif
