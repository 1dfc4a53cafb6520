/* Drawn maps for a start in mid-air, slides down steep faces, and getting unstuck. */
#include "support/scene.h"

static void a_body_falls_when_the_hatch_under_it_opens(void **state) {
    (void)state;
    scene here = scene_from_text("0 0 #\n", NULL, 0);
    ledge_point above = {1, 0, 40};
    assert_status(ledge_add_box(here.map, "hatch", &BOX(1, 0, 1, 1, 38, 40)), LEDGE_OK);
    assert_status(ledge_land(here.map, above, NULL, &here.move), LEDGE_OK);
    assert_int_equal(here.move.fall, 0);
    assert_status(ledge_remove_box(here.map, "hatch"), LEDGE_OK);

    here.body.safe_fall = 39;
    assert_status(ledge_land(here.map, above, &here.body, &here.move), LEDGE_OK);
    assert_point(here.move.at, POINT(1, 0, 0));
    assert_int_equal(here.move.fall, 40);
    assert_int_equal(here.move.landing, LEDGE_LANDING_HURT);
    assert_status(scene_step(&here, above, -1, 0), LEDGE_OK);
    assert_point(here.move.at, POINT(0, 0, 0));
    assert_int_equal(here.move.fall, 40);
    assert_status(scene_step(&here, above, 1, 0), LEDGE_WALL);
    assert_int_equal(here.move.fall, 40);
    assert_int_equal(here.move.landing, LEDGE_LANDING_HURT);
    scene_end(&here);
}

static void a_body_that_dies_of_that_fall_moves_no_further(void **state) {
    (void)state;
    scene here = scene_from_text("0 0\n", NULL, 0);
    ledge_point above = {1, 0, 40}, below = {1, 0, 0}, next = {0, 0, 0};
    ledge_progress progress;
    here.body.fatal_fall = 40;
    assert_status(scene_step(&here, above, -1, 0), LEDGE_OK);
    assert_point(here.move.at, below);
    assert_int_equal(here.move.landing, LEDGE_LANDING_FATAL);
    assert_status(ledge_walk_line(here.map, above, 0, 0, &here.body, NULL, &progress), LEDGE_OK);
    assert_point(progress.move.at, below);
    assert_status(ledge_check_route(here.map, above, &next, 1, &here.body, NULL, &progress),
                  LEDGE_NOT_A_MOVE);
    assert_int_equal(progress.steps, 0);
    assert_int_equal(progress.move.landing, LEDGE_LANDING_FATAL);
    assert_int_equal(scene_cost(&here, above, next), 70); /* a search begins on the floor */
    scene_end(&here);
}

static void a_push_slides_down_a_steep_face(void **state) {
    (void)state;
    const struct {
        const char *row;
        ledge_status status;
        int32_t x, fall;
    } cases[] = {
        {"40 40 30! 10! 0   0\n", LEDGE_OK, 4, 40},
        {"40 40 30! 10! 10  0\n", LEDGE_OK, 4, 30},
        {"40 40 40! 10! 0   0\n", LEDGE_SURFACE, 1, 0}, /* a level strip is a railing */
        {"40 40 30! 30! 0   0\n", LEDGE_SURFACE, 1, 0}, /* so is a shelf on the way */
        {"40 40 30! 10! 11  0\n", LEDGE_SURFACE, 1, 0}, /* a ditch */
        {"40 40 30! 10! .   0\n", LEDGE_SURFACE, 1, 0},
        {"40 40 30! 20! 10! 0!\n", LEDGE_SURFACE, 1, 0},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        scene here = scene_from_text(cases[i].row, NULL, 0);
        ledge_progress progress;
        /* The line ends on the face itself. */
        assert_status(ledge_push_line(here.map, POINT(0, 0, 40), 2, 0, NULL, NULL, &progress),
                      cases[i].status);
        assert_point(progress.move.at, POINT(cases[i].x, 0, 40 - cases[i].fall));
        assert_int_equal(progress.move.fall, cases[i].fall);
        assert_int_equal(progress.steps, cases[i].x);
        assert_status(ledge_walk_line(here.map, POINT(0, 0, 40), 5, 0, NULL, NULL, &progress),
                      LEDGE_SURFACE);
        scene_end(&here);
    }
}

static void a_push_slides_at_a_slant_too(void **state) {
    (void)state;
    scene here = scene_from_text("40 20! 0 0\n"
                                 "40 20! 0 0\n"
                                 "40 20! 0 0\n"
                                 "40 20! 0 0\n",
                                 NULL, 0);
    ledge_progress progress;
    assert_status(ledge_push_line(here.map, POINT(0, 0, 40), 3, 3, NULL, NULL, &progress),
                  LEDGE_OK);
    assert_point(progress.move.at, POINT(2, 2, 0));
    assert_int_equal(progress.move.fall, 40);
    scene_end(&here);
}

static void getting_unstuck_crosses_no_wall(void **state) {
    (void)state;
    scene here = scene_from_text("0 # 0 0 0 0\n", NULL, 0);
    ledge_point floor;
    assert_status(ledge_add_box(here.map, "crate", &BOX(2, 0, 3, 1, 0, 16)), LEDGE_OK);
    assert_status(ledge_nearest_fit(here.map, POINT(2, 0, 0), NULL, 4, &floor), LEDGE_OK);
    assert_point(floor, POINT(5, 0, 0));

    /* A body inside the terrain is in no room, so the nearest floor wins. */
    assert_status(ledge_nearest_fit(here.map, POINT(1, 0, 0), NULL, 4, &floor), LEDGE_OK);
    assert_point(floor, POINT(0, 0, 0));

    /* Glass that does not touch the body is a wall like any other. */
    ledge_box glass = FLAGGED(4, 0, 1, 1, 0, 16, LEDGE_BOX_SIDE(1, 0) | LEDGE_BOX_PASSES_SIGHT);
    assert_status(ledge_add_box(here.map, "glass", &glass), LEDGE_OK);
    assert_status(ledge_nearest_fit(here.map, POINT(2, 0, 0), NULL, 4, &floor), LEDGE_OK);
    assert_point(floor, POINT(2, 0, 16));
    scene_end(&here);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_falls_when_the_hatch_under_it_opens),
        cmocka_unit_test(a_body_that_dies_of_that_fall_moves_no_further),
        cmocka_unit_test(a_push_slides_down_a_steep_face),
        cmocka_unit_test(a_push_slides_at_a_slant_too),
        cmocka_unit_test(getting_unstuck_crosses_no_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
