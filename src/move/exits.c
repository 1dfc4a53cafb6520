/* The tests here have no branches and fit in 16 bits, so that compilers run them on many cells at
 * once. The first pass judges heights and surfaces. Later ones, which most tiles skip, turn into
 * doubts the exits that thin boxes, costs or links may concern. */
#include "move/exits.h"

#include "cpu.h"
#include "move/window.h"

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
LDG_INLINE int16_t lane_lands(const ldg_window *w, ways_body body, bool plain, int from, int to) {
    int16_t z = w->top[from], end = w->top[to], highest = raised_by(z, body.step);
    int16_t barred = lane_if(end > highest) | lane_if(lowered_by(z, body.drop) > end);
    if (plain) return (int16_t)~barred;
    barred |= lane_if(higher_of(z, end) > lower_of(w->room[from], w->room[to]));
    int16_t refused = w->shunned[to] & (int16_t)(~w->shunned[from] | LDG_NO_WALK);
    return (int16_t)~barred & lane_if(w->above[to] > highest) & lane_if(refused == 0);
}

/* Whether a move may be a jump, or end in another layer. */
LDG_INLINE int16_t lane_strays(const ldg_window *w, ways_body body, bool plain, int from, int to) {
    int16_t z = w->top[from], end = w->top[to], highest = raised_by(z, body.rise);
    int16_t too_high = lane_if(end > raised_by(z, body.step));
    int16_t jumps = too_high & (int16_t)~lane_if(end > highest);
    if (plain) return jumps;
    return jumps | (int16_t)~lane_if(w->above[to] > highest) |
           (too_high & (int16_t)~lane_if(z > w->under[to]));
}

/* Whether a move may come from another layer. */
LDG_INLINE int16_t lane_joins(const ldg_window *w, ways_body body, int from, int to) {
    int16_t climbs = lane_if(w->below[from] != LEDGE_GROUND_VOID) &
                     (int16_t)~lane_if(w->top[to] > raised_by(w->below[from], body.rise));
    return climbs | (int16_t)~lane_if(w->above[from] > w->room[to]);
}

LDG_INLINE int16_t lane_side_is_open(const ldg_window *w, ways_body body, bool plain, int from,
                                     int to, int side) {
    int16_t lands = lane_lands(w, body, plain, from, side);
    return plain ? lands : (int16_t)(lands & ~lane_if(w->top[to] > w->room[side]));
}

/* One direction's exit and doubt. */
LDG_INLINE ldg_ways lane_way(const ldg_window *w, ways_body body, bool plain, bool backward,
                             int cell, uint32_t direction) {
    int along_x = (int)ldg_dx[direction], along_y = ldg_dy[direction] * LDG_WINDOW_SIDE;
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
    if (!plain) sure &= (int16_t)~doubt;
    return (ldg_ways)((sure & 1 << direction) | (doubt & 1 << (LDG_DOUBTS_SHIFT + direction)));
}

LDG_INLINE void judge_window(const ldg_window *w, ways_body body, bool plain, bool backward,
                             ldg_ways *run) {
    for (int i = 0; i < LDG_WINDOW_RUN; i++) {
        int cell = LDG_WINDOW_FIRST + i;
#define WAY(direction) lane_way(w, body, plain, backward, cell, direction)
        run[i] =
            (ldg_ways)((WAY(0) | WAY(1) | WAY(2) | WAY(3) | WAY(4) | WAY(5) | WAY(6) | WAY(7)) &
                       lane_is_floor(w->top[cell]));
#undef WAY
    }
}

/* ---- The later passes ---- */

/* Where the moves of that direction start and end, counted from the first cell of the run. */
LDG_INLINE int first_start(bool backward, uint32_t direction) {
    return LDG_WINDOW_FIRST + (backward ? ldg_window_offset(direction) : 0);
}

LDG_INLINE int first_end(bool backward, uint32_t direction) {
    return first_start(!backward, direction);
}

LDG_INLINE ldg_ways doubt_exits(ldg_ways ways, ldg_ways exits) {
    return (ldg_ways)((ways & ~exits) | (ways & exits) << LDG_DOUBTS_SHIFT);
}

LDG_INLINE void doubt_falls(const ldg_window *w, ways_stretch fall, bool backward,
                            uint32_t direction, ldg_ways *run) {
    const int16_t *from = w->top + first_start(backward, direction),
                  *to = w->top + first_end(backward, direction);
    ldg_ways bit = (ldg_ways)(1U << direction);
    for (int i = 0; i < LDG_WINDOW_RUN; i++)
        run[i] = doubt_exits(run[i], (ldg_ways)lane_if(lowered_by(from[i], fall) > to[i]) & bit);
}

