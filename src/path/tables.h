/* What is prepared for one kind of body. It describes the terrain alone: doors and added boxes are
 * looked for as a search goes, so that nothing here ever changes. */
#ifndef LDG_TABLES_H
#define LDG_TABLES_H

#include "path/index.h"
#include "path/query.h"
#include "path/ways.h"

/* Two boards of a tile. The hub is a floor in the map's main region. */
typedef struct ldg_region_bits {
    uint64_t from_hub, to_hub;
} ldg_region_bits;

enum { LDG_MOST_BEARINGS = 16 };

/* Each part is NULL if it is of no use on this map, or there is no room for it. */
struct ledge_tables {
    uint64_t map_hash;
    ledge_body body;
    size_t bytes;

    /* Tiles are numbered row by row for layer 0, and then come the upper layers of each in turn. */
    int32_t columns, rows;
    uint32_t tile_count;
    uint32_t *first_upper; /* by tile of layer 0, with one more at the end */
    bool has_all_layers;

    ldg_ways *ways;           /* by floor: its tile's number times 64, plus its spot */
    ldg_region_bits *regions; /* by tile */
    uint32_t *runs;           /* by cell: see runs.h */
    uint64_t *glides;         /* there too */
    int32_t *bearings;        /* `bearing_count` a floor: see landmarks.h */
    int32_t bearing_count;
    bool is_symmetric; /* every move can be made back, at the same cost */
};

/* Whether they were made for this baked map, and for a body that moves as this one does. */
bool ldg_tables_serve(const ledge_tables *tables, const ledge_map *map, const ledge_body *body);

/* The number of a tile on the map, or LDG_NONE. The tables have `ways`. */
static inline uint32_t ldg_table_tile(const ledge_tables *tables, ldg_place tile) {
    uint32_t ground = (uint32_t)(tile.y * tables->columns + tile.x);
    if (tile.layer == 0) return ground;
    if (!tables->first_upper) return LDG_NONE;
    uint32_t number = tables->first_upper[ground] + (uint32_t)tile.layer - 1;
    return number < tables->first_upper[ground + 1] ? number : LDG_NONE;
}

static inline size_t ldg_table_floor(uint32_t tile_number, ldg_place place) {
    return (size_t)tile_number * LDG_TILES_FLOORS + ldg_spot_of(place);
}

/* The ways of any place, even off the map: none if the tables do not have it. */
static inline ldg_ways ldg_table_ways(const ledge_tables *tables, ldg_place place) {
    if ((uint32_t)place.x >= (uint32_t)tables->columns * LDG_TILES_SIDE ||
        (uint32_t)place.y >= (uint32_t)tables->rows * LDG_TILES_SIDE)
        return 0;
    uint32_t number = ldg_table_tile(tables, ldg_tiles_of(place));
    return number == LDG_NONE ? 0 : tables->ways[ldg_table_floor(number, place)];
}

/* `tables` are optional. */
static inline void ldg_prefetch_ways(const ledge_tables *tables, ldg_place tile) {
    if (!tables || !tables->ways || tile.layer > 0) return;
    const ldg_ways *ways = tables->ways + (size_t)ldg_table_tile(tables, tile) * LDG_TILES_FLOORS;
    LDG_PREFETCH(ways);
    LDG_PREFETCH(ways + LDG_TILES_FLOORS / 2);
    LDG_PREFETCH(ways + LDG_TILES_FLOORS - 1);
}

/* The tables' ways out of a tile, or NULL if there are none or a box may have changed them. */
static inline const ldg_ways *ldg_settled_ways(const ldg_query *query, ldg_place tile) {
    const ledge_tables *tables = query->tables;
    uint32_t number = tables && tables->ways ? ldg_table_tile(tables, tile) : LDG_NONE;
    if (number == LDG_NONE || ldg_has_box_in(query->map, ldg_tiles_surroundings(query->map, tile)))
        return NULL;
    return tables->ways + (size_t)number * LDG_TILES_FLOORS;
}

/* What ldg_find_ways gives: from the tables if they serve, or else in `room`. */
static inline const ldg_ways *ldg_ways_of_tile(const ldg_query *query, ldg_place tile,
                                               bool backward, ldg_ways room[LDG_TILES_FLOORS]) {
    const ldg_ways *settled = backward ? NULL : ldg_settled_ways(query, tile);
    if (settled) return settled;
    ldg_find_ways(query->map, &query->body, tile, backward, room);
    return room;
}

#endif
