#include "pairs.h"

#include <glib.h>

const int32_t bench_ranges[BENCH_RANGES] = {14, 64, 256};
const char *const bench_range_names[BENCH_RANGES] = {"14 cells", "64 cells", "256 cells"};

int bench_terrain_count(const char *path) {
    return path ? 1 : 2 * bench_hill_kinds();
}

bench_ground bench_terrain(const char *path, int index, int32_t side) {
    if (path) {
        ledge_map *map = bench_open_map(path, LEDGE_MAP_LEAN);
        bench_ground ground = bench_ground_of(map, "your map");
        ledge_map_close(map);
        return ground;
    }
    bench_ground ground = bench_ground_hills(index / 2, side);
    if (index % 2) bench_ground_add_obstacles(&ground);
    return ground;
}

/* Lifts a point to an eye's height over a random floor of its cell that has room for it. */
static bool stand(const ledge_map *map, const uint8_t *blocked, bench_random *random,
                  ledge_point *point) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count;
    if (ledge_solids(map, point->x, point->y, LEDGE_STOPS_BODIES, solids, &count) != LEDGE_OK ||
        count == 0 || solids[0].top == INT32_MAX)
        return false;
    if (blocked && blocked[point->y * ledge_map_width(map) + point->x]) return false;
    size_t floor = bench_random_bits(random) % count;
    point->z = solids[floor].top + ledge_map_cell_size(map) * BENCH_EYE / BENCH_CELL_SIZE;
    return floor + 1 == count || point->z < solids[floor + 1].bottom;
}

bench_pairs bench_pairs_on(const ledge_map *map, const uint8_t *blocked, int32_t range,
                           size_t count) {
    bench_pairs pairs = {g_new(ledge_point, count), g_new(ledge_point, count), 0};
    bench_random random = {(uint64_t)range};
    int32_t width = ledge_map_width(map), height = ledge_map_height(map);
    for (size_t tries = 0; pairs.count < count; tries++) {
        if (tries > 1000 * count) bench_check(LEDGE_NO_ROOM, "placing characters on the map");
        ledge_point eye = {bench_random_between(&random, 0, width - 1),
                           bench_random_between(&random, 0, height - 1), 0};
        int32_t dx = bench_random_between(&random, -MIN(range, width), MIN(range, width));
        int32_t dy = bench_random_between(&random, -MIN(range, height), MIN(range, height));
        ledge_point target = {eye.x + dx, eye.y + dy, 0};
        if (dx * dx + dy * dy > range * range || !stand(map, blocked, &random, &eye) ||
            !stand(map, blocked, &random, &target))
            continue;
        pairs.eyes[pairs.count] = eye;
        pairs.targets[pairs.count++] = target;
    }
    return pairs;
}

void bench_pairs_free(bench_pairs *pairs) {
    g_free(pairs->eyes);
    g_free(pairs->targets);
}

void bench_pairs_filter(bench_pairs *pairs, bool (*keep)(const void *, ledge_point, ledge_point),
                        const void *context) {
    size_t kept = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        if (!keep(context, pairs->eyes[i], pairs->targets[i])) continue;
        pairs->eyes[kept] = pairs->eyes[i];
        pairs->targets[kept++] = pairs->targets[i];
    }
    pairs->count = kept;
}

static bool is_clear(const void *map, ledge_point eye, ledge_point target) {
    return ledge_sight(map, eye, target);
}

void bench_pairs_keep_clear(bench_pairs *pairs, const ledge_map *map) {
    bench_pairs_filter(pairs, is_clear, map);
}

uint64_t bench_run_sight(void *sights) {
    const ledge_map *map = ((bench_sights *)sights)->map;
    bench_pairs pairs = *((bench_sights *)sights)->pairs;
    uint64_t clear = 0;
    for (size_t i = 0; i < pairs.count; i++)
        clear += ledge_sight(map, pairs.eyes[i], pairs.targets[i]);
    return clear;
}

uint64_t bench_run_sight_many(void *sights) {
    const ledge_map *map = ((bench_sights *)sights)->map;
    bench_pairs pairs = *((bench_sights *)sights)->pairs;
    uint64_t clear = 0;
    for (size_t first = 0; first < pairs.count; first += BENCH_BATCH) {
        uint8_t answers[BENCH_BATCH];
        size_t count = MIN(BENCH_BATCH, pairs.count - first);
        ledge_sight_many(map, pairs.eyes + first, pairs.targets + first, count, answers);
        for (size_t i = 0; i < count; i++) clear += answers[i];
    }
    return clear;
}

uint64_t bench_steps(const ledge_map *map, const bench_pairs *pairs, int32_t eye,
                     const ledge_body *body) {
    static const int32_t ways[8][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                       {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    bench_pairs asked = *pairs;
    uint64_t allowed = 0;
    for (size_t i = 0; i < asked.count; i++) {
        const int32_t *way = ways[asked.targets[i].x & 7];
        ledge_point feet = {asked.eyes[i].x, asked.eyes[i].y, asked.eyes[i].z - eye};
        ledge_move move;
        allowed += ledge_step(map, feet, way[0], way[1], body, &move) == LEDGE_OK;
    }
    return allowed;
}
