#include "combat/sight.h"

bool ledge_sight(const ledge_map *map, ledge_point eye, ledge_point target) {
    return ldg_line_is_clear(map, eye, target, LEDGE_STOPS_SIGHT);
}

void ldg_lines_are_clear(const ledge_map *map, const ledge_point *eyes, const ledge_point *targets,
                         size_t count, int32_t stops, uint8_t *clear) {
#if LDG_HAVE_AVX2
    if (map->skyline) {
        ldg_sight_many_avx2(map, eyes, targets, count, stops, clear);
        return;
    }
#endif
    for (size_t i = 0; i < count; i++)
        clear[i] = ldg_line_is_clear(map, eyes[i], targets[i], stops);
}

void ledge_sight_many(const ledge_map *map, const ledge_point *eyes, const ledge_point *targets,
                      size_t count, uint8_t *clear) {
    ldg_lines_are_clear(map, eyes, targets, count, LEDGE_STOPS_SIGHT, clear);
}

bool ldg_shot_is_clear(const ledge_map *map, const ldg_shot *shot, ledge_point *hit) {
    LDG_ASSERT(shot->apex == 0 && shot->stops != LEDGE_STOPS_BODIES);
    if (shot->z0 > INT32_MAX || shot->z1 > INT32_MAX) return ldg_trace(map, shot, hit);
    if (ldg_line_is_clear(map, ldg_point(shot->x0, shot->y0, (int32_t)shot->z0),
                          ldg_point(shot->x1, shot->y1, (int32_t)shot->z1), shot->stops))
        return true;
    return hit && ldg_trace(map, shot, hit);
}

static ledge_status cast_ray(const ledge_map *map, ledge_point from, ledge_point to, int32_t apex,
                             int32_t stops, ledge_point *hit) {
    if (!ldg_map_has(map, from) || !ldg_map_has(map, to)) return LEDGE_OUTSIDE;
    ldg_shot shot = ldg_shot_between(from, 0, to, 0, stops);
    shot.apex = apex;
    bool clear = apex ? ldg_trace(map, &shot, hit) : ldg_shot_is_clear(map, &shot, hit);
    return clear ? LEDGE_OK : LEDGE_NO_SIGHT;
}

ledge_status ledge_lob(const ledge_map *map, ledge_point from, ledge_point to, int32_t apex,
                       ledge_point *hit) {
    if (apex < 0) return LEDGE_BAD_ARGUMENT;
    if (apex > LEDGE_MAX_APEX) return LEDGE_TOO_LARGE;
    return cast_ray(map, from, to, apex, LEDGE_STOPS_SHOTS, hit);
}

ledge_status ledge_ray(const ledge_map *map, ledge_point eye, ledge_point target,
                       ledge_point *hit) {
    return cast_ray(map, eye, target, 0, LEDGE_STOPS_SIGHT, hit);
}
