#include "move/moves.h"

/* ---- Links ---- */

static bool find_link_floor(const ledge_map *map, const ledge_body *body, ledge_point end,
                            ldg_floor *floor) {
    return ldg_find_floor(map, body->width, end, floor) == LEDGE_OK &&
           ldg_abs(floor->at.z - end.z) <= body->step;
}

static bool link_leads(const ledge_body *body, const ldg_floor *start, const ldg_floor *end) {
    return !ldg_same_point(start->at, end->at) && end->ceiling - end->at.z >= body->height &&
           !ldg_refused_surfaces(body, LDG_NO_WALK | LDG_UNSUPPORTED, start, end);
}

bool ldg_each_link(const ledge_map *map, const ledge_body *body, const ldg_floor *floor,
                   bool backward, ldg_move_visitor *visit, void *context) {
    if (!ldg_may_take_link_at(map, body, floor->at.x, floor->at.y)) return true;
    size_t count;
    const ldg_link_end *ends = ldg_link_ends_at(map, floor->at.x, floor->at.y, &count);
    for (const ldg_link_end *end = ends; end < ends + count; end++) {
        const ledge_link *link = &map->links.items[end->link];
        ldg_floor own;
        ldg_move move = {*floor, link->cost, LEDGE_MOVE_LINK, 0};
        if (!(body->links >> link->kind & 1) ||
            (end->is_to != backward && !(link->flags & LEDGE_LINK_BOTH_WAYS)) ||
            !find_link_floor(map, body, end->is_to ? link->to : link->from, &own) ||
            own.layer != floor->layer ||
            !find_link_floor(map, body, end->is_to ? link->from : link->to, &move.end))
            continue;
        bool leads =
            backward ? link_leads(body, &move.end, floor) : link_leads(body, floor, &move.end);
        if (leads && !visit(context, &move)) return false;
    }
    return true;
}

/* ---- Steps and jumps ---- */

/* The step, or else the jump, that ends at height z in that direction. */
static bool find_move_to(const ledge_map *map, const ledge_body *body, const ldg_floor *start,
                         uint32_t direction, int32_t z, ldg_move *move) {
    bool jumps = (int64_t)z - start->at.z > body->step;
    int32_t rise = body->jump;
    for (;; jumps = true) {
        ldg_verdict verdict = jumps ? ldg_judge_jump(map, body, start, direction, &rise)
                                    : ldg_judge_step(map, body, start, direction);
        if (verdict.status == LEDGE_OK && verdict.end.at.z == z) {
            *move = ldg_move_of(body, start, &verdict.end, direction, jumps);
            return true;
        }
        if (jumps && verdict.status != LEDGE_OK) return false;
    }
}

static bool each_move_out(ldg_stride *stride, uint32_t direction, ldg_move_visitor *visit,
                          void *context) {
    const ledge_body *body = stride->body;
    ldg_verdict step = ldg_judge(stride, direction);
    int32_t stepped = step.status == LEDGE_OK ? step.end.layer : -1, jumped = -1;
    if (stepped >= 0) {
        ldg_move move = ldg_move_of(body, stride->start, &step.end, direction, false);
        if (!visit(context, &move)) return false;
    }
    for (int32_t rise = body->jump; rise > body->step;) {
        ldg_verdict jump = ldg_judge_jump(stride->map, body, stride->start, direction, &rise);
        if (jump.status != LEDGE_OK) break;
        if (jump.end.layer == stepped || jump.end.layer == jumped) continue;
        jumped = jump.end.layer;
        ldg_move move = ldg_move_of(body, stride->start, &jump.end, direction, true);
        if (!visit(context, &move)) return false;
    }
    return true;
}

