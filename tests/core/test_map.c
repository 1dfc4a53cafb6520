/* Building a map, its file, and its place in the world. */
#include "support/world.h"

#include "map/format.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct file_bytes {
    uint8_t *bytes;
    size_t size;
} file_bytes;

static file_bytes save(const ledge_map *map) {
    file_bytes file;
    assert_status(ledge_map_save_memory(map, NULL, 0, &file.size), LEDGE_SHORT_BUFFER);
    file.bytes = calloc(file.size + 1, 1);
    assert_status(ledge_map_save_memory(map, file.bytes, file.size, &file.size), LEDGE_OK);
    return file;
}

static ledge_info info_of(const ledge_map *map) {
    ledge_info info = LEDGE_INFO_INIT;
    assert_status(ledge_map_info(map, &info), LEDGE_OK);
    return info;
}

/* What tests/samples/version-1.ledge holds: something for every section of the format. */
static ledge_builder *sample_builder(void) {
    const int16_t ground[2][4] = {{-32000, 5, LEDGE_GROUND_WALL, 0},
                                  {32000, 5, LEDGE_GROUND_VOID, 0}};
    const ledge_box bridge = {1, 1, 2, 1, 10, 12, 7, 0};
    const ledge_box fence = {3, 0, 1, 1, 0, 6, 0, LEDGE_BOX_SEE_THROUGH};
    const ledge_placement placement = {{-1500000, 0, 2000000}, 500000, {1, -3, 2}, 0};
    ledge_builder *builder;
    assert_status(ledge_builder_create(4, 2, 4, &builder), LEDGE_OK);
    for (int32_t y = 0; y < 2; y++)
        assert_status(ledge_builder_set_ground(builder, 0, y, ground[y], 4), LEDGE_OK);
    assert_status(ledge_builder_set_surface(builder, 1, 0, LEDGE_SURFACE_WATER), LEDGE_OK);
    assert_status(ledge_builder_add_box(builder, &bridge), LEDGE_OK);
    assert_status(ledge_builder_add_box(builder, &fence), LEDGE_OK);
    assert_status(ledge_builder_add_door(builder, "gate", &BOX(3, 1, 1, 1, 0, 9)), LEDGE_OK);
    assert_status(ledge_builder_set_placement(builder, &placement), LEDGE_OK);
    return builder;
}

static ledge_map *build_and_destroy(ledge_builder *builder) {
    ledge_map *map;
    assert_status(ledge_builder_build(builder, NULL, &map), LEDGE_OK);
    ledge_builder_destroy(builder);
    return map;
}

static ledge_map *sample_map(void) {
    return build_and_destroy(sample_builder());
}

/* What tests/samples/version-2.ledge adds to that. Each of these alone needs version 2. */
static const ledge_box newer_boxes[] = {
    {0, 0, 2, 1, 40, 50, 3, LEDGE_BOX_PASSES_SIGHT},
    {2, 1, 1, 1, 20, 30, 0, LEDGE_BOX_PASSES_BODIES | LEDGE_BOX_PASSES_SHOTS},
    {3, 0, 1, 2, 0, 12, 0, LEDGE_BOX_SIDE(-1, 0)},
    {3, 0, 1, 1, 0, 12, 0, LEDGE_BOX_SIDE(-1, 1)},
    {1, 0, 1, 1, -9, 9, 0, LEDGE_BOX_SIDE(0, 1) | LEDGE_BOX_ONE_WAY}};
static const ledge_box thin_door = {1, 1, 1, 1,
                                    5, 9, 0, LEDGE_BOX_SIDE(0, -1) | LEDGE_BOX_SEE_THROUGH};
static const ledge_link ladder = {
    {1, 1, LEDGE_DEFAULT}, {2, 1, 12}, 31, LEDGE_DEFAULT, LEDGE_LINK_BOTH_WAYS};
static const ledge_link portal = {{3, 1, 0}, {0, 0, -32000}, 0, LEDGE_MAX_LINK_COST, 0};

