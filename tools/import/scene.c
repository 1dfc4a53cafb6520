/* Scenes: ground, and what is put on it. */
#include "import/scene.h"

#include "common/json_rules.h"
#include "common/output.h"
#include "import/readers.h"

char *scene_file_path(const import_source *scene, const json_t *entry, GError **error) {
    const char *file = NULL;
    if (!require_keys(entry, KEYS("file"), error) ||
        !READ_KEY(read_text, entry, "file", &file, error))
        return NULL;
    return source_path_beside(scene, file);
}

json_t *scene_file_options(const json_t *entry, const char *const *keys) {
    json_t *options = json_copy((json_t *)entry);
    for (; *keys; keys++) json_object_del(options, *keys);
    return options;
}

static bool read_ground_row(const json_t *row, size_t y, sample_grid *grid, GError **error) {
    double *values = (double *)grid->samples + y * (size_t)grid->width;
    for (size_t x = 0; x < (size_t)grid->width; x++) {
        const json_t *value = json_array_get(row, x);
        if (json_is_number(value)) {
            values[x] = json_number_value(value);
        } else if (json_is_null(value)) {
            values[x] = SAMPLE_VOID;
        } else if (g_strcmp0(json_string_value(value), "#") == 0) {
            values[x] = SAMPLE_WALL;
        } else {
            g_autofree char *name = g_strdup_printf("ground[%zu][%zu]", y, x);
            return refuse_value(value, name, "a height, \"#\" or null", error);
        }
    }
    return true;
}

static bool read_ground_rows(const json_t *rows, sample_grid *grid, GError **error) {
    size_t width = json_array_size(json_array_get(rows, 0)), y;
    const json_t *row;
    json_array_foreach(rows, y, row) {
        if (!json_is_array(row)) return FAIL(error, "row %zu is not a list of heights", y);
        if (json_array_size(row) != width)
            return FAIL(error, "ragged rows: row %zu has %zu heights, but row 0 has %zu", y,
                        json_array_size(row), width);
    }
    if (!grid_create(grid, (int64_t)width, (int64_t)json_array_size(rows), 1, SAMPLE_F64, error))
        return false;
    json_array_foreach(rows, y, row) {
        if (!read_ground_row(row, y, grid, error)) return false;
    }
    return true;
}

static bool read_inline_ground(const import_source *scene, const json_t *rows,
                               const json_t *options, import_level *level, GError **error) {
    import_source source = {.path = scene->path, .format_name = "a scene's rows"};
    g_auto(sample_grid) grid = {0};
    return read_options(options, scene->options.in_scene, &source.options, error) &&
           check_options_apply(&source.options, GRID, "rows of heights", error) &&
           read_ground_rows(rows, &grid, error) && level_from_grid(&source, &grid, level, error);
}

/* The ground's own options, then the scene's cell size and engine, then the options given with the
 * scene. */
static json_t *ground_options(const import_source *scene, const json_t *root, GError **error) {
    const json_t *ground = json_object_get(root, "ground");
    int32_t cell_size;
    if (!READ_KEY(read_int32_in, root, "cell_size", 1, LEDGE_MAX_CELL_SIZE, &cell_size, error))
        return NULL;
    g_autoptr(json_t) options =
        json_is_object(ground) ? scene_file_options(ground, KEYS("file")) : json_object();
    for (const char *const *key = KEYS("cell_size", "engine"); *key; key++) {
        json_t *outer = json_object_get(root, *key), *inner = json_object_get(options, *key);
        if (!outer) continue;
        if (inner && !json_equal(outer, inner) &&
            !(json_is_number(outer) && json_number_value(outer) == json_number_value(inner))) {
            set_error(error, EXIT_INPUT, "the scene and its ground each give another \"%s\"", *key);
            return NULL;
        }
        json_object_set(options, *key, outer);
    }
    g_autoptr(json_t) given = scene_file_options(scene->options.given, KEYS("format"));
    json_object_update(options, given);
    return g_steal_pointer(&options);
}

