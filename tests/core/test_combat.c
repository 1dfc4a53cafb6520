/* Drawn maps for each rule of reach, sight and attack. x runs right, and y down. */
#include "support/world.h"

static void a_summit_and_a_valley_cannot_trade_blows(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "0 40\n", NULL, 0);
    ledge_reach sword = LEDGE_REACH_INIT(LEDGE_SQUARE, 4);
    ledge_point valley = {0, 0, 0}, summit = {1, 0, 40};
    assert_status(ledge_attack(map, valley, summit, NULL, &sword, LEDGE_DEFAULT, NULL),
                  LEDGE_OUT_OF_REACH);
    assert_status(ledge_attack(map, summit, valley, NULL, &sword, LEDGE_DEFAULT, NULL),
                  LEDGE_OUT_OF_REACH);
    sword.down = 40;
    assert_status(ledge_in_reach(map, summit, valley, &sword), LEDGE_OK);
    assert_status(ledge_in_reach(map, valley, summit, &sword), LEDGE_OUT_OF_REACH);
    ledge_map_close(map);
}

static void each_shape_ends_exactly_at_its_range(void **state) {
    (void)state;
    ledge_map *map = map_from_text(2, "0\n", NULL, 0);
    const struct {
        int32_t shape, range;
        ledge_point to;
    } edges[] = {{LEDGE_SPHERE, 14, {2, 3, 12}},   /* 4² + 6² + 12² = 14² */
                 {LEDGE_CYLINDER, 10, {3, -4, 9}}, /* 6² + 8² = 10² */
                 {LEDGE_SQUARE, 6, {-3, 3, -5}},
                 {LEDGE_SPHERE, INT32_MAX, {0, 0, INT32_MAX}}};
    for (size_t i = 0; i < COUNT(edges); i++) {
        ledge_reach reach = LEDGE_REACH_INIT(edges[i].shape, edges[i].range);
        assert_status(ledge_in_reach(map, POINT(0, 0, 0), edges[i].to, &reach), LEDGE_OK);
        reach.range--;
        assert_status(ledge_in_reach(map, POINT(0, 0, 0), edges[i].to, &reach), LEDGE_OUT_OF_REACH);
    }
    ledge_map_close(map);
}

static void a_senseless_reach_is_refused(void **state) {
    (void)state;
    ledge_map *map = map_from_text(1, "0\n", NULL, 0);
    const ledge_reach senseless[] = {LEDGE_REACH_INIT(LEDGE_SPHERE, -1),
                                     LEDGE_REACH_INIT(3, 1),
                                     {LEDGE_SPHERE, 1, 1, LEDGE_DEFAULT},
                                     {LEDGE_SQUARE, 1, 1, -1}};
    for (size_t i = 0; i < COUNT(senseless); i++)
        assert_status(ledge_in_reach(map, POINT(0, 0, 0), POINT(0, 0, 0), &senseless[i]),
                      LEDGE_BAD_ARGUMENT);
    ledge_map_close(map);
}

static void grazing_a_top_is_clear_and_grazing_a_ceiling_is_not(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "0 5 0\n", &BOX(1, 0, 1, 1, 9, 12), 1);
    ledge_point hit;
    assert_true(ledge_sight(map, POINT(0, 0, 5), POINT(2, 0, 5)));
    assert_status(ledge_ray(map, POINT(0, 0, 4), POINT(2, 0, 4), &hit), LEDGE_NO_SIGHT);
    assert_point(hit, POINT(1, 0, 4));
    assert_false(ledge_sight(map, POINT(0, 0, 9), POINT(2, 0, 9)));
    assert_true(ledge_sight(map, POINT(0, 0, 12), POINT(2, 0, 12)));
    ledge_map_close(map);
}