static ledge_map *second_sample_map(void) {
    ledge_builder *builder = sample_builder();
    for (size_t i = 0; i < COUNT(newer_boxes); i++)
        assert_status(ledge_builder_add_box(builder, &newer_boxes[i]), LEDGE_OK);
    assert_status(ledge_builder_add_box(builder, &BOX(1, 1, 1, 1, 60, 62)), LEDGE_OK);
    assert_status(ledge_builder_add_door(builder, "wicket", &thin_door), LEDGE_OK);
    assert_status(ledge_builder_add_link(builder, &ladder), LEDGE_OK);
    assert_status(ledge_builder_add_link(builder, &portal), LEDGE_OK);
    return build_and_destroy(builder);
}

static void assert_same_map(const ledge_map *a, const ledge_map *b) {
    file_bytes first = save(a), second = save(b);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.bytes, second.bytes, first.size);
    free(first.bytes);
    free(second.bytes);
}

static void the_stored_sample_of_version_1_opens_whole(void **state) {
    (void)state;
    ledge_map *stored, *built = sample_map();
    assert_status(ledge_map_open(SAMPLES "/version-1.ledge", &stored), LEDGE_OK);
    assert_same_map(stored, built);
    ledge_info info = info_of(stored);
    assert_int_equal(info.floors, 8);
    assert_int_equal(info.min, -32000);
    assert_int_equal(info.max, 32000);
    assert_int_equal(info.layered, 3);
    assert_int_equal(info.doors, 1);
    assert_int_equal(info.version, 1);
    assert_int_equal(info.hash, info_of(built).hash);
    ledge_map_close(stored);
    ledge_map_close(built);
}

static void the_stored_sample_of_version_2_opens_whole(void **state) {
    (void)state;
    ledge_map *stored, *built = second_sample_map();
    assert_status(ledge_map_open(SAMPLES "/version-2.ledge", &stored), LEDGE_OK);
    assert_same_map(stored, built);
    ledge_info info = info_of(stored);
    assert_int_equal(info.hash, info_of(built).hash);
    assert_int_equal(info.version, 2);
    assert_int_equal(info.floors, 11);
    assert_int_equal(info.doors, 2);
    assert_int_equal(info.links, 2);
    assert_int_equal(info.thin, 5);

    ledge_link link, filled_in = {{1, 1, 5}, {2, 1, 12}, 31, 70, LEDGE_LINK_BOTH_WAYS};
    assert_status(ledge_map_link(stored, 0, &link), LEDGE_OK);
    assert_memory_equal(&link, &filled_in, sizeof link);
    assert_status(ledge_map_link(stored, 1, &link), LEDGE_OK);
    assert_memory_equal(&link, &portal, sizeof link);
    assert_status(ledge_map_link(stored, 2, &link), LEDGE_BAD_ARGUMENT);

    ledge_box thin[2];
    size_t count;
    assert_status(ledge_thin_boxes(stored, 3, 0, thin, 1, &count), LEDGE_SHORT_BUFFER);
    assert_int_equal(count, 2);
    assert_status(ledge_thin_boxes(stored, 3, 0, thin, 2, &count), LEDGE_OK);
    assert_memory_equal(&thin[1], &newer_boxes[3], sizeof *thin);
    assert_status(ledge_thin_boxes(stored, 1, 0, thin, 2, &count), LEDGE_OK);
    assert_memory_equal(thin, &newer_boxes[4], sizeof *thin);
    assert_status(ledge_thin_boxes(stored, 1, 1, thin, 2, &count), LEDGE_OK);
    assert_memory_equal(thin, &thin_door, sizeof *thin);
    assert_status(ledge_thin_boxes(stored, 4, 0, thin, 2, &count), LEDGE_OUTSIDE);

    ledge_solid solids[LEDGE_MAX_SOLIDS];
    const size_t over_the_void[] = {1, 2, 1}; /* the bridge, and smoke for sight */
    for (int32_t stops = LEDGE_STOPS_BODIES; stops <= LEDGE_STOPS_SHOTS; stops++) {
        assert_status(ledge_solids(stored, 2, 1, stops, solids, &count), LEDGE_OK);
        assert_int_equal(count, over_the_void[stops]);
    }
    ledge_map_close(stored);
    ledge_map_close(built);
}

