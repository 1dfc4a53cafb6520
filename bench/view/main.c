#include "ground.h"
#include "pairs.h"

#include <glib.h>
#include <libtcod/fov.h>
#include <math.h>

enum { EYES = 2000, RADII = 2 };
static const int32_t radii[RADII] = {14, 32};

typedef struct views {
    const ledge_map *map;
    const ledge_point *eyes;
    int32_t radius, side;
    ledge_point *floors;
    /* libtcod clears its whole map for each view, so it gets one of just the square around each
     * eye. */
    TCOD_Map *squares[EYES];
} views;

static TCOD_Map *square_around(const bench_ground *ground, ledge_point eye, int32_t radius) {
    int32_t side = 2 * radius + 1;
    TCOD_Map *square = TCOD_map_new(side, side);
    for (int32_t i = 0; i < side * side; i++) {
        int32_t x = eye.x - radius + i % side, y = eye.y - radius + i / side;
        bool open = x >= 0 && y >= 0 && x < ground->width && y < ground->height &&
                    !ground->blocked[y * ground->width + x];
        TCOD_map_set_properties(square, i % side, i / side, open, open);
    }
    return square;
}

static uint64_t run_ledge(void *context) {
    const views *asked = context;
    int32_t target_eye = ledge_map_cell_size(asked->map) * BENCH_EYE / BENCH_CELL_SIZE;
    size_t seen = 0, count;
    for (size_t i = 0; i < EYES; i++, seen += count)
        bench_check(ledge_view(asked->map, asked->eyes[i], asked->radius, target_eye, asked->floors,
                               (size_t)asked->side * (size_t)asked->side, &count),
                    "a view");
    return seen;
}

static uint64_t run_libtcod(void *context) {
    const views *asked = context;
    for (size_t i = 0; i < EYES; i++)
        if (TCOD_map_compute_fov(asked->squares[i], asked->radius, asked->radius, asked->radius,
                                 true, FOV_SHADOW) != TCOD_E_OK)
            g_error("libtcod failed");
    return 0;
}

typedef struct summary {
    double ledge, libtcod, seen, worst_ratio; /* the first three are sums over the terrains */
} summary;

static void measure(const bench_ground *ground, const ledge_map *map, int32_t radius,
                    summary *sum) {
    bench_pairs pairs = bench_pairs_on(map, ground->blocked, 0, EYES);
    int32_t side = 2 * radius + 1;
    views asked = {map, pairs.eyes, radius, side, g_new(ledge_point, side * side), {NULL}};
    for (size_t i = 0; i < EYES; i++)
        asked.squares[i] = square_around(ground, pairs.eyes[i], radius);
    bench_runner runners[] = {{.run = run_ledge, .context = &asked},
                              {.run = run_libtcod, .context = &asked}};
    bench_race(runners, G_N_ELEMENTS(runners), 33);
    sum->ledge += runners[0].seconds / EYES;
    sum->libtcod += runners[1].seconds / EYES;
    sum->seen += (double)runners[0].result / EYES;
    sum->worst_ratio = fmax(sum->worst_ratio, runners[0].seconds / runners[1].seconds);
    for (size_t i = 0; i < EYES; i++) TCOD_map_delete(asked.squares[i]);
    g_free(asked.floors);
    bench_pairs_free(&pairs);
}

/* One in each square of this side, high enough to walk under. */
enum { BRIDGE_PLOT = 64, BRIDGE_LENGTH = 20, BRIDGE_WIDTH = 3 };

static ledge_map *with_bridges(const bench_ground *ground) {
    ledge_builder *builder = bench_ground_builder(ground);
    for (int32_t y = BRIDGE_PLOT / 2; y < ground->height; y += BRIDGE_PLOT) {
        for (int32_t x = BRIDGE_PLOT / 2; x < ground->width; x += BRIDGE_PLOT) {
            bool along_x = (x + y) / BRIDGE_PLOT % 2;
            ledge_box deck = {.w = along_x ? BRIDGE_LENGTH : BRIDGE_WIDTH,
                              .h = along_x ? BRIDGE_WIDTH : BRIDGE_LENGTH};
            deck.x = x - deck.w / 2;
            deck.y = y - deck.h / 2;
            deck.bottom = ground->heights[y * ground->width + x] + 3 * ground->cell_size;
            deck.top = deck.bottom + ground->cell_size / 2;
            bench_check(ledge_builder_add_box(builder, &deck), "a bridge");
        }
    }
    ledge_map *map;
    bench_check(ledge_builder_build(builder, NULL, &map), "bridges");
    ledge_builder_destroy(builder);
    return map;
}

/* Within 8 cells of the middle of a bridge. */
static int32_t near_a_bridge(bench_random *random) {
    int32_t plot = bench_random_between(random, 0, BENCH_SIDE / BRIDGE_PLOT - 1);
    return plot * BRIDGE_PLOT + BRIDGE_PLOT / 2 + bench_random_between(random, -8, 8);
}

/* The same eyes, with the bridges and without. */
static void measure_bridges(void) {
    bench_ground ground = bench_ground_hills(0, BENCH_SIDE);
    ledge_map *bare = bench_ground_map(&ground, 0), *bridged = with_bridges(&ground);
    static ledge_point eyes[EYES];
    bench_random random = {1};
    for (size_t i = 0; i < EYES; i++) {
        eyes[i].x = near_a_bridge(&random);
        eyes[i].y = near_a_bridge(&random);
        bench_check(ledge_lowest_floor(bridged, &eyes[i]), "standing");
        eyes[i].z += BENCH_EYE;
    }
    for (int i = 0; i < RADII; i++) {
        int32_t side = 2 * radii[i] + 1;
        g_autofree ledge_point *floors = g_new(ledge_point, side * side);
        views near = {bridged, eyes, radii[i], side, floors, {NULL}}, usual = near;
        usual.map = bare;
        bench_runner runners[] = {{.run = run_ledge, .context = &near},
                                  {.run = run_ledge, .context = &usual}};
        bench_race(runners, G_N_ELEMENTS(runners), 33);
        g_autofree char *column = g_strdup_printf("radius %d", radii[i]);
        bench_report("view", "beside a bridge ÷ without it", column,
                     runners[0].seconds / runners[1].seconds, "");
    }
    ledge_map_close(bridged);
    ledge_map_close(bare);
    bench_ground_free(&ground);
}

int main(int argc, char **argv) {
    const char *path = bench_map_argument(argc, argv);
    int terrains = bench_terrain_count(path);
    summary sums[RADII] = {{0}};
    for (int terrain = 0; terrain < terrains; terrain++) {
        bench_ground ground = bench_terrain(path, terrain, BENCH_SIDE);
        ledge_map *map = bench_ground_map(&ground, 0);
        for (int i = 0; i < RADII; i++) measure(&ground, map, radii[i], &sums[i]);
        ledge_map_close(map);
        bench_ground_free(&ground);
    }
    for (int i = 0; i < RADII; i++) {
        g_autofree char *column = g_strdup_printf("radius %d", radii[i]);
        bench_report("view", "`ledge_view`", column, sums[i].ledge * 1e6 / terrains, "µs");
        bench_report("view", "libtcod, flat shadowcasting", column,
                     sums[i].libtcod * 1e6 / terrains, "µs");
        bench_report("view", "Ledge ÷ libtcod, worst terrain", column, sums[i].worst_ratio, "");
        bench_report("view", "floors in sight", column, round(sums[i].seen / terrains), "");
    }
    measure_bridges();
    return 0;
}
