#include "path/astar.h"

#include "move/traits.h"
#include "path/stale.h"

enum { OWN_TILE = 4, FIRST_TILE_SLOTS = 64, HOW_BITS = (1 << LDG_KEY_SHIFT) - 1 };

/* Only a doubt's move is checked against this. All the plain steps of a map add under 2^45. */
#define MOST_KEY ((int64_t)1 << 50)

/* For each spot and direction, which tile around holds the neighbour times 64, plus its spot. */
#define HOP_TO(x, y) (((y) / 8 * 3 + (x) / 8) * 64 + (y) % 8 * 8 + (x) % 8)
#define HOPS_AT(x, y)                                                                              \
    {                                                                                              \
        HOP_TO((x) + 1, y), HOP_TO(x, (y) + 1), HOP_TO((x)-1, y), HOP_TO(x, (y)-1),                \
            HOP_TO((x) + 1, (y) + 1), HOP_TO((x)-1, (y) + 1), HOP_TO((x)-1, (y)-1),                \
            HOP_TO((x) + 1, (y)-1)                                                                 \
    }
/* For each spot, a bit for each tile around that holds a neighbour. */
#define NEED_OF(x, y) (1 << HOP_TO(x, y) / 64)
#define NEEDS_AT(x, y)                                                                             \
    (NEED_OF((x)-1, (y)-1) | NEED_OF((x) + 1, (y)-1) | NEED_OF((x)-1, (y) + 1) |                   \
     NEED_OF((x) + 1, (y) + 1))
/* Cells are counted from the corner of the three by three tiles. */
#define SPOT_ROW(AT, y)                                                                            \
    AT(8, y), AT(9, y), AT(10, y), AT(11, y), AT(12, y), AT(13, y), AT(14, y), AT(15, y)
#define ALL_SPOTS(AT)                                                                              \
    SPOT_ROW(AT, 8), SPOT_ROW(AT, 9), SPOT_ROW(AT, 10), SPOT_ROW(AT, 11), SPOT_ROW(AT, 12),        \
        SPOT_ROW(AT, 13), SPOT_ROW(AT, 14), SPOT_ROW(AT, 15)
static const uint16_t spot_hops[LDG_TILE_CELLS][LDG_DIRECTIONS] = {ALL_SPOTS(HOPS_AT)};
static const uint16_t spot_needs[LDG_TILE_CELLS] = {ALL_SPOTS(NEEDS_AT)};

LDG_INLINE uint32_t node_beside(const ldg_astar_tile *tile, uint32_t spot, uint32_t direction) {
    uint32_t hop = spot_hops[spot][direction];
    LDG_ASSERT(tile->known >> hop / LDG_TILE_CELLS & 1 || hop / LDG_TILE_CELLS == OWN_TILE);
    return tile->around[hop / LDG_TILE_CELLS] * LDG_TILE_CELLS + hop % LDG_TILE_CELLS;
}

LDG_INLINE ldg_astar_tile *tile_of_node(const ldg_astar *astar, uint32_t node) {
    return ldg_astar_tile_of(astar, node / LDG_TILE_CELLS);
}

LDG_INLINE uint32_t ways_beside(const ldg_astar *astar, const ldg_astar_tile *tile, uint32_t spot,
                                uint32_t direction) {
    uint32_t hop = spot_hops[spot][direction];
    return ldg_astar_tile_of(astar, tile->around[hop / LDG_TILE_CELLS])->ways[hop % LDG_TILE_CELLS];
}

static LDG_NOINLINE void start_tile(const ldg_astar *astar, ldg_place at, uint32_t number) {
    ldg_astar_tile *tile = ldg_astar_tile_of(astar, number);
    memset(tile->marks, 0xFF, sizeof tile->marks);
    memset(tile->ways, 0, sizeof tile->ways);
    tile->around[OWN_TILE] = number;
    tile->known = 0;
    tile->portals = UINT32_MAX;
    tile->at = at;
    ldg_prefetch_ways(astar->query->tables, at);
}

