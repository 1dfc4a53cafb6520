/* Doorways: takes the moves that doors may change out of the floor graph, and keeps them as arcs,
 * once for the doors shut and once for them open. See path/label_tables.h. */
#include "prepare/labelling.h"

enum { MOST_LABELLED_DOORS = 1024 };

/* ---- Which cells ---- */

/* Joins doors until no move passes the cells of two doorways. A door's `owner` is a door that holds
 * the cells of its doorway. */
static void join_doors(const ledge_map *map, ldg_rect *cells, uint32_t *owners) {
    uint32_t count = map->doors.count;
    for (uint32_t door = 0; door < count; door++) {
        for (uint32_t other = 0; other < door; other++) {
            if (owners[other] != other ||
                !ldg_rects_meet(ldg_rect_around(map, cells[door], 1), cells[other]))
                continue;
            cells[door] = ldg_rect_union(cells[door], cells[other]);
            for (uint32_t i = 0; i < door; i++) owners[i] = owners[i] == other ? door : owners[i];
            other = UINT32_MAX; /* it has grown, so start again */
        }
    }
}

static bool holds_link_end(const ldg_labelling *work, ldg_rect cells) {
    for (int32_t y = cells.y0; y <= cells.y1; y++)
        for (int32_t x = cells.x0; x <= cells.x1; x++)
            if (ldg_may_take_link_at(work->query.map, &work->query.body, x, y)) return true;
    return false;
}

/* A step or a jump depends on its two ends, and on the two cells beside a diagonal. */
static bool passes_cells(ldg_rect cells, ldg_place from, ldg_place to) {
    return ldg_rects_meet(cells, ldg_rect_of(from.x, from.y, to.x, to.y));
}

static void cut_floor(ldg_labelling *work, ldg_rect cells, ldg_place place, uint32_t number) {
    ldg_graph_floor *floor = ldg_graph_floors(work) + number;
    ldg_graph_arc *moves = LDG_ITEMS(ldg_graph_arc, work->moves);
    if (passes_cells(cells, place, place)) floor->is_served = false;
    for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++)
        if (passes_cells(cells, place, ldg_place_beside(place, direction, 0)))
            floor->next[direction] = LDG_NONE;
    for (uint32_t i = floor->first_move; i < floor[1].first_move; i++)
        if (moves[i].to != LDG_NONE && moves[i].kind != LEDGE_MOVE_LINK &&
            passes_cells(cells, place, ldg_place_of_floor(work, moves[i].to)))
            moves[i].to = LDG_NONE;
}

/* ---- Nodes and arcs ---- */

typedef struct doorway_survey {
    ldg_labelling *work;
    ldg_rect cells;
    /* First every floor round the doorway, and then those within it for each state. */
    ldg_doorway_node nodes[LDG_MOST_DOORWAY_NODES];
    bool has_arc[LDG_MOST_DOORWAY_NODES];
    uint32_t count, round_count, first_within;
    ldg_floor start;
    uint32_t from;
} doorway_survey;

static bool add_doorway_node(doorway_survey *survey, ledge_point at, int32_t layer) {
    if (survey->count == LDG_MOST_DOORWAY_NODES) return false;
    ldg_doorway_node node = {at, layer};
    survey->has_arc[survey->count] = false;
    survey->nodes[survey->count++] = node;
    return true;
}

static bool cut_cell(doorway_survey *survey, int32_t x, int32_t y) {
    const ldg_query *query = &survey->work->query;
    ldg_column_buffer buffer;
    ldg_column column;
    if (ldg_floors_at(query->map, query->body.width, x, y, &buffer, &column) != LEDGE_OK)
        return true;
    for (ldg_place place = ldg_place_of(x, y, 0); place.layer < column.count; place.layer++) {
        uint32_t floor = ldg_graph_floor_at(survey->work, place);
        ledge_point at = ldg_point(x, y, column.spans[place.layer].top);
        if (!ldg_is_height(at.z)) continue;
        if (floor != LDG_NONE) cut_floor(survey->work, survey->cells, place, floor);
        if (!passes_cells(survey->cells, place, place) &&
            !add_doorway_node(survey, at, place.layer))
            return false;
    }
    return true;
}

static bool add_doorway_arc(void *context, const ldg_move *move) {
    doorway_survey *survey = (doorway_survey *)context;
    ldg_place end = ldg_floor_place(&move->end);
    if (move->kind == LEDGE_MOVE_LINK ||
        !passes_cells(survey->cells, ldg_floor_place(&survey->start), end))
        return true;
    uint32_t to = passes_cells(survey->cells, end, end) ? survey->first_within : 0;
    while (to < survey->count && !ldg_same_point(survey->nodes[to].at, move->end.at)) to++;
    if (to == survey->count && !add_doorway_node(survey, move->end.at, end.layer)) return false;
    survey->has_arc[survey->from] = survey->has_arc[to] = true;
    ldg_doorway_arc arc = {(uint16_t)survey->from, (uint16_t)to, (int32_t)move->cost};
    return ldg_note_move(survey->work, &survey->start, move) &&
           ldg_add_item(survey->work, &survey->work->parts[LDG_PART_DOORWAY_ARCS], &arc,
                        sizeof arc);
}

