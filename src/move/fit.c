/* Where a body has room. */
#include "combat/trace.h"
#include "move/step.h"

/* Whether a box is a solid of the widened cell: a thin one only if it stands between two cells of
 * the footprint. */
static bool is_in_footprint(ldg_rect box, uint32_t flags, ldg_rect footprint) {
    int32_t dx = LEDGE_BOX_SIDE_DX(flags), dy = LEDGE_BOX_SIDE_DY(flags);
    ldg_rect across = {footprint.x0 - dx, footprint.y0 - dy, footprint.x1 - dx, footprint.y1 - dy};
    return ldg_flags_stop(flags, LEDGE_STOPS_BODIES) && ldg_rects_meet(footprint, across) &&
           ldg_rects_meet(box, ldg_rect_within(footprint, across));
}

/* Whether each cell of the footprint has a solid that starts at or below z. `extra` is optional. */
static bool is_supported(const ledge_map *map, ldg_rect footprint, int32_t z,
                         const ledge_box *extra) {
    bool extra_holds = extra && extra->bottom <= z && !ldg_flags_are_thin(extra->flags);
    for (int32_t y = footprint.y0; y <= footprint.y1; y++) {
        for (int32_t x = footprint.x0; x <= footprint.x1; x++) {
            ldg_column_buffer buffer;
            if (ldg_column_find(ldg_map_column(map, x, y, LEDGE_STOPS_BODIES, &buffer), z) < 0 &&
                !(extra_holds && ldg_rects_meet(ldg_box_rect(extra), ldg_rect_of(x, y, x, y))))
                return false;
        }
    }
    return true;
}

ledge_status ledge_fits(const ledge_map *map, ledge_point feet, const ledge_body *body,
                        const ledge_box *extra) {
    ledge_body resolved;
    if (!ldg_body_read(map, body, &resolved)) return LEDGE_BAD_ARGUMENT;
    if (extra) {
        ledge_box checked = *extra;
        ledge_status status = ldg_box_read(&map->terrain, &checked);
        if (status != LEDGE_OK) return status;
    }
    ldg_column_buffer buffer;
    ldg_column column = {buffer.spans, 0};
    ledge_status status = ldg_floors_at(map, resolved.width, feet.x, feet.y, &buffer, &column);
    if (status != LEDGE_OK && status != LEDGE_VOID) return status;

    int32_t below = ldg_column_find(column, feet.z);
    bool is_buried = below >= 0 && feet.z < column.spans[below].top;
    int64_t ceiling = ldg_column_ceiling(column, below);
    ldg_rect footprint = ldg_footprint(feet.x, feet.y, resolved.width);
    if (extra && !is_in_footprint(ldg_box_rect(extra), extra->flags, footprint)) extra = NULL;
    if (extra && extra->bottom > feet.z) ceiling = ldg_min(ceiling, extra->bottom);
    if (is_buried || (extra && extra->bottom <= feet.z && feet.z < extra->top)) return LEDGE_BURIED;
    if (ceiling - feet.z < resolved.height) return LEDGE_NO_HEADROOM;
    return is_supported(map, footprint, feet.z, extra) ? LEDGE_OK : LEDGE_VOID;
}

typedef struct fit_search {
    const ledge_map *map;
    const ledge_map *freed; /* without what the body is stuck in */
    ledge_body body;
    ledge_point centre, best;
    int32_t lift; /* of the ray to a floor, or -1 where none is cast */
    int64_t radius;
    int64_t best_distance; /* squared: dz is under 2^31 + 2^15 and dx, dy at most 2^20 */
} fit_search;

static int32_t lift_of_ray(const ldg_terrain *terrain, ledge_point point, int32_t eye) {
    if (!ldg_terrain_has(terrain, point.x, point.y)) return -1;
    ldg_column_buffer buffer;
    ldg_column baked = ldg_terrain_column(terrain, ldg_terrain_cell(terrain, point.x, point.y),
                                          LEDGE_STOPS_BODIES, &buffer);
    if (ldg_column_solid_at(baked, point.z)) return -1;
    int64_t headroom = ldg_column_ceiling(baked, ldg_column_find(baked, point.z)) - point.z;
    return (int32_t)ldg_min(eye, headroom - 1);
}

/* A box is left out whole, and a ground cell by cell. */
static bool overlaps_body(const void *context, const ldg_patch *patch, int32_t x, int32_t y) {
    const fit_search *search = (const fit_search *)context;
    ledge_point feet = search->centre;
    ldg_rect footprint = ldg_footprint(feet.x, feet.y, search->body.width);
    if (ldg_span_top(patch->solid) <= feet.z) return false;
    if (ldg_patch_is_ground(patch))
        return patch->solid.top != LEDGE_GROUND_VOID &&
               ldg_rects_meet(ldg_rect_of(x, y, x, y), footprint);
    return patch->solid.bottom < (int64_t)feet.z + search->body.height &&
           is_in_footprint(ldg_patch_rect(patch), patch->flags, footprint);
}

static bool crosses_no_wall(const fit_search *search, ledge_point floor) {
    if (search->lift < 0) return true;
    ldg_shot ray =
        ldg_shot_between(search->centre, search->lift, floor, search->lift, LEDGE_STOPS_BODIES);
    return ldg_trace(search->freed, &ray, NULL);
}

static void try_cell_for_fit(fit_search *search, int32_t dx, int32_t dy) {
    int64_t cells_squared = dx * dx + dy * dy, cell_size = search->map->terrain.cell_size;
    if (cells_squared > search->radius * search->radius) return;
    int32_t x = search->centre.x + dx, y = search->centre.y + dy, width = search->body.width;
    ldg_column_buffer buffer;
    ldg_column column;
    if (ldg_floors_at(search->map, width, x, y, &buffer, &column) != LEDGE_OK) return;
    for (int32_t layer = 0; layer < column.count; layer++) {
        int64_t dz = (int64_t)column.spans[layer].top - search->centre.z;
        int64_t distance = cells_squared * cell_size * cell_size + dz * dz;
        bool earlier = y < search->best.y || (y == search->best.y && x < search->best.x);
        if (distance > search->best_distance || (distance == search->best_distance && !earlier))
            continue;
        ldg_floor floor = ldg_floor_of(search->map, width, column, ldg_place_of(x, y, layer));
        if (floor.ceiling - floor.at.z >= search->body.height &&
            !ldg_shuns(&search->body, &floor) && crosses_no_wall(search, floor.at)) {
            search->best = floor.at;
            search->best_distance = distance;
        }
    }
}

ledge_status ledge_nearest_fit(const ledge_map *map, ledge_point point, const ledge_body *body,
                               int32_t radius, ledge_point *floor) {
    fit_search search = {map, map, LEDGE_BODY_INIT, point, point, -1, radius, INT64_MAX};
    if (radius < 0 || !ldg_body_read(map, body, &search.body)) return LEDGE_BAD_ARGUMENT;
    if (radius > LEDGE_MAX_RADIUS) return LEDGE_TOO_LARGE;
    if (point.x < -radius || point.x >= map->terrain.width + radius || point.y < -radius ||
        point.y >= map->terrain.height + radius)
        return LEDGE_NO_ROOM;

    search.lift = lift_of_ray(&map->terrain, point, search.body.eye);
    ldg_omission omission = {overlaps_body, &search};
    ledge_map freed;
    if (map->changed) {
        freed = *map;
        freed.omission = &omission;
        search.freed = &freed;
    }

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
