/* The ops. Each gets a request whose values are valid and whose points have a z. */
#ifndef TOOLS_QUERY_OPS_H
#define TOOLS_QUERY_OPS_H

#include "query/request.h"
#include "query/session.h"

typedef ledge_status op_function(session *in, const request *asked, reply *answer);

op_function op_info, op_solids, op_to_world, op_from_world, op_add_box, op_remove_box, op_open_door,
    op_shut_door, op_set_cells, op_restore_cells;
op_function op_reach, op_sight, op_attack, op_attack_box, op_attack_many, op_view, op_cover, op_lob;
op_function op_floor, op_fits, op_nearest_fit, op_land, op_step, op_walk_line, op_push_line,
    op_check_route, op_move_to, op_moves;
op_function op_path, op_flood, op_random_floor, op_field, op_traps, op_perches;

/* About how much work a request takes beside any search, in the units of a budget. */
typedef int64_t work_function(const ledge_map *map, const request *asked);

work_function work_of_map, work_of_box, work_of_cells, work_of_radius, work_of_view,
    work_of_targets, work_of_reach;

/* The work of one attack with the request's reach, at least 1. */
int64_t work_of_attack(const ledge_map *map, const request *asked);

#endif
