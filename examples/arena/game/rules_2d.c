/* The server as it was before Ledge. It never reads a z. */
#include "rules.h"

static bool place(const level *world, actor *who) {
    return grid_is_open(world->grid, who->at.x, who->at.y);
}

static bool can_see(const level *world, const actor *who, const actor *target) {
    return grid_in_range(who->at, target->at, who->kind->gaze.cells) &&
           grid_line(world->grid, who->at, target->at, NULL);
}

static ledge_status can_hit(const level *world, const actor *who, const actor *target,
                            const weapon *arm, ledge_point *hit) {
    if (!grid_in_range(who->at, target->at, arm->cells)) return LEDGE_OUT_OF_REACH;
    return grid_line(world->grid, who->at, target->at, hit) ? LEDGE_OK : LEDGE_NO_SIGHT;
}

static ledge_status step(const level *world, actor *who, stride way) {
    return grid_step(world->grid, &who->at, way.dx, way.dy) ? LEDGE_OK : LEDGE_WALL;
}

static ledge_status advance(const level *world, actor *who, ledge_point to) {
    bool moved = grid_step(world->grid, &who->at, to.x - who->at.x, to.y - who->at.y);
    return moved ? LEDGE_OK : LEDGE_WALL;
}

static void push(const level *world, actor *who, int32_t x, int32_t y) {
    grid_slide(world->grid, &who->at, x, y);
}

static ledge_status route(const level *world, const actor *who, ledge_point to, int32_t budget,
                          trail *found) {
    return grid_path(world->grid, who->at, to, 0, budget, &found->route);
}

static ledge_status chase(const level *world, const actor *who, const actor *target, int32_t budget,
                          trail *found) {
    return grid_path(world->grid, who->at, target->at, who->kind->main.cells, budget,
                     &found->route);
}

const rules rules_2d = {"2d", place, can_see, can_hit, step, advance, push, route, chase};
