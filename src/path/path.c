/* Paths as callers ask for them. */
#include "path/nearest.h"
#include "path/plan.h"
#include "path/straight.h"

typedef struct path_question {
    ldg_floor start;
    ldg_goal goal;
    ledge_status refusal; /* of `to`, or LEDGE_OK */
    bool wants_nearest;
    ledge_route *route;
} path_question;

/* The methods keep no kinds, since nearly every move is plainly a step. */
static bool note_move_kinds(ledge_search *search, const ldg_query *query, ledge_point at,
                            const ledge_route *route) {
    const ledge_map *map = query->map;
    const ledge_body *body = &query->body;
    if (!ldg_reserve(query->pool, &search->moves, route->count + 1, 1)) return false;
    uint8_t *kinds = (uint8_t *)memset(search->moves.items, LEDGE_MOVE_STEP, route->count);
    bool jumps = body->jump > body->step;
    if (!jumps && map->links.count == 0) return true;
    for (size_t i = 0; i < route->count; at = route->steps[i++]) {
        bool may_vault = jumps && map->has_thin;
        if (route->steps[i].z - at.z <= body->step && !may_vault &&
            !ldg_may_take_link_at(map, body, at.x, at.y))
            continue;
        ldg_floor floor;
        ldg_move move;
        if (ldg_find_floor(map, body->width, at, &floor) == LEDGE_OK &&
            ldg_move_between(map, body, &floor, route->steps[i], &move))
            kinds[i] = (uint8_t)move.kind;
    }
    return true;
}

static ledge_status answer_path(ledge_search *search, ldg_query *query, const void *asked) {
    const path_question *question = (const path_question *)asked;
    const ldg_floor *start = &question->start;
    ledge_route *route = question->route;
    ldg_proof_reset(&search->proof, query);
    ledge_status status = LEDGE_OK;
    if (question->refusal == LEDGE_OK)
        status = ldg_plan_route(search, query, start, &question->goal, route);
    bool falls_short =
        question->refusal != LEDGE_OK || status == LEDGE_UNREACHABLE || status == LEDGE_TOO_FAR;
    if (falls_short && question->wants_nearest)
        status = ldg_nearest_route(search, query, start, question->goal.at, status, route);
    else if (falls_short)
        status = query->limit == INT64_MAX ? LEDGE_UNREACHABLE : LEDGE_TOO_FAR;

    if (status == LEDGE_OK || status == LEDGE_NEAREST || status == LEDGE_BUDGET) {
        if (note_move_kinds(search, query, start->at, route)) return status;
        status = query->pool->failure;
    }
    memset(route, 0, sizeof *route);
    return status;
}

static ledge_status ask_for_path(ledge_search *search, ldg_query *query, path_question *question,
                                 const ledge_search_options *options) {
    question->wants_nearest = options->flags & LEDGE_SEARCH_NEAREST;
    if (question->refusal != LEDGE_OK) {
        if (!question->wants_nearest) return question->refusal;
        if (question->goal.at.z == LEDGE_DEFAULT) question->goal.at.z = question->start.at.z;
    }
    return ldg_search_answer(search, query, answer_path, question);
}

ledge_status ledge_path(const ledge_map *map, ledge_search *search, ledge_point from,
                        ledge_point to, const ledge_body *body, const ledge_search_options *options,
                        ledge_route *route) {
    memset(route, 0, sizeof *route);
    ldg_prefetch_line(map, from, to);
    ledge_search_options own;
    ldg_query query;
    path_question question;
    if (!ldg_query_read(map, search, body, options, &own, &query)) return LEDGE_BAD_ARGUMENT;
    ledge_status status = ldg_stand(map, from, &query.body, &question.start);
    if (status != LEDGE_OK) return status;
    ldg_floor end;
    question.refusal = ldg_find_floor(map, query.body.width, to, &end);
    question.goal =
        question.refusal == LEDGE_OK ? ldg_goal_at(end.at, end.layer) : ldg_goal_at(to, 0);
    question.route = route;
    return ask_for_path(search, &query, &question, &own);
}

ledge_status ledge_path_to_attack(const ledge_map *map, ledge_search *search, ledge_point from,
                                  ledge_point to, const ledge_body *body, const ledge_reach *reach,
                                  int32_t target_eye, const ledge_search_options *options,
                                  ledge_route *route) {
    memset(route, 0, sizeof *route);
    ledge_search_options own;
    ldg_query query;
    ldg_weapon weapon;
    path_question question;
    if (!ldg_query_read(map, search, body, options, &own, &query) ||
        !ldg_weapon_read(map, body, reach, target_eye, own.target_width, &weapon))
        return LEDGE_BAD_ARGUMENT;
    ledge_status status = ldg_stand(map, from, &query.body, &question.start);
    if (status != LEDGE_OK) return status;
    question.refusal = ldg_map_has(map, to) ? LEDGE_OK : LEDGE_OUTSIDE;
    question.goal = ldg_goal_to_attack(map, to, &weapon);
    question.route = route;
    return ask_for_path(search, &query, &question, &own);
}

const uint8_t *ledge_route_moves(const ledge_search *search) {
    return (const uint8_t *)search->moves.items;
}
