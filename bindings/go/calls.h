/* Written by scripts/generator/generate.py, from ledge.h and description.py. */
#include "binding.h"

/* clang-format off */
typedef struct { ledge_status status; ledge_map *out; } go_map_from_heights_result;
static inline go_map_from_heights_result go_map_from_heights(const int16_t *heights, int32_t width, int32_t height, int32_t cell_size) {
    go_map_from_heights_result r = {0};
    r.status = ledge_map_from_heights(heights, width, height, cell_size, &r.out);
    return r;
}

typedef struct { ledge_status status; ledge_map *out; } go_map_open_with_result;
static inline go_map_open_with_result go_map_open_with(const char *path, const ledge_map_options *options) {
    go_map_open_with_result r = {0};
    if (!path) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_map_open_with(path, options, &r.out);
    return r;
}

typedef struct { ledge_status status; ledge_map *out; } go_map_open_memory_result;
static inline go_map_open_memory_result go_map_open_memory(const void *bytes, size_t size, const ledge_map_options *options) {
    go_map_open_memory_result r = {0};
    r.status = ledge_map_open_memory(bytes, size, options, &r.out);
    return r;
}

typedef struct { ledge_status status; } go_map_save_result;
static inline go_map_save_result go_map_save(const ledge_map *map, const char *path) {
    go_map_save_result r = {0};
    if (!map || !path) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_map_save(map, path);
    return r;
}

typedef struct { ledge_status status; size_t size; } go_map_save_memory_result;
static inline go_map_save_memory_result go_map_save_memory(const ledge_map *map, void *bytes, size_t capacity) {
    go_map_save_memory_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_map_save_memory(map, bytes, capacity, &r.size);
    return r;
}

typedef struct { ledge_status status; ledge_info info; } go_map_info_result;
static inline go_map_info_result go_map_info(const ledge_map *map) {
    go_map_info_result r = {0};
    r.info = (ledge_info)LEDGE_INFO_INIT;
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_map_info(map, &r.info);
    return r;
}

typedef struct { ledge_status status; size_t count; } go_solids_result;
static inline go_solids_result go_solids(const ledge_map *map, int32_t x, int32_t y, int32_t stops, ledge_solid *solids) {
    go_solids_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_solids(map, x, y, stops, solids, &r.count);
    return r;
}

typedef struct { ledge_status status; size_t count; } go_thin_boxes_result;
static inline go_thin_boxes_result go_thin_boxes(const ledge_map *map, int32_t x, int32_t y, ledge_box *boxes, size_t capacity) {
    go_thin_boxes_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_thin_boxes(map, x, y, boxes, capacity, &r.count);
    return r;
}

typedef struct { ledge_status status; ledge_link link; } go_map_link_result;
static inline go_map_link_result go_map_link(const ledge_map *map, int32_t index) {
    go_map_link_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_map_link(map, index, &r.link);
    return r;
}

typedef struct { ledge_status status; ledge_body out; } go_body_resolve_result;
static inline go_body_resolve_result go_body_resolve(const ledge_map *map, const ledge_body *body) {
    go_body_resolve_result r = {0};
    r.out = (ledge_body)LEDGE_BODY_INIT;
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_body_resolve(map, body, &r.out);
    return r;
}

typedef struct { ledge_status status; ledge_placement placement; } go_map_placement_result;
static inline go_map_placement_result go_map_placement(const ledge_map *map) {
    go_map_placement_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else ledge_map_placement(map, &r.placement);
    return r;
}

typedef struct { ledge_status status; ledge_point point; } go_world_to_point_result;
static inline go_world_to_point_result go_world_to_point(const ledge_map *map, const int64_t *world) {
    go_world_to_point_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_world_to_point(map, world, &r.point);
    return r;
}

typedef struct { ledge_status status; } go_point_to_world_result;
static inline go_point_to_world_result go_point_to_world(const ledge_map *map, ledge_point point, int64_t *world) {
    go_point_to_world_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_point_to_world(map, point, world);
    return r;
}

