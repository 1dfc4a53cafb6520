#include "worker/catalog.h"

#include "query/request.h"

#include <string.h>

typedef struct served_map {
    ledge_map *map;
    prepared tables;
} served_map;

static void free_served_map(void *pointer) {
    served_map *served = pointer;
    prepared_clear(&served->tables);
    ledge_map_close(served->map);
    g_free(served);
}

static bool load_map(catalog *maps, const char *path, const GArray *bodies, GError **error) {
    g_autofree char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, ".ledge")) name[strlen(name) - strlen(".ledge")] = '\0';
    if (g_hash_table_contains(maps, name))
        return FAIL_USAGE(error, "%s: another map has the name \"%s\" too", path, name);
    served_map *served = g_new0(served_map, 1);
    g_hash_table_insert(maps, g_steal_pointer(&name), served);
    served->map = open_map(path, 0, error);
    if (!served->map) return false;
    for (guint i = 0; i < bodies->len; i++) {
        ledge_status status =
            prepared_add(&served->tables, served->map, &g_array_index(bodies, ledge_body, i));
        if (status != LEDGE_OK)
            return FAIL(error, "%s: preparing it failed: %s", path, ledge_status_name(status));
    }
    return true;
}

catalog *catalog_load(char **paths, const GArray *bodies, GError **error) {
    g_autoptr(GHashTable) maps =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_served_map);
    for (; *paths; paths++)
        if (!load_map(maps, *paths, bodies, error)) return NULL;
    return g_steal_pointer(&maps);
}

static served_map *find_map(catalog *maps, const json_t *object, GError **error) {
    const char *name = NULL;
    if (!require_keys(object, KEYS("map"), error) ||
        !READ_KEY(read_text, object, "map", &name, error))
        return NULL;
    served_map *served = g_hash_table_lookup(maps, name);
    if (!served)
        (void)refuse_value(json_object_get(object, "map"), "map", "a map of this worker's", error);
    return served;
}

static bool check_change(ledge_status status, GError **error) {
    return status == LEDGE_OK || FAIL(error, "%s", error_cause(status));
}

static bool open_door(session *in, const json_t *item, size_t index, GError **error) {
    (void)index;
    const char *name = NULL;
    return read_name(item, "name", &name, error) &&
           check_change(ledge_open_door(in->map, name), error);
}

/* Adding a box may visit each of its cells, which counts against the ceiling. */
static bool add_box(session *in, const json_t *item, size_t index, GError **error) {
    g_autofree char *unnamed = g_strdup_printf("#%zu", index);
    const char *name = unnamed;
    ledge_box box;
    if (!read_box(item, &box, &name, error) || !READ_KEY(read_name, item, "name", &name, error) ||
        !check_box(&box, ledge_map_width(in->map), ledge_map_height(in->map), error))
        return false;
    if (in->ceiling != LEDGE_NO_LIMIT) in->ceiling -= box.w * box.h;
    if (in->ceiling < 0) return FAIL(error, "the boxes cover more cells than the ceiling on work");
    return check_change(ledge_add_box(in->map, name, &box), error);
}

static bool apply_list(session *in, const json_t *object, const char *key,
                       bool (*apply)(session *, const json_t *, size_t, GError **),
                       GError **error) {
    const json_t *list = json_object_get(object, key);
    if (list && !json_is_array(list)) return refuse_value(list, key, "a list", error);
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (apply(in, json_array_get(list, i), i, error)) continue;
        g_prefix_error(error, "in \"%s\", at index %zu: ", key, i);
        return false;
    }
    return true;
}

static bool check_stateless(const json_t *object, GError **error) {
    const char *op = json_string_value(json_object_get(object, "op"));
    return !op ||
           !g_strv_contains(KEYS("add_box", "remove_box", "open_door", "shut_door", "set_cells",
                                 "restore_cells"),
                            op) ||
           FAIL(error, "a worker keeps no state: send \"boxes\" and \"open\" with each request");
}

const char *catalog_answer(catalog *maps, ledge_search *search, int32_t ceiling, json_t *object,
                           GString *out) {
    g_autoptr(GError) error = NULL;
    g_autoptr(ledge_map) instance = NULL;
    served_map *served = find_map(maps, object, &error);
    if (served && check_stateless(object, &error) &&
        check_change(ledge_map_fork(served->map, &instance), &error)) {
        session in = {instance, search, &served->tables, false, ceiling};
        if (apply_list(&in, object, "open", open_door, &error) &&
            apply_list(&in, object, "boxes", add_box, &error)) {
            for (const char *const *key = KEYS("map", "open", "boxes"); *key; key++)
                json_object_del(object, *key);
            return answer_request(&in, object, out);
        }
    }
    refuse_request(object, "bad_request", error->message, out);
    return "bad_request";
}
