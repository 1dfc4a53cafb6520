/* An attack is reach and a line for the shot together. */
#ifndef LDG_ATTACK_H
#define LDG_ATTACK_H

#include "combat/reach.h"
#include "combat/sight.h"

/* All that an attack needs besides its two ends, checked and with its defaults filled in. */
typedef struct ldg_weapon {
    ledge_reach reach;
    int32_t eye, target_eye;
    int32_t width, target_width;
} ldg_weapon;

/* For a body of the present size that makes sense. False if the rest makes none. */
LDG_INLINE bool ldg_weapon_of(const ledge_map *map, const ledge_body *body,
                              const ledge_reach *reach, int32_t target_eye, int32_t target_width,
                              ldg_weapon *weapon) {
    int32_t usual_eye = ldg_default_eye(ldg_or_default(body->height, ldg_default_height(map)));
    weapon->eye = ldg_or_default(body->eye, usual_eye);
    weapon->target_eye = ldg_or_default(target_eye, weapon->eye ? weapon->eye : usual_eye);
    weapon->width = ldg_or_default(body->width, 1);
    weapon->target_width = ldg_or_default(target_width, 1);
    return ldg_reach_read(reach, &weapon->reach) && weapon->target_eye >= 0 &&
           ldg_is_width(weapon->target_width);
}

/* False if any of them makes no sense. */
static inline bool ldg_weapon_read(const ledge_map *map, const ledge_body *body,
                                   const ledge_reach *reach, int32_t target_eye,
                                   int32_t target_width, ldg_weapon *weapon) {
    ledge_body attacker;
    return ldg_body_read(map, body, &attacker) &&
           ldg_weapon_of(map, &attacker, reach, target_eye, target_width, weapon);
}

/* Along one axis, the nearest cells of two ranges: their facing ends, or the middle of their
 * overlap. For two footprints that is never beyond both their bodies' own cells. */
static inline void ldg_face(int32_t first_a, int32_t last_a, int32_t first_b, int32_t last_b,
                            int32_t *a, int32_t *b) {
    int64_t middle = (ldg_max(first_a, first_b) + ldg_min(last_a, last_b)) >> 1;
    *a = (int32_t)ldg_clamp(middle, first_a, last_a);
    *b = (int32_t)ldg_clamp(middle, first_b, last_b);
}

/* Moves two points on the map to the nearest cells of their bodies. */
LDG_INLINE void ldg_face_each_other(const ldg_weapon *weapon, ledge_point *from, ledge_point *to) {
    if ((weapon->width | weapon->target_width) == 1) return;
    ldg_rect a = ldg_footprint(from->x, from->y, weapon->width);
    ldg_rect b = ldg_footprint(to->x, to->y, weapon->target_width);
    ldg_face(a.x0, a.x1, b.x0, b.x1, &from->x, &to->x);
    ldg_face(a.y0, a.y1, b.y0, b.y1, &from->y, &to->y);
}

/* For an attack whose line from eye to eye is blocked: whether the upper body gets a line by
 * stooping or by leaning. */
bool ldg_stoops_or_leans(const ledge_map *map, ledge_point from, int32_t eye, ledge_point to,
                         int32_t target_eye);

/* As ledge_attack_wide, for two points on the map. */
ledge_status ldg_strike(const ledge_map *map, ledge_point from, ledge_point to,
                        const ldg_weapon *weapon, ledge_point *hit);

#endif
