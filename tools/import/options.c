#include "import/options.h"

#include "import/import.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

typedef enum option_kind {
    FLAG,
    TEXT,
    TEXTS,
    CHOICE,
    NUMBER,
    INTEGER,
    NUMBERS,
    INTEGERS
} option_kind;

typedef struct option {
    const char *name; /* on the command line; a scene's key has _ for - */
    unsigned family;
    option_kind kind;
    size_t offset, bytes; /* of its field */
    const char *argument; /* of a CHOICE, the words to choose from */
    const char *help;
} option;

#define FIELD(name)                                                                                \
    offsetof(import_options, name), sizeof(__typeof__(((import_options *)NULL)->name))

/* Each family's options are together. */
static const option known[] = {
    {"cell-size", FOR_ALL, INTEGER, FIELD(cell_size), "N",
     "units to a cell (16 for meshes and terrains, a survey's spacing, 5 for .gat, else 1)"},
    {"format", FOR_ALL, TEXT, FIELD(format), "EXTENSION", "read the input as if its name ended so"},

    {"no-walls", FOR_WALLS, FLAG, FIELD(no_walls), NULL,
     "heights alone: a blocked cell is plain ground at its own height"},

    {"engine", FOR_WORLD, CHOICE, FIELD(engine_name), "unity|unreal|godot",
     "use its axes, unit and conventions"},
    {"world-origin", FOR_WORLD, NUMBERS, FIELD(world_origin), "X,Y,Z",
     "the position that the editor shows (0,0,0)"},

    {"world-size", FOR_TERRAIN, NUMBERS, FIELD(world_size), "X,Y,Z",
     "the size that the editor shows; with no engine, Z is up"},
    {"world-scale", FOR_TERRAIN, NUMBERS, FIELD(world_scale), "X,Y,Z",
     "in its place: Unreal's Scale, or Terrain3D's spacing, height scale and spacing"},
    {"flip-vertically", FOR_TERRAIN, FLAG, FIELD(flip_vertically), NULL,
     "it was exported with its rows reversed, as by Unity's Flip Vertically"},

    {"scale", FOR_SCALE, NUMBER, FIELD(scale), "S", "a height is its sample x S + O (1)"},
    {"offset", FOR_SCALE, NUMBER, FIELD(offset), "O", "added after scaling (0)"},
    {"water", FOR_SCALE, NUMBER, FIELD(water), "Z", "ground below this height is water"},

    {"range", FOR_HEIGHTS, NUMBERS, FIELD(range), "LOW,HIGH", "the heights of black and white"},
    {"fit", FOR_HEIGHTS, NUMBERS, FIELD(fit), "LOW,HIGH",
     "the heights of the lowest and the highest sample"},
    {"nodata", FOR_HEIGHTS, NUMBER, FIELD(nodata), "V", "samples of this value are voids"},
    {"wall-value", FOR_HEIGHTS, NUMBER, FIELD(wall_value), "V", "samples of this value are walls"},

    {"crop", FOR_SHAPE, INTEGERS, FIELD(crop), "X,Y,W,H", "keep only these samples"},
    {"transpose", FOR_SHAPE, FLAG, FIELD(transpose), NULL, "the file is [x][y], not [y][x]"},
    {"flip-x", FOR_SHAPE, FLAG, FIELD(flip_x), NULL, "the last column is x 0"},
    {"flip-y", FOR_SHAPE, FLAG, FIELD(flip_y), NULL, "the last row is y 0"},
    {"corners", FOR_SHAPE, FLAG, FIELD(corners), NULL,
     "samples are corners: 1025 of them make 1024 cells"},
    {"resample", FOR_SHAPE, INTEGERS, FIELD(resample), "WxH", "stretch or shrink to this size"},

    {"channel", FOR_PICTURE, TEXT, FIELD(channel), "NAME",
     "red, green, blue, alpha, grey, index, rg, rgb, a TIFF band's number or an EXR channel"},
    {"alpha-voids", FOR_PICTURE, FLAG, FIELD(alpha_voids), NULL,
     "wholly transparent pixels are voids"},

    {"size", FOR_RAW, INTEGERS, FIELD(size), "WxH", "samples across and down (a square)"},
    {"samples", FOR_RAW, CHOICE, FIELD(samples), "u8|u16|i16|f32", "their type (by extension)"},
    {"big-endian", FOR_RAW, FLAG, FIELD(big_endian), NULL, "high byte first; Unity says \"Mac\""},

    {"walls", FOR_TILED, TEXTS, FIELD(walls), "LAYER",
     "each tile or shape of this layer is a wall; may be repeated"},
    {"heights", FOR_TILED, TEXTS, FIELD(heights), "LAYER",
     "each tile of this layer is a height: its property, or its number in its tileset from 1; "
     "may be repeated"},
    {"wall-property", FOR_TILED, TEXTS, FIELD(wall_property), "NAME",
     "of tiles that block (wall); may be repeated"},
    {"height-property", FOR_TILED, TEXT, FIELD(height_property), "NAME",
     "that holds a tile's height (height)"},
    {"property-prefix", FOR_TILED, TEXT, FIELD(property_prefix), "TEXT",
     "read only properties that begin so, as ledge_top does"},
    {"collision-shapes", FOR_TILED, FLAG, FIELD(collision_shapes), NULL,
     "tiles' collision shapes count even with --walls or --heights"},
    {"project", FOR_TILED, TEXT, FIELD(project), "FILE",
     "that gives classes their defaults (the nearest .tiled-project)"},
    {"layer", FOR_TILED, TEXT, FIELD(layer), "LAYER", NULL}, /* of a mask, so only in scenes */

    {"cell-width", FOR_MESH, NUMBER, FIELD(cell_width), "W",
     "a cell's width in the units of the mesh or its engine (half a metre)"},
    {"up", FOR_MESH, CHOICE, FIELD(up), "x|y|z|-x|-y|-z", "the up axis (the file's own, or y)"},
    {"base", FOR_MESH, NUMBER, FIELD(base), "H", "the height in the mesh that becomes z 0 (0)"},
    {"max-slope", FOR_MESH, NUMBER, FIELD(max_slope), "DEGREES", "steeper faces are no_walk (45)"},
    {"inside", FOR_MESH, CHOICE, FIELD(inside), "auto|solid|hollow", "of closed shapes (auto)"},
    {"include", FOR_MESH, TEXTS, FIELD(include), "NAME",
     "bake only the meshes or groups of this name, in which * and ? are wild; may be repeated"},
    {"exclude", FOR_MESH, TEXTS, FIELD(exclude), "NAME", "leave these out; may be repeated"},

    {"separator", FOR_CSV, CHOICE, FIELD(separator), ",|;|tab|space", "between values"},
    {"decimal", FOR_CSV, CHOICE, FIELD(decimal), "point|comma", "the decimal mark"},
    {"skip-rows", FOR_CSV, INTEGER, FIELD(skip_rows), "N", "leave out the first N lines"},
    {"skip-columns", FOR_CSV, INTEGER, FIELD(skip_columns), "N", "leave out the first N columns"},

    {"array", FOR_C_ARRAY, TEXT, FIELD(array), "NAME", "which array, if there are several"},
};

