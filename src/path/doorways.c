#include "path/doorways.h"

/* A doorway that has arcs as its doors stand. */
typedef struct door_passage {
    const ldg_doorway *doorway;
    const ldg_doorway_arc *arcs, *end;
    int32_t gates;
    int32_t rest;  /* a bound on the cost from any of its nodes to the goal */
    int32_t least; /* of the gates that have got cheaper since its arcs were last followed */
    bool knows_rests;
} door_passage;

/* A parent is a node. One that leads here by the labels, and not by an arc, has the flag. */
enum { FROM_START = -1, BY_LABELS = 1 << 30 };

typedef struct gate_search {
    ldg_labels *labels;
    const ledge_tables *tables;
    const ldg_ends *ends;
    door_passage *passages, *end;
    int32_t *costs, *parents, *rests;
    int32_t best, last_gate; /* FROM_START while no doorway has helped */
    bool has_scattered_ends;
} gate_search;

/* ---- Which doorways matter ---- */

static int32_t octile_to_rect(ldg_rect rect, int32_t x, int32_t y, int32_t border,
                              int32_t diagonal) {
    return ldg_octile((int32_t)ldg_max(ldg_max(rect.x0 - x, x - rect.x1) - border, 0),
                      (int32_t)ldg_max(ldg_max(rect.y0 - y, y - rect.y1) - border, 0), diagonal);
}

/* LDG_DOOR_STATES if its doors differ. */
static int doorway_state(const ledge_tables *tables, const ledge_map *map,
                         const ldg_doorway *doorway) {
    uint32_t open = 0;
    for (uint32_t i = doorway->first_door; i < doorway[1].first_door; i++)
        open += ldg_door_is_open(map, tables->doorway_doors[i]);
    if (open == 0) return LDG_SHUT;
    return open == doorway[1].first_door - doorway->first_door ? LDG_OPEN : LDG_DOOR_STATES;
}

static bool list_passages(gate_search *search, const ledge_map *map, const ldg_heuristic *heuristic,
                          ldg_place start) {
    const ledge_tables *tables = search->tables;
    const ldg_goal *goal = &heuristic->goal;
    int32_t diagonal = heuristic->diagonal;
    bool walks = !tables->labels->has_portals;
    for (uint32_t i = 0; i < tables->labels->doorway_count; i++) {
        const ldg_doorway *doorway = tables->doorways + i;
        int state = doorway_state(tables, map, doorway);
        uint32_t first = doorway->first_arc[state == LDG_OPEN],
                 end = state == LDG_SHUT ? doorway->first_arc[LDG_OPEN] : doorway[1].first_arc[0];
        if (first == end && state != LDG_DOOR_STATES) continue;
        int32_t rest = walks ? octile_to_rect(doorway->cells, goal->at.x, goal->at.y,
                                              1 + goal->radius, diagonal)
                             : 0;
        if (walks &&
            octile_to_rect(doorway->cells, start.x, start.y, 1, diagonal) + rest >= search->best)
            continue;
        if (state == LDG_DOOR_STATES) return false;
        door_passage passage = {doorway,
                                tables->doorway_arcs + first,
                                tables->doorway_arcs + end,
                                (int32_t)(doorway[1].first_gate - doorway->first_gate),
                                rest,
                                LDG_NO_WAY,
                                false};
        *search->end++ = passage;
    }
    return true;
}

/* ---- The search ---- */

/* The costs between a passage's gates and what was scattered on one side. Gives the least. */
static int32_t gather_gates(const gate_search *search, const door_passage *passage, int side,
                            int32_t *costs) {
    const ldg_doorway *doorway = passage->doorway;
    const int32_t *rows = search->tables->gate_rows;
    const int32_t *row = rows + doorway->first_row[!side],
                  *end = rows + (side == LDG_INWARD ? doorway->first_row[LDG_INWARD]
                                                    : doorway[1].first_row[LDG_OUTWARD]);
    int32_t gates = passage->gates, least = LDG_NO_WAY;
    for (int32_t gate = 0; gate < gates; gate++) costs[gate] = LDG_NO_WAY;
    for (; row < end; row += 1 + gates) {
        int32_t cost = ldg_scattered(search->labels, side, (uint32_t)row[0]);
        if (cost >= search->best) continue;
        for (int32_t gate = 0; gate < gates; gate++)
            costs[gate] = cost + row[1 + gate] < costs[gate] ? cost + row[1 + gate] : costs[gate];
    }
    for (int32_t gate = 0; gate < gates; gate++) least = costs[gate] < least ? costs[gate] : least;
    return least;
}

static void enter_passage(const gate_search *search, door_passage *passage) {
    const ldg_doorway *doorway = passage->doorway;
    for (uint32_t node = doorway->first_node; node < doorway[1].first_node; node++) {
        search->costs[node] = LDG_NO_WAY;
        search->parents[node] = FROM_START;
    }
    passage->least =
        gather_gates(search, passage, LDG_OUTWARD, search->costs + doorway->first_node);
}

static void spread_from_gate(const gate_search *search, int32_t node, uint32_t gate) {
    const int32_t *row =
        search->tables->gate_costs + (size_t)gate * search->tables->labels->gate_count;
    int32_t cost = search->costs[node];
    for (door_passage *passage = search->passages; passage < search->end; passage++) {
        const int32_t *onward = row + passage->doorway->first_gate;
        int32_t *costs = search->costs + passage->doorway->first_node,
                *parents = search->parents + passage->doorway->first_node;
        int32_t bound = search->best - passage->rest;
        for (int32_t i = 0, gates = passage->gates; i < gates; i++) {
            int32_t sum = cost + onward[i];
            if (sum >= (costs[i] < bound ? costs[i] : bound)) continue;
            costs[i] = sum;
            parents[i] = node | BY_LABELS;
            passage->least = (int32_t)ldg_min(passage->least, sum);
        }
    }
}

