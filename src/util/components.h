/* The strongly connected components of a graph, by Tarjan's search. */
#ifndef LDG_COMPONENTS_H
#define LDG_COMPONENTS_H

#include "util/pool.h"

typedef struct ldg_graph {
    uint32_t count;
    const uint32_t *first_arc; /* by node, with one more at the end */
    const uint32_t *arcs;      /* the node that each leads to */
} ldg_graph;

/* Numbers each node's component, so that no arc leads to a higher one, and lists the nodes by
 * rising component in `order`. Gives how many there are, or 0 if memory ran out. The graph has
 * nodes. */
uint32_t ldg_find_components(ldg_pool *pool, ldg_graph graph, uint32_t *component, uint32_t *order);

#endif
