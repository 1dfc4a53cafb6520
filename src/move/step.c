#include "move/step.h"

/* ---- Thin boxes ---- */

/* What the thin boxes on a border do to a step across it. */
typedef struct thin_border {
    int64_t stepped; /* the highest top that is stepped over, or -LDG_FAR */
    int64_t bar;     /* the lowest bottom among the others, or LDG_FAR */
} thin_border;

/* `highest` is the highest top that is stepped over. */
static thin_border read_border(const ledge_map *map, int32_t x, int32_t y, uint32_t direction,
                               int64_t highest) {
    thin_border border = {-LDG_FAR, LDG_FAR};
    for (int across = 0; across < 2; across++) {
        ldg_thin_buffer buffer;
        ldg_thin_list thin = ldg_map_thin(map, x + across * ldg_dx[direction],
                                          y + across * ldg_dy[direction], &buffer);
        uint32_t side = across ? ldg_opposite(direction) : direction;
        for (int32_t i = 0; i < thin.count; i++) {
            const ldg_thin *box = &thin.items[i];
            if (!(box->sides >> side & box->stops >> LEDGE_STOPS_BODIES & 1) ||
                (across && box->one_way))
                continue;
            if (box->top <= highest)
                border.stepped = ldg_max(border.stepped, box->top);
            else
                border.bar = ldg_min(border.bar, box->bottom);
        }
    }
    return border;
}

static inline bool heeds_thin(const ledge_map *map, const ledge_body *body) {
    return map->has_thin && body->width == 1; /* a widened map has them as solids */
}

/* The two straight directions that make up a diagonal. */
static inline uint32_t diagonal_part(uint32_t diagonal, uint32_t which) {
    return (diagonal + which) % LDG_FIRST_DIAGONAL;
}

/* A step's level, and which of its borders are barred. */
typedef struct step_level {
    int64_t level;
    bool is_barred;
    uint32_t barred_sides; /* a bit for each diagonal_part that leads to one */
} step_level;

static LDG_NOINLINE step_level level_among_thin(const ldg_stride *stride, uint32_t direction,
                                                int64_t level) {
    ledge_point at = stride->start->at;
    int64_t highest = (int64_t)at.z + stride->rise, side_bars[2] = {LDG_FAR, LDG_FAR};
    thin_border own = read_border(stride->map, at.x, at.y, direction, highest);
    level = ldg_max(level, own.stepped);
    for (uint32_t side = 0; side < 2 && direction >= LDG_FIRST_DIAGONAL; side++) {
        uint32_t first = diagonal_part(direction, side), second = diagonal_part(direction, !side);
        thin_border to_side = read_border(stride->map, at.x, at.y, first, highest);
        thin_border to_end =
            read_border(stride->map, at.x + ldg_dx[first], at.y + ldg_dy[first], second, highest);
        level = ldg_max(level, ldg_max(to_side.stepped, to_end.stepped));
        side_bars[side] = ldg_min(to_side.bar, to_end.bar);
    }
    int64_t head = level + stride->body->height;
    step_level found = {level, own.bar < head,
                        (uint32_t)(side_bars[0] < head) | (uint32_t)(side_bars[1] < head) << 1};
    return found;
}

/* ---- The rule ---- */