static const char *family_heading(unsigned family) {
    switch (family) {
    case FOR_WALLS: return "For a server that keeps its own blocked cells:";
    case FOR_WORLD: return "The world of a grid or a mesh:";
    case FOR_TERRAIN: return "A grid that is a terrain:";
    case FOR_SCALE: return "Heights of a grid or a tile map:";
    case FOR_HEIGHTS: return "Samples of a grid:";
    case FOR_SHAPE: return "Shape of a grid, in the order applied:";
    case FOR_PICTURE: return "PNG, TIFF and EXR:";
    case FOR_RAW: return "RAW (.raw, .r8, .r16, .r32):";
    case FOR_CSV: return "CSV:";
    case FOR_C_ARRAY: return "C arrays:";
    case FOR_MESH: return "Meshes:";
    case FOR_TILED: return "Tiled:";
    default: return "Any input:";
    }
}

static char *key_of(const option *which) {
    return g_strdelimit(g_strdup(which->name), "-", '_');
}

static char *spell(const option *which, bool in_scene) {
    return in_scene ? key_of(which) : g_strconcat("--", which->name, NULL);
}

static const json_t *value_of(const option *which, const json_t *given) {
    g_autofree char *key = key_of(which);
    return json_object_get(given, key);
}

/* Text that is no number stays text, for the reader to refuse. */
static json_t *number_from_text(const char *text) {
    char *end;
    double number = g_ascii_strtod(text, &end);
    if (end == text || *end || !isfinite(number)) return json_string_nocheck(text);
    return number == floor(number) && fabs(number) < 1e15 ? json_integer((json_int_t)number)
                                                          : json_real(number);
}