static int32_t saved_version(ledge_builder *builder) {
    ledge_map *map = build_and_destroy(builder);
    file_bytes file = save(map);
    int32_t version = file.bytes[LDG_MAGIC_BYTES];
    assert_int_equal(info_of(map).version, version);
    free(file.bytes);
    ledge_map_close(map);
    return version;
}

static void a_map_is_saved_in_the_lowest_version_that_holds_it(void **state) {
    (void)state;
    ledge_builder *builder;
    for (size_t i = 0; i < 2 * COUNT(newer_boxes); i++) {
        const ledge_box *box = &newer_boxes[i / 2];
        builder = sample_builder();
        assert_status(i % 2 ? ledge_builder_add_door(builder, "new", box)
                            : ledge_builder_add_box(builder, box),
                      LEDGE_OK);
        assert_int_equal(saved_version(builder), 2);
    }
    builder = sample_builder();
    assert_status(ledge_builder_add_link(builder, &portal), LEDGE_OK);
    assert_int_equal(saved_version(builder), 2);

    ledge_box grating = {0, 0, 1, 1, 3, 4, 0, LEDGE_BOX_PASSES_SIGHT | LEDGE_BOX_PASSES_SHOTS};
    builder = sample_builder();
    assert_status(ledge_builder_add_box(builder, &grating), LEDGE_OK);
    assert_status(ledge_builder_add_door(builder, "grating", &grating), LEDGE_OK);
    assert_int_equal(saved_version(builder), 1);
}

static void random_maps_come_back_from_their_files(void **state) {
    (void)state;
    rng random = {2};
    for (int round = 0; round < 200; round++) {
        world *place = world_random(&random, round % 20 ? 12 : 100);
        world_add_features(&random, place, random_features(&random) & ~(uint32_t)FEATURE_CHANGES);
        ledge_map *map = world_bake(place, 0), *opened;
        file_bytes file = save(map);
        assert_status(ledge_map_open_memory(file.bytes, file.size, NULL, &opened), LEDGE_OK);
        free(file.bytes);
        assert_same_map(opened, map);
        for (int i = 0; i < 50; i++) {
            ledge_point a = random_point(&random, place), b = random_point(&random, place);
            assert_int_equal(ledge_sight(opened, a, b), ledge_sight(map, a, b));
        }
        ledge_map_close(opened);
        ledge_map_close(map);
        world_destroy(place);
    }
}

static ledge_status try_to_open(const uint8_t *bytes, size_t size, ledge_fault *fault) {
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.fault = fault;
    ledge_map *map;
    ledge_status status = ledge_map_open_memory(bytes, size, &options, &map);
    assert_null(map);
    assert_in_range(fault->offset, 0, size);
    return status;
}

static void cut_and_change_every_bit(ledge_map *map) {
    file_bytes file = save(map);
    int32_t version = info_of(map).version;
    ledge_fault fault;
    assert_status(try_to_open(file.bytes, 0, &fault), LEDGE_NOT_A_MAP);
    for (size_t size = 1; size < file.size; size++) {
        assert_status(try_to_open(file.bytes, size, &fault), LEDGE_DAMAGED_MAP);
        assert_string_equal(fault.cause, "the file is cut short");
    }
    assert_status(try_to_open(file.bytes, file.size + 1, &fault), LEDGE_DAMAGED_MAP);
    for (size_t bit = 0; bit < 8 * file.size; bit++) {
        file.bytes[bit / 8] ^= 1 << bit % 8;
        bool is_newer = bit >= 64 && bit < 96 && bit != 63 + (size_t)version;
        ledge_status wanted = bit < 64   ? LEDGE_NOT_A_MAP
                              : is_newer ? LEDGE_NEWER_MAP
                                         : LEDGE_DAMAGED_MAP;
        assert_status(try_to_open(file.bytes, file.size, &fault), wanted);
        file.bytes[bit / 8] ^= 1 << bit % 8;
    }
    free(file.bytes);
    ledge_map_close(map);
}

