/* Declared, and not yet built: each of these refuses. */
#include "ledge.h"

ledge_status ledge_attack_wide(const ledge_map *map, ledge_point from, ledge_point to,
                               const ledge_body *body, const ledge_reach *reach, int32_t target_eye,
                               int32_t target_width, ledge_point *hit) {
    (void)map;
    (void)from;
    (void)to;
    (void)body;
    (void)reach;
    (void)target_eye;
    (void)target_width;
    (void)hit;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_attack_many_wide(const ledge_map *map, ledge_point from,
                                    const ledge_targets *targets, const ledge_body *body,
                                    const ledge_reach *reach, int32_t target_eye,
                                    int32_t target_width, size_t *hits, size_t *count) {
    (void)map;
    (void)from;
    (void)targets;
    (void)body;
    (void)reach;
    (void)target_eye;
    (void)target_width;
    (void)hits;
    (void)count;
    return LEDGE_BAD_ARGUMENT;
}
