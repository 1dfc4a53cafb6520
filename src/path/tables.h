/* What src/prepare has worked out for one kind of body. Nothing here ever changes. */
#ifndef LDG_TABLES_H
#define LDG_TABLES_H

#include "move/exits.h"
#include "path/label_tables.h"
#include "path/regions.h"
#include "util/index.h"

/* The arrays, in the order of their pointers below. */
enum {
    LDG_PART_FIRST_PIECE,
    LDG_PART_PIECES,
    LDG_PART_MAJOR_BOUNDS,
    LDG_PART_FIRST_LAYER,
    LDG_PART_NUMBERS,
    LDG_PART_WAYS,
    LDG_PART_CROSSINGS,
    LDG_PART_FALLS,
    LDG_PART_RUNS,
    LDG_PART_RUN_ENDS,
    LDG_PART_GLIDES,
    LDG_PART_LABEL_FACTS,
    LDG_PART_CLEARANCES,
    LDG_PART_HEIGHTS,
    LDG_PART_LABEL_TILES,
    LDG_PART_VIAS,
    LDG_PART_ENTRIES,
    LDG_PART_SUBGOALS,
    LDG_PART_HOPS,
    LDG_PART_DOORWAYS,
    LDG_PART_DOORWAY_DOORS,
    LDG_PART_DOORWAY_NODES,
    LDG_PART_DOORWAY_ARCS,
    LDG_PART_GATE_ROWS,
    LDG_PART_GATE_COSTS,
    LDG_PARTS
};

struct ledge_tables {
    /* These are saved as they lie, so they leave no padding. */
    uint64_t map_hash;
    uint64_t part_bytes[LDG_PARTS];
    ledge_body body;
    int32_t columns, rows; /* of tiles. A stack is all the layers of one, numbered row by row */
    uint32_t tile_count;
    int32_t deepest_fall; /* of any plain step */

    /* Each array is NULL if it is of no use on this map, or there is no room for it. */
    uint32_t *first_piece; /* by stack, with one more at the end */
    ldg_piece *pieces;
    ldg_rect *major_bounds; /* by major region: round all the tiles that it leads to */

    /* The rest describes the bare terrain: stale.h says where that is not the whole truth. On a map
     * of one layer, a tile's number is its stack's. On others, tiles that are alike
     * may share one. */
    uint32_t *first_layer; /* by stack, with one more at the end: where its numbers are */
    uint32_t *numbers;     /* LDG_NONE for a tile that there was no room for */
    ldg_ways *ways;        /* by floor: its tile's number times 64, plus its spot */
    /* By floor: a bit for each doubt that is only a plain step into another layer; and above those,
     * one more than the layer in which they all end, or 0 if they differ. */
    uint16_t *crossings;
    uint16_t *falls;    /* the deepest of each stack, then of each column and each row of them */
    uint32_t *runs;     /* by floor: see jump_tables.h */
    uint16_t *run_ends; /* there too */
    uint64_t *glides;   /* and there */

    /* Labels: see label_tables.h. Without the first there are none. */
    ldg_label_facts *labels;
    uint8_t *clearances;         /* by floor, then by direction */
    int16_t *heights;            /* by floor */
    ldg_label_tile *label_tiles; /* by number, with one more at the end */
    ldg_via *vias;
    ldg_label_entry *entries;
    ldg_subgoal *subgoals;
    ldg_hop *hops;
    ldg_doorway *doorways;
    uint32_t *doorway_doors;
    ldg_doorway_node *doorway_nodes;
    ldg_doorway_arc *doorway_arcs;
    int32_t *gate_rows;
    int32_t *gate_costs; /* from each gate to each, through no doorway */
};

static inline uint32_t ldg_stack_of(const ledge_tables *tables, ldg_place tile) {
    LDG_ASSERT((uint32_t)tile.x < (uint32_t)tables->columns &&
               (uint32_t)tile.y < (uint32_t)tables->rows);
    return (uint32_t)(tile.y * tables->columns + tile.x);
}

static inline uint32_t ldg_stack_count(const ledge_tables *tables) {
    return (uint32_t)(tables->columns * tables->rows);
}

static inline ldg_place ldg_stack_tile(const ledge_tables *tables, uint32_t stack, int32_t layer) {
    return ldg_place_of((int32_t)stack % tables->columns, (int32_t)stack / tables->columns, layer);
}

/* The pieces of all layers of a tile on the map. The tables have `pieces`. */
static inline ldg_pieces ldg_pieces_of(const ledge_tables *tables, ldg_place tile) {
    const uint32_t *first = tables->first_piece + ldg_stack_of(tables, tile);
    ldg_pieces pieces = {tables->pieces + first[0], tables->pieces + first[1]};
    return pieces;
}

/* The piece that holds a floor, or NULL. */
static inline const ldg_piece *ldg_piece_at(const ledge_tables *tables, ldg_place place) {
    ldg_pieces pieces = ldg_pieces_of(tables, ldg_tile_of(place));
    for (const ldg_piece *piece = pieces.first; piece < pieces.end; piece++)
        if (piece->floors & ldg_board_of(place) && ldg_piece_layer(piece) == place.layer)
            return piece;
    return NULL;
}

/* The number of a tile on the map, or LDG_NONE. The tables have `ways`. */
LDG_INLINE uint32_t ldg_table_tile(const ledge_tables *tables, ldg_place tile) {
    uint32_t stack = ldg_stack_of(tables, tile);
    if (!tables->numbers) return tile.layer == 0 ? stack : LDG_NONE;
    uint32_t slot = tables->first_layer[stack] + (uint32_t)tile.layer;
    return slot < tables->first_layer[stack + 1] ? tables->numbers[slot] : LDG_NONE;
}

#define LDG_NO_FLOOR SIZE_MAX

/* The number of any place, even off the map, or LDG_NO_FLOOR. */
LDG_INLINE size_t ldg_table_floor(const ledge_tables *tables, ldg_place place) {
    if ((uint32_t)place.x >= (uint32_t)tables->columns * LDG_TILE_SIDE ||
        (uint32_t)place.y >= (uint32_t)tables->rows * LDG_TILE_SIDE)
        return LDG_NO_FLOOR;
    uint32_t number = ldg_table_tile(tables, ldg_tile_of(place));
    return number == LDG_NONE ? LDG_NO_FLOOR : (size_t)number * LDG_TILE_CELLS + ldg_spot_of(place);
}

LDG_INLINE ldg_ways ldg_table_ways(const ledge_tables *tables, ldg_place place) {
    size_t floor = ldg_table_floor(tables, place);
    return floor == LDG_NO_FLOOR ? 0 : tables->ways[floor];
}

/* The directions in which a floor's plain step ends in another layer. */
LDG_INLINE uint32_t ldg_table_crossings(const ledge_tables *tables, size_t floor) {
    return tables->crossings ? tables->crossings[floor] & LDG_ALL_DIRECTIONS : 0;
}

/* `tables` are optional. */
static inline void ldg_prefetch_ways(const ledge_tables *tables, ldg_place tile) {
    if (!tables || !tables->ways || tables->numbers) return;
    const ldg_ways *ways = tables->ways + (size_t)ldg_stack_of(tables, tile) * LDG_TILE_CELLS;
    LDG_PREFETCH(ways);
    LDG_PREFETCH(ways + LDG_TILE_CELLS / 2);
    LDG_PREFETCH(ways + LDG_TILE_CELLS - 1);
}

#endif
