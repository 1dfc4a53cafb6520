/* Written by scripts/generator/generate.py, from ledge.h and description.py. */
// clang-format off

#define REQUEST_KEYS(X) \
    X(read_point, "from", &out->from) \
    X(read_point, "at", &out->from) \
    X(read_point, "to", &out->to) \
    X(read_direction, "by", out->by) \
    X(read_body, "body", &out->body) \
    X(read_body, "player", &out->body) \
    X(read_body, "monster", &out->monster) \
    X(read_reach, "reach", &out->reach) \
    X(read_box_value, "box", &out->box) \
    X(read_name, "name", &out->name) \
    X(read_length, "target_eye", &out->target_eye) \
    X(read_int32_in, "target_width", 1, LEDGE_MAX_WIDTH, &out->target_width) \
    X(read_int32_in, "radius", 0, LEDGE_MAX_RADIUS, &out->radius) \
    X(read_int32_in, "apex", 0, LEDGE_MAX_APEX, &out->apex) \
    X(read_length, "limit", &out->limit) \
    X(read_length, "budget", &out->budget) \
    X(read_int32, "seed", &out->seed) \
    X(read_int32, "x", &out->cells.x) \
    X(read_int32, "y", &out->cells.y) \
    X(read_int32, "w", &out->cells.w) \
    X(read_int32, "h", &out->cells.h) \
    X(read_surface, "surface", &out->cells.surface) \
    X(read_height, "ground", &out->ground) \
    X(read_stopped, "stops", &out->stops) \
    X(read_bool, "brief", &out->brief) \
    X(read_bool, "stepped", &out->stepped) \
    X(read_bool, "jump", &out->jump) \
    X(read_bool, "waypoints", &out->waypoints) \
    X(read_bool, "nearest", &out->nearest) \
    X(read_points, "steps", &out->points) \
    X(read_points, "targets", &out->points) \
    X(read_points, "monsters", &out->points) \
    X(read_points, "blocked", &out->blocked) \
    X(read_lengths, "eyes", &out->eyes) \
    X(read_world, "world", out->world)

#define OP_FUNCTIONS \
    op_info, op_solids, op_to_world, op_from_world, op_add_box, op_remove_box, op_open_door, op_shut_door, op_set_cells, op_restore_cells, op_reach, op_sight, op_attack, op_attack_box, op_attack_many, op_view, op_cover, op_lob, op_floor, op_fits, op_nearest_fit, op_step, op_land, op_move_to, op_moves, op_walk_line, op_push_line, op_check_route, op_path, op_flood, op_random_floor, op_field, op_traps, op_perches

#define OP_ROWS \
    {"info", op_info, work_of_map, POINT_CELL, POINT_CELL, {NULL}, {NULL}}, \
    {"solids", op_solids, NULL, POINT_CELL, POINT_CELL, {"at"}, {"stops"}}, \
    {"to_world", op_to_world, NULL, POINT_FEET, POINT_CELL, {"at"}, {NULL}}, \
    {"from_world", op_from_world, NULL, POINT_CELL, POINT_CELL, {"world"}, {NULL}}, \
    {"add_box", op_add_box, work_of_box, POINT_CELL, POINT_CELL, {"name", "box"}, {NULL}}, \
    {"remove_box", op_remove_box, NULL, POINT_CELL, POINT_CELL, {"name"}, {NULL}}, \
    {"open_door", op_open_door, NULL, POINT_CELL, POINT_CELL, {"name"}, {NULL}}, \
    {"shut_door", op_shut_door, NULL, POINT_CELL, POINT_CELL, {"name"}, {NULL}}, \
    {"set_cells", op_set_cells, work_of_cells, POINT_CELL, POINT_CELL, {"x", "y", "ground"}, {"w", "h", "surface"}}, \
    {"restore_cells", op_restore_cells, work_of_cells, POINT_CELL, POINT_CELL, {"x", "y"}, {"w", "h"}}, \
    {"reach", op_reach, NULL, POINT_FEET, POINT_FEET, {"from", "to", "reach"}, {NULL}}, \
    {"sight", op_sight, NULL, POINT_EYE, POINT_EYE, {"from", "to"}, {"stepped"}}, \
    {"attack", op_attack, NULL, POINT_FEET, POINT_TARGET, {"from", "to", "reach"}, {"body", "target_eye", "target_width"}}, \
    {"attack_box", op_attack_box, work_of_siege, POINT_FEET, POINT_CELL, {"from", "name", "reach"}, {"body"}}, \
    {"attack_many", op_attack_many, work_of_targets, POINT_FEET, POINT_CELL, {"from", "targets", "reach"}, {"body", "target_eye", "target_width", "eyes"}}, \
    {"view", op_view, work_of_view, POINT_EYE, POINT_CELL, {"from", "radius"}, {"target_eye"}}, \
    {"cover", op_cover, NULL, POINT_EYE, POINT_FEET, {"from", "to"}, {"body"}}, \
    {"lob", op_lob, NULL, POINT_EYE, POINT_EYE, {"from", "to", "apex"}, {NULL}}, \
    {"floor", op_floor, NULL, POINT_FEET, POINT_CELL, {"at"}, {"body"}}, \
    {"fits", op_fits, NULL, POINT_FEET, POINT_CELL, {"at"}, {"body", "box"}}, \
    {"nearest_fit", op_nearest_fit, work_of_radius, POINT_FEET, POINT_CELL, {"at", "radius"}, {"body"}}, \
    {"step", op_step, NULL, POINT_FEET, POINT_CELL, {"from", "by"}, {"body", "jump"}}, \
    {"land", op_land, NULL, POINT_FEET, POINT_CELL, {"at"}, {"body"}}, \
    {"move_to", op_move_to, NULL, POINT_FEET, POINT_CELL, {"from", "to"}, {"body", "blocked"}}, \
    {"moves", op_moves, NULL, POINT_FEET, POINT_CELL, {"from"}, {"body"}}, \
    {"walk_line", op_walk_line, work_of_line, POINT_FEET, POINT_CELL, {"from", "to"}, {"body", "blocked"}}, \
    {"push_line", op_push_line, work_of_line, POINT_FEET, POINT_CELL, {"from", "to"}, {"body", "blocked"}}, \
    {"check_route", op_check_route, work_of_points, POINT_FEET, POINT_CELL, {"from", "steps"}, {"body", "blocked"}}, \
    {"path", op_path, NULL, POINT_FEET, POINT_GOAL, {"from", "to"}, {"body", "reach", "target_eye", "target_width", "limit", "nearest", "budget", "blocked", "waypoints"}}, \
    {"flood", op_flood, NULL, POINT_FEET, POINT_CELL, {"from", "limit"}, {"body", "budget", "blocked"}}, \
    {"random_floor", op_random_floor, NULL, POINT_FEET, POINT_CELL, {"from", "limit", "seed"}, {"body", "budget", "blocked"}}, \
    {"field", op_field, work_of_points, POINT_CELL, POINT_FEET, {"to", "limit", "monsters"}, {"body", "budget", "blocked"}}, \
    {"traps", op_traps, NULL, POINT_FEET, POINT_CELL, {"from"}, {"body", "budget"}}, \
    {"perches", op_perches, work_of_reach, POINT_FEET, POINT_CELL, {"from", "reach"}, {"player", "monster", "budget"}},
