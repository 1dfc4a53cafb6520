/* The demo's picture: the map with the scenes drawn in, and under it each from the side. */
#ifndef DEMO_POSTER_H
#define DEMO_POSTER_H

#include "draw/pen.h"
#include "scenes.h"

enum { ACTOR = 0x0B57D0, FOE = 0x7A1FD1, ALLOWED = 0x0A7D33, REFUSED = 0xD91A1A, IN_2D = 0x656D76 };

bool write_poster(const demo_stage *stage, const demo_scene scenes[SCENES], const char *title,
                  const output_file *output, GError **error);

/* Fills the pen's rectangle from 0,0. */
void draw_side_view(cairo_t *pen, double width, double height, const demo_stage *stage,
                    scene_kind kind, const demo_scene *scene);

static inline colour outcome_colour(const demo_scene *scene) {
    return scene->ends_well ? ALLOWED : REFUSED;
}

#endif
