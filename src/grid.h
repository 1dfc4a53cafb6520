/* Directions and rectangles of cells. */
#ifndef LDG_GRID_H
#define LDG_GRID_H

#include "base.h"

/* Directions 0 to 3 are straight: east, south, west and north. Direction 4 + i is the diagonal
 * between straight i and the next.
 *
 *      6  3  7
 *      2  .  0      x runs right, and y down
 *      5  1  4                                  */
enum { LDG_DIRECTIONS = 8, LDG_FIRST_DIAGONAL = 4, LDG_ALL_DIRECTIONS = 0xFF };
static const int32_t ldg_dx[LDG_DIRECTIONS] = {1, 0, -1, 0, 1, -1, -1, 1};
static const int32_t ldg_dy[LDG_DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};

static inline uint32_t ldg_opposite(uint32_t direction) {
    return direction ^ 2;
}

static inline bool ldg_is_neighbour(int64_t dx, int64_t dy) {
    return ldg_max(ldg_abs(dx), ldg_abs(dy)) == 1;
}

static inline uint32_t ldg_direction(int32_t dx, int32_t dy) {
    static const uint8_t directions[9] = {6, 3, 7, 2, 0, 0, 5, 1, 4};
    LDG_ASSERT(ldg_is_neighbour(dx, dy));
    return directions[dy * 3 + dx + 4];
}

/* What it costs to cross open ground between two cells of a map, with diagonals of that cost. */
static inline int32_t ldg_octile(int32_t dx, int32_t dy, int32_t diagonal) {
    int32_t across = dx < 0 ? -dx : dx, along = dy < 0 ? -dy : dy;
    int32_t shorter = across < along ? across : along;
    return LEDGE_COST_STRAIGHT * (across + along) - (2 * LEDGE_COST_STRAIGHT - diagonal) * shorter;
}

static inline bool ldg_same_point(ledge_point a, ledge_point b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* The order of lists and of ties: by y, x and z. */
static inline bool ldg_comes_before(ledge_point a, ledge_point b) {
    return a.y != b.y ? a.y < b.y : a.x != b.x ? a.x < b.x : a.z < b.z;
}

/* Cells from (x0, y0) to (x1, y1), both included. */
typedef struct ldg_rect {
    int32_t x0, y0, x1, y1;
} ldg_rect;

static inline ldg_rect ldg_box_rect(const ledge_box *box) {
    ldg_rect rect = {box->x, box->y, box->x + box->w - 1, box->y + box->h - 1};
    return rect;
}

/* The smallest rectangle that holds two cells. */
static inline ldg_rect ldg_rect_of(int32_t xa, int32_t ya, int32_t xb, int32_t yb) {
    ldg_rect rect = {xa < xb ? xa : xb, ya < yb ? ya : yb, xa < xb ? xb : xa, ya < yb ? yb : ya};
    return rect;
}

static inline bool ldg_rects_meet(ldg_rect a, ldg_rect b) {
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

/* The part of a rectangle that lies within another, which it meets. */
static inline ldg_rect ldg_rect_within(ldg_rect a, ldg_rect b) {
    ldg_rect rect = {a.x0 > b.x0 ? a.x0 : b.x0, a.y0 > b.y0 ? a.y0 : b.y0,
                     a.x1 < b.x1 ? a.x1 : b.x1, a.y1 < b.y1 ? a.y1 : b.y1};
    return rect;
}

/* The cells that a body of that width covers at a cell of a map. */
static inline ldg_rect ldg_footprint(int32_t x, int32_t y, int32_t width) {
    int32_t before = (width - 1) >> 1, after = width >> 1;
    ldg_rect rect = {x - before, y - before, x + after, y + after};
    return rect;
}

#endif
