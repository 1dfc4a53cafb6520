#include "path/sweep.h"

#include "path/boards.h"
#include "path/tables.h"

enum { FIRST_SWEEP_SLOTS = 256, PATCH_WORK = 2, BUDGET_SHARE = 4 };

/* The first pass allows a few steps aside. A second ranges wider, if the path is long enough for
 * that to beat a wave. */
enum { FIRST_WASTE = 200, SECOND_WASTE = 500, LONG_PATH_COST = 2000 };

/* Each move into another layer starts a patch of its own, so among storeys a wave is faster. */
enum { MOST_CROSSINGS = 32 };

typedef struct sweep_tile {
    ldg_boards boards;
    uint64_t reached;
    ldg_place at;
    bool has_boards;
} sweep_tile;

/* Floors of a tile that were reached with the same waste: seeds, and those that free steps lead to
 * from them. Each seed is one move in one of `directions` from a floor of the parent patch. */
typedef struct sweep_patch {
    uint64_t floors;
    uint32_t tile, parent, directions;
    int32_t waste;
} sweep_patch;

typedef struct sweep_state {
    ldg_sweep *sweep;
    ldg_query *query;
    ldg_place start, goal;
    uint32_t straight, diagonal;    /* the free directions */
    int32_t main_x, main_y;         /* the straight one */
    int32_t side_x, side_y;         /* what the diagonal one adds to it */
    int32_t wastes[LDG_DIRECTIONS]; /* of a step */
    int64_t reserve;                /* of the budget, for other methods */

    int32_t waste, most_waste;
    uint32_t patch_count, seed_count;
    int32_t crossings; /* moves into another layer */
} sweep_state;

static sweep_tile *sweep_tile_of(const sweep_state *state, uint32_t number) {
    return (sweep_tile *)state->sweep->tiles.items + number;
}

static sweep_patch *patch_of(const sweep_state *state, uint32_t number) {
    return (sweep_patch *)state->sweep->patches.items + number;
}

static void orient_sweep(sweep_state *state) {
    enum { SIDE_COST = LEDGE_COST_DIAGONAL - LEDGE_COST_STRAIGHT };
    int32_t dx = state->goal.x - state->start.x, dy = state->goal.y - state->start.y;
    int32_t sign_x = dx < 0 ? -1 : 1, sign_y = dy < 0 ? -1 : 1;
    bool is_wide = dx * sign_x >= dy * sign_y;
    state->main_x = is_wide ? sign_x : 0;
    state->main_y = is_wide ? 0 : sign_y;
    state->side_x = sign_x - state->main_x;
    state->side_y = sign_y - state->main_y;
    state->straight = ldg_direction(state->main_x, state->main_y);
    state->diagonal = ldg_direction(sign_x, sign_y);
    int32_t gain_x = LEDGE_COST_STRAIGHT * state->main_x + SIDE_COST * state->side_x,
            gain_y = LEDGE_COST_STRAIGHT * state->main_y + SIDE_COST * state->side_y;
    for (uint32_t i = 0; i < LDG_DIRECTIONS; i++)
        state->wastes[i] = ldg_step_cost(i) - gain_x * ldg_dx[i] - gain_y * ldg_dy[i];
}

/* No more than any floor of the tile must yet waste, since free steps would miss the goal. */
LDG_INLINE int32_t waste_to_come(const sweep_state *state, ldg_place tile) {
    enum {
        SIDESTEP = 2 * LEDGE_COST_STRAIGHT - LEDGE_COST_DIAGONAL,
        VEER = 2 * (LEDGE_COST_DIAGONAL - LEDGE_COST_STRAIGHT),
        RETREAT = 2 * LEDGE_COST_STRAIGHT,
        SPAN = LDG_TILES_SIDE - 1
    };
    /* In half cells, from the tile's middle. */
    int32_t dx = 2 * (state->goal.x - tile.x * LDG_TILES_SIDE) - SPAN,
            dy = 2 * (state->goal.y - tile.y * LDG_TILES_SIDE) - SPAN;
    int32_t ahead = dx * state->main_x + dy * state->main_y,
            aside = dx * state->side_x + dy * state->side_y;
    return (int32_t)ldg_max(SIDESTEP * (aside - ahead - 2 * SPAN),
                            ldg_max(VEER * (-aside - SPAN), RETREAT * (-ahead - SPAN))) /
           2;
}

