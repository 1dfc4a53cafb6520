/* glTF 2.0, as far as it holds triangles. */
#ifndef MESH_GLTF_H
#define MESH_GLTF_H

#include "common/json_read.h"
#include "mesh/mesh.h"

typedef struct gltf_file {
    const char *path;
    json_t *root;
    GBytes *binary;    /* the chunk of a GLB, or NULL */
    GHashTable *bytes; /* of each buffer and view that has been read, by its object */
} gltf_file;

/* `bytes` must outlive the file. The caller closes it, after a failure too. */
bool gltf_open(gltf_file *file, const char *path, const char *bytes, size_t size, GError **error);
void gltf_close(gltf_file *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gltf_file, gltf_close)

/* The entry of a list such as "nodes" that `index` refers to. NULL on failure. */
const json_t *gltf_entry(const gltf_file *file, const char *list, const json_t *index,
                         GError **error);

/* NULL if the object does not use it. */
const json_t *gltf_extension(const json_t *object, const char *name);

typedef struct gltf_values {
    double *numbers;
    size_t count; /* of elements, each of several numbers */
} gltf_values;

/* Reads the accessor that `index` refers to, whose elements must have that many numbers. The caller
 * clears *values, after a failure too. */
bool gltf_read_accessor(gltf_file *file, const json_t *index, size_t width, gltf_values *values,
                        GError **error);
void gltf_values_clear(gltf_values *values);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gltf_values, gltf_values_clear)

/* The triangles of the file's scene, as it stands before any animation. */
bool read_gltf(const char *path, const char *bytes, size_t size, triangle_mesh *mesh,
               GError **error);

#endif
