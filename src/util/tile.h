/* How searches name floors, and the tiles of 8 by 8 cells and one layer that they work in. */
#ifndef LDG_UTIL_TILE_H
#define LDG_UTIL_TILE_H

#include "grid.h"

/* A floor, or a tile. A floor's layer is how many floors of its cell lie below it. */
typedef struct ldg_place {
    int32_t x, y, layer;
} ldg_place;

static inline ldg_place ldg_place_of(int32_t x, int32_t y, int32_t layer) {
    ldg_place place = {x, y, layer};
    return place;
}

static inline ldg_place ldg_place_beside(ldg_place place, uint32_t direction, int32_t layer) {
    return ldg_place_of(place.x + ldg_dx[direction], place.y + ldg_dy[direction], layer);
}

static inline bool ldg_same_place(ldg_place a, ldg_place b) {
    return a.x == b.x && a.y == b.y && a.layer == b.layer;
}

static inline ldg_rect ldg_place_rect(ldg_place place) {
    ldg_rect rect = {place.x, place.y, place.x, place.y};
    return rect;
}

enum { LDG_TILE_SHIFT = 3, LDG_TILE_SIDE = 8, LDG_TILE_CELLS = 64 };

/* The tile of a place on the map, counted in tiles. */
static inline ldg_place ldg_tile_of(ldg_place place) {
    return ldg_place_of((int32_t)((uint32_t)place.x / LDG_TILE_SIDE),
                        (int32_t)((uint32_t)place.y / LDG_TILE_SIDE), place.layer);
}

/* Which of its tile's floors a place is, row by row. */
static inline uint32_t ldg_spot_of(ldg_place place) {
    return (uint32_t)place.y % LDG_TILE_SIDE * LDG_TILE_SIDE + (uint32_t)place.x % LDG_TILE_SIDE;
}

static inline ldg_place ldg_place_in(ldg_place tile, uint32_t spot) {
    return ldg_place_of(tile.x * LDG_TILE_SIDE + (int32_t)(spot % LDG_TILE_SIDE),
                        tile.y * LDG_TILE_SIDE + (int32_t)(spot / LDG_TILE_SIDE), tile.layer);
}

/* Tiles are numbered like cells: (tile_x, tile_y) begins at the cell (8 tile_x, 8 tile_y). */
static inline ldg_rect ldg_tile_rect(int32_t tile_x, int32_t tile_y) {
    ldg_rect rect = {tile_x * LDG_TILE_SIDE, tile_y * LDG_TILE_SIDE, tile_x * LDG_TILE_SIDE + 7,
                     tile_y * LDG_TILE_SIDE + 7};
    return rect;
}

/* A tile's cells, some of which may be off the map. */
static inline ldg_rect ldg_tile_cells(ldg_place tile) {
    return ldg_tile_rect(tile.x, tile.y);
}

/* The tiles that a rectangle of cells meets. */
static inline ldg_rect ldg_tiles_under(ldg_rect rect) {
    ldg_rect tiles = {rect.x0 >> LDG_TILE_SHIFT, rect.y0 >> LDG_TILE_SHIFT,
                      rect.x1 >> LDG_TILE_SHIFT, rect.y1 >> LDG_TILE_SHIFT};
    return tiles;
}

static inline ldg_rect ldg_rect_union(ldg_rect a, ldg_rect b) {
    ldg_rect both = {(int32_t)ldg_min(a.x0, b.x0), (int32_t)ldg_min(a.y0, b.y0),
                     (int32_t)ldg_max(a.x1, b.x1), (int32_t)ldg_max(a.y1, b.y1)};
    return both;
}

/* A rectangle that adds nothing to a union. */
static inline ldg_rect ldg_empty_rect(void) {
    ldg_rect none = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    return none;
}

#endif
