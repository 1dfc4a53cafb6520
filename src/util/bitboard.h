/* A tile's floors as the bits of one word, a bitboard, so that all of them take a step at once.
 *
 * A board has a byte for each column, so a step south moves a bit by 1, and a step east by 8. The
 * floors that a step takes out of the tile are masked off first, and land on the next tile's board:
 *
 *        x = 0   1       7        a step east from column 7 rotates bits 56-63 into 0-7 of the
 *    y = 0   0   8  ..  56        tile to the east; a step south from row 7 moves each bit back by
 *        1   1   9  ..  57        7, to row 0 of the tile to the south
 *        7   7  15  ..  63                                                                       */
#ifndef LDG_BITBOARD_H
#define LDG_BITBOARD_H

#include "util/tile.h"

static inline uint64_t ldg_board_of(ldg_place place) {
    return (uint64_t)1 << ((uint32_t)place.x % LDG_TILE_SIDE * LDG_TILE_SIDE +
                           (uint32_t)place.y % LDG_TILE_SIDE);
}

/* The place of the lowest bit of a board that is not empty. */
static inline ldg_place ldg_board_first(ldg_place tile, uint64_t board) {
    LDG_ASSERT(board != 0);
    uint32_t bit = ldg_lowest_bit(board);
    return ldg_place_in(tile, bit % LDG_TILE_SIDE * LDG_TILE_SIDE + bit / LDG_TILE_SIDE);
}

static inline uint32_t ldg_board_count(uint64_t board) {
    return ldg_popcount((uint32_t)board) + ldg_popcount((uint32_t)(board >> 32));
}

/* The cells of a tile that lie in a rectangle of cells. */
uint64_t ldg_board_of_rect(ldg_place tile, ldg_rect cells);

/* From a byte a spot with a bit a direction, to a board a direction. */
void ldg_boards_of_bytes(const uint8_t bytes[LDG_TILE_CELLS], uint64_t boards[LDG_DIRECTIONS]);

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

LDG_INLINE ldg_place ldg_tile_after(ldg_place tile, uint32_t direction, uint32_t spill) {
    return ldg_place_of(tile.x + (spill & LDG_ALONG_X ? ldg_dx[direction] : 0),
                        tile.y + (spill & LDG_ALONG_Y ? ldg_dy[direction] : 0), tile.layer);
}

/* Adds to some floors those that one more step within the tile leads to. `movers` has, for each
 * direction, the floors that can step that way. */
LDG_INLINE uint64_t ldg_board_grow(uint64_t floors, const uint64_t movers[LDG_DIRECTIONS]) {
#define GROW(direction) floors |= ldg_board_step(floors & movers[direction], direction, 0)
    GROW(0), GROW(1), GROW(2), GROW(3), GROW(4), GROW(5), GROW(6), GROW(7);
#undef GROW
    return floors;
}

/* The same, for any number of steps. */
LDG_INLINE uint64_t ldg_board_fill(uint64_t floors, const uint64_t movers[LDG_DIRECTIONS]) {
    for (uint64_t before = 0; floors != before;) floors = ldg_board_grow(before = floors, movers);
    return floors;
}

/* Where one step takes some floors out of their tile: a board for the tile in each direction. */
void ldg_board_spill(uint64_t floors, const uint64_t movers[LDG_DIRECTIONS],
                     uint64_t ends[LDG_DIRECTIONS]);

#endif
