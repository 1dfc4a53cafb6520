#include "import/tiled/map.h"

#include "import/progress.h"
#include "import/tiled/layer_data.h"
#include "import/tiled/project.h"

#include <string.h>

/* Compressed layers can claim far more tiles than their file has bytes. */
enum { MOST_TILES = 2 * LEDGE_MAX_CELLS, LONGEST_LAYER_PATH = 4096 };

static void free_layer(void *element) {
    tiled_layer *layer = element;
    g_free(layer->path);
    if (layer->chunks) g_array_unref(layer->chunks);
    g_free(layer);
}

void tiled_map_clear(tiled_map *map) {
    if (map->layers) g_ptr_array_unref(map->layers);
    json_decref(map->tilesets);
    json_decref(map->classes);
    json_decref(map->files);
    json_decref(map->json);
}

static bool load_chunk(tiled_map *map, tiled_layer *layer, const json_t *json, GError **error) {
    tiled_chunk chunk = {.json = json};
    if (!READ_KEY(tiled_int32, json, "x", &chunk.x, error) ||
        !READ_KEY(tiled_int32, json, "y", &chunk.y, error) ||
        !READ_KEY(tiled_int32, json, "width", &chunk.width, error) ||
        !READ_KEY(tiled_int32, json, "height", &chunk.height, error) ||
        !check_grid_size(chunk.width, chunk.height, error))
        return false;
    g_array_append_val(layer->chunks, chunk);
    map->tiles += (int64_t)chunk.width * chunk.height;
    return map->tiles <= MOST_TILES ||
           FAIL(error, "it is too large: the limit is %d tiles in all layers", MOST_TILES);
}

static bool load_chunks(tiled_map *map, tiled_layer *layer, bool infinite, GError **error) {
    layer->chunks = g_array_new(FALSE, FALSE, sizeof(tiled_chunk));
    if (!infinite || json_object_get(layer->json, "data"))
        return load_chunk(map, layer, layer->json, error);
    const json_t *chunks = json_object_get(layer->json, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        if (load_chunk(map, layer, json_array_get(chunks, i), error)) continue;
        g_prefix_error(error, "chunk %zu: ", i + 1);
        return false;
    }
    return true;
}

/* A tile goes to the cell whose centre it covers, as a rectangle does. */
static bool place_layer(const tiled_map *map, tiled_layer *layer, GError **error) {
    if (!tiled_pair(layer->json, "offsetx", "offsety", &layer->offset, error)) return false;
    if (layer->group)
        layer->offset = (plane_point){layer->offset.x + layer->group->offset.x,
                                      layer->offset.y + layer->group->offset.y};
    plane_point cells = affine_apply(screen_to_cells(map->grid), layer->offset);
    if (!(fabs(cells.x) <= LEDGE_MAX_SIDE && fabs(cells.y) <= LEDGE_MAX_SIDE))
        return FAIL(error, "its offset is more than %d tiles", LEDGE_MAX_SIDE);
    layer->shift[0] = (int32_t)ceil(cells.x - 0.5 - 1e-9);
    layer->shift[1] = (int32_t)ceil(cells.y - 0.5 - 1e-9);
    return true;
}

/* `group` is NULL for the map's own layers. The parsers bound how deeply groups nest. */
static bool load_layers(tiled_map *map, const tiled_layer *group, bool infinite, GError **error) {
    const json_t *layers = json_object_get(group ? group->json : map->json, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *json = json_array_get(layers, i);
        const char *type = tiled_text(json, "type"), *name = tiled_text(json, "name");
        if (strlen(name) + (group ? strlen(group->path) : 0) > LONGEST_LAYER_PATH)
            return FAIL(error, "a layer's name is longer than %d bytes", LONGEST_LAYER_PATH);
        tiled_layer *layer = g_new(tiled_layer, 1);
        *layer =
            (tiled_layer){.json = json,
                          .group = group,
                          .path = group ? g_strjoin("/", group->path, name, NULL) : g_strdup(name)};
        g_ptr_array_add(map->layers, layer);
        if (!place_layer(map, layer, error) ||
            (strcmp(type, "tilelayer") == 0 && !load_chunks(map, layer, infinite, error))) {
            g_prefix_error(error, "layer \"%s\": ", layer->path);
            return false;
        }
        if (!load_layers(map, layer, infinite, error)) return false;
    }
    return true;
}

