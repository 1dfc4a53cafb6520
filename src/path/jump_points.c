#include "path/jump_points.h"

#include "path/jump_tables.h"
#include "path/leg.h"
#include "path/pruning.h"
#include "path/stale.h"

enum { FIRST_FLOOR_SLOTS = 512, FIRST_STALE_SLOTS = 16, MOST_LANE_TILES = 128 };

typedef struct floor_visit {
    int64_t cost;
    int32_t estimate;
    uint32_t parent; /* the origin, which is number 0, is its own */
    uint8_t arrival; /* LDG_ANYHOW unless the last move was a plain step */
    uint8_t layer_before;
    bool is_leg; /* from the parent, and not one move of any kind */
} floor_visit;

/* A place that moves are being made from, on the way out of the floor `parent`. */
typedef struct floor_lead {
    ldg_place place;
    uint32_t parent;
    int64_t cost;
    int32_t layer_before; /* its last step */
} floor_lead;

static floor_visit *visit_of(const ldg_jps *jps, uint32_t number) {
    return (floor_visit *)jps->visits.items + number;
}

/* These give false if memory ran out. */
static bool offer_floor(ldg_jps *jps, floor_lead lead, uint32_t arrival, bool is_leg) {
    ldg_pool *pool = jps->query->pool;
    uint32_t next = jps->index.count, number = ldg_index_enter(pool, &jps->index, lead.place);
    if (number == LDG_NONE) return false;
    if (number == next) {
        if (!ldg_reserve(pool, &jps->visits, number + 1, sizeof(floor_visit))) return false;
        visit_of(jps, number)->estimate = ldg_estimate(jps->heuristic, lead.place.x, lead.place.y);
    } else if (visit_of(jps, number)->cost <= lead.cost) {
        return true;
    }
    floor_visit *visit = visit_of(jps, number);
    visit->cost = lead.cost;
    visit->parent = lead.parent;
    visit->arrival = (uint8_t)arrival;
    visit->layer_before = (uint8_t)lead.layer_before;
    visit->is_leg = is_leg;
    int64_t key = lead.cost + visit->estimate;
    return key > jps->query->limit || ldg_queue_push(pool, &jps->queue, key, number);
}

/* After steps that stay in the layer. */
LDG_INLINE floor_lead lead_after(const ldg_jps *jps, floor_lead lead, uint32_t direction,
                                 int32_t steps) {
    lead.place.x += ldg_dx[direction] * steps;
    lead.place.y += ldg_dy[direction] * steps;
    lead.cost += (int64_t)ldg_plain_cost(&jps->query->body, direction) * steps;
    lead.layer_before = lead.place.layer;
    return lead;
}

/* After a plain step from a floor of the tables, which may change layer. */
LDG_INLINE floor_lead lead_across(const ldg_jps *jps, floor_lead lead, size_t floor,
                                  uint32_t direction) {
    uint32_t crossings = jps->query->tables->crossings[floor];
    floor_lead next = lead_after(jps, lead, direction, 1);
    if (crossings >> direction & 1)
        next.place = ldg_cross(jps->query, lead.place, crossings, direction);
    return next;
}

static floor_lead follow_steps(const ldg_jps *jps, floor_lead lead, uint32_t direction,
                               int32_t steps) {
    for (; steps > 0; steps--)
        lead = lead_across(jps, lead, ldg_table_floor(jps->query->tables, lead.place), direction);
    return lead;
}

typedef struct lead_offer {
    ldg_jps *jps;
    floor_lead lead;
} lead_offer;

static bool offer_move(void *context, const ldg_move *move) {
    const lead_offer *offer = (const lead_offer *)context;
    floor_lead next = {ldg_floor_place(&move->end), offer->lead.parent,
                       offer->lead.cost + move->cost, 0};
    return offer_floor(offer->jps, next, LDG_ANYHOW, false);
}

static bool offer_by_rule(ldg_jps *jps, floor_lead lead, uint32_t directions) {
    lead_offer offer = {jps, lead};
    return !directions || ldg_each_move(jps->query->map, &jps->query->body, lead.place, directions,
                                        false, offer_move, &offer);
}

/* ---- Lanes: the rows and columns where a run may meet the goal or stale tables ---- */

LDG_INLINE uint32_t lane_of(ldg_place place, uint32_t crossing) {
    return (uint32_t)(place.x * ldg_dx[crossing] + place.y * ldg_dy[crossing]) % LDG_LANES;
}

