/* Jump-point search: A* that keeps only the jump points, which it finds by the jump tables. Where
 * those are stale it goes floor by floor. It knows nothing of filters. */
#ifndef LDG_JUMP_POINTS_H
#define LDG_JUMP_POINTS_H

#include "path/heuristic.h"
#include "util/queue.h"

enum { LDG_LANES = 1024 };

typedef struct ldg_jps {
    ldg_index index;
    ldg_array visits; /* by the floors' numbers */
    ldg_queue queue;
    ldg_index stale_tiles;
    ldg_array stale_ways; /* by their numbers */

    ldg_query *query;
    const ldg_heuristic *heuristic;
    ldg_rect goal_rect;
    bool may_be_stale;
    /* For each straight direction, a bit for the columns or rows that it crosses, in that order and
     * modulo LDG_LANES. It is set if a run along that column or row may have to stop. */
    uint64_t busy_lanes[4][LDG_LANES / 64 + 1];
    uint32_t nearest; /* the floor that met the goal, or else the one that came closest */
} ldg_jps;

/* These work as those of astar.h do. */
bool ldg_jps_start(ldg_jps *jps, ldg_query *query, const ldg_heuristic *heuristic,
                   ldg_place origin);
ledge_status ldg_jps_run(ldg_jps *jps, int64_t reserve);
ledge_status ldg_jps_route(const ldg_jps *jps, ledge_route *route);
void ldg_jps_free(ldg_pool *pool, ldg_jps *jps);

#endif
