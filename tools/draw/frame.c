/* What goes round the terrain: the title, the axes and the legend. */
#include "draw/canvas.h"

#include <math.h>

enum {
    LEFT = 56, /* where the terrain starts */
    TOP = 84,
    MARGIN = 20,
    FONT_SIZE = 13,
    SWATCH = 18,
    KEY_PITCH = 26,
    BAR_HEIGHT = 180,
    BAR_ROOM = BAR_HEIGHT + 48 /* with its heading */
};

/* The least of 1, 2, 5, 10, 20... that leaves `room` pixels between ticks. */
static int32_t tick_spacing(double pixels_each, double room) {
    for (int32_t power = 1;; power *= 10)
        for (int32_t digit = 1; digit <= 5; digit += digit == 1 ? 1 : 3)
            if (digit * power * pixels_each >= room) return digit * power;
}

static int32_t first_tick(int32_t from, int32_t spacing) {
    return (int32_t)ceil((double)from / spacing) * spacing;
}

static void draw_axes(cairo_t *pen, const map_picture *picture) {
    cell_area area = picture->view.area;
    int32_t spacing = tick_spacing((double)picture->view.zoom / picture->cells_per_pixel, 56);
    pen_font(pen, 11, false);
    for (int32_t x = first_tick(area.x, spacing); x < area.x + area.w; x += spacing) {
        double at = LEFT + floor(pixel_x(picture, x + 0.5));
        pen_box(pen, at, TOP - 5, 1, 5, FAINT_INK, 1);
        pen_text(pen, at, TOP - 14, ALIGN_CENTRE, "%d", x);
    }
    for (int32_t y = first_tick(area.y, spacing); y < area.y + area.h; y += spacing) {
        double at = TOP + floor(pixel_y(picture, y + 0.5));
        pen_box(pen, LEFT - 5, at, 5, 1, FAINT_INK, 1);
        pen_text(pen, LEFT - 8, at, ALIGN_RIGHT, "%d", y);
    }
}

static void draw_height_bar(cairo_t *pen, const map_picture *picture, double x, double y) {
    int32_t range = picture->high - picture->low;
    pen_colour(pen, INK, 1);
    pen_text(pen, x, y + 6, ALIGN_LEFT, "height");
    y += 26;
    for (int row = 0; row < BAR_HEIGHT; row++)
        pen_box(pen, x, y + row, SWATCH, 1, height_colour(1 - row / (BAR_HEIGHT - 1.0)), 1);
    pen_box(pen, x, y, SWATCH, BAR_HEIGHT, PAPER, picture->paleness);
    int32_t spacing = tick_spacing((double)BAR_HEIGHT / range, 28);
    for (int32_t z = picture->low; z <= picture->high; z++) {
        double down = floor((BAR_HEIGHT - 1.0) * (picture->high - z) / range);
        bool end = z == picture->low || z == picture->high;
        if (!end && (z % spacing != 0 || down < 16 || down > BAR_HEIGHT - 16)) continue;
        pen_box(pen, x + SWATCH, y + down, 4, 1, INK, 1);
        pen_text(pen, x + SWATCH + 8, y + down, ALIGN_LEFT, "%d", z);
    }
}

static void draw_symbol(cairo_t *pen, const legend_key *key, double x, double y) {
    double middle = y + SWATCH / 2.0;
    switch (key->symbol) {
    case KEY_DOT: pen_dot(pen, x + SWATCH / 2.0, middle, key->which); return;
    case KEY_CROSS: pen_cross(pen, x + SWATCH / 2.0, middle, key->which); return;
    case KEY_LINE:
    case KEY_DASHES:
        cairo_move_to(pen, x + 2, middle);
        cairo_line_to(pen, x + SWATCH - 2, middle);
        pen_stroke(pen, key->which, key->symbol == KEY_DASHES);
        return;
    case KEY_CLIFF:
        pen_box(pen, x, y, SWATCH, SWATCH, height_colour(0.5), 1);
        pen_box(pen, x + 9, y, 5, SWATCH, INK, 0.25);
        pen_box(pen, x + 7, y, 2, SWATCH, CLIFF_COLOUR, 1);
        return;
    case KEY_THIN:
    case KEY_THIN_DASHES:
    case KEY_ONE_WAY:
        draw_side(pen, key->symbol, key->which, x, y - SWATCH / 2.0, SWATCH, 0, 1);
        return;
    case KEY_ARROW:
        draw_arrow(pen, (double[]){x, middle}, (double[]){x + SWATCH, middle}, false, key->which);
        return;
    case KEY_RING:
        cairo_arc(pen, x + SWATCH / 2.0, middle, SWATCH * 0.36, 0, 2 * G_PI);
        pen_stroke(pen, key->which, false);
        return;
    case KEY_TINT: pen_box(pen, x, y, SWATCH, SWATCH, key->which, TINT_OPACITY); return;
    case KEY_FILL: pen_box(pen, x, y, SWATCH, SWATCH, key->which, 1); return;
    default:
        pen_box(pen, x - 1, y - 1, SWATCH + 2, SWATCH + 2, FAINT_INK, 0.3);
        pen_box(pen, x, y, SWATCH, SWATCH,
                key->symbol == KEY_VOID ? key->which : height_colour(0.5), 1);
        draw_pattern(pen, key->symbol, key->which, x, y, SWATCH);
    }
}

