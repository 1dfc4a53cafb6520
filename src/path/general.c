#include "path/general.h"

#include "path/runs.h"

enum { FIRST_FLOOR_SLOTS = 512, FIRST_BOXED_SLOTS = 16 };

/* From its parent to a floor there is one move, or else diagonal steps and then straight ones. */
typedef struct floor_visit {
    int64_t cost;
    int32_t estimate;
    uint32_t parent; /* the origin, which is number 0, is its own */
    uint32_t arrival;
} floor_visit;

/* A place that moves are being made from, on the way out of the floor `parent`. */
typedef struct floor_lead {
    ldg_place place;
    int64_t cost;
    uint32_t parent;
} floor_lead;

static floor_visit *visit_of(const ldg_general *general, uint32_t number) {
    return (floor_visit *)general->visits.items + number;
}

/* These give false if memory ran out. */
LDG_INLINE bool offer_floor(ldg_general *general, floor_lead lead, uint32_t arrival) {
    ldg_pool *pool = general->query->pool;
    uint32_t next = general->index.count,
             number = ldg_index_enter(pool, &general->index, lead.place);
    if (number == LDG_NONE) return false;
    if (number == next) {
        if (!ldg_reserve(pool, &general->visits, number + 1, sizeof(floor_visit))) return false;
        const ledge_tables *tables = general->compass->tables;
        size_t floor =
            tables ? ldg_table_floor(ldg_table_tile(tables, ldg_tiles_of(lead.place)), lead.place)
                   : 0;
        visit_of(general, number)->estimate =
            ldg_compass_estimate(general->compass, lead.place.x, lead.place.y, floor);
    } else if (visit_of(general, number)->cost <= lead.cost) {
        return true;
    }
    floor_visit *visit = visit_of(general, number);
    visit->cost = lead.cost;
    visit->parent = lead.parent;
    visit->arrival = arrival;
    return ldg_queue_push(pool, &general->queue, lead.cost + visit->estimate, number);
}

LDG_INLINE floor_lead lead_after(floor_lead lead, uint32_t direction, int32_t steps) {
    lead.place.x += ldg_dx[direction] * steps;
    lead.place.y += ldg_dy[direction] * steps;
    lead.cost += ldg_step_cost(direction) * steps;
    return lead;
}

static bool offer_by_rule(ldg_general *general, floor_lead lead, uint32_t directions,
                          bool is_settled) {
    const ldg_query *query = general->query;
    ldg_moves moves;
    if (is_settled)
        ldg_list_settled_moves(query->map, lead.place, directions, &query->body, &moves);
    else
        ldg_list_moves(query->map, lead.place, directions, false, &query->body, &moves);
    for (int32_t i = 0; i < moves.count; i++) {
        floor_lead next = {ldg_hop_end(lead.place, moves.hops[i]),
                           lead.cost + ldg_hop_cost(moves.hops[i], &query->body), lead.parent};
        if (!offer_floor(general, next, LDG_ANYHOW)) return false;
    }
    return true;
}

/* ---- Runs. They stop where the goal may be, and beside a box, where the tables may be wrong. ----
 */

LDG_INLINE ldg_rect rect_between(ldg_place a, ldg_place b) {
    return ldg_rect_of(a.x, a.y, b.x, b.y);
}

LDG_INLINE bool is_beside_box(const ledge_map *map, ldg_place place) {
    return map->changed &&
           ldg_has_box_in(map, ldg_rect_around(map, rect_between(place, place), 1));
}

LDG_INLINE uint32_t lane_of(ldg_place place, uint32_t crossing) {
    return (uint32_t)(place.x * ldg_dx[crossing] + place.y * ldg_dy[crossing]) % LDG_LANES;
}

LDG_INLINE bool lane_is_busy(const ldg_general *general, ldg_place place, uint32_t crossing) {
    uint32_t lane = lane_of(place, crossing);
    return general->busy_lanes[crossing][lane / 64] >> lane % 64 & 1;
}

static void mark_lanes(ldg_general *general, ldg_rect rect) {
    const int32_t firsts[4] = {rect.x0, rect.y0, -rect.x1, -rect.y1};
    for (uint32_t crossing = 0; crossing < 4; crossing++) {
        uint32_t lane = (uint32_t)firsts[crossing] % LDG_LANES;
        int64_t left =
            ldg_min((crossing % 2 ? rect.y1 - rect.y0 : rect.x1 - rect.x0) + 1, LDG_LANES);
        for (; left > 0; lane = (lane / 64 + 1) * 64 % LDG_LANES) {
            general->busy_lanes[crossing][lane / 64] |= UINT64_MAX >> ldg_max(64 - left, 0)
                                                                          << lane % 64;
            left -= 64 - lane % 64;
        }
        general->busy_lanes[crossing][LDG_LANES / 64] = general->busy_lanes[crossing][0];
    }
}

