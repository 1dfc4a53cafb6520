#include "path/sweep.h"

#include "path/stale.h"

enum { FIRST_SWEEP_SLOTS = 256, PATCH_WORK = 2, BUDGET_SHARE = 4 };

/* The first pass allows a few steps aside. A second ranges wider, if the path is long enough for
 * that to beat A*. */
enum { FIRST_WASTE = 200, SECOND_WASTE = 500, LONG_PATH_COST = 2000 };

/* Each move into another layer starts a patch of its own, so among storeys A* is faster. */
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

typedef struct deferred_seed {
    ldg_place place;
    uint32_t parent, direction;
    int32_t waste;
} deferred_seed;

typedef struct sweep_state {
    ldg_sweep *sweep;
    ldg_query *query;
    ldg_place start, goal;
    int32_t open_cost;              /* between them */
    int32_t gain_x, gain_y;         /* what a cell along each axis is worth */
    uint32_t straight, diagonal;    /* the free directions */
    int32_t main_x, main_y;         /* the straight one */
    int32_t side_x, side_y;         /* what the diagonal one adds to it */
    int32_t wastes[LDG_DIRECTIONS]; /* of a step */
    int64_t reserve;                /* of the budget, for other methods */

    int32_t waste, most_waste;
    uint32_t patch_count, seed_count, deferred_count;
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
    state->gain_x = LEDGE_COST_STRAIGHT * state->main_x + SIDE_COST * state->side_x;
    state->gain_y = LEDGE_COST_STRAIGHT * state->main_y + SIDE_COST * state->side_y;
    state->open_cost = state->gain_x * dx + state->gain_y * dy;
    for (uint32_t i = 0; i < LDG_DIRECTIONS; i++)
        state->wastes[i] = ldg_plain_cost(&state->query->body, i) - state->gain_x * ldg_dx[i] -
                           state->gain_y * ldg_dy[i];
}

