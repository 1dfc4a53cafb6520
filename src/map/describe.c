/* What a map says of itself. */
#include "map/body.h"

int32_t ledge_map_width(const ledge_map *map) {
    return map->terrain.width;
}

int32_t ledge_map_height(const ledge_map *map) {
    return map->terrain.height;
}

int32_t ledge_map_cell_size(const ledge_map *map) {
    return map->terrain.cell_size;
}

static void count_floors(const ledge_map *map, ledge_info *info) {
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
    if (map->is_instance)
        return sizeof *map + ldg_box_set_groups(&map->doors) * sizeof *map->open_doors +
               ldg_box_set_bytes(&map->boxes);
    return sizeof *map + ldg_terrain_bytes(&map->terrain) + ldg_skyline_bytes(&map->skyline) +
           ldg_box_set_bytes(&map->doors);
}

ledge_status ledge_map_info(const ledge_map *map, ledge_info *out) {
    ledge_info whole = LEDGE_INFO_INIT, *info = &whole;
    info->width = map->terrain.width;
    info->height = map->terrain.height;
    info->cell_size = map->terrain.cell_size;
    count_floors(map, info);
    info->layered = (int64_t)map->terrain.layered_count;
    info->hash = map->hash;
    info->bytes = (int64_t)handle_bytes(map);
    info->doors = (int32_t)map->doors.count;
    info->simd = map->skyline.simd;
    info->version = 1;
    return LDG_SIZED_WRITE(out, info, LDG_FIRST_INFO_SIZE) ? LEDGE_OK : LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_solids(const ledge_map *map, int32_t x, int32_t y, int32_t stops,
                          ledge_solid solids[LEDGE_MAX_SOLIDS], size_t *count) {
    *count = 0;
    if (stops != LEDGE_STOPS_BODIES && stops != LEDGE_STOPS_SIGHT) return LEDGE_BAD_ARGUMENT;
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

ledge_status ledge_body_resolve(const ledge_map *map, const ledge_body *body, ledge_body *out) {
    ledge_body resolved;
    return ldg_body_read(map, body, &resolved) &&
                   LDG_SIZED_WRITE(out, &resolved, LDG_FIRST_BODY_SIZE)
               ? LEDGE_OK
               : LEDGE_BAD_ARGUMENT;
}
