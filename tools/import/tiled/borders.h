/* The borders of cells that a line follows, and the sides that a tile or an object names. */
#ifndef IMPORT_TILED_BORDERS_H
#define IMPORT_TILED_BORDERS_H

#include "import/tiled/document.h"

/* Clockwise on the screen, where north is up. A set of sides has a bit for each. */
enum { SIDE_EAST = 0, SIDE_SOUTH = 2, SIDE_WEST = 4, SIDE_NORTH = 6, SIDES = 8 };

typedef struct cell_side {
    const char *name;
    int32_t dx, dy;
} cell_side;
extern const cell_side cell_sides[SIDES];

/* Reads names such as "north, east" as a set. As in json_read.h. */
bool tiled_sides(const json_t *value, const char *name, unsigned *sides, GError **error);

/* Where those sides of a tile are drawn, given the flips in its id. */
unsigned flip_sides(unsigned sides, uint32_t id, bool isometric);

/* The same for a turn, to the nearest right angle. */
unsigned turn_sides(unsigned sides, double degrees);

/* Finds the borders at which a segment, in cells, passes between the centres of two cells of
 * `window`. Each goes to rects[side], as a side of the cell on the segment's right. A straight run
 * comes as one cell_rect. Returns how many borders it had to look at. */
int64_t follow_segment(plane_point from, plane_point to, cell_rect window, GArray *rects[SIDES]);

#endif
