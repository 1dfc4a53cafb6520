#include "path/spread.h"

#include "path/tables.h"

enum { FIRST_SPREAD_SLOTS = 64 };

static bool reach_floors(ldg_spread *spread, ldg_place at, uint64_t floors) {
    const ldg_query *query = spread->query;
    uint32_t next = spread->index.count, number = ldg_index_enter(query->pool, &spread->index, at);
    if (number == LDG_NONE ||
        !ldg_reserve(query->pool, &spread->tiles, number + 1, sizeof(ldg_spread_tile)))
        return false;
    ldg_spread_tile *tile = ldg_spread_tile_of(spread, number);
    if (number == next) {
        ldg_ways ways[LDG_TILES_FLOORS];
        ldg_boards_of(ldg_ways_of_tile(query, at, spread->backward, ways), &tile->boards);
        tile->reached = tile->fresh = 0;
    }
    bool was_queued = tile->fresh != 0;
    tile->fresh |= floors & ~tile->reached;
    tile->reached |= floors;
    return was_queued || !tile->fresh ||
           ldg_queue_push(query->pool, &spread->queue, spread->queue.key + 1, number);
}

static bool spread_by_rule(ldg_spread *spread, ldg_place at, uint64_t floors, uint32_t direction) {
    const ldg_query *query = spread->query;
    for (; floors; floors &= floors - 1) {
        ldg_place place = ldg_board_first(at, floors);
        ldg_moves moves;
        ldg_list_moves(query->map, place, 1U << direction, spread->backward, &query->body, &moves);
        for (int32_t i = 0; i < moves.count; i++) {
            ldg_place end = ldg_hop_end(place, moves.hops[i]);
            if (!reach_floors(spread, ldg_tiles_of(end), ldg_board_of(end))) return false;
        }
    }
    return true;
}

static uint64_t fill_tile_from(const ldg_boards *boards, uint64_t floors) {
    for (uint64_t before = 0; floors != before;) {
        before = floors;
        for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++)
            floors |= ldg_board_step(floors & boards->exits[direction], direction, 0);
    }
    return floors;
}

static bool spread_from_tile(ldg_spread *spread, uint32_t number) {
    ldg_spread_tile *tile = ldg_spread_tile_of(spread, number);
    ldg_boards boards = tile->boards; /* the tile may move */
    ldg_place at = ldg_index_place(&spread->index, number);
    uint64_t floors = fill_tile_from(&boards, tile->fresh) & (tile->fresh | ~tile->reached);
    tile->reached |= floors;
    tile->fresh = 0;

    uint64_t around[3][3] = {{0}};
    for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++)
        for (uint32_t spill = 1; spill < LDG_SPILLS; spill++) {
            ldg_place side = ldg_tiles_after(ldg_place_of(1, 1, 0), direction, spill);
            around[side.y][side.x] |=
                ldg_board_step(floors & boards.exits[direction], direction, spill);
        }
    for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++) {
        uint64_t ends = around[1 + ldg_dy[direction]][1 + ldg_dx[direction]];
        if ((ends && !reach_floors(spread, ldg_place_beside(at, direction, at.layer), ends)) ||
            !spread_by_rule(spread, at, floors & boards.doubts[direction], direction))
            return false;
    }
    return true;
}

bool ldg_spread_from(ldg_spread *spread, const ldg_query *query, ldg_place origin, bool backward) {
    spread->query = query;
    spread->backward = backward;
    if (!ldg_index_start(query->pool, &spread->index, FIRST_SPREAD_SLOTS) ||
        !ldg_queue_start(query->pool, &spread->queue, 0) ||
        !reach_floors(spread, ldg_tiles_of(origin), ldg_board_of(origin)))
        return false;
    for (uint32_t number; ldg_queue_pop(&spread->queue, &number);)
        if (!spread_from_tile(spread, number)) return false;
    return true;
}

void ldg_spread_free(ldg_pool *pool, ldg_spread *spread) {
    ldg_index_free(pool, &spread->index);
    ldg_array_free(pool, &spread->tiles);
    ldg_queue_free(pool, &spread->queue);
}
