/* Paths by every method against plain Dijkstra, on seeded random worlds. */
#include "path/search.h"
#include "support/report.h"
#include "support/trial.h"

#include <stdlib.h>

/* Bytes a cell: no tables, the default ones, too few for anything, and so on up to every part. */
static const int32_t table_sizes[] = {-1, 0, 1, 5, 40, 2000};

static ledge_tables *tables_of(trial *test, int32_t bytes_per_cell) {
    ledge_tables *tables = NULL;
    report_question("tables of %d bytes a cell", bytes_per_cell);
    if (bytes_per_cell >= 0)
        assert_status(ledge_tables_create(test->map, &test->body, bytes_per_cell, &tables),
                      LEDGE_OK);
    test->options.tables = tables;
    return tables;
}

static void report_path(const trial *test, ledge_point to, const ledge_reach *reach, int32_t eye) {
    const ledge_search_options *options = &test->options;
    ledge_reach shown = reach ? *reach : (ledge_reach){-1, 0, 0, 0};
    report_question("path " AT " to " AT " tables of %zu bytes, filter %d budget %d limit %d "
                    "nearest %d, reach %d range %d up %d down %d target_eye %d target_width %d",
                    XYZ(test->graph.floors[test->start]), XYZ(to),
                    options->tables ? ledge_tables_bytes(options->tables) : 0,
                    options->filter != NULL, options->budget, options->limit, (int)options->flags,
                    shown.shape, shown.range, shown.up, shown.down, eye, options->target_width);
}

/* How many paths each method has settled, without a filter and with one. */
static int32_t settled[2][LDG_METHODS];

static ledge_status path_to(trial *test, int32_t end, ledge_route *route) {
    report_path(test, test->graph.floors[end], NULL, 0);
    ledge_status status = ledge_path(test->map, test->search, test->graph.floors[test->start],
                                     test->graph.floors[end], &test->body, &test->options, route);
    settled[test->options.filter != NULL][test->search->method]++;
    return status;
}

static void check_answer(ledge_status status, const ledge_route *route, int64_t cost) {
    assert_status(status, cost == REF_NO_WAY ? LEDGE_UNREACHABLE : LEDGE_OK);
    assert_int_equal(route->cost, cost == REF_NO_WAY ? 0 : cost);
}

static void check_paths(trial *test, const int64_t *costs, int32_t count) {
    while (count-- > 0) {
        int32_t end = trial_any_floor(test);
        ledge_route route;
        check_answer(path_to(test, end, &route), &route, costs[end]);
        assert_point(trial_follow(test, &route),
                     test->graph.floors[costs[end] == REF_NO_WAY ? test->start : end]);
    }
}

/* Fails unless the answer is the one that the options call for, given the least cost of a goal and
 * the refusal of `to`. Gives the floor where the route ends. */
static ledge_point check_ending(trial *test, const int64_t *costs, ledge_status status,
                                const ledge_route *route, int64_t least, ledge_status refusal,
                                ledge_point to) {
    const ref_graph *graph = &test->graph;
    int64_t limit = test->options.limit == LEDGE_NO_LIMIT ? REF_NO_WAY - 1 : test->options.limit;
    if (refusal == LEDGE_OK && least > limit)
        refusal = test->options.limit == LEDGE_NO_LIMIT ? LEDGE_UNREACHABLE : LEDGE_TOO_FAR;
    if (refusal == LEDGE_OK || !(test->options.flags & LEDGE_SEARCH_NEAREST)) {
        assert_status(status, refusal);
        assert_int_equal(route->cost, refusal == LEDGE_OK ? least : 0);
        return trial_follow(test, route);
    }
    int64_t *within = malloc(graph->count * sizeof *within);
    for (int32_t i = 0; i < graph->count; i++) within[i] = costs[i] > limit ? REF_NO_WAY : costs[i];
    int32_t nearest = ref_nearest_floor(graph, within, to, test->place->cell_size);
    free(within);
    assert_status(status, LEDGE_NEAREST);
    assert_point(trial_follow(test, route), graph->floors[nearest]);
    assert_int_equal(route->cost, costs[nearest]);
    return graph->floors[nearest];
}

