/* Forks, boxes, doors and set cells. */
#include "support/reference.h"

#include "map/map.h"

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

/* Some are so large that they are listed, and not laid into tiles. */
static ledge_box box_of_any_size(rng *random, const world *place) {
    ledge_box box =
        random_box_with(random, place, FEATURE_STOPS | (one_in(random, 3) ? FEATURE_THIN : 0));
    if (one_in(random, 5)) {
        box.x = random_between(random, 0, 15);
        box.y = random_between(random, 0, 15);
        box.w = place->width - box.x - random_between(random, 0, 9);
        box.h = place->height - box.y - random_between(random, 0, 9);
    }
    return box;
}

static void change_at_random(rng *random, ledge_map *instance, world *place, size_t *numbers,
                             size_t number) {
    ledge_box box = box_of_any_size(random, place);
    if (one_in(random, 3)) {
        const int32_t grounds[] = {box.top, box.bottom, LEDGE_GROUND_WALL, LEDGE_GROUND_VOID};
        world_change change = {box.x,
                               box.y,
                               box.w,
                               box.h,
                               grounds[random_between(random, 0, 3)],
                               0,
                               one_in(random, 3)};
        change.surface = ldg_is_height(change.ground) ? box.surface : 0;
        assert_status(change.restores ? ledge_restore_cells(instance, box.x, box.y, box.w, box.h)
                                      : ledge_set_cells(instance, box.x, box.y, box.w, box.h,
                                                        change.ground, box.surface),
                      LEDGE_OK);
        world_change_cells(place, change);
    } else if (place->box_count == place->baked || !one_in(random, 3)) {
        assert_status(ledge_add_box(instance, name_of(number).text, &box), LEDGE_OK);
        numbers[place->box_count] = number;
        world_add(place, box);
    } else {
        size_t gone =
            (size_t)random_between(random, (int32_t)place->baked, (int32_t)place->box_count - 1);
        assert_status(ledge_remove_box(instance, name_of(numbers[gone]).text), LEDGE_OK);
        for (place->box_count--; gone < place->box_count; gone++) {
            place->boxes[gone] = place->boxes[gone + 1];
            numbers[gone] = numbers[gone + 1];
        }
    }
}

static void compare_cell(const ledge_map *instance, const world *place, int32_t x, int32_t y) {
    for (int32_t stops = LEDGE_STOPS_BODIES; stops <= LEDGE_STOPS_SHOTS; stops++) {
        ref_column wanted = ref_solids(place, x, y, stops);
        ledge_solid got[LEDGE_MAX_SOLIDS];
        size_t count;
        assert_int_equal(ledge_solids(instance, x, y, stops, got, &count), LEDGE_OK);
        assert_int_equal(count, wanted.count);
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(got[i].bottom,
                             ldg_clamp(wanted.solids[i].bottom, INT32_MIN, INT32_MAX));
            assert_int_equal(got[i].top, ldg_clamp(wanted.solids[i].top, INT32_MIN, INT32_MAX));
            if (stops == LEDGE_STOPS_BODIES)
                assert_int_equal(got[i].surface, wanted.solids[i].surface);
        }
    }
    size_t thin = 0, got;
    for (const ledge_box *box = place->boxes; box < place->boxes + place->box_count; box++)
        thin += box->flags & LEDGE_BOX_SIDES &&
                ldg_rects_meet(ldg_box_rect(box), ldg_rect_of(x, y, x, y));
    (void)ledge_thin_boxes(instance, x, y, NULL, 0, &got);
    assert_int_equal(got, thin);
}

static bool count_cells(void *count, int32_t tile_x, int32_t tile_y, uint64_t changed) {
    (void)tile_x;
    (void)tile_y;
    for (; changed; changed &= changed - 1) ++*(int32_t *)count;
    return true;
}

