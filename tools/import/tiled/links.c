#include "import/tiled/links.h"

#include "import/tiled/object.h"

typedef struct listed_object {
    const tiled_layer *layer;
    const json_t *json;
    size_t index; /* in its layer */
} listed_object;

typedef struct link_reader {
    tiled_map *map;
    import_level *level;
    GArray *objects;    /* of listed_object */
    GHashTable *places; /* in `objects`, by id */
} link_reader;

static void list_objects(const link_reader *reader) {
    for (size_t i = 0; i < reader->map->layers->len; i++) {
        listed_object each = {.layer = tiled_map_layer(reader->map, i)};
        json_array_foreach(json_object_get(each.layer->json, "objects"), each.index, each.json) {
            int32_t id = 0;
            (void)READ_KEY(tiled_int32, each.json, "id", &id, NULL);
            g_hash_table_insert(reader->places, GINT_TO_POINTER(id),
                                GUINT_TO_POINTER(reader->objects->len));
            g_array_append_val(reader->objects, each);
        }
    }
}

static bool read_end(tiled_map *map, const tiled_thing *thing, ledge_point *end, GError **error) {
    plane_point middle;
    double z = NAN;
    if (!object_middle(map, thing, &middle, error) ||
        !tiled_number(find_property(map, thing, "z"), "z", &z, error))
        return false;
    double x = floor(middle.x) - map->x, y = floor(middle.y) - map->y;
    if (!(x >= 0 && y >= 0 && x < map->width && y < map->height))
        return FAIL(error, "it lies off the map");
    *end = (ledge_point){(int32_t)x, (int32_t)y, LEDGE_DEFAULT};
    return isnan(z) || store_height(z, &map->source->options, &end->z, error);
}

static bool read_far_end(const link_reader *reader, int32_t id, ledge_point *end, GError **error) {
    void *place;
    if (!g_hash_table_lookup_extended(reader->places, GINT_TO_POINTER(id), NULL, &place))
        return FAIL(error, "its \"link\" is to object %d, which the map does not have" OTHER_USE,
                    id);
    const listed_object *far =
        &g_array_index(reader->objects, listed_object, GPOINTER_TO_UINT(place));
    g_auto(tiled_object) object = {0};
    if (open_object(reader->map, far->layer, far->json, &object, error) &&
        read_end(reader->map, &object.thing, end, error))
        return true;
    g_prefix_error(error, "its \"link\" is to object %d: ", id);
    return false;
}

/* A class gives every member a value, so a cost of 0 is the default. */
static bool read_terms(tiled_map *map, const tiled_thing *thing, ledge_link *link, GError **error) {
    bool both_ways = false;
    if (!tiled_int32_in(find_property(map, thing, "kind"), "kind", 0, LEDGE_MAX_LINK_KIND,
                        &link->kind, error) ||
        !tiled_int32_in(find_property(map, thing, "cost"), "cost", 0, LEDGE_MAX_LINK_COST,
                        &link->cost, error) ||
        !tiled_bool(find_property(map, thing, "both_ways"), "both_ways", &both_ways, error))
        return false;
    if (link->cost == 0) link->cost = LEDGE_DEFAULT;
    link->flags = both_ways ? LEDGE_LINK_BOTH_WAYS : 0;
    return true;
}

static bool add_link(const link_reader *reader, const listed_object *listed, GError **error) {
    tiled_map *map = reader->map;
    g_auto(tiled_object) object = {0};
    if (!open_object(map, listed->layer, listed->json, &object, error)) return false;
    const json_t *target = find_property(map, &object.thing, "link");
    int32_t id = 0; /* as Tiled saves a reference to no object */
    if (!tiled_int32(target, "link", &id, NULL)) {
        g_autofree char *name = describe_object(listed->layer, listed->json, listed->index);
        source_warn(map->source, "%s: its \"link\" is not of the type object, so it makes no link",
                    name);
    }
    if (id == 0) return true;
    ledge_link link = {0};
    if (!read_terms(map, &object.thing, &link, error) ||
        !read_end(map, &object.thing, &link.from, error) ||
        !read_far_end(reader, id, &link.to, error))
        return false;
    if (link.from.x == link.to.x && link.from.y == link.to.y && link.from.z == link.to.z)
        return FAIL(error, "both ends of its link are in one cell; give the upper one a \"z\"");
    g_clear_pointer(&reader->level->bare_ground, g_free);
    return level_add_link(reader->level, &link, error);
}

bool tiled_add_links(tiled_map *map, import_level *level, GError **error) {
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(listed_object));
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    const link_reader reader = {map, level, objects, places};
    list_objects(&reader);
    for (guint i = 0; i < objects->len; i++) {
        const listed_object *each = &g_array_index(objects, listed_object, i);
        if (add_link(&reader, each, error)) continue;
        g_autofree char *name = describe_object(each->layer, each->json, each->index);
        g_prefix_error(error, "%s: ", name);
        return false;
    }
    return true;
}
