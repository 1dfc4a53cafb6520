/* From the scene of a glTF to triangles. */
#include "mesh/gltf.h"

#include <string.h>

enum { DEEPEST_NODE = 1000 };
enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN }; /* lower modes are points and lines */

typedef struct gltf_node {
    const json_t *json;
    const struct gltf_node *parent;
    transform world;
    bool in_scene;
} gltf_node;

typedef struct gltf_scene {
    gltf_file file;
    gltf_node *nodes; /* by their index in the file */
    GPtrArray *found; /* those of the scene, parents first */
    triangle_mesh *mesh;
} gltf_scene;

static void clear_scene(gltf_scene *scene) {
    gltf_close(&scene->file);
    g_free(scene->nodes);
    g_ptr_array_unref(scene->found);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gltf_scene, clear_scene)

static bool read_numbers(const json_t *node, const char *key, size_t count, double *to,
                         GError **error) {
    const json_t *list = json_object_get(node, key);
    if (list && json_array_size(list) != count)
        return FAIL(error, "a node's \"%s\" must have %zu numbers", key, count);
    for (size_t i = 0; list && i < count; i++)
        if (!read_number(json_array_get(list, i), key, &to[i], error)) return false;
    return true;
}

static bool read_transform(const json_t *node, transform *local, GError **error) {
    double matrix[16], translation[3] = {0}, rotation[4] = {0, 0, 0, 1}, scale[3] = {1, 1, 1};
    if (!read_numbers(node, "matrix", 16, matrix, error) ||
        !read_numbers(node, "translation", 3, translation, error) ||
        !read_numbers(node, "rotation", 4, rotation, error) ||
        !read_numbers(node, "scale", 3, scale, error))
        return false;
    *local = json_object_get(node, "matrix") ? transform_from_columns(matrix)
                                             : transform_from_parts(translation, rotation, scale);
    return true;
}

static gltf_node *node_at(gltf_scene *scene, const json_t *index, GError **error) {
    const json_t *json = gltf_entry(&scene->file, "nodes", index, error);
    if (!json) return NULL;
    gltf_node *node = &scene->nodes[(size_t)json_number_value(index)];
    node->json = json;
    return node;
}

static bool place_nodes(gltf_scene *scene, const json_t *indices, const gltf_node *parent,
                        int depth, GError **error) {
    size_t i;
    const json_t *index;
    if (depth > DEEPEST_NODE) return FAIL(error, "its nodes are over %d deep", DEEPEST_NODE);
    json_array_foreach(indices, i, index) {
        gltf_node *node = node_at(scene, index, error);
        if (!node) return false;
        if (node->in_scene)
            return FAIL(error, "it is damaged: nodes[%td] is in the scene twice",
                        node - scene->nodes);
        if (!read_transform(node->json, &node->world, error)) return false;
        if (parent) node->world = transform_compose(&parent->world, node->world);
        node->parent = parent;
        node->in_scene = true;
        g_ptr_array_add(scene->found, node);
        if (!place_nodes(scene, json_object_get(node->json, "children"), node, depth + 1, error))
            return false;
    }
    return true;
}

/* Where each copy of the node's mesh goes. */
static bool read_instances(gltf_scene *scene, const gltf_node *node, GArray *places,
                           GError **error) {
    static const char *const names[] = {"TRANSLATION", "ROTATION", "SCALE"};
    static const double usual[3][4] = {{0}, {0, 0, 0, 1}, {1, 1, 1}};
    const json_t *attributes =
        json_object_get(gltf_extension(node->json, "EXT_mesh_gpu_instancing"), "attributes");
    g_auto(gltf_values) translations = {0}, rotations = {0}, scales = {0};
    gltf_values *const lists[] = {&translations, &rotations, &scales};
    size_t count = 1;
    for (size_t k = 0, given = 0; k < 3; k++) {
        const json_t *index = json_object_get(attributes, names[k]);
        if (!index) continue;
        if (!gltf_read_accessor(&scene->file, index, k == 1 ? 4 : 3, lists[k], error)) return false;
        if (given++ && lists[k]->count != count)
            return FAIL(error, "the attributes of its instances differ in length");
        count = lists[k]->count;
    }
    if (count > MOST_TRIANGLES / 16)
        return FAIL(error, "it has more than %d instances", MOST_TRIANGLES / 16);
    for (size_t i = 0; i < count; i++) {
        const double *parts[3];
        for (size_t k = 0; k < 3; k++)
            parts[k] = lists[k]->numbers ? lists[k]->numbers + i * (k == 1 ? 4 : 3) : usual[k];
        transform place =
            transform_compose(&node->world, transform_from_parts(parts[0], parts[1], parts[2]));
        g_array_append_val(places, place);
    }
    return true;
}

