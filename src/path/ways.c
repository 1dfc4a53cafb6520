/* The step rule again, without branches and in 16 bits, so that compilers run it on a row of cells
 * at once. Its plain twin is ldg_list_moves. */
#include "path/ways.h"

#include "cpu.h"

/* A window is a tile with a border of one cell. It is judged as one run of cells, from the tile's
 * first to its last, and the answers for the border between its rows are thrown away. */
enum {
    WINDOW_SIDE = LDG_TILES_SIDE + 2,
    WINDOW_FIRST = WINDOW_SIDE + 1,
    WINDOW_RUN = LDG_TILES_SIDE * WINDOW_SIDE,
    WINDOW_CELLS = WINDOW_RUN + 2 * WINDOW_FIRST + 2
};

/* One layer of the cells. A plain window is all ground that the body enters, and has only `top`. */
typedef struct ways_window {
    int16_t top[WINDOW_CELLS];     /* a wall or a void where there is no floor */
    int16_t room[WINDOW_CELLS];    /* the highest that feet may be under its ceiling */
    int16_t above[WINDOW_CELLS];   /* the next floor up, or a wall */
    int16_t below[WINDOW_CELLS];   /* the next floor down, or a void */
    int16_t under[WINDOW_CELLS];   /* the `room` of that floor */
    int16_t surface[WINDOW_CELLS]; /* plus one */
    int16_t toll[WINDOW_CELLS];    /* the `surface` that one must come from, or 0 for any */
} ways_window;

/* A rise or a drop, and the height from which it would pass the last height there is. */
typedef struct ways_stretch {
    uint16_t length;
    int16_t last_start;
} ways_stretch;

typedef struct ways_body {
    ways_stretch step, rise, drop;
    int16_t open_sides;
} ways_body;

static ways_stretch stretch_of(int32_t length, int32_t sign) {
    int32_t held = (int32_t)ldg_min(length, 2 * LEDGE_MAX_HEIGHT);
    ways_stretch stretch = {(uint16_t)held, (int16_t)(sign * (LEDGE_MAX_HEIGHT - held))};
    return stretch;
}

LDG_INLINE int16_t lower_of(int16_t a, int16_t b) {
    return a < b ? a : b;
}

LDG_INLINE int16_t higher_of(int16_t a, int16_t b) {
    return a > b ? a : b;
}

LDG_INLINE int16_t raised_by(int16_t z, ways_stretch stretch) {
    return (int16_t)(lower_of(z, stretch.last_start) + stretch.length);
}

LDG_INLINE int16_t lowered_by(int16_t z, ways_stretch stretch) {
    return (int16_t)(higher_of(z, stretch.last_start) - stretch.length);
}

/* Truth is all ones here, as in a vector's lane. */
LDG_INLINE int16_t lane_if(bool condition) {
    return (int16_t) - (int16_t)condition;
}

LDG_INLINE int16_t lane_is_floor(int16_t z) {
    return lane_if(z != LEDGE_GROUND_WALL) & lane_if(z != LEDGE_GROUND_VOID);
}

/* Whether a step lands in this layer, leaving corners aside. */
LDG_INLINE int16_t lane_lands(const ways_window *w, ways_body body, bool plain, int from, int to) {
    int16_t z = w->top[from], end = w->top[to], highest = raised_by(z, body.step);
    int16_t barred = lane_if(end > highest) | lane_if(lowered_by(z, body.drop) > end);
    if (plain) return (int16_t)~barred;
    barred |= lane_if(higher_of(z, end) > lower_of(w->room[from], w->room[to]));
    return (int16_t)~barred & lane_if(w->above[to] > highest) &
           (lane_if(w->toll[to] == 0) | lane_if(w->toll[to] == w->surface[from]));
}

/* Whether a move may be a jump, or end in another layer. */
LDG_INLINE int16_t lane_strays(const ways_window *w, ways_body body, bool plain, int from, int to) {
    int16_t z = w->top[from], end = w->top[to], highest = raised_by(z, body.rise);
    int16_t too_high = lane_if(end > raised_by(z, body.step));
    int16_t jumps = too_high & (int16_t)~lane_if(end > highest);
    if (plain) return jumps;
    return jumps | (int16_t)~lane_if(w->above[to] > highest) |
           (too_high & (int16_t)~lane_if(z > w->under[to]));
}