/* "640x480" stands for [640, 480]. */
static json_t *list_from_value(const json_t *value) {
    if (!json_is_string(value)) return json_incref((json_t *)value);
    g_auto(GStrv) parts = g_strsplit_set(json_string_value(value), ",xX", -1);
    json_t *list = json_array();
    for (char **part = parts; *part; part++)
        json_array_append_new(list, number_from_text(g_strstrip(*part)));
    return list;
}

static bool read_list(const option *which, const json_t *value, const char *name, void *field,
                      GError **error) {
    size_t count = which->bytes / (which->kind == NUMBERS ? sizeof(double) : sizeof(int32_t));
    g_autoptr(json_t) list = list_from_value(value);
    bool valid = json_array_size(list) == count;
    for (size_t i = 0; valid && i < count; i++) {
        const json_t *entry = json_array_get(list, i);
        int32_t least = i + 2 < count ? 0 : 1; /* each list of integers ends with a size */
        valid = which->kind == NUMBERS
                    ? read_number(entry, name, (double *)field + i, NULL)
                    : read_int32_in(entry, name, least, INT32_MAX, (int32_t *)field + i, NULL);
    }
    return valid || refuse_value(value, name, which->argument, error);
}

static bool read_choice(const option *which, const json_t *value, const char *name,
                        const char **field, GError **error) {
    g_auto(GStrv) words = g_strsplit(which->argument, "|", -1);
    if (!read_text(value, name, field, error)) return false;
    return g_strv_contains((const char *const *)words, *field) ||
           refuse_value(value, name, which->argument, error);
}

bool read_texts(const json_t *value, const char *name, const json_t **field, GError **error) {
    bool valid = json_is_string(value) || json_array_size(value) > 0;
    for (size_t i = 0; i < json_array_size(value); i++)
        valid &= json_is_string(json_array_get(value, i));
    *field = value;
    return valid || refuse_value(value, name, "a name or a list of names", error);
}

const char *option_text(const json_t *texts, size_t index) {
    return json_string_value(json_is_array(texts) ? json_array_get(texts, index)
                             : index              ? NULL
                                                  : texts);
}

static bool read_option(const option *which, const json_t *value, import_options *options,
                        GError **error) {
    g_autofree char *name = spell(which, options->in_scene);
    void *field = (char *)options + which->offset;
    if (field == &options->cell_size)
        return read_int32_in(value, name, 1, LEDGE_MAX_CELL_SIZE, field, error);
    switch (which->kind) {
    case FLAG: return read_bool(value, name, field, error);
    case TEXT: return read_text(value, name, field, error);
    case TEXTS: return read_texts(value, name, field, error);
    case CHOICE: return read_choice(which, value, name, field, error);
    case NUMBER: return read_number(value, name, field, error);
    case INTEGER: return read_int32_in(value, name, 0, INT32_MAX, field, error);
    default: return read_list(which, value, name, field, error);
    }
}

static bool check_option_keys(const json_t *given, GError **error) {
    g_auto(GStrv) keys = g_new0(char *, G_N_ELEMENTS(known) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) keys[i] = key_of(&known[i]);
    return !given || check_keys(given, (const char *const *)keys, error);
}

