#include "path/fill.h"

#include "path/stale.h"

enum { FIRST_FILL_SLOTS = 64, USUAL_FLOORS_A_UNIT = 8, DOUBT_WORK = 4 };

static uint64_t sift_floors(const ldg_fill *fill, ldg_place tile, uint64_t floors) {
    return fill->sieve && floors ? fill->sieve(fill->context, tile, floors) : floors;
}

/* Marks floors as reached and charges for them. Gives those that moves may be made from. */
static uint64_t take_in(const ldg_fill *fill, ldg_fill_tile *tile, ldg_place at, uint64_t floors) {
    tile->reached |= floors;
    fill->query->budget -=
        (ldg_board_count(floors) + fill->floors_a_unit - 1) / fill->floors_a_unit;
    for (uint64_t left = fill->heeds_filter ? floors : 0; left; left &= left - 1) {
        ldg_place place = ldg_board_first(at, left);
        if (!ldg_same_place(place, fill->unasked) && !ldg_query_allows(fill->query, place))
            tile->refused |= ldg_board_of(place);
    }
    return floors & ~tile->refused;
}

static bool freshen_tile(ldg_fill *fill, ldg_fill_tile *tile, uint64_t floors) {
    bool was_queued = tile->fresh != 0;
    tile->fresh |= floors;
    return was_queued || !floors ||
           ldg_queue_push(fill->query->pool, &fill->queue, fill->queue.key + 1,
                          (uint32_t)(tile - ldg_fill_tile_of(fill, 0)));
}

static ldg_fill_tile *enter_fill_tile(ldg_fill *fill, ldg_place at) {
    return (ldg_fill_tile *)ldg_index_item(fill->query->pool, &fill->index, at, &fill->tiles,
                                           sizeof(ldg_fill_tile));
}

bool ldg_fill_add(ldg_fill *fill, ldg_place at, uint64_t floors) {
    floors = sift_floors(fill, at, floors);
    if (!floors) return true;
    ldg_fill_tile *tile = enter_fill_tile(fill, at);
    return tile && freshen_tile(fill, tile, take_in(fill, tile, at, floors & ~tile->reached));
}

bool ldg_fill_add_moves(ldg_fill *fill, ldg_place at, uint64_t floors) {
    if (!floors) return true;
    ldg_fill_tile *tile = enter_fill_tile(fill, at);
    fill->query->budget -= LDG_TILE_CELLS / fill->floors_a_unit;
    return tile && freshen_tile(fill, tile, floors);
}

static bool fill_by_move(void *context, const ldg_move *move) {
    ldg_place end = ldg_floor_place(&move->end);
    return ldg_fill_add((ldg_fill *)context, ldg_tile_of(end), ldg_board_of(end));
}

static bool fill_by_rule(ldg_fill *fill, ldg_place at, const ldg_boards *boards, uint64_t floors) {
    uint64_t doubters = 0;
    for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++)
        doubters |= boards->doubts[direction];
    for (floors &= doubters; floors; floors &= floors - 1) {
        uint32_t bit = ldg_lowest_bit(floors), doubts = 0;
        if (fill->floors_a_unit > 1) fill->query->budget -= DOUBT_WORK;
        for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++)
            doubts |= (uint32_t)(boards->doubts[direction] >> bit & 1) << direction;
        if (!ldg_each_move(fill->query->map, &fill->query->body, ldg_board_first(at, floors),
                           doubts, fill->backward, fill_by_move, fill))
            return false;
    }
    return true;
}

/* Spreads within a tile, and gives the floors whose other moves are now to be made. */
static uint64_t fill_within(const ldg_fill *fill, ldg_fill_tile *tile, ldg_place at) {
    uint64_t movers = tile->fresh;
    const uint64_t *exits = tile->boards.exits;
    tile->fresh = 0;
    if (!fill->heeds_filter)
        return movers |
               take_in(fill, tile, at,
                       sift_floors(fill, at, ldg_board_fill(movers, exits) & ~tile->reached));
    for (uint64_t front = movers; front; movers |= front) {
        uint64_t next = 0;
        for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++)
            next |= ldg_board_step(front & exits[direction], direction, 0);
        front = take_in(fill, tile, at, sift_floors(fill, at, next & ~tile->reached));
    }
    return movers;
}

static bool fill_from_tile(ldg_fill *fill, uint32_t number) {
    ldg_fill_tile *tile = ldg_fill_tile_of(fill, number);
    ldg_place at = ldg_index_place(&fill->index, number);
    if (!tile->has_boards) {
        ldg_ways ways[LDG_TILE_CELLS];
        ldg_boards_of(ldg_ways_of_tile(fill->query, at, fill->backward, ways).ways, &tile->boards);
        tile->has_boards = true;
    }
    uint64_t movers = fill_within(fill, tile, at), ends[LDG_DIRECTIONS];
    ldg_boards boards = tile->boards; /* the tile may move */
    ldg_board_spill(movers, boards.exits, ends);
    for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++)
        if (ends[direction] &&
            !ldg_fill_add(fill, ldg_place_beside(at, direction, at.layer), ends[direction]))
            return false;
    return fill_by_rule(fill, at, &boards, movers);
}

bool ldg_fill_start(ldg_fill *fill, ldg_query *query, bool backward) {
    fill->query = query;
    fill->backward = backward;
    fill->heeds_filter = false;
    fill->sieve = NULL;
    fill->floors_a_unit = USUAL_FLOORS_A_UNIT;
    return ldg_index_start(query->pool, &fill->index, FIRST_FILL_SLOTS) &&
           ldg_queue_start(query->pool, &fill->queue, 0);
}

ledge_status ldg_fill_run(ldg_fill *fill, int64_t reserve) {
    while (fill->query->budget > reserve) {
        uint32_t number;
        if (!ldg_queue_pop(&fill->queue, &number)) return LEDGE_OK;
        if (!fill_from_tile(fill, number)) return fill->query->pool->failure;
    }
    return LEDGE_BUDGET;
}

ledge_status ldg_fill_from(ldg_fill *fill, ldg_query *query, ldg_place start, bool backward) {
    if (!ldg_fill_start(fill, query, backward)) return query->pool->failure;
    fill->heeds_filter = query->filter != NULL;
    fill->unasked = start;
    fill->floors_a_unit = 1;
    /* One unit more tells a fill that just fits its budget from one that does not. */
    return ldg_fill_add(fill, ldg_tile_of(start), ldg_board_of(start)) ? ldg_fill_run(fill, -1)
                                                                       : query->pool->failure;
}

void ldg_fill_free(ldg_pool *pool, ldg_fill *fill) {
    ldg_index_free(pool, &fill->index);
    ldg_array_free(pool, &fill->tiles);
    ldg_queue_free(pool, &fill->queue);
}
