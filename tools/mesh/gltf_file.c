/* From the bytes of a glTF or GLB to the numbers of its accessors. */
#include "mesh/damage.h"
#include "mesh/gltf.h"

#include <meshoptimizer.h>
#include <string.h>

#define MESHOPT "EXT_meshopt_compression"

static bool split_glb(gltf_file *file, const char **text, size_t *size, GError **error) {
    enum { VERSION_AT = 4, LENGTH_AT = 8, FIRST_CHUNK_AT = 12, CHUNK_HEADER = 8 };
    const char *bytes = *text;
    if (!check_length(FIRST_CHUNK_AT + CHUNK_HEADER, *size, error)) return false;
    if (little_endian_at(bytes + VERSION_AT) != 2)
        return FAIL(error, "it is not of glTF's version 2; export it again as glTF 2.0");
    uint64_t length = little_endian_at(bytes + LENGTH_AT);
    uint64_t json_size = little_endian_at(bytes + FIRST_CHUNK_AT);
    uint64_t next = FIRST_CHUNK_AT + CHUNK_HEADER + json_size;
    if (!check_length(MAX(length, next), *size, error)) return false;
    if (next + CHUNK_HEADER <= length && memcmp(bytes + next + 4, "BIN", 4) == 0) {
        uint64_t binary_size = little_endian_at(bytes + next);
        if (!check_length(next + CHUNK_HEADER + binary_size, *size, error)) return false;
        file->binary = g_bytes_new_static(bytes + next + CHUNK_HEADER, binary_size);
    }
    *text = bytes + FIRST_CHUNK_AT + CHUNK_HEADER;
    *size = json_size;
    return true;
}

/* An extension that is not known might move or add triangles. */
static bool check_extensions(const json_t *root, GError **error) {
    static const char read_or_harmless[] =
        "^(KHR_mesh_quantization|EXT_mesh_gpu_instancing|" MESHOPT "|MSFT_lod|"
        "KHR_(animation_pointer|techniques?_webgl|xmp.*|node_(visibility|hover.*|select.*))|"
        "GODOT_single_root|[A-Z0-9]+_(materials?|textures?|lights?|audio)(_.*)?)$";
    size_t index;
    const json_t *required;
    json_array_foreach(json_object_get(root, "extensionsRequired"), index, required) {
        const char *name = "";
        if (!read_text(required, "a required extension", &name, error)) return false;
        if (g_regex_match_simple(read_or_harmless, name, 0, 0)) continue;
        g_autofree char *shown = g_strescape(name, NULL);
        return FAIL(error, "it needs the extension %.80s, which is not read; export it without %s",
                    shown, g_str_has_suffix(name, "_compression") ? "compression" : "that");
    }
    return true;
}

bool gltf_open(gltf_file *file, const char *path, const char *bytes, size_t size, GError **error) {
    *file = (gltf_file){.path = path,
                        .bytes =
                            g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref)};
    if (size >= 4 && memcmp(bytes, "glTF", 4) == 0 && !split_glb(file, &bytes, &size, error))
        return false;
    json_error_t fault;
    file->root = json_loadb(bytes, size, JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &fault);
    if (!file->root)
        return FAIL(error, "line %d, column %d: bad or cut-off JSON: %s", fault.line, fault.column,
                    fault.text);
    const char *version =
        json_string_value(json_object_get(json_object_get(file->root, "asset"), "version"));
    if (!version || version[0] != '2')
        return FAIL(error, "it is not of glTF's version 2; export it again as glTF 2.0");
    return check_extensions(file->root, error);
}

void gltf_close(gltf_file *file) {
    g_clear_pointer(&file->bytes, g_hash_table_unref);
    g_clear_pointer(&file->binary, g_bytes_unref);
    g_clear_pointer(&file->root, json_decref);
}

const json_t *gltf_entry(const gltf_file *file, const char *list, const json_t *index,
                         GError **error) {
    int32_t at = -1;
    (void)read_int32(index, list, &at, NULL);
    const json_t *entry = json_array_get(json_object_get(file->root, list), (size_t)at);
    if (json_is_object(entry)) return entry;
    set_error(error, EXIT_INPUT, "it refers to %s[%d], which is not in the file", list, at);
    return NULL;
}

const json_t *gltf_extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

/* A count or an offset, which is left alone if it is absent. */
static bool read_size(const json_t *object, const char *key, uint64_t *size, GError **error) {
    const json_t *value = json_object_get(object, key);
    double number = json_number_value(value);
    if (!value) return true;
    if (!json_is_number(value) || number < 0 || number > UINT32_MAX || number != (uint32_t)number)
        return refuse_value(value, key, "a whole number from 0", error);
    *size = (uint64_t)number;
    return true;
}

