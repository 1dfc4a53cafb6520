#include "import/tiled/document.h"

#include "import/readers.h"
#include "import/tiled/tmx.h"

#include <string.h>

json_t *load_tiled_file(const import_source *source, GError **error) {
    g_autofree char *extension = source_extension(source);
    return g_strv_contains(KEYS("tmj", "tsj", "tj", "json", "tiled-project"), extension)
               ? source_json(source, error)
               : tmx_to_json((const char *)source->bytes, source->size, error);
}

json_t *load_tiled_path(const import_source *map, const char *path, GError **error) {
    g_auto(import_source) source = {.path = path, .output = map->output};
    json_t *loaded = source_open(&source, error) ? load_tiled_file(&source, error) : NULL;
    if (!loaded) g_prefix_error(error, "%s: ", path);
    return loaded;
}

json_t *load_tiled_once(const import_source *map, const char *path, json_t *files, GError **error) {
    json_t *loaded = json_object_get(files, path);
    if (loaded) return loaded;
    loaded =
        g_file_test(path, G_FILE_TEST_EXISTS) ? load_tiled_path(map, path, error) : json_null();
    if (loaded) json_object_set_new_nocheck(files, path, loaded);
    return loaded;
}

json_t *template_object(const json_t *file) {
    const json_t *from_xml = json_object_get(file, "objects");
    return from_xml ? json_array_get(from_xml, 0) : json_object_get(file, "object");
}

const char *tiled_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* What a text says if it is a number or a truth value; otherwise the value itself. */
static json_t *untext(const json_t *value) {
    json_t *parsed =
        json_is_string(value) ? json_loads(json_string_value(value), JSON_DECODE_ANY, NULL) : NULL;
    return parsed ? parsed : json_incref((json_t *)value);
}

bool tiled_number(const json_t *value, const char *name, double *out, GError **error) {
    g_autoptr(json_t) plain = untext(value);
    return read_number(plain, name, out, error);
}

bool tiled_pair(const json_t *object, const char *x, const char *y, plane_point *out,
                GError **error) {
    return READ_KEY(tiled_number, object, x, &out->x, error) &&
           READ_KEY(tiled_number, object, y, &out->y, error);
}

bool tiled_int32(const json_t *value, const char *name, int32_t *out, GError **error) {
    g_autoptr(json_t) plain = untext(value);
    return read_int32(plain, name, out, error);
}

bool tiled_int32_in(const json_t *value, const char *name, int32_t least, int32_t most,
                    int32_t *out, GError **error) {
    g_autoptr(json_t) plain = untext(value);
    return read_int32_in(plain, name, least, most, out, error);
}

bool tiled_bool(const json_t *value, const char *name, bool *out, GError **error) {
    g_autoptr(json_t) plain = untext(value);
    const char *text = json_string_value(plain);
    if (text && (!*text || g_ascii_strcasecmp(text, "true") == 0))
        *out = true;
    else if (text && g_ascii_strcasecmp(text, "false") == 0)
        *out = false;
    else if (json_is_integer(plain))
        *out = json_integer_value(plain) != 0;
    else
        return read_bool(plain, name, out, error);
    return true;
}

bool tiled_surface(const json_t *value, const char *name, int32_t *out, GError **error) {
    g_autoptr(json_t) plain = untext(value);
    return read_surface(plain, name, out, error);
}

json_t *tiled_words(const json_t *value) {
    if (!json_is_string(value)) return NULL;
    g_autofree char *text = g_ascii_strdown(json_string_value(value), -1);
    g_auto(GStrv) parts = g_strsplit_set(text, ",+ \t\n", -1);
    json_t *words = json_array();
    for (char **part = parts; *part; part++)
        if (**part) json_array_append_new(words, json_string_nocheck(*part));
    return words;
}

bool tiled_stops(const json_t *value, const char *name, uint32_t *flags, GError **error) {
    g_autoptr(json_t) words = tiled_words(value);
    return !value || (words && (!json_array_size(words) || read_stops(words, name, flags, NULL))) ||
           refuse_value(value, name, "one or more of bodies, sight and shots", error);
}

const char *tiled_class_name(const json_t *owner, const char *use) {
    const char *name = tiled_text(owner, "class");
    bool typed = strcmp(use, "tile") == 0 || strcmp(use, "object") == 0; /* except in Tiled 1.9 */
    return *name || !typed ? name : tiled_text(owner, "type");
}

static bool is_named(const char *found, const char *prefix, const char *name) {
    size_t skip = prefix ? strlen(prefix) : 0;
    return (!prefix || g_ascii_strncasecmp(found, prefix, skip) == 0) &&
           g_ascii_strcasecmp(found + skip, name) == 0;
}

const json_t *tiled_property(const json_t *owner, const char *prefix, const char *name) {
    json_t *properties = json_object_get(owner, "properties"), *each;
    size_t index;
    json_array_foreach(properties, index, each) {
        if (!is_named(tiled_text(each, "name"), prefix, name)) continue;
        const json_t *value = json_object_get(each, "value");
        return value ? value : each; /* a class has no one value, and is refused as it is */
    }
    const char *key; /* before Tiled 1.2, JSON had them as an object */
    json_object_foreach(properties, key, each) {
        if (is_named(key, prefix, name)) return each;
    }
    return NULL;
}