static bool add_doorway_arcs(doorway_survey *survey, const ledge_map *map) {
    const ledge_body *body = &survey->work->query.body;
    survey->first_within = survey->count;
    for (survey->from = 0; survey->from < survey->count; survey->from++) {
        if (survey->from >= survey->round_count && survey->from < survey->first_within) continue;
        const ldg_doorway_node *node = survey->nodes + survey->from;
        ldg_place place = ldg_place_of(node->at.x, node->at.y, node->layer);
        survey->start = ldg_floor_at(map, body->width, place);
        if (!ldg_each_move(map, body, place, LDG_ALL_DIRECTIONS, false, add_doorway_arc, survey))
            return false;
    }
    return true;
}

static uint32_t floor_of_node(const ldg_labelling *work, const ldg_doorway_node *node) {
    return ldg_graph_floor_at(work, ldg_place_of(node->at.x, node->at.y, node->layer));
}

/* Keeps the nodes that have arcs. Those round the doorway are its gates. */
static bool keep_doorway_nodes(const doorway_survey *survey, const ldg_doorway *doorway) {
    ldg_labelling *work = survey->work;
    ldg_list *nodes = &work->parts[LDG_PART_DOORWAY_NODES],
             *arcs = &work->parts[LDG_PART_DOORWAY_ARCS];
    uint16_t numbers[LDG_MOST_DOORWAY_NODES];
    for (uint32_t i = 0; i < survey->count; i++) {
        numbers[i] = (uint16_t)(nodes->count - doorway->first_node);
        if (!survey->has_arc[i]) continue;
        if (!ldg_add_item(work, nodes, survey->nodes + i, sizeof *survey->nodes)) return false;
        if (i >= survey->round_count) continue;
        uint32_t floor = floor_of_node(work, survey->nodes + i);
        if (floor == LDG_NONE || ++work->facts.gate_count > LDG_MOST_GATES) return false;
        ldg_graph_floors(work)[floor].must_turn = true;
    }
    for (uint32_t i = doorway->first_arc[0]; i < arcs->count; i++) {
        ldg_doorway_arc *arc = LDG_ITEMS(ldg_doorway_arc, *arcs) + i;
        arc->from = numbers[arc->from];
        arc->to = numbers[arc->to];
    }
    work->facts.node_count = nodes->count;
    return true;
}

static bool cut_out_doorway(ldg_labelling *work, ldg_doorway *doorway) {
    doorway_survey survey;
    survey.work = work;
    survey.cells = doorway->cells;
    survey.count = 0;
    ldg_rect around = ldg_rect_around(work->query.map, doorway->cells, 1);
    for (int32_t y = around.y0; y <= around.y1; y++)
        for (int32_t x = around.x0; x <= around.x1; x++)
            if (!cut_cell(&survey, x, y)) return false;
    survey.round_count = survey.count;
    if (holds_link_end(work, doorway->cells) || !add_doorway_arcs(&survey, work->draft->baked))
        return false;
    doorway->first_arc[LDG_OPEN] = work->parts[LDG_PART_DOORWAY_ARCS].count;
    return add_doorway_arcs(&survey, &work->draft->bare) && keep_doorway_nodes(&survey, doorway);
}

static ldg_doorway next_doorway(const ldg_labelling *work, ldg_rect cells) {
    uint32_t arcs = work->parts[LDG_PART_DOORWAY_ARCS].count;
    ldg_doorway doorway = {cells,
                           work->parts[LDG_PART_DOORWAY_DOORS].count,
                           work->facts.gate_count,
                           work->facts.node_count,
                           {arcs, arcs},
                           {0, 0}};
    return doorway;
}

bool ldg_cut_out_doorways(ldg_labelling *work) {
    const ledge_map *map = work->query.map;
    uint32_t count = map->doors.count;
    ldg_list *doorways = &work->parts[LDG_PART_DOORWAYS];
    if (count == 0) return true;
    if (count > MOST_LABELLED_DOORS ||
        !ldg_fill_list(work, &work->scratch[0], count, sizeof(ldg_rect), 0) ||
        !ldg_fill_list(work, &work->scratch[1], count, sizeof(uint32_t), 0))
        return false;
    ldg_rect *cells = LDG_ITEMS(ldg_rect, work->scratch[0]);
    uint32_t *owners = LDG_ITEMS(uint32_t, work->scratch[1]);
    for (uint32_t door = 0; door < count; door++) {
        cells[door] = ldg_rect_around(map, ldg_box_rect(&map->doors.slots[door].box),
                                      work->query.body.width / 2);
        owners[door] = door;
    }
    join_doors(map, cells, owners);
    for (uint32_t owner = 0; owner < count; owner++) {
        if (owners[owner] != owner) continue;
        ldg_doorway doorway = next_doorway(work, cells[owner]);
        for (uint32_t door = 0; door <= owner; door++)
            if (owners[door] == owner &&
                !ldg_add_item(work, &work->parts[LDG_PART_DOORWAY_DOORS], &door, sizeof door))
                return false;
        if (!cut_out_doorway(work, &doorway) ||
            !ldg_add_item(work, doorways, &doorway, sizeof doorway))
            return false;
    }
    work->facts.doorway_count = doorways->count;
    ldg_doorway end = next_doorway(work, ldg_empty_rect());
    return ldg_add_item(work, doorways, &end, sizeof end);
}

