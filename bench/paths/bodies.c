/* What other bodies, a filter and links cost, as multiples of the time without them. All have
 * tables. */
#include "venue.h"

#include <glob.h>

typedef struct body_venue {
    const char *column;
    const ledge_map *map;
    int32_t range;
    size_t count;
} body_venue;

static bool refuse_one_in_100(void *context, ledge_point floor) {
    (void)context;
    return ((uint32_t)(floor.x * 7919 + floor.y * 104729) * 2654435761U >> 12) % 100 != 0;
}

/* On paths that exist both with and without. */
static void race_variant(const body_venue *place, const char *row, path_trial trial) {
    path_trial plain = {.map = place->map};
    ledge_tables *tables[2];
    bench_check(ledge_tables_create(plain.map, NULL, 0, &tables[0]), "making tables");
    bench_check(ledge_tables_create(trial.map, trial.body, 0, &tables[1]), "making tables");
    g_autoptr(GArray) all = course_random(&plain, tables[0], place->range, place->count);
    g_autoptr(GArray) course = course_within(all, &trial, tables[1]);
    path_runner runners[] = {exact_runner(finder_ledge(&plain, tables[0])),
                             exact_runner(finder_ledge(&trial, tables[1]))};
    runners[1].is_exact = false;
    race_paths(course, runners, 2);
    bench_report("path-bodies", "the default body", place->column, runners[0].mean * 1e6, "µs");
    bench_report("path-bodies", row, place->column, runners[1].mean / runners[0].mean, "×");
    dismiss_runners(runners, 2);
    ledge_tables_destroy(tables[0]);
    ledge_tables_destroy(tables[1]);
}

/* Half are ladders to a cell nearby, and half portals to anywhere. All lead both ways. */
static ledge_map *bake_with_links(const bench_ground *ground) {
    ledge_builder *builder = bench_ground_builder(ground);
    bench_random random = {1};
    for (int added = 0; added < 100;) {
        ledge_link link = {.cost = added % 2 ? 700 : LEDGE_DEFAULT, .flags = LEDGE_LINK_BOTH_WAYS};
        int32_t range = added % 2 ? ground->width : 3;
        link.from =
            (ledge_point){bench_random_between(&random, 0, ground->width - 1),
                          bench_random_between(&random, 0, ground->height - 1), LEDGE_DEFAULT};
        link.to = (ledge_point){link.from.x + bench_random_between(&random, -range, range),
                                link.from.y + bench_random_between(&random, -range, range),
                                LEDGE_DEFAULT};
        if (link.to.x < 0 || link.to.x >= ground->width || link.to.y < 0 ||
            link.to.y >= ground->height ||
            ground->heights[link.from.y * ground->width + link.from.x] == LEDGE_GROUND_WALL ||
            ground->heights[link.to.y * ground->width + link.to.x] == LEDGE_GROUND_WALL)
            continue;
        bench_check(ledge_builder_add_link(builder, &link), "adding a link");
        added++;
    }
    ledge_map *map;
    bench_check(ledge_builder_build(builder, NULL, &map), "baking links");
    ledge_builder_destroy(builder);
    return map;
}

static void race_variants(const char *column, const bench_ground *ground, int32_t range,
                          size_t count) {
    ledge_map *map = bench_ground_map(ground, 0), *linked = bake_with_links(ground);
    body_venue place = {column, map, range, count};
    ledge_body jumper = LEDGE_BODY_INIT, wary = LEDGE_BODY_INIT, wide = LEDGE_BODY_INIT;
    jumper.jump = 2 * ground->cell_size;
    wary.safe_fall = 3 * ground->cell_size;
    wary.avoid = 1U << LEDGE_SURFACE_WATER;
    wide.width = 3;
    race_variant(&place, "it jumps two cells", (path_trial){.map = map, .body = &jumper});
    race_variant(&place, "it has safe_fall and avoid", (path_trial){.map = map, .body = &wary});
    race_variant(&place, "it is three cells wide", (path_trial){.map = map, .body = &wide});
    race_variant(&place, "a filter refuses 1% of floors",
                 (path_trial){.map = map, .filter = &(ledge_filter){refuse_one_in_100, NULL}});
    race_variant(&place, "50 ladders and 50 portals", (path_trial){.map = linked});
    ledge_map_close(map);
    ledge_map_close(linked);
}

