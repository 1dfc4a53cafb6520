/* Where the core walks from cell to cell, this clips the segment against each cell on its own, in
 * numbers wide enough never to round. */
#include "support/reference.h"

#include <stdlib.h>

typedef ref_wide wide;

ref_wide ref_distance_squared(ledge_point from, ledge_point to, int32_t cell_size) {
    wide dx = ((wide)to.x - from.x) * cell_size, dy = ((wide)to.y - from.y) * cell_size;
    wide dz = (wide)to.z - from.z;
    return dx * dx + dy * dy + dz * dz;
}

bool ref_reach(const world *place, ledge_point from, ledge_point to, const ledge_reach *reach) {
    wide dx = ((wide)to.x - from.x) * place->cell_size,
         dy = ((wide)to.y - from.y) * place->cell_size;
    wide dz = (wide)to.z - from.z, range = reach->range;
    if (reach->shape == LEDGE_SPHERE) return dx * dx + dy * dy + dz * dz <= range * range;
    if (dz > (reach->up == LEDGE_DEFAULT ? range : reach->up)) return false;
    if (dz < -(reach->down == LEDGE_DEFAULT ? range : reach->down)) return false;
    if (reach->shape == LEDGE_CYLINDER) return dx * dx + dy * dy <= range * range;
    return dx * dx <= range * range && dy * dy <= range * range;
}

/* Time runs from 0 to `whole`, which is such that cell borders and the peak fall on whole times. */
typedef struct curve {
    wide z0, dz, apex, whole;
} curve;

/* The height at a time, times whole². */
static wide scaled_height(const curve *shot, wide time) {
    return (shot->z0 * shot->whole + shot->dz * time) * shot->whole +
           4 * shot->apex * time * (shot->whole - time);
}

static int64_t height_rounded_down(const curve *shot, wide time) {
    wide scaled = scaled_height(shot, time), scale = shot->whole * shot->whole;
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): `whole` is at least 2 */
    return (int64_t)(scaled / scale - (scaled % scale < 0));
}

/* Narrows [*enter, *leave] to the times within the cell `offset` along an axis of that length. */
static void clip(int64_t offset, int64_t length, int64_t whole, int64_t *enter, int64_t *leave) {
    if (length == 0) return;
    int64_t half_cell = whole / (2 * llabs(length)), middle = 2 * llabs(offset) * half_cell;
    if (middle - half_cell > *enter) *enter = middle - half_cell;
    if (middle + half_cell < *leave) *leave = middle + half_cell;
}

/* The first solid that the curve meets between two times, along which it only rises or falls. */
static bool first_meeting(const ref_column *column, const curve *shot, wide enter, wide leave,
                          int64_t *z) {
    int64_t first = height_rounded_down(shot, enter), last = height_rounded_down(shot, leave);
    bool rising = first <= last;
    for (int32_t i = 0; i < column->count; i++) {
        ref_solid solid = column->solids[rising ? i : column->count - 1 - i];
        if ((rising ? first : last) >= solid.top || (rising ? last : first) < solid.bottom)
            continue;
        *z = first < solid.bottom ? solid.bottom : first >= solid.top ? solid.top : first;
        return true;
    }
    return false;
}

static bool meets_in_cell(const world *place, int32_t stops, ledge_point cell, const curve *shot,
                          wide enter, wide leave, int64_t *z) {
    ref_column column = ref_solids(place, cell.x, cell.y, stops);
    wide peak = shot->apex ? shot->whole * (shot->dz + 4 * shot->apex) / (8 * shot->apex) : 0;
    if (peak <= enter || peak >= leave) return first_meeting(&column, shot, enter, leave, z);
    return first_meeting(&column, shot, enter, peak, z) ||
           first_meeting(&column, shot, peak, leave, z);
}

static bool border_is_covered(const world *place, int32_t stops, ledge_point from, ledge_point to,
                              int64_t z) {
    for (size_t i = 0; i < place->box_count; i++) {
        const ledge_box *box = &place->boxes[i];
        if (box->bottom <= z && z < box->top && ref_stands_between(box, stops, from, to))
            return true;
    }
    return false;
}