static void a_file_cut_anywhere_or_with_any_bit_changed_is_refused(void **state) {
    (void)state;
    cut_and_change_every_bit(sample_map());
    cut_and_change_every_bit(second_sample_map());
}

/* Where the content of a section begins. */
static size_t section_at(file_bytes file, const char *tag) {
    size_t at = LDG_HEADER_BYTES;
    while (memcmp(file.bytes + at, tag, 4) != 0) at += 12 + ldg_decode(file.bytes + at + 4, 8);
    return at + 12;
}

/* Puts bytes in place of some of a section's, and makes the lengths and the hash right. */
static file_bytes splice(file_bytes file, const char *tag, size_t offset, size_t removed,
                         const void *bytes, size_t added) {
    size_t start = section_at(file, tag), at = start + offset;
    file_bytes out = {malloc(file.size + added), file.size + added - removed};
    memcpy(out.bytes, file.bytes, at);
    memcpy(out.bytes + at, bytes, added);
    memcpy(out.bytes + at + added, file.bytes + at + removed, file.size - at - removed);
    ldg_encode(out.bytes + start - 8, ldg_decode(file.bytes + start - 8, 8) + added - removed, 8);
    ldg_hasher hasher = {0, 0, 0};
    ldg_hasher_feed(&hasher, out.bytes + LDG_HEADER_BYTES, out.size - LDG_HEADER_BYTES);
    ldg_encode(out.bytes + LDG_HEADER_BYTES - 16, out.size, 8);
    ldg_encode(out.bytes + LDG_HEADER_BYTES - 8, ldg_hasher_result(&hasher), 8);
    return out;
}

static void assert_damage(file_bytes file, const char *cause) {
    ledge_fault fault;
    assert_status(try_to_open(file.bytes, file.size, &fault), LEDGE_DAMAGED_MAP);
    assert_string_equal(fault.cause, cause);
    free(file.bytes);
}

static void a_damaged_section_of_version_2_is_refused_by_name(void **state) {
    (void)state;
    const struct {
        const char *tag;
        size_t offset;
        const char *bytes, *cause;
    } cases[] = {{"LAYR", 0, "\x08", "a layered cell is out of order or off the map"},
                 {"LAYR", 0, "\x80\x80\x80\x80\x80", "a number is too long"},
                 {"LAYR", 1, "\xFF", "a cell has too many solids"},
                 {"THIN", 0, "\x08", "a cell with thin boxes is off the map"},
                 {"THIN", 1, "\x81\x08", "a cell lists no thin boxes, or more than 1024"},
                 {"THIN", 4, "\xF7\xFF", "a thin box is impossible"}, /* its top is its bottom */
                 {"THIN", 7, "\x0B", "a thin box is impossible"},     /* one way, for sight */
                 {"LINK", 6, "\x04", "a link has an end off the map"},
                 {"LINK", 15, "\x80", "a link is impossible"},
                 {"LINK", 16, "\x20", "a link is impossible"}};
    ledge_map *map = second_sample_map();
    file_bytes file = save(map);
    for (size_t i = 0; i < COUNT(cases); i++) {
        size_t size = strlen(cases[i].bytes);
        assert_damage(splice(file, cases[i].tag, cases[i].offset, size, cases[i].bytes, size),
                      cases[i].cause);
    }
    enum { LINK_BYTES = 18, MORE = LEDGE_MAX_LINKS - 1 };
    static uint8_t links[MORE][LINK_BYTES];
    for (size_t i = 0; i < MORE; i++)
        memcpy(links[i], file.bytes + section_at(file, "LINK"), LINK_BYTES);
    assert_damage(splice(file, "LINK", 0, 0, links, sizeof links),
                  "there are more than 65535 links");
    free(file.bytes);
    ledge_map_close(map);
}

