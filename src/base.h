/* Small helpers for the whole core. Names shared between its files begin with ldg_. */
#ifndef LDG_BASE_H
#define LDG_BASE_H

#include "ledge.h"

#include <string.h>

#if defined(__GNUC__)
#if defined(__OPTIMIZE__) && !defined(LEDGE_ASSERTIONS)
#define LDG_INLINE static inline __attribute__((always_inline))
#else
#define LDG_INLINE static inline /* a build for checking compiles several times as fast */
#endif
#define LDG_NOINLINE __attribute__((noinline))
#define LDG_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define LDG_PREFETCH(address) __builtin_prefetch(address)
#elif defined(_MSC_VER)
#define LDG_INLINE static __forceinline
#define LDG_NOINLINE __declspec(noinline)
#define LDG_UNLIKELY(condition) (condition)
#define LDG_PREFETCH(address) ((void)(address))
#else
#define LDG_INLINE static inline
#define LDG_NOINLINE
#define LDG_UNLIKELY(condition) (condition)
#define LDG_PREFETCH(address) ((void)(address))
#endif

/* Invariants are checked only where the build asks for it, as debug and sanitizer builds do: a
 * server that compiles the single file must never be stopped by its library. */
#if defined(LEDGE_ASSERTIONS)
#undef NDEBUG
#include <assert.h>
#define LDG_ASSERT(condition) assert(condition)
#else
#define LDG_ASSERT(condition) ((void)sizeof(condition))
#endif

static inline int64_t ldg_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t ldg_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t ldg_clamp(int64_t value, int64_t low, int64_t high) {
    return ldg_min(ldg_max(value, low), high);
}

static inline int64_t ldg_abs(int64_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t ldg_sign(int64_t value) {
    return (value > 0) - (value < 0);
}

/* Rounds down, also below zero, where `/` would round up. `divisor` is positive. */
static inline int64_t ldg_floor_div(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline uint32_t ldg_popcount(uint32_t bits) {
    bits -= (bits >> 1) & 0x55555555U;
    bits = (bits & 0x33333333U) + ((bits >> 2) & 0x33333333U);
    return (((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U) >> 24;
}

/* The position of the lowest set bit. `bits` is not 0. */
static inline uint32_t ldg_lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint64_t below = ~bits & (bits - 1);
    return ldg_popcount((uint32_t)below) + ldg_popcount((uint32_t)(below >> 32));
#endif
}

static inline uint32_t ldg_highest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return 63 - (uint32_t)__builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2) bits |= bits >> shift;
    return ldg_lowest_bit(bits ^ bits >> 1);
#endif
}

static inline ledge_point ldg_point(int32_t x, int32_t y, int32_t z) {
    ledge_point point = {x, y, z};
    return point;
}

/* Makes room for `needed` items in a heap array, at least doubling it. Returns the array, which may
 * have moved, or NULL, with the old one and *capacity as they were. */
void *ldg_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
