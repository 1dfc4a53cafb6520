/* `ledge bake` */
#include "commands.h"
#include "common/options.h"
#include "common/output.h"
#include "import/import.h"
#include "import/progress.h"
#include "import/readers.h"
#include "import/summary.h"

#include <inttypes.h>
#include <limits.h>

static const char about[] =
    "INPUT is a height grid (.png, .tif, .exr, .raw, .r16, .r32, .asc, .hgt, .csv, a C array), a\n"
    "tile map (.tmx, .tmj, .gat, Moving AI .map), a mesh (.obj, .gltf, .glb, .fbx and more), or a\n"
    "scene (.json), which combines several. Options given with a scene go to its ground.\n"
    "It may also be Lineage 2 geodata (.l2j), of which several regions make one map.\n"
    "\n  ledge bake hills.png -o hills.ledge --cell-size 16 --range 0,1600\n";

static const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

/* In percent, rounded down, so that 100 means all. */
static double walkable_share(int64_t area, const map_summary *summary) {
    int64_t per_mille = area * 1000 / summary->standable;
    return (double)per_mille / 10;
}

static void print_summary(const char *path, const ledge_map *map, const map_summary *summary) {
    printf("%s\n  size      %d x %d cells of %d unit%s\n", path, ledge_map_width(map),
           ledge_map_height(map), ledge_map_cell_size(map), plural(ledge_map_cell_size(map)));
    if (summary->min <= summary->max) printf("  heights   %d to %d\n", summary->min, summary->max);
    printf("  floors    %" PRId64 ", beside %" PRId64 " wall%s and %" PRId64 " void%s\n",
           summary->floors, summary->walls, plural(summary->walls), summary->voids,
           plural(summary->voids));
    if (summary->area == 0) {
        puts("  walkable  none: the default body can stand nowhere");
        return;
    }
    double share = walkable_share(summary->area, summary);
    printf("  walkable  %.1f%%: the default body's largest area has %" PRId64
           " floor%s, from %d,%d,%d\n",
           share, summary->area, plural(summary->area), summary->start.x, summary->start.y,
           summary->start.z);
    if (summary->better_step)
        printf("            a body with a step of %d, not %d, would join %.1f%%\n",
               summary->better_step, ledge_map_cell_size(map),
               walkable_share(summary->better_area, summary));
    if (share < 25 && summary->max - summary->min > ledge_map_cell_size(map))
        puts("            it steps up one cell's width; if a grid is too steep, check --cell-size");
}

static bool bake(char **inputs, const output_file *output, const json_t *options, bool quiet,
                 GError **error) {
    const import_source like = {.output = output->path};
    g_auto(import_level) level = {0};
    if (!check_output(output, error) ||
        !import_level_from_files(&like, inputs, options, &level, error))
        return false;

    g_autoptr(ledge_map) map = level_finish(&level, LEDGE_MAP_LEAN, error);
    if (!map) {
        g_prefix_error(error, "%s: ", inputs[0]);
        return false;
    }
    map_summary summary = quiet ? (map_summary){0} : summarize_map(map, level.bare_ground);
    level_clear(&level);

    progress_show("writing", 0);
    if (!write_map(output, map, error)) return false;
    progress_clear();
    if (!quiet) print_summary(output->path, map, &summary);
    return true;
}

int bake_command(int argc, const char **argv) {
    g_autoptr(json_t) options = json_object();
    g_autofree struct poptOption *import_table = import_option_table(options);
    g_autofree char *output = NULL;
    int quiet = 0, force = 0;
    const struct poptOption table[] = {
        {"output", 'o', POPT_ARG_STRING, &output, 0, "the map to write", "MAP.ledge"},
        FORCE_OPTION(&force),
        {"quiet", 'q', POPT_ARG_NONE, &quiet, 0, "print no summary", NULL},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, import_table, 0, NULL, NULL},
        POPT_TABLEEND};
    const command_syntax syntax = {"INPUT -o MAP.ledge", 1, INT_MAX, table, about};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) inputs = parse_command_line(argc, argv, &syntax, &error);
    if (inputs && !output) (void)FAIL_USAGE(&error, "usage: ledge bake %s", syntax.arguments);
    const output_file map = {output, "ledge bake", OUTPUT_MAP, force};
    if (inputs && output) (void)bake(inputs, &map, options, quiet, &error);
    progress_clear();
    return error ? report_error(error) : EXIT_YES;
}
