/* The sweep of horizon_avx2.c, which finds what the ground hides in a view. */
#ifndef LDG_HORIZON_H
#define LDG_HORIZON_H

#include "combat/lanes.h"
#include "combat/view_kernels.h"

#if LDG_HAVE_AVX2

/* The cells that each lane hides, by distance b from the eye's row. Of a row's 64 bits, from
 * 32 cells left of the eye, the odd lanes have the lower half and the even ones the upper. */
typedef struct ldg_shadows {
    uint32_t by_columns[LDG_FAN_SIDE][LDG_LANE_COUNT]; /* in lanes 0 to 3 */
    uint32_t by_rows[LDG_FAN_SIDE][LDG_LANE_COUNT];    /* in lanes 4 to 7 */
    bool far_right;                                    /* the one cell that has no bit: (32, 0) */
} ldg_shadows;

/* No ray between cells of the area crosses one that is off it, so those may hold anything. */
LDG_INLINE const int16_t *ldg_row_through(const ldg_area *area, int32_t x, int32_t y) {
    ldg_rect cells = area->cells;
    return area->tops + ((ldg_clamp(y, cells.y0, cells.y1) - cells.y0) * (cells.x1 - cells.x0 + 1) +
                         x - cells.x0);
}

/* Finds the cells whose tops are hidden, and marks those of the optional `listed` floors that are.
 * False, having done neither, if the eye is in the ground. */
bool ldg_cast_shadows(const ldg_fan *fan, const ldg_area *area, const ldg_view *view,
                      ldg_listed_floors *listed, ldg_shadows *hidden);

#endif
#endif
