#include "path/search.h"

#include "move/traits.h"

#include <stdlib.h>

ledge_status ledge_search_create(size_t max_bytes, ledge_search **out) {
    *out = (ledge_search *)calloc(1, sizeof **out);
    if (!*out) return LEDGE_OUT_OF_MEMORY;
    ldg_pool_init(&(*out)->pool, max_bytes);
    return LEDGE_OK;
}

static void empty_search(ledge_search *search) {
    ldg_pool *pool = &search->pool;
    ldg_array_free(pool, &search->list);
    ldg_array_free(pool, &search->moves);
    ldg_astar_free(pool, &search->astar);
    ldg_jps_free(pool, &search->jps);
    ldg_sweep_free(pool, &search->sweep);
    ldg_lookup_free(pool, &search->lookup);
    ldg_proof_free(pool, &search->proof);
    ldg_fill_free(pool, &search->fill);
    ldg_array_free(pool, &search->portals);
    ldg_index_free(pool, &search->spare_index);
    ldg_queue_free(pool, &search->spare_queue);
    ldg_array_free(pool, &search->spare);
    LDG_ASSERT(pool->held == 0);
}

void ledge_search_destroy(ledge_search *search) {
    if (search) empty_search(search);
    free(search);
}

size_t ledge_search_bytes(const ledge_search *search) {
    return search->pool.held;
}

void ledge_search_trim(ledge_search *search, size_t keep_bytes) {
    if (search->pool.held > keep_bytes) empty_search(search);
}

int64_t ledge_search_work(const ledge_search *search) {
    return search->work;
}

bool ldg_query_read(const ledge_map *map, ledge_search *search, const ledge_body *body,
                    const ledge_search_options *options, ledge_search_options *own,
                    ldg_query *query) {
    static const ledge_search_options defaults = LEDGE_SEARCH_OPTIONS_INIT;
    *own = defaults;
    if (!LDG_SIZED_READ(own, options, LDG_FIRST_SEARCH_OPTIONS_SIZE) || own->budget < 0 ||
        own->limit < 0 || own->flags > LEDGE_SEARCH_NEAREST ||
        !ldg_walker_read(map, body, &query->body))
        return false;
    query->map = map;
    query->pool = &search->pool;
    query->list = &search->list;
    query->tables = own->tables;
    query->filter = own->filter && own->filter->allow ? own->filter : NULL;
    query->refusals = NULL;
    query->budget = ldg_limit_read(own->budget);
    query->has_budget = own->budget != LEDGE_NO_LIMIT;
    query->limit = ldg_limit_read(own->limit);
    search->work = 0;
    return !query->tables || (query->tables->map_hash == map->hash &&
                              ldg_bodies_move_alike(map, &query->tables->body, &query->body));
}

ledge_status ldg_search_answer(ledge_search *search, ldg_query *query, ldg_answerer *answer,
                               const void *question) {
    int64_t budget = query->budget;
    for (bool was_empty = search->pool.held == 0;; was_empty = true) {
        query->budget = budget;
        ledge_status status = answer(search, query, question);
        search->work = budget - query->budget;
        if (status != LEDGE_SCRATCH_FULL || was_empty) return status;
        empty_search(search);
    }
}
