/* The cells that a shape covers. */
#ifndef IMPORT_TILED_FOOTPRINT_H
#define IMPORT_TILED_FOOTPRINT_H

#include "common/error.h"

#include <stdint.h>

typedef struct plane_point {
    double x, y;
} plane_point;

typedef struct cell_rect {
    int32_t x, y, w, h;
} cell_rect;

/* The part of `rect`, moved by (dx, dy), that lies in `window`. False if there is none. */
bool clip_rect(cell_rect rect, int32_t dx, int32_t dy, cell_rect window, cell_rect *part);

/* Of an array of plane_point. */
void find_bounds(const GArray *points, plane_point *low, plane_point *high);

/* Appends to `rects` the cells of `window` that a polygon, in cells, covers: those whose centres
 * lie in it and, where it is too thin to hold a centre, those that keep it unbroken. A rectangle of
 * cells comes as one cell_rect. Returns how many cells it had to look at. */
int64_t cover_polygon(const GArray *corners, cell_rect window, GArray *rects);

#endif
