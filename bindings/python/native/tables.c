/* Tables. */
#include "binding.h"

static void destroy_tables(void *tables) {
    ledge_tables_destroy(tables);
}

static PyObject *create_tables(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    PyObject *owner;
    ledge_body body = LEDGE_BODY_INIT;
    int32_t bytes_per_cell = 0;
    if (!PARSE("O!|O&i:Tables", NAMES("map", "body", "bytes_per_cell"), &map_type, &owner,
               to_optional_body, &body, &bytes_per_cell))
        return NULL;
    const ledge_map *map = hold(owner, TO_READ);
    if (!map) return NULL;
    ledge_tables *tables;
    PyThreadState *thread = PyEval_SaveThread();
    ledge_status status = ledge_tables_create(map, &body, bytes_per_cell, &tables);
    PyEval_RestoreThread(thread);
    let_go(owner);
    return failed(status) ? NULL : new_handle(type, tables, destroy_tables);
}

static PyObject *tables_bytes(PyObject *self, void *Py_UNUSED(closure)) {
    const ledge_tables *tables = peek(self, TO_READ);
    return tables ? PyLong_FromSize_t(ledge_tables_bytes(tables)) : NULL;
}

static PyObject *opened(ledge_status status, ledge_tables *tables) {
    if (status != LEDGE_OK) return raise_status(status, "cannot open the tables");
    return new_handle(&tables_type, tables, destroy_tables);
}

FACTORY(open_file) {
    PyObject *owner, *path, *encoded;
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("O!O|O&:open", NAMES("map", "path", "body"), &map_type, &owner, &path,
               to_optional_body, &body) ||
        !PyUnicode_FSConverter(path, &encoded))
        return NULL;
    const ledge_map *map = hold(owner, TO_READ);
    PyObject *made = NULL;
    if (map) {
        ledge_tables *tables;
        PyThreadState *thread = PyEval_SaveThread();
        ledge_status status = ledge_tables_open(map, &body, PyBytes_AS_STRING(encoded), &tables);
        PyEval_RestoreThread(thread);
        let_go(owner);
        made = status == LEDGE_FILE_ERROR
                   ? PyErr_SetFromErrnoWithFilenameObject(PyExc_OSError, path)
                   : opened(status, tables);
    }
    Py_DECREF(encoded);
    return made;
}

FACTORY(from_bytes) {
    PyObject *owner;
    Py_buffer data;
    ledge_body body = LEDGE_BODY_INIT;
    if (!PARSE("O!y*|O&:from_bytes", NAMES("map", "data", "body"), &map_type, &owner, &data,
               to_optional_body, &body))
        return NULL;
    const ledge_map *map = peek(owner, TO_READ);
    PyObject *made = NULL;
    if (map) {
        ledge_tables *tables;
        ledge_status status =
            ledge_tables_open_memory(map, &body, data.buf, (size_t)data.len, &tables);
        made = opened(status, tables);
    }
    PyBuffer_Release(&data);
    return made;
}

static ledge_status write_file(const void *tables, const char *path) {
    return ledge_tables_save(tables, path);
}

static ledge_status write_memory(const void *tables, void *bytes, size_t capacity, size_t *size) {
    return ledge_tables_save_memory(tables, bytes, capacity, size);
}

METHOD(save) {
    return save_file(self, args, keywords, write_file);
}

static PyObject *to_bytes(PyObject *self, PyObject *Py_UNUSED(args)) {
    return save_bytes(self, write_memory);
}

static PyGetSetDef properties[] = {{.name = "bytes", .get = tables_bytes}, {0}};
static PyMethodDef methods[] = {
    FACTORY_ENTRY("open", open_file),
    FACTORY_ENTRY("from_bytes", from_bytes),
    ENTRY(save),
    ENTRY_AS("to_bytes", to_bytes, METH_NOARGS),
    {0},
};

PyTypeObject tables_type = {HANDLE_TYPE("Tables"), .tp_new = create_tables, .tp_methods = methods,
                            .tp_getset = properties};
