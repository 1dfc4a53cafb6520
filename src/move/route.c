#include "move/route.h"

typedef struct link_search {
    ledge_point *claim;
    int64_t cost;
} link_search;

static bool note_link_to_cell(void *context, const ldg_move *move) {
    link_search *search = (link_search *)context;
    if (move->end.at.x == search->claim->x && move->end.at.y == search->claim->y &&
        move->cost < search->cost) {
        search->cost = move->cost;
        search->claim->z = move->end.at.z;
    }
    return true;
}

/* Why no move ends at a neighbour's claimed height: the jump's refusal if it needs one. */
static ldg_verdict refuse_claim(const ldg_motion *motion, uint32_t direction, ledge_point claim) {
    const ledge_body *body = &motion->body;
    ldg_stride stride = ldg_stride_from(motion->map, body, &motion->floor, body->step);
    int64_t rise = (int64_t)claim.z - motion->floor.at.z;
    ldg_floor floor;
    if (rise > body->step && ldg_find_floor(motion->map, body->width, claim, &floor) == LEDGE_OK &&
        floor.at.z == claim.z) {
        if (rise > body->jump) return ldg_refuse_move(LEDGE_TOO_HIGH, rise);
        stride.rise = (int32_t)rise;
    }
    ldg_verdict verdict = ldg_judge(&stride, direction);
    return verdict.status == LEDGE_OK ? ldg_refuse_move(LEDGE_NOT_A_MOVE, 0) : verdict;
}

ledge_status ldg_take_claim(ldg_motion *motion, ledge_point claim, int32_t *kind) {
    if (ldg_motion_is_dead(motion)) return LEDGE_NOT_A_MOVE;
    int64_t dx = (int64_t)claim.x - motion->floor.at.x, dy = (int64_t)claim.y - motion->floor.at.y;
    uint32_t direction = LDG_DIRECTIONS;
    if (ldg_is_neighbour(dx, dy)) direction = ldg_direction((int32_t)dx, (int32_t)dy);
    if (claim.z == LEDGE_DEFAULT && direction < LDG_DIRECTIONS) {
        /* For a client that knows no heights: the step, or else the highest jump, or
         * else a link. */
        int32_t rise = motion->body.jump;
        ldg_verdict verdict = ldg_judge_step(motion->map, &motion->body, &motion->floor, direction);
        bool jumps = verdict.status != LEDGE_OK;
        if (jumps)
            verdict = ldg_judge_jump(motion->map, &motion->body, &motion->floor, direction, &rise);
        *kind = jumps ? LEDGE_MOVE_JUMP : LEDGE_MOVE_STEP;
        if (verdict.status == LEDGE_OK) return ldg_motion_obey(motion, &verdict, direction, jumps);
    }
    if (claim.z == LEDGE_DEFAULT) {
        link_search search = {&claim, INT64_MAX};
        (void)ldg_each_link(motion->map, &motion->body, &motion->floor, false, note_link_to_cell,
                            &search);
    }

    ldg_move move;
    if (ldg_move_between(motion->map, &motion->body, &motion->floor, claim, &move)) {
        *kind = move.kind;
        return ldg_motion_take(motion, &move);
    }
    if (direction == LDG_DIRECTIONS) return LEDGE_NOT_A_MOVE;
    ldg_verdict refusal = refuse_claim(motion, direction, claim);
    return ldg_motion_obey(motion, &refusal, direction, false);
}

ledge_status ledge_check_route(const ledge_map *map, ledge_point from, const ledge_point *steps,
                               size_t count, const ledge_body *body, const ledge_filter *filter,
                               ledge_progress *progress) {
    ldg_motion motion;
    ledge_status status = ldg_motion_begin(&motion, map, from, body, filter, &progress->move);
    if (count > INT32_MAX) status = LEDGE_BAD_ARGUMENT;
    int32_t kind;
    for (size_t i = 0; i < count && status == LEDGE_OK; i++)
        status = ldg_take_claim(&motion, steps[i], &kind);
    progress->steps = motion.steps;
    return status;
}

ledge_status ledge_move_to(const ledge_map *map, ledge_point from, ledge_point to,
                           const ledge_body *body, const ledge_filter *filter, ledge_move *move) {
    ledge_progress progress;
    ledge_status status = ledge_check_route(map, from, &to, 1, body, filter, &progress);
    *move = progress.move;
    return status;
}
