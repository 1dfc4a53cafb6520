/* One line of sight beside the 2D walks and the ray tracers, on every terrain at every range. */
#include "flat.h"
#include "peers.h"

#include <glib.h>
#include <math.h>

enum { ONE, MANY, SCALAR, BRESENHAM, TUNED, EMBREE, BULLET, RUNNERS };
static const char *const names[RUNNERS] = {"Ledge, one call",     "Ledge, 256 at a time",
                                           "Ledge, without SIMD", "flat 2D, textbook Bresenham",
                                           "flat 2D, tuned walk", "Embree",
                                           "Bullet height field"};

/* Bullet is too slow to be asked them all. */
enum { BULLET_PAIRS = 4096 };

/* A busy spell of a shared machine can outlast a race, so each terrain is visited again later. */
enum { VISITS = 3 };

/* In a visit. Short runs are the noisiest. The slow peers get half as many. */
static const int rounds[BENCH_RANGES] = {6, 4, 2};

typedef struct heat {
    double ns[RUNNERS], clear[RUNNERS]; /* a pair */
} heat;

typedef struct terrain_heats {
    char name[sizeof((bench_ground){0}).name];
    heat by_range[BENCH_RANGES];
} terrain_heats;

static terrain_heats race_on(const bench_ground *ground) {
    ledge_map *map = bench_ground_map(ground, 0),
              *scalar = bench_ground_map(ground, LEDGE_MAP_NO_SIMD);
    void *embree = embree_open(ground, NULL, 0), *bullet = bullet_open(ground);
    terrain_heats heats;
    g_strlcpy(heats.name, ground->name, sizeof heats.name);
    for (int range = 0; range < BENCH_RANGES; range++) {
        bench_pairs pairs = bench_pairs_on(map, ground->blocked, bench_ranges[range], BENCH_PAIRS);
        bench_pairs few = {pairs.eyes, pairs.targets, BULLET_PAIRS};
        bench_runner runners[RUNNERS] = {
            [ONE] = {.run = bench_run_sight, .context = &(bench_sights){map, &pairs}},
            [MANY] = {.run = bench_run_sight_many, .context = &(bench_sights){map, &pairs}},
            [SCALAR] = {.run = bench_run_sight, .context = &(bench_sights){scalar, &pairs}},
            [BRESENHAM] = {.run = run_bresenham, .context = &(flat_sights){ground, &pairs}},
            [TUNED] = {.run = run_tuned_walk, .context = &(flat_sights){ground, &pairs}},
            [EMBREE] = {.run = run_embree, .context = &(peer_sights){embree, &pairs}},
            [BULLET] = {.run = run_bullet, .context = &(peer_sights){bullet, &few}}};
        bench_race(runners, EMBREE, rounds[range]);
        bench_race(runners + EMBREE, RUNNERS - EMBREE, rounds[range] / 2);
        if (runners[ONE].result != runners[MANY].result ||
            runners[ONE].result != runners[SCALAR].result)
            g_error("the kernels disagree on %s", ground->name);
        for (int i = 0; i < RUNNERS; i++) {
            double count = i == BULLET ? BULLET_PAIRS : BENCH_PAIRS;
            heats.by_range[range].ns[i] = runners[i].seconds * 1e9 / count;
            heats.by_range[range].clear[i] = (double)runners[i].result / count;
        }
        bench_pairs_free(&pairs);
    }
    bullet_close(bullet);
    embree_close(embree);
    ledge_map_close(scalar);
    ledge_map_close(map);
    return heats;
}

static void keep_least_times(terrain_heats *heats, const terrain_heats *earlier) {
    for (int range = 0; range < BENCH_RANGES; range++)
        for (int i = 0; i < RUNNERS; i++)
            heats->by_range[range].ns[i] =
                fmin(heats->by_range[range].ns[i], earlier->by_range[range].ns[i]);
}

static void report_means(const terrain_heats *heats, int terrains, int range) {
    const char *column = bench_range_names[range];
    for (int i = 0; i < RUNNERS; i++) {
        double ns = 0, clear = 0;
        for (int terrain = 0; terrain < terrains; terrain++) {
            ns += heats[terrain].by_range[range].ns[i] / terrains;
            clear += heats[terrain].by_range[range].clear[i] / terrains;
        }
        bench_report("sight", names[i], column, ns, "ns");
        if (i != SCALAR) bench_report("headline", names[i], column, ns, "ns");
        if (i != SCALAR && i != TUNED && i != MANY)
            bench_report("sight-clear", names[i], column, 100 * clear, "%");
    }
}

typedef struct comparison {
    const char *name;
    int over, under;
} comparison;
static const comparison comparisons[] = {{"one call ÷ textbook Bresenham", ONE, BRESENHAM},
                                         {"one call ÷ tuned walk", ONE, TUNED},
                                         {"256 at a time ÷ tuned walk", MANY, TUNED},
                                         {"without SIMD ÷ textbook Bresenham", SCALAR, BRESENHAM},
                                         {"Embree ÷ one call", EMBREE, ONE},
                                         {"Bullet ÷ one call", BULLET, ONE}};

static double ratio(const heat *times, comparison of) {
    return times->ns[of.over] / times->ns[of.under];
}

/* Each on the terrain that is worst for Ledge. */
static void report_ratios(const terrain_heats *heats, int terrains, int range) {
    for (size_t i = 0; i < G_N_ELEMENTS(comparisons); i++) {
        comparison of = comparisons[i];
        double worst = ratio(&heats[0].by_range[range], of);
        for (int terrain = 1; terrain < terrains; terrain++)
            worst =
                (of.under == ONE ? fmin : fmax)(worst, ratio(&heats[terrain].by_range[range], of));
        bench_report("sight-ratios", of.name, bench_range_names[range], worst, "");
    }
}

int main(int argc, char **argv) {
    const char *path = bench_map_argument(argc, argv);
    int terrains = bench_terrain_count(path);
    terrain_heats *heats = g_new(terrain_heats, terrains);
    for (int visit = 0; visit < VISITS; visit++)
        for (int i = 0; i < terrains; i++) {
            bench_ground ground = bench_terrain(path, i, BENCH_SIDE);
            terrain_heats latest = race_on(&ground);
            if (visit > 0) keep_least_times(&latest, &heats[i]);
            heats[i] = latest;
            bench_ground_free(&ground);
        }
    for (int range = 0; range < BENCH_RANGES; range++) {
        report_means(heats, terrains, range);
        report_ratios(heats, terrains, range);
        for (int i = 0; i < terrains; i++)
            bench_report("sight-terrains", heats[i].name, bench_range_names[range],
                         ratio(&heats[i].by_range[range], comparisons[0]), "");
    }
    g_free(heats);
    return 0;
}
