/* Level meshes: from a file to triangles, and from triangles to a builder's ground and boxes.
 * Link with ledge_mesh. docs/meshes.md gives the rules. */
#ifndef TOOLS_MESH_H
#define TOOLS_MESH_H

#include "common/files.h"
#include "mesh/transform.h"

enum { AXIS_X = 1, AXIS_Y = 2, AXIS_Z = 3 }; /* as in ledge_placement: negative if reversed */

enum { MOST_TRIANGLES = 1 << 27 };
#define MAX_WORLD_LENGTH (0x1p44 / LEDGE_WORLD_ONE) /* what a placement can hold */

/* The axis, among three, that stands in the place of `axis`. */
static inline int32_t axis_along(const int32_t axes[3], int32_t axis) {
    return axis < 0 ? -axes[-axis - AXIS_X] : axes[axis - AXIS_X];
}

/* What an editor calls a mesh: a run of triangles, from the end of the part before. */
typedef struct mesh_part {
    size_t end;
    char **names; /* at least one: its own first, and then those of its groups */
} mesh_part;

/* In the file's own axes and units, with its node transforms applied. */
typedef struct triangle_mesh {
    double (*vertices)[3];
    uint32_t (*triangles)[3]; /* anticlockwise from the front */
    size_t vertex_count, triangle_count;
    size_t vertex_room, triangle_room;
    GArray *parts;
    double low[3], high[3]; /* the bounds of the triangles */
    int32_t up;
    bool faces_back; /* the file says that its x runs left */
    bool left_handed;
    double metres; /* in one unit, or 0 if the file does not say */
} triangle_mesh;

/* Whether it is an OBJ, an OFF, a .gltf, or a PLY or STL that is not binary. */
bool mesh_is_text(const char *extension, const char *bytes, size_t size);

/* Reads the file at `path`, whose content is `bytes`, as the format with that extension. Such a
 * text must be plain UTF-8 with \n line ends. The caller clears *mesh, after a failure too. */
bool mesh_load(const char *path, const char *extension, const char *bytes, size_t size,
               triangle_mesh *mesh, GError **error);
void mesh_clear(triangle_mesh *mesh);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(triangle_mesh, mesh_clear)

/* For readers. Makes room for so many more. */
bool mesh_reserve(triangle_mesh *mesh, uint64_t vertices, uint64_t triangles, GError **error);
/* Makes a part of the triangles that were added since the last, and takes the names. */
void mesh_end_part(triangle_mesh *mesh, GPtrArray *names);
/* A copy in UTF-8, with no control characters. */
char *printable_name(const char *name);

/* Moves the corners and the bounds, by a transform that takes axes to axes. */
void mesh_transform(triangle_mesh *mesh, const transform *by);
void mesh_reverse_faces(triangle_mesh *mesh, size_t first, size_t end);

/* The name of the part that reaches farthest along an axis, and the corner where it does. */
const char *mesh_farthest(const triangle_mesh *mesh, int32_t toward, double corner[3]);

/* Fails, naming the part, if the level is longer than `longest` for the sake of a few faces. */
bool check_strays(const triangle_mesh *mesh, double longest, GError **error);

/* Sets the bounds. Fails if there is no triangle, or a corner is not a number. */
bool mesh_measure(triangle_mesh *mesh, GError **error);

/* The axis that the floors seem to face, if that is clearly not the mesh's up; else 0. */
int32_t mesh_likelier_up(const triangle_mesh *mesh);

/* Where a mesh lies on a map. */
typedef struct mesh_frame {
    int32_t width, height, cell_size;
    double matrix[3][4]; /* from the mesh to x and y in cells and z in units */
} mesh_frame;

/* The axes of a world that a map's x, y and z run along, to show it from above and not mirrored. */
void choose_map_axes(int32_t up, bool left_handed, int32_t axes[3]);
void mesh_map_axes(const triangle_mesh *mesh, int32_t axes[3]);
bool axes_mirror(const int32_t axes[3]);

/* Half a metre, in the mesh's units. */
double mesh_usual_cell_width(const triangle_mesh *mesh);

/* That, unless it makes an absurd map. Fails if stray faces are the cause. */
bool mesh_default_cell_width(const triangle_mesh *mesh, double *width, GError **error);

/* Lays a map over the whole mesh. `base` is the mesh's height that becomes z 0. */
bool mesh_frame_around(const triangle_mesh *mesh, double cell_width, int32_t cell_size, double base,
                       mesh_frame *frame, ledge_placement *placement, GError **error);

/* Sets the matrix that turns a mesh about its origin, by degrees clockwise as seen from above, and
 * puts that origin `at` a place on the map. */
void mesh_frame_at(mesh_frame *frame, const int32_t axes[3], double cell_width, double turn,
                   const double at[3]);

/* Where the world's origin lies on a map with that placement, in cells and units. */
void mesh_world_origin(const ledge_placement *placement, int32_t cell_size, double at[3]);

/* What becomes of a space that is sealed on all sides. */
typedef enum mesh_inside { INSIDE_AUTO, INSIDE_SOLID, INSIDE_HOLLOW } mesh_inside;

typedef struct mesh_rules {
    double max_slope; /* in degrees: anything steeper is no_walk */
    mesh_inside inside;
    bool obstacle;   /* it stands on other ground, so it becomes boxes alone */
    int32_t surface; /* of the floors that can be walked on */
    uint32_t flags;  /* LEDGE_BOX_ bits, for an obstacle */
    /* Each is optional. */
    void (*progress)(const char *stage, double done);
    void (*warn)(const void *context, const char *message);
    const void *context;
} mesh_rules;
#define MESH_RULES_INIT ((mesh_rules){.max_slope = 45})

/* Adds the mesh to a builder of the frame's size. What lies beside the map is left out. */
bool mesh_bake(const triangle_mesh *mesh, const mesh_frame *frame, const mesh_rules *rules,
               ledge_builder *builder, GError **error);

#endif
