/* ESRI ASCII grids: a header of keys and values, then samples, among which lines mean nothing. */
#include "import/progress.h"
#include "import/readers.h"

#include <limits.h>
#include <string.h>

#define SPACE " \t\n\f\v"

enum { NCOLS, NROWS, CELLSIZE, DY, NODATA, DX, XLLCORNER, XLLCENTER, YLLCORNER, YLLCENTER };
static const char *const header_keys[] = {"ncols",        "nrows",    "cellsize",  "dy",
                                          "nodata_value", "dx",       "xllcorner", "xllcenter",
                                          "yllcorner",    "yllcenter"};

typedef struct asc_text {
    const char *start;
    char *word; /* the next, or the end of the text */
    size_t length;
} asc_text;

static void next_word(asc_text *text) {
    text->word += text->length;
    text->word += strspn(text->word, SPACE);
    text->length = strcspn(text->word, SPACE);
}

/* ArcGIS writes a decimal comma where Windows is set to one. */
static bool parse_word(const asc_text *text, double *value) {
    char *comma = memchr(text->word, ',', text->length), *end;
    if (comma) *comma = '.';
    *value = g_ascii_strtod(text->word, &end);
    if (comma) *comma = ',';
    return text->length > 0 && end == text->word + text->length && !isinf(*value);
}

static bool refuse_word(const asc_text *text, const char *cause, GError **error) {
    g_autofree char *quoted = quote_text(text->word, text->length);
    return FAIL(error, "line %zu: %s %s", line_of(text->start, text->word), quoted, cause);
}

static bool take_number(asc_text *text, double *value, GError **error) {
    if (!parse_word(text, value)) return refuse_word(text, "is not a number", error);
    next_word(text);
    return true;
}

static bool read_header(asc_text *text, double *values, GError **error) {
    for (double sample; g_ascii_isalpha(*text->word) && !parse_word(text, &sample);) {
        size_t key = 0;
        while (key < G_N_ELEMENTS(header_keys) &&
               (strlen(header_keys[key]) != text->length ||
                g_ascii_strncasecmp(header_keys[key], text->word, text->length) != 0))
            key++;
        if (key == G_N_ELEMENTS(header_keys))
            return refuse_word(text, "is no key of an ESRI grid's header", error);
        next_word(text);
        if (!take_number(text, &values[key], error)) return false;
    }
    for (int key = NCOLS; key <= NROWS; key++)
        if (!(values[key] >= 1 && values[key] < 1e18) || values[key] != floor(values[key]))
            return FAIL(error, "the header must give %s, a whole number from 1", header_keys[key]);
    return true;
}

/* The .prj beside it says; or else cells of under a tenth, at a place that is on the globe. */
static bool is_in_degrees(const import_source *source, double west, double south, double spacing) {
    const char *dot = strrchr(source->path, '.');
    g_autofree char *path =
        g_strdup_printf("%.*s.prj", dot ? (int)(dot - source->path) : INT_MAX, source->path);
    g_auto(import_source) beside = {.path = path};
    g_autofree char *text = source_open(&beside, NULL) ? source_text(&beside, NULL) : NULL;
    if (text)
        return g_regex_match_simple("^\\s*(GEOGC|Projection\\s+GEOGRAPHIC)", text, G_REGEX_CASELESS,
                                    0);
    return spacing < 0.1 && fabs(west) <= 360 && fabs(south) <= 91 && (west != 0 || south != 0);
}

static bool read_spacing(const import_source *source, const double *header, sample_grid *grid,
                         GError **error) {
    double x = header[DX] ? header[DX] : header[CELLSIZE], y = header[DY] ? header[DY] : x;
    double south = header[YLLCORNER] + header[YLLCENTER], unit[2] = {1, 1};
    if (!(x >= 0 && y >= 0)) return FAIL(error, "the header's cell size must be above 0");
    if (is_in_degrees(source, header[XLLCORNER] + header[XLLCENTER], south, y))
        measure_degrees(south + y * grid->height / 2, unit);
    grid->spacing[0] = x * fabs(unit[0]);
    grid->spacing[1] = y * unit[1];
    return true;
}

bool read_asc(const import_source *source, sample_grid *grid, GError **error) {
    g_autofree char *whole = source_text(source, error);
    if (!whole) return false;
    asc_text text = {whole, whole, 0};
    next_word(&text);
    double header[G_N_ELEMENTS(header_keys)] = {[NODATA] = -9999};
    if (!read_header(&text, header, error)) return false;
    int64_t width = (int64_t)header[NCOLS], height = (int64_t)header[NROWS];
    if (!check_grid_size(width, height, error)) return false;

    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(double));
    for (double value; text.length > 0 && values->len < width * height;) {
        if (values->len % width == 0)
            progress_show("reading", values->len / (double)(width * height));
        if (!take_number(&text, &value, error)) return false;
        /* A float's lowest value is printed to more digits in the header than among the samples. */
        if (header[NODATA] < -1e38 && value < -1e38) value = SAMPLE_VOID;
        g_array_append_val(values, value);
    }
    if (values->len < width * height)
        return FAIL(error, "the file is cut off: it has %u of its %d x %d samples", values->len,
                    (int)width, (int)height);
    if (text.length > 0)
        return refuse_word(&text, "is past the last of ncols x nrows samples", error);
    if (!grid_from_values(grid, (size_t)width, values, error)) return false;
    grid->nodata = header[NODATA];
    return read_spacing(source, header, grid, error);
}
