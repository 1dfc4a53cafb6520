/* It goes a row at a time, so that memory follows the width. */
#include "map/stack.h"

#include <stdlib.h>

typedef struct cell_stack {
    ldg_column_buffer columns[LDG_STOPS_COUNT];
} cell_stack;

/* The thin boxes of one cell of the row. */
typedef struct thin_stack {
    ldg_thin *items;
    size_t count, capacity;
    int32_t boxes;
} thin_stack;

typedef struct row_sweep {
    const ledge_box *boxes;
    size_t *starts;   /* by row: where its boxes begin in `by_row` */
    size_t *by_row;   /* the boxes by their first row, and within it in order */
    size_t *crossing; /* the boxes on the current row, in order */
    size_t crossing_count;
    cell_stack *stacks; /* by x */
    bool *touched;      /* by x: whether the stack is in use */
    thin_stack *thin;   /* by x */
    int32_t last_stops; /* the columns after this one are the same, with these boxes */
} row_sweep;

static void sort_by_row(row_sweep *sweep, size_t count, int32_t height) {
    for (size_t i = 0; i < count; i++) sweep->starts[sweep->boxes[i].y]++;
    for (int32_t y = 1; y <= height; y++) sweep->starts[y] += sweep->starts[y - 1];
    for (size_t i = count; i > 0; i--)
        sweep->by_row[--sweep->starts[sweep->boxes[i - 1].y]] = i - 1;
}

/* Drops the boxes that have ended, and merges in, from the back, those that begin on row y. */
static void enter_row(row_sweep *sweep, int32_t y) {
    size_t *crossing = sweep->crossing, kept = 0;
    for (size_t i = 0; i < sweep->crossing_count; i++) {
        const ledge_box *box = &sweep->boxes[crossing[i]];
        if (y < box->y + box->h) crossing[kept++] = crossing[i];
    }
    const size_t *fresh = sweep->by_row + sweep->starts[y];
    size_t fresh_count = sweep->starts[y + 1] - sweep->starts[y];
    sweep->crossing_count = kept + fresh_count;
    for (size_t at = sweep->crossing_count; fresh_count > 0; at--) {
        bool older_is_later = kept > 0 && crossing[kept - 1] > fresh[fresh_count - 1];
        crossing[at - 1] = older_is_later ? crossing[--kept] : fresh[--fresh_count];
    }
}

static bool stack_on_cell(row_sweep *sweep, const ldg_terrain *terrain, int32_t x, int32_t y,
                          const ledge_box *box) {
    for (int32_t stops = LEDGE_STOPS_BODIES; stops <= sweep->last_stops; stops++) {
        ldg_column_buffer *column = &sweep->stacks[x].columns[stops];
        if (!sweep->touched[x]) {
            size_t cell = ldg_terrain_cell(terrain, x, y);
            ldg_buffer_ground(column, terrain->tops[cell], ldg_terrain_surface(terrain, cell));
        }
        if (ldg_flags_stop(box->flags, stops) && !ldg_buffer_add(column, ldg_box_span(box)))
            return false;
    }
    sweep->touched[x] = true;
    return true;
}

/* Boxes that differ only in their side become one entry. No others may, since each top counts. */
static ledge_status stack_thin(thin_stack *stack, ldg_thin thin) {
    size_t at = 0;
    while (at < stack->count && !ldg_thin_alike(stack->items[at], thin)) at++;
    if (at < stack->count && (stack->items[at].sides & thin.sides)) return LEDGE_OK;
    if (++stack->boxes > LEDGE_MAX_THIN) return LEDGE_TOO_LARGE;
    if (at < stack->count) {
        stack->items[at].sides |= thin.sides;
        return LEDGE_OK;
    }
    void *items = ldg_grow(stack->items, &stack->capacity, stack->count + 1, sizeof thin);
    if (!items) return LEDGE_OUT_OF_MEMORY;
    stack->items = (ldg_thin *)items;
    stack->items[stack->count++] = thin;
    return LEDGE_OK;
}

