/* The inside of a picture, for the files that draw its parts. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "draw/picture.h"

typedef enum cell_kind {
    CELL_FLOOR,
    CELL_WALL,
    CELL_VOID,
    CELL_CUT,       /* the cut passes through a solid */
    CELL_NO_STOREY, /* it has floors, but not the one that is shown */
    CELL_KINDS
} cell_kind;

/* What the view shows of one cell. */
typedef struct shown_cell {
    cell_kind kind;
    int32_t top, surface, ceiling;
    bool beneath; /* it has another floor, lower down */
} shown_cell;

typedef struct legend_key {
    key_symbol symbol;
    colour which;
    char *label;
    double paleness;
} legend_key;

struct map_picture {
    const ledge_map *map;
    ledge_info info;
    picture_view view;       /* with every default filled in */
    int32_t cells_per_pixel; /* above 1 only at a zoom of 1 */
    int width, height;       /* of the terrain, in pixels */
    cairo_t *pen;            /* on the terrain */
    int32_t low, high;       /* of the floors shown; low > high if there are none */
    bool has_cliffs;
    double paleness;
    GArray *keys;   /* of legend_key */
    GArray *badges; /* x and y by turns, as doubles */
};

enum {
    LEAST_DETAILED_ZOOM = 4, /* below it, a cliff is a cell's colour and not a line */
    CLIFF_COLOUR = 0x5A1E14,
    DOOR_COLOUR = 0xFF8A00,
    VOID_COLOUR = 0xF3F0F8
};

#define TINT_OPACITY 0.8

shown_cell show_cell(const map_picture *picture, int32_t x, int32_t y);

/* The heights of a cell at which boxes and links are drawn, both included: all of them, unless the
 * view picks a storey or a cut, and then those from the floor shown up to its ceiling or the cut.
 */
typedef struct height_span {
    int32_t low, high;
} height_span;
height_span shown_span(const map_picture *picture, int32_t x, int32_t y);

/* How each mix of what a box stops is drawn. The first stops everything. */
typedef struct material {
    uint32_t passes;
    key_symbol symbol;
    colour which;
    const char *label;
} material;
enum { MATERIALS = 7 };
extern const material materials[MATERIALS];
size_t material_of(uint32_t flags);

/* The colour of a height, from 0 for the lowest to 1 for the highest. */
colour height_colour(double share);

/* Each draws its part of the terrain, and adds what it drew to the legend. */
void draw_relief(map_picture *picture);
void draw_details(map_picture *picture);
void draw_materials(map_picture *picture);
void draw_thin_boxes(map_picture *picture);
void draw_links(map_picture *picture);

/* Whether the map has a placement, and so a second pair of axes. They take this room below the
 * terrain and to its right. */
bool has_world_axes(const map_picture *picture);
enum { WORLD_AXES_HEIGHT = 24, WORLD_AXES_WIDTH = 64 };
void draw_world_axes(cairo_t *pen, const map_picture *picture, double left, double top);

/* Draws a pattern over a square, for the map and the legend alike. */
void draw_pattern(cairo_t *pen, key_symbol symbol, colour which, double x, double y, double side);
/* The same for a thin box on the square's side toward (dx, dy), and for a link. */
void draw_side(cairo_t *pen, key_symbol symbol, colour which, double x, double y, double side,
               int dx, int dy);
void draw_arrow(cairo_t *pen, const double from[2], const double to[2], bool both_ways,
                colour which);

/* Where the edge of a column or a row lies, in pixels. */
double pixel_x(const map_picture *picture, double x);
double pixel_y(const map_picture *picture, double y);

#endif
