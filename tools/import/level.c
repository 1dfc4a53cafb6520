#include "import/level.h"

#include "common/large.h"
#include "import/no_walls.h"
#include "import/progress.h"
#include "import/scaling.h"

#include <string.h>

enum { OUT_OF_RANGE = LEDGE_MAX_HEIGHT + 1 }; /* in place of a height */

void level_clear(import_level *level) {
    g_clear_pointer(&level->builder, ledge_builder_destroy);
    g_clear_pointer(&level->bare_ground, g_free);
    g_clear_pointer(&level->ground, ledge_map_close);
}

bool check_built(ledge_status status, GError **error) {
    if (status == LEDGE_OUT_OF_MEMORY) return FAIL(error, "there is not enough memory for the map");
    return status == LEDGE_OK || FAIL(error, "it makes no map (%s)", ledge_status_name(status));
}

static int16_t height_of(double value, grid_scaling by) {
    if (isnan(value)) return LEDGE_GROUND_VOID;
    if (value == SAMPLE_WALL) return LEDGE_GROUND_WALL;
    double height = floor(value * by.scale + by.offset + 0.5);
    return fabs(height) <= LEDGE_MAX_HEIGHT ? (int16_t)height : OUT_OF_RANGE;
}

/* The height of each value that a sample can have; or NULL if working each sample out is quicker.
 */
static int16_t *tabulate_heights(const sample_grid *grid, grid_scaling by) {
    size_t count = grid->type == SAMPLE_U8 ? 1 << 8 : 1 << 16;
    if ((grid->type != SAMPLE_U8 && grid->type != SAMPLE_U16) || grid_cells(grid) < count)
        return NULL;
    int16_t *table = g_new(int16_t, count);
    for (size_t i = 0; i < count; i++) table[i] = height_of(grid_meaning(grid, (double)i), by);
    return table;
}

static void scale_row(const sample_grid *grid, size_t first, grid_scaling by, const int16_t *table,
                      int16_t *restrict row) {
    size_t width = (size_t)grid->width;
    const uint8_t *bytes = grid->samples;
    const uint16_t *shorts = grid->samples;
    if (!table)
        for (size_t x = 0; x < width; x++) row[x] = height_of(grid_value(grid, first + x), by);
    else if (grid->type == SAMPLE_U8)
        for (size_t x = 0; x < width; x++) row[x] = table[bytes[first + x]];
    else
        for (size_t x = 0; x < width; x++) row[x] = table[shorts[first + x]];
}

static bool fill_ground(const sample_grid *grid, grid_scaling by, import_level *level,
                        GError **error) {
    g_autofree int16_t *table = tabulate_heights(grid, by);
    size_t width = (size_t)grid->width;
    for (int32_t y = 0; y < grid->height; y++) {
        progress_show("scaling", (double)y / grid->height);
        size_t first = (size_t)y * width, x = 0;
        int16_t *row = level->bare_ground + first;
        scale_row(grid, first, by, table, row);
        if (ledge_builder_set_ground(level->builder, 0, y, row, width) == LEDGE_OK) continue;
        while (row[x] != OUT_OF_RANGE) x++;
        return refuse_height(grid, first + x, &by, error);
    }
    return true;
}

static bool paint_water(import_level *level, double water, GError **error) {
    const int16_t *ground = level->bare_ground;
    for (int32_t y = 0; y < level->height; y++)
        for (int32_t x = 0; x < level->width; x++)
            if (*ground++ < water &&
                !check_built(ledge_builder_set_surface(level->builder, x, y, LEDGE_SURFACE_WATER),
                             error))
                return false;
    return true;
}

bool level_from_grid(const import_source *source, sample_grid *grid, import_level *level,
                     GError **error) {
    const import_options *options = &source->options;
    grid->user_void = grid_as_stored(grid, options->nodata);
    grid->user_wall = grid_as_stored(grid, options->wall_value);
    grid_world world;
    grid_scaling by;
    if (!lay_out_grid(grid, options, &world, error) || !check_fractions(grid, options, error))
        return false;
    if (world.cell_width > 0) {
        level->samples[0] = grid->width;
        level->samples[1] = grid->height;
        level->shape = world.shape;
        level->rows_reversed = rows_are_reversed(grid, options);
    }
    if (!grid_reshape(grid, world.shape, true, error) ||
        !choose_scaling(grid, options, &world, &by, error))
        return false;

    level->width = grid->width;
    level->height = grid->height;
    level->cell_size = by.cell_size;
    level->engine = options->engine;
    level->in_world = has_world(options);
    level->metres = options->engine ? options->engine->metres : 0;
    level->bare_ground = try_large_zeros(grid_cells(grid), sizeof *level->bare_ground);
    ledge_status status =
        level->bare_ground
            ? ledge_builder_create(level->width, level->height, level->cell_size, &level->builder)
            : LEDGE_OUT_OF_MEMORY;
    if (!check_built(status, error) || !fill_ground(grid, by, level, error) ||
        !record_world(&world, by.zero, level->builder, error))
        return false;
    grid_clear(grid);
    if (options->no_walls && !level_flatten_walls(source, level, error)) return false;
    return isnan(options->water) || paint_water(level, options->water, error);
}

