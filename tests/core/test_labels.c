/* Paths from labels against plain Dijkstra, and that it really was the labels that answered. */
#include "support/report.h"
#include "support/trial.h"

#include "path/search.h"

#include <stdio.h>
#include <stdlib.h>

enum { AMPLE_BYTES = 4000, MOST_DOORS = 6 };

/* How many ways were more than a straight line, and how many of those the labels gave. */
typedef struct tally {
    int32_t ways, by_labels;
} tally;

static void count_way(const trial *test, tally *count) {
    count->ways += test->search->method != LDG_BY_STRAIGHT;
    count->by_labels += test->search->method == LDG_BY_LABELS;
}

static void assert_mostly_by_labels(tally count, int32_t percent) {
    assert_true(count.ways > 300);
    assert_in_range(count.by_labels, count.ways * percent / 100, count.ways);
}

static void check_path(trial *test, const int64_t *costs, tally *count) {
    int32_t end = trial_any_floor(test);
    ledge_point from = test->graph.floors[test->start], to = test->graph.floors[end];
    ledge_route route;
    report_question("path " AT " to " AT, XYZ(from), XYZ(to));
    assert_status(
        ledge_path(test->map, test->search, from, to, &test->body, &test->options, &route),
        costs[end] == REF_NO_WAY ? LEDGE_UNREACHABLE : LEDGE_OK);
    if (costs[end] == REF_NO_WAY) return;
    assert_int_equal(route.cost, costs[end]);
    assert_point(trial_follow(test, &route), to);
    count_way(test, count);
}

static void check_melee(trial *test, const int64_t *costs, tally *count) {
    ledge_point from = test->graph.floors[test->start],
                prey = test->graph.floors[trial_any_floor(test)];
    ledge_reach reach = LEDGE_REACH_INIT(LEDGE_SQUARE, test->place->cell_size *
                                                           random_between(&test->random, 1, 2));
    int64_t least = REF_NO_WAY;
    for (int32_t i = 0; i < test->graph.count; i++)
        if (costs[i] < least && ref_attack_wide(test->place, test->graph.floors[i], prey,
                                                &test->body, &reach, 3, 1, NULL) == LEDGE_OK)
            least = costs[i];
    ledge_route route;
    report_question("path " AT " to attack " AT " within %d", XYZ(from), XYZ(prey), reach.range);
    assert_status(ledge_path_to_attack(test->map, test->search, from, prey, &test->body, &reach, 3,
                                       &test->options, &route),
                  least == REF_NO_WAY ? LEDGE_UNREACHABLE : LEDGE_OK);
    if (least == REF_NO_WAY) return;
    assert_int_equal(route.cost, least);
    assert_status(ref_attack_wide(test->place, trial_follow(test, &route), prey, &test->body,
                                  &reach, 3, 1, NULL),
                  LEDGE_OK);
    count_way(test, count);
}

typedef void way_check(trial *test, const int64_t *costs, tally *count);

static void check_from_some_starts(trial *test, way_check *check, tally *count) {
    for (int starts = 0; starts < 4; starts++) {
        test->start = trial_any_floor(test);
        int64_t *costs = trial_costs(test);
        for (int ends = 0; ends < 20; ends++) check(test, costs, count);
        free(costs);
    }
}

static ledge_tables *prepare(trial *test, int32_t bytes_per_cell) {
    ledge_tables *tables;
    assert_status(ledge_tables_create(test->map, &test->body, bytes_per_cell, &tables), LEDGE_OK);
    test->options.tables = tables;
    return tables;
}

/* After a change to the world or the body. */
static void renew_graph(trial *test) {
    ref_graph_free(&test->graph);
    test->graph = ref_graph_of(test->place, &test->body);
    report_body(&test->body);
}

/* A trial whose map is baked whole, with no filter and a body that labels serve. */
static trial *baked_trial(uint64_t seed, uint32_t features) {
    trial *test = trial_with(seed, 36, features);
    ledge_map_close(test->map);
    test->place->baked = test->place->box_count;
    test->map = world_bake(test->place, 0);
    test->options.filter = NULL;
    test->body.directions = 8;
    if (test->body.diagonal_cost >= 2 * LEDGE_COST_STRAIGHT)
        test->body.diagonal_cost = LEDGE_COST_STRAIGHT;
    renew_graph(test);
    return test;
}

