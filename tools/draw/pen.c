#include "draw/pen.h"

colour mix_colours(colour from, colour to, double share) {
    const uint32_t odd = 0xFF00FF, even = 0x00FF00; /* red and blue do not meet when scaled */
    uint32_t part = (uint32_t)(CLAMP(share, 0, 1) * 256), rest = 256 - part;
    return (((from & odd) * rest + (to & odd) * part) >> 8 & odd) |
           (((from & even) * rest + (to & even) * part) >> 8 & even);
}

cairo_t *pen_create(int width, int height) {
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *pen = cairo_create(surface);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(pen, options);
    cairo_font_options_destroy(options);
    pen_box(pen, 0, 0, width, height, PAPER, 1);
    return pen;
}

void pen_colour(cairo_t *pen, colour which, double opacity) {
    cairo_set_source_rgba(pen, (which >> 16) / 255.0, (which >> 8 & 255) / 255.0,
                          (which & 255) / 255.0, opacity);
}

void pen_font(cairo_t *pen, double size, bool bold) {
    cairo_select_font_face(pen, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(pen, size);
}

void pen_box(cairo_t *pen, double x, double y, double width, double height, colour which,
             double opacity) {
    pen_colour(pen, which, opacity);
    cairo_rectangle(pen, x, y, width, height);
    cairo_fill(pen);
}

/* Text that is not UTF-8 would spoil the pen for good. */
static char *drawable(const char *text) {
    return g_utf8_make_valid(text, -1);
}

double text_width(cairo_t *pen, const char *text) {
    g_autofree char *valid = drawable(text);
    cairo_text_extents_t extents;
    cairo_text_extents(pen, valid, &extents);
    return extents.x_advance;
}

double pen_text(cairo_t *pen, double x, double y, alignment align, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *given = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = drawable(given);
    cairo_text_extents_t digit;
    cairo_text_extents(pen, "0", &digit);
    double width = text_width(pen, text);
    cairo_move_to(pen, x - width * align / 2, y - digit.y_bearing / 2);
    cairo_show_text(pen, text);
    cairo_new_path(pen);
    return width;
}

void pen_stroke(cairo_t *pen, colour which, bool dashed) {
    cairo_save(pen);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(pen, (const double[]){3, 6}, dashed ? 2 : 0, 0);
    pen_colour(pen, PAPER, 0.85);
    cairo_set_line_width(pen, 5);
    cairo_stroke_preserve(pen);
    pen_colour(pen, which, 1);
    cairo_set_line_width(pen, 2.5);
    cairo_stroke(pen);
    cairo_restore(pen);
}

static void disc(cairo_t *pen, double x, double y, double radius, colour which) {
    pen_colour(pen, which, 1);
    cairo_arc(pen, x, y, radius, 0, 2 * G_PI);
    cairo_fill(pen);
}

void pen_dot(cairo_t *pen, double x, double y, colour which) {
    disc(pen, x, y, 6, PAPER);
    disc(pen, x, y, 4.5, which);
}

void pen_cross(cairo_t *pen, double x, double y, colour which) {
    for (int side = -5; side <= 5; side += 10) {
        cairo_move_to(pen, x - 5, y - side);
        cairo_line_to(pen, x + 5, y + side);
    }
    pen_stroke(pen, which, false);
}

void pen_badge(cairo_t *pen, double x, double y, colour which, int number) {
    disc(pen, x, y, BADGE_RADIUS + 1.5, PAPER);
    disc(pen, x, y, BADGE_RADIUS, which);
    pen_colour(pen, PAPER, 1);
    pen_font(pen, number < 10 ? 13 : number < 100 ? 11 : 8, true);
    pen_text(pen, x, y, ALIGN_CENTRE, "%d", number);
}

static cairo_status_t append_bytes(void *to, const unsigned char *bytes, unsigned count) {
    g_byte_array_append(to, bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

bool write_png(const output_file *output, cairo_surface_t *surface, GError **error) {
    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_status_t status = cairo_surface_write_to_png_stream(surface, append_bytes, png);
    if (status) return FAIL(error, "%s: %s", output->path, cairo_status_to_string(status));
    return write_file(output, png->data, png->len, error);
}
