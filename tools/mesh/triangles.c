/* Facts about a mesh as a whole. */
#include "mesh/mesh.h"

#include <math.h>
#include <stdlib.h>

void mesh_clear(triangle_mesh *mesh) {
    g_clear_pointer(&mesh->vertices, g_free);
    g_clear_pointer(&mesh->triangles, g_free);
    g_clear_pointer(&mesh->parts, g_array_unref);
}

/* NULL if memory runs out, and then the old list is gone too. */
static void *grow(void *list, size_t *room, size_t needed, size_t each) {
    if (list && needed <= *room) return list;
    *room = MAX(needed, *room + *room / 2) + 1;
    void *grown = g_try_realloc_n(list, *room, each);
    if (!grown) g_free(list);
    return grown;
}

bool mesh_reserve(triangle_mesh *mesh, uint64_t vertices, uint64_t triangles, GError **error) {
    vertices += mesh->vertex_count;
    triangles += mesh->triangle_count;
    if (MAX(vertices / 3, triangles) > MOST_TRIANGLES)
        return FAIL(error, "it has more than %d triangles", MOST_TRIANGLES);
    mesh->vertices = grow(mesh->vertices, &mesh->vertex_room, vertices, sizeof *mesh->vertices);
    mesh->triangles =
        grow(mesh->triangles, &mesh->triangle_room, triangles, sizeof *mesh->triangles);
    return (mesh->vertices && mesh->triangles) ||
           FAIL(error, "there is not enough memory for %" G_GUINT64_FORMAT " faces", triangles);
}

static void clear_part(void *part) {
    g_strfreev(((mesh_part *)part)->names);
}

void mesh_end_part(triangle_mesh *mesh, GPtrArray *names) {
    if (!mesh->parts) {
        mesh->parts = g_array_new(FALSE, FALSE, sizeof(mesh_part));
        g_array_set_clear_func(mesh->parts, clear_part);
    }
    if (names->len == 0) g_ptr_array_add(names, g_strdup_printf("mesh %u", mesh->parts->len));
    g_ptr_array_add(names, NULL);
    mesh_part part = {mesh->triangle_count, (char **)g_ptr_array_free(names, FALSE)};
    g_array_append_val(mesh->parts, part);
}

char *printable_name(const char *name) {
    char *valid = g_utf8_make_valid(name, -1);
    for (char *at = valid; *at; at++)
        if (g_ascii_iscntrl(*at)) *at = ' ';
    return valid;
}

void mesh_transform(triangle_mesh *mesh, const transform *by) {
    for (size_t i = 0; i < mesh->vertex_count; i++)
        transform_point(by, mesh->vertices[i], mesh->vertices[i]);
    double one[3], other[3];
    transform_point(by, mesh->low, one);
    transform_point(by, mesh->high, other);
    for (int axis = 0; axis < 3; axis++) {
        mesh->low[axis] = MIN(one[axis], other[axis]);
        mesh->high[axis] = MAX(one[axis], other[axis]);
    }
}

void mesh_reverse_faces(triangle_mesh *mesh, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        uint32_t *corners = mesh->triangles[i], second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }
}

bool mesh_measure(triangle_mesh *mesh, GError **error) {
    if (mesh->triangle_count == 0) return FAIL(error, "it has no faces");
    for (int axis = 0; axis < 3; axis++) {
        mesh->low[axis] = INFINITY;
        mesh->high[axis] = -INFINITY;
    }
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++) {
        const double *corner = mesh->vertices[mesh->triangles[i / 3][i % 3]];
        for (int axis = 0; axis < 3; axis++) {
            if (!isfinite(corner[axis]))
                return FAIL(error, "triangle %zu has a corner that is NaN or infinite", i / 3 + 1);
            mesh->low[axis] = MIN(mesh->low[axis], corner[axis]);
            mesh->high[axis] = MAX(mesh->high[axis], corner[axis]);
        }
    }
    return true;
}

int32_t mesh_likelier_up(const triangle_mesh *mesh) {
    double facing[3] = {0}; /* the area that is seen along each axis */
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const uint32_t *corners = mesh->triangles[i];
        const double *a = mesh->vertices[corners[0]], *b = mesh->vertices[corners[1]],
                     *c = mesh->vertices[corners[2]];
        for (int axis = 0; axis < 3; axis++) {
            int u = (axis + 1) % 3, v = (axis + 2) % 3;
            facing[axis] += fabs((b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]));
        }
    }
    int up = abs(mesh->up) - AXIS_X, other = up == 1 ? 2 : 1; /* no editor has X up */
    bool lower = mesh->high[other] - mesh->low[other] < mesh->high[up] - mesh->low[up];
    return lower && facing[other] > 2 * facing[up] ? AXIS_X + other : 0;
}
