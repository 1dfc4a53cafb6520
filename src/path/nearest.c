/* Tries floors in order of their distance from the aim, until a path gets to one. Each proof that
 * one is unreachable strikes out many more. If a search runs out of floors, the start's side is
 * small or the limit is near, and a flood of it decides. */
#include "path/nearest.h"

#include "move/traits.h"
#include "path/plan.h"

enum { FIRST_STACK_SLOTS = 64, CLOSURE_WORK = 512 };

/* A squared distance in cells, as a whole number and what is left over in units. */
typedef struct squared_distance {
    int64_t cells, rest;
} squared_distance;

typedef struct nearest_hunt {
    ledge_search *search;
    ldg_query *query;
    const ldg_floor *start;
    ledge_point aim, anchor; /* the anchor is the nearest point that a floor could have */
    ldg_rect tiles;          /* that may hold the answer */
    ledge_route *route;

    bool has_best, has_route; /* *route is the best's */
    ldg_goal best;
    squared_distance best_distance;
    int64_t best_cost;
} nearest_hunt;

/* Along one axis, less the anchor's own, which for an aim far off the map would pass 64 bits. The
 * first factor is under 2^16 and the second under 2^34. */
static int64_t square_past_anchor(int64_t value, int64_t anchor, int64_t aim) {
    return (value - anchor) * (value + anchor - 2 * aim);
}

static squared_distance distance_to_aim(const nearest_hunt *hunt, ledge_point at) {
    int64_t cell_size = hunt->query->map->terrain.cell_size, area = cell_size * cell_size;
    int64_t up = square_past_anchor(at.z, hunt->anchor.z, hunt->aim.z);
    squared_distance distance = {square_past_anchor(at.x, hunt->anchor.x, hunt->aim.x) +
                                     square_past_anchor(at.y, hunt->anchor.y, hunt->aim.y),
                                 up};
    if (up >= area) {
        distance.cells += up / area;
        distance.rest = up % area;
    }
    return distance;
}

static int64_t compare_distances(squared_distance a, squared_distance b) {
    return a.cells != b.cells ? a.cells - b.cells : a.rest - b.rest;
}

/* Weighs a floor that the body can get to. True if it is the best so far. */
static bool weigh_floor(nearest_hunt *hunt, ledge_point at, int32_t layer, int64_t cost) {
    squared_distance distance = distance_to_aim(hunt, at);
    int64_t order = hunt->has_best ? compare_distances(distance, hunt->best_distance) : -1;
    if (order == 0)
        order = cost != hunt->best_cost               ? cost - hunt->best_cost
                : ldg_comes_before(at, hunt->best.at) ? -1
                                                      : 1;
    if (order > 0) return false;
    hunt->has_best = true;
    hunt->best = ldg_goal_at(at, layer);
    hunt->best_distance = distance;
    hunt->best_cost = cost;
    return true;
}

/* ---- By a flood ---- */

/* With LEDGE_BUDGET the route leads to the nearest floor so far. */
static ledge_status weigh_flood(nearest_hunt *hunt) {
    ldg_astar *astar = &hunt->search->astar;
    ledge_status status = ldg_dijkstra(astar, hunt->query, ldg_floor_place(hunt->start), false);
    if (status != LEDGE_OK && status != LEDGE_BUDGET) return status;
    hunt->has_best = hunt->has_route = false;
    astar->nearest_estimate = 0;
    for (uint32_t number = 0; number < astar->index.count; number++) {
        const ldg_astar_tile *tile = ldg_astar_tile_of(astar, number);
        for (uint64_t floors = ldg_astar_reached(tile); floors; floors &= floors - 1) {
            ldg_place place = ldg_board_first(tile->at, floors);
            int64_t cost = ldg_mark_key(tile->marks[ldg_spot_of(place)]);
            if ((status == LEDGE_OK || cost < astar->queue.key) &&
                weigh_floor(hunt, ldg_query_point(hunt->query, place), place.layer, cost))
                astar->nearest = number * LDG_TILE_CELLS + ldg_spot_of(place);
        }
    }
    if (status == LEDGE_OK && !hunt->query->has_budget) return LEDGE_OK;
    /* There may be no budget left to find this route again. */
    hunt->has_route = true;
    ledge_status written = ldg_astar_route(astar, hunt->route);
    return written == LEDGE_OK ? status : written;
}