typedef struct { ledge_status status; ledge_builder *out; } go_builder_create_result;
static inline go_builder_create_result go_builder_create(int32_t width, int32_t height, int32_t cell_size) {
    go_builder_create_result r = {0};
    r.status = ledge_builder_create(width, height, cell_size, &r.out);
    return r;
}

typedef struct { ledge_status status; } go_builder_set_ground_result;
static inline go_builder_set_ground_result go_builder_set_ground(ledge_builder *builder, int32_t x, int32_t y, const int16_t *heights, size_t count) {
    go_builder_set_ground_result r = {0};
    if (!builder) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_builder_set_ground(builder, x, y, heights, count);
    return r;
}

typedef struct { ledge_status status; } go_builder_set_surface_result;
static inline go_builder_set_surface_result go_builder_set_surface(ledge_builder *builder, int32_t x, int32_t y, int32_t surface) {
    go_builder_set_surface_result r = {0};
    if (!builder) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_builder_set_surface(builder, x, y, surface);
    return r;
}

typedef struct { ledge_status status; } go_builder_add_box_result;
static inline go_builder_add_box_result go_builder_add_box(ledge_builder *builder, const ledge_box *box) {
    go_builder_add_box_result r = {0};
    if (!builder) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_builder_add_box(builder, box);
    return r;
}

typedef struct { ledge_status status; } go_builder_add_door_result;
static inline go_builder_add_door_result go_builder_add_door(ledge_builder *builder, const char *name, const ledge_box *box) {
    go_builder_add_door_result r = {0};
    if (!builder || !name) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_builder_add_door(builder, name, box);
    return r;
}

typedef struct { ledge_status status; } go_builder_add_link_result;
static inline go_builder_add_link_result go_builder_add_link(ledge_builder *builder, ledge_link link) {
    go_builder_add_link_result r = {0};
    if (!builder) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_builder_add_link(builder, &link);
    return r;
}

typedef struct { ledge_status status; } go_builder_set_placement_result;
static inline go_builder_set_placement_result go_builder_set_placement(ledge_builder *builder, ledge_placement placement) {
    go_builder_set_placement_result r = {0};
    if (!builder) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_builder_set_placement(builder, &placement);
    return r;
}

typedef struct { ledge_status status; ledge_map *out; } go_builder_build_result;
static inline go_builder_build_result go_builder_build(const ledge_builder *builder, const ledge_map_options *options) {
    go_builder_build_result r = {0};
    if (!builder) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_builder_build(builder, options, &r.out);
    return r;
}

typedef struct { ledge_status status; ledge_map *out; } go_map_fork_result;
static inline go_map_fork_result go_map_fork(const ledge_map *map) {
    go_map_fork_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_map_fork(map, &r.out);
    return r;
}

typedef struct { ledge_status status; } go_add_box_result;
static inline go_add_box_result go_add_box(ledge_map *instance, const char *name, const ledge_box *box) {
    go_add_box_result r = {0};
    if (!instance || !name) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_add_box(instance, name, box);
    return r;
}

typedef struct { ledge_status status; } go_remove_box_result;
static inline go_remove_box_result go_remove_box(ledge_map *instance, const char *name) {
    go_remove_box_result r = {0};
    if (!instance || !name) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_remove_box(instance, name);
    return r;
}

typedef struct { ledge_status status; } go_open_door_result;
static inline go_open_door_result go_open_door(ledge_map *instance, const char *name) {
    go_open_door_result r = {0};
    if (!instance || !name) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_open_door(instance, name);
    return r;
}

typedef struct { ledge_status status; } go_shut_door_result;
static inline go_shut_door_result go_shut_door(ledge_map *instance, const char *name) {
    go_shut_door_result r = {0};
    if (!instance || !name) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_shut_door(instance, name);
    return r;
}

typedef struct { ledge_status status; } go_set_cells_result;
static inline go_set_cells_result go_set_cells(ledge_map *instance, int32_t x, int32_t y, int32_t w, int32_t h, int32_t ground, int32_t surface) {
    go_set_cells_result r = {0};
    if (!instance) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_set_cells(instance, x, y, w, h, ground, surface);
    return r;
}

