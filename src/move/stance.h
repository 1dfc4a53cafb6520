/* Where a body can be. A wide body stands on a widened map, in which each cell holds the solids of
 * its whole footprint. Everything that moves a body reads the map through here. */
#ifndef LDG_STANCE_H
#define LDG_STANCE_H

#include "map/body.h"
#include "util/tile.h"

/* Sets of surfaces have a bit for each. A floor's `supports` have one more. */
enum { LDG_NO_WALK = 1 << LEDGE_SURFACE_NO_WALK, LDG_UNSUPPORTED = 2 << LEDGE_MAX_SURFACE };

typedef struct ldg_floor {
    ledge_point at;
    int32_t layer, surface;
    uint32_t supports; /* the surfaces under the footprint, and whether a cell has none */
    int64_t ceiling;   /* the bottom of the next solid above, or LDG_FAR */
} ldg_floor;

/* Of the terrain's cells from `first` to `last`, at most 32 in one row, a bit for each that is
 * layered; or for each that is set in `bits`, which may be NULL. */
LDG_INLINE uint32_t ldg_row_of_words(uint64_t low, uint64_t high, size_t first, size_t last) {
    LDG_ASSERT(last - first < 32);
    return (uint32_t)((low | high << 32) >> (first % 32) & (((uint64_t)2 << (last - first)) - 1));
}

LDG_INLINE uint32_t ldg_layered_in_row(const ldg_terrain *terrain, size_t first, size_t last) {
    const ldg_layered_block *blocks = terrain->blocks;
    return blocks ? ldg_row_of_words(blocks[first / 32].bits, blocks[last / 32].bits, first, last)
                  : 0;
}

LDG_INLINE uint32_t ldg_bits_in_row(const uint32_t *bits, size_t first, size_t last) {
    return bits ? ldg_row_of_words(bits[first / 32], bits[last / 32], first, last) : 0;
}

/* These two are for a width over 1. */
ledge_status ldg_widen_cell(const ledge_map *map, int32_t width, int32_t x, int32_t y,
                            ldg_column_buffer *buffer);
void ldg_find_supports(const ledge_map *map, int32_t width, ldg_floor *floor);

/* The solids of a cell that has floors. Refusals: LEDGE_OUTSIDE, LEDGE_WALL, LEDGE_VOID, and
 * LEDGE_TOO_MANY_SOLIDS for a widened cell past the limit. */
LDG_INLINE ledge_status ldg_floors_at(const ledge_map *map, int32_t width, int32_t x, int32_t y,
                                      ldg_column_buffer *buffer, ldg_column *column) {
    if (!ldg_terrain_has(&map->terrain, x, y)) return LEDGE_OUTSIDE;
    if (LDG_UNLIKELY(width > 1)) {
        ledge_status status = ldg_widen_cell(map, width, x, y, buffer);
        if (status != LEDGE_OK) return status;
        *column = ldg_buffer_column(buffer);
    } else {
        *column = ldg_map_column(map, x, y, LEDGE_STOPS_BODIES, buffer);
    }
    if (column->count == 0) return LEDGE_VOID;
    return ldg_column_is_wall(*column) ? LEDGE_WALL : LEDGE_OK;
}

/* One floor of such a column. */
LDG_INLINE ldg_floor ldg_floor_of(const ledge_map *map, int32_t width, ldg_column column,
                                  ldg_place place) {
    LDG_ASSERT(place.layer >= 0 && place.layer < column.count);
    ldg_span span = column.spans[place.layer];
    ldg_floor floor = {{place.x, place.y, span.top},
                       place.layer,
                       span.surface,
                       1U << span.surface,
                       ldg_column_ceiling(column, place.layer)};
    if (LDG_UNLIKELY(width > 1)) {
        ldg_floor widened = floor; /* so that a narrow body's floor stays in registers */
        ldg_find_supports(map, width, &widened);
        return widened;
    }
    return floor;
}

static inline ldg_place ldg_floor_place(const ldg_floor *floor) {
    return ldg_place_of(floor->at.x, floor->at.y, floor->layer);
}

/* The layer of a column's highest floor at or below z, or -1. */
LDG_INLINE int32_t ldg_layer_under(ldg_column column, int64_t z) {
    int32_t layer = column.count - 1;
    while (layer >= 0 && column.spans[layer].top > z) layer--;
    return layer;
}

/* As ledge_floor. */
ledge_status ldg_find_floor(const ledge_map *map, int32_t width, ledge_point point,
                            ldg_floor *floor);

/* Puts the start of a movement on its floor, which is also set with LEDGE_BURIED. */
ledge_status ldg_stand(const ledge_map *map, ledge_point from, const ledge_body *body,
                       ldg_floor *floor);

/* These take the places of floors that exist. */
ldg_floor ldg_floor_at(const ledge_map *map, int32_t width, ldg_place place);
int32_t ldg_height_at(const ledge_map *map, int32_t width, ldg_place place);

LDG_INLINE ledge_point ldg_point_at(const ledge_map *map, int32_t width, ldg_place place) {
    size_t cell = ldg_terrain_cell(&map->terrain, place.x, place.y);
    bool is_ground = width == 1 && !ldg_terrain_is_layered(&map->terrain, cell) &&
                     !(map->changed && ldg_changed_tile_at(map, place.x, place.y));
    return ldg_point(place.x, place.y,
                     is_ground ? map->terrain.tops[cell] : ldg_height_at(map, width, place));
}

/* Counts the floors of each cell of a tile, by spot, and gives the most that one has. */
int32_t ldg_count_floors(const ledge_map *map, int32_t width, ldg_place tile,
                         uint8_t counts[LDG_TILE_CELLS]);

/* The floors that such counts put in a tile's layer, as a bitboard. */
uint64_t ldg_floors_in_layer(const uint8_t counts[LDG_TILE_CELLS], ldg_place tile);

/* A rectangle with a border of that many cells round it, cut to the map. */
static inline ldg_rect ldg_rect_around(const ledge_map *map, ldg_rect rect, int32_t border) {
    ldg_rect wider = {(int32_t)ldg_max(rect.x0 - border, 0), (int32_t)ldg_max(rect.y0 - border, 0),
                      (int32_t)ldg_min(rect.x1 + border, map->terrain.width - 1),
                      (int32_t)ldg_min(rect.y1 + border, map->terrain.height - 1)};
    return wider;
}

static inline ldg_rect ldg_whole_map(const ledge_map *map) {
    return ldg_rect_of(0, 0, map->terrain.width - 1, map->terrain.height - 1);
}

/* A floor's steps and jumps depend on no cell that is further off than this. */
static inline int32_t ldg_step_margin(const ledge_body *body) {
    return 1 + body->width / 2;
}

#endif
