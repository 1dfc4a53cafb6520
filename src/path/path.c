/* Paths: checks the question, tries the shortcuts, and picks the method. */
#include "path/regions.h"
#include "path/search.h"
#include "path/shortcuts.h"

/* With dearer jumps than this, a wave's keys could overflow. */
enum { WAVE_MOST_JUMP_COST = 1 << 18 };

/* The search from the start has this much work to itself. Then it takes turns with a wave from the
 * goal, so that a goal that is shut in never costs a search of the whole map. */
enum { HEAD_START = 128 };

/* For each unit of work of that wave, the search from the start gets a long turn. A wave gets short
 * ones until its turns reach EARLY_WORK, since most goals that are shut in are in a small space. */
enum { SHORT_TURN = 4, LONG_TURN = 16, EARLY_WORK = 512 };

enum { SHORT_LINE = 32 }; /* in cells */

typedef struct path_question {
    ldg_floor start;
    ldg_goal goal;
    ledge_route *route;
} path_question;

typedef struct path_race {
    ledge_search *search;
    ldg_query *query;
    ldg_place start;
    ldg_compass outward, homeward;
    bool is_general;    /* the search from the start is the general method, and not a wave */
    bool trusts_tables; /* no box has opened a way that they do not know */
    bool is_joined;     /* there is sure to be a way */
} path_race;

static bool is_parted_from(const path_race *race, ldg_place end) {
    return race->trusts_tables &&
           ldg_regions_tell(race->query->tables, race->start, end) == LDG_PARTED;
}

/* Starts the wave from the goal, at each floor that meets it. */
static bool start_backward(const path_race *race) {
    const ledge_map *map = race->query->map;
    const ldg_goal *goal = &race->outward.goal;
    ldg_wave *wave = &race->search->backward;
    if (!ldg_wave_start(wave, race->query, &race->homeward, true)) return false;
    ldg_rect ends = ldg_goal_rect(map, goal);
    for (int32_t y = ends.y0; y <= ends.y1; y++)
        for (int32_t x = ends.x0; x <= ends.x1; x++) {
            ldg_column_buffer buffer;
            ldg_column column;
            if (ldg_floors_at(map, x, y, &buffer, &column) != LEDGE_OK) continue;
            for (ldg_place end = ldg_place_of(x, y, 0); end.layer < column.count; end.layer++)
                if (!is_parted_from(race, end) && ldg_goal_met(map, goal, end) &&
                    !ldg_wave_add_origin(wave, end))
                    return false;
        }
    return true;
}

static ledge_status run_forward(const path_race *race, int64_t work) {
    int64_t reserve = ldg_max(race->query->budget - work, 0);
    return race->is_general ? ldg_general_run(&race->search->general, reserve)
                            : ldg_wave_run(&race->search->forward, reserve);
}

static ledge_status run_race(const path_race *race, ledge_route *route) {
    ldg_query *query = race->query;
    ledge_search *search = race->search;
    ldg_rect ends = ldg_goal_rect(query->map, &race->outward.goal);
    int64_t end_cells = (int64_t)(ends.x1 - ends.x0 + 1) * (ends.y1 - ends.y0 + 1);
    int64_t work = HEAD_START + end_cells;
    ledge_status status = run_forward(race, race->is_general ? LONG_TURN * work : work);

    if (status == LEDGE_BUDGET && !race->is_joined && query->budget > end_cells &&
        query->body.jump_cost <= WAVE_MOST_JUMP_COST) {
        query->budget -= end_cells;
        if (!start_backward(race)) return query->pool->failure;
        for (; status == LEDGE_BUDGET && query->budget > 0; work += work / 4) {
            int64_t turn = race->is_general || work > EARLY_WORK ? LONG_TURN : SHORT_TURN;
            status = ldg_wave_run(&search->backward, ldg_max(query->budget - work / turn, 0));
            if (status == LEDGE_OK) return ldg_wave_route(&search->backward, route);
            if (status == LEDGE_BUDGET) status = run_forward(race, work);
        }
    }
    if (status == LEDGE_BUDGET) status = run_forward(race, query->budget);
    if (status != LEDGE_OK && status != LEDGE_BUDGET) return status;
    ledge_status written = race->is_general ? ldg_general_route(&search->general, route)
                                            : ldg_wave_route(&search->forward, route);
    return written == LEDGE_OK ? status : written;
}

/* Takes from the tables what holds as the map stands. False if they show that there is no way. */
static bool consult_tables(path_race *race) {
    const ldg_query *query = race->query;
    const ledge_tables *tables = query->tables;
    const ldg_goal *goal = &race->outward.goal;
    race->trusts_tables = tables && tables->regions && ldg_boxes_only_block(query, race->start);
    if (!race->trusts_tables || goal->weapon ||
        ldg_has_box_in(query->map, ldg_goal_rect(query->map, goal)))
        return true;
    ldg_place end = ldg_place_of(goal->at.x, goal->at.y, goal->layer);
    ldg_prospect prospect = ldg_regions_tell(tables, race->start, end);
    race->is_joined = prospect == LDG_JOINED && !query->map->changed && !query->filter;
    if (tables->bearings) {
        size_t floor = ldg_table_floor(ldg_table_tile(tables, ldg_tiles_of(end)), end);
        race->outward.tables = tables;
        race->outward.goal_bearings = tables->bearings + floor * (size_t)tables->bearing_count;
    }
    return prospect != LDG_PARTED;
}

