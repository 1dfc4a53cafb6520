/* A picture's size, and the marks that go on it. */
#include "draw/canvas.h"

#include <math.h>

enum {
    USUAL_SIDE = 1024,   /* small maps are enlarged to about this many pixels */
    LONGEST_SIDE = 1600, /* and large ones shrunk to this, unless a zoom is asked for */
    LARGEST_ZOOM = 96,
    MOST_PIXELS_A_SIDE = 32000,
    MOST_PIXELS = 1 << 27
};

static bool choose_area(const ledge_map *map, cell_area *area, GError **error) {
    int32_t width = ledge_map_width(map), height = ledge_map_height(map);
    if (area->w == 0 && area->h == 0) *area = (cell_area){0, 0, width, height};
    if (area->x >= 0 && area->y >= 0 && area->w > 0 && area->h > 0 && area->w <= width - area->x &&
        area->h <= height - area->y)
        return true;
    return FAIL_USAGE(error,
                      "the %d x %d cells from %d,%d are not all on the map, which is %d x %d",
                      area->w, area->h, area->x, area->y, width, height);
}

static bool choose_size(map_picture *picture, GError **error) {
    picture_view *view = &picture->view;
    int32_t side = MAX(view->area.w, view->area.h);
    int32_t longest = view->longest ? view->longest : LONGEST_SIDE;
    int32_t shrink = view->zoom ? 1 : (side + longest - 1) / longest;
    picture->cells_per_pixel = shrink;
    if (!view->zoom)
        view->zoom = CLAMP(MIN(USUAL_SIDE + side / 4, longest) / side, 1, LARGEST_ZOOM);
    int64_t width = ((int64_t)view->area.w * view->zoom + shrink - 1) / shrink,
            height = ((int64_t)view->area.h * view->zoom + shrink - 1) / shrink;
    if (MAX(width, height) > MOST_PIXELS_A_SIDE || width * height > MOST_PIXELS)
        return FAIL_USAGE(error,
                          "%d x %d cells at %d pixels each are too many for one picture; lower "
                          "--zoom, or choose a part with --crop",
                          view->area.w, view->area.h, view->zoom);
    picture->width = (int)width;
    picture->height = (int)height;
    return true;
}

static void clear_key(void *key) {
    g_free(((legend_key *)key)->label);
}

map_picture *picture_create(const ledge_map *map, const picture_view *view, GError **error) {
    g_autoptr(map_picture) picture = g_new(map_picture, 1);
    *picture = (map_picture){.map = map,
                             .info = LEDGE_INFO_INIT,
                             .view = *view,
                             .keys = g_array_new(FALSE, FALSE, sizeof(legend_key)),
                             .badges = g_array_new(FALSE, FALSE, sizeof(double))};
    g_array_set_clear_func(picture->keys, clear_key);
    if (view->step == LEDGE_DEFAULT) picture->view.step = ledge_map_cell_size(map);
    if (!choose_area(map, &picture->view.area, error) || !choose_size(picture, error)) return NULL;
    picture->pen = pen_create(picture->width, picture->height);
    if (cairo_status(picture->pen)) {
        set_error(error, EXIT_INPUT, "there is not enough memory for a picture of %d x %d pixels",
                  picture->width, picture->height);
        return NULL;
    }
    (void)ledge_map_info(map, &picture->info);
    draw_relief(picture);
    draw_details(picture);
    return g_steal_pointer(&picture);
}

void picture_destroy(map_picture *picture) {
    cairo_destroy(picture->pen);
    g_array_unref(picture->keys);
    g_array_unref(picture->badges);
    g_free(picture);
}

double pixel_x(const map_picture *picture, double x) {
    return (x - picture->view.area.x) * picture->view.zoom / picture->cells_per_pixel;
}

double pixel_y(const map_picture *picture, double y) {
    return (y - picture->view.area.y) * picture->view.zoom / picture->cells_per_pixel;
}

static double centre_x(const map_picture *picture, ledge_point cell) {
    return pixel_x(picture, cell.x + 0.5);
}

static double centre_y(const map_picture *picture, ledge_point cell) {
    return pixel_y(picture, cell.y + 0.5);
}

bool picture_shows(const map_picture *picture, ledge_point floor) {
    shown_cell cell = show_cell(picture, floor.x, floor.y);
    return cell.kind == CELL_FLOOR && cell.top == floor.z;
}

bool area_holds(cell_area area, ledge_point cell) {
    return cell.x >= area.x && cell.x - area.x < area.w && cell.y >= area.y &&
           cell.y - area.y < area.h;
}

cairo_surface_t *picture_terrain(const map_picture *picture) {
    return cairo_get_target(picture->pen);
}

void picture_fade(map_picture *picture) {
    picture->paleness = 0.45;
    pen_box(picture->pen, 0, 0, picture->width, picture->height, PAPER, picture->paleness);
    for (guint i = 0; i < picture->keys->len; i++)
        g_array_index(picture->keys, legend_key, i).paleness = picture->paleness;
}

/* Through a mask, so that cells which share a pixel tint it once. */
void picture_tint(map_picture *picture, const ledge_point *cells, size_t count, colour which) {
    int zoom = picture->view.zoom;
    g_autoptr(cairo_surface_t) mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, picture->width / zoom, picture->height / zoom);
    uint8_t *opacity = cairo_image_surface_get_data(mask);
    size_t stride = (size_t)cairo_image_surface_get_stride(mask);
    for (size_t i = 0; opacity && i < count; i++) {
        if (!area_holds(picture->view.area, cells[i])) continue;
        size_t x = (size_t)pixel_x(picture, cells[i].x), y = (size_t)pixel_y(picture, cells[i].y);
        opacity[y / (size_t)zoom * stride + x / (size_t)zoom] = (uint8_t)(255 * TINT_OPACITY);
    }
    cairo_surface_mark_dirty(mask);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    cairo_save(picture->pen);
    cairo_scale(picture->pen, zoom, zoom);
    pen_colour(picture->pen, which, 1);
    cairo_mask(picture->pen, pattern);
    cairo_restore(picture->pen);
    cairo_pattern_destroy(pattern);
}

