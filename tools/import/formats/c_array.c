/* The initialiser of a C array, as in `short HeightMap[2][3] = { {5, 2, 5}, {1, 0, 1} };`. */
#include "import/readers.h"

#include <errno.h>
#include <string.h>

typedef struct c_text {
    const char *start;
    const char *token; /* a word, a number or one other character; or the end of the text */
    size_t length;
    const char *choice; /* the first #if, #else, #include or the like that was passed over */
} c_text;

/* What the text before an initialiser has said about it. */
typedef struct declaration {
    c_text name;
    int dimensions;
    int64_t sizes[2]; /* 0 unless it is a plain number */
} declaration;

static const char *skip_directive(const char *at) {
    while (*at && (*at != '\n' || at[-1] == '\\')) at++;
    return at;
}

/* Whether a directive decides which text a compiler would see. */
static bool chooses_text(const char *directive) {
    const char *word = directive + 1 + strspn(directive + 1, " \t");
    for (const char *const *each = KEYS("if", "el", "endif", "include", "embed"); *each; each++)
        if (strncmp(word, *each, strlen(*each)) == 0) return true;
    return false;
}

static const char *skip_blanks(const char *at, const char **choice) {
    for (;;) {
        if (g_ascii_isspace(*at) || *at == '\\') {
            at++;
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else if ((at[0] == '/' && at[1] == '/') ||
                   (at[0] == '#' && g_ascii_isalpha(at[1 + strspn(at + 1, " \t")]))) {
            if (!*choice && *at == '#' && chooses_text(at)) *choice = at;
            at = skip_directive(at);
        } else {
            return at;
        }
    }
}

/* Past a string or a character, which ends with its line at the latest. */
static const char *skip_quoted(const char *quote) {
    const char *at = quote + 1;
    while (*at && *at != '\n' && *at != *quote) at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at == *quote ? at + 1 : at;
}

static void advance(c_text *text) {
    const char *at = text->token = skip_blanks(text->token + text->length, &text->choice);
    bool number = g_ascii_isdigit(*at) || *at == '.';
    while (
        g_ascii_isalnum(*at) || *at == '_' ||
        (number && (*at == '.' || ((*at == '-' || *at == '+') && g_ascii_tolower(at[-1]) == 'e'))))
        at++;
    if (at == text->token && (*at == '"' || *at == '\'')) at = skip_quoted(at);
    text->length = at > text->token ? (size_t)(at - text->token) : *at != '\0';
}

static bool is(const c_text *text, const char *token) {
    return text->length == strlen(token) && text->length > 0 &&
           memcmp(text->token, token, text->length) == 0;
}

static bool take(c_text *text, const char *token) {
    if (!is(text, token)) return false;
    advance(text);
    return true;
}

static size_t line(const c_text *text) {
    return line_of(text->start, text->token);
}

static bool refuse_token(const c_text *text, const char *wanted, GError **error) {
    if (text->length == 0)
        return FAIL(error, "line %zu: the file is cut off inside the array", line(text));
    g_autofree char *quoted = quote_text(text->token, text->length);
    return FAIL(error, "line %zu: %s is not %s", line(text), quoted, wanted);
}

/* As a compiler reads it, so 010 is 8. */
static bool parse_literal(const c_text *text, double *value) {
    const char *last = text->token + text->length;
    char *end;
    errno = 0;
    *value = (double)g_ascii_strtoull(text->token, &end, 0);
    if (g_ascii_isdigit(*text->token) && !errno && end + strspn(end, "uUlL") == last) return true;
    if (!g_ascii_isdigit(*text->token) && *text->token != '.') return false;
    if (strspn(text->token, "0123456789") == text->length) return false;
    *value = g_ascii_strtod(text->token, &end);
    return end > text->token && end + strspn(end, "fFlL") == last && isfinite(*value);
}

static bool read_value(c_text *text, double *value, GError **error) {
    if (take(text, "LEDGE_GROUND_WALL") || take(text, "INT16_MAX")) {
        *value = SAMPLE_WALL;
    } else if (take(text, "LEDGE_GROUND_VOID") || take(text, "INT16_MIN")) {
        *value = SAMPLE_VOID;
    } else {
        bool negative = take(text, "-");
        if (!negative) (void)take(text, "+");
        if (!parse_literal(text, value)) return refuse_token(text, "a number", error);
        if (negative) *value = -*value;
        advance(text);
    }
    return true;
}

static bool end_element(c_text *text, GError **error) {
    return take(text, ",") || is(text, "}") || refuse_token(text, "a comma or a }", error);
}

/* Each reads on from just inside a brace to its partner. */
static bool read_values(c_text *text, GArray *values, GError **error) {
    for (double value; !is(text, "}");) {
        if (!read_value(text, &value, error) || !end_element(text, error)) return false;
        if (values->len == LEDGE_MAX_CELLS)
            return FAIL(error, "it is too large: the limit is %d cells", LEDGE_MAX_CELLS);
        g_array_append_val(values, value);
    }
    return true;
}

static bool read_rows(c_text *text, GArray *values, size_t *width, GError **error) {
    for (size_t row = 0; !is(text, "}"); row++) {
        c_text opening = *text;
        if (!take(text, "{")) return refuse_token(text, "the { of a row", error);
        if (!read_values(text, values, error) || !take(text, "}") || !end_element(text, error))
            return false;
        if (row == 0) *width = values->len;
        if (values->len != (row + 1) * *width)
            return FAIL(error, "line %zu: ragged rows: row %zu has %zu heights, but row 0 has %zu",
                        line(&opening), row, values->len - row * *width, *width);
    }
    return true;
}

static bool refuse_choice(const c_text *text, GError **error) {
    g_autofree char *quoted = quote_text(text->choice, strcspn(text->choice, "\n"));
    return FAIL(error,
                "line %zu: %s: which heights count depends on #if and #include, which are not "
                "followed; keep only those that you want, or bake the output of `cc -E -P`",
                line_of(text->start, text->choice), quoted);
}

static bool read_initialiser(c_text *text, const declaration *declared, sample_grid *grid,
                             GError **error) {
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(double));
    c_text opening = *text;
    const int64_t *sizes = declared->sizes;
    size_t width = (size_t)sizes[1];
    text->choice = NULL;
    advance(text);
    bool read =
        is(text, "{") ? read_rows(text, values, &width, error) : read_values(text, values, error);
    if (text->choice) {
        g_clear_error(error);
        return refuse_choice(text, error);
    }
    if (!read) return false;
    if (width == 0 && values->len > 0)
        return FAIL(error, "line %zu: the array has no rows; put each in braces", line(&opening));
    if ((sizes[1] && (width != (size_t)sizes[1] || values->len % width != 0)) ||
        (sizes[0] && values->len != (size_t)sizes[0] * width))
        return FAIL(error, "line %zu: its %u heights, in rows of %zu, are not the size declared",
                    line(&opening), values->len, width);
    return grid_from_values(grid, width, values, error);
}

