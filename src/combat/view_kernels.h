/* The fast kernels of ledge_view, and what they share with the general one. */
#ifndef LDG_VIEW_KERNELS_H
#define LDG_VIEW_KERNELS_H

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

/* Whether the kernels can take floors between those heights: a target's height and its difference
 * from the eye's must be under INT16_MAX in magnitude, as must the eye's. */
static inline bool ldg_fan_takes_heights(const ldg_view *view, int64_t lowest, int64_t highest) {
    int64_t z = view->eye.z, target = highest + view->target_eye;
    return ldg_abs(z) < INT16_MAX && view->target_eye < INT16_MAX && target < INT16_MAX &&
           target - z < INT16_MAX && z - lowest < INT16_MAX;
}

/* For a radius up to LDG_FAN_RADIUS. */
void ldg_view_avx2(const ldg_fan *fan, const ldg_area *area, ldg_view *view);

/* ---- Scenery: the square around the eye, where it is more than baked ground. ---- */

enum { LDG_MOST_OVERHANGS = 64, LDG_MOST_LISTED = 1024, LDG_LISTED_BUNCH = 16 };

/* A solid with air under it, or a thin box, merged with its like neighbours. It is counted from the
 * eye: in quarter cells, so that borders are at 2 plus a multiple of 4, and in units of height. */
typedef struct ldg_overhang {
    int16_t x0, y0, x1, y1, bottom, top;
} ldg_overhang;

/* The floors of layered cells, ordered by y, x and z, as targets counted from the eye. */
typedef struct ldg_listed_floors {
    int16_t dx[LDG_MOST_LISTED], dy[LDG_MOST_LISTED], dz[LDG_MOST_LISTED];
    bool hidden[LDG_MOST_LISTED];
    int32_t count;
} ldg_listed_floors;

typedef struct ldg_scenery {
    ldg_area ground; /* of each cell, the solid that has no bottom */
    ldg_overhang overhangs[LDG_MOST_OVERHANGS];
    int32_t overhang_count, first_y, last_y;
    ldg_listed_floors listed;
    uint64_t listed_cells[2 * LDG_FAN_SIDE]; /* by row. Bit 32 is in the eye's column */
    int16_t room[(2 * LDG_FAN_SIDE - 1) * (2 * LDG_FAN_SIDE - 1) + 2 * LDG_TOPS_MARGIN];
} ldg_scenery;

/* Whether the square has any cell that is changed, layered, or has a thin box that stops sight. It
 * may also say yes for a baked one that is up to 31 to one side. */
bool ldg_has_scenery(const ledge_map *map, ldg_rect square);

/* False if there is too much of it, or its heights are too far from the eye's. */
bool ldg_scenery_gather(const ledge_map *map, const ldg_view *view, ldg_rect square,
                        ldg_scenery *scenery);
void ldg_view_among_scenery(const ledge_map *map, ldg_scenery *scenery, ldg_view *view);
#endif

#endif
