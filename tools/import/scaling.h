/* How the samples of a grid become heights. */
#ifndef IMPORT_SCALING_H
#define IMPORT_SCALING_H

#include "import/world.h"

typedef struct grid_scaling {
    double scale, offset; /* a height is its sample * scale + offset */
    int32_t cell_size;
    bool by_world; /* it follows from the width of a cell, and not from a scale or a range */
    double zero;   /* the height above the world's origin that is z 0 */
} grid_scaling;

/* Fails if the samples, as they were read, are fractions of a height that nothing gives. */
bool check_fractions(const sample_grid *grid, const import_options *options, GError **error);

/* May round the width of a survey's cells. */
bool choose_scaling(const sample_grid *grid, const import_options *options, grid_world *world,
                    grid_scaling *chosen, GError **error);

/* Says that the height of that cell is out of range, and what to do. False. */
bool refuse_height(const sample_grid *grid, size_t cell, const grid_scaling *by, GError **error);

#endif
