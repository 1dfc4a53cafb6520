/* What the tags of a GeoTIFF say of its samples. */
#ifndef IMPORT_GEOTIFF_H
#define IMPORT_GEOTIFF_H

#include "import/grid.h"

#include <tiffio.h>

/* Sets the grid's value for no data, its spacing, and the scale and offset of that band, which
 * counts from 0. *upright gets the turns and flips that show it as viewers and maps do. */
bool read_geotiff_tags(TIFF *tiff, int band, sample_grid *grid, grid_shape *upright,
                       GError **error);

#endif
