#include "import/level.h"

#include "common/large.h"
#include "import/progress.h"

#include <string.h>

/* A height is value * scale + offset. */
typedef struct scaling {
    double scale, offset;
} scaling;

typedef struct extremes {
    double low, high;
} extremes;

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

static extremes find_extremes(const sample_grid *grid) {
    extremes found = {INFINITY, -INFINITY};
    for (size_t i = 0; i < grid_cells(grid); i++) {
        double value = grid_value(grid, i);
        if (isfinite(value)) found = (extremes){MIN(found.low, value), MAX(found.high, value)};
    }
    return found;
}

static scaling stretch(extremes from, const double to[2]) {
    if (from.high <= from.low) return (scaling){0, to[0]};
    double scale = (to[1] - to[0]) / (from.high - from.low);
    return (scaling){scale, to[0] - from.low * scale};
}

static bool choose_scaling(const sample_grid *grid, const import_options *options, scaling *chosen,
                           GError **error) {
    *chosen = (scaling){options->scale, options->offset};
    if (!isnan(options->fit[0])) *chosen = stretch(find_extremes(grid), options->fit);
    if (isnan(options->range[0])) return true;

    extremes found = {0, grid->white}, full = found;
    if (grid->white <= 1) found = find_extremes(grid);
    /* Filters leave float pictures a little beyond black and white. */
    if (grid->white == 1 && (found.low < -1 || found.high > 2))
        return FAIL(error,
                    "--range is for samples from 0 to 1, but these run from %g to %g; --fit sets "
                    "the heights of the lowest and the highest",
                    found.low, found.high);
    *chosen = stretch(grid->white ? full : found, options->range);
    return true;
}

static int16_t height_of(double value, scaling by) {
    if (isnan(value)) return LEDGE_GROUND_VOID;
    if (value == SAMPLE_WALL) return LEDGE_GROUND_WALL;
    double height = floor(value * by.scale + by.offset + 0.5);
    return fabs(height) <= LEDGE_MAX_HEIGHT ? (int16_t)height : OUT_OF_RANGE;
}

/* The greatest scale of two digits under which the samples fit, or 0. */
static double scale_that_fits(extremes found, scaling by) {
    double sign = by.scale < 0 ? -1 : 1, most = INFINITY;
    double up = MAX(found.low * sign, found.high * sign);
    double down = MIN(found.low * sign, found.high * sign);
    if (up > 0) most = MIN(most, (LEDGE_MAX_HEIGHT - by.offset) / up);
    if (down < 0) most = MIN(most, (-LEDGE_MAX_HEIGHT - by.offset) / down);
    if (fabs(by.offset) >= LEDGE_MAX_HEIGHT || !isnormal(most)) return 0;
    double unit = pow(10, floor(log10(most)) - 1);
    return sign * floor(most / unit) * unit;
}

static bool refuse_height(const sample_grid *grid, size_t cell, scaling by,
                          const import_options *options, GError **error) {
    extremes found = find_extremes(grid);
    double value = grid_value(grid, cell), fitting = scale_that_fits(found, by);
    g_autofree char *advice = NULL, *marker = NULL;
    if (found.low < -1e30 || found.low == INT16_MIN || found.low == -INT16_MAX ||
        found.low == -99999)
        marker = g_strdup_printf("; if it means no data, give --nodata %.17g", found.low);
    else if (found.high == INT16_MAX)
        marker = g_strdup("; if it means a wall, give --wall-value 32767");
    if (!isnan(options->range[0]) || !isnan(options->fit[0]))
        advice = g_strdup("give a --range or --fit within it");
    else if (fitting == 0)
        advice = g_strdup("give a smaller --offset or --scale");
    else
        advice = g_strdup_printf("--scale %.2g would fit", fitting);
    return FAIL(error,
                "cell %zu,%zu: the height %.10g is out of the range %d to %d; samples run from "
                "%.10g to %.10g, so %s%s",
                cell % (size_t)grid->width, cell / (size_t)grid->width,
                value * by.scale + by.offset, -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT, found.low,
                found.high, advice, marker ? marker : "");
}