static void a_corner_is_shut_only_by_both_its_cells(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4,
                                   "0 9 0\n"
                                   "5 0 0\n",
                                   NULL, 0);
    ledge_point hit;
    assert_true(ledge_sight(map, POINT(0, 0, 5), POINT(1, 1, 5)));
    assert_status(ledge_ray(map, POINT(1, 1, 4), POINT(0, 0, 4), &hit), LEDGE_NO_SIGHT);
    assert_point(hit, POINT(1, 0, 4)); /* the one with the lower y */
    ledge_map_close(map);
}

static void walls_and_voids_have_no_end(void **state) {
    (void)state;
    ledge_map *map = map_from_text(1,
                                   "0 # 0\n"
                                   ". . .\n",
                                   NULL, 0);
    assert_false(ledge_sight(map, POINT(0, 0, INT32_MAX), POINT(2, 0, INT32_MAX)));
    assert_true(ledge_sight(map, POINT(0, 1, INT32_MIN), POINT(2, 1, INT32_MIN)));
    assert_status(ledge_ray(map, POINT(0, 0, 1), POINT(3, 0, 1), NULL), LEDGE_OUTSIDE);
    ledge_map_close(map);
}

static void stepped_sight_slips_between_diagonal_walls(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4,
                                   "0 #\n"
                                   "# 0\n",
                                   NULL, 0);
    assert_false(ledge_sight(map, POINT(0, 0, 6), POINT(1, 1, 6)));
    assert_status(ledge_sight_stepped(map, POINT(0, 0, 6), POINT(1, 1, 6), NULL), LEDGE_OK);
    ledge_map_close(map);
}

static void a_ray_says_at_what_height_it_lands(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "0 0 2 2 2\n", NULL, 0);
    ledge_point hit;
    assert_status(ledge_ray(map, POINT(0, 0, 8), POINT(4, 0, 0), &hit), LEDGE_NO_SIGHT);
    assert_point(hit, POINT(3, 0, 2)); /* comes down from 3 to 1 over that cell */
    ledge_map_close(map);
}

static void a_lob_clears_a_wall_but_not_a_ceiling(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4,
                                   "0 0 15 0 0\n"
                                   "0 0 15 0 0\n",
                                   &BOX(0, 1, 5, 1, 20, 22), 1);
    ledge_point hit;
    /* Over the wall's edges, 3/8 and 5/8 of the way, it is at 15/16 of its apex. */
    assert_status(ledge_lob(map, POINT(0, 0, 0), POINT(4, 0, 0), 16, &hit), LEDGE_OK);
    assert_status(ledge_lob(map, POINT(0, 0, 0), POINT(4, 0, 0), 15, &hit), LEDGE_NO_SIGHT);
    assert_point(hit, POINT(2, 0, 14));
    assert_status(ledge_lob(map, POINT(0, 1, 0), POINT(4, 1, 0), 19, &hit), LEDGE_OK);
    assert_status(ledge_lob(map, POINT(0, 1, 0), POINT(4, 1, 0), 20, &hit), LEDGE_NO_SIGHT);
    assert_point(hit, POINT(2, 1, 20));
    assert_status(ledge_lob(map, POINT(0, 0, 0), POINT(4, 0, 0), -1, NULL), LEDGE_BAD_ARGUMENT);
    assert_status(ledge_lob(map, POINT(0, 0, 0), POINT(4, 0, 0), LEDGE_MAX_APEX + 1, NULL),
                  LEDGE_TOO_LARGE);
    ledge_map_close(map);
}

static void a_low_wall_covers_the_legs(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "0 0 0 5 0\n", NULL, 0);
    ledge_body body = LEDGE_BODY_INIT;
    int32_t hidden;
    assert_status(ledge_cover(map, POINT(0, 0, 5), POINT(4, 0, 0), &body, &hidden), LEDGE_OK);
    assert_int_equal(hidden, 5);
    body.height = INT32_MAX;
    assert_status(ledge_cover(map, POINT(0, 0, 5), POINT(4, 0, 0), &body, &hidden), LEDGE_OK);
    assert_int_equal(hidden, 5);
    assert_status(ledge_cover(map, POINT(0, 0, -1), POINT(4, 0, 0), &body, &hidden), LEDGE_OK);
    assert_int_equal(hidden, INT32_MAX);
    ledge_map_close(map);
}

