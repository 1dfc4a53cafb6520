/* The question that a search is working on. */
#ifndef LDG_QUERY_H
#define LDG_QUERY_H

#include "move/moves.h"
#include "path/tables.h"

/* Floors that a filter has been found to refuse, for the methods that ask no filter. */
enum { LDG_MOST_REFUSALS = 32 };
typedef struct ldg_refusals {
    int32_t count;
    ldg_place places[LDG_MOST_REFUSALS];
} ldg_refusals;

typedef struct ldg_query {
    const ledge_map *map;
    ledge_body body;              /* as ldg_walker_read gives it */
    const ledge_tables *tables;   /* optional */
    const ledge_filter *filter;   /* NULL, or with an `allow` */
    const ldg_refusals *refusals; /* optional: no move leaves these */
    int64_t budget;               /* what is left of it */
    int64_t limit;                /* the most that a way may cost */
    bool has_budget;
    ldg_pool *pool;
    ldg_array *list; /* ledge_point: the answer */
} ldg_query;

/* With no limits, and for a body that has been read. */
static inline ldg_query ldg_query_of(const ledge_map *map, const ledge_body *body, ldg_pool *pool) {
    ldg_query query = {map, *body, NULL, NULL, NULL, INT64_MAX, INT64_MAX, false, pool, NULL};
    return query;
}

static inline int64_t ldg_limit_read(int32_t limit) {
    return limit == LEDGE_NO_LIMIT ? INT64_MAX : limit;
}

/* What is left of the budget after that much more work. */
static inline int64_t ldg_reserve_after(const ldg_query *query, int64_t work) {
    return ldg_max(query->budget - work, 0);
}

LDG_INLINE ledge_point ldg_query_point(const ldg_query *query, ldg_place place) {
    return ldg_point_at(query->map, query->body.width, place);
}

static inline bool ldg_query_allows(const ldg_query *query, ldg_place place) {
    return !query->filter || ldg_filter_allows(query->filter, ldg_query_point(query, place));
}

/* The place at the end of a step that is one of a floor's `crossings` in the tables. */
LDG_INLINE ldg_place ldg_cross(const ldg_query *query, ldg_place place, uint32_t crossings,
                               uint32_t direction) {
    int32_t layer = (int32_t)(crossings >> LDG_DIRECTIONS) - 1;
    if (layer < 0) {
        ledge_point at = ldg_query_point(query, place);
        layer = ldg_take_known_step(query->map, &query->body, direction, &at);
    }
    return ldg_place_beside(place, direction, layer);
}

static inline ldg_place ldg_query_cross(const ldg_query *query, ldg_place place,
                                        uint32_t direction) {
    return ldg_cross(query, place,
                     query->tables ? query->tables->crossings[ldg_table_floor(query->tables, place)]
                                   : 0,
                     direction);
}

/* The answer's list, with room for `count` points; or NULL, and the pool says why. */
static inline ledge_point *ldg_query_list(const ldg_query *query, uint64_t count) {
    return ldg_reserve(query->pool, query->list, count + 1, sizeof(ledge_point))
               ? (ledge_point *)query->list->items
               : NULL;
}

#endif
