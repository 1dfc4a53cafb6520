#include "combat/attack.h"

ledge_status ledge_in_reach(const ledge_map *map, ledge_point from, ledge_point to,
                            const ledge_reach *reach) {
    ledge_reach resolved;
    if (!ldg_reach_read(reach, &resolved)) return LEDGE_BAD_ARGUMENT;
    return ldg_reaches(map, from, to, &resolved) ? LEDGE_OK : LEDGE_OUT_OF_REACH;
}

/* Such ground, if it blocks a line, blocks every line below it: to stoop is no use. */
LDG_INLINE bool is_bare_ground(const ledge_map *map) {
    return !((map->terrain.blocks != NULL) | map->has_thin | map->changed);
}

/* `shot` runs from the upper eye, which is `eye` above its feet, down to the lower one. */
static bool stoops(const ledge_map *map, ldg_shot shot, int32_t eye) {
    if (shot.z0 - shot.z1 > eye || is_bare_ground(map)) return false;
    shot.z0 = shot.z1;
    return ldg_shot_is_clear(map, &shot, NULL);
}

static bool leans(const ledge_map *map, ldg_shot shot, int32_t eye) {
    int64_t across = ldg_abs(shot.x1 - shot.x0), along = ldg_abs(shot.y1 - shot.y0);
    int64_t shorter = across && along ? ldg_min(across, along) : across + along;
    if (shorter == 0 || shot.z0 - shot.z1 <= 2 * shorter * eye) return false;
    ldg_shot out = shot;
    out.z1 = shot.z0;
    out.x1 = shot.x0 += ldg_sign(shot.x1 - shot.x0);
    out.y1 = shot.y0 += ldg_sign(shot.y1 - shot.y0);
    return ldg_shot_is_clear(map, &shot, NULL) && ldg_shot_is_clear(map, &out, NULL);
}

bool ldg_stoops_or_leans(const ledge_map *map, ledge_point from, int32_t eye, ledge_point to,
                         int32_t target_eye) {
    int64_t rise = (int64_t)to.z + target_eye - from.z - eye;
    if (rise == 0) return false;
    ldg_shot down = rise < 0 ? ldg_shot_between(from, eye, to, target_eye, LEDGE_STOPS_SHOTS)
                             : ldg_shot_between(to, target_eye, from, eye, LEDGE_STOPS_SHOTS);
    int32_t upper_eye = rise < 0 ? eye : target_eye;
    return stoops(map, down, upper_eye) || leans(map, down, upper_eye);
}

/* An attack between its nearest cells, which are in reach. */
typedef struct duel {
    const ledge_map *map;
    ledge_point from, to;
    int32_t eye, target_eye;
    ledge_point *hit;
} duel;

/* The rest of the rule, if the first line is blocked or is too high for the kernels. */
static LDG_NOINLINE ledge_status strike_with_care(const duel *bodies, bool is_blocked) {
    const ledge_map *map = bodies->map;
    ldg_shot shot = ldg_shot_between(bodies->from, bodies->eye, bodies->to, bodies->target_eye,
                                     LEDGE_STOPS_SHOTS);
    if ((!is_blocked && ldg_trace(map, &shot, NULL)) ||
        ldg_stoops_or_leans(map, bodies->from, bodies->eye, bodies->to, bodies->target_eye))
        return LEDGE_OK;
    if (bodies->hit) (void)ldg_trace(map, &shot, bodies->hit);
    return LEDGE_NO_SIGHT;
}

