/* Raising a ray's end raises every point of it, so each solid on the way hides one run of end
 * heights: its shadow. Sweeping over shadows takes no longer for a taller body. */
#include "combat/cover.h"

#include "combat/crossing.h"
#include "map/body.h"

/* The lowest end height that puts the ray at or above `level` at t. Bound: 2^41 times 2^16. */
static int64_t end_height_for(const ldg_shot *shot, ldg_fraction t, int64_t level) {
    if (t.over == 0) return shot->z0 >= level ? INT64_MIN : INT64_MAX;
    return shot->z0 - ldg_floor_div((shot->z0 - level) * t.under, t.over);
}

/* The shadow of a solid on the stretch of the ray from a to b. */
static ldg_heights shadow_of(const ldg_shot *shot, ldg_span span, ldg_fraction a, ldg_fraction b) {
    int64_t bottom = ldg_span_bottom(span), top = ldg_span_top(span);
    ldg_heights shadow = {ldg_min(end_height_for(shot, a, bottom), end_height_for(shot, b, bottom)),
                          ldg_max(end_height_for(shot, a, top), end_height_for(shot, b, top))};
    return shadow;
}

static bool shadow_covers(ldg_heights shadow, ldg_heights heights) {
    return shadow.from <= heights.from && shadow.until >= heights.until;
}

/* One pass along a ray. */
typedef struct shading {
    const ldg_shot *shot;
    ldg_crossing cell;
    ldg_heights within, seen;
    ldg_blocker *blocker;
} shading;

/* Lifts the run's start past a shadow that holds it, or cuts the run at a shadow further up. */
static void darken(ldg_heights *seen, ldg_heights shadow) {
    if (shadow.from >= shadow.until || shadow.until <= seen->from) return;
    if (shadow.from <= seen->from)
        seen->from = shadow.until;
    else
        seen->until = ldg_min(seen->until, shadow.from);
}

static void darken_by_blocker(shading *pass, ldg_span heights, bool is_thin) {
    const ldg_crossing *cell = &pass->cell;
    ldg_heights shadow =
        shadow_of(pass->shot, heights, cell->enter, is_thin ? cell->enter : cell->leave);
    darken(&pass->seen, shadow);
    if (!pass->blocker || !shadow_covers(shadow, pass->within)) return;
    ldg_blocker found = {cell->x, cell->y, is_thin ? cell->entry.dx : 0,
                         is_thin ? cell->entry.dy : 0, heights};
    *pass->blocker = found;
}

static bool darken_by_thin(void *pass, ldg_span heights) {
    darken_by_blocker((shading *)pass, heights, true);
    return true;
}

static bool darken_by_corner(void *context, ldg_span heights) {
    shading *pass = (shading *)context;
    darken(&pass->seen, shadow_of(pass->shot, heights, pass->cell.enter, pass->cell.enter));
    return true;
}

static void darken_along(const ledge_map *map, shading *pass) {
    const ldg_crossing *cell = &pass->cell;
    int32_t stops = pass->shot->stops;
    ldg_column_buffer buffer;
    do {
        if (cell->entry.dx && cell->entry.dy)
            (void)ldg_each_shut_corner(map, cell->entry, stops, darken_by_corner, pass);
        if (map->has_thin && (cell->entry.dx || cell->entry.dy))
            (void)ldg_each_thin_between(map, cell->entry, stops, darken_by_thin, pass);
        ldg_column column = ldg_map_column(map, cell->x, cell->y, stops, &buffer);
        for (int32_t i = 0; i < column.count; i++) darken_by_blocker(pass, column.spans[i], false);
    } while (pass->seen.from < pass->within.until && ldg_crossing_next(&pass->cell));
}

ldg_heights ldg_first_seen(const ledge_map *map, const ldg_shot *shot, ldg_heights within,
                           ldg_blocker *blocker) {
    /* A pass that lifts the start may have gone by a shadow that holds the new one. */
    for (ldg_heights rest = within; rest.from < rest.until;) {
        shading pass = {shot, ldg_crossing_start(shot->x0, shot->y0, shot->x1, shot->y1), within,
                        rest, blocker};
        darken_along(map, &pass);
        if (pass.seen.from == rest.from) return pass.seen;
        rest.from = pass.seen.from;
    }
    within.from = within.until;
    return within;
}

/* shadow_covers without a division, for a stretch of a stay. Bounds: `whole` is under 2^31, and
 * find_stay holds the heights to 2^30. A solid without end counts only as far as 16 bits go. */
