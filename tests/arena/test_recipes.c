/* The recipes of docs/porting.md do what it says of them. test_veto.c has the veto's promise. */
#include <recipes.h>

#include "support/world.h"

static ledge_search *search;

static ledge_route path(const ledge_map *map, ledge_point from, ledge_point to,
                        const ledge_body *body, const ledge_filter *filter) {
    ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
    options.filter = filter;
    ledge_route route;
    assert_status(ledge_path(map, search, from, to, body, &options, &route), LEDGE_OK);
    return route;
}

static ledge_builder *flat_ground(int32_t width, int32_t height, int32_t cell_size) {
    static const int16_t row[32] = {0};
    ledge_builder *builder;
    assert_status(ledge_builder_create(width, height, cell_size, &builder), LEDGE_OK);
    for (int32_t y = 0; y < height; y++)
        ledge_builder_set_ground(builder, 0, y, row, (size_t)width);
    return builder;
}

static ledge_map *finish(ledge_builder *builder) {
    ledge_map *map, *instance;
    assert_status(ledge_builder_build(builder, NULL, &map), LEDGE_OK);
    assert_status(ledge_map_fork(map, &instance), LEDGE_OK);
    ledge_builder_destroy(builder);
    ledge_map_close(map);
    return instance;
}

static void add_box(ledge_builder *builder, ledge_box box) {
    assert_status(ledge_builder_add_box(builder, &box), LEDGE_OK);
}

static void test_the_veto_minds_a_cliff(void **state) {
    (void)state;
    ledge_map *map = map_from_text(8, "0 0 80 80 0\n", NULL, 0);
    ledge_point foot = {1, 0, 0}, top = {2, 0, 80}, at = foot;
    assert_false(height_allows_attack(map, top, foot, 16, 16));
    assert_true(height_allows_attack(map, top, foot, 16, 80));
    assert_false(height_allows_sight(map, foot, POINT(4, 0, 0), 12));
    assert_false(height_allows_step(map, &at, 1, 0, NULL));
    assert_point(knock_back_to(map, POINT(0, 0, 0), 3, 0, NULL).at, foot);
    assert_int_equal(knock_back_to(map, top, 0, 0, NULL).fall, 80);
    const ledge_point victims[] = {top, foot, {4, 0, 0}};
    size_t hits[COUNT(victims)];
    assert_int_equal(height_allows_blast(map, POINT(0, 0, 0), victims, 3, 16, hits), 1);
    assert_int_equal(hits[0], 1);
    ledge_map_close(map);
}

static void test_a_route_is_followed_on_its_own_storey(void **state) {
    (void)state;
    /* The highest jump from the start is onto the shelf, but the route leads under it. */
    const ledge_box shelf = BOX(1, 0, 1, 1, 30, 32);
    ledge_map *map = map_from_text(8, "0 10 10\n", &shelf, 1);
    ledge_body body = LEDGE_BODY_INIT;
    body.jump = 40;
    ledge_point at = {0, 0, 0};
    ledge_route route = path(map, at, POINT(1, 0, 10), &body, NULL);
    assert_true(take_next_move(map, &at, route.steps[0], &body));
    assert_point(at, POINT(1, 0, 10));
    assert_false(take_next_move(map, &at, POINT(2, 0, 99), &body));
    assert_point(at, POINT(1, 0, 10));
    ledge_map_close(map);
}

static void test_ragnaroks_ranges_match_cell_for_cell(void **state) {
    (void)state;
    ledge_map *map = finish(flat_ground(32, 32, 16));
    for (int32_t cells = 1; cells <= 20; cells++)
        for (int32_t y = 0; y < 32; y++)
            for (int32_t x = 0; x < 32; x++) {
                /* The game takes 1/16 from the distance, and rounds it down. */
                int32_t distance = 0;
                while ((16 * distance + 17) * (16 * distance + 17) <= 256 * (x * x + y * y))
                    distance++;
                ledge_reach player = ragnarok_reach(cells, true, 0),
                            monster = ragnarok_reach(cells, false, 0);
                assert_int_equal(ledge_in_reach(map, POINT(0, 0, 0), POINT(x, y, 0), &player) ==
                                     LEDGE_OK,
                                 distance <= cells);
                assert_int_equal(ledge_in_reach(map, POINT(0, 0, 0), POINT(x, y, 0), &monster) ==
                                     LEDGE_OK,
                                 x <= cells && y <= cells);
            }
    ledge_map_close(map);
}