/* Houses of 9 by 9 cells with a doorway in two sides, on a grid of 12. */
static ledge_map *bake_town(bool is_thin) {
    enum { SIDE = 504, PLOT = 12, HOUSE = 9 };
    bench_ground ground = bench_ground_flat(SIDE);
    ledge_builder *builder = bench_ground_builder(&ground);
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        int32_t x = cell % SIDE % PLOT, y = cell / SIDE % PLOT;
        int32_t dx = (x == HOUSE - 1) - (x == 0), dy = (y == HOUSE - 1) - (y == 0);
        if (x >= HOUSE || y >= HOUSE || (x == HOUSE / 2 && dy > 0) || (y == HOUSE / 2 && dx < 0))
            continue;
        ledge_box wall = {cell % SIDE, cell / SIDE,         1, 1,
                          0,           4 * BENCH_CELL_SIZE, 0, is_thin ? LEDGE_BOX_SIDE(dx, 0) : 0};
        if (dx) bench_check(ledge_builder_add_box(builder, &wall), "adding a wall");
        wall.flags = is_thin ? LEDGE_BOX_SIDE(0, dy) : 0;
        if (dy) bench_check(ledge_builder_add_box(builder, &wall), "adding a wall");
    }
    ledge_map *map;
    bench_check(ledge_builder_build(builder, NULL, &map), "baking a town");
    ledge_builder_destroy(builder);
    bench_ground_free(&ground);
    return map;
}

static void race_in_town(void) {
    ledge_map *maps[] = {bake_town(false), bake_town(true)};
    ledge_tables *tables[2];
    path_trial trials[] = {{.map = maps[0]}, {.map = maps[1]}};
    for (int i = 0; i < 2; i++)
        bench_check(ledge_tables_create(maps[i], NULL, 0, &tables[i]), "making tables");
    g_autoptr(GArray) course = course_random(&trials[0], tables[0], 14, 4000);
    for (guint i = course->len; i-- > 0;) /* none starts on top of a wall */
        if (g_array_index(course, path_ends, i).from.z > 0) g_array_remove_index_fast(course, i);
    path_runner runners[4];
    for (int i = 0; i < 4; i++) {
        runners[i] = exact_runner(finder_ledge(&trials[i % 2], i < 2 ? NULL : tables[i % 2]));
        runners[i].is_exact = i % 2 == 0;
    }
    race_paths(course, runners, 4);
    for (int i = 0; i < 4; i++)
        bench_report("path-town", i % 2 ? "thin walls" : "walls of whole cells",
                     i < 2 ? "no tables" : "tables", runners[i].mean * 1e6, "µs");
    dismiss_runners(runners, 4);
    for (int i = 0; i < 2; i++) {
        ledge_tables_destroy(tables[i]);
        ledge_map_close(maps[i]);
    }
}

int main(void) {
    bench_ground ground = bench_ground_hills(bench_hill_kinds() > 1, HILLS_SIDE);
    bench_ground_add_obstacles(&ground);
    race_variants("obstacles, within 14", &ground, 14, 4000);
    race_variants("obstacles, map-wide", &ground, MAP_WIDE, 100);
    bench_ground_free(&ground);
    glob_t found = {0};
    if (glob("*.ledge", 0, NULL, &found) == 0) {
        ledge_map *map = bench_open_map(found.gl_pathv[0], 0);
        ground = bench_ground_of(map, "");
        race_variants("a game map", &ground, MAP_WIDE, 300);
        bench_ground_free(&ground);
        ledge_map_close(map);
    }
    globfree(&found);
    race_in_town();
    return 0;
}
