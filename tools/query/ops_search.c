/* Paths, floods, fields and audits. */
#include "query/ops.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ledge_field, ledge_field_destroy)

enum { LEAST_SHARE = 8 }; /* each of a path's methods gets at least this fraction of a budget */

/* The options point to `filter`. */
static ledge_search_options options_for(const session *in, const request *asked,
                                        ledge_filter *filter) {
    ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
    options.budget = asked->budget;
    options.tables = prepared_find(in->tables, in->map, &asked->body);
    options.filter = request_filter(asked, filter);
    return options;
}

static ledge_status put_waypoints(const session *in, const request *asked, const ledge_route *route,
                                  const ledge_filter *filter, reply *answer) {
    size_t count = 0;
    g_autofree ledge_point *waypoints = g_try_new(ledge_point, route->count + 1);
    if (!waypoints) return LEDGE_OUT_OF_MEMORY;
    ledge_status status = ledge_waypoints(in->map, asked->from.at, route->steps, route->count,
                                          &asked->body, filter, waypoints, &count);
    if (status == LEDGE_OK) put_points(answer, "waypoints", waypoints, count);
    return status;
}

ledge_status op_path(session *in, const request *asked, reply *answer) {
    if (in->prepares) prepared_note(in->tables, in->map, &asked->body);
    ledge_filter filter;
    ledge_search_options options = options_for(in, asked, &filter);
    options.limit = asked->limit;
    options.target_width = asked->target_width;
    options.flags = asked->nearest ? LEDGE_SEARCH_NEAREST : 0;
    ledge_point from = asked->from.at, to = asked->to.at;
    ledge_route route = {0};
    ledge_status status =
        asked->has_reach
            ? ledge_path_to_attack(in->map, in->search, from, to, &asked->body, &asked->reach,
                                   asked->target_eye, &options, &route)
            : ledge_path(in->map, in->search, from, to, &asked->body, &options, &route);
    int64_t work = ledge_search_work(in->search);
    if (in->prepares) prepared_charge(in->tables, work);
    in->pressed = MAX(work, (int64_t)route.count) > asked->budget / LEAST_SHARE;
    if (status != LEDGE_OK && status != LEDGE_BUDGET && status != LEDGE_NEAREST) return status;
    put_integer(answer, "cost", route.cost);
    if (!answer->brief) {
        put_points(answer, "steps", route.steps, route.count);

        put_moves(answer, ledge_route_moves(in->search), route.count);
    }
    if (!asked->waypoints) return status;
    ledge_status thinned = put_waypoints(in, asked, &route, options.filter, answer);
    return thinned == LEDGE_OK ? status : thinned;
}

static ledge_status put_found(reply *answer, ledge_status status, const ledge_floors *floors) {
    if (status == LEDGE_OK) put_floors(answer, floors->points, floors->count);
    return status;
}

ledge_status op_flood(session *in, const request *asked, reply *answer) {
    ledge_filter filter;
    ledge_search_options options = options_for(in, asked, &filter);
    ledge_floors floors;
    ledge_status status = ledge_flood(in->map, in->search, asked->from.at, &asked->body,
                                      asked->limit, &options, &floors);
    return put_found(answer, status, &floors);
}

ledge_status op_random_floor(session *in, const request *asked, reply *answer) {
    ledge_filter filter;
    ledge_search_options options = options_for(in, asked, &filter);
    ledge_point floor;
    ledge_status status = ledge_random_floor(in->map, in->search, asked->from.at, &asked->body,
                                             asked->limit, (uint64_t)asked->seed, &options, &floor);
    if (status == LEDGE_OK) put_point(answer, "at", floor);
    return status;
}

static json_t *read_field(const ledge_map *map, const ledge_field *field, const ledge_body *body,
                          given_point monster) {
    ledge_point toward, away;
    int64_t cost;
    ledge_status status = settle_point(map, &monster, body);
    if (status == LEDGE_OK) status = floor_under(map, &monster.at, body, NULL);
    if (status == LEDGE_OK) status = ledge_field_toward(field, monster.at, &toward, &cost);
    if (status == LEDGE_OK) status = ledge_field_away(field, monster.at, &away);
    if (status != LEDGE_OK) return json_pack("{ss}", "status", ledge_status_name(status));
    return json_pack("{sssIsoso}", "status", ledge_status_name(status), "cost", (json_int_t)cost,
                     "toward", json_point(toward), "away", json_point(away));
}

ledge_status op_field(session *in, const request *asked, reply *answer) {
    ledge_filter filter;
    ledge_search_options options = options_for(in, asked, &filter);
    g_autoptr(ledge_field) field = NULL;
    ledge_status status = ledge_field_create(0, &field);
    if (status == LEDGE_OK)
        status = ledge_field_build(in->map, in->search, asked->to.at, &asked->body, asked->limit,
                                   &options, field);
    if (status != LEDGE_OK && status != LEDGE_BUDGET) return status;
    json_t *moves = json_array();
    for (guint i = 0; i < asked->points->len; i++)
        json_array_append_new(moves, read_field(in->map, field, &asked->body,
                                                g_array_index(asked->points, given_point, i)));
    put_value(answer, "moves", moves);
    return status;
}

ledge_status op_traps(session *in, const request *asked, reply *answer) {
    ledge_filter filter;
    ledge_search_options options = options_for(in, asked, &filter);
    ledge_floors floors;
    ledge_status status =
        ledge_traps(in->map, in->search, asked->from.at, &asked->body, &options, &floors);
    return put_found(answer, status, &floors);
}

ledge_status op_perches(session *in, const request *asked, reply *answer) {
    ledge_filter filter;
    ledge_search_options options = options_for(in, asked, &filter);
    ledge_floors floors;
    ledge_status status = ledge_perches(in->map, in->search, asked->from.at, &asked->body,
                                        &asked->monster, &asked->reach, &options, &floors);
    return put_found(answer, status, &floors);
}
