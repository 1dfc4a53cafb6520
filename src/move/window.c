#include "move/window.h"

#include "cpu.h"
#include "move/cost.h"
#include "move/step.h"

enum { WIDEST_PATCH = LDG_WINDOW_SIDE + LEDGE_MAX_WIDTH - 1 };

/* The real cells that a window depends on, with a word for each row and a bit for each cell. */
typedef struct cell_patch {
    ldg_place corner; /* which may be off the map */
    ldg_rect cells;   /* the part that is on it */
    int32_t side;
    int16_t *tops; /* `side` to a row; a wall off the map */
    uint32_t changed[WIDEST_PATCH], thin[WIDEST_PATCH];
    uint32_t surfaces; /* perhaps with a few of the cells around */
    bool has_layers, has_thin;
} cell_patch;

LDG_INLINE void fill_lanes(int16_t *lanes, int count, int16_t value) {
    for (int cell = 0; cell < count; cell++) lanes[cell] = value;
}

LDG_INLINE void read_marks(const ldg_terrain *terrain, cell_patch *patch) {
    ldg_rect cells = patch->cells;
    uint32_t layered = 0, thin = 0;
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        size_t first = ldg_terrain_cell(terrain, cells.x0, y);
        size_t last = first + (size_t)(cells.x1 - cells.x0);
        layered |= ldg_layered_in_row(terrain, first, last);
        thin |= patch->thin[y - patch->corner.y] = ldg_bits_in_row(terrain->thin_bits, first, last)
                                                   << (cells.x0 - patch->corner.x);
        for (size_t pair = first / 2; terrain->surfaces && pair <= last / 2; pair++)
            patch->surfaces |=
                1U << (terrain->surfaces[pair] & 15) | 1U << (terrain->surfaces[pair] >> 4);
    }
    patch->has_layers = layered != 0;
    patch->has_thin = thin != 0;
}

static void read_changed_tile(const ldg_changed_tile *tile, ldg_place at, cell_patch *patch) {
    uint64_t spots = tile->changed & ldg_tile_mask(at.x, at.y, patch->cells);
    for (; spots; spots &= spots - 1) {
        uint32_t spot = ldg_lowest_bit(spots);
        ldg_place cell = ldg_place_in(at, spot);
        int32_t column = cell.x - patch->corner.x, row = cell.y - patch->corner.y;
        uint32_t is_thin = tile->thin >> spot & 1;
        patch->tops[row * patch->side + column] = tile->tops[spot];
        patch->surfaces |= 1U << tile->surfaces[spot];
        patch->changed[row] |= 1U << column;
        patch->thin[row] |= is_thin << column;
        patch->has_thin |= is_thin;
        patch->has_layers |= tile->layered >> spot & 1;
    }
}

static void read_changes(const ledge_map *map, cell_patch *patch) {
    ldg_rect tiles = ldg_tiles_under(patch->cells);
    for (int32_t y = tiles.y0; y <= tiles.y1; y++) {
        for (int32_t x = tiles.x0; x <= tiles.x1; x++) {
            const ldg_changed_tile *tile =
                ldg_changed_tile_at(map, x * LDG_TILE_SIDE, y * LDG_TILE_SIDE);
            if (tile) read_changed_tile(tile, ldg_place_of(x, y, 0), patch);
        }
    }
}

LDG_INLINE void read_patch(const ledge_map *map, int32_t width, ldg_place tile, int16_t *tops,
                           cell_patch *patch) {
    const ldg_terrain *terrain = &map->terrain;
    ldg_place first = ldg_place_in(tile, 0);
    ldg_rect whole = ldg_footprint(first.x - 1, first.y - 1, width);
    int32_t side = LDG_WINDOW_SIDE + width - 1;
    whole.x1 = whole.x0 + side - 1;
    whole.y1 = whole.y0 + side - 1;
    ldg_rect cells = ldg_rect_around(map, whole, 0);
    patch->corner = ldg_place_of(whole.x0, whole.y0, 0);
    patch->cells = cells;
    patch->side = side;
    patch->tops = tops;
    patch->surfaces = 1U << LEDGE_SURFACE_PLAIN;
    patch->has_layers = patch->has_thin = false;
    memset(patch->changed, 0, (size_t)side * sizeof *patch->changed);
    memset(patch->thin, 0, (size_t)side * sizeof *patch->thin);

    fill_lanes(tops, width == 1 ? (int)LDG_WINDOW_CELLS : side * side, LEDGE_GROUND_WALL);
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        const int16_t *row = terrain->tops + ldg_terrain_cell(terrain, cells.x0, y);
        int16_t *copy = tops + (y - whole.y0) * side + (cells.x0 - whole.x0);
        if (cells.x1 - cells.x0 + 1 == side) /* a constant size needs no call */
            memcpy(copy, row, (size_t)side * sizeof *row);
        else
            memcpy(copy, row, (size_t)(cells.x1 - cells.x0 + 1) * sizeof *row);
    }
    if (terrain->blocks || terrain->surfaces || terrain->thin_bits) read_marks(terrain, patch);
    if (map->changed && ldg_changes_may_be_in(map, cells)) read_changes(map, patch);
}

