/* `make demo`: what a 2D server answers beside what Ledge computes, in seven scenes. */
#include "common/options.h"
#include "import/import.h"
#include "import/summary.h"
#include "poster.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

enum { ANSWER_WIDTH = 34 };

/* A file that does not bake as it is, such as a 16-bit PNG, gets a scale that shows its hills. */
static ledge_map *bake_level(const char *path, const json_t *options, GError **error) {
    ledge_map *map = import_map(path, options, error);
    if (map || json_object_size(options) > 0) return map;
    g_autoptr(json_t) guess = json_pack("{si s[ii]}", "cell_size", 8, "fit", 0, 1600);
    map = import_map(path, guess, NULL);
    if (!map) {
        if (strstr((*error)->message, " --"))
            puts("The demo takes the options of `ledge bake` as BAKE=\"...\".");
        return NULL;
    }
    printf("\nAs it is, the file does not bake:\n  %s\nSo this run takes "
           "BAKE=\"--cell-size 8 --fit 0,1600\". Pass your own in the same way.\n",
           (*error)->message);
    g_clear_error(error);
    return map;
}

static void introduce(const demo_stage *stage, const char *name) {
    const ledge_map *map = stage->map;
    const ledge_body *player = &stage->player;
    map_summary summary = summarize_map(map, NULL);
    printf("\n%s: %d x %d cells, cell size %d, heights from %d to %d.\n", name,
           ledge_map_width(map), ledge_map_height(map), ledge_map_cell_size(map), summary.min,
           summary.max);
    printf("The player steps up %d and jumps up %d. A fall over %d hurts, and one of %d kills.\n"
           "A sword reaches %d up, and a bow %d in all. The wolf cannot jump.\n"
           "The 2D server has the same blocked cells, and no heights. Points are x,y,z.\n",
           player->step, player->jump, player->safe_fall, player->fatal_fall, stage->sword.up,
           stage->bow.range);
    if (summary.min < summary.max && summary.area < summary.standable / 10)
        puts("No walkable area has a tenth of the floors. If the map looks too steep, give it "
             "wider\n"
             "cells or lower hills, as with BAKE=\"--cell-size 16\" or BAKE=\"--scale 0.1\".");
    if (summary.min < summary.max && summary.max - summary.min <= player->step)
        puts("No rise is more than a step. If the map should have hills, stretch its heights, as\n"
             "with BAKE=\"--cell-size 8 --fit 0,1600\".");
}

static void print_scene(scene_kind kind, const demo_scene *scene) {
    ledge_point from = scene->from, to = scene->to;
    printf("\n%d. %s: ", kind + 1, scene_titles[kind]);
    if (!scene->placed) {
        printf("no place found on this map.\n   It needs %s.\n", scene_needs[kind]);
        return;
    }
    printf("%s from %d,%d,%d to %d,%d,%d\n   2D: %-*s Ledge: %s\n", scene->action, from.x, from.y,
           from.z, to.x, to.y, to.z, ANSWER_WIDTH, scene->flat_answer, scene->answer);
}

static bool write_results(const demo_stage *stage, const demo_scene scenes[SCENES],
                          const char *name, const char *folder, int force, GError **error) {
    g_autofree char *map_path = g_build_filename(folder, "demo.ledge", NULL),
                    *picture_path = g_build_filename(folder, "demo.png", NULL);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return FAIL(error, "%s: %s", folder, g_strerror(errno));
    const output_file map = {map_path, "ledge-demo", OUTPUT_MAP, force},
                      picture = {picture_path, "ledge-demo", OUTPUT_PNG, force};
    if (!check_output(&picture, error) || !write_map(&map, stage->map, error) ||
        !write_poster(stage, scenes, name, &picture, error))
        return false;
    printf("\nThe picture is %s, and the baked map is %s.\n", picture_path, map_path);
    return true;
}

/* `path` is NULL for the built-in level. */
static bool run_demo(const char *path, const json_t *options, const char *folder, int force,
                     GError **error) {
    g_autoptr(ledge_map) map = bake_level(path ? path : BUILT_IN_LEVEL, options, error);
    g_autofree char *name = path ? g_filename_display_basename(path) : g_strdup("The valley");
    g_auto(demo_stage) stage = {0};
    if (!map || !stage_create(map, &stage, error)) return false;
    introduce(&stage, name);

    demo_scene scenes[SCENES] = {0};
    if (path || json_object_size(options) > 0)
        find_places(&stage, scenes);
    else
        place_in_built_in_level(&stage, scenes);
    for (scene_kind kind = 0; kind < SCENES; kind++) {
        if (scenes[kind].placed) play_scene(&stage, kind, &scenes[kind]);
        print_scene(kind, &scenes[kind]);
    }
    bool written = write_results(&stage, scenes, name, folder, force, error);
    for (scene_kind kind = 0; kind < SCENES; kind++) scene_clear(&scenes[kind]);
    return written;
}

int main(int argc, const char **argv) {
    (void)setlocale(LC_CTYPE, "");
    g_autoptr(json_t) options = json_object();
    g_autofree struct poptOption *bake_table = import_option_table(options);
    g_autofree char *folder = NULL;
    int force = 0;
    const struct poptOption table[] = {
        {"output", 'o', POPT_ARG_STRING, &folder, 0, "where demo.png and demo.ledge go", "FOLDER"},
        FORCE_OPTION(&force),
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, bake_table, 0, NULL, NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    g_autoptr(GError) error = NULL;
    if (!check_repeats(argc, argv, table, &error)) return report_error(error);
    poptContext context = poptGetContext(NULL, argc, argv, table, 0);
    poptSetOtherOptionHelp(context, "[MAP] [OPTION...]");
    int parsed = poptGetNextOpt(context);
    const char *path = poptGetArg(context);

    if (parsed < -1)
        set_error(&error, EXIT_USAGE, "%s: %s; `ledge bake --help` lists the options",
                  poptBadOption(context, 0), poptStrerror(parsed));
    else if (poptPeekArg(context))
        set_error(&error, EXIT_USAGE, "the demo takes one map, but got \"%s\" and \"%s\"", path,
                  poptPeekArg(context));
    else
        (void)run_demo(path, options, folder ? folder : ".", force, &error);
    poptFreeContext(context);
    return error ? report_error(error) : EXIT_YES;
}
