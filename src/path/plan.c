#include "path/plan.h"

#include "path/refusals.h"
#include "path/straight.h"

/* The search has this much work to itself, and then takes turns with the proofs. Before it they get
 * a glance, which is enough to see that a goal is on a rock. Before it gives up they get a last
 * look. Neither is charged to the budget. */
enum { HEAD_START = 128, GLANCE = 64, CLOSURE_GLANCE = 256, LAST_LOOK = 1024 };

/* With a filter, the methods that ask none get this many tries. */
enum { UNFILTERED_ROUNDS = 8 };

typedef struct trip_plan {
    ledge_search *search;
    ldg_query *query;
    const ldg_floor *start;
    ldg_heuristic heuristic;
    ledge_route *route;
    bool has_tried_labels;
} trip_plan;

/* ---- What each method needs ---- */

static bool straight_serves(const ldg_query *query, int64_t length, const ldg_goal *goal) {
    return length - goal->radius <= query->budget;
}

static bool labels_serve(const ldg_query *query) {
    return query->tables && query->tables->labels && !query->filter && !query->refusals;
}

/* Labels give the straight line too, and tell sooner that a long one is blocked. */
static bool labels_come_first(const trip_plan *plan) {
    enum { SHORT_LINE = 16 };
    return labels_serve(plan->query) &&
           ldg_straight_length(plan->query, plan->start->at, &plan->heuristic.goal) > SHORT_LINE;
}

static bool jump_points_serve(const ldg_query *query) {
    return query->tables && query->tables->runs && !query->filter;
}

static bool sweep_serves(const trip_plan *plan) {
    return plan->heuristic.diagonal == LEDGE_COST_DIAGONAL && !plan->heuristic.goal.weapon &&
           !plan->query->filter && !jump_points_serve(plan->query);
}

/* ---- The methods, in the order of trial. LEDGE_BUDGET passes on to the next. ---- */

static ledge_status try_straight(const trip_plan *plan, int32_t least_cost) {
    ldg_query *query = plan->query;
    const ldg_goal *goal = &plan->heuristic.goal;
    int64_t length = ldg_straight_length(query, plan->start->at, goal);
    plan->search->method = LDG_BY_STRAIGHT;
    if (!straight_serves(query, length, goal) ||
        least_cost < ldg_estimate_on_foot(&plan->heuristic, plan->start->at.x, plan->start->at.y))
        return LEDGE_BUDGET;
    ledge_point *steps = ldg_query_list(query, (uint64_t)length);
    if (!steps) return query->pool->failure;
    bool is_cheapest = ldg_straight_meets(query, plan->start, goal, steps, plan->route) &&
                       plan->route->cost == least_cost;
    return is_cheapest ? LEDGE_OK : LEDGE_BUDGET;
}

static ledge_status try_labels(const trip_plan *plan) {
    ldg_query *query = plan->query;
    if (!labels_serve(query) || plan->has_tried_labels) return LEDGE_BUDGET;
    plan->search->method = LDG_BY_LABELS;
    return ldg_look_up_route(&plan->search->lookup, query, &plan->heuristic, plan->start,
                             plan->route);
}

static ledge_status try_closure(const trip_plan *plan, int64_t work) {
    plan->search->method = LDG_BY_CLOSURE;
    return ldg_prove_by_closure(&plan->search->proof, work);
}

static ledge_status try_goal_side(const trip_plan *plan, int64_t work) {
    plan->search->method = LDG_BY_GOAL_SIDE;
    return ldg_prove_from_goal(&plan->search->proof, work);
}

static ledge_status look_freely(const trip_plan *plan,
                                ledge_status (*look)(const trip_plan *, int64_t), int64_t work) {
    ldg_query *query = plan->query;
    if (!query->has_budget) return look(plan, work);
    int64_t budget = query->budget;
    query->budget = 2 * work;
    ledge_status status = look(plan, work);
    query->budget = budget;
    return status;
}

static ledge_status take_search_turn(const trip_plan *plan, bool jumps, int64_t work) {
    int64_t reserve = ldg_reserve_after(plan->query, work);
    plan->search->method = jumps ? LDG_BY_JUMP_POINTS : LDG_BY_ASTAR;
    return jumps ? ldg_jps_run(&plan->search->jps, reserve)
                 : ldg_astar_run(&plan->search->astar, reserve);
}

static ledge_status race_search(const trip_plan *plan) {
    ldg_query *query = plan->query;
    ledge_search *search = plan->search;
    ldg_place start = ldg_floor_place(plan->start);
    bool jumps = jump_points_serve(query);
    if (jumps ? !ldg_jps_start(&search->jps, query, &plan->heuristic, start)
              : !ldg_astar_start(&search->astar, query, &plan->heuristic, start, false))
        return query->pool->failure;
    ledge_status status = take_search_turn(plan, jumps, HEAD_START);
    for (int64_t work = HEAD_START; status == LEDGE_BUDGET && query->budget > 0; work += work / 2) {
        status = try_closure(plan, work);
        if (status == LEDGE_BUDGET) status = try_goal_side(plan, work);
        if (status == LEDGE_BUDGET) status = take_search_turn(plan, jumps, work);
    }
    if (status == LEDGE_BUDGET) status = look_freely(plan, try_goal_side, LAST_LOOK);
    if (status != LEDGE_OK && status != LEDGE_BUDGET) return status;
    ledge_status written = jumps ? ldg_jps_route(&search->jps, plan->route)
                                 : ldg_astar_route(&search->astar, plan->route);
    return written == LEDGE_OK ? status : written;
}

