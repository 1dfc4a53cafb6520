/* A tile's floors as the bits of one word, a board, so that all of them take a step at once. */
#ifndef LDG_BOARDS_H
#define LDG_BOARDS_H

#include "path/ways.h"

/* A board has a byte for each column. */
static inline uint64_t ldg_board_of(ldg_place place) {
    return (uint64_t)1 << ((uint32_t)place.x % LDG_TILES_SIDE * LDG_TILES_SIDE +
                           (uint32_t)place.y % LDG_TILES_SIDE);
}

/* The place of the lowest bit of a board that is not empty. */
static inline ldg_place ldg_board_first(ldg_place tile, uint64_t board) {
    uint32_t bit = ldg_lowest_bit(board);
    return ldg_place_in(tile, bit % LDG_TILES_SIDE * LDG_TILES_SIDE + bit / LDG_TILES_SIDE);
}

/* By direction, the floors that have that exit, and that doubt. */
typedef struct ldg_boards {
    uint64_t exits[LDG_DIRECTIONS], doubts[LDG_DIRECTIONS];
} ldg_boards;

void ldg_boards_of(const ldg_ways ways[LDG_TILES_FLOORS], ldg_boards *boards);

/* How a step in one direction moves a board. */
typedef struct ldg_shift {
    uint64_t leaves_x, leaves_y;   /* the floors that it takes out of the tile, along each axis */
    uint32_t turn, turn_leaving_y; /* how far it rotates their bits */
} ldg_shift;

#define LDG_SHIFT(dx, dy)                                                                          \
    {                                                                                              \
        (dx) == 0 ? 0 : (uint64_t)0xFF << ((dx) > 0 ? 56 : 0),                                     \
            (dy) == 0 ? 0 : (uint64_t)0x0101010101010101 << ((dy) > 0 ? 7 : 0),                    \
            (64 + 8 * (dx) + (dy)) % 64, (64 + 8 * (dx)-7 * (dy)) % 64                             \
    }
static const ldg_shift ldg_shifts[LDG_DIRECTIONS] = {
    LDG_SHIFT(1, 0), LDG_SHIFT(0, 1),  LDG_SHIFT(-1, 0),  LDG_SHIFT(0, -1),
    LDG_SHIFT(1, 1), LDG_SHIFT(-1, 1), LDG_SHIFT(-1, -1), LDG_SHIFT(1, -1)};
#undef LDG_SHIFT

LDG_INLINE uint64_t ldg_rotate(uint64_t board, uint32_t turn) {
    return board << turn | board >> ((64 - turn) % 64);
}

/* A step ends in the same tile, or in the next one along x, along y, or along both. */
enum { LDG_ALONG_X = 1, LDG_ALONG_Y = 2, LDG_SPILLS = 4 };

/* Where those of the floors end whose step crosses exactly the edges in `spill`. */
LDG_INLINE uint64_t ldg_board_step(uint64_t floors, uint32_t direction, uint32_t spill) {
    const ldg_shift *shift = &ldg_shifts[direction];
    floors &= spill & LDG_ALONG_X ? shift->leaves_x : ~shift->leaves_x;
    return spill & LDG_ALONG_Y ? ldg_rotate(floors & shift->leaves_y, shift->turn_leaving_y)
                               : ldg_rotate(floors & ~shift->leaves_y, shift->turn);
}

LDG_INLINE ldg_place ldg_tiles_after(ldg_place tile, uint32_t direction, uint32_t spill) {
    return ldg_place_of(tile.x + (spill & LDG_ALONG_X ? ldg_dx[direction] : 0),
                        tile.y + (spill & LDG_ALONG_Y ? ldg_dy[direction] : 0), tile.layer);
}

#endif
