/* A scene's walls, voids and surfaces, each over a rectangle or wherever a mask says. */
#include "import/readers.h"
#include "import/scene.h"

#include <string.h>

enum { PAINT_WALL = -1, PAINT_VOID = -2, PAINT_SAMPLE = -3 }; /* any other paint is a surface */

/* Which samples of a mask count. */
typedef struct selection {
    double min, max;
    bool bounded; /* if not, all but 0 count */
    bool invert, by_colour;
} selection;

static bool paint_cell(import_level *level, int32_t x, int32_t y, int32_t paint, GError **error) {
    int16_t ground = paint == PAINT_WALL ? LEDGE_GROUND_WALL : LEDGE_GROUND_VOID;
    return check_built(paint < 0 ? ledge_builder_set_ground(level->builder, x, y, &ground, 1)
                                 : ledge_builder_set_surface(level->builder, x, y, paint),
                       error);
}

static bool paint_rectangle(const json_t *entry, int32_t paint, import_level *level,
                            GError **error) {
    ledge_box area = {.w = 1, .h = 1, .top = 1};
    const char *const *keys = KEYS("surface", "x", "y", "w", "h", "file");
    bool valid =
        check_keys(entry, paint == PAINT_WALL || paint == PAINT_VOID ? keys + 1 : keys, error) &&
        require_keys(entry, KEYS("x", "y"), error) &&
        (paint != PAINT_SAMPLE || require_keys(entry, KEYS("surface"), error)) &&
        READ_KEY(read_int32, entry, "x", &area.x, error) &&
        READ_KEY(read_int32, entry, "y", &area.y, error) &&
        READ_KEY(read_int32, entry, "w", &area.w, error) &&
        READ_KEY(read_int32, entry, "h", &area.h, error) &&
        check_box(&area, level->width, level->height, error);
    for (int32_t y = area.y; valid && y < area.y + area.h; y++)
        for (int32_t x = area.x; valid && x < area.x + area.w; x++)
            valid = paint_cell(level, x, y, paint, error);
    return valid;
}

static bool read_selection(const json_t *entry, selection *which, GError **error) {
    const json_t *value = json_object_get(entry, "value");
    bool has_ends = json_object_get(entry, "min") || json_object_get(entry, "max");
    *which = (selection){-INFINITY, INFINITY, value || has_ends, false, json_is_string(value)};
    if (value && has_ends) return FAIL(error, "give \"value\", or \"min\" and \"max\", not both");
    if (value) {
        const char *text = json_string_value(value);
        guint64 colour = 0;
        if (!json_is_number(value) &&
            !(text && text[0] == '#' && strlen(text) == 7 &&
              g_ascii_string_to_unsigned(text + 1, 16, 0, 0xFFFFFF, &colour, NULL)))
            return refuse_value(value, "value", "a number, or a colour such as \"#0000ff\"", error);
        which->min = which->max = text ? (double)colour : json_number_value(value);
    }
    return READ_KEY(read_number, entry, "min", &which->min, error) &&
           READ_KEY(read_number, entry, "max", &which->max, error) &&
           READ_KEY(read_bool, entry, "invert", &which->invert, error);
}

static bool is_selected(const selection *which, double value) {
    bool matches = which->bounded ? value >= which->min && value <= which->max : value != 0;
    return (matches && !isnan(value)) != which->invert;
}

static bool read_mask(import_source *source, const import_level *level, sample_grid *mask,
                      GError **error) {
    const import_format *format = source_open(source, error) ? choose_format(source, error) : NULL;
    if (!format) return false;
    if (!format->grid) return FAIL(error, "%s cannot be a mask", format->name);
    g_autofree char *what = g_strconcat(format->name, " that is a mask", NULL);
    source->options.alpha_voids |= !json_object_get(source->options.given, "alpha_voids");
    if (!check_options_apply(&source->options,
                             (format->options | FOR_SHAPE) &
                                 ~(FOR_WALLS | FOR_WORLD | FOR_TERRAIN | FOR_SCALE | FOR_HEIGHTS),
                             what, error) ||
        !format->grid(source, mask, error) ||
        !level_shape_mask(level, &source->options, mask, error))
        return false;
    return (mask->width == level->width && mask->height == level->height) ||
           FAIL(error,
                "it is %d x %d, but the ground is %d x %d; \"resample\" or \"crop\" can fit it",
                mask->width, mask->height, level->width, level->height);
}

static bool paint_selected(const sample_grid *mask, selection which, int32_t paint,
                           import_level *level, GError **error) {
    which.min = isinf(which.min) ? which.min : grid_as_stored(mask, which.min);
    which.max = isinf(which.max) ? which.max : grid_as_stored(mask, which.max);
    size_t cell = 0;
    for (int32_t y = 0; y < mask->height; y++) {
        for (int32_t x = 0; x < mask->width; x++) {
            double value = grid_value(mask, cell++);
            if (!is_selected(&which, value)) continue;
            if (paint == PAINT_SAMPLE &&
                !(value >= 0 && value <= LEDGE_MAX_SURFACE && value == floor(value)))
                return FAIL(
                    error,
                    "cell %d,%d: %g is no surface from 0 to %d; give the \"surface\" to paint", x,
                    y, value, LEDGE_MAX_SURFACE);
            if (!paint_cell(level, x, y, paint == PAINT_SAMPLE ? (int32_t)value : paint, error))
                return false;
        }
    }
    return true;
}

static bool paint_mask(const import_source *scene, const json_t *entry, int32_t paint,
                       import_level *level, GError **error) {
    selection which;
    g_autofree char *path = scene_file_path(scene, entry, error);
    if (!path || !read_selection(entry, &which, error)) return false;
    const char *const *keys = KEYS("surface", "file", "value", "min", "max", "invert");
    g_autoptr(json_t) options = scene_file_options(entry, paint >= 0 ? keys : keys + 1);
    g_auto(import_source) source = {.path = path, .output = scene->output, .scene = scene};
    if (!read_options(options, true, &source.options, error)) return false;
    if (which.by_colour && !source.options.channel) source.options.channel = "rgb";

    g_auto(sample_grid) mask = {0};
    if (read_mask(&source, level, &mask, error) &&
        paint_selected(&mask, which, paint, level, error))
        return true;
    g_prefix_error(error, "%s: ", path);
    return false;
}

static bool paint_entry(const import_source *scene, const json_t *entry, int32_t paint,
                        import_level *level, GError **error) {
    return json_object_get(entry, "file") ? paint_mask(scene, entry, paint, level, error)
                                          : paint_rectangle(entry, paint, level, error);
}

bool paint_walls(const import_source *scene, const json_t *entry, import_level *level,
                 GError **error) {
    return paint_entry(scene, entry, PAINT_WALL, level, error);
}

bool paint_voids(const import_source *scene, const json_t *entry, import_level *level,
                 GError **error) {
    return paint_entry(scene, entry, PAINT_VOID, level, error);
}

bool paint_surface(const import_source *scene, const json_t *entry, import_level *level,
                   GError **error) {
    int32_t paint = PAINT_SAMPLE;
    return READ_KEY(read_surface, entry, "surface", &paint, error) &&
           paint_entry(scene, entry, paint, level, error);
}
