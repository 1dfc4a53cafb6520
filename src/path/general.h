/* The general method: A* over hashed floors, with 64-bit costs. By itself it asks the step rule
 * about every move, which makes it the plain twin of the others. With the tables' runs it keeps
 * only the turns, works out the ways beside boxes afresh, and asks the rule only about doubts. */
#ifndef LDG_GENERAL_H
#define LDG_GENERAL_H

#include "path/landmarks.h"
#include "path/queue.h"

enum { LDG_LANES = 1024 };

typedef struct ldg_general {
    ldg_index index;
    ldg_array visits; /* by the floors' numbers */
    ldg_queue queue;
    ldg_index boxed_tiles; /* those that the tables may be wrong about */
    ldg_array boxed_ways;  /* by their numbers */

    ldg_query *query;
    const ldg_compass *compass;
    const uint32_t *runs; /* optional */
    ldg_rect goal_rect;
    /* For each straight direction, a bit for the columns or rows that it crosses, in that order and
     * modulo LDG_LANES. It is set if a run along that column or row may have to stop. */
    uint64_t busy_lanes[4][LDG_LANES / 64 + 1];
    uint32_t nearest; /* the floor that met the goal, or else the one that came closest */
} ldg_general;

/* Runs know nothing of filters, and look for boxes once a run, which must be quick. */
static inline bool ldg_runs_serve(const ldg_query *query) {
    const ledge_map *map = query->map;
    return query->tables && query->tables->runs && !query->filter &&
           !map->changed;
}

/* These work as the wave's do. */
bool ldg_general_start(ldg_general *general, ldg_query *query, const ldg_compass *compass,
                       ldg_place origin);
ledge_status ldg_general_run(ldg_general *general, int64_t reserve);
ledge_status ldg_general_route(const ldg_general *general, ledge_route *route);
void ldg_general_free(ldg_pool *pool, ldg_general *general);

#endif
