/* Finding what has changed in a map. */
#include "map/map.h"

/* It stands for any tile whose cells must be composed as they are read. */
static const ldg_changed_tile unlaid_tile = {UINT64_MAX, UINT64_MAX, UINT64_MAX, 0, {0}, {0},
                                             UINT64_MAX, UINT64_MAX, false,      0, 0,   {NULL, 0}};

/* A patch's rectangle, grown to whole tiles. */
static ldg_rect tiles_around(const ldg_patch *patch) {
    ldg_rect rect = {patch->x0 & ~7, patch->y0 & ~7, patch->x1 | 7, patch->y1 | 7};
    return rect;
}

static bool large_patch_meets(const ledge_map *map, ldg_rect rect) {
    for (size_t i = 0; i < map->large.count; i++)
        if (ldg_rects_meet(tiles_around(ldg_patch_at(map->large, i)), rect)) return true;
    return false;
}

const ldg_changed_tile *ldg_tile_among_large(const ledge_map *map, int32_t x, int32_t y) {
    const ldg_changed_tile *tile = ldg_tree_tile(&map->tiles, x, y);
    bool is_unlaid = (tile && map->omission) || large_patch_meets(map, ldg_rect_of(x, y, x, y));
    return is_unlaid ? &unlaid_tile : tile;
}

ldg_column ldg_map_compose(const ledge_map *map, int32_t x, int32_t y, int32_t stops,
                           ldg_column_buffer *buffer) {
    ldg_recipe recipe = ldg_map_recipe(map, x, y);
    bool fits = ldg_compose_column(&recipe, x, y, stops, buffer);
    LDG_ASSERT(fits || map->omission);
    return ldg_buffer_column(buffer);
}

ldg_thin_list ldg_map_compose_thin(const ledge_map *map, int32_t x, int32_t y,
                                   ldg_thin_buffer *buffer) {
    ldg_recipe recipe = ldg_map_recipe(map, x, y);
    ldg_thin_list list;
    bool fits = ldg_compose_thin(&recipe, x, y, buffer, &list);
    LDG_ASSERT(fits);
    return list;
}

static bool tile_is_unchanged_in(void *rect, int32_t tile_x, int32_t tile_y,
                                 const ldg_changed_tile *tile) {
    return !(tile->changed & ldg_tile_mask(tile_x, tile_y, *(const ldg_rect *)rect));
}

static LDG_NOINLINE bool walk_to_change_in(const ledge_map *map, ldg_rect rect) {
    return !ldg_tree_walk(&map->tiles, rect, tile_is_unchanged_in, &rect) ||
           large_patch_meets(map, rect);
}

bool ldg_find_change_in(const ledge_map *map, ldg_rect rect) {
    enum { FEW_TILES = 3 }; /* along each axis, which are quicker to look up than to walk to */
    ldg_rect tiles = ldg_tiles_under(rect);
    if (map->large.block || tiles.x1 - tiles.x0 >= FEW_TILES || tiles.y1 - tiles.y0 >= FEW_TILES)
        return walk_to_change_in(map, rect);
    for (int32_t y = tiles.y0; y <= tiles.y1; y++) {
        for (int32_t x = tiles.x0; x <= tiles.x1; x++) {
            const ldg_changed_tile *tile =
                ldg_tree_tile(&map->tiles, x * LDG_TILE_SIDE, y * LDG_TILE_SIDE);
            if (tile && (tile->changed & ldg_tile_mask(x, y, rect))) return true;
        }
    }
    return false;
}

typedef struct bounding {
    ldg_rect within, bounds;
} bounding;

static bool bound_tile(void *context, int32_t tile_x, int32_t tile_y,
                       const ldg_changed_tile *tile) {
    bounding *found = (bounding *)context;
    uint64_t cells = tile->changed & ldg_tile_mask(tile_x, tile_y, found->within);
    if (!cells) return true;
    uint64_t columns = cells | cells >> 32;
    columns |= columns >> 16;
    columns = (columns | columns >> 8) & 0xFF;
    ldg_rect rect = ldg_tile_rect(tile_x, tile_y);
    rect.x1 = rect.x0 + (int32_t)ldg_highest_bit(columns);
    rect.y1 = rect.y0 + (int32_t)ldg_highest_bit(cells) / LDG_TILE_SIDE;
    rect.x0 += (int32_t)ldg_lowest_bit(columns);
    rect.y0 += (int32_t)ldg_lowest_bit(cells) / LDG_TILE_SIDE;
    found->bounds = ldg_rect_union(found->bounds, rect);
    return true;
}

bool ldg_changed_bounds(const ledge_map *map, ldg_rect within, ldg_rect *bounds) {
    if (!map->changed || !ldg_changes_may_be_in(map, within)) return false;
    bounding found = {within, ldg_empty_rect()};
    (void)ldg_tree_walk(&map->tiles, within, bound_tile, &found);
    for (size_t i = 0; i < map->large.count; i++) {
        ldg_rect rect = tiles_around(ldg_patch_at(map->large, i));
        if (ldg_rects_meet(rect, within))
            found.bounds = ldg_rect_union(found.bounds, ldg_rect_within(rect, within));
    }
    if (found.bounds.x1 < 0) return false;
    *bounds = found.bounds;
    return true;
}

typedef struct tile_tour {
    ldg_rect within;
    bool (*visit)(void *context, int32_t tile_x, int32_t tile_y, uint64_t changed);
    void *context;
} tile_tour;

static bool tour_tile(void *context, int32_t tile_x, int32_t tile_y, const ldg_changed_tile *tile) {
    const tile_tour *tour = (const tile_tour *)context;
    uint64_t cells = tile->changed & ldg_tile_mask(tile_x, tile_y, tour->within);
    return !cells || tour->visit(tour->context, tile_x, tile_y, cells);
}

bool ldg_each_changed_tile(const ledge_map *map, ldg_rect within,
                           bool (*visit)(void *context, int32_t tile_x, int32_t tile_y,
                                         uint64_t changed),
                           void *context) {
    tile_tour tour = {within, visit, context};
    if (!large_patch_meets(map, within))
        return ldg_tree_walk(&map->tiles, within, tour_tile, &tour);
    (void)ldg_changed_bounds(map, within, &within);
    ldg_rect tiles = ldg_tiles_under(within);
    for (int32_t y = tiles.y0; y <= tiles.y1; y++) {
        for (int32_t x = tiles.x0; x <= tiles.x1; x++) {
            const ldg_changed_tile *tile =
                ldg_changed_tile_at(map, x * LDG_TILE_SIDE, y * LDG_TILE_SIDE);
            if (tile && !tour_tile(&tour, x, y, tile)) return false;
        }
    }
    return true;
}

ledge_map ldg_map_bare(const ledge_map *map) {
    ledge_map bare = *map->baked;
    bare.changed = false;
    bare.has_thin = bare.terrain.thin_bits != NULL;
    bare.tiles.root = NULL;
    bare.large.block = NULL;
    bare.large.count = bare.tiles.count = bare.changed_tiles = 0;
    bare.added_thin = bare.thin_patches = 0;
    bare.changes_hash = 0;
    memset(bare.coarse, 0, sizeof bare.coarse);
    return bare;
}
