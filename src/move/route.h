/* Routes that a caller or a client gives, point by point. */
#ifndef LDG_ROUTE_H
#define LDG_ROUTE_H

#include "move/motion.h"

/* Makes the move that ends at a claimed point, as ledge_check_route does, and sets *kind to its. */
ledge_status ldg_take_claim(ldg_motion *motion, ledge_point claim, int32_t *kind);

#endif
