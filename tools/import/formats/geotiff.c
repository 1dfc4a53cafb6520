#include "import/formats/geotiff.h"

#include "import/readers.h"

#include <string.h>

enum {
    TAG_PIXEL_SCALE = 33550,
    TAG_TIE_POINTS = 33922,
    TAG_MATRIX = 34264,
    TAG_GEO_KEYS = 34735,
    TAG_GDAL_METADATA = 42112,
    TAG_NODATA = 42113
};
enum { KEY_MODEL = 1024, KEY_PROJECTION = 3072, KEY_LINEAR_UNIT = 3076, KEY_VERTICAL_UNIT = 4099 };
enum { GEOGRAPHIC = 2, WEB_MERCATOR = 3857, METRE = 9001, FOOT = 9002, SURVEY_FOOT = 9003 };
#define METRES_IN_A_FOOT 0.3048
#define EQUATORIAL_RADIUS 6378137.0

/* The values of a tag that libtiff keeps without knowing it, or NULL if it has too few. */
static const void *geo_tag(TIFF *tiff, uint32_t tag, TIFFDataType type, uint32_t least,
                           uint32_t *count) {
    const TIFFField *field = TIFFFindField(tiff, tag, type);
    const void *values = NULL;
    *count = 0;
    if (field && TIFFFieldPassCount(field) && TIFFFieldReadCount(field) == TIFF_VARIABLE2)
        TIFFGetField(tiff, tag, count, &values);
    return *count >= least ? values : NULL;
}

static const double *number_tag(TIFF *tiff, uint32_t tag, uint32_t least) {
    uint32_t count;
    return geo_tag(tiff, tag, TIFF_DOUBLE, least, &count);
}

static char *text_tag(TIFF *tiff, uint32_t tag) {
    uint32_t count;
    const char *stored = geo_tag(tiff, tag, TIFF_ASCII, 1, &count);
    return stored ? g_strndup(stored, count) : NULL;
}

static double number_in(const char *text) {
    char *end = NULL;
    double value = text ? g_ascii_strtod(text, &end) : 0;
    return end == text ? NAN : value;
}

/* 0 if it is absent. */
static int geo_key(TIFF *tiff, int key) {
    uint32_t count;
    const uint16_t *keys = geo_tag(tiff, TAG_GEO_KEYS, TIFF_SHORT, 4, &count);
    for (uint32_t at = 4; keys && at + 4 <= count; at += 4)
        if (keys[at] == key) return keys[at + 3];
    return 0;
}

static double metres_in(int unit) {
    return unit == METRE ? 1 : unit == FOOT || unit == SURVEY_FOOT ? METRES_IN_A_FOOT : 0;
}

typedef struct band_metadata {
    int band;
    char role[16]; /* of the item that is open, if it is of that band */
    double scale, offset, metres;
} band_metadata;

static void open_item(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *element,
                      const char **names, const char **values, void *data,
                      G_GNUC_UNUSED GError **error) {
    band_metadata *found = data;
    const char *role = "";
    bool is_ours = false;
    for (; *names; names++, values++) {
        if (strcmp(*names, "role") == 0) role = *values;
        if (strcmp(*names, "sample") == 0) is_ours = number_in(*values) == found->band;
    }
    g_strlcpy(found->role, is_ours ? role : "", sizeof found->role);
}

static void read_item(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                      void *data, G_GNUC_UNUSED GError **error) {
    band_metadata *found = data;
    g_autofree char *value = g_strndup(text, length);
    if (strcmp(found->role, "scale") == 0) found->scale = number_in(value);
    if (strcmp(found->role, "offset") == 0) found->offset = number_in(value);
    if (strcmp(found->role, "unittype") == 0)
        found->metres = g_regex_match_simple("^met(re|er)s?$|^m$", value, G_REGEX_CASELESS, 0) ? 1
                        : g_regex_match_simple("f(oo|ee)?t", value, G_REGEX_CASELESS, 0)
                            ? METRES_IN_A_FOOT
                            : 0;
    found->role[0] = '\0';
}

