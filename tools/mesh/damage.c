#include "mesh/damage.h"

#include "mesh/mesh.h"

#include <string.h>

uint32_t little_endian_at(const char *bytes) {
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return GUINT32_FROM_LE(value);
}

bool check_length(uint64_t claimed, size_t size, GError **error) {
    return claimed <= size ||
           FAIL(error, "it is cut off: it has %zu bytes, but its header needs %" G_GUINT64_FORMAT,
                size, claimed);
}

static bool check_last_word(const char *bytes, size_t size, const char *word, GError **error) {
    size_t tail = MIN(size, 1024);
    return g_strstr_len(bytes + size - tail, (gssize)tail, word) ||
           FAIL(error, "it is cut off: it does not end with \"%s\"", word);
}

static bool check_stl(const char *bytes, size_t size, GError **error) {
    enum { COUNT_AT = 80, FACETS_AT = 84, FACET_SIZE = 50 };
    if (!memchr(bytes, 0, size)) return check_last_word(bytes, size, "endsolid", error);
    return check_length(FACETS_AT, size, error) &&
           check_length(FACETS_AT + (uint64_t)little_endian_at(bytes + COUNT_AT) * FACET_SIZE, size,
                        error);
}

static bool check_3ds(const char *bytes, size_t size, GError **error) {
    enum { LENGTH_AT = 2, HEADER_SIZE = 6 };
    return check_length(HEADER_SIZE, size, error) &&
           check_length(little_endian_at(bytes + LENGTH_AT), size, error);
}

/* Assimp lets the last block of a text FBX go unclosed, and that is what puts its parts together.
 */
static bool check_fbx(const char *bytes, size_t size, GError **error) {
    if (memchr(bytes, 0, size)) return true; /* binary */
    int64_t depth = 0;
    char until = 0; /* what ends the string or comment */
    for (size_t i = 0; i < size; i++) {
        if (until && bytes[i] == until)
            until = 0;
        else if (!until && (bytes[i] == '"' || bytes[i] == ';'))
            until = bytes[i] == '"' ? '"' : '\n';
        else if (!until)
            depth += (bytes[i] == '{') - (bytes[i] == '}');
    }
    return depth <= 0 || FAIL(error, "it is cut off: a \"{\" is never closed");
}

bool mesh_is_text(const char *extension, const char *bytes, size_t size) {
    if (strcmp(extension, "gltf") == 0) return size < 4 || memcmp(bytes, "glTF", 4) != 0;
    if (strcmp(extension, "obj") == 0 || strcmp(extension, "off") == 0) return true;
    bool is_ply = strcmp(extension, "ply") == 0;
    if (!is_ply && strcmp(extension, "stl") != 0) return false;
    bool is_utf16 =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    if (is_utf16) return true;
    return !memchr(bytes, 0, size) &&
           !(is_ply && g_strstr_len(bytes, (gssize)size, "format binary"));
}

bool check_mesh_file(const char *extension, const char *bytes, size_t size, GError **error) {
    static const struct {
        const char *extension;
        bool (*check)(const char *bytes, size_t size, GError **error);
    } checks[] = {{"stl", check_stl}, {"3ds", check_3ds}, {"ply", check_ply}, {"fbx", check_fbx}};
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++)
        if (strcmp(extension, checks[i].extension) == 0) return checks[i].check(bytes, size, error);
    return true;
}
