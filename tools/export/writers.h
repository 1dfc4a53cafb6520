/* The top of a map as a grid, and the files that hold one. */
#ifndef EXPORT_WRITERS_H
#define EXPORT_WRITERS_H

#include "common/output.h"

#include <jansson.h>
#include <stdint.h>

typedef struct top_grid {
    size_t columns, rows;
    int16_t *heights; /* or LEDGE_GROUND_WALL or LEDGE_GROUND_VOID */
    uint8_t *surfaces;
    int32_t lowest; /* of the floors, or INT32_MAX */
    bool transposed, has_walls, has_voids, has_surfaces;
    size_t flattened;       /* cells that had air under their top */
    const char *array_name; /* a C identifier */
} top_grid;

/* Each writes the heights, and adds to `ground` the options that bake them back. */
typedef bool height_writer(const output_file *output, const top_grid *grid, json_t *ground,
                           GError **error);
height_writer write_png_heights, write_csv_heights, write_c_heights;

/* An 8-bit PNG whose samples are surfaces. */
bool write_surface_mask(const output_file *output, const top_grid *grid, GError **error);

#endif
