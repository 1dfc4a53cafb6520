#include "recipes.h"

bool take_next_move(const ledge_map *map, ledge_point *at, ledge_point next,
                    const ledge_body *body) {
    ledge_move move;
    ledge_status status = ledge_move_to(map, *at, next, body, NULL, &move);
    *at = move.at; /* move.fall and move.landing say whether that hurt */
    return status == LEDGE_OK;
}

ledge_status raise_ice_wall(ledge_map *instance, ledge_point at, const ledge_point *crowd,
                            size_t count) {
    ledge_box ice = {at.x - 2, at.y, 5, 1, at.z, at.z + 32, 0, LEDGE_BOX_PASSES_SIGHT};
    for (size_t i = 0; i < count; i++)
        if (ledge_fits(instance, crowd[i], NULL, &ice) != LEDGE_OK) return LEDGE_NO_ROOM;
    return ledge_add_box(instance, "ice wall", &ice);
}

ledge_status move_lift(ledge_map *instance, ledge_box *lift, int32_t rise, ledge_point *rider) {
    ledge_remove_box(instance, "lift");
    ledge_point carried = {rider->x, rider->y, rider->z + rise};
    ledge_status room = ledge_fits(instance, carried, NULL, NULL);
    if (room == LEDGE_OK) {
        lift->bottom += rise;
        lift->top += rise;
        *rider = carried;
    }
    ledge_status added = ledge_add_box(instance, "lift", lift);
    return added == LEDGE_OK ? room : added;
}

ledge_status fork_with_doors_open(const ledge_map *map, int32_t doors, ledge_map **planning) {
    ledge_status status = ledge_map_fork(map, planning);
    ledge_door door;
    for (int32_t i = 0; i < doors && status == LEDGE_OK; i++)
        if (ledge_map_door(map, i, &door) == LEDGE_OK)
            status = ledge_open_door(*planning, door.name);
    return status;
}

bool move_or_open(ledge_map *instance, int32_t doors, ledge_point *at, ledge_point next) {
    if (take_next_move(instance, at, next, NULL)) return true;
    ledge_reach arm = LEDGE_REACH_INIT(LEDGE_SQUARE, ledge_map_cell_size(instance));
    ledge_door door;
    for (int32_t i = 0; i < doors; i++)
        if (ledge_map_door(instance, i, &door) == LEDGE_OK && !door.open &&
            ledge_attack_box(instance, *at, door.name, NULL, &arm, NULL) == LEDGE_OK)
            ledge_open_door(instance, door.name);
    return take_next_move(instance, at, next, NULL);
}

bool is_clear_of_edges(void *context, ledge_point floor) {
    const edge_check *check = context;
    for (int32_t dy = -1; dy <= 1; dy++)
        for (int32_t dx = -1; dx <= 1; dx++) {
            ledge_progress shoved;
            ledge_push_line(check->map, floor, floor.x + dx, floor.y + dy, check->body, NULL,
                            &shoved);
            if (shoved.move.landing == LEDGE_LANDING_FATAL) return false;
        }
    return true;
}
