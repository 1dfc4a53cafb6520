/* Where the cells lie in the mesh's world. */
#include "mesh/columns.h"

#include <math.h>
#include <stdlib.h>

#define HALF_A_METRE 0.5

void choose_map_axes(int32_t up, bool left_handed, int32_t axes[3]) {
    static const int32_t across[3][2] = {{AXIS_Y, -AXIS_Z}, {AXIS_X, AXIS_Z}, {AXIS_X, -AXIS_Y}};
    axes[0] = across[abs(up) - AXIS_X][0];
    axes[1] = across[abs(up) - AXIS_X][1] * ((up < 0) != left_handed ? -1 : 1);
    axes[2] = up;
}

void mesh_map_axes(const triangle_mesh *mesh, int32_t axes[3]) {
    choose_map_axes(mesh->up, mesh->left_handed, axes);
}

bool axes_mirror(const int32_t axes[3]) {
    bool in_order = abs(axes[1]) == abs(axes[0]) % 3 + 1;
    return in_order == (axes[0] * axes[1] * axes[2] < 0);
}

static double sign_of(int32_t axis) {
    return axis < 0 ? -1 : 1;
}

/* The mesh's bounds along the map's axes, in its own units. */
typedef struct extent {
    double low[3], high[3];
} extent;

static extent extent_of(const triangle_mesh *mesh) {
    int32_t axes[3];
    mesh_map_axes(mesh, axes);
    extent found;
    for (int i = 0; i < 3; i++) {
        int axis = abs(axes[i]) - AXIS_X;
        found.low[i] = axes[i] > 0 ? mesh->low[axis] : -mesh->high[axis];
        found.high[i] = axes[i] > 0 ? mesh->high[axis] : -mesh->low[axis];
    }
    return found;
}

static double longer_side(const extent *bounds) {
    return MAX(bounds->high[0] - bounds->low[0], bounds->high[1] - bounds->low[1]);
}