/* Reads an attribute that has an element for each of the positions. */
static bool read_attribute(gltf_scene *scene, const json_t *attributes, const char *name,
                           size_t width, const gltf_values *positions, gltf_values *values,
                           GError **error) {
    return gltf_read_accessor(&scene->file, json_object_get(attributes, name), width, values,
                              error) &&
           (values->count == positions->count ||
            FAIL(error, "a %s has %zu elements for %zu vertices", name, values->count,
                 positions->count));
}

static bool apply_morphs(gltf_scene *scene, const json_t *primitive, const json_t *weights,
                         gltf_values *positions, GError **error) {
    size_t i;
    const json_t *target;
    json_array_foreach(json_object_get(primitive, "targets"), i, target) {
        double weight = json_number_value(json_array_get(weights, i));
        g_auto(gltf_values) shifts = {0};
        if (weight == 0 || !json_object_get(target, "POSITION")) continue;
        if (!read_attribute(scene, target, "POSITION", 3, positions, &shifts, error)) return false;
        for (size_t k = 0; k < 3 * shifts.count; k++)
            positions->numbers[k] += weight * shifts.numbers[k];
    }
    return true;
}

/* For each joint of the node's skin, the transform from the mesh to the world. */
static bool read_joints(gltf_scene *scene, const gltf_node *node, GArray *joints, GError **error) {
    const json_t *skin =
        gltf_entry(&scene->file, "skins", json_object_get(node->json, "skin"), error);
    const json_t *matrices = json_object_get(skin, "inverseBindMatrices"), *index;
    g_auto(gltf_values) binds = {0};
    if (!skin || (matrices && !gltf_read_accessor(&scene->file, matrices, 16, &binds, error)))
        return false;
    size_t i;
    json_array_foreach(json_object_get(skin, "joints"), i, index) {
        const gltf_node *joint = node_at(scene, index, error);
        if (!joint) return false;
        if (!joint->in_scene) return FAIL(error, "a joint of its skin is not in the scene");
        transform place = transform_compose(
            &joint->world,
            i < binds.count ? transform_from_columns(binds.numbers + 16 * i) : IDENTITY);
        g_array_append_val(joints, place);
    }
    return true;
}

/* By the four joints that weigh most on each vertex, which come first. */
static bool apply_skin(gltf_scene *scene, const json_t *attributes, const GArray *joints,
                       gltf_values *positions, GError **error) {
    g_auto(gltf_values) which = {0}, weights = {0};
    if (!read_attribute(scene, attributes, "JOINTS_0", 4, positions, &which, error) ||
        !read_attribute(scene, attributes, "WEIGHTS_0", 4, positions, &weights, error))
        return false;
    for (size_t i = 0; i < positions->count; i++) {
        double *position = positions->numbers + 3 * i, sum[3] = {0}, moved[3], all = 0;
        for (size_t k = 4 * i; k < 4 * i + 4; k++) {
            double joint = which.numbers[k], weight = weights.numbers[k];
            if (weight == 0) continue;
            if (!(joint >= 0 && joint < joints->len))
                return FAIL(error, "a vertex has the joint %.0f of only %u", joint, joints->len);
            transform_point(&g_array_index(joints, transform, (guint)joint), position, moved);
            for (int axis = 0; axis < 3; axis++) sum[axis] += weight * moved[axis];
            all += weight;
        }
        for (int axis = 0; all > 0 && axis < 3; axis++) position[axis] = sum[axis] / all;
    }
    return true;
}

/* Which of a primitive's indices is that corner of that triangle. */
static size_t corner_of(int32_t mode, size_t triangle, size_t corner) {
    if (mode == TRIANGLES) return 3 * triangle + corner;
    if (mode == TRIANGLE_FAN) return corner ? triangle + corner : 0;
    return triangle + (corner && triangle % 2 ? 3 - corner : corner);
}

static bool add_copies(triangle_mesh *mesh, int32_t mode, const gltf_values *positions,
                       const gltf_values *indices, const GArray *places, GError **error) {
    size_t corners = indices->numbers ? indices->count : positions->count;
    size_t triangles = mode == TRIANGLES ? corners / 3 : MAX(corners, 2) - 2;
    for (size_t i = 0; indices->numbers && i < corners; i++)
        if (!(indices->numbers[i] >= 0 && indices->numbers[i] < (double)positions->count))
            return FAIL(error, "a face has the vertex %.0f of only %zu", indices->numbers[i],
                        positions->count);
    if (!mesh_reserve(mesh, (uint64_t)positions->count * places->len,
                      (uint64_t)triangles * places->len, error))
        return false;
    for (guint copy = 0; copy < places->len; copy++) {
        const transform *place = &g_array_index(places, transform, copy);
        size_t first = mesh->vertex_count;
        bool mirrored = transform_mirrors(place);
        for (size_t i = 0; i < positions->count; i++)
            transform_point(place, positions->numbers + 3 * i,
                            mesh->vertices[mesh->vertex_count++]);
        for (size_t i = 0; i < triangles; i++, mesh->triangle_count++) {
            for (size_t k = 0; k < 3; k++) {
                size_t at = corner_of(mode, i, mirrored && k ? 3 - k : k);
                mesh->triangles[mesh->triangle_count][k] =
                    (uint32_t)(first + (indices->numbers ? (size_t)indices->numbers[at] : at));
            }
        }
    }
    return true;
}