static bool side_is_closed(const world *place, int32_t stops, ledge_point from, ledge_point side,
                           ledge_point to, int64_t z) {
    return ref_is_solid(place, side.x, side.y, z, stops) ||
           border_is_covered(place, stops, from, side, z) ||
           border_is_covered(place, stops, side, to, z);
}

/* Whether a ray is stopped as it passes from one cell to the next, and if so in which cell. */
static bool stopped_between(const world *place, int32_t stops, ledge_point from, ledge_point to,
                            int64_t z, ledge_point *blocker) {
    ledge_point along = {to.x, from.y, 0}, across = {from.x, to.y, 0};
    *blocker = to;
    if (from.x != to.x && from.y != to.y && side_is_closed(place, stops, from, along, to, z) &&
        side_is_closed(place, stops, from, across, to, z)) {
        *blocker = along.y < across.y ? along : across;
        return true;
    }
    return border_is_covered(place, stops, from, to, z);
}

ledge_status ref_ray(const world *place, int32_t stops, ledge_point from, int64_t eye,
                     ledge_point to, int64_t target_eye, int32_t apex, ledge_point *hit) {
    if (!ref_on_map(place, from.x, from.y) || !ref_on_map(place, to.x, to.y)) return LEDGE_OUTSIDE;
    int32_t dx = to.x - from.x, dy = to.y - from.y, sx = dx < 0 ? -1 : 1, sy = dy < 0 ? -1 : 1;
    int64_t whole = 2LL * (dx ? abs(dx) : 1) * (dy ? abs(dy) : 1) * (apex ? 8 * apex : 1);
    curve shot = {from.z + eye, to.z + target_eye - from.z - eye, apex, whole};

    /* Row by row, and along each row, is the order in which the segment comes to its cells. */
    ledge_point last = from;
    for (int32_t y = from.y; y != to.y + sy; y += sy) {
        for (int32_t x = from.x; x != to.x + sx; x += sx) {
            int64_t enter = 0, leave = whole;
            clip(x - from.x, dx, whole, &enter, &leave);
            clip(y - from.y, dy, whole, &enter, &leave);
            if (enter >= leave) continue;
            ledge_point cell = {x, y, 0}, blocker = cell;
            int64_t z = height_rounded_down(&shot, enter);
            if ((enter > 0 && stopped_between(place, stops, last, cell, z, &blocker)) ||
                meets_in_cell(place, stops, cell, &shot, enter, leave, &z)) {
                if (hit) *hit = POINT(blocker.x, blocker.y, ref_clamp(z));
                return LEDGE_NO_SIGHT;
            }
            last = cell;
        }
    }
    return LEDGE_OK;
}

ledge_status ref_lob(const world *place, ledge_point from, int64_t eye, ledge_point to,
                     int64_t target_eye, int32_t apex, ledge_point *hit) {
    return ref_ray(place, LEDGE_STOPS_SHOTS, from, eye, to, target_eye, apex, hit);
}

ledge_status ref_sight(const world *place, ledge_point from, ledge_point to, ledge_point *hit) {
    return ref_ray(place, LEDGE_STOPS_SIGHT, from, 0, to, 0, 0, hit);
}

ledge_status ref_stepped(const world *place, ledge_point from, ledge_point to, ledge_point *hit) {
    if (!ref_on_map(place, from.x, from.y) || !ref_on_map(place, to.x, to.y)) return LEDGE_OUTSIDE;
    int64_t dx = to.x - from.x, dy = to.y - from.y, dz = (int64_t)to.z - from.z, n = 1;
    wide up = dz / place->cell_size, square = dx * dx + dy * dy + up * up;
    while (n <= 64 && (wide)(n + 1) * (n + 1) <= square) n++;
    if (n > 64) return ref_sight(place, from, to, hit);
    for (int64_t i = 1; i <= n; i++) {
        ledge_point at = {(int32_t)((128LL * from.x + 64 + i * (128 * dx / n)) >> 7),
                          (int32_t)((128LL * from.y + 64 + i * (128 * dy / n)) >> 7),
                          (int32_t)((128LL * from.z + i * (128 * dz / n)) >> 7)};
        if (!ref_is_solid(place, at.x, at.y, at.z, LEDGE_STOPS_SIGHT)) continue;
        if (hit) *hit = at;
        return LEDGE_NO_SIGHT;
    }
    return LEDGE_OK;
}

