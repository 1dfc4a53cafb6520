/* What many boxes in an instance cost: to each question, and to add and remove. */
#include "ground.h"
#include "pairs.h"

#include <glib.h>

/* Questions are asked in a square in the middle of the map. Far boxes keep a margin from it. */
enum { SQUARE = 128, CORNER = (BENCH_SIDE - SQUARE) / 2, MARGIN = 32 };
enum { FAR_BOXES = 20000, NEAR_BOXES = 500, PILED_BOXES = 10000, PILE_SIDE = 32 };
enum { PAIRS = 20480, PATHS = 2048, EDITS = 2000, ROUNDS = 40 };

typedef struct box_name {
    char text[16];
} box_name;

static box_name name_of(int number) {
    box_name name;
    g_snprintf(name.text, sizeof name.text, "box %d", number);
    return name;
}

/* One or two cells wide, and too high to step on or see over. */
static ledge_box crate_in(const bench_ground *ground, bench_random *random, int32_t corner,
                          int32_t side) {
    ledge_box crate = {.w = bench_random_between(random, 1, 2)};
    crate.h = bench_random_between(random, 1, 2);
    crate.x = corner + bench_random_between(random, 0, side - crate.w);
    crate.y = corner + bench_random_between(random, 0, side - crate.h);
    int32_t z = ground->heights[crate.y * ground->width + crate.x];
    crate.bottom = z - 2 * BENCH_CELL_SIZE;
    crate.top = z + bench_random_between(random, 2 * BENCH_CELL_SIZE, 4 * BENCH_CELL_SIZE);
    return crate;
}

static ledge_map *with_far_boxes(const ledge_map *map, const bench_ground *ground) {
    ledge_map *instance;
    bench_random random = {1};
    bench_check(ledge_map_fork(map, &instance), "forking");
    for (int i = 0; i < FAR_BOXES;) {
        ledge_box crate = crate_in(ground, &random, 0, BENCH_SIDE);
        if (MAX(ABS(crate.x - BENCH_SIDE / 2), ABS(crate.y - BENCH_SIDE / 2)) > SQUARE / 2 + MARGIN)
            bench_check(ledge_add_box(instance, name_of(i++).text, &crate), "a far box");
    }
    return instance;
}

static ledge_map *with_near_boxes(const ledge_map *map, const bench_ground *ground,
                                  ledge_map **baked) {
    ledge_map *instance;
    bench_random random = {2};
    ledge_builder *builder = bench_ground_builder(ground);
    bench_check(ledge_map_fork(map, &instance), "forking");
    for (int i = 0; i < NEAR_BOXES; i++) {
        ledge_box crate = crate_in(ground, &random, CORNER, SQUARE);
        bench_check(ledge_add_box(instance, name_of(i).text, &crate), "a near box");
        bench_check(ledge_builder_add_box(builder, &crate), "a baked box");
    }
    bench_check(ledge_builder_build(builder, NULL, baked), "baking");
    ledge_builder_destroy(builder);
    return instance;
}

static bool stands_on_ground(const ledge_map *map, const bench_ground *ground, ledge_point *eye) {
    bench_check(ledge_lowest_floor(map, eye), "standing");
    bool is_ground = eye->z == ground->heights[eye->y * ground->width + eye->x];
    eye->z += BENCH_EYE;
    return is_ground;
}

static bench_pairs pairs_in_square(const ledge_map *map, const bench_ground *ground) {
    bench_pairs pairs = {g_new(ledge_point, PAIRS), g_new(ledge_point, PAIRS), 0};
    bench_random random = {3};
    int32_t range = bench_ranges[0];
    while (pairs.count < PAIRS) {
        ledge_point eye = {.x = CORNER + bench_random_between(&random, range, SQUARE - range - 1)};
        eye.y = CORNER + bench_random_between(&random, range, SQUARE - range - 1);
        int32_t dx = bench_random_between(&random, -range, range);
        int32_t dy = bench_random_between(&random, -range, range);
        ledge_point target = {eye.x + dx, eye.y + dy, 0};
        if (dx * dx + dy * dy > range * range || !stands_on_ground(map, ground, &eye) ||
            !stands_on_ground(map, ground, &target))
            continue;
        pairs.eyes[pairs.count] = eye;
        pairs.targets[pairs.count++] = target;
    }
    return pairs;
}

typedef struct asking {
    bench_sights sights; /* first, for the runners of pairs.h */
    const ledge_tables *tables;
    ledge_search *search;
} asking;

static uint64_t run_steps(void *context) {
    const bench_sights *sights = context;
    return bench_steps(sights->map, sights->pairs, BENCH_EYE, NULL);
}

static uint64_t run_paths(void *context) {
    const asking *asked = context;
    const bench_pairs *pairs = asked->sights.pairs;
    ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
    options.tables = asked->tables;
    uint64_t costs = 0;
    for (size_t i = 0; i < PATHS; i++) {
        ledge_route route;
        ledge_point from = pairs->eyes[i];
        from.z -= BENCH_EYE;
        (void)ledge_path(asked->sights.map, asked->search, from, pairs->targets[i], NULL, &options,
                         &route);
        costs += (uint64_t)route.cost;
    }
    return costs;
}

