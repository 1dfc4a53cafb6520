/* The two ways to read a Tiled map: as a level, and one layer of it as a mask. */
#include "import/readers.h"
#include "import/tiled/links.h"
#include "import/tiled/marks.h"

#include <string.h>

enum { IS_HOLE = 1, IS_WALL = 2 };

typedef struct painter {
    sample_grid ground, surfaces, flags;
    bool no_walls;
    bool has_marks, has_boxes;
} painter;

static void clear_painter(painter *paint) {
    grid_clear(&paint->ground);
    grid_clear(&paint->surfaces);
    grid_clear(&paint->flags);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(painter, clear_painter)

static void paint_cell(const painter *paint, size_t cell, const tiled_meaning *says) {
    uint8_t *flags = (uint8_t *)paint->flags.samples + cell;
    if (says->wall && !paint->no_walls) *flags |= IS_WALL;
    if (says->hole != UNSAID) *flags = (uint8_t)((*flags & ~IS_HOLE) | (says->hole ? IS_HOLE : 0));
    if (!isnan(says->ground)) ((double *)paint->ground.samples)[cell] = says->ground;
    if (says->surface != UNSAID && (!says->box || says->sides))
        ((uint8_t *)paint->surfaces.samples)[cell] = (uint8_t)says->surface;
}

static bool paint_mark(void *context, const tiled_mark *mark, G_GNUC_UNUSED GError **error) {
    painter *paint = context;
    paint->has_marks = true;
    paint->has_boxes |= mark->says->box;
    for (const cell_rect *rect = mark->rects; rect < mark->rects + mark->count; rect++)
        for (int32_t y = rect->y; y < rect->y + rect->h; y++)
            for (int32_t x = rect->x; x < rect->x + rect->w; x++)
                paint_cell(paint, (size_t)y * (size_t)paint->ground.width + (size_t)x, mark->says);
    return true;
}

static bool paint_layers(painter *paint, tiled_map *map, unsigned role, GError **error) {
    if (!grid_create(&paint->ground, map->width, map->height, 1, SAMPLE_F64, error) ||
        !grid_create(&paint->surfaces, map->width, map->height, 1, SAMPLE_U8, error) ||
        !grid_create(&paint->flags, map->width, map->height, 1, SAMPLE_U8, error) ||
        !tiled_visit_marks(map, role, paint_mark, paint, error))
        return false;
    double *heights = paint->ground.samples;
    const uint8_t *flags = paint->flags.samples;
    for (size_t cell = 0; cell < grid_cells(&paint->ground); cell++)
        if (flags[cell]) heights[cell] = flags[cell] & IS_WALL ? SAMPLE_WALL : SAMPLE_VOID;
    tiled_map_warn_of_missing(map);
    return true;
}

/* The layers that are named; or, in a ManaPlus map, the first whose name begins as its own do. */
static bool choose_layers(tiled_map *map, unsigned role, const json_t *names,
                          const char *manaplus_name, GError **error) {
    for (size_t i = 0; option_text(names, i); i++)
        if (!tiled_map_choose(map, option_text(names, i), role, error)) return false;
    for (size_t i = 0; manaplus_name && !(map->roles & role) && i < map->layers->len; i++) {
        tiled_layer *each = map->layers->pdata[i];
        if (!each->chunks || g_ascii_strncasecmp(tiled_text(each->json, "name"), manaplus_name,
                                                 strlen(manaplus_name)) != 0)
            continue;
        each->roles |= role;
        map->roles |= role;
    }
    return true;
}

static bool give_roles(tiled_map *map, GError **error) {
    const import_options *options = &map->source->options;
    int32_t version = 0;
    if (!tiled_int32(tiled_property(map->json, NULL, "manaplus version"), "manaplus version",
                     &version, error))
        return false;
    map->manaplus = version >= 1;
    return choose_layers(map, ROLE_WALLS, options->walls, version >= 1 ? "collision" : NULL,
                         error) &&
           choose_layers(map, ROLE_HEIGHTS, options->heights, version >= 2 ? "heights" : NULL,
                         error);
}

static void warn_of_unused(const painter *paint, const tiled_map *map) {
    if (map->left_out_shapes && !(map->roles & ROLE_WALLS))
        source_warn(
            map->source,
            "--heights leaves out its tiles' collision shapes; --collision-shapes keeps them");
    if (map->roles || map->has_properties || paint->has_marks) return;
    g_autofree char *names = tiled_map_layer_names(map);
    /* A scene may yet put walls on it. */
    source_warn(
        map->source,
        "%sno tile or object in it has a collision shape or a wall or height property; "
        "--wall-property takes the game's own name for one, and --walls and --heights take its "
        "layers: %s",
        map->source->scene ? "" : "the map is flat and open, as ", names);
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
    if (source->options.layer)
        return FAIL(error, "\"layer\" is for a mask; the ground takes --walls and --heights");
    g_auto(tiled_map) map = {0};
    g_auto(painter) paint = {.no_walls = source->options.no_walls};
    if (!tiled_map_load(&map, source, error) || !give_roles(&map, error) ||
        !check_properties(&map, error) || !paint_layers(&paint, &map, 0, error) ||
        !level_from_grid(source, &paint.ground, level, error) ||
        (paint.has_boxes && !tiled_add_boxes(&map, level, error)) ||
        !tiled_add_links(&map, level, error))
        return false;
    if (paint.has_boxes) g_clear_pointer(&level->bare_ground, g_free);
    warn_of_unused(&paint, &map);
    return level_paint_surfaces(source, &paint.surfaces, level, error) &&
           record_origin(&map, level->builder, error);
}

bool read_tiled_layer(const import_source *source, sample_grid *grid, GError **error) {
    g_auto(tiled_map) map = {0};
    g_auto(painter) paint = {0};
    if (!tiled_map_load(&map, source, error)) return false;
    if (!source->options.layer) {
        g_autofree char *names = tiled_map_layer_names(&map);
        return FAIL(error, "a mask needs a \"layer\"; its layers are: %s", names);
    }
    if (!tiled_map_choose(&map, source->options.layer, ROLE_MASK, error) ||
        !paint_layers(&paint, &map, ROLE_MASK, error))
        return false;
    *grid = paint.ground;
    paint.ground.samples = NULL;
    return true;
}
