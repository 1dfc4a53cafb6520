/* The lines of sight that benchmarks ask for. */
#ifndef BENCH_PAIRS_H
#define BENCH_PAIRS_H

#include "ground.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { BENCH_PAIRS = 204800, BENCH_BATCH = 256, BENCH_RANGES = 3, BENCH_SIDE = 1024 };
extern const int32_t bench_ranges[BENCH_RANGES];
extern const char *const bench_range_names[BENCH_RANGES];

/* The terrains to ask on: the map at the optional `path`, or each kind of hills, first bare and
 * then with obstacles. */
int bench_terrain_count(const char *path);
bench_ground bench_terrain(const char *path, int index, int32_t side);

typedef struct bench_pairs {
    ledge_point *eyes, *targets;
    size_t count;
} bench_pairs;

/* Eyes over floors all over the map, each with a target over a floor anywhere within `range` cells.
 * The optional `blocked` marks cells, by y * width + x, on which nobody stands. */
bench_pairs bench_pairs_on(const ledge_map *map, const uint8_t *blocked, int32_t range,
                           size_t count);
void bench_pairs_free(bench_pairs *pairs);

/* Keeps the pairs for which `keep` is true. */
void bench_pairs_filter(bench_pairs *pairs, bool (*keep)(const void *, ledge_point, ledge_point),
                        const void *context);
void bench_pairs_keep_clear(bench_pairs *pairs, const ledge_map *map);

/* A context for the runners below, which count the clear pairs. */
typedef struct bench_sights {
    const ledge_map *map;
    const bench_pairs *pairs;
} bench_sights;
uint64_t bench_run_sight(void *sights);
uint64_t bench_run_sight_many(void *sights); /* BENCH_BATCH at a time */

/* Counts the steps that are allowed from `eye` below each eye, in a direction that its target
 * picks. */
uint64_t bench_steps(const ledge_map *map, const bench_pairs *pairs, int32_t eye,
                     const ledge_body *body);

#ifdef __cplusplus
}
#endif
#endif
