/* Floods, fields, traps and perches against slow references, on seeded random worlds. */
#include "support/report.h"
#include "support/trial.h"

#include <stdlib.h>

/* Fails unless the list is exactly the floors whose cost is not REF_NO_WAY, in order. */
static size_t check_floors(const trial *test, ledge_floors floors, const int64_t *costs) {
    size_t count = 0;
    for (int32_t i = 0; i < test->graph.count; i++) {
        if (costs[i] == REF_NO_WAY) continue;
        assert_true(count < floors.count);
        assert_point(floors.points[count++], test->graph.floors[i]);
    }
    assert_int_equal(floors.count, count);
    return count;
}

static void report_search(const trial *test, const char *name, int32_t floor, int32_t limit) {
    report_question("%s " AT " limit %d tables %d filter %d", name, XYZ(test->graph.floors[floor]),
                    limit, test->options.tables != NULL, test->options.filter != NULL);
}

/* One seed in three has none. */
static ledge_tables *some_tables(trial *test, uint64_t seed) {
    ledge_tables *tables = NULL;
    if (seed % 3 != 0)
        assert_status(
            ledge_tables_create(test->map, &test->body, seed % 3 == 1 ? 0 : 2000, &tables),
            LEDGE_OK);
    test->options.tables = tables;
    return tables;
}

static int32_t cut_at_some_limit(trial *test, int64_t *costs) {
    if (one_in(&test->random, 3)) return LEDGE_NO_LIMIT;
    int32_t limit =
        70 * random_between(&test->random, 0, 9) + 99 * random_between(&test->random, 0, 9);
    for (int32_t i = 0; i < test->graph.count; i++)
        if (costs[i] > limit) costs[i] = REF_NO_WAY;
    return limit;
}

static void test_floods(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 400; seed++) {
        trial *test = trial_begin(seed, 30);
        ledge_point from = test->graph.floors[test->start], chosen;
        ledge_tables *tables = some_tables(test, seed);
        int64_t *costs = trial_costs(test);
        int32_t limit = cut_at_some_limit(test, costs);
        ledge_floors floors;
        report_search(test, "flood", test->start, limit);
        assert_status(
            ledge_flood(test->map, test->search, from, &test->body, limit, &test->options, &floors),
            LEDGE_OK);
        size_t count = check_floors(test, floors, costs);
        assert_status(ledge_random_floor(test->map, test->search, from, &test->body, limit, seed,
                                         &test->options, &chosen),
                      LEDGE_OK);
        assert_true(costs[ref_floor_number(&test->graph, chosen)] != REF_NO_WAY);

        test->options.filter = NULL;
        test->options.budget = (int32_t)count - 1;
        assert_status(
            ledge_flood(test->map, test->search, from, &test->body, limit, &test->options, &floors),
            LEDGE_BUDGET);
        assert_int_equal(floors.count, 0);
        ledge_tables_destroy(tables);
        free(costs);
        trial_end(test);
    }
}

static bool may_enter(const trial *test, int32_t floor) {
    const ledge_filter *filter = test->options.filter;
    return !filter || filter->allow(filter->context, test->graph.floors[floor]);
}

static void check_toward(const trial *test, const ledge_field *field, const int64_t *costs) {
    const ref_graph *graph = &test->graph;
    for (int32_t i = 0; i < graph->count; i++) {
        ledge_point at = graph->floors[i], next;
        int64_t cost;
        assert_status(ledge_field_toward(field, at, &next, &cost),
                      costs[i] == REF_NO_WAY ? LEDGE_UNREACHABLE : LEDGE_OK);
        if (costs[i] == REF_NO_WAY) continue;
        if (cost != costs[i])
            fail_msg(AT " costs %lld, not %lld", XYZ(at), (long long)costs[i], (long long)cost);
        if (cost == 0) {
            assert_point(next, at);
            continue;
        }
        assert_true(ref_edge_between(graph, at, next) != NULL);
        assert_int_equal(cost - ref_move_cost(graph, at, next),
                         costs[ref_floor_number(graph, next)]);
        assert_true(may_enter(test, ref_floor_number(graph, next)));
    }
}

static void check_away(const trial *test, const ledge_field *field, const int64_t *costs) {
    const ref_graph *graph = &test->graph;
    ledge_body body = ref_body(test->place, &test->body);
    int32_t *wanted = ref_flight(graph, costs, &body, test->options.filter);
    for (int32_t i = 0; i < graph->count; i++) {
        ledge_point next;
        assert_status(ledge_field_away(field, graph->floors[i], &next),
                      costs[i] == REF_NO_WAY ? LEDGE_UNREACHABLE : LEDGE_OK);
        if (costs[i] != REF_NO_WAY && ref_floor_number(graph, next) != wanted[i])
            fail_msg("the way from " AT " is " AT ", not " AT, XYZ(graph->floors[i]),
                     XYZ(graph->floors[wanted[i]]), XYZ(next));
    }
    free(wanted);
}

/* A field that ran out of its budget must be the field of a lower limit. */
static void cut_at_the_furthest(const trial *test, const ledge_field *field, int64_t *costs) {
    int64_t furthest = 0, cost;
    ledge_point next;
    for (int32_t i = 0; i < test->graph.count; i++)
        if (ledge_field_toward(field, test->graph.floors[i], &next, &cost) == LEDGE_OK &&
            cost > furthest)
            furthest = cost;
    assert_true(furthest > 0);
    for (int32_t i = 0; i < test->graph.count; i++)
        if (costs[i] > furthest) costs[i] = REF_NO_WAY;
}