typedef struct { ledge_status status; } go_restore_cells_result;
static inline go_restore_cells_result go_restore_cells(ledge_map *instance, int32_t x, int32_t y, int32_t w, int32_t h) {
    go_restore_cells_result r = {0};
    if (!instance) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_restore_cells(instance, x, y, w, h);
    return r;
}

typedef struct { ledge_status status; ledge_door door; } go_map_door_result;
static inline go_map_door_result go_map_door(const ledge_map *map, int32_t index) {
    go_map_door_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_map_door(map, index, &r.door);
    return r;
}

typedef struct { ledge_status status; ledge_point point; int32_t surface; } go_floor_for_result;
static inline go_floor_for_result go_floor_for(const ledge_map *map, ledge_point point, const ledge_body *body) {
    go_floor_for_result r = {0};
    r.point = point;
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_floor_for(map, &r.point, body, &r.surface);
    return r;
}

typedef struct { ledge_status status; } go_fits_result;
static inline go_fits_result go_fits(const ledge_map *map, ledge_point feet, const ledge_body *body, const ledge_box *extra) {
    go_fits_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_fits(map, feet, body, extra);
    return r;
}

typedef struct { ledge_status status; ledge_point floor; } go_nearest_fit_result;
static inline go_nearest_fit_result go_nearest_fit(const ledge_map *map, ledge_point point, const ledge_body *body, int32_t radius) {
    go_nearest_fit_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_nearest_fit(map, point, body, radius, &r.floor);
    return r;
}

typedef struct { ledge_status status; } go_in_reach_result;
static inline go_in_reach_result go_in_reach(const ledge_map *map, ledge_point from, ledge_point to, ledge_reach reach) {
    go_in_reach_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_in_reach(map, from, to, &reach);
    return r;
}

typedef struct { ledge_status status; bool value; } go_sight_result;
static inline go_sight_result go_sight(const ledge_map *map, ledge_point eye, ledge_point target) {
    go_sight_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.value = ledge_sight(map, eye, target);
    return r;
}

typedef struct { ledge_status status; } go_sight_many_result;
static inline go_sight_many_result go_sight_many(const ledge_map *map, const ledge_point *eyes, const ledge_point *targets, size_t count, uint8_t *clear) {
    go_sight_many_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else ledge_sight_many(map, eyes, targets, count, clear);
    return r;
}

typedef struct { ledge_status status; ledge_point hit; } go_ray_result;
static inline go_ray_result go_ray(const ledge_map *map, ledge_point eye, ledge_point target) {
    go_ray_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_ray(map, eye, target, &r.hit);
    return r;
}

typedef struct { ledge_status status; ledge_point hit; } go_sight_stepped_result;
static inline go_sight_stepped_result go_sight_stepped(const ledge_map *map, ledge_point eye, ledge_point target) {
    go_sight_stepped_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_sight_stepped(map, eye, target, &r.hit);
    return r;
}

typedef struct { ledge_status status; ledge_point hit; } go_attack_wide_result;
static inline go_attack_wide_result go_attack_wide(const ledge_map *map, ledge_point from, ledge_point to, const ledge_body *body, ledge_reach reach, int32_t target_eye, int32_t target_width) {
    go_attack_wide_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_attack_wide(map, from, to, body, &reach, target_eye, target_width, &r.hit);
    return r;
}

typedef struct { ledge_status status; ledge_point hit; } go_attack_box_result;
static inline go_attack_box_result go_attack_box(const ledge_map *map, ledge_point from, const char *name, const ledge_body *body, ledge_reach reach) {
    go_attack_box_result r = {0};
    if (!map || !name) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_attack_box(map, from, name, body, &reach, &r.hit);
    return r;
}