/* No more than any floor of the tile must yet waste, since free steps would miss the goal. */
LDG_INLINE int32_t waste_to_come(const sweep_state *state, ldg_place tile) {
    enum {
        SIDESTEP = 2 * LEDGE_COST_STRAIGHT - LEDGE_COST_DIAGONAL,
        VEER = 2 * (LEDGE_COST_DIAGONAL - LEDGE_COST_STRAIGHT),
        RETREAT = 2 * LEDGE_COST_STRAIGHT,
        SPAN = LDG_TILE_SIDE - 1
    };
    /* In half cells, from the tile's middle. */
    int32_t dx = 2 * (state->goal.x - tile.x * LDG_TILE_SIDE) - SPAN,
            dy = 2 * (state->goal.y - tile.y * LDG_TILE_SIDE) - SPAN;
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

/* Keeps a seed until the sweep has come to its waste. They mostly come in order. */
static bool defer_seed(sweep_state *state, deferred_seed seed) {
    ldg_array *array = &state->sweep->deferred;
    if (!ldg_reserve(state->query->pool, array, state->deferred_count + 1, sizeof seed))
        return false;
    deferred_seed *seeds = (deferred_seed *)array->items;
    uint32_t at = state->deferred_count++;
    for (; at > 0 && seeds[at - 1].waste > seed.waste; at--) seeds[at] = seeds[at - 1];
    seeds[at] = seed;
    return true;
}

typedef struct doubt_sower {
    sweep_state *state;
    uint32_t parent;
    ldg_place from;
} doubt_sower;

static bool sow_move(void *context, const ldg_move *move) {
    const doubt_sower *sower = (const doubt_sower *)context;
    sweep_state *state = sower->state;
    ldg_place end = ldg_floor_place(&move->end);
    if (move->kind == LEDGE_MOVE_LINK) {
        /* A link is not followed, so the sweep stops short of the least that it could lead to. */
        int64_t cost =
            patch_of(state, sower->parent)->waste +
            state->gain_x * (sower->from.x - state->start.x) +
            state->gain_y * (sower->from.y - state->start.y) + move->cost +
            ldg_octile(state->goal.x - end.x, state->goal.y - end.y, LEDGE_COST_DIAGONAL);
        state->most_waste = (int32_t)ldg_min(state->most_waste, cost - state->open_cost);
        return true;
    }
    state->crossings += end.layer != sower->from.layer;
    int64_t waste =
        state->waste + move->cost - ldg_plain_cost(&state->query->body, move->direction);
    if (waste == state->waste)
        return sow(state, ldg_tile_of(end), ldg_board_of(end), sower->parent,
                   1U << move->direction);
    deferred_seed seed = {end, sower->parent, move->direction, (int32_t)waste};
    return waste > state->most_waste || defer_seed(state, seed);
}

static LDG_NOINLINE bool sow_doubts(sweep_state *state, uint32_t parent, uint32_t direction) {
    const ldg_query *query = state->query;
    const sweep_patch *patch = patch_of(state, parent);
    ldg_place at = sweep_tile_of(state, patch->tile)->at;
    uint64_t doubts = patch->floors & sweep_tile_of(state, patch->tile)->boards.doubts[direction];
    for (; doubts; doubts &= doubts - 1) {
        doubt_sower sower = {state, parent, ldg_board_first(at, doubts)};
        if (!ldg_each_move(query->map, &query->body, sower.from, 1U << direction, false, sow_move,
                           &sower))
            return false;
        if (direction != state->straight ||
            !ldg_may_take_link_at(query->map, &query->body, sower.from.x, sower.from.y))
            continue;
        ldg_floor floor = ldg_floor_at(query->map, query->body.width, sower.from);
        (void)ldg_each_link(query->map, &query->body, &floor, false, sow_move, &sower);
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
    sow(state, ldg_tile_after(at, direction, spill),                                               \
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
    ldg_place at = tile->at, middle = ldg_place_in(at, LDG_TILE_CELLS / 2 + LDG_TILE_SIDE / 2);
    if ((patch->floors & (tile->boards.doubts[straight] | tile->boards.doubts[diagonal])) &&
        !(sow_doubts(state, parent, straight) && sow_doubts(state, parent, diagonal)))
        return false;
    ldg_place start = state->start, goal = state->goal;
    int64_t x_lag = (int64_t)(goal.x - middle.x) * ldg_dx[diagonal] * ldg_abs(goal.y - start.y),
            y_lag = (int64_t)(goal.y - middle.y) * ldg_dy[diagonal] * ldg_abs(goal.x - start.x);

#define SOW(spill)                                                                                 \
    sow(state, ldg_tile_after(at, diagonal, spill),                                                \
        ldg_board_step(goes_straight, straight, spill) |                                           \
            ldg_board_step(goes_diagonally, diagonal, spill),                                      \
        parent, 1U << straight | 1U << diagonal)
    return SOW(LDG_ALONG_X | LDG_ALONG_Y) && (x_lag > y_lag ? SOW(LDG_ALONG_Y) && SOW(LDG_ALONG_X)
                                                            : SOW(LDG_ALONG_X) && SOW(LDG_ALONG_Y));
#undef SOW
}

LDG_INLINE uint64_t fill_freely(const sweep_state *state, const ldg_boards *boards,
                                uint64_t floors) {
    for (int i = 1; i < LDG_TILE_SIDE; i++)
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
        if (state->waste > state->most_waste) return LEDGE_BUDGET; /* it has met a link */
        if (query->budget - PATCH_WORK < state->reserve || state->crossings > MOST_CROSSINGS)
            return LEDGE_BUDGET;
        query->budget -= PATCH_WORK;

        if (!tile->has_boards) {
            ldg_ways ways[LDG_TILE_CELLS];
            ldg_boards_of(ldg_ways_of_tile(query, tile->at, false, ways).ways, &tile->boards);
            tile->has_boards = true;
        }
        patch.floors = fill_freely(state, &tile->boards, patch.floors) & ~tile->reached;
        tile->reached |= patch.floors;
        uint32_t number = state->patch_count++;
        if (!ldg_reserve(query->pool, &state->sweep->patches, number + 1, sizeof patch))
            return query->pool->failure;
        *patch_of(state, number) = patch;
        if (ldg_place_key(tile->at) == ldg_place_key(ldg_tile_of(state->goal)) &&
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
    state->patch_count = state->seed_count = state->deferred_count = 0;
    for (uint32_t number = 0; number < state->sweep->index.count; number++)
        sweep_tile_of(state, number)->reached = 0;
    if (!sow(state, ldg_tile_of(state->start), ldg_board_of(state->start), LDG_NONE, 0))
        return state->query->pool->failure;

    uint32_t next[LDG_DIRECTIONS] = {0}, next_deferred = 0;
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
        if (next_deferred < state->deferred_count) {
            deferred_seed seed =
                ((const deferred_seed *)state->sweep->deferred.items)[next_deferred];
            if (seed.waste <= least && seed.waste <= state->most_waste) {
                next_deferred++;
                state->waste = seed.waste;
                if (!sow(state, ldg_tile_of(seed.place), ldg_board_of(seed.place), seed.parent,
                         1U << seed.direction))
                    return state->query->pool->failure;
                status = grow_seeds(state);
                continue;
            }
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
        ldg_same_place(ldg_tile_of(before), sweep_tile_of(state, parent->tile)->at) &&
        movers & ldg_board_of(before);
    return came_straight ? state->straight : state->diagonal;
}

static ledge_status write_sweep_route(const sweep_state *state, ledge_route *route) {
    int64_t cost = state->open_cost + state->waste;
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
            *--steps = ldg_query_point(state->query, place);
            int32_t sidles = !(by_straight & ldg_board_of(place));
            place.x -= state->main_x + sidles * state->side_x;
            place.y -= state->main_y + sidles * state->side_y;
        }
        if (patch->parent == LDG_NONE) break;
        *--steps = ldg_query_point(state->query, place);
        place =
            ldg_place_beside(place, ldg_opposite(seed_arrival(state, patch, place)),
                             sweep_tile_of(state, patch_of(state, patch->parent)->tile)->at.layer);
    }
    route->steps = steps;
    route->count = (size_t)(end - steps);
    route->cost = cost;
    return LEDGE_OK;
}

ledge_status ldg_sweep_route(ldg_sweep *sweep, ldg_query *query, const ldg_heuristic *heuristic,
                             ldg_place start, ledge_route *route) {
    LDG_ASSERT(heuristic->diagonal == LEDGE_COST_DIAGONAL && !heuristic->goal.weapon &&
               !query->filter);
    sweep_state state;
    state.sweep = sweep;
    state.query = query;
    state.start = start;
    state.goal = ldg_goal_place(&heuristic->goal);
    state.reserve = query->budget - query->budget / BUDGET_SHARE;
    state.crossings = 0;
    orient_sweep(&state);
    /* Past this, a portal may be cheaper than any walk. */
    int64_t spare =
        ldg_min(query->limit, ldg_estimate_by_portal(heuristic, UINT32_MAX, start.x, start.y)) -
        state.open_cost;
    if (spare < 0) return LEDGE_BUDGET;
    if (!ldg_index_start(query->pool, &sweep->index, FIRST_SWEEP_SLOTS))
        return query->pool->failure;
    ledge_status status = sweep_within(&state, (int32_t)ldg_min(FIRST_WASTE, spare));
    if (status == LEDGE_UNREACHABLE && state.most_waste == FIRST_WASTE &&
        state.open_cost >= LONG_PATH_COST)
        status = sweep_within(&state, (int32_t)ldg_min(SECOND_WASTE, spare));
    if (status == LEDGE_OK) return write_sweep_route(&state, route);
    return status == LEDGE_UNREACHABLE ? LEDGE_BUDGET : status;
}

void ldg_sweep_free(ldg_pool *pool, ldg_sweep *sweep) {
    ldg_index_free(pool, &sweep->index);
    ldg_array_free(pool, &sweep->tiles);
    ldg_array_free(pool, &sweep->patches);
    ldg_array_free(pool, &sweep->seeds);
    ldg_array_free(pool, &sweep->deferred);
}
