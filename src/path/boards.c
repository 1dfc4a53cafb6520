#include "path/boards.h"

/* Between words that are `gap` apart, swaps the bits that are `gap` apart in each byte. */
LDG_INLINE void swap_bits(uint64_t words[8], int gap, uint64_t low_bits) {
    for (int pair = 0; pair < 4; pair++) {
        int low = pair / gap * 2 * gap + pair % gap;
        uint64_t differing = (words[low] >> gap ^ words[low + gap]) & low_bits;
        words[low + gap] ^= differing;
        words[low] ^= differing << gap;
    }
}

/* From a byte a floor with a bit a direction, to a board a direction. */
LDG_INLINE void transpose_bytes(const uint8_t bytes[LDG_TILES_FLOORS], uint64_t boards[8]) {
    const uint16_t one = 1;
    if (*(const uint8_t *)&one) { /* little-endian */
        memcpy(boards, bytes, LDG_TILES_FLOORS);
    } else {
        memset(boards, 0, LDG_TILES_FLOORS);
        for (int spot = 0; spot < LDG_TILES_FLOORS; spot++)
            boards[spot / 8] |= (uint64_t)bytes[spot] << (spot % 8 * 8);
    }
    swap_bits(boards, 4, 0x0F0F0F0F0F0F0F0F);
    swap_bits(boards, 2, 0x3333333333333333);
    swap_bits(boards, 1, 0x5555555555555555);
}

void ldg_boards_of(const ldg_ways ways[LDG_TILES_FLOORS], ldg_boards *boards) {
    uint8_t bytes[LDG_TILES_FLOORS];
    ldg_ways any = 0;
    for (int spot = 0; spot < LDG_TILES_FLOORS; spot++) {
        bytes[spot] = (uint8_t)ways[spot];
        any |= ways[spot];
    }
    transpose_bytes(bytes, boards->exits);
    if (any <= LDG_EXITS) {
        memset(boards->doubts, 0, sizeof boards->doubts);
        return;
    }
    for (int spot = 0; spot < LDG_TILES_FLOORS; spot++)
        bytes[spot] = (uint8_t)(ways[spot] >> LDG_DOUBTS_SHIFT);
    transpose_bytes(bytes, boards->doubts);
}
