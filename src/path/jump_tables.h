/* Jump tables, after Harabor and Grastien's JPS+. Most floors leave a search nothing to do but go
 * on as it came, and a run passes all of those at once, from layer to layer too. It stops at a jump
 * point: a floor with a doubt, or with a step that is neither natural nor needless (see pruning.h).
 *
 * A floor has a byte for each straight direction i, which also serves the diagonal 4 + i. Here are
 * the eastward bytes of two rows, where the end of a wall makes J a jump point:
 *
 *      #   #   #   .   .   #
 *     3J  2J  1J   J   .   #      three steps, two and one to a jump point; then one, to a dead end
 *      4   3   2   1   0   #      a search skips a dead end, unless its goal may lie on the way */
#ifndef LDG_JUMP_TABLES_H
#define LDG_JUMP_TABLES_H

#include "path/query.h"

enum {
    LDG_RUN_LENGTH = 63, /* in steps; all ones is one less than that, and then that floor's run */
    LDG_RUN_JUMPS = 64,  /* it ends at a jump point, and not in a dead end */
    LDG_RUN_GLIDES = 128 /* the diagonal is a plain step, to a floor that is no jump point */
};

/* Among layers, `run_ends` has four bits for each straight direction: 0 if the run stays in its
 * layer, or one more than the layer in which it ends. All ones says to follow it step by step. */
enum { LDG_RUN_END_BITS = 4, LDG_FOLLOW_RUN = 15 };

/* Of a floor's plain steps, after one from `before` in any layer, those that are neither natural
 * nor needless. This follows the chains of pruning.h one by one. */
uint32_t ldg_forced_steps(const ldg_query *query, ldg_place before, ldg_place place, size_t floor,
                          uint32_t arrival);

/* A diagonal step is quiet if it glides to a floor whose runs to either side are dead ends. On a
 * map of one layer, `glides` has a bit for each cell and diagonal that says so. The bits lie in the
 * order in which the diagonal passes the cells, so that one load tells of the next 64 steps:
 *
 *      0  3  6  9        the bits of the south-east diagonals of a map of 4 by 3 cells;
 *     10  1  4  7        the short lines at opposite corners share a row of three
 *      8 11  2  5 */
static inline uint64_t ldg_glide_words(const ldg_terrain *terrain) {
    return (uint64_t)ldg_terrain_cells(terrain) * 4 / 64 + 2;
}

LDG_INLINE size_t ldg_glide_bit(const ldg_terrain *terrain, ldg_place place, uint32_t diagonal) {
    int32_t x = ldg_dx[diagonal] > 0 ? place.x : terrain->width - 1 - place.x,
            y = ldg_dy[diagonal] > 0 ? place.y : terrain->height - 1 - place.y;
    bool is_wide = terrain->width >= terrain->height;
    int32_t along = is_wide ? y : x, length = is_wide ? terrain->height : terrain->width;
    int32_t line = (is_wide ? x : y) - along, lines = is_wide ? terrain->width : terrain->height;
    if (line < 0) line += lines;
    return ((size_t)(diagonal % 4) * (size_t)lines + (size_t)line) * (size_t)length + (size_t)along;
}

/* The 64 bits from one on. */
LDG_INLINE uint64_t ldg_bits_from(const uint64_t *words, size_t bit) {
    return words[bit / 64] >> bit % 64 | words[bit / 64 + 1] << 1 << (63 - bit % 64);
}

#endif
