/* A flood fill: the floors that some floors lead to, or that lead to them, a bitboard at a time. It
 * keeps no costs, which makes it many times quicker than Dijkstra's search. */
#ifndef LDG_FILL_H
#define LDG_FILL_H

#include "path/query.h"
#include "util/queue.h"

typedef struct ldg_fill_tile {
    ldg_boards boards;
    uint64_t reached;
    uint64_t fresh;   /* floors whose moves are still to be made */
    uint64_t refused; /* those reached that the filter refuses */
    bool has_boards;
} ldg_fill_tile;

/* Gives those of some floors that the fill is to take in. The others are known already. */
typedef uint64_t ldg_fill_sieve(void *context, ldg_place tile, uint64_t floors);

typedef struct ldg_fill {
    ldg_index index;
    ldg_array tiles; /* by their numbers */
    ldg_queue queue;

    ldg_query *query;
    bool backward;
    /* These may be set after the start. */
    bool heeds_filter;
    ldg_place unasked; /* the body's start, which the filter is never asked about */
    ldg_fill_sieve *sieve;
    void *context;
    uint32_t floors_a_unit; /* of the budget */
} ldg_fill;

/* These give false if memory ran out. */
bool ldg_fill_start(ldg_fill *fill, ldg_query *query, bool backward);
bool ldg_fill_add(ldg_fill *fill, ldg_place tile, uint64_t floors);

/* Makes the moves of floors that the sieve may keep out. */
bool ldg_fill_add_moves(ldg_fill *fill, ldg_place tile, uint64_t floors);

/* Works until the query's budget is down to `reserve`, which gives LEDGE_BUDGET, and can go on
 * later. Otherwise gives LEDGE_OK with nothing left, or an error. */
ledge_status ldg_fill_run(ldg_fill *fill, int64_t reserve);

/* Fills from one floor, heeding the filter and the budget, with `start` as the body's start. */
ledge_status ldg_fill_from(ldg_fill *fill, ldg_query *query, ldg_place start, bool backward);

void ldg_fill_free(ldg_pool *pool, ldg_fill *fill);

static inline ldg_fill_tile *ldg_fill_tile_of(const ldg_fill *fill, uint32_t number) {
    return (ldg_fill_tile *)fill->tiles.items + number;
}

/* The floors of a tile that have been reached and not refused. */
static inline uint64_t ldg_fill_floors(const ldg_fill *fill, uint32_t number) {
    return number == LDG_NONE
               ? 0
               : ldg_fill_tile_of(fill, number)->reached & ~ldg_fill_tile_of(fill, number)->refused;
}

static inline uint64_t ldg_fill_floors_in(const ldg_fill *fill, ldg_place tile) {
    return ldg_fill_floors(fill, ldg_index_find(&fill->index, tile));
}

#endif