static void a_file_that_says_the_same_in_other_bytes_saves_and_reopens(void **state) {
    (void)state;
    const struct {
        const char *tag;
        size_t offset, removed, added;
        const char *bytes;
    } cases[] = {{"LAYR", 30, 1, 9, "\x02\x00\x80\x05\x00\x0A\x00\x0C\x00"}, /* sight spelt out */
                 {"LAYR", 0, 0, 11, "\0\0\0\0\x01\x00\x80\x00\x83\x00\xFF"}, /* only ground */
                 {"SURF", 1, 1, 1, "\x50"}}; /* a surface under a layered cell */
    ledge_map *map = sample_map(), *opened, *reopened;
    file_bytes file = save(map);
    for (size_t i = 0; i < COUNT(cases); i++) {
        file_bytes odd = splice(file, cases[i].tag, cases[i].offset, cases[i].removed,
                                cases[i].bytes, cases[i].added);
        assert_status(ledge_map_open_memory(odd.bytes, odd.size, NULL, &opened), LEDGE_OK);
        assert_int_equal(info_of(opened).hash, ldg_decode(odd.bytes + LDG_HEADER_BYTES - 8, 8));
        file_bytes again = save(opened);
        assert_status(ledge_map_open_memory(again.bytes, again.size, NULL, &reopened), LEDGE_OK);
        assert_same_map(reopened, map);
        ledge_map_close(opened);
        ledge_map_close(reopened);
        free(odd.bytes);
        free(again.bytes);
    }
    free(file.bytes);
    ledge_map_close(map);
}

static void saving_replaces_a_file_and_failures_set_errno(void **state) {
    (void)state;
    ledge_map *first = map_from_text(1, "0\n", NULL, 0), *second = sample_map(), *opened;
    assert_status(ledge_map_save(first, "test_map.ledge"), LEDGE_OK);
    assert_status(ledge_map_save(second, "test_map.ledge"), LEDGE_OK);
    assert_status(ledge_map_open("test_map.ledge", &opened), LEDGE_OK);
    assert_same_map(opened, second);
    ledge_map_close(opened);
    assert_int_equal(remove("test_map.ledge"), 0);

    assert_int_equal(ledge_map_open("test_map.ledge", &opened), LEDGE_FILE_ERROR);
    assert_int_equal(errno, ENOENT);
    assert_int_equal(ledge_map_open(".", &opened), LEDGE_FILE_ERROR);
    assert_int_equal(errno, EISDIR);
    assert_int_equal(ledge_map_save(first, "no/such/folder.ledge"), LEDGE_FILE_ERROR);
    assert_int_equal(errno, ENOENT);
    ledge_map_close(first);
    ledge_map_close(second);
}

static void a_plain_array_is_copied_and_checked(void **state) {
    (void)state;
    int16_t heights[2][3] = {{5, 2, INT16_MAX}, {INT16_MIN, -7, 0}};
    ledge_map *map, *built = map_from_text(4, "5 2 #\n. -7 0\n", NULL, 0);
    assert_status(ledge_map_from_heights(heights[0], 3, 2, 4, &map), LEDGE_OK);
    heights[1][2] = 32001;
    assert_same_map(map, built);
    ledge_map_close(map);
    ledge_map_close(built);

    assert_status(ledge_map_from_heights(heights[0], 3, 2, 4, &map), LEDGE_BAD_HEIGHT);
    assert_null(map);
    assert_status(ledge_map_from_heights(heights[0], 0, 2, 4, &map), LEDGE_BAD_ARGUMENT);
    assert_status(ledge_map_from_heights(heights[0], 3, 2, 1025, &map), LEDGE_TOO_LARGE);
    assert_status(ledge_map_from_heights(heights[0], 32769, 1, 4, &map), LEDGE_TOO_LARGE);
    assert_status(ledge_map_from_heights(heights[0], 32768, 8193, 4, &map), LEDGE_TOO_LARGE);
}