static GBytes *read_uri(const gltf_file *file, const char *uri, GError **error) {
    const char *data = g_str_has_prefix(uri, "data:") ? strstr(uri, ";base64,") : NULL;
    if (data) {
        gsize size;
        guchar *bytes = g_base64_decode(strchr(data, ',') + 1, &size);
        return g_bytes_new_take(bytes, size);
    }
    g_autofree char *name = g_uri_unescape_string(uri, NULL); /* NULL for "100%.bin" */
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *whole_folder = g_canonicalize_filename(folder, NULL);
    g_autofree char *path =
        g_canonicalize_filename(name ? g_strdelimit(name, "\\", '/') : uri, whole_folder);
    g_autoptr(GMappedFile) mapped =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    if (mapped) return g_mapped_file_get_bytes(mapped);
    g_autofree char *shown = printable_name(name ? name : uri);
    set_error(error, EXIT_INPUT, "its buffer \"%s\" is missing or cannot be read", shown);
    return NULL;
}

/* The file keeps the bytes. */
static GBytes *buffer_bytes(gltf_file *file, const json_t *index, GError **error) {
    const json_t *buffer = gltf_entry(file, "buffers", index, error);
    GBytes *bytes = g_hash_table_lookup(file->bytes, buffer);
    if (!buffer || bytes) return bytes;
    const char *uri = json_string_value(json_object_get(buffer, "uri"));
    if (!uri && !file->binary) set_error(error, EXIT_INPUT, "a buffer has no \"uri\"");
    if (!uri) return file->binary;
    bytes = read_uri(file, uri, error);
    if (bytes) g_hash_table_insert(file->bytes, (void *)buffer, bytes);
    return bytes;
}

static GBytes *slice_buffer(gltf_file *file, const json_t *range, GError **error) {
    uint64_t offset = 0, length = 0;
    GBytes *buffer = buffer_bytes(file, json_object_get(range, "buffer"), error);
    if (!buffer || !read_size(range, "byteOffset", &offset, error) ||
        !read_size(range, "byteLength", &length, error))
        return NULL;
    if (offset + length <= g_bytes_get_size(buffer))
        return g_bytes_new_from_bytes(buffer, offset, length);
    set_error(error, EXIT_INPUT,
              "its buffer is cut off: it has %zu bytes, but a view needs %" G_GUINT64_FORMAT,
              g_bytes_get_size(buffer), offset + length);
    return NULL;
}

static bool says(const json_t *object, const char *key, const char *word) {
    return g_strcmp0(json_string_value(json_object_get(object, key)), word) == 0;
}

/* meshoptimizer asserts what is checked here. */
static bool decode_meshopt(const json_t *packing, GBytes *packed, size_t count, size_t stride,
                           void *to) {
    gsize size;
    const unsigned char *from = g_bytes_get_data(packed, &size);
    bool indices = stride == 2 || stride == 4;
    if (says(packing, "mode", "TRIANGLES"))
        return indices && count % 3 == 0 &&
               !meshopt_decodeIndexBuffer(to, count, stride, from, size);
    if (says(packing, "mode", "INDICES"))
        return indices && !meshopt_decodeIndexSequence(to, count, stride, from, size);
    if (!says(packing, "mode", "ATTRIBUTES") || stride % 4 || stride > 256 ||
        meshopt_decodeVertexBuffer(to, count, stride, from, size))
        return false;
    if (says(packing, "filter", "EXPONENTIAL"))
        meshopt_decodeFilterExp(to, count, stride);
    else if (says(packing, "filter", "QUATERNION") && stride == 8)
        meshopt_decodeFilterQuat(to, count, stride);
    else /* the octahedral one is for normals, which are not read */
        return !json_object_get(packing, "filter") || says(packing, "filter", "NONE");
    return true;
}

static GBytes *unpack_view(gltf_file *file, const json_t *packing, GError **error) {
    enum { BEST_RATIO = 256 };
    uint64_t count = 0, stride = 0;
    g_autoptr(GBytes) packed = slice_buffer(file, packing, error);
    if (!packed || !read_size(packing, "count", &count, error) ||
        !read_size(packing, "byteStride", &stride, error))
        return NULL;
    g_autofree void *bytes = count * stride / BEST_RATIO <= g_bytes_get_size(packed)
                                 ? g_try_malloc_n(count, stride)
                                 : NULL;
    if (bytes && decode_meshopt(packing, packed, count, stride, bytes))
        return g_bytes_new_take(g_steal_pointer(&bytes), count * stride);
    set_error(error, EXIT_INPUT, "a view that is packed with " MESHOPT " is damaged");
    return NULL;
}

static GBytes *view_bytes(gltf_file *file, const json_t *view, GError **error) {
    GBytes *bytes = g_hash_table_lookup(file->bytes, view);
    if (bytes) return bytes;
    const json_t *packing = gltf_extension(view, MESHOPT);
    bytes = packing ? unpack_view(file, packing, error) : slice_buffer(file, view, error);
    if (bytes) g_hash_table_insert(file->bytes, (void *)view, bytes);
    return bytes;
}

