/* A shaded picture of a map from above, to draw on. Link with ledge_draw. */
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include "draw/pen.h"

#include <ledge.h>

typedef struct cell_area {
    int32_t x, y, w, h;
} cell_area;

bool area_holds(cell_area area, ledge_point cell);

typedef struct picture_view {
    cell_area area;  /* all 0 for the whole map */
    int32_t zoom;    /* pixels to a cell, or 0 to suit the area */
    int32_t longest; /* with no zoom, the most pixels a side; 0 for the usual */
    int32_t storey;  /* which floor of each cell, from 1 for the lowest; 0 for the highest */
    int32_t cut;     /* whatever starts above this height is left out */
    int32_t step;    /* a greater rise is a cliff; LEDGE_DEFAULT is the default body's */
} picture_view;
#define PICTURE_VIEW_INIT                                                                          \
    { .cut = LEDGE_NO_LIMIT, .step = LEDGE_DEFAULT }

typedef struct map_picture map_picture;

/* Draws the terrain. NULL on failure. */
map_picture *picture_create(const ledge_map *map, const picture_view *view, GError **error);
void picture_destroy(map_picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(map_picture, picture_destroy)

/* Whether that is the floor which the view picks in its cell. */
bool picture_shows(const map_picture *picture, ledge_point floor);

/* Makes the terrain pale, so that marks stand out. */
void picture_fade(map_picture *picture);

/* Draws thin boxes, doors and links again, over a fade or a tint. */
void picture_walls_and_links(map_picture *picture);

/* Marks, over cells. Heights are ignored, and what lies off the picture is left out. */
void picture_tint(map_picture *picture, const ledge_point *cells, size_t count, colour which);
void picture_line(map_picture *picture, const ledge_point *cells, size_t count, colour which,
                  bool dashed);
void picture_dot(map_picture *picture, ledge_point cell, colour which);
void picture_cross(map_picture *picture, ledge_point cell, colour which);
/* The border that a move crosses; or, given a `label`, that label beside it. */
void picture_border(map_picture *picture, ledge_point from, ledge_point to, colour which,
                    const char *label);
/* A number beside the cell, clear of earlier ones where there is room. */
void picture_badge(map_picture *picture, ledge_point cell, colour which, int number);

typedef enum key_symbol {
    KEY_FILL,
    KEY_TINT,
    KEY_LINE,
    KEY_DASHES,
    KEY_DOT,
    KEY_CROSS,
    KEY_CLIFF,
    KEY_VOID,
    KEY_FENCE,
    KEY_GLASS,
    KEY_SMOKE,
    KEY_BENEATH,
    KEY_THIN,
    KEY_THIN_DASHES,
    KEY_ONE_WAY,
    KEY_ARROW,
    KEY_RING
} key_symbol;

/* Adds a line to the legend, unless it has that line. */
void picture_key(map_picture *picture, key_symbol symbol, colour which, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The terrain alone, which lives as long as the picture. */
cairo_surface_t *picture_terrain(const map_picture *picture);

/* A new surface with the title, the axes and the legend round the terrain. */
cairo_surface_t *picture_frame(const map_picture *picture, const char *title);
bool picture_write(const map_picture *picture, const char *title, const output_file *output,
                   GError **error);

#endif
