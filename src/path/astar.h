/* A*, or without a heuristic Dijkstra's search, over tiles of ways. Tiles are made as it first
 * comes to them, so its memory follows its own size. It serves any map, body and filter. */
#ifndef LDG_ASTAR_H
#define LDG_ASTAR_H

#include "path/heuristic.h"
#include "path/pruning.h"
#include "util/queue.h"

/* A floor's mark: its key, which is its cost and its estimate, above 12 bits on how it was reached.
 *
 *     bits 0-2   the direction           bits 4-10   the layer before, after a doubt
 *     bit 3      LDG_ANYHOW: no exit     bit 11      the filter refuses the floor
 *
 * A layer that no floor has marks the origin, or with direction 1 an arrival by a link. */
enum { LDG_LAYER_SHIFT = 4, LDG_NO_LAYER = 127, LDG_REFUSED = 1 << 11, LDG_KEY_SHIFT = 12 };
enum {
    LDG_AT_ORIGIN = LDG_NO_LAYER << LDG_LAYER_SHIFT | (int)LDG_ANYHOW,
    LDG_BY_LINK = LDG_AT_ORIGIN | 1
};
#define LDG_UNMARKED UINT64_MAX

typedef struct ldg_astar_tile {
    uint64_t marks[LDG_TILE_CELLS];
    ldg_ways ways[LDG_TILE_CELLS];
    const uint16_t *crossings; /* optional: the tables' */
    uint32_t around[9];        /* the tiles of this layer around it, and itself, row by row */
    uint32_t known;            /* a bit for each of those that is set; its own, once it has ways */
    uint32_t portals;          /* those of the heuristic's that may matter in it and beside it */
    ldg_place at;
} ldg_astar_tile;

/* A node is a floor of the search: its tile's number times 64, plus its spot. */
typedef struct ldg_astar {
    ldg_index index;
    ldg_array tiles;
    ldg_queue queue;
    ldg_array order; /* uint32_t: the nodes that a backward search has closed, cheapest first */
    uint32_t closed;

    ldg_query *query;
    const ldg_heuristic *heuristic; /* NULL to spread without a goal */
    bool backward, prunes;
    int32_t costs[LDG_DIRECTIONS]; /* of a plain step */
    uint32_t nearest; /* the node that met the goal, or else the one that came closest */
    int32_t nearest_estimate;
} ldg_astar;

/* False if memory ran out. */
bool ldg_astar_start(ldg_astar *astar, ldg_query *query, const ldg_heuristic *heuristic,
                     ldg_place origin, bool backward);
void ldg_astar_free(ldg_pool *pool, ldg_astar *astar);

/* Works until the query's budget is down to `reserve`, which gives LEDGE_BUDGET, and can go on
 * later. Otherwise gives LEDGE_OK at the goal, LEDGE_TOO_FAR with nothing left within the query's
 * limit, or an error. */
ledge_status ldg_astar_run(ldg_astar *astar, int64_t reserve);

/* Marks the floors that cost at most the query's limit from the origin, or to it if `backward`. */
ledge_status ldg_dijkstra(ldg_astar *astar, ldg_query *query, ldg_place origin, bool backward);

/* The moves from the origin to the `nearest` node. */
ledge_status ldg_astar_route(const ldg_astar *astar, ledge_route *route);

static inline ldg_astar_tile *ldg_astar_tile_of(const ldg_astar *astar, uint32_t number) {
    return (ldg_astar_tile *)astar->tiles.items + number;
}

/* The floors of a tile that have been marked, and that the filter has not refused,
 * as a bitboard. */
uint64_t ldg_astar_reached(const ldg_astar_tile *tile);

static inline int64_t ldg_mark_key(uint64_t mark) {
    return (int64_t)(mark >> LDG_KEY_SHIFT);
}

static inline bool ldg_mark_is(uint64_t mark, uint32_t how) {
    return (mark & (LDG_REFUSED - 1)) == how;
}

/* The place from which the search came to one that is not the origin. */
ldg_place ldg_astar_before(const ldg_astar *astar, ldg_place place, uint64_t mark);

#endif
