/* Standing and moving. */
#include "binding.h"

/* A point whose z is a height, even the one that would ask for the lowest floor. */
static int to_point_above(PyObject *object, void *out) {
    ledge_point *point = out;
    if (!to_point(object, point)) return 0;
    point->z = Py_MAX(point->z, LEDGE_DEFAULT + 1);
    return 1;
}

static PyObject *floor_for(PyObject *self, ledge_point point, const ledge_body *body) {
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    ledge_status status = ledge_floor_for(map, &point, body, NULL);
    return spot(status, point);
}

METHOD(floor_of) {
    ledge_point point;
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("O&|O&:floor", NAMES("", "body"), to_point_above, &point, to_optional_body, &body))
        return NULL;
    return floor_for(self, point, &body);
}

METHOD(lowest_floor) {
    ledge_point point = {.z = LEDGE_DEFAULT};
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("ii|O&:lowest_floor", NAMES("x", "y", "body"), &point.x, &point.y, to_optional_body,
               &body))
        return NULL;
    return floor_for(self, point, &body);
}

METHOD(surface) {
    ledge_point point;
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("O&|O&:surface", NAMES("", "body"), to_point_above, &point, to_optional_body, &body))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    int32_t found;
    ledge_status status = ledge_floor_for(map, &point, &body, &found);
    if (status != LEDGE_OK)
        return answer(status, classes.Footing, "(OO)", status_value(status), Py_None);
    return record(classes.Footing, "(Oi)", status_value(status), found);
}

METHOD(fits) {
    ledge_point feet;
    ledge_body body = LEDGE_BODY_INIT;
    PyObject *extra = Py_None;
    ledge_box box;
    if (!PARSE("O&|O&$O:fits", NAMES("feet", "body", "extra"), to_point, &feet, to_optional_body,
               &body, &extra) ||
        (extra != Py_None && !to_box(extra, &box)))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    ledge_status status = ledge_fits(map, feet, &body, extra == Py_None ? NULL : &box);
    return failed(status) ? NULL : Py_BuildValue("O", status_value(status));
}

METHOD(nearest_fit) {
    ledge_point point, found = {0};
    int32_t radius;
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("O&i|O&:nearest_fit", NAMES("point", "radius", "body"), to_point, &point, &radius,
               to_optional_body, &body))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    ledge_status status = ledge_nearest_fit(map, point, &body, radius, &found);
    return spot(status, found);
}

/* A Move's format leaves the last value, the steps, unread. */
static PyObject *moved(ledge_status status, PyTypeObject *type, ledge_progress *progress) {
    ledge_move *move = &progress->move;
    return answer(status, type, type == classes.Move ? "(OO&iiOi)" : "(OO&iiOii)",
                  status_value(status), point_value, &move->at, move->surface, move->fall,
                  landing_value(move->landing), move->measure, progress->steps);
}

#define ONE_MOVE(name)                                                                             \
    METHOD(name) {                                                                                 \
        ledge_point from;                                                                          \
        int32_t dx, dy;                                                                            \
        ledge_body body = LEDGE_BODY_INIT;                                                         \
        if (!PARSE("O&ii|O&:" #name, NAMES("start", "dx", "dy", "body"), to_point, &from, &dx,     \
                   &dy, to_optional_body, &body))                                                  \
            return NULL;                                                                           \
        const ledge_map *map = peek(self, TO_READ);                                                \
        if (!map) return NULL;                                                                     \
        ledge_progress end = {0};                                                                  \
        return moved(ledge_##name(map, from, dx, dy, &body, &end.move), classes.Move, &end);       \
    }
ONE_MOVE(step)
ONE_MOVE(jump)

METHOD(land) {
    ledge_point at;
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("O&|O&:land", NAMES("at", "body"), to_point, &at, to_optional_body, &body))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    ledge_progress end = {0};
    return map ? moved(ledge_land(map, at, &body, &end.move), classes.Move, &end) : NULL;
}

