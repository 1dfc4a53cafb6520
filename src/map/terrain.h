/* The baked cells of a map, without doors. Nothing writes to them once the map is made.
 *
 * Most cells are only ground, and `tops` says all about them. A cell with air under a solid, or
 * with a box that passes something, is layered, and has lists of spans. Thin boxes are apart, so
 * they make no cell layered. */
#ifndef LDG_TERRAIN_H
#define LDG_TERRAIN_H

#include "map/span.h"
#include "map/thin.h"

/* Which of 32 consecutive cells are layered, and how many layered cells come before them. */
typedef struct ldg_layered_block {
    uint32_t bits, before;
} ldg_layered_block;

/* This many heights before and after `tops` may be read, for SIMD loads that hang over a row. */
enum { LDG_TOPS_MARGIN = 64 };

typedef struct ldg_terrain {
    int32_t width, height, cell_size;
    /* By cell, y * width + x: the highest top that stops sight or shots, or a wall or a void. */
    int16_t *tops;
    /* Of cells that are not layered, four bits each, the even cell low. NULL when all are plain. */
    uint8_t *surfaces;
    ldg_layered_block *blocks; /* NULL when no cell is layered */
    ldg_layered_cell *layered;
    ldg_span *spans;
    size_t layered_count, layered_capacity, span_count, span_capacity;
    int32_t most_solids; /* that a list of any cell can have */
    bool shots_differ;   /* in some cell, what stops shots is not what stops sight */
    bool has_smoke;      /* in some cell, what stops sight does not stop bodies */

    /* Bit cell % 32 of word cell / 32, and one spare word. Each is NULL if no cell has any. */
    uint32_t *thin_bits, *link_bits;
    uint32_t *thin_before; /* by word: how many cells with thin boxes come before it */
    uint32_t *thin_starts; /* for each such cell, and one more: where its list begins in `thin` */
    ldg_thin *thin;
    size_t thin_cells, thin_cell_capacity, thin_capacity;
    int64_t thin_boxes; /* counted by the side */
    uint8_t thin_stops; /* a bit for each LEDGE_STOPS_ value that any of them stops */
    int32_t most_thin;  /* likewise, in any one cell */
} ldg_terrain;

static inline bool ldg_terrain_has(const ldg_terrain *terrain, int32_t x, int32_t y) {
    return (uint32_t)x < (uint32_t)terrain->width && (uint32_t)y < (uint32_t)terrain->height;
}

static inline size_t ldg_terrain_cells(const ldg_terrain *terrain) {
    return (size_t)terrain->width * (size_t)terrain->height;
}

static inline size_t ldg_terrain_cell(const ldg_terrain *terrain, int32_t x, int32_t y) {
    return (size_t)y * (size_t)terrain->width + (size_t)x;
}

static inline bool ldg_terrain_is_layered(const ldg_terrain *terrain, size_t cell) {
    return terrain->blocks && (terrain->blocks[cell / 32].bits >> (cell % 32) & 1);
}

static inline uint8_t ldg_terrain_surface(const ldg_terrain *terrain, size_t cell) {
    return (uint8_t)(terrain->surfaces ? terrain->surfaces[cell / 2] >> (cell % 2 * 4) & 15 : 0);
}

/* `cell` is layered. The lists of the next layered cell follow its own. */
static inline const ldg_layered_cell *ldg_terrain_lists(const ldg_terrain *terrain, size_t cell) {
    LDG_ASSERT(ldg_terrain_is_layered(terrain, cell));
    ldg_layered_block block = terrain->blocks[cell / 32];
    uint32_t earlier = block.bits & (((uint32_t)1 << (cell % 32)) - 1);
    return &terrain->layered[block.before + ldg_popcount(earlier)];
}

static inline ldg_column ldg_listed_column(const ldg_terrain *terrain,
                                           const ldg_layered_cell *lists, int32_t stops) {
    return ldg_unpack_column(terrain->spans, lists, stops);
}

/* `cell` is layered. */
static inline ldg_column ldg_terrain_layers(const ldg_terrain *terrain, size_t cell,
                                            int32_t stops) {
    return ldg_listed_column(terrain, ldg_terrain_lists(terrain, cell), stops);
}

static inline ldg_column ldg_terrain_column(const ldg_terrain *terrain, size_t cell, int32_t stops,
                                            ldg_column_buffer *buffer) {
    if (ldg_terrain_is_layered(terrain, cell)) return ldg_terrain_layers(terrain, cell, stops);
    uint8_t surface = stops == LEDGE_STOPS_BODIES ? ldg_terrain_surface(terrain, cell) : 0;
    ldg_buffer_ground(buffer, terrain->tops[cell], surface);
    return ldg_buffer_column(buffer);
}

/* `bits` are the terrain's thin_bits or link_bits. */
static inline bool ldg_cell_bit(const uint32_t *bits, size_t cell) {
    return bits && (bits[cell / 32] >> (cell % 32) & 1);
}

static inline size_t ldg_terrain_bit_words(const ldg_terrain *terrain) {
    return (ldg_terrain_cells(terrain) + 31) / 32 + 1;
}

static inline ldg_thin_list ldg_terrain_thin(const ldg_terrain *terrain, size_t cell) {
    ldg_thin_list list = {NULL, 0};
    if (!ldg_cell_bit(terrain->thin_bits, cell)) return list;
    uint32_t earlier = terrain->thin_bits[cell / 32] & (((uint32_t)1 << (cell % 32)) - 1);
    const uint32_t *start =
        terrain->thin_starts + terrain->thin_before[cell / 32] + ldg_popcount(earlier);
    list.items = terrain->thin + start[0];
    list.count = (int32_t)(start[1] - start[0]);
    return list;
}

static inline bool ldg_is_height(int32_t z) {
    return z >= -LEDGE_MAX_HEIGHT && z <= LEDGE_MAX_HEIGHT;
}

static inline bool ldg_is_ground(int32_t z) {
    return ldg_is_height(z) || z == LEDGE_GROUND_WALL || z == LEDGE_GROUND_VOID;
}

static inline size_t ldg_terrain_surface_bytes(const ldg_terrain *terrain) {
    return (ldg_terrain_cells(terrain) + 1) / 2;
}

ledge_status ldg_terrain_check_size(int32_t width, int32_t height, int32_t cell_size);

/* Leaves `tops` for the caller to fill. After a failure too, the terrain may be freed. */
ledge_status ldg_terrain_init(ldg_terrain *terrain, int32_t width, int32_t height,
                              int32_t cell_size);
void ldg_terrain_free(ldg_terrain *terrain);
size_t ldg_terrain_bytes(const ldg_terrain *terrain);

/* The index of the first entry that is no height, wall or void; or `count`. */
size_t ldg_first_bad_ground(const int16_t *heights, size_t count);

ledge_status ldg_terrain_make_surfaces(ldg_terrain *terrain);
ledge_status ldg_terrain_set_surface(ldg_terrain *terrain, size_t cell, uint8_t surface);

/* These give a cell its solids, and its thin boxes. For each, cells come in rising order. */
ledge_status ldg_terrain_set_columns(ldg_terrain *terrain, size_t cell,
                                     const ldg_column columns[LDG_STOPS_COUNT]);
ledge_status ldg_terrain_set_thin(ldg_terrain *terrain, size_t cell, ldg_thin_list list);

/* Once all cells are set: gives back spare room, and drops `surfaces` if all are plain, so that
 * the same cells give the same file. */
ledge_status ldg_terrain_trim(ldg_terrain *terrain);

#endif