typedef struct { ledge_status status; size_t count; } go_attack_many_wide_result;
static inline go_attack_many_wide_result go_attack_many_wide(const ledge_map *map, ledge_point from, ledge_targets targets, const ledge_body *body, ledge_reach reach, int32_t target_eye, int32_t target_width, size_t *hits) {
    go_attack_many_wide_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_attack_many_wide(map, from, &targets, body, &reach, target_eye, target_width, hits, &r.count);
    return r;
}

typedef struct { ledge_status status; size_t count; } go_view_result;
static inline go_view_result go_view(const ledge_map *map, ledge_point eye, int32_t radius, int32_t target_eye, ledge_point *floors, size_t capacity) {
    go_view_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_view(map, eye, radius, target_eye, floors, capacity, &r.count);
    return r;
}

typedef struct { ledge_status status; int32_t hidden; } go_cover_result;
static inline go_cover_result go_cover(const ledge_map *map, ledge_point eye, ledge_point feet, const ledge_body *body) {
    go_cover_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_cover(map, eye, feet, body, &r.hidden);
    return r;
}

typedef struct { ledge_status status; ledge_point hit; } go_lob_result;
static inline go_lob_result go_lob(const ledge_map *map, ledge_point from, ledge_point to, int32_t apex) {
    go_lob_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_lob(map, from, to, apex, &r.hit);
    return r;
}

typedef struct { ledge_status status; ledge_move move; } go_land_result;
static inline go_land_result go_land(const ledge_map *map, ledge_point at, const ledge_body *body) {
    go_land_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_land(map, at, body, &r.move);
    return r;
}

typedef struct { ledge_status status; ledge_move move; } go_step_result;
static inline go_step_result go_step(const ledge_map *map, ledge_point from, int32_t dx, int32_t dy, const ledge_body *body) {
    go_step_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_step(map, from, dx, dy, body, &r.move);
    return r;
}

typedef struct { ledge_status status; ledge_move move; } go_jump_result;
static inline go_jump_result go_jump(const ledge_map *map, ledge_point from, int32_t dx, int32_t dy, const ledge_body *body) {
    go_jump_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_jump(map, from, dx, dy, body, &r.move);
    return r;
}

typedef struct { ledge_status status; ledge_progress progress; } go_walk_line_result;
static inline go_walk_line_result go_walk_line(const ledge_map *map, ledge_point from, int32_t x, int32_t y, const ledge_body *body, uintptr_t filter) {
    go_walk_line_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_walk_line(map, from, x, y, body, GO_FILTER(filter), &r.progress);
    return r;
}

typedef struct { ledge_status status; ledge_progress progress; } go_push_line_result;
static inline go_push_line_result go_push_line(const ledge_map *map, ledge_point from, int32_t x, int32_t y, const ledge_body *body, uintptr_t filter) {
    go_push_line_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_push_line(map, from, x, y, body, GO_FILTER(filter), &r.progress);
    return r;
}

typedef struct { ledge_status status; ledge_progress progress; } go_check_route_result;
static inline go_check_route_result go_check_route(const ledge_map *map, ledge_point from, const ledge_point *steps, size_t count, const ledge_body *body, uintptr_t filter) {
    go_check_route_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_check_route(map, from, steps, count, body, GO_FILTER(filter), &r.progress);
    return r;
}

typedef struct { ledge_status status; ledge_move move; } go_move_to_result;
static inline go_move_to_result go_move_to(const ledge_map *map, ledge_point from, ledge_point to, const ledge_body *body, uintptr_t filter) {
    go_move_to_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_move_to(map, from, to, body, GO_FILTER(filter), &r.move);
    return r;
}

typedef struct { ledge_status status; size_t count; } go_moves_result;
static inline go_moves_result go_moves(const ledge_map *map, ledge_point from, const ledge_body *body, ledge_edge *moves, size_t capacity) {
    go_moves_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_moves(map, from, body, moves, capacity, &r.count);
    return r;
}

typedef struct { ledge_status status; ledge_search *out; } go_search_create_result;
static inline go_search_create_result go_search_create(size_t max_bytes) {
    go_search_create_result r = {0};
    r.status = ledge_search_create(max_bytes, &r.out);
    return r;
}

