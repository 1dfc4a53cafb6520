/* Search and Field. */
#include "binding.h"

#define SCRATCH(kind, name)                                                                        \
    static void destroy_##kind(void *native) {                                                     \
        ledge_##kind##_destroy(native);                                                            \
    }                                                                                              \
    static PyObject *create_##kind(PyTypeObject *type, PyObject *args, PyObject *keywords) {       \
        size_t max_bytes = 0;                                                                      \
        ledge_##kind *made;                                                                        \
        if (!PARSE("|O&:" name, NAMES("max_bytes"), to_size, &max_bytes) ||                        \
            failed(ledge_##kind##_create(max_bytes, &made)))                                       \
            return NULL;                                                                           \
        return new_handle(type, made, destroy_##kind);                                             \
    }
SCRATCH(search, "Search")
SCRATCH(field, "Field")

static PyObject *search_bytes(PyObject *self, void *Py_UNUSED(closure)) {
    const ledge_search *search = peek(self, TO_READ);
    return search ? PyLong_FromSize_t(ledge_search_bytes(search)) : NULL;
}

static PyObject *search_work(PyObject *self, void *Py_UNUSED(closure)) {
    const ledge_search *search = peek(self, TO_READ);
    return search ? PyLong_FromLongLong(ledge_search_work(search)) : NULL;
}

METHOD(trim) {
    size_t keep_bytes = 0;
    if (!PARSE("|O&:trim", NAMES("keep_bytes"), to_size, &keep_bytes)) return NULL;
    ledge_search *search = peek(self, TO_CHANGE);
    if (!search) return NULL;
    ledge_search_trim(search, keep_bytes);
    Py_RETURN_NONE;
}

static PyObject *toward(PyObject *self, PyObject *start) {
    ledge_point from, next;
    const ledge_field *field = to_point(start, &from) ? peek(self, TO_READ) : NULL;
    if (!field) return NULL;
    int64_t cost = 0;
    ledge_status status = ledge_field_toward(field, from, &next, &cost);
    return answer(status, classes.Way, "(OO&L)", status_value(status), point_value,
                  status == LEDGE_OK ? &next : NULL, (long long)cost);
}

static PyObject *away(PyObject *self, PyObject *start) {
    ledge_point from, next = {0};
    const ledge_field *field = to_point(start, &from) ? peek(self, TO_READ) : NULL;
    if (!field) return NULL;
    ledge_status status = ledge_field_away(field, from, &next);
    return spot(status, next);
}

static PyGetSetDef search_properties[] = {
    {.name = "bytes", .get = search_bytes}, {.name = "work", .get = search_work}, {0}};
static PyMethodDef scratch_methods[] = {ENTRY(trim), {0}};
static PyMethodDef field_methods[] = {
    ENTRY_AS("toward", toward, METH_O),
    ENTRY_AS("away", away, METH_O),
    {0},
};

PyTypeObject search_type = {HANDLE_TYPE("Search"), .tp_new = create_search,
                            .tp_methods = scratch_methods, .tp_getset = search_properties};
PyTypeObject field_type = {HANDLE_TYPE("Field"), .tp_new = create_field,
                           .tp_methods = field_methods};
