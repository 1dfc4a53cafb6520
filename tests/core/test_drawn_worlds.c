/* Drawn maps for moving among thin boxes, as a wide body, by links, and over changed cells. */
#include "support/scene.h"

#define EAST LEDGE_BOX_SIDE(1, 0)

static void nothing_passes_a_thin_wall_or_clips_its_end(void **state) {
    (void)state;
    /* 0 | 0
     * 0 | 0
     * 0   0 */
    scene here = scene_from_text("0 0\n0 0\n0 0\n", &FLAGGED(0, 0, 1, 2, 0, 12, EAST), 1);
    assert_status(ledge_fits(here.map, POINT(0, 0, 0), NULL, NULL), LEDGE_OK);
    assert_status(scene_step(&here, POINT(0, 0, 0), 1, 0), LEDGE_WALL);
    assert_status(scene_step(&here, POINT(1, 0, 0), -1, 0), LEDGE_WALL);
    assert_status(scene_step(&here, POINT(0, 1, 0), 1, 1), LEDGE_CORNER);
    assert_int_equal(here.move.measure, 1);
    assert_int_equal(scene_cost(&here, POINT(0, 0, 0), POINT(1, 0, 0)), 5 * 70);
    here.body.open_sides = 0;
    assert_status(scene_step(&here, POINT(0, 1, 0), 1, 1), LEDGE_OK);
    assert_status(scene_step(&here, POINT(0, 0, 0), 1, 1), LEDGE_CORNER);
    scene_end(&here);
}

static void a_post_stands_between_two_cells_alone(void **state) {
    (void)state;
    scene here =
        scene_from_text("0 0\n0 0\n", &FLAGGED(0, 0, 1, 1, 0, 12, LEDGE_BOX_SIDE(1, 1)), 1);
    assert_status(scene_step(&here, POINT(0, 0, 0), 1, 1), LEDGE_WALL);
    assert_status(scene_step(&here, POINT(1, 1, 0), -1, -1), LEDGE_WALL);
    assert_status(scene_step(&here, POINT(1, 0, 0), -1, 1), LEDGE_OK);
    assert_int_equal(scene_cost(&here, POINT(0, 0, 0), POINT(1, 1, 0)), 2 * 70);
    scene_end(&here);
}

static void a_sill_takes_away_from_the_room_under_a_lintel(void **state) {
    (void)state;
    const ledge_box window[] = {FLAGGED(0, 0, 1, 1, 0, 4, EAST), FLAGGED(0, 0, 1, 1, 9, 30, EAST)};
    scene here = scene_from_text("0 0\n", window, 2);
    here.body.height = 6;
    assert_status(scene_step(&here, POINT(0, 0, 0), 1, 0), LEDGE_WALL);
    here.body.height = 5;
    assert_status(scene_step(&here, POINT(0, 0, 0), 1, 0), LEDGE_OK);
    assert_int_equal(here.move.fall, 0);
    assert_status(ledge_add_box(here.map, "beam", &BOX(1, 0, 1, 1, 8, 9)), LEDGE_OK);
    assert_status(scene_step(&here, POINT(0, 0, 0), 1, 0), LEDGE_NO_HEADROOM);
    assert_int_equal(here.move.measure, 4);
    scene_end(&here);
}

static void a_fence_is_vaulted_with_a_jump(void **state) {
    (void)state;
    scene here = scene_from_text("0 -3\n", &FLAGGED(0, 0, 1, 1, -3, 6, EAST), 1);
    here.body.jump = 5;
    assert_status(scene_jump(&here, POINT(0, 0, 0), 1, 0), LEDGE_WALL);
    here.body.jump = 6;
    assert_status(scene_jump(&here, POINT(0, 0, 0), 1, 0), LEDGE_OK);
    assert_point(here.move.at, POINT(1, 0, -3));
    assert_int_equal(here.move.fall, 3);
    assert_int_equal(scene_cost(&here, POINT(0, 0, 0), POINT(1, 0, -3)), 70 + 140);
    assert_int_equal(ledge_route_moves(here.search)[0], LEDGE_MOVE_JUMP);
    assert_status(
        ledge_move_to(here.map, POINT(0, 0, 0), POINT(1, 0, -3), &here.body, NULL, &here.move),
        LEDGE_OK);
    assert_int_equal(scene_cost(&here, POINT(1, 0, -3), POINT(0, 0, 0)), -1);
    scene_end(&here);
}

static void a_one_way_border_stops_only_bodies_that_leave(void **state) {
    (void)state;
    scene here = scene_from_text("0 0\n", &FLAGGED(0, 0, 1, 1, 0, 40, EAST | LEDGE_BOX_ONE_WAY), 1);
    assert_status(scene_step(&here, POINT(0, 0, 0), 1, 0), LEDGE_WALL);
    assert_status(scene_step(&here, POINT(1, 0, 0), -1, 0), LEDGE_OK);
    assert_true(ledge_sight(here.map, POINT(0, 0, 6), POINT(1, 0, 6)));
    assert_status(scene_shoot(&here, POINT(0, 0, 0), POINT(1, 0, 0)), LEDGE_OK);
    scene_end(&here);
}

