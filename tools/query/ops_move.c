/* Standing, steps and straight lines. */
#include "query/ops.h"

ledge_status op_floor(session *in, const request *asked, reply *answer) {
    ledge_point point = asked->from.at;
    int32_t surface;
    ledge_status status = floor_under(in->map, &point, &asked->body, &surface);
    if (status != LEDGE_OK) return status;
    put_point(answer, "at", point);
    put_integer(answer, "surface", surface);
    return status;
}

ledge_status op_fits(session *in, const request *asked, reply *answer) {
    (void)answer;
    return ledge_fits(in->map, asked->from.at, &asked->body, asked->has_box ? &asked->box : NULL);
}

ledge_status op_nearest_fit(session *in, const request *asked, reply *answer) {
    ledge_point floor;
    ledge_status status =
        ledge_nearest_fit(in->map, asked->from.at, &asked->body, asked->radius, &floor);
    if (status == LEDGE_OK) put_point(answer, "at", floor);
    return status;
}

/* Passes the status on, with where the body ends and the number behind a refusal. */
static ledge_status put_move(reply *answer, ledge_status status, const ledge_move *move) {
    if (status >= LEDGE_FIRST_ERROR) return status;
    put_point(answer, "at", move->at);
    put_integer(answer, "fall", move->fall);
    put_value(answer, "landing", json_string(ledge_landing_name(move->landing)));
    put_integer(answer, "surface", move->surface);
    if (status >= LEDGE_BURIED && status <= LEDGE_CORNER)
        put_integer(answer, "measure", move->measure);
    return status;
}

ledge_status op_land(session *in, const request *asked, reply *answer) {
    ledge_move move;
    return put_move(answer, ledge_land(in->map, asked->from.at, &asked->body, &move), &move);
}

ledge_status op_step(session *in, const request *asked, reply *answer) {
    ledge_move move;
    ledge_status status = (asked->jump ? ledge_jump : ledge_step)(
        in->map, asked->from.at, asked->by[0], asked->by[1], &asked->body, &move);
    return put_move(answer, status, &move);
}

/* A claimed point without a z takes the one that the move comes to. */
static ledge_point claimed(given_point point) {
    return (ledge_point){point.at.x, point.at.y, point.has_z ? point.at.z : LEDGE_DEFAULT};
}

ledge_status op_move_to(session *in, const request *asked, reply *answer) {
    ledge_filter filter;
    ledge_move move;
    ledge_status status = ledge_move_to(in->map, asked->from.at, claimed(asked->to), &asked->body,
                                        request_filter(asked, &filter), &move);
    return put_move(answer, status, &move);
}

ledge_status op_moves(session *in, const request *asked, reply *answer) {
    size_t count = 0;
    (void)ledge_moves(in->map, asked->from.at, &asked->body, NULL, 0, &count);
    g_autofree ledge_edge *edges = g_new(ledge_edge, count + 1);
    ledge_status status = ledge_moves(in->map, asked->from.at, &asked->body, edges, count, &count);
    if (status != LEDGE_OK) return status;
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_pack("{sosssI}", "end", json_point(edges[i].end), "kind",
                                              ledge_move_name(edges[i].kind), "cost",
                                              (json_int_t)edges[i].cost));
    put_value(answer, "edges", list);
    return status;
}

static ledge_status put_progress(reply *answer, ledge_status status,
                                 const ledge_progress *progress) {
    if (put_move(answer, status, &progress->move) < LEDGE_FIRST_ERROR)
        put_integer(answer, "taken", progress->steps);
    return status;
}

static ledge_status follow_line(session *in, const request *asked, bool pushed, reply *answer) {
    ledge_filter filter;
    ledge_progress progress;
    ledge_status status = (pushed ? ledge_push_line : ledge_walk_line)(
        in->map, asked->from.at, asked->to.at.x, asked->to.at.y, &asked->body,
        request_filter(asked, &filter), &progress);
    return put_progress(answer, status, &progress);
}

ledge_status op_walk_line(session *in, const request *asked, reply *answer) {
    return follow_line(in, asked, false, answer);
}

ledge_status op_push_line(session *in, const request *asked, reply *answer) {
    return follow_line(in, asked, true, answer);
}

ledge_status op_check_route(session *in, const request *asked, reply *answer) {
    size_t count = asked->points->len;
    g_autofree ledge_point *steps = g_new(ledge_point, count + 1);
    for (size_t i = 0; i < count; i++)
        steps[i] = claimed(g_array_index(asked->points, given_point, i));
    ledge_filter filter;
    ledge_progress progress;
    ledge_status status = ledge_check_route(in->map, asked->from.at, steps, count, &asked->body,
                                            request_filter(asked, &filter), &progress);
    return put_progress(answer, status, &progress);
}
