#include "import/world.h"

#include "import/level.h"

#include <stdlib.h>

bool has_world(const import_options *options) {
    return options->engine || !isnan(options->world_size[0]) || !isnan(options->world_scale[0]) ||
           !isnan(options->world_origin[0]);
}

static void world_axes(const game_engine *engine, int32_t axes[3]) {
    choose_map_axes(engine ? engine->up : AXIS_Z, !engine || engine->left_handed, axes);
}

/* Unity's textures begin at the bottom, so its pictures show a terrain as its top view does. */
static int32_t row_direction(const sample_grid *grid, const import_options *options) {
    bool from_the_top = options->engine == &unity_engine && grid->is_picture;
    return from_the_top != options->flip_vertically ? -1 : 1;
}

bool rows_are_reversed(const sample_grid *grid, const import_options *options) {
    int32_t axes[3];
    world_axes(options->engine, axes);
    return row_direction(grid, options) * axes[1] < 0;
}

static bool is_round(double length) {
    return fabs(length * 1e4 - round(length * 1e4)) < 1e-6;
}

/* Terrain3D's regions and Unity's Terrain Tools leave out the last row and column of corners. */
static double spacing_of(double size, int32_t samples, bool corners, const game_engine *engine) {
    bool lacks_last = corners && engine && engine != &unreal_engine && samples % 32 == 0 &&
                      !is_round(size / (samples - 1));
    return size / MAX(samples - (corners && !lacks_last), 1);
}

/* Along the grid's columns and rows; 0 if nothing says. */
static bool find_spacing(const sample_grid *grid, const import_options *options, grid_world *world,
                         double spacing[2], GError **error) {
    const game_engine *engine = options->engine;
    const double least_landscape_spacing = 5; /* cm */
    bool sized = !isnan(options->world_size[0]), scaled = !isnan(options->world_scale[0]);
    world->is_survey = !sized && !scaled && !engine && grid->spacing[0] > 0;
    for (int i = 0; i < 2; i++) {
        int axis = abs(world->axes[i]) - AXIS_X;
        spacing[i] = sized ? spacing_of(options->world_size[axis], i ? grid->height : grid->width,
                                        world->shape.corners, engine)
                     : scaled ? options->world_scale[axis]
                     : engine ? 1 / engine->metres
                              : grid->spacing[i];
        if ((sized || scaled) && spacing[i] <= 0)
            return FAIL(error, "its %s along %c must be above 0", sized ? "size" : "scale",
                        'X' + axis);
    }
    if (engine == &unity_engine && !sized && !scaled)
        return FAIL(error, "a Unity terrain does not say how large it is; give its Terrain Width, "
                           "Height and Length as --world-size X,Y,Z");
    if (engine == &unreal_engine && sized && spacing[0] < least_landscape_spacing)
        return FAIL(error,
                    "its samples would be %.2g cm apart; --world-size is the whole landscape in "
                    "centimetres, and --world-scale takes its Scale",
                    spacing[0]);
    return true;
}

/* `spacing` and `length` are along the map's x and y. A survey keeps its wider spacing, so as to
 * invent no heights, and a terrain its narrower, so as to lose none. */
static bool make_square(const double spacing[2], const double length[2], grid_world *world,
                        GError **error) {
    int32_t *size = world->shape.resample;
    double cells[2],
        width = world->is_survey ? MAX(spacing[0], spacing[1]) : MIN(spacing[0], spacing[1]);
    if (size[0]) width = MAX(length[0] / size[0], length[1] / size[1]);
    world->cell_width = width;
    double drift = 0; /* in cells, at the far end, if the samples were cells as they are */
    for (int i = 0; i < 2; i++) {
        cells[i] = MAX(ceil(length[i] / width - 0.01), 1);
        drift = MAX(drift, fabs(length[i] / width - length[i] / spacing[i]));
    }
    if (!size[0] && drift < 0.01) return true;
    if (size[0] && (size[0] != cells[0] || size[1] != cells[1]))
        return FAIL(error,
                    "resampled to %d x %d, its cells would be oblong, %.4g by %.4g; --resample "
                    "%.0fx%.0f makes them square",
                    size[0], size[1], length[0] / size[0], length[1] / size[1], cells[0], cells[1]);
    for (int i = 0; i < 2; i++) {
        size[i] = (int32_t)MIN(cells[i], INT32_MAX);
        world->shape.samples_to_a_cell[i] = width / spacing[i];
    }
    return true;
}

bool lay_out_grid(const sample_grid *grid, const import_options *options, grid_world *world,
                  GError **error) {
    *world = (grid_world){.shape = shape_of(options)};
    grid_shape *shape = &world->shape;
    if (options->engine && !json_object_get(options->given, "corners")) shape->corners = true;
    if (rows_are_reversed(grid, options)) shape_reverse_rows(shape);
    world_axes(options->engine, world->axes);
    double stored_spacing[2];
    if (!find_spacing(grid, options, world, stored_spacing, error) ||
        !check_shape(grid, shape, error))
        return false;
    if (!has_world(options) && !world->is_survey) return true;

    for (int i = 0; i < 3 && !isnan(options->world_origin[0]); i++)
        world->origin[i] = options->world_origin[i];
    const int32_t stored_axes[2] = {AXIS_X, abs(world->axes[1]) * row_direction(grid, options)};
    const int32_t samples[2] = {grid->width, grid->height};
    double spacing[2], length[2];
    for (int i = 0; i < 2; i++) {
        int stored = shape->transpose ? 1 - i : i;
        bool flipped = i ? shape->flip_y : shape->flip_x;
        int32_t axis = stored_axes[stored];
        int32_t count =
            (shape->crop[2] ? shape->crop[2 + stored] : samples[stored]) - shape->corners;
        int32_t first = shape->crop[stored] + (flipped ? count : 0);
        if (axis < 0) first = samples[stored] - shape->corners - first;
        spacing[i] = stored_spacing[stored] > 0 ? stored_spacing[stored] : 1;
        length[i] = count * spacing[i];
        world->origin[abs(axis) - AXIS_X] += first * spacing[i];
        world->axes[i] = flipped ? -axis : axis;
    }
    return make_square(spacing, length, world, error);
}

bool record_world(const grid_world *world, double zero, ledge_builder *builder, GError **error) {
    if (world->cell_width == 0) return true;
    if (!(world->cell_width * LEDGE_WORLD_ONE >= 1 && world->cell_width <= MAX_WORLD_LENGTH))
        return FAIL(error, "its cells are %g wide, and must be from 0.000001 to %.0f",
                    world->cell_width, floor(MAX_WORLD_LENGTH));
    ledge_placement placement = {.cell_width = llround(world->cell_width * LEDGE_WORLD_ONE)};
    for (int i = 0; i < 3; i++) {
        double origin = world->origin[i] + (AXIS_X + i == world->axes[2] ? zero : 0);
        if (!(fabs(origin) <= MAX_WORLD_LENGTH))
            return FAIL(error, "it lies %g from the origin, and the limit is %.0f", fabs(origin),
                        floor(MAX_WORLD_LENGTH));
        placement.origin[i] = llround(origin * LEDGE_WORLD_ONE);
        placement.axes[i] = world->axes[i];
    }
    return check_built(ledge_builder_set_placement(builder, &placement), error);
}
