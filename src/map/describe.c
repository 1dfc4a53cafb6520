/* What a map says of itself. */
#include "map/body.h"
#include "map/format.h"

int32_t ledge_map_width(const ledge_map *map) {
    return map->terrain.width;
}

int32_t ledge_map_height(const ledge_map *map) {
    return map->terrain.height;
}

int32_t ledge_map_cell_size(const ledge_map *map) {
    return map->terrain.cell_size;
}

static void tally_floors(const ledge_map *map, ledge_info *info) {
    int64_t floors = 0, lowest = INT32_MAX, highest = INT32_MIN;
    ldg_column_buffer buffer;
    for (int32_t y = 0; y < map->terrain.height; y++) {
        for (int32_t x = 0; x < map->terrain.width; x++) {
            ldg_column column = ldg_map_column(map, x, y, LEDGE_STOPS_BODIES, &buffer);
            if (column.count == 0 || ldg_column_is_wall(column)) continue;
            floors += column.count;
            lowest = ldg_min(lowest, column.spans[0].top);
            highest = ldg_max(highest, column.spans[column.count - 1].top);
        }
    }
    info->floors = floors;
    info->min = floors ? (int32_t)lowest : 0;
    info->max = floors ? (int32_t)highest : 0;
}

static size_t handle_bytes(const ledge_map *map) {
    size_t bytes = sizeof *map + ldg_tree_bytes(&map->tiles, map->is_instance);
    if (!map->is_instance || map->large.block != map->baked->large.block)
        bytes += ldg_patches_bytes(map->large);
    if (map->is_instance) return bytes + ldg_door_bit_bytes(map) + ldg_box_set_bytes(&map->boxes);
    return bytes + ldg_terrain_bytes(&map->terrain) + map->skyline_bytes +
           ldg_box_set_bytes(&map->doors) + ldg_links_bytes(&map->links);
}

ledge_status ledge_map_info(const ledge_map *map, ledge_info *out) {
    ledge_info whole = LEDGE_INFO_INIT, *info = &whole;
    info->width = map->terrain.width;
    info->height = map->terrain.height;
    info->cell_size = map->terrain.cell_size;
    tally_floors(map, info);
    info->layered = (int64_t)map->terrain.layered_count;
    info->hash = map->hash;
    info->bytes = (int64_t)handle_bytes(map);
    info->doors = (int32_t)map->doors.count;
    info->simd = map->skyline != NULL;
    info->links = (int32_t)map->links.count;
    info->version = ldg_map_version(map);
    info->thin = map->terrain.thin_boxes + map->added_thin;
    return LDG_SIZED_WRITE(out, info, LDG_FIRST_INFO_SIZE) ? LEDGE_OK : LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_solids(const ledge_map *map, int32_t x, int32_t y, int32_t stops,
                          ledge_solid solids[LEDGE_MAX_SOLIDS], size_t *count) {
    *count = 0;
    if ((uint32_t)stops >= LDG_STOPS_COUNT) return LEDGE_BAD_ARGUMENT;
    if (!ldg_terrain_has(&map->terrain, x, y)) return LEDGE_OUTSIDE;
    ldg_column_buffer buffer;
    ldg_column column = ldg_map_column(map, x, y, stops, &buffer);
    for (int32_t i = 0; i < column.count; i++) {
        solids[i].bottom = (int32_t)ldg_max(ldg_span_bottom(column.spans[i]), INT32_MIN);
        solids[i].top = (int32_t)ldg_min(ldg_span_top(column.spans[i]), INT32_MAX);
        solids[i].surface = stops == LEDGE_STOPS_BODIES ? column.spans[i].surface : 0;
    }
    *count = (size_t)column.count;
    return LEDGE_OK;
}

ledge_status ledge_thin_boxes(const ledge_map *map, int32_t x, int32_t y, ledge_box *boxes,
                              size_t capacity, size_t *count) {
    *count = 0;
    if (!ldg_terrain_has(&map->terrain, x, y)) return LEDGE_OUTSIDE;
    ldg_thin_buffer buffer;
    ldg_thin_list list = ldg_map_thin(map, x, y, &buffer);
    for (int32_t i = 0; i < list.count; i++) {
        ldg_thin thin = list.items[i];
        for (uint32_t sides = thin.sides; sides; sides &= sides - 1, ++*count) {
            uint32_t flags = ldg_thin_flags(thin, ldg_lowest_bit(sides));
            ledge_box box = {x, y, 1, 1, thin.bottom, thin.top, LEDGE_SURFACE_PLAIN, flags};
            if (*count < capacity) boxes[*count] = box;
        }
    }
    return *count > capacity ? LEDGE_SHORT_BUFFER : LEDGE_OK;
}

ledge_status ledge_map_link(const ledge_map *map, int32_t index, ledge_link *link) {
    if ((uint32_t)index >= map->links.count) return LEDGE_BAD_ARGUMENT;
    *link = map->links.items[index];
    return LEDGE_OK;
}

ledge_status ledge_body_resolve(const ledge_map *map, const ledge_body *body, ledge_body *out) {
    ledge_body resolved;
    return ldg_body_read(map, body, &resolved) &&
                   LDG_SIZED_WRITE(out, &resolved, LDG_FIRST_BODY_SIZE)
               ? LEDGE_OK
               : LEDGE_BAD_ARGUMENT;
}
