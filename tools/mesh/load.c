/* From a file, through Assimp unless it is a glTF, to triangles in the file's own axes and units.
 */
#include "common/apart.h"
#include "mesh/damage.h"
#include "mesh/gltf.h"
#include "mesh/tidy.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <math.h>
#include <string.h>

typedef const struct aiScene assimp_scene;

typedef struct mesh_file {
    const char *extension, *bytes;
    size_t size;
    triangle_mesh *mesh; /* what is read from it */
} mesh_file;

static transform transform_of(const struct aiNode *node) {
    const struct aiMatrix4x4 *m = &node->mTransformation;
    return (transform){
        {{m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}}};
}

static bool add_faces(const struct aiMesh *part, const transform *by, triangle_mesh *mesh,
                      GError **error) {
    uint32_t first = (uint32_t)mesh->vertex_count;
    if (!mesh_reserve(mesh, part->mNumVertices, part->mNumFaces, error)) return false;
    for (unsigned i = 0; i < part->mNumVertices; i++) {
        struct aiVector3D from = part->mVertices[i];
        transform_point(by, (double[]){from.x, from.y, from.z},
                        mesh->vertices[mesh->vertex_count++]);
    }
    int second = transform_mirrors(by) ? 2 : 1;
    for (unsigned i = 0; i < part->mNumFaces; i++) {
        if (part->mFaces[i].mNumIndices != 3) continue; /* a point or a line */
        const unsigned *from = part->mFaces[i].mIndices;
        uint32_t *corners = mesh->triangles[mesh->triangle_count++];
        corners[0] = first + from[0];
        corners[1] = first + from[second];
        corners[2] = first + from[3 - second];
    }
    return true;
}

/* Assimp's own names, for a file in memory and for the pivots of an FBX, have a $. */
static void add_name(GPtrArray *names, const struct aiString *name) {
    if (strstr(name->data, "$AssimpFbx$") || strstr(name->data, "$$$")) return;
    g_auto(GStrv) parts = g_strsplit(name->data, BETWEEN_NAMES, -1);
    for (char **part = parts; *part; part++) g_ptr_array_add(names, printable_name(*part));
}

static bool add_node(assimp_scene *scene, const struct aiNode *node, transform by,
                     triangle_mesh *mesh, GError **error) {
    for (unsigned i = 0; i < node->mNumMeshes; i++)
        if (!add_faces(scene->mMeshes[node->mMeshes[i]], &by, mesh, error)) return false;
    if (node->mNumMeshes) {
        GPtrArray *names = g_ptr_array_new();
        add_name(names, &node->mName);
        add_name(names, &scene->mMeshes[node->mMeshes[0]]->mName);
        for (const struct aiNode *above = node->mParent; above; above = above->mParent)
            add_name(names, &above->mName);
        mesh_end_part(mesh, names);
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        const struct aiNode *child = node->mChildren[i];
        if (!add_node(scene, child, transform_compose(&by, transform_of(child)), mesh, error))
            return false;
    }
    return true;
}

static double metadata_number(const struct aiMetadata *data, const char *key, double otherwise) {
    for (unsigned i = 0; data && i < data->mNumProperties; i++) {
        if (strcmp(data->mKeys[i].data, key) != 0) continue;
        const void *value = data->mValues[i].mData;
        if (data->mValues[i].mType == AI_INT32) return *(const int32_t *)value;
        if (data->mValues[i].mType == AI_FLOAT) return *(const float *)value;
        if (data->mValues[i].mType == AI_DOUBLE) return *(const double *)value;
    }
    return otherwise;
}

static void read_fbx_settings(const struct aiMetadata *data, triangle_mesh *mesh) {
    double axis = metadata_number(data, "UpAxis", 1);
    double centimetres = metadata_number(data, "UnitScaleFactor", 1);
    if (axis >= 0 && axis <= 2) mesh->up = AXIS_X + (int32_t)axis;
    if (metadata_number(data, "UpAxisSign", 1) < 0) mesh->up = -mesh->up;
    mesh->faces_back =
        metadata_number(data, "CoordAxis", 0) == 0 && metadata_number(data, "CoordAxisSign", 1) < 0;
    if (isnormal(centimetres) && centimetres > 0) mesh->metres = centimetres / 100;
}

/* Assimp makes some formats Y-up, and Collada metric, by the root's transform. Reads the file's up
 * axis from it and returns the scale, or returns 0 if it does anything else. */
static double read_conversion(const transform *root, int32_t *up) {
    const double *row = root->rows[1];
    int axis = fabs(row[0]) > fabs(row[1]) ? 0 : 1;
    if (fabs(row[2]) > fabs(row[axis])) axis = 2;
    double scale = fabs(row[axis]);
    for (int i = 0; i < 3; i++) {
        const double *each = root->rows[i];
        double sum = fabs(each[0]) + fabs(each[1]) + fabs(each[2]);
        double length = hypot(hypot(each[0], each[1]), each[2]);
        if (each[3] != 0 || !(fabs(sum - scale) + fabs(length - scale) < scale * 1e-5)) return 0;
    }
    if (transform_mirrors(root)) return 0;
    *up = row[axis] < 0 ? -(AXIS_X + axis) : AXIS_X + axis;
    return scale;
}

static bool is_among(const char *extension, const char *const *list) {
    return g_strv_contains(list, extension);
}
#define IS_AMONG(extension, ...) is_among(extension, (const char *const[]){__VA_ARGS__, NULL})

