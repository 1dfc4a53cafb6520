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
    return (int32_t)((uint64_t)(uint32_t)height * 3 / 4);
}

enum { LDG_FULL_PRICE = 100, LDG_MOST_PRICE = 10000, LDG_MOST_DIAGONAL_COST = 1000 };

/* Whether any surface has a cost of its own. */
static inline bool ldg_body_has_costs(const ledge_body *body) {
    uint64_t words[sizeof body->costs / 8];
    memcpy(words, body->costs, sizeof words);
    return (words[0] | words[1] | words[2] | words[3]) != 0;
}

static inline bool ldg_is_width(int32_t width) {
    return (uint32_t)width - 1 < LEDGE_MAX_WIDTH;
}

LDG_INLINE uint32_t ldg_body_word(const ledge_body *body, size_t index) {
    uint32_t word;
    memcpy(&word, (const char *)body + index * sizeof word, sizeof word);
    return word;
}

/* Each field is as in LEDGE_BODY_INIT, or within its range. The loops compile to a few vector
 * instructions, which matters to calls as short as a step. */
LDG_INLINE bool ldg_body_makes_sense(const ledge_body *body) {
    enum { WORDS = offsetof(ledge_body, costs) / sizeof(uint32_t), ANY = INT32_MAX };
    static const ledge_body unset = LEDGE_BODY_INIT;
    /* size, height, eye, step, jump, drop, safe_fall, fatal_fall, avoid, open_sides, jump_cost,
     * width, directions, diagonal_cost, hurt_cost, links */
    static const uint32_t least[WORDS] = {
        0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 4, LEDGE_COST_STRAIGHT, 0, 0};
    static const uint32_t most[WORDS] = {ANY,
                                         ANY,
                                         ANY,
                                         ANY,
                                         ANY,
                                         ANY,
                                         ANY,
                                         ANY,
                                         (2 << LEDGE_MAX_SURFACE) - 1,
                                         2,
                                         ANY,
                                         LEDGE_MAX_WIDTH,
                                         8,
                                         LDG_MOST_DIAGONAL_COST,
                                         ANY,
                                         UINT32_MAX};
    uint32_t bad = (uint32_t)body->directions % 4;
    uint16_t bad_costs = 0;
    for (size_t i = 0; i < WORDS; i++) {
        uint32_t word = ldg_body_word(body, i);
        bad |= -(uint32_t)((word != ldg_body_word(&unset, i)) &
                           (word - least[i] > most[i] - least[i]));
    }
    for (size_t i = 0; i <= LEDGE_MAX_SURFACE; i++)
        bad_costs |=
            (uint16_t) - ((body->costs[i] != 0) & ((uint16_t)(body->costs[i] - LDG_FULL_PRICE) >
                                                   LDG_MOST_PRICE - LDG_FULL_PRICE));
    return !(bad | bad_costs);
}

LDG_INLINE void ldg_body_fill_in(const ledge_map *map, const ledge_body *given, ledge_body *body) {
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
}

/* False if the body, which may be NULL, makes no sense. */
LDG_INLINE bool ldg_body_read(const ledge_map *map, const ledge_body *given, ledge_body *body) {
    static const ledge_body defaults = LEDGE_BODY_INIT;
    ledge_body padded;
    if (!given) {
        ldg_body_fill_in(map, &defaults, body);
        return true;
    }
    if (LDG_UNLIKELY(given->size != sizeof *given)) {
        padded = defaults;
        if (!LDG_SIZED_READ(&padded, given, LDG_FIRST_BODY_SIZE)) return false;
        given = &padded;
    }
    ldg_body_fill_in(map, given, body);
    return ldg_body_makes_sense(given);
}

#endif
