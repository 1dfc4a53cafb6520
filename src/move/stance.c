#include "move/stance.h"

#include "util/bitboard.h"

/* Adds the thin boxes that stand between a cell and another of the footprint. */
static bool add_inner_thin(const ledge_map *map, ldg_rect footprint, ldg_place cell,
                           ldg_column_buffer *buffer) {
    ldg_thin_buffer room;
    ldg_thin_list thin = ldg_map_thin(map, cell.x, cell.y, &room);
    if (thin.count == 0) return true;
    uint32_t inward = 0;
    for (uint32_t side = 0; side < LDG_DIRECTIONS; side++)
        if (ldg_rects_meet(ldg_place_rect(ldg_place_beside(cell, side, 0)), footprint))
            inward |= 1U << side;
    for (const ldg_thin *box = thin.items; box < thin.items + thin.count; box++) {
        ldg_span solid = {box->bottom, box->top, LEDGE_SURFACE_PLAIN};
        if (box->sides & inward && box->stops >> LEDGE_STOPS_BODIES & 1 &&
            !ldg_buffer_add(buffer, solid))
            return false;
    }
    return true;
}

/* The highest ground of a footprint, or a wall or a void. False if a cell has more than ground. */
LDG_INLINE bool find_highest_ground(const ledge_map *map, ldg_rect footprint, int16_t *highest) {
    const ldg_terrain *terrain = &map->terrain;
    if (map->changed && ldg_changed_in(map, footprint)) return false;
    int16_t top = LEDGE_GROUND_VOID;
    bool has_more = terrain->blocks || terrain->thin_bits;
    for (int32_t y = footprint.y0; y <= footprint.y1; y++) {
        size_t cell = ldg_terrain_cell(terrain, footprint.x0, y);
        size_t last = cell + (size_t)(footprint.x1 - footprint.x0);
        if (has_more && ldg_layered_in_row(terrain, cell, last) |
                            ldg_bits_in_row(terrain->thin_bits, cell, last))
            return false;
        for (; cell <= last; cell++) top = terrain->tops[cell] > top ? terrain->tops[cell] : top;
    }
    *highest = top;
    return true;
}

static LDG_NOINLINE ledge_status merge_footprint(const ledge_map *map, ldg_rect footprint,
                                                 ldg_column_buffer *buffer) {
    bool fits = true;
    buffer->count = 0;
    for (int32_t y = footprint.y0; y <= footprint.y1; y++) {
        for (int32_t x = footprint.x0; x <= footprint.x1; x++) {
            ldg_column_buffer room;
            ldg_column column = ldg_map_column(map, x, y, LEDGE_STOPS_BODIES, &room);
            if (ldg_column_is_wall(column)) return LEDGE_WALL;
            for (int32_t i = 0; i < column.count; i++)
                fits &= ldg_buffer_add(buffer, column.spans[i]);
            if (map->has_thin)
                fits &= add_inner_thin(map, footprint, ldg_place_of(x, y, 0), buffer);
        }
    }
    return fits ? LEDGE_OK : LEDGE_TOO_MANY_SOLIDS;
}

ledge_status ldg_widen_cell(const ledge_map *map, int32_t width, int32_t x, int32_t y,
                            ldg_column_buffer *buffer) {
    ldg_rect footprint = ldg_footprint(x, y, width);
    if (!ldg_terrain_has(&map->terrain, footprint.x0, footprint.y0) ||
        !ldg_terrain_has(&map->terrain, footprint.x1, footprint.y1))
        return LEDGE_OUTSIDE;
    int16_t highest;
    if (!find_highest_ground(map, footprint, &highest))
        return merge_footprint(map, footprint, buffer);
    ldg_buffer_ground(buffer, highest, LEDGE_SURFACE_PLAIN);
    return LEDGE_OK;
}

void ldg_find_supports(const ledge_map *map, int32_t width, ldg_floor *floor) {
    ldg_rect footprint = ldg_footprint(floor->at.x, floor->at.y, width);
    floor->supports = 0;
    floor->surface = LEDGE_SURFACE_PLAIN;
    for (int32_t y = footprint.y0; y <= footprint.y1; y++) {
        for (int32_t x = footprint.x0; x <= footprint.x1; x++) {
            ldg_column_buffer room;
            ldg_column column = ldg_map_column(map, x, y, LEDGE_STOPS_BODIES, &room);
            int32_t layer = ldg_layer_under(column, floor->at.z);
            floor->supports |=
                layer < 0 ? (uint32_t)LDG_UNSUPPORTED : 1U << column.spans[layer].surface;
            if (layer >= 0 && x == floor->at.x && y == floor->at.y)
                floor->surface = column.spans[layer].surface;
        }
    }
}