typedef struct { ledge_status status; size_t value; } go_search_bytes_result;
static inline go_search_bytes_result go_search_bytes(const ledge_search *search) {
    go_search_bytes_result r = {0};
    if (!search) r.status = LEDGE_BAD_ARGUMENT;
    else r.value = ledge_search_bytes(search);
    return r;
}

typedef struct { ledge_status status; } go_search_trim_result;
static inline go_search_trim_result go_search_trim(ledge_search *search, size_t keep_bytes) {
    go_search_trim_result r = {0};
    if (!search) r.status = LEDGE_BAD_ARGUMENT;
    else ledge_search_trim(search, keep_bytes);
    return r;
}

typedef struct { ledge_status status; int64_t value; } go_search_work_result;
static inline go_search_work_result go_search_work(const ledge_search *search) {
    go_search_work_result r = {0};
    if (!search) r.status = LEDGE_BAD_ARGUMENT;
    else r.value = ledge_search_work(search);
    return r;
}

typedef struct { ledge_status status; ledge_tables *out; } go_tables_create_result;
static inline go_tables_create_result go_tables_create(const ledge_map *map, const ledge_body *body, int32_t bytes_per_cell) {
    go_tables_create_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_tables_create(map, body, bytes_per_cell, &r.out);
    return r;
}

typedef struct { ledge_status status; size_t value; } go_tables_bytes_result;
static inline go_tables_bytes_result go_tables_bytes(const ledge_tables *tables) {
    go_tables_bytes_result r = {0};
    if (!tables) r.status = LEDGE_BAD_ARGUMENT;
    else r.value = ledge_tables_bytes(tables);
    return r;
}

typedef struct { ledge_status status; bool value; } go_bodies_share_tables_result;
static inline go_bodies_share_tables_result go_bodies_share_tables(const ledge_map *map, const ledge_body *a, const ledge_body *b) {
    go_bodies_share_tables_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.value = ledge_bodies_share_tables(map, a, b);
    return r;
}

typedef struct { ledge_status status; } go_tables_save_result;
static inline go_tables_save_result go_tables_save(const ledge_tables *tables, const char *path) {
    go_tables_save_result r = {0};
    if (!tables || !path) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_tables_save(tables, path);
    return r;
}

typedef struct { ledge_status status; size_t size; } go_tables_save_memory_result;
static inline go_tables_save_memory_result go_tables_save_memory(const ledge_tables *tables, void *bytes, size_t capacity) {
    go_tables_save_memory_result r = {0};
    if (!tables) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_tables_save_memory(tables, bytes, capacity, &r.size);
    return r;
}

typedef struct { ledge_status status; ledge_tables *out; } go_tables_open_result;
static inline go_tables_open_result go_tables_open(const ledge_map *map, const ledge_body *body, const char *path) {
    go_tables_open_result r = {0};
    if (!map || !path) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_tables_open(map, body, path, &r.out);
    return r;
}

typedef struct { ledge_status status; ledge_tables *out; } go_tables_open_memory_result;
static inline go_tables_open_memory_result go_tables_open_memory(const ledge_map *map, const ledge_body *body, const void *bytes, size_t size) {
    go_tables_open_memory_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_tables_open_memory(map, body, bytes, size, &r.out);
    return r;
}

typedef struct { ledge_status status; ledge_route route; } go_path_result;
static inline go_path_result go_path(const ledge_map *map, ledge_search *search, ledge_point from, ledge_point to, const ledge_body *body, ledge_search_options options, uintptr_t filter) {
    go_path_result r = {0};
    options.filter = GO_FILTER(filter);
    if (!map || !search) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_path(map, search, from, to, body, &options, &r.route);
    return r;
}