/* All its lines but the one on corners. */
LDG_INLINE ldg_verdict judge_landing(const ldg_stride *stride, uint32_t direction,
                                     step_level *level) {
    const ledge_body *body = stride->body;
    const ldg_floor *start = stride->start;
    int32_t x = start->at.x + ldg_dx[direction], y = start->at.y + ldg_dy[direction];
    int32_t z = start->at.z;
    ldg_column_buffer buffer;
    ldg_column column;
    ledge_status status = ldg_floors_at(stride->map, body->width, x, y, &buffer, &column);
    if (status != LEDGE_OK) return ldg_refuse_move(status, 0);
    int32_t layer = ldg_layer_under(column, (int64_t)z + stride->rise);
    if (layer < 0) return ldg_refuse_move(LEDGE_TOO_HIGH, column.spans[0].top - z);

    ldg_floor end = ldg_floor_of(stride->map, body->width, column, ldg_place_of(x, y, layer));
    if (end.supports & LDG_UNSUPPORTED) return ldg_refuse_move(LEDGE_VOID, 0);
    step_level open = {ldg_max(z, end.at.z), false, 0};
    *level = heeds_thin(stride->map, body) ? level_among_thin(stride, direction, open.level) : open;
    if (level->is_barred) return ldg_refuse_move(LEDGE_WALL, 0);

    int64_t headroom = ldg_min(start->ceiling, end.ceiling) - level->level;
    if (headroom < body->height) return ldg_refuse_move(LEDGE_NO_HEADROOM, ldg_max(headroom, 0));
    if (z - end.at.z > body->drop) return ldg_refuse_move(LEDGE_TOO_DEEP, z - end.at.z);
    uint32_t refused = ldg_refused_surfaces(body, stride->barred, start, &end);
    if (refused) return ldg_refuse_move(LEDGE_SURFACE, ldg_lowest_bit(refused));
    ldg_verdict verdict = {LEDGE_OK, 0, end};
    return verdict;
}

static ldg_verdict judge_straight(ldg_stride *stride, uint32_t direction) {
    step_level level;
    ldg_verdict verdict = judge_landing(stride, direction, &level);
    stride->ceilings[direction] = verdict.status == LEDGE_OK ? verdict.end.ceiling : -LDG_FAR;
    stride->judged |= 1U << direction;
    return verdict;
}

ldg_verdict ldg_judge(ldg_stride *stride, uint32_t direction) {
    if (direction < LDG_FIRST_DIAGONAL) return judge_straight(stride, direction);
    const ledge_body *body = stride->body;
    step_level level = {0, false, 0};
    ldg_verdict verdict = judge_landing(stride, direction, &level);
    int32_t needed = (int32_t)ldg_max(body->open_sides, level.barred_sides != 0);
    if (verdict.status != LEDGE_OK || (needed == 0 && body->directions == 8)) return verdict;

    int32_t open = 0;
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t part = diagonal_part(direction, side);
        if (level.barred_sides >> side & 1) continue;
        if (!(stride->judged >> part & 1)) (void)judge_straight(stride, part);
        open += stride->ceilings[part] >= level.level + body->height;
    }
    return open >= needed && body->directions == 8 ? verdict : ldg_refuse_move(LEDGE_CORNER, open);
}

ldg_verdict ldg_judge_jump(const ledge_map *map, const ledge_body *body, const ldg_floor *start,
                           uint32_t direction, int32_t *rise) {
    ledge_point at = start->at;
    ldg_column_buffer buffer;
    ldg_column column;
    if (*rise <= body->step ||
        ldg_floors_at(map, body->width, at.x + ldg_dx[direction], at.y + ldg_dy[direction], &buffer,
                      &column) != LEDGE_OK)
        return ldg_refuse_move(LEDGE_TOO_HIGH, 0);
    for (;;) {
        /* It aims at a floor, or at the top of a thin box that it vaults. */
        int64_t highest = (int64_t)at.z + *rise;
        int32_t layer = ldg_layer_under(column, highest);
        if (layer < 0) break;
        int64_t aim = column.spans[layer].top;
        if (heeds_thin(map, body))
            aim = ldg_max(aim, read_border(map, at.x, at.y, direction, highest).stepped);
        if (aim - at.z <= body->step) break;
        ldg_stride stride = ldg_stride_from(map, body, start, (int32_t)(aim - at.z));
        *rise = stride.rise - 1;
        ldg_verdict verdict = ldg_judge(&stride, direction);
        if (verdict.status == LEDGE_OK) return verdict;
    }
    return ldg_refuse_move(LEDGE_TOO_HIGH, 0);
}
