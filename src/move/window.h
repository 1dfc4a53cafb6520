/* What the kernel of exits.c reads: one layer of a tile and of a border of one cell round it, as
 * arrays of 16 bits that compilers run on a row of cells at once.
 *
 * A window is judged as one run of cells, from the tile's first to its last, and the answers for
 * the border between its rows are thrown away. */
#ifndef LDG_WINDOW_H
#define LDG_WINDOW_H

#include "move/stance.h"

enum {
    LDG_WINDOW_SIDE = LDG_TILE_SIDE + 2,
    LDG_WINDOW_FIRST = LDG_WINDOW_SIDE + 1,
    LDG_WINDOW_RUN = LDG_TILE_SIDE * LDG_WINDOW_SIDE,
    LDG_WINDOW_CELLS = LDG_WINDOW_RUN + 2 * LDG_WINDOW_FIRST + 2
};

typedef struct ldg_window {
    int16_t top[LDG_WINDOW_CELLS]; /* a wall or a void where there is no floor */

    /* A plain window is all ground that the body enters at no extra cost, and has none of these. */
    int16_t room[LDG_WINDOW_CELLS];    /* the highest that feet may be under its ceiling */
    int16_t above[LDG_WINDOW_CELLS];   /* the next floor up, or a wall */
    int16_t below[LDG_WINDOW_CELLS];   /* the next floor down, or a void */
    int16_t under[LDG_WINDOW_CELLS];   /* the `room` of that floor */
    int16_t shunned[LDG_WINDOW_CELLS]; /* the surfaces under it that the body keeps off */
    int16_t costly[LDG_WINDOW_CELLS];  /* all ones if a step onto it costs more */

    /* With thin boxes: a bit for each direction whose border certainly bars the way out of the
     * cell, and above those a bit for each whose border may matter. An empty row comes first, and
     * another last. */
    uint16_t borders[LDG_WINDOW_CELLS + 2 * LDG_WINDOW_SIDE];
    bool is_plain, has_borders, has_costs;
} ldg_window;

static inline int ldg_window_offset(uint32_t direction) {
    return ldg_dy[direction] * LDG_WINDOW_SIDE + ldg_dx[direction];
}

void ldg_read_window(const ledge_map *map, const ledge_body *body, ldg_place tile,
                     ldg_window *window);

#endif
