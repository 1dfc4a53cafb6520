/* CSV, as programs and spreadsheets save it. Whatever could mean two maps is refused. */
#include "import/formats/csv_number.h"
#include "import/progress.h"
#include "import/readers.h"

#include <csv.h>
#include <string.h>

typedef struct csv_row {
    size_t line;
    guint count, filled; /* its cells, and those up to the last that is not empty */
    guint words, alike;  /* its cells that are no values, and those that repeat the first such */
    bool begins_empty, is_data; /* the latter: it has a cell that no title would have */
} csv_row;

/* One reading of the text, with one separator and one decimal mark. */
typedef struct csv_table {
    const import_options *options;
    char separator, decimal;
    GArray *values; /* top.count to a row */
    guint width, height, column;
    csv_row row, top, shortest, title; /* `row` is being read; `title` is the last above the top */
    size_t empty_line, blank_line;     /* the first of each since the last row, or 0 */
    bool has_left_edge;                /* the first column is not all empty */
    char *marked;                      /* the place and text of the first number with a mark */
    char *word, *word_place;           /* the row's first cell that is no value */
    GError *error;
} csv_table;

static void clear_table(csv_table *table) {
    g_clear_pointer(&table->values, g_array_unref);
    g_free(table->marked);
    g_free(table->word);
    g_free(table->word_place);
    g_clear_error(&table->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(csv_table, clear_table)

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool means_no_data(const char *text) {
    for (const char *const *word = KEYS("", "null", "nan", "na", "n/a", "#n/a", "none"); *word;
         word++)
        if (g_ascii_strcasecmp(text, *word) == 0) return true;
    return false;
}

static char *describe_field(const csv_table *table, const char *text) {
    g_autofree char *quoted = quote_text(text, strlen(text));
    return g_strdup_printf("line %zu, column %u: %s", table->row.line, table->column, quoted);
}

static void note_word(csv_table *table, const char *text) {
    /* A spreadsheet's errors in any language, a number gone wrong, or a sign such as ? */
    static const char no_title[] =
        "^((?-i:#[^a-z]*)|err:\\d+|[-+]?inf\\w*|[^a-z\\x80-\\xff]*|[-+.,\\d]+ ?[a-z]{0,2}\\d*)$";
    if (table->row.words++ == 0) {
        g_free(table->word);
        g_free(table->word_place);
        table->word = g_strdup(text);
        table->word_place = describe_field(table, text);
    }
    table->row.alike += strcmp(text, table->word) == 0;
    table->row.is_data = table->row.is_data || table->height > 0 || matches(no_title, text);
}

static void on_field(void *field, size_t length, void *data) {
    csv_table *table = data;
    const char *text = length ? g_strstrip((char *)field) : "";
    if (table->error || (!*text && table->separator == ' ')) return;
    if ((int64_t)++table->column <= table->options->skip_columns) return;
    double value = strcmp(text, "#") == 0 ? SAMPLE_WALL : SAMPLE_VOID;
    bool number = parse_csv_number(text, table->decimal, &value);
    if (number && !table->marked && strpbrk(text, ".,"))
        table->marked = describe_field(table, text);
    if (isnan(value) && !means_no_data(text))
        note_word(table, text);
    else
        table->row.is_data |= *text != '\0';
    if (table->row.count == 0) table->row.begins_empty = !*text;
    if (table->row.count++ <= LEDGE_MAX_SIDE) g_array_append_val(table->values, value);
    if (*text) table->row.filled = table->row.count;
    if (table->row.filled > LEDGE_MAX_SIDE)
        set_error(&table->error, EXIT_INPUT, "line %zu: too large: the limit is %d cells a side",
                  table->row.line, LEDGE_MAX_SIDE);
}

static bool refuse_ragged(const csv_row *row, const csv_row *top, GError **error) {
    return FAIL(error, "line %zu: ragged rows: it has %u value%s, but line %zu has %u", row->line,
                row->count, row->count == 1 ? "" : "s", top->line, top->count);
}

static bool take_row(csv_table *table, csv_row row, GError **error) {
    bool first = table->height == 0;
    if (row.filled == 0) {
        if (row.count > 0 && !table->empty_line) table->empty_line = row.line;
        return true;
    }
    if (first && !row.is_data && (row.words == 1 || row.alike < row.words)) {
        table->title = row;
        table->empty_line = 0;
        return true;
    }
    if (row.words > 0)
        return FAIL(error, "%s is not a number%s", table->word_place,
                    first ? "; --skip-rows and --skip-columns leave out titles and labels" : "");
    /* In a single column, a row of empty cells is saved as an empty line. */
    if (table->top.count == 1 && !table->empty_line) table->empty_line = table->blank_line;
    if (table->empty_line)
        return FAIL(error,
                    "line %zu: a row of empty cells is ambiguous: %s, or write null in one of its "
                    "cells to keep it as voids",
                    table->empty_line, first ? "leave it out with --skip-rows" : "delete it");
    row.count = MIN(row.count, LEDGE_MAX_SIDE + 1);
    if (first) table->top = row;
    if (first || row.count < table->shortest.count) table->shortest = row;
    if (row.filled > table->top.count) return refuse_ragged(&row, &table->top, error);
    table->has_left_edge |= !row.begins_empty;
    table->width = MAX(table->width, row.filled);
    table->blank_line = 0;
    return (int64_t)++table->height * table->top.count <= LEDGE_MAX_CELLS ||
           FAIL(error, "too large: the limit is %d cells", LEDGE_MAX_CELLS);
}

static void on_row(G_GNUC_UNUSED int terminator, void *data) {
    csv_table *table = data;
    if (table->error || !take_row(table, table->row, &table->error)) return;
    g_array_set_size(table->values, table->height * table->top.count);
    table->row = (csv_row){.line = table->row.line};
    table->column = 0;
}

static const char *after_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool is_numeric_line(const char *line) {
    size_t length = strcspn(line, "\n"); /* the letters are those that no value has */
    return strcspn(line, "\n0123456789#") < length &&
           strcspn(line, "\nbcdfghijkmpqrstvwxyzBCDFGHIJKMPQRSTVWXYZ") == length;
}

/* Feeds libcsv a line at a time, so that messages can name the line. */
static void parse_table(csv_table *table, const char *text) {
    table->values = g_array_new(FALSE, FALSE, sizeof(double));
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)table->separator);
    double size = (double)strlen(text);
    for (const char *line = text, *next; *line && !table->error; line = next) {
        progress_show("reading", (double)(line - text) / size);
        next = after_line(line);
        table->row.line++;
        if (*line == '\n' && !table->blank_line) table->blank_line = table->row.line;
        bool comment = line[0] == '#' && line[1] == ' ' &&
                       g_ascii_isalpha(line[1 + strspn(line + 1, " ")]) && !is_numeric_line(line);
        size_t length = comment ? 0 : (size_t)(next - line);
        if (csv_parse(&parser, line, length, on_field, on_row, table) != length && !table->error)
            set_error(&table->error, EXIT_INPUT, "line %zu: %s", table->row.line,
                      csv_strerror(csv_error(&parser)));
    }
    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI); /* a title may be lax */
    if (!table->error && csv_fini(&parser, on_field, on_row, table) != 0)
        set_error(&table->error, EXIT_INPUT, "line %zu: a quote is never closed", table->row.line);
    csv_free(&parser);
}