static void note_dimension(c_text inside, declaration *declared) {
    double size;
    advance(&inside);
    bool plain = parse_literal(&inside, &size) && size <= INT32_MAX;
    advance(&inside);
    if (declared->dimensions < 2 && plain && is(&inside, "]"))
        declared->sizes[declared->dimensions] = (int64_t)size;
    declared->dimensions++;
}

/* Whether the text is at the { of rows of numbers, or of an array declared with two sizes. */
static bool opens_grid(c_text text, const declaration *declared) {
    if (!take(&text, "{")) return false;
    if (!take(&text, "{")) return declared->dimensions == 2;
    return declared->dimensions == 2 || g_ascii_isdigit(*text.token) || is(&text, "-") ||
           (declared->name.length == 0 && declared->dimensions == 0);
}

/* Moves on to the { of the next grid that has the optional name. */
static bool find_grid(c_text *text, const char *wanted, declaration *declared) {
    *declared = (declaration){0};
    for (bool assigned = false; text->length > 0; advance(text)) {
        if (opens_grid(*text, declared) && (!wanted || is(&declared->name, wanted))) return true;
        if (is(text, "[")) {
            note_dimension(*text, declared);
            while (text->length > 0 && !is(text, "]")) advance(text);
        } else if (is(text, "=")) {
            assigned = true;
        } else if (is(text, ";") || is(text, "{") || is(text, ")")) {
            *declared = (declaration){0};
            assigned = false;
        } else if (!assigned && (g_ascii_isalpha(*text->token) || *text->token == '_')) {
            declared->name = *text;
        }
    }
    return false;
}

bool read_c_array(const import_source *source, sample_grid *grid, GError **error) {
    g_autofree char *whole = source_text(source, error);
    if (!whole) return false;
    const char *wanted = source->options.array;
    c_text text = {whole, whole, 0, NULL};
    declaration declared;
    advance(&text);
    if (!find_grid(&text, wanted, &declared))
        return FAIL(error, "it has no array%s%s of rows, as in { {5, 2, 5}, {1, 0, 1} }",
                    wanted ? " " : "", wanted ? wanted : "");
    if (!read_initialiser(&text, &declared, grid, error)) return false;
    c_text name = declared.name;
    if (!find_grid(&text, wanted, &declared)) return true;
    bool same = name.length == declared.name.length &&
                (name.length == 0 || memcmp(name.token, declared.name.token, name.length) == 0);
    if (same && text.choice) return refuse_choice(&text, error);
    return FAIL(error, "line %zu: there is a second array; choose one with --array NAME",
                line(&text));
}
