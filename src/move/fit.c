/* Where a body has room. */
#include "move/step.h"

ledge_status ledge_fits(const ledge_map *map, ledge_point feet, const ledge_body *body,
                        const ledge_box *extra) {
    ledge_body resolved;
    if (!ldg_body_read(map, body, &resolved)) return LEDGE_BAD_ARGUMENT;
    ledge_box read = {0, 0, 1, 1, 0, 1, 0, 0};
    if (extra) read = *extra;
    ledge_status status = ldg_box_read(&map->terrain, &read);
    if (status != LEDGE_OK) return status;
    if (!ldg_map_has(map, feet)) return LEDGE_OUTSIDE;

    ldg_column_buffer buffer;
    ldg_column column = ldg_map_column(map, feet.x, feet.y, LEDGE_STOPS_BODIES, &buffer);
    if (ldg_column_is_wall(column)) return LEDGE_WALL;
    int32_t below = ldg_column_find(column, feet.z);
    bool supported = below >= 0, buried = supported && feet.z < column.spans[below].top;
    int64_t ceiling = ldg_column_ceiling(column, below);

    if (extra && ldg_rects_meet(ldg_box_rect(extra), ldg_rect_of(feet.x, feet.y, feet.x, feet.y))) {
        if (extra->bottom > feet.z) {
            ceiling = ldg_min(ceiling, extra->bottom);
        } else {
            supported = true;
            buried = buried || feet.z < extra->top;
        }
    }
    if (buried) return LEDGE_BURIED;
    if (ceiling - feet.z < resolved.height) return LEDGE_NO_HEADROOM;
    return supported ? LEDGE_OK : LEDGE_VOID;
}

typedef struct fit_search {
    const ledge_map *map;
    ledge_body body;
    ledge_point centre, best;
    int64_t radius;
    int64_t best_distance; /* squared: dz is under 2^31 + 2^15 and dx, dy at most 2^20 */
} fit_search;

static void try_cell_for_fit(fit_search *search, int32_t dx, int32_t dy) {
    int64_t cells_squared = dx * dx + dy * dy, cell_size = search->map->terrain.cell_size;
    if (cells_squared > search->radius * search->radius) return;
    int32_t x = search->centre.x + dx, y = search->centre.y + dy;
    ldg_column_buffer buffer;
    ldg_column column;
    if (ldg_floors_at(search->map, 1, x, y, &buffer, &column) != LEDGE_OK) return;
    for (int32_t index = 0; index < column.count; index++) {
        ldg_floor floor = ldg_floor_of(search->map, 1, column, ldg_place_of(x, y, index));
        if (floor.ceiling - floor.at.z < search->body.height) continue;
        if (ldg_shuns(&search->body, &floor)) continue;
        int64_t dz = (int64_t)floor.at.z - search->centre.z;
        int64_t distance = cells_squared * cell_size * cell_size + dz * dz;
        bool earlier = y < search->best.y || (y == search->best.y && x < search->best.x);
        if (distance < search->best_distance || (distance == search->best_distance && earlier)) {
            search->best = floor.at;
            search->best_distance = distance;
        }
    }
}

ledge_status ledge_nearest_fit(const ledge_map *map, ledge_point point, const ledge_body *body,
                               int32_t radius, ledge_point *floor) {
    fit_search search = {map, LEDGE_BODY_INIT, point, point, radius, INT64_MAX};
    if (radius < 0 || !ldg_body_read(map, body, &search.body)) return LEDGE_BAD_ARGUMENT;
    if (radius > LEDGE_MAX_RADIUS) return LEDGE_TOO_LARGE;
    if (point.x < -radius || point.x >= map->terrain.width + radius || point.y < -radius ||
        point.y >= map->terrain.height + radius)
        return LEDGE_NO_ROOM;

    /* Square rings outward, until a whole ring is further off than the best floor so far. */
    for (int32_t ring = 0; ring <= radius; ring++) {
        int64_t nearest = (int64_t)ring * map->terrain.cell_size;
        if (nearest * nearest > search.best_distance) break;
        for (int32_t dy = -ring; dy <= ring; dy++) {
            int32_t stride = dy == -ring || dy == ring ? 1 : 2 * ring;
            for (int32_t dx = -ring; dx <= ring; dx += stride) try_cell_for_fit(&search, dx, dy);
        }
    }
    if (search.best_distance == INT64_MAX) return LEDGE_NO_ROOM;
    *floor = search.best;
    return LEDGE_OK;
}
