/* The moves that routes are made of: steps, jumps and links, each an end, a cost and a kind. */
#ifndef LDG_MOVES_H
#define LDG_MOVES_H

#include "move/cost.h"
#include "move/step.h"

typedef struct ldg_move {
    ldg_floor end; /* in a backward list, where the move starts */
    int64_t cost;
    int32_t kind;       /* a LEDGE_MOVE_ value */
    uint32_t direction; /* toward `end`; 0 for a link */
} ldg_move;

LDG_INLINE ldg_move ldg_move_of(const ledge_body *body, const ldg_floor *start,
                                const ldg_floor *end, uint32_t direction, bool jumps) {
    ldg_move move = {*end, ldg_move_cost(body, start, end, direction, jumps),
                     jumps ? LEDGE_MOVE_JUMP : LEDGE_MOVE_STEP, direction};
    return move;
}

/* Returns false to end the list, and then the call that lists returns false too. */
typedef bool ldg_move_visitor(void *context, const ldg_move *move);

/* Lists the moves from a floor, or if `backward` to it, in the `directions`, a bit each. With
 * LDG_ALL_DIRECTIONS it lists the links too. */
bool ldg_each_move(const ledge_map *map, const ledge_body *body, ldg_place place,
                   uint32_t directions, bool backward, ldg_move_visitor *visit, void *context);

/* The links alone. */
bool ldg_each_link(const ledge_map *map, const ledge_body *body, const ldg_floor *floor,
                   bool backward, ldg_move_visitor *visit, void *context);

/* The move from a floor that ends at a point; false if there is none. Of several it is the cheapest
 * that does not kill, and of those a link. */
bool ldg_move_between(const ledge_map *map, const ledge_body *body, const ldg_floor *start,
                      ledge_point end, ldg_move *move);

static inline bool ldg_move_is_plain(const ledge_body *body, const ldg_move *move) {
    return move->kind == LEDGE_MOVE_STEP && move->cost == ldg_plain_cost(body, move->direction);
}

static inline int32_t ldg_move_fall(const ldg_floor *start, const ldg_move *move) {
    return move->kind == LEDGE_MOVE_LINK ? 0 : (int32_t)ldg_max(start->at.z - move->end.at.z, 0);
}

static inline bool ldg_may_take_link_at(const ledge_map *map, const ledge_body *body, int32_t x,
                                        int32_t y) {
    return body->links &&
           ldg_cell_bit(map->terrain.link_bits, ldg_terrain_cell(&map->terrain, x, y));
}

/* Reads a body for a search, and holds its `drop` below what would kill it. */
LDG_INLINE bool ldg_walker_read(const ledge_map *map, const ledge_body *given, ledge_body *body) {
    if (!ldg_body_read(map, given, body)) return false;
    body->drop = (int32_t)ldg_min(body->drop, body->fatal_fall - 1);
    return true;
}

/* Where a step that is known to be allowed ends, for a caller that has it from tables. */
LDG_INLINE int32_t ldg_take_known_step(const ledge_map *map, const ledge_body *body,
                                       uint32_t direction, ledge_point *at) {
    ldg_column_buffer buffer;
    ldg_column column = {buffer.spans, 0};
    at->x += ldg_dx[direction];
    at->y += ldg_dy[direction];
    (void)ldg_floors_at(map, body->width, at->x, at->y, &buffer, &column);
    int32_t layer = ldg_layer_under(column, (int64_t)at->z + body->step);
    LDG_ASSERT(layer >= 0);
    at->z = column.spans[layer].top;
    return layer;
}

#endif
