#include "worker/catalog.h"

#include "worker/changes.h"
#include "worker/log.h"

#include <errno.h>
#include <string.h>

typedef struct served_map {
    ledge_map *map;
    prepared tables;
    GHashTable *doors;
} served_map;

static void free_served_map(void *pointer) {
    served_map *served = pointer;
    prepared_clear(&served->tables);
    g_clear_pointer(&served->doors, g_hash_table_unref);
    ledge_map_close(served->map);
    g_free(served);
}

/* One file for each map, body and size. The library tells whether its content is still right. */
static char *tables_path(const catalog_settings *settings, const char *name,
                         const ledge_body *body) {
    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)body, sizeof *body);
    return g_strdup_printf("%s/%s.%.12s.%d.tables", settings->tables_folder, name, sum,
                           settings->table_bytes);
}

static ledge_status prepare(const catalog_settings *settings, const char *name, served_map *served,
                            const ledge_body *body) {
    const ledge_map *map = served->map;
    if (prepared_find(&served->tables, map, body)) return LEDGE_OK;
    g_autofree char *path = settings->tables_folder ? tables_path(settings, name, body) : NULL;
    ledge_tables *tables = NULL;
    ledge_status opened = path ? ledge_tables_open(map, body, path, &tables) : LEDGE_FILE_ERROR;
    if (opened != LEDGE_OK) {
        ledge_status status = ledge_tables_create(map, body, settings->table_bytes, &tables);
        if (status != LEDGE_OK) return status;
        if (path && ledge_tables_save(tables, path) == LEDGE_OK)
            log_message("tables_saved", "%s (%s)", path,
                        opened == LEDGE_FILE_ERROR ? "new" : ledge_status_name(opened));
        else if (path)
            log_message("trouble", "%s: %s", path, g_strerror(errno));
    }
    prepared_add(&served->tables, map, body, tables);
    return LEDGE_OK;
}

static bool load_map(catalog *maps, const char *path, const catalog_settings *settings,
                     GError **error) {
    char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, ".ledge")) name[strlen(name) - strlen(".ledge")] = '\0';
    served_map *served = g_new0(served_map, 1);
    if (!g_hash_table_replace(maps, name, served))
        return FAIL_USAGE(error, "%s: another map has the name \"%s\" too", path, name);
    served->map = open_map(path, 0, error);
    if (!served->map) return false;
    served->doors = index_doors(served->map);
    for (guint i = 0; i < settings->bodies->len; i++) {
        ledge_status status =
            prepare(settings, name, served, &g_array_index(settings->bodies, ledge_body, i));
        if (status != LEDGE_OK)
            return FAIL(error, "%s: preparing it failed: %s", path, ledge_status_name(status));
    }
    return true;
}

catalog *catalog_load(const catalog_settings *settings, GError **error) {
    if (settings->tables_folder && g_mkdir_with_parents(settings->tables_folder, 0777) != 0) {
        set_error(error, EXIT_INPUT, "%s: %s", settings->tables_folder, g_strerror(errno));
        return NULL;
    }
    g_autoptr(GHashTable) maps =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_served_map);
    for (char **path = settings->paths; *path; path++)
        if (!load_map(maps, *path, settings, error)) return NULL;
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

static bool check_stateless(const json_t *object, GError **error) {
    const char *op = json_string_value(json_object_get(object, "op"));
    return !op ||
           !g_strv_contains(KEYS("add_box", "remove_box", "open_door", "shut_door", "set_cells",
                                 "restore_cells"),
                            op) ||
           FAIL(
               error,
               "a worker keeps no state: send \"boxes\", \"cells\" and \"open\" with each request");
}

const char *catalog_answer(catalog *maps, session *in, json_t *object, GString *out) {
    g_autoptr(GError) error = NULL;
    g_autoptr(ledge_map) instance = NULL;
    served_map *served = find_map(maps, object, &error);
    if (served && check_stateless(object, &error) &&
        (ledge_map_fork(served->map, &instance) == LEDGE_OK ||
         FAIL(&error, "%s", error_cause(LEDGE_OUT_OF_MEMORY)))) {
        in->map = instance;
        in->tables = &served->tables;
        json_object_del(object, "map");
        if (apply_changes(in, served->doors, object, &error))
            return answer_request(in, object, out);
    }
    refuse_request(object, "bad_request", error->message, out);
    return "bad_request";
}
