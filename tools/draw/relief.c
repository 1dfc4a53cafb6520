/* The colour of each cell: its height, its surface and the light on its slope. */
#include "draw/canvas.h"

#include <math.h>
#include <string.h>

enum { RAMP_STEPS = 256, CLIFF_TINT = 0x8E1F1A };

static const struct {
    colour which;
    const char *name;
} kinds[CELL_KINDS] = {[CELL_WALL] = {0x2B2D36, "wall"},
                       [CELL_VOID] = {VOID_COLOUR, "void"},
                       [CELL_CUT] = {0x6B6F7E, "solid at the cut"},
                       [CELL_NO_STOREY] = {0xD5D8DD, "other storeys only"}};

static const colour surface_colours[LEDGE_MAX_SURFACE + 1] = {
    0,        0x9A6F86, 0x3B86D1, 0xB07A3E, 0xA4A8B0, 0xE8C93A, 0x25B5A5, 0xD9663B,
    0x8E6BD1, 0xE58FB5, 0x1E6B45, 0x9BD9EE, 0xB5D334, 0x47508F, 0xA8324A, 0xF5B183};

colour height_colour(double share) {
    static const colour stops[] = {0x4C8A5A, 0x86B368, 0xCBD184, 0xE0C285, 0xC99D72, 0xF4EBDD};
    const int last = G_N_ELEMENTS(stops) - 1;
    int below = MIN((int)(share * last), last - 1);
    return mix_colours(stops[below], stops[below + 1], share * last - below);
}

shown_cell show_cell(const map_picture *picture, int32_t x, int32_t y) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count = 0;
    if (ledge_solids(picture->map, x, y, LEDGE_STOPS_BODIES, solids, &count) || count == 0)
        return (shown_cell){.kind = CELL_VOID};
    if (solids[0].top == INT32_MAX) return (shown_cell){.kind = CELL_WALL};
    size_t all = count;
    while (count > 0 && solids[count - 1].bottom > picture->view.cut) count--;
    size_t storey = picture->view.storey ? (size_t)picture->view.storey : count;
    if (storey == 0 || storey > count) return (shown_cell){.kind = CELL_NO_STOREY};
    const ledge_solid *solid = &solids[storey - 1];
    if (solid->top > picture->view.cut) return (shown_cell){.kind = CELL_CUT};
    return (shown_cell){CELL_FLOOR, solid->top, solid->surface,
                        storey < all ? solids[storey].bottom : INT32_MAX, storey > 1};
}

height_span shown_span(const map_picture *picture, int32_t x, int32_t y) {
    height_span span = {INT32_MIN, picture->view.cut};
    if (!picture->view.storey && span.high == LEDGE_NO_LIMIT) return span;
    shown_cell cell = show_cell(picture, x, y);
    if (cell.kind == CELL_CUT) return (height_span){span.high, span.high};
    if (cell.kind != CELL_FLOOR) {
        /* Over a void only the cut itself tells one storey from another. */
        bool at_cut = cell.kind == CELL_VOID && !picture->view.storey;
        return at_cut ? (height_span){span.high, span.high} : (height_span){INT32_MAX, INT32_MIN};
    }
    return (height_span){cell.top, MIN(span.high, cell.ceiling - 1)};
}

/* What a first look at the cells finds. */
typedef struct survey {
    bool has_kind[CELL_KINDS], has_surface[LEDGE_MAX_SURFACE + 1];
    double usual_rise; /* between neighbours that differ, so that any scale of heights shows */
} survey;

static survey survey_cells(map_picture *picture) {
    survey found = {0};
    cell_area area = picture->view.area;
    int64_t rises = 0, pairs = 0, steepest = 4 * (int64_t)MAX(picture->view.step, 1);
    picture->low = INT32_MAX;
    picture->high = INT32_MIN;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        shown_cell before = {.kind = CELL_VOID};
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            shown_cell cell = show_cell(picture, x, y);
            found.has_kind[cell.kind] = found.has_surface[cell.surface] = true;
            if (cell.kind == CELL_FLOOR) {
                picture->low = MIN(picture->low, cell.top);
                picture->high = MAX(picture->high, cell.top);
                if (before.kind == CELL_FLOOR && before.top != cell.top) {
                    rises += MIN(abs(cell.top - before.top), steepest);
                    pairs++;
                }
            }
            before = cell;
        }
    }
    found.usual_rise = MAX(pairs ? (double)rises / (double)pairs : 0, 2);
    return found;
}

typedef struct painter {
    map_picture *picture;
    colour ramp[RAMP_STEPS];
    double usual_rise;
    int32_t sheer; /* a greater rise is an edge, which is drawn and so needs no shading */
} painter;

static int32_t rise_to(const shown_cell *cell, const shown_cell *neighbour) {
    return neighbour->kind == CELL_FLOOR ? neighbour->top - cell->top : 0;
}