static void a_gate_does_not_hide_itself_but_another_does(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "0 0 0 0 0\n", NULL, 0), *instance;
    assert_status(ledge_map_fork(map, &instance), LEDGE_OK);
    assert_status(ledge_add_box(instance, "outer", &BOX(2, 0, 1, 1, 0, 12)), LEDGE_OK);
    assert_status(ledge_add_box(instance, "inner", &BOX(4, 0, 1, 1, 0, 12)), LEDGE_OK);
    ledge_reach bow = LEDGE_REACH_INIT(LEDGE_SPHERE, 16), sword = LEDGE_REACH_INIT(LEDGE_SQUARE, 4);
    ledge_point from = {0, 0, 0}, hit;
    assert_status(ledge_attack_box(instance, from, "outer", NULL, &bow, &hit), LEDGE_OK);
    assert_point(hit, POINT(2, 0, 6));
    assert_status(ledge_attack_box(instance, from, "inner", NULL, &bow, &hit), LEDGE_NO_SIGHT);
    assert_point(hit, POINT(2, 0, 6));
    assert_status(ledge_attack_box(instance, from, "outer", NULL, &sword, NULL),
                  LEDGE_OUT_OF_REACH);
    assert_status(ledge_attack_box(instance, from, "postern", NULL, &bow, NULL),
                  LEDGE_UNKNOWN_NAME);
    ledge_map_close(instance);
    ledge_map_close(map);
}

static void a_wide_body_strikes_a_box_from_its_nearest_cell(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "0 0 0 0 0\n0 0 0 # 0\n0 0 0 0 0\n", NULL, 0), *instance;
    assert_status(ledge_map_fork(map, &instance), LEDGE_OK);
    assert_status(ledge_add_box(instance, "gate", &BOX(4, 1, 1, 2, 0, 12)), LEDGE_OK);
    ledge_reach pike = LEDGE_REACH_INIT(LEDGE_SQUARE, 8);
    ledge_body ogre = LEDGE_BODY_INIT;
    ledge_point from = {1, 1, 0}, hit;
    assert_status(ledge_attack_box(instance, from, "gate", &ogre, &pike, NULL), LEDGE_OUT_OF_REACH);
    ogre.width = 3;
    assert_status(ledge_attack_box(instance, from, "gate", &ogre, &pike, &hit), LEDGE_OK);
    assert_point(hit, POINT(4, 2, 6));
    ledge_map_close(instance);
    ledge_map_close(map);
}

static int32_t within_range(int32_t value, int32_t first, int32_t last) {
    return value < first ? first : value > last ? last : value;
}

/* How near the nearest cell of a box is that a body has a line to, squared; or -1. */
static int32_t nearest_open_cell(const ledge_map *map, ledge_point from, int32_t width,
                                 ledge_box box) {
    ledge_body tall = LEDGE_BODY_INIT;
    tall.height = box.top - box.bottom;
    int32_t nearest = -1, hidden;
    for (int32_t cell = 0; cell < box.w * box.h; cell++) {
        ledge_point feet = {box.x + cell % box.w, box.y + cell / box.w, box.bottom};
        ledge_point eye = {within_range(feet.x, from.x - (width - 1) / 2, from.x + width / 2),
                           within_range(feet.y, from.y - (width - 1) / 2, from.y + width / 2),
                           from.z};
        int32_t dx = feet.x - eye.x, dy = feet.y - eye.y, distance = dx * dx + dy * dy;
        assert_int_equal(ledge_cover(map, eye, feet, &tall, &hidden), LEDGE_OK);
        if (hidden < tall.height && (nearest < 0 || distance < nearest)) nearest = distance;
    }
    return nearest;
}

