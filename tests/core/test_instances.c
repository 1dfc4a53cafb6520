/* Forks, boxes and doors. */
#include "support/world.h"

#include <stdio.h>

typedef struct box_name {
    char text[24];
} box_name;

static box_name name_of(size_t number) {
    box_name name;
    (void)snprintf(name.text, sizeof name.text, "%zu", number);
    return name;
}

static ledge_map *flat_instance(int32_t side) {
    world *place = world_create(side, side, 4);
    ledge_map *instance = world_instance(place, 0, 0);
    world_destroy(place);
    return instance;
}

static void assert_same_cells(const ledge_map *got, const ledge_map *wanted) {
    for (int32_t cell = 0; cell < 2 * ledge_map_width(got) * ledge_map_height(got); cell++) {
        int32_t x = cell / 2 % ledge_map_width(got), y = cell / 2 / ledge_map_width(got);
        ledge_solid a[LEDGE_MAX_SOLIDS], b[LEDGE_MAX_SOLIDS];
        size_t a_count, b_count;
        assert_int_equal(ledge_solids(got, x, y, cell % 2, a, &a_count), LEDGE_OK);
        assert_int_equal(ledge_solids(wanted, x, y, cell % 2, b, &b_count), LEDGE_OK);
        assert_int_equal(a_count, b_count);
        assert_memory_equal(a, b, a_count * sizeof *a);
    }
}

static void compare_with_a_fresh_bake(rng *random, const ledge_map *instance, const world *place,
                                      const bool *standing) {
    world now = *place;
    now.box_count = 0;
    for (size_t i = 0; i < place->box_count; i++)
        if (standing[i]) world_add(&now, place->boxes[i]);
    ledge_map *fresh = world_bake(&now, 0);
    assert_same_cells(instance, fresh);
    for (int i = 0; i < 30; i++) {
        ledge_point a = random_point(random, &now), b = random_point(random, &now);
        assert_int_equal(ledge_sight(instance, a, b), ledge_sight(fresh, a, b));
    }
    ledge_map_close(fresh);
}

static void any_sequence_of_doors_equals_a_fresh_bake(void **state) {
    (void)state;
    rng random = {1};
    for (int round = 0; round < 24; round++) {
        world *place = world_random(&random, round % 12 ? 9 : 90);
        size_t baked = place->box_count / 3, doors_end = (baked + place->box_count) / 2;
        ledge_map *instance = world_instance(place, baked, 0), *untouched;
        assert_status(ledge_map_fork(instance, &untouched), LEDGE_OK);
        ledge_map *original = world_bake(place, 0);
        bool standing[WORLD_MAX_BOXES];
        for (size_t i = 0; i < WORLD_MAX_BOXES; i++) standing[i] = true;

        for (int change = 0; change < 400; change++) {
            size_t i = (size_t)random_between(&random, (int32_t)baked, (int32_t)place->box_count);
            if (i == place->box_count || one_in(&random, 3)) {
                ledge_box box = random_box(&random, place);
                assert_status(ledge_add_box(instance, name_of(place->box_count).text, &box),
                              LEDGE_OK);
                world_add(place, box);
            } else if (i < doors_end && !standing[i]) {
                assert_status(ledge_shut_door(instance, name_of(i).text), LEDGE_OK);
                standing[i] = true;
            } else {
                assert_status(ledge_remove_box(instance, name_of(i).text),
                              standing[i] ? LEDGE_OK : LEDGE_UNKNOWN_NAME);
                standing[i] = false;
            }
            if (change % 25 == 0) compare_with_a_fresh_bake(&random, instance, place, standing);
        }
        assert_same_cells(untouched, original);
        ledge_map_close(original);
        ledge_map_close(untouched);
        ledge_map_close(instance);
        world_destroy(place);
    }
}

