/* Thins a route to the points where it must turn. */
#include "move/line.h"
#include "move/route.h"

/* A line that fails says little about longer ones, so this many more are tried. */
enum { WAYPOINT_PATIENCE = 6 };

typedef struct waypoint_walker {
    ldg_motion at; /* the last waypoint */
    ledge_move move;
    const ledge_filter *callers_filter;
    ledge_point start;
} waypoint_walker;

/* A line may come back to the start, which the filter is never asked about. */
static bool allows_but_start(void *context, ledge_point floor) {
    const waypoint_walker *walker = (const waypoint_walker *)context;
    return ldg_same_point(floor, walker->start) || ldg_filter_allows(walker->callers_filter, floor);
}

/* A copy of the walker's motion that has done nothing yet. */
static ldg_motion set_out(waypoint_walker *walker) {
    ledge_move unhurt = {walker->at.floor.at, 0, 0, LEDGE_LANDING_SAFE, 0};
    walker->move = unhurt;
    ldg_motion motion = walker->at;
    motion.steps = 0;
    motion.cost = 0;
    return motion;
}

/* Whether a line gets to steps[last] alive, and costs no more than the steps do. */
static bool walks_straight_to(waypoint_walker *walker, const ledge_point *steps, size_t last) {
    ledge_point from = walker->at.floor.at, end = steps[last];
    ldg_motion line = set_out(walker);
    if (ldg_walk_line(&line, end.x, end.y) != LEDGE_OK || ldg_motion_is_dead(&line) ||
        !ldg_same_point(line.floor.at, end))
        return false;
    if (line.cost == ldg_octile(end.x - from.x, end.y - from.y, ldg_least_diagonal(&line.body)))
        return true;
    ldg_motion route = set_out(walker);
    route.filter = NULL;
    int32_t kind;
    for (size_t i = 0; i <= last && route.cost < line.cost; i++)
        (void)ldg_take_claim(&route, steps[i], &kind);
    return line.cost <= route.cost;
}

/* The index of a far step that a line arrives at, or 0. The strides grow while lines arrive, so
 * that a long stretch takes few of them. */
static size_t furthest_in_line(waypoint_walker *walker, const ledge_point *steps, size_t count) {
    if (walks_straight_to(walker, steps, count - 1)) return count - 1;
    size_t best = 0, stride = 1, misses = 0;
    while (misses <= WAYPOINT_PATIENCE) {
        size_t next = best + stride + misses;
        if (next < count && walks_straight_to(walker, steps, next)) {
            best = next;
            stride *= 2;
            misses = 0;
        } else if (stride > 1) {
            stride = (stride + 3) / 4;
        } else {
            misses++;
        }
    }
    return best;
}

/* Copies steps up to the next link, with the heights that a client left out. Gives how many come
 * before it, which is `count` if there is none. */
static size_t copy_to_link(waypoint_walker *walker, const ledge_point *steps, size_t count,
                           ledge_point *copies) {
    ldg_motion route = set_out(walker);
    route.filter = NULL;
    for (size_t i = 0; i < count; i++) {
        int32_t kind = LEDGE_MOVE_STEP;
        (void)ldg_take_claim(&route, steps[i], &kind);
        copies[i] = route.floor.at;
        if (kind == LEDGE_MOVE_LINK) return i;
    }
    return count;
}

ledge_status ledge_waypoints(const ledge_map *map, ledge_point from, const ledge_point *steps,
                             size_t count, const ledge_body *body, const ledge_filter *filter,
                             ledge_point *waypoints, size_t *waypoint_count) {
    *waypoint_count = 0;
    ledge_progress progress;
    /* It begins on the start's floor, as the search that found the route did. */
    if (ledge_land(map, from, body, &progress.move) == LEDGE_OK) from = progress.move.at;
    ledge_status status = ledge_check_route(map, from, steps, count, body, filter, &progress);
    if (status != LEDGE_OK) return status;
    if (progress.move.landing == LEDGE_LANDING_FATAL) return LEDGE_TOO_DEEP;

    waypoint_walker walker;
    ledge_filter line_filter = {allows_but_start, &walker};
    (void)ldg_motion_begin(&walker.at, map, from, body, filter ? &line_filter : NULL, &walker.move);
    walker.callers_filter = filter;
    walker.start = walker.at.floor.at;
    for (size_t done = 0; done < count;) {
        size_t link = done + copy_to_link(&walker, steps + done, count - done, waypoints + done);
        for (; done <= link && done < count; done++) {
            if (done < link) done += furthest_in_line(&walker, waypoints + done, link - done);
            waypoints[(*waypoint_count)++] = waypoints[done];
            (void)ldg_find_floor(map, walker.at.body.width, waypoints[done], &walker.at.floor);
        }
    }
    return LEDGE_OK;
}
