#include "import/scaling.h"

typedef struct extremes {
    double low, high;
} extremes;

static extremes find_extremes(const sample_grid *grid) {
    extremes found = {INFINITY, -INFINITY};
    for (size_t i = 0; i < grid_cells(grid); i++) {
        double value = grid_value(grid, i);
        if (isfinite(value)) found = (extremes){MIN(found.low, value), MAX(found.high, value)};
    }
    return found;
}

/* Filters leave floats a little beyond 0 and 1. */
static bool are_shares(extremes found) {
    return found.low >= -0.1 && found.high <= 1.1;
}

static bool has_fractions(const sample_grid *grid) {
    for (size_t i = 0; i < grid_cells(grid); i++) {
        double value = grid_value(grid, i);
        if (isfinite(value) && value != floor(value)) return true;
    }
    return false;
}

static bool is_scaled_by_hand(const import_options *options) {
    return json_object_get(options->given, "scale") || !isnan(options->range[0]) ||
           !isnan(options->fit[0]);
}

bool check_fractions(const sample_grid *grid, const import_options *options, GError **error) {
    if (grid->type < SAMPLE_F32 || grid->scale != 0 || is_scaled_by_hand(options) ||
        !isnan(options->world_size[0]) || !isnan(options->world_scale[0]) ||
        options->engine == &unreal_engine)
        return true;
    extremes found = find_extremes(grid);
    if (!are_shares(found) || found.low == found.high || !has_fractions(grid)) return true;
    return FAIL(error,
                "its samples run from %g to %g, and would round to two levels; give their heights "
                "with --range LOW,HIGH or --world-size X,Y,Z, or a --scale",
                found.low, found.high);
}

static void stretch(extremes from, const double to[2], grid_scaling *by) {
    by->scale = from.high > from.low ? (to[1] - to[0]) / (from.high - from.low) : 0;
    by->offset = by->scale != 0 ? to[0] - from.low * by->scale : to[0];
}

static double stated_scale(const sample_grid *grid) {
    return grid->scale != 0 ? grid->scale : 1;
}

static bool scale_by_hand(const sample_grid *grid, const import_options *options, grid_scaling *by,
                          GError **error) {
    by->scale = stated_scale(grid) * options->scale;
    by->offset = grid->offset * options->scale + options->offset;
    if (!isnan(options->fit[0])) stretch(find_extremes(grid), options->fit, by);
    if (isnan(options->range[0])) return true;

    extremes found = {0, grid->white}, full = found;
    if (grid->white <= 1) found = find_extremes(grid);
    if (grid->white == 1 && (found.low < -1 || found.high > 2))
        return FAIL(error,
                    "--range is for samples from 0 to 1, but these run from %g to %g; --fit sets "
                    "the heights of the lowest and the highest",
                    found.low, found.high);
    stretch(grid->white ? full : found, options->range, by);
    return true;
}

/* To heights above the world's origin, in its unit. */
static bool scale_into_world(const sample_grid *grid, const import_options *options,
                             const grid_world *world, grid_scaling *by, GError **error) {
    enum {
        LANDSCAPE_HEIGHT = 512,
        LANDSCAPE_SCALE = 100
    }; /* Unreal's, at a scale of 1; its usual */
    const game_engine *engine = options->engine;
    double size = options->world_size[world->axes[2] - AXIS_X];
    double factor = options->world_scale[world->axes[2] - AXIS_X];
    double full = !isnan(size) ? size : factor;
    if (engine == &unreal_engine && isnan(size))
        full = LANDSCAPE_HEIGHT * (isnan(factor) ? LANDSCAPE_SCALE : factor);
    by->scale = stated_scale(grid);
    by->offset = grid->offset;
    if (isnan(full))
        return grid->white <= 1 ||
               FAIL(error, "its samples are shares of a height that it does not give; give that "
                           "with --world-size X,Y,Z");

    extremes found = grid->white > 1 ? (extremes){0, 1} : find_extremes(grid);
    if (grid->scale == 0 && are_shares(found) && (grid->white > 0 || has_fractions(grid))) {
        bool counts_past_white = grid->white > 1 && engine && engine != &godot_engine;
        by->scale = full / (MAX(grid->white, 1) + counts_past_white);
        by->offset = engine == &unreal_engine ? -full / 2 : 0;
    } else if (!isnan(factor) && engine != &unreal_engine) {
        by->scale *= factor;
        by->offset *= factor;
    } else if (size > 1 && (found.high - found.low) * fabs(by->scale) > size * 1.01) {
        return FAIL(error,
                    "its samples have no white, so they are heights in the world's unit, yet they "
                    "run from %g to %g in a terrain %g high",
                    found.low, found.high, size);
    }
    return true;
}

