/* Bodies as callers give them, checked and with the map's defaults filled in. */
#ifndef LDG_BODY_H
#define LDG_BODY_H

#include "map/map.h"
#include "sized.h"

static inline int32_t ldg_or_default(int32_t value, int32_t otherwise) {
    return value == LEDGE_DEFAULT ? otherwise : value;
}

static inline int32_t ldg_default_height(const ledge_map *map) {
    return 2 * map->terrain.cell_size;
}

static inline int32_t ldg_default_eye(int32_t height) {
    return (int32_t)((int64_t)height * 3 / 4);
}

enum { LDG_FULL_PRICE = 100, LDG_MOST_PRICE = 10000, LDG_MOST_DIAGONAL_COST = 1000 };

/* Whether any surface has a cost of its own. */
static inline bool ldg_body_has_costs(const ledge_body *body) {
    uint64_t words[sizeof body->costs / 8];
    memcpy(words, body->costs, sizeof words);
    return (words[0] | words[1] | words[2] | words[3]) != 0;
}

static inline bool ldg_body_costs_are_valid(const ledge_body *body) {
    for (int surface = 0; surface <= LEDGE_MAX_SURFACE; surface++) {
        uint32_t cost = body->costs[surface];
        if (cost != 0 && (cost < LDG_FULL_PRICE || cost > LDG_MOST_PRICE)) return false;
    }
    return true;
}

static inline bool ldg_is_width(int32_t width) {
    return (uint32_t)width - 1 < LEDGE_MAX_WIDTH;
}

/* False if the body, which may be NULL, makes no sense. */
LDG_INLINE bool ldg_body_read(const ledge_map *map, const ledge_body *given, ledge_body *body) {
    static const ledge_body defaults = LEDGE_BODY_INIT;
    ledge_body padded;
    if (!given) {
        given = &defaults;
    } else if (LDG_UNLIKELY(given->size != sizeof *given)) {
        padded = defaults;
        if (!LDG_SIZED_READ(&padded, given, LDG_FIRST_BODY_SIZE)) return false;
        given = &padded;
    }
    body->size = sizeof *body;
    body->height = ldg_or_default(given->height, ldg_default_height(map));
    body->eye = ldg_or_default(given->eye, ldg_default_eye(body->height));
    body->step = ldg_or_default(given->step, map->terrain.cell_size);
    body->jump = ldg_or_default(given->jump, 0);
    body->drop = ldg_or_default(given->drop, LEDGE_NO_LIMIT);
    body->safe_fall = ldg_or_default(given->safe_fall, LEDGE_NO_LIMIT);
    body->fatal_fall = ldg_or_default(given->fatal_fall, LEDGE_NO_LIMIT);
    body->avoid = given->avoid;
    body->open_sides = ldg_or_default(given->open_sides, 2);
    body->jump_cost = ldg_or_default(given->jump_cost, 140);
    body->width = ldg_or_default(given->width, 1);
    body->directions = ldg_or_default(given->directions, 8);
    body->diagonal_cost = ldg_or_default(given->diagonal_cost, LEDGE_COST_DIAGONAL);
    body->hurt_cost = ldg_or_default(given->hurt_cost, 700);
    body->links = given->links;
    memcpy(body->costs, given->costs, sizeof body->costs);
    return body->height >= 1 && body->fatal_fall >= 1 && (uint32_t)body->open_sides <= 2 &&
           body->avoid >> (LEDGE_MAX_SURFACE + 1) == 0 &&
           (body->eye | body->step | body->jump | body->drop | body->safe_fall | body->jump_cost |
            body->hurt_cost) >= 0 &&
           ldg_is_width(body->width) && (body->directions == 8 || body->directions == 4) &&
           body->diagonal_cost >= LEDGE_COST_STRAIGHT &&
           body->diagonal_cost <= LDG_MOST_DIAGONAL_COST &&
           (!ldg_body_has_costs(given) || ldg_body_costs_are_valid(given));
}

#endif
