/* Drawn maps for each rule of standing and moving. Cells are 4 wide, so the default body is 8 high
 * and steps up 4. */
#include "support/world.h"

static void floors_are_found_from_the_air_and_from_inside(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "2~ . # .\n", &BOX(0, 0, 3, 1, 10, 12), 1);
    const struct {
        ledge_point point;
        ledge_status status;
        int32_t z;
    } cases[] = {{{0, 0, -99}, LEDGE_OK, 2},   {{0, 0, 9}, LEDGE_OK, 2},
                 {{0, 0, 10}, LEDGE_OK, 12},   {{1, 0, 9}, LEDGE_VOID, 9},
                 {{2, 0, 12}, LEDGE_WALL, 12}, {{3, 0, 0}, LEDGE_VOID, 0},
                 {{4, 0, 0}, LEDGE_OUTSIDE, 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        ledge_point point = cases[i].point;
        assert_status(ledge_floor(map, &point), cases[i].status);
        assert_int_equal(point.z, cases[i].z);
    }
    ledge_point spawn = {1, 0, 0};
    assert_status(ledge_lowest_floor(map, &spawn), LEDGE_OK);
    assert_int_equal(spawn.z, 12);
    int32_t surface;
    assert_status(ledge_surface(map, POINT(0, 0, 5), &surface), LEDGE_OK);
    assert_int_equal(surface, LEDGE_SURFACE_WATER);
    ledge_map_close(map);
}

static void each_refusal_gives_its_number_and_leaves_the_body_standing(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4,
                                   "0  5 0\n"
                                   "-9 0 0\n"
                                   "0~ 0! 0\n",
                                   &BOX(2, 1, 1, 1, 7, 9), 1);
    ledge_body body = LEDGE_BODY_INIT;
    body.drop = 8;
    body.avoid = 1 << LEDGE_SURFACE_WATER;
    const struct {
        int32_t dx, dy;
        ledge_status status;
        int32_t measure;
    } cases[] = {{0, -1, LEDGE_TOO_HIGH, 5},
                 {1, 0, LEDGE_NO_HEADROOM, 7},
                 {-1, 0, LEDGE_TOO_DEEP, 9},
                 {0, 1, LEDGE_SURFACE, LEDGE_SURFACE_NO_WALK},
                 {-1, 1, LEDGE_SURFACE, LEDGE_SURFACE_WATER},
                 {1, 1, LEDGE_CORNER, 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        ledge_move move;
        assert_status(ledge_step(map, POINT(1, 1, 3), cases[i].dx, cases[i].dy, &body, &move),
                      cases[i].status);
        assert_int_equal(move.measure, cases[i].measure);
        assert_point(move.at, POINT(1, 1, 0));
    }
    ledge_map_close(map);
}

static void a_fall_is_safe_hurts_or_kills(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4,
                                   "0 16 0\n"
                                   "15 20 9\n"
                                   "0 8~ 0\n",
                                   NULL, 0);
    ledge_body body = LEDGE_BODY_INIT;
    body.safe_fall = 4;
    body.fatal_fall = 12;
    const int32_t by[][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const char *landings[] = {"safe", "hurt", "hurt", "fatal"};
    ledge_move move;
    for (size_t i = 0; i < COUNT(by); i++) {
        assert_status(ledge_step(map, POINT(1, 1, 20), by[i][0], by[i][1], &body, &move), LEDGE_OK);
        assert_string_equal(ledge_landing_name(move.landing), landings[i]);
    }
    assert_int_equal(move.fall, 12);
    assert_int_equal(move.surface, LEDGE_SURFACE_WATER);
    ledge_map_close(map);
}

static void a_jump_takes_the_highest_shelf_it_can(void **state) {
    (void)state;
    ledge_map *map =
        map_from_text(4, "0 0\n", (ledge_box[]){BOX(1, 0, 1, 1, 8, 9), BOX(1, 0, 1, 1, 17, 18)}, 2);
    ledge_body body = LEDGE_BODY_INIT;
    const int32_t jumps[] = {8, 9, 17, 18}, landings[] = {0, 9, 9, 18};
    for (size_t i = 0; i < COUNT(jumps); i++) {
        ledge_move move;
        body.jump = jumps[i];
        assert_status(ledge_jump(map, POINT(0, 0, 0), 1, 0, &body, &move), LEDGE_OK);
        assert_point(move.at, POINT(1, 0, landings[i]));
    }
    ledge_map_close(map);
}