LDG_INLINE ledge_status strike_nearest(const ledge_map *map, ledge_point from, ledge_point to,
                                       const ldg_weapon *weapon, ledge_point *hit) {
    LDG_ASSERT(ldg_map_has(map, from) && ldg_map_has(map, to));
    if (!ldg_reaches(map, from, to, &weapon->reach)) return LEDGE_OUT_OF_REACH;
    duel bodies = {map, from, to, weapon->eye, weapon->target_eye, hit};
    int64_t z0 = (int64_t)from.z + weapon->eye, z1 = (int64_t)to.z + weapon->target_eye;
    if (LDG_UNLIKELY(z0 > INT32_MAX || z1 > INT32_MAX)) return strike_with_care(&bodies, false);
    from.z = (int32_t)z0;
    to.z = (int32_t)z1;
    /* On bare ground, a body leans only if the other's eye is two of its own lower. */
    bool has_more = !is_bare_ground(map) | (hit != NULL) | (z0 - z1 > 2 * (int64_t)weapon->eye) |
                    (z1 - z0 > 2 * (int64_t)weapon->target_eye);
    bool is_blocked = !ldg_line_is_clear(map, from, to, LEDGE_STOPS_SHOTS);
    /* One rare branch, where one on the line alone would often be foretold wrongly. */
    if (LDG_UNLIKELY((uint32_t)is_blocked + has_more == 2)) return strike_with_care(&bodies, true);
    return is_blocked * LEDGE_NO_SIGHT;
}

/* Apart, so that the points of narrow bodies stay in the registers that they came in. */
static LDG_NOINLINE ledge_status strike_wide(const ledge_map *map, ledge_point from, ledge_point to,
                                             const ldg_weapon *weapon, ledge_point *hit) {
    ldg_face_each_other(weapon, &from, &to);
    return strike_nearest(map, from, to, weapon, hit);
}

ledge_status ldg_strike(const ledge_map *map, ledge_point from, ledge_point to,
                        const ldg_weapon *weapon, ledge_point *hit) {
    if ((weapon->width | weapon->target_width) > 1) return strike_wide(map, from, to, weapon, hit);
    return strike_nearest(map, from, to, weapon, hit);
}

LDG_NOINLINE ledge_status ledge_attack_wide(const ledge_map *map, ledge_point from, ledge_point to,
                                            const ledge_body *body, const ledge_reach *reach,
                                            int32_t target_eye, int32_t target_width,
                                            ledge_point *hit) {
    ldg_weapon weapon;
    if (!ldg_weapon_read(map, body, reach, target_eye, target_width, &weapon))
        return LEDGE_BAD_ARGUMENT;
    if (!ldg_map_has(map, from) || !ldg_map_has(map, to)) return LEDGE_OUTSIDE;
    return ldg_strike(map, from, to, &weapon, hit);
}

#if LDG_HAVE_AVX2
/* For a narrow body of the present size that makes sense, and cells on the map. */
LDG_INLINE ledge_status attack_narrow(const ledge_map *map, ledge_point from, ledge_point to,
                                      const ledge_body *body, ledge_reach reach, int32_t target_eye,
                                      ledge_point *hit) {
    ldg_weapon weapon;
    if (!ldg_weapon_of(map, body, &reach, target_eye, 1, &weapon)) return LEDGE_BAD_ARGUMENT;
    return strike_nearest(map, from, to, &weapon, hit);
}

static LDG_AVX2 LDG_NOINLINE bool is_narrow_and_sound(const ledge_body *body) {
    return body->size == sizeof *body && body->width <= 1 && ldg_body_makes_sense(body);
}
#endif

ledge_status ledge_attack(const ledge_map *map, ledge_point from, ledge_point to,
                          const ledge_body *body, const ledge_reach *reach, int32_t target_eye,
                          ledge_point *hit) {
#if LDG_HAVE_AVX2
    static const ledge_body usual = LEDGE_BODY_INIT;
    const ldg_skyline *skyline = map->skyline;
    uint64_t from_cell = ldg_cell_of(&from), to_cell = ldg_cell_of(&to);
    if (skyline && !(ldg_off_the_map(skyline, from_cell, to_cell) & LDG_SIGN_BITS)) {
        if (!body || is_narrow_and_sound(body)) {
            body = body ? body : &usual;
            ledge_reach sphere = {LEDGE_SPHERE, reach->range, reach->up, reach->down};
            return reach->shape == LEDGE_SPHERE /* a copy of its own has much less to do */
                       ? attack_narrow(map, from, to, body, sphere, target_eye, hit)
                       : attack_narrow(map, from, to, body, *reach, target_eye, hit);
        }
    }
#endif
    return ledge_attack_wide(map, from, to, body, reach, target_eye, 1, hit);
}

