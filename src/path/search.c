#include "path/search.h"

#include "path/tables.h"

#include <stdlib.h>

ledge_status ledge_search_create(size_t max_bytes, ledge_search **out) {
    *out = (ledge_search *)calloc(1, sizeof **out);
    if (!*out) return LEDGE_OUT_OF_MEMORY;
    ldg_pool_init(&(*out)->pool, max_bytes);
    return LEDGE_OK;
}

static void empty_search(ledge_search *search) {
    ldg_array_free(&search->pool, &search->list);
    ldg_wave_free(&search->pool, &search->forward);
    ldg_wave_free(&search->pool, &search->backward);
    ldg_general_free(&search->pool, &search->general);
    ldg_sweep_free(&search->pool, &search->sweep);
    ldg_array_free(&search->pool, &search->by_tile);
}

void ledge_search_destroy(ledge_search *search) {
    if (search) empty_search(search);
    free(search);
}

size_t ledge_search_bytes(const ledge_search *search) {
    return search->pool.held;
}

bool ldg_query_read(const ledge_map *map, ledge_search *search, const ledge_body *body,
                    const ledge_search_options *options, ldg_query *query) {
    ledge_search_options own = LEDGE_SEARCH_OPTIONS_INIT;
    if (!LDG_SIZED_READ(&own, options, LDG_FIRST_SEARCH_OPTIONS_SIZE) || own.budget < 0)
        return false;
    options = &own;
    query->map = map;
    query->pool = &search->pool;
    query->list = &search->list;
    query->tables = options->tables;
    query->filter = options->filter && options->filter->allow ? options->filter : NULL;
    query->budget = ldg_limit_read(options->budget);
    return ldg_walker_read(map, body, &query->body) &&
           (!query->tables || ldg_tables_serve(query->tables, map, &query->body));
}

ledge_status ldg_search_answer(ledge_search *search, const ldg_query *query, ldg_answerer *answer,
                               const void *question) {
    for (bool was_empty = search->pool.held == 0;; was_empty = true) {
        ldg_query attempt = *query;
        ledge_status status = answer(search, &attempt, question);
        if (status != LEDGE_SCRATCH_FULL || was_empty) return status;
        empty_search(search);
    }
}