static void leave_by_gate(gate_search *search, door_passage *passage, int32_t gate) {
    int32_t first = (int32_t)passage->doorway->first_node, node = first + gate;
    if (!search->has_scattered_ends) ldg_scatter(search->labels, LDG_INWARD, search->ends);
    if (!passage->knows_rests)
        (void)gather_gates(search, passage, LDG_INWARD, search->rests + first);
    search->has_scattered_ends = passage->knows_rests = true;
    if (search->costs[node] + search->rests[node] < search->best) {
        search->best = search->costs[node] + search->rests[node];
        search->last_gate = node;
    }
    spread_from_gate(search, node, passage->doorway->first_gate + (uint32_t)gate);
}

/* A doorway is small, so Bellman and Ford's rounds are quicker than a queue. */
static void follow_arcs(gate_search *search, door_passage *passage) {
    int32_t first = (int32_t)passage->doorway->first_node;
    int32_t *costs = search->costs + first, *parents = search->parents + first;
    int32_t bound = search->best - passage->rest;
    bool is_cheaper[LDG_MOST_DOORWAY_NODES];
    memset(is_cheaper, 0, (size_t)passage->gates);
    passage->least = LDG_NO_WAY;
    for (bool changes = true; changes;) {
        changes = false;
        for (const ldg_doorway_arc *arc = passage->arcs; arc < passage->end; arc++) {
            int32_t sum = costs[arc->from] + arc->cost;
            if (sum >= costs[arc->to] || sum >= bound) continue;
            costs[arc->to] = sum;
            parents[arc->to] = first + arc->from;
            changes = is_cheaper[arc->to] = true;
        }
    }
    for (int32_t gate = 0; gate < passage->gates; gate++)
        if (is_cheaper[gate] && !(parents[gate] & BY_LABELS)) leave_by_gate(search, passage, gate);
}

static void search_gates(gate_search *search) {
    for (door_passage *passage = search->passages; passage < search->end; passage++)
        enter_passage(search, passage);
    for (;;) {
        door_passage *next = NULL;
        int32_t least = search->best;
        for (door_passage *passage = search->passages; passage < search->end; passage++) {
            if (passage->least + passage->rest >= least) continue;
            least = passage->least + passage->rest;
            next = passage;
        }
        if (!next) return;
        follow_arcs(search, next);
    }
}

/* ---- The way ---- */

static ldg_place place_of_node(const gate_search *search, int32_t node) {
    const ldg_doorway_node *own = search->tables->doorway_nodes + node;
    return ldg_place_of(own->at.x, own->at.y, own->layer);
}

static bool trace_between(ldg_labels *labels, ldg_place from, const ldg_ends *ends, int32_t cost) {
    ldg_meeting meeting = ldg_meet(labels, from, ends, cost);
    LDG_ASSERT(meeting.cost == cost);
    return ldg_trace_meeting(labels, &meeting);
}

static bool trace_gates(const gate_search *search, ldg_place at) {
    int32_t rest = search->rests[search->last_gate], *children = search->rests, node = FROM_START;
    for (int32_t parent = search->last_gate; parent != FROM_START;) {
        parent &= ~BY_LABELS;
        children[parent] = node;
        node = parent;
        parent = search->parents[node];
    }
    for (int32_t spent = 0; node != FROM_START; node = children[node]) {
        ldg_place place = place_of_node(search, node);
        if (search->parents[node] & BY_LABELS) { /* as FROM_START is */
            ldg_ends gate;
            gate.count = 0;
            (void)ldg_add_end(search->tables, &gate, place);
            if (!trace_between(search->labels, at, &gate, search->costs[node] - spent))
                return false;
        } else if (!ldg_add_corner(search->labels, search->tables->doorway_nodes[node].at,
                                   place.layer, LDG_HOP_IS_MOVE)) {
            return false;
        }
        at = place;
        spent = search->costs[node];
    }
    return trace_between(search->labels, at, search->ends, rest);
}

ledge_status ldg_pass_doorways(ldg_door_search *scratch, ldg_labels *labels, const ledge_map *map,
                               const ldg_heuristic *heuristic, ldg_place start,
                               const ldg_ends *ends, ldg_meeting *meeting) {
    ldg_pool *pool = labels->query->pool;
    const ledge_tables *tables = labels->query->tables;
    size_t nodes = tables->labels->node_count;
    if (!ldg_reserve(pool, &scratch->passages, tables->labels->doorway_count,
                     sizeof(door_passage)) ||
        !ldg_reserve(pool, &scratch->nodes, 3 * nodes + 1, sizeof(int32_t)))
        return pool->failure;
    door_passage *passages = (door_passage *)scratch->passages.items;
    int32_t *costs = (int32_t *)scratch->nodes.items;
    gate_search search = {labels,        tables,     ends,          passages,
                          passages,      costs,      costs + nodes, costs + 2 * nodes,
                          meeting->cost, FROM_START, false};
    if (!list_passages(&search, map, heuristic, start)) return LEDGE_BUDGET;
    search_gates(&search);
    if (search.best == LDG_NO_WAY) return LEDGE_BUDGET;
    meeting->cost = search.best;
    bool traced = search.last_gate == FROM_START ? ldg_trace_meeting(labels, meeting)
                                                 : trace_gates(&search, start);
    return traced ? (ledge_status)LEDGE_OK : pool->failure;
}
