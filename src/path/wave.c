#include "path/wave.h"

enum { OWN_LINK = 4, FIRST_TILE_SLOTS = 64, HOW_BITS = (1 << LDG_KEY_SHIFT) - 1 };

/* For each spot and direction, the link that leads to the neighbour times 64, plus its spot. */
#define HOP_TO(x, y) (((y) / 8 * 3 + (x) / 8) * 64 + (y) % 8 * 8 + (x) % 8)
#define HOPS_AT(x, y)                                                                              \
    {                                                                                              \
        HOP_TO((x) + 1, y), HOP_TO(x, (y) + 1), HOP_TO((x)-1, y), HOP_TO(x, (y)-1),                \
            HOP_TO((x) + 1, (y) + 1), HOP_TO((x)-1, (y) + 1), HOP_TO((x)-1, (y)-1),                \
            HOP_TO((x) + 1, (y)-1)                                                                 \
    }
/* For each spot, a bit for each link that its neighbours need. */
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
static const uint16_t spot_hops[LDG_TILES_FLOORS][LDG_DIRECTIONS] = {ALL_SPOTS(HOPS_AT)};
static const uint16_t spot_needs[LDG_TILES_FLOORS] = {ALL_SPOTS(NEEDS_AT)};

LDG_INLINE uint32_t node_beside(const ldg_tile *tile, uint32_t spot, uint32_t direction) {
    uint32_t hop = spot_hops[spot][direction];
    return tile->links[hop / LDG_TILES_FLOORS] * LDG_TILES_FLOORS + hop % LDG_TILES_FLOORS;
}

LDG_INLINE ldg_tile *tile_of_node(const ldg_wave *wave, uint32_t node) {
    return ldg_wave_tile(wave, node / LDG_TILES_FLOORS);
}

LDG_INLINE uint32_t ways_beside(const ldg_wave *wave, const ldg_tile *tile, uint32_t spot,
                                uint32_t direction) {
    uint32_t hop = spot_hops[spot][direction];
    return ldg_wave_tile(wave, tile->links[hop / LDG_TILES_FLOORS])->ways[hop % LDG_TILES_FLOORS];
}

static LDG_NOINLINE void start_tile(const ldg_wave *wave, ldg_place at, uint32_t number) {
    const ledge_tables *tables = wave->query->tables;
    ldg_tile *tile = ldg_wave_tile(wave, number);
    memset(tile->marks, 0xFF, sizeof tile->marks);
    memset(tile->ways, 0, sizeof tile->ways);
    tile->links[OWN_LINK] = number;
    tile->linked = 0;
    tile->at = at;
    tile->in_tables = tables && tables->ways ? ldg_table_tile(tables, at) : LDG_NONE;
    ldg_prefetch_ways(tables, at);
}

/* Many tiles at the wave's edge never need this. Until then they have no ways to prune by. */
static void open_tile(const ldg_wave *wave, ldg_tile *tile) {
    const ldg_ways *ways = ldg_ways_of_tile(wave->query, tile->at, wave->backward, tile->ways);
    tile->is_settled = ways != tile->ways;
    if (tile->is_settled) memcpy(tile->ways, ways, sizeof tile->ways);
    tile->linked |= 1 << OWN_LINK;
}

/* The number of a tile on the map, or LDG_NONE if there is no memory for it. Tiles may move. */
LDG_INLINE uint32_t enter_tile(ldg_wave *wave, ldg_place at) {
    ldg_pool *pool = wave->query->pool;
    uint32_t next = wave->index.count, number = ldg_index_enter(pool, &wave->index, at);
    if (number != next) return number;
    bool has_room = number < LDG_NONE / LDG_TILES_FLOORS
                        ? ldg_reserve(pool, &wave->tiles, number + 1, sizeof(ldg_tile))
                        : ldg_pool_fail(pool, LEDGE_OUT_OF_MEMORY);
    if (!has_room) return LDG_NONE;
    start_tile(wave, at, number);
    return number;
}

