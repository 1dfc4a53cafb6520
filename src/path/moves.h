/* The moves that paths are made of, straight from the step rule. */
#ifndef LDG_MOVES_H
#define LDG_MOVES_H

#include "move/step.h"

static inline int32_t ldg_step_cost(uint32_t direction) {
    return direction < LDG_FIRST_DIAGONAL ? LEDGE_COST_STRAIGHT : LEDGE_COST_DIAGONAL;
}

/* What it costs to cross open ground, between two cells of a map. */
static inline int32_t ldg_open_cost(int32_t dx, int32_t dy) {
    int32_t across = dx < 0 ? -dx : dx, along = dy < 0 ? -dy : dy;
    int32_t shorter = across < along ? across : along;
    return LEDGE_COST_STRAIGHT * (across + along) -
           (2 * LEDGE_COST_STRAIGHT - LEDGE_COST_DIAGONAL) * shorter;
}

/* Reads a body, and holds its `drop` below what would kill it. */
static inline bool ldg_walker_read(const ledge_map *map, const ledge_body *given,
                                   ledge_body *body) {
    if (!ldg_body_read(map, given, body)) return false;
    body->drop = (int32_t)ldg_min(body->drop, body->fatal_fall - 1);
    return true;
}

/* The caller's filter, for moves that may come back to the start, which it is never asked about. */
typedef struct ldg_homing_filter {
    const ledge_filter *callers;
    ledge_point start;
} ldg_homing_filter;

bool ldg_allows_homing(void *context, ledge_point floor);

/* The highest rise that a body takes, by a step or a jump. */
static inline int32_t ldg_highest_rise(const ledge_body *body) {
    return body->jump > body->step ? body->jump : body->step;
}

/* A floor as searches name it. Its layer is how many floors of the cell lie below it. */
typedef struct ldg_place {
    int32_t x, y, layer;
} ldg_place;

static inline ldg_place ldg_place_of(int32_t x, int32_t y, int32_t layer) {
    ldg_place place = {x, y, layer};
    return place;
}

static inline ldg_place ldg_place_beside(ldg_place place, uint32_t direction, int32_t layer) {
    return ldg_place_of(place.x + ldg_dx[direction], place.y + ldg_dy[direction], layer);
}

static inline bool ldg_same_place(ldg_place a, ldg_place b) {
    return a.x == b.x && a.y == b.y && a.layer == b.layer;
}

/* Whether each cell of the map has only its ground. */
static inline bool ldg_is_all_ground(const ledge_map *map) {
    return !map->changed && !map->terrain.blocks;
}

/* These take floors that exist. */
ldg_place ldg_place_at(const ledge_map *map, ledge_point floor);
ldg_floor ldg_floor_at(const ledge_map *map, ldg_place place);

static inline ledge_point ldg_point_at(const ledge_map *map, ldg_place place) {
    size_t cell = ldg_terrain_cell(&map->terrain, place.x, place.y);
    if (map->changed || ldg_terrain_is_layered(&map->terrain, cell))
        return ldg_floor_at(map, place).at;
    return ldg_point(place.x, place.y, map->terrain.tops[cell]);
}

/* A rectangle with a border of that many cells round it, cut to the map. */
static inline ldg_rect ldg_rect_around(const ledge_map *map, ldg_rect rect, int32_t border) {
    ldg_rect wider = {(int32_t)ldg_max(rect.x0 - border, 0), (int32_t)ldg_max(rect.y0 - border, 0),
                      (int32_t)ldg_min(rect.x1 + border, map->terrain.width - 1),
                      (int32_t)ldg_min(rect.y1 + border, map->terrain.height - 1)};
    return wider;
}

static inline ldg_rect ldg_whole_map(const ledge_map *map) {
    return ldg_rect_of(0, 0, map->terrain.width - 1, map->terrain.height - 1);
}

/* Whether a shut door or an added box stands in a rectangle on the map. */
static inline bool ldg_has_box_in(const ledge_map *map, ldg_rect rect) {
    return ldg_changed_in(map, rect);
}

/* A move between a floor and a neighbour's. */
typedef struct ldg_hop {
    uint8_t direction, layer; /* of the neighbour's floor */
    bool jumps;
} ldg_hop;

typedef struct ldg_moves {
    int32_t count;
    ldg_hop hops[LDG_DIRECTIONS * LEDGE_MAX_SOLIDS];
} ldg_moves;

static inline ldg_place ldg_hop_end(ldg_place place, ldg_hop hop) {
    return ldg_place_beside(place, hop.direction, hop.layer);
}

static inline int64_t ldg_hop_cost(ldg_hop hop, const ledge_body *body) {
    return (int64_t)ldg_step_cost(hop.direction) + (hop.jumps ? body->jump_cost : 0);
}

/* The moves from a floor to its neighbours in the `directions`, a bit each; or if `backward` from
 * those to it. */
void ldg_list_moves(const ledge_map *map, ldg_place place, uint32_t directions, bool backward,
                    const ledge_body *body, ldg_moves *moves);

/* The same, forward, where each direction is known to have a move and no box is near. Without
 * jumps, that spares the rule. */
void ldg_list_settled_moves(const ledge_map *map, ldg_place place, uint32_t directions,
                            const ledge_body *body, ldg_moves *moves);

#endif
