/* A floor's moves as bits, worked out for a tile of 8 by 8 cells and one layer at a time.
 *
 * The low byte has a bit a direction for its exits: steps that are sure, and stay in the layer. The
 * high byte has its doubts: directions that may hold other moves, such as a jump or a step onto a
 * bridge, for which the rule itself is asked. So a bridge slows only the floors at its edge. */
#ifndef LDG_WAYS_H
#define LDG_WAYS_H

#include "path/moves.h"

typedef uint16_t ldg_ways;
enum { LDG_EXITS = 0xFF, LDG_DOUBTS_SHIFT = 8 };
enum { LDG_TILES_SIDE = 8, LDG_TILES_FLOORS = LDG_TILES_SIDE * LDG_TILES_SIDE };

/* The tile of a place on the map, counted in tiles. */
static inline ldg_place ldg_tiles_of(ldg_place place) {
    return ldg_place_of((int32_t)((uint32_t)place.x / LDG_TILES_SIDE),
                        (int32_t)((uint32_t)place.y / LDG_TILES_SIDE), place.layer);
}

/* Which of its tile's floors a place is. */
static inline uint32_t ldg_spot_of(ldg_place place) {
    return (uint32_t)place.y % LDG_TILES_SIDE * LDG_TILES_SIDE + (uint32_t)place.x % LDG_TILES_SIDE;
}

static inline ldg_place ldg_place_in(ldg_place tile, uint32_t spot) {
    return ldg_place_of(tile.x * LDG_TILES_SIDE + (int32_t)(spot % LDG_TILES_SIDE),
                        tile.y * LDG_TILES_SIDE + (int32_t)(spot / LDG_TILES_SIDE), tile.layer);
}

static inline uint32_t ldg_count_spots(uint64_t spots) {
    return ldg_popcount((uint32_t)spots) + ldg_popcount((uint32_t)(spots >> 32));
}

/* The cells that a tile's ways depend on. */
static inline ldg_rect ldg_tiles_surroundings(const ledge_map *map, ldg_place tile) {
    ldg_place first = ldg_place_in(tile, 0), last = ldg_place_in(tile, LDG_TILES_FLOORS - 1);
    ldg_rect rect = {first.x, first.y, last.x, last.y};
    return ldg_rect_around(map, rect, 1);
}

/* Fills in the ways out of a tile's floors, or if `backward` into them from each direction. */
void ldg_find_ways(const ledge_map *map, const ledge_body *body, ldg_place tile, bool backward,
                   ldg_ways ways[LDG_TILES_FLOORS]);

/* ---- Pruning ----
 * After one step, a second is needless if the floor before has a chain of exits to the same end
 * that is cheaper, or as cheap and ends straight. Only chains that exist count, so this holds for
 * one-way moves too, whichever cheapest way led to the floor. The chains pass the two flanks. */

/* In place of a direction of arrival: there was no plain step, so nothing can be pruned. */
enum { LDG_ANYHOW = LDG_DIRECTIONS };

/* The direction from a floor to a flank, 0 or 1, for a direction of arrival. */
static inline uint32_t ldg_flank(uint32_t arrival, uint32_t which) {
    static const uint8_t flanks[LDG_DIRECTIONS][2] = {{1, 3}, {2, 0}, {3, 1}, {0, 2},
                                                      {3, 2}, {0, 3}, {1, 0}, {2, 1}};
    return flanks[arrival][which];
}

/* The directions that are needless, given the ways of the floor before and of the flanks. */
LDG_INLINE uint32_t ldg_needless(uint32_t arrival, uint32_t before, uint32_t flank0,
                                 uint32_t flank1) {
    uint32_t ahead = arrival % 4, right = (arrival + 1) % 4, back = (arrival + 2) % 4,
             left = (arrival + 3) % 4;
    if (arrival < LDG_FIRST_DIAGONAL) {
        uint32_t veers_right = before >> (4 + ahead) & 1, veers_left = before >> (4 + left) & 1;
        return 1U << back | veers_right << right | veers_left << left |
               (veers_right & flank0 >> ahead) << (4 + ahead) |
               (veers_left & flank1 >> ahead) << (4 + left) | (before >> right & 1) << (4 + right) |
               (before >> left & 1) << (4 + back);
    }
    /* The diagonal lies between `ahead` and `right`. */
    uint32_t goes_ahead = before >> ahead & 1, goes_right = before >> right & 1;
    return 1U << (4 + back) | goes_ahead << left | goes_right << back |
           (goes_ahead & flank0 >> ahead) << (4 + left) |
           (goes_right & flank1 >> right) << (4 + right);
}

#endif
