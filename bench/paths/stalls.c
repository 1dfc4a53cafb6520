/* Clicks that have no way: behind a gate that parts the map in two, and on top of a rock. */
#include "venue.h"

enum { NO_TABLES, WITH_TABLES, NEAREST, RELEASE_TABLES, STALL_RUNNERS };

static void race_stalls(const char *row, path_trial trial, const ledge_tables *tables,
                        const GArray *course, bool has_ways) {
    static const char *const names[] = {"no tables", "tables", "tables, nearest", "0.1.0, tables"};
    path_trial nearest = trial;
    nearest.flags = LEDGE_SEARCH_NEAREST;
    path_runner runners[] = {
        exact_runner(finder_ledge(&trial, NULL)), exact_runner(finder_ledge(&trial, tables)),
        exact_runner(finder_ledge(&nearest, tables)), exact_runner(finder_release(&trial, true))};
    runners[NEAREST].is_exact = false;
    if (!has_ways) runners[NO_TABLES].stride = runners[RELEASE_TABLES].stride = course->len / 4;
    race_paths(course, runners, STALL_RUNNERS);
    bench_check(runners[WITH_TABLES].found == has_ways && runners[NEAREST].found == 1
                    ? LEDGE_OK
                    : LEDGE_BAD_ARGUMENT,
                row);
    for (int i = 0; i < STALL_RUNNERS; i++)
        if (runners[i].finder.find)
            bench_report("path-stalls", row, names[i], runners[i].mean * 1e6, "µs");
    dismiss_runners(runners, STALL_RUNNERS);
}

/* From each floor of some rows just west of the middle, to one 6 cells east of it. */
static GArray *course_across(const bench_ground *ground) {
    GArray *course = g_array_new(false, false, sizeof(path_ends));
    for (int32_t y = 0, x = ground->width / 2 - 3; y < ground->height; y += ground->height / 64) {
        const int16_t *row = ground->heights + y * ground->width;
        path_ends ends = {{x, y, row[x]}, {x + 6, y, row[x + 6]}};
        if (!ground->blocked[y * ground->width + x]) g_array_append_val(course, ends);
    }
    return course;
}

static void race_at_gate(int32_t side) {
    bench_ground ground = bench_ground_hills(bench_hill_kinds() > 1, side);
    bench_ground_add_obstacles(&ground);
    int16_t *middle = ground.heights + side / 2 * side + side / 2;
    ledge_box gate = {side / 2, side / 2, 1, 1, -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT, 0, 0};
    ledge_box crate = {9, 9, 1, 1, -LEDGE_MAX_HEIGHT, ground.heights[9 * side + 9] + 4, 0, 0};
    for (int32_t y = 0; y < side; y++)
        if (y != side / 2) middle[(y - side / 2) * side] = LEDGE_GROUND_WALL;
    ledge_builder *builder = bench_ground_builder(&ground);
    ledge_map *map;
    ledge_tables *tables;
    bench_check(ledge_builder_add_door(builder, "gate", &gate), "adding a gate");
    bench_check(ledge_builder_build(builder, NULL, &map), "baking a gate");
    bench_check(ledge_tables_create(map, NULL, 0, &tables), "making tables");
    path_trial plain = {.map = map}, with_crate = {.map = map, .boxes = &crate, .box_count = 1};
    g_autoptr(GArray) usual = course_random(&plain, tables, 14, 2000),
                      across = course_across(&ground);
    g_autofree char *usual_row = g_strdup_printf("%d²: a path within 14 cells", side),
                    *gate_row = g_strdup_printf("%d²: behind the gate", side),
                    *crate_row = g_strdup_printf("%d²: the same, with a crate far off", side);
    race_stalls(usual_row, plain, tables, usual, true);
    race_stalls(gate_row, plain, tables, across, false);
    race_stalls(crate_row, with_crate, tables, across, false);
    ledge_tables_destroy(tables);
    ledge_map_close(map);
    ledge_builder_destroy(builder);
    bench_ground_free(&ground);
}

static void race_onto_rocks(int32_t side) {
    bench_ground ground = bench_ground_hills(bench_hill_kinds() > 1, HILLS_SIDE);
    g_autoptr(GArray) course = course_onto_rocks(&ground, side);
    ledge_map *map = bench_ground_map(&ground, 0);
    ledge_tables *tables;
    bench_check(ledge_tables_create(map, NULL, 0, &tables), "making tables");
    g_autofree char *row = g_strdup_printf("on a rock of %d × %d cells", side, side);
    race_stalls(row, (path_trial){.map = map}, tables, course, false);
    ledge_tables_destroy(tables);
    ledge_map_close(map);
    bench_ground_free(&ground);
}

int main(void) {
    race_at_gate(1024);
    race_at_gate(4096);
    race_onto_rocks(3);
    race_onto_rocks(20);
    return 0;
}
