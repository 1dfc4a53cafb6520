/* Solids begin and end at whole heights, so a point is in one exactly when its height, rounded
 * down, is. That is why everything here may work with heights rounded down. */
#include "combat/trace.h"

#include "combat/crossing.h"

/* z0 + dz t + 4 apex t (1 - t), rounded down; rounding twice loses nothing with a whole divisor.
 * Bounds: dz is under 2^33, 4 apex under 2^18 and each part of t under 2^16. */
static int64_t height_at(const ldg_shot *shot, ldg_fraction t) {
    int64_t lift = shot->apex ? 4 * shot->apex * t.over * (t.under - t.over) / t.under : 0;
    return shot->z0 + ldg_floor_div((shot->z1 - shot->z0) * t.over + lift, t.under);
}

/* The highest that the shot gets in a cell. A lob peaks at t = speed / (8 apex). */
static int64_t peak_within(const ldg_shot *shot, const ldg_crossing *cell, int64_t at_the_borders) {
    int64_t speed = shot->z1 - shot->z0 + 4 * shot->apex;
    ldg_fraction turn = {speed, 8 * shot->apex};
    if (shot->apex == 0 || ldg_fraction_compare(turn, cell->enter) <= 0 ||
        ldg_fraction_compare(turn, cell->leave) >= 0)
        return at_the_borders;
    return shot->z0 + speed * speed / (16 * shot->apex); /* speed is under 8 apex here */
}

/* Within one cell a shot rises from `enter` to `peak` and falls to `leave`, either part perhaps by
 * nothing. So it can only hit the solid that it starts in, the next above, or the next below. */
static bool meets_solid(ldg_column column, int64_t enter, int64_t peak, int64_t leave, int64_t *z) {
    int32_t below = ldg_column_find(column, enter);
    int64_t floor = below >= 0 ? ldg_span_top(column.spans[below]) : -LDG_FAR;
    int64_t ceiling = ldg_column_ceiling(column, below);
    *z = enter < floor ? enter : peak >= ceiling ? ceiling : floor;
    return enter < floor || peak >= ceiling || leave < floor;
}

static bool stopped_at(int32_t x, int32_t y, int64_t z, ledge_point *hit) {
    if (hit) *hit = ldg_point(x, y, (int32_t)ldg_min(z, INT32_MAX));
    return false;
}

bool ldg_trace(const ledge_map *map, const ldg_shot *shot, ledge_point *hit) {
    ldg_crossing cell = ldg_crossing_start(shot->x0, shot->y0, shot->x1, shot->y1);
    ldg_column_buffer buffer;
    int64_t enter = shot->z0;
    do {
        ldg_border entry = cell.entry;
        if (entry.dx && entry.dy && ldg_corner_is_shut(map, entry, shot->stops, enter))
            return entry.dy > 0 ? stopped_at(cell.x, entry.y, enter, hit)
                                : stopped_at(entry.x, cell.y, enter, hit);
        if (map->has_thin && (entry.dx || entry.dy) &&
            ldg_thin_is_between(map, entry, shot->stops, enter))
            return stopped_at(cell.x, cell.y, enter, hit);
        int64_t leave = height_at(shot, cell.leave), z;
        int64_t peak = peak_within(shot, &cell, ldg_max(enter, leave));
        ldg_column column = ldg_map_column(map, cell.x, cell.y, shot->stops, &buffer);
        if (meets_solid(column, enter, peak, leave, &z)) return stopped_at(cell.x, cell.y, z, hit);
        enter = leave;
    } while (ldg_crossing_next(&cell));
    return true;
}
