/* Every allocation fails in turn. The linker sends the library's calls of malloc here. */
#include "questions/questions.h"
#include "support/world.h"

#include <malloc.h>
#include <stdio.h>

static long allocations, failing, live, sorts;
static size_t bytes, most_bytes;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void __real_free(void *block);
void __real_qsort(void *items, size_t count, size_t size, int (*order)(const void *, const void *));

static bool may_allocate(bool is_new) {
    if (++allocations == failing) return false;
    live += is_new;
    return true;
}

static void *counted(void *block) {
    bytes += malloc_usable_size(block);
    if (bytes > most_bytes) most_bytes = bytes;
    return block;
}

void *__wrap_malloc(size_t size) {
    return may_allocate(true) ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return may_allocate(true) ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *old, size_t size) {
    if (!may_allocate(!old)) return NULL;
    bytes -= malloc_usable_size(old);
    return counted(__real_realloc(old, size));
}

void __wrap_free(void *block) {
    live -= block != NULL;
    bytes -= malloc_usable_size(block);
    __real_free(block);
}

/* It allocates inside libc, where the wrappers above do not see. */
void __wrap_qsort(void *items, size_t count, size_t size,
                  int (*order)(const void *, const void *)) {
    sorts++;
    __real_qsort(items, count, size, order);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Only one allocation fails, so a second try must succeed. */
#define RETRY(call)                                                                                \
    do {                                                                                           \
        ledge_status first = (call);                                                               \
        assert_status(first == LEDGE_OUT_OF_MEMORY ? (call) : first, LEDGE_OK);                    \
    } while (0)

static ledge_status start_or_undo(asker *self, const ledge_map *map) {
    ledge_status status = asker_start(self, map, (dice){.state = 5}, 0);
    if (status != LEDGE_OK) asker_finish(self);
    return status;
}

/* A map's whole life. Returns the hash of its answers. */
static uint64_t live_a_life(landscape kind) {
    ledge_map *map;
    RETRY(ledge_map_from_heights((int16_t[]){1, 2}, 2, 1, 1, &map));
    ledge_map_close(map);
    RETRY(roll_map(&(dice){.state = 3}, kind, 14, 0, &map));
    RETRY(ledge_map_save(map, "test_memory.ledge"));
    ledge_map_close(map);
    RETRY(ledge_map_open("test_memory.ledge", &map));
    assert_int_equal(remove("test_memory.ledge"), 0);

    ledge_tables *tables;
    asker self;
    RETRY(ledge_tables_create(map, NULL, kind == TOWN ? 0 : 200, &tables));
    RETRY(ledge_tables_save(tables, "test_memory.tables"));
    ledge_tables_destroy(tables);
    RETRY(ledge_tables_open(map, NULL, "test_memory.tables", &tables));
    assert_int_equal(remove("test_memory.tables"), 0);
    RETRY(start_or_undo(&self, map));
    ledge_map_close(map);
    self.tables = tables;
    RETRY(ledge_set_cells(self.instance, 3, 3, 10, 10, 3, LEDGE_SURFACE_WATER));
    RETRY(ledge_restore_cells(self.instance, 6, 6, 4, 4));
    RETRY(ledge_add_box(self.instance, "fence",
                        &(ledge_box){2, 2, 1, 12, 0, 9, 0, LEDGE_BOX_SIDE(1, 0)}));
    for (int i = 0; i < 12; i++) {
        asker before = self;
        if (ask_anything(&self) != LEDGE_OUT_OF_MEMORY) continue;
        self = before;
        assert_int_not_equal(ask_anything(&self), LEDGE_OUT_OF_MEMORY);
    }
    asker_finish(&self);
    ledge_tables_destroy(tables);
    return self.hash;
}

static void a_failed_allocation_changes_nothing_and_leaks_nothing(void **state) {
    (void)state;
    for (landscape kind = HILLS; kind < LANDSCAPES; kind++) {
        allocations = failing = 0;
        uint64_t wanted = live_a_life(kind);
        long total = allocations;
        assert_true(total > 20);
        for (failing = 1; failing <= total; failing++) {
            allocations = 0;
            assert_int_equal(live_a_life(kind), wanted);
            assert_int_equal(live, 0);
        }
    }
}

/* With empty scratch, so that each try makes the same allocations until one fails. Returns whether
 * that stopped the question. */
static bool runs_out_of_memory(asker *self, long failing_allocation) {
    ledge_search_trim(self->search, 0);
    ledge_field_destroy(self->field);
    assert_status(ledge_field_create(0, &self->field), LEDGE_OK);
    asker before = *self;
    allocations = 0;
    failing = failing_allocation;
    ledge_status status = ask_anything(self);
    failing = 0;
    if (status == LEDGE_OUT_OF_MEMORY) *self = before;
    return status == LEDGE_OUT_OF_MEMORY;
}

static void a_question_can_be_asked_again_after_any_failed_allocation(void **state) {
    (void)state;
    failing = 0;
    for (landscape kind = HILLS; kind < LANDSCAPES; kind++) {
        ledge_map *map;
        ledge_tables *tables;
        asker lucky, unlucky;
        long failures = 0;
        assert_status(roll_map(&(dice){.state = 3}, kind, 24, 0, &map), LEDGE_OK);
        assert_status(ledge_tables_create(map, NULL, kind == TOWN ? 0 : 200, &tables), LEDGE_OK);
        assert_status(start_or_undo(&lucky, map), LEDGE_OK);
        assert_status(start_or_undo(&unlucky, map), LEDGE_OK);
        lucky.tables = unlucky.tables = tables;
        for (int i = 0; i < 600; i++) {
            assert_false(runs_out_of_memory(&lucky, 0));
            for (long nth = 1; runs_out_of_memory(&unlucky, nth); nth++) failures++;
            assert_int_equal(unlucky.hash, lucky.hash);
        }
        assert_in_range(failures, 200, INT32_MAX);
        asker_finish(&lucky);
        asker_finish(&unlucky);
        ledge_tables_destroy(tables);
        ledge_map_close(map);
        assert_int_equal(live, 0);
    }
}

static void questions_allocate_nothing(void **state) {
    (void)state;
    ledge_map *map;
    failing = 0;
    assert_status(roll_map(&(dice){.state = 3}, VILLAGE, 90, 0, &map), LEDGE_OK);
    ledge_point from = {40, 40, 900}, to = {47, 45, 0}, points[64];
    ledge_reach reach = LEDGE_REACH_INIT(LEDGE_SPHERE, 9999);
    ledge_targets targets = {&to, NULL, 0, 1};
    ledge_progress progress;
    size_t count, index;
    int32_t hidden;
    uint8_t clear;
    ledge_edge moves[64];
    ledge_box boxes[8];
    ledge_body ogre = LEDGE_BODY_INIT;
    ogre.width = 5;
    allocations = sorts = 0;
    ledge_sight_many(map, &from, &to, 1, &clear);
    (void)ledge_view(map, from, LEDGE_MAX_RADIUS, 0, points, COUNT(points), &count);
    (void)ledge_attack_many(map, from, &targets, NULL, &reach, 0, &index, &count);
    (void)ledge_attack_box(map, from, "1", NULL, &reach, points);
    (void)ledge_cover(map, from, to, NULL, &hidden);
    (void)ledge_lob(map, from, to, 50, points);
    (void)ledge_nearest_fit(map, from, NULL, 30, points);
    (void)ledge_walk_line(map, from, 0, 0, NULL, NULL, &progress);
    (void)ledge_push_line(map, from, 0, 0, &ogre, NULL, &progress);
    (void)ledge_nearest_fit(map, from, &ogre, 30, points);
    (void)ledge_land(map, from, &ogre, &progress.move);
    (void)ledge_move_to(map, from, to, &ogre, NULL, &progress.move);
    (void)ledge_moves(map, from, &ogre, moves, COUNT(moves), &count);
    (void)ledge_attack_wide(map, from, to, &ogre, &reach, 0, 3, points);
    (void)ledge_thin_boxes(map, 40, 40, boxes, COUNT(boxes), &count);
    assert_int_equal(allocations + sorts, 0);
    ledge_map_close(map);
}

static void floods_allocate_nothing_outside_the_cap(void **state) {
    (void)state;
    enum { ROUNDING = 1024 }; /* what malloc may add to a few blocks */
    ledge_map *map;
    failing = 0;
    assert_status(roll_map(&(dice){.state = 3}, HILLS, 60, 0, &map), LEDGE_OK);
    ledge_point from = {30, 30, 0};
    assert_status(ledge_lowest_floor(map, &from), LEDGE_OK);
    int32_t full = 0, answered = 0;
    for (size_t cap = 2000; cap < 128000; cap += cap / 8) {
        size_t before = most_bytes = bytes;
        ledge_search *search;
        ledge_floors floors;
        sorts = 0;
        assert_status(ledge_search_create(cap, &search), LEDGE_OK);
        size_t handle = bytes - before;
        ledge_status status = ledge_flood(map, search, from, NULL, 1000, NULL, &floors);
        full += status == LEDGE_SCRATCH_FULL;
        answered += status == LEDGE_OK && floors.count > 300;
        (void)ledge_traps(map, search, from, NULL, NULL, &floors);
        assert_in_range(most_bytes - before, 0, handle + cap + ROUNDING);
        assert_int_equal(sorts, 0);
        ledge_search_trim(search, 0);
        assert_int_equal(bytes - before, handle);
        ledge_search_destroy(search);
    }
    assert_true(full > 0 && answered > 0);
    ledge_map_close(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_changes_nothing_and_leaks_nothing),
        cmocka_unit_test(a_question_can_be_asked_again_after_any_failed_allocation),
        cmocka_unit_test(questions_allocate_nothing),
        cmocka_unit_test(floods_allocate_nothing_outside_the_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