static void a_body_wades_out_of_a_lake_that_it_avoids(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "0~ 0~ 0 0~\n", NULL, 0);
    ledge_body cat = LEDGE_BODY_INIT;
    cat.avoid = 1 << LEDGE_SURFACE_WATER;
    ledge_progress progress;
    assert_status(ledge_walk_line(map, POINT(0, 0, 0), 3, 0, &cat, NULL, &progress), LEDGE_SURFACE);
    assert_point(progress.move.at, POINT(2, 0, 0));
    assert_status(ledge_push_line(map, POINT(0, 0, 0), 3, 0, &cat, NULL, &progress), LEDGE_OK);
    assert_point(progress.move.at, POINT(3, 0, 0));
    ledge_map_close(map);
}

static void a_gate_that_closes_on_a_body_buries_it_until_it_is_moved(void **state) {
    (void)state;
    const char *ground = "0 0 0 0\n";
    ledge_box gate = BOX(1, 0, 2, 1, 0, 12);
    ledge_map *open = map_from_text(4, ground, NULL, 0), *shut = map_from_text(4, ground, &gate, 1);
    ledge_point feet = {2, 0, 0}, rescued;
    ledge_move move;
    assert_status(ledge_fits(open, feet, NULL, NULL), LEDGE_OK);
    assert_status(ledge_fits(open, feet, NULL, &gate), LEDGE_BURIED);
    assert_status(ledge_fits(open, feet, NULL, &BOX(2, 0, 1, 1, 7, 12)), LEDGE_NO_HEADROOM);
    assert_status(ledge_step(shut, feet, 1, 0, NULL, &move), LEDGE_BURIED);
    assert_point(move.at, feet);
    assert_int_equal(move.measure, 12);
    assert_status(ledge_nearest_fit(shut, feet, NULL, 3, &rescued), LEDGE_OK);
    assert_point(rescued, POINT(3, 0, 0));
    assert_status(ledge_nearest_fit(shut, POINT(9, 0, 0), NULL, 5, &rescued), LEDGE_NO_ROOM);
    assert_status(ledge_nearest_fit(shut, feet, NULL, LEDGE_MAX_RADIUS + 1, &rescued),
                  LEDGE_TOO_LARGE);
    ledge_map_close(open);
    ledge_map_close(shut);
}

static void a_knock_back_goes_over_an_edge_where_a_charge_stops(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "20 18 0 0 0\n", NULL, 0);
    ledge_body body = LEDGE_BODY_INIT;
    body.drop = body.safe_fall = 4;
    ledge_progress progress;
    assert_status(ledge_walk_line(map, POINT(0, 0, 20), 4, 0, &body, NULL, &progress),
                  LEDGE_TOO_DEEP);
    assert_point(progress.move.at, POINT(1, 0, 18));
    assert_status(ledge_push_line(map, POINT(0, 0, 20), 4, 0, &body, NULL, &progress), LEDGE_OK);
    assert_point(progress.move.at, POINT(2, 0, 0));
    assert_int_equal(progress.steps, 2);
    assert_int_equal(progress.move.fall, 18);
    assert_int_equal(progress.move.landing, LEDGE_LANDING_HURT);
    ledge_map_close(map);
}

static bool all_but_column_two(void *context, ledge_point floor) {
    (void)context;
    return floor.x != 2;
}

static void a_line_stops_at_a_fence_a_void_the_edge_and_the_games_word(void **state) {
    (void)state;
    ledge_box fence = {3, 0, 1, 1, 0, 12, 0, LEDGE_BOX_SEE_THROUGH};
    ledge_map *map = map_from_text(4,
                                   "0 0 0 0\n"
                                   "0 0 0 .\n"
                                   "0 0 0 0\n",
                                   &fence, 1);
    const ledge_status stops[] = {LEDGE_TOO_HIGH, LEDGE_VOID, LEDGE_OUTSIDE};
    ledge_progress progress;
    for (int32_t y = 0; y < 3; y++) {
        assert_status(ledge_push_line(map, POINT(0, y, 0), INT32_MAX, y, NULL, NULL, &progress),
                      stops[y]);
        assert_point(progress.move.at, POINT(y == 2 ? 3 : 2, y, 0));
    }
    ledge_filter filter = {all_but_column_two, NULL};
    assert_status(ledge_walk_line(map, POINT(0, 2, 0), 3, 2, NULL, &filter, &progress),
                  LEDGE_FILTERED);
    assert_point(progress.move.at, POINT(1, 2, 0));
    ledge_map_close(map);
}

