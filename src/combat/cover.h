/* Which heights of a cell can be seen from a point. */
#ifndef LDG_COVER_H
#define LDG_COVER_H

#include "combat/trace.h"

/* Heights with from <= z < until. */
typedef struct ldg_heights {
    int64_t from, until;
} ldg_heights;

/* A solid of a cell, or a thin box on the border by which a ray enters it. */
typedef struct ldg_blocker {
    int32_t x, y;
    int32_t dx, dy; /* of that border, or 0 for a solid */
    ldg_span heights;
} ldg_blocker;

/* The lowest run of heights, among `within`, at which the straight shot is clear if it ends there.
 * With none, the run is empty and lies at within.until; and if one blocker alone hides them all,
 * the optional *blocker becomes that. */
ldg_heights ldg_first_seen(const ledge_map *map, const ldg_shot *shot, ldg_heights within,
                           ldg_blocker *blocker);

/* True only if it hides all those heights from the shot, which may end in any cell. Since a blocker
 * is convex, so is the set of such cells. */
bool ldg_blocker_hides(const ldg_blocker *blocker, const ldg_shot *shot, ldg_heights heights);

/* Looks for another that does among the cells around it, as the next of a wall or a ridge may. */
bool ldg_blocker_move(const ledge_map *map, ldg_blocker *blocker, const ldg_shot *shot,
                      ldg_heights heights);

#endif
