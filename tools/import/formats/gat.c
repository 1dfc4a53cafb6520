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

/* A gap is a cell of type 5, which shots cross. */
typedef struct gat_grids {
    sample_grid ground, surfaces, gaps;
} gat_grids;

static void clear_grids(gat_grids *grids) {
    grid_clear(&grids->ground);
    grid_clear(&grids->surfaces);
    grid_clear(&grids->gaps);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gat_grids, clear_grids)

static bool read_cell(const uint8_t *bytes, bool no_walls, const gat_grids *grids, int32_t cell,
                      GError **error) {
    double *height = (double *)grids->ground.samples + cell;
    uint8_t *surface = (uint8_t *)grids->surfaces.samples + cell;
    uint32_t word = word_at(bytes + sizeof(float) * CORNERS), type = word & ~WATER_BIT;
    bool blocked = type == TYPE_WALL || type > LAST_TYPE; /* as the servers take an unknown type */
    if (blocked && !no_walls) {
        *height = SAMPLE_WALL;
        return true;
    }
    if (!blocked && (type == TYPE_WATER || (word & WATER_BIT))) *surface = LEDGE_SURFACE_WATER;
    if (type == TYPE_GAP) *surface = no_walls ? LEDGE_SURFACE_PLAIN : LEDGE_SURFACE_NO_WALK;
    ((uint8_t *)grids->gaps.samples)[cell] = type == TYPE_GAP;
    for (size_t corner = 0; corner < CORNERS; corner++) {
        uint32_t bits = word_at(bytes + sizeof(float) * corner);
        float depth; /* the file counts downward */
        memcpy(&depth, &bits, sizeof depth);
        *height -= (double)depth / CORNERS;
    }
    return isfinite(*height) || FAIL(error, "a corner's height is not a number");
}

static bool read_cells(const import_source *source, gat_grids *grids, GError **error) {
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

    if (!grid_create(&grids->ground, width, height, 1, SAMPLE_F64, error) ||
        !grid_create(&grids->surfaces, width, height, 1, SAMPLE_U8, error) ||
        !grid_create(&grids->gaps, width, height, 1, SAMPLE_U8, error))
        return false;
    grids->ground.scale = 1; /* true heights, however low */
    for (int32_t i = 0; i < width * height; i++, at += CELL_BYTES) {
        if (read_cell(bytes + at, source->options.no_walls, grids, i, error)) continue;
        g_prefix_error(error, "cell %d,%d at byte %zu: ", i % width, i / width, at);
        return false;
    }
    return true;
}

/* Turns what a gap has above the map's lowest ground into a box that stops only bodies. No shot
 * between two characters passes lower than that. */
static bool open_gaps(const import_options *options, const gat_grids *grids, const int16_t *heights,
                      import_level *level, GError **error) {
    int16_t lowest = LEDGE_GROUND_WALL;
    for (size_t cell = 0; cell < grid_cells(&grids->gaps); cell++)
        if (heights[cell] != LEDGE_GROUND_VOID) lowest = MIN(lowest, heights[cell]);
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        int32_t top = heights[cell];
        if (grid_sample(&grids->gaps, cell) == 0 || top <= lowest || top == LEDGE_GROUND_WALL)
            continue;
        ledge_box box = {cell % level->width,
                         cell / level->width,
                         1,
                         1,
                         lowest,
                         top,
                         (int32_t)grid_sample(&grids->surfaces, cell),
                         LEDGE_BOX_SEE_THROUGH};
        if (box.surface == LEDGE_SURFACE_PLAIN && top < options->water)
            box.surface = LEDGE_SURFACE_WATER;
        g_clear_pointer(&level->bare_ground, g_free);
        if (!check_built(ledge_builder_set_ground(level->builder, box.x, box.y, &lowest, 1),
                         error) ||
            !level_add_box(level, &box, NULL, error))
            return false;
    }
    return true;
}

bool read_gat(const import_source *source, import_level *level, GError **error) {
    g_auto(gat_grids) grids = {0};
    import_source sized = *source;
    if (!sized.options.cell_size) sized.options.cell_size = UNITS_TO_A_CELL;
    if (!read_cells(source, &grids, error) ||
        !level_from_grid(&sized, &grids.ground, level, error) ||
        !grid_reshape(&grids.gaps, shape_of(&source->options), false, error))
        return false;
    g_autofree int16_t *heights =
        g_memdup2(level->bare_ground, grid_cells(&grids.gaps) * sizeof *heights);
    return level_paint_surfaces(source, &grids.surfaces, level, error) &&
           open_gaps(&source->options, &grids, heights, level, error);
}
