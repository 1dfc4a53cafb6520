/* What a Tiled map's tiles mean: walls, voids, heights and surfaces. */
#include "import/readers.h"
#include "import/tiled/tilesets.h"

#include <string.h>

enum { UNSAID = -1 };

/* What one tile of one layer says about its cell. */
typedef struct tile_meaning {
    double height; /* or NaN */
    bool wall;
    int32_t hole, surface; /* or UNSAID */
} tile_meaning;

typedef struct painter {
    const import_options *options;
    tilesets sets;
    const tiled_layer *walls, *heights; /* the layers named for them, or NULL */
    bool manaplus;
    bool found_property;

    const tiled_layer *layer; /* the one being painted */
    GHashTable *meanings;     /* of its tiles, by id */
    sample_grid ground, surfaces, holes;
} painter;

static void clear_painter(painter *paint) {
    tilesets_clear(&paint->sets);
    g_clear_pointer(&paint->meanings, g_hash_table_unref);
    grid_clear(&paint->ground);
    grid_clear(&paint->surfaces);
    grid_clear(&paint->holes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(painter, clear_painter)

/* A tile's own property, or else its layer's. A name that the user `chose` takes no prefix. */
static const json_t *property_of(painter *paint, const json_t *tile, const char *name,
                                 const char *chose) {
    const char *prefix = chose ? NULL : paint->options->property_prefix;
    const json_t *value = tiled_property(tile, prefix, chose ? chose : name);
    if (!value && paint->layer)
        value = tiled_property(paint->layer->json, prefix, chose ? chose : name);
    paint->found_property |= value != NULL;
    return value;
}

/* ManaPlus numbers its collision tiles: free, wall, open to the air only, water, free under
 * furniture, and two kinds that stop only players or only monsters. */
static bool manaplus_blocks(uint32_t local_id, int32_t *surface) {
    if (local_id == 2) *surface = LEDGE_SURFACE_NO_WALK;
    if (local_id == 3) *surface = LEDGE_SURFACE_WATER;
    if (local_id == 5 || local_id == 6) *surface = (int32_t)local_id;
    return local_id == 1 || local_id > 6;
}

static bool read_meaning(painter *paint, uint32_t id, tile_meaning *says, GError **error) {
    uint32_t local_id;
    const json_t *tile;
    if (!tilesets_find(&paint->sets, id, &local_id, &tile, error)) return false;
    *says = (tile_meaning){NAN, false, UNSAID, UNSAID};
    if (paint->layer == paint->walls)
        says->wall = !paint->manaplus || manaplus_blocks(local_id, &says->surface);
    if (paint->layer == paint->heights) says->height = local_id + 1.0;

    const json_t *wall = NULL, *height = NULL, *hole = property_of(paint, tile, "void", NULL);
    if (!paint->walls || paint->layer == paint->walls || paint->options->wall_property)
        wall = property_of(paint, tile, "wall", option_text(paint->options->wall_property, 0));
    if (!paint->heights || paint->layer == paint->heights)
        height = property_of(paint, tile, "height", paint->options->height_property);
    bool is_hole = false;
    if (!tiled_bool(hole, "void", &is_hole, error)) return false;
    if (hole) says->hole = is_hole;
    return tiled_bool(wall, "wall", &says->wall, error) &&
           tiled_number(height, "height", &says->height, error) &&
           tiled_surface(property_of(paint, tile, "surface", NULL), "surface", &says->surface,
                         error);
}

static bool paint_tile(void *context, size_t cell, uint32_t id, GError **error) {
    painter *paint = context;
    tile_meaning *says = g_hash_table_lookup(paint->meanings, GUINT_TO_POINTER(id));
    if (!says) {
        says = g_new(tile_meaning, 1);
        g_hash_table_insert(paint->meanings, GUINT_TO_POINTER(id), says);
        if (!read_meaning(paint, id, says, error)) return false;
    }
    double *height = (double *)paint->ground.samples + cell;
    if (says->wall) *height = SAMPLE_WALL;
    if (!isnan(says->height) && *height != SAMPLE_WALL) *height = says->height;
    if (says->hole != UNSAID) ((uint8_t *)paint->holes.samples)[cell] = (uint8_t)says->hole;
    if (says->surface != UNSAID)
        ((uint8_t *)paint->surfaces.samples)[cell] = (uint8_t)says->surface;
    return true;
}

/* The layer that is named; or, in a ManaPlus map, the first whose name begins as its own do. */
static bool choose_layer(const tiled_map *map, const char *name, const char *manaplus_name,
                         const tiled_layer **layer, GError **error) {
    if (name) return (*layer = tiled_map_find_layer(map, name, error)) != NULL;
    for (size_t i = 0; manaplus_name && !*layer && i < map->layers->len; i++) {
        const tiled_layer *each = tiled_map_layer(map, i);
        if (each->chunks && g_ascii_strncasecmp(tiled_text(each->json, "name"), manaplus_name,
                                                strlen(manaplus_name)) == 0)
            *layer = each;
    }
    return true;
}

static bool choose_layers(painter *paint, const tiled_map *map, GError **error) {
    int32_t version = 0;
    if (!tiled_int32(tiled_property(map->json, NULL, "manaplus version"), "manaplus version",
                     &version, error))
        return false;
    paint->manaplus = version >= 1;
    return choose_layer(map, option_text(paint->options->walls, 0),
                        version >= 1 ? "collision" : NULL, &paint->walls, error) &&
           choose_layer(map, option_text(paint->options->heights, 0),
                        version >= 2 ? "heights" : NULL, &paint->heights, error);
}

static bool paint_layers(painter *paint, const tiled_map *map, GError **error) {
    if (!grid_create(&paint->ground, map->width, map->height, 1, SAMPLE_F64, error) ||
        !grid_create(&paint->surfaces, map->width, map->height, 1, SAMPLE_U8, error) ||
        !grid_create(&paint->holes, map->width, map->height, 1, SAMPLE_U8, error))
        return false;
    paint->meanings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (size_t i = 0; i < map->layers->len; i++) {
        paint->layer = tiled_map_layer(map, i);
        g_hash_table_remove_all(paint->meanings);
        if (!tiled_map_visit(map, paint->layer, paint_tile, paint, error)) return false;
    }
    double *heights = paint->ground.samples;
    const uint8_t *holes = paint->holes.samples;
    for (size_t cell = 0; cell < grid_cells(&paint->ground); cell++)
        if (holes[cell] && heights[cell] != SAMPLE_WALL) heights[cell] = SAMPLE_VOID;
    return true;
}

/* A property that was asked for by name, and that nothing has, is a slip of the keyboard. */
static bool check_property_exists(const painter *paint, const tiled_map *map, const char *name,
                                  GError **error) {
    if (!name || tilesets_have_property(&paint->sets, name)) return true;
    for (size_t i = 0; i < map->layers->len; i++)
        if (tiled_property(tiled_map_layer(map, i)->json, NULL, name)) return true;
    return FAIL(error, "no tile or layer has the property \"%s\"", name);
}

static void warn_if_blank(const painter *paint, const tiled_map *map, size_t boxes) {
    if (paint->walls || paint->heights || paint->found_property || boxes > 0) return;
    g_autofree char *names = tiled_map_layer_names(map);
    source_warn(map->source,
                "the map is flat and open, as no tile has a wall or height property; --walls and "
                "--heights take one of its tile layers: %s",
                names);
}

static bool record_origin(const tiled_map *map, ledge_builder *builder, GError **error) {
    if (map->x == 0 && map->y == 0) return true;
    source_warn(map->source,
                "it has tiles at negative positions, so tile %d,%d becomes cell 0,0; the map's "
                "placement records this",
                map->x, map->y);
    ledge_placement placement = {
        .origin = {(int64_t)map->x * LEDGE_WORLD_ONE, (int64_t)map->y * LEDGE_WORLD_ONE},
        .cell_width = LEDGE_WORLD_ONE,
        .axes = {1, 2, 3}};
    return check_built(ledge_builder_set_placement(builder, &placement), error);
}

bool read_tiled(const import_source *source, import_level *level, GError **error) {
    const import_options *options = &source->options;
    if (options->layer)
        return FAIL(error, "\"layer\" is for a mask; the ground takes --walls and --heights");
    g_auto(tiled_map) map = {0};
    g_auto(painter) paint = {.options = options};
    size_t boxes = 0;
    if (!tiled_map_load(&map, source, error) || !choose_layers(&paint, &map, error) ||
        !tilesets_load(&paint.sets, &map, error) ||
        !check_property_exists(&paint, &map, option_text(options->wall_property, 0), error) ||
        !check_property_exists(&paint, &map, options->height_property, error) ||
        !paint_layers(&paint, &map, error) ||
        !level_from_grid(source, &paint.ground, level, error) ||
        !tiled_add_boxes(&map, level, &boxes, error))
        return false;
    if (boxes > 0) g_clear_pointer(&level->bare_ground, g_free);
    warn_if_blank(&paint, &map, boxes);
    return level_paint_surfaces(source, &paint.surfaces, level, error) &&
           record_origin(&map, level->builder, error);
}

static bool number_tile(void *context, size_t cell, uint32_t id, GError **error) {
    painter *paint = context;
    uint32_t local_id;
    const json_t *tile;
    if (!tilesets_find(&paint->sets, id, &local_id, &tile, error)) return false;
    ((uint32_t *)paint->ground.samples)[cell] = local_id + 1;
    return true;
}

bool read_tiled_layer(const import_source *source, sample_grid *grid, GError **error) {
    g_auto(tiled_map) map = {0};
    g_auto(painter) paint = {0};
    if (!tiled_map_load(&map, source, error)) return false;
    if (!source->options.layer) {
        g_autofree char *names = tiled_map_layer_names(&map);
        return FAIL(error, "a mask needs a \"layer\"; its tile layers are: %s", names);
    }
    const tiled_layer *layer = tiled_map_find_layer(&map, source->options.layer, error);
    if (!layer || !tilesets_load(&paint.sets, &map, error) ||
        !grid_create(&paint.ground, map.width, map.height, 1, SAMPLE_U32, error) ||
        !tiled_map_visit(&map, layer, number_tile, &paint, error))
        return false;
    *grid = paint.ground;
    paint.ground.samples = NULL;
    return true;
}
