#include "audit/places.h"

#include "common/options.h"
#include "import/source.h"

#include <csv.h>
#include <math.h>
#include <string.h>

enum { X, Y, Z, NAME, COLUMNS, NO_COLUMN = -1 };
static const char *const headings[COLUMNS] = {"x", "y", "z", "name"};

typedef struct place_file {
    const char *path;
    GArray *places;
    guint first;      /* the index of this file's first place */
    GPtrArray *cells; /* of the row that is being read */
    size_t line;
    guint width; /* of the heading, or 0 if there is none */
    int columns[COLUMNS];
    GError *title; /* the fault of an earlier row, which is none if a heading follows */
    GError *error;
} place_file;

static const char *cell_at(const place_file *file, int column) {
    return column == NO_COLUMN || (guint)column >= file->cells->len ? ""
                                                                    : file->cells->pdata[column];
}

/* Programs may write 12.0, 12,00 or 1.2e+01, but 1.000 could be a thousand. */
static bool parse_whole(const char *text, int32_t *out) {
    g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
    const char *point = strchr(pointed, '.');
    char *end;
    double number = g_ascii_strtod(pointed, &end);
    if (!*text || *end || text[strspn(text, "+-.,0123456789eE")] || fabs(number) > INT32_MAX ||
        number != floor(number) || (point && g_str_equal(point, ".000")))
        return false;
    *out = (int32_t)number;
    return true;
}

static bool read_coordinate(const char *text, int column, int32_t *out, GError **error) {
    if (parse_whole(text, out)) return true;
    g_autofree char *quoted = quote_text(text, strlen(text));
    return FAIL(error, "%s must be a whole number, but is %s", headings[column], quoted);
}

/* Whether the row names the columns x and y. */
static bool take_heading(place_file *file) {
    int columns[COLUMNS] = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN};
    static const char *const like_z[] = {"height", "elevation", "altitude", NULL};
    const char *twice = NULL, *height = NULL;
    for (int i = 0; i < (int)file->cells->len; i++) {
        g_autofree char *lower = g_ascii_strdown(cell_at(file, i), -1);
        if (g_strv_contains(like_z, lower)) height = cell_at(file, i);
        for (int column = 0; column < COLUMNS; column++) {
            if (g_ascii_strcasecmp(cell_at(file, i), headings[column]) != 0) continue;
            if (columns[column] != NO_COLUMN) twice = headings[column];
            columns[column] = i;
        }
    }
    if (columns[X] == NO_COLUMN || columns[Y] == NO_COLUMN) return false;
    if (twice)
        set_error(&file->error, EXIT_INPUT, "line %zu: two columns are called %s", file->line,
                  twice);
    else if (height && columns[Z] == NO_COLUMN)
        set_error(&file->error, EXIT_INPUT,
                  "line %zu: call the column %s z if it is where the place stands, and otherwise "
                  "give it another name",
                  file->line, height);
    memcpy(file->columns, columns, sizeof columns);
    file->width = file->cells->len;
    g_clear_error(&file->title);
    return true;
}

static bool take_place(place_file *file, guint filled, GError **error) {
    int columns[COLUMNS];
    memcpy(columns, file->columns, sizeof columns);
    guint width = file->width ? file->width : COLUMNS;
    const char *third = cell_at(file, Z);
    if (!file->width && filled == Z + 1 && !strchr("+-.0123456789", third[0])) {
        columns[NAME] = Z;
        columns[Z] = NO_COLUMN;
    }
    if (filled > width)
        return FAIL(error, "it has %u values, but there are only %u columns%s", filled, width,
                    file->width ? "" : ", x, y, z and name, unless a heading names them");
    const char *z = cell_at(file, columns[Z]), *name = cell_at(file, columns[NAME]);
    place found = {.point.has_z = *z != '\0', .from_file = true};
    if (!read_coordinate(cell_at(file, columns[X]), X, &found.point.at.x, error) ||
        !read_coordinate(cell_at(file, columns[Y]), Y, &found.point.at.y, error) ||
        (*z && !read_coordinate(z, Z, &found.point.at.z, error)))
        return false;
    if (!g_utf8_validate(name, -1, NULL))
        return FAIL(error, "the name is not UTF-8; save the file as UTF-8");
    found.name = *name ? g_strdup(name) : NULL;
    for (char *each = found.name; each && *each; each++)
        if (g_ascii_iscntrl(*each)) *each = ' ';
    found.origin = g_strdup_printf("%s: line %zu", file->path, file->line);
    g_array_append_val(file->places, found);
    return true;
}

static bool has_number(const place_file *file) {
    int32_t number;
    for (guint i = 0; i < file->cells->len; i++)
        if (parse_whole(file->cells->pdata[i], &number)) return true;
    return false;
}

