/* Fighting. */
#include "binding.h"

static PyObject *shot(ledge_status status, ledge_point *hit) {
    return answer(status, classes.Shot, "(OO&)", status_value(status), point_value,
                  status == LEDGE_NO_SIGHT ? hit : NULL);
}

METHOD(in_reach) {
    ledge_point from, to;
    ledge_reach reach;
    if (!PARSE("O&O&O&:in_reach", NAMES("start", "target", "reach"), to_point, &from, to_point, &to,
               to_reach, &reach))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    ledge_status status = ledge_in_reach(map, from, to, &reach);
    return failed(status) ? NULL : PyBool_FromLong(status == LEDGE_OK);
}

static PyObject *sight(PyObject *self, PyObject *const *args, Py_ssize_t count) {
    if (count != 2) return PyErr_Format(PyExc_TypeError, "sight() takes an eye and a target");
    ledge_point eye, target;
    if (!to_point(args[0], &eye) || !to_point(args[1], &target)) return NULL;
    const ledge_map *map = peek(self, TO_READ);
    return map ? PyBool_FromLong(ledge_sight(map, eye, target)) : NULL;
}

static PyObject *sight_of_pairs(PyObject *self, const array *eyes, const array *targets) {
    Py_ssize_t count = eyes->count / 3;
    if (eyes->count != targets->count)
        return PyErr_Format(PyExc_ValueError, "%zd eyes, but %zd targets", count,
                            targets->count / 3);
    PyObject *clear = PyByteArray_FromStringAndSize(NULL, count);
    const ledge_map *map = clear ? hold(self, TO_READ) : NULL;
    if (map) {
        PyThreadState *thread = PyEval_SaveThread();
        ledge_sight_many(map, (ledge_point *)eyes->values, (ledge_point *)targets->values,
                         (size_t)count, (uint8_t *)PyByteArray_AS_STRING(clear));
        PyEval_RestoreThread(thread);
        let_go(self);
    }
    PyObject *view = map ? PyMemoryView_FromObject(clear) : NULL;
    static PyObject *cast; /* Python's cache of methods would keep each new copy of the name */
    if (view && !cast) cast = PyUnicode_InternFromString("cast");
    PyObject *method = view && cast ? PyObject_GetAttr(view, cast) : NULL;
    PyObject *bools = method ? PyObject_CallFunction(method, "s", "?") : NULL;
    Py_XDECREF(method);
    Py_XDECREF(view);
    Py_XDECREF(clear);
    return bools;
}

METHOD(sight_many) {
    array eyes = {0}, targets = {0};
    if (!PARSE("O&O&:sight_many", NAMES("eyes", "targets"), to_points, &eyes, to_points, &targets))
        return NULL;
    PyObject *clear = sight_of_pairs(self, &eyes, &targets);
    free_array(&eyes);
    free_array(&targets);
    return clear;
}