/* What the searches are told of a rectangle, against its cells one by one. */
static void compare_changes_in(const ledge_map *instance, const world *place, ldg_rect rect) {
    ldg_rect wanted = ldg_empty_rect(), got = wanted;
    int32_t cells = 0, visited = 0;
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            const ldg_changed_tile *tile = ldg_changed_tile_at(instance, x, y);
            bool is_changed = tile && (tile->changed >> ldg_tile_index(x, y) & 1);
            bool is_under_box = false;
            for (size_t i = place->baked; i < place->box_count; i++)
                is_under_box |=
                    ldg_rects_meet(ldg_box_rect(&place->boxes[i]), ldg_rect_of(x, y, x, y));
            if (is_under_box || !instance->large.count)
                assert_int_equal(is_changed, is_under_box || ref_change_at(place, x, y));
            if (is_changed) wanted = ldg_rect_union(wanted, ldg_rect_of(x, y, x, y));
            cells += is_changed;
        }
    }
    assert_int_equal(ldg_changed_in(instance, rect), cells > 0);
    for (uint32_t way = 0; way < LDG_DIRECTIONS; way++) {
        int32_t x = rect.x1 + ldg_dx[way], y = rect.y0 + ldg_dy[way];
        if (ldg_terrain_has(&instance->terrain, x, y))
            assert_int_equal(ldg_changed_on_step(instance, x, y, -ldg_dx[way], -ldg_dy[way]),
                             ldg_changed_in(instance, ldg_rect_of(x, y, rect.x1, rect.y0)));
    }
    assert_int_equal(ldg_changed_bounds(instance, rect, &got), cells > 0);
    assert_memory_equal(&got, &wanted, sizeof got);
    assert_true(ldg_each_changed_tile(instance, rect, count_cells, &visited));
    assert_int_equal(visited, cells);
}

static void compare_with_the_reference(rng *random, const ledge_map *instance, const world *place) {
    for (int i = 0; i < 60; i++) {
        ledge_box area = random_box(random, place);
        if (i % 2 && place->box_count)
            area = place->boxes[random_between(random, 0, (int32_t)place->box_count - 1)];
        compare_cell(instance, place, area.x + random_between(random, 0, area.w - 1),
                     area.y + random_between(random, 0, area.h - 1));
        if (i % 20 == 0) compare_changes_in(instance, place, ldg_box_rect(&area));
    }
    compare_changes_in(instance, place, ldg_rect_of(0, 40, place->width - 1, 49));
}

static void boxes_and_cells_of_any_size_agree_with_the_reference_in_every_fork(void **state) {
    (void)state;
    rng random = {2};
    for (int round = 0; round < 12; round++) {
        world *place = world_create(round % 3 ? 99 : 600, 100, 4);
        for (int i = 0; i < 20; i++)
            world_add(place, random_box_with(&random, place, FEATURE_STOPS));
        ledge_map *instance = world_open(place, place->box_count, 0), *earlier = NULL;
        world then = *place;
        size_t numbers[WORLD_MAX_BOXES];
        for (size_t change = 0; change < 120; change++) {
            change_at_random(&random, instance, place, numbers, change);
            if (change % 6) continue;
            compare_with_the_reference(&random, instance, place);
            if (change % 18) continue;
            if (earlier) compare_with_the_reference(&random, earlier, &then);
            ledge_map_close(earlier);
            then = *place;
            earlier = instance;
            assert_status(ledge_map_fork(earlier, &instance), LEDGE_OK);
        }
        for (size_t i = place->baked; i < place->box_count; i++)
            assert_status(ledge_remove_box(instance, name_of(numbers[i]).text), LEDGE_OK);
        assert_status(ledge_restore_cells(instance, 0, 0, place->width, place->height), LEDGE_OK);
        assert_false(instance->changed || instance->has_thin);
        assert_int_equal(instance->changes_hash | instance->changed_tiles, 0);
        assert_false(ldg_changes_may_be_in(instance, ldg_rect_of(0, 0, place->width - 1, 99)));
        compare_with_the_reference(&random, earlier, &then);
        ledge_map_close(earlier);
        ledge_map_close(instance);
        world_destroy(place);
    }
}