/* A link off the map leads back to the tile itself: no exit takes it. */
static LDG_NOINLINE bool link_tile(ldg_wave *wave, uint32_t number, uint32_t links) {
    if (links >> OWN_LINK & 1) open_tile(wave, ldg_wave_tile(wave, number));
    for (links &= ~(1U << OWN_LINK); links; links &= links - 1) {
        uint32_t link = ldg_lowest_bit(links), other = number;
        ldg_place at = ldg_wave_tile(wave, number)->at;
        at.x += (int32_t)(link % 3) - 1;
        at.y += (int32_t)(link / 3) - 1;
        if (ldg_terrain_has(&wave->query->map->terrain, at.x * LDG_TILES_SIDE,
                            at.y * LDG_TILES_SIDE)) {
            other = enter_tile(wave, at);
            if (other == LDG_NONE) return false;
            ldg_wave_tile(wave, other)->links[8 - link] = number;
            ldg_wave_tile(wave, other)->linked |= (uint16_t)(1U << (8 - link));
        }
        ldg_wave_tile(wave, number)->links[link] = other;
        ldg_wave_tile(wave, number)->linked |= (uint16_t)(1U << link);
    }
    return true;
}

/* The loop below is compiled once for each of these, so that the usual cases test for no others. */
typedef enum wave_kind { WAVE_TO_FLOOR, WAVE_SPREADING, WAVE_ANY } wave_kind;

LDG_INLINE int32_t wave_estimate(const ldg_wave *wave, wave_kind kind, uint32_t node, int32_t x,
                                 int32_t y) {
    const ldg_compass *compass = wave->compass;
    if (kind == WAVE_TO_FLOOR) return ldg_open_cost(compass->goal.at.x - x, compass->goal.at.y - y);
    if (kind == WAVE_SPREADING || !compass) return 0;
    size_t floor =
        (size_t)tile_of_node(wave, node)->in_tables * LDG_TILES_FLOORS + node % LDG_TILES_FLOORS;
    return ldg_compass_estimate(compass, x, y, floor);
}

/* False if memory ran out. */
LDG_INLINE bool offer_node(ldg_wave *wave, wave_kind kind, uint32_t node, int64_t key,
                           uint32_t how) {
    uint64_t *mark = &tile_of_node(wave, node)->marks[node % LDG_TILES_FLOORS];
    uint64_t offer = (uint64_t)key << LDG_KEY_SHIFT;
    if ((offer | HOW_BITS) >= *mark || (kind != WAVE_TO_FLOOR && key > wave->limit)) return true;
    *mark = offer | how;
    return ldg_queue_push(wave->query->pool, &wave->queue, key, node);
}

LDG_INLINE bool offer_place(ldg_wave *wave, ldg_place place, int64_t cost, uint32_t how) {
    uint32_t number = enter_tile(wave, ldg_tiles_of(place));
    if (number == LDG_NONE) return false;
    uint32_t node = number * LDG_TILES_FLOORS + ldg_spot_of(place);
    return offer_node(wave, WAVE_ANY, node,
                      cost + wave_estimate(wave, WAVE_ANY, node, place.x, place.y), how);
}

static LDG_NOINLINE bool offer_doubts(ldg_wave *wave, ldg_place place, int64_t cost,
                                      uint32_t doubts, bool is_settled) {
    const ldg_query *query = wave->query;
    ldg_moves moves;
    if (is_settled)
        ldg_list_settled_moves(query->map, place, doubts, &query->body, &moves);
    else
        ldg_list_moves(query->map, place, doubts, wave->backward, &query->body, &moves);
    uint32_t how = (uint32_t)place.layer << LDG_LAYER_SHIFT | LDG_ANYHOW;
    for (const ldg_hop *hop = moves.hops; hop < moves.hops + moves.count; hop++)
        if (!offer_place(wave, ldg_hop_end(place, *hop), cost + ldg_hop_cost(*hop, &query->body),
                         how | hop->direction))
            return false;
    return true;
}

