/* Links, which are arrows. */
#include "draw/canvas.h"

#include <math.h>

enum { LINK_COLOUR = 0x1B2A9F };

static void add_barbs(cairo_t *pen, double x, double y, double angle, double size) {
    cairo_move_to(pen, x - size * cos(angle - 0.6), y - size * sin(angle - 0.6));
    cairo_line_to(pen, x, y);
    cairo_line_to(pen, x - size * cos(angle + 0.6), y - size * sin(angle + 0.6));
}

void draw_arrow(cairo_t *pen, const double from[2], const double to[2], bool both_ways,
                colour which) {
    double dx = to[0] - from[0], dy = to[1] - from[1], size = CLAMP(hypot(dx, dy) / 3, 4, 9);
    cairo_move_to(pen, from[0], from[1]);
    cairo_line_to(pen, to[0], to[1]);
    add_barbs(pen, to[0], to[1], atan2(dy, dx), size);
    if (both_ways) add_barbs(pen, from[0], from[1], atan2(-dy, -dx), size);
    pen_stroke(pen, which, false);
}

static bool is_end_shown(const map_picture *picture, ledge_point end) {
    height_span span = shown_span(picture, end.x, end.y);
    return area_holds(picture->view.area, end) && (int64_t)end.z + picture->view.step >= span.low &&
           end.z <= span.high;
}

static void draw_link(map_picture *picture, const ledge_link *link) {
    double from[2] = {pixel_x(picture, link->from.x + 0.5), pixel_y(picture, link->from.y + 0.5)},
           to[2] = {pixel_x(picture, link->to.x + 0.5), pixel_y(picture, link->to.y + 0.5)};
    if (link->from.x == link->to.x && link->from.y == link->to.y) {
        cairo_arc(picture->pen, from[0], from[1], MAX(picture->view.zoom * 0.36, 4), 0, 2 * G_PI);
        pen_stroke(picture->pen, LINK_COLOUR, false);
        picture_key(picture, KEY_RING, LINK_COLOUR, "link within one cell");
    } else {
        draw_arrow(picture->pen, from, to, link->flags & LEDGE_LINK_BOTH_WAYS, LINK_COLOUR);
        picture_key(picture, KEY_ARROW, LINK_COLOUR, "link");
    }
}

void draw_links(map_picture *picture) {
    ledge_link link;
    for (int32_t i = 0; ledge_map_link(picture->map, i, &link) == LEDGE_OK; i++)
        if (is_end_shown(picture, link.from) || is_end_shown(picture, link.to))
            draw_link(picture, &link);
}
