/* Drawn maps for what moves cost, paths that end short, and fleeing. */
#include "support/scene.h"

static void a_swamp_is_walked_round(void **state) {
    (void)state;
    scene here = scene_from_text("0 0~ 0~ 0~ 0\n"
                                 "0 0  0  0  0\n",
                                 NULL, 0);
    ledge_point west = {0, 0, 0}, east = {4, 0, 0};
    here.body.costs[LEDGE_SURFACE_WATER] = 125;
    assert_int_equal(scene_cost(&here, west, east), 3 * 87 + 70); /* 87.5 is rounded down */
    here.body.costs[LEDGE_SURFACE_WATER] = 300;
    assert_int_equal(scene_cost(&here, west, east), 2 * 99 + 2 * 70);
    here.body.diagonal_cost = 70;
    assert_int_equal(scene_cost(&here, west, east), 4 * 70);
    here.body.directions = 4;
    assert_int_equal(scene_cost(&here, west, east), 6 * 70);
    assert_status(scene_step(&here, west, 1, 1), LEDGE_CORNER);
    scene_end(&here);
}

static void a_dear_diagonal_is_taken_only_where_it_must_be(void **state) {
    (void)state;
    scene here = scene_from_text("0 0 #\n"
                                 "0 0 #\n"
                                 "# # 0\n",
                                 NULL, 0);
    here.body.open_sides = 0;
    here.body.diagonal_cost = 175;
    assert_int_equal(scene_cost(&here, POINT(0, 0, 0), POINT(2, 2, 0)), 2 * 70 + 175);
    scene_end(&here);
}

static void a_path_takes_the_ramp_beside_a_fall_that_hurts(void **state) {
    (void)state;
    scene here = scene_of(world_from_text(4, "12 12 0 0\n"
                                             "12 8  4 0\n"),
                          2000);
    ledge_point top = {0, 0, 12}, foot = {3, 0, 0};
    assert_int_equal(scene_cost(&here, top, foot), 3 * 70);
    here.body.safe_fall = 8; /* the same tables still serve */
    assert_int_equal(scene_cost(&here, top, foot), 2 * 99 + 70);
    here.options.tables = NULL;
    here.body.hurt_cost = 50;
    assert_int_equal(scene_cost(&here, top, foot), 3 * 70 + 50);
    scene_end(&here);
}

static void one_foot_in_the_lake_does_not_open_all_of_it(void **state) {
    (void)state;
    scene here = scene_from_text("0 0~ 0~ 0~ 0~ 0~ 0~ 0\n"
                                 "0 0~ 0~ 0~ 0~ 0~ 0~ 0\n"
                                 "0 0  0  0  0  0  0  0\n",
                                 NULL, 0);
    here.body.avoid = 1 << LEDGE_SURFACE_WATER;
    assert_int_equal(scene_cost(&here, POINT(1, 0, 0), POINT(7, 0, 0)), 99 + 10 * 70);
    assert_int_equal(scene_cost(&here, POINT(1, 0, 0), POINT(2, 0, 0)), 700);
    scene_end(&here);
}

static void a_limit_is_the_most_that_a_path_may_cost(void **state) {
    (void)state;
    scene here = scene_from_text("0 0 0 # 0\n", NULL, 0);
    here.options.limit = 140;
    assert_int_equal(scene_cost(&here, POINT(0, 0, 0), POINT(2, 0, 0)), 140);
    here.options.limit = 139;
    assert_status(scene_walk(&here, POINT(0, 0, 0), POINT(2, 0, 0)), LEDGE_TOO_FAR);
    assert_int_equal(here.route.count, 0);
    here.options.limit = 9999;
    assert_status(scene_walk(&here, POINT(0, 0, 0), POINT(4, 0, 0)), LEDGE_TOO_FAR);
    assert_status(scene_walk(&here, POINT(0, 0, 0), POINT(3, 0, 0)), LEDGE_WALL);
    scene_end(&here);
}

static void the_work_of_a_limit_does_not_follow_the_map(void **state) {
    (void)state;
    world *place = world_create(400, 400, 4);
    for (int32_t y = 0; y < 399; y++) place->ground[y * 400 + 200] = LEDGE_GROUND_WALL;
    scene here = scene_of(place, -1);
    here.options.limit = 10 * 70;
    here.options.budget = 2000;
    assert_status(scene_walk(&here, POINT(198, 50, 0), POINT(202, 50, 0)), LEDGE_TOO_FAR);
    here.options.flags = LEDGE_SEARCH_NEAREST;
    assert_status(scene_walk(&here, POINT(198, 50, 0), POINT(202, 50, 0)), LEDGE_NEAREST);
    assert_int_equal(here.route.cost, 70);
    scene_end(&here);
}

