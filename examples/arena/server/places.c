#include "places.h"

#include <string.h>

#include "messages.h"

static bool read_point(json_t *list, ledge_point *at) {
    int32_t values[] = {0, 0, NO_Z};
    size_t count = json_array_size(list);
    if (count != 2 && count != 3) return false;
    for (size_t i = 0; i < count; i++) {
        json_t *item = json_array_get(list, i);
        json_int_t value = json_integer_value(item);
        if (!json_is_integer(item) || value < INT16_MIN || value > INT16_MAX) return false;
        values[i] = (int32_t)value;
    }
    *at = (ledge_point){values[0], values[1], values[2]};
    return true;
}

static const char *read_place(json_t *entry, game *play, json_t *list) {
    const char *name, *note = "";
    json_t *point;
    ledge_point at;
    if (json_unpack(entry, "{ss so s?s !}", "name", &name, "at", &point, "note", &note) ||
        !read_point(point, &at))
        return "it takes a name, at as [x, y] or [x, y, z], and perhaps a note";
    if (!game_add_place(play, at)) return "a player does not fit there";
    json_array_append_new(list, json_pack("{ssss}", "name", name, "note", note));
    return NULL;
}

static const char *read_monster(json_t *entry, game *play) {
    const char *name;
    json_t *point;
    ledge_point at;
    if (json_unpack(entry, "{ss so !}", "kind", &name, "at", &point) || !read_point(point, &at))
        return "it takes a kind, and at as [x, y] or [x, y, z]";
    for (kind_id id = WOLF; id < KIND_COUNT; id++)
        if (strcmp(name, play->kinds[id].name) == 0)
            return game_add_monster(play, id, at) == NOBODY ? "it does not fit there" : NULL;
    return "its kind is wolf, archer or ogre";
}

char *read_places(const char *path, game *play, json_t *list) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    g_autofree char *text = NULL;
    g_autoptr(GError) unread = NULL;
    gsize size;
    if (!g_file_get_contents(path, &text, &size, &unread)) return g_strdup(unread->message);
    size_t skip = g_str_has_prefix(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
    json_error_t error;
    json_auto_t *file = json_loadb(text + skip, size - skip, JSON_REJECT_DUPLICATES, &error);
    if (!file) return g_strdup_printf("line %d: %s", error.line, error.text);
    json_t *places = NULL, *monsters = NULL, *entry;
    if (json_unpack(file, "{s?o s?o !}", "places", &places, "monsters", &monsters) ||
        (places && !json_is_array(places)) || (monsters && !json_is_array(monsters)))
        return g_strdup("it holds two lists, places and monsters, and nothing else");
    if (json_array_size(places) > MAX_PLACES || json_array_size(monsters) > MAX_MONSTERS)
        return g_strdup_printf("it may have %d places and %d monsters", MAX_PLACES, MAX_MONSTERS);
    size_t i;
    json_array_foreach(places, i, entry) {
        const char *fault = read_place(entry, play, list);
        if (fault) return g_strdup_printf("place %zu: %s", i + 1, fault);
    }
    json_array_foreach(monsters, i, entry) {
        const char *fault = read_monster(entry, play);
        if (fault) return g_strdup_printf("monster %zu: %s", i + 1, fault);
    }
    return NULL;
}
