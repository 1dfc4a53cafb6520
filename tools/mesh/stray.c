/* Faces that lie far from the rest of a level. */
#include "mesh/mesh.h"

#include <math.h>
#include <stdlib.h>

enum { SLICES = 1024 };

/* What lies in each slice of the bounds, along one axis. */
typedef struct profile {
    size_t corners[SLICES];
    int64_t begun[SLICES + 1]; /* triangles that begin here, less those that ended just before */
    double girth[SLICES];      /* of those that begin here */
} profile;

static double distance(const double a[3], const double b[3]) {
    return hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

static void take_profile(const triangle_mesh *mesh, int axis, profile *along) {
    double length = mesh->high[axis] - mesh->low[axis];
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        int first = SLICES - 1, last = 0;
        double girth = 0;
        for (int k = 0; k < 3; k++) {
            const double *corner = mesh->vertices[mesh->triangles[i][k]];
            int slice = (int)((corner[axis] - mesh->low[axis]) / length * (SLICES - 1));
            along->corners[slice]++;
            first = MIN(first, slice);
            last = MAX(last, slice);
            girth += distance(corner, mesh->vertices[mesh->triangles[i][(k + 1) % 3]]);
        }
        along->begun[first]++;
        along->begun[last + 1]--;
        along->girth[first] += girth;
    }
}

/* -1 or 1 for the lesser side of an empty stretch of a quarter of the length; 0 if there is none.
 */
static int side_beyond_gap(const profile *along) {
    double all = 0, before = 0;
    for (int slice = 0; slice < SLICES; slice++) all += along->girth[slice];
    int64_t open = 0;
    for (int slice = 0, empty = 0; slice < SLICES; slice++) {
        open += along->begun[slice];
        before += along->girth[slice];
        empty = open ? 0 : empty + 1;
        if (empty == SLICES / 4) return before < all / 2 ? -1 : 1;
    }
    return 0;
}

/* -1 or 1 for the end that is farther from a short stretch with most corners in it; else 0. */
static int side_far_from_detail(const profile *along, size_t corners) {
    int first = 0, last = SLICES - 1;
    for (size_t passed = 0; (passed += along->corners[first]) <= corners / 8;) first++;
    for (size_t passed = 0; (passed += along->corners[last]) <= corners / 8;) last--;
    return last - first >= SLICES / 8 ? 0 : first + last > SLICES ? -1 : 1;
}

const char *mesh_farthest(const triangle_mesh *mesh, int32_t toward, double corner[3]) {
    int axis = abs(toward) - AXIS_X;
    double farthest = -INFINITY;
    size_t i = 0;
    for (size_t each = 0; each < 3 * mesh->triangle_count; each++) {
        double along = mesh->vertices[mesh->triangles[each / 3][each % 3]][axis] * toward;
        if (along <= farthest) continue;
        farthest = along;
        i = each;
    }
    for (int k = 0; k < 3; k++) corner[k] = mesh->vertices[mesh->triangles[i / 3][i % 3]][k];
    const mesh_part *part = (const mesh_part *)mesh->parts->data;
    while (part->end <= i / 3) part++;
    return part->names[0];
}

bool check_strays(const triangle_mesh *mesh, double longest, GError **error) {
    for (int axis = 0; axis < 3; axis++) {
        double length = mesh->high[axis] - mesh->low[axis], corner[3];
        if (axis == abs(mesh->up) - AXIS_X || length <= longest || isinf(length)) continue;
        profile along = {0};
        take_profile(mesh, axis, &along);
        int side = side_beyond_gap(&along);
        if (!side) side = side_far_from_detail(&along, 3 * mesh->triangle_count);
        if (!side) continue;
        const char *name = mesh_farthest(mesh, side * (AXIS_X + axis), corner);
        return FAIL(
            error,
            "the mesh \"%s\" reaches %g,%g,%g, far from the rest, and would make every cell "
            "coarser; delete it, leave it out with --exclude, or give --cell-width",
            name, corner[0], corner[1], corner[2]);
    }
    return true;
}
