/* A flight is a chain of moves, each to a floor where the target costs more. Going through the
 * floors from the costliest down, each takes the best flight of those that it can move to. */
#include "path/flight.h"

typedef struct flight_plan {
    int64_t end_cost, cost; /* of the target from where it ends; of the chain itself */
} flight_plan;

typedef struct flight_planner {
    const ldg_query *query;
    const ledge_field *field;
    flight_plan *plans; /* by node */
    int32_t most_fall;

    /* The floor that is being planned for. */
    const ldg_field_entry *entry;
    flight_plan best;
    ledge_point first; /* where its first move ends */
} flight_planner;

static uint32_t field_node(const ledge_field *field, ldg_place place) {
    uint32_t number = ldg_index_find(&field->tiles, ldg_tile_of(place));
    return number == LDG_NONE ? LDG_NONE : number * LDG_TILE_CELLS + ldg_spot_of(place);
}

LDG_INLINE void weigh_flight(flight_planner *planner, ldg_place end, uint32_t node,
                             int64_t move_cost) {
    const ldg_field_entry *entry =
        node == LDG_NONE ? NULL : (const ldg_field_entry *)planner->field->entries.items + node;
    bool is_inside = entry && entry->cost != LDG_OUT_OF_FIELD;
    if (is_inside && entry->cost <= planner->entry->cost) return;
    flight_plan own = {is_inside ? planner->plans[node].end_cost : LDG_OUT_OF_FIELD,
                       (is_inside ? planner->plans[node].cost : 0) + move_cost},
                best = planner->best;
    if (own.end_cost < best.end_cost || (own.end_cost == best.end_cost && own.cost > best.cost))
        return;
    ledge_point first =
        is_inside ? ldg_point(end.x, end.y, entry->z) : ldg_query_point(planner->query, end);
    if ((own.end_cost == best.end_cost && own.cost == best.cost &&
         !ldg_comes_before(first, planner->first)) ||
        !ldg_filter_allows(planner->query->filter, first))
        return;
    planner->best = own;
    planner->first = first;
}

static bool weigh_doubtful_flight(void *context, const ldg_move *move) {
    flight_planner *planner = (flight_planner *)context;
    ldg_place end = ldg_floor_place(&move->end);
    if (move->kind == LEDGE_MOVE_LINK || planner->entry->z - move->end.at.z <= planner->most_fall)
        weigh_flight(planner, end, field_node(planner->field, end), move->cost);
    return true;
}

static void plan_flight(flight_planner *planner, uint32_t node, ldg_place place, uint32_t ways) {
    const ldg_query *query = planner->query;
    flight_plan staying = {planner->entry->cost, 0};
    planner->best = staying;
    for (uint32_t exits = ways & LDG_EXITS; exits; exits &= exits - 1) {
        uint32_t direction = ldg_lowest_bit(exits);
        ldg_place end = ldg_place_beside(place, direction, place.layer);
        bool is_near = ldg_same_place(ldg_tile_of(end), ldg_tile_of(place));
        weigh_flight(planner, end,
                     is_near ? node / LDG_TILE_CELLS * LDG_TILE_CELLS + ldg_spot_of(end)
                             : field_node(planner->field, end),
                     ldg_plain_cost(&query->body, direction));
    }
    if (ways > LDG_EXITS)
        (void)ldg_each_move(query->map, &query->body, place, ways >> LDG_DOUBTS_SHIFT, false,
                            weigh_doubtful_flight, planner);
    planner->plans[node] = planner->best;
}

ledge_status ldg_plan_flights(ledge_search *search, const ldg_query *query, ledge_field *field) {
    const ldg_astar *astar = &search->astar;
    if (!ldg_reserve(query->pool, &search->spare, astar->index.count,
                     LDG_TILE_CELLS * sizeof(flight_plan)))
        return query->pool->failure;
    /* It takes no fall that hurts, and none that it could not climb back. To the
     * kernel both hurt. */
    ledge_body wary = query->body;
    wary.safe_fall = (int32_t)ldg_min(wary.safe_fall, ldg_highest_rise(&wary));
    wary.hurt_cost = 1;
    for (uint32_t number = 0; number < astar->index.count; number++) {
        ldg_astar_tile *tile = ldg_astar_tile_of(astar, number);
        ldg_find_ways(query->map, &wary, tile->at, false, tile->ways, NULL);
    }
    flight_planner planner = {
        query, field, (flight_plan *)search->spare.items, wary.safe_fall, NULL, {0, 0}, {0, 0, 0}};
    for (uint32_t i = astar->closed; i > 0; i--) {
        uint32_t node = ((const uint32_t *)astar->order.items)[i - 1], spot = node % LDG_TILE_CELLS;
        const ldg_astar_tile *tile = ldg_astar_tile_of(astar, node / LDG_TILE_CELLS);
        ldg_field_entry *entry = (ldg_field_entry *)field->entries.items + node;
        ldg_place place = ldg_place_in(tile->at, spot);
        planner.entry = entry;
        plan_flight(&planner, node, place, tile->ways[spot]);
        if (planner.best.cost > 0 &&
            !ldg_field_note_move(field, place, planner.first, &entry->away, &entry->away_z))
            return field->pool.failure;
    }
    return LEDGE_OK;
}