static void test_a_lineage_body_takes_its_stairs(void **state) {
    (void)state;
    ledge_map *map = map_from_text(16, "0 24 56\n", NULL, 0);
    ledge_body body = lineage_body();
    ledge_progress walked;
    assert_status(ledge_walk_line(map, POINT(0, 0, 0), 2, 0, &body, NULL, &walked), LEDGE_TOO_HIGH);
    assert_point(walked.move.at, POINT(1, 0, 24));
    ledge_map_close(map);
}

static void test_runescapes_walls_and_sizes(void **state) {
    (void)state;
    ledge_builder *builder = flat_ground(8, 5, 128);
    for (int32_t y = 0; y < 4; y++)
        assert_status(add_runescape_wall(builder, POINT(3, y, 0), 1, 0, y > 0), LEDGE_OK);
    ledge_map *map = finish(builder);
    ledge_body player = runescape_body(1), giant = runescape_body(2);
    assert_int_equal(path(map, POINT(0, 0, 0), POINT(3, 3, 0), &player, NULL).cost, 3 * 70);
    assert_int_equal(path(map, POINT(3, 3, 0), POINT(4, 3, 0), &player, NULL).count, 3);
    ledge_route route;
    assert_status(ledge_path(map, search, POINT(1, 1, 0), POINT(5, 1, 0), &giant, NULL, &route),
                  LEDGE_UNREACHABLE);
    assert_true(height_allows_attack(map, POINT(2, 0, 0), POINT(5, 0, 0), 0, 0));
    assert_false(height_allows_attack(map, POINT(2, 1, 0), POINT(5, 1, 0), 0, 0));
    ledge_map_close(map);
}

static void test_tibias_costs_and_stairs(void **state) {
    (void)state;
    ledge_builder *builder = flat_ground(6, 2, 8);
    add_box(builder, BOX(3, 0, 3, 2, 22, 24));
    ledge_builder_set_surface(builder, 1, 0, TIBIA_FIELD);
    assert_status(add_tibia_stairs(builder, POINT(2, 0, 0), POINT(4, 0, 24)), LEDGE_OK);
    ledge_map *map = finish(builder);
    ledge_body body = tibia_body();
    assert_int_equal(path(map, POINT(2, 0, 0), POINT(3, 1, 0), &body, NULL).count, 2);
    assert_int_equal(path(map, POINT(0, 0, 0), POINT(1, 0, 0), &body, NULL).cost, 7 * 190);
    ledge_route route = path(map, POINT(0, 0, 0), POINT(4, 0, 24), &body, NULL);
    assert_int_equal(route.count, 5); /* round the field, and up */
    assert_int_equal(ledge_route_moves(search)[4], LEDGE_MOVE_LINK);
    ledge_map_close(map);
}

static void test_an_ice_wall(void **state) {
    (void)state;
    ledge_map *map = finish(flat_ground(5, 3, 8));
    const ledge_point crowd[] = {{2, 0, 0}, {2, 2, 0}, {0, 1, 0}};
    assert_status(raise_ice_wall(map, POINT(2, 1, 0), crowd, 3), LEDGE_NO_ROOM);
    assert_status(raise_ice_wall(map, POINT(2, 1, 0), crowd, 2), LEDGE_OK);
    ledge_point at = crowd[0];
    assert_false(height_allows_step(map, &at, 0, 1, NULL));
    assert_false(height_allows_attack(map, crowd[0], crowd[1], 0, 0));
    assert_true(height_allows_sight(map, crowd[0], crowd[1], 12));
    assert_status(ledge_remove_box(map, "ice wall"), LEDGE_OK);
    assert_true(height_allows_step(map, &at, 0, 1, NULL));
    ledge_map_close(map);
}

