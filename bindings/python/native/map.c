/* Opening, saving and describing a map. */
#include "binding.h"

static void destroy_map(void *map) {
    ledge_map_close(map);
}

ledge_map_options map_options(int lean, int simd, ledge_fault *fault) {
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.flags = (lean ? LEDGE_MAP_LEAN : 0) | (simd ? 0 : LEDGE_MAP_NO_SIMD);
    options.fault = fault;
    return options;
}

PyObject *new_map(ledge_status status, ledge_map *map, const ledge_fault *fault, PyObject *path) {
    if (status == LEDGE_OK) return new_handle(&map_type, map, destroy_map);
    if (status == LEDGE_FILE_ERROR)
        return PyErr_SetFromErrnoWithFilenameObject(PyExc_OSError, path);
    if (!fault || !fault->cause) return raise_status(status, "cannot make the map");
    char place[64] = "";
    if (fault->x >= 0)
        PyOS_snprintf(place, sizeof place, ", in cell %d,%d", fault->x, fault->y);
    else if (fault->offset >= 0)
        PyOS_snprintf(place, sizeof place, ", at byte %lld", (long long)fault->offset);
    PyObject *text = path ? PyUnicode_FromFormat("%R: %s%s", path, fault->cause, place)
                          : PyUnicode_FromFormat("%s%s", fault->cause, place);
    if (text) raise_status(status, PyUnicode_AsUTF8(text));
    Py_XDECREF(text);
    return NULL;
}

FACTORY(open_file) {
    PyObject *path, *encoded;
    int lean = 0, simd = 1;
    if (!PARSE("O&|$pp:open", NAMES("path", "lean", "simd"), PyUnicode_FSDecoder, &path, &lean,
               &simd))
        return NULL;
    PyObject *made = NULL;
    if (PyUnicode_FSConverter(path, &encoded)) {
        ledge_fault fault = {0};
        ledge_map_options options = map_options(lean, simd, &fault);
        ledge_map *map;
        PyThreadState *thread = PyEval_SaveThread();
        ledge_status status = ledge_map_open_with(PyBytes_AS_STRING(encoded), &options, &map);
        PyEval_RestoreThread(thread);
        made = new_map(status, map, &fault, path);
        Py_DECREF(encoded);
    }
    Py_DECREF(path);
    return made;
}

FACTORY(from_bytes) {
    Py_buffer data;
    int lean = 0, simd = 1;
    if (!PARSE("y*|$pp:from_bytes", NAMES("data", "lean", "simd"), &data, &lean, &simd))
        return NULL;
    ledge_fault fault = {0};
    ledge_map_options options = map_options(lean, simd, &fault);
    ledge_map *map;
    ledge_status status = ledge_map_open_memory(data.buf, (size_t)data.len, &options, &map);
    PyBuffer_Release(&data);
    return new_map(status, map, &fault, NULL);
}

static PyObject *map_of(const array *numbers, Py_ssize_t width, int32_t cell_size) {
    if (width < 1 || numbers->count % width || (numbers->columns && numbers->columns != width))
        return PyErr_Format(PyExc_ValueError, "expected rows of heights, or flat ones and a width");
    int16_t *heights = to_heights(numbers);
    if (!heights) return NULL;
    ledge_map *map;
    PyThreadState *thread = PyEval_SaveThread();
    ledge_status status =
        ledge_map_from_heights(heights, (int32_t)Py_MIN(width, INT32_MAX),
                               (int32_t)Py_MIN(numbers->count / width, INT32_MAX), cell_size, &map);
    PyEval_RestoreThread(thread);
    PyMem_Free(heights);
    return new_map(status, map, NULL, NULL);
}

FACTORY(from_heights) {
    array numbers = {0};
    int32_t cell_size = 1, width = LEDGE_DEFAULT;
    if (!PARSE("O&|i$O&:from_heights", NAMES("heights", "cell_size", "width"), to_array, &numbers,
               &cell_size, to_optional_length, &width))
        return NULL;
    PyObject *made = map_of(&numbers, width == LEDGE_DEFAULT ? numbers.columns : width, cell_size);
    free_array(&numbers);
    return made;
}

static ledge_status write_file(const void *map, const char *path) {
    return ledge_map_save(map, path);
}

static ledge_status write_memory(const void *map, void *bytes, size_t capacity, size_t *size) {
    return ledge_map_save_memory(map, bytes, capacity, size);
}

METHOD(save) {
    return save_file(self, args, keywords, write_file);
}

static PyObject *to_bytes(PyObject *self, PyObject *Py_UNUSED(args)) {
    return save_bytes(self, write_memory);
}

static PyObject *info(PyObject *self, PyObject *Py_UNUSED(args)) {
    const ledge_map *map = peek(self, TO_READ);
    ledge_info i = LEDGE_INFO_INIT;
    if (!map || failed(ledge_map_info(map, &i))) return NULL;
    PyObject *made =
        record(classes.Info, "(iiiiiLLKLiN)", i.width, i.height, i.cell_size, i.min, i.max,
               (long long)i.floors, (long long)i.layered, (unsigned long long)i.hash,
               (long long)i.bytes, i.doors, PyBool_FromLong(i.simd));
    if (!made) return NULL;
    return with_named(made, Py_BuildValue("{sisisL}", "links", i.links, "version", i.version,
                                          "thin", (long long)i.thin));
}