/* The least of 1, 2, 5, 10, 20 and so on, and of their tenths, that is not below `least`. */
static double round_number_from(double least) {
    double power = pow(10, floor(log10(least))), digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

double mesh_usual_cell_width(const triangle_mesh *mesh) {
    return HALF_A_METRE / (mesh->metres > 0 ? mesh->metres : 1);
}

bool mesh_default_cell_width(const triangle_mesh *mesh, double *width, GError **error) {
    enum { FEWEST_CELLS = 4, USUAL_CELLS = 256, MOST_CELLS = 4096 };
    extent bounds = extent_of(mesh);
    double usual = mesh_usual_cell_width(mesh), side = longer_side(&bounds);
    if (side > usual * MOST_CELLS)
        *width = round_number_from(side / MOST_CELLS);
    else if (side == 0 || side >= usual * FEWEST_CELLS)
        *width = usual;
    else if (side >= HALF_A_METRE * FEWEST_CELLS)
        *width = HALF_A_METRE; /* Blender's FBX files often say centimetres and mean metres */
    else
        *width = round_number_from(side / USUAL_CELLS);
    return check_strays(mesh, usual * MOST_CELLS, error);
}

void mesh_frame_at(mesh_frame *frame, const int32_t axes[3], double cell_width, double turn,
                   const double at[3]) {
    double radians = fmod(turn, 360) * G_PI / 180, c = cos(radians), s = sin(radians);
    const double turned[3][3] = {{c, -s, 0}, {s, c, 0}, {0, 0, frame->cell_size}};
    for (int row = 0; row < 3; row++) {
        frame->matrix[row][3] = at[row];
        for (int i = 0; i < 3; i++)
            frame->matrix[row][abs(axes[i]) - AXIS_X] =
                turned[row][i] * sign_of(axes[i]) / cell_width;
    }
}

void mesh_world_origin(const ledge_placement *placement, int32_t cell_size, double at[3]) {
    for (int i = 0; i < 3; i++) {
        int32_t axis = placement->axes[i];
        at[i] = -sign_of(axis) * (double)placement->origin[abs(axis) - AXIS_X] /
                (double)placement->cell_width;
    }
    at[2] *= cell_size;
}

static bool check_heights(const triangle_mesh *mesh, const extent *bounds, double cell_width,
                          int32_t cell_size, double base, GError **error) {
    const double most = LEDGE_MAX_HEIGHT - 1; /* a sheet takes the unit below it */
    double low = bounds->low[2], high = bounds->high[2], scale = cell_size / cell_width;
    double farthest = MAX(high - base, base - low), middle = round((low + high) / 2);
    if (farthest * scale <= most) return true;
    g_autofree char *advice = NULL;
    if (MAX(high - middle, middle - low) * scale <= most)
        advice = g_strdup_printf("--base %.0f", middle);
    else if (farthest / cell_width <= most)
        advice = g_strdup_printf("--cell-size %.0f", floor(most * cell_width / farthest));
    else
        advice = g_strdup_printf("--cell-width %g", round_number_from(farthest * cell_size / most));
    double corner[3];
    return FAIL(error,
                "its heights come to %.0f to %.0f units, out of the range %d to %d; %s would fit. "
                "The mesh \"%s\" reaches farthest",
                (low - base) * scale, (high - base) * scale, -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT,
                advice,
                mesh_farthest(mesh, high - base > base - low ? mesh->up : -mesh->up, corner));
}

static bool check_size(const extent *bounds, const double cells[2], GError **error) {
    if (MAX(cells[0], cells[1]) <= LEDGE_MAX_SIDE && cells[0] * cells[1] <= LEDGE_MAX_CELLS)
        return true;
    double area = (bounds->high[0] - bounds->low[0]) * (bounds->high[1] - bounds->low[1]);
    double least = MAX(longer_side(bounds) / LEDGE_MAX_SIDE, sqrt(area / LEDGE_MAX_CELLS));
    return FAIL(error,
                "it would take %.10g x %.10g cells, but a map has at most %d a side and %d in all; "
                "--cell-width %g would fit",
                cells[0], cells[1], LEDGE_MAX_SIDE, LEDGE_MAX_CELLS,
                round_number_from(least * 1.01));
}

bool mesh_frame_around(const triangle_mesh *mesh, double cell_width, int32_t cell_size, double base,
                       mesh_frame *frame, ledge_placement *placement, GError **error) {
    extent bounds = extent_of(mesh);
    for (int i = 0; i < 3; i++)
        if (MAX(bounds.high[i], -bounds.low[i]) > MAX_WORLD_LENGTH / 2)
            return FAIL(error, "it has a corner %g from the origin, and the limit is %.0f",
                        MAX(bounds.high[i], -bounds.low[i]), floor(MAX_WORLD_LENGTH / 2));
    if (!(cell_width * LEDGE_WORLD_ONE >= 1 && cell_width <= MAX_WORLD_LENGTH / 2))
        return FAIL(error, "the cell width must be from 0.000001 to %.0f, not %g",
                    floor(MAX_WORLD_LENGTH / 2), cell_width);

    /* The cells are exactly those that the placement describes, on multiples of their width. */
    *placement = (ledge_placement){.cell_width = llround(cell_width * LEDGE_WORLD_ONE)};
    cell_width = (double)placement->cell_width / LEDGE_WORLD_ONE;
    double first[2], cells[2];
    for (int i = 0; i < 2; i++) {
        first[i] = floor(bounds.low[i] / cell_width + GRID_SNAP);
        cells[i] = MAX(1, ceil(bounds.high[i] / cell_width - GRID_SNAP) - first[i]);
    }
    if (!check_size(&bounds, cells, error) ||
        !check_heights(mesh, &bounds, cell_width, cell_size, base, error))
        return false;
    if (fabs(base) > MAX_WORLD_LENGTH) return FAIL(error, "the base is too far from the origin");

    mesh_map_axes(mesh, placement->axes);
    for (int i = 0; i < 3; i++) {
        int64_t along =
            i < 2 ? (int64_t)first[i] * placement->cell_width : llround(base * LEDGE_WORLD_ONE);
        placement->origin[abs(placement->axes[i]) - AXIS_X] =
            placement->axes[i] < 0 ? -along : along;
    }
    *frame = (mesh_frame){
        .width = (int32_t)cells[0], .height = (int32_t)cells[1], .cell_size = cell_size};
    double at[3];
    mesh_world_origin(placement, cell_size, at);
    mesh_frame_at(frame, placement->axes, cell_width, 0, at);
    return true;
}
