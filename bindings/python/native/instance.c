/* Instances, their boxes and their doors. */
#include "binding.h"

static PyObject *fork_map(PyObject *self, PyObject *Py_UNUSED(args)) {
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    ledge_map *instance;
    ledge_status status = ledge_map_fork(map, &instance);
    return new_map(status, instance, NULL, NULL);
}

METHOD(add_box) {
    const char *name;
    ledge_box box;
    if (!PARSE("sO&:add_box", NAMES("name", "box"), &name, to_box, &box)) return NULL;
    ledge_map *map = peek(self, TO_CHANGE);
    return map ? none_or_raise(ledge_add_box(map, name, &box), name) : NULL;
}

#define CHANGE_BY_NAME(change)                                                                     \
    METHOD(change) {                                                                               \
        const char *name;                                                                          \
        if (!PARSE("s:" #change, NAMES("name"), &name)) return NULL;                               \
        ledge_map *map = peek(self, TO_CHANGE);                                                    \
        return map ? none_or_raise(ledge_##change(map, name), name) : NULL;                        \
    }
CHANGE_BY_NAME(remove_box)
CHANGE_BY_NAME(open_door)
CHANGE_BY_NAME(shut_door)

METHOD(set_cells) {
    int32_t x, y, w, h, ground, surface = LEDGE_SURFACE_PLAIN;
    if (!PARSE("iiiii|i:set_cells", NAMES("x", "y", "w", "h", "ground", "surface"), &x, &y, &w, &h,
               &ground, &surface))
        return NULL;
    ledge_map *map = peek(self, TO_CHANGE);
    if (!map) return NULL;
    return none_or_raise(ledge_set_cells(map, x, y, w, h, ground, surface), "cannot set the cells");
}

METHOD(restore_cells) {
    int32_t x, y, w, h;
    if (!PARSE("iiii:restore_cells", NAMES("x", "y", "w", "h"), &x, &y, &w, &h)) return NULL;
    ledge_map *map = peek(self, TO_CHANGE);
    if (!map) return NULL;
    return none_or_raise(ledge_restore_cells(map, x, y, w, h), "cannot restore the cells");
}

static PyObject *door_value(const ledge_door *door) {
    return record(classes.Door, "(sNN)", door->name, box_value(&door->box),
                  PyBool_FromLong(door->open));
}

static PyObject *doors(PyObject *self, PyObject *Py_UNUSED(args)) {
    const ledge_map *map = hold(self, TO_READ);
    if (!map) return NULL;
    PyObject *list = PyList_New(0);
    ledge_door door;
    for (int32_t i = 0; list && ledge_map_door(map, i, &door) == LEDGE_OK; i++)
        append(&list, door_value(&door));
    let_go(self);
    return list;
}

PyMethodDef instance_methods[] = {
    ENTRY_AS("fork", fork_map, METH_NOARGS),
    ENTRY(add_box),
    ENTRY(remove_box),
    ENTRY(open_door),
    ENTRY(shut_door),
    ENTRY(set_cells),
    ENTRY(restore_cells),
    ENTRY_AS("doors", doors, METH_NOARGS),
    {0},
};
