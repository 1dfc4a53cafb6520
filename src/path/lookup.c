#include "path/lookup.h"

#include "move/line.h"
#include "path/leg.h"

/* What a lookup is charged. Its route, like a straight line, must also be no longer than the
 * budget. */
enum { LOOKUP_WORK = 8 };

/* ---- Where labels hold ---- */

static bool same_falls_hurt(const ldg_query *query) {
    const ldg_label_facts *facts = query->tables->labels;
    return query->body.hurt_cost == 0 || (query->body.safe_fall >= facts->least_safe_fall &&
                                          query->body.safe_fall <= facts->most_safe_fall);
}

static bool only_doors_changed(const ledge_map *map) {
    uint64_t hash = map->changes_hash;
    for (uint32_t word = 0; map->open_doors && word * 64 < map->doors.count; word++)
        for (uint64_t open = map->open_doors[word]; open; open &= open - 1)
            hash += map->doors.slots[word * 64 + ldg_lowest_bit(open)].hash;
    return map->boxes.count == 0 && hash == map->baked->changes_hash;
}

/* Lists the floors that meet the goal. False if the labels do not serve them all, if there are
 * none, or if trying them all would take longer than a search of that many steps. */
static bool list_ends(ldg_query *query, const ldg_goal *goal, int64_t steps, ldg_ends *ends) {
    enum { MOST_RADIUS = 8, FEW_CELLS = 49 };
    ends->count = 0;
    if (!goal->weapon) return ldg_add_end(query->tables, ends, ldg_goal_place(goal));
    int64_t side = 2 * (int64_t)goal->radius + 1;
    if (goal->radius > MOST_RADIUS || side * side > ldg_min(FEW_CELLS + 2 * steps, query->budget))
        return false;
    ldg_rect rect = ldg_goal_rect(query->map, goal);
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            ldg_column_buffer buffer;
            ldg_column column;
            if (ldg_floors_at(query->map, query->body.width, x, y, &buffer, &column) != LEDGE_OK)
                continue;
            for (int32_t layer = 0; layer < column.count; layer++) {
                ledge_point at = ldg_point(x, y, column.spans[layer].top);
                if (ldg_is_height(at.z) && ldg_query_strikes(query, at, goal->at, goal->weapon) &&
                    !ldg_add_end(query->tables, ends, ldg_place_of(x, y, layer)))
                    return false;
            }
        }
    }
    return ends->count > 0;
}

/* ---- From corners to steps ---- */

static ldg_place corner_place(const ldg_corner *corner) {
    return ldg_place_of(corner->at.x, corner->at.y, corner->layer);
}

static size_t steps_to_corner(const ldg_corner *corner) {
    return corner->flags & LDG_HOP_IS_MOVE
               ? 1
               : (size_t)ldg_leg_length(corner_place(corner - 1), corner_place(corner));
}

/* A walk over the labels' own plain steps, which reads nothing of the map. */
typedef struct table_walk {
    const ldg_query *query;
    ldg_place at;
    size_t floor;
    ledge_point *steps;
} table_walk;

static table_walk table_walk_from(const ldg_query *query, ldg_place at, ledge_point *steps) {
    table_walk walk = {query, at, ldg_table_floor(query->tables, at), steps};
    return walk;
}

/* The ways take less of the cache than the clearances, but know nothing of doorways. */
LDG_INLINE bool take_table_step(table_walk *walk, bool trusts_ways, int32_t dx, int32_t dy) {
    const ledge_tables *tables = walk->query->tables;
    uint32_t direction = ldg_direction(dx, dy);
    ldg_place from = walk->at, to = ldg_place_of(from.x + dx, from.y + dy, from.layer);
    if (!trusts_ways || !(tables->ways[walk->floor] >> direction & 1)) {
        uint32_t clearance = tables->clearances[walk->floor * LDG_DIRECTIONS + direction];
        if (clearance == 0) return false;
        if (clearance == LDG_CLEAR_CROSSES)
            to = ldg_cross(walk->query, from, tables->crossings[walk->floor], direction);
    }
    bool leaves_tile =
        ((from.x ^ to.x) | (from.y ^ to.y)) >> LDG_TILE_SHIFT | (from.layer ^ to.layer);
    walk->floor =
        leaves_tile ? ldg_table_floor(tables, to) : walk->floor + (size_t)(dy * LDG_TILE_SIDE + dx);
    walk->at = to;
    *walk->steps++ = ldg_point(to.x, to.y, tables->heights[walk->floor]);
    return true;
}

/* Writes the straight line toward a cell, if it comes to one of the ends in as many steps as the
 * route has, and at its cost. */