METHOD(move_to) {
    ledge_point from, to;
    ledge_body body = LEDGE_BODY_INIT;
    ledge_filter filter = {0};
    if (!PARSE("O&O&|O&$O&:move_to", NAMES("start", "to", "body", "allow"), to_point, &from,
               to_cell, &to, to_optional_body, &body, to_optional_filter, &filter))
        return NULL;
    const ledge_map *map = hold(self, TO_READ);
    if (!map) return NULL;
    ledge_progress end = {0};
    ledge_status status = ledge_move_to(map, from, to, &body, filter_or_null(&filter), &end.move);
    let_go(self);
    return moved(status, classes.Move, &end);
}

METHOD(moves) {
    ledge_point from;
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("O&|O&:moves", NAMES("start", "body"), to_point, &from, to_optional_body, &body))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    size_t count = 0;
    (void)ledge_moves(map, from, &body, NULL, 0, &count);
    ledge_edge *edges = PyMem_New(ledge_edge, count);
    ledge_status status =
        edges ? ledge_moves(map, from, &body, edges, count, &count) : LEDGE_OUT_OF_MEMORY;
    PyObject *list = failed(status) ? NULL : PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        append(&list, record(classes.Edge, "(O&OL)", point_value, &edges[i].end,
                             move_kind_value(edges[i].kind), (long long)edges[i].cost));
    PyMem_Free(edges);
    return record(classes.Edges, "(ON)", status_value(status), list);
}

#define LINE(name)                                                                                 \
    METHOD(name) {                                                                                 \
        ledge_point from;                                                                          \
        int32_t x, y;                                                                              \
        ledge_body body = LEDGE_BODY_INIT;                                                         \
        ledge_filter filter = {0};                                                                 \
        if (!PARSE("O&ii|O&$O&:" #name, NAMES("start", "x", "y", "body", "allow"), to_point,       \
                   &from, &x, &y, to_optional_body, &body, to_optional_filter, &filter))           \
            return NULL;                                                                           \
        const ledge_map *map = hold(self, TO_READ);                                                \
        if (!map) return NULL;                                                                     \
        ledge_progress end = {0};                                                                  \
        ledge_status status = ledge_##name(map, from, x, y, &body, filter_or_null(&filter), &end); \
        let_go(self);                                                                              \
        return moved(status, classes.Progress, &end);                                              \
    }
LINE(walk_line)
LINE(push_line)

static PyObject *follow_route(PyObject *self, PyObject *args, PyObject *keywords, bool thin) {
    ledge_point from;
    array numbers = {0};
    ledge_body body = LEDGE_BODY_INIT;
    ledge_filter given = {0};
    if (!PARSE(thin ? "O&O&|O&$O&:waypoints" : "O&O&|O&$O&:check_route",
               NAMES("start", "steps", "body", "allow"), to_point, &from, to_steps, &numbers,
               to_optional_body, &body, to_optional_filter, &given))
        return NULL;
    const ledge_map *map = hold(self, TO_READ);
    PyObject *result = NULL;
    if (map) {
        const ledge_filter *filter = filter_or_null(&given);
        ledge_point *steps = (ledge_point *)numbers.values;
        size_t count = (size_t)numbers.count / 3;
        ledge_progress end = {0};
        ledge_status status =
            thin ? ledge_waypoints(map, from, steps, count, &body, filter, steps, &count)
                 : ledge_check_route(map, from, steps, count, &body, filter, &end);
        let_go(self);
        result = thin ? floors(status, steps, count) : moved(status, classes.Progress, &end);
    }
    free_array(&numbers);
    return result;
}

METHOD(check_route) {
    return follow_route(self, args, keywords, false);
}

METHOD(waypoints) {
    return follow_route(self, args, keywords, true);
}

PyMethodDef move_methods[] = {
    ENTRY_AS("floor", floor_of, METH_VARARGS | METH_KEYWORDS),
    ENTRY(lowest_floor),
    ENTRY(surface),
    ENTRY(fits),
    ENTRY(nearest_fit),
    ENTRY(step),
    ENTRY(jump),
    ENTRY(land),
    ENTRY(move_to),
    ENTRY(moves),
    ENTRY(walk_line),
    ENTRY(push_line),
    ENTRY(check_route),
    ENTRY(waypoints),
    {0},
};