static void too_many_solids_are_refused_with_their_cell(void **state) {
    (void)state;
    ledge_builder *builder;
    ledge_map *map;
    ledge_fault fault;
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.fault = &fault;
    assert_status(ledge_builder_create(5, 5, 1, &builder), LEDGE_OK);
    for (int32_t i = 0; i < LEDGE_MAX_SOLIDS; i++)
        assert_status(ledge_builder_add_box(builder, &BOX(1, 1, 3, 2, 2 * i, 2 * i + 1)), LEDGE_OK);
    assert_status(ledge_builder_build(builder, &options, &map), LEDGE_OK);
    assert_int_equal(info_of(map).floors, 6 * LEDGE_MAX_SOLIDS);
    ledge_map_close(map);
    assert_status(ledge_builder_add_box(builder, &BOX(3, 2, 2, 2, -9, -8)), LEDGE_OK);
    assert_status(ledge_builder_build(builder, &options, &map), LEDGE_TOO_MANY_SOLIDS);
    assert_int_equal(fault.x, 3);
    assert_int_equal(fault.y, 2);
    ledge_builder_destroy(builder);
}

static ledge_status build_with_fault(const ledge_builder *builder, ledge_fault *fault) {
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.fault = fault;
    ledge_map *map;
    ledge_status status = ledge_builder_build(builder, &options, &map);
    ledge_map_close(map);
    return status;
}

static void too_many_thin_boxes_are_refused_with_their_cell(void **state) {
    (void)state;
    for (int as_door = 0; as_door < 2; as_door++) {
        ledge_builder *builder;
        ledge_fault fault;
        assert_status(ledge_builder_create(5, 5, 1, &builder), LEDGE_OK);
        for (int32_t i = 0; i < 2 * LEDGE_MAX_THIN; i++) { /* each twice, which counts once */
            ledge_box pane = {1, 1, 2, 2, 0, 1 + i / 4, 0, LEDGE_BOX_SIDE(i / 2 % 2, 1)};
            assert_int_equal(ledge_builder_add_box(builder, &pane), LEDGE_OK);
        }
        assert_status(build_with_fault(builder, &fault), LEDGE_OK);
        ledge_box more = {2, 2, 2, 2, 0, 1, 0, LEDGE_BOX_SIDE(-1, 0)};
        assert_status(as_door ? ledge_builder_add_door(builder, "more", &more)
                              : ledge_builder_add_box(builder, &more),
                      LEDGE_OK);
        assert_status(build_with_fault(builder, &fault), LEDGE_TOO_LARGE);
        assert_point(POINT(fault.x, fault.y, 0), POINT(2, 2, 0));
        assert_string_equal(fault.cause, "a cell has more than 1024 thin boxes");
        ledge_builder_destroy(builder);
    }
}

static void a_bad_link_is_refused(void **state) {
    (void)state;
    const struct {
        ledge_link link;
        ledge_status status;
    } cases[] = {{{{4, 0, 0}, {0, 0, 0}, 0, 1, 0}, LEDGE_BAD_LINK},
                 {{{0, 0, 0}, {0, -1, 0}, 0, 1, 0}, LEDGE_BAD_LINK},
                 {{{0, 0, 0}, {1, 0, 32001}, 0, 1, 0}, LEDGE_BAD_HEIGHT},
                 {{{0, 0, 0}, {1, 0, 0}, 32, 1, 0}, LEDGE_BAD_ARGUMENT},
                 {{{0, 0, 0}, {1, 0, 0}, 0, 0, 0}, LEDGE_BAD_ARGUMENT},
                 {{{0, 0, 0}, {1, 0, 0}, 0, LEDGE_MAX_LINK_COST + 1, 0}, LEDGE_BAD_ARGUMENT},
                 {{{0, 0, 0}, {1, 0, 0}, 0, 1, 2}, LEDGE_BAD_ARGUMENT}};
    ledge_builder *builder = sample_builder();
    ledge_fault fault;
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_status(ledge_builder_add_link(builder, &cases[i].link), cases[i].status);
    for (int32_t i = 1; i < LEDGE_MAX_LINKS; i++)
        assert_int_equal(ledge_builder_add_link(builder, &ladder), LEDGE_OK);
    assert_status(build_with_fault(builder, &fault), LEDGE_OK);

    ledge_link into_a_wall = {{0, 0, 0}, {2, 0, LEDGE_DEFAULT}, 0, 1, 0};
    assert_status(ledge_builder_add_link(builder, &into_a_wall), LEDGE_OK);
    assert_status(ledge_builder_add_link(builder, &ladder), LEDGE_TOO_LARGE);
    assert_status(build_with_fault(builder, &fault), LEDGE_BAD_LINK);
    assert_point(POINT(fault.x, fault.y, 0), POINT(2, 0, 0));
    ledge_builder_destroy(builder);
}

