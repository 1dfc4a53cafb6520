#include "util/components.h"

#define NOT_YET UINT32_MAX

typedef struct tarjan_node {
    uint32_t visit,
        low; /* when it was first seen, from 1; the earliest open node that it leads to */
    uint32_t arc, parent, below; /* `below` it on the stack of open nodes */
} tarjan_node;

typedef struct tarjan {
    ldg_graph graph;
    tarjan_node *nodes;
    uint32_t *component, *order;
    uint32_t visits, top, components, listed;
} tarjan;

static uint32_t open_node(tarjan *search, uint32_t node, uint32_t parent) {
    search->visits++;
    tarjan_node opened = {search->visits, search->visits, search->graph.first_arc[node], parent,
                          search->top};
    search->nodes[node] = opened;
    search->top = node;
    return node;
}

static uint32_t leave_node(tarjan *search, uint32_t node) {
    const tarjan_node *own = &search->nodes[node];
    if (own->low < own->visit) {
        if (own->low < search->nodes[own->parent].low) search->nodes[own->parent].low = own->low;
        return own->parent;
    }
    while (search->top != own->below) {
        search->component[search->top] = search->components;
        search->order[search->listed++] = search->top;
        search->top = search->nodes[search->top].below;
    }
    search->components++;
    return own->parent;
}

static void search_from(tarjan *search, uint32_t root) {
    for (uint32_t node = open_node(search, root, NOT_YET); node != NOT_YET;) {
        tarjan_node *own = &search->nodes[node];
        if (own->arc == search->graph.first_arc[node + 1]) {
            node = leave_node(search, node);
            continue;
        }
        uint32_t next = search->graph.arcs[own->arc++], visit = search->nodes[next].visit;
        if (visit == 0)
            node = open_node(search, next, node);
        else if (search->component[next] == NOT_YET && visit < own->low)
            own->low = visit;
    }
}

uint32_t ldg_find_components(ldg_pool *pool, ldg_graph graph, uint32_t *component,
                             uint32_t *order) {
    ldg_array nodes = {NULL, 0};
    if (!ldg_reserve(pool, &nodes, graph.count, sizeof(tarjan_node))) return 0;
    LDG_ASSERT(nodes.items != NULL);
    memset(nodes.items, 0, graph.count * sizeof(tarjan_node));
    memset(component, 0xFF, graph.count * sizeof *component);
    tarjan search = {graph, (tarjan_node *)nodes.items, component, order, 0, NOT_YET, 0, 0};
    for (uint32_t root = 0; root < graph.count; root++)
        if (search.nodes[root].visit == 0) search_from(&search, root);
    ldg_array_free(pool, &nodes);
    return search.components;
}
