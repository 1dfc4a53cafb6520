/* The kernels, which answer as ledge_sight and ledge_sight_many do, for sight or for shots. */
#ifndef LDG_KERNELS_H
#define LDG_KERNELS_H

#include "combat/skyline.h"
#include "cpu.h"
#include "map/map.h"

/* A cell is its x and y as they lie in a point: the points stay in the registers they came in. */
LDG_INLINE uint64_t ldg_cell_of(const ledge_point *point) {
    uint64_t cell;
    memcpy(&cell, point, sizeof cell);
    return cell;
}

LDG_INLINE ledge_point ldg_point_in_cell(uint64_t cell, int32_t z) {
    int32_t xy[2];
    memcpy(xy, &cell, sizeof xy);
    return ldg_point(xy[0], xy[1], z);
}

bool ldg_sight_scalar(const ledge_map *map, uint64_t eye_cell, int32_t eye_z, uint64_t target_cell,
                      int32_t target_z, int32_t stops);

#if LDG_HAVE_AVX2
/* Has one of LDG_SIGN_BITS if either of two cells is off the map. */
#define LDG_SIGN_BITS 0x8000000080000000U
LDG_INLINE uint64_t ldg_off_the_map(const ldg_skyline *skyline, uint64_t a, uint64_t b) {
    return a | b | (skyline->last_cell - a) | (skyline->last_cell - b);
}

/* The rest are for a map that has a skyline. Three ways to begin on a ray, by what the map is like.
 * Each hands on what it cannot settle. */
typedef bool ldg_sight_kernel(const ledge_map *map, uint64_t eye_cell, int32_t eye_z,
                              uint64_t target_cell, int32_t target_z, int32_t stops);
ldg_sight_kernel ldg_sight_over_canopy, ldg_sight_over_tops, ldg_sight_with_care;

LDG_INLINE bool ldg_sight_avx2(const ledge_map *map, uint64_t eye_cell, int32_t eye_z,
                               uint64_t target_cell, int32_t target_z, int32_t stops) {
    if (map->skyline->canopy)
        return ldg_sight_over_canopy(map, eye_cell, eye_z, target_cell, target_z, stops);
    if (map->skyline->needs_care)
        return ldg_sight_with_care(map, eye_cell, eye_z, target_cell, target_z, stops);
    return ldg_sight_over_tops(map, eye_cell, eye_z, target_cell, target_z, stops);
}

void ldg_sight_many_avx2(const ledge_map *map, const ledge_point *eyes, const ledge_point *targets,
                         size_t count, int32_t stops, uint8_t *clear);
#endif

#endif
