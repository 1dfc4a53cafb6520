/* The ops. Each gets a request whose values are valid and whose points have a z. */
#ifndef TOOLS_QUERY_OPS_H
#define TOOLS_QUERY_OPS_H

#include "query/request.h"
#include "query/session.h"
#include "query/vocabulary.h"

typedef ledge_status op_function(session *in, const request *asked, reply *answer);

op_function OP_FUNCTIONS;

/* About how much work a request takes beside any search, in the units of a budget. */
typedef int64_t work_function(const session *in, const request *asked);

work_function work_of_map, work_of_box, work_of_cells, work_of_radius, work_of_view,
    work_of_targets, work_of_reach, work_of_siege, work_of_line, work_of_points;

/* What each floor that the request searches or walks over takes, at least 1. */
work_function work_of_floor;

#endif
