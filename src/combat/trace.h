/* The plain walk along a shot, which defines sight. It takes any height and any map. */
#ifndef LDG_TRACE_H
#define LDG_TRACE_H

#include "map/map.h"

/* Between two cells on the map. Each height is a 32-bit z, perhaps plus a 32-bit eye. */
typedef struct ldg_shot {
    int32_t x0, y0, x1, y1;
    int64_t z0, z1;
    int64_t apex;  /* from 0, for a straight line, to LEDGE_MAX_APEX */
    int32_t stops; /* the LEDGE_STOPS_ value of the solids that it heeds */
} ldg_shot;

static inline ldg_shot ldg_shot_between(ledge_point from, int32_t eye, ledge_point to,
                                        int32_t target_eye, int32_t stops) {
    ldg_shot shot = {from.x, from.y, to.x, to.y, (int64_t)from.z + eye, (int64_t)to.z + target_eye,
                     0,      stops};
    return shot;
}

/* True if the shot is clear. If not, the optional *hit is where it first meets a solid. */
bool ldg_trace(const ledge_map *map, const ldg_shot *shot, ledge_point *hit);

#endif
