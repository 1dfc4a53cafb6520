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

static uint64_t count_lines(const char *bytes, size_t size) {
    uint64_t lines = size > 0 && bytes[size - 1] != '\n';
    for (size_t i = 0; i < size; i++) lines += bytes[i] == '\n';
    return lines;
}

/* The header gives the numbers of vertices and of faces, and each of those has a line. */
static bool check_off(const char *bytes, size_t size, GError **error) {
    g_autoptr(GRegex) header =
        g_regex_new("^(?:\\s|#.*+|\\w*OFF)*+(\\d+)\\s+(\\d+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(header, bytes, (gssize)size, 0, 0, &match, NULL)) return true;
    g_autofree char *vertices = g_match_info_fetch(match, 1), *faces = g_match_info_fetch(match, 2);
    int end = 0;
    g_match_info_fetch_pos(match, 0, NULL, &end);
    double lines = (double)count_lines(bytes + end, size - (size_t)end);
    return lines > g_ascii_strtod(vertices, NULL) + g_ascii_strtod(faces, NULL) ||
           FAIL(error, "it is cut off: it has too few lines for %.20s vertices and %.20s faces",
                vertices, faces);
}

/* Nothing says how long an OBJ is, so only a last line that lacks something gives a cut away. */
static bool check_obj(const char *bytes, size_t size, GError **error) {
    size_t start = size;
    while (start > 0 && bytes[start - 1] != '\n') start--;
    g_autofree char *last = g_strndup(bytes + start, size - start);
    return !g_regex_match_simple("^(v|vn|f)(\\s+\\S+){0,2}\\s*$|^f\\s.*[-/]$", last, G_REGEX_RAW,
                                 0) ||
           FAIL(error, "line %" G_GUINT64_FORMAT ": it is cut off", count_lines(bytes, size));
}

bool mesh_ends_abruptly(const char *extension, const char *bytes, size_t size) {
    bool text =
        strcmp(extension, "obj") == 0 || strcmp(extension, "off") == 0 ||
        (strcmp(extension, "ply") == 0 && g_strstr_len(bytes, (gssize)size, "format ascii"));
    return text && size > 0 && g_ascii_isdigit(bytes[size - 1]);
}

bool check_mesh_file(const char *extension, const char *bytes, size_t size, GError **error) {
    static const struct {
        const char *extension;
        bool (*check)(const char *bytes, size_t size, GError **error);
    } checks[] = {{"stl", check_stl}, {"3ds", check_3ds}, {"ply", check_ply},
                  {"off", check_off}, {"obj", check_obj}, {"fbx", check_fbx}};
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++)
        if (strcmp(extension, checks[i].extension) == 0) return checks[i].check(bytes, size, error);
    return true;
}
