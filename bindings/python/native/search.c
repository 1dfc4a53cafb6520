/* Searches and audits. They run without the GIL, unless they have a filter. */
#include "binding.h"

/* One search, from its arguments to its answer. */
typedef struct job {
    PyObject *given_search, *given_tables, *given_field; /* None if left out */
    ledge_point from;
    ledge_body body;
    ledge_filter filter;
    ledge_search_options options;
    int nearest;

    const ledge_map *map;
    ledge_search *search, *own_search;
    ledge_field *field;
    PyObject *held[4];
    int held_count;
    PyThreadState *thread;
} job;

#define JOB_INIT                                                                                   \
    {                                                                                              \
        .given_search = Py_None, .given_tables = Py_None, .given_field = Py_None,                  \
        .body = LEDGE_BODY_INIT, .options = LEDGE_SEARCH_OPTIONS_INIT                              \
    }
#define OPTION_FORMAT "OOO&O&"
#define OPTION_NAMES "search", "tables", "budget", "allow"
#define OPTIONS(j)                                                                                 \
    &(j).given_search, &(j).given_tables, to_optional_length, &(j).options.budget,                 \
        to_optional_filter, &(j).filter

#define PATH_FORMAT "O&p" OPTION_FORMAT
#define PATH_NAMES "limit", "nearest", OPTION_NAMES
#define PATH_OPTIONS(j) to_optional_length, &(j).options.limit, &(j).nearest, OPTIONS(j)

/* Gives NULL for None, and once anything has failed. */
static void *take(job *j, PyObject *object, PyTypeObject *type, purpose why) {
    if (object == Py_None || PyErr_Occurred()) return NULL;
    if (!Py_IS_TYPE(object, type))
        return PyErr_Format(PyExc_TypeError, "expected a %s, not %s", type->tp_name,
                            Py_TYPE(object)->tp_name);
    void *native = hold(object, why);
    if (native) j->held[j->held_count++] = object;
    return native;
}

/* Comes after the answer is made, since its lists lie in the search. */
static PyObject *finish(job *j, PyObject *result) {
    while (j->held_count) let_go(j->held[--j->held_count]);
    ledge_search_destroy(j->own_search);
    return result;
}

static bool begin(job *j, PyObject *map) {
    j->map = take(j, map, &map_type, TO_READ);
    j->search = take(j, j->given_search, &search_type, TO_CHANGE);
    j->field = take(j, j->given_field, &field_type, TO_CHANGE);
    j->options.tables = take(j, j->given_tables, &tables_type, TO_READ);
    j->options.filter = filter_or_null(&j->filter);
    j->options.flags = j->nearest ? LEDGE_SEARCH_NEAREST : 0;
    if (failed(j->search ? LEDGE_OK : ledge_search_create(0, &j->own_search))) {
        finish(j, NULL);
        return false;
    }
    if (!j->search) j->search = j->own_search;
    if (!j->options.filter) j->thread = PyEval_SaveThread();
    return true;
}

static void resume(const job *j) {
    if (j->thread) PyEval_RestoreThread(j->thread);
}

static PyObject *moves_value(const uint8_t *kinds, size_t count) {
    PyObject *moves = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; moves && i < count; i++) {
        PyObject *kind = move_kind_value(kinds[i]);
        Py_INCREF(kind);
        PyTuple_SET_ITEM(moves, (Py_ssize_t)i, kind);
    }
    return moves;
}

static PyObject *finish_route(job *j, ledge_status status, const ledge_route *route) {
    resume(j);
    if (failed(status)) return finish(j, NULL);
    PyObject *made = record(classes.Route, "(ONL)", status_value(status),
                            new_points(route->steps, route->count), (long long)route->cost);
    if (!made) return finish(j, NULL);
    PyObject *moves = moves_value(ledge_route_moves(j->search), route->count);
    return finish(j, with_named(made, Py_BuildValue("{sN}", "moves", moves)));
}

static PyObject *finish_floors(job *j, ledge_status status, const ledge_floors *found) {
    resume(j);
    return finish(j, floors(status, found->points, found->count));
}

METHOD(path) {
    job j = JOB_INIT;
    ledge_point to;
    if (!PARSE("O&O&|O&$" PATH_FORMAT ":path", NAMES("start", "goal", "body", PATH_NAMES), to_point,
               &j.from, to_point, &to, to_optional_body, &j.body, PATH_OPTIONS(j)) ||
        !begin(&j, self))
        return NULL;
    ledge_route route = {0};
    ledge_status status = ledge_path(j.map, j.search, j.from, to, &j.body, &j.options, &route);
    return finish_route(&j, status, &route);
}