/* One file, or a list of them. NULL on failure. */
static char **ground_paths(const import_source *scene, const json_t *ground, GError **error) {
    const json_t *files = NULL;
    if (!require_keys(ground, KEYS("file"), error) ||
        !READ_KEY(read_texts, ground, "file", &files, error))
        return NULL;
    char **paths = g_new0(char *, json_array_size(files) + 2);
    for (size_t i = 0; option_text(files, i); i++)
        paths[i] = source_path_beside(scene, option_text(files, i));
    return paths;
}

static bool read_ground(const import_source *scene, const json_t *root, import_level *level,
                        GError **error) {
    const json_t *ground = json_object_get(root, "ground");
    if (!json_is_array(ground) && !json_is_object(ground))
        return refuse_value(ground, "ground", "rows of heights or {\"file\": ...}", error);
    g_autoptr(json_t) options = ground_options(scene, root, error);
    if (!options) return false;
    bool done;
    if (json_is_array(ground)) {
        done = read_inline_ground(scene, ground, options, level, error);
    } else {
        g_auto(GStrv) paths = ground_paths(scene, ground, error);
        const import_source like = {.output = scene->output, .scene = scene};
        done = paths && import_level_from_files(&like, paths, options, level, error);
    }
    if (!done) g_prefix_error(error, "ground: ");
    return done;
}

static bool place_box(G_GNUC_UNUSED const import_source *scene, const json_t *entry,
                      import_level *level, GError **error) {
    ledge_box box;
    const char *name = NULL;
    return read_box(entry, &box, &name, error) && level_add_box(level, &box, name, error);
}

static bool place_door(const import_source *scene, const json_t *entry, import_level *level,
                       GError **error) {
    return place_box(scene, entry, level, error) && require_keys(entry, KEYS("name"), error);
}

static bool place_link(G_GNUC_UNUSED const import_source *scene, const json_t *entry,
                       import_level *level, GError **error) {
    ledge_link link;
    return read_link(entry, &link, error) && level_add_link(level, &link, error);
}

/* In the order in which they are applied. */
static const struct scene_list {
    const char *key;
    entry_reader *apply;
} lists[] = {{"voids", paint_voids}, {"walls", paint_walls}, {"surfaces", paint_surface},
             {"meshes", place_mesh}, {"boxes", place_box},   {"doors", place_door},
             {"links", place_link}};

static bool apply_list(const import_source *scene, const struct scene_list *list,
                       const json_t *entries, import_level *level, GError **error) {
    if (!json_is_array(entries)) return refuse_value(entries, list->key, "a list", error);
    if (list->apply == paint_walls && scene->options.no_walls) return true;
    size_t index;
    const json_t *entry;
    json_array_foreach(entries, index, entry) {
        g_clear_pointer(&level->bare_ground, g_free);
        if (list->apply(scene, entry, level, error)) continue;
        g_prefix_error(error, "%s[%zu]: ", list->key, index);
        return false;
    }
    return true;
}

bool read_scene(const import_source *source, import_level *level, GError **error) {
    g_autoptr(json_t) root = source_json(source, error);
    if (json_is_array(root))
        return FAIL(error, "a scene is an object; put rows of heights in {\"ground\": ...}");
    const char *keys[G_N_ELEMENTS(lists) + 6] = {"cell_size", "engine", "ground", JSON_STAMP_KEY,
                                                 CSV_CHECKSUM_KEY};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) keys[i + 5] = lists[i].key;
    if (!root || !check_keys(root, keys, error) || !require_keys(root, KEYS("ground"), error) ||
        !read_ground(source, root, level, error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        const json_t *entries = json_object_get(root, lists[i].key);
        if (entries && !apply_list(source, &lists[i], entries, level, error)) return false;
    }
    return true;
}