static void the_hash_of_changes_follows_the_cells(void **state) {
    (void)state;
    ledge_map *a = flat_instance(20), *b = flat_instance(20);
    ledge_box plain = BOX(1, 1, 9, 1, 0, 5), wet = {1, 1, 1, 9, 0, 5, LEDGE_SURFACE_WATER, 0};
    assert_status(ledge_set_cells(a, 2, 2, 12, 4, 7, 0), LEDGE_OK);
    assert_status(ledge_set_cells(b, 5, 2, 9, 9, 7, 0), LEDGE_OK);
    assert_status(ledge_set_cells(b, 2, 2, 4, 4, 7, 0), LEDGE_OK);
    assert_int_not_equal(a->changes_hash, b->changes_hash);
    assert_status(ledge_restore_cells(b, 0, 6, 20, 9), LEDGE_OK);
    assert_int_equal(a->changes_hash, b->changes_hash);

    assert_status(ledge_add_box(a, "one", &plain), LEDGE_OK);
    assert_int_not_equal(a->changes_hash, b->changes_hash);
    assert_status(ledge_add_box(b, "other", &plain), LEDGE_OK);
    assert_int_equal(a->changes_hash, b->changes_hash);

    /* The same two boxes in the other order leave another surface. */
    assert_status(ledge_add_box(a, "wet", &wet), LEDGE_OK);
    assert_status(ledge_add_box(b, "wet", &wet), LEDGE_OK);
    assert_status(ledge_remove_box(b, "other"), LEDGE_OK);
    assert_status(ledge_add_box(b, "other", &plain), LEDGE_OK);
    assert_int_not_equal(a->changes_hash, b->changes_hash);
    ledge_map_close(a);
    ledge_map_close(b);
}

static int64_t bytes_of(const ledge_map *map) {
    ledge_info info = LEDGE_INFO_INIT;
    assert_status(ledge_map_info(map, &info), LEDGE_OK);
    return info.bytes;
}

static void changes_take_little_memory_whatever_their_size(void **state) {
    (void)state;
    enum { SIDE = 1030 };
    ledge_map *instance = flat_instance(SIDE), *fork;
    assert_status(ledge_set_cells(instance, 1, 1, SIDE - 2, SIDE - 2, 9, 0), LEDGE_OK);
    assert_status(ledge_add_box(instance, "flood", &BOX(0, 0, SIDE, SIDE, 0, 12)), LEDGE_OK);
    assert_in_range(bytes_of(instance), 1, 4096);
    for (int32_t i = 0; i < 10; i++)
        assert_status(
            ledge_add_box(instance, name_of(i).text, &BOX(100 * i, 900 - 97 * i, 3, 1, 0, 40)),
            LEDGE_OK);
    assert_in_range(bytes_of(instance), 4096, 20000);
    assert_status(ledge_map_fork(instance, &fork), LEDGE_OK);
    assert_in_range(bytes_of(fork), 1, 4096);
    ledge_map_close(fork);
    ledge_map_close(instance);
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
    assert_status(ledge_set_cells(map, 0, 0, 1, 1, 5, 0), LEDGE_READ_ONLY);
    assert_status(ledge_restore_cells(map, 0, 0, 1, 1), LEDGE_READ_ONLY);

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
                 {{0, 0, 1, 1, 0, 1, 0, LEDGE_BOX_SEE_THROUGH | LEDGE_BOX_PASSES_BODIES},
                  LEDGE_BAD_ARGUMENT},
                 {{0, 0, 1, 1, 0, 1, 0, LEDGE_BOX_ONE_WAY}, LEDGE_BAD_ARGUMENT},
                 {{0, 0, 1, 1, 0, 1, 0, LEDGE_BOX_SIDE(2, 0)}, LEDGE_BAD_ARGUMENT},
                 {{0, 0, 1, 1, 0, 1, 0, 2 * LEDGE_BOX_ONE_WAY}, LEDGE_BAD_ARGUMENT}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_status(ledge_add_box(instance, "box", &cases[i].box), cases[i].status);
    char long_name[LEDGE_MAX_NAME + 2];
    (void)snprintf(long_name, sizeof long_name, "%0256d", 0);
    assert_status(ledge_add_box(instance, long_name, &BOX(0, 0, 1, 1, 0, 1)), LEDGE_TOO_LARGE);
    assert_status(ledge_add_box(instance, "", &BOX(0, 0, 1, 1, 0, 1)), LEDGE_BAD_ARGUMENT);
    assert_status(ledge_set_cells(instance, 3, 0, 2, 1, 5, 0), LEDGE_BAD_BOX);
    assert_status(ledge_set_cells(instance, 0, 0, 1, 1, 32001, 0), LEDGE_BAD_HEIGHT);
    assert_status(ledge_set_cells(instance, 0, 0, 1, 1, 5, 16), LEDGE_BAD_ARGUMENT);
    assert_status(ledge_restore_cells(instance, 0, 0, 0, 1), LEDGE_BAD_BOX);
    assert_same_cells(instance, before);
    ledge_map_close(instance);
    ledge_map_close(before);
}

