/* A search's scratch. */
#ifndef LDG_SEARCH_H
#define LDG_SEARCH_H

#include "path/astar.h"
#include "path/jump_points.h"
#include "path/lookup.h"
#include "path/proof.h"
#include "path/sweep.h"

/* What settled a path. */
typedef enum ldg_method {
    LDG_BY_HEURISTIC, /* the goal is beyond the limit */
    LDG_BY_STRAIGHT,
    LDG_BY_LABELS,
    LDG_BY_SWEEP,
    LDG_BY_JUMP_POINTS,
    LDG_BY_ASTAR,
    LDG_BY_REGIONS,
    LDG_BY_CLOSURE,
    LDG_BY_GOAL_SIDE,
    LDG_METHODS
} ldg_method;

struct ledge_search {
    ldg_pool pool;
    ldg_array list, moves; /* the answer: points, and for a route their kinds */
    ldg_astar astar;
    ldg_jps jps;
    ldg_sweep sweep;
    ldg_lookup lookup;
    ldg_proof proof;
    ldg_fill fill;
    ldg_array portals;

    /* For whichever question needs them: nearest, a flood, a field or an audit. */
    ldg_index spare_index;
    ldg_queue spare_queue;
    ldg_array spare;

    int64_t work;
    ldg_method method; /* for the tests, which check that each really runs */
};

/* Reads the options too into *own. False if they or the body make no sense. */
bool ldg_query_read(const ledge_map *map, ledge_search *search, const ledge_body *body,
                    const ledge_search_options *options, ledge_search_options *own,
                    ldg_query *query);

/* Answers a question, with the outputs that it points to. */
typedef ledge_status ldg_answerer(ledge_search *search, ldg_query *query, const void *question);

/* Calls `answer`. If the scratch fills up, it is emptied of what earlier searches left and `answer`
 * is called again, so that they never make a search fail. */
ledge_status ldg_search_answer(ledge_search *search, ldg_query *query, ldg_answerer *answer,
                               const void *question);

#endif
