#include "mesh/tidy.h"

#include "mesh/mesh.h"

#include <string.h>

typedef struct mesh_text {
    GString *out;
    size_t line;
    bool in_body;           /* past the header of a PLY */
    gint64 vertices, named; /* of an OBJ: how many so far, and the highest that a face has */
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
static bool put_vertex(GString *out, const char *keyword, char **words, guint count,
                       GError **error) {
    if (count < 4) return FAIL(error, "it is cut off: a vertex needs x, y and z");
    put_word(out, keyword);
    return put_numbers(out, words + 1, 3, error);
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
    put_word(text->out, "f");
    for (guint i = 1; i < count; i++) {
        char *end;
        gint64 index = g_ascii_strtoll(words[i], &end, 10);
        if (*end && *end != '/') return refuse_word(words[i], "the number of a vertex", error);
        if (index == 0 || index < -text->vertices)
            return FAIL(error, "vertex %" G_GINT64_FORMAT " is out of range", index);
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
    if (strcmp(words[0], "v") == 0) {
        text->vertices++;
        return put_vertex(text->out, "v", words, count, error);
    }
    if (strcmp(words[0], "o") == 0 || strcmp(words[0], "g") == 0)
        return take_name(text, words, count);
    return strcmp(words[0], "surf") != 0 ||
           FAIL(error, "it is a free-form surface; export the level as polygons");
}

static bool put_off_line(mesh_text *text, char **words, guint count, GError **error) {
    return text->out->len == 0 ? put_words(text->out, words, count)
                               : put_numbers(text->out, words, count, error);
}

static bool put_ply_line(mesh_text *text, char **words, guint count, GError **error) {
    if (text->in_body) return put_numbers(text->out, words, count, error);
    text->in_body = strcmp(words[0], "end_header") == 0;
    return put_words(text->out, words, count);
}

static bool put_stl_line(mesh_text *text, char **words, guint count, GError **error) {
    if (strcmp(words[0], "vertex") == 0 && count <= 4)
        return put_vertex(text->out, "vertex", words, count, error);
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
    if (text.named <= text.vertices) return g_steal_pointer(&out);
    set_error(error, EXIT_INPUT, "line %zu: vertex %" G_GINT64_FORMAT " is out of range",
              text.named_line, text.named);
    return NULL;
}