/* Whether a move may come from another layer. */
LDG_INLINE int16_t lane_joins(const ways_window *w, ways_body body, int from, int to) {
    int16_t climbs = lane_if(w->below[from] != LEDGE_GROUND_VOID) &
                     (int16_t)~lane_if(w->top[to] > raised_by(w->below[from], body.rise));
    return climbs | (int16_t)~lane_if(w->above[from] > w->room[to]);
}

LDG_INLINE int16_t lane_side_is_open(const ways_window *w, ways_body body, bool plain, int from,
                                     int to, int side) {
    int16_t lands = lane_lands(w, body, plain, from, side);
    return plain ? lands : (int16_t)(lands & ~lane_if(w->top[to] > w->room[side]));
}

/* One direction's exit and doubt. */
LDG_INLINE ldg_ways lane_way(const ways_window *w, ways_body body, bool plain, bool backward,
                             int cell, uint32_t direction) {
    int along_x = (int)ldg_dx[direction], along_y = ldg_dy[direction] * WINDOW_SIDE;
    int from = backward ? cell + along_x + along_y : cell;
    int to = backward ? cell : cell + along_x + along_y;
    int16_t sure = lane_lands(w, body, plain, from, to);
    int16_t doubt = lane_strays(w, body, plain, from, to);
    if (direction >= LDG_FIRST_DIAGONAL) {
        int16_t sides_lacking =
            (int16_t)(body.open_sides +
                      lane_side_is_open(w, body, plain, from, to, cell + along_x) +
                      lane_side_is_open(w, body, plain, from, to, cell + along_y));
        int16_t cornered = sure & lane_if(sides_lacking > 0);
        sure ^= cornered;
        if (!plain)
            doubt |= cornered & (lane_strays(w, body, plain, from, cell + along_x) |
                                 lane_strays(w, body, plain, from, cell + along_y));
    }
    if (backward) {
        sure &= lane_is_floor(w->top[from]);
        doubt &= lane_is_floor(w->top[from]);
        if (!plain) doubt |= lane_joins(w, body, from, to);
    }
    return (ldg_ways)((sure & 1 << direction) | (doubt & 1 << (LDG_DOUBTS_SHIFT + direction)));
}

LDG_INLINE void judge_window(const ways_window *w, ways_body body, bool plain, bool backward,
                             ldg_ways *ways) {
    ldg_ways run[WINDOW_RUN];
    for (int i = 0; i < WINDOW_RUN; i++) {
        int cell = WINDOW_FIRST + i;
#define WAY(direction) lane_way(w, body, plain, backward, cell, direction)
        run[i] =
            (ldg_ways)((WAY(0) | WAY(1) | WAY(2) | WAY(3) | WAY(4) | WAY(5) | WAY(6) | WAY(7)) &
                       lane_is_floor(w->top[cell]));
#undef WAY
    }
    for (int row = 0; row < LDG_TILES_SIDE; row++)
        memcpy(ways + row * LDG_TILES_SIDE, run + row * WINDOW_SIDE, LDG_TILES_SIDE * sizeof *ways);
}

/* A bit for each layered cell of a row of at most 32. */
LDG_INLINE uint32_t layered_cells(const ldg_terrain *terrain, size_t first, size_t last) {
    if (!terrain->blocks) return 0;
    uint64_t bits = terrain->blocks[first / 32].bits | (uint64_t)terrain->blocks[last / 32].bits
                                                           << 32;
    return (uint32_t)(bits >> (first % 32) & (((uint64_t)2 << (last - first)) - 1));
}

/* Whether such a row is all ground that the body enters. */
static bool row_is_plain(const ldg_terrain *terrain, const ledge_body *body, size_t first,
                         size_t last) {
    if (layered_cells(terrain, first, last)) return false;
    if (!terrain->surfaces) return true;
    uint32_t surfaces = 0;
    for (size_t pair = first / 2; pair <= last / 2; pair++)
        surfaces |= 1U << (terrain->surfaces[pair] & 15) | 1U << (terrain->surfaces[pair] >> 4);
    return !(surfaces & (body->avoid | 1U << LEDGE_SURFACE_NO_WALK));
}

