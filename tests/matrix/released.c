/* A program built against the header of release 0.1.0, and run on today's library. The bytes after
 * each struct make no sense as fields, so a library that reads or writes past its `size` fails. */
#include "abi/ledge-0.1.0.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

enum { GUARD_BYTES = 128, GUARD = 0xA5 };

#define GUARDED(type, name, ...)                                                                   \
    struct {                                                                                       \
        type value;                                                                                \
        unsigned char guard[GUARD_BYTES];                                                          \
    } name = {.value = __VA_ARGS__};                                                               \
    memset((name).guard, GUARD, GUARD_BYTES)

#define assert_guarded(name)                                                                       \
    for (size_t i = 0; i < GUARD_BYTES; i++) assert_int_equal((name).guard[i], GUARD)

/* 0 0 # 0 0
 * 0 0 + 0 6      + is a see-through door, and 6 is a shelf that takes a jump */
static int build_map(void **state) {
    static const int16_t rows[2][5] = {{0, 0, LEDGE_GROUND_WALL, 0, 0}, {0, 0, 0, 0, 6}};
    GUARDED(ledge_box, door, {2, 1, 1, 1, 0, 12, 0, LEDGE_BOX_SEE_THROUGH});
    GUARDED(ledge_map_options, options, LEDGE_MAP_OPTIONS_INIT);
    ledge_builder *builder;
    ledge_map *map, *instance;
    assert_int_equal(ledge_builder_create(5, 2, 4, &builder), LEDGE_OK);
    for (int32_t y = 0; y < 2; y++)
        assert_int_equal(ledge_builder_set_ground(builder, 0, y, rows[y], 5), LEDGE_OK);
    assert_int_equal(ledge_builder_add_door(builder, "gate", &door.value), LEDGE_OK);
    assert_int_equal(ledge_builder_build(builder, &options.value, &map), LEDGE_OK);
    assert_int_equal(ledge_map_fork(map, &instance), LEDGE_OK);
    ledge_builder_destroy(builder);
    ledge_map_close(map);
    *state = instance;
    return 0;
}

static int close_map(void **state) {
    ledge_map_close(*state);
    return 0;
}

static void structs_are_filled_to_their_size_and_no_further(void **state) {
    GUARDED(ledge_info, info, LEDGE_INFO_INIT);
    assert_int_equal(ledge_map_info(*state, &info.value), LEDGE_OK);
    assert_int_equal(info.value.size, sizeof info.value);
    assert_int_equal(info.value.floors, 9);
    assert_int_equal(info.value.doors, 1);
    assert_guarded(info);

    GUARDED(ledge_body, body, LEDGE_BODY_INIT);
    GUARDED(ledge_body, full, LEDGE_BODY_INIT);
    const ledge_body wanted = {sizeof wanted, 8,         6, 4, 0,  INT32_MAX,
                               INT32_MAX,     INT32_MAX, 0, 2, 140};
    assert_int_equal(ledge_body_resolve(*state, &body.value, &full.value), LEDGE_OK);
    assert_memory_equal(&full.value, &wanted, sizeof wanted);
    assert_guarded(full);

    GUARDED(ledge_door, door, {0});
    assert_int_equal(ledge_map_door(*state, 0, &door.value), LEDGE_OK);
    assert_int_equal(door.value.box.flags, LEDGE_BOX_SEE_THROUGH);
    assert_guarded(door);
}

static void a_fault_is_reported_through_old_options(void **state) {
    (void)state;
    GUARDED(ledge_fault, fault, {0});
    GUARDED(ledge_map_options, options, LEDGE_MAP_OPTIONS_INIT);
    options.value.fault = &fault.value;
    ledge_map *map;
    assert_int_equal(ledge_map_open_memory("no map at all", 13, &options.value, &map),
                     LEDGE_NOT_A_MAP);
    assert_non_null(fault.value.cause);
    assert_guarded(fault);
    assert_int_equal(ledge_map_open_with(SAMPLES "/version-1.ledge", &options.value, &map),
                     LEDGE_OK);
    ledge_map_close(map);
}

