/* Moves as a body makes them, one after another: a landing, a step, lines and claimed routes. */
#include "support/reference_move.h"

#include <stdlib.h>

typedef struct journey {
    ref_walker walker;
    const ledge_filter *filter;
    ref_progress done;
} journey;

static bool is_fatal(const journey *trip, int64_t fall) {
    int32_t fatal = trip->walker.body.fatal_fall;
    return fatal != LEDGE_NO_LIMIT && fall >= fatal;
}

static bool is_dead(const journey *trip) {
    return trip->done.move.landing == LEDGE_LANDING_FATAL;
}

static bool is_allowed(const journey *trip, ledge_point floor) {
    return !trip->filter || trip->filter->allow(trip->filter->context, floor);
}

static void arrive(journey *trip, ledge_point floor, int64_t fall) {
    ledge_move *move = &trip->done.move;
    move->at = floor;
    move->surface = ref_footing_at(&trip->walker, floor)->surface;
    if (fall > move->fall) move->fall = ref_clamp(fall);
    if (move->fall > trip->walker.body.safe_fall) move->landing = LEDGE_LANDING_HURT;
    if (is_fatal(trip, move->fall)) move->landing = LEDGE_LANDING_FATAL;
}

static ledge_status set_out(journey *trip, const world *place, ledge_point from,
                            const ledge_body *body, const ledge_filter *filter) {
    *trip = (journey){ref_walker_of(place, body), filter, {.move.at = from}};
    ledge_point floor = from;
    ledge_status status = ref_settle(&trip->walker, &floor);
    if (status != LEDGE_OK) return status;
    int64_t depth = (int64_t)floor.z - from.z;
    if (depth > trip->walker.body.step) {
        trip->done.move.measure = ref_clamp(depth);
        return LEDGE_BURIED;
    }
    arrive(trip, floor, -depth);
    return LEDGE_OK;
}

static ledge_status take(journey *trip, ref_move move) {
    trip->done.move.measure = move.measure;
    if (move.status != LEDGE_OK) return move.status;
    if (!is_allowed(trip, move.end)) return LEDGE_FILTERED;
    arrive(trip, move.end, move.fall);
    trip->done.steps++;
    trip->done.cost += move.cost;
    return LEDGE_OK;
}

static ref_progress finish(journey *trip) {
    ref_walker_free(&trip->walker);
    return trip->done;
}

ledge_status ref_land(const world *place, ledge_point at, const ledge_body *body,
                      ledge_move *move) {
    journey trip;
    ledge_status status = set_out(&trip, place, at, body, NULL);
    *move = finish(&trip).move;
    return status;
}

ledge_status ref_step(const world *place, ledge_point from, int32_t dx, int32_t dy,
                      const ledge_body *body, bool jump, ledge_move *move) {
    journey trip;
    ledge_status status = set_out(&trip, place, from, body, NULL);
    if (status == LEDGE_OK && !is_dead(&trip)) {
        ledge_point at = trip.done.move.at, to = {at.x + dx, at.y + dy, 0};
        status = take(&trip, jump ? ref_highest_jump(&trip.walker, at, to)
                                  : ref_judge(&trip.walker, at, to, trip.walker.body.step));
    }
    *move = finish(&trip).move;
    return status;
}

/* ---- Lines ---- */

typedef struct line {
    ledge_point from;
    int64_t dx, dy, steps;
} line;

static int32_t part_of_the_way(int64_t length, int64_t step, int64_t steps) {
    return (int32_t)((length < 0 ? -1 : 1) * ((2 * llabs(length) * step + steps) / (2 * steps)));
}

static ref_move step_along(journey *trip, const line *way, ledge_point at, int32_t step) {
    ledge_point to = {way->from.x + part_of_the_way(way->dx, step, way->steps),
                      way->from.y + part_of_the_way(way->dy, step, way->steps), 0};
    return ref_judge(&trip->walker, at, to, trip->walker.body.step);
}

