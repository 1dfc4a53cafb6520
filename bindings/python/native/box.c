/* Box, both ways. */
#include "binding.h"

static const char *const stopped[] = {
    [LEDGE_STOPS_BODIES] = "bodies", [LEDGE_STOPS_SIGHT] = "sight", [LEDGE_STOPS_SHOTS] = "shots"};
enum {
    PASSES_RAYS = LEDGE_BOX_PASSES_SIGHT | LEDGE_BOX_PASSES_SHOTS,
    PASSES_ALL = LEDGE_BOX_PASSES_BODIES | PASSES_RAYS
};

static uint32_t passing(int32_t what) {
    return (uint32_t)LEDGE_BOX_PASSES_BODIES << what;
}

int to_stopped(PyObject *object, void *out) {
    int32_t *what = out;
    for (*what = 0; PyUnicode_Check(object) && *what <= LEDGE_STOPS_SHOTS; ++*what)
        if (PyUnicode_CompareWithASCIIString(object, stopped[*what]) == 0) return 1;
    PyErr_Format(PyUnicode_Check(object) ? PyExc_ValueError : PyExc_TypeError,
                 "stops is 'bodies', 'sight' or 'shots', not %R", object);
    return 0;
}

static int refuse(const char *words) {
    raise_status(LEDGE_BAD_ARGUMENT, words);
    return 0;
}

static int add_stops(PyObject *object, void *out) {
    if (object == Py_None) return 1;
    uint32_t *flags = out, passes = PASSES_ALL;
    PyObject *names = PySequence_Tuple(object);
    int ok = names != NULL;
    for (Py_ssize_t i = 0; ok && i < PyTuple_GET_SIZE(names); i++) {
        int32_t what;
        ok = to_stopped(PyTuple_GET_ITEM(names, i), &what);
        if (ok) passes &= ~passing(what);
    }
    Py_XDECREF(names);
    if (ok && (*flags & LEDGE_BOX_SEE_THROUGH) && passes != PASSES_RAYS)
        return refuse("see_through and stops disagree");
    *flags |= passes == PASSES_RAYS ? LEDGE_BOX_SEE_THROUGH : passes;
    return ok;
}

static int add_side(PyObject *object, void *out) {
    int dx, dy;
    if (object == Py_None) return 1;
    if (!PyArg_Parse(object, "(ii)", &dx, &dy)) return 0;
    if (dx < -1 || dx > 1 || dy < -1 || dy > 1 || (!dx && !dy))
        return refuse("a side is (dx, dy), each -1, 0 or 1, and not both 0");
    *(uint32_t *)out |= LEDGE_BOX_SIDE(dx, dy);
    return 1;
}

int to_box(PyObject *object, void *out) {
    ledge_box *box = out;
    if (!fields_of(object, classes.Box, 8)) return 0;
    int see_through = 0, one_way = 0;
    PyObject *stops = Py_None, *side = Py_None, *named = PyObject_GenericGetDict(object, NULL);
    if (named) Py_SETREF(named, PyDict_Copy(named)); /* which converting cannot change */
    int ok = named && PyArg_ParseTupleAndKeywords(
                          object, named, "iiiiiiip|$OOp",
                          NAMES("", "", "", "", "", "", "", "", "stops", "side", "one_way"),
                          &box->x, &box->y, &box->bottom, &box->top, &box->w, &box->h,
                          &box->surface, &see_through, &stops, &side, &one_way);
    box->flags = (see_through ? LEDGE_BOX_SEE_THROUGH : 0) | (one_way ? LEDGE_BOX_ONE_WAY : 0);
    ok = ok && add_stops(stops, &box->flags) && add_side(side, &box->flags);
    Py_XDECREF(named);
    return ok;
}

/* None where `see_through` says it. */
static PyObject *stops_value(uint32_t passes) {
    if (!passes || passes == PASSES_RAYS) Py_RETURN_NONE;
    PyObject *names = PyList_New(0);
    for (int32_t what = 0; names && what <= LEDGE_STOPS_SHOTS; what++)
        if (!(passes & passing(what))) append(&names, PyUnicode_FromString(stopped[what]));
    if (names) Py_SETREF(names, PyList_AsTuple(names));
    return names;
}

static PyObject *side_value(uint32_t flags) {
    if (!(flags & LEDGE_BOX_SIDES)) Py_RETURN_NONE;
    return Py_BuildValue("ii", LEDGE_BOX_SIDE_DX(flags), LEDGE_BOX_SIDE_DY(flags));
}

PyObject *box_value(const ledge_box *box) {
    uint32_t flags = box->flags;
    uint32_t passes = (flags & PASSES_ALL) | (flags & LEDGE_BOX_SEE_THROUGH ? PASSES_RAYS : 0);
    PyObject *made = record(classes.Box, "(iiiiiiiN)", box->x, box->y, box->bottom, box->top,
                            box->w, box->h, box->surface, PyBool_FromLong(passes == PASSES_RAYS));
    if (!made) return NULL;
    return with_named(made, Py_BuildValue("{sNsNsN}", "stops", stops_value(passes), "side",
                                          side_value(flags), "one_way",
                                          PyBool_FromLong(flags & LEDGE_BOX_ONE_WAY)));
}
