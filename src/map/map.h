/* A map handle, and how every question reads a cell as it stands.
 *
 * Shut doors, added boxes and set cells are patches on the terrain. A small one is laid on at once,
 * in the tiles that it meets. A large one is only listed, so that it costs little time and memory,
 * and is laid on as a cell is read; every cell of a tile that it meets counts as changed. */
#ifndef LDG_MAP_H
#define LDG_MAP_H

#include "map/box_set.h"
#include "map/links.h"
#include "map/tree.h"

enum { LDG_COARSE_SIDE = 64, LDG_LEAST_COARSE_SHIFT = 4 };

/* Heights such that each of some boxes holds one of them, or ends at it. Those boxes never make
 * more separate solids than there are heights. */
typedef struct ldg_piercing {
    int16_t heights[LEDGE_MAX_SOLIDS];
    int16_t count; /* LEDGE_MAX_SOLIDS if there may be more */
} ldg_piercing;

typedef struct ldg_shared {
    long owners;
} ldg_shared;

struct ledge_map {
    /* Each instance copies these fields, and shares the memory that they point to. */
    struct ldg_skyline *skyline; /* what src/combat derives from the terrain, or NULL */
    size_t skyline_bytes;
    ldg_terrain terrain;
    ldg_box_set doors;
    ldg_links links;
    ledge_placement placement;
    uint64_t hash;
    ledge_map *baked; /* the first handle, which lives as long as any other */
    ldg_shared *shared;
    bool avx2;      /* LDG_AVX2 functions may be called */
    bool was_built; /* and not opened, so `hash` is that of what a save writes */

    /* These are the handle's own. */
    bool is_instance;
    bool changed;  /* there is a patch: with none, the terrain is all there is */
    bool has_thin; /* a thin box stands somewhere */
    int32_t coarse_shift;
    ldg_tree tiles;
    ldg_patches large;
    const ldg_omission *omission; /* set only in a passing copy */
    /* The map in squares of 2 to the `coarse_shift` cells: a word a row, and a bit for each square
     * with a changed tile. This is what makes far changes free. */
    uint64_t coarse[LDG_COARSE_SIDE];

    uint32_t changed_tiles; /* at least how many there are, or UINT32_MAX */
    uint64_t changes_hash;  /* handles with the same one have the same cells. 0 with no patch */
    int64_t added_thin;     /* thin doors and added boxes that stand, counted by the cell */
    int64_t large_tiles;    /* summed over the large patches */
    int32_t thin_patches;
    int32_t regrounded;    /* lists of patches that have a ground: with none, no solid is lost */
    ldg_piercing piercing; /* of all the boxes that have stood since there was no patch */
    uint64_t *open_doors;  /* a bit a door; NULL in a baked map */
    ldg_box_set boxes;
    uint64_t next_order, painted_boxes;
};

static inline bool ldg_map_has(const ledge_map *map, ledge_point point) {
    return ldg_terrain_has(&map->terrain, point.x, point.y);
}

static inline size_t ldg_door_bit_bytes(const ledge_map *map) {
    return (map->doors.count + 63) / 64 * sizeof *map->open_doors;
}

static inline bool ldg_door_is_open(const ledge_map *map, uint32_t door) {
    return map->open_doors && (map->open_doors[door / 64] >> (door % 64) & 1);
}

/* ---- What has changed. Cells and rectangles are on the map. ---- */

/* False if it is quickly certain that no cell of the rectangle has changed. */
LDG_INLINE bool ldg_changes_may_be_in(const ledge_map *map, ldg_rect rect) {
    int32_t shift = map->coarse_shift, first = rect.y0 >> shift, last = rect.y1 >> shift;
    uint64_t rows = map->coarse[first] | map->coarse[(first + last) >> 1] | map->coarse[last];
    if (last - first > 2)
        while (++first < last) rows |= map->coarse[first];
    return (rows & (((uint64_t)2 << (rect.x1 >> shift)) - ((uint64_t)1 << (rect.x0 >> shift)))) !=
           0;
}

/* The same for the rectangle of two cells that are at most 16 apart along each axis. */
LDG_INLINE bool ldg_changes_may_be_between(const ledge_map *map, int32_t xa, int32_t ya, int32_t xb,
                                           int32_t yb) {
    int32_t shift = map->coarse_shift;
    uint64_t rows = map->coarse[ya >> shift] | map->coarse[yb >> shift];
    return (rows >> (xa >> shift) | rows >> (xb >> shift)) & 1;
}

/* The slow halves of the inline functions below. */
const ldg_changed_tile *ldg_tile_among_large(const ledge_map *map, int32_t x, int32_t y);
bool ldg_find_change_in(const ledge_map *map, ldg_rect rect);
ldg_column ldg_map_compose(const ledge_map *map, int32_t x, int32_t y, int32_t stops,
                           ldg_column_buffer *buffer);
ldg_thin_list ldg_map_compose_thin(const ledge_map *map, int32_t x, int32_t y,
                                   ldg_thin_buffer *buffer);

