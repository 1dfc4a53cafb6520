/* What a 2D server has before Ledge: blocked cells, a line of sight and A*. It borrows Ledge's
 * point, route and status types, reads no z, and gives routes whose z is NO_Z. */
#ifndef ARENA_GRID_H
#define ARENA_GRID_H

#include <ledge.h>

typedef struct grid grid;

/* A cell is open if it has a floor that can be walked on, however high. */
grid *grid_create(const ledge_map *map);
void grid_destroy(grid *cells);

bool grid_is_open(const grid *cells, int32_t x, int32_t y);

/* The cells from one to the other, where a diagonal counts as one. */
int32_t grid_distance(ledge_point a, ledge_point b);

/* Within a circle, which at a range of 1 takes in the diagonals. */
bool grid_in_range(ledge_point from, ledge_point to, int32_t range);

/* Whether no wall is on the line. If one is, the optional *hit is the first. */
bool grid_line(const grid *cells, ledge_point from, ledge_point to, ledge_point *hit);

/* Moves to a neighbour, cutting no corner. */
bool grid_step(const grid *cells, ledge_point *at, int32_t dx, int32_t dy);

/* Steps toward (x, y) until something is in the way. */
void grid_slide(const grid *cells, ledge_point *at, int32_t x, int32_t y);

/* A cheapest route to a cell that has `to` in range and in sight, or to `to` itself at range 0.
 * Answers as ledge_path does. The route lasts until the next search. */
ledge_status grid_path(grid *cells, ledge_point from, ledge_point to, int32_t range, int32_t budget,
                       ledge_route *route);

static inline int32_t sign_of(int32_t value) {
    return (value > 0) - (value < 0);
}

#endif
