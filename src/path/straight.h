/* The straight line, which needs no search. */
#ifndef LDG_STRAIGHT_H
#define LDG_STRAIGHT_H

#include "path/goal.h"

/* Asks the CPU for the heights along the start of a line, which would else come in one by one. */
void ldg_prefetch_line(const ledge_map *map, ledge_point from, ledge_point to);

/* How many steps the whole line to the goal's cell has. */
int64_t ldg_straight_length(const ldg_query *query, ledge_point from, const ldg_goal *goal);

/* Takes plain steps along the line toward the goal until that is met, which gives true and fills in
 * *route. They go to the optional `steps`, which has room for the whole line. */
bool ldg_straight_meets(ldg_query *query, const ldg_floor *start, const ldg_goal *goal,
                        ledge_point *steps, ledge_route *route);

#endif
