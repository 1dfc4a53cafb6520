#include "util/index.h"

bool ldg_index_resize(ldg_pool *pool, ldg_index *index, uint64_t slot_count) {
    if (slot_count > UINT32_MAX) return ldg_pool_fail(pool, LEDGE_OUT_OF_MEMORY);
    if (!ldg_reserve(pool, &index->slots, slot_count, sizeof(uint32_t))) return false;
    index->slot_count = (uint32_t)slot_count;
    memset(index->slots.items, 0xFF, (size_t)slot_count * sizeof(uint32_t));
    const uint64_t *keys = (const uint64_t *)index->keys.items;
    for (uint32_t number = 0; number < index->count; number++)
        *ldg_index_slot(index, keys[number]) = number;
    return true;
}

void *ldg_index_item(ldg_pool *pool, ldg_index *index, ldg_place place, ldg_array *items,
                     size_t item_size) {
    uint32_t next = index->count, number = ldg_index_enter(pool, index, place);
    if (number == LDG_NONE || !ldg_reserve(pool, items, (uint64_t)number + 1, item_size))
        return NULL;
    void *item = (char *)items->items + (size_t)number * item_size;
    return number == next ? memset(item, 0, item_size) : item;
}

void ldg_index_free(ldg_pool *pool, ldg_index *index) {
    ldg_array_free(pool, &index->keys);
    ldg_array_free(pool, &index->slots);
}
