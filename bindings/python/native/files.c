/* Saving a map or tables. */
#include "binding.h"

PyObject *save_file(PyObject *self, PyObject *args, PyObject *keywords, file_writer *write) {
    PyObject *path, *encoded;
    if (!PARSE("O:save", NAMES("path"), &path) || !PyUnicode_FSConverter(path, &encoded))
        return NULL;
    const void *native = hold(self, TO_READ);
    PyObject *result = NULL;
    if (native) {
        PyThreadState *thread = PyEval_SaveThread();
        ledge_status status = write(native, PyBytes_AS_STRING(encoded));
        PyEval_RestoreThread(thread);
        let_go(self);
        result = status == LEDGE_FILE_ERROR
                     ? PyErr_SetFromErrnoWithFilenameObject(PyExc_OSError, path)
                     : none_or_raise(status, "cannot save it");
    }
    Py_DECREF(encoded);
    return result;
}

PyObject *save_bytes(PyObject *self, memory_writer *write) {
    const void *native = hold(self, TO_READ);
    if (!native) return NULL;
    size_t size = 0;
    ledge_status status = write(native, NULL, 0, &size);
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (bytes && status == LEDGE_SHORT_BUFFER)
        status = write(native, PyBytes_AS_STRING(bytes), size, &size);
    let_go(self);
    if (failed(status)) Py_CLEAR(bytes);
    return bytes;
}
