/* What sets a body apart, for the searches and their tables. */
#ifndef LDG_TRAITS_H
#define LDG_TRAITS_H

#include "move/cost.h"

/* Whether two bodies, read as walkers, have the same moves at the same costs, leaving aside which
 * falls hurt. That is what it takes to share tables. */
bool ldg_bodies_move_alike(const ledge_map *map, const ledge_body *a, const ledge_body *b);

/* Whether a diagonal step is cheaper than the two straight ones round it. Pruning rests on that. */
static inline bool ldg_diagonals_pay(const ledge_body *body) {
    return ldg_least_diagonal(body) < 2 * LEDGE_COST_STRAIGHT;
}

/* Whether any floor of the bare terrain can lie above another. */
static inline bool ldg_meets_layers(const ledge_map *map, const ledge_body *body) {
    return map->terrain.blocks || (body->width > 1 && map->terrain.thin_bits);
}

#endif
