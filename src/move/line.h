/* The cells of a straight line of steps. */
#ifndef LDG_LINE_H
#define LDG_LINE_H

#include "move/motion.h"

/* After i of its n steps, a line has gone i / n of the way along each axis, rounded to the nearest
 * cell, halves away from the start. */
typedef struct ldg_line {
    int64_t steps; /* n */
    int64_t length[2], remainder[2];
    int32_t sign[2];
} ldg_line;

static inline ldg_line ldg_line_of(int64_t dx, int64_t dy) {
    int64_t steps = ldg_max(ldg_abs(dx), ldg_abs(dy));
    ldg_line line = {
        steps, {ldg_abs(dx), ldg_abs(dy)}, {steps, steps}, {ldg_sign(dx), ldg_sign(dy)}};
    return line;
}

/* The next step's part along one axis: 0 for x, 1 for y. Call it once for each. */
static inline int32_t ldg_line_advance(ldg_line *line, int axis) {
    line->remainder[axis] += 2 * line->length[axis];
    int64_t moves = -(int64_t)(line->remainder[axis] >= 2 * line->steps); /* a branch would miss */
    line->remainder[axis] -= 2 * line->steps & moves;
    return line->sign[axis] & (int32_t)moves;
}

static inline uint32_t ldg_line_next(ldg_line *line) {
    int32_t dx = ldg_line_advance(line, 0);
    return ldg_direction(dx, ldg_line_advance(line, 1));
}

/* As ledge_walk_line, for a motion that has begun. */
ledge_status ldg_walk_line(ldg_motion *motion, int32_t x, int32_t y);

#endif
