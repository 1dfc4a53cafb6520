/* Thin boxes as a cell holds them: walls, fences and doors on its borders. */
#ifndef LDG_THIN_H
#define LDG_THIN_H

#include "base.h"

/* Solid for bottom <= z < top, between its cell and the neighbour on each of its sides. */
typedef struct ldg_thin {
    int16_t bottom, top;
    uint8_t sides; /* a bit a direction of grid.h */
    uint8_t stops; /* a bit a LEDGE_STOPS_ value */
    bool one_way;  /* it stops only bodies that leave its cell */
} ldg_thin;

typedef struct ldg_thin_list {
    const ldg_thin *items;
    int32_t count;
} ldg_thin_list;

/* Room for a list that is not stored as one. */
typedef struct ldg_thin_buffer {
    ldg_thin items[LEDGE_MAX_THIN];
} ldg_thin_buffer;

/* Whether they differ at most in their sides. */
static inline bool ldg_thin_alike(ldg_thin a, ldg_thin b) {
    return a.bottom == b.bottom && a.top == b.top && a.stops == b.stops && a.one_way == b.one_way;
}

/* Each side counts as one, as it does for LEDGE_MAX_THIN. */
static inline int32_t ldg_thin_count_boxes(ldg_thin_list list) {
    uint32_t boxes = 0;
    for (int32_t i = 0; i < list.count; i++) boxes += ldg_popcount(list.items[i].sides);
    return (int32_t)boxes;
}

#endif
