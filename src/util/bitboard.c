#include "util/bitboard.h"

/* Between words that are `gap` apart, swaps the bits that are `gap` apart in each byte. */
LDG_INLINE void swap_bits(uint64_t words[8], int gap, uint64_t low_bits) {
    for (int pair = 0; pair < 4; pair++) {
        int low = pair / gap * 2 * gap + pair % gap;
        uint64_t differing = (words[low] >> gap ^ words[low + gap]) & low_bits;
        words[low + gap] ^= differing;
        words[low] ^= differing << gap;
    }
}

void ldg_boards_of_bytes(const uint8_t bytes[LDG_TILE_CELLS], uint64_t boards[LDG_DIRECTIONS]) {
    const uint16_t one = 1;
    if (*(const uint8_t *)&one) { /* little-endian */
        memcpy(boards, bytes, LDG_TILE_CELLS);
    } else {
        memset(boards, 0, LDG_TILE_CELLS);
        for (int spot = 0; spot < LDG_TILE_CELLS; spot++)
            boards[spot / 8] |= (uint64_t)bytes[spot] << (spot % 8 * 8);
    }
    swap_bits(boards, 4, 0x0F0F0F0F0F0F0F0F);
    swap_bits(boards, 2, 0x3333333333333333);
    swap_bits(boards, 1, 0x5555555555555555);
}

/* A bit for each of 0 to 7 that lies from `first` to `last`. */
static uint32_t bits_between(int32_t first, int32_t last) {
    return (0xFFU << ldg_clamp(first, 0, 8) & 0xFFU >> ldg_clamp(7 - last, 0, 8));
}

uint64_t ldg_board_of_rect(ldg_place tile, ldg_rect cells) {
    ldg_place corner = ldg_place_in(tile, 0);
    uint64_t rows = bits_between(cells.y0 - corner.y, cells.y1 - corner.y), board = 0;
    for (uint32_t columns = bits_between(cells.x0 - corner.x, cells.x1 - corner.x); columns;
         columns &= columns - 1)
        board |= rows << (ldg_lowest_bit(columns) * LDG_TILE_SIDE);
    return board;
}

LDG_INLINE void spill_one_way(uint64_t floors, uint32_t direction, uint64_t *ends) {
    int32_t dx = ldg_dx[direction], dy = ldg_dy[direction];
    if (dx) ends[ldg_direction(dx, 0)] |= ldg_board_step(floors, direction, LDG_ALONG_X);
    if (dy) ends[ldg_direction(0, dy)] |= ldg_board_step(floors, direction, LDG_ALONG_Y);
    if (dx && dy) ends[direction] |= ldg_board_step(floors, direction, LDG_ALONG_X | LDG_ALONG_Y);
}

void ldg_board_spill(uint64_t floors, const uint64_t movers[LDG_DIRECTIONS],
                     uint64_t ends[LDG_DIRECTIONS]) {
    memset(ends, 0, LDG_DIRECTIONS * sizeof *ends);
#define SPILL(direction) spill_one_way(floors &movers[direction], direction, ends)
    SPILL(0), SPILL(1), SPILL(2), SPILL(3), SPILL(4), SPILL(5), SPILL(6), SPILL(7);
#undef SPILL
}
