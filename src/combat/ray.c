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

static LDG_NOINLINE bool borders_stop_ray(const ledge_map *map, const ldg_ray *ray, int32_t x,
                                          int32_t y) {
    const ldg_stay stay = ldg_stay_over(ray->dx, ray->dy, x - ray->x, y - ray->y), *time = &stay;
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

LDG_INLINE bool column_stops_ray(const ledge_map *map, const ldg_ray *ray, const ldg_stay *time,
                                 int32_t x, int32_t y, ldg_column column, bool may_have_thin) {
    bool meets = meets_column(ray, time, column);
    if (meets && time->enter < time->leave) return true;
    return (meets || may_have_thin) && borders_stop_ray(map, ray, x, y);
}

bool ldg_cell_stops_ray(const ledge_map *map, const ldg_ray *ray, int32_t x, int32_t y) {
    ldg_stay time = ldg_stay_over(ray->dx, ray->dy, x - ray->x, y - ray->y);
    if (time.enter > time.leave) return false;
    LDG_ASSERT(ldg_terrain_has(&map->terrain, x, y));
    ldg_column_buffer buffer;
    return column_stops_ray(map, ray, &time, x, y, ldg_map_column(map, x, y, ray->stops, &buffer),
                            map->has_thin);
}

/* The same for a changed cell under the ray, whose tile is at hand. A thin box on its border that
 * belongs to another cell is found from that one. */
LDG_INLINE bool changed_cell_stops_ray(const ledge_map *map, const ldg_ray *ray,
                                       const ldg_changed_tile *tile, int32_t x, int32_t y) {
    uint32_t index = ldg_tile_index(x, y);
    if (LDG_UNLIKELY((tile->layered | tile->thin) >> index & 1))
        return ldg_cell_stops_ray(map, ray, x, y);
    ldg_stay time = ldg_stay_over(ray->dx, ray->dy, x - ray->x, y - ray->y);
    ldg_span ground = {LDG_ENDLESS_BOTTOM, tile->tops[index], 0};
    ldg_column column = {&ground, 1};
    return column_stops_ray(map, ray, &time, x, y, column, false);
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

/* Of the given cells of the tile that begins at (x, y), those that the ray crosses or touches.
 * Bound: each product is under 2^30. */
LDG_INLINE uint64_t cells_on_ray(const ldg_ray *ray, int32_t x, int32_t y, uint64_t cells) {
    int32_t half_width = (int32_t)(ldg_abs(ray->dx) + ldg_abs(ray->dy)) / 2;
    uint32_t first = (uint32_t)((x - ray->x) * ray->dy) - (uint32_t)((y - ray->y) * ray->dx) +
                     (uint32_t)half_width;
    for (uint64_t left = cells; left; left &= left - 1) {
        int32_t index = (int32_t)ldg_lowest_bit(left);
        uint32_t aside = first + (uint32_t)((index & 7) * ray->dy - (index >> 3) * ray->dx);
        cells ^= (uint64_t)(aside > 2 * (uint32_t)half_width) << index;
    }
    return cells;
}

/* Tests the changed cells of one tile, which begins at (x, y), that lie within a rectangle. */
LDG_INLINE bool tile_stops_ray(const ledge_map *map, const ldg_ray *ray,
                               const ldg_changed_tile *tile, int32_t x, int32_t y, ldg_rect within,
                               uint64_t *regrounded) {
    uint64_t cells =
        tile->changed & ldg_tile_mask(x >> LDG_TILE_SHIFT, y >> LDG_TILE_SHIFT, within);
    if (!cells) return false;
    cells = cells_on_ray(ray, x, y, cells);
    *regrounded |= cells & tile->regrounded;
    for (; cells; cells &= cells - 1) {
        int32_t index = (int32_t)ldg_lowest_bit(cells);
        if (changed_cell_stops_ray(map, ray, tile, x + (index & 7), y + (index >> 3))) return true;
    }
    return false;
}

/* A row of tiles at a time. */
static LDG_NOINLINE bool bands_stop_ray(const ledge_map *map, const ldg_ray *ray, ldg_rect all,
                                        uint64_t *regrounded) {
    bool is_long = all.x1 - all.x0 >= 2 * LDG_TILE_SIDE;
    for (ldg_rect band = all; band.y0 <= all.y1; band.y0 = band.y1 + 1) {
        band.y1 = (int32_t)ldg_min(band.y0 | 7, all.y1);
        if (is_long && !ldg_changes_may_be_in(map, band)) {
            band.y1 |= (1 << map->coarse_shift) - 1;
            continue;
        }
        ldg_rect under = is_long ? band_under_ray(ray, band) : band;
        for (int32_t x = under.x0 & ~7, y = under.y0 & ~7; x <= under.x1; x += LDG_TILE_SIDE) {
            const ldg_changed_tile *tile = ldg_changed_tile_at(map, x, y);
            if (tile && tile_stops_ray(map, ray, tile, x, y, under, regrounded)) return true;
        }
    }
    return false;
}

/* Most short rays lie under one leaf of the tree, which says which of their tiles there are. */
LDG_INLINE bool leaf_stops_ray(const ledge_map *map, const ldg_ray *ray, ldg_rect all,
                               uint64_t *regrounded) {
    const ldg_tree_node *leaf = ldg_tree_leaf(&map->tiles, all.x0, all.y0);
    if (!leaf) return false;
    ldg_rect tiles = ldg_tiles_under(all);
    uint64_t left =
        leaf->present & ldg_square_mask(tiles.x0 & 7, tiles.y0 & 7, tiles.x1 & 7, tiles.y1 & 7);
    for (; left; left &= left - 1) {
        int32_t index = (int32_t)ldg_lowest_bit(left);
        if (tile_stops_ray(map, ray, (const ldg_changed_tile *)leaf->children[index],
                           (all.x0 & -LDG_LEAF_SIDE) + (index & 7) * LDG_TILE_SIDE,
                           (all.y0 & -LDG_LEAF_SIDE) + (index & ~7), all, regrounded))
            return true;
    }
    return false;
}

ldg_changes_verdict ldg_changes_on_ray(const ledge_map *map, const ldg_ray *ray) {
    ldg_rect all = ldg_rect_of(ray->x, ray->y, ray->x + ray->dx, ray->y + ray->dy);
    bool in_one_leaf = ((all.x0 ^ all.x1) | (all.y0 ^ all.y1)) < LDG_LEAF_SIDE &&
                       all.x1 - all.x0 < 2 * LDG_TILE_SIDE && !map->large.block && !map->omission;
    uint64_t regrounded = 0;
    if (in_one_leaf ? leaf_stops_ray(map, ray, all, &regrounded)
                    : bands_stop_ray(map, ray, all, &regrounded))
        return LDG_CHANGES_STOP_RAY;
    return regrounded ? LDG_CHANGES_MAY_FREE_RAY : LDG_CHANGES_PASS_RAY;
}
