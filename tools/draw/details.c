/* What is drawn over the cells' colours: edges, patterns, doors and figures. */
#include "draw/canvas.h"

#include <math.h>

enum { LEAST_ZOOM_FOR_HEIGHTS = 30, LEAST_ZOOM_FOR_NAMES = 8, MOST_NAMED_DOORS = 40 };

static void segment(cairo_t *pen, double x, double y, double dx, double dy) {
    cairo_move_to(pen, x, y);
    cairo_rel_line_to(pen, dx, dy);
}

void draw_pattern(cairo_t *pen, key_symbol symbol, colour which, double x, double y, double side) {
    cairo_set_line_width(pen, 1);
    if (symbol == KEY_GLASS) {
        pen_box(pen, x, y, side, side, which, 0.7);
        segment(pen, x + side * 0.15, y + side * 0.45, side * 0.3, -side * 0.3);
        segment(pen, x + side * 0.55, y + side * 0.85, side * 0.3, -side * 0.3);
        pen_colour(pen, PAPER, 0.95);
        cairo_stroke(pen);
        return;
    }
    if (symbol == KEY_SMOKE) {
        pen_box(pen, x, y, side, side, which, 0.5);
        for (int puff = 1; puff <= 3; puff += 2) {
            cairo_new_sub_path(pen);
            cairo_arc(pen, x + side * puff / 4, y + side * (4 - puff) / 4, side / 6, 0, 2 * G_PI);
        }
        pen_colour(pen, PAPER, 0.7);
        cairo_stroke(pen);
        return;
    }
    if (symbol == KEY_BENEATH) {
        double dot = MAX(1, round(side / 8));
        for (int corner = 1; corner <= 5; corner += 4)
            pen_box(pen, x + floor(side * corner / 8), y + floor(side * corner / 8), dot, dot, INK,
                    0.45);
        return;
    }
    segment(pen, x, y + side, side, -side);
    if (symbol == KEY_FENCE) segment(pen, x, y, side, side);
    pen_colour(pen, symbol == KEY_FENCE ? which : 0xB9B0CC, 0.8);
    cairo_stroke(pen);
}

static void draw_patterns(map_picture *picture) {
    cell_area area = picture->view.area;
    bool has_beneath = false;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            shown_cell cell = show_cell(picture, x, y);
            has_beneath |= cell.beneath;
            if (!cell.beneath && cell.kind != CELL_VOID) continue;
            draw_pattern(picture->pen, cell.beneath ? KEY_BENEATH : KEY_VOID, INK,
                         pixel_x(picture, x), pixel_y(picture, y), picture->view.zoom);
        }
    }
    if (has_beneath) picture_key(picture, KEY_BENEATH, height_colour(0.5), "a floor beneath");
}

/* Shades a strip of a cell, along its side toward (dx, dy). */
static void draw_strip(const map_picture *picture, int32_t x, int32_t y, int dx, int dy,
                       double depth, colour which, double opacity) {
    double side = picture->view.zoom;
    pen_box(picture->pen, pixel_x(picture, x) + (dx > 0 ? side - depth : 0),
            pixel_y(picture, y) + (dy > 0 ? side - depth : 0), dx ? depth : side, dy ? depth : side,
            which, opacity);
}

