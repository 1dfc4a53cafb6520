#include "path/jump_tables.h"

#include "path/pruning.h"

/* Takes a plain step that the tables know of. */
LDG_INLINE bool follow_table_step(const ldg_query *query, ldg_place *place, size_t floor,
                                  uint32_t direction) {
    if (floor == LDG_NO_FLOOR) return false;
    uint32_t crossings = query->tables->crossings[floor];
    bool crosses = crossings >> direction & 1;
    *place = crosses ? ldg_cross(query, *place, crossings, direction)
                     : ldg_place_beside(*place, direction, place->layer);
    return crosses || query->tables->ways[floor] >> direction & 1;
}

/* Whether the leg from one floor toward another, at most two cells off, ends on it. */
static bool leg_joins(const ldg_query *query, ldg_place from, size_t floor, ldg_place to) {
    for (bool is_first = true; from.x != to.x || from.y != to.y; is_first = false)
        if (!follow_table_step(query, &from,
                               is_first ? floor : ldg_table_floor(query->tables, from),
                               ldg_direction(ldg_sign(to.x - from.x), ldg_sign(to.y - from.y))))
            return false;
    return from.layer == to.layer;
}

uint32_t ldg_forced_steps(const ldg_query *query, ldg_place before, ldg_place place, size_t floor,
                          uint32_t arrival) {
    const ledge_tables *tables = query->tables;
    size_t floor_before = ldg_table_floor(tables, before);
    uint32_t forced =
        (tables->ways[floor] | tables->crossings[floor]) & LDG_EXITS & ~ldg_natural(arrival);
    for (uint32_t left = forced; left; left &= left - 1) {
        ldg_place end = place;
        (void)follow_table_step(query, &end, floor, ldg_lowest_bit(left));
        if (leg_joins(query, before, floor_before, end)) forced &= ~(1U << ldg_lowest_bit(left));
    }
    return forced;
}