/* A click on any point, such as a wall or a place off the map. */
static void check_click(trial *test, const int64_t *costs) {
    ledge_point to = random_point(&test->random, test->place);
    if (one_in(&test->random, 4)) to.z = LEDGE_DEFAULT;
    ledge_point floor = to;
    int32_t surface;
    ledge_status refusal = ref_floor_for(test->place, &floor, &test->body, &surface);
    if (to.z == LEDGE_DEFAULT && refusal == LEDGE_OK) to = floor;
    if (to.z == LEDGE_DEFAULT) floor.z = test->graph.floors[test->start].z;
    int64_t least = refusal ? REF_NO_WAY : costs[ref_floor_number(&test->graph, floor)];
    if (test->options.limit != LEDGE_NO_LIMIT && least < INT32_MAX && one_in(&test->random, 3))
        test->options.limit = (int32_t)least - (least > 0 && one_in(&test->random, 2));
    ledge_route route;
    report_path(test, to, NULL, 0);
    ledge_status status = ledge_path(test->map, test->search, test->graph.floors[test->start], to,
                                     &test->body, &test->options, &route);
    ledge_point end = check_ending(test, costs, status, &route, least, refusal, floor);
    if (status == LEDGE_OK) assert_point(end, floor);
}

static void check_path_to_attack(trial *test, const int64_t *costs) {
    ledge_point prey = test->graph.floors[trial_any_floor(test)];
    if (one_in(&test->random, 4)) prey.z += random_between(&test->random, -8, 8);
    ledge_reach reach = random_reach(&test->random, test->place);
    if (one_in(&test->random, 2)) reach.range /= 4;
    int32_t eye = one_in(&test->random, 2) ? LEDGE_DEFAULT : random_between(&test->random, 0, 9);
    int32_t width = random_width(&test->random, one_in(&test->random, 6) ? FEATURE_WIDE : 0);
    int64_t least = REF_NO_WAY;
    for (int32_t i = 0; i < test->graph.count; i++)
        if (costs[i] < least && ref_attack_wide(test->place, test->graph.floors[i], prey,
                                                &test->body, &reach, eye, width, NULL) == LEDGE_OK)
            least = costs[i];

    ledge_route route;
    test->options.target_width = width;
    report_path(test, prey, &reach, eye);
    ledge_status status =
        ledge_path_to_attack(test->map, test->search, test->graph.floors[test->start], prey,
                             &test->body, &reach, eye, &test->options, &route);
    ledge_point end = check_ending(test, costs, status, &route, least, LEDGE_OK, prey);
    if (status == LEDGE_OK)
        assert_status(
            ref_attack_wide(test->place, end, prey, &test->body, &reach, eye, width, NULL),
            LEDGE_OK);
    test->options.target_width = 1;
}

static void check_every_method(trial *test) {
    int64_t *costs = trial_costs(test);
    for (size_t i = 0; i < COUNT(table_sizes); i++) {
        ledge_tables *tables = tables_of(test, table_sizes[i]);
        check_paths(test, costs, 12);
        for (int tries = 0; tries < 2; tries++) check_path_to_attack(test, costs);
        ledge_tables_destroy(tables);
    }
    free(costs);
    trial_end(test);
}

static void test_small_worlds(void **state) {
    (void)state;
    memset(settled, 0, sizeof settled);
    for (uint64_t seed = 0; seed < 180; seed++) check_every_method(trial_begin(seed, 36));
    for (int method = LDG_BY_STRAIGHT; method < LDG_METHODS; method++)
        assert_in_range(settled[0][method], 10, INT32_MAX);
    /* These ask no filter themselves. */
    assert_in_range(settled[1][LDG_BY_SWEEP], 10, INT32_MAX);
    assert_in_range(settled[1][LDG_BY_JUMP_POINTS], 10, INT32_MAX);
}

static void test_large_worlds(void **state) {
    (void)state;
    for (uint64_t seed = 1000; seed < 1010; seed++) check_every_method(trial_begin(seed, 150));
}

/* Past 1,024 cells, whatever keeps a bit for each row or column must start again. */
static void test_long_worlds(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++)
        check_every_method(seed % 2 ? trial_of_rooms(seed, 1300, 9)
                                    : trial_of_rooms(seed, 9, 1300));
}

/* Rolling ground with a few rocks, on which most paths waste little: the sweep's work. */
static void test_rocky_hills(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        trial *test = trial_of_hills(seed, 64);
        int64_t *costs = trial_costs(test);
        ledge_tables *tables = tables_of(test, seed % 2 ? 0 : -1);
        check_paths(test, costs, 80);
        ledge_tables_destroy(tables);
        free(costs);
        trial_end(test);
    }
}

