#include "util/pool.h"

#include <stdlib.h>

void ldg_pool_init(ldg_pool *pool, size_t cap) {
    pool->held = 0;
    pool->cap = cap ? cap : SIZE_MAX;
    pool->failure = LEDGE_OK;
}

bool ldg_array_grow(ldg_pool *pool, ldg_array *array, uint64_t bytes) {
    uint64_t spare = pool->cap > pool->held ? pool->cap - pool->held : 0;
    if (bytes - array->bytes > spare)
        return ldg_pool_fail(pool,
                             pool->cap == SIZE_MAX ? LEDGE_OUT_OF_MEMORY : LEDGE_SCRATCH_FULL);
    /* Room to grow into, but near the cap leave most of what remains to the other arrays. */
    uint64_t slack = bytes / 2 + 64, most_slack = (spare - (bytes - array->bytes)) / 8;
    size_t larger = (size_t)(bytes + (slack < most_slack ? slack : most_slack));
    void *items = realloc(array->items, larger);
    if (!items) return ldg_pool_fail(pool, LEDGE_OUT_OF_MEMORY);
    pool->held += larger - array->bytes;
    array->items = items;
    array->bytes = larger;
    return true;
}

void ldg_array_free(ldg_pool *pool, ldg_array *array) {
    free(array->items);
    pool->held -= array->bytes;
    array->items = NULL;
    array->bytes = 0;
}