/* An infinite map is as large as its chunks, and keeps its coordinates unless some are negative. */
static bool measure(tiled_map *map, bool infinite, GError **error) {
    int64_t right = 0, bottom = 0;
    for (size_t i = 0; i < map->layers->len; i++) {
        const tiled_layer *layer = tiled_map_layer(map, i);
        for (size_t j = 0; layer->chunks && j < layer->chunks->len; j++) {
            tiled_chunk chunk = g_array_index(layer->chunks, tiled_chunk, j);
            map->x = MIN(map->x, chunk.x);
            map->y = MIN(map->y, chunk.y);
            right = MAX(right,
                        (int64_t)chunk.x + chunk.width + (infinite ? MAX(layer->shift[0], 0) : 0));
            bottom = MAX(bottom, (int64_t)chunk.y + chunk.height +
                                     (infinite ? MAX(layer->shift[1], 0) : 0));
            if (!infinite &&
                (map->x < 0 || map->y < 0 || right > map->width || bottom > map->height))
                return FAIL(error, "layer \"%s\" goes past the map's %d x %d tiles", layer->path,
                            map->width, map->height);
        }
    }
    if (!infinite) return true;
    if (!check_grid_size(right - map->x, bottom - map->y, error)) return false;
    map->width = (int32_t)(right - map->x);
    map->height = (int32_t)(bottom - map->y);
    return true;
}

static bool load_references(tiled_map *map, GError **error) {
    const import_source *source = map->source;
    map->tilesets = load_tilesets(source, source->path, json_object_get(map->json, "tilesets"),
                                  map->files, error);
    for (size_t i = 0; map->tilesets && i < map->layers->len; i++) {
        const json_t *objects = json_object_get(tiled_map_layer(map, i)->json, "objects"), *unused;
        for (size_t j = 0; j < json_array_size(objects); j++)
            if (!tiled_map_template(map, json_array_get(objects, j), &unused, &unused, error))
                return false;
    }
    if (map->tilesets) map->classes = load_classes(source, error);
    return map->classes != NULL;
}

bool tiled_map_load(tiled_map *map, const import_source *source, GError **error) {
    *map = (tiled_map){.source = source, .json = load_tiled_file(source, error)};
    if (!map->json) return false;
    map->layers = g_ptr_array_new_with_free_func(free_layer);
    map->files = json_object();
    if (!require_keys(map->json, KEYS("orientation", "tilewidth"), NULL))
        return FAIL(error, "it is not a map of Tiled's: it has no orientation or tilewidth");
    const char *orientation = tiled_text(map->json, "orientation");
    if (strcmp(orientation, "orthogonal") != 0 && strcmp(orientation, "isometric") != 0)
        return FAIL(error,
                    "its orientation is \"%s\"; only orthogonal and isometric maps have a square "
                    "grid's neighbours",
                    orientation);
    plane_point size = {0, 0};
    if (!tiled_pair(map->json, "tilewidth", "tileheight", &size, error)) return false;
    if (!json_object_get(map->json, "tileheight")) size.y = size.x;
    if (size.x < 1 || size.y < 1) return FAIL(error, "its tiles have no size");
    map->grid = (tiled_grid){size.x, size.y, strcmp(orientation, "isometric") == 0};
    bool infinite = false;
    return READ_KEY(tiled_bool, map->json, "infinite", &infinite, error) &&
           READ_KEY(tiled_int32, map->json, "width", &map->width, error) &&
           READ_KEY(tiled_int32, map->json, "height", &map->height, error) &&
           (infinite || check_grid_size(map->width, map->height, error)) &&
           load_layers(map, NULL, infinite, error) && measure(map, infinite, error) &&
           load_references(map, error);
}

static bool is_group(const tiled_layer *layer) {
    return strcmp(tiled_text(layer->json, "type"), "group") == 0;
}

static bool covers_cells(const tiled_layer *layer) {
    return layer->chunks || strcmp(tiled_text(layer->json, "type"), "objectgroup") == 0;
}

char *tiled_map_layer_names(const tiled_map *map) {
    GString *names = g_string_new(NULL);
    for (size_t i = 0; i < map->layers->len; i++) {
        const tiled_layer *layer = tiled_map_layer(map, i);
        if (covers_cells(layer))
            g_string_append_printf(names, "%s\"%s\"", names->len ? ", " : "", layer->path);
    }
    if (names->len == 0) g_string_append(names, "none");
    return g_string_free(names, FALSE);
}

/* A path counts before a name, and a layer before a group. 0 if it is not called so. */
static int match_layer(const tiled_layer *layer, const char *name) {
    int rank = covers_cells(layer) ? 4 : 2;
    if (!covers_cells(layer) && !is_group(layer)) return 0;
    return strcmp(layer->path, name) == 0                       ? rank
           : strcmp(tiled_text(layer->json, "name"), name) == 0 ? rank - 1
                                                                : 0;
}

