/* Where Tiled draws things. The screen is in pixels, from the top corner of tile 0,0. */
#ifndef IMPORT_TILED_GEOMETRY_H
#define IMPORT_TILED_GEOMETRY_H

#include "import/tiled/document.h"
#include "import/tiled/footprint.h"

/* Takes (x, y) to x * across + y * down + origin. */
typedef struct affine {
    plane_point across, down, origin;
} affine;

affine affine_move(double x, double y);
affine affine_then(affine first, affine second);
plane_point affine_apply(affine by, plane_point point);

/* The grid of a map, or that on which a tileset's collision shapes are drawn. */
typedef struct tiled_grid {
    double width, height; /* of a tile */
    bool isometric;
} tiled_grid;

affine screen_to_cells(tiled_grid grid);

/* How a tile's picture lies in the box that it is drawn in. */
typedef struct tile_picture {
    plane_point size;
    plane_point offset; /* its tileset's */
    bool keeps_aspect;
} tile_picture;

/* From the picture's own pixels to those of a box of that size, flipped as the id says. */
affine picture_to_box(tile_picture picture, uint32_t id, plane_point box);

typedef enum outline_kind { OUTLINE_AREA, OUTLINE_LINE, OUTLINE_POINT, OUTLINE_TEXT } outline_kind;

typedef struct tiled_outline {
    outline_kind kind;
    GArray *points; /* of plane_point, in cells */
} tiled_outline;

void outline_clear(tiled_outline *outline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tiled_outline, outline_clear)

/* From the screen round an object's position, before it is turned, to the screen of its grid. */
bool read_object_frame(const json_t *object, tiled_grid grid, affine *frame, GError **error);

/* Of an object that is no tile. `to_cells` starts from the screen of `grid`. A rectangle with no
 * size is a point. A line that is mirrored runs backward, so that its right stays its right. */
bool read_outline(const json_t *object, tiled_grid grid, affine to_cells, tiled_outline *outline,
                  GError **error);

/* The ground under a picture of that size: all of it, or on an isometric grid the diamond at its
 * foot. `to_cells` starts from the picture's top left corner. */
tiled_outline picture_outline(plane_point size, tiled_grid grid, affine to_cells);

#endif
