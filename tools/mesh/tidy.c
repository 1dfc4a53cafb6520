#include "mesh/tidy.h"

#include "mesh/mesh.h"

#include <string.h>

typedef struct mesh_text {
    GString *out;
    size_t line;
    bool in_body;           /* past the header of a PLY or an OFF */
    gint64 vertices, faces; /* so far */
    gint64 promised[2];     /* how many of each an OFF has */
    gint64 named;           /* the highest vertex that a face of an OBJ has */
    size_t named_line;
    GString *object, *group;
    bool renamed; /* since the last face */
} mesh_text;

/* Each writes one line that has words, without its line end, and may change those words. */
typedef bool line_writer(mesh_text *text, char **words, guint count, GError **error);

static bool refuse_word(const char *word, const char *wanted, GError **error) {
    g_autofree char *cut = g_strndup(word, 40), *shown = printable_name(cut);
    return FAIL(error, "\"%s\" is not %s", shown, wanted);
}

static void put_word(GString *out, const char *word) {
    if (out->len && out->str[out->len - 1] != '\n') g_string_append_c(out, ' ');
    g_string_append(out, word);
}

static bool put_words(GString *out, char **words, guint count) {
    for (guint i = 0; i < count; i++) put_word(out, words[i]);
    return true;
}

static const char *skip_digits(const char *at) {
    while (g_ascii_isdigit(*at)) at++;
    return at;
}

static bool is_plain_number(const char *word) {
    const char *first = word + (*word == '-'), *end = skip_digits(first);
    if (end == first) return false;
    return !*end || (*end == '.' && end[1] && !*skip_digits(end + 1));
}

/* Exporters that heed the country's settings write decimal commas. */
static bool put_numbers(GString *out, char **words, guint count, GError **error) {
    for (guint i = 0; i < count; i++) {
        if (is_plain_number(words[i])) {
            put_word(out, words[i]);
            continue;
        }
        g_autofree char *pointed = g_strdelimit(g_strdup(words[i]), ",", '.');
        char *end, plain[G_ASCII_DTOSTR_BUF_SIZE];
        double value = g_ascii_strtod(pointed, &end);
        if (end == pointed || (*end && strcmp(end, ".") != 0))
            return refuse_word(words[i], "a number", error);
        put_word(out, g_ascii_formatd(plain, sizeof plain, "%.15g", value));
    }
    return true;
}

/* What follows x, y and z is a weight or a colour. */
static bool put_vertex(mesh_text *text, const char *keyword, char **numbers, guint count,
                       GError **error) {
    if (count < 3) return FAIL(error, "it is cut off: a vertex needs x, y and z");
    text->vertices++;
    put_word(text->out, keyword);
    return put_numbers(text->out, numbers, 3, error);
}

static bool refuse_index(gint64 index, GError **error) {
    return FAIL(error, "vertex %" G_GINT64_FORMAT " is out of range", index);
}

/* Assimp cuts an object's name at a space, and gives the faces of a second object of that name to
 * whatever came before it. Groups have neither fault, so both names become one group's. */
static void put_names(mesh_text *text) {
    const char *group = text->group->str, *object = text->object->str;
    g_string_append_printf(text->out, "g %s%s%s\n", *group || *object ? group : "default",
                           *group && *object ? BETWEEN_NAMES : "", object);
    text->renamed = false;
}

static bool take_name(mesh_text *text, char **words, guint count) {
    if (!text->renamed) g_string_truncate(text->group, 0);
    text->renamed = true;
    return put_words(g_string_truncate(*words[0] == 'o' ? text->object : text->group, 0), words + 1,
                     count - 1);
}

static bool put_face(mesh_text *text, char **words, guint count, GError **error) {
    if (count < 4 || g_str_has_suffix(words[count - 1], "/"))
        return FAIL(error, "it is cut off: a face needs three corners");
    if (text->renamed) put_names(text);
    text->faces++;
    put_word(text->out, "f");
    for (guint i = 1; i < count; i++) {
        char *end;
        gint64 index = g_ascii_strtoll(words[i], &end, 10);
        if (*end && *end != '/') return refuse_word(words[i], "the number of a vertex", error);
        if (index == 0 || index < -text->vertices) return refuse_index(index, error);
        if (index > text->named) {
            text->named = index;
            text->named_line = text->line;
        }
        *end = '\0';
        put_word(text->out, words[i]);
    }
    return true;
}

/* Normals, materials, lines and the like are left out. */
static bool put_obj_line(mesh_text *text, char **words, guint count, GError **error) {
    if (strcmp(words[0], "f") == 0) return put_face(text, words, count, error);
    if (strcmp(words[0], "v") == 0) return put_vertex(text, "v", words + 1, count - 1, error);
    if (strcmp(words[0], "o") == 0 || strcmp(words[0], "g") == 0)
        return take_name(text, words, count);
    return strcmp(words[0], "surf") != 0 ||
           FAIL(error, "it is a free-form surface; export the level as polygons");
}

static bool read_count(const char *word, gint64 *count, GError **error) {
    return g_ascii_string_to_signed(word, 10, 0, G_MAXINT32, count, NULL) ||
           refuse_word(word, "a whole number", error);
}

