/* Answers and errors, as the classes of _values.py. */
#include "binding.h"

enum { STATUS_COUNT = 128 };

value_classes classes;
static PyObject *statuses[STATUS_COUNT], *landings[LEDGE_LANDING_FATAL + 1],
    *move_kinds[LEDGE_MOVE_LINK + 1];

static PyObject *member(PyTypeObject *enumeration, const char *name) {
    return PyObject_CallFunction((PyObject *)enumeration, "s", name);
}

bool import_values(void) {
    PyObject *module = PyImport_ImportModule("ledge._values");
    bool ok = module != NULL;
#define IMPORT_CLASS(name)                                                                         \
    if (ok) classes.name = (PyTypeObject *)PyObject_GetAttrString(module, #name);                  \
    ok = classes.name != NULL;
    VALUE_CLASSES(IMPORT_CLASS)
    Py_XDECREF(module);
    for (int32_t i = 0; ok && i < STATUS_COUNT; i++) {
        if (strcmp(ledge_status_name(i), ledge_status_name(-1)) == 0) continue;
        statuses[i] = member(classes.Status, ledge_status_name(i));
        ok = statuses[i] != NULL;
    }
    for (int32_t i = 0; ok && i <= LEDGE_LANDING_FATAL; i++) {
        landings[i] = member(classes.Landing, ledge_landing_name(i));
        ok = landings[i] != NULL;
    }
    for (int32_t i = 0; ok && i <= LEDGE_MOVE_LINK; i++) {
        move_kinds[i] = member(classes.MoveKind, ledge_move_name(i));
        ok = move_kinds[i] != NULL;
    }
    return ok;
}

PyObject *move_kind_value(int32_t kind) {
    return move_kinds[kind];
}

PyObject *status_value(ledge_status status) {
    return statuses[status];
}

PyObject *landing_value(int32_t landing) {
    return landings[landing];
}

/* tuple.__new__(type, fields), which skips the named tuple's slower constructor. */
static PyObject *record_of(PyTypeObject *type, const char *format, va_list values) {
    PyObject *fields = Py_VaBuildValue(format, values);
    PyObject *args = fields ? PyTuple_Pack(1, fields) : NULL;
    PyObject *made = args ? PyTuple_Type.tp_new(type, args, NULL) : NULL;
    Py_XDECREF(args);
    Py_XDECREF(fields);
    return made;
}

PyObject *record(PyTypeObject *type, const char *format, ...) {
    va_list values;
    va_start(values, format);
    PyObject *made = record_of(type, format, values);
    va_end(values);
    return made;
}

PyObject *with_named(PyObject *made, PyObject *named) {
    if (made && (!named || PyObject_GenericSetDict(made, named, NULL) < 0)) Py_CLEAR(made);
    Py_XDECREF(named);
    return made;
}

PyObject *answer(ledge_status status, PyTypeObject *type, const char *format, ...) {
    if (failed(status)) return NULL;
    va_list values;
    va_start(values, format);
    PyObject *made = record_of(type, format, values);
    va_end(values);
    return made;
}

PyObject *point_value(void *optional_point) {
    const ledge_point *point = optional_point;
    if (!point) Py_RETURN_NONE;
    return record(classes.Point, "(iii)", point->x, point->y, point->z);
}

PyObject *spot(ledge_status status, ledge_point at) {
    return answer(status, classes.Spot, "(OO&)", status_value(status), point_value,
                  status == LEDGE_OK ? &at : NULL);
}

PyObject *floors(ledge_status status, const ledge_point *points, size_t count) {
    if (failed(status)) return NULL;
    return record(classes.Floors, "(ON)", status_value(status),
                  new_points(points, status == LEDGE_OK ? count : 0));
}

void append(PyObject **list, PyObject *item) {
    if (!item || PyList_Append(*list, item) < 0) Py_CLEAR(*list);
    Py_XDECREF(item);
}

PyObject *raise_status(ledge_status status, const char *subject) {
    if (status == LEDGE_OUT_OF_MEMORY) return PyErr_NoMemory();
    if (status == LEDGE_READ_ONLY) subject = "only an instance can change: fork the map first";
    if (!subject)
        subject = status == LEDGE_BAD_ARGUMENT ? "an argument is out of range or makes no sense"
                                               : "the call is past a limit";
    PyObject *error =
        PyObject_CallFunction((PyObject *)classes.Error, "Os", status_value(status), subject);
    if (error) PyErr_SetObject((PyObject *)classes.Error, error);
    Py_XDECREF(error);
    return NULL;
}

bool failed(ledge_status status) {
    if (PyErr_Occurred()) return true;
    if (status >= LEDGE_FIRST_ERROR) raise_status(status, NULL);
    return status >= LEDGE_FIRST_ERROR;
}

PyObject *none_or_raise(ledge_status status, const char *subject) {
    if (status != LEDGE_OK) return raise_status(status, subject);
    Py_RETURN_NONE;
}
