/* Exact tests of one ray against single cells. Bounds: times are under 2^31, and differences in
 * height under 2^17. */
#include "combat/ray.h"

#include "combat/crossing.h"

LDG_INLINE bool is_below_at(const ldg_ray *ray, const ldg_stay *time, int64_t when, int32_t z) {
    return ray->dz * when < (z - ray->z) * time->whole;
}

LDG_INLINE bool meets_column(const ldg_ray *ray, const ldg_stay *time, ldg_column column) {
    for (int32_t i = 0; i < column.count; i++)
        if (is_below_at(ray, time, time->enter, column.spans[i].top))
            return !is_below_at(ray, time, time->leave, column.spans[i].bottom);
    return false;
}

/* Whether the ray is stopped as it passes a border at that time. */
static bool border_stops_ray(const ledge_map *map, const ldg_ray *ray, ldg_border border,
                             int64_t when, int64_t whole) {
    int64_t z = ray->z + ray->dz * when / whole;
    return (map->has_thin && ldg_thin_is_between(map, border, ray->stops, z)) ||
           (border.dx && border.dy && ldg_corner_is_shut(map, border, ray->stops, z));
}

static bool borders_stop_ray(const ledge_map *map, const ldg_ray *ray, const ldg_stay *time,
                             int32_t x, int32_t y) {
    ldg_border entry = {x - time->in_x, y - time->in_y, time->in_x, time->in_y};
    if (time->enter == time->leave) { /* the cell is a side of the diagonal that the ray takes */
        ldg_border corner = {entry.x, entry.y, ldg_sign(ray->dx), ldg_sign(ray->dy)};
        return border_stops_ray(map, ray, corner, time->enter, time->whole);
    }
    ldg_border out = {x, y, time->out_x, time->out_y};
    return ((entry.dx || entry.dy) &&
            border_stops_ray(map, ray, entry, time->enter, time->whole)) ||
           ((out.dx || out.dy) && border_stops_ray(map, ray, out, time->leave, time->whole));
}

bool ldg_cell_stops_ray(const ledge_map *map, const ldg_ray *ray, int32_t x, int32_t y) {
    ldg_stay time = ldg_stay_over(ray->dx, ray->dy, x - ray->x, y - ray->y);
    if (time.enter > time.leave) return false;
    LDG_ASSERT(ldg_terrain_has(&map->terrain, x, y));
    ldg_column_buffer buffer;
    bool meets = meets_column(ray, &time, ldg_map_column(map, x, y, ray->stops, &buffer));
    if (meets && time.enter < time.leave) return true;
    return (meets || map->has_thin) && borders_stop_ray(map, ray, &time, x, y);
}

/* The columns that the ray is over, or touches, within the rows of `band`. */
static ldg_rect band_under_ray(const ldg_ray *ray, ldg_rect band) {
    if (ray->dy == 0) return band;
    int32_t rows = (int32_t)ldg_abs(ray->dy), columns = (int32_t)ldg_abs(ray->dx);
    int32_t near_row = ray->dy > 0 ? band.y0 - ray->y : ray->y - band.y1;
    int32_t far_row = near_row + band.y1 - band.y0;
    /* Bound: each product is under 2^31. */
    int32_t first = ((2 * near_row - 1) * columns + rows - 1) / (2 * rows);
    int32_t last = (int32_t)(((uint32_t)(2 * far_row + 1) * (uint32_t)columns + (uint32_t)rows) /
                             (uint32_t)(2 * rows));
    int32_t sign = ray->dx < 0 ? -1 : 1;
    return ldg_rect_within(
        ldg_rect_of(ray->x + sign * first, band.y0, ray->x + sign * last, band.y1), band);
}

ldg_changes_verdict ldg_changes_on_ray(const ledge_map *map, const ldg_ray *ray) {
    ldg_rect all = ldg_rect_of(ray->x, ray->y, ray->x + ray->dx, ray->y + ray->dy);
    bool is_long = all.x1 - all.x0 >= 2 * LDG_TILE_SIDE;
    ldg_changes_verdict verdict = LDG_CHANGES_PASS_RAY;
    for (ldg_rect band = all; band.y0 <= all.y1; band.y0 = band.y1 + 1) {
        band.y1 = (int32_t)ldg_min(band.y0 | 7, all.y1);
        ldg_rect under = is_long ? band_under_ray(ray, band) : band;
        for (int32_t x = under.x0 & ~7, y = under.y0 & ~7; x <= under.x1; x += LDG_TILE_SIDE) {
            const ldg_changed_tile *tile = ldg_changed_tile_at(map, x, y);
            if (!tile) continue;
            uint64_t cells =
                tile->changed & ldg_tile_mask(x >> LDG_TILE_SHIFT, y >> LDG_TILE_SHIFT, under);
            for (; cells; cells &= cells - 1) {
                int32_t index = (int32_t)ldg_lowest_bit(cells);
                int32_t cell_x = x + index % LDG_TILE_SIDE, cell_y = y + index / LDG_TILE_SIDE;
                int64_t aside =
                    (int64_t)(cell_x - ray->x) * ray->dy - (int64_t)(cell_y - ray->y) * ray->dx;
                if (2 * ldg_abs(aside) > ldg_abs(ray->dx) + ldg_abs(ray->dy)) continue;
                if (ldg_cell_stops_ray(map, ray, cell_x, cell_y)) return LDG_CHANGES_STOP_RAY;
                if (tile->regrounded >> index & 1) verdict = LDG_CHANGES_MAY_FREE_RAY;
            }
        }
    }
    return verdict;
}