static bool rect_is_plain(const ledge_map *map, const ledge_body *body, ldg_rect rect) {
    const ldg_terrain *terrain = &map->terrain;
    if (terrain->blocks || terrain->surfaces)
        for (int32_t y = rect.y0; y <= rect.y1; y++)
            if (!row_is_plain(terrain, body, ldg_terrain_cell(terrain, rect.x0, y),
                              ldg_terrain_cell(terrain, rect.x1, y)))
                return false;
    return !ldg_has_box_in(map, rect);
}

LDG_INLINE void fill_lanes(int16_t *lanes, int16_t value) {
    for (int cell = 0; cell < WINDOW_CELLS; cell++) lanes[cell] = value;
}

/* In both of these, `rect` is the part of the window that is on the map, and starts at `first`. */
LDG_INLINE void read_plain_window(const ldg_terrain *terrain, ldg_rect rect, int first,
                                  ways_window *w) {
    size_t width = (size_t)rect.x1 - (size_t)rect.x0 + 1;
    fill_lanes(w->top, LEDGE_GROUND_WALL);
    for (int32_t y = rect.y0; y <= rect.y1; y++, first += WINDOW_SIDE) {
        const int16_t *row = terrain->tops + ldg_terrain_cell(terrain, rect.x0, y);
        if (width == WINDOW_SIDE) /* a constant size needs no call */
            memcpy(w->top + first, row, WINDOW_SIDE * sizeof *row);
        else
            memcpy(w->top + first, row, width * sizeof *row);
    }
}

LDG_INLINE int16_t room_under(const ldg_span *solid, const ledge_body *body) {
    return (int16_t)ldg_max((int64_t)solid->bottom - body->height, INT16_MIN);
}

LDG_INLINE void read_window_cell(ldg_column column, const ledge_body *body, int32_t layer, int cell,
                                 ways_window *w) {
    if (column.count == 0 || ldg_column_is_wall(column)) return;
    if (layer > 0) {
        w->below[cell] = column.spans[ldg_min(layer, column.count) - 1].top;
        w->under[cell] = layer < column.count ? room_under(&column.spans[layer], body)
                                              : (int16_t)LEDGE_MAX_HEIGHT;
    }
    if (layer >= column.count) return;
    int32_t surface = column.spans[layer].surface;
    w->top[cell] = column.spans[layer].top;
    w->surface[cell] = (int16_t)(surface + 1);
    if (ldg_shuns(body, surface))
        w->toll[cell] = (int16_t)(surface == LEDGE_SURFACE_NO_WALK ? -1 : surface + 1);
    if (layer + 1 == column.count) return;
    w->above[cell] = column.spans[layer + 1].top;
    w->room[cell] = room_under(&column.spans[layer + 1], body);
}

/* A bit for each cell of a window's row. */
static uint32_t cells_under_boxes(const ledge_map *map, ldg_rect row) {
    uint32_t cells = 0;
    if (!map->changed) return cells;
    for (int32_t x = row.x0; x <= row.x1; x++)
        cells |= (uint32_t)ldg_changed_in(map, ldg_rect_of(x, row.y0, x, row.y0)) << (x - row.x0);
    return cells;
}

LDG_INLINE void read_window_row(const ledge_map *map, const ledge_body *body, ldg_rect row,
                                int32_t layer, int first, ways_window *w) {
    const ldg_terrain *terrain = &map->terrain;
    size_t cell = ldg_terrain_cell(terrain, row.x0, row.y0), span = (size_t)(row.x1 - row.x0);
    uint32_t all = (2U << span) - 1, boxed = cells_under_boxes(map, row) & all,
             layered = layered_cells(terrain, cell, cell + span);
    for (uint32_t left = all & ~layered & ~boxed; left; left &= left - 1) {
        uint32_t i = ldg_lowest_bit(left);
        ldg_span ground = {LDG_ENDLESS_BOTTOM, terrain->tops[cell + i],
                           ldg_terrain_surface(terrain, cell + i)};
        ldg_column column = {&ground, ground.top != LEDGE_GROUND_VOID};
        read_window_cell(column, body, layer, first + (int)i, w);
    }
    const ldg_layered_cell *lists =
        layered ? ldg_terrain_lists(terrain, cell + ldg_lowest_bit(layered)) : NULL;
    for (; layered; layered &= layered - 1, lists++) {
        uint32_t i = ldg_lowest_bit(layered);
        if (boxed >> i & 1) continue;
        read_window_cell(ldg_listed_column(terrain, lists, LEDGE_STOPS_BODIES), body, layer,
                         first + (int)i, w);
    }
    for (; boxed; boxed &= boxed - 1) {
        int32_t i = (int32_t)ldg_lowest_bit(boxed);
        ldg_column_buffer buffer;
        read_window_cell(ldg_map_column(map, row.x0 + i, row.y0, LEDGE_STOPS_BODIES, &buffer), body,
                         layer, first + i, w);
    }
}

