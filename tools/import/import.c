#include "import/import.h"

#include "import/progress.h"
#include "import/readers.h"

/* NULL on failure. */
static const import_format *open_input(import_source *source, GError **error) {
    const import_format *format = source_open(source, error) ? choose_format(source, error) : NULL;
    if (!format || !check_options_apply(&source->options, format->options, format->name, error))
        return NULL;
    source->format_name = format->name;
    return format;
}

static bool read_level(import_source *source, import_level *level, GError **error) {
    const import_format *format = open_input(source, error);
    if (!format) return false;
    if (format->level) return format->level(source, level, error);
    g_auto(sample_grid) grid = {0};
    return format->grid(source, &grid, error) && level_from_grid(source, &grid, level, error);
}

/* Opens source->path and reads it with those options, which must outlive the call. */
static bool import_level_from(import_source *source, const json_t *options, import_level *level,
                              GError **error) {
    if (!read_options(options, source->scene != NULL, &source->options, error)) return false;
    if (read_level(source, level, error)) return true;
    g_prefix_error(error, "%s: ", source->path);
    return false;
}

static bool open_region(import_source *source, const json_t *options, GError **error) {
    if (!read_options(options, source->scene != NULL, &source->options, error)) return false;
    const import_format *format = open_input(source, error);
    if (format && format->level == read_l2j) return true;
    if (format)
        set_error(error, source->scene ? EXIT_INPUT : EXIT_USAGE,
                  "it is %s, and only .l2j regions can be given several at once", format->name);
    g_prefix_error(error, "%s: ", source->path);
    return false;
}

bool import_level_from_files(const import_source *like, char **paths, const json_t *options,
                             import_level *level, GError **error) {
    size_t count = g_strv_length(paths);
    g_autofree import_source *sources = g_new0(import_source, count);
    bool done = true;
    for (size_t i = 0; done && i < count; i++) {
        sources[i] =
            (import_source){.path = paths[i], .output = like->output, .scene = like->scene};
        done = count == 1 ? import_level_from(sources, options, level, error)
                          : open_region(&sources[i], options, error);
    }
    done = done && (count == 1 || read_l2j_files(sources, count, level, error));
    for (size_t i = 0; i < count; i++) source_close(&sources[i]);
    return done;
}

static ledge_map *open_baked(const char *path, const json_t *given, GError **error) {
    import_options options;
    if (!read_options(given, false, &options, error) ||
        !check_options_apply(&options, 0, "a map that is baked already", error))
        return NULL;
    return open_map(path, 0, error);
}

ledge_map *import_map(const char *path, const json_t *options, GError **error) {
    if (g_str_has_suffix(path, ".ledge")) return open_baked(path, options, error);
    g_auto(import_source) source = {.path = path};
    g_auto(import_level) level = {0};
    ledge_map *map = NULL;
    if (import_level_from(&source, options, &level, error)) {
        map = level_finish(&level, 0, error);
        if (!map) g_prefix_error(error, "%s: ", path);
    }
    progress_clear();
    return map;
}