/* A survey keeps the unit of its heights wherever its cells are a whole number of them wide. */
static int32_t survey_cell_size(const import_options *options, grid_world *world) {
    double whole = round(world->cell_width), slack = has_world(options) ? 1e-9 : 0.01;
    bool is_whole = fabs(whole - world->cell_width) <= slack * whole;
    if (is_whole) world->cell_width = whole;
    return (int32_t)CLAMP(whole, is_whole ? 1 : WORLD_CELL_SIZE, LEDGE_MAX_CELL_SIZE);
}

bool choose_scaling(const sample_grid *grid, const import_options *options, grid_world *world,
                    grid_scaling *chosen, GError **error) {
    bool is_terrain =
        options->engine || !isnan(options->world_size[0]) || !isnan(options->world_scale[0]);
    int32_t usual = world->is_survey ? survey_cell_size(options, world)
                    : is_terrain     ? WORLD_CELL_SIZE
                                     : 1;
    *chosen =
        (grid_scaling){.cell_size = options->cell_size ? options->cell_size : usual,
                       .by_world = (is_terrain || world->is_survey) && !is_scaled_by_hand(options)};
    if (chosen->by_world) {
        double units = chosen->cell_size / world->cell_width;
        if (!scale_into_world(grid, options, world, chosen, error)) return false;
        chosen->scale *= units;
        chosen->offset = chosen->offset * units + options->offset;
        chosen->zero = -options->offset / units;
        return true;
    }
    if (!scale_by_hand(grid, options, chosen, error)) return false;
    if (!world->is_survey || options->cell_size) return true;
    double true_size = round(world->cell_width * fabs(chosen->scale / stated_scale(grid)));
    if (true_size > LEDGE_MAX_CELL_SIZE)
        return FAIL(error,
                    "at that scale its cells are %g units wide, and the limit is %d; give a "
                    "smaller scale, or none",
                    true_size, LEDGE_MAX_CELL_SIZE);
    chosen->cell_size = (int32_t)MAX(true_size, 1);
    return true;
}

static char *advise(const sample_grid *grid, extremes found, const grid_scaling *by) {
    double one = found.low * by->scale + by->offset, other = found.high * by->scale + by->offset;
    double middle = (one + other) / 2, reach = fabs(other - one) / 2;
    double fitting = floor(by->cell_size * (LEDGE_MAX_HEIGHT - 1) / (fabs(middle) + reach));
    if (!by->by_world && grid->scale != 0)
        return g_strdup("give a smaller --scale, and a --cell-size to match");
    if (!by->by_world)
        return g_strdup("give the terrain's size in its editor as --world-size X,Y,Z, with its "
                        "--engine, in place of any scale or range");
    if (reach < LEDGE_MAX_HEIGHT - 1 && by->zero == 0)
        return g_strdup_printf("--offset %.0f would fit", -middle);
    return fitting >= 1 && by->zero == 0
               ? g_strdup_printf("--cell-size %.0f would fit", fitting)
               : g_strdup("check its --world-size and --offset, or --resample it to fewer cells");
}

bool refuse_height(const sample_grid *grid, size_t cell, const grid_scaling *by, GError **error) {
    extremes found = find_extremes(grid);
    g_autofree char *advice = advise(grid, found, by), *marker = NULL;
    if (found.low < -1e30 || found.low == INT16_MIN || found.low == -INT16_MAX ||
        found.low == -99999)
        marker = g_strdup_printf("; if it means no data, give --nodata %.17g", found.low);
    else if (found.high == INT16_MAX)
        marker = g_strdup("; if it means a wall, give --wall-value 32767");
    return FAIL(error,
                "cell %zu,%zu: the height %.10g is out of the range %d to %d; samples run from "
                "%.10g to %.10g, so %s%s",
                cell % (size_t)grid->width, cell / (size_t)grid->width,
                grid_value(grid, cell) * by->scale + by->offset, -LEDGE_MAX_HEIGHT,
                LEDGE_MAX_HEIGHT, found.low, found.high, advice, marker ? marker : "");
}
