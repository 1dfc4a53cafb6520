/* How much work a search does, counted in the units of its budget, and which method it takes. */
#include "path/search.h"
#include "support/world.h"

enum { SIDE = 400, MIDDLE = SIDE / 2 };

typedef struct walled_field {
    ledge_map *map, *instance;
    ledge_tables *tables;
    ledge_search *search;
    ledge_search_options options;
    ledge_route route;
} walled_field;

/* Flat, and parted in two by a rampart 12 high with a gate in it. */
static walled_field field_with_a_gate(void) {
    walled_field field = {.options = LEDGE_SEARCH_OPTIONS_INIT};
    static const int16_t row[SIDE] = {0};
    ledge_builder *builder;
    assert_status(ledge_builder_create(SIDE, SIDE, 4, &builder), LEDGE_OK);
    for (int32_t y = 0; y < SIDE; y++)
        assert_status(ledge_builder_set_ground(builder, 0, y, row, SIDE), LEDGE_OK);
    assert_status(ledge_builder_add_box(builder, &BOX(MIDDLE, 0, 1, SIDE - 1, 0, 12)), LEDGE_OK);
    assert_status(ledge_builder_add_door(builder, "gate", &BOX(MIDDLE, SIDE - 1, 1, 1, 0, 12)),
                  LEDGE_OK);
    assert_status(ledge_builder_build(builder, NULL, &field.map), LEDGE_OK);
    ledge_builder_destroy(builder);
    assert_status(ledge_map_fork(field.map, &field.instance), LEDGE_OK);
    assert_status(ledge_tables_create(field.map, NULL, 0, &field.tables), LEDGE_OK);
    assert_status(ledge_search_create(0, &field.search), LEDGE_OK);
    field.options.tables = field.tables;
    return field;
}

static void close_field(walled_field *field) {
    ledge_search_destroy(field->search);
    ledge_tables_destroy(field->tables);
    ledge_map_close(field->instance);
    ledge_map_close(field->map);
}

static ledge_status click_across(walled_field *field) {
    return ledge_path(field->instance, field->search, POINT(MIDDLE - 3, 50, 0),
                      POINT(MIDDLE + 3, 50, 0), NULL, &field->options, &field->route);
}

static void a_shut_gate_costs_no_search(void **state) {
    (void)state;
    walled_field field = field_with_a_gate();
    assert_status(click_across(&field), LEDGE_UNREACHABLE);
    assert_int_equal(field.search->method, LDG_BY_REGIONS);

    assert_status(ledge_add_box(field.instance, "crate", &BOX(20, 20, 1, 1, 0, 4)), LEDGE_OK);
    assert_status(click_across(&field), LEDGE_UNREACHABLE);
    assert_int_equal(field.search->method, LDG_BY_CLOSURE);
    assert_in_range(ledge_search_work(field.search), 1, 40);

    field.options.flags = LEDGE_SEARCH_NEAREST;
    assert_status(click_across(&field), LEDGE_NEAREST);
    assert_point(field.route.steps[field.route.count - 1], POINT(MIDDLE - 1, 50, 0));
    assert_in_range(ledge_search_work(field.search), 1, 40);
    close_field(&field);
}

static void what_an_instance_opens_is_used(void **state) {
    (void)state;
    walled_field field = field_with_a_gate();
    assert_status(ledge_add_box(field.instance, "low", &BOX(MIDDLE - 2, 300, 1, 1, 0, 4)),
                  LEDGE_OK);
    assert_status(click_across(&field), LEDGE_UNREACHABLE);
    assert_status(ledge_add_box(field.instance, "high", &BOX(MIDDLE - 1, 300, 1, 1, 0, 8)),
                  LEDGE_OK);
    assert_status(click_across(&field), LEDGE_OK);
    assert_status(ledge_remove_box(field.instance, "low"), LEDGE_OK);
    assert_status(click_across(&field), LEDGE_UNREACHABLE);
    assert_status(ledge_open_door(field.instance, "gate"), LEDGE_OK);
    assert_status(click_across(&field), LEDGE_OK);
    assert_status(ledge_shut_door(field.instance, "gate"), LEDGE_OK);
    assert_status(click_across(&field), LEDGE_UNREACHABLE);
    assert_status(ledge_set_cells(field.instance, 100, 100, 200, 200, 0, 0), LEDGE_OK);
    assert_status(click_across(&field), LEDGE_OK);
    close_field(&field);
}

/* The two instances are alike, and so share what the scratch has learnt, though one has made its
 * own copy of the tile with the hatch. */
static void a_door_that_was_shut_again_is_as_baked(void **state) {
    (void)state;
    world *place = world_create(40, 40, 4);
    place->ground[20 * 40 + 21] = LEDGE_GROUND_WALL;
    world_add(place, BOX(20, 20, 1, 1, 0, 2));
    world_add(place, BOX(2, 2, 1, 1, 0, 2));
    walled_field field = {.map = world_instance(place, 0, 0), .options = LEDGE_SEARCH_OPTIONS_INIT};
    assert_status(ledge_map_fork(field.map, &field.instance), LEDGE_OK);
    assert_status(ledge_open_door(field.instance, "0"), LEDGE_OK);
    assert_status(ledge_shut_door(field.instance, "0"), LEDGE_OK);
    assert_status(ledge_tables_create(field.map, NULL, 0, &field.tables), LEDGE_OK);
    assert_status(ledge_search_create(0, &field.search), LEDGE_OK);
    field.options.tables = field.tables;
    field.options.flags = LEDGE_SEARCH_NEAREST;
    for (int i = 0; i < 2; i++) {
        assert_status(ledge_path(i ? field.instance : field.map, field.search, POINT(10, 20, 0),
                                 POINT(21, 20, 2), NULL, &field.options, &field.route),
                      LEDGE_NEAREST);
        assert_point(field.route.steps[field.route.count - 1], POINT(20, 20, 2));
    }
    close_field(&field);
    world_destroy(place);
}

static void work_follows_the_limit(void **state) {
    (void)state;
    walled_field field = field_with_a_gate();
    assert_status(ledge_open_door(field.instance, "gate"), LEDGE_OK);
    field.options.limit = 20 * LEDGE_COST_STRAIGHT;
    for (int has_tables = 0; has_tables < 2; has_tables++) {
        field.options.tables = has_tables ? field.tables : NULL;
        assert_status(click_across(&field), LEDGE_TOO_FAR);
        assert_in_range(ledge_search_work(field.search), 1, 20 * 20 * 2);
    }
    close_field(&field);
}

static void scratch_gives_back_what_a_huge_search_took(void **state) {
    (void)state;
    walled_field field = field_with_a_gate();
    field.options.tables = NULL;
    assert_status(click_across(&field), LEDGE_UNREACHABLE);
    size_t held = ledge_search_bytes(field.search);
    assert_true(held > 100000);
    ledge_search_trim(field.search, held);
    assert_int_equal(ledge_search_bytes(field.search), held);
    ledge_search_trim(field.search, 100000);
    assert_int_equal(ledge_search_bytes(field.search), 0);
    assert_status(click_across(&field), LEDGE_UNREACHABLE);
    close_field(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shut_gate_costs_no_search),
        cmocka_unit_test(what_an_instance_opens_is_used),
        cmocka_unit_test(a_door_that_was_shut_again_is_as_baked),
        cmocka_unit_test(work_follows_the_limit),
        cmocka_unit_test(scratch_gives_back_what_a_huge_search_took),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
