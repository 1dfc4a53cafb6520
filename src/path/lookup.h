/* Routes that are looked up in the labels, wherever those are the whole truth. */
#ifndef LDG_LOOKUP_H
#define LDG_LOOKUP_H

#include "path/doorways.h"

typedef struct ldg_lookup {
    ldg_labels labels;
    ldg_door_search doors;
} ldg_lookup;

/* The query has labels, and no filter or refusals. Gives LEDGE_OK with a cheapest route,
 * LEDGE_TOO_FAR, an error, or LEDGE_BUDGET if it takes a search to tell. */
ledge_status ldg_look_up_route(ldg_lookup *lookup, ldg_query *query, const ldg_heuristic *heuristic,
                               const ldg_floor *start, ledge_route *route);

void ldg_lookup_free(ldg_pool *pool, ldg_lookup *lookup);

#endif