/* A skin takes the place of the node's own transform. */
static bool add_primitive(gltf_scene *scene, const gltf_node *node, const json_t *primitive,
                          const json_t *weights, const GArray *places, GError **error) {
    const json_t *attributes = json_object_get(primitive, "attributes");
    const json_t *position = json_object_get(attributes, "POSITION");
    const json_t *index = json_object_get(primitive, "indices");
    int32_t mode = TRIANGLES;
    if (!READ_KEY(read_int32_in, primitive, "mode", 0, TRIANGLE_FAN, &mode, error)) return false;
    if (mode < TRIANGLES || !position) return true;
    g_auto(gltf_values) positions = {0}, indices = {0};
    if (!gltf_read_accessor(&scene->file, position, 3, &positions, error) ||
        (index && !gltf_read_accessor(&scene->file, index, 1, &indices, error)) ||
        !apply_morphs(scene, primitive, weights, &positions, error))
        return false;
    if (!json_object_get(node->json, "skin") || !json_object_get(attributes, "JOINTS_0"))
        return add_copies(scene->mesh, mode, &positions, &indices, places, error);

    g_autoptr(GArray) joints = g_array_new(FALSE, FALSE, sizeof(transform));
    g_autoptr(GArray) unmoved = g_array_new(FALSE, FALSE, sizeof(transform));
    g_array_append_vals(unmoved, &IDENTITY, 1);
    return read_joints(scene, node, joints, error) &&
           apply_skin(scene, attributes, joints, &positions, error) &&
           add_copies(scene->mesh, mode, &positions, &indices, unmoved, error);
}

static void add_name(GPtrArray *names, const json_t *object) {
    const char *name = json_string_value(json_object_get(object, "name"));
    if (name && *name) g_ptr_array_add(names, printable_name(name));
}

static bool add_node(gltf_scene *scene, const gltf_node *node, GError **error) {
    const json_t *index = json_object_get(node->json, "mesh"), *primitive;
    if (!index) return true;
    const json_t *shape = gltf_entry(&scene->file, "meshes", index, error);
    const json_t *weights =
        json_object_get(json_object_get(node->json, "weights") ? node->json : shape, "weights");
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(transform));
    if (!shape || !read_instances(scene, node, places, error)) return false;
    size_t i;
    json_array_foreach(json_object_get(shape, "primitives"), i, primitive) {
        if (!add_primitive(scene, node, primitive, weights, places, error)) return false;
    }
    /* gltfpack puts each mesh in a nameless node, under the one that has its name. */
    GPtrArray *names = g_ptr_array_new();
    add_name(names, node->json);
    add_name(names, shape);
    for (const gltf_node *above = node->parent; above; above = above->parent)
        add_name(names, above->json);
    if (names->len == 0) g_ptr_array_add(names, g_strdup_printf("node %td", node - scene->nodes));
    mesh_end_part(scene->mesh, names);
    return true;
}

bool read_gltf(const char *path, const char *bytes, size_t size, triangle_mesh *mesh,
               GError **error) {
    g_auto(gltf_scene) scene = {.found = g_ptr_array_new(), .mesh = mesh};
    if (!gltf_open(&scene.file, path, bytes, size, error)) return false;
    const json_t *root = scene.file.root, *index = json_object_get(root, "scene");
    const json_t *shown = index ? gltf_entry(&scene.file, "scenes", index, error)
                                : json_array_get(json_object_get(root, "scenes"), 0);
    scene.nodes = g_new0(gltf_node, json_array_size(json_object_get(root, "nodes")));
    if ((index && !shown) || !place_nodes(&scene, json_object_get(shown, "nodes"), NULL, 0, error))
        return false;
    for (guint i = 0; i < scene.found->len; i++) {
        const gltf_node *node = scene.found->pdata[i];
        if (add_node(&scene, node, error)) continue;
        g_prefix_error(error, "nodes[%td]: ", node - scene.nodes);
        return false;
    }
    mesh->up = AXIS_Y;
    mesh->metres = 1;
    return true;
}
