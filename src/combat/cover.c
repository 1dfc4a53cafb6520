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

bool ldg_blocker_hides(const ldg_blocker *blocker, const ldg_shot *shot, ldg_heights heights) {
    int32_t dx = shot->x1 - shot->x0, dy = shot->y1 - shot->y0;
    ldg_stay stay = ldg_stay_over(dx, dy, blocker->x - shot->x0, blocker->y - shot->y0);
    bool is_thin = blocker->dx || blocker->dy;
    if (stay.enter >= stay.leave ||
        (is_thin && (stay.in_x != blocker->dx || stay.in_y != blocker->dy)))
        return false;
    ldg_fraction enter = ldg_stay_fraction(&stay, stay.enter);
    ldg_fraction leave = is_thin ? enter : ldg_stay_fraction(&stay, stay.leave);
    return shadow_covers(shadow_of(shot, blocker->heights, enter, leave), heights);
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
