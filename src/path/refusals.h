/* Routes that were found without the filter, and the floors on them that it refuses. */
#ifndef LDG_REFUSALS_H
#define LDG_REFUSALS_H

#include "path/query.h"

/* Asks the query's filter about each step of a cheapest route, and steps round those that it
 * refuses where that costs nothing. LEDGE_OK if the route is then allowed. Otherwise
 * LEDGE_FILTERED, with more floors in `refusals`; or LEDGE_BUDGET if another try would be of no
 * use. */
ledge_status ldg_mend_route(const ldg_query *query, const ldg_floor *start,
                            const ledge_route *route, ldg_refusals *refusals);

#endif