/* A wall, of cells or thin, hides a large box but for the gaps that are left in it. */
static void a_large_box_is_struck_through_any_gap(void **state) {
    (void)state;
    rng random = {1};
    ledge_reach bow = LEDGE_REACH_INIT(LEDGE_SPHERE, 9999);
    int struck = 0;
    for (int round = 0; round < 120; round++) {
        world *place = world_create(50, 40, 4);
        int32_t line = random_between(&random, 6, 11);
        for (int32_t x = 0; x < 50; x++) {
            ledge_box part =
                BOX(x, line, 1, 1, one_in(&random, 150) * 5, one_in(&random, 40) ? 9 : 40);
            part.flags = round % 2 ? LEDGE_BOX_SIDE(0, 1) : 0;
            world_add(place, part);
        }
        ledge_box box =
            BOX(random_between(&random, 0, 9), 13, 40, 25, 0, random_between(&random, 2, 30));
        ledge_map *map = world_bake(place, 0), *instance;
        assert_status(ledge_map_fork(map, &instance), LEDGE_OK);
        assert_status(ledge_add_box(instance, "keep", &box), LEDGE_OK);
        ledge_body body = LEDGE_BODY_INIT;
        body.eye = 0;
        body.width = random_between(&random, 1, 3);
        ledge_point from = {random_between(&random, 1, 48), random_between(&random, 1, 4), 6}, hit;
        int32_t nearest = nearest_open_cell(map, from, body.width, box);
        assert_status(ledge_attack_box(instance, from, "keep", &body, &bow, &hit),
                      nearest < 0 ? LEDGE_NO_SIGHT : LEDGE_OK);
        if (nearest >= 0)
            assert_int_equal(
                nearest_open_cell(map, from, body.width, BOX(hit.x, hit.y, 1, 1, hit.z, hit.z + 1)),
                nearest);
        struck += nearest >= 0;
        ledge_map_close(instance);
        ledge_map_close(map);
        world_destroy(place);
    }
    assert_in_range(struck, 20, 100);
}

static void a_blast_reads_the_games_own_characters(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, "0 0 4 0 0 0\n", NULL, 0);
    const struct character {
        const char *name;
        ledge_point feet;
        int32_t eye;
    } party[] = {{"near", {1, 0, 0}, 6},
                 {"crouching behind the rock", {3, 0, 0}, 1},
                 {"giant behind the rock", {3, 0, 0}, 12},
                 {"far", {5, 0, 0}, 99},
                 {"off the map", {-1, 0, 0}, 6}};
    ledge_targets targets = {&party[0].feet, &party[0].eye, sizeof *party, COUNT(party)};
    ledge_body blast = LEDGE_BODY_INIT;
    blast.eye = 0;
    ledge_reach radius = LEDGE_REACH_INIT(LEDGE_SPHERE, 16);
    size_t hits[COUNT(party)], count;
    assert_status(
        ledge_attack_many(map, POINT(0, 0, 0), &targets, &blast, &radius, 6, hits, &count),
        LEDGE_OK);
    assert_int_equal(count, 2);
    assert_int_equal(hits[0], 0);
    assert_int_equal(hits[1], 2);
    ledge_map_close(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summit_and_a_valley_cannot_trade_blows),
        cmocka_unit_test(each_shape_ends_exactly_at_its_range),
        cmocka_unit_test(a_senseless_reach_is_refused),
        cmocka_unit_test(grazing_a_top_is_clear_and_grazing_a_ceiling_is_not),
        cmocka_unit_test(a_corner_is_shut_only_by_both_its_cells),
        cmocka_unit_test(walls_and_voids_have_no_end),
        cmocka_unit_test(stepped_sight_slips_between_diagonal_walls),
        cmocka_unit_test(a_ray_says_at_what_height_it_lands),
        cmocka_unit_test(a_lob_clears_a_wall_but_not_a_ceiling),
        cmocka_unit_test(a_low_wall_covers_the_legs),
        cmocka_unit_test(a_gate_does_not_hide_itself_but_another_does),
        cmocka_unit_test(a_wide_body_strikes_a_box_from_its_nearest_cell),
        cmocka_unit_test(a_large_box_is_struck_through_any_gap),
        cmocka_unit_test(a_blast_reads_the_games_own_characters),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
