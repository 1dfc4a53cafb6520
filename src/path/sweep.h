/* The sweep finds paths that cost little more than open ground would, a bitboard at a time.
 *
 * Two directions, one straight and one diagonal, lead toward the goal with no waste. A plain step
 * in any other wastes an amount that depends only on its direction. For a goal to the
 * east-south-east:
 *
 *      198  99  58        So the sweep is Dijkstra's search by waste. It fills a tile along the two
 *      140   .   0        free directions with a few shifts of a word, and takes the others only
 *      140  41   0        when it must. Here a rock, whose corners cannot be cut, casts a shadow:
 *
 *      S 0 0 # . . .      0: filled from the start, with no waste
 *      . 0 0 0 0 0 0      a: seeded by a step south from a 0, which wastes 41, and then filled
 *      . a 0 0 0 0 0      The row behind the rock comes last: a step north-east wastes 58.
 *
 * It takes the usual costs of a step, and knows nothing of filters. */
#ifndef LDG_SWEEP_H
#define LDG_SWEEP_H

#include "path/heuristic.h"

typedef struct ldg_sweep {
    ldg_index index;
    ldg_array tiles;    /* by their numbers */
    ldg_array patches;  /* in order of waste */
    ldg_array seeds;    /* a stack */
    ldg_array deferred; /* seeds that cost more than a plain step, in order of waste */
} ldg_sweep;

/* For a goal that is one floor. Gives LEDGE_OK with a cheapest route, an error, or LEDGE_BUDGET if
 * another method must decide. It spends only a part of the query's budget. */
ledge_status ldg_sweep_route(ldg_sweep *sweep, ldg_query *query, const ldg_heuristic *heuristic,
                             ldg_place start, ledge_route *route);

void ldg_sweep_free(ldg_pool *pool, ldg_sweep *sweep);

#endif
