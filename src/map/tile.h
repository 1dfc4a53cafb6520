/* Eight by eight cells with their patches laid on, in the terrain's own form. A tile never changes
 * once it is made, so handles share it. */
#ifndef LDG_TILE_H
#define LDG_TILE_H

#include "map/patch.h"
#include "util/tile.h"

/* Masks and arrays go by ldg_tile_index. */
typedef struct ldg_changed_tile {
    uint64_t changed; /* the cells under a patch */
    uint64_t layered; /* those that are more than ground, changed or not */
    uint64_t thin;    /* those that have thin boxes, baked or not */
    uint64_t listed;  /* the changed and layered ones whose columns are stored here */
    /* The whole truth about a cell that is not layered. Cells off the map are voids. */
    int16_t tops[LDG_TILE_CELLS];
    uint8_t surfaces[LDG_TILE_CELLS];

    uint64_t added_thin; /* the cells under a thin patch */
    uint64_t regrounded; /* those under a new ground, which may have lost solids */
    bool all_stop_all;   /* no patch is, or was, a solid that passes something */
    long owners;
    size_t bytes;
    ldg_patches patches;
    /* An ldg_layered_cell for each listed cell follows. Its `first` counts spans from there too. */
} ldg_changed_tile;

static inline uint32_t ldg_tile_index(int32_t x, int32_t y) {
    return (uint32_t)(y & 7) * LDG_TILE_SIDE + (uint32_t)(x & 7);
}

/* The bits of an 8 by 8 mask from column x0 to x1 and row y0 to y1, each from 0 to 7. */
static inline uint64_t ldg_square_mask(int32_t x0, int32_t y0, int32_t x1, int32_t y1) {
    LDG_ASSERT(0 <= x0 && x0 <= x1 && x1 < 8 && 0 <= y0 && y0 <= y1 && y1 < 8);
    uint64_t row = (2U << x1) - (1U << x0);
    return row * (0x0101010101010101U >> (8 * (7 - y1 + y0))) << (8 * y0);
}

/* The cells of a tile that lie in a rectangle, which meets it. */
static inline uint64_t ldg_tile_mask(int32_t tile_x, int32_t tile_y, ldg_rect rect) {
    ldg_rect part = ldg_rect_within(rect, ldg_tile_rect(tile_x, tile_y));
    return ldg_square_mask(part.x0 & 7, part.y0 & 7, part.x1 & 7, part.y1 & 7);
}

/* For a cell that is listed, or that is not layered. */
LDG_INLINE ldg_column ldg_tile_column(const ldg_changed_tile *tile, uint32_t index, int32_t stops,
                                      ldg_column_buffer *buffer) {
    if (!(tile->layered >> index & 1)) {
        ldg_buffer_ground(buffer, tile->tops[index], tile->surfaces[index]);
        return ldg_buffer_column(buffer);
    }
    LDG_ASSERT(tile->listed >> index & 1);
    uint64_t earlier = tile->listed & (((uint64_t)1 << index) - 1);
    const ldg_layered_cell *lists = (const ldg_layered_cell *)(const void *)(tile + 1);
    return ldg_unpack_column(
        (const ldg_span *)(const void *)(tile + 1),
        lists + ldg_popcount((uint32_t)earlier) + ldg_popcount((uint32_t)(earlier >> 32)), stops);
}

/* The changed cells for which the tile's own patches are too many solids. */
static inline uint64_t ldg_tile_overfull(const ldg_changed_tile *tile) {
    return tile->changed & tile->layered & ~tile->listed;
}

/* What to make a tile of. */
typedef struct ldg_tile_plan {
    const ldg_terrain *terrain;
    int32_t tile_x, tile_y;
    ldg_patches patches;         /* at least one */
    const ldg_changed_tile *old; /* optional: the tile that it replaces */
    uint64_t stale;              /* the cells whose columns may differ from that one's */
    ldg_patches over_stale;      /* at least those of the patches that meet a stale cell */
    bool is_appended;            /* all that is new is the last patch, which is a box */
} ldg_tile_plan;

/* The tile takes over the patches. NULL, having released them, if there is no memory. */
ldg_changed_tile *ldg_tile_make(const ldg_tile_plan *plan);
void ldg_tile_release(ldg_changed_tile *tile);

#endif