LDG_INLINE void doubt_costs(const ldg_window *w, bool backward, uint32_t direction, ldg_ways *run) {
    const int16_t *costly = w->costly + first_end(backward, direction);
    ldg_ways bit = (ldg_ways)(1U << direction);
    for (int i = 0; i < LDG_WINDOW_RUN; i++)
        run[i] = doubt_exits(run[i], (ldg_ways)costly[i] & bit);
}

/* What the borders on the two sides of each diagonal do to it, in the bits of a cell's `borders`.
 * For the one to the south-east those are its own east and south borders, the south border of the
 * cell to the east, and the east border of the cell to the south. */
LDG_INLINE uint16_t side_borders(const uint16_t *own) {
    uint16_t east = own[1], south = own[LDG_WINDOW_SIDE], west = own[-1],
             north = own[-LDG_WINDOW_SIDE];
    uint16_t first = (uint16_t)((*own & 0x0F0F) | (*own >> 1 & 0x0707) | (*own << 3 & 0x0808));
    uint16_t second = (uint16_t)(((east >> 1 | south) & 0x0101) | ((south >> 1 | west) & 0x0202) |
                                 ((west >> 1 | north) & 0x0404) | ((north << 3 | east) & 0x0808));
    return (uint16_t)((first | second) << LDG_FIRST_DIAGONAL);
}

/* A barred side closes a diagonal that needs both, and else leaves it to the rule. */
LDG_INLINE void heed_borders(const ldg_window *w, bool needs_both_sides, bool backward,
                             ldg_ways *run) {
    uint16_t met[LDG_WINDOW_CELLS], doubted_sides = needs_both_sides ? 0 : LDG_ALL_DOUBTS;
    for (int cell = 0; cell < LDG_WINDOW_CELLS; cell++) {
        const uint16_t *own = w->borders + LDG_WINDOW_SIDE + cell;
        uint16_t sides = side_borders(own);
        met[cell] =
            (uint16_t)((*own | sides | ((uint16_t)(sides << LDG_DOUBTS_SHIFT) & doubted_sides)) &
                       lane_is_floor(w->top[cell]));
    }
    uint16_t turned[LDG_WINDOW_RUN];
    const uint16_t *own = met + LDG_WINDOW_FIRST;
#define FROM(direction)                                                                            \
    ((own[i + ldg_window_offset(direction)] >> ldg_opposite(direction) & 0x101) << (direction))
    for (int i = 0; i < LDG_WINDOW_RUN && backward; i++)
        turned[i] = (uint16_t)((FROM(0) | FROM(1) | FROM(2) | FROM(3) | FROM(4) | FROM(5) |
                                FROM(6) | FROM(7)) &
                               lane_is_floor(w->top[LDG_WINDOW_FIRST + i]));
#undef FROM
    if (backward) own = turned;
    for (int i = 0; i < LDG_WINDOW_RUN; i++)
        run[i] = (ldg_ways)((run[i] & ~((own[i] | own[i] >> LDG_DOUBTS_SHIFT) & LDG_EXITS)) |
                            (own[i] & LDG_ALL_DOUBTS));
}

LDG_INLINE int32_t deepest_fall(const ldg_window *w, const ldg_ways *run) {
    int16_t lowest[LDG_WINDOW_RUN];
    const int16_t *top = w->top + LDG_WINDOW_FIRST;
    memcpy(lowest, top, sizeof lowest);
    for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++) {
        const int16_t *end = top + ldg_window_offset(direction);
        ldg_ways bit = (ldg_ways)(1U << direction);
        for (int i = 0; i < LDG_WINDOW_RUN; i++) {
            int16_t stays = lane_if((run[i] & bit) == 0);
            lowest[i] = lower_of(lowest[i], (int16_t)((end[i] & ~stays) | (INT16_MAX & stays)));
        }
    }
    uint16_t deepest = 0;
    for (int row = 0; row < LDG_WINDOW_RUN; row += LDG_WINDOW_SIDE) {
        for (int i = row; i < row + LDG_TILE_SIDE; i++) {
            uint16_t fall = (uint16_t)(top[i] - lowest[i]);
            deepest = fall > deepest ? fall : deepest;
        }
    }
    return deepest;
}