static bool slides(journey *trip, const line *way) {
    ledge_point top = trip->done.move.at, at = top;
    trip->walker.is_sliding = true;
    for (int32_t step = trip->done.steps + 1;; step++) {
        ref_move move = step_along(trip, way, at, step);
        if (move.status != LEDGE_OK || !is_allowed(trip, move.end)) return false;
        bool is_steep =
            ref_footing_at(&trip->walker, move.end)->surfaces >> LEDGE_SURFACE_NO_WALK & 1;
        if (is_steep ? move.end.z >= at.z : move.end.z > at.z) return false;
        at = move.end;
        if (is_steep) continue;
        arrive(trip, at, top.z - at.z);
        trip->done.steps = step;
        trip->done.move.measure = 0;
        trip->done.slid = true;
        return true;
    }
}

ledge_status ref_line(const world *place, ledge_point from, int32_t x, int32_t y,
                      const ledge_body *body, bool pushed, const ledge_filter *filter,
                      ref_progress *progress) {
    journey trip;
    ledge_status status = set_out(&trip, place, from, body, filter);
    if (pushed) {
        trip.walker.body.drop = INT32_MAX;
        trip.walker.body.avoid = 0;
    }
    line way = {from, (int64_t)x - from.x, (int64_t)y - from.y, 0};
    way.steps = llabs(way.dx) > llabs(way.dy) ? llabs(way.dx) : llabs(way.dy);
    while (status == LEDGE_OK && trip.done.steps < way.steps && !is_dead(&trip)) {
        if (pushed && trip.done.move.fall > trip.walker.body.step) break;
        status = take(&trip, step_along(&trip, &way, trip.done.move.at, trip.done.steps + 1));
    }
    if (pushed && status == LEDGE_SURFACE && slides(&trip, &way)) status = LEDGE_OK;
    *progress = finish(&trip);
    return status;
}

/* ---- Claimed routes ---- */

/* Of the moves that end at a claim, the cheapest that is not fatal, or else the first. A claim with
 * no z is matched by links alone. */
static bool find_move(journey *trip, ledge_point claim, ref_move *best) {
    ref_move moves[REF_MAX_MOVES];
    int32_t count = ref_moves(&trip->walker, trip->done.move.at, moves);
    bool is_found = false;
    for (int32_t i = 0; i < count; i++) {
        ref_move move = moves[i];
        if (move.end.x != claim.x || move.end.y != claim.y) continue;
        if (claim.z == LEDGE_DEFAULT ? move.kind != LEDGE_MOVE_LINK : move.end.z != claim.z)
            continue;
        if (!is_found ||
            (!is_fatal(trip, move.fall) && (is_fatal(trip, best->fall) || move.cost < best->cost)))
            *best = move;
        is_found = true;
    }
    return is_found;
}

static ref_move judge_claim(journey *trip, ledge_point claim) {
    const ref_move no_move = {.status = LEDGE_NOT_A_MOVE};
    const ledge_body *body = &trip->walker.body;
    ledge_point at = trip->done.move.at;
    int64_t dx = llabs((int64_t)claim.x - at.x), dy = llabs((int64_t)claim.y - at.y);
    int64_t rise = (int64_t)claim.z - at.z;
    if (is_dead(trip)) return no_move;

    ref_move move = no_move, found;
    if (dx <= 1 && dy <= 1 && dx + dy > 0) {
        const ref_footing *floor = ref_footing_at(&trip->walker, claim);
        bool is_jump = floor && floor->z == claim.z && rise > body->step;
        move = ref_judge(&trip->walker, at, claim, is_jump ? (int32_t)rise : body->step);
        if (is_jump && rise > body->jump)
            move = (ref_move){.status = LEDGE_TOO_HIGH, .measure = (int32_t)rise};
        if (claim.z == LEDGE_DEFAULT && move.status != LEDGE_OK)
            move = ref_highest_jump(&trip->walker, at, claim);
    }
    if (claim.z == LEDGE_DEFAULT && move.status == LEDGE_OK) return move;
    if (find_move(trip, claim, &found)) return found;
    return move.status == LEDGE_OK ? no_move : move;
}

ledge_status ref_check_route(const world *place, ledge_point from, const ledge_point *steps,
                             size_t count, const ledge_body *body, const ledge_filter *filter,
                             ref_progress *progress) {
    journey trip;
    ledge_status status = set_out(&trip, place, from, body, filter);
    for (size_t i = 0; i < count && status == LEDGE_OK; i++)
        status = take(&trip, judge_claim(&trip, steps[i]));
    *progress = finish(&trip);
    return status;
}
