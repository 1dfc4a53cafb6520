/* Paths on the game maps and mesh levels that `run` has put in the current folder. */
#include "venue.h"

#include <glob.h>

enum { PLAIN, BOXES, DOORS, MELEE, TRIALS };

static void copy_cell(const ledge_map *map, ledge_builder *builder, int32_t x, int32_t y) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count;
    bench_check(ledge_solids(map, x, y, LEDGE_STOPS_BODIES, solids, &count), "reading a cell");
    for (const ledge_solid *solid = solids; solid < solids + count; solid++) {
        int16_t ground = (int16_t)MIN(solid->top, LEDGE_GROUND_WALL);
        ledge_box box = {x, y, 1, 1, solid->bottom, solid->top, solid->surface, 0};
        if (solid->bottom != INT32_MIN) {
            bench_check(ledge_builder_add_box(builder, &box), "copying a box");
            continue;
        }
        bench_check(ledge_builder_set_ground(builder, x, y, &ground, 1), "copying ground");
        bench_check(ledge_builder_set_surface(builder, x, y, solid->surface), "copying a surface");
    }
}

static ledge_map *bake_with_doors(const ledge_map *map, const ledge_box *doors) {
    ledge_builder *builder;
    ledge_map *baked;
    int32_t width = ledge_map_width(map), height = ledge_map_height(map);
    bench_check(ledge_builder_create(width, height, ledge_map_cell_size(map), &builder),
                "copying a map");
    for (int32_t cell = 0; cell < width * height; cell++)
        copy_cell(map, builder, cell % width, cell / width);
    for (int i = 0; i < TRIAL_DOORS; i++) {
        const char name[] = {(char)('0' + i), '\0'};
        bench_check(ledge_builder_add_door(builder, name, &doors[i]), "adding a door");
    }
    bench_check(ledge_builder_build(builder, NULL, &baked), "baking doors");
    ledge_builder_destroy(builder);
    return baked;
}

static void race_among_doors(const venue *plain, const GArray *course, summary *sum) {
    ledge_box doors[TRIAL_DOORS];
    course_choose_doors(plain->map, course, doors);
    g_autofree char *name = g_strconcat(plain->name, ", 10 doors", NULL);
    venue place = venue_of(name, bake_with_doors(plain->map, doors), true);
    path_trial trial = {.map = place.map, .opens_doors = true};
    g_autoptr(GArray) left = course_within(course, &trial, place.tables);
    race_trial(&place, &trial, ", 5 open", left, sum);
    venue_close(&place);
}

static void race_on_level(const char *path, bool is_mesh, summary *sums) {
    g_autofree char *name = g_strndup(path, (size_t)(strrchr(path, '.') - path));
    g_autofree char *scenarios = g_strconcat(name, ".scen", NULL);
    venue place = venue_of(name, bench_open_map(path, 0), true);
    place.detour = finder_detour(place.map);
    if (!is_mesh) place.libtcod = finder_libtcod(place.map);
    path_trial trial = {.map = place.map};
    g_autoptr(GArray) course = is_mesh ? course_random(&trial, place.tables, MAP_WIDE, 300)
                                       : course_of_scenarios(scenarios, 120);
    race_trial(&place, &trial, "", course, &sums[PLAIN]);
    race_among_boxes(&place, course, &sums[BOXES]);
    race_among_doors(&place, course, &sums[DOORS]);
    trial.reach = &(ledge_reach)LEDGE_REACH_INIT(LEDGE_SQUARE, ledge_map_cell_size(place.map));
    race_trial(&place, &trial, ", melee", course, &sums[MELEE]);
    venue_close(&place);
}

static void race_on_levels(const char *pattern, bool is_mesh, summary *sums) {
    glob_t found = {0};
    (void)glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) race_on_level(found.gl_pathv[i], is_mesh, sums);
    globfree(&found);
    report_summaries(sums, TRIALS);
}

int main(void) {
    summary games[] = {{.name = "game maps"},
                       {.name = "game maps, 10 boxes"},
                       {.name = "game maps, 5 of 10 doors open"},
                       {.name = "game maps, to melee"}};
    summary meshes[] = {{.name = "mesh levels"},
                        {.name = "mesh levels, 10 boxes"},
                        {.name = "mesh levels, 5 of 10 doors open"},
                        {.name = "mesh levels, to melee"}};
    race_on_levels("*.ledge", false, games);
    race_on_levels("*.mesh", true, meshes);
    return 0;
}