static void a_click_that_cannot_be_reached_walks_as_near_as_it_can(void **state) {
    (void)state;
    scene here = scene_from_text("0 0 0 0 0\n"
                                 "0 0 # 0 0\n"
                                 "0 0 0 0 30\n",
                                 NULL, 0);
    const struct {
        ledge_point from, to, end;
        int32_t limit, cost;
    } cases[] = {
        {{4, 1, 0}, {2, 1, 0}, {3, 1, 0}, LEDGE_NO_LIMIT, 70}, /* the cheapest of four */
        {{0, 1, 0}, {4, 2, 30}, {3, 2, 0}, LEDGE_NO_LIMIT, 99 + 2 * 70},
        {{3, 1, 0}, {4, 2, 30}, {4, 1, 0}, LEDGE_NO_LIMIT, 70}, /* as cheap, and a lower y */
        {{0, 0, 0}, {99, 0, 0}, {4, 0, 0}, LEDGE_NO_LIMIT, 4 * 70},
        {{0, 0, 0}, {4, 0, 0}, {2, 0, 0}, 209, 2 * 70},
        {{1, 1, 0}, {2, 1, 0}, {1, 1, 0}, LEDGE_NO_LIMIT, 0},
    };
    here.options.flags = LEDGE_SEARCH_NEAREST;
    for (size_t i = 0; i < COUNT(cases); i++) {
        here.options.limit = cases[i].limit;
        assert_status(scene_walk(&here, cases[i].from, cases[i].to), LEDGE_NEAREST);
        assert_int_equal(here.route.cost, cases[i].cost);
        assert_point(here.route.count ? here.route.steps[here.route.count - 1] : cases[i].from,
                     cases[i].end);
    }
    assert_status(scene_walk(&here, POINT(0, 0, 0), POINT(4, 0, 0)), LEDGE_OK);
    assert_status(scene_walk(&here, POINT(2, 1, 0), POINT(4, 0, 0)), LEDGE_WALL);
    scene_end(&here);
}

static ledge_point flee(scene *here, ledge_point monster, ledge_point player, int32_t limit) {
    ledge_field *field;
    ledge_point next;
    assert_status(ledge_field_create(0, &field), LEDGE_OK);
    assert_status(
        ledge_field_build(here->map, here->search, player, &here->body, limit, NULL, field),
        LEDGE_OK);
    assert_status(ledge_field_away(field, monster, &next), LEDGE_OK);
    ledge_field_destroy(field);
    return next;
}

static void a_fleeing_monster_takes_the_door_and_not_the_corner(void **state) {
    (void)state;
    scene here = scene_from_text("0 0 0 0 0 # # # #\n"
                                 "0 0 0 0 0 # # # #\n"
                                 "0 0 0 0 0 0 0 0 0\n"
                                 "0 0 0 0 0 # # # #\n"
                                 "0 0 0 0 0 # # # #\n",
                                 NULL, 0);
    assert_point(flee(&here, POINT(3, 2, 0), POINT(0, 2, 0), 2000), POINT(4, 2, 0));
    assert_point(flee(&here, POINT(8, 2, 0), POINT(0, 2, 0), 2000), POINT(8, 2, 0));
    scene_end(&here);
}

static void a_fleeing_monster_keeps_out_of_pits(void **state) {
    (void)state;
    scene here = scene_from_text("0 0 -6 -6\n", NULL, 0);
    ledge_point player = {0, 0, 0}, edge = {1, 0, 0};
    assert_point(flee(&here, edge, player, 2000), edge);
    here.body.jump = 6;
    assert_point(flee(&here, edge, player, 2000), POINT(2, 0, -6));
    here.body.safe_fall = 5;
    assert_point(flee(&here, edge, player, 2000), edge);
    scene_end(&here);
}