LDG_INLINE bool span_hides(const ldg_shot *shot, ldg_heights heights, ldg_span span,
                           const ldg_stay *stay, int64_t leave) {
    int64_t to_lowest = heights.from - shot->z0, to_highest = heights.until - 1 - shot->z0;
    return to_lowest * (to_lowest > 0 ? leave : stay->enter) >=
               (span.bottom - shot->z0) * stay->whole &&
           to_highest * (to_highest > 0 ? stay->enter : leave) <
               (span.top - shot->z0) * stay->whole;
}

/* False if the shot does not cross the cell, or its heights are too great for span_hides. */
LDG_INLINE bool find_stay(const ldg_shot *shot, ldg_heights heights, int32_t x, int32_t y,
                          ldg_stay *stay) {
    *stay = ldg_stay_over(shot->x1 - shot->x0, shot->y1 - shot->y0, x - shot->x0, y - shot->y0);
    return stay->enter < stay->leave &&
           (ldg_abs(shot->z0) | ldg_abs(heights.from) | ldg_abs(heights.until)) < 1 << 30;
}

bool ldg_blocker_hides(const ldg_blocker *blocker, const ldg_shot *shot, ldg_heights heights) {
    ldg_stay stay;
    bool is_thin = blocker->dx || blocker->dy;
    return find_stay(shot, heights, blocker->x, blocker->y, &stay) &&
           (!is_thin || (stay.in_x == blocker->dx && stay.in_y == blocker->dy)) &&
           span_hides(shot, heights, blocker->heights, &stay, is_thin ? stay.enter : stay.leave);
}

typedef struct blocker_hunt {
    const ldg_shot *shot;
    ldg_heights heights;
    ldg_blocker candidate;
} blocker_hunt;

static bool fails_to_hide(void *context, ldg_span heights) {
    blocker_hunt *hunt = (blocker_hunt *)context;
    hunt->candidate.heights = heights;
    return !ldg_blocker_hides(&hunt->candidate, hunt->shot, hunt->heights);
}

static bool cell_hides(const ledge_map *map, blocker_hunt *hunt, int32_t x, int32_t y) {
    ldg_stay stay;
    if (!find_stay(hunt->shot, hunt->heights, x, y, &stay)) return false;
    ldg_blocker solid = {x, y, 0, 0, {0, 0, 0}};
    ldg_column_buffer buffer;
    ldg_column column = ldg_map_column(map, x, y, hunt->shot->stops, &buffer);
    hunt->candidate = solid;
    for (int32_t i = 0; i < column.count; i++)
        if (!fails_to_hide(hunt, column.spans[i])) return true;
    ldg_border entry = {x - stay.in_x, y - stay.in_y, stay.in_x, stay.in_y};
    hunt->candidate.dx = entry.dx;
    hunt->candidate.dy = entry.dy;
    return (entry.dx || entry.dy) &&
           !ldg_each_thin_between(map, entry, hunt->shot->stops, fails_to_hide, hunt);
}

bool ldg_blocker_move(const ledge_map *map, ldg_blocker *blocker, const ldg_shot *shot,
                      ldg_heights heights) {
    blocker_hunt hunt = {shot, heights, *blocker};
    for (uint32_t side = 0; side < LDG_DIRECTIONS; side++) {
        if (!cell_hides(map, &hunt, blocker->x + ldg_dx[side], blocker->y + ldg_dy[side])) continue;
        *blocker = hunt.candidate;
        return true;
    }
    return false;
}

ledge_status ledge_cover(const ledge_map *map, ledge_point eye, ledge_point feet,
                         const ledge_body *body, int32_t *hidden) {
    ledge_body target;
    if (!ldg_body_read(map, body, &target)) return LEDGE_BAD_ARGUMENT;
    if (!ldg_map_has(map, eye) || !ldg_map_has(map, feet)) return LEDGE_OUTSIDE;
    ldg_shot shot = ldg_shot_between(eye, 0, feet, 0, LEDGE_STOPS_SHOTS);
    ldg_heights rest = {feet.z, (int64_t)feet.z + target.height};
    *hidden = target.height;
    while (rest.from < rest.until) {
        ldg_heights seen = ldg_first_seen(map, &shot, rest, NULL);
        *hidden -= (int32_t)(seen.until - seen.from);
        rest.from = seen.until;
    }
    return LEDGE_OK;
}
