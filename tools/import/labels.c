#include "import/labels.h"

#include <stdbool.h>

int32_t merge_labels(label *labels, int32_t one, int32_t other) {
    one = root_label(labels, one);
    other = root_label(labels, other);
    int32_t root = MIN(one, other), later = MAX(one, other);
    if (later != root) labels[root].floors += labels[later].floors;
    return labels[later].parent = root;
}

/* Edges and visits are counted from 1, so that 0 is none. */
typedef struct node {
    uint32_t edge;  /* the next one to follow */
    uint32_t visit; /* when it was first met */
    bool finished;  /* of a root: nothing more can join its area */
} node;

typedef struct out_edge {
    int32_t to;
    uint32_t next; /* from the same node */
} out_edge;

typedef struct cycle_search {
    label *labels;
    node *nodes;
    const out_edge *edges;
    int32_t *path,
        *heads; /* two stacks: the nodes being visited, and the first of each area there */
    uint32_t visits;
} cycle_search;

/* Gabow's path-based search for strongly connected components. */
static void search_from(cycle_search *all, int32_t start) {
    node *nodes = all->nodes;
    size_t depth = 0, heads = 0;
    nodes[start].visit = ++all->visits;
    all->path[depth++] = all->heads[heads++] = start;
    while (depth > 0) {
        int32_t at = all->path[depth - 1];
        if (!nodes[at].edge) {
            depth--;
            if (all->heads[heads - 1] != at) continue;
            heads--;
            nodes[root_label(all->labels, at)].finished = true;
            continue;
        }
        out_edge edge = all->edges[nodes[at].edge];
        nodes[at].edge = edge.next;
        if (!nodes[edge.to].visit) {
            nodes[edge.to].visit = ++all->visits;
            all->path[depth++] = all->heads[heads++] = edge.to;
        } else if (!nodes[root_label(all->labels, edge.to)].finished) {
            while (nodes[all->heads[heads - 1]].visit > nodes[edge.to].visit)
                (void)merge_labels(all->labels, all->heads[--heads], edge.to);
        }
    }
}

void merge_cycles(label *labels, size_t label_count, const label_edge *edges, size_t edge_count) {
    if (edge_count == 0) return;
    g_autofree node *nodes = g_new0(node, label_count);
    g_autofree out_edge *out = g_new0(out_edge, edge_count + 1);
    g_autofree int32_t *path = g_new0(int32_t, edge_count + 1);
    g_autofree int32_t *heads = g_new0(int32_t, edge_count + 1);
    for (size_t i = 0; i < edge_count; i++) {
        node *from = &nodes[root_label(labels, edges[i].from)];
        out[i + 1] = (out_edge){root_label(labels, edges[i].to), from->edge};
        from->edge = (uint32_t)i + 1;
    }
    cycle_search all = {labels, nodes, out, path, heads, 0};
    for (size_t i = 0; i < label_count; i++)
        if (nodes[i].edge) search_from(&all, (int32_t)i);
}
