/* The smallest port: the server's own check, and then one call to Ledge about height alone.
 * The 2D server knows no widths, so Ledge is asked about a body of one cell. */
#include "rules.h"

static bool place(const level *world, actor *who) {
    return rules_2d.place(world, who) &&
           ledge_floor_for(world->heights, &who->at, &who->kind->slim, NULL) == LEDGE_OK;
}

static bool can_see(const level *world, const actor *who, const actor *target) {
    return rules_2d.can_see(world, who, target) &&
           ledge_sight(world->heights, eye_of(who), eye_of(target));
}

static ledge_status can_hit(const level *world, const actor *who, const actor *target,
                            const weapon *arm, ledge_point *hit) {
    ledge_status status = rules_2d.can_hit(world, who, target, arm, hit);
    if (status != LEDGE_OK) return status;
    return ledge_attack(world->heights, who->at, target->at, &who->kind->slim, &arm->reach,
                        target->kind->body.eye, hit);
}

static ledge_status step(const level *world, actor *who, stride way) {
    ledge_point cell = who->at;
    if (!grid_step(world->grid, &cell, way.dx, way.dy)) return LEDGE_WALL;
    ledge_move move;
    ledge_status status = (way.jump ? ledge_jump : ledge_step)(world->heights, who->at, way.dx,
                                                               way.dy, &who->kind->slim, &move);
    land(who, &move);
    return status;
}

static ledge_status advance(const level *world, actor *who, ledge_point to) {
    ledge_point cell = who->at;
    if (!grid_step(world->grid, &cell, to.x - cell.x, to.y - cell.y)) return LEDGE_WALL;
    ledge_move move;
    ledge_status status = ledge_move_to(world->heights, who->at, to, &who->kind->slim, NULL, &move);
    land(who, &move);
    return status;
}

static void push(const level *world, actor *who, int32_t x, int32_t y) {
    ledge_point end = who->at;
    grid_slide(world->grid, &end, x, y);
    ledge_progress pushed;
    ledge_push_line(world->heights, who->at, end.x, end.y, &who->kind->slim, NULL, &pushed);
    land(who, &pushed.move);
}

/* Cuts the server's own route short before the first move that height forbids, or that hurts. */
static ledge_status vet(const level *world, const actor *who, ledge_status status, trail *found) {
    ledge_body wary = who->kind->slim;
    wary.drop = wary.safe_fall;
    ledge_progress walked;
    ledge_status veto = ledge_check_route(world->heights, who->at, found->route.steps,
                                          found->route.count, &wary, NULL, &walked);
    found->route.count = (size_t)walked.steps;
    return veto == LEDGE_OK ? status : veto;
}

static ledge_status route(const level *world, const actor *who, ledge_point to, int32_t budget,
                          trail *found) {
    return vet(world, who, rules_2d.route(world, who, to, budget, found), found);
}

static ledge_status chase(const level *world, const actor *who, const actor *target, int32_t budget,
                          trail *found) {
    return vet(world, who, rules_2d.chase(world, who, target, budget, found), found);
}

const rules rules_veto = {"veto", place, can_see, can_hit, step, advance, push, route, chase};
