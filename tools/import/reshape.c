/* Cropping, turning, flipping and resampling a grid. */
#include "import/grid.h"
#include "import/progress.h"

#include <string.h>

grid_shape shape_of(const import_options *options) {
    grid_shape shape = {.transpose = options->transpose,
                        .flip_x = options->flip_x,
                        .flip_y = options->flip_y,
                        .corners = options->corners};
    memcpy(shape.crop, options->crop, sizeof shape.crop);
    memcpy(shape.resample, options->resample, sizeof shape.resample);
    return shape;
}

void shape_reverse_rows(grid_shape *shape) {
    bool *flip = shape->transpose ? &shape->flip_x : &shape->flip_y;
    *flip = !*flip;
}

bool check_shape(const sample_grid *grid, const grid_shape *shape, GError **error) {
    const int32_t *crop = shape->crop;
    if (crop[2] > grid->width - crop[0] || crop[3] > grid->height - crop[1])
        return FAIL(error,
                    "the crop of %d x %d from %d,%d is not wholly inside its %d x %d samples",
                    crop[2], crop[3], crop[0], crop[1], grid->width, grid->height);
    int32_t width = crop[2] ? crop[2] : grid->width, height = crop[2] ? crop[3] : grid->height;
    return !shape->corners || MIN(width, height) > 1 ||
           FAIL(error, "%d x %d corners make no cell", width, height);
}

static bool rearrange(sample_grid *grid, const grid_shape *shape, GError **error) {
    const int32_t whole[4] = {0, 0, grid->width, grid->height};
    const int32_t *crop = shape->crop[2] ? shape->crop : whole;
    bool turn = shape->transpose;
    g_auto(sample_grid) moved = {0};
    if (!grid_create(&moved, crop[turn ? 3 : 2], crop[turn ? 2 : 3], 1, grid->type, error))
        return false;

    size_t bytes = sample_bytes(grid->type);
    char *to = moved.samples;
    for (int32_t y = 0; y < moved.height; y++) {
        progress_show("turning", (double)y / moved.height);
        int32_t row = shape->flip_y ? moved.height - 1 - y : y;
        for (int32_t x = 0; x < moved.width; x++, to += bytes) {
            int32_t column = shape->flip_x ? moved.width - 1 - x : x;
            size_t from = (size_t)(crop[1] + (turn ? column : row)) * (size_t)grid->width +
                          (size_t)(crop[0] + (turn ? row : column));
            memcpy(to, (const char *)grid->samples + from * bytes, bytes);
        }
    }
    grid_take_samples(grid, &moved);
    const double spacing[2] = {grid->spacing[turn], grid->spacing[!turn]};
    memcpy(grid->spacing, spacing, sizeof spacing);
    return true;
}

/* A stretch of one axis, on which sample i covers from i to i + 1. */
typedef struct span {
    double from, to;
} span;

/* What a new cell covers. It is never narrower than a sample, so the one rule averages when it
 * shrinks a grid and interpolates linearly when it stretches one. */
static span cell_span(int32_t cell, int32_t cells, int32_t samples, const grid_shape *shape,
                      int axis) {
    double each = shape->samples_to_a_cell[axis];
    double length = each > 0 ? each * cells : samples - shape->corners;
    double centre = MIN((cell + 0.5) * length / cells + (shape->corners ? 0.5 : 0), samples);
    double half = MAX(length / cells, 1) / 2;
    return (span){MAX(centre - half, 0), MIN(centre + half, samples)};
}

static double overlap(span covered, int32_t sample) {
    return MIN(covered.to, sample + 1) - MAX(covered.from, sample);
}

/* A wall if walls cover half, else a void if voids cover most, else the mean of the heights. */
static double blend_samples(const sample_grid *grid, span across, span down) {
    double walls = 0, voids = 0, heights = 0, sum = 0;
    double first = SAMPLE_VOID; /* summing differences from it keeps level ground exactly level */
    for (int32_t y = (int32_t)down.from; y < down.to; y++) {
        for (int32_t x = (int32_t)across.from; x < across.to; x++) {
            double value = grid_value(grid, (size_t)y * (size_t)grid->width + (size_t)x);
            double weight = overlap(across, x) * overlap(down, y);
            if (isnan(value)) {
                voids += weight;
            } else if (value == SAMPLE_WALL) {
                walls += weight;
            } else {
                if (isnan(first)) first = value;
                heights += weight;
                sum += weight * (value - first);
            }
        }
    }
    if (walls >= voids + heights) return SAMPLE_WALL;
    return voids > walls + heights || heights == 0 ? SAMPLE_VOID : first + sum / heights;
}

static double nearest_sample(const sample_grid *grid, span across, span down) {
    size_t x = (size_t)((across.from + across.to) / 2), y = (size_t)((down.from + down.to) / 2);
    return grid_value(grid, y * (size_t)grid->width + x);
}

static bool resample(sample_grid *grid, const grid_shape *shape, bool blend, GError **error) {
    int32_t width = shape->resample[0] ? shape->resample[0] : grid->width - 1;
    int32_t height = shape->resample[1] ? shape->resample[1] : grid->height - 1;
    g_auto(sample_grid) cells = {0};
    if (!grid_create(&cells, width, height, 1, SAMPLE_F64, error)) return false;

    double *to = cells.samples;
    for (int32_t y = 0; y < height; y++) {
        progress_show("resampling", (double)y / height);
        span down = cell_span(y, height, grid->height, shape, 1);
        for (int32_t x = 0; x < width; x++) {
            span across = cell_span(x, width, grid->width, shape, 0);
            *to++ = blend ? blend_samples(grid, across, down) : nearest_sample(grid, across, down);
        }
    }
    grid->nodata = grid->user_void = grid->user_wall = NAN; /* a mean may hit one by chance */
    grid_take_samples(grid, &cells);
    return true;
}

bool grid_reshape(sample_grid *grid, grid_shape shape, bool blend, GError **error) {
    bool moves = shape.crop[2] || shape.transpose || shape.flip_x || shape.flip_y;
    if (!check_shape(grid, &shape, error) || (moves && !rearrange(grid, &shape, error)))
        return false;
    return !(shape.corners || shape.resample[0]) || resample(grid, &shape, blend, error);
}