void picture_line(map_picture *picture, const ledge_point *cells, size_t count, colour which,
                  bool dashed) {
    for (size_t i = 0; i < count; i++)
        cairo_line_to(picture->pen, centre_x(picture, cells[i]), centre_y(picture, cells[i]));
    pen_stroke(picture->pen, which, dashed);
}

void picture_dot(map_picture *picture, ledge_point cell, colour which) {
    pen_dot(picture->pen, centre_x(picture, cell), centre_y(picture, cell), which);
}

void picture_cross(map_picture *picture, ledge_point cell, colour which) {
    pen_cross(picture->pen, centre_x(picture, cell), centre_y(picture, cell), which);
}

static bool badge_fits(const map_picture *picture, double x, double y) {
    const double room = BADGE_RADIUS + 2, *taken = (const double *)picture->badges->data;
    for (guint i = 0; i < picture->badges->len; i += 2)
        if (hypot(taken[i] - x, taken[i + 1] - y) < 2 * room) return false;
    return x >= room && y >= room && x <= picture->width - room && y <= picture->height - room;
}

/* Finds room near (x, y) for a badge that is `extra` wider to each side, takes it, and draws a line
 * to it. */
static void place_badge(map_picture *picture, double x, double y, double extra, double at[2]) {
    enum { DIRECTIONS = 8, RINGS = 4 };
    int parts = (int)ceil(extra / BADGE_RADIUS);
    double pitch = parts ? extra / parts : 0;
    at[0] = x;
    at[1] = y;
    for (int attempt = 0; attempt < DIRECTIONS * RINGS; attempt++) {
        int ring = 1 + attempt / DIRECTIONS, part = -parts;
        double angle = (attempt - 3) * 2 * G_PI / DIRECTIONS, distance = 2.8 * BADGE_RADIUS * ring;
        double dx = (distance + extra) * cos(angle), dy = distance * sin(angle);
        while (part <= parts && badge_fits(picture, x + dx + part * pitch, y + dy)) part++;
        if (part <= parts) continue;
        at[0] += dx;
        at[1] += dy;
        break;
    }
    for (int part = -parts; part <= parts; part++)
        g_array_append_vals(picture->badges, (double[]){at[0] + part * pitch, at[1]}, 2);
    pen_colour(picture->pen, INK, 1);
    cairo_set_line_width(picture->pen, 1.2);
    cairo_move_to(picture->pen, x, y);
    cairo_line_to(picture->pen, at[0], at[1]);
    cairo_stroke(picture->pen);
}

void picture_badge(map_picture *picture, ledge_point cell, colour which, int number) {
    if (!area_holds(picture->view.area, cell)) return;
    double x = centre_x(picture, cell), y = centre_y(picture, cell), at[2];
    place_badge(picture, x, y, 0, at);
    pen_box(picture->pen, x - 1.5, y - 1.5, 3, 3, INK, 1);
    pen_badge(picture->pen, at[0], at[1], which, number);
}

void picture_border(map_picture *picture, ledge_point from, ledge_point to, colour which,
                    const char *label) {
    if (!area_holds(picture->view.area, from) && !area_holds(picture->view.area, to)) return;
    cairo_t *pen = picture->pen;
    double dx = to.x - from.x, dy = to.y - from.y, length = hypot(dx, dy), at[2];
    bool link = length == 0 || length >= 2; /* has no border, so its far end is marked */
    double x = centre_x(picture, to) - (link ? 0 : dx * picture->view.zoom / 2),
           y = centre_y(picture, to) - (link ? 0 : dy * picture->view.zoom / 2);
    double half = MAX(picture->view.zoom / 2.0, 6), along_x = link ? half : -dy / length * half,
           along_y = link ? 0 : dx / length * half;
    if (label) {
        pen_font(pen, 11, true);
        double width = text_width(pen, label) + 10;
        place_badge(picture, x, y, width / 2 - BADGE_RADIUS, at);
        pen_box(pen, at[0] - width / 2, at[1] - 9, width, 18, which, 1);
        pen_box(pen, at[0] - width / 2 + 1, at[1] - 8, width - 2, 16, PAPER, 1);
        pen_colour(pen, which, 1);
        pen_text(pen, at[0], at[1], ALIGN_CENTRE, "%s", label);
        return;
    }
    cairo_move_to(pen, x - along_x, y - along_y);
    cairo_line_to(pen, x + along_x, y + along_y);
    pen_stroke(pen, which, false);
}

void picture_key(map_picture *picture, key_symbol symbol, colour which, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    legend_key key = {symbol, which, g_strdup_vprintf(format, arguments), 0};
    va_end(arguments);
    for (guint i = 0; i < picture->keys->len; i++) {
        legend_key *old = &g_array_index(picture->keys, legend_key, i);
        if (old->symbol != symbol || old->which != which || !g_str_equal(old->label, key.label))
            continue;
        old->paleness = 0; /* it has been drawn again since any fade */
        g_free(key.label);
        return;
    }
    g_array_append_val(picture->keys, key);
}

bool picture_write(const map_picture *picture, const char *title, const output_file *output,
                   GError **error) {
    g_autoptr(cairo_surface_t) framed = picture_frame(picture, title);
    return write_png(output, framed, error);
}
