/* What the fast kernels share. They skim along a ray for cells whose top may reach it, and only
 * those get the exact look that is here.
 *
 * They skim by pairs: one cell and its right neighbour for each step along the longer axis.
 *
 *   shallow: the cells on either side      steep: the two cells nearest to where
 *   of each border that the ray crosses    the ray passes the middle of each row
 *
 *        +---+---+---+---+                      +---+---+---+
 *        | a | ab| b |   |                      | a | a |   |
 *        +---+---+---+---+                      +---+---+---+
 *        |   |   | c | c |                      | b | b |   |
 *        +---+---+---+---+                      +---+---+---+
 *                                               |   | c | c |
 *                                               +---+---+---+
 *
 * The pairs hold every cell that the ray crosses, and one of the two beside each corner that it
 * passes. That stays so while the computed ray is off by less than 1 / 2n of a cell, n being the
 * longer of |dx| and |dy|: the true one is either on a border or at least that far from it.
 * An exact diagonal is steep. A shallow ray has n pairs, and a steep one n + 1.
 *
 * Sight is symmetric, so the kernels start from the lower end. The ray is then lowest in a cell
 * where it enters, and for pair k that is no sooner than k - 1/2 steps from the start. */
#ifndef LDG_RAY_H
#define LDG_RAY_H

#include "combat/skyline.h"
#include "cpu.h"
#include "map/map.h"

/* A cell is its x and y as they lie in a point: the points stay in the registers they came in. */
LDG_INLINE uint64_t ldg_cell_of(const ledge_point *point) {
    uint64_t cell;
    memcpy(&cell, point, sizeof cell);
    return cell;
}

LDG_INLINE ledge_point ldg_point_in_cell(uint64_t cell, int32_t z) {
    int32_t xy[2];
    memcpy(xy, &cell, sizeof xy);
    return ldg_point(xy[0], xy[1], z);
}

/* Has one of LDG_SIGN_BITS if either of two cells is off the map. */
#define LDG_SIGN_BITS 0x8000000080000000U
LDG_INLINE uint64_t ldg_off_the_map(const ldg_skyline *skyline, uint64_t a, uint64_t b) {
    return a | b | (skyline->last_cell - a) | (skyline->last_cell - b);
}

/* Between two cells on the map, with z within 16 bits. */
typedef struct ldg_ray {
    int32_t x, y, z;    /* the lower end */
    int32_t dx, dy, dz; /* to the other; dz is not negative */
    int32_t stops;      /* LEDGE_STOPS_SIGHT or LEDGE_STOPS_SHOTS */
} ldg_ray;

/* Heights that compare with every stored top as they should: above a void, and below a wall. */
static inline bool ldg_ray_takes_height(int32_t z) {
    return (uint32_t)z + INT16_MAX < 2U * INT16_MAX;
}

LDG_INLINE ldg_ray ldg_ray_between(ledge_point a, ledge_point b, int32_t stops) {
    int32_t falls = -(int32_t)(b.z < a.z); /* all ones, for choosing without a branch */
    int32_t dx = b.x - a.x, dy = b.y - a.y, dz = b.z - a.z;
    ldg_ray ray = {a.x + (dx & falls),
                   a.y + (dy & falls),
                   a.z + (dz & falls),
                   (dx ^ falls) - falls,
                   (dy ^ falls) - falls,
                   (dz ^ falls) - falls,
                   stops};
    return ray;
}

/* The one exact test. Whether a cell as it stands, which may be off the ray and off the map, has a
 * part in stopping the ray: by its solids, by a border on which the ray enters or leaves it, or by
 * a corner that the ray passes. */
bool ldg_cell_stops_ray(const ledge_map *map, const ldg_ray *ray, int32_t x, int32_t y);

/* The kernels skim the terrain. This looks at the changed cells along the ray. */
typedef enum ldg_changes_verdict {
    LDG_CHANGES_STOP_RAY,
    LDG_CHANGES_PASS_RAY,    /* so the answer is the terrain's */
    LDG_CHANGES_MAY_FREE_RAY /* they pass it, and may have taken away the terrain that stops it */
} ldg_changes_verdict;
ldg_changes_verdict ldg_changes_on_ray(const ledge_map *map, const ldg_ray *ray);

/* For two cells on the map. A short ray goes at most 16 cells along each axis. */
LDG_INLINE bool ldg_changes_may_be_near(const ledge_map *map, uint64_t eye_cell,
                                        uint64_t target_cell, bool is_short) {
    ledge_point a = ldg_point_in_cell(eye_cell, 0), b = ldg_point_in_cell(target_cell, 0);
    return is_short ? ldg_changes_may_be_between(map, a.x, a.y, b.x, b.y)
                    : ldg_changes_may_be_in(map, ldg_rect_of(a.x, a.y, b.x, b.y));
}

#endif