static bool read_off_header(mesh_text *text, char **words, guint count, GError **error) {
    char *keyword = words[0] + strspn(words[0], "STCN"); /* what else each vertex has */
    if (g_str_has_prefix(keyword, "OFF")) words[0] = keyword + strlen("OFF");
    guint first = !*words[0];
    if (first == count) return true;
    if (count < first + 2)
        return FAIL(error, "an OFF begins with its numbers of vertices and faces");
    text->in_body = true;
    return read_count(words[first], &text->promised[0], error) &&
           read_count(words[first + 1], &text->promised[1], error);
}

static bool put_off_line(mesh_text *text, char **words, guint count, GError **error) {
    if (!text->in_body) return read_off_header(text, words, count, error);
    if (text->vertices < text->promised[0]) return put_vertex(text, "v", words, count, error);
    gint64 corners, index;
    if (text->faces++ >= text->promised[1]) return true;
    if (!read_count(words[0], &corners, error)) return false;
    if (count <= corners) return FAIL(error, "it is cut off: the face has too few corners");
    if (corners < 3) return true;
    put_word(text->out, "f");
    for (gint64 i = 1; i <= corners; i++) {
        if (!read_count(words[i], &index, error)) return false;
        if (index >= text->vertices) return refuse_index(index, error);
        g_string_append_printf(text->out, " %" G_GINT64_FORMAT, index + 1);
    }
    return true;
}

static bool put_ply_line(mesh_text *text, char **words, guint count, GError **error) {
    if (text->in_body) return put_numbers(text->out, words, count, error);
    text->in_body = strcmp(words[0], "end_header") == 0;
    return put_words(text->out, words, count);
}

static bool put_stl_line(mesh_text *text, char **words, guint count, GError **error) {
    if (strcmp(words[0], "vertex") == 0 && count <= 4)
        return put_vertex(text, "vertex", words + 1, count - 1, error);
    return put_words(text->out, words, count);
}

static bool begins_with(const GPtrArray *words, const char *one, const char *other) {
    return words->len > 0 &&
           (strcmp(words->pdata[0], one) == 0 || strcmp(words->pdata[0], other) == 0);
}

/* Adds the words that come before any comment, and ends each with a zero. A name may have a #. */
static void split_words(char *line, GPtrArray *words) {
    for (;;) {
        while (g_ascii_isspace(*line)) line++;
        if (!*line || (*line == '#' && !begins_with(words, "o", "g"))) return;
        g_ptr_array_add(words, line);
        while (*line && !g_ascii_isspace(*line)) line++;
        if (*line) *line++ = '\0';
    }
}

/* Whether the last word ends in a backslash, which is taken off. A name may be a Windows path. */
static bool goes_on(GPtrArray *words) {
    if (!begins_with(words, "v", "f")) return false;
    char *last = words->pdata[words->len - 1];
    if (!g_str_has_suffix(last, "\\")) return false;
    last[strlen(last) - 1] = '\0';
    if (!*last) g_ptr_array_set_size(words, (gint)words->len - 1);
    return true;
}

static bool check_end(const mesh_text *text, bool counts_faces, GError **error) {
    if (text->vertices < text->promised[0] || text->faces < text->promised[1])
        return FAIL(error,
                    "it is cut off: it has too few lines for %" G_GINT64_FORMAT
                    " vertices and %" G_GINT64_FORMAT " faces",
                    text->promised[0], text->promised[1]);
    if (counts_faces && text->faces == 0) return FAIL(error, "it has no faces");
    if (text->named <= text->vertices) return true;
    (void)refuse_index(text->named, error);
    g_prefix_error(error, "line %zu: ", text->named_line);
    return false;
}

GString *tidy_mesh_text(const char *extension, const char *bytes, size_t size, GError **error) {
    line_writer *put_line = strcmp(extension, "obj") == 0   ? put_obj_line
                            : strcmp(extension, "off") == 0 ? put_off_line
                            : strcmp(extension, "ply") == 0 ? put_ply_line
                                                            : put_stl_line;
    g_autofree char *whole = g_strndup(bytes, size);
    g_autoptr(GString) out = g_string_sized_new(size);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_autoptr(GString) object = g_string_new("");
    g_autoptr(GString) group = g_string_new("");
    mesh_text text = {.out = out, .object = object, .group = group};
    for (char *line = whole, *next; line; line = next) {
        if ((next = strchr(line, '\n'))) *next++ = '\0';
        text.line++;
        split_words(line, words);
        if ((goes_on(words) && next) || words->len == 0) continue;
        size_t before = out->len;
        if (!put_line(&text, (char **)words->pdata, words->len, error)) {
            g_prefix_error(error, "line %zu: ", text.line);
            return NULL;
        }
        if (out->len > before) g_string_append_c(out, '\n');
        g_ptr_array_set_size(words, 0);
    }
    bool counts_faces = put_line == put_obj_line || put_line == put_off_line;
    return check_end(&text, counts_faces, error) ? g_steal_pointer(&out) : NULL;
}

GString *tidy_binary_ply(const char *bytes, size_t size) {
    const char *end = g_strstr_len(bytes, (gssize)size, "end_header") + strlen("end_header");
    GString *tidy = g_string_new_len(bytes, (gssize)size);
    return *end == '\n' ? g_string_insert_c(tidy, end - bytes, '\r') : tidy;
}
