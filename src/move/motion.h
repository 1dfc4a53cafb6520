/* A body on its way: where it stands, and what its caller is told. */
#ifndef LDG_MOTION_H
#define LDG_MOTION_H

#include "move/moves.h"

typedef struct ldg_motion {
    const ledge_map *map;
    const ledge_filter *filter; /* optional */
    ledge_body body;
    ldg_floor floor;
    ledge_move *move; /* the caller's, which is kept up to date */
    int32_t steps;
    int64_t cost;
} ldg_motion;

/* Reads the body, lets it fall to its floor, and says so in *move, whatever the answer. */
ledge_status ldg_motion_begin(ldg_motion *motion, const ledge_map *map, ledge_point from,
                              const ledge_body *body, const ledge_filter *filter, ledge_move *move);

/* Puts the body on a floor, after a fall of that length. The longest fall is kept. */
void ldg_motion_land(ldg_motion *motion, const ldg_floor *floor, int64_t fall);

/* Makes a move, unless the filter refuses it. */
ledge_status ldg_motion_take(ldg_motion *motion, const ldg_move *move);

/* Carries out the verdict on a step or a jump, and returns its status. */
ledge_status ldg_motion_obey(ldg_motion *motion, const ldg_verdict *verdict, uint32_t direction,
                             bool jumps);

static inline bool ldg_motion_is_dead(const ldg_motion *motion) {
    return motion->move->landing == LEDGE_LANDING_FATAL;
}

#endif
