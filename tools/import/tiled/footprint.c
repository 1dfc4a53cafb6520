/* Scan conversion with dropout control, as for the strokes of small letters. */
#include "import/tiled/footprint.h"

#include <math.h>

/* A dropout is where a row's or a column's centre line crosses the shape between two centres. */
enum { CENTRE = 1, ROW_DROPOUT = 2, COLUMN_DROPOUT = 4 };

typedef struct bitmap {
    cell_rect at;
    uint8_t *cells;
} bitmap;

bool clip_rect(cell_rect rect, int32_t dx, int32_t dy, cell_rect window, cell_rect *part) {
    int64_t x = (int64_t)rect.x + dx, y = (int64_t)rect.y + dy;
    int64_t left = MAX(x, window.x), right = MIN(x + rect.w, window.x + window.w);
    int64_t top = MAX(y, window.y), bottom = MIN(y + rect.h, window.y + window.h);
    if (left >= right || top >= bottom) return false;
    *part =
        (cell_rect){(int32_t)left, (int32_t)top, (int32_t)(right - left), (int32_t)(bottom - top)};
    return true;
}

/* NULL outside the bitmap. */
static uint8_t *cell_at(const bitmap *map, int32_t x, int32_t y) {
    x -= map->at.x;
    y -= map->at.y;
    bool inside = x >= 0 && y >= 0 && x < map->at.w && y < map->at.h;
    return inside ? map->cells + (size_t)y * (size_t)map->at.w + (size_t)x : NULL;
}

static uint8_t marks_at(const bitmap *map, int32_t x, int32_t y) {
    const uint8_t *cell = cell_at(map, x, y);
    return cell ? *cell : 0;
}

/* Far beyond any map, and safe to add to. */
static int32_t to_cell(double whole) {
    return (int32_t)fmax(-1e9, fmin(whole, 1e9));
}

static int32_t first_centre_from(double place) {
    return to_cell(ceil(place - 0.5));
}

static int compare_doubles(const void *one, const void *other) {
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

static void find_crossings(const GArray *corners, bool columns, double line, GArray *crossings) {
    g_array_set_size(crossings, 0);
    for (guint i = 0; i < corners->len; i++) {
        plane_point a = g_array_index(corners, plane_point, i),
                    b = g_array_index(corners, plane_point, (i + 1) % corners->len);
        if (columns) {
            a = (plane_point){a.y, a.x};
            b = (plane_point){b.y, b.x};
        }
        if ((a.y <= line) == (b.y <= line)) continue;
        double along = a.x + (b.x - a.x) * (line - a.y) / (b.y - a.y);
        g_array_append_val(crossings, along);
    }
    g_array_sort(crossings, compare_doubles);
}

static void scan(const GArray *corners, bool columns, bitmap *map) {
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));
    int32_t first = columns ? map->at.x : map->at.y, count = columns ? map->at.w : map->at.h;
    for (int32_t line = first; line < first + count; line++) {
        find_crossings(corners, columns, line + 0.5, crossings);
        for (guint i = 0; i + 1 < crossings->len; i += 2) {
            const double *span = &g_array_index(crossings, double, i);
            int32_t begin = first_centre_from(span[0]), end = first_centre_from(span[1]);
            if (begin == end) {
                int32_t middle = to_cell(floor((span[0] + span[1]) / 2));
                uint8_t *cell = columns ? cell_at(map, line, middle) : cell_at(map, middle, line);
                if (cell) *cell |= columns ? COLUMN_DROPOUT : ROW_DROPOUT;
            }
            end = MIN(end, map->at.x + map->at.w);
            for (int32_t x = MAX(begin, map->at.x); !columns && x < end; x++)
                *cell_at(map, x, line) |= CENTRE;
        }
    }
}

/* Whether a dropout is only a pointed end: the body lies to one side of it along (dx, dy), and
 * nothing to the other. */
static bool is_stub(const bitmap *map, int32_t x, int32_t y, int32_t dx, int32_t dy) {
    uint8_t before = 0, after = 0;
    for (int32_t aside = -1; aside <= 1; aside++) {
        before |= marks_at(map, x - dx + aside * dy, y - dy + aside * dx);
        after |= marks_at(map, x + dx + aside * dy, y + dy + aside * dx);
    }
    return ((before & CENTRE) && !after) || ((after & CENTRE) && !before);
}

static bool is_covered(const bitmap *map, int32_t x, int32_t y) {
    uint8_t marks = marks_at(map, x, y);
    return (marks & CENTRE) || ((marks & ROW_DROPOUT) && !is_stub(map, x, y, 0, 1)) ||
           ((marks & COLUMN_DROPOUT) && !is_stub(map, x, y, 1, 0));
}

static void append_runs(const bitmap *map, cell_rect area, GArray *rects) {
    guint first = rects->len;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            cell_rect run = {x, y, 0, 1};
            for (; x < area.x + area.w && is_covered(map, x, y); x++) run.w++;
            cell_rect *last =
                rects->len > first ? &g_array_index(rects, cell_rect, rects->len - 1) : NULL;
            if (last && last->x == run.x && last->w == run.w && last->y + last->h == y)
                last->h++;
            else if (run.w > 0)
                g_array_append_val(rects, run);
        }
    }
}

void find_bounds(const GArray *points, plane_point *low, plane_point *high) {
    *low = (plane_point){INFINITY, INFINITY};
    *high = (plane_point){-INFINITY, -INFINITY};
    for (guint i = 0; i < points->len; i++) {
        plane_point point = g_array_index(points, plane_point, i);
        *low = (plane_point){fmin(low->x, point.x), fmin(low->y, point.y)};
        *high = (plane_point){fmax(high->x, point.x), fmax(high->y, point.y)};
    }
}

int64_t cover_polygon(const GArray *corners, cell_rect window, GArray *rects) {
    plane_point low, high;
    find_bounds(corners, &low, &high);
    cell_rect bounds = {to_cell(floor(low.x)), to_cell(floor(low.y)), 0, 0}, area;
    bounds.w = to_cell(floor(high.x)) - bounds.x + 1;
    bounds.h = to_cell(floor(high.y)) - bounds.y + 1;
    if (!clip_rect(bounds, 0, 0, window, &area)) return 0;

    if (first_centre_from(low.x) == first_centre_from(high.x) &&
        first_centre_from(low.y) == first_centre_from(high.y)) { /* no centre line meets it */
        cell_rect middle = {to_cell(floor((low.x + high.x) / 2)),
                            to_cell(floor((low.y + high.y) / 2)), 1, 1};
        if (clip_rect(middle, 0, 0, window, &middle)) g_array_append_val(rects, middle);
        return 1;
    }
    cell_rect margin = {area.x - 1, area.y - 1, area.w + 2, area.h + 2}; /* for is_stub */
    g_autofree uint8_t *cells = g_new0(uint8_t, (size_t)margin.w * (size_t)margin.h);
    bitmap map = {margin, cells};
    scan(corners, false, &map);
    scan(corners, true, &map);
    append_runs(&map, area, rects);
    return (int64_t)margin.w * margin.h + (int64_t)(margin.w + margin.h) * corners->len;
}