/* The height of each value that a sample can have; or NULL if working each sample out is quicker.
 */
static int16_t *tabulate_heights(const sample_grid *grid, scaling by) {
    size_t count = grid->type == SAMPLE_U8 ? 1 << 8 : 1 << 16;
    if ((grid->type != SAMPLE_U8 && grid->type != SAMPLE_U16) || grid_cells(grid) < count)
        return NULL;
    int16_t *table = g_new(int16_t, count);
    for (size_t i = 0; i < count; i++) table[i] = height_of(grid_meaning(grid, (double)i), by);
    return table;
}

static void scale_row(const sample_grid *grid, size_t first, scaling by, const int16_t *table,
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

static bool fill_ground(const sample_grid *grid, const import_options *options, import_level *level,
                        GError **error) {
    scaling by;
    if (!choose_scaling(grid, options, &by, error)) return false;
    g_autofree int16_t *table = tabulate_heights(grid, by);
    size_t width = (size_t)grid->width;
    for (int32_t y = 0; y < grid->height; y++) {
        progress_show("scaling", (double)y / grid->height);
        size_t first = (size_t)y * width, x = 0;
        int16_t *row = level->bare_ground + first;
        scale_row(grid, first, by, table, row);
        if (ledge_builder_set_ground(level->builder, 0, y, row, width) == LEDGE_OK) continue;
        while (row[x] != OUT_OF_RANGE) x++;
        return refuse_height(grid, first + x, by, options, error);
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

/* A file that knows its cells' width shows whether the options keep its slopes. */
static void warn_of_false_slopes(const import_source *source, const sample_grid *grid) {
    double true_size = grid->cell_width * fabs(source->options.scale);
    bool chosen = source->options.cell_size || !isnan(source->options.range[0]) ||
                  !isnan(source->options.fit[0]);
    if (!chosen && true_size >= 1.5 && true_size <= LEDGE_MAX_CELL_SIZE)
        source_warn(source,
                    "the file's cells are about %.3g wide; --cell-size %.0f keeps its slopes",
                    grid->cell_width, true_size);
}

static void warn_of_flattening(const import_source *source, const sample_grid *grid) {
    const import_options *options = &source->options;
    bool chosen = options->scale != 1 || !isnan(options->range[0]) || !isnan(options->fit[0]);
    if (chosen || grid->white != 1 || grid->type != SAMPLE_F32) return;
    extremes found = find_extremes(grid);
    if (found.low >= 0 && found.high <= 1 && found.low < found.high)
        source_warn(source, "its samples lie between 0 and 1; --range LOW,HIGH gives them heights");
}

bool level_from_grid(const import_source *source, sample_grid *grid, import_level *level,
                     GError **error) {
    const import_options *options = &source->options;
    grid->user_void = grid_as_stored(grid, options->nodata);
    grid->user_wall = grid_as_stored(grid, options->wall_value);
    if (!grid_reshape(grid, options, true, error)) return false;

    level->width = grid->width;
    level->height = grid->height;
    level->cell_size = MAX(options->cell_size, 1);
    level->bare_ground = try_large_zeros(grid_cells(grid), sizeof *level->bare_ground);
    ledge_status status =
        level->bare_ground
            ? ledge_builder_create(level->width, level->height, level->cell_size, &level->builder)
            : LEDGE_OUT_OF_MEMORY;
    if (!check_built(status, error) || !fill_ground(grid, options, level, error)) return false;
    warn_of_false_slopes(source, grid);
    warn_of_flattening(source, grid);
    grid_clear(grid);
    return isnan(options->water) || paint_water(level, options->water, error);
}

bool level_paint_surfaces(const import_source *source, sample_grid *surfaces, import_level *level,
                          GError **error) {
    if (!grid_reshape(surfaces, &source->options, false, error)) return false;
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
