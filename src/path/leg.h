/* A leg is a chain of plain steps: diagonal ones, and then straight ones. */
#ifndef LDG_LEG_H
#define LDG_LEG_H

#include "path/query.h"

static inline int32_t ldg_leg_length(ldg_place from, ldg_place to) {
    return (int32_t)ldg_max(ldg_abs(to.x - from.x), ldg_abs(to.y - from.y));
}

/* Writes the steps of a leg that is known to exist, and to pass no changed cell. */
void ldg_write_leg(const ldg_query *query, ldg_place from, ldg_place to, ledge_point *steps);

#endif
