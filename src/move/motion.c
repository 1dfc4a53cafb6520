/* Single moves, and what all movements share. */
#include "move/motion.h"

#include "move/exits.h"

static ledge_move staying_at(ledge_point at) {
    ledge_move move = {at, LEDGE_SURFACE_PLAIN, 0, LEDGE_LANDING_SAFE, 0};
    return move;
}

LDG_INLINE void note_fall(const ledge_body *body, int64_t fall, ledge_move *move) {
    move->fall = (int32_t)ldg_clamp(fall, move->fall, INT32_MAX);
    /* LEDGE_NO_LIMIT is none, even for a fall that is too long to count. */
    bool kills = move->fall >= body->fatal_fall && body->fatal_fall != LEDGE_NO_LIMIT;
    move->landing = kills                          ? LEDGE_LANDING_FATAL
                    : move->fall > body->safe_fall ? LEDGE_LANDING_HURT
                                                   : LEDGE_LANDING_SAFE;
}

void ldg_motion_land(ldg_motion *motion, const ldg_floor *floor, int64_t fall) {
    motion->floor = *floor;
    motion->move->at = floor->at;
    motion->move->surface = floor->surface;
    note_fall(&motion->body, fall, motion->move);
}

ledge_status ldg_motion_begin(ldg_motion *motion, const ledge_map *map, ledge_point from,
                              const ledge_body *body, const ledge_filter *filter,
                              ledge_move *move) {
    *move = staying_at(from);
    motion->map = map;
    motion->filter = filter;
    motion->move = move;
    motion->steps = 0;
    motion->cost = 0;
    if (!ldg_body_read(map, body, &motion->body)) return LEDGE_BAD_ARGUMENT;
    ldg_floor floor;
    ledge_status status = ldg_stand(map, from, &motion->body, &floor);
    if (status == LEDGE_BURIED)
        move->measure = (int32_t)ldg_min((int64_t)floor.at.z - from.z, INT32_MAX);
    if (status == LEDGE_OK) ldg_motion_land(motion, &floor, (int64_t)from.z - floor.at.z);
    return status;
}

ledge_status ldg_motion_take(ldg_motion *motion, const ldg_move *move) {
    if (!ldg_filter_allows(motion->filter, move->end.at)) return LEDGE_FILTERED;
    motion->steps++;
    motion->cost += move->cost;
    ldg_motion_land(motion, &move->end, ldg_move_fall(&motion->floor, move));
    return LEDGE_OK;
}

ledge_status ldg_motion_obey(ldg_motion *motion, const ldg_verdict *verdict, uint32_t direction,
                             bool jumps) {
    motion->move->measure = verdict->measure;
    if (verdict->status != LEDGE_OK) return verdict->status;
    ldg_move move = ldg_move_of(&motion->body, &motion->floor, &verdict->end, direction, jumps);
    return ldg_motion_take(motion, &move);
}

ledge_status ledge_land(const ledge_map *map, ledge_point at, const ledge_body *body,
                        ledge_move *move) {
    ldg_motion motion;
    return ldg_motion_begin(&motion, map, at, body, NULL, move);
}

static LDG_NOINLINE ledge_status move_by_rule(const ledge_map *map, ledge_point from, int32_t dx,
                                              int32_t dy, const ledge_body *body, bool jumping,
                                              ledge_move *move) {
    if (!ldg_is_neighbour(dx, dy)) {
        *move = staying_at(from);
        return LEDGE_BAD_ARGUMENT;
    }
    ldg_motion motion;
    ledge_status status = ldg_motion_begin(&motion, map, from, body, NULL, move);
    if (status != LEDGE_OK || ldg_motion_is_dead(&motion)) return status;
    uint32_t direction = ldg_direction(dx, dy);
    if (jumping) {
        int32_t rise = motion.body.jump;
        ldg_verdict jump = ldg_judge_jump(map, &motion.body, &motion.floor, direction, &rise);
        if (jump.status == LEDGE_OK) return ldg_motion_obey(&motion, &jump, direction, true);
    }
    ldg_verdict step = ldg_judge_step(map, &motion.body, &motion.floor, direction);
    return ldg_motion_obey(&motion, &step, direction, false);
}

ledge_status ledge_step(const ledge_map *map, ledge_point from, int32_t dx, int32_t dy,
                        const ledge_body *body, ledge_move *move) {
    ledge_body walker;
    ledge_point at = from;
    if (!ldg_is_neighbour(dx, dy) || !ldg_map_has(map, from) ||
        !ldg_terrain_has(&map->terrain, from.x + dx, from.y + dy) ||
        !ldg_body_read(map, body, &walker) || walker.directions != 8)
        return move_by_rule(map, from, dx, dy, body, false, move);
    ldg_plain_walk walk = ldg_plain_walk_of(map, &walker, walker.avoid, walker.drop);
    if (!ldg_take_plain_step(&walk, map->changed, dx, dy, &at))
        return move_by_rule(map, from, dx, dy, body, false, move);
    *move = staying_at(at);
    move->surface = ldg_terrain_surface(&map->terrain, ldg_terrain_cell(&map->terrain, at.x, at.y));
    note_fall(&walker, from.z - at.z, move);
    return LEDGE_OK;
}

ledge_status ledge_jump(const ledge_map *map, ledge_point from, int32_t dx, int32_t dy,
                        const ledge_body *body, ledge_move *move) {
    return move_by_rule(map, from, dx, dy, body, true, move);
}
