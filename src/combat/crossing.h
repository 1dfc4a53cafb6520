/* The cells whose inside a segment between two cell centres crosses, in order.
 *
 * Along an axis on which it goes n cells, the segment meets cell borders at 1/2n, 3/2n, ... of its
 * way. Merging the two axes' fractions gives the cells; where they tie, it passes a corner. */
#ifndef LDG_CROSSING_H
#define LDG_CROSSING_H

#include "combat/border.h"

/* A part of the way, from 0 to 1. Both numbers are under 2^16. */
typedef struct ldg_fraction {
    int64_t over, under;
} ldg_fraction;

typedef struct ldg_crossing {
    int32_t x, y;
    ldg_fraction enter, leave;
    ldg_border entry; /* how it came in. In the first cell, dx and dy are 0 */

    int32_t step_x, step_y;      /* the segment's direction, by sign */
    ldg_fraction next_x, next_y; /* the coming borders; past 1 when there are no more */
} ldg_crossing;

static inline int64_t ldg_fraction_compare(ldg_fraction a, ldg_fraction b) {
    return a.over * b.under - b.over * a.under;
}

static inline void ldg_crossing_find_exit(ldg_crossing *crossing) {
    ldg_fraction end = {1, 1};
    bool x_first = ldg_fraction_compare(crossing->next_x, crossing->next_y) < 0;
    ldg_fraction border = x_first ? crossing->next_x : crossing->next_y;
    crossing->leave = border.over < border.under ? border : end;
}

/* Starts in the cell (x0, y0). Both cells are on a map. */
static inline ldg_crossing ldg_crossing_start(int32_t x0, int32_t y0, int32_t x1, int32_t y1) {
    ldg_crossing crossing = {x0,
                             y0,
                             {0, 1},
                             {0, 1},
                             {x0, y0, 0, 0},
                             ldg_sign(x1 - x0),
                             ldg_sign(y1 - y0),
                             {1, 2 * ldg_abs(x1 - x0)},
                             {1, 2 * ldg_abs(y1 - y0)}};
    ldg_crossing_find_exit(&crossing);
    return crossing;
}

/* Moves on to the next cell. False if this one was the last. */
static inline bool ldg_crossing_next(ldg_crossing *crossing) {
    if (crossing->leave.over == crossing->leave.under) return false;
    int64_t order = ldg_fraction_compare(crossing->next_x, crossing->next_y);
    ldg_border entry = {crossing->x, crossing->y, order <= 0 ? crossing->step_x : 0,
                        order >= 0 ? crossing->step_y : 0};
    crossing->entry = entry;
    if (order <= 0) {
        crossing->x += crossing->step_x;
        crossing->next_x.over += 2;
    }
    if (order >= 0) {
        crossing->y += crossing->step_y;
        crossing->next_y.over += 2;
    }
    crossing->enter = crossing->leave;
    ldg_crossing_find_exit(crossing);
    return true;
}

/* When a segment is over one cell. Time runs from 0 to `whole` = 2 |dx| |dy|, which is under 2^31
 * and puts every border at a whole time. The segment leaves before it enters if it misses the cell,
 * and as it enters if it only touches a corner. */
typedef struct ldg_stay {
    int64_t enter, leave, whole;
    int32_t in_x, in_y, out_x, out_y; /* its steps into the cell and out of it; 0 at its ends */
} ldg_stay;

/* The segment goes (dx, dy), and the cell is (x, y) from its start. */
LDG_INLINE ldg_stay ldg_stay_over(int32_t dx, int32_t dy, int32_t x, int32_t y) {
    ldg_stay stay;
    int64_t columns = ldg_max(ldg_abs(dx), 1), rows = ldg_max(ldg_abs(dy), 1);
    stay.whole = 2 * columns * rows;
    int64_t enter_x = (2 * (int64_t)(dx < 0 ? -x : x) - 1) * rows;
    int64_t enter_y = (2 * (int64_t)(dy < 0 ? -y : y) - 1) * columns;
    int64_t leave_x = dx ? enter_x + 2 * rows : x ? -1 : INT64_MAX;
    int64_t leave_y = dy ? enter_y + 2 * columns : y ? -1 : INT64_MAX;
    stay.enter = ldg_max(ldg_max(enter_x, enter_y), 0);
    stay.leave = ldg_min(ldg_min(leave_x, leave_y), stay.whole);
    stay.in_x = stay.enter == enter_x ? ldg_sign(dx) : 0;
    stay.in_y = stay.enter == enter_y ? ldg_sign(dy) : 0;
    stay.out_x = stay.leave == leave_x ? ldg_sign(dx) : 0;
    stay.out_y = stay.leave == leave_y ? ldg_sign(dy) : 0;
    return stay;
}

#endif
