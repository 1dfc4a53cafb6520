/* A cell's solids, as a sorted list of spans with air between them. */
#ifndef LDG_SPAN_H
#define LDG_SPAN_H

#include "base.h"

/* Solid for bottom <= z < top. The two extremes of int16_t stand for "without end". */
typedef struct ldg_span {
    int16_t bottom, top;
    uint8_t surface;
} ldg_span;
enum { LDG_ENDLESS_BOTTOM = INT16_MIN, LDG_ENDLESS_TOP = LEDGE_GROUND_WALL };

typedef struct ldg_column {
    const ldg_span *spans;
    int32_t count;
} ldg_column;

/* Room for a column that is not stored as a list. */
typedef struct ldg_column_buffer {
    ldg_span spans[LEDGE_MAX_SOLIDS];
    int32_t count;
} ldg_column_buffer;

/* Further than any height that a question can name, which is a 32-bit z plus a 32-bit eye. */
#define LDG_FAR ((int64_t)1 << 40)

static inline int64_t ldg_span_bottom(ldg_span span) {
    return span.bottom == LDG_ENDLESS_BOTTOM ? -LDG_FAR : span.bottom;
}

static inline int64_t ldg_span_top(ldg_span span) {
    return span.top == LDG_ENDLESS_TOP ? LDG_FAR : span.top;
}

static inline ldg_column ldg_buffer_column(const ldg_column_buffer *buffer) {
    ldg_column column = {buffer->spans, buffer->count};
    return column;
}

/* The column of a cell that has only ground, which may be a wall or a void. */
static inline void ldg_buffer_ground(ldg_column_buffer *buffer, int16_t height, uint8_t surface) {
    buffer->spans[0].bottom = LDG_ENDLESS_BOTTOM;
    buffer->spans[0].top = height;
    buffer->spans[0].surface = surface;
    buffer->count = height != LEDGE_GROUND_VOID;
}

static inline bool ldg_column_is_wall(ldg_column column) {
    return column.count == 1 && column.spans[0].top == LDG_ENDLESS_TOP;
}

/* The top of the solid that has no bottom, or a void. */
static inline int16_t ldg_column_ground(ldg_column column) {
    bool has_ground = column.count > 0 && column.spans[0].bottom == LDG_ENDLESS_BOTTOM;
    return has_ground ? column.spans[0].top : (int16_t)LEDGE_GROUND_VOID;
}

/* The index of the highest span that starts at or below z, or -1. */
static inline int32_t ldg_column_find(ldg_column column, int64_t z) {
    int32_t index = column.count - 1;
    while (index >= 0 && ldg_span_bottom(column.spans[index]) > z) index--;
    return index;
}

/* The bottom of the next solid above a span, or LDG_FAR. */
static inline int64_t ldg_column_ceiling(ldg_column column, int32_t index) {
    return index + 1 < column.count ? column.spans[index + 1].bottom : LDG_FAR;
}

static inline bool ldg_column_solid_at(ldg_column column, int64_t z) {
    int32_t index = ldg_column_find(column, z);
    return index >= 0 && z < ldg_span_top(column.spans[index]);
}

/* Merges in a solid. False, with no change, if there would be too many. */
bool ldg_buffer_add(ldg_column_buffer *buffer, ldg_span solid);

static inline void ldg_buffer_set(ldg_column_buffer *buffer, ldg_column column) {
    if (column.spans == buffer->spans) return;
    for (int32_t i = 0; i < column.count; i++) buffer->spans[i] = column.spans[i];
    buffer->count = column.count;
}

/* ---- A cell has a column for each LEDGE_STOPS_ value. ---- */

enum {
    LDG_STOPS_COUNT = 3,
    LDG_STOPS_ALL = (1 << LDG_STOPS_COUNT) - 1, /* as bits */
    LDG_STOPS_RAYS = 1 << LEDGE_STOPS_SIGHT | 1 << LEDGE_STOPS_SHOTS
};

/* Where a cell's columns lie, one after another, in an array of spans. */
typedef struct ldg_layered_cell {
    uint32_t first;
    uint8_t count[LDG_STOPS_COUNT];
    uint8_t own; /* a bit a LEDGE_STOPS_ value; without it, a column is the one before */
} ldg_layered_cell;

static inline bool ldg_has_own_list(const ldg_layered_cell *lists, int32_t stops) {
    return lists->own >> stops & 1;
}

static inline ldg_column ldg_unpack_column(const ldg_span *spans, const ldg_layered_cell *lists,
                                           int32_t stops) {
    ldg_column column = {spans + lists->first, lists->count[stops]};
    for (int32_t before = 0; before < stops; before++)
        if (ldg_has_own_list(lists, before + 1)) column.spans += lists->count[before];
    return column;
}

static inline size_t ldg_packed_spans(const ldg_layered_cell *lists) {
    size_t count = 0;
    for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++)
        if (ldg_has_own_list(lists, stops)) count += lists->count[stops];
    return count;
}

/* How the columns would lie from `first` on, with equal ones stored once. */
ldg_layered_cell ldg_plan_columns(const ldg_column columns[LDG_STOPS_COUNT], uint32_t first);
void ldg_pack_columns(ldg_span *spans, const ldg_layered_cell *lists,
                      const ldg_column columns[LDG_STOPS_COUNT]);

/* Whether they are only ground, a wall or a void. */
static inline bool ldg_columns_are_ground(const ldg_layered_cell *lists, ldg_column bodies) {
    return lists->own == 1 << LEDGE_STOPS_BODIES &&
           (bodies.count == 0 ||
            (bodies.count == 1 && bodies.spans[0].bottom == LDG_ENDLESS_BOTTOM));
}

/* The highest top that stops sight or shots, or a void. */
int16_t ldg_columns_top(const ldg_column columns[LDG_STOPS_COUNT]);

#endif
