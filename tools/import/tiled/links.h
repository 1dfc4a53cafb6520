/* A link is an object whose property `link` refers to another. */
#ifndef IMPORT_TILED_LINKS_H
#define IMPORT_TILED_LINKS_H

#include "import/tiled/map.h"

bool tiled_add_links(tiled_map *map, import_level *level, GError **error);

#endif
