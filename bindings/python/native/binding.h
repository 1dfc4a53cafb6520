/* What the files of the extension share.
 *
 * Reading an argument or making an object can run any Python code, even code that closes the map.
 * So a method reads its arguments first, and only then takes the pointer out of a handle. If it
 * lets go of the GIL or runs Python code while it needs that pointer, it holds the handle. */
#ifndef LEDGE_PYTHON_BINDING_H
#define LEDGE_PYTHON_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "ledge.h"

#define METHOD(name) static PyObject *name(PyObject *self, PyObject *args, PyObject *keywords)
#define ENTRY_AS(name, function, flags)                                                            \
    { name, (PyCFunction)(void (*)(void))(function), flags, NULL }
#define ENTRY(name) ENTRY_AS(#name, name, METH_VARARGS | METH_KEYWORDS)
#define FACTORY(name)                                                                              \
    static PyObject *name(PyObject *Py_UNUSED(type), PyObject *args, PyObject *keywords)
#define FACTORY_ENTRY(name, function)                                                              \
    ENTRY_AS(name, function, METH_VARARGS | METH_KEYWORDS | METH_STATIC)
#define NAMES(...) ((char *[]){__VA_ARGS__, NULL})
#define PARSE(...) PyArg_ParseTupleAndKeywords(args, keywords, __VA_ARGS__)

/* ---- handle.c: objects that own something of the library's ---- */

typedef struct handle {
    PyObject ob_base;
    void *native; /* NULL once closed */
    void (*destroy)(void *native);
    Py_ssize_t users; /* how many calls are reading it, or -1 if one has it to itself */
} handle;

typedef enum { TO_READ, TO_CHANGE } purpose;

extern PyTypeObject handle_type, map_type, builder_type, search_type, tables_type, field_type;

#define HANDLE_TYPE(name)                                                                          \
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "ledge." name, .tp_basicsize = sizeof(handle),        \
                                .tp_base = &handle_type, .tp_flags = Py_TPFLAGS_DEFAULT

/* Takes `native` over, even when it fails. */
PyObject *new_handle(PyTypeObject *type, void *native, void (*destroy)(void *));
/* These two raise and give NULL if the handle is closed or busy. */
void *peek(PyObject *object, purpose why);
void *hold(PyObject *object, purpose why);
void let_go(PyObject *object);

/* ---- arguments.c: converters for "O&". Optional ones leave their output alone for None ---- */

int to_int32(PyObject *object, void *out);
int to_optional_length(PyObject *object, void *out);
int to_size(PyObject *object, void *out);
int to_seed(PyObject *object, void *out);
int to_point(PyObject *object, void *out);
int to_cell(PyObject *object, void *out); /* a point, or (x, y) with a z of LEDGE_DEFAULT */
int to_reach(PyObject *object, void *out);
int to_link(PyObject *object, void *out);
int to_world(PyObject *object, void *out);
int to_placement(PyObject *object, void *out);
/* After a call with a filter, an exception that it raised is still set. */
int to_optional_filter(PyObject *object, void *out);
const ledge_filter *filter_or_null(const ledge_filter *filter);

/* The places of a named tuple of that class. Raises and gives NULL for any other object. */
PyObject **fields_of(PyObject *object, PyTypeObject *type, Py_ssize_t count);

/* ---- body.c and box.c: values that have gained fields, both ways ---- */

int to_optional_body(PyObject *object, void *out);
PyObject *body_value(const ledge_body *body);
int to_box(PyObject *object, void *out);
int to_stopped(PyObject *object, void *out); /* a name, as a LEDGE_STOPS_ value */
PyObject *box_value(const ledge_box *box);

/* ---- files.c: saving a map or tables ---- */

typedef ledge_status file_writer(const void *native, const char *path);
typedef ledge_status memory_writer(const void *native, void *bytes, size_t capacity, size_t *size);
PyObject *save_file(PyObject *self, PyObject *args, PyObject *keywords, file_writer *write);
PyObject *save_bytes(PyObject *self, memory_writer *write);

/* ---- arrays.c: private copies of integers, which no other thread can change ---- */

typedef struct array {
    int32_t *values;
    Py_ssize_t count;
    Py_ssize_t columns; /* 0 if it is flat */
} array;

/* These converters free the array if a later argument fails; otherwise the caller does. */
int to_array(PyObject *object, void *out);
int to_points(PyObject *object, void *out);
int to_steps(PyObject *object, void *out); /* points, or (x, y) pairs */
void free_array(array *numbers);
/* Gives memory for PyMem_Free, or raises. */
int16_t *to_heights(const array *numbers);

/* ---- points.c ---- */

extern PyTypeObject points_type;
PyObject *new_points(const ledge_point *points, size_t count);

/* ---- values.c: the classes of _values.py ---- */

// clang-format off
#define VALUE_CLASSES(X)                                                                           \
    X(Body) X(Box) X(Cover) X(Door) X(Error) X(Floors) X(Footing) X(Hits) X(Info) X(Landing)       \
    X(Move) X(Placement) X(Point) X(Progress) X(Reach) X(Route) X(Shot) X(Solid) X(Spot)           \
    X(Status) X(Way) X(Edge) X(Edges) X(Link) X(MoveKind)
// clang-format on
#define DECLARE_CLASS(name) PyTypeObject *name;
typedef struct value_classes {
    VALUE_CLASSES(DECLARE_CLASS)
} value_classes;
extern value_classes classes;

bool import_values(void);
/* A named tuple of that class, from a format of Py_BuildValue. */
PyObject *record(PyTypeObject *type, const char *format, ...);
/* The same for an answer, whose format begins "(O" for status_value. Raises if it is an error. */
PyObject *answer(ledge_status status, PyTypeObject *type, const char *format, ...);
/* Gives a record the fields that have only a name, from a dict. Takes both over. */
PyObject *with_named(PyObject *made, PyObject *named);
PyObject *move_kind_value(int32_t kind);     /* borrowed */
PyObject *status_value(ledge_status status); /* borrowed */
PyObject *landing_value(int32_t landing);    /* borrowed */
PyObject *point_value(void *optional_point); /* for "O&" */
PyObject *spot(ledge_status status, ledge_point at);
PyObject *floors(ledge_status status, const ledge_point *points, size_t count);
/* Appends to a list and takes the item over. Sets *list to NULL on failure. */
void append(PyObject **list, PyObject *item);

/* Raises an Error about the optional `subject`, and gives NULL. */
PyObject *raise_status(ledge_status status, const char *subject);
/* True, with an exception set, if the status is an error or a filter has raised. */
bool failed(ledge_status status);
PyObject *none_or_raise(ledge_status status, const char *subject);

/* ---- The methods of Map, by file ---- */

extern PyMethodDef instance_methods[], combat_methods[], move_methods[], search_methods[];

PyObject *new_map(ledge_status status, ledge_map *map, const ledge_fault *fault, PyObject *path);
ledge_map_options map_options(int lean, int simd, ledge_fault *fault);

#endif