static bool start_sweep_tile(sweep_state *state, ldg_place at, uint32_t number) {
    ldg_prefetch_ways(state->query->tables, at);
    if (!ldg_reserve(state->query->pool, &state->sweep->tiles, number + 1, sizeof(sweep_tile)))
        return false;
    sweep_tile *tile = sweep_tile_of(state, number);
    tile->reached = 0;
    tile->at = at;
    tile->has_boards = false;
    return true;
}

/* These give false if memory ran out. */
LDG_INLINE bool sow(sweep_state *state, ldg_place at, uint64_t floors, uint32_t parent,
                    uint32_t directions) {
    if (!floors || state->waste + waste_to_come(state, at) > state->most_waste) return true;
    ldg_sweep *sweep = state->sweep;
    ldg_pool *pool = state->query->pool;
    uint32_t next = sweep->index.count, number = ldg_index_enter(pool, &sweep->index, at);
    if (number == LDG_NONE || (number == next && !start_sweep_tile(state, at, number)) ||
        !ldg_reserve(pool, &sweep->seeds, state->seed_count + 1, sizeof(sweep_patch)))
        return false;
    sweep_patch seed = {floors & ~sweep_tile_of(state, number)->reached, number, parent, directions,
                        state->waste};
    ((sweep_patch *)sweep->seeds.items)[state->seed_count] = seed;
    state->seed_count += seed.floors != 0;
    return true;
}

/* A jump would not come in its turn, so the sweep stops short of the waste that it leads to. */
static LDG_NOINLINE bool sow_doubts(sweep_state *state, uint32_t parent, uint32_t direction) {
    ldg_query *query = state->query;
    const sweep_patch *patch = patch_of(state, parent);
    uint64_t doubts = patch->floors & sweep_tile_of(state, patch->tile)->boards.doubts[direction];
    for (; doubts; doubts &= doubts - 1) {
        ldg_place place = ldg_board_first(sweep_tile_of(state, patch->tile)->at, doubts);
        ldg_moves moves;
        ldg_list_moves(query->map, place, 1U << direction, false, &query->body, &moves);
        for (int32_t i = 0; i < moves.count; i++) {
            ldg_place end = ldg_hop_end(place, moves.hops[i]);
            state->crossings += end.layer != place.layer;
            if (moves.hops[i].jumps)
                state->most_waste = (int32_t)ldg_min(state->most_waste,
                                                     (int64_t)state->waste + query->body.jump_cost);
            else if (!sow(state, ldg_tiles_of(end), ldg_board_of(end), parent, 1U << direction))
                return false;
        }
    }
    return true;
}

static bool sow_wasteful_steps(sweep_state *state, uint32_t parent, uint32_t direction) {
    const sweep_patch *patch = patch_of(state, parent);
    const sweep_tile *tile = sweep_tile_of(state, patch->tile);
    uint64_t movers = patch->floors & tile->boards.exits[direction], reached = tile->reached;
    ldg_place at = tile->at;
    if (patch->floors & tile->boards.doubts[direction] && !sow_doubts(state, parent, direction))
        return false;
#define SOW(spill, wanted)                                                                         \
    sow(state, ldg_tiles_after(at, direction, spill),                                               \
        ldg_board_step(movers, direction, spill) & (wanted), parent, 1U << direction)
    return SOW(0, ~reached) && SOW(LDG_ALONG_X, UINT64_MAX) && SOW(LDG_ALONG_Y, UINT64_MAX) &&
           SOW(LDG_ALONG_X | LDG_ALONG_Y, UINT64_MAX);
#undef SOW
}