/* The tile that holds a cell, or NULL if it is as in the terrain. Under a large patch, that is one
 * whose cells are all changed, layered and thin. */
LDG_INLINE const ldg_changed_tile *ldg_changed_tile_at(const ledge_map *map, int32_t x, int32_t y) {
    if (!(map->coarse[y >> map->coarse_shift] >> (x >> map->coarse_shift) & 1)) return NULL;
    if (LDG_UNLIKELY(map->large.block || map->omission)) return ldg_tile_among_large(map, x, y);
    return ldg_tree_tile(&map->tiles, x, y);
}

LDG_INLINE bool ldg_changed_in(const ledge_map *map, ldg_rect rect) {
    return map->changed && ldg_changes_may_be_in(map, rect) && ldg_find_change_in(map, rect);
}

/* The same for the two or four cells of a step. */
LDG_INLINE bool ldg_changed_on_step(const ledge_map *map, int32_t x, int32_t y, int32_t dx,
                                    int32_t dy) {
    if (!ldg_changes_may_be_between(map, x, y, x + dx, y + dy)) return false;
    if (((x ^ (x + dx)) | (y ^ (y + dy))) >= LDG_TILE_SIDE || map->large.block)
        return ldg_find_change_in(map, ldg_rect_of(x, y, x + dx, y + dy));
    const ldg_changed_tile *tile = ldg_tree_tile(&map->tiles, x, y);
    if (!tile) return false;
    uint64_t rows =
        tile->changed >> ldg_tile_index(0, y) | tile->changed >> ldg_tile_index(0, y + dy);
    return (rows >> (x & 7) | rows >> ((x + dx) & 7)) & 1;
}

/* The smallest rectangle that holds the changed cells within another. False if there are none. */
bool ldg_changed_bounds(const ledge_map *map, ldg_rect within, ldg_rect *bounds);

/* Visits each tile that has changed cells within a rectangle, with the mask of those. The order is
 * the same for the same changes. False if a visit was. */
bool ldg_each_changed_tile(const ledge_map *map, ldg_rect within,
                           bool (*visit)(void *context, int32_t tile_x, int32_t tile_y,
                                         uint64_t changed),
                           void *context);

/* A view with no patch at all, which owns nothing and is good while the map is. */
ledge_map ldg_map_bare(const ledge_map *map);

/* ---- Reading a cell of the map. What is returned may lie in `buffer`. ---- */

static inline ldg_recipe ldg_map_recipe(const ledge_map *map, int32_t x, int32_t y) {
    const ldg_changed_tile *tile = ldg_tree_tile(&map->tiles, x, y);
    ldg_recipe recipe = {&map->terrain, {NULL, 0}, map->large, map->omission};
    if (tile) recipe.small = tile->patches;
    return recipe;
}

/* The solids that stop bodies, sight or shots. */
LDG_INLINE ldg_column ldg_map_column(const ledge_map *map, int32_t x, int32_t y, int32_t stops,
                                     ldg_column_buffer *buffer) {
    const ldg_changed_tile *tile = map->changed ? ldg_changed_tile_at(map, x, y) : NULL;
    uint32_t index = ldg_tile_index(x, y);
    if (tile && (tile->changed >> index & 1))
        return LDG_UNLIKELY(ldg_tile_overfull(tile) >> index & 1)
                   ? ldg_map_compose(map, x, y, stops, buffer)
                   : ldg_tile_column(tile, index, stops, buffer);
    return ldg_terrain_column(&map->terrain, ldg_terrain_cell(&map->terrain, x, y), stops, buffer);
}

/* The thin boxes that belong to the cell. A border's others belong to the cell across it. */
LDG_INLINE ldg_thin_list ldg_map_thin(const ledge_map *map, int32_t x, int32_t y,
                                      ldg_thin_buffer *buffer) {
    const ldg_changed_tile *tile = map->thin_patches ? ldg_changed_tile_at(map, x, y) : NULL;
    if (tile && (tile->added_thin >> ldg_tile_index(x, y) & 1))
        return ldg_map_compose_thin(map, x, y, buffer);
    return ldg_terrain_thin(&map->terrain, ldg_terrain_cell(&map->terrain, x, y));
}

/* The ends of links, in the order of the links. */
static inline const ldg_link_end *ldg_link_ends_at(const ledge_map *map, int32_t x, int32_t y,
                                                   size_t *count) {
    size_t cell = ldg_terrain_cell(&map->terrain, x, y);
    *count = 0;
    return ldg_cell_bit(map->terrain.link_bits, cell) ? ldg_links_find(&map->links, cell, count)
                                                      : NULL;
}

/* The added box or shut door of that name, or NULL. */
const ldg_named_box *ldg_map_find_box(const ledge_map *map, const char *name);

void ldg_placement_init(ledge_placement *placement);
bool ldg_placement_is_valid(const ledge_placement *placement);

#endif
