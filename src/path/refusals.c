/* Plain steps cost the same in any order. So a route can often pass beside a refused floor, x, by
 * taking a step of another direction sooner or later:
 *
 *      o o o x o o . .        o o o . . . . .
 *      . . . . . . o o        . . . o o o o o                                                    */
#include "path/refusals.h"

enum { MOST_SHIFTED = 96 };

typedef struct route_mender {
    const ldg_query *query;
    ledge_point start, *steps;
    int64_t count;
} route_mender;

/* The start is before step 0. */
static ledge_point point_before(const route_mender *mender, int64_t step) {
    return step == 0 ? mender->start : mender->steps[step - 1];
}

/* LDG_DIRECTIONS if it may be a link, which no other move replaces at its cost. */
static uint32_t direction_of_step(const route_mender *mender, int64_t step) {
    ledge_point from = point_before(mender, step), to = mender->steps[step];
    if (ldg_may_take_link_at(mender->query->map, &mender->query->body, from.x, from.y))
        return LDG_DIRECTIONS;
    return ldg_direction(to.x - from.x, to.y - from.y);
}

static bool take_plain_move(const ldg_query *query, const ldg_plain_walk *walk, uint32_t direction,
                            ledge_point *at) {
    int32_t dx = ldg_dx[direction], dy = ldg_dy[direction];
    if (!ldg_terrain_has(&query->map->terrain, at->x + dx, at->y + dy)) return false;
    if (ldg_take_plain_step(walk, query->map->changed, dx, dy, at)) return true;
    ldg_floor floor;
    (void)ldg_find_floor(query->map, query->body.width, *at, &floor);
    ldg_verdict verdict = ldg_judge_step(query->map, &query->body, &floor, direction);
    if (verdict.status != LEDGE_OK) return false;
    ldg_move move = ldg_move_of(&query->body, &floor, &verdict.end, direction, false);
    *at = verdict.end.at;
    return ldg_move_is_plain(&query->body, &move);
}

/* Takes the steps from `first` to `last` with those two swapped. All between are alike. The new
 * floors up to `asked` must be allowed; later ones will come in their turn. */
static bool swap_steps(const route_mender *mender, int64_t first, int64_t last, int64_t asked) {
    const ldg_query *query = mender->query;
    const ledge_body *body = &query->body;
    ldg_plain_walk walk =
        ldg_plain_walk_of(query->map, body, ldg_costly_surfaces(body), ldg_plain_fall(body));
    uint32_t sooner = direction_of_step(mender, last), later = direction_of_step(mender, first);
    uint32_t between = direction_of_step(mender, first + 1);
    ledge_point shifted[MOST_SHIFTED + 1], at = point_before(mender, first);
    for (int64_t step = first; step <= last; step++) {
        if (!take_plain_move(query, &walk,
                             step == first  ? sooner
                             : step == last ? later
                                            : between,
                             &at) ||
            ldg_same_point(at, mender->start) ||
            (step <= asked && !ldg_filter_allows(query->filter, at)))
            return false;
        shifted[step - first] = at;
    }
    if (!ldg_same_point(at, mender->steps[last])) return false;
    memcpy(mender->steps + first, shifted, (size_t)(last - first) * sizeof *shifted);
    return true;
}

/* The nearest step from `step` on, going by `way`, whose direction is not `usual`; or -1. */
static int64_t find_other_step(const route_mender *mender, int64_t step, int64_t way,
                               uint32_t usual) {
    for (int tried = 0; tried < MOST_SHIFTED && step >= 0 && step < mender->count;
         tried++, step += way) {
        uint32_t direction = direction_of_step(mender, step);
        if (direction != usual) return direction == LDG_DIRECTIONS ? -1 : step;
    }
    return -1;
}

static bool step_round(const route_mender *mender, int64_t refused) {
    if (refused + 1 == mender->count) return false;
    uint32_t in = direction_of_step(mender, refused), out = direction_of_step(mender, refused + 1);
    if (in == LDG_DIRECTIONS || out == LDG_DIRECTIONS) return false;
    int64_t ahead = find_other_step(mender, refused + 1, 1, in);
    if (ahead >= 0 && swap_steps(mender, refused, ahead, refused)) return true;
    int64_t behind = in == out ? find_other_step(mender, refused, -1, out) : -1;
    return behind >= 0 && swap_steps(mender, behind, refused + 1, refused);
}

ledge_status ldg_mend_route(const ldg_query *query, const ldg_floor *start,
                            const ledge_route *route, ldg_refusals *refusals) {
    route_mender mender = {query, start->at, (ledge_point *)route->steps, (int64_t)route->count};
    ledge_status status = LEDGE_OK;
    for (int64_t step = 0; step < mender.count; step++) {
        if (ldg_filter_allows(query->filter, mender.steps[step]) || step_round(&mender, step))
            continue;
        /* A refusal only keeps moves from leaving a floor, which would not keep a route from ending
         * there. */
        if (refusals->count == LDG_MOST_REFUSALS || step + 1 == mender.count) return LEDGE_BUDGET;
        ldg_floor floor;
        (void)ldg_find_floor(query->map, query->body.width, mender.steps[step], &floor);
        refusals->places[refusals->count++] = ldg_floor_place(&floor);
        status = LEDGE_FILTERED;
    }
    return status;
}
