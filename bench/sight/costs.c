/* What else a server pays for: memory, opening, the small questions, and stepped sight's errors. */
#include "peers.h"

#include <glib.h>

static void report_opening(const char *row, const bench_ground *ground, double seconds,
                           size_t bytes) {
    bench_report("opening", row, "bytes a cell", (double)bytes / ground->width / ground->height,
                 "");
    bench_report("opening", row, "time to open", seconds * 1e3, "ms");
}

static void measure_ledge_opening(const char *row, const bench_ground *ground,
                                  const ledge_map *baked, uint32_t flags) {
    size_t size;
    (void)ledge_map_save_memory(baked, NULL, 0, &size);
    g_autofree void *file = g_malloc(size);
    bench_check(ledge_map_save_memory(baked, file, size, &size), "saving");
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.flags = flags;
    ledge_map *map;
    size_t heap = bench_heap_bytes();
    double start = bench_cpu_seconds();
    bench_check(ledge_map_open_memory(file, size, &options, &map), "opening");
    report_opening(row, ground, bench_cpu_seconds() - start, bench_heap_bytes() - heap);
    ledge_map_close(map);
}

static void measure_opening(const bench_ground *ground, const ledge_map *map) {
    measure_ledge_opening("Ledge", ground, map, 0);
    measure_ledge_opening("Ledge, lean", ground, map, LEDGE_MAP_LEAN);

    size_t heap = bench_heap_bytes(), heights = sizeof(int16_t) * ground->width * ground->height;
    double start = bench_cpu_seconds();
    void *bullet = bullet_open(ground);
    report_opening("Bullet height field", ground, bench_cpu_seconds() - start,
                   bench_heap_bytes() - heap + heights);
    bullet_close(bullet);

    start = bench_cpu_seconds();
    void *embree = embree_open(ground, NULL, 0);
    report_opening("Embree", ground, bench_cpu_seconds() - start, embree_bytes(embree));
    embree_close(embree);
}

typedef struct standing {
    const ledge_map *map;
    const bench_pairs *feet;
    const ledge_body *body;
} standing;

static uint64_t run_reach(void *context) {
    standing asked = *(const standing *)context;
    bench_pairs feet = *asked.feet;
    ledge_reach reach = LEDGE_REACH_INIT(LEDGE_SPHERE, 10 * ledge_map_cell_size(asked.map));
    uint64_t allowed = 0;
    for (size_t i = 0; i < feet.count; i++)
        allowed += ledge_in_reach(asked.map, feet.eyes[i], feet.targets[i], &reach) == LEDGE_OK;
    return allowed;
}

static uint64_t run_step(void *context) {
    const standing *asked = context;
    return bench_steps(asked->map, asked->feet, 0, asked->body);
}

/* The reach is long enough for every pair, so that each attack casts its ray. */
static uint64_t run_attack(void *context) {
    standing asked = *(const standing *)context;
    bench_pairs feet = *asked.feet;
    ledge_reach reach =
        LEDGE_REACH_INIT(LEDGE_SPHERE, 4 * bench_ranges[0] * ledge_map_cell_size(asked.map));
    uint64_t allowed = 0;
    for (size_t i = 0; i < feet.count; i++)
        allowed += ledge_attack(asked.map, feet.eyes[i], feet.targets[i], asked.body, &reach,
                                LEDGE_DEFAULT, NULL) == LEDGE_OK;
    return allowed;
}

static void measure_questions(const bench_ground *ground, const ledge_map *map) {
    static const char *const names[] = {
        "`ledge_sight`, within 14 cells", "`ledge_attack`, within 14 cells",
        "`ledge_attack`, with a body",    "`ledge_step`",
        "`ledge_step`, with a body",      "`ledge_in_reach`"};
    bench_pairs eyes = bench_pairs_on(map, ground->blocked, bench_ranges[0], BENCH_PAIRS);
    bench_pairs feet = bench_pairs_on(map, ground->blocked, bench_ranges[0], BENCH_PAIRS);
    for (size_t i = 0; i < feet.count; i++) {
        bench_check(ledge_floor(map, &feet.eyes[i]), "standing");
        bench_check(ledge_floor(map, &feet.targets[i]), "standing");
    }
    ledge_body body = LEDGE_BODY_INIT;
    body.eye = ground->cell_size * BENCH_EYE / BENCH_CELL_SIZE;
    body.safe_fall = 3 * ground->cell_size;
    standing usual = {map, &feet, NULL}, given = {map, &feet, &body};
    bench_runner runners[] = {{.run = bench_run_sight, .context = &(bench_sights){map, &eyes}},
                              {.run = run_attack, .context = &usual},
                              {.run = run_attack, .context = &given},
                              {.run = run_step, .context = &usual},
                              {.run = run_step, .context = &given},
                              {.run = run_reach, .context = &usual}};
    bench_race(runners, G_N_ELEMENTS(runners), 25);
    for (size_t i = 0; i < G_N_ELEMENTS(runners); i++) {
        bench_report("questions", names[i], "a call", runners[i].seconds * 1e9 / BENCH_PAIRS, "ns");
        bench_report("questions", names[i], "in sights", runners[i].seconds / runners[0].seconds,
                     "");
    }
    bench_pairs_free(&eyes);
    bench_pairs_free(&feet);
}