/* Many tiles at the search's edge never need this. Until then they have no ways to prune by. */
static void open_tile(const ldg_astar *astar, ldg_astar_tile *tile) {
    ldg_tile_ways found = ldg_ways_of_tile(astar->query, tile->at, astar->backward, tile->ways);
    if (found.ways != tile->ways) memcpy(tile->ways, found.ways, sizeof tile->ways);
    tile->crossings = found.crossings;
    if (astar->heuristic && ldg_heeds_portals(astar->heuristic))
        tile->portals = ldg_portals_near(
            astar->heuristic, ldg_rect_around(astar->query->map, ldg_tile_cells(tile->at), 1));
    tile->known |= 1 << OWN_TILE;
}

/* The number of a tile on the map, or LDG_NONE if there is no memory for it. Tiles may move. */
LDG_INLINE uint32_t enter_tile(ldg_astar *astar, ldg_place at) {
    ldg_pool *pool = astar->query->pool;
    uint32_t next = astar->index.count, number = ldg_index_enter(pool, &astar->index, at);
    if (number != next) return number;
    bool has_room = number < LDG_NONE / LDG_TILE_CELLS
                        ? ldg_reserve(pool, &astar->tiles, number + 1, sizeof(ldg_astar_tile))
                        : ldg_pool_fail(pool, LEDGE_OUT_OF_MEMORY);
    if (!has_room) return LDG_NONE;
    start_tile(astar, at, number);
    return number;
}

/* A tile stands in for those around it that are off the map: no exit leads there. */
static LDG_NOINLINE bool look_around(ldg_astar *astar, uint32_t number, uint32_t wanted) {
    if (wanted >> OWN_TILE & 1) open_tile(astar, ldg_astar_tile_of(astar, number));
    for (wanted &= ~(1U << OWN_TILE); wanted; wanted &= wanted - 1) {
        uint32_t which = ldg_lowest_bit(wanted), other = number;
        ldg_place at = ldg_astar_tile_of(astar, number)->at;
        at.x += (int32_t)(which % 3) - 1;
        at.y += (int32_t)(which / 3) - 1;
        if (ldg_terrain_has(&astar->query->map->terrain, at.x * LDG_TILE_SIDE,
                            at.y * LDG_TILE_SIDE)) {
            other = enter_tile(astar, at);
            if (other == LDG_NONE) return false;
            ldg_astar_tile_of(astar, other)->around[8 - which] = number;
            ldg_astar_tile_of(astar, other)->known |= 1U << (8 - which);
        }
        ldg_astar_tile_of(astar, number)->around[which] = other;
        ldg_astar_tile_of(astar, number)->known |= 1U << which;
    }
    return true;
}

/* The loop below is compiled once for each of these, so that the usual cases test for no others. */
typedef enum astar_mode { ASTAR_TO_FLOOR, ASTAR_SPREADING, ASTAR_ANY } astar_mode;

LDG_INLINE int32_t node_estimate(const ldg_astar *astar, astar_mode mode, uint32_t portals,
                                 int32_t x, int32_t y) {
    const ldg_heuristic *heuristic = astar->heuristic;
    if (mode == ASTAR_TO_FLOOR)
        return ldg_octile(heuristic->goal.at.x - x, heuristic->goal.at.y - y, LEDGE_COST_DIAGONAL);
    return mode == ASTAR_SPREADING || !heuristic ? 0 : ldg_estimate_among(heuristic, portals, x, y);
}

/* These give false if the pool has a failure to report. */
LDG_INLINE bool offer_node(ldg_astar *astar, astar_mode mode, uint32_t node, int64_t key,
                           uint32_t how) {
    uint64_t *mark = &tile_of_node(astar, node)->marks[node % LDG_TILE_CELLS];
    uint64_t offer = (uint64_t)key << LDG_KEY_SHIFT;
    if ((offer | HOW_BITS) >= *mark || (mode != ASTAR_TO_FLOOR && key > astar->query->limit))
        return true;
    *mark = offer | how;
    return ldg_queue_push(astar->query->pool, &astar->queue, key, node);
}

static bool offer_place(ldg_astar *astar, ldg_place place, int64_t cost, uint32_t how) {
    if (cost > MOST_KEY) return ldg_pool_fail(astar->query->pool, LEDGE_TOO_LARGE);
    uint32_t number = enter_tile(astar, ldg_tile_of(place));
    return number != LDG_NONE &&
           offer_node(astar, ASTAR_ANY, number * LDG_TILE_CELLS + ldg_spot_of(place),
                      cost + node_estimate(astar, ASTAR_ANY,
                                           ldg_astar_tile_of(astar, number)->portals, place.x,
                                           place.y),
                      how);
}