/* ---- Floor by floor. The queue holds tiles, by the least distance of their untried floors. A tile
 * that has not been opened stands for its whole stack, and for the stacks behind it. ---- */

typedef struct nearest_tile {
    uint64_t untried;
    bool is_queued, is_open;
} nearest_tile;

static bool queue_tile(const nearest_hunt *hunt, ldg_place tile, int64_t key) {
    ldg_queue *queue = &hunt->search->spare_queue;
    return ldg_queue_push(hunt->query->pool, queue, ldg_max(key, queue->key),
                          ldg_index_find(&hunt->search->spare_index, tile));
}

static nearest_tile *enter_nearest_tile(const nearest_hunt *hunt, ldg_place tile) {
    return (nearest_tile *)ldg_index_item(hunt->query->pool, &hunt->search->spare_index, tile,
                                          &hunt->search->spare, sizeof(nearest_tile));
}

static bool queue_stack(const nearest_hunt *hunt, int32_t x, int32_t y) {
    ldg_place stack = ldg_place_of(x, y, 0);
    if (!ldg_rects_meet(ldg_place_rect(stack), hunt->tiles)) return true;
    nearest_tile *tile = enter_nearest_tile(hunt, stack);
    if (!tile || tile->is_queued) return tile != NULL;
    tile->is_queued = true;
    ldg_rect cells = ldg_tile_cells(stack);
    ledge_point closest =
        ldg_point((int32_t)ldg_clamp(hunt->anchor.x, cells.x0, cells.x1),
                  (int32_t)ldg_clamp(hunt->anchor.y, cells.y0, cells.y1), hunt->anchor.z);
    return queue_tile(hunt, stack, distance_to_aim(hunt, closest).cells);
}

static bool open_stack(const nearest_hunt *hunt, ldg_place stack) {
    const ldg_query *query = hunt->query;
    const ldg_proof *proof = &hunt->search->proof;
    for (uint32_t direction = 0; direction < LDG_FIRST_DIAGONAL; direction++)
        if (!queue_stack(hunt, stack.x + ldg_dx[direction], stack.y + ldg_dy[direction]))
            return false;
    uint8_t counts[LDG_TILE_CELLS];
    bool is_counted = !ldg_proof_is_closed(proof) || ldg_meets_layers(query->map, &query->body) ||
                      query->map->baked->changed || query->map->changed;
    int32_t layers =
        is_counted ? ldg_count_floors(query->map, query->body.width, stack, counts) : 1;
    for (ldg_place at = stack; at.layer < layers; at.layer++) {
        uint64_t floors =
            ldg_proof_sift(proof, at, is_counted ? ldg_floors_in_layer(counts, at) : UINT64_MAX);
        if (!floors) continue;
        nearest_tile *tile = enter_nearest_tile(hunt, at);
        if (!tile) return false;
        tile->untried = floors;
        tile->is_open = true;
        if (!queue_tile(hunt, at, 0)) return false;
    }
    return true;
}

/* LEDGE_OK unless the hunt must end or flood. */
static ledge_status try_floor(nearest_hunt *hunt, ldg_place place, ledge_point at) {
    ldg_query *query = hunt->query;
    ldg_proof *proof = &hunt->search->proof;
    int64_t order =
        hunt->has_best ? compare_distances(distance_to_aim(hunt, at), hunt->best_distance) : -1;
    if (order > 0 || !ldg_proof_sift(proof, ldg_tile_of(place), ldg_board_of(place)))
        return LEDGE_OK;
    int64_t limit = query->limit;
    if (order == 0) query->limit = hunt->best_cost; /* only a cheaper way would matter */
    ldg_goal goal = ldg_goal_at(at, place.layer);
    ledge_status status = ldg_plan_route(hunt->search, query, hunt->start, &goal, hunt->route);
    query->limit = limit;
    if (hunt->search->method != LDG_BY_HEURISTIC)
        hunt->has_route =
            status == LEDGE_OK && weigh_floor(hunt, at, place.layer, hunt->route->cost);
    if (status == LEDGE_UNREACHABLE)
        return ldg_proof_note_lost(proof) ? LEDGE_OK : query->pool->failure;
    return status == LEDGE_TOO_FAR && order == 0 ? (ledge_status)LEDGE_OK : status;
}

