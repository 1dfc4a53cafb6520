/* Reach, sight and shots. */
#include "query/ops.h"

/* Passes the status on, with where the shot was stopped. */
static ledge_status put_block(reply *answer, ledge_status status, const ledge_point *hit) {
    if (status != LEDGE_NO_SIGHT) return status;
    put_value(answer, "at", json_pack("[ii]", hit->x, hit->y));
    put_integer(answer, "z", hit->z);
    return status;
}

ledge_status op_reach(session *in, const request *asked, reply *answer) {
    (void)answer;
    return ledge_in_reach(in->map, asked->from.at, asked->to.at, &asked->reach);
}

ledge_status op_sight(session *in, const request *asked, reply *answer) {
    ledge_point from = asked->from.at, to = asked->to.at, hit;
    if (asked->stepped)
        return put_block(answer, ledge_sight_stepped(in->map, from, to, &hit), &hit);
    if (ledge_sight(in->map, from, to)) return LEDGE_OK;
    return put_block(answer, ledge_ray(in->map, from, to, &hit), &hit);
}

ledge_status op_lob(session *in, const request *asked, reply *answer) {
    ledge_point hit;
    ledge_status status = ledge_lob(in->map, asked->from.at, asked->to.at, asked->apex, &hit);
    return put_block(answer, status, &hit);
}

ledge_status op_attack(session *in, const request *asked, reply *answer) {
    ledge_point hit;
    ledge_status status =
        ledge_attack_wide(in->map, asked->from.at, asked->to.at, &asked->body, &asked->reach,
                          asked->target_eye, asked->target_width, &hit);
    return put_block(answer, status, &hit);
}

ledge_status op_attack_box(session *in, const request *asked, reply *answer) {
    ledge_point hit;
    ledge_status status =
        ledge_attack_box(in->map, asked->from.at, asked->name, &asked->body, &asked->reach, &hit);
    if (status == LEDGE_OK) put_point(answer, "struck", hit);
    return put_block(answer, status, &hit);
}

ledge_status op_attack_many(session *in, const request *asked, reply *answer) {
    size_t total = asked->points->len, count;
    g_autofree ledge_point *feet = g_new(ledge_point, total + 1);
    g_autofree size_t *hits = g_new(size_t, total + 1);
    for (size_t i = 0; i < total; i++) {
        given_point target = g_array_index(asked->points, given_point, i);
        ledge_status status = settle_target(in->map, &target, asked->target_width);
        if (status != LEDGE_OK) {
            put_integer(answer, "index", (int64_t)i);
            return status;
        }
        feet[i] = target.at;
    }
    ledge_targets targets = {feet, asked->eyes ? (const int32_t *)asked->eyes->data : NULL, 0,
                             total};
    ledge_status status =
        ledge_attack_many_wide(in->map, asked->from.at, &targets, &asked->body, &asked->reach,
                               asked->target_eye, asked->target_width, hits, &count);
    if (status != LEDGE_OK) return status;
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_integer((json_int_t)hits[i]));
    put_value(answer, "hits", list);
    return status;
}

ledge_status op_view(session *in, const request *asked, reply *answer) {
    size_t side = 2 * (size_t)asked->radius + 1, count = answer->brief ? 0 : side * side;
    g_autofree ledge_point *floors = NULL;
    ledge_status status;
    do { /* twice only where storeys give more floors than there are cells */
        g_free(floors);
        floors = g_try_new(ledge_point, count + 1);
        if (!floors) return LEDGE_OUT_OF_MEMORY;
        status = ledge_view(in->map, asked->from.at, asked->radius, asked->target_eye, floors,
                            count, &count);
    } while (status == LEDGE_SHORT_BUFFER && !answer->brief);
    if (status != LEDGE_OK && status != LEDGE_SHORT_BUFFER) return status;
    put_floors(answer, floors, count);
    return LEDGE_OK;
}

ledge_status op_cover(session *in, const request *asked, reply *answer) {
    ledge_body body = LEDGE_BODY_INIT;
    int32_t hidden;
    (void)ledge_body_resolve(in->map, &asked->body, &body);
    ledge_status status = ledge_cover(in->map, asked->from.at, asked->to.at, &body, &hidden);
    if (status != LEDGE_OK) return status;
    put_integer(answer, "hidden", hidden);
    put_integer(answer, "height", body.height);
    return status;
}
