/* What a step or a jump costs. */
#ifndef LDG_COST_H
#define LDG_COST_H

#include "move/stance.h"

enum { LDG_AVOIDED_PRICE = 1000 }; /* percent, so that a body leaves such a surface quickly */

/* A plain step is one that costs just this: no jump, no fall that hurts and no costly surface. */
static inline int32_t ldg_plain_cost(const ledge_body *body, uint32_t direction) {
    return direction < LDG_FIRST_DIAGONAL ? LEDGE_COST_STRAIGHT : body->diagonal_cost;
}

/* The least that it costs to get to a diagonal neighbour, by one step or by two. */
static inline int32_t ldg_least_diagonal(const ledge_body *body) {
    enum { TWO_STEPS = 2 * LEDGE_COST_STRAIGHT };
    return body->directions == 8 && body->diagonal_cost < TWO_STEPS ? body->diagonal_cost
                                                                    : TWO_STEPS;
}

/* The longest fall that a plain step has. */
static inline int32_t ldg_plain_fall(const ledge_body *body) {
    return body->hurt_cost ? body->safe_fall : LEDGE_NO_LIMIT;
}

/* The surfaces that no plain step ends on. */
static inline uint32_t ldg_costly_surfaces(const ledge_body *body) {
    uint32_t costly = body->avoid;
    for (uint32_t surface = 0; surface <= LEDGE_MAX_SURFACE && ldg_body_has_costs(body); surface++)
        costly |= (uint32_t)(body->costs[surface] > LDG_FULL_PRICE) << surface;
    return costly;
}

static inline int64_t ldg_move_cost(const ledge_body *body, const ldg_floor *start,
                                    const ldg_floor *end, uint32_t direction, bool jumps) {
    LDG_ASSERT(!(end->supports & LDG_UNSUPPORTED));
    int64_t price = end->supports & body->avoid ? (int)LDG_AVOIDED_PRICE : (int)LDG_FULL_PRICE;
    for (uint32_t surfaces = end->supports; surfaces; surfaces &= surfaces - 1)
        price = ldg_max(price, body->costs[ldg_lowest_bit(surfaces)]);
    return ldg_plain_cost(body, direction) * price / LDG_FULL_PRICE +
           (jumps ? body->jump_cost : 0) +
           (start->at.z - end->at.z > body->safe_fall ? body->hurt_cost : 0);
}

#endif