/* Tries those of a tile's floors that are at the queue's distance, and queues it again. */
static ledge_status try_tile(nearest_hunt *hunt, uint32_t number, ldg_place at) {
    nearest_tile *tile = (nearest_tile *)hunt->search->spare.items + number;
    int64_t next = INT64_MAX;
    tile->untried = ldg_proof_sift(&hunt->search->proof, at, tile->untried);
    for (uint64_t floors = tile->untried; floors; floors &= floors - 1) {
        ldg_place place = ldg_board_first(at, floors);
        ledge_point point = ldg_query_point(hunt->query, place);
        int64_t cells = distance_to_aim(hunt, point).cells;
        if (cells > hunt->search->spare_queue.key) {
            next = ldg_min(next, cells);
            continue;
        }
        tile->untried &= ~ldg_board_of(place);
        ledge_status status = try_floor(hunt, place, point);
        if (status != LEDGE_OK) return status;
    }
    return next == INT64_MAX || queue_tile(hunt, at, next) ? LEDGE_OK : hunt->query->pool->failure;
}

static ledge_status try_in_order(nearest_hunt *hunt) {
    ledge_search *search = hunt->search;
    ldg_query *query = hunt->query;
    ledge_status status =
        ldg_proof_close(&search->proof, query, ldg_floor_place(hunt->start), CLOSURE_WORK);
    if (status != LEDGE_OK) return status;
    hunt->tiles = ldg_proof_is_closed(&search->proof) ? ldg_closure_bounds(&search->proof.closure)
                                                      : ldg_tiles_under(ldg_whole_map(query->map));
    if (!ldg_index_start(query->pool, &search->spare_index, FIRST_STACK_SLOTS) ||
        !ldg_queue_start(query->pool, &search->spare_queue, 0) ||
        !queue_stack(
            hunt,
            (int32_t)ldg_clamp(hunt->anchor.x / LDG_TILE_SIDE, hunt->tiles.x0, hunt->tiles.x1),
            (int32_t)ldg_clamp(hunt->anchor.y / LDG_TILE_SIDE, hunt->tiles.y0, hunt->tiles.y1)))
        return query->pool->failure;
    for (uint32_t number; status == LEDGE_OK && ldg_queue_pop(&search->spare_queue, &number);) {
        if (hunt->has_best && search->spare_queue.key > hunt->best_distance.cells) break;
        if (--query->budget < 0) return hunt->has_route ? LEDGE_BUDGET : LEDGE_TOO_FAR;
        ldg_place at = ldg_index_place(&search->spare_index, number);
        if (((const nearest_tile *)search->spare.items)[number].is_open)
            status = try_tile(hunt, number, at);
        else if (!open_stack(hunt, at))
            status = query->pool->failure;
    }
    return status;
}

ledge_status ldg_nearest_route(ledge_search *search, ldg_query *query, const ldg_floor *start,
                               ledge_point aim, ledge_status so_far, ledge_route *route) {
    const ldg_terrain *terrain = &query->map->terrain;
    nearest_hunt hunt;
    memset(&hunt, 0, sizeof hunt);
    hunt.search = search;
    hunt.query = query;
    hunt.start = start;
    hunt.route = route;
    hunt.aim = aim;
    hunt.anchor = ldg_point((int32_t)ldg_clamp(aim.x, 0, terrain->width - 1),
                            (int32_t)ldg_clamp(aim.y, 0, terrain->height - 1),
                            (int32_t)ldg_clamp(aim.z, -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT));
    if (so_far == LEDGE_UNREACHABLE && !ldg_proof_note_lost(&search->proof))
        return query->pool->failure;
    ledge_status status = so_far == LEDGE_TOO_FAR ? so_far : try_in_order(&hunt);
    if (status == LEDGE_TOO_FAR) status = weigh_flood(&hunt);
    LDG_ASSERT(status != LEDGE_OK || hunt.has_best);
    if (status == LEDGE_OK && !hunt.has_route)
        status = ldg_plan_route(search, query, start, &hunt.best, route);
    return status == LEDGE_OK ? (ledge_status)LEDGE_NEAREST : status;
}
