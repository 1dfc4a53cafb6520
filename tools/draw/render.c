/* ledge render */
#include "commands.h"
#include "common/files.h"
#include "draw/view_options.h"

static const char about[] =
    "Draws the map from above: heights as colours, lit from the top left, with cliffs, walls,\n"
    "voids, surfaces, doors, thin walls, glass, smoke and links. x runs right and y down.\n"
    "Example, to look under a roof:\n"
    "  ledge render castle.ledge -o cellar.png --cut 40 --crop 100,80,64,48\n";

static bool render(const char *path, const output_file *output, const picture_view *view,
                   GError **error) {
    g_autoptr(ledge_map) map = open_map(path, LEDGE_MAP_LEAN, error);
    g_autoptr(map_picture) picture = map ? picture_create(map, view, error) : NULL;
    g_autofree char *title = g_filename_display_basename(path);
    return picture && picture_write(picture, title, output, error);
}

int render_command(int argc, const char **argv) {
    g_autofree char *output = NULL, *step = NULL;
    int force = 0;
    g_auto(view_options) words = {0};
    const struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &output, 0, "the picture to write", "PICTURE.png"},
        FORCE_OPTION(&force),
        {"step", 0, POPT_ARG_STRING, &step, 0, "a greater rise is a cliff (one cell)", "UNITS"},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, view_option_table(&words), 0, NULL, NULL},
        POPT_TABLEEND};
    const command_syntax syntax = {"MAP -o PICTURE.png", 1, 1, options, about};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments = parse_command_line(argc, argv, &syntax, &error);
    picture_view view = PICTURE_VIEW_INIT;
    const output_file picture = {output, "ledge render", OUTPUT_PNG, force};
    if (arguments && check_picture_name(output, &error) && parse_view(&words, &view, &error) &&
        parse_int32(step, "--step", 0, INT32_MAX, &view.step, &error))
        (void)render(arguments[0], &picture, &view, &error);
    return error ? report_error(error) : EXIT_YES;
}