static void test_tables_serve_any_safe_fall(void **state) {
    (void)state;
    for (uint64_t seed = 2500; seed < 2620; seed++) {
        trial *test = trial_begin(seed, 40);
        const int32_t falls[] = {0, 3, 7, LEDGE_NO_LIMIT};
        test->body.safe_fall = falls[seed / 2 % 4];
        ledge_tables *tables = tables_of(test, seed % 3 ? 40 : 2000);
        test->body.safe_fall = falls[seed / 8 % 4];
        ref_graph_free(&test->graph);
        test->graph = ref_graph_of(test->place, &test->body);
        int64_t *costs = trial_costs(test);
        check_paths(test, costs, 30);
        ledge_tables_destroy(tables);
        free(costs);
        trial_end(test);
    }
}

/* Costs then pass 32 bits. */
static void test_the_dearest_jumps(void **state) {
    (void)state;
    for (uint64_t seed = 2000; seed < 2050; seed++) {
        trial *test = trial_begin(seed, 24);
        test->body.jump = 7 * test->place->cell_size;
        test->body.jump_cost = INT32_MAX;
        ref_graph_free(&test->graph);
        test->graph = ref_graph_of(test->place, &test->body);
        check_every_method(test);
    }
}

static void check_paths_that_end_short(uint64_t first_seed, bool has_limit, uint64_t flags) {
    for (uint64_t seed = first_seed; seed < first_seed + 120; seed++) {
        trial *test = trial_begin(seed, seed % 10 == 9 ? 70 : 30);
        int64_t *costs = trial_costs(test);
        test->options.flags = flags;
        for (int32_t size = 0; size < 3; size++) {
            ledge_tables *tables = tables_of(test, (int32_t[]){-1, 0, 2000}[size]);
            for (int32_t i = 0; i < 12; i++) {
                if (has_limit) test->options.limit = random_between(&test->random, 0, 2000);
                (i % 4 ? check_click : check_path_to_attack)(test, costs);
            }
            ledge_tables_destroy(tables);
        }
        free(costs);
        trial_end(test);
    }
}

static void test_limits(void **state) {
    (void)state;
    check_paths_that_end_short(6000, true, 0);
}

static void test_nearest(void **state) {
    (void)state;
    check_paths_that_end_short(7000, false, LEDGE_SEARCH_NEAREST);
}

static void test_nearest_within_a_limit(void **state) {
    (void)state;
    check_paths_that_end_short(8000, true, LEDGE_SEARCH_NEAREST);
}

static void test_a_search_begins_on_the_floor_of_its_start(void **state) {
    (void)state;
    for (uint64_t seed = 9000; seed < 9200; seed++) {
        trial *test = trial_begin(seed, 18);
        for (int32_t i = 0; i < 10; i++) {
            ledge_point from = random_point(&test->random, test->place);
            int32_t end = trial_any_floor(test);
            ledge_move start;
            ledge_route route;
            ledge_status refusal = ref_land(test->place, from, &test->body, &start);
            report_question("path " AT " to " AT, XYZ(from), XYZ(test->graph.floors[end]));
            ledge_status status = ledge_path(test->map, test->search, from, test->graph.floors[end],
                                             &test->body, NULL, &route);
            if (refusal != LEDGE_OK) {
                assert_status(status, refusal);
                continue;
            }
            int64_t *costs =
                ref_costs(&test->graph, ref_floor_number(&test->graph, start.at), false, NULL);
            check_answer(status, &route, costs[end]);
            free(costs);
            ledge_point *waypoints = malloc((route.count + 1) * sizeof *waypoints);
            size_t count;
            assert_status(ledge_waypoints(test->map, from, route.steps, route.count, &test->body,
                                          NULL, waypoints, &count),
                          LEDGE_OK);
            free(waypoints);
        }
        trial_end(test);
    }
}

static void test_a_budget_gives_a_legal_part_or_the_truth(void **state) {
    (void)state;
    int32_t cut_short = 0;
    for (uint64_t seed = 3000; seed < 3120; seed++) {
        trial *test = trial_begin(seed, 48);
        int64_t *costs = trial_costs(test);
        ledge_tables *tables = tables_of(test, table_sizes[seed / 2 % COUNT(table_sizes)]);
        for (int32_t budget = 0; budget < 2000; budget += 1 + budget / 2) {
            test->options.budget = budget;
            int32_t end = trial_any_floor(test);
            ledge_route route;
            ledge_status status = path_to(test, end, &route);
            (void)trial_follow(test, &route);
            if (status != LEDGE_BUDGET) check_answer(status, &route, costs[end]);
            cut_short += status == LEDGE_BUDGET && route.count > 0;
        }
        ledge_tables_destroy(tables);
        free(costs);
        trial_end(test);
    }
    assert_true(cut_short > 300);
}