bool level_shape_mask(const import_level *level, const import_options *options, sample_grid *mask,
                      GError **error) {
    import_options in_world = *options;
    in_world.engine = level->engine;
    grid_shape shape = shape_of(options);
    bool reverse = rows_are_reversed(mask, &in_world);
    bool has_own = shape.crop[2] || shape.resample[0] || shape.transpose || shape.flip_x ||
                   shape.flip_y || shape.corners;
    if (!has_own && mask->width == level->samples[0] && mask->height == level->samples[1]) {
        shape = level->shape;
        reverse ^= level->rows_reversed;
        if (reverse && shape.crop[3]) shape.crop[1] = mask->height - shape.crop[1] - shape.crop[3];
    }
    if (reverse) shape_reverse_rows(&shape);
    return grid_reshape(mask, shape, false, error);
}

bool level_paint_surfaces(const import_source *source, sample_grid *surfaces, import_level *level,
                          GError **error) {
    if (!grid_reshape(surfaces, shape_of(&source->options), false, error)) return false;
    size_t cell = 0;
    for (int32_t y = 0; y < level->height; y++) {
        for (int32_t x = 0; x < level->width; x++) {
            int32_t surface = (int32_t)grid_sample(surfaces, cell++);
            if (surface == LEDGE_SURFACE_NO_WALK) g_clear_pointer(&level->bare_ground, g_free);
            if (surface != LEDGE_SURFACE_PLAIN &&
                !check_built(ledge_builder_set_surface(level->builder, x, y, surface), error))
                return false;
        }
    }
    return true;
}

bool level_add_box(import_level *level, const ledge_box *box, const char *name, GError **error) {
    if (!check_box(box, level->width, level->height, error)) return false;
    if (!name) return check_built(ledge_builder_add_box(level->builder, box), error);
    if (!*name || strlen(name) > LEDGE_MAX_NAME)
        return FAIL(error, "a door needs a name of 1 to %d bytes", LEDGE_MAX_NAME);
    g_autofree char *quoted = quote_text(name, strlen(name));
    ledge_status status = ledge_builder_add_door(level->builder, name, box);
    if (status == LEDGE_NAME_TAKEN) return FAIL(error, "another door has the name %s", quoted);
    if (status == LEDGE_TOO_LARGE) return FAIL(error, "more than %d doors", LEDGE_MAX_DOORS);
    return check_built(status, error);
}

bool level_add_link(import_level *level, const ledge_link *link, GError **error) {
    ledge_status status = ledge_builder_add_link(level->builder, link);
    if (status == LEDGE_BAD_LINK)
        return FAIL(error, "the link from %d,%d to %d,%d has an end off the map of %d x %d",
                    link->from.x, link->from.y, link->to.x, link->to.y, level->width,
                    level->height);
    if (status == LEDGE_TOO_LARGE) return FAIL(error, "more than %d links", LEDGE_MAX_LINKS);
    return check_built(status, error);
}

ledge_map *level_finish(import_level *level, uint32_t flags, GError **error) {
    ledge_fault fault;
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.flags = flags;
    options.fault = &fault;
    ledge_map *map;
    progress_show("building", 0);
    ledge_status status = ledge_builder_build(level->builder, &options, &map);
    g_clear_pointer(&level->builder, ledge_builder_destroy);
    if (status == LEDGE_TOO_MANY_SOLIDS)
        set_error(error, EXIT_INPUT, "cell %d,%d: more than %d separate solids", fault.x, fault.y,
                  LEDGE_MAX_SOLIDS);
    else if (status == LEDGE_BAD_LINK)
        set_error(error, EXIT_INPUT, "cell %d,%d: a link ends there, but it has no floor", fault.x,
                  fault.y);
    else
        (void)check_built(status, error);
    return map;
}