LDG_INLINE bool expand_node(ldg_wave *wave, wave_kind kind, uint32_t node, ldg_place place,
                            int64_t cost) {
    uint32_t spot = node % LDG_TILES_FLOORS;
    uint32_t unlinked = spot_needs[spot] & ~(uint32_t)tile_of_node(wave, node)->linked;
    if (LDG_UNLIKELY(unlinked) && !link_tile(wave, node / LDG_TILES_FLOORS, unlinked)) return false;

    const ldg_tile *tile = tile_of_node(wave, node);
    uint32_t ways = tile->ways[spot], exits = ways & LDG_EXITS;
    uint32_t arrival = tile->marks[spot] % (2 * LDG_DIRECTIONS);
    /* A filter might refuse the floors that a better chain passes. */
    if (arrival < LDG_ANYHOW && (kind != WAVE_ANY || !wave->query->filter))
        exits &= ~ldg_needless(arrival, ways_beside(wave, tile, spot, ldg_opposite(arrival)),
                               ways_beside(wave, tile, spot, ldg_flank(arrival, 0)),
                               ways_beside(wave, tile, spot, ldg_flank(arrival, 1)));
    for (; exits; exits &= exits - 1) {
        uint32_t direction = ldg_lowest_bit(exits), next = node_beside(tile, spot, direction);
        int32_t estimate = wave_estimate(wave, kind, next, place.x + ldg_dx[direction],
                                         place.y + ldg_dy[direction]);
        if (!offer_node(wave, kind, next, cost + ldg_step_cost(direction) + estimate, direction))
            return false;
    }
    return ways <= LDG_EXITS ||
           offer_doubts(wave, place, cost, ways >> LDG_DOUBTS_SHIFT, tile->is_settled);
}

LDG_INLINE ledge_status run_wave(ldg_wave *wave, wave_kind kind, int64_t reserve) {
    ldg_query *query = wave->query;
    while (query->budget > reserve) {
        uint32_t node;
        if (!ldg_queue_pop(&wave->queue, &node)) return LEDGE_UNREACHABLE;
        ldg_tile *tile = tile_of_node(wave, node);
        uint64_t *mark = &tile->marks[node % LDG_TILES_FLOORS];
        if ((int64_t)(*mark >> LDG_KEY_SHIFT) != wave->queue.key) continue; /* since bettered */
        query->budget--;

        ldg_place place = ldg_place_in(tile->at, node % LDG_TILES_FLOORS);
        int32_t estimate = wave_estimate(wave, kind, node, place.x, place.y);
        bool may_end = kind != WAVE_SPREADING && wave->compass && estimate == 0;
        /* The filter is not asked about the body's start, at whichever end of the wave that is. */
        if (kind == WAVE_ANY && query->filter &&
            !(wave->backward ? may_end && ldg_goal_met(query->map, &wave->compass->goal, place)
                             : ldg_mark_is_origin(*mark)) &&
            !ldg_query_allows(query, place)) {
            *mark |= LDG_REFUSED;
            continue;
        }
        if (kind != WAVE_SPREADING && estimate <= wave->nearest_estimate) {
            wave->nearest = node;
            wave->nearest_estimate = estimate;
            if (may_end && ldg_goal_met(query->map, &wave->compass->goal, place)) return LEDGE_OK;
        }
        if (!expand_node(wave, kind, node, place, wave->queue.key - estimate))
            return query->pool->failure;
    }
    return LEDGE_BUDGET;
}

ledge_status ldg_wave_run(ldg_wave *wave, int64_t reserve) {
    const ldg_compass *compass = wave->compass;
    if (wave->query->filter || (compass && (compass->goal.radius > 0 || compass->tables)))
        return run_wave(wave, WAVE_ANY, reserve);
    return compass ? run_wave(wave, WAVE_TO_FLOOR, reserve)
                   : run_wave(wave, WAVE_SPREADING, reserve);
}

