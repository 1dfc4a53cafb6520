#include "map/span.h"

bool ldg_buffer_add(ldg_column_buffer *buffer, ldg_span solid) {
    ldg_span *spans = buffer->spans;
    ldg_span merged = solid;

    /* Spans from `first` up to `end` touch or overlap the solid, and become one with it. */
    int32_t end = buffer->count;
    while (end > 0 && spans[end - 1].bottom > merged.top) end--;
    int32_t first = end;
    while (first > 0 && spans[first - 1].top >= merged.bottom) first--;

    if (first == end) {
        if (buffer->count == LEDGE_MAX_SOLIDS) return false;
    } else {
        if (spans[first].bottom < merged.bottom) merged.bottom = spans[first].bottom;
        if (spans[end - 1].top > merged.top) { /* at the same top, the newer surface stays */
            merged.top = spans[end - 1].top;
            merged.surface = spans[end - 1].surface;
        }
    }
    if (end < buffer->count)
        memmove(spans + first + 1, spans + end, (size_t)(buffer->count - end) * sizeof *spans);
    spans[first] = merged;
    buffer->count += first + 1 - end;
    return true;
}

static bool same_solids(ldg_column a, ldg_column b) {
    if (a.count != b.count) return false;
    for (int32_t i = 0; a.spans != b.spans && i < a.count; i++)
        if (a.spans[i].bottom != b.spans[i].bottom || a.spans[i].top != b.spans[i].top)
            return false;
    return true;
}

ldg_layered_cell ldg_plan_columns(const ldg_column columns[LDG_STOPS_COUNT], uint32_t first) {
    ldg_layered_cell lists = {first, {0, 0, 0}, 0};
    for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++) {
        LDG_ASSERT(columns[stops].count <= LEDGE_MAX_SOLIDS);
        lists.count[stops] = (uint8_t)columns[stops].count;
        if (stops == 0 || !same_solids(columns[stops - 1], columns[stops]))
            lists.own = (uint8_t)(lists.own | 1 << stops);
    }
    return lists;
}

void ldg_pack_columns(ldg_span *spans, const ldg_layered_cell *lists,
                      const ldg_column columns[LDG_STOPS_COUNT]) {
    ldg_span *out = spans + lists->first;
    for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++) {
        const ldg_span *in = columns[stops].spans;
        for (int32_t i = 0; ldg_has_own_list(lists, stops) && i < columns[stops].count; i++) {
            LDG_ASSERT(in[i].bottom < in[i].top && (i == 0 || in[i - 1].top < in[i].bottom));
            *out++ = in[i];
        }
    }
}

int16_t ldg_columns_top(const ldg_column columns[LDG_STOPS_COUNT]) {
    int16_t top = LEDGE_GROUND_VOID;
    for (int32_t stops = LEDGE_STOPS_SIGHT; stops <= LEDGE_STOPS_SHOTS; stops++)
        if (columns[stops].count > 0)
            top = (int16_t)ldg_max(top, columns[stops].spans[columns[stops].count - 1].top);
    return top;
}
