/* The whole port: Ledge answers every question, and the server's own grid goes unused. */
#include "rules.h"

enum { LONGEST_CHASE = 40 * LEDGE_COST_STRAIGHT };

static bool place(const level *world, actor *who) {
    if (who->at.z == NO_Z && ledge_lowest_floor(world->map, &who->at) != LEDGE_OK) return false;
    return ledge_nearest_fit(world->map, who->at, &who->kind->body, 4, &who->at) == LEDGE_OK;
}

static bool can_see(const level *world, const actor *who, const actor *target) {
    return ledge_in_reach(world->map, who->at, target->at, &who->kind->gaze.reach) == LEDGE_OK &&
           ledge_sight(world->map, eye_of(who), eye_of(target));
}

static ledge_status can_hit(const level *world, const actor *who, const actor *target,
                            const weapon *arm, ledge_point *hit) {
    return ledge_attack_wide(world->map, who->at, target->at, &who->kind->body, &arm->reach,
                             target->kind->body.eye, target->kind->body.width, hit);
}

static ledge_status step(const level *world, actor *who, stride way) {
    ledge_move move;
    ledge_status status = (way.jump ? ledge_jump : ledge_step)(world->map, who->at, way.dx, way.dy,
                                                               &who->kind->body, &move);
    land(who, &move);
    return status;
}

static ledge_status advance(const level *world, actor *who, ledge_point to) {
    ledge_move move;
    ledge_status status = ledge_move_to(world->map, who->at, to, &who->kind->body, NULL, &move);
    land(who, &move);
    return status;
}

static void push(const level *world, actor *who, int32_t x, int32_t y) {
    ledge_progress pushed;
    ledge_push_line(world->map, who->at, x, y, &who->kind->body, NULL, &pushed);
    land(who, &pushed.move);
}

static ledge_status route(const level *world, const actor *who, ledge_point to, int32_t budget,
                          trail *found) {
    ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
    options.budget = budget;
    options.flags = LEDGE_SEARCH_NEAREST;
    ledge_status status = ledge_path(world->map, world->search, who->at, to, &who->kind->wary,
                                     &options, &found->route);
    found->moves = ledge_route_moves(world->search);
    return status;
}

static ledge_status chase(const level *world, const actor *who, const actor *target, int32_t budget,
                          trail *found) {
    ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
    options.budget = budget;
    options.limit = LONGEST_CHASE;
    options.target_width = target->kind->body.width;
    ledge_status status = ledge_path_to_attack(world->map, world->search, who->at, target->at,
                                               &who->kind->wary, &who->kind->main.reach,
                                               target->kind->body.eye, &options, &found->route);
    found->moves = ledge_route_moves(world->search);
    return status;
}

const rules rules_ledge = {"ledge", place, can_see, can_hit, step, advance, push, route, chase};