static bool read_gdal_metadata(TIFF *tiff, band_metadata *found, GError **error) {
    static const GMarkupParser items = {.start_element = open_item, .text = read_item};
    g_autofree char *text = text_tag(tiff, TAG_GDAL_METADATA);
    if (!text || !strstr(text, "role=")) return true;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GMarkupParseContext) parser = g_markup_parse_context_new(&items, 0, found, NULL);
    return (g_markup_parse_context_parse(parser, valid, -1, NULL) && isnormal(found->scale) &&
            isfinite(found->offset)) ||
           FAIL(error, "the scale and offset in its GDAL metadata are damaged");
}

/* How far east and north a step along a row, and one down a column, go; and how far north the
 * middle is. False if the file does not say. */
static bool read_steps(TIFF *tiff, const sample_grid *grid, double steps[2][2], double *north) {
    const double *matrix = number_tag(tiff, TAG_MATRIX, 16);
    const double *scale = number_tag(tiff, TAG_PIXEL_SCALE, 2);
    const double *tie = number_tag(tiff, TAG_TIE_POINTS, 6);
    if (scale && scale[0] != 0 && scale[1] != 0) {
        memcpy(steps, (double[]){scale[0], 0, 0, -scale[1]}, 4 * sizeof(double));
        *north = tie ? tie[4] + tie[1] * scale[1] : 0;
    } else if (matrix) {
        memcpy(steps, (double[]){matrix[0], matrix[4], matrix[1], matrix[5]}, 4 * sizeof(double));
        *north = matrix[7];
    } else {
        return false;
    }
    *north += (steps[0][1] * grid->width + steps[1][1] * grid->height) / 2;
    return true;
}

/* `metres` is the unit of the heights, or 0 if it is that of the ground. */
static bool read_spacing(TIFF *tiff, double metres, sample_grid *grid, grid_shape *upright,
                         GError **error) {
    double steps[2][2], north, unit[2] = {1, 1}, linear = metres_in(geo_key(tiff, KEY_LINEAR_UNIT));
    if (!read_steps(tiff, grid, steps, &north)) return true;
    if (geo_key(tiff, KEY_MODEL) == GEOGRAPHIC) {
        measure_degrees(north, unit);
        linear = 1;
    } else if (geo_key(tiff, KEY_PROJECTION) == WEB_MERCATOR) {
        unit[0] = unit[1] = 1 / cosh(north / EQUATORIAL_RADIUS);
    }
    for (int i = 0; i < 2; i++) {
        for (int k = 0; k < 2; k++)
            steps[i][k] *= unit[k] * (linear && metres ? linear / metres : 1);
        grid->spacing[i] = hypot(steps[i][0], steps[i][1]);
    }
    double area = grid->spacing[0] * grid->spacing[1];
    if (!isnormal(area)) return FAIL(error, "its tags give its cells no size");
    if (fabs(steps[0][0] * steps[1][0] + steps[0][1] * steps[1][1]) > 0.01 * area)
        return FAIL(error,
                    "its matrix skews its cells; warp it to a square grid, as gdalwarp does");
    bool turn = fabs(steps[0][1]) > fabs(steps[0][0]);
    *upright =
        (grid_shape){.transpose = turn, .flip_x = steps[turn][0]<0, .flip_y = steps[!turn][1]> 0};
    return true;
}

bool read_geotiff_tags(TIFF *tiff, int band, sample_grid *grid, grid_shape *upright,
                       GError **error) {
    g_autofree char *nodata = text_tag(tiff, TAG_NODATA);
    grid->nodata = grid_as_stored(grid, number_in(nodata));
    band_metadata found = {.band = band, .scale = 1};
    *upright = (grid_shape){0};
    if (!read_gdal_metadata(tiff, &found, error)) return false;
    if (found.scale != 1 || found.offset != 0) grid->scale = found.scale;
    grid->offset = found.offset;
    if (!found.metres) found.metres = metres_in(geo_key(tiff, KEY_VERTICAL_UNIT));
    if (!read_spacing(tiff, found.metres, grid, upright, error)) return false;

    uint16_t tag = ORIENTATION_TOPLEFT;
    TIFFGetField(tiff, TIFFTAG_ORIENTATION, &tag);
    int corner = (tag - 1) % 4; /* where the first sample is shown, clockwise from the top left */
    if (tag > ORIENTATION_TOPLEFT)
        *upright = (grid_shape){.transpose = tag >= ORIENTATION_LEFTTOP,
                                .flip_x = corner == 1 || corner == 2,
                                .flip_y = corner >= 2};
    return true;
}