/* One scratch serves every kind of search, and another is new each time. */
static void test_a_cap_holds_and_earlier_searches_use_none_of_it(void **state) {
    (void)state;
    int32_t full = 0, answered = 0;
    for (uint64_t seed = 4000; seed < 4100; seed++) {
        trial *test = trial_begin(seed, 48);
        size_t cap = (size_t)random_between(&test->random, 1, 40000);
        int64_t *costs = trial_costs(test);
        ledge_tables *tables = tables_of(test, table_sizes[seed / 2 % COUNT(table_sizes)]);
        ledge_search *used;
        assert_status(ledge_search_create(cap, &used), LEDGE_OK);
        for (int i = 0; i < 10; i++) {
            ledge_search_destroy(test->search);
            assert_status(ledge_search_create(cap, &test->search), LEDGE_OK);
            int32_t end = trial_any_floor(test);
            ledge_route route;
            ledge_floors floors;
            ledge_status fresh = path_to(test, end, &route);
            ledge_point from = test->graph.floors[test->start];
            (void)ledge_traps(test->map, used, from, &test->body, NULL, &floors);
            ledge_status status = ledge_path(test->map, used, from, test->graph.floors[end],
                                             &test->body, &test->options, &route);
            assert_true(ledge_search_bytes(used) <= cap);
            if (status == LEDGE_SCRATCH_FULL) {
                assert_status(fresh, LEDGE_SCRATCH_FULL);
                assert_int_equal(route.count, 0);
                full++;
            } else {
                check_answer(status, &route, costs[end]);
                answered++;
            }
        }
        ledge_search_destroy(used);
        ledge_tables_destroy(tables);
        free(costs);
        trial_end(test);
    }
    assert_true(full > 100 && answered > 100);
}

static void check_waypoints(trial *test, const ledge_route *route) {
    const ref_graph *graph = &test->graph;
    ledge_point at = graph->floors[test->start], *points = malloc(route->count * sizeof at);
    size_t count, passed = 0;
    assert_status(ledge_waypoints(test->map, at, route->steps, route->count, &test->body,
                                  test->options.filter, points, &count),
                  LEDGE_OK);
    for (size_t i = 0; i < count; i++) {
        ledge_point last = at;
        int32_t moves = 0, links = 0;
        int64_t cost = 0;
        do {
            assert_true(passed < route->count);
            const ref_edge *edge = ref_edge_between(graph, at, route->steps[passed]);
            at = route->steps[passed++];
            moves++;
            links += edge->kind == LEDGE_MOVE_LINK;
            cost += edge->cost;
        } while (ref_floor_number(graph, at) != ref_floor_number(graph, points[i]));
        if (moves == 1) continue;
        assert_int_equal(links, 0);
        ref_progress line;
        assert_status(ref_line(test->place, last, at.x, at.y, &test->body, false,
                               test->options.filter, &line),
                      LEDGE_OK);
        assert_point(line.move.at, at);
        assert_int_not_equal(line.move.landing, LEDGE_LANDING_FATAL);
        assert_true(line.cost <= cost);
    }
    assert_int_equal(passed, route->count);
    free(points);
}

static void test_waypoints_are_joined_by_lines(void **state) {
    (void)state;
    for (uint64_t seed = 5000; seed < 5150; seed++) {
        trial *test = trial_begin(seed, 36);
        for (int i = 0; i < 10; i++) {
            ledge_route route;
            if (path_to(test, trial_any_floor(test), &route) != LEDGE_OK || !route.count) continue;
            (void)trial_follow(test, &route);
            check_waypoints(test, &route);
        }
        trial_end(test);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        seeded_test(test_small_worlds),
        seeded_test(test_large_worlds),
        seeded_test(test_long_worlds),
        seeded_test(test_rocky_hills),
        seeded_test(test_tables_serve_any_safe_fall),
        seeded_test(test_the_dearest_jumps),
        seeded_test(test_limits),
        seeded_test(test_nearest),
        seeded_test(test_nearest_within_a_limit),
        seeded_test(test_a_search_begins_on_the_floor_of_its_start),
        seeded_test(test_a_budget_gives_a_legal_part_or_the_truth),
        seeded_test(test_a_cap_holds_and_earlier_searches_use_none_of_it),
        seeded_test(test_waypoints_are_joined_by_lines),
    };
    return run_chosen_tests(tests, argc, argv);
}
