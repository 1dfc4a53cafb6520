/* Thin boxes, which are lines on the borders of cells. */
#include "common/files.h"
#include "draw/canvas.h"

#include <math.h>

/* In the order in which they are drawn, so that a window shows over its sill and lintel. */
enum { OVERHEAD, FIRST_MATERIAL, ONE_WAY = FIRST_MATERIAL + MATERIALS, STYLES };
enum { OVERHEAD_COLOUR = 0xC9CED6, ONE_WAY_COLOUR = 0xD6007E, FENCE_COLOUR = 0x3D2408 };

static void add_arrowhead(cairo_t *pen, double x, double y, double dx, double dy, double size) {
    cairo_move_to(pen, x - dy * size, y + dx * size);
    cairo_line_to(pen, x + dy * size, y - dx * size);
    cairo_line_to(pen, x - dx * size * 1.4, y - dy * size * 1.4);
    cairo_fill(pen);
}

void draw_side(cairo_t *pen, key_symbol symbol, colour which, double x, double y, double side,
               int dx, int dy) {
    double width = CLAMP(round(side / 6), 1, 6);
    if (symbol == KEY_ONE_WAY) width = ceil(width / 2);
    double middle_x = x + side * (1 + dx) / 2, middle_y = y + side * (1 + dy) / 2;
    double left = middle_x - floor(width / 2), top = middle_y - floor(width / 2);
    if (dx && dy) {
        pen_box(pen, left - width / 2, top - width / 2, 2 * width, 2 * width, which, 1);
    } else if (symbol == KEY_THIN_DASHES) {
        for (int dash = 0; dash < 2; dash++) {
            double along = side * (1 + 4 * dash) / 8;
            pen_box(pen, dx ? left : x + along, dx ? y + along : top, dx ? width : side / 4,
                    dx ? side / 4 : width, which, 1);
        }
    } else {
        pen_box(pen, dx ? left : x, dx ? y : top, dx ? width : side, dx ? side : width, which, 1);
    }
    /* It points the way that bodies may pass, which is into the box's own cell. */
    double length = hypot(dx, dy);
    if (symbol == KEY_ONE_WAY)
        add_arrowhead(pen, middle_x, middle_y, dx / length, dy / length, MIN(side / 5, 9));
}

static bool is_shown(const map_picture *picture, const ledge_box *box) {
    for (int across = 0; across <= 1; across++) {
        height_span span = shown_span(picture, box->x + across * LEDGE_BOX_SIDE_DX(box->flags),
                                      box->y + across * LEDGE_BOX_SIDE_DY(box->flags));
        if (box->top > span.low && box->bottom <= span.high) return true;
    }
    return false;
}

/* A lintel is paler than a wall, so that the doorway beneath it shows. */
static size_t style_of(const map_picture *picture, const ledge_box *box, ledge_point across) {
    if (box->flags & LEDGE_BOX_ONE_WAY) return ONE_WAY;
    size_t kind = material_of(box->flags);
    ledge_point sides[] = {{box->x, box->y, box->bottom}, {across.x, across.y, box->bottom}};
    bool overhead = kind == 0;
    for (size_t i = 0; overhead && i < G_N_ELEMENTS(sides); i++)
        overhead = ledge_floor(picture->map, &sides[i]) == LEDGE_OK &&
                   box->bottom - sides[i].z > picture->view.step;
    return overhead ? OVERHEAD : FIRST_MATERIAL + kind;
}

/* A box on the picture's edge may belong to the cell outside it. */
static void sort_boxes(const map_picture *picture, GArray *lists[STYLES]) {
    cell_area area = picture->view.area;
    for (int32_t y = area.y - 1; y <= area.y + area.h; y++) {
        for (int32_t x = area.x - 1; x <= area.x + area.w; x++) {
            size_t count;
            g_autofree ledge_box *boxes = list_thin_boxes(picture->map, x, y, &count);
            for (size_t i = 0; i < count; i++) {
                const ledge_box *box = &boxes[i];
                ledge_point across = {x + LEDGE_BOX_SIDE_DX(box->flags),
                                      y + LEDGE_BOX_SIDE_DY(box->flags), 0};
                if ((area_holds(area, (ledge_point){x, y, 0}) || area_holds(area, across)) &&
                    is_shown(picture, box))
                    g_array_append_vals(lists[style_of(picture, box, across)], box, 1);
            }
        }
    }
}

static void draw_boxes(map_picture *picture, const GArray *boxes, key_symbol symbol, colour which) {
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(ledge_point));
    for (guint i = 0; i < boxes->len; i++) {
        const ledge_box *box = &g_array_index(boxes, ledge_box, i);
        ledge_point cell = {box->x, box->y, 0};
        if (symbol == KEY_TINT)
            g_array_append_val(cells, cell);
        else
            draw_side(picture->pen, symbol, which, pixel_x(picture, box->x),
                      pixel_y(picture, box->y), picture->view.zoom, LEDGE_BOX_SIDE_DX(box->flags),
                      LEDGE_BOX_SIDE_DY(box->flags));
    }
    if (cells->len > 0) picture_tint(picture, (ledge_point *)cells->data, cells->len, which);
}

static legend_key key_of(size_t style) {
    if (style == OVERHEAD)
        return (legend_key){KEY_THIN, OVERHEAD_COLOUR, g_strdup("thin wall, overhead"), 0};
    if (style == ONE_WAY)
        return (legend_key){KEY_ONE_WAY, ONE_WAY_COLOUR, g_strdup("one-way border"), 0};
    const material *kind = &materials[style - FIRST_MATERIAL];
    bool fence = kind->symbol == KEY_FENCE;
    return (legend_key){fence ? KEY_THIN_DASHES : KEY_THIN, fence ? FENCE_COLOUR : kind->which,
                        g_strconcat(kind->passes ? "thin, " : "thin ", kind->label, NULL), 0};
}

void draw_thin_boxes(map_picture *picture) {
    if (picture->info.thin == 0) return;
    GArray *lists[STYLES];
    for (size_t i = 0; i < STYLES; i++) lists[i] = g_array_new(FALSE, FALSE, sizeof(ledge_box));
    sort_boxes(picture, lists);
    for (size_t i = 0; i < STYLES; i++) {
        g_autoptr(GArray) boxes = lists[i];
        if (boxes->len == 0) continue;
        legend_key key = key_of(i);
        if (picture->view.zoom < LEAST_DETAILED_ZOOM) key.symbol = KEY_TINT;
        draw_boxes(picture, boxes, key.symbol, key.which);
        picture_key(picture, key.symbol, key.which, "%s", key.label);
        g_free(key.label);
    }
}
