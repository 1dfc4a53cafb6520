/* The only place that chooses how a path is found. */
#ifndef LDG_PLAN_H
#define LDG_PLAN_H

#include "path/search.h"

/* Gives LEDGE_OK with a cheapest route; LEDGE_BUDGET with one that leads toward the goal;
 * LEDGE_UNREACHABLE if that has been proved; LEDGE_TOO_FAR if the search has run out of floors
 * within the query's limit; or an error. The search's proof has been reset for this query. */
ledge_status ldg_plan_route(ledge_search *search, ldg_query *query, const ldg_floor *start,
                            const ldg_goal *goal, ledge_route *route);

#endif
