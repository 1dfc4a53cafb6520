/* Changing an instance: its own boxes, the baked doors, and its cells. */
#include "map/edit.h"

/* The slot of the shut door of that name, or LDG_NO_SLOT. */
static uint32_t find_shut_door(const ledge_map *map, const char *name) {
    uint32_t door = ldg_box_set_find(&map->doors, name);
    return door != LDG_NO_SLOT && ldg_door_is_open(map, door) ? LDG_NO_SLOT : door;
}

const ldg_named_box *ldg_map_find_box(const ledge_map *map, const char *name) {
    uint32_t slot = ldg_box_set_find(&map->boxes, name);
    if (slot != LDG_NO_SLOT) return &map->boxes.slots[slot];
    slot = find_shut_door(map, name);
    return slot != LDG_NO_SLOT ? &map->doors.slots[slot] : NULL;
}

ledge_status ledge_add_box(ledge_map *instance, const char *name, const ledge_box *box) {
    if (!instance->is_instance) return LEDGE_READ_ONLY;
    ldg_named_box added = {*box, instance->next_order, 0, NULL, 0};
    ledge_status status = ldg_check_name(name);
    if (status == LEDGE_OK) status = ldg_box_read(&instance->terrain, &added.box);
    if (status != LEDGE_OK) return status;
    if (ldg_map_find_box(instance, name)) return LEDGE_NAME_TAKEN;
    if (instance->boxes.count == LEDGE_MAX_BOXES) return LEDGE_TOO_LARGE;

    /* The order of boxes matters only to surfaces, so plain ones hash the same in any order. */
    uint64_t painted = box->surface != LEDGE_SURFACE_PLAIN;
    added.hash = ldg_box_hash(&added.box, 2 * instance->painted_boxes + painted);
    status = ldg_box_set_add(&instance->boxes, name, &added);
    if (status != LEDGE_OK) return status;
    status = ldg_stand_box(instance, &added);
    if (status != LEDGE_OK) {
        ldg_box_set_remove(&instance->boxes, instance->boxes.used - 1);
        return status;
    }
    instance->next_order++;
    instance->painted_boxes += painted;
    return LEDGE_OK;
}

static ledge_status set_door(ledge_map *instance, const char *name, bool open) {
    if (!instance->is_instance) return LEDGE_READ_ONLY;
    uint32_t door = ldg_box_set_find(&instance->doors, name);
    if (door == LDG_NO_SLOT) return LEDGE_UNKNOWN_NAME;
    if (ldg_door_is_open(instance, door) == open) return LEDGE_OK;
    if (!open && ldg_box_set_find(&instance->boxes, name) != LDG_NO_SLOT) return LEDGE_NAME_TAKEN;

    const ldg_named_box *box = &instance->doors.slots[door];
    ledge_status status = open ? ldg_take_box_away(instance, box) : ldg_stand_box(instance, box);
    if (status == LEDGE_OK) instance->open_doors[door / 64] ^= (uint64_t)1 << (door % 64);
    return status;
}

ledge_status ledge_open_door(ledge_map *instance, const char *name) {
    return set_door(instance, name, true);
}

ledge_status ledge_shut_door(ledge_map *instance, const char *name) {
    return set_door(instance, name, false);
}

ledge_status ledge_remove_box(ledge_map *instance, const char *name) {
    if (!instance->is_instance) return LEDGE_READ_ONLY;
    if (find_shut_door(instance, name) != LDG_NO_SLOT) return ledge_open_door(instance, name);
    uint32_t slot = ldg_box_set_find(&instance->boxes, name);
    if (slot == LDG_NO_SLOT) return LEDGE_UNKNOWN_NAME;

    ledge_status status = ldg_take_box_away(instance, &instance->boxes.slots[slot]);
    if (status == LEDGE_OK) ldg_box_set_remove(&instance->boxes, slot);
    return status;
}

ledge_status ledge_set_cells(ledge_map *instance, int32_t x, int32_t y, int32_t w, int32_t h,
                             int32_t ground, int32_t surface) {
    if (!instance->is_instance) return LEDGE_READ_ONLY;
    ledge_box cells = {x, y, w, h, 0, 1, surface, 0};
    ledge_status status = ldg_box_read(&instance->terrain, &cells);
    if (status != LEDGE_OK) return status;
    if (!ldg_is_ground(ground)) return LEDGE_BAD_HEIGHT;
    ldg_span solid = {LDG_ENDLESS_BOTTOM, (int16_t)ground,
                      (uint8_t)(ldg_is_height(ground) ? surface : 0)};
    return ldg_replace_ground(instance, ldg_box_rect(&cells), &solid);
}

ledge_status ledge_restore_cells(ledge_map *instance, int32_t x, int32_t y, int32_t w, int32_t h) {
    if (!instance->is_instance) return LEDGE_READ_ONLY;
    ledge_box cells = {x, y, w, h, 0, 1, LEDGE_SURFACE_PLAIN, 0};
    ledge_status status = ldg_box_read(&instance->terrain, &cells);
    return status == LEDGE_OK ? ldg_replace_ground(instance, ldg_box_rect(&cells), NULL) : status;
}

ledge_status ledge_map_door(const ledge_map *map, int32_t index, ledge_door *door) {
    if ((uint32_t)index >= map->doors.count) return LEDGE_BAD_ARGUMENT;
    door->name = map->doors.slots[index].name;
    door->box = map->doors.slots[index].box;
    door->open = ldg_door_is_open(map, (uint32_t)index);
    return LEDGE_OK;
}
