#include "grid.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "actor.h"

enum { OPEN, PIT, WALL };

/* A search keeps to a window round its start, so that its memory does not grow with the map. */
enum { WINDOW = 256, WINDOW_CELLS = WINDOW * WINDOW, CENTRE = WINDOW / 2 * (WINDOW + 1) };

typedef struct node {
    uint32_t search; /* the rest is valid only in the search of this number */
    int32_t cost;
    uint16_t parent;
    bool closed;
} node;

struct grid {
    int32_t width, height;
    uint8_t *cells;

    uint32_t search;
    node nodes[WINDOW_CELLS];
    uint64_t heap[8 * WINDOW_CELLS]; /* from the top bit: total, estimate, node */
    size_t heap_size;
    ledge_point steps[WINDOW_CELLS];
};

static uint8_t flatten(const ledge_map *map, int32_t x, int32_t y) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count = 0;
    ledge_solids(map, x, y, LEDGE_STOPS_BODIES, solids, &count);
    for (size_t i = 0; i < count; i++) {
        if (solids[i].top == INT32_MAX) return WALL;
        if (solids[i].surface != LEDGE_SURFACE_NO_WALK) return OPEN;
    }
    return PIT;
}

grid *grid_create(const ledge_map *map) {
    grid *cells = g_new0(grid, 1);
    cells->width = ledge_map_width(map);
    cells->height = ledge_map_height(map);
    cells->cells = g_malloc_n(cells->width, cells->height);
    for (int32_t y = 0; y < cells->height; y++)
        for (int32_t x = 0; x < cells->width; x++)
            cells->cells[y * cells->width + x] = flatten(map, x, y);
    return cells;
}

void grid_destroy(grid *cells) {
    g_free(cells->cells);
    g_free(cells);
}

static uint8_t cell_at(const grid *cells, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= cells->width || y >= cells->height) return WALL;
    return cells->cells[y * cells->width + x];
}

bool grid_is_open(const grid *cells, int32_t x, int32_t y) {
    return cell_at(cells, x, y) == OPEN;
}

