#include "course.h"

#include <stdio.h>
#include <stdlib.h>

static GArray *new_course(void) {
    return g_array_new(false, false, sizeof(path_ends));
}

/* Any floor of the cell, if there is one that the body may stand on. */
static bool pick_floor(const ledge_map *map, bench_random *random, ledge_point *point) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count;
    if (ledge_solids(map, point->x, point->y, LEDGE_STOPS_BODIES, solids, &count) != LEDGE_OK ||
        count == 0)
        return false;
    ledge_solid solid = solids[bench_random_between(random, 0, (int32_t)count - 1)];
    point->z = solid.top;
    return solid.top != INT32_MAX && solid.surface != LEDGE_SURFACE_NO_WALK;
}

static int32_t pick_near(bench_random *random, int32_t middle, int32_t range, int32_t side) {
    return bench_random_between(random, MAX(middle - range, 0), MIN(middle + range, side - 1));
}

GArray *course_random(const path_trial *trial, const ledge_tables *tables, int32_t range,
                      size_t count) {
    const ledge_map *map = trial->map;
    GArray *course = new_course();
    path_finder finder = finder_ledge(trial, tables);
    bench_random random = {(uint64_t)range};
    int32_t width = ledge_map_width(map), height = ledge_map_height(map);
    for (size_t tries = 0; course->len < count && tries < 1000 * count; tries++) {
        path_ends ends;
        ends.from.x = bench_random_between(&random, 0, width - 1);
        ends.from.y = bench_random_between(&random, 0, height - 1);
        ends.to.x = pick_near(&random, ends.from.x, range, width);
        ends.to.y = pick_near(&random, ends.from.y, range, height);
        if (pick_floor(map, &random, &ends.from) && pick_floor(map, &random, &ends.to) &&
            finder.find(finder.self, ends.from, ends.to) > 0)
            g_array_append_val(course, ends);
    }
    finder.destroy(finder.self);
    bench_check(course->len ? LEDGE_OK : LEDGE_UNREACHABLE, "looking for paths on the map");
    return course;
}

GArray *course_of_scenarios(const char *path, size_t count) {
    g_autofree char *text = NULL;
    bench_check(g_file_get_contents(path, &text, NULL, NULL) ? LEDGE_OK : LEDGE_FILE_ERROR, path);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", 0);
    GArray *course = new_course();
    size_t total = g_strv_length(lines) - 1; /* after the version */
    for (size_t i = 0; i < count; i++) {
        g_auto(GStrv) fields = g_strsplit(lines[1 + i * total / count], "\t", 0);
        bench_check(g_strv_length(fields) == 9 ? LEDGE_OK : LEDGE_BAD_ARGUMENT, path);
        path_ends ends = {{atoi(fields[4]), atoi(fields[5]), 0},
                          {atoi(fields[6]), atoi(fields[7]), 0}};
        g_array_append_val(course, ends);
    }
    return course;
}

GArray *course_onto_rocks(bench_ground *ground, int32_t side) {
    enum { APART = 64, OFF = 14 };
    GArray *course = new_course();
    int32_t width = ground->width;
    for (int32_t y = APART; y + APART <= ground->height; y += APART)
        for (int32_t x = APART; x + APART <= width; x += APART) {
            int16_t *corner = ground->heights + y * width + x, top = INT16_MIN;
            for (int32_t i = 0; i < (side + 2) * (side + 2); i++)
                top = MAX(top, corner[(i / (side + 2) - 1) * width + i % (side + 2) - 1]);
            top = (int16_t)(top + 2 * ground->cell_size);
            for (int32_t i = 0; i < side * side; i++) corner[i / side * width + i % side] = top;
            path_ends ends = {{x - OFF, y, corner[-OFF]}, {x + side / 2, y + side / 2, top}};
            g_array_append_val(course, ends);
        }
    return course;
}

static ledge_box door_across(const ledge_map *map, ledge_point before, ledge_point at) {
    enum { DOOR_WIDTH = 9 };
    int32_t w = at.x == before.x ? DOOR_WIDTH : 1, h = DOOR_WIDTH + 1 - w,
            cell = ledge_map_cell_size(map);
    return (ledge_box){CLAMP(at.x - w / 2, 0, ledge_map_width(map) - w),
                       CLAMP(at.y - h / 2, 0, ledge_map_height(map) - h),
                       w,
                       h,
                       at.z - 16 * cell,
                       at.z + 16 * cell,
                       0,
                       0};
}

void course_choose_doors(const ledge_map *map, const GArray *course, ledge_box doors[TRIAL_DOORS]) {
    ledge_search *search;
    bench_check(ledge_search_create(0, &search), "making scratch");
    for (guint i = 0; i < TRIAL_DOORS; i++) {
        path_ends ends =
            g_array_index(course, path_ends, (i + 1) * (course->len - 1) / TRIAL_DOORS);
        ledge_route route;
        bench_check(ledge_path(map, search, ends.from, ends.to, NULL, NULL, &route), "a path");
        doors[i] = door_across(map, route.steps[(route.count - 1) / 2],
                               route.steps[(route.count - 1) / 2 + (route.count > 1)]);
    }
    ledge_search_destroy(search);
}

GArray *course_within(const GArray *course, const path_trial *trial, const ledge_tables *tables) {
    GArray *kept = new_course();
    path_finder finder = finder_ledge(trial, tables);
    for (guint i = 0; i < course->len; i++) {
        path_ends ends = g_array_index(course, path_ends, i);
        if (finder.find(finder.self, ends.from, ends.to) != NO_PATH) g_array_append_val(kept, ends);
    }
    finder.destroy(finder.self);
    bench_check(kept->len ? LEDGE_OK : LEDGE_UNREACHABLE, "looking for paths that remain");
    return kept;
}