/* A line on the brink, and a shadow at the foot that tells which side is lower. */
static void draw_cliffs_of(const map_picture *picture, int32_t x, int32_t y) {
    static const int sides[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    shown_cell cell = show_cell(picture, x, y);
    double zoom = picture->view.zoom, line = zoom < 12 ? 1 : zoom < 48 ? 2 : 3;
    for (int i = 0; cell.kind == CELL_FLOOR && i < 4; i++) {
        int dx = sides[i][0], dy = sides[i][1];
        shown_cell other = show_cell(picture, x + dx, y + dy);
        if (other.kind != CELL_FLOOR || abs(other.top - cell.top) <= picture->view.step) continue;
        if (cell.top > other.top) {
            draw_strip(picture, x, y, dx, dy, line, CLIFF_COLOUR, zoom < 12 ? 0.7 : 1);
            continue;
        }
        double shadow = MIN(zoom, 32) * (dx + dy < 0 ? 0.6 : 0.25); /* longer away from the light */
        for (int band = 1; band <= 3; band++)
            draw_strip(picture, x, y, dx, dy, ceil(shadow * band / 3), INK,
                       zoom < 12 ? 0.06 : 0.11);
    }
}

static void draw_height_of(const map_picture *picture, int32_t x, int32_t y) {
    shown_cell cell = show_cell(picture, x, y);
    if (cell.kind != CELL_FLOOR) return;
    int32_t widest = MAX(picture->high, -10 * picture->low);
    pen_font(picture->pen, MIN(picture->view.zoom / (widest > 999 ? 4.2 : 3), 18), false);
    pen_colour(picture->pen, INK, 0.85);
    pen_text(picture->pen, pixel_x(picture, x + 0.5), pixel_y(picture, y + 0.5), ALIGN_CENTRE, "%d",
             cell.top);
}

static void for_each_cell(const map_picture *picture,
                          void (*draw)(const map_picture *, int32_t, int32_t)) {
    cell_area area = picture->view.area;
    for (int32_t y = area.y; y < area.y + area.h; y++)
        for (int32_t x = area.x; x < area.x + area.w; x++) draw(picture, x, y);
}

/* A door under a roof is drawn too, but not one that the cut leaves out. */
static bool is_door_shown(const picture_view *view, const ledge_box *box) {
    cell_area area = view->area;
    return box->bottom <= view->cut && box->x < area.x + area.w && area.x < box->x + box->w &&
           box->y < area.y + area.h && area.y < box->y + box->h;
}

static void draw_thin_door(const map_picture *picture, const ledge_door *door) {
    const ledge_box *box = &door->box;
    double side = MAX(picture->view.zoom, LEAST_DETAILED_ZOOM);
    for (int32_t y = box->y; y < box->y + box->h; y++)
        for (int32_t x = box->x; x < box->x + box->w; x++)
            draw_side(picture->pen, door->open ? KEY_THIN_DASHES : KEY_THIN, DOOR_COLOUR,
                      pixel_x(picture, x), pixel_y(picture, y), side, LEDGE_BOX_SIDE_DX(box->flags),
                      LEDGE_BOX_SIDE_DY(box->flags));
}

static void draw_door(const map_picture *picture, const ledge_door *door, bool named) {
    cairo_t *pen = picture->pen;
    double left = pixel_x(picture, door->box.x), top = pixel_y(picture, door->box.y),
           right = pixel_x(picture, door->box.x + door->box.w),
           bottom = pixel_y(picture, door->box.y + door->box.h);
    if (door->box.flags & LEDGE_BOX_SIDES) {
        draw_thin_door(picture, door);
    } else {
        cairo_rectangle(pen, left, top, right - left, bottom - top);
        pen_colour(pen, DOOR_COLOUR, door->open ? 0 : 0.6);
        cairo_fill_preserve(pen);
        pen_stroke(pen, DOOR_COLOUR, false);
    }
    if (!named) return;
    pen_font(pen, 11, false);
    double width = text_width(pen, door->name) + 8, middle = (top + bottom) / 2;
    double x = left - 4 >= width ? left - 4 - width : right + 4;
    pen_box(pen, x, middle - 8, width, 16, PAPER, 0.85);
    pen_colour(pen, INK, 1);
    pen_text(pen, x + 4, middle, ALIGN_LEFT, "%s", door->name);
}

static void draw_doors(map_picture *picture) {
    ledge_door door;
    bool any = false, named = picture->view.zoom >= LEAST_ZOOM_FOR_NAMES &&
                              ledge_map_door(picture->map, MOST_NAMED_DOORS, &door) != LEDGE_OK;
    for (int32_t i = 0; ledge_map_door(picture->map, i, &door) == LEDGE_OK; i++) {
        if (!is_door_shown(&picture->view, &door.box)) continue;
        draw_door(picture, &door, named);
        any = true;
    }
    if (any) picture_key(picture, KEY_TINT, DOOR_COLOUR, "door");
}

void picture_walls_and_links(map_picture *picture) {
    draw_thin_boxes(picture);
    draw_doors(picture);
    draw_links(picture);
}

void draw_details(map_picture *picture) {
    bool detailed = picture->view.zoom >= LEAST_DETAILED_ZOOM;
    if (detailed) draw_patterns(picture);
    draw_materials(picture);
    if (detailed) for_each_cell(picture, draw_cliffs_of);
    if (picture->view.zoom >= LEAST_ZOOM_FOR_HEIGHTS) for_each_cell(picture, draw_height_of);
    picture_walls_and_links(picture);
}
