/* Sight in a town of three-storey houses, beside the same hills without it, and beside Embree. */
#include "peers.h"

#include <glib.h>

enum { PLOT = 32, HOUSE = 24, STOREYS = 3, STOREY = 48, SLAB = 6, SILL = 14, LINTEL = 36 };
enum { PIER = 2, BAY = 6, RANGE = 14, ROUNDS = 40 };

static void add(GArray *boxes, int32_t x, int32_t y, int32_t w, int32_t h, int32_t bottom,
                int32_t top) {
    ledge_box box = {x, y, w, h, bottom, top, LEDGE_SURFACE_PLAIN, 0};
    g_array_append_val(boxes, box);
}

/* A floor slab, two outer walls each way with a row of windows, and a wall across half the room. */
static void add_storey(GArray *boxes, int32_t x, int32_t y, int32_t z) {
    for (int32_t side = 0; side < HOUSE; side += HOUSE - 1) {
        add(boxes, x, y + side, HOUSE, 1, z, z + SILL);
        add(boxes, x + side, y, 1, HOUSE, z, z + SILL);
        add(boxes, x, y + side, HOUSE, 1, z + LINTEL, z + STOREY);
        add(boxes, x + side, y, 1, HOUSE, z + LINTEL, z + STOREY);
        for (int32_t along = 0; along < HOUSE; along += BAY) {
            add(boxes, x + along, y + side, PIER, 1, z, z + STOREY);
            add(boxes, x + side, y + along, 1, PIER, z, z + STOREY);
        }
    }
    add(boxes, x + HOUSE / 2, y, 1, HOUSE / 2, z, z + STOREY);
    add(boxes, x, y, HOUSE, HOUSE, z + STOREY - SLAB, z + STOREY);
}

static void add_house(GArray *boxes, const bench_ground *ground, int32_t x, int32_t y) {
    int32_t low = INT16_MAX, high = INT16_MIN;
    for (int32_t i = 0; i < HOUSE * HOUSE; i++) {
        int32_t z = ground->heights[(y + i / HOUSE) * ground->width + x + i % HOUSE];
        low = MIN(low, z);
        high = MAX(high, z);
    }
    add(boxes, x, y, HOUSE, HOUSE, low - 1, high);
    for (int32_t storey = 0; storey < STOREYS; storey++)
        add_storey(boxes, x, y, high + storey * STOREY);
}

static bool is_level(const void *unused, ledge_point eye, ledge_point target) {
    (void)unused;
    return eye.z == target.z;
}

static void measure(const char *column, const ledge_map *town, void *embree,
                    const bench_pairs *pairs, bench_sights *plain) {
    static const char *const names[] = {"one call", "256 at a time", "Embree on its mesh"};
    bench_runner runners[] = {
        {.run = bench_run_sight, .context = &(bench_sights){town, pairs}},
        {.run = bench_run_sight_many, .context = &(bench_sights){town, pairs}},
        {.run = run_embree, .context = &(peer_sights){embree, pairs}},
        {.run = bench_run_sight, .context = plain}};
    bench_race(runners, G_N_ELEMENTS(runners), ROUNDS);
    double each = 1e9 / (double)pairs->count, on_hills = runners[3].seconds * 1e9 / BENCH_PAIRS;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        bench_report("sight-storeys", names[i], column, runners[i].seconds * each, "ns");
    bench_report("sight-storeys", "one call on the bare hills", column, on_hills, "ns");
    bench_report("sight-storeys", "town ÷ bare hills", column, runners[0].seconds * each / on_hills,
                 "");
    bench_report("sight-storeys", "pairs in sight", column,
                 100.0 * (double)runners[0].result / (double)pairs->count, "%");
}

int main(void) {
    bench_ground ground = bench_ground_hills(0, BENCH_SIDE);
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(ledge_box));
    for (int32_t y = 0; y < BENCH_SIDE; y += PLOT)
        for (int32_t x = 0; x < BENCH_SIDE; x += PLOT) add_house(boxes, &ground, x, y);
    ledge_builder *builder = bench_ground_builder(&ground);
    for (guint i = 0; i < boxes->len; i++)
        bench_check(ledge_builder_add_box(builder, &g_array_index(boxes, ledge_box, i)), "a house");
    ledge_map *town, *hills = bench_ground_map(&ground, 0);
    bench_check(ledge_builder_build(builder, NULL, &town), "the town");
    ledge_builder_destroy(builder);
    void *embree = embree_open(&ground, &g_array_index(boxes, ledge_box, 0), boxes->len);

    bench_pairs outdoors = bench_pairs_on(hills, NULL, RANGE, BENCH_PAIRS);
    bench_pairs anywhere = bench_pairs_on(town, NULL, RANGE, BENCH_PAIRS);
    bench_pairs level = bench_pairs_on(town, NULL, RANGE, 6 * BENCH_PAIRS);
    bench_pairs_filter(&level, is_level, NULL);
    measure("any two floors", town, embree, &anywhere, &(bench_sights){hills, &outdoors});
    measure("on one storey", town, embree, &level, &(bench_sights){hills, &outdoors});

    bench_pairs_free(&outdoors);
    bench_pairs_free(&anywhere);
    bench_pairs_free(&level);
    embree_close(embree);
    ledge_map_close(town);
    ledge_map_close(hills);
    bench_ground_free(&ground);
    return 0;
}
