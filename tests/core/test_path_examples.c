/* Searches on maps that are drawn here, with answers that can be checked by eye. */
#include "support/scene.h"

#include <stdlib.h>

/* No tables, the default ones, and the largest. */
static const int32_t table_sizes[] = {-1, 0, 2000};

static void set_ground(world *place, int32_t x, int32_t y, int32_t w, int32_t h, int16_t height) {
    for (int32_t i = 0; i < w * h; i++)
        place->ground[(y + i / w) * place->width + x + i % w] = height;
}

/* Two banks, with a gulf between them that is open from row 0 to `rows`. */
static world *world_with_gulf(int32_t rows) {
    world *place = world_create(40, 40, 4);
    set_ground(place, 19, 0, 2, rows, LEDGE_GROUND_VOID);
    return place;
}

static void test_a_box_opens_a_route_that_the_tables_lack(void **state) {
    (void)state;
    for (size_t i = 0; i < 2 * COUNT(table_sizes); i++) {
        bool has_way_round = i % 2;
        scene here = scene_of(world_with_gulf(has_way_round ? 39 : 40), table_sizes[i / 2]);
        ledge_box plank = BOX(19, 5, 2, 1, -1, 0);
        ledge_point west = POINT(10, 5, 0), east = POINT(30, 0, 0);
        for (int round = 0; round < 2; round++) {
            assert_status(scene_walk(&here, west, east),
                          has_way_round ? LEDGE_OK : LEDGE_UNREACHABLE);
            assert_int_equal(here.route.cost, has_way_round ? 17 * 99 + (26 + 3 + 30) * 70 : 0);
            assert_status(ledge_add_box(here.map, "plank", &plank), LEDGE_OK);
            assert_status(scene_walk(&here, west, east), LEDGE_OK);
            assert_int_equal(here.route.cost, 5 * 99 + 15 * 70);
            assert_status(ledge_remove_box(here.map, "plank"), LEDGE_OK);
        }
        scene_end(&here);
    }
}

static void test_a_door_shuts_a_route_that_the_tables_have(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(table_sizes); i++) {
        scene here = scene_of(world_with_gulf(39), table_sizes[i]);
        ledge_box door = BOX(19, 39, 1, 1, 0, 20);
        assert_status(ledge_add_box(here.map, "door", &door), LEDGE_OK);
        assert_status(scene_walk(&here, POINT(10, 5, 0), POINT(30, 0, 0)), LEDGE_UNREACHABLE);
        assert_status(ledge_remove_box(here.map, "door"), LEDGE_OK);
        assert_status(scene_walk(&here, POINT(10, 5, 0), POINT(30, 0, 0)), LEDGE_OK);
        scene_end(&here);
    }
}

/* The map has 160,000 floors. Without tables, the work may grow with the rock alone. */
static void test_a_rock_is_unreachable_within_a_small_budget(void **state) {
    (void)state;
    const struct {
        int32_t side, bytes_per_cell, budget;
    } rocks[] = {{1, -1, 0}, {5, -1, 0}, {20, -1, 5000}, {100, 0, 0}};
    for (size_t i = 0; i < COUNT(rocks); i++) {
        world *place = world_create(400, 400, 4);
        set_ground(place, 200, 200, rocks[i].side, rocks[i].side, 12);
        scene here = scene_of(place, rocks[i].bytes_per_cell);
        here.options.budget = rocks[i].budget;
        ledge_point wolf = POINT(180, 190, 0), player = POINT(200, 200, 12);
        assert_status(scene_walk(&here, wolf, player), LEDGE_UNREACHABLE);

        ledge_reach bite = LEDGE_REACH_INIT(LEDGE_SQUARE, 4);
        here.options.budget = rocks[i].side > 5 ? 5000 : 0;
        assert_status(ledge_path_to_attack(here.map, here.search, wolf, player, NULL, &bite,
                                           LEDGE_DEFAULT, &here.options, &here.route),
                      LEDGE_UNREACHABLE);
        assert_status(scene_walk(&here, player, POINT(199, 200, 0)),
                      rocks[i].side > 5 ? LEDGE_OK : LEDGE_BUDGET);
        scene_end(&here);
    }
}