typedef struct { ledge_status status; ledge_route route; } go_path_to_attack_result;
static inline go_path_to_attack_result go_path_to_attack(const ledge_map *map, ledge_search *search, ledge_point from, ledge_point to, const ledge_body *body, ledge_reach reach, int32_t target_eye, ledge_search_options options, uintptr_t filter) {
    go_path_to_attack_result r = {0};
    options.filter = GO_FILTER(filter);
    if (!map || !search) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_path_to_attack(map, search, from, to, body, &reach, target_eye, &options, &r.route);
    return r;
}

typedef struct { ledge_status status; size_t waypoint_count; } go_waypoints_result;
static inline go_waypoints_result go_waypoints(const ledge_map *map, ledge_point from, const ledge_point *steps, size_t count, const ledge_body *body, uintptr_t filter, ledge_point *waypoints) {
    go_waypoints_result r = {0};
    if (!map) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_waypoints(map, from, steps, count, body, GO_FILTER(filter), waypoints, &r.waypoint_count);
    return r;
}

typedef struct { ledge_status status; ledge_floors floors; } go_flood_result;
static inline go_flood_result go_flood(const ledge_map *map, ledge_search *search, ledge_point from, const ledge_body *body, int32_t limit, ledge_search_options options, uintptr_t filter) {
    go_flood_result r = {0};
    options.filter = GO_FILTER(filter);
    if (!map || !search) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_flood(map, search, from, body, limit, &options, &r.floors);
    return r;
}

typedef struct { ledge_status status; ledge_point floor; } go_random_floor_result;
static inline go_random_floor_result go_random_floor(const ledge_map *map, ledge_search *search, ledge_point from, const ledge_body *body, int32_t limit, uint64_t seed, ledge_search_options options, uintptr_t filter) {
    go_random_floor_result r = {0};
    options.filter = GO_FILTER(filter);
    if (!map || !search) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_random_floor(map, search, from, body, limit, seed, &options, &r.floor);
    return r;
}

typedef struct { ledge_status status; ledge_field *out; } go_field_create_result;
static inline go_field_create_result go_field_create(size_t max_bytes) {
    go_field_create_result r = {0};
    r.status = ledge_field_create(max_bytes, &r.out);
    return r;
}

typedef struct { ledge_status status; } go_field_build_result;
static inline go_field_build_result go_field_build(const ledge_map *map, ledge_search *search, ledge_point to, const ledge_body *body, int32_t limit, ledge_search_options options, uintptr_t filter, ledge_field *field) {
    go_field_build_result r = {0};
    options.filter = GO_FILTER(filter);
    if (!map || !search || !field) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_field_build(map, search, to, body, limit, &options, field);
    return r;
}

typedef struct { ledge_status status; ledge_point next; int64_t cost; } go_field_toward_result;
static inline go_field_toward_result go_field_toward(const ledge_field *field, ledge_point from) {
    go_field_toward_result r = {0};
    if (!field) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_field_toward(field, from, &r.next, &r.cost);
    return r;
}

typedef struct { ledge_status status; ledge_point next; } go_field_away_result;
static inline go_field_away_result go_field_away(const ledge_field *field, ledge_point from) {
    go_field_away_result r = {0};
    if (!field) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_field_away(field, from, &r.next);
    return r;
}

typedef struct { ledge_status status; ledge_floors floors; } go_traps_result;
static inline go_traps_result go_traps(const ledge_map *map, ledge_search *search, ledge_point from, const ledge_body *body, ledge_search_options options, uintptr_t filter) {
    go_traps_result r = {0};
    options.filter = GO_FILTER(filter);
    if (!map || !search) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_traps(map, search, from, body, &options, &r.floors);
    return r;
}

typedef struct { ledge_status status; ledge_floors floors; } go_perches_result;
static inline go_perches_result go_perches(const ledge_map *map, ledge_search *search, ledge_point from, const ledge_body *player, const ledge_body *monster, ledge_reach reach, ledge_search_options options, uintptr_t filter) {
    go_perches_result r = {0};
    options.filter = GO_FILTER(filter);
    if (!map || !search) r.status = LEDGE_BAD_ARGUMENT;
    else r.status = ledge_perches(map, search, from, player, monster, &reach, &options, &r.floors);
    return r;
}