METHOD(solids) {
    int32_t x, y, stops = LEDGE_STOPS_BODIES;
    if (!PARSE("ii|O&:solids", NAMES("x", "y", "stops"), &x, &y, to_stopped, &stops)) return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    ledge_solid found[LEDGE_MAX_SOLIDS];
    size_t count;
    if (ledge_solids(map, x, y, stops, found, &count)) Py_RETURN_NONE;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        append(&list,
               record(classes.Solid, "(iii)", found[i].bottom, found[i].top, found[i].surface));
    return list;
}

METHOD(resolve) {
    ledge_body given = LEDGE_BODY_INIT, b = LEDGE_BODY_INIT;
    if (!PARSE("|O&:resolve", NAMES("body"), to_optional_body, &given)) return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map || failed(ledge_body_resolve(map, &given, &b))) return NULL;
    return body_value(&b);
}

METHOD(bodies_share_tables) {
    ledge_body a = LEDGE_BODY_INIT, b = LEDGE_BODY_INIT;
    if (!PARSE("O&O&:bodies_share_tables", NAMES("a", "b"), to_optional_body, &a, to_optional_body,
               &b))
        return NULL;
    const ledge_map *map = peek(self, TO_READ);
    return map ? PyBool_FromLong(ledge_bodies_share_tables(map, &a, &b)) : NULL;
}

METHOD(thin_boxes) {
    int32_t x, y;
    if (!PARSE("ii:thin_boxes", NAMES("x", "y"), &x, &y)) return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    size_t count = 0;
    if (ledge_thin_boxes(map, x, y, NULL, 0, &count) == LEDGE_OUTSIDE) Py_RETURN_NONE;
    ledge_box *boxes = PyMem_New(ledge_box, count);
    ledge_status status =
        boxes ? ledge_thin_boxes(map, x, y, boxes, count, &count) : LEDGE_OUT_OF_MEMORY;
    PyObject *list = failed(status) ? NULL : PyList_New(0);
    for (size_t i = 0; list && i < count; i++) append(&list, box_value(&boxes[i]));
    PyMem_Free(boxes);
    return list;
}

static PyObject *links(PyObject *self, PyObject *Py_UNUSED(args)) {
    const ledge_map *map = hold(self, TO_READ);
    if (!map) return NULL;
    PyObject *list = PyList_New(0);
    ledge_link link;
    for (int32_t i = 0; list && ledge_map_link(map, i, &link) == LEDGE_OK; i++)
        append(&list,
               record(classes.Link, "(O&O&iiN)", point_value, &link.from, point_value, &link.to,
                      link.kind, link.cost, PyBool_FromLong(link.flags & LEDGE_LINK_BOTH_WAYS)));
    let_go(self);
    return list;
}

static double world_units(int64_t millionths) {
    return (double)millionths / LEDGE_WORLD_ONE;
}

static PyObject *world_value(const int64_t world[3]) {
    return Py_BuildValue("ddd", world_units(world[0]), world_units(world[1]),
                         world_units(world[2]));
}

static PyObject *placement(PyObject *self, PyObject *Py_UNUSED(args)) {
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    ledge_placement p;
    ledge_map_placement(map, &p);
    return record(classes.Placement, "(Nd(iii))", world_value(p.origin), world_units(p.cell_width),
                  p.axes[0], p.axes[1], p.axes[2]);
}

METHOD(world_to_point) {
    int64_t world[3];
    ledge_point point;
    if (!PARSE("O&:world_to_point", NAMES("world"), to_world, world)) return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    return point_value(ledge_world_to_point(map, world, &point) == LEDGE_OK ? &point : NULL);
}

METHOD(point_to_world) {
    int64_t world[3];
    ledge_point point;
    if (!PARSE("O&:point_to_world", NAMES("point"), to_point, &point)) return NULL;
    const ledge_map *map = peek(self, TO_READ);
    if (!map) return NULL;
    if (ledge_point_to_world(map, point, world) != LEDGE_OK) Py_RETURN_NONE;
    return world_value(world);
}

#define DIMENSION(name)                                                                            \
    static PyObject *get_##name(PyObject *self, void *Py_UNUSED(closure)) {                        \
        const ledge_map *map = peek(self, TO_READ);                                                \
        return map ? PyLong_FromLong(ledge_map_##name(map)) : NULL;                                \
    }
DIMENSION(width)
DIMENSION(height)
DIMENSION(cell_size)

static PyGetSetDef properties[] = {
    {.name = "width", .get = get_width},
    {.name = "height", .get = get_height},
    {.name = "cell_size", .get = get_cell_size},
    {0},
};

static PyMethodDef methods[] = {
    FACTORY_ENTRY("open", open_file),
    FACTORY_ENTRY("from_bytes", from_bytes),
    FACTORY_ENTRY("from_heights", from_heights),
    ENTRY(save),
    ENTRY_AS("to_bytes", to_bytes, METH_NOARGS),
    ENTRY_AS("info", info, METH_NOARGS),
    ENTRY(solids),
    ENTRY(thin_boxes),
    ENTRY_AS("links", links, METH_NOARGS),
    ENTRY(resolve),
    ENTRY(bodies_share_tables),
    ENTRY_AS("placement", placement, METH_NOARGS),
    ENTRY(world_to_point),
    ENTRY(point_to_world),
    {0},
};

PyTypeObject map_type = {HANDLE_TYPE("Map"), .tp_methods = methods, .tp_getset = properties};