LDG_INLINE void judge_run(const ldg_window *w, const ledge_body *body, bool backward,
                          ldg_ways *ways, int32_t *deepest) {
    ways_body lanes = {stretch_of(body->step, 1), stretch_of(ldg_highest_rise(body), 1),
                       stretch_of(body->drop, -1), (int16_t)body->open_sides};
    ldg_ways run[LDG_WINDOW_RUN];
    if (w->is_plain && backward)
        judge_window(w, lanes, true, true, run);
    else if (w->is_plain)
        judge_window(w, lanes, true, false, run);
    else if (backward)
        judge_window(w, lanes, false, true, run);
    else
        judge_window(w, lanes, false, false, run);

    if (w->has_borders) heed_borders(w, body->open_sides == 2, backward, run);
    bool has_costs = w->has_costs && !w->is_plain, may_hurt = ldg_plain_fall(body) < body->drop;
    for (uint32_t way = 0; way < LDG_DIRECTIONS && (has_costs || may_hurt); way++) {

        if (has_costs) doubt_costs(w, backward, way, run);
        if (may_hurt) doubt_falls(w, stretch_of(body->safe_fall, -1), backward, way, run);
    }
    for (int i = 0; i < LDG_WINDOW_RUN && body->directions == 4; i++) run[i] &= 0x0F0F;
    if (deepest) *deepest = (int32_t)ldg_max(*deepest, deepest_fall(w, run));
    for (int row = 0; row < LDG_TILE_SIDE; row++)
        memcpy(ways + row * LDG_TILE_SIDE, run + row * LDG_WINDOW_SIDE,
               LDG_TILE_SIDE * sizeof *ways);
}

#if LDG_HAVE_AVX2
/* The same code, for the compiler to run on 16 cells at once. */
static LDG_AVX2 void judge_run_with_avx2(const ldg_window *w, const ledge_body *body, bool backward,
                                         ldg_ways *ways, int32_t *deepest) {
    judge_run(w, body, backward, ways, deepest);
}
#endif

static void doubt_link_ends(const ledge_map *map, const ldg_window *w, ldg_place tile,
                            ldg_ways *ways) {
    const ldg_terrain *terrain = &map->terrain;
    ldg_rect cells = ldg_rect_around(map, ldg_tile_cells(tile), 0);
    for (int32_t row = 0; row <= cells.y1 - cells.y0; row++) {
        size_t first = ldg_terrain_cell(terrain, cells.x0, cells.y0 + row);
        uint32_t ends =
            ldg_bits_in_row(terrain->link_bits, first, first + (size_t)(cells.x1 - cells.x0));
        for (; ends; ends &= ends - 1) {
            int32_t column = (int32_t)ldg_lowest_bit(ends);
            if (lane_is_floor(w->top[LDG_WINDOW_FIRST + row * LDG_WINDOW_SIDE + column]))
                ways[row * LDG_TILE_SIDE + column] = LDG_ALL_DOUBTS;
        }
    }
}

void ldg_find_ways(const ledge_map *map, const ledge_body *body, ldg_place tile, bool backward,
                   ldg_ways ways[LDG_TILE_CELLS], int32_t *deepest) {
    ldg_window window;
    ldg_read_window(map, body, tile, &window);
#if LDG_HAVE_AVX2
    if (map->avx2)
        judge_run_with_avx2(&window, body, backward, ways, deepest);
    else
#endif
        judge_run(&window, body, backward, ways, deepest);
    if (map->terrain.link_bits && body->links) doubt_link_ends(map, &window, tile, ways);
}

void ldg_boards_of(const ldg_ways ways[LDG_TILE_CELLS], ldg_boards *boards) {
    uint8_t bytes[LDG_TILE_CELLS];
    ldg_ways any = 0;
    for (int spot = 0; spot < LDG_TILE_CELLS; spot++) {
        LDG_ASSERT(!(ways[spot] & ways[spot] >> LDG_DOUBTS_SHIFT));
        bytes[spot] = (uint8_t)ways[spot];
        any |= ways[spot];
    }
    ldg_boards_of_bytes(bytes, boards->exits);
    if (any <= LDG_EXITS) {
        memset(boards->doubts, 0, sizeof boards->doubts);
        return;
    }
    for (int spot = 0; spot < LDG_TILE_CELLS; spot++)
        bytes[spot] = (uint8_t)(ways[spot] >> LDG_DOUBTS_SHIFT);
    ldg_boards_of_bytes(bytes, boards->doubts);
}
