/* Drawn maps for the three lines of an attack, and for what each kind of box stops. */
#include "support/scene.h"

static void an_archer_on_a_wall_hits_its_whole_foot(void **state) {
    (void)state;
    scene here = scene_from_text("40 40 0 0\n"
                                 "40 40 0 0\n"
                                 "40 40 0 0\n"
                                 "40 40 0 0\n"
                                 "40 40 0 0\n",
                                 NULL, 0);
    ledge_point edge = {1, 0, 40}, behind = {0, 0, 40};
    for (int32_t y = 0; y < 5; y++) {
        ledge_point foot = {2, y, 0};
        assert_false(ledge_sight(here.map, POINT(1, 0, 46), POINT(2, y, 6)));
        assert_status(scene_shoot(&here, edge, foot), LEDGE_OK);
        assert_status(scene_shoot(&here, foot, edge), LEDGE_OK);
        assert_status(scene_shoot(&here, behind, foot), LEDGE_NO_SIGHT);
        assert_status(scene_shoot(&here, foot, behind), LEDGE_NO_SIGHT);
    }
    scene_end(&here);
}

static void nobody_leans_through_a_parapet(void **state) {
    (void)state;
    scene here = scene_from_text("40 0\n", &FLAGGED(0, 0, 1, 1, 40, 47, LEDGE_BOX_SIDE(1, 0)), 1);
    assert_status(scene_shoot(&here, POINT(0, 0, 40), POINT(1, 0, 0)), LEDGE_NO_SIGHT);
    here.body.eye = 7;
    assert_status(scene_shoot(&here, POINT(0, 0, 40), POINT(1, 0, 0)), LEDGE_OK);
    scene_end(&here);
}

static void a_giant_at_a_low_door_is_hit_in_the_legs(void **state) {
    (void)state;
    scene here = scene_from_text("0 0 0 0\n", &BOX(0, 0, 3, 1, 9, 40), 1);
    ledge_reach sword = LEDGE_REACH_INIT(LEDGE_SQUARE, 4);
    ledge_point player = {2, 0, 0}, outside = {3, 0, 0};
    assert_false(ledge_sight(here.map, POINT(2, 0, 6), POINT(3, 0, 18)));
    assert_status(ledge_attack(here.map, player, outside, NULL, &sword, 18, NULL), LEDGE_OK);
    here.body.height = 24;
    assert_status(ledge_attack(here.map, outside, player, &here.body, &sword, 6, NULL), LEDGE_OK);
    scene_end(&here);
}

static void a_refusal_reports_what_blocks_the_line_from_eye_to_eye(void **state) {
    (void)state;
    scene here = scene_from_text("0 8 0 30 0\n", NULL, 0);
    ledge_reach bow = LEDGE_REACH_INIT(LEDGE_SPHERE, 99);
    ledge_point hit;
    assert_status(ledge_attack(here.map, POINT(0, 0, 0), POINT(4, 0, 0), NULL, &bow, 22, &hit),
                  LEDGE_NO_SIGHT);
    assert_point(hit, POINT(3, 0, 16)); /* the level line ends sooner, at x = 1 */
    scene_end(&here);
}

static void a_blast_on_a_slope_hits_all_but_those_behind_a_wall(void **state) {
    (void)state;
    scene here = scene_of(world_from_text(16, "0 1 2 3 4 80 4\n"), -1);
    const ledge_point feet[] = {{0, 0, 0}, {1, 0, 1}, {3, 0, 3}, {4, 0, 4}, {6, 0, 4}};
    ledge_targets crowd = {feet, NULL, 0, COUNT(feet)};
    ledge_reach blast = LEDGE_REACH_INIT(LEDGE_SPHERE, 80);
    size_t hits[COUNT(feet)], count;
    here.body.eye = 0;
    assert_status(ledge_attack_many(here.map, POINT(2, 0, 2), &crowd, &here.body, &blast,
                                    LEDGE_DEFAULT, hits, &count),
                  LEDGE_OK);
    assert_int_equal(count, 4);
    assert_int_equal(hits[3], 3);
    scene_end(&here);
}

static void each_question_heeds_its_own_kind_of_solid(void **state) {
    (void)state;
    for (uint32_t passes = 0; passes < 7; passes++) {
        bool bodies = passes & 1, sight = passes & 2, shots = passes & 4;
        uint32_t flags = (bodies ? LEDGE_BOX_PASSES_BODIES : 0) |
                         (sight ? LEDGE_BOX_PASSES_SIGHT : 0) |
                         (shots ? LEDGE_BOX_PASSES_SHOTS : 0);
        scene here = scene_from_text("0 0 0\n", &FLAGGED(1, 0, 1, 1, 0, 12, flags), 1);
        ledge_point west = {0, 0, 0}, east = {2, 0, 0}, eye = {0, 0, 6}, far_eye = {2, 0, 6};
        int32_t hidden;
        assert_int_equal(scene_cost(&here, west, east), bodies ? 140 : -1);
        assert_status(ledge_fits(here.map, POINT(1, 0, 0), NULL, NULL),
                      bodies ? LEDGE_OK : LEDGE_BURIED);
        assert_int_equal(ledge_sight(here.map, eye, far_eye), sight);
        assert_int_equal(ledge_sight_stepped(here.map, eye, far_eye, NULL) == LEDGE_OK, sight);
        assert_int_equal(scene_shoot(&here, west, east) == LEDGE_OK, shots);
        assert_int_equal(ledge_lob(here.map, eye, far_eye, 2, NULL) == LEDGE_OK, shots);
        assert_status(ledge_cover(here.map, eye, east, NULL, &hidden), LEDGE_OK);
        assert_int_equal(hidden, shots ? 0 : 8);
        scene_end(&here);
    }
}

