#ifndef LDG_REACH_H
#define LDG_REACH_H

#include "map/body.h"

/* False if the reach makes no sense; otherwise *reach has its `up` and `down` filled in. */
LDG_INLINE bool ldg_reach_read(const ledge_reach *given, ledge_reach *reach) {
    reach->shape = given->shape;
    reach->range = given->range;
    reach->up = ldg_or_default(given->up, given->range);
    reach->down = ldg_or_default(given->down, given->range);
    if (given->shape == LEDGE_SPHERE)
        return given->range >= 0 && given->up == LEDGE_DEFAULT && given->down == LEDGE_DEFAULT;
    return (given->shape == LEDGE_CYLINDER || given->shape == LEDGE_SQUARE) &&
           (reach->range | reach->up | reach->down) >= 0;
}

/* `reach` has been read. Each distance is held to the range, which is under 2^31, before it is
 * squared, so that the sum of three squares fits in 64 bits without a sign. */
LDG_INLINE bool ldg_reaches(const ledge_map *map, ledge_point from, ledge_point to,
                            const ledge_reach *reach) {
    int64_t range = reach->range, dz = (int64_t)to.z - from.z;
    int64_t dx = ((int64_t)to.x - from.x) * map->terrain.cell_size;
    int64_t dy = ((int64_t)to.y - from.y) * map->terrain.cell_size;
    if (((uint64_t)(dx + range) > (uint64_t)(2 * range)) |
        ((uint64_t)(dy + range) > (uint64_t)(2 * range)) |
        ((uint64_t)(dz + reach->down) > (uint64_t)((int64_t)reach->up + reach->down)))
        return false;
    uint64_t height_squared = reach->shape == LEDGE_SPHERE ? (uint64_t)(dz * dz) : 0;
    return reach->shape == LEDGE_SQUARE ||
           (uint64_t)(dx * dx + dy * dy) + height_squared <= (uint64_t)(range * range);
}

#endif