LDG_INLINE bool lane_is_busy(const ldg_jps *jps, ldg_place place, uint32_t crossing) {
    uint32_t lane = lane_of(place, crossing);
    return jps->busy_lanes[crossing][lane / 64] >> lane % 64 & 1;
}

/* `axis` is 0 for columns and 1 for rows. */
static void mark_axis(ldg_jps *jps, uint32_t axis, int32_t first, int32_t last) {
    for (uint32_t crossing = axis; crossing < 4; crossing += 2) {
        uint64_t *words = jps->busy_lanes[crossing];
        uint32_t lane = (uint32_t)(crossing < 2 ? first : -last) % LDG_LANES;
        for (int64_t left = ldg_min(last - first + 1, LDG_LANES); left > 0;
             lane = (lane / 64 + 1) * 64 % LDG_LANES) {
            words[lane / 64] |= UINT64_MAX >> ldg_max(64 - left, 0) << lane % 64;
            left -= 64 - lane % 64;
        }
        words[LDG_LANES / 64] = words[0];
    }
}

static void mark_lanes(ldg_jps *jps, ldg_rect rect, int32_t border) {
    mark_axis(jps, 0, rect.x0 - border, rect.x1 + border);
    mark_axis(jps, 1, rect.y0 - border, rect.y1 + border);
}

static bool mark_changed_lanes(void *context, int32_t tile_x, int32_t tile_y, uint64_t changed) {
    ldg_jps *jps = (ldg_jps *)context;
    uint64_t columns = changed | changed >> 32;
    columns |= columns >> 16;
    columns = (columns | columns >> 8) & 0xFF;
    ldg_rect rect = ldg_tile_cells(ldg_place_of(tile_x, tile_y, 0));
    for (uint32_t column = 7; !(columns >> column & 1); column--) rect.x1--;
    for (uint32_t row = 7; !(changed >> (8 * row)); row--) rect.y1--;
    rect.x0 += (int32_t)ldg_lowest_bit(columns);
    rect.y0 += (int32_t)ldg_lowest_bit(changed) / 8;
    mark_lanes(jps, rect, ldg_step_margin(&jps->query->body));
    return true;
}

static void mark_stale_lanes(ldg_jps *jps) {
    const ldg_query *query = jps->query;
    const ledge_map *map = query->map;
    const ledge_tables *tables = query->tables;
    if (map->changed_tiles > MOST_LANE_TILES)
        memset(jps->busy_lanes, 0xFF, sizeof jps->busy_lanes);
    else if (map->changed)
        (void)ldg_each_changed_tile(map, ldg_whole_map(map), mark_changed_lanes, jps);
    for (int32_t i = 0; query->refusals && i < query->refusals->count; i++)
        mark_lanes(jps, ldg_place_rect(query->refusals->places[i]), 1);
    for (int32_t i = 0; i < tables->columns + tables->rows && ldg_falls_are_stale(query); i++) {
        int32_t first = (i < tables->columns ? i : i - tables->columns) * LDG_TILE_SIDE;
        if (tables->falls[ldg_stack_count(tables) + (uint32_t)i] > ldg_plain_fall(&query->body))
            mark_axis(jps, i >= tables->columns, first - 1, first + LDG_TILE_SIDE);
    }
}

/* ---- Runs. They stop where the goal may be, and where the tables are stale. ---- */

LDG_INLINE bool is_stale_at(const ldg_jps *jps, ldg_place place) {
    ldg_rect bounds;
    return jps->may_be_stale && lane_is_busy(jps, place, 0) && lane_is_busy(jps, place, 1) &&
           ldg_stale_bounds(jps->query, ldg_place_rect(place), &bounds);
}

/* The steps in a straight direction to a rectangle that lies across the way. */
LDG_INLINE int32_t steps_to_rect(ldg_place from, uint32_t direction, ldg_rect rect) {
    const int32_t gaps[4] = {rect.x0 - from.x, rect.y0 - from.y, from.x - rect.x1,
                             from.y - rect.y1};
    return gaps[direction] > 1 ? gaps[direction] : 1;
}