static void waypoints_refuse_a_route_that_ends_in_death(void **state) {
    (void)state;
    scene here = scene_from_text("30 30 0\n", NULL, 0);
    ledge_point from = {0, 0, 30}, steps[] = {{1, 0, 30}, {2, 0, 0}}, waypoints[2];
    size_t count;
    here.body.fatal_fall = 31;
    assert_status(ledge_waypoints(here.map, from, steps, 2, &here.body, NULL, waypoints, &count),
                  LEDGE_OK);
    here.body.fatal_fall = 30;
    assert_status(ledge_waypoints(here.map, from, steps, 2, &here.body, NULL, waypoints, &count),
                  LEDGE_TOO_DEEP);
    scene_end(&here);
}

/* The prey is in reach all along a corridor, and behind a curtain until its very end. */
static void the_rays_of_a_path_to_attack_count_against_its_budget(void **state) {
    (void)state;
    enum { LENGTH = 2000 };
    world *place = world_create(LENGTH, 1, 4);
    world_add(place, FLAGGED(LENGTH - 3, 0, 1, 1, 0, 20, LEDGE_BOX_PASSES_BODIES));
    scene here = scene_of(place, -1);
    ledge_reach bow = LEDGE_REACH_INIT(LEDGE_SPHERE, LEDGE_NO_LIMIT);
    const int32_t budgets[] = {1, 100, LEDGE_NO_LIMIT};
    for (size_t i = 0; i < COUNT(budgets); i++) {
        here.options.budget = budgets[i];
        assert_status(ledge_path_to_attack(here.map, here.search, POINT(0, 0, 0),
                                           POINT(LENGTH - 1, 0, 0), NULL, &bow, LEDGE_DEFAULT,
                                           &here.options, &here.route),
                      budgets[i] == LEDGE_NO_LIMIT ? LEDGE_OK : LEDGE_BUDGET);
    }
    assert_int_equal(here.route.cost, (LENGTH - 2) * 70);
    assert_in_range(ledge_search_work(here.search), LENGTH - 2, INT64_MAX);
    scene_end(&here);
}

static void values_out_of_range_are_refused(void **state) {
    (void)state;
    scene here = scene_from_text("0 0\n", NULL, 0);
    ledge_point from = {0, 0, 0}, to = {1, 0, 0};
    const struct {
        int32_t *field, value;
    } cases[] = {{&here.body.width, 0},
                 {&here.body.width, LEDGE_MAX_WIDTH + 1},
                 {&here.body.directions, 6},
                 {&here.body.diagonal_cost, 69},
                 {&here.body.diagonal_cost, 1001},
                 {&here.body.hurt_cost, -1},
                 {&here.options.limit, -1}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        int32_t old = *cases[i].field;
        *cases[i].field = cases[i].value;
        assert_status(scene_walk(&here, from, to), LEDGE_BAD_ARGUMENT);
        *cases[i].field = old;
    }
    const uint16_t percentages[] = {99, 10001};
    for (size_t i = 0; i < COUNT(percentages); i++) {
        here.body.costs[LEDGE_MAX_SURFACE] = percentages[i];
        assert_status(scene_walk(&here, from, to), LEDGE_BAD_ARGUMENT);
    }
    here.body.costs[LEDGE_MAX_SURFACE] = 10000;
    assert_status(scene_walk(&here, from, to), LEDGE_OK);
    here.options.flags = 1U << 20;
    assert_status(scene_walk(&here, from, to), LEDGE_BAD_ARGUMENT);
    scene_end(&here);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swamp_is_walked_round),
        cmocka_unit_test(a_dear_diagonal_is_taken_only_where_it_must_be),
        cmocka_unit_test(a_path_takes_the_ramp_beside_a_fall_that_hurts),
        cmocka_unit_test(one_foot_in_the_lake_does_not_open_all_of_it),
        cmocka_unit_test(a_limit_is_the_most_that_a_path_may_cost),
        cmocka_unit_test(the_work_of_a_limit_does_not_follow_the_map),
        cmocka_unit_test(a_click_that_cannot_be_reached_walks_as_near_as_it_can),
        cmocka_unit_test(a_fleeing_monster_takes_the_door_and_not_the_corner),
        cmocka_unit_test(a_fleeing_monster_keeps_out_of_pits),
        cmocka_unit_test(waypoints_refuse_a_route_that_ends_in_death),
        cmocka_unit_test(the_rays_of_a_path_to_attack_count_against_its_budget),
        cmocka_unit_test(values_out_of_range_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