/* One floor in eight has one to three exits shut, each by a box up to the next floor. */
static void shut_some_exits(rng *random, ledge_builder *builder, ledge_box wall) {
    static const uint32_t sides[] = {LEDGE_BOX_SIDE(1, 0), LEDGE_BOX_SIDE(0, 1),
                                     LEDGE_BOX_SIDE(-1, 0), LEDGE_BOX_SIDE(0, -1)};
    int32_t shut = one_in(random, 8) ? random_between(random, 1, 14) : 0;
    for (int side = 0; side < 4; side++) {
        wall.flags = sides[side] | LEDGE_BOX_ONE_WAY;
        if (shut >> side & 1) assert_int_equal(ledge_builder_add_box(builder, &wall), LEDGE_OK);
    }
}

/* As a region of Lineage 2: rough ground in steps of 8, and one or two more floors over a sixth of
 * its blocks of 8 by 8 cells. */
static ledge_map *lineage_like_map(int32_t side) {
    rng random = {4};
    ledge_builder *builder;
    assert_status(ledge_builder_create(side, side, 16, &builder), LEDGE_OK);
    for (int32_t block = 0; block < side * side / 64; block++) {
        int32_t storeys = one_in(&random, 6) ? random_between(&random, 1, 2) : 0;
        int32_t base = 8 * random_between(&random, -60, 60);
        for (int32_t i = 0; i < 64; i++) {
            int32_t x = block % (side / 8) * 8 + i % 8, y = block / (side / 8) * 8 + i / 8;
            int16_t z = (int16_t)(base + 8 * random_between(&random, 0, 2));
            assert_int_equal(ledge_builder_set_ground(builder, x, y, &z, 1), LEDGE_OK);
            for (int32_t storey = 0; storey <= storeys; storey++) {
                int32_t floor = base + 160 * storey;
                if (storey > 0)
                    assert_int_equal(
                        ledge_builder_add_box(builder, &BOX(x, y, 1, 1, floor - 8, floor)),
                        LEDGE_OK);
                shut_some_exits(&random, builder,
                                BOX(x, y, 1, 1, storey ? floor - 80 : -32000,
                                    storey < storeys ? floor + 160 : 32000));
            }
        }
    }
    return build_and_destroy(builder);
}

static void a_floor_among_shut_exits_takes_6_bytes_on_disk_and_10_in_memory(void **state) {
    (void)state;
    ledge_map *map = lineage_like_map(512);
    ledge_info info = info_of(map);
    file_bytes file = save(map);
    print_message("%.2f bytes a floor on disk, and %.2f in memory\n",
                  (double)file.size / (double)info.floors,
                  (double)info.bytes / (double)info.floors);
    assert_in_range(info.thin, info.floors / 5, info.floors / 3);
    assert_in_range(file.size, 2 * info.floors, 6 * info.floors);
    assert_in_range(info.bytes, 2 * info.floors, 10 * info.floors);
    free(file.bytes);
    ledge_map_close(map);
}

