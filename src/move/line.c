/* Walks and pushes along a straight line. */
#include "move/line.h"

/* Follows a line down a steep face, on which its next step lies. False, with the body where it was,
 * unless that ends on a floor that can be walked on. */
static bool slide_down(ldg_motion *motion, ldg_line line, uint32_t direction) {
    ldg_floor floor = motion->floor;
    for (int32_t steps = 1;; steps++, direction = ldg_line_next(&line)) {
        ldg_stride stride = ldg_stride_from(motion->map, &motion->body, &floor, motion->body.step);
        stride.barred = 0;
        ldg_verdict verdict = ldg_judge(&stride, direction);
        bool is_steep = verdict.end.supports & LDG_NO_WALK;
        if (verdict.status != LEDGE_OK || verdict.end.at.z > floor.at.z - is_steep ||
            !ldg_filter_allows(motion->filter, verdict.end.at))
            return false;
        floor = verdict.end;
        if (is_steep) continue;
        motion->steps += steps;
        ldg_motion_land(motion, &floor, motion->floor.at.z - floor.at.z);
        return true;
    }
}

static ledge_status follow_line(ldg_motion *motion, int32_t x, int32_t y, bool pushed) {
    const ledge_body *body = &motion->body;
    ldg_line line = ldg_line_of((int64_t)x - motion->floor.at.x, (int64_t)y - motion->floor.at.y);
    ledge_status status = LEDGE_OK;
    while (status == LEDGE_OK && motion->steps < line.steps && !ldg_motion_is_dead(motion) &&
           !(pushed && motion->move->fall > body->step)) {
        uint32_t direction = ldg_line_next(&line);
        ldg_verdict verdict = ldg_judge_step(motion->map, body, &motion->floor, direction);
        if (pushed && verdict.status == LEDGE_SURFACE && slide_down(motion, line, direction)) break;
        status = ldg_motion_obey(motion, &verdict, direction, false);
    }
    return status;
}

ledge_status ldg_walk_line(ldg_motion *motion, int32_t x, int32_t y) {
    return follow_line(motion, x, y, false);
}

ledge_status ledge_walk_line(const ledge_map *map, ledge_point from, int32_t x, int32_t y,
                             const ledge_body *body, const ledge_filter *filter,
                             ledge_progress *progress) {
    ldg_motion motion;
    ledge_status status = ldg_motion_begin(&motion, map, from, body, filter, &progress->move);
    if (status == LEDGE_OK) status = ldg_walk_line(&motion, x, y);
    progress->steps = motion.steps;
    return status;
}

ledge_status ledge_push_line(const ledge_map *map, ledge_point from, int32_t x, int32_t y,
                             const ledge_body *body, const ledge_filter *filter,
                             ledge_progress *progress) {
    ldg_motion motion;
    ledge_status status = ldg_motion_begin(&motion, map, from, body, filter, &progress->move);
    motion.body.drop = LEDGE_NO_LIMIT;
    motion.body.avoid = 0;
    if (status == LEDGE_OK) status = follow_line(&motion, x, y, true);
    progress->steps = motion.steps;
    return status;
}
