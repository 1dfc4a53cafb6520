/* What a ray meets as it passes from a cell to its neighbour: thin boxes, and shut corners. */
#ifndef LDG_BORDER_H
#define LDG_BORDER_H

#include "map/map.h"

/* From the cell (x, y) to its neighbour (x + dx, y + dy). Both are on the map. */
typedef struct ldg_border {
    int32_t x, y, dx, dy;
} ldg_border;

/* Returns false to end the visits. */
typedef bool ldg_span_visitor(void *context, ldg_span heights);

/* These visit runs of heights, in no order and perhaps overlapping, and are false if a visit was.
 * The first has the thin boxes between the two cells. The second is for a diagonal, and has the
 * heights at which both its sides are closed. */
bool ldg_each_thin_between(const ledge_map *map, ldg_border border, int32_t stops,
                           ldg_span_visitor *visit, void *context);
bool ldg_each_shut_corner(const ledge_map *map, ldg_border border, int32_t stops,
                          ldg_span_visitor *visit, void *context);

/* Whether one of those runs holds z. */
bool ldg_thin_is_between(const ledge_map *map, ldg_border border, int32_t stops, int64_t z);
bool ldg_corner_is_shut(const ledge_map *map, ldg_border border, int32_t stops, int64_t z);

#endif
