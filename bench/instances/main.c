#include "ground.h"
#include "pairs.h"

#include <glib.h>
#include <math.h>

enum { INSTANCES = 10000, DOORS = 10, DOOR_WIDTH = 3, LARGE_SIDE = 2048 };

/* Each stands on the ground somewhere, and is four cells high. */
static void add_doors(ledge_map *instance, const bench_ground *ground, bench_random *random,
                      ledge_box doors[DOORS]) {
    for (int i = 0; i < DOORS; i++) {
        ledge_box *door = &doors[i];
        *door = (ledge_box){.w = MIN(i % 2 ? DOOR_WIDTH : 1, ground->width),
                            .h = MIN(i % 2 ? 1 : DOOR_WIDTH, ground->height)};
        door->x = bench_random_between(random, 0, ground->width - door->w);
        door->y = bench_random_between(random, 0, ground->height - door->h);
        int32_t z = ground->heights[door->y * ground->width + door->x],
                tall = 4 * ground->cell_size;
        door->bottom = CLAMP(z, -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT - tall);
        door->top = door->bottom + tall;
        char name[16];
        g_snprintf(name, sizeof name, "door %d", i);
        bench_check(ledge_add_box(instance, name, door), name);
    }
}

static void measure_forks(const bench_ground *ground) {
    static ledge_map *instances[INSTANCES];
    g_autofree char *column = g_strdup_printf("%d × %d", ground->width, ground->height);
    ledge_map *map = bench_ground_map(ground, 0);
    size_t before = bench_heap_bytes();
    double start = bench_cpu_seconds();
    for (int i = 0; i < INSTANCES; i++) bench_check(ledge_map_fork(map, &instances[i]), "forking");
    bench_report("instances", "time to fork", column,
                 (bench_cpu_seconds() - start) * 1e6 / INSTANCES, "µs");
    bench_report("instances", "memory of a fork", column,
                 round((double)(bench_heap_bytes() - before) / INSTANCES), "B");

    bench_random random = {1};
    ledge_box doors[DOORS];
    start = bench_cpu_seconds();
    for (int i = 0; i < INSTANCES; i++) add_doors(instances[i], ground, &random, doors);
    bench_report("instances", "time to add a door", column,
                 (bench_cpu_seconds() - start) * 1e6 / INSTANCES / DOORS, "µs");
    bench_report("instances", "10,000 instances with 10 doors each", column,
                 (double)(bench_heap_bytes() - before) / 1e6, "MB");
    for (int i = 0; i < INSTANCES; i++) ledge_map_close(instances[i]);
    ledge_map_close(map);
}

/* A ray passes no door if it is clear with the same doors as walls of any height,
 * on bare ground. */
static ledge_map *only_doors(const bench_ground *ground, const ledge_box doors[DOORS]) {
    ledge_builder *builder;
    bench_check(ledge_builder_create(ground->width, ground->height, ground->cell_size, &builder),
                "doors");
    static const int16_t wall = LEDGE_GROUND_WALL;
    for (const ledge_box *door = doors; door < doors + DOORS; door++)
        for (int32_t i = 0; i < door->w * door->h; i++)
            bench_check(ledge_builder_set_ground(builder, door->x + i % door->w,
                                                 door->y + i / door->w, &wall, 1),
                        "doors");
    ledge_map *map;
    bench_check(ledge_builder_build(builder, NULL, &map), "doors");
    ledge_builder_destroy(builder);
    return map;
}

static void measure_sight(const bench_ground *ground) {
    ledge_map *map = bench_ground_map(ground, 0), *instance;
    bench_check(ledge_map_fork(map, &instance), "forking");
    ledge_box doors[DOORS];
    add_doors(instance, ground, &(bench_random){1}, doors);
    ledge_map *doors_alone = only_doors(ground, doors);
    for (int range = 0; range < BENCH_RANGES; range++) {
        bench_pairs pairs = bench_pairs_on(map, ground->blocked, bench_ranges[range], BENCH_PAIRS);
        bench_pairs_keep_clear(&pairs, doors_alone);
        bench_sights plain = {map, &pairs}, with_doors = {instance, &pairs};
        bench_runner runners[] = {{.run = bench_run_sight, .context = &plain},
                                  {.run = bench_run_sight, .context = &with_doors},
                                  {.run = bench_run_sight_many, .context = &plain},
                                  {.run = bench_run_sight_many, .context = &with_doors}};
        bench_race(runners, G_N_ELEMENTS(runners), 15);
        bench_report("sight-doors", "one call", bench_range_names[range],
                     runners[1].seconds / runners[0].seconds, "");
        bench_report("sight-doors", "256 at a time", bench_range_names[range],
                     runners[3].seconds / runners[2].seconds, "");
        bench_pairs_free(&pairs);
    }
    ledge_map_close(doors_alone);
    ledge_map_close(instance);
    ledge_map_close(map);
}

int main(int argc, char **argv) {
    const char *path = bench_map_argument(argc, argv);
    bench_ground large = bench_terrain(path, 0, LARGE_SIDE),
                 hills = bench_terrain(path, 0, BENCH_SIDE);
    measure_forks(&large);
    measure_sight(&hills);
    bench_ground_free(&large);
    bench_ground_free(&hills);
    return 0;
}