/* Sets the up axis and the unit, and returns the transform of the root that keeps to them. */
static transform read_conventions(assimp_scene *scene, const char *extension, triangle_mesh *mesh) {
    transform root = transform_of(scene->mRootNode);
    mesh->up = IS_AMONG(extension, "stl", "blend") ? AXIS_Z : AXIS_Y;
    mesh->metres = IS_AMONG(extension, "dae", "x3d", "ifc") ? 1 : 0;
    if (IS_AMONG(extension, "fbx")) {
        read_fbx_settings(scene->mMetaData, mesh);
        return IDENTITY;
    }
    double scale = IS_AMONG(extension, "dae", "3ds", "dxf") ? read_conversion(&root, &mesh->up) : 0;
    if (scale == 0) return root;
    mesh->metres *= scale;
    return IDENTITY;
}

static assimp_scene *import_scene(const mesh_file *file) {
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, 0);
    /* The validation would refuse a level for two of these with one name. */
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_LIGHTS, 0);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_CAMERAS, 0);
    assimp_scene *scene = aiImportFileFromMemoryWithProperties(
        file->bytes, (unsigned)file->size, aiProcess_Triangulate | aiProcess_ValidateDataStructure,
        file->extension, settings);
    aiReleasePropertyStore(settings);
    return scene;
}

static bool refuse_file(GError **error) {
    g_autofree char *valid = g_utf8_make_valid(aiGetErrorString(), -1);
    g_autoptr(GString) cause = g_string_new(g_strstrip(g_strdelimit(valid, "\r\n\033", ' ')));
    g_string_replace(cause, "$$$___magic___$$$", "", 0); /* its name for a file in memory */
    return FAIL(error, "it is damaged, cut off or of another format; Assimp says: %.300s",
                cause->str);
}

static bool read_with_assimp(void *context, GError **error) {
    const mesh_file *file = context;
    triangle_mesh *mesh = file->mesh;
    assimp_scene *scene = import_scene(file); /* it goes when the process ends */
    if (!scene || !scene->mRootNode) return refuse_file(error);
    return add_node(scene, scene->mRootNode, read_conventions(scene, file->extension, mesh), mesh,
                    error) &&
           mesh_measure(mesh, error);
}

static void send_mesh(const void *context, FILE *to) {
    const triangle_mesh *mesh = ((const mesh_file *)context)->mesh;
    (void)fwrite(mesh, sizeof *mesh, 1, to);
    (void)fwrite(mesh->vertices, sizeof *mesh->vertices, mesh->vertex_count, to);
    (void)fwrite(mesh->triangles, sizeof *mesh->triangles, mesh->triangle_count, to);
    for (guint i = 0; i < mesh->parts->len; i++) {
        const mesh_part *part = &g_array_index(mesh->parts, mesh_part, i);
        g_autofree char *names = g_strjoinv("\n", part->names);
        (void)fwrite((size_t[]){part->end, strlen(names)}, sizeof(size_t), 2, to);
        (void)fputs(names, to);
    }
}

static bool receive_parts(triangle_mesh *mesh, FILE *from) {
    size_t sent[2]; /* its end, and the length of its names */
    while (fread(sent, sizeof sent, 1, from) == 1) {
        g_autofree char *text = g_malloc0(sent[1] + 1);
        if (fread(text, 1, sent[1], from) != sent[1]) return false;
        g_autofree char **lines = g_strsplit(text, "\n", -1);
        GPtrArray *names = g_ptr_array_new();
        for (char **line = lines; *line; line++) g_ptr_array_add(names, *line);
        mesh->triangle_count = sent[0];
        mesh_end_part(mesh, names);
    }
    return true;
}

static bool receive_mesh(void *context, FILE *from, GError **error) {
    triangle_mesh sent, *mesh = ((mesh_file *)context)->mesh;
    if (fread(&sent, sizeof sent, 1, from) != 1) return false;
    size_t vertices = sent.vertex_count, triangles = sent.triangle_count;
    *mesh = (triangle_mesh){.up = sent.up, .faces_back = sent.faces_back, .metres = sent.metres};
    memcpy(mesh->low, sent.low, sizeof sent.low);
    memcpy(mesh->high, sent.high, sizeof sent.high);
    if (!mesh_reserve(mesh, vertices, triangles, error)) return false;
    mesh->vertex_count = vertices;
    return fread(mesh->vertices, sizeof *mesh->vertices, vertices, from) == vertices &&
           fread(mesh->triangles, sizeof *mesh->triangles, triangles, from) == triangles &&
           receive_parts(mesh, from) && mesh->triangle_count == triangles;
}

bool mesh_load(const char *path, const char *extension, const char *bytes, size_t size,
               triangle_mesh *mesh, GError **error) {
    static const apart_reader assimp = {"Assimp", read_with_assimp, send_mesh, receive_mesh};
    if (size > UINT32_MAX) return FAIL(error, "a mesh file may have at most 4 GiB");
    if (IS_AMONG(extension, "gltf", "glb"))
        return read_gltf(path, bytes, size, mesh, error) && mesh_measure(mesh, error);
    g_autoptr(GString) tidy = NULL;
    if (mesh_is_text(extension, bytes, size)) {
        if (!(tidy = tidy_mesh_text(extension, bytes, size, error))) return false;
        if (IS_AMONG(extension, "off")) extension = "obj";
        bytes = tidy->str;
        size = tidy->len;
    }
    if (!check_mesh_file(extension, bytes, size, error)) return false;
    if (!tidy && IS_AMONG(extension, "ply")) {
        tidy = tidy_binary_ply(bytes, size);
        bytes = tidy->str;
        size = tidy->len;
    }
    return read_apart(&assimp, &(mesh_file){extension, bytes, size, mesh}, size, error);
}