static uint32_t how_after_doubt(int32_t layer, uint32_t direction) {
    return (uint32_t)layer << LDG_LAYER_SHIFT | LDG_ANYHOW | direction;
}

typedef struct doubt_offer {
    ldg_astar *astar;
    int64_t cost;
    int32_t layer;
} doubt_offer;

static bool offer_doubt(void *context, const ldg_move *move) {
    const doubt_offer *offer = (const doubt_offer *)context;
    uint32_t how = how_after_doubt(offer->layer, move->direction);
    return offer_place(offer->astar, ldg_floor_place(&move->end), offer->cost + move->cost,
                       move->kind == LEDGE_MOVE_LINK ? (uint32_t)LDG_BY_LINK : how);
}

static LDG_NOINLINE bool offer_doubts(ldg_astar *astar, const ldg_astar_tile *tile, uint32_t spot,
                                      int64_t cost) {
    const ldg_query *query = astar->query;
    ldg_place place = ldg_place_in(tile->at, spot);
    uint32_t doubts = tile->ways[spot] >> LDG_DOUBTS_SHIFT,
             crossings = tile->crossings ? tile->crossings[spot] : 0;
    for (uint32_t left = doubts & crossings; left; left &= left - 1) {
        uint32_t direction = ldg_lowest_bit(left);
        if (!offer_place(astar, ldg_cross(query, place, crossings, direction),
                         cost + astar->costs[direction], how_after_doubt(place.layer, direction)))
            return false;
    }
    doubt_offer offer = {astar, cost, place.layer};
    return !(doubts & ~crossings) ||
           ldg_each_move(query->map, &query->body, place, doubts & ~crossings, astar->backward,
                         offer_doubt, &offer);
}

LDG_INLINE bool expand_node(ldg_astar *astar, astar_mode mode, uint32_t node, ldg_place place,
                            int64_t cost) {
    uint32_t spot = node % LDG_TILE_CELLS;
    uint32_t unknown = spot_needs[spot] & ~tile_of_node(astar, node)->known;
    if (LDG_UNLIKELY(unknown) && !look_around(astar, node / LDG_TILE_CELLS, unknown)) return false;

    const ldg_astar_tile *tile = tile_of_node(astar, node);
    uint32_t ways = tile->ways[spot], exits = ways & LDG_EXITS;
    uint32_t arrival = tile->marks[spot] % (2 * LDG_DIRECTIONS);
    if (arrival < LDG_ANYHOW && (mode != ASTAR_ANY || astar->prunes))
        exits &= ~ldg_needless(arrival, ways_beside(astar, tile, spot, ldg_opposite(arrival)),
                               ways_beside(astar, tile, spot, ldg_flank(arrival, 0)),
                               ways_beside(astar, tile, spot, ldg_flank(arrival, 1)));
    for (; exits; exits &= exits - 1) {
        uint32_t direction = ldg_lowest_bit(exits);
        int32_t estimate = node_estimate(astar, mode, tile->portals, place.x + ldg_dx[direction],
                                         place.y + ldg_dy[direction]);
        if (!offer_node(astar, mode, node_beside(tile, spot, direction),
                        cost + astar->costs[direction] + estimate, direction))
            return false;
    }
    return ways <= LDG_EXITS || offer_doubts(astar, tile, spot, cost);
}

LDG_INLINE bool note_order(ldg_astar *astar, uint32_t node) {
    if (!ldg_reserve(astar->query->pool, &astar->order, (uint64_t)astar->closed + 1, sizeof node))
        return false;
    ((uint32_t *)astar->order.items)[astar->closed++] = node;
    return true;
}