static void test_a_lift_carries_its_rider_up_to_the_roof_and_down(void **state) {
    (void)state;
    ledge_builder *builder = flat_ground(2, 1, 8);
    add_box(builder, BOX(0, 0, 1, 1, 60, 64));
    add_box(builder, BOX(1, 0, 1, 1, 0, 44));
    ledge_map *map = finish(builder);
    ledge_box lift = BOX(0, 0, 1, 1, 0, 4);
    assert_status(ledge_add_box(map, "lift", &lift), LEDGE_OK);
    ledge_point rider = {0, 0, 4};
    for (int i = 0; i < 4; i++) assert_status(move_lift(map, &lift, 10, &rider), LEDGE_OK);
    assert_status(move_lift(map, &lift, 10, &rider), LEDGE_NO_HEADROOM);
    assert_point(rider, POINT(0, 0, 44));
    ledge_point leaving = rider;
    assert_true(height_allows_step(map, &leaving, 1, 0, NULL));
    assert_status(move_lift(map, &lift, -40, &rider), LEDGE_OK);
    ledge_move move;
    assert_status(ledge_land(map, rider, NULL, &move), LEDGE_OK);
    assert_point(move.at, POINT(0, 0, 4));
    assert_int_equal(move.fall, 0);
    ledge_map_close(map);
}

static void test_a_monster_opens_the_doors_on_its_way(void **state) {
    (void)state;
    ledge_builder *builder = flat_ground(12, 1, 8);
    ledge_box solid = BOX(2, 0, 1, 1, 0, 30), thin = BOX(5, 0, 1, 1, 0, 30),
              far = BOX(11, 0, 1, 1, 0, 30);
    thin.flags = LEDGE_BOX_SIDE(1, 0);
    ledge_builder_add_door(builder, "solid", &solid);
    ledge_builder_add_door(builder, "thin", &thin);
    ledge_builder_add_door(builder, "far", &far);
    ledge_map *map = finish(builder), *planning;
    assert_status(fork_with_doors_open(map, 3, &planning), LEDGE_OK);
    ledge_point at = {0, 0, 0};
    ledge_route route = path(planning, at, POINT(8, 0, 0), NULL, NULL);
    for (size_t i = 0; i < route.count; i++) assert_true(move_or_open(map, 3, &at, route.steps[i]));
    assert_point(at, POINT(8, 0, 0));
    ledge_door door;
    ledge_map_door(map, 2, &door);
    assert_false(door.open);
    ledge_map_close(planning);
    ledge_map_close(map);
}

static void test_a_route_keeps_clear_of_a_deadly_edge(void **state) {
    (void)state;
    ledge_map *map = map_from_text(
        8, "99 99 99 0 99 99 99\n99 99 99 99 99 99 99\n99 99 99 99 99 99 99\n", NULL, 0);
    ledge_body body = LEDGE_BODY_INIT;
    body.fatal_fall = 64;
    edge_check check = {map, &body};
    ledge_filter filter = {is_clear_of_edges, &check};
    assert_int_equal(path(map, POINT(0, 1, 99), POINT(6, 1, 99), &body, NULL).steps[2].y, 1);
    ledge_route route = path(map, POINT(0, 1, 99), POINT(6, 1, 99), &body, &filter);
    for (size_t i = 1; i <= 3; i++) assert_point(route.steps[i], POINT((int32_t)i + 1, 2, 99));
    ledge_map_close(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_veto_minds_a_cliff),
        cmocka_unit_test(test_a_route_is_followed_on_its_own_storey),
        cmocka_unit_test(test_ragnaroks_ranges_match_cell_for_cell),
        cmocka_unit_test(test_a_lineage_body_takes_its_stairs),
        cmocka_unit_test(test_runescapes_walls_and_sizes),
        cmocka_unit_test(test_tibias_costs_and_stairs),
        cmocka_unit_test(test_an_ice_wall),
        cmocka_unit_test(test_a_lift_carries_its_rider_up_to_the_roof_and_down),
        cmocka_unit_test(test_a_monster_opens_the_doors_on_its_way),
        cmocka_unit_test(test_a_route_keeps_clear_of_a_deadly_edge),
    };
    if (ledge_search_create(0, &search) != LEDGE_OK) return 1;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ledge_search_destroy(search);
    return failed;
}
