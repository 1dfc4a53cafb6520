#include "venue.h"

#include <math.h>

enum { LABEL_BYTES = 220 }; /* a cell, for each layer that the map has on average: room for all */

static const char *const runner_names[RUNNERS] = {
    "textbook A*",      "no tables",     "tables", "labels",
    "0.1.0, no tables", "0.1.0, tables", "Detour", "libtcod"};

ledge_tables *time_tables(const char *name, const ledge_map *map, bool with_labels) {
    ledge_info info = LEDGE_INFO_INIT;
    bench_check(ledge_map_info(map, &info), "describing a map");
    double cells = (double)info.width * info.height, least = INFINITY;
    int32_t bytes_per_cell =
        with_labels ? (int32_t)(LABEL_BYTES * fmax(1, (double)info.floors / cells)) : 0;
    ledge_tables *tables = NULL;
    for (int round = 0; round < (with_labels ? 1 : 3); round++) {
        ledge_tables_destroy(tables);
        double start = bench_cpu_seconds();
        bench_check(ledge_tables_create(map, NULL, bytes_per_cell, &tables), "making tables");
        least = fmin(least, bench_cpu_seconds() - start);
    }
    g_autofree char *size = g_strdup_printf("%d × %d", info.width, info.height);
    bench_report_text("path-tables", name, "cells", size);
    bench_report("path-tables", name, with_labels ? "labels: time" : "time", least * 1e3, "ms");
    bench_report("path-tables", name, with_labels ? "labels: bytes a floor" : "bytes a cell",
                 (double)ledge_tables_bytes(tables) / (with_labels ? (double)info.floors : cells),
                 "");
    return tables;
}

venue venue_of(const char *name, ledge_map *map, bool with_labels) {
    venue place = {.name = name, .map = map, .tables = time_tables(name, map, false)};
    if (with_labels) place.labels = time_tables(name, map, true);
    return place;
}

void venue_close(venue *place) {
    if (place->detour.find) place->detour.destroy(place->detour.self);
    if (place->libtcod.find) place->libtcod.destroy(place->libtcod.self);
    ledge_tables_destroy(place->tables);
    ledge_tables_destroy(place->labels);
    ledge_map_close(place->map);
}

static void report_runners(const char *row, const path_runner *runners, summary *sum) {
    for (int i = 0; i < RUNNERS; i++) {
        const path_runner *runner = &runners[i];
        if (!runner->finder.find) continue;
        bench_report("path-means", row, runner_names[i], runner->mean * 1e6, "µs");
        if (runner->stride == 1 && i != RELEASE_UNPREPARED)
            bench_report("path-percentiles", row, runner_names[i], runner->percentile_99 * 1e6,
                         "µs");
        if (i == DETOUR)
            bench_report("path-means", row, "found by Detour", runner->found * 100, "%");
        sum->log_sums[i] += log(runner->mean * 1e6);
        sum->counts[i]++;
    }
}

void race_trial(const venue *place, const path_trial *trial, const char *work, const GArray *course,
                summary *sum) {
    ledge_map *instance = trial_instance(trial);
    path_runner runners[RUNNERS] = {[UNPREPARED] = exact_runner(finder_ledge(trial, NULL)),
                                    [TABLES] = exact_runner(finder_ledge(trial, place->tables)),
                                    [RELEASE_UNPREPARED] =
                                        exact_runner(finder_release(trial, false)),
                                    [RELEASE] = exact_runner(finder_release(trial, true))};
    if (place->labels) runners[LABELS] = exact_runner(finder_ledge(trial, place->labels));
    if (trial->reach) /* attacks have since been corrected, so the release may need a longer way */
        runners[RELEASE].is_exact = runners[RELEASE_UNPREPARED].is_exact = false;
    else
        runners[TEXTBOOK] = exact_runner(finder_textbook(instance));
    if (!trial->reach && !trial->box_count && !trial->opens_doors) {
        runners[DETOUR] = (path_runner){.finder = place->detour, .stride = 1, .rounds = 5};
        runners[LIBTCOD] = (path_runner){.finder = place->libtcod, .stride = 20, .rounds = 1};
    }
    int first = trial->reach ? UNPREPARED : TEXTBOOK;
    race_paths(course, runners + first, RUNNERS - first);
    g_autofree char *row = g_strconcat(place->name, work, NULL);
    report_runners(row, runners, sum);
    dismiss_runners(runners, DETOUR);
    ledge_map_close(instance);
}

GArray *race_at_three_ranges(const venue *place, summary *sums) {
    static const struct {
        const char *work;
        int32_t range;
        size_t count;
    } ranges[] = {
        {", within 14", 14, 4000}, {", within 64", 64, 1000}, {", map-wide", MAP_WIDE, 100}};
    path_trial trial = {.map = place->map};
    GArray *course = NULL;
    for (int i = 0; i < 3; i++) {
        if (course) g_array_unref(course);
        course = course_random(&trial, place->tables, ranges[i].range, ranges[i].count);
        race_trial(place, &trial, ranges[i].work, course, &sums[i]);
    }
    return course;
}

void race_among_boxes(const venue *place, const GArray *course, summary *sum) {
    ledge_box doors[TRIAL_DOORS];
    course_choose_doors(place->map, course, doors);
    path_trial trial = {.map = place->map, .boxes = doors, .box_count = TRIAL_DOORS};
    g_autoptr(GArray) left = course_within(course, &trial, place->tables);
    race_trial(place, &trial, ", 10 boxes", left, sum);
}

void report_summaries(const summary *sums, size_t count) {
    for (const summary *sum = sums; sum < sums + count; sum++)
        for (int i = 0; i < RUNNERS; i++)
            if (sum->counts[i] && i != RELEASE_UNPREPARED)
                bench_report("paths", sum->name, runner_names[i],
                             exp(sum->log_sums[i] / sum->counts[i]), "µs");
}
