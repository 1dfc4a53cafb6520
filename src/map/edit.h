/* Putting patches on a map, and taking them off. A call that fails changes no cell. Errors:
 * LEDGE_TOO_MANY_SOLIDS, LEDGE_TOO_LARGE for thin boxes, and LEDGE_OUT_OF_MEMORY. */
#ifndef LDG_EDIT_H
#define LDG_EDIT_H

#include "map/map.h"

ledge_status ldg_stand_box(ledge_map *map, const ldg_named_box *box);
ledge_status ldg_take_box_away(ledge_map *map, const ldg_named_box *box);

/* A `ground` of NULL brings back what was baked. */
ledge_status ldg_replace_ground(ledge_map *map, ldg_rect rect, const ldg_span *ground);

/* Finishes a new map whose terrain, links and doors are all there: indexes them, and shuts the
 * doors. After a failure the map is fit only to be freed. */
ledge_status ldg_map_complete(ledge_map *map, ledge_fault *fault);

#endif