static void mark_busy_lanes(ldg_general *general) {
    const ledge_map *map = general->query->map;
    memset(general->busy_lanes, 0, sizeof general->busy_lanes);
    mark_lanes(general, general->goal_rect);
    (void)map;
}

/* The steps in a straight direction to a rectangle that lies across the way. */
LDG_INLINE int32_t steps_to_rect(ldg_place from, uint32_t direction, ldg_rect rect) {
    const int32_t gaps[4] = {rect.x0 - from.x, rect.y0 - from.y, from.x - rect.x1,
                             from.y - rect.y1};
    return gaps[direction] > 1 ? gaps[direction] : 1;
}

/* The steps to the first cell of a run that is the goal's or beside a box, or INT32_MAX. */
static int32_t steps_to_stop(const ldg_general *general, floor_lead lead, uint32_t direction,
                             int32_t length) {
    const ledge_map *map = general->query->map;
    ldg_rect run = rect_between(lead_after(lead, direction, 1).place,
                                lead_after(lead, direction, length).place);
    int64_t steps = INT32_MAX;
    if (ldg_rects_meet(run, general->goal_rect))
        steps = steps_to_rect(lead.place, direction, general->goal_rect);
    (void)map;
    return (int32_t)steps;
}

LDG_INLINE bool run_straight(ldg_general *general, floor_lead lead, const uint32_t *cell,
                             uint32_t direction) {
    const ledge_map *map = general->query->map;

    uint32_t run = *cell >> (8 * direction);
    bool may_stop = lane_is_busy(general, lead.place, (direction + 1) % 2);
    if (!(run & LDG_RUN_TURNS) && !may_stop) return true;

    int32_t length = 0;
    for (; (run & LDG_RUN_LENGTH) == LDG_RUN_LENGTH; run = *cell >> (8 * direction)) {
        length += LDG_RUN_LENGTH - 1;
        cell += (ptrdiff_t)(ldg_dy[direction] * map->terrain.width + ldg_dx[direction]) *
                (LDG_RUN_LENGTH - 1);
    }
    length += (int32_t)(run & LDG_RUN_LENGTH);
    int32_t stop =
        may_stop && length > 0 ? steps_to_stop(general, lead, direction, length) : INT32_MAX;
    if (stop > length && !(run & LDG_RUN_TURNS)) return true;
    return offer_floor(general, lead_after(lead, direction, stop < length ? stop : length),
                       direction);
}

/* A bit for each of the next 64 diagonal steps that a search must look at, the last among them. */
LDG_INLINE uint64_t find_loud_steps(const ldg_general *general, ldg_place place,
                                    uint32_t direction) {
    const ldg_query *query = general->query;
    if (!query->tables->glides) return UINT64_MAX;
    uint32_t first = direction % 4, second = (direction + 1) % 4;
    ldg_place next = ldg_place_beside(place, direction, 0);
    return ~ldg_bits_from(query->tables->glides,
                          ldg_glide_bit(&query->map->terrain, place, direction)) |
           ldg_bits_from(general->busy_lanes[first], lane_of(next, first)) |
           ldg_bits_from(general->busy_lanes[second], lane_of(next, second)) | (uint64_t)1 << 63;
}

/* Glides along a diagonal exit, with a run to either side from each floor that it passes. */
LDG_INLINE bool run_diagonally(ldg_general *general, floor_lead lead, const uint32_t *cell,
                               uint32_t direction) {
    ldg_query *query = general->query;
    uint32_t first = direction % 4, second = (direction + 1) % 4;
    ptrdiff_t stride = ldg_dy[direction] * query->map->terrain.width + ldg_dx[direction];
    for (uint64_t loud = 0;;) {
        if (!loud) loud = find_loud_steps(general, lead.place, direction);
        int32_t quiet = (int32_t)ldg_lowest_bit(loud);
        loud = loud >> quiet >> 1;
        bool glides = cell[quiet * stride] >> (8 * first) & LDG_RUN_GLIDES;
        lead = lead_after(lead, direction, quiet + glides);
        if (!glides) break;
        cell += (quiet + 1) * stride;
        query->budget--;
        if (lane_is_busy(general, lead.place, 0) && lane_is_busy(general, lead.place, 1) &&
            (ldg_rects_meet(rect_between(lead.place, lead.place), general->goal_rect) ||
             is_beside_box(query->map, lead.place)))
            return offer_floor(general, lead, direction);
        if (!run_straight(general, lead, cell, first) || !run_straight(general, lead, cell, second))
            return false;
    }
    return !(ldg_table_ways(query->tables, lead.place) >> direction & 1) ||
           offer_floor(general, lead_after(lead, direction, 1), direction);
}