/* On a large level the rows' lists are seldom in the cache, and would else come in one by one. */
LDG_INLINE void prefetch_lists(const ldg_terrain *terrain, ldg_rect rect) {
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        size_t cell = ldg_terrain_cell(terrain, rect.x0, y);
        uint32_t layered = layered_cells(terrain, cell, ldg_terrain_cell(terrain, rect.x1, y));
        if (!layered) continue;
        const ldg_layered_cell *first = ldg_terrain_lists(terrain, cell + ldg_lowest_bit(layered));
        LDG_PREFETCH(terrain->spans + first->first);
        LDG_PREFETCH(terrain->spans + first[ldg_popcount(layered) / 2].first);
        LDG_PREFETCH(terrain->spans + first[ldg_popcount(layered) - 1].first);
    }
}

LDG_INLINE void read_full_window(const ledge_map *map, const ledge_body *body, ldg_rect rect,
                                 int32_t layer, int first, ways_window *w) {
    prefetch_lists(&map->terrain, rect);
    fill_lanes(w->top, LEDGE_GROUND_WALL);
    fill_lanes(w->room, LEDGE_MAX_HEIGHT);
    fill_lanes(w->above, LEDGE_GROUND_WALL);
    fill_lanes(w->below, LEDGE_GROUND_VOID);
    fill_lanes(w->under, INT16_MIN);
    fill_lanes(w->surface, 0);
    fill_lanes(w->toll, 0);
    for (int32_t y = rect.y0; y <= rect.y1; y++, first += WINDOW_SIDE)
        read_window_row(map, body, ldg_rect_of(rect.x0, y, rect.x1, y), layer, first, w);
}

LDG_INLINE void find_ways(const ledge_map *map, const ledge_body *body, ldg_place tile,
                          bool backward, ldg_ways *ways) {
    ways_body lanes = {stretch_of(body->step, 1), stretch_of(ldg_highest_rise(body), 1),
                       stretch_of(body->drop, -1), (int16_t)body->open_sides};
    ldg_rect rect = ldg_tiles_surroundings(map, tile);
    ldg_place corner = ldg_place_in(tile, 0);
    int first = WINDOW_FIRST + (rect.y0 - corner.y) * WINDOW_SIDE + rect.x0 - corner.x;
    ways_window window;
    if (tile.layer == 0 && rect_is_plain(map, body, rect)) {
        read_plain_window(&map->terrain, rect, first, &window);
        if (backward)
            judge_window(&window, lanes, true, true, ways);
        else
            judge_window(&window, lanes, true, false, ways);
    } else {
        read_full_window(map, body, rect, tile.layer, first, &window);
        if (backward)
            judge_window(&window, lanes, false, true, ways);
        else
            judge_window(&window, lanes, false, false, ways);
    }
}

#if LDG_HAVE_AVX2
/* The same code, for the compiler to run on 16 cells at once. */
static LDG_AVX2 void find_ways_with_avx2(const ledge_map *map, const ledge_body *body,
                                         ldg_place tile, bool backward, ldg_ways *ways) {
    find_ways(map, body, tile, backward, ways);
}
#endif

void ldg_find_ways(const ledge_map *map, const ledge_body *body, ldg_place tile, bool backward,
                   ldg_ways ways[LDG_TILES_FLOORS]) {
#if LDG_HAVE_AVX2
    if (map->avx2) {
        find_ways_with_avx2(map, body, tile, backward, ways);
        return;
    }
#endif
    find_ways(map, body, tile, backward, ways);
}
