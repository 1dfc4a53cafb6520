/* Every floor's moves on the bare map, in the form that labelling reads. */
#include "prepare/labelling.h"

uint32_t ldg_graph_floor_at(const ldg_labelling *work, ldg_place place) {
    size_t floor = ldg_table_floor(work->tables, place);
    bool is_shared = work->tables->numbers && floor < LDG_TILE_CELLS; /* by tiles without moves */
    return floor == LDG_NO_FLOOR || is_shared ? LDG_NONE : (uint32_t)floor;
}

bool ldg_note_move(ldg_labelling *work, const ldg_floor *start, const ldg_move *move) {
    ldg_label_facts *facts = &work->facts;
    int32_t fall = ldg_move_fall(start, move);
    if (fall > work->query.body.safe_fall)
        facts->most_safe_fall = (int32_t)ldg_min(facts->most_safe_fall, fall - 1);
    else
        facts->least_safe_fall = (int32_t)ldg_max(facts->least_safe_fall, fall);
    facts->has_portals |=
        move->cost < ldg_leg_cost(work, ldg_floor_place(start), ldg_floor_place(&move->end));
    return move->cost < LDG_MOST_LABEL_COST;
}

typedef struct floor_reader {
    ldg_labelling *work;
    ldg_floor start;
    uint32_t floor;
} floor_reader;

static bool read_graph_move(void *context, const ldg_move *move) {
    const floor_reader *reader = (const floor_reader *)context;
    ldg_labelling *work = reader->work;
    uint32_t end = ldg_graph_floor_at(work, ldg_floor_place(&move->end));
    if (!ldg_note_move(work, &reader->start, move)) return false;
    if (ldg_move_is_plain(&work->query.body, move)) {
        ldg_graph_floors(work)[reader->floor].next[move->direction] = end;
        return true;
    }
    ldg_graph_arc arc = {reader->floor, end, (int32_t)move->cost, move->kind};
    return ldg_add_item(work, &work->moves, &arc, sizeof arc);
}

static bool read_graph_floor(ldg_labelling *work, uint32_t floor) {
    const ldg_query *query = &work->query;
    ldg_place place = ldg_place_of_floor(work, floor);
    uint32_t ways = work->tables->ways[floor];
    LDG_ITEMS(int16_t, work->parts[LDG_PART_HEIGHTS])
    [floor] = (int16_t)ldg_query_point(query, place).z;
    for (uint32_t exits = ways & LDG_EXITS; exits; exits &= exits - 1)
        ldg_graph_floors(work)[floor].next[ldg_lowest_bit(exits)] =
            ldg_graph_floor_at(work, ldg_place_beside(place, ldg_lowest_bit(exits), place.layer));
    if (ways <= LDG_EXITS) return true;
    floor_reader reader = {work, ldg_floor_at(query->map, query->body.width, place), floor};
    return ldg_each_move(query->map, &query->body, place, ways >> LDG_DOUBTS_SHIFT, false,
                         read_graph_move, &reader);
}

/* Notes where each tile lies, and which of its floors exist. */
static void place_tiles(ldg_labelling *work, uint32_t stack) {
    uint8_t counts[LDG_TILE_CELLS];
    ldg_place tile = ldg_stack_tile(work->tables, stack, 0);
    int32_t layers = ldg_count_floors(work->query.map, work->query.body.width, tile, counts);
    for (; tile.layer < layers; tile.layer++) {
        uint32_t first = ldg_graph_floor_at(work, ldg_place_in(tile, 0));
        if (first == LDG_NONE) continue;
        LDG_ITEMS(ldg_place, work->tiles)[first / LDG_TILE_CELLS] = tile;
        for (uint32_t spot = 0; spot < LDG_TILE_CELLS; spot++) {
            ldg_graph_floors(work)[first + spot].is_served = counts[spot] > tile.layer;
            work->served_floors += counts[spot] > tile.layer;
        }
    }
}

bool ldg_read_floor_graph(ldg_labelling *work) {
    const ledge_tables *tables = work->tables;
    uint32_t count = tables->tile_count * LDG_TILE_CELLS;
    if (!ldg_fill_list(work, &work->tiles, tables->tile_count, sizeof(ldg_place), 0) ||
        !ldg_fill_list(work, &work->parts[LDG_PART_HEIGHTS], count, sizeof(int16_t), 0) ||
        !ldg_fill_list(work, &work->floors, count + 1, sizeof(ldg_graph_floor), 0xFF))
        return false;
    work->floors.count = count;
    ldg_graph_floor *floors = ldg_graph_floors(work);
    for (uint32_t floor = 0; floor < count; floor++)
        floors[floor].is_served = floors[floor].must_turn = false;
    for (uint32_t stack = 0; stack < ldg_stack_count(tables); stack++) place_tiles(work, stack);
    work->facts.least_safe_fall = tables->deepest_fall;
    work->facts.most_safe_fall = INT32_MAX;
    for (uint32_t floor = 0; floor <= count; floor++) {
        floors[floor].first_move = work->moves.count;
        if (floor < count && floors[floor].is_served && !read_graph_floor(work, floor))
            return false;
    }
    return true;
}