/* The steps to the first cell of a run at which it must stop, or INT32_MAX. */
static int32_t steps_to_stop(const ldg_jps *jps, ldg_place from, uint32_t direction,
                             int32_t length) {
    int32_t dx = ldg_dx[direction], dy = ldg_dy[direction], steps = INT32_MAX;
    ldg_rect run =
                 ldg_rect_of(from.x + dx, from.y + dy, from.x + dx * length, from.y + dy * length),
             stale;
    if (ldg_rects_meet(run, jps->goal_rect)) steps = steps_to_rect(from, direction, jps->goal_rect);
    if (jps->may_be_stale && ldg_stale_bounds(jps->query, run, &stale))
        steps = (int32_t)ldg_min(steps, steps_to_rect(from, direction, stale));
    return steps;
}

/* The runs below are compiled for each direction, and apart for tables that have layers. */
LDG_INLINE size_t floor_number(const ledge_tables *tables, bool layered, ldg_place place) {
    size_t floor = layered ? ldg_table_floor(tables, place)
                           : (size_t)ldg_stack_of(tables, ldg_tile_of(place)) * LDG_TILE_CELLS +
                                 ldg_spot_of(place);
    LDG_ASSERT(floor != LDG_NO_FLOOR);
    return floor;
}

LDG_INLINE bool run_straight(ldg_jps *jps, bool layered, floor_lead lead, size_t floor,
                             uint32_t direction) {
    const ledge_tables *tables = jps->query->tables;
    uint32_t run = tables->runs[floor] >> (8 * direction);
    bool may_stop = lane_is_busy(jps, lead.place, (direction + 1) % 2);
    if (!(run & LDG_RUN_JUMPS) && !may_stop) return true;

    for (;;) {
        bool goes_on = (run & LDG_RUN_LENGTH) == LDG_RUN_LENGTH;
        int32_t length = (int32_t)(run & LDG_RUN_LENGTH) - goes_on;
        int32_t stop =
            may_stop && length > 0 ? steps_to_stop(jps, lead.place, direction, length) : INT32_MAX;
        if (stop > length && !goes_on && !(run & LDG_RUN_JUMPS)) return true;
        uint32_t end = layered
                           ? (uint32_t)tables->run_ends[floor] >> (LDG_RUN_END_BITS * direction) &
                                 LDG_FOLLOW_RUN
                           : 0;
        if (end == LDG_FOLLOW_RUN || (end && stop < length)) {
            lead = follow_steps(jps, lead, direction, stop < length ? stop : length);
        } else {
            if (end) lead.place.layer = (int32_t)end - 1;
            lead = lead_after(jps, lead, direction, stop < length ? stop : length);
        }
        if (stop <= length || !goes_on) return offer_floor(jps, lead, direction, true);
        floor = floor_number(tables, layered, lead.place);
        run = tables->runs[floor] >> (8 * direction);
    }
}

/* A bit for each of the next 64 diagonal steps that a search must look at, the last among them. */
LDG_INLINE uint64_t find_loud_steps(const ldg_jps *jps, ldg_place place, uint32_t direction) {
    const ldg_query *query = jps->query;
    if (!query->tables->glides) return UINT64_MAX;
    uint32_t first = direction % 4, second = (direction + 1) % 4;
    ldg_place next = ldg_place_beside(place, direction, 0);
    return ~ldg_bits_from(query->tables->glides,
                          ldg_glide_bit(&query->map->terrain, place, direction)) |
           ldg_bits_from(jps->busy_lanes[first], lane_of(next, first)) |
           ldg_bits_from(jps->busy_lanes[second], lane_of(next, second)) | (uint64_t)1 << 63;
}

/* Glides along a diagonal, with a run to either side from each floor that it passes. */
LDG_INLINE bool run_diagonally(ldg_jps *jps, bool layered, floor_lead lead, size_t floor,
                               uint32_t direction) {
    ldg_query *query = jps->query;
    const ledge_tables *tables = query->tables;
    uint32_t first = direction % 4, second = (direction + 1) % 4;
    for (uint64_t loud = 0; lead.cost <= query->limit;) {
        if (!layered) {
            if (!loud) loud = find_loud_steps(jps, lead.place, direction);
            int32_t quiet = (int32_t)ldg_lowest_bit(loud);
            loud = loud >> quiet >> 1;
            lead = lead_after(jps, lead, direction, quiet);
            floor = floor_number(tables, false, lead.place);
        }
        bool glides = tables->runs[floor] >> (8 * first) & LDG_RUN_GLIDES;
        if (!glides &&
            !((tables->ways[floor] | (layered ? tables->crossings[floor] : 0)) >> direction & 1))
            break;
        lead = layered ? lead_across(jps, lead, floor, direction)
                       : lead_after(jps, lead, direction, 1);
        if (!glides) return offer_floor(jps, lead, direction, true);
        query->budget--;
        if (lane_is_busy(jps, lead.place, 0) && lane_is_busy(jps, lead.place, 1) &&
            (ldg_rects_meet(ldg_place_rect(lead.place), jps->goal_rect) ||
             is_stale_at(jps, lead.place)))
            return offer_floor(jps, lead, direction, true);
        floor = floor_number(tables, layered, lead.place);
        if (!run_straight(jps, layered, lead, floor, first) ||
            !run_straight(jps, layered, lead, floor, second))
            return false;
    }
    return true;
}

