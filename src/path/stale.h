/* Where tables are not the whole truth for a query: beside doors, added boxes and changed cells;
 * where they were made for a body that takes longer falls unhurt; and at a filter's refusals.
 * There a search works the ways out afresh. */
#ifndef LDG_STALE_H
#define LDG_STALE_H

#include "path/query.h"

/* The query has tables. */
static inline bool ldg_falls_are_stale(const ldg_query *query) {
    return query->tables->deepest_fall > ldg_plain_fall(&query->body);
}

static inline bool ldg_may_be_stale(const ldg_query *query) {
    return query->map->changed || query->refusals || ldg_falls_are_stale(query);
}

/* Whether what the tables say of a floor in `within`, or of the steps round it, may be wrong. If
 * so, *bounds is the rectangle round all such floors. */
bool ldg_stale_bounds(const ldg_query *query, ldg_rect within, ldg_rect *bounds);

/* The number of a tile whose ways in the tables hold, or LDG_NONE. */
LDG_INLINE uint32_t ldg_settled_tile(const ldg_query *query, ldg_place tile) {
    const ledge_tables *tables = query->tables;
    if (!tables || !tables->ways) return LDG_NONE;
    const ledge_map *map = query->map;
    if (map->changed && ldg_changed_in(map, ldg_rect_around(map, ldg_tile_cells(tile),
                                                            ldg_step_margin(&query->body))))
        return LDG_NONE;
    if (ldg_falls_are_stale(query) &&
        tables->falls[ldg_stack_of(tables, tile)] > ldg_plain_fall(&query->body))
        return LDG_NONE;
    return ldg_table_tile(tables, tile);
}

/* A tile's ways as the map stands. */
typedef struct ldg_tile_ways {
    const ldg_ways *ways;
    const uint16_t *crossings; /* optional: as in the tables */
} ldg_tile_ways;

/* From the tables if they hold, or else in `room`. */
ldg_tile_ways ldg_ways_of_tile(const ldg_query *query, ldg_place tile, bool backward,
                               ldg_ways room[LDG_TILE_CELLS]);

#endif