static void a_baked_door_starts_shut_in_every_instance(void **state) {
    (void)state;
    ledge_builder *builder;
    ledge_map *map, *first, *second;
    ledge_box gate = BOX(1, 0, 1, 1, 0, 12);
    assert_status(ledge_builder_create(3, 1, 4, &builder), LEDGE_OK);
    assert_status(ledge_builder_add_door(builder, "gate", &gate), LEDGE_OK);
    assert_status(ledge_builder_add_door(builder, "gate", &gate), LEDGE_NAME_TAKEN);
    assert_status(ledge_builder_build(builder, NULL, &map), LEDGE_OK);
    ledge_builder_destroy(builder);
    assert_status(ledge_open_door(map, "gate"), LEDGE_READ_ONLY);
    assert_status(ledge_add_box(map, "crate", &gate), LEDGE_READ_ONLY);

    assert_status(ledge_map_fork(map, &first), LEDGE_OK);
    assert_status(ledge_add_box(first, "gate", &gate), LEDGE_NAME_TAKEN);
    assert_status(ledge_open_door(first, "gate"), LEDGE_OK);
    assert_status(ledge_open_door(first, "gate"), LEDGE_OK);
    assert_status(ledge_open_door(first, "postern"), LEDGE_UNKNOWN_NAME);
    assert_status(ledge_map_fork(map, &second), LEDGE_OK);
    ledge_point west = {0, 0, 6}, east = {2, 0, 6};
    assert_false(ledge_sight(map, west, east));
    ledge_map_close(map);
    assert_true(ledge_sight(first, west, east));
    assert_false(ledge_sight(second, west, east));

    ledge_door door;
    assert_status(ledge_map_door(first, 0, &door), LEDGE_OK);
    assert_string_equal(door.name, "gate");
    assert_int_equal(door.open, 1);
    assert_status(ledge_map_door(first, 1, &door), LEDGE_BAD_ARGUMENT);
    assert_status(ledge_add_box(first, "gate", &gate), LEDGE_OK);
    assert_status(ledge_shut_door(first, "gate"), LEDGE_NAME_TAKEN);
    ledge_map_close(first);
    ledge_map_close(second);
}

static void a_fork_is_small_even_with_the_most_doors(void **state) {
    (void)state;
    ledge_builder *builder;
    ledge_map *map, *instance;
    assert_status(ledge_builder_create(128, 128, 4, &builder), LEDGE_OK);
    for (int32_t i = 0; i < LEDGE_MAX_DOORS; i++)
        assert_int_equal(
            ledge_builder_add_door(builder, name_of(i).text, &BOX(i % 128, i / 128, 1, 1, 0, 9)),
            LEDGE_OK);
    assert_status(ledge_builder_add_door(builder, "more", &BOX(0, 0, 1, 1, 0, 9)), LEDGE_TOO_LARGE);
    assert_status(ledge_builder_build(builder, NULL, &map), LEDGE_OK);
    assert_status(ledge_map_fork(map, &instance), LEDGE_OK);
    ledge_info info = LEDGE_INFO_INIT;
    assert_status(ledge_map_info(instance, &info), LEDGE_OK);
    assert_int_equal(info.doors, LEDGE_MAX_DOORS);
    assert_in_range(info.bytes, 1, 4096);
    ledge_map_close(instance);
    ledge_map_close(map);
    ledge_builder_destroy(builder);
}