static bool offer_single_steps(ldg_general *general, floor_lead lead, uint32_t exits) {
    for (; exits; exits &= exits - 1)
        if (!offer_floor(general, lead_after(lead, ldg_lowest_bit(exits), 1),
                         ldg_lowest_bit(exits)))
            return false;
    return true;
}

/* Sets *ways to those of any place as the map stands. */
static bool find_present_ways(ldg_general *general, ldg_place place, uint32_t *ways) {
    const ldg_query *query = general->query;
    *ways = 0;
    if (!ldg_terrain_has(&query->map->terrain, place.x, place.y)) return true;
    ldg_place tile = ldg_tiles_of(place);
    uint32_t next = general->boxed_tiles.count,
             number = ldg_index_enter(query->pool, &general->boxed_tiles, tile);
    if (number == LDG_NONE || !ldg_reserve(query->pool, &general->boxed_ways, number + 1,
                                           LDG_TILES_FLOORS * sizeof(ldg_ways)))
        return false;
    ldg_ways *own = (ldg_ways *)general->boxed_ways.items + (size_t)number * LDG_TILES_FLOORS;
    if (number == next) ldg_find_ways(query->map, &query->body, tile, false, own);
    *ways = own[ldg_spot_of(place)];
    return true;
}

/* Pruning matters here too: without it, each floor along a door would start runs of its own. */
static bool offer_without_tables(ldg_general *general, floor_lead lead, uint32_t arrival) {
    uint32_t ways, others[3];
    if (!find_present_ways(general, lead.place, &ways)) return false;
    if (arrival != LDG_ANYHOW) {
        const uint32_t directions[3] = {ldg_opposite(arrival), ldg_flank(arrival, 0),
                                        ldg_flank(arrival, 1)};
        for (int i = 0; i < 3; i++)
            if (!find_present_ways(general,
                                   ldg_place_beside(lead.place, directions[i], lead.place.layer),
                                   &others[i]))
                return false;
        ways &= ~ldg_needless(arrival, others[0], others[1], others[2]);
    }
    return offer_single_steps(general, lead, ways & LDG_EXITS) &&
           (ways <= LDG_EXITS || offer_by_rule(general, lead, ways >> LDG_DOUBTS_SHIFT, false));
}

static bool offer_by_tables(ldg_general *general, floor_lead lead, uint32_t arrival) {
    const ldg_query *query = general->query;
    uint32_t ways = ldg_ways_onward(query->tables, lead.place, arrival);
    if (ways > LDG_EXITS && !offer_by_rule(general, lead, ways >> LDG_DOUBTS_SHIFT, true))
        return false;
    if (lead.place.layer > 0) return offer_single_steps(general, lead, ways & LDG_EXITS);
    const uint32_t *cell =
        general->runs + ldg_terrain_cell(&query->map->terrain, lead.place.x, lead.place.y);
    /* Spelled out, so that each is compiled for its own direction. */
#define RUN(how, direction) (!(ways >> (direction)&1) || how(general, lead, cell, direction))
    return RUN(run_straight, 0) && RUN(run_straight, 1) && RUN(run_straight, 2) &&
           RUN(run_straight, 3) && RUN(run_diagonally, 4) && RUN(run_diagonally, 5) &&
           RUN(run_diagonally, 6) && RUN(run_diagonally, 7);
#undef RUN
}

/* ---- The search ---- */

static bool offer_moves(ldg_general *general, floor_lead lead, uint32_t arrival) {
    const ldg_query *query = general->query;
    if (!general->runs) return offer_by_rule(general, lead, LDG_EXITS, false);
    bool is_tabled = !is_beside_box(query->map, lead.place) &&
                     ldg_table_tile(query->tables, ldg_tiles_of(lead.place)) != LDG_NONE;
    return is_tabled ? offer_by_tables(general, lead, arrival)
                     : offer_without_tables(general, lead, arrival);
}