/* ---- Windows that are not plain ---- */

typedef struct window_reader {
    const ledge_map *map;
    const ledge_body *body;
    int32_t layer;
    uint32_t costly;
    ldg_window *window;
} window_reader;

LDG_INLINE int16_t room_under(const ldg_span *solid, const ledge_body *body) {
    return (int16_t)ldg_max((int64_t)solid->bottom - body->height, INT16_MIN);
}

LDG_INLINE void note_supports(const window_reader *reader, int cell, uint32_t supports) {
    if (supports & LDG_UNSUPPORTED) supports |= LDG_NO_WALK; /* no step ends on either */
    reader->window->shunned[cell] = (int16_t)(supports & (reader->body->avoid | LDG_NO_WALK));
    reader->window->costly[cell] = (int16_t) - (int16_t)((supports & reader->costly) != 0);
}

LDG_INLINE void note_column(const window_reader *reader, int cell, ldg_column column) {
    ldg_window *w = reader->window;
    int32_t layer = reader->layer;
    if (column.count == 0 || ldg_column_is_wall(column)) return;
    if (layer > 0) {
        w->below[cell] = column.spans[ldg_min(layer, column.count) - 1].top;
        w->under[cell] = layer < column.count ? room_under(&column.spans[layer], reader->body)
                                              : (int16_t)LEDGE_MAX_HEIGHT;
    }
    if (layer >= column.count) return;
    w->top[cell] = column.spans[layer].top;
    note_supports(reader, cell, 1U << column.spans[layer].surface);
    if (layer + 1 == column.count) return;
    w->above[cell] = column.spans[layer + 1].top;
    w->room[cell] = room_under(&column.spans[layer + 1], reader->body);
}

LDG_INLINE void clear_window(ldg_window *w) {
    fill_lanes(w->top, LDG_WINDOW_CELLS, LEDGE_GROUND_WALL);
    fill_lanes(w->room, LDG_WINDOW_CELLS, LEDGE_MAX_HEIGHT);
    fill_lanes(w->above, LDG_WINDOW_CELLS, LEDGE_GROUND_WALL);
    fill_lanes(w->below, LDG_WINDOW_CELLS, LEDGE_GROUND_VOID);
    fill_lanes(w->under, LDG_WINDOW_CELLS, INT16_MIN);
    fill_lanes(w->shunned, LDG_WINDOW_CELLS, 0);
    fill_lanes(w->costly, LDG_WINDOW_CELLS, 0);
}

LDG_INLINE void read_narrow_row(const window_reader *reader, const cell_patch *patch, int32_t y) {
    const ldg_terrain *terrain = &reader->map->terrain;
    int32_t x = patch->cells.x0, skipped = x - patch->corner.x, row = y - patch->corner.y;
    int first = row * LDG_WINDOW_SIDE + skipped;
    size_t cell = ldg_terrain_cell(terrain, x, y), span = (size_t)(patch->cells.x1 - x);
    uint32_t changed = patch->changed[row] >> skipped,
             layered = ldg_layered_in_row(terrain, cell, cell + span);
    for (uint32_t left = ((2U << span) - 1) & ~layered & ~changed; left; left &= left - 1) {
        uint32_t i = ldg_lowest_bit(left);
        ldg_span ground = {LDG_ENDLESS_BOTTOM, terrain->tops[cell + i],
                           ldg_terrain_surface(terrain, cell + i)};
        ldg_column column = {&ground, ground.top != LEDGE_GROUND_VOID};
        note_column(reader, first + (int)i, column);
    }
    const ldg_layered_cell *lists =
        layered ? ldg_terrain_lists(terrain, cell + ldg_lowest_bit(layered)) : NULL;
    for (; layered; layered &= layered - 1, lists++) {
        uint32_t i = ldg_lowest_bit(layered);
        if (!(changed >> i & 1))
            note_column(reader, first + (int)i,
                        ldg_listed_column(terrain, lists, LEDGE_STOPS_BODIES));
    }
    for (; changed; changed &= changed - 1) {
        int32_t i = (int32_t)ldg_lowest_bit(changed);
        ldg_column_buffer buffer;
        note_column(reader, first + i,
                    ldg_map_column(reader->map, x + i, y, LEDGE_STOPS_BODIES, &buffer));
    }
}

