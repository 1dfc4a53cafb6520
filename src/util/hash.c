#include "util/hash.h"

static void feed_byte(ldg_hasher *hasher, uint8_t byte) {
    hasher->partial_word |= (uint64_t)byte << (hasher->length % 8 * 8);
    if (++hasher->length % 8 == 0) {
        hasher->state = ldg_mix(hasher->state, hasher->partial_word);
        hasher->partial_word = 0;
    }
}

/* Spelled out, because compilers then make it one load. */
static uint64_t decode_word(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

void ldg_hasher_feed(ldg_hasher *hasher, const uint8_t *bytes, size_t size) {
    size_t at = 0;
    while (at < size && hasher->length % 8 != 0) feed_byte(hasher, bytes[at++]);
    uint64_t state = hasher->state;
    hasher->length += (size - at) / 8 * 8;
    for (; size - at >= 8; at += 8) state = ldg_mix(state, decode_word(bytes + at));
    hasher->state = state;
    while (at < size) feed_byte(hasher, bytes[at++]);
}

uint64_t ldg_hasher_result(const ldg_hasher *hasher) {
    return ldg_mix(ldg_mix(hasher->state, hasher->partial_word), hasher->length);
}
