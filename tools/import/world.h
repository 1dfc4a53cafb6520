/* Where a grid lies in its editor's world, and how large it is there. */
#ifndef IMPORT_WORLD_H
#define IMPORT_WORLD_H

#include "import/grid.h"

typedef struct grid_world {
    grid_shape shape;  /* that makes square cells of the samples */
    double cell_width; /* in the world's unit, or 0 if nothing says */
    bool is_survey;    /* the width is the file's own */
    double origin[3];  /* these two as in a placement */
    int32_t axes[3];
} grid_world;

/* Whether the options say anything of a world. */
bool has_world(const import_options *options);

/* Whether the engine's map runs against the order of the grid's rows. */
bool rows_are_reversed(const sample_grid *grid, const import_options *options);

/* Takes the grid as it was read. */
bool lay_out_grid(const sample_grid *grid, const import_options *options, grid_world *world,
                  GError **error);

/* `zero` is the height above the origin that is the map's z 0. */
bool record_world(const grid_world *world, double zero, ledge_builder *builder, GError **error);

#endif