static bool write_table_line(const ldg_query *query, ldg_place from, ledge_point toward,
                             const ldg_ends *ends, const ledge_route *route, ledge_point *steps) {
    int32_t diagonal = query->body.diagonal_cost;
    ldg_line line = ldg_line_of(toward.x - from.x, toward.y - from.y);
    if ((int64_t)route->count > line.steps ||
        route->cost > ldg_octile(toward.x - from.x, toward.y - from.y, diagonal))
        return false;
    table_walk walk = table_walk_from(query, from, steps);
    bool trusts_ways = !query->tables->doorways;
    for (size_t left = route->count; left > 0; left--) {
        int32_t dx = ldg_line_advance(&line, 0), dy = ldg_line_advance(&line, 1);
        if (!take_table_step(&walk, trusts_ways, dx, dy)) return false;
    }
    for (uint32_t i = 0; i < ends->count; i++)
        if (ldg_same_place(ends->tiles[i].tile, ldg_tile_of(walk.at)) &&
            ends->tiles[i].floors & ldg_board_of(walk.at))
            return route->cost == ldg_octile(walk.at.x - from.x, walk.at.y - from.y, diagonal);
    return false;
}

static void write_table_leg(const ldg_query *query, ldg_place from, ldg_place to,
                            ledge_point *steps) {
    table_walk walk = table_walk_from(query, from, steps);
    int32_t left = ldg_leg_length(from, to),
            run = (int32_t)ldg_min(ldg_abs(to.x - from.x), ldg_abs(to.y - from.y));
    for (; left > 0; left -= run, run = left) {
        int32_t dx = ldg_sign(to.x - walk.at.x), dy = ldg_sign(to.y - walk.at.y);
        for (int32_t i = 0; i < run; i++) (void)take_table_step(&walk, true, dx, dy);
    }
    LDG_ASSERT(ldg_same_place(walk.at, to));
}

static void write_level_leg(ledge_point at, ledge_point to, ledge_point *steps) {
    int32_t dx = ldg_sign(to.x - at.x), dy = ldg_sign(to.y - at.y);
    while (at.x != to.x && at.y != to.y) *steps++ = at = ldg_point(at.x + dx, at.y + dy, at.z);
    while (at.x != to.x) *steps++ = at = ldg_point(at.x + dx, at.y, at.z);
    while (at.y != to.y) *steps++ = at = ldg_point(at.x, at.y + dy, at.z);
}

static ledge_status write_corners(const ldg_labels *labels, const ldg_goal *goal,
                                  const ldg_ends *ends, ledge_route *route) {
    const ldg_query *query = labels->query;
    const ldg_corner *first = (const ldg_corner *)labels->corners.items + 1,
                     *end = first + labels->corner_count - 1;
    size_t count = 0;
    for (const ldg_corner *corner = first; corner < end; corner++) count += steps_to_corner(corner);
    if ((int64_t)count > query->budget) return LEDGE_BUDGET;
    ledge_point *steps = ldg_query_list(query, count);
    if (!steps) return query->pool->failure;
    route->steps = steps;
    route->count = count;
    /* Where the straight line is as cheap, it looks better. */
    ldg_place from = corner_place(first - 1);
    if (write_table_line(query, from, goal->at, ends, route, steps) ||
        (goal->weapon && write_table_line(query, from, end[-1].at, ends, route, steps)))
        return LEDGE_OK;
    for (const ldg_corner *corner = first; corner < end; steps += steps_to_corner(corner++)) {
        if (corner->flags & LDG_HOP_IS_MOVE)
            *steps = corner->at;
        else if (corner->flags & LDG_HOP_IS_LEVEL)
            write_level_leg(corner[-1].at, corner->at, steps);
        else
            write_table_leg(query, corner_place(corner - 1), corner_place(corner), steps);
    }
    return LEDGE_OK;
}

ledge_status ldg_look_up_route(ldg_lookup *lookup, ldg_query *query, const ldg_heuristic *heuristic,
                               const ldg_floor *start, ledge_route *route) {
    ldg_labels *labels = &lookup->labels;
    ldg_place from = ldg_floor_place(start);
    ldg_ends ends;
    ends.count = 0;
    if (query->budget < LOOKUP_WORK || !same_falls_hurt(query) || !only_doors_changed(query->map) ||
        !ldg_add_end(query->tables, &ends, from) ||
        !list_ends(query, &heuristic->goal, ldg_leg_length(from, ldg_goal_place(&heuristic->goal)),
                   &ends))
        return LEDGE_BUDGET;
    query->budget -= LOOKUP_WORK;
    if (!ldg_labels_start(labels, query) || !ldg_add_corner(labels, start->at, start->layer, 0))
        return query->pool->failure;

    int32_t least = ldg_estimate(heuristic, from.x, from.y);
    ldg_meeting meeting = ldg_meet(labels, from, &ends, least);
    ledge_status status = LEDGE_OK;
    if (meeting.cost > least && query->tables->doorways)
        status =
            ldg_pass_doorways(&lookup->doors, labels, query->map, heuristic, from, &ends, &meeting);
    else if (meeting.cost == LDG_NO_WAY)
        status = LEDGE_BUDGET;
    else if (!ldg_trace_meeting(labels, &meeting))
        status = query->pool->failure;
    if (status != LEDGE_OK) return status;
    if (meeting.cost > query->limit) return LEDGE_TOO_FAR;
    route->cost = meeting.cost;
    return write_corners(labels, &heuristic->goal, &ends, route);
}

void ldg_lookup_free(ldg_pool *pool, ldg_lookup *lookup) {
    ldg_labels_free(pool, &lookup->labels);
    ldg_array_free(pool, &lookup->doors.passages);
    ldg_array_free(pool, &lookup->doors.nodes);
}