LDG_INLINE ledge_status run_astar(ldg_astar *astar, astar_mode mode, int64_t reserve) {
    ldg_query *query = astar->query;
    while (query->budget > reserve) {
        uint32_t node;
        if (!ldg_queue_pop(&astar->queue, &node)) return LEDGE_TOO_FAR;
        ldg_astar_tile *tile = tile_of_node(astar, node);
        uint64_t *mark = &tile->marks[node % LDG_TILE_CELLS];
        if (ldg_mark_key(*mark) != astar->queue.key) continue; /* since bettered */
        query->budget--;
        if (mode != ASTAR_TO_FLOOR && astar->backward && !note_order(astar, node))
            return query->pool->failure;

        ldg_place place = ldg_place_in(tile->at, node % LDG_TILE_CELLS);
        /* The filter is not asked about the body's start. */
        if (mode == ASTAR_ANY && (astar->backward || !ldg_mark_is(*mark, LDG_AT_ORIGIN)) &&
            !ldg_query_allows(query, place)) {
            *mark |= LDG_REFUSED;
            continue;
        }
        int32_t estimate = node_estimate(astar, mode, tile->portals, place.x, place.y);
        if (mode != ASTAR_SPREADING && astar->heuristic && estimate <= astar->nearest_estimate) {
            astar->nearest = node;
            astar->nearest_estimate = estimate;
            if (estimate == 0 && ldg_goal_met(query, &astar->heuristic->goal, place))
                return LEDGE_OK;
        }
        if (!expand_node(astar, mode, node, place, astar->queue.key - estimate))
            return query->pool->failure;
    }
    return LEDGE_BUDGET;
}

ledge_status ldg_astar_run(ldg_astar *astar, int64_t reserve) {
    const ldg_heuristic *heuristic = astar->heuristic;
    if (astar->prunes && !heuristic) return run_astar(astar, ASTAR_SPREADING, reserve);
    if (astar->prunes && heuristic->goal.radius == 0 &&
        heuristic->diagonal == LEDGE_COST_DIAGONAL && !ldg_heeds_portals(heuristic) &&
        astar->query->limit == INT64_MAX)
        return run_astar(astar, ASTAR_TO_FLOOR, reserve);
    return run_astar(astar, ASTAR_ANY, reserve);
}

bool ldg_astar_start(ldg_astar *astar, ldg_query *query, const ldg_heuristic *heuristic,
                     ldg_place origin, bool backward) {
    astar->query = query;
    astar->heuristic = heuristic;
    astar->backward = backward;
    /* A filter might refuse the floors that a better chain passes. */
    astar->prunes = !query->filter && ldg_diagonals_pay(&query->body);
    for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++)
        astar->costs[direction] = ldg_plain_cost(&query->body, direction);
    astar->closed = 0;
    astar->nearest = LDG_NONE;
    astar->nearest_estimate = INT32_MAX;
    return ldg_index_start(query->pool, &astar->index, FIRST_TILE_SLOTS) &&
           ldg_queue_start(query->pool, &astar->queue, 0) &&
           offer_place(astar, origin, 0, LDG_AT_ORIGIN);
}

void ldg_astar_free(ldg_pool *pool, ldg_astar *astar) {
    ldg_index_free(pool, &astar->index);
    ldg_array_free(pool, &astar->tiles);
    ldg_queue_free(pool, &astar->queue);
    ldg_array_free(pool, &astar->order);
}

ledge_status ldg_dijkstra(ldg_astar *astar, ldg_query *query, ldg_place origin, bool backward) {
    if (!ldg_astar_start(astar, query, NULL, origin, backward)) return query->pool->failure;
    /* One unit more tells a spread that just fits its budget from one that does not. */
    ledge_status status = ldg_astar_run(astar, -1);
    /* Floors that wait with the key of the last one have their final costs too. */
    int64_t last = astar->queue.key;
    for (uint32_t node; backward && status == LEDGE_BUDGET && ldg_queue_pop(&astar->queue, &node) &&
                        astar->queue.key == last;)
        if (ldg_mark_key(tile_of_node(astar, node)->marks[node % LDG_TILE_CELLS]) == last &&
            !note_order(astar, node))
            return query->pool->failure;
    return status == LEDGE_TOO_FAR ? LEDGE_OK : status;
}

uint64_t ldg_astar_reached(const ldg_astar_tile *tile) {
    uint8_t missed[LDG_TILE_CELLS]; /* an unmarked floor has the bit of a refused one */
    uint64_t boards[LDG_DIRECTIONS];
    for (uint32_t spot = 0; spot < LDG_TILE_CELLS; spot++)
        missed[spot] = tile->marks[spot] / LDG_REFUSED & 1;
    ldg_boards_of_bytes(missed, boards);
    return ~boards[0];
}

