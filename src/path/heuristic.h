/* The heuristic of A*: never more than the cost from a cell to the goal, and consistent, so that no
 * move lowers it by more than the move costs.
 *
 * It is the octile distance, unless there are portals: links that are cheaper than walking. Then it
 * is the least of that, and of the walk to a portal plus a bound on the rest. Only the portals
 * nearest to the goal are kept; a ceiling stands for the others. */
#ifndef LDG_HEURISTIC_H
#define LDG_HEURISTIC_H

#include "path/goal.h"

enum { LDG_MOST_PORTALS = 32 };

typedef struct ldg_heuristic {
    ldg_goal goal;
    int32_t diagonal;    /* the least cost of one */
    int32_t radius_cost; /* no end costs more than this from the goal's cell, over open ground */
    int32_t ceiling;     /* INT32_MAX if no portal is left out */
    int32_t portal_count;
    int32_t portal_x[LDG_MOST_PORTALS], portal_y[LDG_MOST_PORTALS], portal_rest[LDG_MOST_PORTALS];
} ldg_heuristic;

/* `room` is scratch. False if memory ran out. */
bool ldg_heuristic_init(ldg_heuristic *heuristic, const ldg_query *query, const ldg_goal *goal,
                        ledge_point start, ldg_array *room);

static inline bool ldg_heeds_portals(const ldg_heuristic *heuristic) {
    return heuristic->portal_count > 0 || heuristic->ceiling != INT32_MAX;
}

/* The bound for ways that take no portal, and the one for those that do. */
LDG_INLINE int32_t ldg_estimate_on_foot(const ldg_heuristic *heuristic, int32_t x, int32_t y) {
    int32_t dx = heuristic->goal.at.x - x, dy = heuristic->goal.at.y - y;
    int32_t radius = heuristic->goal.radius, whole = ldg_octile(dx, dy, heuristic->diagonal);
    if (radius == 0) return whole;
    int32_t to_square = ldg_octile((int32_t)ldg_max(ldg_abs(dx) - radius, 0),
                                   (int32_t)ldg_max(ldg_abs(dy) - radius, 0), heuristic->diagonal);
    return (int32_t)ldg_max(to_square, whole - heuristic->radius_cost);
}

int32_t ldg_estimate_by_portal(const ldg_heuristic *heuristic, uint32_t portals, int32_t x,
                               int32_t y);

/* A bit for each portal that may give the estimate of a cell in a small rectangle. */
uint32_t ldg_portals_near(const ldg_heuristic *heuristic, ldg_rect cells);

LDG_INLINE int32_t ldg_estimate_among(const ldg_heuristic *heuristic, uint32_t portals, int32_t x,
                                      int32_t y) {
    int32_t on_foot = ldg_estimate_on_foot(heuristic, x, y);
    if (!LDG_UNLIKELY(ldg_heeds_portals(heuristic))) return on_foot;
    return (int32_t)ldg_min(on_foot, ldg_estimate_by_portal(heuristic, portals, x, y));
}

LDG_INLINE int32_t ldg_estimate(const ldg_heuristic *heuristic, int32_t x, int32_t y) {
    return ldg_estimate_among(heuristic, UINT32_MAX, x, y);
}

#endif