static void a_bad_box_changes_nothing(void **state) {
    (void)state;
    ledge_map *instance = flat_instance(4), *before = flat_instance(4);
    const struct {
        ledge_box box;
        ledge_status status;
    } cases[] = {{BOX(0, 0, 0, 1, 0, 1), LEDGE_BAD_BOX},
                 {BOX(0, 0, 1, 1, 5, 5), LEDGE_BAD_BOX},
                 {BOX(3, 0, 2, 1, 0, 1), LEDGE_BAD_BOX},
                 {BOX(1, 1, INT32_MAX, INT32_MAX, 0, 1), LEDGE_BAD_BOX},
                 {BOX(-1, 0, 2, 1, 0, 1), LEDGE_BAD_BOX},
                 {BOX(0, 0, 1, 1, 0, 32001), LEDGE_BAD_HEIGHT},
                 {{0, 0, 1, 1, 0, 1, 16, 0}, LEDGE_BAD_ARGUMENT},
                 {{0, 0, 1, 1, 0, 1, 0, 3}, LEDGE_BAD_ARGUMENT}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_status(ledge_add_box(instance, "box", &cases[i].box), cases[i].status);
    char long_name[LEDGE_MAX_NAME + 2];
    (void)snprintf(long_name, sizeof long_name, "%0256d", 0);
    assert_status(ledge_add_box(instance, long_name, &BOX(0, 0, 1, 1, 0, 1)), LEDGE_TOO_LARGE);
    assert_status(ledge_add_box(instance, "", &BOX(0, 0, 1, 1, 0, 1)), LEDGE_BAD_ARGUMENT);
    assert_same_cells(instance, before);
    ledge_map_close(instance);
    ledge_map_close(before);
}

static void a_cell_holds_at_most_127_solids(void **state) {
    (void)state;
    ledge_map *instance = flat_instance(8);
    for (int32_t i = 1; i < LEDGE_MAX_SOLIDS; i++)
        assert_status(ledge_add_box(instance, name_of(i).text, &BOX(2, 2, 3, 3, 2 * i, 2 * i + 1)),
                      LEDGE_OK);
    ledge_box one_more = BOX(4, 4, 4, 4, 900, 901);
    assert_status(ledge_add_box(instance, "more", &one_more), LEDGE_TOO_MANY_SOLIDS);
    assert_status(ledge_add_box(instance, "beside", &BOX(5, 0, 3, 8, 900, 901)), LEDGE_OK);
    assert_status(ledge_add_box(instance, "glue", &BOX(2, 2, 3, 3, 3, 4)), LEDGE_OK);
    assert_status(ledge_add_box(instance, "more", &one_more), LEDGE_OK);
    assert_status(ledge_remove_box(instance, "glue"), LEDGE_TOO_MANY_SOLIDS);
    assert_status(ledge_remove_box(instance, "more"), LEDGE_OK);
    assert_status(ledge_remove_box(instance, "glue"), LEDGE_OK);
    ledge_map_close(instance);
}

static void an_instance_holds_at_most_65535_boxes(void **state) {
    (void)state;
    ledge_map *instance = flat_instance(256);
    for (int32_t i = 0; i < LEDGE_MAX_BOXES; i++)
        assert_int_equal(
            ledge_add_box(instance, name_of(i).text, &BOX(i % 256, i / 256, 1, 1, 0, 9)), LEDGE_OK);
    ledge_box last = BOX(255, 255, 1, 1, 0, 7);
    assert_status(ledge_add_box(instance, "last", &last), LEDGE_TOO_LARGE);
    assert_status(ledge_remove_box(instance, "300"), LEDGE_OK);
    assert_status(ledge_add_box(instance, "last", &last), LEDGE_OK);
    ledge_point points[] = {{255, 255, 0}, {44, 1, 0}, {45, 1, 0}};
    const int32_t floors[] = {7, 0, 9};
    for (size_t i = 0; i < COUNT(points); i++) {
        assert_status(ledge_floor(instance, &points[i]), LEDGE_OK);
        assert_int_equal(points[i].z, floors[i]);
    }
    ledge_map_close(instance);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_sequence_of_doors_equals_a_fresh_bake),
        cmocka_unit_test(a_baked_door_starts_shut_in_every_instance),
        cmocka_unit_test(a_fork_is_small_even_with_the_most_doors),
        cmocka_unit_test(a_bad_box_changes_nothing),
        cmocka_unit_test(a_cell_holds_at_most_127_solids),
        cmocka_unit_test(an_instance_holds_at_most_65535_boxes),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
