/* Walks through a PLY file as its header describes it. Assimp makes up what is missing. */
#include "mesh/damage.h"

#include <stdint.h>
#include <string.h>

typedef struct ply_body {
    const char *at, *end;
    bool text, big_endian;
} ply_body;

/* Sizes in bytes. */
typedef struct ply_property {
    size_t count_size; /* 0 unless it is a list */
    size_t size;
} ply_property;

static size_t size_of(const char *type) {
    if (strstr(type, "char") || g_str_has_suffix(type, "8")) return 1;
    if (strstr(type, "short") || g_str_has_suffix(type, "16")) return 2;
    return strstr(type, "double") || g_str_has_suffix(type, "64") ? 8 : 4;
}

/* The value is right only if it is a count. */
static bool take(ply_body *body, size_t size, uint64_t *value) {
    *value = 0;
    if (body->text) {
        while (body->at < body->end && *body->at != '\n' && g_ascii_isspace(*body->at)) body->at++;
        if (body->at == body->end || *body->at == '\n') return false;
        for (; body->at < body->end && !g_ascii_isspace(*body->at); body->at++)
            *value = *value * 10 + (uint8_t)(*body->at - '0');
        return true;
    }
    if ((size_t)(body->end - body->at) < size) return false;
    for (size_t i = 0; i < size; i++)
        *value = *value << 8 | (uint8_t)body->at[body->big_endian ? i : size - 1 - i];
    body->at += size;
    return true;
}

static bool skip_property(ply_body *body, ply_property property) {
    uint64_t count = 1, value;
    if (property.count_size && !take(body, property.count_size, &count)) return false;
    for (; count > 0; count--)
        if (!take(body, property.size, &value)) return false;
    return true;
}

static bool skip_element(ply_body *body, const char *name, uint64_t count, const GArray *properties,
                         GError **error) {
    for (uint64_t row = 0; row < count; row++) {
        bool whole = properties->len > 0;
        for (guint i = 0; whole && i < properties->len; i++)
            whole = skip_property(body, g_array_index(properties, ply_property, i));
        if (!whole)
            return FAIL(error, "it is cut off at %s %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT,
                        name, row + 1, count);
        while (body->text && body->at < body->end && *body->at++ != '\n') continue;
    }
    return true;
}

bool check_ply(const char *bytes, size_t size, GError **error) {
    const char *last = g_strstr_len(bytes, (gssize)size, "end_header");
    const char *line_end = last ? memchr(last, '\n', size - (size_t)(last - bytes)) : NULL;
    if (!line_end) return FAIL(error, "it is cut off or no PLY file: it has no \"end_header\"");
    g_autofree char *header = g_strndup(bytes, (size_t)(line_end - bytes));
    ply_body body = {line_end + 1, bytes + size, strstr(header, "format ascii") != NULL,
                     strstr(header, "format binary_big") != NULL};
    g_auto(GStrv) lines = g_strsplit(header, "\n", -1);
    g_autoptr(GArray) properties = g_array_new(FALSE, FALSE, sizeof(ply_property));
    uint64_t count = 0;
    const char *name = "";
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = g_regex_split_simple("\\s+", g_strstrip(*line), G_REGEX_RAW, 0);
        guint length = g_strv_length(words);
        if (length >= 3 && strcmp(words[0], "property") == 0) {
            bool list = length >= 5 && strcmp(words[1], "list") == 0;
            ply_property property = {list ? size_of(words[2]) : 0, size_of(words[list ? 3 : 1])};
            g_array_append_val(properties, property);
        } else if (length >= 3 && strcmp(words[0], "element") == 0) {
            if (!skip_element(&body, name, count, properties, error)) return false;
            g_array_set_size(properties, 0);
            name = strcmp(words[1], "vertex") == 0 ? "vertex"
                   : strcmp(words[1], "face") == 0 ? "face"
                                                   : "element";
            count = g_ascii_strtoull(words[2], NULL, 10);
        }
    }
    return skip_element(&body, name, count, properties, error);
}
