/* The fast kernel of ledge_view, and what it shares with the general one. */
#ifndef LDG_VIEW_H
#define LDG_VIEW_H

#include "combat/ray.h"

/* A checked question, and the caller's room for its answer. */
typedef struct ldg_view {
    ledge_point eye;
    int32_t radius, target_eye;
    ledge_point *floors;
    size_t capacity, count;
} ldg_view;

static inline void ldg_view_add(ldg_view *view, ledge_point floor) {
    if (view->count < view->capacity) view->floors[view->count] = floor;
    view->count++;
}

#if LDG_HAVE_AVX2
/* Cells that have only ground: the whole map, or a copy of the square around the eye. */
typedef struct ldg_area {
    const int16_t *tops; /* by row, with LDG_TOPS_MARGIN before and after */
    ldg_rect cells;
} ldg_area;

/* For a radius up to LDG_FAN_RADIUS. Over the area's floors, a target's height and its difference
 * from the eye's are under INT16_MAX in magnitude, as is the eye's. */
void ldg_view_avx2(const ldg_fan *fan, const ldg_area *area, ldg_view *view);
#endif

#endif