/* The seed that is sown last is taken first: the one that keeps nearer to the straight line. */
LDG_INLINE bool sow_free_steps(sweep_state *state, uint32_t parent) {
    const sweep_patch *patch = patch_of(state, parent);
    const sweep_tile *tile = sweep_tile_of(state, patch->tile);
    uint32_t straight = state->straight, diagonal = state->diagonal;
    uint64_t goes_straight = patch->floors & tile->boards.exits[straight],
             goes_diagonally = patch->floors & tile->boards.exits[diagonal];
    ldg_place at = tile->at, middle = ldg_place_in(at, LDG_TILES_FLOORS / 2 + LDG_TILES_SIDE / 2);
    if ((patch->floors & (tile->boards.doubts[straight] | tile->boards.doubts[diagonal])) &&
        !(sow_doubts(state, parent, straight) && sow_doubts(state, parent, diagonal)))
        return false;
    ldg_place start = state->start, goal = state->goal;
    int64_t x_lag = (int64_t)(goal.x - middle.x) * ldg_dx[diagonal] * ldg_abs(goal.y - start.y),
            y_lag = (int64_t)(goal.y - middle.y) * ldg_dy[diagonal] * ldg_abs(goal.x - start.x);

#define SOW(spill)                                                                                 \
    sow(state, ldg_tiles_after(at, diagonal, spill),                                                \
        ldg_board_step(goes_straight, straight, spill) |                                           \
            ldg_board_step(goes_diagonally, diagonal, spill),                                      \
        parent, 1U << straight | 1U << diagonal)
    return SOW(LDG_ALONG_X | LDG_ALONG_Y) && (x_lag > y_lag ? SOW(LDG_ALONG_Y) && SOW(LDG_ALONG_X)
                                                            : SOW(LDG_ALONG_X) && SOW(LDG_ALONG_Y));
#undef SOW
}

LDG_INLINE uint64_t fill_freely(const sweep_state *state, const ldg_boards *boards,
                                uint64_t floors) {
    for (int i = 1; i < LDG_TILES_SIDE; i++)
        floors |= ldg_board_step(floors & boards->exits[state->straight], state->straight, 0) |
                  ldg_board_step(floors & boards->exits[state->diagonal], state->diagonal, 0);
    return floors;
}

/* Grows seeds into patches: LEDGE_OK if the last has the goal, LEDGE_UNREACHABLE if none has. */
static ledge_status grow_seeds(sweep_state *state) {
    ldg_query *query = state->query;
    while (state->seed_count > 0) {
        sweep_patch patch = ((const sweep_patch *)state->sweep->seeds.items)[--state->seed_count];
        sweep_tile *tile = sweep_tile_of(state, patch.tile);
        if (!(patch.floors & ~tile->reached)) continue;
        if (query->budget - PATCH_WORK < state->reserve || state->crossings > MOST_CROSSINGS)
            return LEDGE_BUDGET;
        query->budget -= PATCH_WORK;

        if (!tile->has_boards) {
            ldg_ways ways[LDG_TILES_FLOORS];
            ldg_boards_of(ldg_ways_of_tile(query, tile->at, false, ways), &tile->boards);
            tile->has_boards = true;
        }
        patch.floors = fill_freely(state, &tile->boards, patch.floors) & ~tile->reached;
        tile->reached |= patch.floors;
        uint32_t number = state->patch_count++;
        if (!ldg_reserve(query->pool, &state->sweep->patches, number + 1, sizeof patch))
            return query->pool->failure;
        *patch_of(state, number) = patch;
        if (ldg_place_key(tile->at) == ldg_place_key(ldg_tiles_of(state->goal)) &&
            patch.floors & ldg_board_of(state->goal))
            return LEDGE_OK;
        if (!sow_free_steps(state, number)) return query->pool->failure;
    }
    return LEDGE_UNREACHABLE;
}

/* Patches come in order of waste, so in place of a queue each direction has a place in the list. */
static ledge_status sweep_within(sweep_state *state, int32_t most_waste) {
    state->most_waste = most_waste;
    state->waste = 0;
    state->patch_count = state->seed_count = 0;
    for (uint32_t number = 0; number < state->sweep->index.count; number++)
        sweep_tile_of(state, number)->reached = 0;
    if (!sow(state, ldg_tiles_of(state->start), ldg_board_of(state->start), LDG_NONE, 0))
        return state->query->pool->failure;

    uint32_t next[LDG_DIRECTIONS] = {0};
    ledge_status status = grow_seeds(state);
    while (status == LEDGE_UNREACHABLE) {
        int32_t least = INT32_MAX;
        uint32_t direction = 0;
        for (uint32_t i = 0; i < LDG_DIRECTIONS; i++) {
            if (state->wastes[i] == 0 || next[i] == state->patch_count) continue;
            int32_t waste = patch_of(state, next[i])->waste + state->wastes[i];
            direction = waste < least ? i : direction;
            least = waste < least ? waste : least;
        }
        if (least > state->most_waste) return LEDGE_UNREACHABLE;
        state->waste = least;
        do {
            if (!sow_wasteful_steps(state, next[direction]++, direction))
                return state->query->pool->failure;
            status = grow_seeds(state);
        } while (status == LEDGE_UNREACHABLE && next[direction] < state->patch_count &&
                 patch_of(state, next[direction])->waste + state->wastes[direction] == least);
    }
    return status;
}