bool ldg_wave_start(ldg_wave *wave, ldg_query *query, const ldg_compass *compass, bool backward) {
    wave->query = query;
    wave->compass = compass;
    wave->backward = backward;
    wave->limit = LDG_MOST_KEY;
    wave->nearest = LDG_NONE;
    wave->nearest_estimate = INT32_MAX;
    return ldg_index_start(query->pool, &wave->index, FIRST_TILE_SLOTS) &&
           ldg_queue_start(query->pool, &wave->queue, 0);
}

bool ldg_wave_add_origin(ldg_wave *wave, ldg_place origin) {
    return offer_place(wave, origin, 0, LDG_NO_LAYER << LDG_LAYER_SHIFT | LDG_ANYHOW);
}

void ldg_wave_free(ldg_pool *pool, ldg_wave *wave) {
    ldg_index_free(pool, &wave->index);
    ldg_array_free(pool, &wave->tiles);
    ldg_queue_free(pool, &wave->queue);
}

ledge_status ldg_wave_spread(ldg_wave *wave, ldg_query *query, ldg_place origin, bool backward,
                             int64_t limit) {
    if (!ldg_wave_start(wave, query, NULL, backward) || !ldg_wave_add_origin(wave, origin))
        return query->pool->failure;
    wave->limit = ldg_min(limit, LDG_MOST_KEY);
    /* One unit more tells a spread that just fits its budget from one that does not. */
    ledge_status status = ldg_wave_run(wave, -1);
    return status == LEDGE_UNREACHABLE ? LEDGE_OK : status;
}

uint64_t ldg_tiles_reached(const ldg_tile *tile) {
    uint64_t missed = 0; /* an unmarked floor has the bit of a refused one */
    for (uint32_t spot = 0; spot < LDG_TILES_FLOORS; spot++)
        missed |= (tile->marks[spot] / LDG_REFUSED & 1) << spot;
    return ~missed;
}

static void reverse_points(ledge_point *points, size_t count) {
    for (size_t low = 0, high = count; low + 1 < high; low++, high--) {
        ledge_point kept = points[low];
        points[low] = points[high - 1];
        points[high - 1] = kept;
    }
}

ledge_status ldg_wave_route(const ldg_wave *wave, ledge_route *route) {
    if (wave->nearest == LDG_NONE) return LEDGE_OK;
    const ldg_query *query = wave->query;
    const ldg_tile *tile = tile_of_node(wave, wave->nearest);
    ldg_place place = ldg_place_in(tile->at, wave->nearest % LDG_TILES_FLOORS);
    uint64_t mark = tile->marks[ldg_spot_of(place)];
    int64_t cost = (int64_t)(mark >> LDG_KEY_SHIFT) - wave->nearest_estimate;
    size_t count = 0;
    while (!ldg_mark_is_origin(mark)) {
        ldg_place before = ldg_place_before(place, mark);
        ledge_point *steps = ldg_query_list(query, count);
        if (!steps) return query->pool->failure;
        steps[count++] = ldg_point_at(query->map, wave->backward ? before : place);
        /* An exit was taken by a link, which was made both ways. */
        tile = mark & LDG_ANYHOW
                   ? ldg_wave_tile(wave, ldg_index_find(&wave->index, ldg_tiles_of(before)))
                   : tile_of_node(wave, node_beside(tile, ldg_spot_of(place),
                                                    ldg_opposite(mark % LDG_DIRECTIONS)));
        place = before;
        mark = tile->marks[ldg_spot_of(place)];
    }
    if (!wave->backward) reverse_points((ledge_point *)query->list->items, count);
    route->steps = (const ledge_point *)query->list->items;
    route->count = count;
    route->cost = cost;
    return LEDGE_OK;
}