/* On a large level the rows' lists are seldom in the cache, and would else come in one by one. */
LDG_INLINE void prefetch_lists(const ldg_terrain *terrain, ldg_rect rect) {
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        size_t cell = ldg_terrain_cell(terrain, rect.x0, y);
        uint32_t layered = ldg_layered_in_row(terrain, cell, ldg_terrain_cell(terrain, rect.x1, y));
        if (!layered) continue;
        const ldg_layered_cell *first = ldg_terrain_lists(terrain, cell + ldg_lowest_bit(layered));
        LDG_PREFETCH(terrain->spans + first->first);
        LDG_PREFETCH(terrain->spans + first[ldg_popcount(layered) / 2].first);
        LDG_PREFETCH(terrain->spans + first[ldg_popcount(layered) - 1].first);
    }
}

/* ---- Thin boxes, for a body of one cell ---- */

static void note_borders(ldg_window *w, int32_t column, int32_t row, const ldg_thin *box,
                         uint32_t shift) {
    w->borders[(row + 1) * LDG_WINDOW_SIDE + column] |= (uint16_t)(box->sides << shift);
    for (uint32_t sides = box->one_way ? 0 : box->sides; sides; sides &= sides - 1) {
        uint32_t side = ldg_lowest_bit(sides);
        int32_t x = column + ldg_dx[side], y = row + ldg_dy[side];
        if ((uint32_t)x < LDG_WINDOW_SIDE && (uint32_t)y < LDG_WINDOW_SIDE)
            w->borders[(y + 1) * LDG_WINDOW_SIDE + x] |=
                (uint16_t)(1U << (ldg_opposite(side) + shift));
    }
}

/* A box is judged once for all the window's floors. Most are walls, which bar each of them. */
LDG_INLINE void read_borders(const ledge_map *map, const ledge_body *body, const cell_patch *patch,
                             ldg_window *w) {
    int16_t lowest = LEDGE_MAX_HEIGHT, highest = -LEDGE_MAX_HEIGHT;
    for (int cell = 0; cell < LDG_WINDOW_CELLS; cell++) {
        /* Moved by one, a void wraps round to the top of 16 bits, and a wall to the bottom. */
        int16_t lower = (int16_t)(w->top[cell] - 1), higher = (int16_t)(w->top[cell] + 1);
        lowest = lower < lowest ? lower : lowest;
        highest = higher > highest ? higher : highest;
    }
    int64_t least_level = lowest + 1, most_level = (int64_t)highest - 1 + ldg_highest_rise(body);
    memset(w->borders, 0, sizeof w->borders);
    for (int32_t row = 0; row < LDG_WINDOW_SIDE; row++) {
        for (uint32_t cells = patch->thin[row]; cells; cells &= cells - 1) {
            int32_t column = (int32_t)ldg_lowest_bit(cells);
            ldg_thin_buffer buffer;
            ldg_thin_list thin =
                ldg_map_thin(map, patch->corner.x + column, patch->corner.y + row, &buffer);
            for (int32_t i = 0; i < thin.count; i++) {
                const ldg_thin *box = &thin.items[i];
                if (!(box->stops >> LEDGE_STOPS_BODIES & 1) || box->top <= least_level ||
                    box->bottom >= most_level + body->height)
                    continue;
                bool bars = box->top > most_level && box->bottom < least_level + body->height;
                note_borders(w, column, row, box, bars ? 0 : LDG_DIRECTIONS);
            }
        }
    }
}

/* ---- Wide bodies ---- */