LDG_INLINE bool offer_runs(ldg_jps *jps, bool layered, floor_lead lead, size_t floor,
                           uint32_t steps) {
#define RUN(how, direction) (!(steps >> (direction)&1) || how(jps, layered, lead, floor, direction))
    return RUN(run_straight, 0) && RUN(run_straight, 1) && RUN(run_straight, 2) &&
           RUN(run_straight, 3) && RUN(run_diagonally, 4) && RUN(run_diagonally, 5) &&
           RUN(run_diagonally, 6) && RUN(run_diagonally, 7);
#undef RUN
}

static bool offer_by_tables(ldg_jps *jps, floor_lead lead, size_t floor, uint32_t arrival) {
    const ledge_tables *tables = jps->query->tables;
    uint32_t ways = tables->ways[floor], crossings = ldg_table_crossings(tables, floor);
    ldg_place at = lead.place;
    if (!offer_by_rule(jps, lead, ways >> LDG_DOUBTS_SHIFT & ~crossings)) return false;
    ways |= crossings;
    if (arrival != LDG_ANYHOW && tables->crossings) {
        ldg_place before = ldg_place_beside(at, ldg_opposite(arrival), lead.layer_before);
        ways &= ldg_natural(arrival) | ldg_forced_steps(jps->query, before, at, floor, arrival);
    } else if (arrival != LDG_ANYHOW) {
        ways &= ~ldg_needless(
            arrival, ldg_table_ways(tables, ldg_place_beside(at, ldg_opposite(arrival), 0)),
            ldg_table_ways(tables, ldg_place_beside(at, ldg_flank(arrival, 0), 0)),
            ldg_table_ways(tables, ldg_place_beside(at, ldg_flank(arrival, 1), 0)));
    }
    return tables->crossings ? offer_runs(jps, true, lead, floor, ways)
                             : offer_runs(jps, false, lead, floor, ways);
}

/* ---- Floor by floor ---- */

/* Sets *ways to those of any place as the map stands. */
static bool find_present_ways(ldg_jps *jps, ldg_place place, uint32_t *ways) {
    const ldg_query *query = jps->query;
    *ways = 0;
    if (!ldg_terrain_has(&query->map->terrain, place.x, place.y)) return true;
    uint32_t known = jps->stale_tiles.count;
    ldg_ways *own = (ldg_ways *)ldg_index_item(query->pool, &jps->stale_tiles, ldg_tile_of(place),
                                               &jps->stale_ways, LDG_TILE_CELLS * sizeof(ldg_ways));
    if (!own) return false;
    if (jps->stale_tiles.count > known)
        memmove(own, ldg_ways_of_tile(query, ldg_tile_of(place), false, own).ways,
                LDG_TILE_CELLS * sizeof *own);
    *ways = own[ldg_spot_of(place)];
    return true;
}

/* Pruning matters here too: without it, each floor along a door would start runs of its own. */
static bool offer_without_tables(ldg_jps *jps, floor_lead lead, uint32_t arrival) {
    uint32_t ways, others[3];
    if (!find_present_ways(jps, lead.place, &ways)) return false;
    if (arrival != LDG_ANYHOW && lead.layer_before == lead.place.layer) {
        const uint32_t directions[3] = {ldg_opposite(arrival), ldg_flank(arrival, 0),
                                        ldg_flank(arrival, 1)};
        for (int i = 0; i < 3; i++)
            if (!find_present_ways(
                    jps, ldg_place_beside(lead.place, directions[i], lead.place.layer), &others[i]))
                return false;
        ways &= ~ldg_needless(arrival, others[0], others[1], others[2]);
    }
    for (uint32_t exits = ways & LDG_EXITS; exits; exits &= exits - 1)
        if (!offer_floor(jps, lead_after(jps, lead, ldg_lowest_bit(exits), 1),
                         ldg_lowest_bit(exits), false))
            return false;
    return offer_by_rule(jps, lead, ways >> LDG_DOUBTS_SHIFT);
}