static void check_fields(void (*check)(const trial *, const ledge_field *, const int64_t *)) {
    ledge_field *field;
    assert_status(ledge_field_create(0, &field), LEDGE_OK);
    for (uint64_t seed = 1000; seed < 1400; seed++) {
        trial *test = trial_begin(seed, 24);
        ledge_tables *tables = some_tables(test, seed);
        int32_t target = test->start;
        test->start = -1; /* a field has none */
        int64_t *costs = ref_costs(&test->graph, target, true, test->options.filter);
        int32_t limit = cut_at_some_limit(test, costs);
        if (seed % 5 == 0) test->options.budget = 20;
        report_search(test, seed % 5 ? "field" : "field with a budget of 20", target, limit);
        ledge_status status = ledge_field_build(test->map, test->search, test->graph.floors[target],
                                                &test->body, limit, &test->options, field);
        if (status == LEDGE_BUDGET && seed % 5 == 0)
            cut_at_the_furthest(test, field, costs);
        else
            assert_status(status, LEDGE_OK);
        check(test, field, costs);
        ledge_tables_destroy(tables);
        free(costs);
        trial_end(test);
    }
    ledge_field_destroy(field);
}

static void test_fields_toward(void **state) {
    (void)state;
    check_fields(check_toward);
}

static void test_fields_away(void **state) {
    (void)state;
    check_fields(check_away);
}

static bool allow_start_too(void *context, ledge_point floor) {
    const trial *test = context;
    int32_t number = ref_floor_number(&test->graph, floor);
    return number == test->start || may_enter(test, number);
}

static void test_traps(void **state) {
    (void)state;
    size_t found = 0;
    for (uint64_t seed = 2000; seed < 2300; seed++) {
        trial *test = trial_begin(seed, 24);
        ledge_tables *tables = some_tables(test, seed);
        report_search(test, "traps", test->start, LEDGE_NO_LIMIT);
        ledge_filter filter = {allow_start_too, test};
        int64_t *costs = trial_costs(test),
                *back = ref_costs(&test->graph, test->start, true, &filter);
        for (int32_t i = 0; i < test->graph.count; i++)
            if (back[i] != REF_NO_WAY) costs[i] = REF_NO_WAY;
        ledge_floors floors;
        assert_status(ledge_traps(test->map, test->search, test->graph.floors[test->start],
                                  &test->body, &test->options, &floors),
                      LEDGE_OK);
        found += check_floors(test, floors, costs) > 0;
        free(costs);
        free(back);
        ledge_tables_destroy(tables);
        trial_end(test);
    }
    assert_true(found > 50);
}

/* Takes from `costs` each floor that the monster, starting at `lair`, can come to attack. */
static void remove_exposed(const trial *test, const ledge_body *monster, ledge_point lair,
                           const ledge_reach *reach, const ledge_filter *filter, int64_t *costs) {
    ledge_body player = ref_body(test->place, &test->body);
    ref_graph roams = ref_graph_of(test->place, monster);
    int64_t *hunts = ref_costs(&roams, ref_floor_number(&roams, lair), false, filter);
    for (int32_t i = 0; i < test->graph.count; i++) {
        for (int32_t j = 0; j < roams.count && costs[i] != REF_NO_WAY; j++) {
            int32_t attacker = (i + j) % roams.count;
            if (hunts[attacker] != REF_NO_WAY &&
                ref_attack_wide(test->place, roams.floors[attacker], test->graph.floors[i], monster,
                                reach, player.eye, player.width, NULL) == LEDGE_OK)
                costs[i] = REF_NO_WAY;
        }
    }
    free(hunts);
    ref_graph_free(&roams);
}

static void test_perches(void **state) {
    (void)state;
    size_t found = 0;
    for (uint64_t seed = 3000; seed < 3250; seed++) {
        trial *test = trial_begin(seed, 27);
        ledge_body monster = random_body(&test->random, test->place);
        body_add_features(&test->random, &monster, test->features);
        ledge_reach reach = random_reach(&test->random, test->place);
        if (seed % 7 == 0) reach.range = INT32_MAX;
        ledge_point from = test->graph.floors[test->start];
        ledge_move lair;
        ledge_floors floors;
        ledge_status refusal = ref_land(test->place, from, &monster, &lair);
        /* The trial's filter knows of one start alone. */
        if (lair.at.z != from.z) test->options.filter = NULL;
        report_search(test, "perches", test->start, LEDGE_NO_LIMIT);
        assert_status(ledge_perches(test->map, test->search, from, &test->body, &monster, &reach,
                                    &test->options, &floors),
                      refusal);
        if (refusal == LEDGE_OK) {
            int64_t *costs = trial_costs(test);
            remove_exposed(test, &monster, lair.at, &reach, test->options.filter, costs);
            found += check_floors(test, floors, costs) > 0;
            free(costs);
        }
        trial_end(test);
    }
    assert_true(found > 50);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        seeded_test(test_floods), seeded_test(test_fields_toward), seeded_test(test_fields_away),
        seeded_test(test_traps),  seeded_test(test_perches),
    };
    return run_chosen_tests(tests, argc, argv);
}