/* `sides` are west, north, east and south. The light comes from the north-west. */
static colour cell_colour(const painter *paint, const shown_cell *cell,
                          const shown_cell *const sides[4]) {
    map_picture *picture = paint->picture;
    if (cell->kind != CELL_FLOOR) return kinds[cell->kind].which;
    int32_t range = picture->high - picture->low, toward_light = 0, deepest = 0;
    colour base =
        paint->ramp[range ? (cell->top - picture->low) * (RAMP_STEPS - 1) / range : RAMP_STEPS / 3];
    if (cell->surface) base = mix_colours(base, surface_colours[cell->surface], 0.8);
    for (int side = 0; side < 4; side++) {
        int32_t rise = rise_to(cell, sides[side]);
        deepest = MAX(deepest, -rise);
        if (abs(rise) <= paint->sheer) toward_light += side < 2 ? -rise : rise;
    }
    if (deepest > picture->view.step) {
        picture->has_cliffs = true;
        if (picture->view.zoom < LEAST_DETAILED_ZOOM) base = mix_colours(base, CLIFF_TINT, 0.6);
    }
    double light = toward_light / (abs(toward_light) + 5 * paint->usual_rise);
    return light > 0 ? mix_colours(base, 0xFFFBE8, 0.6 * light)
                     : mix_colours(base, 0x101828, -0.75 * light);
}

/* With one cell more at each end, for the neighbours. */
static void read_row(const map_picture *picture, int32_t y, shown_cell *row) {
    cell_area area = picture->view.area;
    for (int32_t i = 0; i < area.w + 2; i++) row[i] = show_cell(picture, area.x + i - 1, y);
}

typedef struct pixel_sum {
    uint32_t red, green, blue, count;
} pixel_sum;

/* Writes the mean of each sum to a row of squares, and clears the sums. */
static void put_row(const map_picture *picture, int row, pixel_sum *sums) {
    cairo_surface_t *surface = cairo_get_target(picture->pen);
    size_t stride = (size_t)cairo_image_surface_get_stride(surface);
    int zoom = picture->view.zoom;
    uint8_t *first = cairo_image_surface_get_data(surface) + (size_t)row * (size_t)zoom * stride;
    uint32_t *pixel = (uint32_t *)first;
    for (pixel_sum *sum = sums; sum->count; sum++) {
        colour mean =
            (sum->red / sum->count) << 16 | (sum->green / sum->count) << 8 | sum->blue / sum->count;
        for (int i = 0; i < zoom; i++) *pixel++ = 0xFF000000 | mean;
        *sum = (pixel_sum){0};
    }
    for (int i = 1; i < zoom; i++) memcpy(first + (size_t)i * stride, first, stride);
}

static void paint_cells(const painter *paint) {
    const map_picture *picture = paint->picture;
    cell_area area = picture->view.area;
    size_t length = (size_t)area.w + 2;
    g_autofree shown_cell *rows = g_new0(shown_cell, 3 * length);
    g_autofree pixel_sum *sums = g_new0(pixel_sum, length); /* an empty one ends them */
    shown_cell *north = rows, *here = rows + length, *south = rows + 2 * length;
    read_row(picture, area.y - 1, north);
    read_row(picture, area.y, here);
    for (int32_t y = 0; y < area.h; y++) {
        read_row(picture, area.y + y + 1, south);
        for (int32_t i = 1; i <= area.w; i++) {
            const shown_cell *sides[] = {&here[i - 1], &north[i], &here[i + 1], &south[i]};
            colour which = cell_colour(paint, &here[i], sides);
            pixel_sum *sum = &sums[(i - 1) / picture->cells_per_pixel];
            *sum = (pixel_sum){sum->red + (which >> 16), sum->green + (which >> 8 & 255),
                               sum->blue + (which & 255), sum->count + 1};
        }
        if ((y + 1) % picture->cells_per_pixel == 0 || y + 1 == area.h)
            put_row(picture, y / picture->cells_per_pixel, sums);
        shown_cell *spare = north;
        north = here;
        here = south;
        south = spare;
    }
}

static void add_keys(map_picture *picture, const survey *found) {
    if (picture->has_cliffs)
        picture_key(picture, picture->view.zoom < LEAST_DETAILED_ZOOM ? KEY_FILL : KEY_CLIFF,
                    mix_colours(height_colour(0.5), CLIFF_TINT, 0.6), "cliff: a rise over %d",
                    picture->view.step);
    for (int kind = CELL_WALL; kind < CELL_KINDS; kind++)
        if (found->has_kind[kind])
            picture_key(picture, kind == CELL_VOID ? KEY_VOID : KEY_FILL, kinds[kind].which, "%s",
                        kinds[kind].name);
    for (int surface = 1; surface <= LEDGE_MAX_SURFACE; surface++) {
        if (!found->has_surface[surface]) continue;
        if (surface > LEDGE_SURFACE_WATER)
            picture_key(picture, KEY_FILL, surface_colours[surface], "surface %d", surface);
        else
            picture_key(picture, KEY_FILL, surface_colours[surface], "%s",
                        surface == LEDGE_SURFACE_WATER ? "water" : "no_walk");
    }
}

void draw_relief(map_picture *picture) {
    survey found = survey_cells(picture);
    painter paint = {.picture = picture,
                     .usual_rise = found.usual_rise,
                     .sheer =
                         picture->view.zoom < LEAST_DETAILED_ZOOM ? INT32_MAX : picture->view.step};
    for (int i = 0; i < RAMP_STEPS; i++) paint.ramp[i] = height_colour(i / (RAMP_STEPS - 1.0));
    cairo_surface_flush(cairo_get_target(picture->pen));
    paint_cells(&paint);
    cairo_surface_mark_dirty(cairo_get_target(picture->pen));
    add_keys(picture, &found);
}
