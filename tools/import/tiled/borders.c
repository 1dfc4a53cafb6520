#include "import/tiled/borders.h"

#include "import/tiled/layer_data.h"

#include <math.h>

const cell_side cell_sides[SIDES] = {
    {"east", 1, 0},  {"southeast", 1, 1},   {"south", 0, 1},  {"southwest", -1, 1},
    {"west", -1, 0}, {"northwest", -1, -1}, {"north", 0, -1}, {"northeast", 1, -1}};

bool tiled_sides(const json_t *value, const char *name, unsigned *sides, GError **error) {
    if (!value) return true;
    g_autoptr(json_t) words = tiled_words(value);
    bool valid = words != NULL;
    for (size_t i = 0; valid && i < json_array_size(words); i++) {
        const char *word = json_string_value(json_array_get(words, i));
        int side = 0;
        while (side < SIDES && !g_str_equal(word, cell_sides[side].name)) side++;
        valid = side < SIDES;
        *sides |= 1U << side;
    }
    return valid || refuse_value(value, name,
                                 "one or more of north, east, south and west, or a corner such as "
                                 "northeast",
                                 error);
}

/* Side i becomes `to + sign * i`: a turn, or a reflection. */
static unsigned move_sides(unsigned sides, int to, int sign) {
    unsigned moved = 0;
    for (int side = 0; side < SIDES; side++)
        moved |= (sides >> side & 1) << ((unsigned)(to + sign * side) % SIDES);
    return moved;
}

/* A reflection in the line through side i takes side 0 to side 2i. An isometric grid is drawn
 * turned by one side. */
unsigned flip_sides(unsigned sides, uint32_t id, bool isometric) {
    int turn = isometric ? -2 : 0;
    if (id & FLIPPED_DIAGONALLY) sides = move_sides(sides, SIDE_SOUTH + turn, -1);
    if (id & FLIPPED_ACROSS) sides = move_sides(sides, SIDE_WEST + turn, -1);
    return id & FLIPPED_DOWN ? move_sides(sides, SIDE_EAST + turn, -1) : sides;
}

unsigned turn_sides(unsigned sides, double degrees) {
    return move_sides(sides, 2 * (int)lround(fmod(degrees, 360) / 90), 1);
}

static void append_border(GArray *rects, cell_rect cell, bool in_column) {
    cell_rect *last = rects->len ? &g_array_index(rects, cell_rect, rects->len - 1) : NULL;
    if (last && in_column && last->x == cell.x &&
        (cell.y == last->y - 1 || cell.y == last->y + last->h))
        *last = (cell_rect){cell.x, MIN(last->y, cell.y), 1, last->h + 1};
    else if (last && !in_column && last->y == cell.y &&
             (cell.x == last->x - 1 || cell.x == last->x + last->w))
        *last = (cell_rect){MIN(last->x, cell.x), cell.y, last->w + 1, 1};
    else
        g_array_append_val(rects, cell);
}

/* The borders where a segment crosses the centre lines of rows. For those of `columns`, x and y
 * have been swapped in all that is given. */
static int64_t cross_lines(plane_point a, plane_point b, cell_rect window, bool columns,
                           GArray *rects[SIDES]) {
    bool rises = b.y > a.y, owner_is_before = rises != columns;
    int side = columns ? (rises ? SIDE_NORTH : SIDE_SOUTH) : (rises ? SIDE_EAST : SIDE_WEST);
    double first = fmax(ceil(fmin(a.y, b.y) - 0.5), window.y);
    double end = fmin(ceil(fmax(a.y, b.y) - 0.5), window.y + window.h);
    int32_t count = (int32_t)fmax(end - first, 0);
    for (int32_t i = 0; i < count; i++) {
        int32_t line = (int32_t)(rises ? first + i : end - 1 - i);
        double after = ceil(a.x + (b.x - a.x) * (line + 0.5 - a.y) / (b.y - a.y) - 0.5);
        if (after <= window.x || after >= window.x + window.w) continue;
        int32_t owner = (int32_t)after - owner_is_before;
        append_border(rects[side],
                      columns ? (cell_rect){line, owner, 1, 1} : (cell_rect){owner, line, 1, 1},
                      !columns);
    }
    return count;
}

/* A line through a centre must pass it on one side for its row and its column alike, or it would
 * leave a gap. So it moves by less than points can differ, in a direction that no line has. */
static plane_point nudge(plane_point point) {
    return (plane_point){point.x + 2e-6, point.y + 2e-6 * G_SQRT2};
}

int64_t follow_segment(plane_point from, plane_point to, cell_rect window, GArray *rects[SIDES]) {
    plane_point a = nudge(from), b = nudge(to);
    cell_rect swapped = {window.y, window.x, window.h, window.w};
    return cross_lines(a, b, window, false, rects) +
           cross_lines((plane_point){a.y, a.x}, (plane_point){b.y, b.x}, swapped, true, rects);
}