static uint64_t run_siege(void *instance) {
    ledge_reach reach = LEDGE_REACH_INIT(LEDGE_SPHERE, INT32_MAX);
    ledge_point from = {BENCH_SIDE / 2, 0, 0};
    if (ledge_attack_box(instance, from, "keep", NULL, &reach, NULL) != LEDGE_NO_SIGHT)
        g_error("the box is not hidden");
    return 0;
}

static void measure_hidden_box(int32_t wall_distance) {
    enum { SIDE = 512, HIGH = 4 * BENCH_CELL_SIZE };
    bench_ground ground = bench_ground_flat(BENCH_SIDE);
    for (int32_t x = 0; x < BENCH_SIDE; x++) ground.heights[wall_distance * BENCH_SIDE + x] = HIGH;
    ledge_map *map = bench_ground_map(&ground, 0), *instance;
    ledge_box keep = {SIDE / 2, SIDE / 2, SIDE, SIDE, 0, HIGH / 2, LEDGE_SURFACE_PLAIN, 0};
    bench_check(ledge_map_fork(map, &instance), "forking");
    bench_check(ledge_add_box(instance, "keep", &keep), "the box");
    bench_runner runner = {.run = run_siege, .context = instance};
    bench_race(&runner, 1, 3);
    g_autofree char *column = g_strdup_printf("a wall %d cells away", wall_distance);
    bench_report("hidden-box", "`ledge_attack_box`", column, runner.seconds * 1e3, "ms");
    ledge_map_close(instance);
    ledge_map_close(map);
    bench_ground_free(&ground);
}

static bool sees_stepped(const ledge_map *map, ledge_point eye, ledge_point target) {
    return ledge_sight_stepped(map, eye, target, NULL) == LEDGE_OK;
}

static uint64_t run_stepped(void *context) {
    const bench_sights *sights = context;
    uint64_t clear = 0;
    for (size_t i = 0; i < sights->pairs->count; i++)
        clear += sees_stepped(sights->map, sights->pairs->eyes[i], sights->pairs->targets[i]);
    return clear;
}

static void measure_stepped(const bench_ground *ground, const ledge_map *map, int range) {
    bench_pairs pairs = bench_pairs_on(map, ground->blocked, bench_ranges[range], BENCH_PAIRS);
    double wrong = 0, one_way = 0;
    for (size_t i = 0; i < pairs.count; i++) {
        bool there = sees_stepped(map, pairs.eyes[i], pairs.targets[i]);
        wrong += there != ledge_sight(map, pairs.eyes[i], pairs.targets[i]);
        one_way += there != sees_stepped(map, pairs.targets[i], pairs.eyes[i]);
    }
    bench_runner runner = {.run = run_stepped, .context = &(bench_sights){map, &pairs}};
    bench_race(&runner, 1, 3);
    const char *column = bench_range_names[range];
    bench_report("sight-stepped", "time", column, runner.seconds * 1e9 / BENCH_PAIRS, "ns");
    bench_report("sight-stepped", "differs from exact sight", column, 100 * wrong / BENCH_PAIRS,
                 "%");
    bench_report("sight-stepped", "sees one way only", column, 100 * one_way / BENCH_PAIRS, "%");
    bench_pairs_free(&pairs);
}

int main(int argc, char **argv) {
    const char *path = bench_map_argument(argc, argv);
    bench_ground ground = bench_terrain(path, bench_terrain_count(path) - 1, BENCH_SIDE);
    ledge_map *map = bench_ground_map(&ground, 0);
    measure_opening(&ground, map);
    measure_questions(&ground, map);
    measure_hidden_box(5);
    measure_hidden_box(200);
    for (int range = 0; range < BENCH_RANGES; range++) measure_stepped(&ground, map, range);
    ledge_map_close(map);
    bench_ground_free(&ground);
    return 0;
}