static bool each_move_in(const ledge_map *map, const ledge_body *body, const ldg_floor *floor,
                         uint32_t direction, ldg_move_visitor *visit, void *context) {
    ldg_place place = ldg_place_beside(ldg_floor_place(floor), direction, 0);
    ldg_column_buffer buffer;
    ldg_column column;
    if (ldg_floors_at(map, body->width, place.x, place.y, &buffer, &column) != LEDGE_OK)
        return true;
    for (; place.layer < column.count && column.spans[place.layer].top < floor->ceiling;
         place.layer++) {
        if (ldg_column_ceiling(column, place.layer) <= floor->at.z) continue; /* no air in common */
        ldg_floor start = ldg_floor_of(map, body->width, column, place);
        ldg_move move;
        if (!find_move_to(map, body, &start, ldg_opposite(direction), floor->at.z, &move)) continue;
        move.end = start;
        move.direction = direction;
        if (!visit(context, &move)) return false;
    }
    return true;
}

bool ldg_each_move(const ledge_map *map, const ledge_body *body, ldg_place place,
                   uint32_t directions, bool backward, ldg_move_visitor *visit, void *context) {
    ldg_floor floor = ldg_floor_at(map, body->width, place);
    ldg_stride stride = ldg_stride_from(map, body, &floor, body->step);
    for (uint32_t left = directions; left; left &= left - 1) {
        uint32_t direction = ldg_lowest_bit(left);
        if (backward ? !each_move_in(map, body, &floor, direction, visit, context)
                     : !each_move_out(&stride, direction, visit, context))
            return false;
    }
    return directions != LDG_ALL_DIRECTIONS ||
           ldg_each_link(map, body, &floor, backward, visit, context);
}

/* ---- The move between two floors ---- */

typedef struct move_choice {
    ledge_point end;
    int64_t to_match; /* the cost of the best so far, or INT64_MAX */
    ldg_move *best;
} move_choice;

static bool choose_link(void *context, const ldg_move *move) {
    move_choice *choice = (move_choice *)context;
    if (ldg_same_point(move->end.at, choice->end) && move->cost <= choice->to_match) {
        choice->to_match = move->cost;
        *choice->best = *move;
    }
    return true;
}

bool ldg_move_between(const ledge_map *map, const ledge_body *body, const ldg_floor *start,
                      ledge_point end, ldg_move *move) {
    int64_t dx = (int64_t)end.x - start->at.x, dy = (int64_t)end.y - start->at.y;
    bool walks =
        ldg_is_neighbour(dx, dy) &&
        find_move_to(map, body, start, ldg_direction((int32_t)dx, (int32_t)dy), end.z, move);
    bool lives = walks && ldg_move_fall(start, move) < body->fatal_fall;
    move_choice choice = {end, lives ? move->cost : INT64_MAX, move};
    (void)ldg_each_link(map, body, start, false, choose_link, &choice);
    return walks || choice.to_match != INT64_MAX;
}

/* ---- For callers ---- */

typedef struct edge_list {
    ledge_edge *edges;
    size_t capacity, count;
} edge_list;

static bool list_edge(void *context, const ldg_move *move) {
    edge_list *list = (edge_list *)context;
    ledge_edge edge = {move->end.at, move->kind, move->cost};
    if (list->count < list->capacity) list->edges[list->count] = edge;
    list->count++;
    return true;
}

ledge_status ledge_moves(const ledge_map *map, ledge_point from, const ledge_body *body,
                         ledge_edge *moves, size_t capacity, size_t *count) {
    *count = 0;
    ledge_body walker;
    ldg_floor start;
    if (!ldg_walker_read(map, body, &walker)) return LEDGE_BAD_ARGUMENT;
    ledge_status status = ldg_stand(map, from, &walker, &start);
    if (status != LEDGE_OK) return status;
    edge_list list = {moves, capacity, 0};
    (void)ldg_each_move(map, &walker, ldg_floor_place(&start), LDG_ALL_DIRECTIONS, false, list_edge,
                        &list);
    *count = list.count;
    return list.count > capacity ? LEDGE_SHORT_BUFFER : LEDGE_OK;
}
