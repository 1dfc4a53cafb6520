#include "import/tiled/geometry.h"

#include "import/tiled/layer_data.h"

#include <math.h>

affine affine_move(double x, double y) {
    return (affine){{1, 0}, {0, 1}, {x, y}};
}

static affine affine_scale(double x, double y) {
    return (affine){{x, 0}, {0, y}, {0, 0}};
}

plane_point affine_apply(affine by, plane_point point) {
    return (plane_point){point.x * by.across.x + point.y * by.down.x + by.origin.x,
                         point.x * by.across.y + point.y * by.down.y + by.origin.y};
}

affine affine_then(affine first, affine second) {
    affine linear = {second.across, second.down, {0, 0}};
    return (affine){affine_apply(linear, first.across), affine_apply(linear, first.down),
                    affine_apply(second, first.origin)};
}

affine screen_to_cells(tiled_grid grid) {
    double x = 1 / grid.width, y = 1 / grid.height;
    return grid.isometric ? (affine){{x, -x}, {y, y}, {0, 0}} : affine_scale(x, y);
}

/* An isometric grid measures objects along its own axes, in tile heights both ways. */
static affine objects_to_screen(tiled_grid grid) {
    double half = grid.width / grid.height / 2;
    return grid.isometric ? (affine){{half, 0.5}, {-half, 0.5}, {0, 0}} : affine_scale(1, 1);
}

affine picture_to_box(tile_picture picture, uint32_t id, plane_point box) {
    plane_point scale = {box.x / picture.size.x, box.y / picture.size.y};
    if (picture.keeps_aspect) scale.x = scale.y = fmin(scale.x, scale.y);
    plane_point centre = {box.x / 2 + picture.offset.x * scale.x,
                          box.y / 2 + picture.offset.y * scale.y};
    affine result = affine_then(affine_move(-picture.size.x / 2, -picture.size.y / 2),
                                affine_scale(scale.x, scale.y));
    if (id & FLIPPED_DIAGONALLY) { /* it keeps its bottom left corner */
        result = affine_then(result, (affine){{0, 1}, {1, 0}, {0, 0}});
        centre = (plane_point){centre.x + (box.y - box.x) / 2, centre.y + (box.y - box.x) / 2};
    }
    result =
        affine_then(result, affine_scale(id & FLIPPED_ACROSS ? -1 : 1, id & FLIPPED_DOWN ? -1 : 1));
    return affine_then(result, affine_move(centre.x, centre.y));
}

void outline_clear(tiled_outline *outline) {
    g_clear_pointer(&outline->points, g_array_unref);
}

static tiled_outline new_outline(outline_kind kind) {
    return (tiled_outline){kind, g_array_new(FALSE, FALSE, sizeof(plane_point))};
}

/* Rounded, so that an edge through a cell's centre stays there after a turn by a right angle. */
static double tidy(double cells) {
    return round(fmax(-1e9, fmin(cells, 1e9)) * 65536) / 65536;
}

static void add_point(tiled_outline *outline, affine to_cells, double x, double y) {
    plane_point point = affine_apply(to_cells, (plane_point){x, y});
    point = (plane_point){tidy(point.x), tidy(point.y)};
    g_array_append_val(outline->points, point);
}

/* A rectangle, an ellipse or a capsule, by the radii of its corners. */
static void add_rounded(tiled_outline *outline, affine to_cells, plane_point size,
                        plane_point radius) {
    int steps = radius.x == 0 && radius.y == 0 ? 0 : 64;
    for (int corner = 0; corner < 4; corner++) {
        double x = corner == 0 || corner == 3 ? size.x - radius.x : radius.x;
        double y = corner < 2 ? size.y - radius.y : radius.y;
        for (int step = 0; step <= steps; step++) {
            double angle = (corner + (double)step / MAX(steps, 1)) * G_PI_2;
            add_point(outline, to_cells, x + radius.x * cos(angle), y + radius.y * sin(angle));
        }
    }
}

bool read_object_frame(const json_t *object, tiled_grid grid, affine *frame, GError **error) {
    plane_point at = {0, 0};
    double degrees = 0;
    if (!tiled_pair(object, "x", "y", &at, error) ||
        !READ_KEY(tiled_number, object, "rotation", &degrees, error))
        return false;
    double angle = fmod(degrees, 360) * G_PI / 180;
    *frame = (affine){{cos(angle), sin(angle)},
                      {-sin(angle), cos(angle)},
                      affine_apply(objects_to_screen(grid), at)};
    return true;
}

static bool is_shape(const json_t *object, const char *key) {
    return json_object_get(object, key) && !json_is_false(json_object_get(object, key));
}

bool read_outline(const json_t *object, tiled_grid grid, affine to_cells, tiled_outline *outline,
                  GError **error) {
    affine frame;
    plane_point size = {0, 0}, radius = {0, 0};
    if (!read_object_frame(object, grid, &frame, error) ||
        !tiled_pair(object, "width", "height", &size, error))
        return false;
    to_cells = affine_then(affine_then(objects_to_screen(grid), frame), to_cells);
    *outline = new_outline(OUTLINE_AREA);

    bool line = is_shape(object, "polyline");
    const json_t *points = json_object_get(object, line ? "polyline" : "polygon");
    bool mirrored = to_cells.across.x * to_cells.down.y < to_cells.across.y * to_cells.down.x;
    for (size_t i = 0, count = json_array_size(points); i < count; i++) {
        plane_point point = {0, 0};
        const json_t *given = json_array_get(points, line && mirrored ? count - 1 - i : i);
        if (!tiled_pair(given, "x", "y", &point, error)) return false;
        add_point(outline, to_cells, point.x, point.y);
    }
    if (outline->points->len > 1) {
        if (line) outline->kind = OUTLINE_LINE;
    } else if (points || is_shape(object, "point") || (size.x == 0 && size.y == 0)) {
        outline->kind = OUTLINE_POINT;
        if (outline->points->len == 0) add_point(outline, to_cells, 0, 0);
    } else {
        if (is_shape(object, "text")) outline->kind = OUTLINE_TEXT;
        if (is_shape(object, "ellipse")) radius = (plane_point){size.x / 2, size.y / 2};
        if (is_shape(object, "capsule")) radius.x = radius.y = fmin(size.x, size.y) / 2;
        add_rounded(outline, to_cells, size, radius);
    }
    return true;
}

tiled_outline picture_outline(plane_point size, tiled_grid grid, affine to_cells) {
    tiled_outline outline = new_outline(OUTLINE_AREA);
    if (grid.isometric) {
        double depth = size.x * grid.height / grid.width;
        affine diamond = {
            {size.x / 2, depth / 2}, {-size.x / 2, depth / 2}, {size.x / 2, size.y - depth}};
        to_cells = affine_then(diamond, to_cells);
        size = (plane_point){1, 1};
    }
    add_rounded(&outline, to_cells, size, (plane_point){0, 0});
    return outline;
}