/* ---- Going back ---- */

static int64_t cost_of_mark(const ldg_astar *astar, ldg_place place, uint64_t mark) {
    return ldg_mark_key(mark) - node_estimate(astar, ASTAR_ANY, UINT32_MAX, place.x, place.y);
}

/* A mark has no room for the other end of a link, which is found again by its cost. */
typedef struct link_trace {
    const ldg_astar *astar;
    int64_t cost;
    ldg_place before;
} link_trace;

static bool is_other_link(void *context, const ldg_move *move) {
    link_trace *trace = (link_trace *)context;
    trace->before = ldg_floor_place(&move->end);
    uint32_t number = ldg_index_find(&trace->astar->index, ldg_tile_of(trace->before));
    if (number == LDG_NONE) return true;
    uint64_t mark = ldg_astar_tile_of(trace->astar, number)->marks[ldg_spot_of(trace->before)];
    const ldg_query *query = trace->astar->query;
    /* One that is still open may have the cost too, and the filter has not been asked about it. */
    return mark & LDG_REFUSED ||
           cost_of_mark(trace->astar, trace->before, mark) + move->cost != trace->cost ||
           !(ldg_mark_is(mark, LDG_AT_ORIGIN) || ldg_query_allows(query, trace->before));
}

ldg_place ldg_astar_before(const ldg_astar *astar, ldg_place place, uint64_t mark) {
    LDG_ASSERT(mark != LDG_UNMARKED && !ldg_mark_is(mark, LDG_AT_ORIGIN));
    if (!ldg_mark_is(mark, LDG_BY_LINK)) {
        int32_t layer =
            mark & LDG_ANYHOW ? (int32_t)(mark >> LDG_LAYER_SHIFT & LDG_NO_LAYER) : place.layer;
        return ldg_place_beside(place, ldg_opposite(mark % LDG_DIRECTIONS), layer);
    }
    const ldg_query *query = astar->query;
    ldg_floor floor = ldg_floor_at(query->map, query->body.width, place);
    link_trace trace = {astar, cost_of_mark(astar, place, mark), place};
    bool is_lost =
        ldg_each_link(query->map, &query->body, &floor, !astar->backward, is_other_link, &trace);
    LDG_ASSERT(!is_lost);
    return trace.before;
}

static void reverse_points(ledge_point *points, size_t count) {
    for (size_t low = 0, high = count; low + 1 < high; low++, high--) {
        ledge_point kept = points[low];
        points[low] = points[high - 1];
        points[high - 1] = kept;
    }
}

ledge_status ldg_astar_route(const ldg_astar *astar, ledge_route *route) {
    memset(route, 0, sizeof *route);
    if (astar->nearest == LDG_NONE) return LEDGE_OK;
    const ldg_query *query = astar->query;
    const ldg_astar_tile *tile = tile_of_node(astar, astar->nearest);
    ldg_place place = ldg_place_in(tile->at, astar->nearest % LDG_TILE_CELLS);
    uint64_t mark = tile->marks[ldg_spot_of(place)];
    int64_t cost = ldg_mark_key(mark) - astar->nearest_estimate;
    size_t count = 0;
    while (!ldg_mark_is(mark, LDG_AT_ORIGIN)) {
        ldg_place before = ldg_astar_before(astar, place, mark);
        ledge_point *steps = ldg_query_list(query, count);
        if (!steps) return query->pool->failure;
        steps[count++] = ldg_query_point(query, place);
        /* The two tiles of an exit know each other. */
        tile = mark & LDG_ANYHOW
                   ? ldg_astar_tile_of(astar, ldg_index_find(&astar->index, ldg_tile_of(before)))
                   : tile_of_node(astar, node_beside(tile, ldg_spot_of(place),
                                                     ldg_opposite(mark % LDG_DIRECTIONS)));
        place = before;
        mark = tile->marks[ldg_spot_of(place)];
    }
    reverse_points((ledge_point *)query->list->items, count);
    route->steps = (const ledge_point *)query->list->items;
    route->count = count;
    route->cost = cost;
    return LEDGE_OK;
}
