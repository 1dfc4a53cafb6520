#include "import/readers.h"

#include <string.h>

static const import_format formats[] = {
    {"a scene", " json ", FOR_ANY, NULL, read_scene}, /* it hands options on to its ground */
    {"a PNG", " png ", GRID | FOR_PICTURE, read_png, NULL},
    {"a TIFF", " tif tiff ", GRID | FOR_PICTURE, read_tiff, NULL},
    {"an EXR", " exr ", GRID | FOR_PICTURE, read_exr, NULL},
    {"a RAW", " raw r8 r16 r32 ", GRID | FOR_RAW, read_raw, NULL},
    {"an SRTM tile", " hgt ", GRID, read_hgt, NULL},
    {"an ESRI grid", " asc ", GRID, read_asc, NULL},
    {"a CSV", " csv tsv txt ", GRID | FOR_CSV, read_csv, NULL},
    {"a C array", " c h cc cpp cxx hpp inc cs java ", GRID | FOR_C_ARRAY, read_c_array, NULL},
    {"a Moving AI map", " map ", FOR_ALL | FOR_WALLS | FOR_SHAPE, read_moving_ai,
     read_moving_ai_level},
    {"a Tiled map", " tmx tmj ", FOR_ALL | FOR_WALLS | FOR_SCALE | FOR_TILED, read_tiled_layer,
     read_tiled},
    {"a .gat", " gat ", GRID & ~(FOR_WORLD | FOR_TERRAIN), NULL, read_gat},
    {"Lineage 2 geodata", " l2j ", FOR_ALL | FOR_WALLS, NULL, read_l2j},
    {"a mesh", " obj gltf glb fbx dae stl ply 3ds blend dxf x x3d lwo ase ac off ifc ",
     FOR_ALL | FOR_WALLS | FOR_WORLD | FOR_MESH, NULL, read_mesh},
};

/* Files that show what they are, whatever their names. */
static const struct signature {
    const char *bytes;
    size_t count;
    const char *extension, *refusal;
} signatures[] = {
    {"\x89PNG", 4, "png", NULL},
    {"II*\0", 4, "tif", NULL},
    {"MM\0*", 4, "tif", NULL},
    {"II+\0", 4, "tif", NULL},
    {"MM\0+", 4, "tif", NULL},
    {"v/1\x01", 4, "exr", NULL},
    {"GRAT", 4, "gat", NULL},
    {"\x89LEDGE", 6, NULL, "it is a baked map already"},
    {"\xFF\xD8\xFF", 3, NULL, "it is a JPEG, which blurs heights; save the terrain as a PNG"},
    {"PK\x03\x04", 4, NULL, "it is a zip file or a workbook; unpack it, or save it as CSV"},
    {"\x1F\x8B\x08", 3, NULL, "it is compressed with gzip; unpack it first"},
};

char *source_extension(const import_source *source) {
    const char *chosen = source->options.format;
    g_autofree char *name = g_path_get_basename(chosen ? chosen : source->path);
    const char *dot = strrchr(name, '.');
    return g_ascii_strdown(dot ? dot + 1 : chosen ? name : "", -1);
}

static const import_format *format_with_extension(const char *extension) {
    g_autofree char *word = g_strconcat(" ", extension, " ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (strstr(formats[i].extensions, word)) return &formats[i];
    return NULL;
}

static const struct signature *find_signature(const import_source *source) {
    for (size_t i = 0; i < G_N_ELEMENTS(signatures); i++)
        if (source_starts_with(source, signatures[i].bytes, signatures[i].count))
            return &signatures[i];
    return NULL;
}

/* Any of the text formats may be saved as .txt. */
static const char *extension_for_text(const import_source *source) {
    g_autofree char *text = source_text(source, NULL);
    if (!text) return "csv";
    if (g_ascii_strncasecmp(g_strchug(text), "ncols", 5) == 0) return "asc";
    if (g_str_has_prefix(text, "type ")) return "map";
    return strstr(text, "\"ground\"") ? "json" : strchr(text, '{') ? "c" : "csv";
}

/* Tiled also saves its maps as .json. No scene has this key. */
static bool is_tiled_json(const import_source *source) {
    return g_strstr_len((const char *)source->bytes, (gssize)source->size, "\"tilewidth\"");
}

static void refuse_extension(const char *extension, GError **error) {
    g_autoptr(GString) known = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        g_string_append(known, formats[i].extensions + 1);
    set_error(error, EXIT_INPUT, "no format has the extension \"%s\"; --format takes %s", extension,
              g_strchomp(known->str));
}

const import_format *choose_format(const import_source *source, GError **error) {
    g_autofree char *extension = source_extension(source);
    const import_format *format = format_with_extension(extension);
    bool headerless = format && (format->grid == read_raw || format->grid == read_hgt);
    if (!source->options.format && !headerless) {
        const struct signature *signature = find_signature(source);
        if (signature && signature->refusal) {
            set_error(error, EXIT_INPUT, "%s", signature->refusal);
            return NULL;
        }
        if (signature) return format_with_extension(signature->extension);
        if (strcmp(extension, "txt") == 0) return format_with_extension(extension_for_text(source));
        if (strcmp(extension, "json") == 0 && is_tiled_json(source))
            return format_with_extension("tmj");
    }
    if (!format) refuse_extension(extension, error);
    return format;
}
