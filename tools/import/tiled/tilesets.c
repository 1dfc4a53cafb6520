/* A loaded entry is {"firstgid", "source", "tileset": its JSON}, whose "tiles" are by number. */
#include "import/tiled/tilesets.h"

#include "import/tiled/layer_data.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBER_BYTES = sizeof "-2147483648" };

/* Puts the tiles in an object by their numbers, as JSON from before Tiled 1.2 has them. */
static bool index_tiles(json_t *tileset, GError **error) {
    json_t *listed = json_object_get(tileset, "tiles"), *each;
    g_autoptr(json_t) tiles = json_is_object(listed) ? json_incref(listed) : json_object();
    size_t index;
    json_array_foreach(listed, index, each) {
        int32_t number = 0;
        char key[NUMBER_BYTES];
        if (!READ_KEY(tiled_int32, each, "id", &number, error)) return false;
        g_snprintf(key, sizeof key, "%d", number);
        json_object_set(tiles, key, each);
    }
    const char *key;
    json_object_foreach(json_object_get(tileset, "tileproperties"), key, each) {
        if (!json_object_get(tiles, key)) json_object_set_new(tiles, key, json_object());
        json_object_set(json_object_get(tiles, key), "properties", each);
    }
    json_object_set(tileset, "tiles", tiles);
    return true;
}

/* A shape whose template is missing keeps that key. */
static bool apply_template(const import_source *map, const char *path, json_t *shape, json_t *files,
                           GError **error) {
    const char *reference = tiled_text(shape, "template");
    if (!*reference) return true;
    g_autofree char *beside = source_path_beside(&(import_source){.path = path}, reference);
    const json_t *file = load_tiled_once(map, beside, files, error);
    json_t *template = template_object(file);
    if (!template) return file != NULL;
    json_t *own = json_object_get(shape, "properties"),
           *given = json_object_get(template, "properties");
    if (own != given) json_array_extend(own, given); /* the first of a name counts */
    json_object_update_missing(shape, template);
    json_object_del(shape, "template");
    return true;
}

static bool apply_templates(const import_source *map, const char *path, json_t *tileset,
                            json_t *files, GError **error) {
    const char *number;
    json_t *tile;
    json_object_foreach(json_object_get(tileset, "tiles"), number, tile) {
        const json_t *shapes = json_object_get(json_object_get(tile, "objectgroup"), "objects");
        for (size_t i = 0; i < json_array_size(shapes); i++)
            if (!apply_template(map, path, json_array_get(shapes, i), files, error)) return false;
    }
    return true;
}

static json_t *load_entry(const import_source *map, const char *path, json_t *entry, json_t *files,
                          GError **error) {
    int32_t first_id = 1;
    if (!READ_KEY(tiled_int32, entry, "firstgid", &first_id, error)) return NULL;
    const char *reference = tiled_text(entry, "source");
    g_autofree char *file = source_path_beside(&(import_source){.path = path}, reference);
    json_t *tileset = *reference ? load_tiled_once(map, file, files, error) : entry;
    if (!tileset || !index_tiles(tileset, error) ||
        !apply_templates(map, *reference ? file : path, tileset, files, error))
        return NULL;
    return json_pack("{si sO ss}", "firstgid", first_id, "tileset", tileset, "source", reference);
}

static json_int_t first_id_of(const json_t *entry) {
    return json_integer_value(json_object_get(entry, "firstgid"));
}

static int compare_entries(const void *one, const void *other) {
    json_int_t a = first_id_of(*(json_t *const *)one), b = first_id_of(*(json_t *const *)other);
    return (a > b) - (a < b);
}

json_t *load_tilesets(const import_source *map, const char *path, const json_t *entries,
                      json_t *files, GError **error) {
    g_autoptr(json_t) loaded = json_array();
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(entries); i++) {
        json_t *entry = load_entry(map, path, json_array_get(entries, i), files, error);
        if (!entry) {
            g_prefix_error(error, "tileset %zu: ", i + 1);
            return NULL;
        }
        json_array_append_new(loaded, entry);
        g_ptr_array_add(order, entry);
    }
    g_ptr_array_sort(order, compare_entries);
    json_t *sorted = json_array();
    for (guint i = 0; i < order->len; i++) json_array_append(sorted, order->pdata[i]);
    return sorted;
}

bool find_tile(const json_t *tilesets, uint32_t id, tiled_tile *tile, GError **error) {
    uint32_t plain = id & ID_WITHOUT_FLIPS;
    size_t begun = 0; /* how many tilesets begin at or before the id */
    for (size_t end = json_array_size(tilesets); begun < end;) {
        size_t middle = (begun + end) / 2;
        if (first_id_of(json_array_get(tilesets, middle)) <= plain)
            begun = middle + 1;
        else
            end = middle;
    }
    if (begun == 0) return FAIL(error, "its id, %u, is in no tileset", plain);
    const json_t *entry = json_array_get(tilesets, begun - 1);
    *tile = (tiled_tile){id, (uint32_t)(plain - first_id_of(entry)), NULL,
                         json_object_get(entry, "tileset"), tiled_text(entry, "source")};
    char key[NUMBER_BYTES];
    g_snprintf(key, sizeof key, "%u", tile->number);
    tile->json = json_object_get(json_object_get(tile->tileset, "tiles"), key);
    return true;
}

bool read_tile_picture(const tiled_tile *tile, tiled_grid grid, tile_picture *picture,
                       GError **error) {
    *picture = (tile_picture){
        .size = {grid.width, grid.height},
        .keeps_aspect = strcmp(tiled_text(tile->tileset, "fillmode"), "preserve-aspect-fit") == 0};
    /* Each later size, where there is one, is the more particular. */
    return tiled_pair(tile->tileset, "tilewidth", "tileheight", &picture->size, error) &&
           tiled_pair(json_object_get(tile->json, "image"), "width", "height", &picture->size,
                      error) &&
           tiled_pair(tile->json, "imagewidth", "imageheight", &picture->size, error) &&
           tiled_pair(tile->json, "width", "height", &picture->size, error) &&
           tiled_pair(json_object_get(tile->tileset, "tileoffset"), "x", "y", &picture->offset,
                      error) &&
           ((picture->size.x >= 1 && picture->size.y >= 1) || FAIL(error, "its tile has no size"));
}

bool read_shape_grid(const tiled_tile *tile, tile_picture picture, tiled_grid *grid,
                     affine *to_picture, GError **error) {
    const json_t *given = json_object_get(tile->tileset, "grid");
    plane_point size = picture.size;
    bool isometric = strcmp(tiled_text(given, "orientation"), "isometric") == 0;
    if (isometric && !tiled_pair(given, "width", "height", &size, error)) return false;
    *grid = (tiled_grid){size.x, size.y, isometric};
    *to_picture = isometric ? affine_move(size.x / 2, picture.size.y - size.y) : affine_move(0, 0);
    return (size.x >= 1 && size.y >= 1) || FAIL(error, "its tileset's grid has no size");
}

plane_point tile_anchor(const tiled_tile *tile, tiled_grid grid) {
    const char *word = tiled_text(tile->tileset, "objectalignment");
    if (!*word || strcmp(word, "unspecified") == 0) word = grid.isometric ? "bottom" : "bottomleft";
    return (plane_point){strstr(word, "left")    ? 0
                         : strstr(word, "right") ? 1
                                                 : 0.5,
                         strstr(word, "top")      ? 0
                         : strstr(word, "bottom") ? 1
                                                  : 0.5};
}
