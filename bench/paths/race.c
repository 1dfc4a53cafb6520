#include "race.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* In seconds. A long lap evens out its own noise, and is run only twice. */
#define SHORT_LAP 100e-6
#define LONG_LAP 2e-3

typedef struct lap {
    double seconds; /* 0 if the path was not run */
    int64_t cost;
} lap;

/* The CPU's clock leaves out other programs, but reading it would disturb a short lap. */
static void run_lap(path_finder finder, path_ends ends, lap *best, GArray *runs) {
    bool is_short = best->seconds > 0 && best->seconds < SHORT_LAP;
    double (*now)(void) = is_short ? bench_wall_seconds : bench_cpu_seconds;
    double start = now();
    best->cost = finder.find(finder.self, ends.from, ends.to);
    double seconds = now() - start;
    if (best->seconds > 0) g_array_append_val(runs, seconds); /* the first only picks the clock */
    if (best->seconds == 0 || seconds < best->seconds) best->seconds = seconds;
}

static int slowest_first(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a < b) - (a > b);
}

static void score(path_runner *runner, const lap *laps, const lap *first, guint length,
                  GArray *runs) {
    double total = 0, own_shared = 0, first_shared = 0;
    size_t ran = 0, found = 0;
    for (guint i = 0; i < length; i += runner->stride) {
        ran++;
        found += laps[i].cost != NO_PATH;
        total += laps[i].seconds;
        if (first[i].seconds == 0) continue;
        own_shared += laps[i].seconds;
        first_shared += first[i].seconds;
        if (runner->is_exact && laps[i].cost != first[i].cost) {
            fprintf(stderr, "path %u costs %lld, and not %lld\n", i, (long long)laps[i].cost,
                    (long long)first[i].cost);
            exit(1);
        }
    }
    g_array_sort(runs, slowest_first);
    runner->mean = total / (double)ran;
    runner->percentile_99 = runs->len ? g_array_index(runs, double, runs->len / 100) : NAN;
    runner->speed = first_shared / own_shared;
    runner->found = (double)found / (double)ran;
}

void race_paths(const GArray *course, path_runner *runners, size_t count) {
    lap *laps = g_new0(lap, count * course->len);
    GArray **runs = g_new(GArray *, count);
    for (size_t r = 0; r < count; r++) runs[r] = g_array_new(false, false, sizeof(double));
    int rounds = 0;
    for (size_t r = 0; r < count; r++) rounds = MAX(rounds, runners[r].rounds);
    for (int round = 0; round < rounds; round++)
        for (size_t r = 0; r < count; r++) {
            if (!runners[r].finder.find || round >= runners[r].rounds) continue;
            for (guint i = 0; i < course->len; i += runners[r].stride) {
                lap *best = &laps[r * course->len + i];
                if (round < 2 || best->seconds < LONG_LAP)
                    run_lap(runners[r].finder, g_array_index(course, path_ends, i), best, runs[r]);
            }
        }
    for (size_t r = 0; r < count; r++)
        if (runners[r].finder.find)
            score(&runners[r], laps + r * course->len, laps, course->len, runs[r]);
    for (size_t r = 0; r < count; r++) g_array_unref(runs[r]);
    g_free(runs);
    g_free(laps);
}

void dismiss_runners(path_runner *runners, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (runners[i].finder.find) runners[i].finder.destroy(runners[i].finder.self);
}
