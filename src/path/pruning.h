/* Pruning, as in jump-point search, but for moves that may go only one way.
 *
 * After one plain step, a second is needless if the floor before has a chain of exits to the same
 * end that is cheaper, or as cheap and ends straight. Only chains that exist count, so this holds
 * whichever cheapest way led to the floor. Here the search came from b to v, and f and g are the
 * two flanks:
 *
 *     1  g  2        arriving east:   v-f is needless if b has the exit b-f, which is cheaper.
 *     b  v  .                         v-3 is, if there are b-f and f-3, which end straight.
 *     0  f  3                         v-0 is, if there is b-0. Likewise g, 2 and 1.
 *
 *     b  f  1        arriving south-east:   v-f is needless if there is b-f.
 *     g  v  .                               v-1 is, if there are b-f and f-1. Likewise g and 0.
 *     0  .  .
 *
 * Going back to b is always needless. What is left on open ground, the dots, are the natural steps.
 * All this needs a diagonal to cost less than two straight steps. */
#ifndef LDG_PRUNING_H
#define LDG_PRUNING_H

#include "grid.h"

/* In place of a direction of arrival: there was no plain step, so nothing can be pruned. */
enum { LDG_ANYHOW = LDG_DIRECTIONS };

/* The direction from a floor to a flank, 0 or 1, for a direction of arrival. */
static inline uint32_t ldg_flank(uint32_t arrival, uint32_t which) {
    static const uint8_t flanks[LDG_DIRECTIONS][2] = {{1, 3}, {2, 0}, {3, 1}, {0, 2},
                                                      {3, 2}, {0, 3}, {1, 0}, {2, 1}};
    return flanks[arrival][which];
}

/* The directions that are needless, given the ways of the floor before and of the flanks. */
LDG_INLINE uint32_t ldg_needless(uint32_t arrival, uint32_t before, uint32_t flank0,
                                 uint32_t flank1) {
    uint32_t ahead = arrival % 4, right = (arrival + 1) % 4, back = (arrival + 2) % 4,
             left = (arrival + 3) % 4;
    if (arrival < LDG_FIRST_DIAGONAL) {
        uint32_t veers_right = before >> (4 + ahead) & 1, veers_left = before >> (4 + left) & 1;
        return 1U << back | veers_right << right | veers_left << left |
               (veers_right & flank0 >> ahead) << (4 + ahead) |
               (veers_left & flank1 >> ahead) << (4 + left) | (before >> right & 1) << (4 + right) |
               (before >> left & 1) << (4 + back);
    }
    /* The diagonal lies between `ahead` and `right`. */
    uint32_t goes_ahead = before >> ahead & 1, goes_right = before >> right & 1;
    return 1U << (4 + back) | goes_ahead << left | goes_right << back |
           (goes_ahead & flank0 >> ahead) << (4 + left) |
           (goes_right & flank1 >> right) << (4 + right);
}

/* A bit for each direction that is natural after an arrival. */
LDG_INLINE uint32_t ldg_natural(uint32_t arrival) {
    uint32_t parts = 1U << arrival % 4 | 1U << (arrival + 1) % 4;
    return 1U << arrival | (arrival >= LDG_FIRST_DIAGONAL ? parts : 0);
}

#endif