/* ---- The search ---- */

bool ldg_jps_start(ldg_jps *jps, ldg_query *query, const ldg_heuristic *heuristic,
                   ldg_place origin) {
    LDG_ASSERT(query->tables->runs && !query->filter);
    jps->query = query;
    jps->heuristic = heuristic;
    jps->goal_rect = ldg_goal_rect(query->map, &heuristic->goal);
    jps->may_be_stale = ldg_may_be_stale(query);
    jps->nearest = 0;
    memset(jps->busy_lanes, 0, sizeof jps->busy_lanes);
    mark_lanes(jps, jps->goal_rect, 0);
    if (jps->may_be_stale) mark_stale_lanes(jps);
    floor_lead lead = {origin, 0, 0, 0};
    return ldg_index_start(query->pool, &jps->index, FIRST_FLOOR_SLOTS) &&
           ldg_index_start(query->pool, &jps->stale_tiles, FIRST_STALE_SLOTS) &&
           ldg_queue_start(query->pool, &jps->queue, 0) &&
           offer_floor(jps, lead, LDG_ANYHOW, false);
}

ledge_status ldg_jps_run(ldg_jps *jps, int64_t reserve) {
    ldg_query *query = jps->query;
    while (query->budget > reserve) {
        uint32_t number;
        if (!ldg_queue_pop(&jps->queue, &number)) return LEDGE_TOO_FAR;
        floor_visit visit = *visit_of(jps, number);
        if (visit.cost + visit.estimate != jps->queue.key) continue; /* since bettered */
        query->budget--;

        floor_lead lead = {ldg_index_place(&jps->index, number), number, visit.cost,
                           visit.layer_before};
        if (visit.estimate <= visit_of(jps, jps->nearest)->estimate) jps->nearest = number;
        if (visit.estimate == 0 && ldg_goal_met(query, &jps->heuristic->goal, lead.place))
            return LEDGE_OK;

        size_t floor = is_stale_at(jps, lead.place) ? LDG_NO_FLOOR
                                                    : ldg_table_floor(query->tables, lead.place);
        if (floor == LDG_NO_FLOOR ? !offer_without_tables(jps, lead, visit.arrival)
                                  : !offer_by_tables(jps, lead, floor, visit.arrival))
            return query->pool->failure;
    }
    return LEDGE_BUDGET;
}

static size_t steps_from_parent(const ldg_jps *jps, uint32_t number) {
    const floor_visit *visit = visit_of(jps, number);
    if (!visit->is_leg) return 1;
    return (size_t)ldg_leg_length(ldg_index_place(&jps->index, visit->parent),
                                  ldg_index_place(&jps->index, number));
}

ledge_status ldg_jps_route(const ldg_jps *jps, ledge_route *route) {
    uint64_t count = 0;
    for (uint32_t at = jps->nearest; at != 0; at = visit_of(jps, at)->parent)
        count += steps_from_parent(jps, at);
    ledge_point *steps = ldg_query_list(jps->query, count);
    if (!steps) return jps->query->pool->failure;
    route->steps = steps;
    route->count = (size_t)count;
    route->cost = visit_of(jps, jps->nearest)->cost;
    steps += count;
    for (uint32_t at = jps->nearest; at != 0; at = visit_of(jps, at)->parent) {
        ldg_place to = ldg_index_place(&jps->index, at);
        steps -= steps_from_parent(jps, at);
        if (visit_of(jps, at)->is_leg)
            ldg_write_leg(jps->query, ldg_index_place(&jps->index, visit_of(jps, at)->parent), to,
                          steps);
        else
            *steps = ldg_query_point(jps->query, to);
    }
    return LEDGE_OK;
}

void ldg_jps_free(ldg_pool *pool, ldg_jps *jps) {
    ldg_index_free(pool, &jps->index);
    ldg_array_free(pool, &jps->visits);
    ldg_queue_free(pool, &jps->queue);
    ldg_index_free(pool, &jps->stale_tiles);
    ldg_array_free(pool, &jps->stale_ways);
}
