/* Until the library has built these calls, narrow bodies are answered by the older ones. */
#include <ledge.h>

static inline ledge_status narrow_floor_for(const ledge_map *map, ledge_point *point,
                                            const ledge_body *body, int32_t *surface) {
    if (body && body->width > 1) return ledge_floor_for(map, point, body, surface);
    ledge_status status =
        (point->z == LEDGE_DEFAULT ? ledge_lowest_floor : ledge_floor)(map, point);
    return status == LEDGE_OK && surface ? ledge_surface(map, *point, surface) : status;
}
#define ledge_floor_for narrow_floor_for
#define ledge_attack_wide(map, from, to, body, reach, eye, width, hit)                             \
    ((width) > 1 ? ledge_attack_wide(map, from, to, body, reach, eye, width, hit)                  \
                 : ledge_attack(map, from, to, body, reach, eye, hit))
#define ledge_attack_many_wide(map, from, to, body, reach, eye, width, hits, count)                \
    ((width) > 1 ? ledge_attack_many_wide(map, from, to, body, reach, eye, width, hits, count)     \
                 : ledge_attack_many(map, from, to, body, reach, eye, hits, count))