typedef struct component_type {
    int code;
    size_t bytes;
    double most; /* which stands for 1 if it is normalized; 0 for a float */
} component_type;

static const component_type *type_of(const json_t *holder, GError **error) {
    static const component_type types[] = {{5120, 1, INT8_MAX},   {5121, 1, UINT8_MAX},
                                           {5122, 2, INT16_MAX},  {5123, 2, UINT16_MAX},
                                           {5125, 4, UINT32_MAX}, {5126, 4, 0}};
    double code = json_number_value(json_object_get(holder, "componentType"));
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (types[i].code == code) return &types[i];
    set_error(error, EXIT_INPUT, "%g is no \"componentType\" of glTF", code);
    return NULL;
}

static double component_at(const uint8_t *bytes, const component_type *type, bool normalized) {
    union {
        uint32_t word;
        float real;
    } stored = {0};
    for (size_t i = 0; i < type->bytes; i++) stored.word |= (uint32_t)bytes[i] << 8 * i;
    if (!type->most) return stored.real;
    double value = stored.word > type->most ? stored.word - 2 * (type->most + 1) : stored.word;
    return normalized ? MAX(value / type->most, -1) : value;
}

static bool make_room(gltf_values *values, uint64_t count, size_t width, GError **error) {
    if (count > 3 * (uint64_t)MOST_TRIANGLES)
        return FAIL(error, "it has more than %d triangles", MOST_TRIANGLES);
    values->count = count;
    values->numbers = g_try_malloc0_n(count + 1, width * sizeof(double));
    return values->numbers || FAIL(error, "there is not enough memory to read it");
}

/* Reads from the view that `place` refers to, components of the type that `kind` gives. */
static bool read_elements(gltf_file *file, const json_t *place, const json_t *kind, uint64_t count,
                          size_t width, gltf_values *values, GError **error) {
    const component_type *type = type_of(kind, error);
    const json_t *view =
        type ? gltf_entry(file, "bufferViews", json_object_get(place, "bufferView"), error) : NULL;
    GBytes *bytes = view ? view_bytes(file, view, error) : NULL;
    uint64_t offset = 0, stride = 0;
    if (!bytes || !read_size(place, "byteOffset", &offset, error) ||
        !read_size(view, "byteStride", &stride, error))
        return false;
    gsize size, element = width * type->bytes;
    const uint8_t *from = g_bytes_get_data(bytes, &size);
    if (!stride) stride = element;
    if (count && (stride < element || offset + stride * (count - 1) + element > size))
        return FAIL(error,
                    "it is damaged or cut off: %" G_GUINT64_FORMAT
                    " elements do not fit in a view of %zu bytes",
                    count, size);
    if (!make_room(values, count, width, error)) return false;
    bool normalized = json_is_true(json_object_get(kind, "normalized"));
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < width; k++)
            values->numbers[i * width + k] =
                component_at(from + offset + i * stride + k * type->bytes, type, normalized);
    return true;
}

static bool apply_sparse(gltf_file *file, const json_t *accessor, size_t width, gltf_values *values,
                         GError **error) {
    const json_t *sparse = json_object_get(accessor, "sparse");
    const json_t *where = json_object_get(sparse, "indices");
    g_auto(gltf_values) indices = {0}, changed = {0};
    uint64_t count = 0;
    if (!sparse) return true;
    if (!read_size(sparse, "count", &count, error) ||
        !read_elements(file, where, where, count, 1, &indices, error) ||
        !read_elements(file, json_object_get(sparse, "values"), accessor, count, width, &changed,
                       error))
        return false;
    for (size_t i = 0; i < count; i++) {
        double at = indices.numbers[i];
        if (!(at >= 0 && at < (double)values->count))
            return FAIL(error, "it changes element %.0f of only %zu", at, values->count);
        memcpy(values->numbers + (size_t)at * width, changed.numbers + i * width,
               width * sizeof(double));
    }
    return true;
}

bool gltf_read_accessor(gltf_file *file, const json_t *index, size_t width, gltf_values *values,
                        GError **error) {
    const json_t *accessor = gltf_entry(file, "accessors", index, error);
    if (!accessor) return false;
    const char *type = width == 1 ? "SCALAR" : width == 3 ? "VEC3" : width == 4 ? "VEC4" : "MAT4";
    uint64_t count = 0;
    if ((says(accessor, "type", type) || FAIL(error, "its \"type\" must be %s", type)) &&
        read_size(accessor, "count", &count, error) &&
        (json_object_get(accessor, "bufferView")
             ? read_elements(file, accessor, accessor, count, width, values, error)
             : make_room(values, count, width, error)) &&
        apply_sparse(file, accessor, width, values, error))
        return true;
    g_prefix_error(error, "accessors[%.0f]: ", json_number_value(index));
    return false;
}

void gltf_values_clear(gltf_values *values) {
    g_clear_pointer(&values->numbers, g_free);
}
