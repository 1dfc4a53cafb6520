/* Written by scripts/generator/generate.py, from ledge.h and description.py. */
#include "binding.h"

/* clang-format off */
JNIEXPORT jlong JNICALL Java_ledge_Native_version(
    JNIEnv *env, jclass owner) {
    return (intptr_t)ledge_version();
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapFromHeights(
    JNIEnv *env, jclass owner, jlong heights, jint width, jint height, jint cell_size, jlong out) {
    return ledge_map_from_heights(pointer(heights), width, height, cell_size, pointer(out));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapOpenWith(
    JNIEnv *env, jclass owner, jlong path, jlong options, jlong out) {
    return or_errno(ledge_map_open_with(pointer(path), pointer(options), pointer(out)));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapOpenMemory(
    JNIEnv *env, jclass owner, jlong bytes, jlong size, jlong options, jlong out) {
    return ledge_map_open_memory(pointer(bytes), size, pointer(options), pointer(out));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapSave(
    JNIEnv *env, jclass owner, jlong map, jlong path) {
    return or_errno(ledge_map_save(pointer(map), pointer(path)));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapSaveMemory(
    JNIEnv *env, jclass owner, jlong map, jlong bytes, jlong capacity, jlong size) {
    return ledge_map_save_memory(pointer(map), pointer(bytes), capacity, pointer(size));
}
JNIEXPORT void JNICALL Java_ledge_Native_mapClose(
    JNIEnv *env, jclass owner, jlong map) {
    ledge_map_close(pointer(map));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapInfo(
    JNIEnv *env, jclass owner, jlong map, jlong info) {
    return ledge_map_info(pointer(map), pointer(info));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapWidth(
    JNIEnv *env, jclass owner, jlong map) {
    return ledge_map_width(pointer(map));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapHeight(
    JNIEnv *env, jclass owner, jlong map) {
    return ledge_map_height(pointer(map));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapCellSize(
    JNIEnv *env, jclass owner, jlong map) {
    return ledge_map_cell_size(pointer(map));
}
JNIEXPORT jint JNICALL Java_ledge_Native_solids(
    JNIEnv *env, jclass owner, jlong map, jint x, jint y, jint stops, jlong solids, jlong count) {
    return ledge_solids(pointer(map), x, y, stops, pointer(solids), pointer(count));
}
JNIEXPORT jint JNICALL Java_ledge_Native_thinBoxes(
    JNIEnv *env, jclass owner, jlong map, jint x, jint y, jlong boxes, jlong capacity, jlong count) {
    return ledge_thin_boxes(pointer(map), x, y, pointer(boxes), capacity, pointer(count));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapLink(
    JNIEnv *env, jclass owner, jlong map, jint index, jlong link) {
    return ledge_map_link(pointer(map), index, pointer(link));
}
JNIEXPORT jint JNICALL Java_ledge_Native_bodyResolve(
    JNIEnv *env, jclass owner, jlong map, jlong body, jlong out) {
    return ledge_body_resolve(pointer(map), pointer(body), pointer(out));
}
JNIEXPORT void JNICALL Java_ledge_Native_mapPlacement(
    JNIEnv *env, jclass owner, jlong map, jlong placement) {
    ledge_map_placement(pointer(map), pointer(placement));
}
JNIEXPORT jint JNICALL Java_ledge_Native_worldToPoint(
    JNIEnv *env, jclass owner, jlong map, jlong world, jlong point) {
    return ledge_world_to_point(pointer(map), pointer(world), pointer(point));
}
JNIEXPORT jint JNICALL Java_ledge_Native_pointToWorld(
    JNIEnv *env, jclass owner, jlong map, jint point_x, jint point_y, jint point_z, jlong world) {
    return ledge_point_to_world(pointer(map), (ledge_point){point_x, point_y, point_z}, pointer(world));
}
JNIEXPORT jint JNICALL Java_ledge_Native_builderCreate(
    JNIEnv *env, jclass owner, jint width, jint height, jint cell_size, jlong out) {
    return ledge_builder_create(width, height, cell_size, pointer(out));
}
JNIEXPORT void JNICALL Java_ledge_Native_builderDestroy(
    JNIEnv *env, jclass owner, jlong builder) {
    ledge_builder_destroy(pointer(builder));
}
JNIEXPORT jint JNICALL Java_ledge_Native_builderSetGround(
    JNIEnv *env, jclass owner, jlong builder, jint x, jint y, jlong heights, jlong count) {
    return ledge_builder_set_ground(pointer(builder), x, y, pointer(heights), count);
}
JNIEXPORT jint JNICALL Java_ledge_Native_builderSetSurface(
    JNIEnv *env, jclass owner, jlong builder, jint x, jint y, jint surface) {
    return ledge_builder_set_surface(pointer(builder), x, y, surface);
}
JNIEXPORT jint JNICALL Java_ledge_Native_builderAddBox(
    JNIEnv *env, jclass owner, jlong builder, jlong box) {
    return ledge_builder_add_box(pointer(builder), pointer(box));
}
JNIEXPORT jint JNICALL Java_ledge_Native_builderAddDoor(
    JNIEnv *env, jclass owner, jlong builder, jlong name, jlong box) {
    return ledge_builder_add_door(pointer(builder), pointer(name), pointer(box));
}
JNIEXPORT jint JNICALL Java_ledge_Native_builderAddLink(
    JNIEnv *env, jclass owner, jlong builder, jlong link) {
    return ledge_builder_add_link(pointer(builder), pointer(link));
}
JNIEXPORT jint JNICALL Java_ledge_Native_builderSetPlacement(
    JNIEnv *env, jclass owner, jlong builder, jlong placement) {
    return ledge_builder_set_placement(pointer(builder), pointer(placement));
}
JNIEXPORT jint JNICALL Java_ledge_Native_builderBuild(
    JNIEnv *env, jclass owner, jlong builder, jlong options, jlong out) {
    return ledge_builder_build(pointer(builder), pointer(options), pointer(out));
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapFork(
    JNIEnv *env, jclass owner, jlong map, jlong out) {
    return ledge_map_fork(pointer(map), pointer(out));
}
JNIEXPORT jint JNICALL Java_ledge_Native_addBox(
    JNIEnv *env, jclass owner, jlong instance, jlong name, jlong box) {
    return ledge_add_box(pointer(instance), pointer(name), pointer(box));
}
JNIEXPORT jint JNICALL Java_ledge_Native_removeBox(
    JNIEnv *env, jclass owner, jlong instance, jlong name) {
    return ledge_remove_box(pointer(instance), pointer(name));
}
JNIEXPORT jint JNICALL Java_ledge_Native_openDoor(
    JNIEnv *env, jclass owner, jlong instance, jlong name) {
    return ledge_open_door(pointer(instance), pointer(name));
}
JNIEXPORT jint JNICALL Java_ledge_Native_shutDoor(
    JNIEnv *env, jclass owner, jlong instance, jlong name) {
    return ledge_shut_door(pointer(instance), pointer(name));
}
JNIEXPORT jint JNICALL Java_ledge_Native_setCells(
    JNIEnv *env, jclass owner, jlong instance, jint x, jint y, jint w, jint h, jint ground, jint surface) {
    return ledge_set_cells(pointer(instance), x, y, w, h, ground, surface);
}
JNIEXPORT jint JNICALL Java_ledge_Native_restoreCells(
    JNIEnv *env, jclass owner, jlong instance, jint x, jint y, jint w, jint h) {
    return ledge_restore_cells(pointer(instance), x, y, w, h);
}
JNIEXPORT jint JNICALL Java_ledge_Native_mapDoor(
    JNIEnv *env, jclass owner, jlong map, jint index, jlong door) {
    return ledge_map_door(pointer(map), index, pointer(door));
}
JNIEXPORT jint JNICALL Java_ledge_Native_floorFor(
    JNIEnv *env, jclass owner, jlong map, jlong point, jlong body, jlong surface) {
    return ledge_floor_for(pointer(map), pointer(point), pointer(body), pointer(surface));
}
JNIEXPORT jint JNICALL Java_ledge_Native_fits(
    JNIEnv *env, jclass owner, jlong map, jint feet_x, jint feet_y, jint feet_z, jlong body, jlong extra) {
    return ledge_fits(pointer(map), (ledge_point){feet_x, feet_y, feet_z}, pointer(body), pointer(extra));
}
JNIEXPORT jint JNICALL Java_ledge_Native_nearestFit(
    JNIEnv *env, jclass owner, jlong map, jint point_x, jint point_y, jint point_z, jlong body, jint radius, jlong floor) {
    return ledge_nearest_fit(pointer(map), (ledge_point){point_x, point_y, point_z}, pointer(body), radius, pointer(floor));
}
JNIEXPORT jint JNICALL Java_ledge_Native_inReach(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jint to_x, jint to_y, jint to_z, jlong reach) {
    return ledge_in_reach(pointer(map), (ledge_point){from_x, from_y, from_z}, (ledge_point){to_x, to_y, to_z}, pointer(reach));
}
JNIEXPORT jboolean JNICALL Java_ledge_Native_sight(
    JNIEnv *env, jclass owner, jlong map, jint eye_x, jint eye_y, jint eye_z, jint target_x, jint target_y, jint target_z) {
    return ledge_sight(pointer(map), (ledge_point){eye_x, eye_y, eye_z}, (ledge_point){target_x, target_y, target_z});
}
JNIEXPORT void JNICALL Java_ledge_Native_sightMany(
    JNIEnv *env, jclass owner, jlong map, jlong eyes, jlong targets, jlong count, jlong clear) {
    ledge_sight_many(pointer(map), pointer(eyes), pointer(targets), count, pointer(clear));
}
JNIEXPORT jint JNICALL Java_ledge_Native_ray(
    JNIEnv *env, jclass owner, jlong map, jint eye_x, jint eye_y, jint eye_z, jint target_x, jint target_y, jint target_z, jlong hit) {
    return ledge_ray(pointer(map), (ledge_point){eye_x, eye_y, eye_z}, (ledge_point){target_x, target_y, target_z}, pointer(hit));
}
JNIEXPORT jint JNICALL Java_ledge_Native_sightStepped(
    JNIEnv *env, jclass owner, jlong map, jint eye_x, jint eye_y, jint eye_z, jint target_x, jint target_y, jint target_z, jlong hit) {
    return ledge_sight_stepped(pointer(map), (ledge_point){eye_x, eye_y, eye_z}, (ledge_point){target_x, target_y, target_z}, pointer(hit));
}
JNIEXPORT jint JNICALL Java_ledge_Native_attackWide(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jint to_x, jint to_y, jint to_z, jlong body, jlong reach, jint target_eye, jint target_width, jlong hit) {
    return ledge_attack_wide(pointer(map), (ledge_point){from_x, from_y, from_z}, (ledge_point){to_x, to_y, to_z}, pointer(body), pointer(reach), target_eye, target_width, pointer(hit));
}
JNIEXPORT jint JNICALL Java_ledge_Native_attackBox(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jlong name, jlong body, jlong reach, jlong hit) {
    return ledge_attack_box(pointer(map), (ledge_point){from_x, from_y, from_z}, pointer(name), pointer(body), pointer(reach), pointer(hit));
}
JNIEXPORT jint JNICALL Java_ledge_Native_attackManyWide(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jlong targets, jlong body, jlong reach, jint target_eye, jint target_width, jlong hits, jlong count) {
    return ledge_attack_many_wide(pointer(map), (ledge_point){from_x, from_y, from_z}, pointer(targets), pointer(body), pointer(reach), target_eye, target_width, pointer(hits), pointer(count));
}
JNIEXPORT jint JNICALL Java_ledge_Native_view(
    JNIEnv *env, jclass owner, jlong map, jint eye_x, jint eye_y, jint eye_z, jint radius, jint target_eye, jlong floors, jlong capacity, jlong count) {
    return ledge_view(pointer(map), (ledge_point){eye_x, eye_y, eye_z}, radius, target_eye, pointer(floors), capacity, pointer(count));
}
JNIEXPORT jint JNICALL Java_ledge_Native_cover(
    JNIEnv *env, jclass owner, jlong map, jint eye_x, jint eye_y, jint eye_z, jint feet_x, jint feet_y, jint feet_z, jlong body, jlong hidden) {
    return ledge_cover(pointer(map), (ledge_point){eye_x, eye_y, eye_z}, (ledge_point){feet_x, feet_y, feet_z}, pointer(body), pointer(hidden));
}
JNIEXPORT jint JNICALL Java_ledge_Native_lob(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jint to_x, jint to_y, jint to_z, jint apex, jlong hit) {
    return ledge_lob(pointer(map), (ledge_point){from_x, from_y, from_z}, (ledge_point){to_x, to_y, to_z}, apex, pointer(hit));
}
JNIEXPORT jint JNICALL Java_ledge_Native_land(
    JNIEnv *env, jclass owner, jlong map, jint at_x, jint at_y, jint at_z, jlong body, jlong move) {
    return ledge_land(pointer(map), (ledge_point){at_x, at_y, at_z}, pointer(body), pointer(move));
}
JNIEXPORT jint JNICALL Java_ledge_Native_step(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jint dx, jint dy, jlong body, jlong move) {
    return ledge_step(pointer(map), (ledge_point){from_x, from_y, from_z}, dx, dy, pointer(body), pointer(move));
}
JNIEXPORT jint JNICALL Java_ledge_Native_jump(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jint dx, jint dy, jlong body, jlong move) {
    return ledge_jump(pointer(map), (ledge_point){from_x, from_y, from_z}, dx, dy, pointer(body), pointer(move));
}
JNIEXPORT jint JNICALL Java_ledge_Native_walkLine(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jint x, jint y, jlong body, jobject filter, jlong progress) {
    return ledge_walk_line(pointer(map), (ledge_point){from_x, from_y, from_z}, x, y, pointer(body), FILTER(env, filter), pointer(progress));
}
JNIEXPORT jint JNICALL Java_ledge_Native_pushLine(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jint x, jint y, jlong body, jobject filter, jlong progress) {
    return ledge_push_line(pointer(map), (ledge_point){from_x, from_y, from_z}, x, y, pointer(body), FILTER(env, filter), pointer(progress));
}
JNIEXPORT jint JNICALL Java_ledge_Native_checkRoute(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jlong steps, jlong count, jlong body, jobject filter, jlong progress) {
    return ledge_check_route(pointer(map), (ledge_point){from_x, from_y, from_z}, pointer(steps), count, pointer(body), FILTER(env, filter), pointer(progress));
}
JNIEXPORT jint JNICALL Java_ledge_Native_moveTo(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jint to_x, jint to_y, jint to_z, jlong body, jobject filter, jlong move) {
    return ledge_move_to(pointer(map), (ledge_point){from_x, from_y, from_z}, (ledge_point){to_x, to_y, to_z}, pointer(body), FILTER(env, filter), pointer(move));
}
JNIEXPORT jint JNICALL Java_ledge_Native_moves(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jlong body, jlong moves, jlong capacity, jlong count) {
    return ledge_moves(pointer(map), (ledge_point){from_x, from_y, from_z}, pointer(body), pointer(moves), capacity, pointer(count));
}
JNIEXPORT jint JNICALL Java_ledge_Native_searchCreate(
    JNIEnv *env, jclass owner, jlong max_bytes, jlong out) {
    return ledge_search_create(max_bytes, pointer(out));
}
JNIEXPORT void JNICALL Java_ledge_Native_searchDestroy(
    JNIEnv *env, jclass owner, jlong search) {
    ledge_search_destroy(pointer(search));
}
JNIEXPORT jlong JNICALL Java_ledge_Native_searchBytes(
    JNIEnv *env, jclass owner, jlong search) {
    return ledge_search_bytes(pointer(search));
}
JNIEXPORT void JNICALL Java_ledge_Native_searchTrim(
    JNIEnv *env, jclass owner, jlong search, jlong keep_bytes) {
    ledge_search_trim(pointer(search), keep_bytes);
}
JNIEXPORT jlong JNICALL Java_ledge_Native_searchWork(
    JNIEnv *env, jclass owner, jlong search) {
    return ledge_search_work(pointer(search));
}
JNIEXPORT jint JNICALL Java_ledge_Native_tablesCreate(
    JNIEnv *env, jclass owner, jlong map, jlong body, jint bytes_per_cell, jlong out) {
    return ledge_tables_create(pointer(map), pointer(body), bytes_per_cell, pointer(out));
}
JNIEXPORT void JNICALL Java_ledge_Native_tablesDestroy(
    JNIEnv *env, jclass owner, jlong tables) {
    ledge_tables_destroy(pointer(tables));
}
JNIEXPORT jlong JNICALL Java_ledge_Native_tablesBytes(
    JNIEnv *env, jclass owner, jlong tables) {
    return ledge_tables_bytes(pointer(tables));
}
JNIEXPORT jboolean JNICALL Java_ledge_Native_bodiesShareTables(
    JNIEnv *env, jclass owner, jlong map, jlong a, jlong b) {
    return ledge_bodies_share_tables(pointer(map), pointer(a), pointer(b));
}
JNIEXPORT jint JNICALL Java_ledge_Native_tablesSave(
    JNIEnv *env, jclass owner, jlong tables, jlong path) {
    return or_errno(ledge_tables_save(pointer(tables), pointer(path)));
}
JNIEXPORT jint JNICALL Java_ledge_Native_tablesSaveMemory(
    JNIEnv *env, jclass owner, jlong tables, jlong bytes, jlong capacity, jlong size) {
    return ledge_tables_save_memory(pointer(tables), pointer(bytes), capacity, pointer(size));
}
JNIEXPORT jint JNICALL Java_ledge_Native_tablesOpen(
    JNIEnv *env, jclass owner, jlong map, jlong body, jlong path, jlong out) {
    return or_errno(ledge_tables_open(pointer(map), pointer(body), pointer(path), pointer(out)));
}
JNIEXPORT jint JNICALL Java_ledge_Native_tablesOpenMemory(
    JNIEnv *env, jclass owner, jlong map, jlong body, jlong bytes, jlong size, jlong out) {
    return ledge_tables_open_memory(pointer(map), pointer(body), pointer(bytes), size, pointer(out));
}
JNIEXPORT jlong JNICALL Java_ledge_Native_routeMoves(
    JNIEnv *env, jclass owner, jlong search) {
    return (intptr_t)ledge_route_moves(pointer(search));
}
JNIEXPORT jint JNICALL Java_ledge_Native_path(
    JNIEnv *env, jclass owner, jlong map, jlong search, jint from_x, jint from_y, jint from_z, jint to_x, jint to_y, jint to_z, jlong body, jlong options, jobject filter, jlong route) {
    return ledge_path(pointer(map), pointer(search), (ledge_point){from_x, from_y, from_z}, (ledge_point){to_x, to_y, to_z}, pointer(body), with_filter(pointer(options), FILTER(env, filter)), pointer(route));
}
JNIEXPORT jint JNICALL Java_ledge_Native_pathToAttack(
    JNIEnv *env, jclass owner, jlong map, jlong search, jint from_x, jint from_y, jint from_z, jint to_x, jint to_y, jint to_z, jlong body, jlong reach, jint target_eye, jlong options, jobject filter, jlong route) {
    return ledge_path_to_attack(pointer(map), pointer(search), (ledge_point){from_x, from_y, from_z}, (ledge_point){to_x, to_y, to_z}, pointer(body), pointer(reach), target_eye, with_filter(pointer(options), FILTER(env, filter)), pointer(route));
}
JNIEXPORT jint JNICALL Java_ledge_Native_waypoints(
    JNIEnv *env, jclass owner, jlong map, jint from_x, jint from_y, jint from_z, jlong steps, jlong count, jlong body, jobject filter, jlong waypoints, jlong waypoint_count) {
    return ledge_waypoints(pointer(map), (ledge_point){from_x, from_y, from_z}, pointer(steps), count, pointer(body), FILTER(env, filter), pointer(waypoints), pointer(waypoint_count));
}
JNIEXPORT jint JNICALL Java_ledge_Native_flood(
    JNIEnv *env, jclass owner, jlong map, jlong search, jint from_x, jint from_y, jint from_z, jlong body, jint limit, jlong options, jobject filter, jlong floors) {
    return ledge_flood(pointer(map), pointer(search), (ledge_point){from_x, from_y, from_z}, pointer(body), limit, with_filter(pointer(options), FILTER(env, filter)), pointer(floors));
}
JNIEXPORT jint JNICALL Java_ledge_Native_randomFloor(
    JNIEnv *env, jclass owner, jlong map, jlong search, jint from_x, jint from_y, jint from_z, jlong body, jint limit, jlong seed, jlong options, jobject filter, jlong floor) {
    return ledge_random_floor(pointer(map), pointer(search), (ledge_point){from_x, from_y, from_z}, pointer(body), limit, seed, with_filter(pointer(options), FILTER(env, filter)), pointer(floor));
}
JNIEXPORT jint JNICALL Java_ledge_Native_fieldCreate(
    JNIEnv *env, jclass owner, jlong max_bytes, jlong out) {
    return ledge_field_create(max_bytes, pointer(out));
}
JNIEXPORT void JNICALL Java_ledge_Native_fieldDestroy(
    JNIEnv *env, jclass owner, jlong field) {
    ledge_field_destroy(pointer(field));
}
JNIEXPORT jint JNICALL Java_ledge_Native_fieldBuild(
    JNIEnv *env, jclass owner, jlong map, jlong search, jint to_x, jint to_y, jint to_z, jlong body, jint limit, jlong options, jobject filter, jlong field) {
    return ledge_field_build(pointer(map), pointer(search), (ledge_point){to_x, to_y, to_z}, pointer(body), limit, with_filter(pointer(options), FILTER(env, filter)), pointer(field));
}
JNIEXPORT jint JNICALL Java_ledge_Native_fieldToward(
    JNIEnv *env, jclass owner, jlong field, jint from_x, jint from_y, jint from_z, jlong next, jlong cost) {
    return ledge_field_toward(pointer(field), (ledge_point){from_x, from_y, from_z}, pointer(next), pointer(cost));
}
JNIEXPORT jint JNICALL Java_ledge_Native_fieldAway(
    JNIEnv *env, jclass owner, jlong field, jint from_x, jint from_y, jint from_z, jlong next) {
    return ledge_field_away(pointer(field), (ledge_point){from_x, from_y, from_z}, pointer(next));
}
JNIEXPORT jint JNICALL Java_ledge_Native_traps(
    JNIEnv *env, jclass owner, jlong map, jlong search, jint from_x, jint from_y, jint from_z, jlong body, jlong options, jobject filter, jlong floors) {
    return ledge_traps(pointer(map), pointer(search), (ledge_point){from_x, from_y, from_z}, pointer(body), with_filter(pointer(options), FILTER(env, filter)), pointer(floors));
}
JNIEXPORT jint JNICALL Java_ledge_Native_perches(
    JNIEnv *env, jclass owner, jlong map, jlong search, jint from_x, jint from_y, jint from_z, jlong player, jlong monster, jlong reach, jlong options, jobject filter, jlong floors) {
    return ledge_perches(pointer(map), pointer(search), (ledge_point){from_x, from_y, from_z}, pointer(player), pointer(monster), pointer(reach), with_filter(pointer(options), FILTER(env, filter)), pointer(floors));
}
