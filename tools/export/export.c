/* ledge export */
#include "commands.h"
#include "common/files.h"
#include "common/layers.h"
#include "common/options.h"
#include "export/kept.h"
#include "export/writers.h"

#include <stdio.h>
#include <string.h>

static const char about[] =
    "Writes the highest floor of each cell. The name chooses the format: .png (16-bit grey),\n"
    ".csv, or .c or .h (an array). Beside it goes a scene, FILE.json, that bakes back to the\n"
    "same heights, walls, voids and surfaces. The scene also keeps thin boxes, links, and boxes\n"
    "that let something pass; the grid then has the ground beneath them. Example:\n"
    "  ledge export hills.ledge -o edited.png && ledge bake edited.png.json -o again.ledge\n";

typedef struct export_format {
    const char *ending;
    height_writer *write;
    output_format output;
} export_format;

static const export_format *choose_format(const char *output, GError **error) {
    static const export_format formats[] = {{".png", write_png_heights, OUTPUT_PNG},
                                            {".csv", write_csv_heights, OUTPUT_PLAIN},
                                            {".c", write_c_heights, OUTPUT_C},
                                            {".h", write_c_heights, OUTPUT_C}};
    g_autofree char *lower = g_ascii_strdown(output ? output : "", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_str_has_suffix(lower, formats[i].ending)) return &formats[i];
    set_error(error, EXIT_USAGE, "-o must name a file that ends in .png, .csv, .c or .h");
    return NULL;
}

static bool check_file_name(const char *output, GError **error) {
    g_autofree char *name = g_path_get_basename(output);
    return (g_utf8_validate(name, -1, NULL) && !strchr(name, '\\')) ||
           FAIL_USAGE(error, "%s: a scene cannot name this file; use UTF-8 and no \\", output);
}

/* The name is the only text of the user's that goes into the source. */
static bool check_array_name(const char *name, height_writer *write, GError **error) {
    static const char identifier[] =
        "^(?!(auto|bool|break|case|char|const|continue|default|do|double|else|enum|extern|false|"
        "float|for|goto|if|inline|int|long|register|restrict|return|short|signed|sizeof|static|"
        "struct|switch|true|typedef|union|unsigned|void|volatile|while|u?int\\w+_t|"
        "U?INT\\w+_(MIN|MAX))\\z)[A-Za-z][A-Za-z0-9_]*\\z";
    if (!name) return true;
    if (write != write_c_heights) return FAIL_USAGE(error, "--name applies only to .c and .h");
    return g_regex_match_simple(identifier, name, G_REGEX_RAW, 0) ||
           FAIL_USAGE(error,
                      "--name must be a letter and then letters, digits or _, and no word that C "
                      "reserves, but is \"%s\"",
                      name);
}

/* A map as a grid and a scene's lists. Thin boxes and links mean little without the storeys and
 * doors that they stand among, so a map that has them is kept `whole`. */
typedef struct exported {
    top_grid grid;
    GArray *boxes;
    bool whole;
} exported;

static void read_cell(const ledge_map *map, int32_t x, int32_t y, exported *out) {
    top_grid *grid = &out->grid;
    size_t cell = grid->transposed ? (size_t)x * grid->columns + (size_t)y
                                   : (size_t)y * grid->columns + (size_t)x;
    ledge_box layers[MOST_LAYERS];
    size_t count = cell_layers(map, x, y, layers);
    bool whole = out->whole;
    for (size_t i = 0; i < count; i++) whole |= layers[i].flags != 0;
    if (whole) {
        size_t ground = count > 0 && layers[0].bottom == INT32_MIN;
        g_array_append_vals(out->boxes, layers + ground, (guint)(count - ground));
        size_t thin_count;
        g_autofree ledge_box *thin = list_thin_boxes(map, x, y, &thin_count);
        g_array_append_vals(out->boxes, thin, (guint)thin_count);
        count = ground;
    }
    if (count == 0) {
        grid->heights[cell] = LEDGE_GROUND_VOID;
        grid->has_voids = true;
    } else if (layers[0].top == INT32_MAX) {
        grid->heights[cell] = LEDGE_GROUND_WALL;
        grid->has_walls = true;
    } else {
        const ledge_box *top = &layers[count - 1];
        grid->heights[cell] = (int16_t)top->top;
        grid->surfaces[cell] = (uint8_t)top->surface;
        grid->lowest = MIN(grid->lowest, top->top);
        grid->has_surfaces |= top->surface != LEDGE_SURFACE_PLAIN;
        grid->flattened += count > 1;
    }
}

static void read_cells(const ledge_map *map, exported *out) {
    top_grid *grid = &out->grid;
    int32_t width = ledge_map_width(map), height = ledge_map_height(map);
    grid->columns = (size_t)(grid->transposed ? height : width);
    grid->rows = (size_t)(grid->transposed ? width : height);
    grid->heights = g_new(int16_t, grid->columns * grid->rows);
    grid->surfaces = g_new0(uint8_t, grid->columns * grid->rows);
    grid->lowest = INT32_MAX;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) read_cell(map, x, y, out);
}

static json_t *file_entry(const char *path, const top_grid *grid) {
    g_autofree char *name = g_path_get_basename(path);
    return json_pack("{ss so*}", "file", name, "transpose", grid->transposed ? json_true() : NULL);
}

