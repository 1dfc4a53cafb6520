/* Which floors the map's large regions lead to, with its doors shut.
 *
 * A region is a strongly connected component: floors that all lead to one another. The largest are
 * the hubs. For a start in a hub, one bit of any other floor says whether there is a way. */
#ifndef LDG_REGIONS_H
#define LDG_REGIONS_H

#include "util/bitboard.h"

enum { LDG_MOST_HUBS = 48, LDG_OWN_HUB_SHIFT = 48, LDG_PIECE_LAYER_SHIFT = 56 };
#define LDG_ALL_HUBS (((uint64_t)1 << LDG_MOST_HUBS) - 1)

/* Floors of one tile about which the same holds. Those that no hub leads to are left out. */
typedef struct ldg_piece {
    uint64_t floors;
    uint64_t facts; /* a bit for each hub that leads here; 1 + the hub that it is of; its layer */
} ldg_piece;

static inline int32_t ldg_piece_layer(const ldg_piece *piece) {
    return (int32_t)(piece->facts >> LDG_PIECE_LAYER_SHIFT);
}

/* The bit of the hub that the piece is of, or 0. */
static inline uint64_t ldg_piece_hub(const ldg_piece *piece) {
    return (uint64_t)1 << (piece->facts >> LDG_OWN_HUB_SHIFT & 0xFF) >> 1;
}

typedef struct ldg_pieces {
    const ldg_piece *first, *end;
} ldg_pieces;

#endif