/* The direction in which the sweep came to a seed of a patch that has a parent. */
static uint32_t seed_arrival(const sweep_state *state, const sweep_patch *patch, ldg_place seed) {
    if (!(patch->directions & (patch->directions - 1))) return ldg_lowest_bit(patch->directions);
    const sweep_patch *parent = patch_of(state, patch->parent);
    ldg_place before = ldg_place_beside(seed, ldg_opposite(state->straight), seed.layer);
    uint64_t movers =
        parent->floors & sweep_tile_of(state, parent->tile)->boards.exits[state->straight];
    bool came_straight =
        ldg_same_place(ldg_tiles_of(before), sweep_tile_of(state, parent->tile)->at) &&
        movers & ldg_board_of(before);
    return came_straight ? state->straight : state->diagonal;
}

static ledge_status write_sweep_route(const sweep_state *state, ledge_route *route) {
    const ledge_map *map = state->query->map;
    int64_t cost = ldg_open_cost(state->goal.x - state->start.x, state->goal.y - state->start.y) +
                   state->waste;
    ledge_point *room = ldg_query_list(state->query, (uint64_t)cost / LEDGE_COST_STRAIGHT);
    if (!room) return state->query->pool->failure;
    ledge_point *end = room + cost / LEDGE_COST_STRAIGHT, *steps = end;
    uint32_t straight = state->straight, diagonal = state->diagonal;
    ldg_place place = state->goal;
    for (const sweep_patch *patch = patch_of(state, state->patch_count - 1);;
         patch = patch_of(state, patch->parent)) {
        const uint64_t *exits = sweep_tile_of(state, patch->tile)->boards.exits;
        uint64_t by_straight = ldg_board_step(patch->floors & exits[straight], straight, 0);
        uint64_t by_either =
            by_straight | ldg_board_step(patch->floors & exits[diagonal], diagonal, 0);
        while (by_either & ldg_board_of(place)) {
            *--steps = ldg_point_at(map, place);
            int32_t sidles = !(by_straight & ldg_board_of(place));
            place.x -= state->main_x + sidles * state->side_x;
            place.y -= state->main_y + sidles * state->side_y;
        }
        if (patch->parent == LDG_NONE) break;
        *--steps = ldg_point_at(map, place);
        place =
            ldg_place_beside(place, ldg_opposite(seed_arrival(state, patch, place)),
                             sweep_tile_of(state, patch_of(state, patch->parent)->tile)->at.layer);
    }
    route->steps = steps;
    route->count = (size_t)(end - steps);
    route->cost = cost;
    return LEDGE_OK;
}

ledge_status ldg_sweep_route(ldg_sweep *sweep, ldg_query *query, ldg_place start, ldg_place goal,
                             ledge_route *route) {
    sweep_state state;
    state.sweep = sweep;
    state.query = query;
    state.start = start;
    state.goal = goal;
    state.reserve = query->budget - query->budget / BUDGET_SHARE;
    state.crossings = 0;
    orient_sweep(&state);
    if (!ldg_index_start(query->pool, &sweep->index, FIRST_SWEEP_SLOTS))
        return query->pool->failure;
    ledge_status status = sweep_within(&state, FIRST_WASTE);
    bool met_jump = state.most_waste < FIRST_WASTE;
    if (status == LEDGE_UNREACHABLE && !met_jump &&
        ldg_open_cost(goal.x - start.x, goal.y - start.y) >= LONG_PATH_COST)
        status = sweep_within(&state, SECOND_WASTE);
    if (status == LEDGE_OK) return write_sweep_route(&state, route);
    return status == LEDGE_UNREACHABLE ? LEDGE_BUDGET : status;
}

void ldg_sweep_free(ldg_pool *pool, ldg_sweep *sweep) {
    ldg_index_free(pool, &sweep->index);
    ldg_array_free(pool, &sweep->tiles);
    ldg_array_free(pool, &sweep->patches);
    ldg_array_free(pool, &sweep->seeds);
}