bool ldg_general_start(ldg_general *general, ldg_query *query, const ldg_compass *compass,
                       ldg_place origin) {
    general->query = query;
    general->compass = compass;
    general->runs = ldg_runs_serve(query) ? query->tables->runs : NULL;
    general->goal_rect = ldg_goal_rect(query->map, &compass->goal);
    general->nearest = 0;
    if (general->runs) mark_busy_lanes(general);
    floor_lead lead = {origin, 0, 0};
    return ldg_index_start(query->pool, &general->index, FIRST_FLOOR_SLOTS) &&
           ldg_index_start(query->pool, &general->boxed_tiles, FIRST_BOXED_SLOTS) &&
           ldg_queue_start(query->pool, &general->queue, 0) &&
           offer_floor(general, lead, LDG_ANYHOW);
}

ledge_status ldg_general_run(ldg_general *general, int64_t reserve) {
    ldg_query *query = general->query;
    while (query->budget > reserve) {
        uint32_t number;
        if (!ldg_queue_pop(&general->queue, &number)) return LEDGE_UNREACHABLE;
        floor_visit visit = *visit_of(general, number);
        if (visit.cost + visit.estimate != general->queue.key) continue; /* since bettered */
        query->budget--;

        floor_lead lead = {ldg_index_place(&general->index, number), visit.cost, number};
        if (number != 0 && !ldg_query_allows(query, lead.place)) continue;
        if (visit.estimate <= visit_of(general, general->nearest)->estimate)
            general->nearest = number;
        if (visit.estimate == 0 && ldg_goal_met(query->map, &general->compass->goal, lead.place))
            return LEDGE_OK;

        if (!offer_moves(general, lead, visit.arrival)) return query->pool->failure;
    }
    return LEDGE_BUDGET;
}

static int32_t steps_between(ldg_place a, ldg_place b) {
    return (int32_t)ldg_max(ldg_abs(a.x - b.x), ldg_abs(a.y - b.y));
}

/* Writes `count` steps by (dx, dy) that pass no box, and gives the place after them. */
static ldg_place write_run(const ledge_map *map, ldg_place place, int32_t dx, int32_t dy,
                           int32_t count, ledge_point *steps) {
    const ldg_terrain *terrain = &map->terrain;
    const int16_t *top = terrain->tops + ldg_terrain_cell(terrain, place.x, place.y);
    ptrdiff_t stride = dy * terrain->width + dx;
    for (int32_t i = 0; i < count; i++) {
        place.x += dx;
        place.y += dy;
        top += stride;
        steps[i] = ldg_point(place.x, place.y, *top);
    }
    if (terrain->blocks)
        for (int32_t i = 0; i < count; i++)
            if (ldg_terrain_is_layered(terrain, ldg_terrain_cell(terrain, steps[i].x, steps[i].y)))
                steps[i] = ldg_point_at(map, ldg_place_of(steps[i].x, steps[i].y, place.layer));
    return place;
}

static void write_leg(const ledge_map *map, ldg_place from, ldg_place to, ledge_point *steps) {
    int32_t count = steps_between(from, to);
    if (count == 1) {
        *steps = ldg_point_at(map, to);
        return;
    }
    int32_t diagonals = (int32_t)ldg_min(ldg_abs(to.x - from.x), ldg_abs(to.y - from.y));
    ldg_place bend =
        write_run(map, from, ldg_sign(to.x - from.x), ldg_sign(to.y - from.y), diagonals, steps);
    (void)write_run(map, bend, ldg_sign(to.x - bend.x), ldg_sign(to.y - bend.y), count - diagonals,
                    steps + diagonals);
}

ledge_status ldg_general_route(const ldg_general *general, ledge_route *route) {
    const ldg_index *index = &general->index;
    uint64_t count = 0;
    for (uint32_t at = general->nearest; at != 0; at = visit_of(general, at)->parent)
        count += (uint64_t)steps_between(ldg_index_place(index, visit_of(general, at)->parent),
                                         ldg_index_place(index, at));
    ledge_point *steps = ldg_query_list(general->query, count);
    if (!steps) return general->query->pool->failure;
    route->steps = steps;
    route->count = (size_t)count;
    route->cost = visit_of(general, general->nearest)->cost;
    steps += count;
    for (uint32_t at = general->nearest; at != 0; at = visit_of(general, at)->parent) {
        ldg_place from = ldg_index_place(index, visit_of(general, at)->parent),
                  to = ldg_index_place(index, at);
        steps -= steps_between(from, to);
        write_leg(general->query->map, from, to, steps);
    }
    return LEDGE_OK;
}

void ldg_general_free(ldg_pool *pool, ldg_general *general) {
    ldg_index_free(pool, &general->index);
    ldg_array_free(pool, &general->visits);
    ldg_queue_free(pool, &general->queue);
    ldg_index_free(pool, &general->boxed_tiles);
    ldg_array_free(pool, &general->boxed_ways);
}