static void an_ogre_takes_the_wide_gate(void **state) {
    (void)state;
    scene here = scene_from_text("0 0 # 0 0\n"
                                 "0 0 0 0 0\n"
                                 "0 0 # 0 0\n"
                                 "0 0 0 0 0\n"
                                 "0 0 0 0 0\n",
                                 NULL, 0);
    assert_int_equal(scene_cost(&here, POINT(0, 1, 0), POINT(3, 1, 0)), 3 * 70);
    here.body.width = 2;
    assert_int_equal(scene_cost(&here, POINT(0, 1, 0), POINT(3, 1, 0)), 7 * 70);
    assert_status(scene_step(&here, POINT(0, 1, 0), 1, 0), LEDGE_WALL);
    assert_status(scene_step(&here, POINT(3, 1, 0), 1, 0), LEDGE_OUTSIDE);
    scene_end(&here);
}

static void a_wide_body_rests_on_the_highest_thing_beneath_it(void **state) {
    (void)state;
    scene here = scene_from_text("20 20 0 0 0\n"
                                 "20 20 0 0 0\n",
                                 &FLAGGED(3, 0, 1, 1, 0, 3, EAST), 1);
    here.body.width = 2;
    assert_status(scene_step(&here, POINT(0, 0, 20), 1, 0), LEDGE_OK);
    assert_point(here.move.at, POINT(1, 0, 20));
    assert_status(scene_step(&here, POINT(1, 0, 20), 1, 0), LEDGE_OK);
    assert_int_equal(here.move.fall, 20);
    assert_status(scene_step(&here, POINT(2, 0, 0), 1, 0), LEDGE_OK);
    assert_point(here.move.at, POINT(3, 0, 3)); /* on the fence */
    scene_end(&here);
}

static void a_wide_body_minds_what_is_under_each_of_its_cells(void **state) {
    (void)state;
    const struct {
        const char *rows;
        ledge_status status;
        int32_t measure;
    } cases[] = {{"0 0 0\n0 0 -90\n", LEDGE_OK, 0},
                 {"0 0 0\n0 0 .\n", LEDGE_VOID, 0},
                 {"0 0 0\n0 0 -90!\n", LEDGE_SURFACE, LEDGE_SURFACE_NO_WALK},
                 {"0 0 0\n0 0 0~\n", LEDGE_SURFACE, LEDGE_SURFACE_WATER},
                 {"0 0 0\n0~ 0 0~\n", LEDGE_OK, 0}}; /* it is in the water already */
    for (size_t i = 0; i < COUNT(cases); i++) {
        scene here = scene_from_text(cases[i].rows, NULL, 0);
        here.body.width = 2;
        here.body.avoid = 1 << LEDGE_SURFACE_WATER;
        assert_status(scene_step(&here, POINT(0, 0, 0), 1, 0), cases[i].status);
        assert_int_equal(here.move.measure, cases[i].measure);
        assert_int_equal(here.move.surface, LEDGE_SURFACE_PLAIN);
        assert_status(ledge_fits(here.map, POINT(1, 0, 0), &here.body, NULL),
                      cases[i].status == LEDGE_VOID ? LEDGE_VOID : LEDGE_OK);
        scene_end(&here);
    }
}

static scene scene_with_link(const char *text, ledge_link link) {
    world *place = world_from_text(4, text);
    world_link(place, link);
    return scene_of(place, -1);
}

static void a_ladder_is_for_those_who_climb(void **state) {
    (void)state;
    ledge_link ladder = {{1, 0, LEDGE_DEFAULT}, {2, 0, 40}, 1, 300, LEDGE_LINK_BOTH_WAYS};
    scene here = scene_with_link("0 0 40 40\n", ladder);
    ledge_point pit = {0, 0, 0}, roof = {3, 0, 40};
    ledge_floors traps;
    assert_status(scene_walk(&here, pit, roof), LEDGE_UNREACHABLE);
    assert_status(ledge_traps(here.map, here.search, roof, &here.body, NULL, &traps), LEDGE_OK);
    assert_int_equal(traps.count, 2);

    here.body.links = 1 << 1;
    assert_int_equal(scene_cost(&here, pit, roof), 70 + 300 + 70);
    const uint8_t kinds[] = {LEDGE_MOVE_STEP, LEDGE_MOVE_LINK, LEDGE_MOVE_STEP};
    assert_memory_equal(ledge_route_moves(here.search), kinds, sizeof kinds);
    assert_status(ledge_traps(here.map, here.search, roof, &here.body, NULL, &traps), LEDGE_OK);
    assert_int_equal(traps.count, 0);

    /* Down is quicker by a drop, unless that would kill. */
    assert_int_equal(scene_cost(&here, roof, pit), 3 * 70);
    here.body.fatal_fall = 40;
    assert_int_equal(scene_cost(&here, roof, pit), 70 + 300 + 70);
    assert_status(ledge_move_to(here.map, ladder.to, POINT(1, 0, 0), &here.body, NULL, &here.move),
                  LEDGE_OK);
    assert_int_equal(here.move.fall, 0);
    scene_end(&here);
}

