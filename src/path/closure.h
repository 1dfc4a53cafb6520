/* The closure of a start: every floor that it may lead to, found without searching the map.
 *
 * It is a fill that stops at what the tables' major regions lead to, and takes those floors in all
 * at once. The tables know the map as baked. Where an instance differs, the fill makes the moves of
 * the closure's floors afresh, to see where else they lead now. It never takes a way out again, so
 * the closure may hold too much, but what it lacks is certainly unreachable. */
#ifndef LDG_CLOSURE_H
#define LDG_CLOSURE_H

#include "path/fill.h"

/* What a closure depends on. Any two starts in one major region have the same. */
typedef struct ldg_closure_key {
    uint64_t map_hash, changes_hash, major, start;
    ledge_body body;
} ldg_closure_key;

typedef struct ldg_closure {
    ldg_fill fill;
    uint64_t majors;   /* a bit for each that has been reached */
    ldg_array patches; /* ldg_place: the tiles that differ from the map as baked */
    uint32_t patch_count, next_patch;
    bool is_kept; /* it may go on from where an earlier query left it */
    bool differs, is_closed;
    ldg_closure_key key;
} ldg_closure;

/* What two look-ups can tell of the way between two floors. The query's tables have regions. */
typedef enum ldg_prospect { LDG_PARTED, LDG_UNSURE, LDG_LIKELY, LDG_JOINED } ldg_prospect;
ldg_prospect ldg_regions_tell(const ldg_query *query, ldg_place from, ldg_place to);

/* Whether a query can have a closure, and the work that it takes to start one. */
bool ldg_closure_serves(const ldg_query *query);
int64_t ldg_closure_outlay(const ldg_closure *closure, const ldg_query *query);

/* These work as the fill's do. With LEDGE_OK it is closed. */
bool ldg_closure_start(ldg_closure *closure, ldg_query *query, ldg_place start);
ledge_status ldg_closure_run(ldg_closure *closure, int64_t reserve);
void ldg_closure_free(ldg_pool *pool, ldg_closure *closure);

/* The floors of a tile that it holds so far, with any that an instance has taken away; and a
 * rectangle round all its tiles. */
uint64_t ldg_closure_floors(const ldg_closure *closure, ldg_place tile);
ldg_rect ldg_closure_bounds(const ldg_closure *closure);

#endif
