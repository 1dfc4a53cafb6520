/* Colours, text and marks on any cairo surface. */
#ifndef DRAW_PEN_H
#define DRAW_PEN_H

#include "common/output.h"

#include <cairo.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef uint32_t colour; /* 0xRRGGBB */
enum { PAPER = 0xFFFFFF, INK = 0x1F2328, FAINT_INK = 0x656D76 };

typedef enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } alignment;

/* `share` runs from 0, for all `from`, to 1, for all `to`. */
colour mix_colours(colour from, colour to, double share);

/* A pen on a new white surface, which cairo_get_target gives. */
cairo_t *pen_create(int width, int height);

void pen_colour(cairo_t *pen, colour which, double opacity);
void pen_font(cairo_t *pen, double size, bool bold);
void pen_box(cairo_t *pen, double x, double y, double width, double height, colour which,
             double opacity);

/* `y` is the middle of a digit's height. Returns the width. */
double pen_text(cairo_t *pen, double x, double y, alignment align, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
double text_width(cairo_t *pen, const char *text);

/* Strokes the current path with a white edge, so that it shows on any ground. */
void pen_stroke(cairo_t *pen, colour which, bool dashed);
void pen_dot(cairo_t *pen, double x, double y, colour which);
void pen_cross(cairo_t *pen, double x, double y, colour which);

enum { BADGE_RADIUS = 10 };
void pen_badge(cairo_t *pen, double x, double y, colour which, int number);

bool write_png(const output_file *output, cairo_surface_t *surface, GError **error);

#endif
