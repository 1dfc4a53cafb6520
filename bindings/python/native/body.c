/* Body, both ways. */
#include "binding.h"
#include "body_fields.h"

/* The places of the tuple. Any other field is in its dict, if it was given. */
// clang-format off
#define PLACES(X)                                                                                  \
    X(number, height) X(number, eye) X(number, step) X(number, jump) X(number, drop)               \
    X(number, safe_fall) X(number, fatal_fall) X(number, open_sides) X(number, jump_cost)          \
    X(surfaces, avoid)
// clang-format on
enum { PLACE_COUNT = 10 };

static int to_number(PyObject *object, int32_t *out) {
    return to_optional_length(object, out);
}

static int check_within(int32_t number, const char *what, int32_t least, int32_t most) {
    if (number >= least && number <= most) return 1;
    char words[80];
    PyOS_snprintf(words, sizeof words, "%s is from %d to %d, not %d", what, least, most, number);
    raise_status(LEDGE_BAD_ARGUMENT, words);
    return 0;
}

static int to_bits(PyObject *object, const char *what, int32_t most, uint32_t *bits) {
    PyObject *members = PySequence_Tuple(object);
    int ok = members != NULL;
    *bits = 0;
    for (Py_ssize_t i = 0; ok && i < PyTuple_GET_SIZE(members); i++) {
        int32_t bit;
        ok = to_int32(PyTuple_GET_ITEM(members, i), &bit) && check_within(bit, what, 0, most);
        if (ok) *bits |= 1u << bit;
    }
    Py_XDECREF(members);
    return ok;
}

static int to_surfaces(PyObject *object, uint32_t *bits) {
    return to_bits(object, "a surface", LEDGE_MAX_SURFACE, bits);
}

static int to_kinds(PyObject *object, uint32_t *bits) {
    return object == Py_None || to_bits(object, "a kind of link", LEDGE_MAX_LINK_KIND, bits);
}

typedef uint16_t percentages[LEDGE_MAX_SURFACE + 1];

static int to_costs(PyObject *object, percentages *costs) {
    if (object == Py_None) return 1;
    /* A private copy, which converting its items cannot change. */
    PyObject *copy = PyObject_CallOneArg((PyObject *)&PyDict_Type, object), *key, *value;
    int ok = copy != NULL;
    for (Py_ssize_t place = 0; ok && PyDict_Next(copy, &place, &key, &value);) {
        int32_t surface, cost;
        ok = to_int32(key, &surface) && check_within(surface, "a surface", 0, LEDGE_MAX_SURFACE) &&
             to_int32(value, &cost) && check_within(cost, "a percentage in costs", 100, 10000);
        if (ok) (*costs)[surface] = (uint16_t)cost;
    }
    Py_XDECREF(copy);
    return ok;
}

static int to_named_field(PyObject *name, PyObject *value, ledge_body *body) {
#define READ_IF_NAMED(kind, field)                                                                 \
    if (PyUnicode_CompareWithASCIIString(name, #field) == 0) return to_##kind(value, &body->field);
    BODY_FIELDS(READ_IF_NAMED)
    return 1;
}

static int to_named_fields(PyObject *object, ledge_body *body) {
    PyObject *named = PyObject_GenericGetDict(object, NULL), *name, *value;
    if (named && PyDict_GET_SIZE(named)) Py_SETREF(named, PyDict_Copy(named));
    int ok = named != NULL;
    for (Py_ssize_t place = 0; ok && PyDict_Next(named, &place, &name, &value);)
        ok = !PyUnicode_Check(name) || to_named_field(name, value, body);
    Py_XDECREF(named);
    return ok;
}

int to_optional_body(PyObject *object, void *out) {
    if (object == Py_None) return 1;
    ledge_body *body = out;
    PyObject **next = fields_of(object, classes.Body, PLACE_COUNT);
#define READ_PLACE(kind, field) &&to_##kind(*next++, &body->field)
    return next PLACES(READ_PLACE) && to_named_fields(object, body);
}

static PyObject *bits_value(uint32_t bits) {
    PyObject *members = PyList_New(0);
    for (int bit = 0; members && bit < 32; bit++)
        if (bits >> bit & 1) append(&members, PyLong_FromLong(bit));
    if (members) Py_SETREF(members, PyList_AsTuple(members));
    return members;
}

static PyObject *costs_value(const percentages costs) {
    PyObject *pairs = PyList_New(0);
    for (int surface = 0; pairs && surface <= LEDGE_MAX_SURFACE; surface++)
        if (costs[surface] > 100) append(&pairs, Py_BuildValue("ii", surface, costs[surface]));
    if (pairs) Py_SETREF(pairs, PyObject_CallOneArg((PyObject *)&PyDict_Type, pairs));
    return pairs;
}

#define number_value PyLong_FromLong
#define surfaces_value bits_value
#define kinds_value bits_value
#define PLACE_FORMAT(kind, field) "N"
#define PLACE(kind, field) , kind##_value(body->field)
#define PAIR_FORMAT(kind, field) "sN"
#define PAIR(kind, field) , #field, kind##_value(body->field)
#define FORGET(kind, field)                                                                        \
    if (named && PyDict_DelItemString(named, #field) < 0) Py_CLEAR(named);

PyObject *body_value(const ledge_body *body) {
    PyObject *made = record(classes.Body, "(" PLACES(PLACE_FORMAT) ")" PLACES(PLACE));
    PyObject *named =
        made ? Py_BuildValue("{" BODY_FIELDS(PAIR_FORMAT) "}" BODY_FIELDS(PAIR)) : NULL;
    PLACES(FORGET)
    return with_named(made, named);
}