static uint64_t run_bare_paths(void *context) {
    asking asked = *(const asking *)context;
    asked.tables = NULL;
    return run_paths(&asked);
}

/* Tables are made for the baked map that each is, or is an instance of. */
static void compare(const char *column, const ledge_map *instance, const ledge_map *baked,
                    const bench_pairs *pairs) {
    static const struct {
        const char *name;
        uint64_t (*run)(void *);
    } questions[] = {{"a step", run_steps},
                     {"one line of sight", bench_run_sight},
                     {"sight, 256 at a time", bench_run_sight_many},
                     {"a path, with tables", run_paths},
                     {"a path, without", run_bare_paths}};
    asking sides[2] = {{.sights = {instance, pairs}}, {.sights = {baked, pairs}}};
    ledge_tables *tables[2];
    for (int i = 0; i < 2; i++) {
        bench_check(ledge_tables_create(sides[i].sights.map, NULL, 0, &tables[i]), "tables");
        bench_check(ledge_search_create(0, &sides[i].search), "scratch");
        sides[i].tables = tables[i];
    }
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        bench_runner runners[] = {{.run = questions[i].run, .context = &sides[0]},
                                  {.run = questions[i].run, .context = &sides[1]}};
        bench_race(runners, G_N_ELEMENTS(runners), ROUNDS);
        if (runners[0].result != runners[1].result) g_error("%s differs", questions[i].name);
        bench_report("instances-boxes", questions[i].name, column,
                     runners[0].seconds / runners[1].seconds, "");
    }
    for (int i = 0; i < 2; i++) {
        ledge_tables_destroy(tables[i]);
        ledge_search_destroy(sides[i].search);
    }
}

typedef struct editing {
    ledge_map *instance;
    ledge_box crates[EDITS];
} editing;

static uint64_t run_boxes(void *context) {
    const editing *edits = context;
    for (int i = 0; i < EDITS; i++) {
        bench_check(ledge_add_box(edits->instance, "crate", &edits->crates[i]), "adding");
        bench_check(ledge_remove_box(edits->instance, "crate"), "removing");
    }
    return 0;
}

static uint64_t run_cells(void *context) {
    const editing *edits = context;
    for (const ledge_box *at = edits->crates; at < edits->crates + EDITS; at++) {
        bench_check(ledge_set_cells(edits->instance, at->x, at->y, at->w, at->h, at->top, 0),
                    "setting");
        bench_check(ledge_restore_cells(edits->instance, at->x, at->y, at->w, at->h), "restoring");
    }
    return 0;
}

static void measure_edits(const char *column, ledge_map *instance, const bench_ground *ground,
                          int32_t side) {
    static editing edits;
    bench_random random = {4};
    edits.instance = instance;
    for (int i = 0; i < EDITS; i++) edits.crates[i] = crate_in(ground, &random, 0, side);
    bench_runner runners[] = {{.run = run_boxes, .context = &edits},
                              {.run = run_cells, .context = &edits}};
    bench_race(runners, G_N_ELEMENTS(runners), 10);
    bench_report("instances-edits", "add or remove a box", column,
                 runners[0].seconds * 1e6 / EDITS / 2, "µs");
    bench_report("instances-edits", "set or restore cells", column,
                 runners[1].seconds * 1e6 / EDITS / 2, "µs");
}

static void measure_pile(const ledge_map *map, const bench_ground *ground) {
    ledge_map *instance;
    bench_random random = {5};
    bench_check(ledge_map_fork(map, &instance), "forking");
    measure_edits("with no others", instance, ground, BENCH_SIDE);
    for (int i = 0; i < PILED_BOXES; i++) {
        ledge_box crate = crate_in(ground, &random, 0, PILE_SIDE);
        bench_check(ledge_add_box(instance, name_of(i).text, &crate), "a piled box");
    }
    measure_edits("among 10,000 on 32 × 32 cells", instance, ground, PILE_SIDE);
    ledge_map_close(instance);
}

int main(void) {
    bench_ground ground = bench_ground_hills(0, BENCH_SIDE);
    ledge_map *map = bench_ground_map(&ground, 0), *baked;
    ledge_map *far = with_far_boxes(map, &ground), *near = with_near_boxes(map, &ground, &baked);
    bench_pairs pairs = pairs_in_square(baked, &ground);
    compare("20,000 far boxes ÷ none", far, map, &pairs);
    compare("500 near boxes ÷ the same, baked", near, baked, &pairs);
    measure_pile(map, &ground);
    measure_edits("among 20,000 all over the map", far, &ground, BENCH_SIDE);

    bench_pairs_free(&pairs);
    ledge_map_close(near);
    ledge_map_close(far);
    ledge_map_close(baked);
    ledge_map_close(map);
    bench_ground_free(&ground);
    return 0;
}