static void a_portal_behind_the_body_is_the_short_way(void **state) {
    (void)state;
    scene here =
        scene_with_link("0 0 0 0 0 0 0 0 0 0 0 0\n", (ledge_link){{0, 0, 0}, {11, 0, 0}, 0, 1, 0});
    ledge_point west = {2, 0, 0}, east = {9, 0, 0}, waypoints[5];
    assert_int_equal(scene_cost(&here, east, west), 7 * 70);
    assert_int_equal(scene_cost(&here, west, east), 2 * 70 + 1 + 2 * 70);
    size_t count;
    assert_int_equal(here.route.count, COUNT(waypoints));
    assert_status(ledge_waypoints(here.map, west, here.route.steps, here.route.count, NULL, NULL,
                                  waypoints, &count),
                  LEDGE_OK);
    assert_int_equal(count, 3);
    assert_point(waypoints[0], POINT(0, 0, 0));
    assert_point(waypoints[1], POINT(11, 0, 0));
    scene_end(&here);
}

static void a_link_needs_a_floor_and_room_at_its_end(void **state) {
    (void)state;
    const struct {
        ledge_box box;
        int32_t z; /* where the link then ends, or -1 */
    } cases[] = {{BOX(2, 0, 1, 1, 0, 4), 4},
                 {BOX(2, 0, 1, 1, 0, 5), -1},
                 {BOX(2, 0, 1, 1, 8, 9), 0},
                 {BOX(2, 0, 1, 1, 7, 9), -1},
                 {{2, 0, 1, 1, -1, 0, LEDGE_SURFACE_NO_WALK, 0}, -1}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        scene here =
            scene_with_link("0 # 0\n", (ledge_link){{0, 0, 0}, {2, 0, 0}, 0, LEDGE_DEFAULT, 0});
        assert_status(ledge_add_box(here.map, "box", &cases[i].box), LEDGE_OK);
        assert_int_equal(scene_cost(&here, POINT(0, 0, 0), POINT(2, 0, 0)),
                         cases[i].z < 0 ? -1 : 2 * 70);
        if (cases[i].z >= 0) assert_point(here.route.steps[0], POINT(2, 0, cases[i].z));
        scene_end(&here);
    }
}

static void a_script_opens_a_baked_wall_and_shuts_it_again(void **state) {
    (void)state;
    for (int32_t bytes_per_cell = -1; bytes_per_cell <= 0; bytes_per_cell++) {
        world *place = world_from_text(4, "0 # 0 0\n");
        world_add(place, BOX(2, 0, 1, 1, 0, 20));
        scene here = scene_of(place, bytes_per_cell);
        ledge_point west = {0, 0, 0}, east = {3, 0, 0};
        assert_status(ledge_set_cells(here.map, 1, 0, 2, 1, 0, LEDGE_SURFACE_PLAIN), LEDGE_OK);
        assert_int_equal(scene_cost(&here, west, east), 3 * 70);
        assert_status(scene_shoot(&here, west, east), LEDGE_OK);

        assert_status(ledge_set_cells(here.map, 1, 0, 1, 1, 0, LEDGE_SURFACE_NO_WALK), LEDGE_OK);
        assert_status(scene_walk(&here, west, east), LEDGE_UNREACHABLE);
        assert_int_equal(scene_cost(&here, POINT(1, 0, 0), east), 2 * 70);

        assert_status(ledge_restore_cells(here.map, 0, 0, 4, 1), LEDGE_OK);
        assert_status(scene_step(&here, west, 1, 0), LEDGE_WALL);
        assert_status(scene_step(&here, east, -1, 0), LEDGE_TOO_HIGH);
        scene_end(&here);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_passes_a_thin_wall_or_clips_its_end),
        cmocka_unit_test(a_post_stands_between_two_cells_alone),
        cmocka_unit_test(a_sill_takes_away_from_the_room_under_a_lintel),
        cmocka_unit_test(a_fence_is_vaulted_with_a_jump),
        cmocka_unit_test(a_one_way_border_stops_only_bodies_that_leave),
        cmocka_unit_test(an_ogre_takes_the_wide_gate),
        cmocka_unit_test(a_wide_body_rests_on_the_highest_thing_beneath_it),
        cmocka_unit_test(a_wide_body_minds_what_is_under_each_of_its_cells),
        cmocka_unit_test(a_ladder_is_for_those_who_climb),
        cmocka_unit_test(a_portal_behind_the_body_is_the_short_way),
        cmocka_unit_test(a_link_needs_a_floor_and_room_at_its_end),
        cmocka_unit_test(a_script_opens_a_baked_wall_and_shuts_it_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