/* The characters in reach, gathered so that their sight is asked in one batch. */
enum { VOLLEY_SIZE = 128 };
typedef struct volley {
    ledge_point eyes[VOLLEY_SIZE], targets[VOLLEY_SIZE];
    int32_t target_eyes[VOLLEY_SIZE]; /* above their feet */
    size_t characters[VOLLEY_SIZE];
    int32_t eye;
    size_t count;
} volley;

static void loose_volley(const ledge_map *map, volley *shots, size_t *hits, size_t *count) {
    uint8_t clear[VOLLEY_SIZE];
    if (shots->count == 0) return;
    ldg_lines_are_clear(map, shots->eyes, shots->targets, shots->count, LEDGE_STOPS_SHOTS, clear);
    for (size_t i = 0; i < shots->count; i++) {
        ledge_point from = shots->eyes[i], to = shots->targets[i];
        from.z -= shots->eye;
        to.z -= shots->target_eyes[i];
        if (clear[i] || ldg_stoops_or_leans(map, from, shots->eye, to, shots->target_eyes[i]))
            hits[(*count)++] = shots->characters[i];
    }
    shots->count = 0;
}

/* By memcpy, since the game's structs may be packed. */
static void read_character(const void *first, size_t index, size_t stride, void *out, size_t size) {
    memcpy(out, (const char *)first + index * (stride ? stride : size), size);
}

ledge_status ledge_attack_many_wide(const ledge_map *map, ledge_point from,
                                    const ledge_targets *targets, const ledge_body *body,
                                    const ledge_reach *reach, int32_t target_eye,
                                    int32_t target_width, size_t *hits, size_t *count) {
    *count = 0;
    ldg_weapon weapon;
    if (!ldg_weapon_read(map, body, reach, target_eye, target_width, &weapon))
        return LEDGE_BAD_ARGUMENT;
    if (!ldg_map_has(map, from)) return LEDGE_OUTSIDE;

    volley shots;
    shots.count = 0;
    shots.eye = weapon.eye;
    for (size_t i = 0; i < targets->count; i++) {
        ledge_point feet;
        int32_t eye = LEDGE_DEFAULT;
        read_character(targets->feet, i, targets->stride, &feet, sizeof feet);
        if (targets->eyes) read_character(targets->eyes, i, targets->stride, &eye, sizeof eye);
        eye = ldg_or_default(eye, weapon.target_eye);
        if (eye < 0) {
            *count = 0;
            return LEDGE_BAD_ARGUMENT;
        }
        if (!ldg_map_has(map, feet)) continue;
        ledge_point near_cell = from, far_cell = feet;
        ldg_face_each_other(&weapon, &near_cell, &far_cell);
        if (!ldg_reaches(map, near_cell, far_cell, &weapon.reach)) continue;

        ldg_shot shot = ldg_shot_between(near_cell, weapon.eye, far_cell, eye, LEDGE_STOPS_SHOTS);
        if (shot.z0 > INT32_MAX || shot.z1 > INT32_MAX) { /* too high for a point to hold */
            ldg_weapon aimed = weapon;
            aimed.target_eye = eye;
            loose_volley(map, &shots, hits, count);
            if (ldg_strike(map, from, feet, &aimed, NULL) == LEDGE_OK) hits[(*count)++] = i;
            continue;
        }
        shots.eyes[shots.count] = ldg_point(shot.x0, shot.y0, (int32_t)shot.z0);
        shots.targets[shots.count] = ldg_point(shot.x1, shot.y1, (int32_t)shot.z1);
        shots.target_eyes[shots.count] = eye;
        shots.characters[shots.count] = i;
        if (++shots.count == VOLLEY_SIZE) loose_volley(map, &shots, hits, count);
    }
    loose_volley(map, &shots, hits, count);
    return LEDGE_OK;
}

ledge_status ledge_attack_many(const ledge_map *map, ledge_point from, const ledge_targets *targets,
                               const ledge_body *body, const ledge_reach *reach, int32_t target_eye,
                               size_t *hits, size_t *count) {
    return ledge_attack_many_wide(map, from, targets, body, reach, target_eye, 1, hits, count);
}