static ledge_status search_for_route(ledge_search *search, ldg_query *query,
                                     const path_question *question) {
    const ldg_goal *goal = &question->goal;
    path_race race;
    memset(&race, 0, sizeof race);
    race.search = search;
    race.query = query;
    race.start = ldg_place_at(query->map, question->start.at);
    race.outward.goal = *goal;
    race.homeward.goal = ldg_goal_of(query->map, question->start.at, NULL);
    race.is_general = ldg_runs_serve(query) || query->body.jump_cost > WAVE_MOST_JUMP_COST;
    if (!consult_tables(&race)) return LEDGE_UNREACHABLE;
    if (!race.is_general && !goal->weapon && !query->filter) {
        ledge_status status =
            ldg_sweep_route(&search->sweep, query, race.start,
                            ldg_place_of(goal->at.x, goal->at.y, goal->layer), question->route);
        if (status != LEDGE_BUDGET) return status;
    }
    bool started = race.is_general
                       ? ldg_general_start(&search->general, query, &race.outward, race.start)
                       : ldg_wave_start(&search->forward, query, &race.outward, false) &&
                             ldg_wave_add_origin(&search->forward, race.start);
    return started ? run_race(&race, question->route) : query->pool->failure;
}

/* Puts the straight line toward `aim` in place of a route, if it meets the goal as cheaply. */
static bool straighten_route(const ldg_query *query, const path_question *question, ledge_point aim,
                             const ldg_goal *goal) {
    ledge_route line;
    return ldg_line_meets(query, &question->start, aim, goal, NULL, &line) &&
           line.cost == question->route->cost && line.count <= question->route->count &&
           ldg_line_meets(query, &question->start, aim, goal, (ledge_point *)query->list->items,
                          question->route);
}

static ledge_status answer_path(ledge_search *search, ldg_query *query, const void *asked) {
    const path_question *question = (const path_question *)asked;
    const ldg_goal *goal = &question->goal;
    ledge_point from = question->start.at;
    int64_t length = ldg_max(ldg_abs(goal->at.x - from.x), ldg_abs(goal->at.y - from.y));
    /* The quicker of the two shortcuts comes first. */
    if (length > SHORT_LINE && ldg_goal_is_pocketed(query, goal, from)) return LEDGE_UNREACHABLE;
    if (length - goal->radius <= query->budget) {
        ledge_route line;
        ledge_point *steps = ldg_query_list(query, (uint64_t)length);
        if (!steps) return query->pool->failure;
        if (ldg_line_meets(query, &question->start, goal->at, goal, steps, &line) &&
            line.cost == ldg_goal_estimate(goal, from.x, from.y)) {
            *question->route = line;
            return LEDGE_OK;
        }
    }
    ldg_prefetch_ways(query->tables, ldg_tiles_of(ldg_place_of(from.x, from.y, 0)));
    ldg_prefetch_ways(query->tables, ldg_tiles_of(ldg_place_of(goal->at.x, goal->at.y, 0)));
    if (length <= SHORT_LINE && ldg_goal_is_pocketed(query, goal, from)) return LEDGE_UNREACHABLE;
    ledge_status status = search_for_route(search, query, question);
    if (status == LEDGE_OK && goal->weapon && question->route->count > 0 &&
        !straighten_route(query, question, goal->at, goal)) {
        ldg_goal end =
            ldg_goal_of(query->map, question->route->steps[question->route->count - 1], NULL);
        (void)straighten_route(query, question, end.at, &end);
    }
    return status;
}

ledge_status ledge_path(const ledge_map *map, ledge_search *search, ledge_point from,
                        ledge_point to, const ledge_body *body, const ledge_search_options *options,
                        ledge_route *route) {
    memset(route, 0, sizeof *route);
    ldg_prefetch_line(map, from, to);
    ldg_query query;
    if (!ldg_query_read(map, search, body, options, &query)) return LEDGE_BAD_ARGUMENT;
    ldg_floor start, end;
    ledge_status status = ldg_stand(map, from, &query.body, &start);
    if (status == LEDGE_OK) status = ldg_find_floor(map, to, &end);
    if (status != LEDGE_OK) return status;
    path_question question = {start, ldg_goal_of(map, end.at, NULL), route};
    return ldg_search_answer(search, &query, answer_path, &question);
}

ledge_status ledge_path_to_attack(const ledge_map *map, ledge_search *search, ledge_point from,
                                  ledge_point to, const ledge_body *body, const ledge_reach *reach,
                                  int32_t target_eye, const ledge_search_options *options,
                                  ledge_route *route) {
    memset(route, 0, sizeof *route);
    ldg_query query;
    ldg_weapon weapon;
    if (!ldg_query_read(map, search, body, options, &query) ||
        !ldg_weapon_read(map, body, reach, target_eye, 1, &weapon))
        return LEDGE_BAD_ARGUMENT;
    ldg_floor start;
    ledge_status status = ldg_stand(map, from, &query.body, &start);
    if (status != LEDGE_OK) return status;
    if (!ldg_map_has(map, to)) return LEDGE_OUTSIDE;
    path_question question = {start, ldg_goal_of(map, to, &weapon), route};
    return ldg_search_answer(search, &query, answer_path, &question);
}
