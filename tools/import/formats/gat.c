/* Ragnarok's .gat: a header, then for each cell the heights of its four corners and a type. */
#include "import/readers.h"

#include <string.h>

enum { HEADER_BYTES = 14, CELL_BYTES = 20, CORNERS = 4, UNITS_TO_A_CELL = 5 };
enum { TYPE_WALL = 1, TYPE_WATER = 3, TYPE_GAP = 5, LAST_TYPE = 6 };
#define WATER_BIT 0x80000000U

static uint32_t word_at(const uint8_t *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return GUINT32_FROM_LE(word);
}

static bool read_cell(const uint8_t *bytes, double *height, uint8_t *surface, GError **error) {
    uint32_t word = word_at(bytes + sizeof(float) * CORNERS), type = word & ~WATER_BIT;
    if (type == TYPE_WALL || type > LAST_TYPE) { /* the servers block what they do not know */
        *height = SAMPLE_WALL;
        return true;
    }
    if (type == TYPE_WATER || (word & WATER_BIT)) *surface = LEDGE_SURFACE_WATER;
    if (type == TYPE_GAP) *surface = LEDGE_SURFACE_NO_WALK;
    for (size_t corner = 0; corner < CORNERS; corner++) {
        uint32_t bits = word_at(bytes + sizeof(float) * corner);
        float depth; /* the file counts downward */
        memcpy(&depth, &bits, sizeof depth);
        *height -= (double)depth / CORNERS;
    }
    return isfinite(*height) || FAIL(error, "a corner's height is not a number");
}

static bool read_cells(const import_source *source, sample_grid *ground, sample_grid *surfaces,
                       GError **error) {
    const uint8_t *bytes = source->bytes;
    size_t size = source->size, at = bytes[0] == 0; /* the oldest files begin with a zero */
    if (size - at < 4 || memcmp(bytes + at, "GRAT", 4) != 0)
        return FAIL(error, "it does not begin with \"GRAT\", as a .gat does");
    if (size - at < HEADER_BYTES) return FAIL(error, "the file is cut off within its header");
    int major = bytes[at + 4], minor = bytes[at + 5];
    if (major != 1 || minor > 3)
        return FAIL(error, "its version is %d.%d; those from 1.0 to 1.3 are read", major, minor);
    int32_t width = (int32_t)word_at(bytes + at + 6), height = (int32_t)word_at(bytes + at + 10);
    if (!check_grid_size(width, height, error)) return false;
    at += HEADER_BYTES;
    uint64_t needed = at + (uint64_t)width * height * CELL_BYTES;
    if (size != needed)
        return FAIL(
            error, "the file is %s: %d x %d cells take %" G_GUINT64_FORMAT " bytes, and it has %zu",
            size < needed ? "cut off" : "too long", width, height, needed, size);

    if (!grid_create(ground, width, height, 1, SAMPLE_F64, error) ||
        !grid_create(surfaces, width, height, 1, SAMPLE_U8, error))
        return false;
    ground->scale = 1; /* true heights, however low */
    for (int32_t i = 0; i < width * height; i++, at += CELL_BYTES) {
        if (read_cell(bytes + at, (double *)ground->samples + i, (uint8_t *)surfaces->samples + i,
                      error))
            continue;
        g_prefix_error(error, "cell %d,%d at byte %zu: ", i % width, i / width, at);
        return false;
    }
    return true;
}

bool read_gat(const import_source *source, import_level *level, GError **error) {
    g_auto(sample_grid) ground = {0};
    g_auto(sample_grid) surfaces = {0};
    import_source sized = *source;
    if (!sized.options.cell_size) sized.options.cell_size = UNITS_TO_A_CELL;
    return read_cells(source, &ground, &surfaces, error) &&
           level_from_grid(&sized, &ground, level, error) &&
           level_paint_surfaces(source, &surfaces, level, error);
}
