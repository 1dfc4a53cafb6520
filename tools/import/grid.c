#include "import/grid.h"

#include "common/large.h"

#include <float.h>
#include <inttypes.h>

size_t sample_bytes(sample_type type) {
    return type <= SAMPLE_I8 ? 1 : type <= SAMPLE_I16 ? 2 : type <= SAMPLE_F32 ? 4 : 8;
}

bool check_grid_size(int64_t width, int64_t height, GError **error) {
    if (width < 1 || height < 1)
        return FAIL(error, "a size of %" PRId64 " x %" PRId64 " has no cells", width, height);
    if (width <= LEDGE_MAX_SIDE && height <= LEDGE_MAX_SIDE && width * height <= LEDGE_MAX_CELLS)
        return true;
    return FAIL(error,
                "a size of %" PRId64 " x %" PRId64
                " is too large: the limit is %d cells a side and %d in all",
                width, height, LEDGE_MAX_SIDE, LEDGE_MAX_CELLS);
}

static sample_grid grid_of(int64_t width, int64_t height, int32_t channels, sample_type type) {
    return (sample_grid){.width = (int32_t)width,
                         .height = (int32_t)height,
                         .channels = channels,
                         .type = type,
                         .nodata = NAN,
                         .user_void = NAN,
                         .user_wall = NAN};
}

bool grid_create(sample_grid *grid, int64_t width, int64_t height, int32_t channels,
                 sample_type type, GError **error) {
    if (!check_grid_size(width, height, error)) return false;
    *grid = grid_of(width, height, channels, type);
    if ((uint64_t)grid_cells(grid) * channels * sample_bytes(type) > UINT64_C(4) << 30)
        return FAIL(error, "%d x %d pixels of %d channels are too large: the limit is 4 GiB",
                    grid->width, grid->height, channels);
    grid->samples = try_large_zeros(grid_cells(grid), (size_t)channels * sample_bytes(type));
    return grid->samples ||
           FAIL(error, "there is not enough memory for %d x %d samples", grid->width, grid->height);
}

bool grid_from_values(sample_grid *grid, size_t width, GArray *values, GError **error) {
    if (values->len == 0 || width == 0) return FAIL(error, "it has no heights");
    int64_t height = (int64_t)(values->len / width);
    if (!check_grid_size((int64_t)width, height, error)) return false;
    *grid = grid_of((int64_t)width, height, 1, SAMPLE_F64);
    grid->samples = g_array_steal(values, NULL);
    return true;
}

void grid_clear(sample_grid *grid) {
    g_clear_pointer(&grid->samples, g_free);
}

void grid_take_samples(sample_grid *grid, sample_grid *from) {
    grid_clear(grid);
    grid->width = from->width;
    grid->height = from->height;
    grid->channels = from->channels;
    grid->type = from->type;
    grid->samples = g_steal_pointer(&from->samples);
}

void grid_fix_byte_order(sample_grid *grid, bool big_endian) {
    if (big_endian == (G_BYTE_ORDER == G_BIG_ENDIAN)) return;
    size_t count = grid_cells(grid) * (size_t)grid->channels;
    uint16_t *shorts = grid->samples;
    uint32_t *words = grid->samples;
    if (sample_bytes(grid->type) == 2)
        for (size_t i = 0; i < count; i++) shorts[i] = (uint16_t)(shorts[i] << 8 | shorts[i] >> 8);
    if (sample_bytes(grid->type) == 4)
        for (size_t i = 0; i < count; i++) words[i] = GUINT32_SWAP_LE_BE(words[i]);
}

double grid_as_stored(const sample_grid *grid, double value) {
    return grid->type == SAMPLE_F32 ? (float)CLAMP(value, -FLT_MAX, FLT_MAX) : value;
}

void measure_degrees(double latitude, double metres[2]) {
    metres[1] = 111195;
    metres[0] = metres[1] * cos(latitude * G_PI / 180);
}
