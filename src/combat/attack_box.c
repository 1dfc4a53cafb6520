/* An attack on a gate or a wall that can be destroyed. */
#include "combat/attack.h"
#include "combat/cover.h"

typedef struct siege {
    const ledge_map *map; /* without the box */
    ldg_rect attacker, box;
    ldg_heights heights;
    int32_t feet, nearest_z; /* the attacker's, and the box's height nearest to that */
    int64_t eye;
    ledge_reach reach;
    ldg_blocker blocker; /* the last that hid a whole cell, or one with no heights */
} siege;

/* To a cell of the box, from the attacker's cell that is nearest to it. */
static ldg_shot shot_at_cell(const siege *attack, int32_t x, int32_t y) {
    ldg_shot shot = {(int32_t)ldg_clamp(x, attack->attacker.x0, attack->attacker.x1),
                     (int32_t)ldg_clamp(y, attack->attacker.y0, attack->attacker.y1),
                     x,
                     y,
                     attack->eye,
                     ldg_clamp(attack->eye, attack->heights.from, attack->heights.until - 1),
                     0,
                     LEDGE_STOPS_SHOTS};
    return shot;
}

static bool reaches_cell(const siege *attack, const ldg_shot *shot) {
    return ldg_reaches(attack->map, ldg_point(shot->x0, shot->y0, attack->feet),
                       ldg_point(shot->x1, shot->y1, attack->nearest_z), &attack->reach);
}

static bool is_known_hidden(siege *attack, const ldg_shot *shot) {
    return attack->blocker.heights.bottom < attack->blocker.heights.top &&
           (ldg_blocker_hides(&attack->blocker, shot, attack->heights) ||
            ldg_blocker_move(attack->map, &attack->blocker, shot, attack->heights));
}

static bool is_buried(const siege *attack, const ldg_shot *shot) {
    ldg_column_buffer buffer;
    ldg_column column = ldg_map_column(attack->map, shot->x1, shot->y1, shot->stops, &buffer);
    int32_t around = ldg_column_find(column, attack->heights.from);
    return around >= 0 && ldg_span_top(column.spans[around]) >= attack->heights.until;
}

/* Whether the box can be seen in the cell where `shot` ends. If so, *struck is the lowest height in
 * sight from the shot's own end upward, or else the lowest of all. */
static bool sees_box_cell(siege *attack, const ldg_shot *shot, ledge_point *struck) {
    if (is_buried(attack, shot)) return false;
    ldg_heights seen = ldg_first_seen(attack->map, shot, attack->heights, &attack->blocker);
    if (seen.from == seen.until) return false;
    ldg_heights above = {shot->z1, attack->heights.until};
    if (seen.until <= shot->z1) above = ldg_first_seen(attack->map, shot, above, NULL);
    int64_t z = above.from < above.until ? ldg_max(above.from, seen.from) : seen.from;
    *struck = ldg_point(shot->x1, shot->y1, (int32_t)z);
    return true;
}

/* Gallops along a row, up to `last`, for as long as the blocker that hides `shot` goes on doing so.
 * What lies between two cells that it hides from one origin is hidden too. */
static int32_t last_known_hidden(const siege *attack, const ldg_shot *shot, int32_t last) {
    int32_t x = shot->x1;
    for (int32_t stride = 1; stride > 0 && x < last;) {
        ldg_shot further = shot_at_cell(attack, (int32_t)ldg_min(x + stride, last), shot->y1);
        bool is_hidden = further.x0 == shot->x0 &&
                         ldg_blocker_hides(&attack->blocker, &further, attack->heights);
        if (is_hidden) x = further.x1;
        stride = is_hidden ? 2 * stride : stride / 4;
    }
    return x;
}

/* Tries each cell of the box that is in reach and nearer than the nearest seen so far. */
static bool strike_any_cell(siege *attack, ledge_point *struck) {
    int32_t range =
        (int32_t)ldg_min(attack->reach.range / attack->map->terrain.cell_size, LEDGE_MAX_SIDE);
    ldg_rect around = {attack->attacker.x0 - range, attack->attacker.y0 - range,
                       attack->attacker.x1 + range, attack->attacker.y1 + range};
    ldg_rect cells = ldg_rect_within(attack->box, around);
    int64_t nearest = INT64_MAX;
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            ldg_shot shot = shot_at_cell(attack, x, y);
            int64_t dx = x - shot.x0, dy = y - shot.y0, distance = dx * dx + dy * dy;
            if (distance >= nearest || !reaches_cell(attack, &shot)) {
                if (dx > 0) break; /* the rest of the row is further still */
            } else if (is_known_hidden(attack, &shot)) {
                x = last_known_hidden(attack, &shot, cells.x1);
            } else if (sees_box_cell(attack, &shot, struck)) {
                nearest = distance;
            }
        }
    }
    return nearest != INT64_MAX;
}

static bool is_the_box(const void *box, const ldg_patch *patch, int32_t x, int32_t y) {
    (void)x;
    (void)y;
    return patch->order == ((const ldg_named_box *)box)->order;
}

ledge_status ledge_attack_box(const ledge_map *map, ledge_point from, const char *name,
                              const ledge_body *body, const ledge_reach *reach, ledge_point *hit) {
    ldg_weapon weapon;
    if (!ldg_weapon_read(map, body, reach, 0, 1, &weapon)) return LEDGE_BAD_ARGUMENT;
    const ldg_named_box *named = ldg_map_find_box(map, name);
    if (!named) return LEDGE_UNKNOWN_NAME;
    if (!ldg_map_has(map, from)) return LEDGE_OUTSIDE;

    const ledge_box *box = &named->box;
    ldg_omission omission = {is_the_box, named};
    ledge_map without = *map;
    without.omission = &omission;
    siege attack = {&without,
                    ldg_footprint(from.x, from.y, weapon.width),
                    ldg_box_rect(box),
                    {box->bottom, box->top},
                    from.z,
                    (int32_t)ldg_clamp(from.z, box->bottom, box->top - 1),
                    (int64_t)from.z + weapon.eye,
                    weapon.reach,
                    {0, 0, 0, 0, {0, 0, 0}}};
    int32_t x, y, own;
    ldg_face(attack.attacker.x0, attack.attacker.x1, attack.box.x0, attack.box.x1, &own, &x);
    ldg_face(attack.attacker.y0, attack.attacker.y1, attack.box.y0, attack.box.y1, &own, &y);
    ldg_shot shot = shot_at_cell(&attack, x, y);
    if (!reaches_cell(&attack, &shot)) return LEDGE_OUT_OF_REACH;

    ledge_point struck;
    if (sees_box_cell(&attack, &shot, &struck) || strike_any_cell(&attack, &struck)) {
        if (hit) *hit = struck;
        return LEDGE_OK;
    }
    if (hit) (void)ldg_trace(&without, &shot, hit);
    return LEDGE_NO_SIGHT;
}