static void on_cell(void *text, size_t length, void *data) {
    g_ptr_array_add(((place_file *)data)->cells, g_strstrip(g_strndup(length ? text : "", length)));
}

static void on_row(G_GNUC_UNUSED int terminator, void *data) {
    place_file *file = data;
    guint filled = file->cells->len;
    while (filled > 0 && !*cell_at(file, (int)filled - 1)) filled--;
    GError *fault = NULL;
    if (filled > 0 && !file->error && !take_heading(file) && !take_place(file, filled, &fault)) {
        g_prefix_error(&fault, "line %zu: ", file->line);
        bool may_be_title = !file->width && file->places->len == file->first && !has_number(file);
        GError **kept = may_be_title ? &file->title : &file->error;
        if (!*kept) *kept = g_steal_pointer(&fault);
        g_clear_error(&fault);
    }
    g_ptr_array_set_size(file->cells, 0);
}

/* What follows the heading x or the first number: a spreadsheet chooses it by country. */
static unsigned char find_separator(const char *text) {
    GRegex *pattern = g_regex_new("(?:^ *\"?-?[0-9.]+|(?:^|[,;\t]) *\"?[xy])\"? *([,;\t])",
                                  G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int at;
    bool found =
        g_regex_match(pattern, text, 0, &match) && g_match_info_fetch_pos(match, 1, &at, NULL);
    g_regex_unref(pattern);
    return found ? (unsigned char)text[at] : ',';
}

/* NumPy writes its heading as a comment. One that begins with x and y says nothing new, and may be
 * prose. */
static void read_comment(place_file *file, const char *text, size_t length, char separator) {
    if (file->width || file->places->len > file->first || file->cells->len) return;
    g_autofree char *line = g_strndup(text, length);
    g_auto(GStrv) cells = g_strsplit(g_strstrip(line), (char[]){separator, '\0'}, -1);
    for (char **cell = cells; *cell; cell++) on_cell(*cell, strlen(*cell), file);
    if (g_ascii_strcasecmp(cell_at(file, X), "x") != 0 ||
        g_ascii_strcasecmp(cell_at(file, Y), "y") != 0)
        (void)take_heading(file);
    g_ptr_array_set_size(file->cells, 0);
}

/* Feeds libcsv a line at a time, so that messages can name the line. */
static void parse_places(place_file *file, const char *text) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, find_separator(text));
    bool sound = true;
    for (size_t length; *text && sound && !file->error; text += length) {
        length = strcspn(text, "\n");
        length += text[length] == '\n';
        file->line++;
        if (text[0] == '#' && g_ascii_isspace(text[1]))
            read_comment(file, text + 1, length - 1, (char)csv_get_delim(&parser));
        else if (file->line > 1 || g_ascii_strncasecmp(text, "sep=", 4) != 0) /* Excel's own line */
            sound = csv_parse(&parser, text, length, on_cell, on_row, file) == length;
    }
    if ((!sound || csv_fini(&parser, on_cell, on_row, file) != 0) && !file->error)
        set_error(&file->error, EXIT_INPUT, "line %zu: a quote is out of place, or never closed",
                  file->line);
    csv_free(&parser);
}

static bool read_file(const char *path, GArray *places, GError **error) {
    g_auto(import_source) source = {.path = path};
    g_autofree char *text = source_open(&source, error) ? source_text(&source, error) : NULL;
    if (!text) return false;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    place_file file = {path, places, places->len, cells, .columns = {X, Y, Z, NAME}};
    parse_places(&file, text);
    if (file.title) {
        g_clear_error(&file.error);
        set_error(&file.error, EXIT_INPUT, "%s; a heading must name the columns x and y",
                  file.title->message);
        g_error_free(file.title);
    }
    if (!file.error) return places->len > file.first || FAIL(error, "it lists no place");
    g_propagate_error(error, file.error);
    return false;
}

static void clear_place(void *each) {
    g_free(((place *)each)->name);
    g_free(((place *)each)->origin);
}

GArray *read_places(const char *name, char **values, char **paths, GError **error) {
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(place));
    g_array_set_clear_func(places, clear_place);
    for (; values && *values; values++) {
        place found = {0};
        if (!parse_point(*values, name, &found.point, error)) return NULL;
        found.origin = g_strdup_printf("%s %s", name, *values);
        g_array_append_val(places, found);
    }
    for (; paths && *paths; paths++) {
        if (read_file(*paths, places, error)) continue;
        g_prefix_error(error, "%s: ", *paths);
        return NULL;
    }
    return g_steal_pointer(&places);
}