static void a_cell_takes_3_bytes_on_disk_6_in_memory_and_3_when_lean(void **state) {
    (void)state;
    enum { CELLS = 512 * 512 };
    rng random = {3};
    world *place = world_create(512, 512, 16);
    for (size_t cell = 0; cell < CELLS; cell++) {
        place->ground[cell] = (int16_t)random_between(&random, 0, 40);
        place->surfaces[cell] = (uint8_t)random_between(&random, 0, LEDGE_MAX_SURFACE);
    }
    ledge_map *full = world_bake(place, 0), *lean = world_bake(place, LEDGE_MAP_LEAN);
    file_bytes file = save(full);
    assert_in_range(file.size, 2 * CELLS, 3 * CELLS);
    assert_in_range(info_of(full).bytes, 2 * CELLS, 6 * CELLS);
    assert_in_range(info_of(lean).bytes, 2 * CELLS, 3 * CELLS);
    free(file.bytes);
    ledge_map_close(full);
    ledge_map_close(lean);
    world_destroy(place);
}

static void world_positions_turn_into_cells_and_back(void **state) {
    (void)state;
    ledge_map *map = sample_map(); /* cells are half a unit; y runs down the world's third axis */
    int64_t position[3], wanted[3] = {-250000, 625000, 1250000};
    ledge_point point;
    assert_status(ledge_point_to_world(map, POINT(2, 1, 5), position), LEDGE_OK);
    assert_memory_equal(position, wanted, sizeof position);
    assert_status(ledge_world_to_point(map, position, &point), LEDGE_OK);
    assert_point(point, POINT(2, 1, 5));
    assert_status(ledge_world_to_point(map, (int64_t[]){-1500000, -312500, 2000000}, &point),
                  LEDGE_OK);
    assert_point(point, POINT(0, 0, -2)); /* -2.5 rounds upward */
    assert_status(ledge_world_to_point(map, (int64_t[]){-1500001, 0, 2000000}, &point),
                  LEDGE_OUTSIDE);
    assert_status(ledge_world_to_point(map, (int64_t[]){0, INT64_MIN, 2000000}, &point),
                  LEDGE_OUTSIDE);
    ledge_map_close(map);
}

static void every_status_has_a_name_of_its_own(void **state) {
    (void)state;
    for (ledge_status a = 0; a <= LEDGE_NEWER_MAP;
         a = a == LEDGE_NO_ROOM ? LEDGE_FIRST_ERROR : a + 1)
        for (ledge_status b = -1; b < a; b++)
            assert_string_not_equal(ledge_status_name(a), ledge_status_name(b));
    assert_string_equal(ledge_status_name(LEDGE_TOO_HIGH), "too_high");
    assert_string_equal(ledge_status_name(-1), "unknown_status");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_sample_of_version_1_opens_whole),
        cmocka_unit_test(the_stored_sample_of_version_2_opens_whole),
        cmocka_unit_test(a_map_is_saved_in_the_lowest_version_that_holds_it),
        cmocka_unit_test(a_damaged_section_of_version_2_is_refused_by_name),
        cmocka_unit_test(a_file_that_says_the_same_in_other_bytes_saves_and_reopens),
        cmocka_unit_test(too_many_thin_boxes_are_refused_with_their_cell),
        cmocka_unit_test(a_bad_link_is_refused),
        cmocka_unit_test(a_floor_among_shut_exits_takes_6_bytes_on_disk_and_10_in_memory),
        cmocka_unit_test(random_maps_come_back_from_their_files),
        cmocka_unit_test(a_file_cut_anywhere_or_with_any_bit_changed_is_refused),
        cmocka_unit_test(saving_replaces_a_file_and_failures_set_errno),
        cmocka_unit_test(a_plain_array_is_copied_and_checked),
        cmocka_unit_test(too_many_solids_are_refused_with_their_cell),
        cmocka_unit_test(a_cell_takes_3_bytes_on_disk_6_in_memory_and_3_when_lean),
        cmocka_unit_test(world_positions_turn_into_cells_and_back),
        cmocka_unit_test(every_status_has_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
