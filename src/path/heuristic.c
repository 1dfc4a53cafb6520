#include "path/heuristic.h"

/* One way through a portal, with the heuristic so far at each of its ends. */
typedef struct portal_way {
    int32_t from_x, from_y, to_x, to_y, cost;
    int32_t at_start, at_end;
} portal_way;

LDG_INLINE int32_t estimate_through(const ldg_heuristic *heuristic, uint32_t portal, int32_t x,
                                    int32_t y) {
    return heuristic->portal_rest[portal] + ldg_octile(heuristic->portal_x[portal] - x,
                                                       heuristic->portal_y[portal] - y,
                                                       heuristic->diagonal);
}

int32_t ldg_estimate_by_portal(const ldg_heuristic *heuristic, uint32_t portals, int32_t x,
                               int32_t y) {
    int32_t least = heuristic->ceiling;
    for (portals &= (uint32_t)(((uint64_t)1 << heuristic->portal_count) - 1); portals;
         portals &= portals - 1)
        least = (int32_t)ldg_min(least, estimate_through(heuristic, ldg_lowest_bit(portals), x, y));
    return least;
}

uint32_t ldg_portals_near(const ldg_heuristic *heuristic, ldg_rect cells) {
    int32_t x = (cells.x0 + cells.x1) / 2, y = (cells.y0 + cells.y1) / 2;
    /* From the middle to any cell, one bound rises and another falls by at most the walk there. */
    int32_t most = ldg_estimate(heuristic, x, y) +
                   2 * ldg_octile(cells.x1 - x, cells.y1 - y, heuristic->diagonal);
    uint32_t portals = 0;
    for (uint32_t portal = 0; portal < (uint32_t)heuristic->portal_count; portal++)
        portals |= (uint32_t)(estimate_through(heuristic, portal, x, y) <= most) << portal;
    return portals;
}

static portal_way portal_way_of(const ldg_heuristic *heuristic, ledge_point from, ledge_point to,
                                int32_t cost) {
    portal_way way = {from.x,
                      from.y,
                      to.x,
                      to.y,
                      cost,
                      ldg_estimate_on_foot(heuristic, from.x, from.y),
                      ldg_estimate_on_foot(heuristic, to.x, to.y)};
    return way;
}

static size_t list_portal_ways(const ldg_heuristic *heuristic, const ldg_query *query,
                               portal_way *ways) {
    const ledge_link *links = query->map->links.items;
    size_t count = 0;
    for (const ledge_link *link = links; link < links + query->map->links.count; link++) {
        int32_t walk =
            ldg_octile(link->to.x - link->from.x, link->to.y - link->from.y, heuristic->diagonal);
        if (link->cost >= walk || !(query->body.links >> link->kind & 1)) continue;
        ways[count++] = portal_way_of(heuristic, link->from, link->to, link->cost);
        if (link->flags & LEDGE_LINK_BOTH_WAYS)
            ways[count++] = portal_way_of(heuristic, link->to, link->from, link->cost);
    }
    return count;
}

/* Dijkstra's search from the goal, over the portals and open ground. Bounds far above the start's
 * own would sharpen the search little, so it stops there. */
static void gather_portals(ldg_heuristic *heuristic, portal_way *ways, size_t count,
                           ledge_point start) {
    int32_t at_start = ldg_estimate_on_foot(heuristic, start.x, start.y),
            diagonal = heuristic->diagonal;
    for (;;) {
        const portal_way *next = NULL;
        int32_t rest = INT32_MAX;
        for (const portal_way *way = ways; way < ways + count; way++) {
            int32_t through = way->cost + way->at_end;
            if (through >= way->at_start || through >= rest) continue;
            rest = through;
            next = way;
        }
        if (!next || heuristic->portal_count == LDG_MOST_PORTALS ||
            rest > 2 * at_start + 8 * LEDGE_COST_STRAIGHT) {
            heuristic->ceiling = rest;
            return;
        }
        int32_t x = next->from_x, y = next->from_y, i = heuristic->portal_count++;
        heuristic->portal_x[i] = x;
        heuristic->portal_y[i] = y;
        heuristic->portal_rest[i] = rest;
        at_start =
            (int32_t)ldg_min(at_start, rest + ldg_octile(x - start.x, y - start.y, diagonal));
        for (portal_way *way = ways; way < ways + count; way++) {
            way->at_start = (int32_t)ldg_min(
                way->at_start, rest + ldg_octile(x - way->from_x, y - way->from_y, diagonal));
            way->at_end = (int32_t)ldg_min(
                way->at_end, rest + ldg_octile(x - way->to_x, y - way->to_y, diagonal));
        }
    }
}

static int32_t cost_of_reach(const ledge_map *map, const ldg_goal *goal, int32_t diagonal) {
    int32_t of_square = goal->radius * diagonal;
    if (goal->weapon->reach.shape == LEDGE_SQUARE) return of_square;
    /* A circle's dearest point costs the root of 70^2 + (diagonal - 70)^2 for each
     * cell of radius. */
    int32_t extra = diagonal - LEDGE_COST_STRAIGHT, a_cell = LEDGE_COST_STRAIGHT;
    while (a_cell * a_cell < LEDGE_COST_STRAIGHT * LEDGE_COST_STRAIGHT + extra * extra) a_cell++;
    return (int32_t)ldg_min(of_square,
                            (int64_t)goal->weapon->reach.range * a_cell / map->terrain.cell_size +
                                ldg_weapon_girth(goal->weapon) * diagonal);
}

bool ldg_heuristic_init(ldg_heuristic *heuristic, const ldg_query *query, const ldg_goal *goal,
                        ledge_point start, ldg_array *room) {
    heuristic->goal = *goal;
    heuristic->diagonal = ldg_least_diagonal(&query->body);
    heuristic->radius_cost =
        goal->weapon ? cost_of_reach(query->map, goal, heuristic->diagonal) : 0;
    heuristic->ceiling = INT32_MAX;
    heuristic->portal_count = 0;
    uint64_t links = query->map->links.count;
    if (links == 0 || !query->body.links) return true;
    if (!ldg_reserve(query->pool, room, 2 * links, sizeof(portal_way))) return false;
    portal_way *ways = (portal_way *)room->items;
    gather_portals(heuristic, ways, list_portal_ways(heuristic, query, ways), start);
    return true;
}
