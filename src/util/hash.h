/* A quick hash that detects damage and mix-ups. It is not cryptographic. */
#ifndef LDG_HASH_H
#define LDG_HASH_H

#include "base.h"

/* One-to-one in the state and in the word, so a change within any one word always shows. */
static inline uint64_t ldg_mix(uint64_t state, uint64_t word) {
    state = (state ^ word) * 0x9E3779B97F4A7C15U + 1;
    return state ^ state >> 32;
}

/* The hash of a stream of bytes, however it is cut into pieces. Start it from all zeros. */
typedef struct ldg_hasher {
    uint64_t state, partial_word, length;
} ldg_hasher;

void ldg_hasher_feed(ldg_hasher *hasher, const uint8_t *bytes, size_t size);
uint64_t ldg_hasher_result(const ldg_hasher *hasher);

#endif