METHOD(path_to_attack) {
    job j = JOB_INIT;
    ledge_point to;
    ledge_reach reach;
    int32_t eye = LEDGE_DEFAULT;
    if (!PARSE("O&O&O&|O&$O&i" PATH_FORMAT ":path_to_attack",
               NAMES("start", "target", "reach", "body", "target_eye", "target_width", PATH_NAMES),
               to_point, &j.from, to_point, &to, to_reach, &reach, to_optional_body, &j.body,
               to_optional_length, &eye, &j.options.target_width, PATH_OPTIONS(j)) ||
        !begin(&j, self))
        return NULL;
    ledge_route route = {0};
    ledge_status status =
        ledge_path_to_attack(j.map, j.search, j.from, to, &j.body, &reach, eye, &j.options, &route);
    return finish_route(&j, status, &route);
}

METHOD(flood) {
    job j = JOB_INIT;
    int32_t limit = LEDGE_NO_LIMIT;
    if (!PARSE("O&|O&O&$" OPTION_FORMAT ":flood", NAMES("start", "limit", "body", OPTION_NAMES),
               to_point, &j.from, to_optional_length, &limit, to_optional_body, &j.body,
               OPTIONS(j)) ||
        !begin(&j, self))
        return NULL;
    ledge_floors found = {0};
    ledge_status status = ledge_flood(j.map, j.search, j.from, &j.body, limit, &j.options, &found);
    return finish_floors(&j, status, &found);
}

METHOD(random_floor) {
    job j = JOB_INIT;
    uint64_t seed;
    int32_t limit = LEDGE_NO_LIMIT;
    if (!PARSE("O&O&|O&O&$" OPTION_FORMAT ":random_floor",
               NAMES("start", "seed", "limit", "body", OPTION_NAMES), to_point, &j.from, to_seed,
               &seed, to_optional_length, &limit, to_optional_body, &j.body, OPTIONS(j)) ||
        !begin(&j, self))
        return NULL;
    ledge_point found = {0};
    ledge_status status =
        ledge_random_floor(j.map, j.search, j.from, &j.body, limit, seed, &j.options, &found);
    resume(&j);
    return finish(&j, spot(status, found));
}

METHOD(build_field) {
    job j = JOB_INIT;
    ledge_point to;
    int32_t limit = LEDGE_NO_LIMIT;
    if (!PARSE("O!O&|O&O&$" OPTION_FORMAT ":build_field",
               NAMES("field", "target", "limit", "body", OPTION_NAMES), &field_type, &j.given_field,
               to_point, &to, to_optional_length, &limit, to_optional_body, &j.body, OPTIONS(j)) ||
        !begin(&j, self))
        return NULL;
    ledge_status status =
        ledge_field_build(j.map, j.search, to, &j.body, limit, &j.options, j.field);
    resume(&j);
    return finish(&j, failed(status) ? NULL : Py_BuildValue("O", status_value(status)));
}

METHOD(traps) {
    job j = JOB_INIT;
    if (!PARSE("O&|O&$" OPTION_FORMAT ":traps", NAMES("start", "body", OPTION_NAMES), to_point,
               &j.from, to_optional_body, &j.body, OPTIONS(j)) ||
        !begin(&j, self))
        return NULL;
    ledge_floors found = {0};
    ledge_status status = ledge_traps(j.map, j.search, j.from, &j.body, &j.options, &found);
    return finish_floors(&j, status, &found);
}

METHOD(perches) {
    job j = JOB_INIT;
    ledge_reach reach;
    ledge_body monster = LEDGE_BODY_INIT;
    if (!PARSE("O&O&|O&O&$" OPTION_FORMAT ":perches",
               NAMES("start", "reach", "player", "monster", OPTION_NAMES), to_point, &j.from,
               to_reach, &reach, to_optional_body, &j.body, to_optional_body, &monster,
               OPTIONS(j)) ||
        !begin(&j, self))
        return NULL;
    ledge_floors found = {0};
    ledge_status status =
        ledge_perches(j.map, j.search, j.from, &j.body, &monster, &reach, &j.options, &found);
    return finish_floors(&j, status, &found);
}

PyMethodDef search_methods[] = {
    ENTRY(path),        ENTRY(path_to_attack), ENTRY(flood),   ENTRY(random_floor),
    ENTRY(build_field), ENTRY(traps),          ENTRY(perches), {0},
};