static void an_old_body_moves_and_fights(void **state) {
    GUARDED(ledge_body, body, LEDGE_BODY_INIT);
    GUARDED(ledge_reach, reach, LEDGE_REACH_INIT(LEDGE_SPHERE, 20));
    GUARDED(ledge_move, move, {.fall = 0});
    GUARDED(ledge_progress, progress, {.steps = 0});
    const ledge_body *who = &body.value;
    ledge_point west = {0, 1, 0}, east = {3, 1, 0}, shelf = {4, 1, 6}, point;
    body.value.jump = 6;
    assert_int_equal(ledge_step(*state, east, 1, 0, who, &move.value), LEDGE_TOO_HIGH);
    assert_int_equal(move.value.measure, 6);
    assert_int_equal(ledge_jump(*state, east, 1, 0, who, &move.value), LEDGE_OK);
    assert_int_equal(move.value.at.z, 6);
    assert_int_equal(ledge_check_route(*state, east, &shelf, 1, who, NULL, &progress.value),
                     LEDGE_OK);
    assert_int_equal(ledge_walk_line(*state, west, 3, 1, who, NULL, &progress.value),
                     LEDGE_TOO_HIGH);
    assert_int_equal(ledge_push_line(*state, west, 3, 1, who, NULL, &progress.value),
                     LEDGE_TOO_HIGH);
    assert_int_equal(progress.value.steps, 1);
    assert_guarded(move);
    assert_guarded(progress);
    assert_int_equal(ledge_fits(*state, west, who, NULL), LEDGE_OK);
    assert_int_equal(ledge_nearest_fit(*state, (ledge_point){-1, 0, 0}, who, 2, &point), LEDGE_OK);

    ledge_targets crowd = {&east, NULL, 0, 1};
    size_t hit, count;
    int32_t hidden;
    assert_int_equal(ledge_attack(*state, west, east, who, &reach.value, LEDGE_DEFAULT, NULL),
                     LEDGE_OK);
    assert_int_equal(ledge_attack_box(*state, west, "gate", who, &reach.value, NULL), LEDGE_OK);
    assert_int_equal(
        ledge_attack_many(*state, west, &crowd, who, &reach.value, LEDGE_DEFAULT, &hit, &count),
        LEDGE_OK);
    assert_int_equal(count, 1);
    assert_int_equal(ledge_cover(*state, (ledge_point){0, 1, 6}, east, who, &hidden), LEDGE_OK);
    assert_int_equal(hidden, 0);
}

static void old_options_search(void **state) {
    GUARDED(ledge_body, body, LEDGE_BODY_INIT);
    GUARDED(ledge_search_options, options, LEDGE_SEARCH_OPTIONS_INIT);
    GUARDED(ledge_route, route, {0});
    GUARDED(ledge_floors, floors, {0});
    const ledge_body *who = &body.value;
    const ledge_search_options *how = &options.value;
    ledge_reach bite = LEDGE_REACH_INIT(LEDGE_SQUARE, 4);
    ledge_point west = {0, 1, 0}, shelf = {4, 1, 6}, points[4];
    ledge_search *search;
    ledge_tables *tables;
    ledge_field *field;
    size_t count;
    int64_t cost;
    body.value.jump = 6;
    assert_int_equal(ledge_search_create(0, &search), LEDGE_OK);
    assert_int_equal(ledge_field_create(0, &field), LEDGE_OK);
    assert_int_equal(ledge_tables_create(*state, who, 0, &tables), LEDGE_OK);
    options.value.tables = tables;

    assert_int_equal(ledge_path(*state, search, west, shelf, who, how, &route.value),
                     LEDGE_UNREACHABLE);
    assert_int_equal(ledge_open_door(*state, "gate"), LEDGE_OK);
    assert_int_equal(ledge_path(*state, search, west, shelf, who, how, &route.value), LEDGE_OK);
    assert_int_equal(route.value.cost, 4 * 70 + 140);
    assert_int_equal(ledge_waypoints(*state, west, route.value.steps, 4, who, NULL, points, &count),
                     LEDGE_OK);
    assert_int_equal(count, 2);
    assert_int_equal(ledge_path_to_attack(*state, search, west, (ledge_point){3, 1, 0}, who, &bite,
                                          LEDGE_DEFAULT, how, &route.value),
                     LEDGE_OK);
    assert_int_equal(route.value.cost, 2 * 70);
    assert_int_equal(ledge_flood(*state, search, west, who, 99, how, &floors.value), LEDGE_OK);
    assert_int_equal(floors.value.count, 4);
    assert_int_equal(ledge_random_floor(*state, search, west, who, 99, 1, how, points), LEDGE_OK);
    assert_int_equal(ledge_traps(*state, search, west, who, how, &floors.value), LEDGE_OK);
    assert_int_equal(ledge_perches(*state, search, west, who, who, &bite, how, &floors.value),
                     LEDGE_OK);
    assert_int_equal(floors.value.count, 0);
    assert_int_equal(ledge_field_build(*state, search, shelf, who, 999, how, field), LEDGE_OK);
    assert_int_equal(ledge_field_toward(field, west, points, &cost), LEDGE_OK);
    assert_int_equal(cost, 4 * 70 + 140);
    assert_guarded(route);
    assert_guarded(floors);
    ledge_field_destroy(field);
    ledge_tables_destroy(tables);
    ledge_search_destroy(search);
}

#define on_the_map(test) cmocka_unit_test_setup_teardown(test, build_map, close_map)

int main(void) {
    const struct CMUnitTest tests[] = {
        on_the_map(structs_are_filled_to_their_size_and_no_further),
        cmocka_unit_test(a_fault_is_reported_through_old_options),
        on_the_map(an_old_body_moves_and_fights),
        on_the_map(old_options_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
