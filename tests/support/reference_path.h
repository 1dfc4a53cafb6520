/* Plain Dijkstra over the reference's moves, for checking every kind of search. */
#ifndef TEST_REFERENCE_PATH_H
#define TEST_REFERENCE_PATH_H

#include "support/reference.h"

#define REF_NO_WAY INT64_MAX

typedef struct ref_edge {
    int32_t from, to; /* numbers of floors */
    int32_t kind, fall;
    int64_t cost;
} ref_edge;

/* Every floor of a world, ordered by y, x and z, and every move of one body between them. */
typedef struct ref_graph {
    ledge_point *floors;
    int32_t count;
    ref_edge *edges;     /* ordered by `from` */
    int32_t *first_edge; /* by floor, with one more at the end */
} ref_graph;

ref_graph ref_graph_of(const world *place, const ledge_body *body);
void ref_graph_free(ref_graph *graph);

/* The number of a floor, or -1. */
int32_t ref_floor_number(const ref_graph *graph, ledge_point floor);

/* The cheapest move between two floors, or NULL. Ties go to a link, then to a step. */
const ref_edge *ref_edge_between(const ref_graph *graph, ledge_point from, ledge_point to);

/* What that move costs, or REF_NO_WAY. */
int64_t ref_move_cost(const ref_graph *graph, ledge_point from, ledge_point to);

/* The cost of each floor from `origin`, or to it if `backward`, to be freed.
 * `filter` is optional. */
int64_t *ref_costs(const ref_graph *graph, int32_t origin, bool backward,
                   const ledge_filter *filter);

/* The number of the floor nearest `to` of those that have a cost. */
int32_t ref_nearest_floor(const ref_graph *graph, const int64_t *costs, ledge_point to,
                          int32_t cell_size);

/* For each floor of a field with these costs, the floor to flee to. To be freed. The body has its
 * defaults filled in. */
int32_t *ref_flight(const ref_graph *graph, const int64_t *costs, const ledge_body *body,
                    const ledge_filter *filter);

#endif