/* Gives each cell the highest ground of its footprint. False if there is a void, which supports
 * nothing. */
static bool widen_ground(const cell_patch *patch, int32_t width, int16_t *top) {
    int16_t columns[(int)LDG_WINDOW_SIDE * WIDEST_PATCH];
    int side = patch->side, count = LDG_WINDOW_SIDE * side, voids = 0;
    for (int cell = 0; cell < side * side; cell++) voids |= patch->tops[cell] == LEDGE_GROUND_VOID;
    if (voids) return false;
    memcpy(columns, patch->tops, (size_t)count * sizeof *columns);
    for (int down = 1; down < width; down++) {
        const int16_t *lower = patch->tops + down * side;
        for (int cell = 0; cell < count; cell++)
            columns[cell] = lower[cell] > columns[cell] ? lower[cell] : columns[cell];
    }
    for (int across = 1; across < width; across++)
        for (int cell = 0; cell < count - 1; cell++)
            columns[cell] = columns[cell + 1] > columns[cell] ? columns[cell + 1] : columns[cell];
    fill_lanes(top, LDG_WINDOW_CELLS, LEDGE_GROUND_WALL);
    for (int row = 0; row < LDG_WINDOW_SIDE; row++)
        memcpy(top + row * LDG_WINDOW_SIDE, columns + row * side, LDG_WINDOW_SIDE * sizeof *top);
    return true;
}

static LDG_NOINLINE void read_wide_window(const window_reader *reader, ldg_place tile,
                                          uint32_t special) {
    int32_t width = reader->body->width;
    ldg_window *w = reader->window;
    int16_t tops[WIDEST_PATCH * WIDEST_PATCH];
    cell_patch patch;
    read_patch(reader->map, width, tile, tops, &patch);
    w->is_plain = tile.layer == 0 && !patch.has_layers && !patch.has_thin &&
                  !(patch.surfaces & special) && widen_ground(&patch, width, w->top);
    if (w->is_plain) return;
    clear_window(w);
    ldg_place first = ldg_place_in(tile, 0);
    for (int cell = 0; cell < LDG_WINDOW_SIDE * LDG_WINDOW_SIDE; cell++) {
        ldg_place place = ldg_place_of(first.x - 1 + cell % LDG_WINDOW_SIDE,
                                       first.y - 1 + cell / LDG_WINDOW_SIDE, tile.layer);
        ldg_column_buffer buffer;
        ldg_column column;
        if (ldg_floors_at(reader->map, width, place.x, place.y, &buffer, &column) != LEDGE_OK)
            continue;
        note_column(reader, cell, column);
        if (tile.layer < column.count)
            note_supports(reader, cell, ldg_floor_of(reader->map, width, column, place).supports);
    }
}

LDG_INLINE void read_window(const ledge_map *map, const ledge_body *body, ldg_place tile,
                            ldg_window *window) {
    window_reader reader = {map, body, tile.layer, ldg_costly_surfaces(body), window};
    uint32_t special = reader.costly | LDG_NO_WALK;
    window->has_costs = reader.costly != 0;
    window->has_borders = false;
    if (body->width > 1) {
        read_wide_window(&reader, tile, special);
        return;
    }
    cell_patch patch;
    read_patch(map, 1, tile, window->top, &patch);
    window->is_plain = tile.layer == 0 && !patch.has_layers && !(patch.surfaces & special);
    if (!window->is_plain) {
        prefetch_lists(&map->terrain, patch.cells);
        clear_window(window);
        for (int32_t y = patch.cells.y0; y <= patch.cells.y1; y++)
            read_narrow_row(&reader, &patch, y);
    }
    window->has_borders = patch.has_thin;
    if (patch.has_thin) read_borders(map, body, &patch, window);
}

#if LDG_HAVE_AVX2
static LDG_AVX2 void read_window_with_avx2(const ledge_map *map, const ledge_body *body,
                                           ldg_place tile, ldg_window *window) {
    read_window(map, body, tile, window);
}
#endif

void ldg_read_window(const ledge_map *map, const ledge_body *body, ldg_place tile,
                     ldg_window *window) {
#if LDG_HAVE_AVX2
    if (map->avx2) {
        read_window_with_avx2(map, body, tile, window);
        return;
    }
#endif
    read_window(map, body, tile, window);
}
