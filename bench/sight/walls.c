/* Sight in a town of thin walls, beside the same town built of whole cells. */
#include "pairs.h"

#include <glib.h>

enum { PLOT = 16, HOUSE = 11, HIGH = 3 * BENCH_CELL_SIZE, SILL = 14, RANGES = 2, ROUNDS = 20 };

typedef struct building_site {
    ledge_builder *builder;
    bool is_thin;
    int32_t x, y, bottom, floor; /* of the house in hand */
} building_site;

/* A thin wall stands on the east side of its cells if it runs along y, and else on the south. */
static void add_wall(const building_site *site, int32_t x, int32_t y, int32_t length, bool along_y,
                     int32_t height) {
    ledge_box wall = {.x = site->x + x,
                      .y = site->y + y,
                      .w = along_y ? 1 : length,
                      .h = along_y ? length : 1,
                      .bottom = site->bottom,
                      .top = site->floor + height};
    if (site->is_thin) wall.flags = along_y ? LEDGE_BOX_SIDE(1, 0) : LEDGE_BOX_SIDE(0, 1);
    bench_check(ledge_builder_add_box(site->builder, &wall), "a wall");
}

/* Four walls, with a doorway or a window in each, and a wall across half the room. */
static void add_house(building_site *site, const bench_ground *ground) {
    enum { HALF = HOUSE / 2 };
    int32_t low = INT16_MAX, high = INT16_MIN;
    for (int32_t i = 0; i < PLOT * PLOT; i++) {
        int32_t z = ground->heights[(site->y + i / PLOT) * ground->width + site->x + i % PLOT];
        low = MIN(low, z);
        high = MAX(high, z);
    }
    site->bottom = low - 1;
    ledge_box plinth = {site->x, site->y, HOUSE + 1, HOUSE + 1, low - 1, high, 0, 0};
    bench_check(ledge_builder_add_box(site->builder, &plinth), "a plinth");
    site->floor = high;
    for (int32_t side = 0; side <= HOUSE; side += HOUSE) {
        add_wall(site, 1, side, HALF, false, HIGH);
        add_wall(site, HALF + 2, side, HALF, false, HIGH);
        add_wall(site, side, 1, HALF, true, HIGH);
        add_wall(site, side, HALF + 1, 1, true, SILL);
        add_wall(site, side, HALF + 2, HALF, true, HIGH);
    }
    add_wall(site, HALF - 1, 1, HALF, true, HIGH);
}

static ledge_map *build_town(const bench_ground *ground, bool is_thin) {
    building_site site = {.builder = bench_ground_builder(ground), .is_thin = is_thin};
    for (site.y = 0; site.y < BENCH_SIDE; site.y += PLOT)
        for (site.x = 0; site.x < BENCH_SIDE; site.x += PLOT) add_house(&site, ground);
    ledge_map *town;
    bench_check(ledge_builder_build(site.builder, NULL, &town), "the town");
    ledge_builder_destroy(site.builder);
    return town;
}

/* Nobody stands on a wall, so the two towns have the same floor under each eye. */
static bool is_off_the_walls(const void *thin, ledge_point eye, ledge_point target) {
    ledge_point ends[] = {eye, target};
    for (int i = 0; i < 2; i++) {
        ledge_point floor = ends[i];
        if (ledge_floor(thin, &floor) != LEDGE_OK || floor.z + BENCH_EYE != ends[i].z) return false;
    }
    return true;
}

static void measure(const ledge_map *thin, const ledge_map *whole, int range) {
    static const char *const names[] = {"one call", "256 at a time"};
    const char *column = bench_range_names[range];
    bench_pairs pairs = bench_pairs_on(whole, NULL, bench_ranges[range], BENCH_PAIRS);
    bench_pairs_filter(&pairs, is_off_the_walls, thin);
    bench_sights among_thin = {thin, &pairs}, among_whole = {whole, &pairs};
    bench_runner runners[] = {{.run = bench_run_sight, .context = &among_thin},
                              {.run = bench_run_sight, .context = &among_whole},
                              {.run = bench_run_sight_many, .context = &among_thin},
                              {.run = bench_run_sight_many, .context = &among_whole}};
    bench_race(runners, G_N_ELEMENTS(runners), ROUNDS);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *ratio = g_strdup_printf("%s, thin ÷ whole cells", names[i]);
        bench_report("sight-walls", names[i], column,
                     runners[2 * i].seconds * 1e9 / (double)pairs.count, "ns");
        bench_report("sight-walls", ratio, column,
                     runners[2 * i].seconds / runners[2 * i + 1].seconds, "");
    }
    bench_report("sight-walls", "pairs in sight", column,
                 100.0 * (double)runners[0].result / (double)pairs.count, "%");
    bench_pairs_free(&pairs);
}

int main(void) {
    bench_ground ground = bench_ground_hills(0, BENCH_SIDE);
    ledge_map *thin = build_town(&ground, true), *whole = build_town(&ground, false);
    for (int range = 0; range < RANGES; range++) measure(thin, whole, range);
    ledge_map_close(thin);
    ledge_map_close(whole);
    bench_ground_free(&ground);
    return 0;
}