/* Moves two coordinates to the facing ends of their footprints, or the middle of the overlap. */
static void bring_together(int32_t *a, int32_t a_width, int32_t *b, int32_t b_width) {
    int32_t a_low = *a - (a_width - 1) / 2, a_high = *a + a_width / 2;
    int32_t b_low = *b - (b_width - 1) / 2, b_high = *b + b_width / 2;
    if (a_high < b_low) {
        *a = a_high;
        *b = b_low;
    } else if (b_high < a_low) {
        *a = a_low;
        *b = b_high;
    } else {
        *a = *b = ((a_low > b_low ? a_low : b_low) + (a_high < b_high ? a_high : b_high)) >> 1;
    }
}

/* Each eye is a height above z = 0. */
static bool is_clear(const world *place, ledge_point from, int64_t eye, ledge_point to,
                     int64_t other_eye) {
    return ref_lob(place, from, eye - from.z, to, other_eye - to.z, 0, NULL) == LEDGE_OK;
}

static bool stoops_or_leans(const world *place, ledge_point upper, int64_t upper_eye,
                            ledge_point lower, int64_t lower_eye) {
    if (lower_eye >= upper.z && is_clear(place, upper, lower_eye, lower, lower_eye)) return true;
    int32_t dx = lower.x - upper.x, dy = lower.y - upper.y;
    int64_t m = dx == 0 || (dy != 0 && abs(dy) < abs(dx)) ? abs(dy) : abs(dx);
    if (m == 0 || 2 * m * upper_eye + lower_eye - upper_eye >= 2 * m * upper.z) return false;
    ledge_point edge = {upper.x + (dx > 0) - (dx < 0), upper.y + (dy > 0) - (dy < 0), 0};
    return is_clear(place, upper, upper_eye, edge, upper_eye) &&
           is_clear(place, edge, upper_eye, lower, lower_eye);
}

ledge_status ref_attack_wide(const world *place, ledge_point from, ledge_point to,
                             const ledge_body *body, const ledge_reach *reach, int32_t target_eye,
                             int32_t target_width, ledge_point *hit) {
    ledge_body full = ref_body(place, body);
    if (!ref_on_map(place, from.x, from.y) || !ref_on_map(place, to.x, to.y)) return LEDGE_OUTSIDE;
    bring_together(&from.x, full.width, &to.x, target_width);
    bring_together(&from.y, full.width, &to.y, target_width);
    if (!ref_on_map(place, from.x, from.y) || !ref_on_map(place, to.x, to.y)) return LEDGE_OUTSIDE;
    if (!ref_reach(place, from, to, reach)) return LEDGE_OUT_OF_REACH;

    if (target_eye == LEDGE_DEFAULT)
        target_eye = full.eye ? full.eye : (int32_t)(3 * (int64_t)full.height / 4);
    int64_t eye = (int64_t)from.z + full.eye, other = (int64_t)to.z + target_eye;
    if (is_clear(place, from, eye, to, other) ||
        (eye > other ? stoops_or_leans(place, from, eye, to, other)
                     : stoops_or_leans(place, to, other, from, eye)))
        return LEDGE_OK;
    return ref_lob(place, from, full.eye, to, target_eye, 0, hit);
}

ledge_status ref_attack(const world *place, ledge_point from, ledge_point to,
                        const ledge_body *body, const ledge_reach *reach, int32_t target_eye,
                        ledge_point *hit) {
    return ref_attack_wide(place, from, to, body, reach, target_eye, 1, hit);
}