static void a_thin_wall_blocks_a_ray_in_the_cell_that_it_was_entering(void **state) {
    (void)state;
    scene here = scene_from_text("0 0 0 0\n", &FLAGGED(1, 0, 1, 1, 0, 10, LEDGE_BOX_SIDE(1, 0)), 1);
    ledge_point hit;
    assert_status(ledge_ray(here.map, POINT(0, 0, 9), POINT(3, 0, 9), &hit), LEDGE_NO_SIGHT);
    assert_point(hit, POINT(2, 0, 9));
    assert_status(ledge_ray(here.map, POINT(3, 0, 9), POINT(0, 0, 9), &hit), LEDGE_NO_SIGHT);
    assert_point(hit, POINT(1, 0, 9));
    assert_true(ledge_sight(here.map, POINT(0, 0, 10), POINT(3, 0, 10)));
    assert_true(ledge_sight(here.map, POINT(0, 0, 9), POINT(1, 0, 9)));
    assert_status(ledge_sight_stepped(here.map, POINT(0, 0, 9), POINT(3, 0, 9), NULL), LEDGE_OK);
    scene_end(&here);
}

static void a_ray_passes_a_corner_unless_both_sides_or_a_post_close_it(void **state) {
    (void)state;
    const ledge_box east = FLAGGED(0, 0, 1, 1, 0, 9, LEDGE_BOX_SIDE(1, 0));
    const ledge_box beyond = FLAGGED(0, 1, 1, 1, 0, 9, LEDGE_BOX_SIDE(1, 0));
    const ledge_box post = FLAGGED(0, 0, 1, 1, 0, 9, LEDGE_BOX_SIDE(1, 1));
    const struct {
        ledge_box boxes[2];
        bool is_clear, is_clear_across;
    } cases[] = {{{east, east}, true, true},
                 {{east, beyond}, false, false},
                 {{east, BOX(0, 1, 1, 1, 0, 9)}, false, false},
                 {{post, post}, false, true}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        scene here = scene_from_text("0 0\n0 0\n", cases[i].boxes, 2);
        assert_int_equal(ledge_sight(here.map, POINT(0, 0, 6), POINT(1, 1, 6)), cases[i].is_clear);
        assert_int_equal(ledge_sight(here.map, POINT(1, 0, 6), POINT(0, 1, 6)),
                         cases[i].is_clear_across);
        scene_end(&here);
    }
}

static void wide_bodies_fight_between_their_nearest_cells(void **state) {
    (void)state;
    scene here = scene_of(world_create(9, 5, 4), -1);
    ledge_reach sword = LEDGE_REACH_INIT(LEDGE_SQUARE, 4);
    const struct {
        int32_t x, width, target_x, target_width;
        ledge_status status;
    } cases[] = {
        {2, 1, 4, 1, LEDGE_OUT_OF_REACH}, {2, 1, 4, 3, LEDGE_OK},
        {2, 1, 4, 2, LEDGE_OUT_OF_REACH}, /* an even width has its spare cell toward +x */
        {2, 2, 4, 1, LEDGE_OK},           {2, 3, 5, 3, LEDGE_OK},
        {2, 3, 6, 3, LEDGE_OUT_OF_REACH}, {2, 3, 9, 16, LEDGE_OUTSIDE},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        here.body.width = cases[i].width;
        assert_status(ledge_attack_wide(here.map, POINT(cases[i].x, 2, 0),
                                        POINT(cases[i].target_x, 2, 0), &here.body, &sword,
                                        LEDGE_DEFAULT, cases[i].target_width, NULL),
                      cases[i].status);
    }
    scene_end(&here);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_archer_on_a_wall_hits_its_whole_foot),
        cmocka_unit_test(nobody_leans_through_a_parapet),
        cmocka_unit_test(a_giant_at_a_low_door_is_hit_in_the_legs),
        cmocka_unit_test(a_refusal_reports_what_blocks_the_line_from_eye_to_eye),
        cmocka_unit_test(a_blast_on_a_slope_hits_all_but_those_behind_a_wall),
        cmocka_unit_test(each_question_heeds_its_own_kind_of_solid),
        cmocka_unit_test(a_thin_wall_blocks_a_ray_in_the_cell_that_it_was_entering),
        cmocka_unit_test(a_ray_passes_a_corner_unless_both_sides_or_a_post_close_it),
        cmocka_unit_test(wide_bodies_fight_between_their_nearest_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
