/* The step rule, which every kind of movement is made of. Bodies here have been read already. */
#ifndef LDG_STEP_H
#define LDG_STEP_H

#include "move/floor.h"

typedef struct ldg_verdict {
    ledge_status status;
    int32_t measure; /* as in ledge_move */
    ldg_floor end;   /* set with LEDGE_OK */
} ldg_verdict;

static inline ldg_verdict ldg_refuse_move(ledge_status status, int64_t measure) {
    ldg_verdict verdict = {status, (int32_t)measure, {{0, 0, 0}, 0, 0}};
    return verdict;
}

/* The rule without its line on corners. With LEDGE_OK, *layer floors lie below the end. */
LDG_INLINE ldg_verdict ldg_judge_landing(const ledge_map *map, const ldg_floor *start, int32_t dx,
                                         int32_t dy, const ledge_body *body, int32_t rise,
                                         int32_t *layer) {
    int32_t x = start->at.x + dx, y = start->at.y + dy, z = start->at.z;
    ldg_column_buffer buffer;
    ldg_column column;
    ledge_status status = ldg_floors_at(map, x, y, &buffer, &column);
    if (status != LEDGE_OK) return ldg_refuse_move(status, 0);

    int32_t index = column.count - 1;
    while (index >= 0 && column.spans[index].top - z > rise) index--;
    if (index < 0) return ldg_refuse_move(LEDGE_TOO_HIGH, column.spans[0].top - z);

    ldg_verdict verdict = {LEDGE_OK, 0, ldg_floor_of(column, index, x, y)};
    const ldg_floor *end = &verdict.end;
    int64_t headroom = ldg_min(start->ceiling, end->ceiling) - ldg_max(z, end->at.z);
    if (headroom < body->height) return ldg_refuse_move(LEDGE_NO_HEADROOM, ldg_max(headroom, 0));
    if (z - end->at.z > body->drop) return ldg_refuse_move(LEDGE_TOO_DEEP, z - end->at.z);
    bool wading_out = end->surface == start->surface && end->surface != LEDGE_SURFACE_NO_WALK;
    if (ldg_shuns(body, end->surface) && !wading_out)
        return ldg_refuse_move(LEDGE_SURFACE, end->surface);
    *layer = index;
    return verdict;
}

/* Judges a move from a floor to the neighbour (dx, dy), rising by at most `rise`: the body's `step`
 * for a step, and for a jump the height of the floor that it aims at. */
ldg_verdict ldg_judge(const ledge_map *map, const ldg_floor *start, int32_t dx, int32_t dy,
                      const ledge_body *body, int32_t rise);

/* The highest jump that is allowed to a floor lower than `below`, or else LEDGE_TOO_HIGH. Passing
 * the height of each answer as the next `below` lists them all. */
ldg_verdict ldg_judge_jump(const ledge_map *map, const ldg_floor *start, int32_t dx, int32_t dy,
                           const ledge_body *body, int64_t below);

/* Reads the body, stands it on its floor, and says so in *move, whatever the answer. */
ledge_status ldg_move_begin(const ledge_map *map, ledge_point from, const ledge_body *given,
                            ledge_body *body, ldg_floor *floor, ledge_move *move);

/* Carries out a verdict on *floor and *move, which keeps its longest fall. Returns its status. */
ledge_status ldg_move_apply(const ldg_verdict *verdict, const ledge_body *body, ldg_floor *floor,
                            ledge_move *move);

/* `filter` may be NULL. */
static inline bool ldg_filter_allows(const ledge_filter *filter, ledge_point floor) {
    return !filter || !filter->allow || filter->allow(filter->context, floor);
}

#endif
