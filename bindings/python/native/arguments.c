/* Python's values as the library's structs. Only types are checked: sense is for the library. */
#include "binding.h"

#include <math.h>

int to_int32(PyObject *object, void *out) {
    if (!PyLong_Check(object) && !PyIndex_Check(object)) {
        PyErr_Format(PyExc_TypeError, "expected an integer, not %s", Py_TYPE(object)->tp_name);
        return 0;
    }
    int overflow;
    long long value = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (value == -1 && PyErr_Occurred()) return 0;
    if (overflow || value < INT32_MIN || value > INT32_MAX) {
        PyErr_Format(PyExc_OverflowError, "%R does not fit in 32 bits", object);
        return 0;
    }
    *(int32_t *)out = (int32_t)value;
    return 1;
}

int to_optional_length(PyObject *object, void *out) {
    if (object == Py_None) return 1;
    int32_t *length = out;
    if (!to_int32(object, length)) return 0;
    if (*length == LEDGE_DEFAULT) ++*length; /* a negative length like any other */
    return 1;
}

int to_size(PyObject *object, void *out) {
    PyObject *number = PyNumber_Index(object);
    if (number) *(size_t *)out = PyLong_AsSize_t(number);
    Py_XDECREF(number);
    return !PyErr_Occurred();
}

int to_seed(PyObject *object, void *out) {
    PyObject *number = PyNumber_Index(object);
    if (number) *(uint64_t *)out = PyLong_AsUnsignedLongLong(number);
    Py_XDECREF(number);
    return !PyErr_Occurred();
}

/* Converts the three items of a sequence. A tuple is used because converting cannot change it. */
static int to_three(PyObject *object, int (*convert)(PyObject *, void *), void *x, void *y,
                    void *z) {
    if (!PySequence_Check(object)) {
        PyErr_Format(PyExc_TypeError, "expected (x, y, z), not %s", Py_TYPE(object)->tp_name);
        return 0;
    }
    Py_ssize_t size = PySequence_Size(object);
    PyObject *items = NULL;
    if (PyTuple_Check(object)) {
        Py_INCREF(items = object);
    } else if (size == 3) {
        items = PySequence_Tuple(object);
    }
    if (items) size = PyTuple_GET_SIZE(items);
    if (size != 3 && !PyErr_Occurred())
        PyErr_Format(PyExc_TypeError, "expected (x, y, z), not %zd items", size);
    int ok = items && size == 3 && convert(PyTuple_GET_ITEM(items, 0), x) &&
             convert(PyTuple_GET_ITEM(items, 1), y) && convert(PyTuple_GET_ITEM(items, 2), z);
    Py_XDECREF(items);
    return ok;
}

int to_point(PyObject *object, void *out) {
    ledge_point *point = out;
    return to_three(object, to_int32, &point->x, &point->y, &point->z);
}

int to_cell(PyObject *object, void *out) {
    ledge_point *point = out;
    Py_ssize_t size = PySequence_Check(object) ? PySequence_Size(object) : 0;
    if (size != 2) return size >= 0 && to_point(object, point);
    point->z = LEDGE_DEFAULT;
    return PyArg_Parse(object, "(ii)", &point->x, &point->y);
}

PyObject **fields_of(PyObject *object, PyTypeObject *type, Py_ssize_t count) {
    if (PyObject_TypeCheck(object, type) && PyTuple_GET_SIZE(object) == count)
        return &PyTuple_GET_ITEM(object, 0);
    PyErr_Format(PyExc_TypeError, "expected a ledge.%s, not %s", type->tp_name,
                 Py_TYPE(object)->tp_name);
    return NULL;
}

static int to_shape(PyObject *object, int32_t *shape) {
    static const char *const names[] = {
        [LEDGE_SPHERE] = "sphere", [LEDGE_CYLINDER] = "cylinder", [LEDGE_SQUARE] = "square"};
    for (*shape = 0; PyUnicode_Check(object) && *shape <= LEDGE_SQUARE; ++*shape)
        if (PyUnicode_CompareWithASCIIString(object, names[*shape]) == 0) return 1;
    PyErr_Format(PyUnicode_Check(object) ? PyExc_ValueError : PyExc_TypeError,
                 "a shape is 'sphere', 'cylinder' or 'square', not %R", object);
    return 0;
}

int to_reach(PyObject *object, void *out) {
    ledge_reach *reach = out;
    reach->up = reach->down = LEDGE_DEFAULT;
    PyObject **fields = fields_of(object, classes.Reach, 4);
    return fields && to_int32(fields[0], &reach->range) && to_shape(fields[1], &reach->shape) &&
           to_optional_length(fields[2], &reach->up) && to_optional_length(fields[3], &reach->down);
}

int to_link(PyObject *object, void *out) {
    ledge_link *link = out;
    int both_ways;
    link->cost = LEDGE_DEFAULT;
    if (!fields_of(object, classes.Link, 5) ||
        !PyArg_ParseTuple(object, "O&O&iO&p", to_cell, &link->from, to_cell, &link->to, &link->kind,
                          to_optional_length, &link->cost, &both_ways))
        return 0;
    link->flags = both_ways ? LEDGE_LINK_BOTH_WAYS : 0;
    return 1;
}

static int to_millionths(PyObject *object, void *out) {
    double value = PyFloat_AsDouble(object) * LEDGE_WORLD_ONE;
    if (PyErr_Occurred()) return 0;
    if (!(fabs(value) < 0x1p63)) {
        PyErr_Format(PyExc_OverflowError, "%R is no position in the world", object);
        return 0;
    }
    *(int64_t *)out = llround(value);
    return 1;
}

int to_world(PyObject *object, void *out) {
    int64_t *world = out;
    return to_three(object, to_millionths, &world[0], &world[1], &world[2]);
}

int to_placement(PyObject *object, void *out) {
    ledge_placement *placement = out;
    int32_t *axes = placement->axes;
    PyObject **fields = fields_of(object, classes.Placement, 3);
    return fields && to_world(fields[0], placement->origin) &&
           to_millionths(fields[1], &placement->cell_width) &&
           to_three(fields[2], to_int32, &axes[0], &axes[1], &axes[2]);
}

/* Once the callable has raised, every floor is refused, which soon ends the call. */
static bool ask_filter(void *allow, ledge_point floor) {
    if (PyErr_Occurred()) return false;
    PyObject *point = point_value(&floor);
    PyObject *verdict = point ? PyObject_CallOneArg(allow, point) : NULL;
    bool allowed = verdict && PyObject_IsTrue(verdict) > 0;
    Py_XDECREF(verdict);
    Py_XDECREF(point);
    return allowed;
}

int to_optional_filter(PyObject *object, void *out) {
    if (object == Py_None) return 1;
    if (!PyCallable_Check(object)) {
        PyErr_Format(PyExc_TypeError, "allow must be callable, not %s", Py_TYPE(object)->tp_name);
        return 0;
    }
    *(ledge_filter *)out = (ledge_filter){ask_filter, object};
    return 1;
}

const ledge_filter *filter_or_null(const ledge_filter *filter) {
    return filter->allow ? filter : NULL;
}