static bool check_one_way_to_scale(const import_options *options, GError **error) {
    bool scale = json_object_get(options->given, "scale");
    bool offset = json_object_get(options->given, "offset");
    int stretches = !isnan(options->range[0]) + !isnan(options->fit[0]);
    int sizes = !isnan(options->world_size[0]) + !isnan(options->world_scale[0]);
    if ((scale || offset) + stretches > 1)
        return FAIL(error, "range, fit, and scale with offset each set the heights: give only one");
    return scale + stretches + sizes <= 1 ||
           FAIL(error, "a world size, a world scale, and a scale, range or fit each set the "
                       "heights: give only one");
}

bool read_options(const json_t *given, bool in_scene, import_options *options, GError **error) {
    *options = (import_options){.given = given,
                                .in_scene = in_scene,
                                .world_origin = {NAN, NAN, NAN},
                                .world_size = {NAN, NAN, NAN},
                                .world_scale = {NAN, NAN, NAN},
                                .scale = 1,
                                .range = {NAN, NAN},
                                .fit = {NAN, NAN},
                                .nodata = NAN,
                                .wall_value = NAN,
                                .water = NAN,
                                .skip_rows = -1,
                                .skip_columns = -1};
    bool valid = check_option_keys(given, error);
    for (const option *each = known; valid && each < known + G_N_ELEMENTS(known); each++) {
        const json_t *value = value_of(each, given);
        valid = !value || read_option(each, value, options, error);
    }
    options->engine = engine_named(options->engine_name);
    valid = valid && check_one_way_to_scale(options, error);
    if (!valid && !in_scene && error) (*error)->code = EXIT_USAGE;
    return valid;
}

bool check_options_apply(const import_options *options, unsigned families, const char *what,
                         GError **error) {
    for (const option *each = known; each < known + G_N_ELEMENTS(known); each++) {
        if (each->family & families || !value_of(each, options->given)) continue;
        g_autofree char *name = spell(each, options->in_scene);
        set_error(error, options->in_scene ? EXIT_INPUT : EXIT_USAGE, "%s does not apply to %s",
                  name, what);
        return false;
    }
    return true;
}

static void store_option(G_GNUC_UNUSED poptContext context,
                         G_GNUC_UNUSED enum poptCallbackReason reason, const struct poptOption *met,
                         const char *argument, const void *given) {
    const option *which = known;
    while (which->name != met->longName) which++;
    g_autofree char *key = key_of(which);
    json_t *value = which->kind == FLAG ? json_true()
                    : which->kind == NUMBER || which->kind == INTEGER
                        ? number_from_text(argument)
                        : json_string_nocheck(argument);
    json_t *earlier = json_object_get(given, key);
    if (which->kind == TEXTS && earlier)
        json_array_append_new(earlier, value);
    else
        json_object_set_new((json_t *)given, key,
                            which->kind == TEXTS ? json_pack("[o]", value) : value);
}

/* One block holds the root table and, after it, a table for each family. */
struct poptOption *import_option_table(json_t *options) {
    const size_t most_families = g_bit_storage(FOR_ANY);
    struct poptOption *root =
        g_new0(struct poptOption, 3 * most_families + G_N_ELEMENTS(known) + 1);
    struct poptOption *heading = root, *next = root + most_families;
    for (const option *each = known; each < known + G_N_ELEMENTS(known); each++) {
        if (each == known || each->family != each[-1].family) {
            next++; /* zeros end the table before */
            *heading++ = (struct poptOption){.argInfo = POPT_ARG_INCLUDE_TABLE,
                                             .arg = next,
                                             .descrip = family_heading(each->family)};
            *next++ = (struct poptOption){.argInfo = POPT_ARG_CALLBACK,
                                          .arg = (void *)store_option,
                                          .descrip = (const char *)options};
        }
        if (!each->help) continue;
        *next++ = (struct poptOption){.longName = each->name,
                                      .argInfo = each->kind == FLAG    ? POPT_ARG_NONE
                                                 : each->kind == TEXTS ? POPT_ARG_ARGV
                                                                       : POPT_ARG_STRING,
                                      .descrip = each->help,
                                      .argDescrip = each->argument};
    }
    return root;
}
