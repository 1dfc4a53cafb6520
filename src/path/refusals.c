/* Plain steps cost the same in any order. So where a route keeps to two directions, it can often
 * pass beside a refused floor, x, by taking them in another:
 *
 *      o o o x o o . .        o o o . . . . .
 *      . . . . . . o o        . . . o o o o o                                                    */
#include "path/refusals.h"

enum { LONGEST_STRETCH = 254 };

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

/* Steps from `first` up to `end` that go in two directions, and how many go in each. */
typedef struct route_stretch {
    int64_t first, end;
    uint32_t directions[2];
    int32_t counts[2];
} route_stretch;

static bool stretch_takes(const route_mender *mender, route_stretch *stretch, int64_t step) {
    uint32_t direction = direction_of_step(mender, step);
    if (direction == LDG_DIRECTIONS) return false;
    for (int which = 0; which < 2; which++) {
        if (stretch->counts[which] > 0 && stretch->directions[which] != direction) continue;
        stretch->directions[which] = direction;
        stretch->counts[which]++;
        return true;
    }
    return false;
}

/* Grows from the steps into and out of a floor: first ahead, or else first back. A few steps of the
 * rarer direction are enough. */
static route_stretch stretch_around(const route_mender *mender, int64_t refused, bool looks_ahead) {
    enum { ENOUGH = 6 };
    route_stretch stretch = {refused, refused, {0, 0}, {0, 0}};
    for (int turn = 0; turn < 3; turn++) {
        bool goes_ahead = turn == 0 || (turn == 1) == looks_ahead;
        for (int32_t left = turn == 0 ? 2 : LONGEST_STRETCH / 2 - 1; left > 0; left--) {
            int64_t step = goes_ahead ? stretch.end : stretch.first - 1;
            if (step < 0 || step == mender->count || !stretch_takes(mender, &stretch, step)) break;
            *(goes_ahead ? &stretch.end : &stretch.first) += goes_ahead ? 1 : -1;
            if (ldg_min(stretch.counts[0], stretch.counts[1]) >= ENOUGH)
                left = (int32_t)ldg_min(left, ENOUGH);
        }
    }
    return stretch;
}

/* A depth-first search of the stretch's parallelogram for another order of its steps. */
static bool reorder_steps(const route_mender *mender, const route_stretch *stretch) {
    const ldg_query *query = mender->query;
    const ledge_body *body = &query->body;
    ldg_plain_walk walk =
        ldg_plain_walk_of(query->map, body, ldg_costly_surfaces(body), ldg_plain_fall(body));
    const int32_t *counts = stretch->counts;
    int32_t length = counts[0] + counts[1], taken[2] = {0, 0};
    uint64_t seen[(LONGEST_STRETCH / 2 + 1) * (LONGEST_STRETCH / 2 + 1) / 64 + 1];
    memset(seen, 0, (size_t)((counts[0] + 1) * (counts[1] + 1) / 64 + 1) * sizeof *seen);
    ledge_point points[LONGEST_STRETCH + 1];
    uint8_t came[LONGEST_STRETCH + 1], tried[LONGEST_STRETCH + 1];
    points[0] = point_before(mender, stretch->first);
    tried[0] = 0;
    for (int32_t depth = 0; depth < length;) {
        if (tried[depth] == 2) {
            if (depth == 0) return false;
            taken[came[depth--]]--;
            continue;
        }
        /* Keeping near the middle leaves the most room to either side. */
        int which = (taken[0] * counts[1] > taken[1] * counts[0]) ^ tried[depth]++;
        uint32_t bit = (uint32_t)((taken[0] + !which) * (counts[1] + 1) + taken[1] + which);
        ledge_point at = points[depth];
        if (taken[which] == counts[which] || seen[bit / 64] >> bit % 64 & 1 ||
            !take_plain_move(query, &walk, stretch->directions[which], &at))
            continue;
        seen[bit / 64] |= (uint64_t)1 << bit % 64;
        if (depth + 1 == length
                ? !ldg_same_point(at, mender->steps[stretch->end - 1])
                : ldg_same_point(at, mender->start) || !ldg_filter_allows(query->filter, at))
            continue;
        taken[which]++;
        points[++depth] = at;
        came[depth] = (uint8_t)which;
        tried[depth] = 0;
    }
    memcpy(mender->steps + stretch->first, points + 1, (size_t)length * sizeof *points);
    return true;
}

static bool step_round(const route_mender *mender, int64_t refused) {
    for (int looks_ahead = 1; looks_ahead >= 0; looks_ahead--) {
        route_stretch stretch = stretch_around(mender, refused, looks_ahead);
        if (stretch.end >= refused + 2 && stretch.counts[1] > 0 && reorder_steps(mender, &stretch))
            return true;
    }
    return false;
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
