/* From regions of Lineage 2 geodata to a level. docs/tile-maps.md gives the translation. */
#ifndef IMPORT_L2J_GEODATA_H
#define IMPORT_L2J_GEODATA_H

#include "import/l2j/region.h"
#include "import/level.h"

/* The regions are of one size, and no two have the same numbers. */
bool level_from_regions(const l2j_region *regions, size_t count, bool no_walls, import_level *level,
                        GError **error);

#endif