static int height_bar_room(const map_picture *picture) {
    return picture->low < picture->high ? BAR_ROOM : 0;
}

static void draw_legend(cairo_t *pen, const map_picture *picture, double x) {
    pen_font(pen, FONT_SIZE, false);
    if (height_bar_room(picture)) draw_height_bar(pen, picture, x, TOP);
    for (guint i = 0; i < picture->keys->len; i++) {
        const legend_key *key = &g_array_index(picture->keys, legend_key, i);
        double y = TOP + height_bar_room(picture) + i * KEY_PITCH;
        draw_symbol(pen, key, x, y);
        pen_box(pen, x, y, SWATCH, SWATCH, PAPER, key->paleness);
        pen_colour(pen, INK, 1);
        pen_text(pen, x + SWATCH + 8, y + SWATCH / 2.0, ALIGN_LEFT, "%s", key->label);
    }
}

static char *describe_view(const map_picture *picture) {
    const picture_view *view = &picture->view;
    int32_t width = ledge_map_width(picture->map), height = ledge_map_height(picture->map),
            cell_size = ledge_map_cell_size(picture->map);
    GString *text = g_string_new(view->area.w < width || view->area.h < height ? "part of " : "");
    g_string_append_printf(text, "%d × %d cells of %d unit%s", width, height, cell_size,
                           cell_size == 1 ? "" : "s");
    if (view->storey) g_string_append_printf(text, ", storey %d", view->storey);
    if (view->cut != LEDGE_NO_LIMIT) g_string_append_printf(text, ", cut at height %d", view->cut);
    if (picture->low == picture->high)
        g_string_append_printf(text, ", every floor at height %d", picture->low);
    if (picture->low > picture->high) g_string_append(text, ", no floors");
    g_string_append(text, has_world_axes(picture) ? "; cells count from the top left"
                                                  : "; x runs right and y down");
    return g_string_free(text, FALSE);
}

/* From the terrain's left edge. */
static int legend_start(const map_picture *picture) {
    return picture->width + (has_world_axes(picture) ? WORLD_AXES_WIDTH : 0) + MARGIN;
}

static int frame_width(const map_picture *picture, const char *title, const char *subtitle) {
    g_autoptr(cairo_t) pen = pen_create(1, 1);
    pen_font(pen, FONT_SIZE, false);
    double label = text_width(pen, "-32000");
    for (guint i = 0; i < picture->keys->len; i++)
        label = fmax(label, text_width(pen, g_array_index(picture->keys, legend_key, i).label));
    double width = fmax(legend_start(picture) + SWATCH + 8 + label, text_width(pen, subtitle));
    pen_font(pen, 17, true);
    return LEFT + (int)fmax(width, text_width(pen, title)) + MARGIN;
}

cairo_surface_t *picture_frame(const map_picture *picture, const char *title) {
    g_autofree char *subtitle = describe_view(picture);
    int legend_height = height_bar_room(picture) + (int)picture->keys->len * KEY_PITCH;
    int height = picture->height + (has_world_axes(picture) ? WORLD_AXES_HEIGHT : 0);
    g_autoptr(cairo_t) pen = pen_create(frame_width(picture, title, subtitle),
                                        TOP + MAX(height, legend_height) + MARGIN + 6);
    pen_colour(pen, INK, 1);
    pen_font(pen, 17, true);
    pen_text(pen, LEFT, 22, ALIGN_LEFT, "%s", title);
    pen_colour(pen, FAINT_INK, 1);
    pen_font(pen, FONT_SIZE, false);
    pen_text(pen, LEFT, 44, ALIGN_LEFT, "%s", subtitle);

    pen_box(pen, LEFT - 1, TOP - 1, picture->width + 2, picture->height + 2, FAINT_INK, 1);
    cairo_set_source_surface(pen, picture_terrain(picture), LEFT, TOP);
    cairo_paint(pen);
    draw_axes(pen, picture);
    if (has_world_axes(picture)) draw_world_axes(pen, picture, LEFT, TOP);
    draw_legend(pen, picture, LEFT + legend_start(picture));
    return cairo_surface_reference(cairo_get_target(pen));
}
