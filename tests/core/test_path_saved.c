/* Tables that are saved and opened again. */
#include "support/report.h"
#include "support/trial.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct saved {
    uint8_t *bytes;
    size_t size;
} saved;

static saved save(const ledge_tables *tables) {
    saved file = {NULL, 0};
    assert_status(ledge_tables_save_memory(tables, NULL, 0, &file.size), LEDGE_SHORT_BUFFER);
    file.bytes = malloc(file.size);
    size_t size = 0;
    assert_status(ledge_tables_save_memory(tables, file.bytes, file.size - 1, &size),
                  LEDGE_SHORT_BUFFER);
    assert_status(ledge_tables_save_memory(tables, file.bytes, file.size, &size), LEDGE_OK);
    assert_int_equal(size, file.size);
    return file;
}

static saved make_and_save(const ledge_map *map, const ledge_body *body, int32_t bytes_per_cell) {
    ledge_tables *tables;
    assert_status(ledge_tables_create(map, body, bytes_per_cell, &tables), LEDGE_OK);
    saved file = save(tables);
    ledge_tables_destroy(tables);
    return file;
}

static ledge_status try_to_open(const ledge_map *map, const ledge_body *body, saved file) {
    ledge_tables *tables = (ledge_tables *)&file;
    ledge_status status = ledge_tables_open_memory(map, body, file.bytes, file.size, &tables);
    assert_int_equal(tables != NULL, status == LEDGE_OK);
    ledge_tables_destroy(tables);
    return status;
}

/* Sums up a search, its every step and its work included. */
static uint64_t digest_of_path(trial *test, const ledge_tables *tables, int32_t end) {
    ledge_route route;
    test->options.tables = tables;
    uint64_t digest =
        (uint64_t)ledge_path(test->map, test->search, test->graph.floors[test->start],
                             test->graph.floors[end], &test->body, &test->options, &route);
    (void)trial_follow(test, &route);
    for (size_t i = 0; i < route.count; i++)
        digest = digest * 1000003 + (uint64_t)ref_floor_number(&test->graph, route.steps[i]);
    return digest;
}

static void opened_tables_search_as_the_made_ones_do(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 120; seed++) {
        trial *test = trial_begin(seed, 48);
        ledge_tables *made, *opened;
        assert_status(
            ledge_tables_create(test->map, &test->body, (int32_t[]){0, 1, 2000}[seed % 3], &made),
            LEDGE_OK);
        saved file = save(made);
        assert_status(
            ledge_tables_open_memory(test->map, &test->body, file.bytes, file.size, &opened),
            LEDGE_OK);
        saved again = save(opened);
        assert_int_equal(again.size, file.size);
        assert_memory_equal(again.bytes, file.bytes, file.size);
        free(file.bytes);
        free(again.bytes);
        for (int32_t i = 0; i < 20; i++) {
            int32_t end = trial_any_floor(test);
            assert_int_equal(digest_of_path(test, opened, end), digest_of_path(test, made, end));
        }
        ledge_tables_destroy(made);
        ledge_tables_destroy(opened);
        trial_end(test);
    }
}

static const char ROOMS[] = "0 0 0 # 0 0 0\n"
                            "0 # 0 # 0 # 0\n"
                            "0 # 0 0 0 # 4\n"
                            "0 # # # # # 8\n";
static const ledge_box BRIDGE = {4, 0, 3, 1, 10, 12, 0, 0};

