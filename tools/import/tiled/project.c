#include "import/tiled/project.h"

#include <string.h>

static const char ending[] = ".tiled-project";

/* `types` may also be the object types of Tiled before 1.9. */
static bool add_classes(json_t *classes, const json_t *types, GError **error) {
    for (size_t i = 0; i < json_array_size(types); i++) {
        const json_t *type = json_array_get(types, i);
        json_t *members = json_object_get(type, "members");
        if (!members) members = json_object_get(type, "properties");
        if (!members) continue;
        const char *name = tiled_text(type, "name");
        const json_t *earlier = json_object_get(json_object_get(classes, name), "properties");
        if (earlier && !json_equal(earlier, members))
            return FAIL(
                error,
                "another project gives the class \"%s\" other members; choose one with --project",
                name);
        json_object_set_new(
            classes, name,
            json_pack("{sO sO*}", "properties", members, "useAs", json_object_get(type, "useAs")));
    }
    return true;
}

static const json_t *types_in(const json_t *file) {
    return json_is_array(file) ? file : json_object_get(file, "propertyTypes");
}

static bool add_project(json_t *classes, const import_source *map, const char *path,
                        GError **error) {
    g_autoptr(json_t) project = load_tiled_path(map, path, error);
    if (!project) return false;
    const char *reference = tiled_text(project, "objectTypesFile");
    g_autofree char *older_path = source_path_beside(&(import_source){.path = path}, reference);
    bool has_older = *reference && g_file_test(older_path, G_FILE_TEST_EXISTS);
    if (*reference && !has_older)
        source_warn(map, "no defaults come from %s, which is missing", older_path);
    g_autoptr(json_t) older = has_older ? load_tiled_path(map, older_path, error) : json_null();
    g_autoptr(json_t) fallbacks = json_object();
    if (!older || !add_classes(classes, types_in(project), error) ||
        !add_classes(fallbacks, types_in(older), error))
        return false;
    json_object_update_missing(classes, fallbacks);
    return true;
}

/* The project that has the map's own name, or else all that the folder has. */
static void list_projects(const char *folder, const char *own_name, GPtrArray *paths) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (name[0] == '.' || !g_str_has_suffix(name, ending)) continue;
        if (strcmp(name, own_name) == 0) g_ptr_array_set_size(paths, 0);
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
        if (strcmp(name, own_name) == 0) return;
    }
}

static void find_projects(const import_source *map, GPtrArray *paths) {
    g_autofree char *stem = g_path_get_basename(map->path);
    if (strrchr(stem, '.')) *strrchr(stem, '.') = '\0';
    g_autofree char *own_name = g_strconcat(stem, ending, NULL);
    g_autofree char *place = g_canonicalize_filename(map->path, NULL);
    while (paths->len == 0 && *g_path_skip_root(place)) {
        char *folder = g_path_get_dirname(place);
        g_free(place);
        place = folder;
        list_projects(place, own_name, paths);
    }
}

json_t *load_classes(const import_source *map, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    const char *chosen = map->options.project;
    if (chosen)
        g_ptr_array_add(paths,
                        map->scene ? source_path_beside(map->scene, chosen) : g_strdup(chosen));
    else
        find_projects(map, paths);
    g_autoptr(json_t) classes = json_object();
    for (guint i = 0; i < paths->len; i++)
        if (!add_project(classes, map, paths->pdata[i], error)) return NULL;
    return g_steal_pointer(&classes);
}

const json_t *class_of(const json_t *classes, const json_t *owner, const char *use) {
    const json_t *found = json_object_get(classes, tiled_class_name(owner, use));
    const json_t *uses = json_object_get(found, "useAs");
    for (size_t i = 0; i < json_array_size(uses); i++)
        if (g_strcmp0(json_string_value(json_array_get(uses, i)), use) == 0) return found;
    return uses ? NULL : found;
}
