/* Samples as a file has them, before they become heights or a mask. */
#ifndef IMPORT_GRID_H
#define IMPORT_GRID_H

#include "import/source.h"

#include <math.h>

/* What grid_value gives in place of a number. */
#define SAMPLE_VOID ((double)NAN)
#define SAMPLE_WALL ((double)INFINITY)

typedef enum sample_type {
    SAMPLE_U8,
    SAMPLE_I8,
    SAMPLE_U16,
    SAMPLE_I16,
    SAMPLE_U32,
    SAMPLE_I32,
    SAMPLE_F32,
    SAMPLE_F64
} sample_type;

typedef struct sample_grid {
    int32_t width, height;
    int32_t channels; /* 1, except while a picture is being read */
    sample_type type;
    void *samples;               /* row by row, in this machine's byte order */
    double white;                /* the value of full scale, or 0 if the format has none */
    double nodata;               /* the file's own value for a void, or NaN */
    double user_void, user_wall; /* from the options, or NaN */
    double spacing[2];           /* along x and y, in the unit of the heights; 0 if unknown */
    double scale, offset;        /* from samples to heights; 0 and 0 if the file does not say */
    bool is_picture;
} sample_grid;

size_t sample_bytes(sample_type type);

/* Fails if a map cannot be that size. Readers ask before they trust a header. */
bool check_grid_size(int64_t width, int64_t height, GError **error);

/* Makes a grid of zeros, checking its size first. */
bool grid_create(sample_grid *grid, int64_t width, int64_t height, int32_t channels,
                 sample_type type, GError **error);
/* Makes a grid of an array of doubles, whose memory it takes. */
bool grid_from_values(sample_grid *grid, size_t width, GArray *values, GError **error);
void grid_clear(sample_grid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sample_grid, grid_clear)

/* Moves the size and the samples of `from` into `grid`, which keeps what it knows of their meaning.
 */
void grid_take_samples(sample_grid *grid, sample_grid *from);

/* Puts samples that were stored in that byte order into this machine's. */
void grid_fix_byte_order(sample_grid *grid, bool big_endian);

/* `value` as the grid would store it, so that it can equal a sample. */
double grid_as_stored(const sample_grid *grid, double value);

static inline size_t grid_cells(const sample_grid *grid) {
    return (size_t)grid->width * (size_t)grid->height;
}

static inline double grid_sample(const sample_grid *grid, size_t index) {
    switch (grid->type) {
    case SAMPLE_U8: return ((const uint8_t *)grid->samples)[index];
    case SAMPLE_I8: return ((const int8_t *)grid->samples)[index];
    case SAMPLE_U16: return ((const uint16_t *)grid->samples)[index];
    case SAMPLE_I16: return ((const int16_t *)grid->samples)[index];
    case SAMPLE_U32: return ((const uint32_t *)grid->samples)[index];
    case SAMPLE_I32: return ((const int32_t *)grid->samples)[index];
    case SAMPLE_F32: return ((const float *)grid->samples)[index];
    default: return ((const double *)grid->samples)[index];
    }
}

/* What a sample means: a finite number, SAMPLE_WALL or SAMPLE_VOID. */
static inline double grid_meaning(const sample_grid *grid, double sample) {
    if (sample == grid->user_wall) return SAMPLE_WALL;
    bool missing = sample == grid->nodata || sample == grid->user_void || sample == -INFINITY;
    return missing ? SAMPLE_VOID : sample;
}

static inline double grid_value(const sample_grid *grid, size_t index) {
    return grid_meaning(grid, grid_sample(grid, index));
}

/* The metres in a degree of longitude, and in one of latitude. */
void measure_degrees(double latitude, double metres[2]);

/* As the options of those names. */
typedef struct grid_shape {
    int32_t crop[4], resample[2];
    bool transpose, flip_x, flip_y, corners;
    double samples_to_a_cell[2]; /* 0 if the resampled cells span just the whole grid */
} grid_shape;

grid_shape shape_of(const import_options *options);
/* Adds a flip of the rows as they are stored. */
void shape_reverse_rows(grid_shape *shape);
bool check_shape(const sample_grid *grid, const grid_shape *shape, GError **error);

/* Crops, turns, flips and resamples. With `blend` false, each new sample is the nearest old one, as
 * suits a mask. */
bool grid_reshape(sample_grid *grid, grid_shape shape, bool blend, GError **error);

#endif