bool tiled_map_choose(tiled_map *map, const char *name, unsigned role, GError **error) {
    int best = 0;
    const char *path = NULL;
    bool several = false; /* layers that share a whole path cannot be told apart, so all count */
    for (size_t i = 0; i < map->layers->len; i++) {
        const tiled_layer *layer = tiled_map_layer(map, i);
        int match = match_layer(layer, name);
        if (match == 0 || match < best) continue;
        several = match == best && (several || g_strcmp0(path, layer->path) != 0);
        best = match;
        path = layer->path;
    }
    if (!path || several) {
        g_autofree char *names = tiled_map_layer_names(map);
        return FAIL(error, "%s layer is called \"%s\"; its layers are: %s",
                    path ? "more than one" : "no", name, names);
    }
    for (size_t i = 0; i < map->layers->len; i++) {
        tiled_layer *layer = map->layers->pdata[i];
        if (match_layer(layer, name) == best || (layer->group && layer->group->roles & role))
            layer->roles |= role;
    }
    map->roles |= role;
    return true;
}

static bool visit_chunk(const tiled_map *map, const tiled_layer *layer, tiled_chunk chunk,
                        tile_visitor *visit, void *context, GError **error) {
    g_autofree uint32_t *ids =
        decode_tiles(layer->json, chunk.json, (size_t)chunk.width * chunk.height, error);
    if (!ids) {
        if (chunk.json != layer->json) g_prefix_error(error, "chunk %d,%d: ", chunk.x, chunk.y);
        return false;
    }
    const uint32_t *id = ids;
    for (int32_t y = chunk.y; y < chunk.y + chunk.height; y++) {
        progress_show("reading", (double)(y - map->y) / map->height);
        for (int32_t x = chunk.x; x < chunk.x + chunk.width; x++, id++) {
            if (!(*id & ID_WITHOUT_FLIPS) || visit(context, x, y, *id, error)) continue;
            g_prefix_error(error, "tile %d,%d: ", x, y);
            return false;
        }
    }
    return true;
}

bool tiled_map_visit(const tiled_map *map, const tiled_layer *layer, tile_visitor *visit,
                     void *context, GError **error) {
    for (size_t i = 0; layer->chunks && i < layer->chunks->len; i++) {
        tiled_chunk chunk = g_array_index(layer->chunks, tiled_chunk, i);
        if (visit_chunk(map, layer, chunk, visit, context, error)) continue;
        g_prefix_error(error, "layer \"%s\": ", layer->path);
        return false;
    }
    return true;
}

bool tiled_map_template(tiled_map *map, const json_t *object, const json_t **template,
                        const json_t **tilesets, GError **error) {
    static const char loaded_key[] = "loaded tilesets";
    const char *reference = tiled_text(object, "template");
    if (!*reference) return true;
    g_autofree char *path = source_path_beside(map->source, reference);
    json_t *file = load_tiled_once(map->source, path, map->files, error);
    if (!json_is_object(file)) return file != NULL;
    json_t *from_xml = json_object_get(file, "objects");
    if (!json_object_get(file, loaded_key)) {
        g_autoptr(json_t) entries = from_xml ? json_incref(json_object_get(file, "tilesets"))
                                             : json_pack("[O*]", json_object_get(file, "tileset"));
        json_t *loaded = load_tilesets(map->source, path, entries, map->files, error);
        if (!loaded) return false;
        json_object_set_new(file, loaded_key, loaded);
    }
    *template = template_object(file);
    *tilesets = json_object_get(file, loaded_key);
    return true;
}

bool tiled_map_find_tile(const tiled_map *map, const json_t *tilesets, uint32_t id,
                         tiled_tile *tile, GError **error) {
    const import_options *options = &map->source->options;
    if (!find_tile(tilesets, id, tile, error)) return false;
    return !json_is_null(tile->tileset) ||
           (map->roles && !options->wall_property && !options->collision_shapes) ||
           FAIL(error, "its tileset \"%s\" is missing, and may say that it blocks; put that back%s",
                tile->source, map->roles ? "" : ", or name layers with --walls or --heights");
}

bool refuse_template(const json_t *object, GError **error) {
    return FAIL(error, "its template \"%s\" is missing", tiled_text(object, "template"));
}

void tiled_map_warn_of_missing(const tiled_map *map) {
    const char *path, *first = NULL;
    json_t *file;
    size_t count = 0;
    json_object_foreach(map->files, path, file) {
        if (json_is_null(file) && count++ == 0) first = path;
    }
    if (count > 0)
        source_warn(map->source, "no properties or shapes come from %zu missing %s %s", count,
                    count == 1 ? "tileset or template:" : "tilesets or templates, such as", first);
}

bool tiled_map_spend(tiled_map *map, int64_t cells, GError **error) {
    const int64_t most = 4 * (int64_t)MOST_TILES;
    map->work += cells;
    return map->work <= most ||
           FAIL(error, "it is too large: the limit is 2^31 cells under all its shapes");
}
