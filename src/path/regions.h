/* Which floors the map's large regions lead to, with its doors shut.
 *
 * A region is a strongly connected component: floors that all lead to one another. The largest are
 * the major regions. For a start in a major region, one bit of any other floor says whether there
 * is a way. */
#ifndef LDG_REGIONS_H
#define LDG_REGIONS_H

#include "util/bitboard.h"

enum { LDG_MOST_MAJORS = 48, LDG_OWN_MAJOR_SHIFT = 48, LDG_PIECE_LAYER_SHIFT = 56 };
#define LDG_ALL_MAJORS (((uint64_t)1 << LDG_MOST_MAJORS) - 1)

/* Floors of one tile about which the same holds. Those that no major region leads to
 * are left out. */
typedef struct ldg_piece {
    uint64_t floors;
    /* A bit for each major region that leads here. Above those, one more than the number of the one
     * that it is part of, or 0; and above that its layer. */
    uint64_t facts;
} ldg_piece;

static inline int32_t ldg_piece_layer(const ldg_piece *piece) {
    return (int32_t)(piece->facts >> LDG_PIECE_LAYER_SHIFT);
}

/* The bit of the major region that the piece is of, or 0. */
static inline uint64_t ldg_piece_major(const ldg_piece *piece) {
    return (uint64_t)1 << (piece->facts >> LDG_OWN_MAJOR_SHIFT & 0xFF) >> 1;
}

typedef struct ldg_pieces {
    const ldg_piece *first, *end;
} ldg_pieces;

#endif
