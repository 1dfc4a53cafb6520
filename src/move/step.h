/* The step rule, which every kind of movement is made of. Bodies here have been read already. */
#ifndef LDG_STEP_H
#define LDG_STEP_H

#include "move/stance.h"

typedef struct ldg_verdict {
    ledge_status status;
    int32_t measure; /* as in ledge_move */
    ldg_floor end;   /* set with LEDGE_OK */
} ldg_verdict;

static inline ldg_verdict ldg_refuse_move(ledge_status status, int64_t measure) {
    ldg_verdict verdict = {status, (int32_t)measure, {{0, 0, 0}, 0, 0, 0, 0}};
    return verdict;
}

/* A body on a floor, about to step. It keeps what it learns of the straight steps, since each is
 * also a side of two diagonals. */
typedef struct ldg_stride {
    const ledge_map *map;
    const ledge_body *body;
    const ldg_floor *start;
    int32_t rise;    /* the body's `step`, or for a jump the height that it aims at */
    uint32_t barred; /* LDG_NO_WALK, or 0 for a body that slides */
    uint32_t judged; /* a bit for each straight direction whose ceiling is known */
    int64_t ceilings[LDG_FIRST_DIAGONAL]; /* -LDG_FAR where the step is refused */
} ldg_stride;

static inline ldg_stride ldg_stride_from(const ledge_map *map, const ledge_body *body,
                                         const ldg_floor *start, int32_t rise) {
    ldg_stride stride = {map, body, start, rise, LDG_NO_WALK, 0, {0, 0, 0, 0}};
    return stride;
}

/* The verdict. */
ldg_verdict ldg_judge(ldg_stride *stride, uint32_t direction);

static inline ldg_verdict ldg_judge_step(const ledge_map *map, const ledge_body *body,
                                         const ldg_floor *start, uint32_t direction) {
    ldg_stride stride = ldg_stride_from(map, body, start, body->step);
    return ldg_judge(&stride, direction);
}

/* The highest jump that is allowed and rises by at most *rise, or else LEDGE_TOO_HIGH. It leaves
 * *rise below that jump's, so that calling again lists them all. */
ldg_verdict ldg_judge_jump(const ledge_map *map, const ledge_body *body, const ldg_floor *start,
                           uint32_t direction, int32_t *rise);

/* The surfaces under `end` that keep a body off it. It may wade out of one that it stands in. */
static inline uint32_t ldg_refused_surfaces(const ledge_body *body, uint32_t barred,
                                            const ldg_floor *start, const ldg_floor *end) {
    return end->supports & (barred | (body->avoid & ~start->supports));
}

/* Whether a body stays off a floor, wherever it comes from. */
static inline bool ldg_shuns(const ledge_body *body, const ldg_floor *floor) {
    return floor->supports & (body->avoid | LDG_NO_WALK | LDG_UNSUPPORTED);
}

/* The highest rise that a body takes, by a step or a jump. */
static inline int32_t ldg_highest_rise(const ledge_body *body) {
    return body->jump > body->step ? body->jump : body->step;
}

/* `filter` may be NULL. */
static inline bool ldg_filter_allows(const ledge_filter *filter, ledge_point floor) {
    return !filter || !filter->allow || filter->allow(filter->context, floor);
}

#endif