/* A title may hold anything, so go by the first line of numbers, or else by the last line. */
static char find_separator(const char *text) {
    const char *sample = text;
    for (const char *line = text; *line; line = after_line(line)) {
        if (*line != '\n') sample = line;
        if (is_numeric_line(line) && line[strcspn(line, ",;\t \n")] != '\n') break;
    }
    g_autofree char *line = g_strndup(sample, strcspn(sample, "\n"));
    bool quoted = false;
    for (char *each = g_strstrip(line); *each; each++) {
        quoted ^= *each == '"';
        if (quoted) *each = '0';
    }
    if (strchr(line, ';')) return ';';
    if (strchr(line, '\t') && !strstr(line, ",\t") && !strstr(line, "\t,")) return '\t';
    return strchr(line, ' ') && !strchr(line, ',') ? ' ' : ',';
}

/* Reads with decimal points and, where there is doubt, again with decimal commas. 1,234 may have
 * decimals or thousands. So may 1.234, where semicolons hint at a country that writes them so. */
static bool read_table(csv_table *table, const char *text, GError **error) {
    g_auto(csv_table) other = *table;
    const char *decimal = table->options->decimal;
    table->decimal = g_strcmp0(decimal, "comma") == 0 ? ',' : '.';
    parse_table(table, text);
    bool doubtful =
        table->marked && (table->separator == ';' || strchr(strchr(table->marked, '"'), ','));
    if (!decimal && (table->error || doubtful)) {
        other.decimal = ',';
        parse_table(&other, text);
        if (!table->error && !other.error)
            return FAIL(error,
                        "%s is ambiguous: it may have decimals or thousands; give --decimal point "
                        "or --decimal comma",
                        table->marked);
        if (table->error && (!other.error || other.height > table->height)) {
            csv_table worse = *table;
            *table = other;
            other = worse;
        }
    }
    if (table->error) return FAIL(error, "%s", table->error->message);
    if (table->height == 0) return FAIL(error, "it has no heights");
    return table->shortest.count >= table->width ||
           refuse_ragged(&table->shortest, &table->top, error);
}

/* What each cell adds to the last, from (x, y) to the end of its row or column, if that is always
 * the same and there are at least `least` cells. Otherwise 0. */
static double pace(const csv_table *table, guint x, guint y, bool down, guint least) {
    guint count = down ? table->height - y : table->width - x, stride = down ? table->top.count : 1;
    if (x >= table->width || y >= table->height || count < MAX(least, 2)) return 0;
    const double *cell = &g_array_index(table->values, double, y * table->top.count + x);
    double first = cell[stride] - cell[0];
    for (guint i = 1; i < count; i++, cell += stride)
        if (!(fabs(cell[stride] - cell[0] - first) < 1e-9)) return 0;
    return first;
}

