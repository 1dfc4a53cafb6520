/* Where a path may end: on one floor, or on any floor that can attack a point. */
#ifndef LDG_GOAL_H
#define LDG_GOAL_H

#include "combat/attack.h"
#include "path/query.h"

typedef struct ldg_goal {
    ledge_point at;
    const ldg_weapon *weapon; /* NULL for the one floor */
    int32_t layer;            /* of the one floor */
    int32_t radius;           /* no end is more cells than this from `at`, along either axis */
} ldg_goal;

static inline ldg_goal ldg_goal_at(ledge_point at, int32_t layer) {
    ldg_goal goal = {at, NULL, layer, 0};
    return goal;
}

/* How many cells nearer than their middles two bodies can be. */
static inline int32_t ldg_weapon_girth(const ldg_weapon *weapon) {
    return weapon->width / 2 + weapon->target_width / 2;
}

static inline ldg_goal ldg_goal_to_attack(const ledge_map *map, ledge_point at,
                                          const ldg_weapon *weapon) {
    int64_t cells = ldg_min(weapon->reach.range / map->terrain.cell_size, LEDGE_MAX_SIDE);
    ldg_goal goal = {at, weapon, 0, (int32_t)cells + ldg_weapon_girth(weapon)};
    return goal;
}

static inline ldg_place ldg_goal_place(const ldg_goal *goal) {
    return ldg_place_of(goal->at.x, goal->at.y, goal->layer);
}

/* Tries an attack, and charges its rays to the budget. */
static inline bool ldg_query_strikes(ldg_query *query, ledge_point from, ledge_point to,
                                     const ldg_weapon *weapon) {
    enum { CELLS_A_UNIT = 32 };
    ledge_status status = ldg_strike(query->map, from, to, weapon, NULL);
    if (status == LEDGE_NO_SIGHT)
        query->budget -= 1 + ldg_max(ldg_abs(to.x - from.x), ldg_abs(to.y - from.y)) / CELLS_A_UNIT;
    return status == LEDGE_OK;
}

static inline bool ldg_goal_met(ldg_query *query, const ldg_goal *goal, ldg_place place) {
    return goal->weapon
               ? ldg_query_strikes(query, ldg_query_point(query, place), goal->at, goal->weapon)
               : ldg_same_place(place, ldg_goal_place(goal));
}

/* The cells in which the goal may be met. */
static inline ldg_rect ldg_goal_rect(const ledge_map *map, const ldg_goal *goal) {
    return ldg_rect_around(map, ldg_place_rect(ldg_goal_place(goal)), goal->radius);
}

#endif