static ledge_status search_for_route(const trip_plan *plan) {
    ldg_query *query = plan->query;
    ledge_search *search = plan->search;
    ldg_place start = ldg_floor_place(plan->start);
    ledge_status status = try_labels(plan);
    if (status != LEDGE_BUDGET) return status;
    ldg_prefetch_ways(query->tables, ldg_tile_of(start));
    search->method = LDG_BY_REGIONS;
    status = ldg_proof_start(&search->proof, query, start, &plan->heuristic.goal);
    if (status != LEDGE_OK) return status;
    status = look_freely(plan, try_closure, CLOSURE_GLANCE);
    if (status == LEDGE_BUDGET && sweep_serves(plan)) {
        search->method = LDG_BY_SWEEP;
        status = ldg_sweep_route(&search->sweep, query, &plan->heuristic, start, plan->route);
    }
    /* An attack has many goal floors, which cost more to list than most searches do. */
    if (status == LEDGE_BUDGET && search->proof.prospect <= LDG_UNSURE &&
        !plan->heuristic.goal.weapon)
        status = look_freely(plan, try_goal_side, GLANCE);
    return status == LEDGE_BUDGET ? race_search(plan) : status;
}

/* A route that is found without the filter is still the cheapest if the filter allows it. What it
 * refuses is stepped round at no cost, or else kept out of the next try. */
static ledge_status search_unfiltered(const trip_plan *plan) {
    ldg_query *query = plan->query;
    const ledge_filter *filter = query->filter;
    ldg_refusals refusals;
    refusals.count = 0;
    int64_t kept = query->budget / 2;
    query->budget -= kept;
    ledge_status status = LEDGE_FILTERED;
    for (int round = 0; round < UNFILTERED_ROUNDS && status == LEDGE_FILTERED; round++) {
        query->filter = NULL;
        query->refusals = round ? &refusals : NULL;
        status = search_for_route(plan);
        query->filter = filter;
        query->refusals = NULL;
        if (status == LEDGE_OK) status = ldg_mend_route(query, plan->start, plan->route, &refusals);
    }
    query->budget += kept;
    return status == LEDGE_FILTERED ? (ledge_status)LEDGE_BUDGET : status;
}

/* Puts the straight line toward a goal in place of the route, if it is as cheap. */
static bool straighten_route(const trip_plan *plan, const ldg_goal *goal) {
    ldg_query *query = plan->query;
    ledge_route line;
    int64_t budget = query->budget;
    ledge_point from = plan->start->at;
    if (plan->route->cost >
            ldg_octile(goal->at.x - from.x, goal->at.y - from.y, plan->heuristic.diagonal) ||
        !ldg_straight_meets(query, plan->start, goal, NULL, &line) ||
        line.cost != plan->route->cost || line.count > plan->route->count)
        return false;
    query->budget = budget; /* so that it goes as far again */
    return ldg_straight_meets(query, plan->start, goal, (ledge_point *)query->list->items,
                              plan->route);
}

ledge_status ldg_plan_route(ledge_search *search, ldg_query *query, const ldg_floor *start,
                            const ldg_goal *goal, ledge_route *route) {
    trip_plan plan;
    plan.search = search;
    plan.query = query;
    plan.start = start;
    plan.route = route;
    plan.has_tried_labels = false;
    if (!ldg_heuristic_init(&plan.heuristic, query, goal, start->at, &search->portals))
        return query->pool->failure;
    int32_t least_cost = ldg_estimate(&plan.heuristic, start->at.x, start->at.y);
    search->method = LDG_BY_HEURISTIC;
    if (least_cost > query->limit) return LEDGE_TOO_FAR;

    ledge_status status = LEDGE_BUDGET;
    if (labels_come_first(&plan)) {
        status = try_labels(&plan);
        plan.has_tried_labels = true;
    }
    if (status == LEDGE_BUDGET) status = try_straight(&plan, least_cost);
    if (status != LEDGE_BUDGET) return status;
    if (query->filter) status = search_unfiltered(&plan);
    if (status == LEDGE_BUDGET) status = search_for_route(&plan);
    if (status == LEDGE_OK && goal->weapon && route->count > 0 && !straighten_route(&plan, goal)) {
        ldg_goal end = ldg_goal_at(route->steps[route->count - 1], 0);
        (void)straighten_route(&plan, &end);
    }
    return status;
}