static void test_a_partial_route_leads_toward_the_goal(void **state) {
    (void)state;
    scene here = scene_of(world_with_gulf(39), -1);
    here.options.budget = 30;
    assert_status(scene_walk(&here, POINT(2, 5, 0), POINT(30, 5, 0)), LEDGE_BUDGET);
    assert_point(here.route.steps[here.route.count - 1], POINT(18, 5, 0));
    scene_end(&here);
}

static void test_scratch_follows_the_search_and_not_the_map(void **state) {
    (void)state;
    size_t bytes[2];
    for (int i = 0; i < 2; i++) {
        world *place = world_create(i ? 1000 : 40, i ? 1000 : 40, 4);
        set_ground(place, 19, 0, 1, 12, LEDGE_GROUND_WALL);
        scene here = scene_of(place, -1);
        assert_status(scene_walk(&here, POINT(15, 5, 0), POINT(25, 5, 0)), LEDGE_OK);
        bytes[i] = ledge_search_bytes(here.search);
        scene_end(&here);
    }
    assert_int_equal(bytes[0], bytes[1]);
    assert_in_range(bytes[0], 1, 32768);
}

static void test_a_route_over_open_ground_keeps_to_the_line(void **state) {
    (void)state;
    scene here = scene_of(world_create(40, 40, 4), 0);
    for (int32_t y = 0; y < 40; y++) {
        assert_status(scene_walk(&here, POINT(0, 0, 0), POINT(39, y, 0)), LEDGE_OK);
        for (size_t i = 0; i < here.route.count; i++)
            assert_true(abs(here.route.steps[i].y * 39 - here.route.steps[i].x * y) <= 39);
        ledge_point waypoints[39];
        size_t count;
        assert_status(ledge_waypoints(here.map, POINT(0, 0, 0), here.route.steps, here.route.count,
                                      NULL, NULL, waypoints, &count),
                      LEDGE_OK);
        assert_int_equal(count, 1);
    }
    scene_end(&here);
}

static void test_random_floors_are_equally_likely(void **state) {
    (void)state;
    scene here = scene_of(world_create(9, 9, 4), -1);
    int32_t picks[9 * 9] = {0};
    for (uint64_t seed = 0; seed < 9000; seed++) {
        ledge_point floor;
        assert_status(
            ledge_random_floor(here.map, here.search, POINT(4, 4, 0), NULL, 99, seed, NULL, &floor),
            LEDGE_OK);
        picks[floor.y * 9 + floor.x]++;
    }
    for (int32_t i = 0; i < 9; i++) assert_in_range(picks[(3 + i / 3) * 9 + 3 + i % 3], 880, 1120);
    scene_end(&here);
}

static void test_tables_keep_to_their_size_body_and_map(void **state) {
    (void)state;
    for (int32_t bytes_per_cell = 0; bytes_per_cell < 80; bytes_per_cell++) {
        scene here = scene_of(world_with_gulf(39), bytes_per_cell);
        assert_in_range(ledge_tables_bytes(here.tables), 1,
                        40 * 40 * (bytes_per_cell ? bytes_per_cell : 8));
        scene_end(&here);
    }
    scene here = scene_of(world_with_gulf(39), 0), elsewhere = scene_of(world_with_gulf(38), -1);
    ledge_point from = POINT(0, 0, 0), to = POINT(30, 0, 0);
    elsewhere.options.tables = here.tables;
    assert_status(scene_walk(&elsewhere, from, to), LEDGE_BAD_ARGUMENT);
    ledge_body body = LEDGE_BODY_INIT;
    body.eye = 1;
    assert_status(ledge_path(here.map, here.search, from, to, &body, &here.options, &here.route),
                  LEDGE_OK);
    body.step = 1;
    assert_status(ledge_path(here.map, here.search, from, to, &body, &here.options, &here.route),
                  LEDGE_BAD_ARGUMENT);
    scene_end(&here);
    scene_end(&elsewhere);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_box_opens_a_route_that_the_tables_lack),
        cmocka_unit_test(test_a_door_shuts_a_route_that_the_tables_have),
        cmocka_unit_test(test_a_rock_is_unreachable_within_a_small_budget),
        cmocka_unit_test(test_a_partial_route_leads_toward_the_goal),
        cmocka_unit_test(test_scratch_follows_the_search_and_not_the_map),
        cmocka_unit_test(test_a_route_over_open_ground_keeps_to_the_line),
        cmocka_unit_test(test_random_floors_are_equally_likely),
        cmocka_unit_test(test_tables_keep_to_their_size_body_and_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
