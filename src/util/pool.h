/* Arrays that grow on demand, under one cap. */
#ifndef LDG_POOL_H
#define LDG_POOL_H

#include "base.h"

typedef struct ldg_pool {
    size_t held, cap;     /* in bytes */
    ledge_status failure; /* why an array last failed to grow */
} ldg_pool;

typedef struct ldg_array {
    void *items;
    size_t bytes;
} ldg_array;

/* A `cap` of 0 is none. */
void ldg_pool_init(ldg_pool *pool, size_t cap);
bool ldg_array_grow(ldg_pool *pool, ldg_array *array, uint64_t bytes);
void ldg_array_free(ldg_pool *pool, ldg_array *array);

static inline bool ldg_pool_fail(ldg_pool *pool, ledge_status failure) {
    pool->failure = failure;
    return false;
}

/* Makes room for `count` items, keeping those that are there. If false, the pool says why. */
static inline bool ldg_reserve(ldg_pool *pool, ldg_array *array, uint64_t count, size_t item_size) {
    return count * item_size <= array->bytes || ldg_array_grow(pool, array, count * item_size);
}

#endif