static void a_claimed_route_is_refused_at_its_first_illegal_step(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "0 2 8 -20 -20\n", NULL, 0);
    ledge_body body = LEDGE_BODY_INIT;
    body.jump = 6;
    body.fatal_fall = 20;
    const struct {
        ledge_point steps[4];
        ledge_status status;
        int32_t legal;
    } claims[] = {
        {{{1, 0, 2}, {2, 0, 8}, {1, 0, 2}, {0, 0, 0}}, LEDGE_OK, 4},
        {{{1, 0, LEDGE_DEFAULT}, {2, 0, LEDGE_DEFAULT}, {1, 0, 2}, {2, 0, 8}}, LEDGE_OK, 4},
        {{{2, 0, 8}}, LEDGE_NOT_A_MOVE, 0},                                      /* a teleport */
        {{{1, 0, 3}}, LEDGE_NOT_A_MOVE, 0},                                      /* hovering */
        {{{1, 0, 2}, {2, 0, 8}, {3, 0, -20}, {4, 0, -20}}, LEDGE_NOT_A_MOVE, 3}, /* dead */
    };
    ledge_progress progress;
    for (size_t i = 0; i < COUNT(claims); i++) {
        assert_status(
            ledge_check_route(map, POINT(0, 0, 0), claims[i].steps, 4, &body, NULL, &progress),
            claims[i].status);
        assert_int_equal(progress.steps, claims[i].legal);
    }
    assert_status(ledge_check_route(map, POINT(0, 0, 0), claims[0].steps, 4, NULL, NULL, &progress),
                  LEDGE_TOO_HIGH);
    assert_int_equal(progress.steps, 1);
    assert_int_equal(progress.move.measure, 6);
    ledge_map_close(map);
}

static void defaults_follow_the_map_and_nonsense_is_refused(void **state) {
    (void)state;
    ledge_map *map = map_from_text(5, "0 0\n", NULL, 0);
    ledge_body body = LEDGE_BODY_INIT, full = LEDGE_BODY_INIT;
    assert_status(ledge_body_resolve(map, NULL, &full), LEDGE_OK);
    ledge_body wanted = {sizeof wanted,
                         .height = 10,
                         .eye = 7,
                         .step = 5,
                         .drop = LEDGE_NO_LIMIT,
                         .safe_fall = LEDGE_NO_LIMIT,
                         .fatal_fall = LEDGE_NO_LIMIT,
                         .open_sides = 2,
                         .jump_cost = 140,
                         .width = 1,
                         .directions = 8,
                         .diagonal_cost = 99,
                         .hurt_cost = 700,
                         .links = 1};
    assert_memory_equal(&full, &wanted, sizeof full);

    ledge_move move;
    int32_t *fields[] = {&body.height,     &body.eye,        &body.step,
                         &body.jump,       &body.drop,       &body.safe_fall,
                         &body.fatal_fall, &body.open_sides, &body.jump_cost};
    for (size_t i = 0; i < COUNT(fields); i++) {
        *fields[i] = -1;
        assert_status(ledge_step(map, POINT(0, 0, 0), 1, 0, &body, &move), LEDGE_BAD_ARGUMENT);
        *fields[i] = LEDGE_DEFAULT;
    }
    assert_status(ledge_step(map, POINT(0, 0, 0), 1, 0, &(ledge_body){0}, &move),
                  LEDGE_BAD_ARGUMENT);
    assert_status(ledge_step(map, POINT(0, 0, 0), 0, 0, NULL, &move), LEDGE_BAD_ARGUMENT);
    assert_status(ledge_step(map, POINT(0, 0, 0), INT32_MIN, 1, NULL, &move), LEDGE_BAD_ARGUMENT);
    ledge_map_close(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floors_are_found_from_the_air_and_from_inside),
        cmocka_unit_test(each_refusal_gives_its_number_and_leaves_the_body_standing),
        cmocka_unit_test(a_fall_is_safe_hurts_or_kills),
        cmocka_unit_test(a_jump_takes_the_highest_shelf_it_can),
        cmocka_unit_test(a_body_wades_out_of_a_lake_that_it_avoids),
        cmocka_unit_test(a_gate_that_closes_on_a_body_buries_it_until_it_is_moved),
        cmocka_unit_test(a_knock_back_goes_over_an_edge_where_a_charge_stops),
        cmocka_unit_test(a_line_stops_at_a_fence_a_void_the_edge_and_the_games_word),
        cmocka_unit_test(a_claimed_route_is_refused_at_its_first_illegal_step),
        cmocka_unit_test(defaults_follow_the_map_and_nonsense_is_refused),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
