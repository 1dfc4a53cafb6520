/* Straight rays, by the fastest kernel that the map has. */
#ifndef LDG_SIGHT_H
#define LDG_SIGHT_H

#include "combat/sight_avx2.h"
#include "combat/sight_scalar.h"
#include "combat/trace.h"

/* As ledge_sight, for what stops sight or what stops shots. */
LDG_INLINE bool ldg_line_is_clear(const ledge_map *map, ledge_point eye, ledge_point target,
                                  int32_t stops) {
#if LDG_HAVE_AVX2
    if (map->skyline)
        return ldg_sight_avx2(map, ldg_cell_of(&eye), eye.z, ldg_cell_of(&target), target.z, stops);
#endif
    return ldg_sight_scalar(map, ldg_cell_of(&eye), eye.z, ldg_cell_of(&target), target.z, stops);
}

/* As ledge_sight_many, likewise. */
void ldg_lines_are_clear(const ledge_map *map, const ledge_point *eyes, const ledge_point *targets,
                         size_t count, int32_t stops, uint8_t *clear);

/* As ldg_trace, for a straight shot that heeds one of those two. */
bool ldg_shot_is_clear(const ledge_map *map, const ldg_shot *shot, ledge_point *hit);

#endif