static ledge_status store_cell(row_sweep *sweep, ldg_terrain *terrain, int32_t x, int32_t y) {
    size_t cell = ldg_terrain_cell(terrain, x, y);
    ledge_status status = LEDGE_OK;
    if (sweep->touched[x]) {
        sweep->touched[x] = false;
        ldg_column columns[LDG_STOPS_COUNT];
        for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++)
            columns[stops] =
                ldg_buffer_column(&sweep->stacks[x].columns[ldg_min(stops, sweep->last_stops)]);
        status = ldg_terrain_set_columns(terrain, cell, columns);
    }
    thin_stack *thin = &sweep->thin[x];
    if (status != LEDGE_OK || thin->count == 0) return status;
    ldg_thin_list list = {thin->items, (int32_t)thin->count};
    thin->count = 0;
    thin->boxes = 0;
    return ldg_terrain_set_thin(terrain, cell, list);
}

static ledge_status stack_row(row_sweep *sweep, ldg_terrain *terrain, int32_t y,
                              ledge_fault *fault) {
    ledge_status status = LEDGE_OK;
    for (size_t i = 0; i < sweep->crossing_count; i++) {
        const ledge_box *box = &sweep->boxes[sweep->crossing[i]];
        for (int32_t x = box->x; x < box->x + box->w; x++) {
            if (ldg_flags_are_thin(box->flags))
                status = stack_thin(&sweep->thin[x], ldg_thin_of(ldg_box_span(box), box->flags));
            else if (!stack_on_cell(sweep, terrain, x, y, box))
                status = LEDGE_TOO_MANY_SOLIDS;
            if (status == LEDGE_OK) continue;
            if (status != LEDGE_OUT_OF_MEMORY) ldg_fault_in_cell(fault, status, x, y);
            return status;
        }
    }
    for (int32_t x = 0; sweep->crossing_count > 0 && x < terrain->width && status == LEDGE_OK; x++)
        status = store_cell(sweep, terrain, x, y);
    return status;
}

static int32_t last_stops_needed(const ledge_box *boxes, size_t count) {
    int32_t last = LEDGE_STOPS_BODIES;
    for (size_t i = 0; i < count; i++) {
        uint32_t flags = boxes[i].flags;
        for (int32_t stops = last + 1; stops < LDG_STOPS_COUNT; stops++)
            if (!ldg_flags_are_thin(flags) &&
                ldg_flags_stop(flags, stops) != ldg_flags_stop(flags, stops - 1))
                last = stops;
    }
    return last;
}

ledge_status ldg_stack_boxes(ldg_terrain *terrain, const ledge_box *boxes, size_t count,
                             ledge_fault *fault) {
    size_t width = (size_t)terrain->width;
    int32_t height = terrain->height;
    row_sweep sweep = {boxes,
                       (size_t *)calloc((size_t)height + 1, sizeof(size_t)),
                       (size_t *)calloc(count, sizeof(size_t)),
                       (size_t *)calloc(count, sizeof(size_t)),
                       0,
                       (cell_stack *)calloc(width, sizeof(cell_stack)),
                       (bool *)calloc(width, sizeof(bool)),
                       (thin_stack *)calloc(width, sizeof(thin_stack)),
                       last_stops_needed(boxes, count)};
    ledge_status status = LEDGE_OUT_OF_MEMORY;
    if (sweep.starts && sweep.by_row && sweep.crossing && sweep.stacks && sweep.touched &&
        sweep.thin) {
        sort_by_row(&sweep, count, height);
        status = LEDGE_OK;
        for (int32_t y = 0; y < height && status == LEDGE_OK; y++) {
            enter_row(&sweep, y);
            status = stack_row(&sweep, terrain, y, fault);
        }
    }
    for (size_t x = 0; sweep.thin && x < width; x++) free(sweep.thin[x].items);
    free(sweep.thin);
    free(sweep.starts);
    free(sweep.by_row);
    free(sweep.crossing);
    free(sweep.stacks);
    free(sweep.touched);
    return status;
}
