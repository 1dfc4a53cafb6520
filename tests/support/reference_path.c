#include "support/reference_path.h"

#include "support/reference_move.h"

#include <stdlib.h>

static int by_place(const void *first, const void *second) {
    const ledge_point *a = first, *b = second;
    if (a->y != b->y) return a->y < b->y ? -1 : 1;
    if (a->x != b->x) return a->x < b->x ? -1 : 1;
    return (a->z > b->z) - (a->z < b->z);
}

int32_t ref_floor_number(const ref_graph *graph, ledge_point floor) {
    const ledge_point *found = bsearch(&floor, graph->floors, graph->count, sizeof floor, by_place);
    return found ? (int32_t)(found - graph->floors) : -1;
}

/* Arrays double whenever their count is a power of two. */
static void *with_room(void *items, int32_t count, size_t size) {
    if (count & (count - 1)) return items;
    void *grown = realloc(items, (2 * (size_t)count + 1) * size);
    if (!grown) abort();
    return grown;
}

static void add_edge(ref_graph *graph, int32_t from, const ref_move *move) {
    int32_t count = graph->first_edge[from + 1]++;
    graph->edges = with_room(graph->edges, count, sizeof *graph->edges);
    graph->edges[count] =
        (ref_edge){from, ref_floor_number(graph, move->end), move->kind, move->fall, move->cost};
}

ref_graph ref_graph_of(const world *place, const ledge_body *body) {
    ref_walker walker = ref_searcher_of(place, body);
    ref_graph graph = {with_room(NULL, 0, sizeof(ledge_point)), 0, NULL, NULL};
    for (int32_t i = 0; i < place->width * place->height; i++) {
        ledge_point at = {i % place->width, i / place->width, 0};
        const ref_cell *cell = ref_cell_at(&walker, at);
        for (int32_t j = 0; j < cell->count; j++) {
            graph.floors = with_room(graph.floors, graph.count, sizeof *graph.floors);
            graph.floors[graph.count++] = POINT(at.x, at.y, cell->floors[j].z);
        }
    }
    graph.first_edge = calloc((size_t)graph.count + 1, sizeof *graph.first_edge);
    for (int32_t from = 0; from < graph.count; from++) {
        graph.first_edge[from + 1] = graph.first_edge[from];
        ref_move moves[REF_MAX_MOVES];
        int32_t count = ref_moves(&walker, graph.floors[from], moves);
        for (int32_t i = 0; i < count; i++) add_edge(&graph, from, &moves[i]);
    }
    ref_walker_free(&walker);
    return graph;
}

void ref_graph_free(ref_graph *graph) {
    free(graph->floors);
    free(graph->edges);
    free(graph->first_edge);
}

const ref_edge *ref_edge_between(const ref_graph *graph, ledge_point from, ledge_point to) {
    int32_t start = ref_floor_number(graph, from), end = ref_floor_number(graph, to);
    const ref_edge *best = NULL;
    if (start < 0) return NULL;
    for (int32_t i = graph->first_edge[start]; i < graph->first_edge[start + 1]; i++)
        if (graph->edges[i].to == end && (!best || graph->edges[i].cost < best->cost))
            best = &graph->edges[i];
    return best;
}

int64_t ref_move_cost(const ref_graph *graph, ledge_point from, ledge_point to) {
    const ref_edge *edge = ref_edge_between(graph, from, to);
    return edge ? edge->cost : REF_NO_WAY;
}

static int32_t cheapest_of(const int64_t *costs, const int32_t *open, int32_t count) {
    int32_t best = 0;
    for (int32_t i = 1; i < count; i++)
        if (costs[open[i]] < costs[open[best]]) best = i;
    return best;
}

int64_t *ref_costs(const ref_graph *graph, int32_t origin, bool backward,
                   const ledge_filter *filter) {
    int64_t *costs = malloc(graph->count * sizeof *costs);
    int32_t *open = malloc(graph->count * sizeof *open), open_count = 0;
    for (int32_t i = 0; i < graph->count; i++) costs[i] = REF_NO_WAY;
    costs[origin] = 0;
    open[open_count++] = origin;
    while (open_count > 0) {
        int32_t best = cheapest_of(costs, open, open_count), at = open[best];
        open[best] = open[--open_count];
        int32_t last = graph->first_edge[backward ? graph->count : at + 1];
        for (int32_t i = backward ? 0 : graph->first_edge[at]; i < last; i++) {
            ref_edge edge = graph->edges[i];
            int32_t next = backward ? edge.from : edge.to;
            if ((backward && edge.to != at) || costs[at] + edge.cost >= costs[next]) continue;
            if (filter && !filter->allow(filter->context, graph->floors[edge.to])) continue;
            if (costs[next] == REF_NO_WAY) open[open_count++] = next;
            costs[next] = costs[at] + edge.cost;
        }
    }
    free(open);
    return costs;
}

int32_t ref_nearest_floor(const ref_graph *graph, const int64_t *costs, ledge_point to,
                          int32_t cell_size) {
    int32_t best = -1;
    ref_wide least = 0;
    for (int32_t i = 0; i < graph->count; i++) {
        if (costs[i] == REF_NO_WAY) continue;
        ref_wide distance = ref_distance_squared(graph->floors[i], to, cell_size);
        if (best < 0 || distance < least || (distance == least && costs[i] < costs[best])) {
            best = i;
            least = distance;
        }
    }
    return best;
}

/* A chain of fleeing moves: what the target costs at its end, and what the chain itself does. */
typedef struct chain {
    int64_t end, cost;
} chain;

int32_t *ref_flight(const ref_graph *graph, const int64_t *costs, const ledge_body *body,
                    const ledge_filter *filter) {
    int32_t climb = body->jump > body->step ? body->jump : body->step;
    int32_t *first = malloc(graph->count * sizeof *first);
    chain *best = calloc(graph->count, sizeof *best);
    for (int32_t i = 0; i < graph->count; i++) {
        first[i] = i;
        best[i] = (chain){costs[i], 0};
    }
    for (bool improved = true; improved;) {
        improved = false;
        for (int32_t i = 0; i < graph->first_edge[graph->count]; i++) {
            ref_edge edge = graph->edges[i];
            if (costs[edge.to] <= costs[edge.from] || edge.fall > body->safe_fall) continue;
            chain offer = {best[edge.to].end, best[edge.to].cost + edge.cost};
            chain held = best[edge.from];
            bool is_better = offer.end != held.end     ? offer.end > held.end
                             : offer.cost != held.cost ? offer.cost < held.cost
                                                       : edge.to < first[edge.from];
            if (!is_better || edge.fall > climb) continue;
            if (filter && !filter->allow(filter->context, graph->floors[edge.to])) continue;
            best[edge.from] = offer;
            first[edge.from] = edge.to;
            improved = true;
        }
    }
    free(best);
    return first;
}