static void tables_go_through_a_file(void **state) {
    (void)state;
    const char *path = "test_path_saved.tables";
    ledge_map *map = map_from_text(4, ROOMS, &BRIDGE, 1);
    ledge_tables *made, *opened;
    assert_status(ledge_tables_create(map, NULL, 2000, &made), LEDGE_OK);
    assert_status(ledge_tables_save(made, "no such folder/tables"), LEDGE_FILE_ERROR);
    assert_status(ledge_tables_save(made, path), LEDGE_OK);
    assert_status(ledge_tables_open(map, NULL, path, &opened), LEDGE_OK);
    saved wanted = save(made), got = save(opened);
    assert_int_equal(got.size, wanted.size);
    assert_memory_equal(got.bytes, wanted.bytes, got.size);
    free(got.bytes);
    free(wanted.bytes);
    ledge_tables_destroy(opened);

    assert_status(ledge_map_save(map, path), LEDGE_OK);
    assert_status(ledge_tables_open(map, NULL, path, &opened), LEDGE_DAMAGED_TABLES);
    assert_int_equal(remove(path), 0);
    assert_status(ledge_tables_open(map, NULL, path, &opened), LEDGE_FILE_ERROR);
    ledge_tables_destroy(made);
    ledge_map_close(map);
}

static void tables_for_another_map_or_body_are_stale(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, ROOMS, &BRIDGE, 1), *instance;
    ledge_map *twin = map_from_text(4, ROOMS, &BRIDGE, 1),
              *other = map_from_text(4, ROOMS, NULL, 0);
    saved file = make_and_save(map, NULL, 2000);
    assert_status(ledge_map_fork(map, &instance), LEDGE_OK);
    assert_status(ledge_set_cells(instance, 3, 0, 1, 1, 0, 0), LEDGE_OK);
    assert_status(try_to_open(twin, NULL, file), LEDGE_OK);
    assert_status(try_to_open(instance, NULL, file), LEDGE_OK);
    assert_status(try_to_open(other, NULL, file), LEDGE_STALE_TABLES);

    ledge_body body = LEDGE_BODY_INIT;
    body.eye = body.safe_fall = 1;
    assert_true(ledge_bodies_share_tables(map, NULL, &body));
    assert_status(try_to_open(map, &body, file), LEDGE_OK);
    int32_t *fields[] = {&body.height, &body.step, &body.drop, &body.open_sides, &body.width};
    for (size_t i = 0; i < COUNT(fields); i++) {
        *fields[i] = fields[i] == &body.width ? 2 : 1;
        assert_false(ledge_bodies_share_tables(map, NULL, &body));
        assert_status(try_to_open(map, &body, file), LEDGE_STALE_TABLES);
        *fields[i] = LEDGE_DEFAULT;
    }
    free(file.bytes);
    ledge_map_close(instance);
    ledge_map_close(other);
    ledge_map_close(twin);
    ledge_map_close(map);
}

static void every_cut_and_every_changed_byte_is_refused(void **state) {
    (void)state;
    ledge_map *map = map_from_text(4, ROOMS, &BRIDGE, 1);
    for (int32_t bytes_per_cell = 0; bytes_per_cell <= 2000; bytes_per_cell += 2000) {
        saved file = make_and_save(map, NULL, bytes_per_cell);
        /* Each cut ends where its block does, so that a sanitizer sees a read past it. */
        uint8_t *block = calloc(file.size + 1, 1);
        for (size_t size = 0; size <= file.size + 1; size++) {
            saved cut = {block + file.size + 1 - size, size};
            for (size_t i = 0; i < size && i < file.size; i++) cut.bytes[i] = file.bytes[i];
            assert_status(try_to_open(map, NULL, cut),
                          size == file.size ? LEDGE_OK : LEDGE_DAMAGED_TABLES);
        }
        for (size_t i = 0; i < 2 * file.size; i++) {
            uint8_t flip = (uint8_t)(i % 2 ? 0xFF : 1 << i / 2 % 8);
            file.bytes[i / 2] ^= flip;
            ledge_status status = try_to_open(map, NULL, file);
            if (status != LEDGE_STALE_TABLES) assert_status(status, LEDGE_DAMAGED_TABLES);
            file.bytes[i / 2] ^= flip;
        }
        free(block);
        free(file.bytes);
    }
    ledge_map_close(map);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        seeded_test(opened_tables_search_as_the_made_ones_do),
        seeded_test(tables_go_through_a_file),
        seeded_test(tables_for_another_map_or_body_are_stale),
        seeded_test(every_cut_and_every_changed_byte_is_refused),
    };
    return run_chosen_tests(tests, argc, argv);
}