static uint32_t baked_features(uint64_t seed) {
    static const uint32_t features[] = {0, FEATURE_LINKS, FEATURE_THIN | FEATURE_STOPS,
                                        FEATURE_COSTS, FEATURES_ALL & ~FEATURE_CHANGES};
    return features[seed / 2 % COUNT(features)];
}

static tally check_baked_worlds(uint64_t first_seed, uint64_t worlds, way_check *check) {
    tally count = {0, 0};
    for (uint64_t seed = first_seed; seed < first_seed + worlds; seed++) {
        trial *test = baked_trial(seed, baked_features(seed));
        ledge_tables *tables = prepare(test, AMPLE_BYTES);
        check_from_some_starts(test, check, &count);
        ledge_tables_destroy(tables);
        trial_end(test);
    }
    return count;
}

static void test_storeys_drops_links_and_costs(void **state) {
    (void)state;
    assert_mostly_by_labels(check_baked_worlds(0, 100, check_path), 95);
}

static void test_melee_goals(void **state) {
    (void)state;
    assert_mostly_by_labels(check_baked_worlds(1000, 60, check_melee), 80);
}

/* Most are tall and narrow, as doors are. The rest are any box: a step, a bridge or a fence. */
static ledge_box random_door(trial *test) {
    ledge_box door = random_box_with(&test->random, test->place, test->features);
    if (one_in(&test->random, 3)) return door;
    *(one_in(&test->random, 2) ? &door.w : &door.h) = 1;
    door.bottom = -200;
    door.top = 200;
    return door;
}

/* Gives the trial's map some doors, and the world those that are left shut. */
static void add_doors(trial *test, size_t count) {
    world *place = test->place;
    size_t baked = place->box_count;
    for (size_t i = 0; i < count; i++) world_add(place, random_door(test));
    for (size_t i = 0; i < count; i++) world_add(place, place->boxes[baked + i]);
    ledge_map_close(test->map);
    test->map = world_open(place, baked, 0); /* of which half are doors */
    place->box_count = baked;
    for (size_t i = 0; i < 2 * count; i++) {
        char name[24];
        (void)snprintf(name, sizeof name, "%zu", baked + i);
        if (i >= count || one_in(&test->random, 2))
            assert_status(ledge_remove_box(test->map, name), LEDGE_OK);
        else
            world_add(place, place->boxes[baked + i]);
    }
    renew_graph(test);
}

static void test_baked_doors_open_and_shut(void **state) {
    (void)state;
    tally paths = {0, 0}, attacks = {0, 0};
    for (uint64_t seed = 2000; seed < 2130; seed++) {
        trial *test = baked_trial(seed, baked_features(seed));
        add_doors(test, (size_t)random_between(&test->random, 1, MOST_DOORS));
        ledge_tables *tables = prepare(test, AMPLE_BYTES);
        if (test->graph.count > 0)
            check_from_some_starts(test, seed % 3 ? check_path : check_melee,
                                   seed % 3 ? &paths : &attacks);
        ledge_tables_destroy(tables);
        trial_end(test);
    }
    assert_mostly_by_labels(paths, 50);
    assert_mostly_by_labels(attacks, 40);
}

/* Bodies that differ only in which falls hurt share tables. */
static void test_another_safe_fall(void **state) {
    (void)state;
    tally count = {0, 0};
    for (uint64_t seed = 3000; seed < 3050; seed++) {
        trial *test = baked_trial(seed, 0);
        test->body.safe_fall = random_between(&test->random, 0, 20);
        ledge_tables *tables = prepare(test, AMPLE_BYTES);
        test->body.safe_fall = random_between(&test->random, 0, 20);
        renew_graph(test);
        check_from_some_starts(test, check_path, &count);
        ledge_tables_destroy(tables);
        trial_end(test);
    }
    assert_in_range(count.by_labels, count.ways / 10, count.ways * 9 / 10);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        seeded_test(test_storeys_drops_links_and_costs),
        seeded_test(test_melee_goals),
        seeded_test(test_baked_doors_open_and_shut),
        seeded_test(test_another_safe_fall),
    };
    return run_chosen_tests(tests, argc, argv);
}