/* ---- The gates' labels ---- */

static ldg_draft_entries label_of_gate(const ldg_labelling *work, const ldg_doorway *doorway,
                                       uint32_t gate, int side) {
    const ldg_doorway_node *nodes =
        LDG_ITEMS(ldg_doorway_node, work->parts[LDG_PART_DOORWAY_NODES]);
    uint32_t floor = floor_of_node(work, nodes + doorway->first_node + gate);
    return ldg_label_of(work, side, ldg_graph_floors(work)[floor].subgoal);
}

/* `starts` says, by hub, where its latest row starts. */
static bool add_gate_rows(ldg_labelling *work, ldg_doorway *doorway, int side, uint32_t *starts) {
    ldg_list *rows = &work->parts[LDG_PART_GATE_ROWS];
    uint32_t gates = doorway[1].first_gate - doorway->first_gate;
    doorway->first_row[side] = rows->count;
    for (uint32_t gate = 0; gate < gates; gate++) {
        ldg_draft_entries label = label_of_gate(work, doorway, gate, side);
        for (const ldg_draft_entry *entry = label.first; entry < label.end; entry++) {
            uint32_t *start = starts + entry->hub;
            if (*start == LDG_NONE || *start < doorway->first_row[side]) {
                *start = rows->count;
                for (uint32_t i = 0; i <= gates; i++) {
                    int32_t item = i == 0 ? (int32_t)entry->hub : (int32_t)LDG_NO_WAY;
                    if (!ldg_add_item(work, rows, &item, sizeof item)) return false;
                }
            }
            LDG_ITEMS(int32_t, *rows)[*start + 1 + gate] = entry->cost;
        }
    }
    return true;
}

/* Fills in the costs from one gate, with that outward label, to all. */
static void cost_from_gate(const ldg_labelling *work, ldg_draft_entries label, int32_t *by_hub,
                           int32_t *costs) {
    const ldg_doorway *doorways = LDG_ITEMS(ldg_doorway, work->parts[LDG_PART_DOORWAYS]);
    for (const ldg_draft_entry *entry = label.first; entry < label.end; entry++)
        by_hub[entry->hub] = entry->cost;
    for (const ldg_doorway *to = doorways; to < doorways + work->facts.doorway_count; to++) {
        for (uint32_t gate = 0; gate < to[1].first_gate - to->first_gate; gate++) {
            ldg_draft_entries inward = label_of_gate(work, to, gate, LDG_INWARD);
            int64_t least = LDG_NO_WAY;
            for (; inward.first < inward.end; inward.first++)
                least = ldg_min(least, by_hub[inward.first->hub] + inward.first->cost);
            *costs++ = (int32_t)least;
        }
    }
    for (const ldg_draft_entry *entry = label.first; entry < label.end; entry++)
        by_hub[entry->hub] = LDG_NO_WAY;
}

bool ldg_cost_gates(ldg_labelling *work) {
    uint32_t gates = work->facts.gate_count, hubs = work->facts.hub_count;
    ldg_list *costs = &work->parts[LDG_PART_GATE_COSTS], *rows = &work->parts[LDG_PART_GATE_ROWS];
    if (gates == 0) return true;
    rows->count = 0;
    if (!ldg_fill_list(work, costs, gates * gates, sizeof(int32_t), 0) ||
        !ldg_fill_list(work, &work->scratch[0], hubs, sizeof(uint32_t), 0xFF) ||
        !ldg_fill_list(work, &work->scratch[1], hubs, sizeof(int32_t), 0))
        return false;
    int32_t *by_hub = LDG_ITEMS(int32_t, work->scratch[1]);
    for (uint32_t hub = 0; hub < hubs; hub++) by_hub[hub] = LDG_NO_WAY;
    ldg_doorway *doorway = LDG_ITEMS(ldg_doorway, work->parts[LDG_PART_DOORWAYS]);
    for (const ldg_doorway *end = doorway + work->facts.doorway_count; doorway < end; doorway++) {
        for (int side = 0; side < LDG_LABEL_SIDES; side++)
            if (!add_gate_rows(work, doorway, side, LDG_ITEMS(uint32_t, work->scratch[0])))
                return false;
        for (uint32_t gate = doorway->first_gate; gate < doorway[1].first_gate; gate++)
            cost_from_gate(work,
                           label_of_gate(work, doorway, gate - doorway->first_gate, LDG_OUTWARD),
                           by_hub, LDG_ITEMS(int32_t, *costs) + (size_t)gate * gates);
    }
    doorway->first_row[LDG_OUTWARD] = rows->count;
    return true;
}