/* ---- The main region ---- */

static void reach_floor(uint32_t floor, uint8_t *is_reached, ldg_list *reached) {
    if (floor == LDG_NONE || is_reached[floor]) return;
    is_reached[floor] = true;
    LDG_ITEMS(uint32_t, *reached)[reached->count++] = floor;
}

bool ldg_keep_main_region(ldg_labelling *work) {
    ldg_graph_floor *floors = ldg_graph_floors(work);
    const ldg_graph_arc *moves = LDG_ITEMS(ldg_graph_arc, work->moves);
    ldg_list *reached = &work->scratch[0];
    if (!work->tables->pieces ||
        !ldg_fill_list(work, reached, work->floors.count, sizeof(uint32_t), 0) ||
        !ldg_fill_list(work, &work->scratch[1], work->floors.count, 1, 0))
        return false;
    uint8_t *is_reached = LDG_ITEMS(uint8_t, work->scratch[1]);
    reached->count = 0;
    for (uint32_t floor = 0; floor < work->floors.count; floor++) {
        if (!floors[floor].is_served) continue;
        const ldg_piece *piece = ldg_piece_at(work->tables, ldg_place_of_floor(work, floor));
        if (floors[floor].must_turn || (piece && ldg_piece_major(piece) == 1))
            reach_floor(floor, is_reached, reached);
    }
    for (uint32_t i = 0; i < reached->count; i++) {
        const ldg_graph_floor *floor = floors + LDG_ITEMS(uint32_t, *reached)[i];
        for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++)
            reach_floor(floor->next[direction], is_reached, reached);
        for (uint32_t move = floor->first_move; move < floor[1].first_move; move++)
            reach_floor(moves[move].to, is_reached, reached);
    }
    if (reached->count >= work->served_floors - work->served_floors / 8) return false;
    work->served_floors = reached->count;
    for (uint32_t floor = 0; floor < work->floors.count; floor++)
        floors[floor].is_served = is_reached[floor];
    return true;
}

/* ---- Clearances ---- */

/* The floors of a cell, in the directions whose steps lead to cells that have been measured. */
static void measure_cell(ldg_labelling *work, int32_t x, int32_t y, uint32_t directions) {
    const ledge_tables *tables = work->tables;
    uint8_t *clearances = LDG_ITEMS(uint8_t, work->parts[LDG_PART_CLEARANCES]);
    ldg_graph_floor *floors = ldg_graph_floors(work);
    for (ldg_place at = ldg_place_of(x, y, 0); ldg_table_floor(tables, at) != LDG_NO_FLOOR;
         at.layer++) {
        size_t floor = ldg_table_floor(tables, at);
        for (uint32_t left = directions; left && floors[floor].is_served; left &= left - 1) {
            uint32_t direction = ldg_lowest_bit(left), next = floors[floor].next[direction];
            if (direction < LDG_FIRST_DIAGONAL)
                floors[floor].ahead[direction] = next == LDG_NONE ? (uint16_t)LDG_NO_SUBGOAL
                                                 : floors[next].subgoal != LDG_NO_SUBGOAL
                                                     ? floors[next].subgoal
                                                     : floors[next].ahead[direction];
            if (next == LDG_NONE) continue;
            uint32_t onward = clearances[(size_t)next * LDG_DIRECTIONS + direction];
            bool crosses = ldg_place_of_floor(work, next).layer != at.layer,
                 is_long = (onward & LDG_CLEAR_STEPS) == LDG_CLEAR_STEPS;
            clearances[floor * LDG_DIRECTIONS + direction] =
                (uint8_t)(crosses   ? (uint32_t)LDG_CLEAR_CROSSES
                          : is_long ? (uint32_t)LDG_CLEAR_STEPS
                                    : onward + 1);
        }
    }
}

bool ldg_measure_clearances(ldg_labelling *work) {
    enum { UP_OR_LEFT = 1 << 2 | 1 << 3 | 1 << 6 | 1 << 7 };
    int32_t width = work->query.map->terrain.width, height = work->query.map->terrain.height;
    if (!ldg_fill_list(work, &work->parts[LDG_PART_CLEARANCES], work->floors.count * LDG_DIRECTIONS,
                       1, 0))
        return false;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            measure_cell(work, x, y, UP_OR_LEFT);
            measure_cell(work, width - 1 - x, height - 1 - y, LDG_ALL_DIRECTIONS ^ (int)UP_OR_LEFT);
        }
    }
    return true;
}
