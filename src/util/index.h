/* Numbers places, each a column, a row and a layer, in the order they come. A hash table. */
#ifndef LDG_INDEX_H
#define LDG_INDEX_H

#include "util/pool.h"
#include "util/tile.h"

#define LDG_NONE UINT32_MAX

typedef struct ldg_index {
    ldg_array keys;  /* uint64_t, by number */
    ldg_array slots; /* uint32_t: a number, or LDG_NONE */
    uint32_t count;
    uint32_t slot_count; /* in use: a power of two that is at least twice `count` */
} ldg_index;

static inline uint64_t ldg_place_key(ldg_place place) {
    LDG_ASSERT(((uint32_t)place.x | (uint32_t)place.y) <= UINT16_MAX && place.layer >= 0);
    return (uint64_t)place.layer << 32 | (uint32_t)(uint16_t)place.y << 16 | (uint16_t)place.x;
}

static inline ldg_place ldg_index_place(const ldg_index *index, uint32_t number) {
    uint64_t key = ((const uint64_t *)index->keys.items)[number];
    return ldg_place_of((uint16_t)key, (uint16_t)(key >> 16), (int32_t)(key >> 32));
}

/* The slot that holds the key's number, or the free one where it belongs. */
static inline uint32_t *ldg_index_slot(const ldg_index *index, uint64_t key) {
    const uint64_t *keys = (const uint64_t *)index->keys.items;
    uint32_t *slots = (uint32_t *)index->slots.items;
    uint32_t slot = (uint32_t)((key * 0x9E3779B97F4A7C15U >> 32) * index->slot_count >> 32);
    while (slots[slot] != LDG_NONE && keys[slots[slot]] != key)
        slot = (slot + 1) & (index->slot_count - 1);
    return &slots[slot];
}

/* The place's number, or LDG_NONE. */
static inline uint32_t ldg_index_find(const ldg_index *index, ldg_place place) {
    return *ldg_index_slot(index, ldg_place_key(place));
}

/* Makes `slot_count` slots, a power of two, and enters the places so far in them. */
bool ldg_index_resize(ldg_pool *pool, ldg_index *index, uint64_t slot_count);

/* Empties the index, which must be done before its first use. */
static inline bool ldg_index_start(ldg_pool *pool, ldg_index *index, uint32_t slot_count) {
    index->count = 0;
    return ldg_index_resize(pool, index, slot_count);
}

/* The place's number, which is the next if it is new; or LDG_NONE, and the pool says why. */
LDG_INLINE uint32_t ldg_index_enter(ldg_pool *pool, ldg_index *index, ldg_place place) {
    uint64_t key = ldg_place_key(place);
    uint32_t *slot = ldg_index_slot(index, key), number = index->count;
    if (*slot != LDG_NONE) return *slot;
    if (!ldg_reserve(pool, &index->keys, number + 1, sizeof key)) return LDG_NONE;
    ((uint64_t *)index->keys.items)[number] = key;
    *slot = index->count++;
    bool crowded = number >= index->slot_count / 2;
    return crowded && !ldg_index_resize(pool, index, (uint64_t)index->slot_count * 4) ? LDG_NONE
                                                                                      : number;
}

/* The same, with an item of `items` for each place. A new place's item is all zeros. */
void *ldg_index_item(ldg_pool *pool, ldg_index *index, ldg_place place, ldg_array *items,
                     size_t item_size);

void ldg_index_free(ldg_pool *pool, ldg_index *index);

#endif
