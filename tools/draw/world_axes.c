/* The axes of the editor's world, below the terrain and to its right. */
#include "draw/canvas.h"

#include <math.h>
#include <stdlib.h>

static char axis_name(int32_t axis) {
    return (char)('X' + abs(axis) - 1);
}

bool has_world_axes(const map_picture *picture) {
    ledge_placement world;
    ledge_map_placement(picture->map, &world);
    return world.cell_width != LEDGE_WORLD_ONE || world.origin[0] || world.origin[1] ||
           world.axes[0] != 1 || world.axes[1] != 2;
}

/* Ticks at round positions along the map's x, or its y. */
static void draw_ticks(cairo_t *pen, const map_picture *picture, const ledge_placement *world,
                       int along, double left, double top) {
    const cell_area area = picture->view.area;
    int32_t axis = world->axes[along];
    double width = (double)world->cell_width / LEDGE_WORLD_ONE, each = axis < 0 ? -width : width;
    double origin = (double)world->origin[abs(axis) - 1] / LEDGE_WORLD_ONE;
    double one = origin + each * (along ? area.y : area.x);
    double other = one + each * (along ? area.h : area.w);
    double least = 72 * width * picture->cells_per_pixel / picture->view.zoom;
    double power = pow(10, floor(log10(least)));
    double spacing = power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    for (int64_t i = (int64_t)ceil(fmin(one, other) / spacing);
         (double)i * spacing <= fmax(one, other); i++) {
        double position = (double)i * spacing, cell = (position - origin) / each;
        if (along) {
            double x = left + picture->width, y = top + floor(pixel_y(picture, cell));
            pen_box(pen, x, y, 5, 1, INK, 1);
            pen_text(pen, x + 8, y, ALIGN_LEFT, "%.9g", position);
        } else {
            double x = left + floor(pixel_x(picture, cell)), y = top + picture->height;
            pen_box(pen, x, y, 1, 5, INK, 1);
            pen_text(pen, x, y + 14, ALIGN_CENTRE, "%.9g", position);
        }
    }
}

void draw_world_axes(cairo_t *pen, const map_picture *picture, double left, double top) {
    ledge_placement world;
    ledge_map_placement(picture->map, &world);
    pen_font(pen, 11, false);
    draw_ticks(pen, picture, &world, 0, left, top);
    draw_ticks(pen, picture, &world, 1, left, top);
    pen_font(pen, 11, true);
    pen_colour(pen, INK, 1);
    pen_text(pen, left + picture->width / 2.0, top + picture->height + 32, ALIGN_CENTRE,
             "world %c %s", axis_name(world.axes[0]), world.axes[0] < 0 ? "←" : "→");
    pen_text(pen, left + picture->width + 16, top - 20, ALIGN_LEFT, "world %c %s",
             axis_name(world.axes[1]), world.axes[1] < 0 ? "↑" : "↓");
}
