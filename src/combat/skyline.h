/* What the SIMD kernels derive from the terrain when a map opens, only to be fast.
 *
 * Sight waits for memory more than it computes. So the tops are copied into upright strips, in
 * which a cache line holds a patch of the map and not a piece of one row: a ray in any direction
 * then reads about a third as many lines. Each strip repeats the first column of the next, so that
 * one 32-bit load gives any cell with its right neighbour.
 *
 *      x = -1  0  1  2  3  4  5  6  7      7  8  9 10 11 12 13 14 15
 *   y = 0 [ 0  1  2  3  4  5  6  7  8 ]  [ the second strip begins   ]
 *   y = 1 [ 9 10 11 12 13 14 15 16 17 ]  [ where the first one ends  ]
 *
 * Each cell has a code that is no lower than its top, or than a thin box on its borders:
 *
 *   its top               for plain ground, a wall or a void. Columns off the map are voids
 *   `highest` + an id     where there is air under a solid: the id of its interned column
 *   counted down from     beside a thin box, or where sight and shots differ: the id of its faces,
 *   LDG_FIRST_FACES_CODE  which give one of the codes above for each way that a ray can come     */
#ifndef LDG_SKYLINE_H
#define LDG_SKYLINE_H

#include "combat/fan.h"
#include "combat/interned.h"
#include "map/terrain.h"

enum { LDG_STRIP_STEP = 8, LDG_STRIP_WIDTH = LDG_STRIP_STEP + 1 };

enum { LDG_FIRST_FACES_CODE = LEDGE_GROUND_WALL - 1 };

/* Ids of columns. */
enum {
    LDG_PLAIN_COLUMN,   /* only ground or a void, so the cell's top says all */
    LDG_SPECIAL_COLUMN, /* any that has no id of its own: solid throughout, for the exact test */
    LDG_FIRST_INTERNED
};

/* The canopy of canopy.h has strips of this many cells, which are half as many entries. */
enum { LDG_CANOPY_STEP = 8, LDG_CANOPY_LONGEST = 15, LDG_OPEN_SIDE = 64 };

/* Turns a place, which is 2 (x + 1) and 2 y in the halves of a word, into a byte of the strips:
 * the halves of (place & strip_and_row) times those of `strides`, plus (place & within). */
typedef struct ldg_strip_layout {
    uint32_t strip_and_row, strides, within;
} ldg_strip_layout;

typedef struct ldg_skyline {
    bool needs_care;                /* few rays are settled by the tops alone */
    int16_t *canopy;                /* NULL where it would clear too few rays */
    ldg_strip_layout canopy_layout; /* its places are x and y */
    uint64_t last_cell;             /* as ldg_cell_of gives it */
    int16_t *strips;
    int16_t *tops; /* where there are faces: the strips as they were before any code was put in */
    ldg_strip_layout layout;
    size_t strip_entries, canopy_entries;
    ldg_interned columns, faces;
    ldg_fan *fan;
    int16_t lowest, highest; /* just beyond the tops that are no wall or void */
    /* The map in squares of 2 to this power cells, with a bit for each where the canopy pays. */
    int32_t open_shift;
    uint64_t open[LDG_OPEN_SIDE];
} ldg_skyline;

/* Where the cell (x, y) lies in the strips, with its right neighbour after it. x may be -1. */
static inline size_t ldg_strip_index(const ldg_skyline *skyline, int32_t x, int32_t y) {
    size_t column = (size_t)x + 1, within = column % LDG_STRIP_STEP;
    return (column - within) * (skyline->layout.strides & 0xFFFF) + (size_t)y * LDG_STRIP_WIDTH +
           within;
}

static inline size_t ldg_canopy_index(const ldg_skyline *skyline, int32_t x, int32_t y) {
    size_t within = (size_t)x % LDG_CANOPY_STEP;
    size_t bytes = ((size_t)x - within) * (skyline->canopy_layout.strides & 0xFFFF) +
                   (size_t)(y & ~1) * (LDG_CANOPY_STEP / 2) + within;
    return bytes / sizeof *skyline->canopy;
}

#endif
