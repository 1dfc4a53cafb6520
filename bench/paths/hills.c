/* Paths on hills: bare, among obstacles, and steep. With a map, on that map alone. */
#include "venue.h"

static int compare_rises(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

/* Stretches the heights until a quarter of the rises between neighbours are more than a step. */
static void steepen(bench_ground *ground) {
    g_autoptr(GArray) rises = g_array_new(false, false, sizeof(int));
    int32_t cells = ground->width * ground->height, highest = 0;
    for (int32_t i = 0; i < cells; i++) {
        int rise = i % ground->width ? abs(ground->heights[i] - ground->heights[i - 1]) : 0;
        if (rise) g_array_append_val(rises, rise);
        highest = MAX(highest, abs(ground->heights[i]));
    }
    g_array_sort(rises, compare_rises);
    int upper_quartile = g_array_index(rises, int, rises->len * 3 / 4);
    double stretch = (ground->cell_size + 1.0) / (upper_quartile + 0.5);
    bench_check(highest * stretch < LEDGE_MAX_HEIGHT ? LEDGE_OK : LEDGE_BAD_HEIGHT,
                "steepening hills");
    for (int32_t i = 0; i < cells; i++)
        ground->heights[i] = (int16_t)(ground->heights[i] * stretch);
    g_strlcat(ground->name, ", steep", sizeof ground->name);
}

typedef enum hill_kind { BARE, WITH_OBSTACLES, STEEP } hill_kind;

static void race_on_hills(hill_kind shape, summary *sums, size_t count) {
    int kinds = bench_hill_kinds();
    for (int kind = kinds > 1; kind < kinds; kind++) {
        bench_ground ground = bench_ground_hills(kind, HILLS_SIDE);
        if (shape == WITH_OBSTACLES) bench_ground_add_obstacles(&ground);
        if (shape == STEEP) steepen(&ground);
        venue place = venue_of(ground.name, bench_ground_map(&ground, 0), false);
        if (shape != STEEP) place.libtcod = finder_libtcod(place.map);
        if (shape == WITH_OBSTACLES) place.detour = finder_detour(place.map);
        g_autoptr(GArray) course = race_at_three_ranges(&place, sums);
        if (shape == WITH_OBSTACLES) race_among_boxes(&place, course, &sums[3]);
        venue_close(&place);
        bench_ground_free(&ground);
    }
    report_summaries(sums, count);
}

int main(int argc, char **argv) {
    const char *path = bench_map_argument(argc, argv);
    if (path) {
        summary sums[] = {
            {.name = "within 14 cells"}, {.name = "within 64 cells"}, {.name = "map-wide"}};
        venue place = venue_of("your map", bench_open_map(path, 0), true);
        g_array_unref(race_at_three_ranges(&place, sums));
        report_summaries(sums, G_N_ELEMENTS(sums));
        venue_close(&place);
        return 0;
    }
    summary bare[] = {{.name = "hills, within 14 cells"},
                      {.name = "hills, within 64 cells"},
                      {.name = "hills, map-wide"}};
    summary rough[] = {{.name = "with obstacles, within 14 cells"},
                       {.name = "with obstacles, within 64 cells"},
                       {.name = "with obstacles, map-wide"},
                       {.name = "with obstacles, map-wide, 10 boxes"}};
    summary steep[] = {{.name = "steep hills, within 14 cells"},
                       {.name = "steep hills, within 64 cells"},
                       {.name = "steep hills, map-wide"}};
    race_on_hills(BARE, bare, G_N_ELEMENTS(bare));
    race_on_hills(WITH_OBSTACLES, rough, G_N_ELEMENTS(rough));
    race_on_hills(STEEP, steep, G_N_ELEMENTS(steep));
    return 0;
}
