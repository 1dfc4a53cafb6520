/* Paths that end short, as near to a point as the body can get. */
#ifndef LDG_NEAREST_H
#define LDG_NEAREST_H

#include "path/search.h"

/* Gives LEDGE_NEAREST with the route, LEDGE_BUDGET, or an error. `aim` may be anywhere. `so_far` is
 * what ldg_plan_route has said of the goal itself, or LEDGE_OK if it was not asked. */
ledge_status ldg_nearest_route(ledge_search *search, ldg_query *query, const ldg_floor *start,
                               ledge_point aim, ledge_status so_far, ledge_route *route);

#endif