/* Whether the first row or column counts from 0 or 1, and is no slope that the next one shares.
 * Beside labels that are certain, less is enough. */
static bool is_numbered(const csv_table *table, bool down, bool beside_labels) {
    double first = g_array_index(table->values, double, 0);
    if ((first != 0 && first != 1) || (down ? table->width : table->height) < 2) return false;
    if (beside_labels) return pace(table, 0, 0, down, 2) == 1;
    return pace(table, 0, 0, down, (down ? 3 : 4) + (guint)first) == 1 &&
           pace(table, down, !down, down, 2) != 1;
}

static bool refuse_points(size_t line, size_t skip, GError **error) {
    return FAIL(error,
                "line %zu: this begins a list of points, but a map needs a row of heights to a "
                "line; if it is that, give --skip-rows %zu",
                line, skip);
}

/* Whether its rows are x, y and z, with column `slow` standing still while the other one cycles. */
static bool lists_points(const csv_table *table, guint slow) {
    const double(*rows)[3] = (const double(*)[3])table->values->data;
    guint run = 1, fast = 1 - slow, y = 0;
    if (table->top.count != 3) return false;
    while (run < table->height && rows[run][slow] == rows[0][slow]) run++;
    while (y < table->height && rows[y][slow] == rows[y - y % run][slow] &&
           rows[y][fast] == rows[y % run][fast])
        y++;
    return run > 1 && y >= 2 * run && y == table->height && rows[0][fast] != rows[1][fast];
}

static bool check_labels(const csv_table *table, GError **error) {
    int32_t rows = table->options->skip_rows, columns = table->options->skip_columns;
    size_t line = table->top.line;
    if (rows < 0 && (lists_points(table, 0) || lists_points(table, 1)))
        return refuse_points(line, line - 1, error);
    if (columns < 0 && !table->has_left_edge)
        return FAIL(error, "its first column is empty, which is ambiguous: --skip-columns 1 leaves "
                           "it out, and --skip-columns 0 keeps it as voids");
    if (columns < 0 && table->top.begins_empty && pace(table, 1, 0, false, 2) != 0 &&
        (pace(table, 0, 1, true, 2) != 0 ||
         (table->height > 1 && pace(table, 1, 0, false, 3) == 1)))
        return FAIL(error,
                    "its first row and column look like labels, which is ambiguous: --skip-rows "
                    "%zu --skip-columns 1 leaves them out, and --skip-columns 0 keeps them",
                    line);
    bool bare_corner = table->title.begins_empty && table->title.words + 1 == table->width;
    if (columns < 0 &&
        (bare_corner || is_numbered(table, true, table->title.words > 1 || rows > 0)))
        return FAIL(error,
                    "its first column looks like an index of the rows, which is ambiguous: "
                    "--skip-columns 1 leaves it out, and --skip-columns 0 keeps it as heights");
    return rows >= 0 || !is_numbered(table, false, columns > 0) ||
           FAIL(error,
                "line %zu: this row seems to number the columns, which is ambiguous: --skip-rows "
                "%zu leaves it out, and --skip-rows 0 keeps it as heights",
                line, line);
}

static bool table_to_grid(const import_source *source, csv_table *table, sample_grid *grid,
                          GError **error) {
    double *values = (double *)table->values->data, *to = values;
    bool has_voids = false;
    for (size_t y = 0; y < table->height; y++)
        for (size_t x = 0; x < table->width; x++)
            has_voids |= isnan(*to++ = values[y * table->top.count + x]) != 0;
    g_array_set_size(table->values, table->height * table->width);
    if (table->title.line)
        source_warn(source, "the text down to line %zu is taken as a title", table->title.line);
    if (has_voids && (table->empty_line || table->top.count > table->width))
        source_warn(source,
                    "the empty %s at the end are left out; write null in a cell to keep them",
                    table->empty_line ? "rows" : "columns");
    return grid_from_values(grid, table->width, table->values, error);
}

bool read_csv(const import_source *source, sample_grid *grid, GError **error) {
    g_autofree char *whole = source_text(source, error);
    if (!whole) return false;
    const import_options *options = &source->options;
    const char *text = whole, *named = options->separator;
    bool declared = g_ascii_strncasecmp(whole, "sep=", 4) == 0 && whole[4]; /* Excel's own line */
    for (int32_t line = 0; line < MAX(options->skip_rows, declared) && *text; line++)
        text = after_line(text);
    size_t line = line_of(whole, text);
    g_autofree char *heading = g_strndup(text, strcspn(text, "\n"));
    if (matches("^\\W*x\\W+y\\W+[a-z]+\\W*$", heading)) return refuse_points(line, line, error);

    g_auto(csv_table) table = {.options = options, .row.line = line - 1};
    if (named)
        table.separator = strcmp(named, "tab") == 0     ? '\t'
                          : strcmp(named, "space") == 0 ? ' '
                                                        : *named;
    else
        table.separator = declared ? whole[4] : find_separator(text);
    return read_table(&table, text, error) && check_labels(&table, error) &&
           table_to_grid(source, &table, grid, error);
}