#define TRACE(name)                                                                                \
    METHOD(name) {                                                                                 \
        ledge_point eye, target, hit;                                                              \
        if (!PARSE("O&O&:" #name, NAMES("eye", "target"), to_point, &eye, to_point, &target))      \
            return NULL;                                                                           \
        const ledge_map *map = peek(self, TO_READ);                                                \
        return map ? shot(ledge_##name(map, eye, target, &hit), &hit) : NULL;                      \
    }
TRACE(ray)
TRACE(sight_stepped)

METHOD(lob) {
    ledge_point from, to, hit;
    int32_t apex;
    if (!PARSE("O&O&i:lob", NAMES("start", "target", "apex"), to_point, &from, to_point, &to,
               &apex))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    return map ? shot(ledge_lob(map, from, to, apex, &hit), &hit) : NULL;
}

METHOD(attack) {
    ledge_point from, to, hit;
    ledge_reach reach;
    ledge_body body = LEDGE_BODY_INIT;
    int32_t eye = LEDGE_DEFAULT, width = 1;
    if (!PARSE("O&O&O&|O&$O&i:attack",
               NAMES("start", "target", "reach", "body", "target_eye", "target_width"), to_point,
               &from, to_point, &to, to_reach, &reach, to_optional_body, &body, to_optional_length,
               &eye, &width))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    return map ? shot(ledge_attack_wide(map, from, to, &body, &reach, eye, width, &hit), &hit)
               : NULL;
}

METHOD(attack_box) {
    ledge_point from, hit;
    const char *name;
    ledge_reach reach;
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("O&sO&|O&:attack_box", NAMES("start", "name", "reach", "body"), to_point, &from,
               &name, to_reach, &reach, to_optional_body, &body))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    ledge_status status = ledge_attack_box(map, from, name, &body, &reach, &hit);
    if (status == LEDGE_UNKNOWN_NAME) return raise_status(status, name);
    if (status != LEDGE_OK) return shot(status, &hit);
    return record(classes.Shot, "(OO&)", status_value(status), point_value, &hit);
}

static int to_optional_array(PyObject *object, void *out) {
    return object == Py_None ? 1 : to_array(object, out);
}

static PyObject *hits_value(ledge_status status, const size_t *hits, size_t count) {
    if (failed(status)) return NULL;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) append(&list, PyLong_FromSize_t(hits[i]));
    return record(classes.Hits, "(ON)", status_value(status), list);
}

METHOD(attack_many) {
    ledge_point from;
    array feet = {0}, eyes = {0};
    ledge_reach reach;
    ledge_body body = LEDGE_BODY_INIT;
    int32_t eye = LEDGE_DEFAULT, width = 1;
    if (!PARSE("O&O&O&|O&$O&iO&:attack_many",
               NAMES("start", "targets", "reach", "body", "target_eye", "target_width", "eyes"),
               to_point, &from, to_points, &feet, to_reach, &reach, to_optional_body, &body,
               to_optional_length, &eye, &width, to_optional_array, &eyes))
        return NULL;
    ledge_targets targets = {(ledge_point *)feet.values, eyes.values, 0, (size_t)feet.count / 3};
    size_t *hits = PyMem_Calloc(targets.count, sizeof *hits), count = 0;
    const ledge_map *map = NULL;
    PyObject *result = NULL;
    if (!hits)
        PyErr_NoMemory();
    else if (eyes.values && (size_t)eyes.count != targets.count)
        PyErr_Format(PyExc_ValueError, "%zd eyes, but %zu targets", eyes.count, targets.count);
    else
        map = peek(self, TO_READ);
    if (map) {
        ledge_status status =
            ledge_attack_many_wide(map, from, &targets, &body, &reach, eye, width, hits, &count);
        result = hits_value(status, hits, count);
    }
    PyMem_Free(hits);
    free_array(&feet);
    free_array(&eyes);
    return result;
}

METHOD(view) {
    ledge_point eye;
    int32_t radius, target_eye = LEDGE_DEFAULT;
    if (!PARSE("O&i|$O&:view", NAMES("eye", "radius", "target_eye"), to_point, &eye, &radius,
               to_optional_length, &target_eye))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    /* Room for a floor a cell is nearly always enough; otherwise the first try gives the count. */
    size_t side = 2 * (size_t)Py_MAX(0, Py_MIN(radius, LEDGE_MAX_RADIUS)) + 1, count = side * side;
    ledge_point *seen = NULL;
    ledge_status status = LEDGE_SHORT_BUFFER;
    while (status == LEDGE_SHORT_BUFFER) {
        PyMem_Free(seen);
        seen = PyMem_New(ledge_point, count);
        status = seen ? ledge_view(map, eye, radius, target_eye, seen, count, &count)
                      : LEDGE_OUT_OF_MEMORY;
    }
    PyObject *result = floors(status, seen, count);
    PyMem_Free(seen);
    return result;
}

METHOD(cover) {
    ledge_point eye, feet;
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("O&O&|O&:cover", NAMES("eye", "feet", "body"), to_point, &eye, to_point, &feet,
               to_optional_body, &body))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    int32_t hidden = 0;
    ledge_status status = ledge_cover(map, eye, feet, &body, &hidden);
    return answer(status, classes.Cover, "(Oi)", status_value(status), hidden);
}

PyMethodDef combat_methods[] = {
    ENTRY(in_reach),      ENTRY_AS("sight", sight, METH_FASTCALL),
    ENTRY(sight_many),    ENTRY(ray),
    ENTRY(sight_stepped), ENTRY(lob),
    ENTRY(attack),        ENTRY(attack_box),
    ENTRY(attack_many),   ENTRY(view),
    ENTRY(cover),         {0},
};