int32_t grid_distance(ledge_point a, ledge_point b) {
    return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

bool grid_in_range(ledge_point from, ledge_point to, int32_t range) {
    int64_t dx = to.x - from.x, dy = to.y - from.y;
    return dx * dx + dy * dy <= (range == 1 ? 2 : range * range);
}

bool grid_line(const grid *cells, ledge_point from, ledge_point to, ledge_point *hit) {
    int32_t across = abs(to.x - from.x), down = abs(to.y - from.y), error = across - down;
    int32_t dx = sign_of(to.x - from.x), dy = sign_of(to.y - from.y);
    while (from.x != to.x || from.y != to.y) {
        int32_t twice = 2 * error;
        if (twice > -down) error -= down, from.x += dx;
        if (twice < across) error += across, from.y += dy;
        if (cell_at(cells, from.x, from.y) != WALL) continue;
        if (hit) *hit = (ledge_point){from.x, from.y, NO_Z};
        return false;
    }
    return true;
}

bool grid_step(const grid *cells, ledge_point *at, int32_t dx, int32_t dy) {
    int32_t x = at->x + dx, y = at->y + dy;
    if (!grid_is_open(cells, x, y)) return false;
    if (dx && dy && !(grid_is_open(cells, x, at->y) && grid_is_open(cells, at->x, y))) return false;
    at->x = x;
    at->y = y;
    return true;
}

void grid_slide(const grid *cells, ledge_point *at, int32_t x, int32_t y) {
    while (at->x != x || at->y != y)
        if (!grid_step(cells, at, sign_of(x - at->x), sign_of(y - at->y))) return;
}

static void heap_push(grid *cells, uint64_t entry) {
    size_t i = cells->heap_size++;
    for (; i > 0 && cells->heap[(i - 1) / 2] > entry; i = (i - 1) / 2)
        cells->heap[i] = cells->heap[(i - 1) / 2];
    cells->heap[i] = entry;
}

static uint64_t heap_pop(grid *cells) {
    uint64_t *heap = cells->heap, first = heap[0], last = heap[--cells->heap_size];
    size_t i = 0;
    for (size_t child = 1; child < cells->heap_size; i = child, child = 2 * i + 1) {
        if (child + 1 < cells->heap_size && heap[child + 1] < heap[child]) child++;
        if (last <= heap[child]) break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return first;
}

static int32_t estimate(ledge_point at, ledge_point to, int32_t range) {
    int32_t dx = abs(to.x - at.x), dy = abs(to.y - at.y);
    int32_t whole = LEDGE_COST_STRAIGHT * abs(dx - dy) + LEDGE_COST_DIAGONAL * MIN(dx, dy);
    /* No cell of a circle costs more than 76 for each cell of its radius. */
    return MAX(0, whole - (range == 1 ? LEDGE_COST_DIAGONAL : 76 * range));
}

static ledge_point point_of(int32_t index, ledge_point start) {
    return (ledge_point){start.x + index % WINDOW - WINDOW / 2,
                         start.y + index / WINDOW - WINDOW / 2, NO_Z};
}

static void visit(grid *cells, int32_t index, int32_t parent, int32_t cost, int32_t left) {
    node *seen = &cells->nodes[index];
    if (seen->search == cells->search && seen->cost <= cost) return;
    *seen = (node){cells->search, cost, (uint16_t)parent, false};
    heap_push(cells, (uint64_t)(cost + left) << 40 | (uint64_t)left << 16 | (uint64_t)index);
}

static ledge_route trace_back(grid *cells, int32_t end, ledge_point start) {
    size_t first = WINDOW_CELLS;
    for (int32_t i = end; i != CENTRE; i = cells->nodes[i].parent)
        cells->steps[--first] = point_of(i, start);
    return (ledge_route){cells->steps + first, WINDOW_CELLS - first, cells->nodes[end].cost};
}

static void expand(grid *cells, int32_t index, ledge_point at, ledge_point to, int32_t range) {
    for (int32_t dy = -1; dy <= 1; dy++)
        for (int32_t dx = -1; dx <= 1; dx++) {
            ledge_point next = at;
            if ((!dx && !dy) || !grid_step(cells, &next, dx, dy)) continue;
            int32_t cost = dx && dy ? LEDGE_COST_DIAGONAL : LEDGE_COST_STRAIGHT;
            visit(cells, index + dy * WINDOW + dx, index, cells->nodes[index].cost + cost,
                  estimate(next, to, range));
        }
}

ledge_status grid_path(grid *cells, ledge_point from, ledge_point to, int32_t range, int32_t budget,
                       ledge_route *route) {
    *route = (ledge_route){NULL, 0, 0};
    if (range == 0 && !grid_is_open(cells, to.x, to.y)) return LEDGE_WALL;
    if (++cells->search == 0) {
        memset(cells->nodes, 0, sizeof cells->nodes);
        cells->search = 1;
    }
    cells->heap_size = 0;
    int32_t nearest = CENTRE, least = estimate(from, to, range);
    visit(cells, CENTRE, CENTRE, 0, least);
    while (cells->heap_size > 0) {
        int32_t index = (uint16_t)heap_pop(cells);
        if (cells->nodes[index].closed) continue;
        cells->nodes[index].closed = true;
        ledge_point at = point_of(index, from);
        if (grid_in_range(at, to, range) && grid_line(cells, at, to, NULL)) {
            *route = trace_back(cells, index, from);
            return LEDGE_OK;
        }
        int32_t left = estimate(at, to, range);
        if (left < least) least = left, nearest = index;
        if (budget-- == 0 || grid_distance(at, from) == WINDOW / 2 - 1) {
            *route = trace_back(cells, nearest, from);
            return LEDGE_BUDGET;
        }
        expand(cells, index, at, to, range);
    }
    return LEDGE_UNREACHABLE;
}