static void fill_cells_with_solids(int32_t side) {
    ledge_map *instance = flat_instance(side + 5);
    for (int32_t i = 1; i < LEDGE_MAX_SOLIDS; i++)
        assert_status(
            ledge_add_box(instance, name_of(i).text, &BOX(2, 2, side, side, 2 * i, 2 * i + 1)),
            LEDGE_OK);
    ledge_box one_more = BOX(side + 1, side + 1, 4, 4, 900, 901);
    assert_status(ledge_add_box(instance, "more", &one_more), LEDGE_TOO_MANY_SOLIDS);
    assert_status(ledge_add_box(instance, "beside", &BOX(side + 2, 0, 3, side + 5, 900, 901)),
                  LEDGE_OK);
    assert_status(ledge_add_box(instance, "glue", &BOX(2, 2, side, side, 3, 4)), LEDGE_OK);
    assert_status(ledge_add_box(instance, "more", &one_more), LEDGE_OK);
    assert_status(ledge_remove_box(instance, "glue"), LEDGE_TOO_MANY_SOLIDS);
    assert_status(ledge_remove_box(instance, "more"), LEDGE_OK);
    assert_status(ledge_remove_box(instance, "glue"), LEDGE_OK);

    /* The ground is one of them. */
    assert_status(ledge_set_cells(instance, 2, 2, side, side, LEDGE_GROUND_VOID, 0), LEDGE_OK);
    assert_status(ledge_add_box(instance, "more", &one_more), LEDGE_OK);
    uint64_t hash = instance->changes_hash;
    assert_status(ledge_restore_cells(instance, 0, 0, side + 5, side + 5), LEDGE_TOO_MANY_SOLIDS);
    assert_status(ledge_set_cells(instance, side + 1, side + 1, 1, 1, -5, 0),
                  LEDGE_TOO_MANY_SOLIDS);
    assert_int_equal(instance->changes_hash, hash);
    ledge_point lowest = {side + 1, side + 1, 0};
    assert_status(ledge_lowest_floor(instance, &lowest), LEDGE_OK);
    assert_int_equal(lowest.z, 3);
    ledge_map_close(instance);
}

static void a_cell_holds_at_most_127_solids(void **state) {
    (void)state;
    fill_cells_with_solids(3);
    fill_cells_with_solids(80);
}

static void a_cell_holds_at_most_1024_thin_boxes(void **state) {
    (void)state;
    ledge_map *instance = flat_instance(100);
    ledge_box pane = {2, 2, 1, 1, 0, 5, 0, LEDGE_BOX_SIDE(1, 0)}, everywhere = pane;
    everywhere.w = everywhere.h = 98;
    for (int32_t i = 0; i < LEDGE_MAX_THIN; i++)
        assert_int_equal(ledge_add_box(instance, name_of(i).text, &pane), LEDGE_OK);
    assert_status(ledge_add_box(instance, "more", &pane), LEDGE_TOO_LARGE);
    assert_status(ledge_add_box(instance, "more", &everywhere), LEDGE_TOO_LARGE);
    everywhere.x = 1;
    everywhere.y = 3;
    everywhere.h = 97;
    assert_status(ledge_add_box(instance, "more", &everywhere), LEDGE_OK);
    ledge_info info = LEDGE_INFO_INIT;
    assert_status(ledge_map_info(instance, &info), LEDGE_OK);
    assert_int_equal(info.thin, LEDGE_MAX_THIN + 98 * 97);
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
        cmocka_unit_test(boxes_and_cells_of_any_size_agree_with_the_reference_in_every_fork),
        cmocka_unit_test(the_hash_of_changes_follows_the_cells),
        cmocka_unit_test(changes_take_little_memory_whatever_their_size),
        cmocka_unit_test(a_cell_holds_at_most_1024_thin_boxes),
        cmocka_unit_test(a_baked_door_starts_shut_in_every_instance),
        cmocka_unit_test(a_fork_is_small_even_with_the_most_doors),
        cmocka_unit_test(a_bad_box_changes_nothing),
        cmocka_unit_test(a_cell_holds_at_most_127_solids),
        cmocka_unit_test(an_instance_holds_at_most_65535_boxes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