LDG_INLINE ledge_status find_floor(const ledge_map *map, int32_t width, ledge_point point,
                                   bool lowest, ldg_floor *floor) {
    ldg_column_buffer buffer;
    ldg_column column;
    ledge_status status = ldg_floors_at(map, width, point.x, point.y, &buffer, &column);
    if (status != LEDGE_OK) return status;
    int32_t layer = lowest ? 0 : ldg_column_find(column, point.z);
    if (layer < 0) return LEDGE_VOID;
    *floor = ldg_floor_of(map, width, column, ldg_place_of(point.x, point.y, layer));
    return LEDGE_OK;
}

ledge_status ldg_find_floor(const ledge_map *map, int32_t width, ledge_point point,
                            ldg_floor *floor) {
    return find_floor(map, width, point, false, floor);
}

ledge_status ldg_stand(const ledge_map *map, ledge_point from, const ledge_body *body,
                       ldg_floor *floor) {
    ledge_status status = find_floor(map, body->width, from, false, floor);
    if (status != LEDGE_OK) return status;
    return (int64_t)floor->at.z - from.z > body->step ? LEDGE_BURIED : LEDGE_OK;
}

LDG_INLINE ldg_column column_at(const ledge_map *map, int32_t width, ldg_place place,
                                ldg_column_buffer *buffer) {
    ldg_column column = {buffer->spans, 0};
    ledge_status status = ldg_floors_at(map, width, place.x, place.y, buffer, &column);
    LDG_ASSERT(status == LEDGE_OK && place.layer < column.count);
    return column;
}

ldg_floor ldg_floor_at(const ledge_map *map, int32_t width, ldg_place place) {
    ldg_column_buffer buffer;
    return ldg_floor_of(map, width, column_at(map, width, place, &buffer), place);
}

int32_t ldg_height_at(const ledge_map *map, int32_t width, ldg_place place) {
    int16_t highest;
    if (width > 1 && find_highest_ground(map, ldg_footprint(place.x, place.y, width), &highest))
        return highest;
    ldg_column_buffer buffer;
    return column_at(map, width, place, &buffer).spans[place.layer].top;
}

int32_t ldg_count_floors(const ledge_map *map, int32_t width, ldg_place tile,
                         uint8_t counts[LDG_TILE_CELLS]) {
    int32_t most = 0;
    for (uint32_t spot = 0; spot < LDG_TILE_CELLS; spot++) {
        ldg_place place = ldg_place_in(tile, spot);
        ldg_column_buffer buffer;
        ldg_column column;
        bool has_floors = ldg_floors_at(map, width, place.x, place.y, &buffer, &column) == LEDGE_OK;
        counts[spot] = (uint8_t)(has_floors ? column.count : 0);
        if (counts[spot] > most) most = counts[spot];
    }
    return most;
}

uint64_t ldg_floors_in_layer(const uint8_t counts[LDG_TILE_CELLS], ldg_place tile) {
    uint8_t present[LDG_TILE_CELLS];
    uint64_t boards[LDG_DIRECTIONS];
    for (uint32_t spot = 0; spot < LDG_TILE_CELLS; spot++)
        present[spot] = counts[spot] > tile.layer;
    ldg_boards_of_bytes(present, boards);
    return boards[0];
}

LDG_INLINE ledge_status put_on_floor(const ledge_map *map, int32_t width, ledge_point *point,
                                     bool lowest, int32_t *surface) {
    ldg_floor floor;
    ledge_status status = find_floor(map, width, *point, lowest, &floor);
    if (status != LEDGE_OK) return status;
    point->z = floor.at.z;
    if (surface) *surface = floor.surface;
    return LEDGE_OK;
}

ledge_status ledge_floor(const ledge_map *map, ledge_point *point) {
    return put_on_floor(map, 1, point, false, NULL);
}

ledge_status ledge_lowest_floor(const ledge_map *map, ledge_point *point) {
    return put_on_floor(map, 1, point, true, NULL);
}

ledge_status ledge_surface(const ledge_map *map, ledge_point point, int32_t *surface) {
    return put_on_floor(map, 1, &point, false, surface);
}

ledge_status ledge_floor_for(const ledge_map *map, ledge_point *point, const ledge_body *body,
                             int32_t *surface) {
    ledge_body resolved;
    if (!ldg_body_read(map, body, &resolved)) return LEDGE_BAD_ARGUMENT;
    return put_on_floor(map, resolved.width, point, point->z == LEDGE_DEFAULT, surface);
}
