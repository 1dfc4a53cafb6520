/* The kernels that answer as ledge_sight and ledge_sight_many do, for sight or for shots, on a map
 * that has a skyline. */
#ifndef LDG_SIGHT_AVX2_H
#define LDG_SIGHT_AVX2_H

#include "combat/ray.h"

#if LDG_HAVE_AVX2
/* Three ways to begin on a ray, by what the map is like. Each hands on what it cannot settle. */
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