/* A CSV has no room for a stamp, so the scene beside it keeps its checksum. */
static bool scene_vouches_for(const char *scene_path, const char *csv_path) {
    g_autoptr(json_t) scene = g_file_test(scene_path, G_FILE_TEST_IS_REGULAR)
                                  ? json_load_file(scene_path, 0, NULL)
                                  : NULL;
    const json_t *kept = json_object_get(scene, CSV_CHECKSUM_KEY);
    uint32_t checksum;
    return kept && checksum_of_file(csv_path, &checksum) && checksum == json_integer_value(kept);
}

static bool write_files(output_file heights, height_writer *write, const top_grid *grid,
                        int32_t cell_size, json_t *lists, GError **error) {
    /* Added to the whole name: valley.json may be the scene that the map came from. */
    g_autofree char *scene_path = g_strconcat(heights.path, ".json", NULL),
                    *mask_path = g_strconcat(heights.path, ".surfaces.png", NULL);
    const output_file scene_file = {scene_path, heights.command, OUTPUT_JSON, heights.force},
                      mask = {mask_path, heights.command, OUTPUT_PNG, heights.force};
    bool plain = heights.format == OUTPUT_PLAIN;
    heights.force |= plain && scene_vouches_for(scene_path, heights.path);
    if (!check_output(&heights, error) || !check_output(&scene_file, error) ||
        (grid->has_surfaces && !check_output(&mask, error)))
        return false;

    json_t *ground = file_entry(heights.path, grid);
    g_autoptr(json_t) scene = json_pack("{si so}", "cell_size", cell_size, "ground", ground);
    if (!write(&heights, grid, ground, error)) return false;
    if (grid->has_surfaces) {
        if (!write_surface_mask(&mask, grid, error)) return false;
        json_object_set_new(scene, "surfaces", json_pack("[o]", file_entry(mask_path, grid)));
    }
    json_object_update(scene, lists);
    uint32_t checksum;
    if (plain && checksum_of_file(heights.path, &checksum))
        json_object_set_new(scene, CSV_CHECKSUM_KEY, json_integer(checksum));
    g_autofree char *json = json_dumps(scene, JSON_INDENT(2));
    if (!write_file(&scene_file, json, strlen(json), error)) return false;

    printf("heights   %s\n", heights.path);
    if (grid->has_surfaces) printf("surfaces  %s\n", mask_path);
    printf("scene     %s\n", scene_path);
    const char *key;
    const json_t *list;
    json_object_foreach(lists, key, list) {
        printf("%-9s %zu, in the scene and not in the heights\n", key, json_array_size(list));
    }
    if (grid->flattened)
        printf("Cells with several floors keep only the highest: there are %zu.\n",
               grid->flattened);
    return true;
}

static void add_list(json_t *lists, const char *key, json_t *list) {
    if (json_array_size(list) > 0) json_object_set(lists, key, list);
    json_decref(list);
}

static bool export_map(const char *path, output_file output, height_writer *write, top_grid grid,
                       GError **error) {
    g_autoptr(ledge_map) map = open_map(path, LEDGE_MAP_LEAN, error);
    if (!map) return false;
    ledge_info info = LEDGE_INFO_INIT;
    (void)ledge_map_info(map, &info);
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(ledge_box));
    exported out = {grid, boxes, .whole = info.version > 1};
    g_autoptr(ledge_map) opened = out.whole ? with_doors_open(map, path, error) : NULL;
    if (out.whole && !opened) return false;
    json_t *doors = out.whole ? json_doors(map) : json_array();
    if (!doors) return FAIL(error, "%s: a scene cannot hold a door whose name is not UTF-8", path);
    read_cells(out.whole ? opened : map, &out);

    g_autoptr(json_t) lists = json_object();
    add_list(lists, "boxes", json_boxes(boxes));
    add_list(lists, "doors", doors);
    add_list(lists, "links", json_links(map));
    bool done = write_files(output, write, &out.grid, info.cell_size, lists, error);
    if (done && !out.whole && info.doors > 0) puts("Doors are written shut, and no longer open.");
    g_free(out.grid.heights);
    g_free(out.grid.surfaces);
    return done;
}

int export_command(int argc, const char **argv) {
    g_autofree char *output = NULL, *name = NULL;
    int transpose = 0, force = 0;
    const struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &output, 0, "the file to write", "FILE"},
        FORCE_OPTION(&force),
        {"name", 0, POPT_ARG_STRING, &name, 0, "of the C array (HeightMap)", "NAME"},
        {"transpose", 0, POPT_ARG_NONE, &transpose, 0, "write [x][y], not [y][x]", NULL},
        POPT_TABLEEND};
    const command_syntax syntax = {"MAP -o FILE", 1, 1, options, about};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments = parse_command_line(argc, argv, &syntax, &error);
    const export_format *format = arguments ? choose_format(output, &error) : NULL;
    top_grid grid = {.transposed = transpose, .array_name = name ? name : "HeightMap"};
    if (format && check_file_name(output, &error) && check_array_name(name, format->write, &error))
        (void)export_map(arguments[0], (output_file){output, "ledge export", format->output, force},
                         format->write, grid, &error);
    return error ? report_error(error) : EXIT_YES;
}
