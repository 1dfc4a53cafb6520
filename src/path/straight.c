#include "path/straight.h"

#include "move/line.h"
#include "path/stale.h"

void ldg_prefetch_line(const ledge_map *map, ledge_point from, ledge_point to) {
    enum { MOST_ROWS = 64 };
    if (!ldg_map_has(map, from) || !ldg_map_has(map, to)) return;
    const ldg_terrain *terrain = &map->terrain;
    int32_t rows = (int32_t)ldg_abs(to.y - from.y), dy = ldg_sign(to.y - from.y);
    int32_t slope = (to.x - from.x) * MOST_ROWS / (rows + 1);
    for (int32_t row = 0; row <= rows && row < MOST_ROWS; row++)
        LDG_PREFETCH(terrain->tops + ldg_terrain_cell(terrain, from.x + row * slope / MOST_ROWS,
                                                      from.y + row * dy));
}

/* Such a body goes round each diagonal by two straight steps. */
static bool shuns_diagonals(const ledge_body *body) {
    return ldg_least_diagonal(body) != body->diagonal_cost || body->directions == 4;
}

int64_t ldg_straight_length(const ldg_query *query, ledge_point from, const ldg_goal *goal) {
    int64_t across = ldg_abs(goal->at.x - from.x), along = ldg_abs(goal->at.y - from.y);
    return shuns_diagonals(&query->body) ? across + along : ldg_max(across, along);
}

typedef struct straight_walk {
    const ldg_query *query;
    bool near_changes, trusts_tables;
    int32_t layer;
} straight_walk;

/* A step that the ground alone does not settle: by the tables, or else by the rule. */
static LDG_NOINLINE bool take_other_step(straight_walk *walk, uint32_t direction, ledge_point *at) {
    const ldg_query *query = walk->query;
    ldg_place place = ldg_place_of(at->x, at->y, walk->layer);
    size_t floor = LDG_NO_FLOOR;
    if (walk->trusts_tables || ldg_settled_tile(query, ldg_tile_of(place)) != LDG_NONE)
        floor = ldg_table_floor(query->tables, place);
    if (floor != LDG_NO_FLOOR) {
        uint32_t ways = query->tables->ways[floor];
        if (ways >> direction & 1) {
            *at = ldg_query_point(query, ldg_place_beside(place, direction, place.layer));
            return true;
        }
        if (ldg_table_crossings(query->tables, floor) >> direction & 1) {
            walk->layer = ldg_take_known_step(query->map, &query->body, direction, at);
            return true;
        }
        if (!(ways >> (LDG_DOUBTS_SHIFT + direction) & 1)) return false;
    }
    ldg_floor start = ldg_floor_at(query->map, query->body.width, place);
    ldg_verdict verdict = ldg_judge_step(query->map, &query->body, &start, direction);
    if (verdict.status != LEDGE_OK) return false;
    *at = verdict.end.at;
    walk->layer = verdict.end.layer;
    ldg_move move = ldg_move_of(&query->body, &start, &verdict.end, direction, false);
    return ldg_move_is_plain(&query->body, &move);
}

LDG_INLINE bool take_straight_step(straight_walk *walk, const ldg_plain_walk *plain,
                                   bool near_changes, int32_t dx, int32_t dy, ledge_point *at) {
    if (ldg_take_plain_step(plain, near_changes, dx, dy, at)) return true; /* in layer 0 */
    ledge_point other = *at; /* so that `at` stays in registers */
    bool taken = take_other_step(walk, ldg_direction(dx, dy), &other);
    *at = other;
    return taken;
}

/* The loop below is compiled for each of these. In a simple walk the goal is one floor, and nothing
 * but the terrain is in the way. */
typedef enum straight_mode { STRAIGHT_OVER_BARE, STRAIGHT_SIMPLE, STRAIGHT_ANY } straight_mode;

LDG_INLINE bool walk_straight(ldg_query *query, straight_walk *walk, ldg_plain_walk plain,
                              straight_mode mode, ledge_point at, const ldg_goal *goal,
                              ledge_point *steps, ledge_route *route) {
    bool is_simple = mode != STRAIGHT_ANY;
    if (mode == STRAIGHT_OVER_BARE) plain.is_bare = true;
    ledge_point start = at;
    ldg_line line = ldg_line_of(goal->at.x - at.x, goal->at.y - at.y);
    bool splits = !is_simple && shuns_diagonals(&query->body),
         is_wide = line.length[0] >= line.length[1];
    int32_t owed_x = 0, owed_y = 0;
    size_t count = 0;
    for (int64_t left = line.steps;; count++) {
        bool owes = owed_x | owed_y;
        if (is_simple ? left == 0 : left <= goal->radius) {
            if (!is_simple && goal->weapon ? ldg_query_strikes(query, at, goal->at, goal->weapon)
                                           : ldg_same_point(at, goal->at))
                break;
            if ((left == 0 && !owes) || query->budget < 0) return false;
        }
        int32_t dx = owed_x, dy = owed_y;
        owed_x = owed_y = 0;
        if (!owes) {
            dx = ldg_line_advance(&line, 0);
            dy = ldg_line_advance(&line, 1);
            left--;
        }
        if (splits && dx && dy) { /* the longer axis first */
            *(is_wide ? &owed_y : &owed_x) = is_wide ? dy : dx;
            dx -= owed_x;
            dy -= owed_y;
        }
        if (!take_straight_step(walk, &plain, !is_simple && walk->near_changes, dx, dy, &at) ||
            (!is_simple && !ldg_filter_allows(query->filter, at)))
            return false;
        if (is_simple || steps) steps[count] = at;
    }
    route->steps = steps;
    route->count = count;
    route->cost = ldg_octile(at.x - start.x, at.y - start.y, ldg_least_diagonal(&query->body));
    return true;
}

bool ldg_straight_meets(ldg_query *query, const ldg_floor *start, const ldg_goal *goal,
                        ledge_point *steps, ledge_route *route) {
    const ledge_map *map = query->map;
    const ledge_body *body = &query->body;
    ldg_rect passed = ldg_rect_of(start->at.x, start->at.y, goal->at.x, goal->at.y);
    bool near_changes =
        map->changed && ldg_changed_in(map, ldg_rect_around(map, passed, ldg_step_margin(body)));
    straight_walk walk = {query, near_changes,
                          query->tables && query->tables->ways && !near_changes &&
                              !ldg_falls_are_stale(query),
                          start->layer};
    ldg_plain_walk plain =
        ldg_plain_walk_of(map, body, ldg_costly_surfaces(body), ldg_plain_fall(body));
    bool is_simple =
        steps && !near_changes && !goal->weapon && !query->filter && !shuns_diagonals(body);
    if (is_simple && plain.is_bare)
        return walk_straight(query, &walk, plain, STRAIGHT_OVER_BARE, start->at, goal, steps,
                             route);
    if (is_simple)
        return walk_straight(query, &walk, plain, STRAIGHT_SIMPLE, start->at, goal, steps, route);
    return walk_straight(query, &walk, plain, STRAIGHT_ANY, start->at, goal, steps, route);
}
