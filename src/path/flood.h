/* Lists of floors, which floods and audits give. */
#ifndef LDG_FLOOD_H
#define LDG_FLOOD_H

#include "path/search.h"

/* Lists, in order, the floors of the search's `fill`. */
ledge_status ldg_list_fill(ledge_search *search, const ldg_query *query, ledge_floors *floors);

#endif
