/* Builder. */
#include "binding.h"

static void destroy_builder(void *builder) {
    ledge_builder_destroy(builder);
}

static PyObject *create(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    int32_t width, height, cell_size = 1;
    if (!PARSE("ii|i:Builder", NAMES("width", "height", "cell_size"), &width, &height, &cell_size))
        return NULL;
    ledge_builder *builder;
    if (failed(ledge_builder_create(width, height, cell_size, &builder))) return NULL;
    return new_handle(type, builder, destroy_builder);
}

METHOD(set_ground) {
    int32_t x, y;
    array row = {0};
    if (!PARSE("iiO&:set_ground", NAMES("x", "y", "heights"), &x, &y, to_array, &row)) return NULL;
    if (row.columns) PyErr_SetString(PyExc_ValueError, "expected one row of heights");
    int16_t *heights = row.columns ? NULL : to_heights(&row);
    free_array(&row);
    ledge_builder *builder = heights ? peek(self, TO_CHANGE) : NULL;
    PyObject *result = NULL;
    if (builder)
        result = none_or_raise(ledge_builder_set_ground(builder, x, y, heights, (size_t)row.count),
                               "cannot set the ground");
    PyMem_Free(heights);
    return result;
}

METHOD(set_surface) {
    int32_t x, y, surface;
    if (!PARSE("iii:set_surface", NAMES("x", "y", "surface"), &x, &y, &surface)) return NULL;
    ledge_builder *builder = peek(self, TO_CHANGE);
    if (!builder) return NULL;
    return none_or_raise(ledge_builder_set_surface(builder, x, y, surface),
                         "cannot set the surface");
}

METHOD(add_box) {
    ledge_box box;
    if (!PARSE("O&:add_box", NAMES("box"), to_box, &box)) return NULL;
    ledge_builder *builder = peek(self, TO_CHANGE);
    if (!builder) return NULL;
    return none_or_raise(ledge_builder_add_box(builder, &box), "cannot add the box");
}

METHOD(add_door) {
    const char *name;
    ledge_box box;
    if (!PARSE("sO&:add_door", NAMES("name", "box"), &name, to_box, &box)) return NULL;
    ledge_builder *builder = peek(self, TO_CHANGE);
    return builder ? none_or_raise(ledge_builder_add_door(builder, name, &box), name) : NULL;
}

METHOD(add_link) {
    ledge_link link;
    if (!PARSE("O&:add_link", NAMES("link"), to_link, &link)) return NULL;
    ledge_builder *builder = peek(self, TO_CHANGE);
    if (!builder) return NULL;
    return none_or_raise(ledge_builder_add_link(builder, &link), "cannot add the link");
}

METHOD(set_placement) {
    ledge_placement placement = {0};
    if (!PARSE("O&:set_placement", NAMES("placement"), to_placement, &placement)) return NULL;
    ledge_builder *builder = peek(self, TO_CHANGE);
    if (!builder) return NULL;
    return none_or_raise(ledge_builder_set_placement(builder, &placement),
                         "cannot set the placement");
}

METHOD(build) {
    int lean = 0, simd = 1;
    if (!PARSE("|$pp:build", NAMES("lean", "simd"), &lean, &simd)) return NULL;
    const ledge_builder *builder = hold(self, TO_READ);
    if (!builder) return NULL;
    ledge_fault fault = {0};
    ledge_map_options options = map_options(lean, simd, &fault);
    ledge_map *map;
    PyThreadState *thread = PyEval_SaveThread();
    ledge_status status = ledge_builder_build(builder, &options, &map);
    PyEval_RestoreThread(thread);
    let_go(self);
    return new_map(status, map, &fault, NULL);
}

static PyMethodDef methods[] = {
    ENTRY(set_ground), ENTRY(set_surface),   ENTRY(add_box), ENTRY(add_door),
    ENTRY(add_link),   ENTRY(set_placement), ENTRY(build),   {0},
};

PyTypeObject builder_type = {HANDLE_TYPE("Builder"), .tp_new = create, .tp_methods = methods};
