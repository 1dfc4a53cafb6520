/* The maps of the Moving AI benchmarks: a character a cell, and no heights. */
#include "import/readers.h"

#include <string.h>

enum { SURFACE_SWAMP = 3 };

/* Cuts the next line off *rest, without the spaces around it. NULL at the end. */
static char *next_line(char **rest, size_t *number) {
    char *line = *rest;
    if (!*line) return NULL;
    *rest += strcspn(line, "\n");
    if (**rest) *(*rest)++ = '\0';
    ++*number;
    return g_strstrip(line);
}

static bool read_header(char **rest, size_t *number, gint64 *width, gint64 *height,
                        GError **error) {
    for (char *line; (line = next_line(rest, number));) {
        char *value = line + strcspn(line, " \t");
        if (*value) *value++ = '\0';
        if (g_ascii_strcasecmp(line, "map") == 0) break;
        if (!*line || g_ascii_strcasecmp(line, "type") == 0) continue;
        gint64 *size = g_ascii_strcasecmp(line, "width") == 0    ? width
                       : g_ascii_strcasecmp(line, "height") == 0 ? height
                                                                 : NULL;
        if (!size || !g_ascii_string_to_signed(g_strchug(value), 10, 1, G_MAXINT64, size, NULL))
            return FAIL(error,
                        "line %zu: a Moving AI map begins with the lines \"type octile\", "
                        "\"height H\", \"width W\" and \"map\"",
                        *number);
    }
    if (!*width || !*height) return FAIL(error, "the header lacks the height or the width");
    return check_grid_size(*width, *height, error);
}

static bool check_row(const char *line, size_t number, size_t width, GError **error) {
    size_t known = strspn(line, ".GSW@OT");
    if (line[known]) {
        g_autofree char *quoted = quote_text(line + known, 1);
        return FAIL(error, "line %zu, column %zu: %s is none of . G S W @ O T", number, known + 1,
                    quoted);
    }
    return known == width ||
           FAIL(error, "line %zu: ragged rows: it has %zu cells, but the width is %zu", number,
                known, width);
}

static bool read_cells(const import_source *source, sample_grid *ground, sample_grid *surfaces,
                       GError **error) {
    g_autofree char *text = source_text(source, error);
    char *rest = text;
    size_t number = 0, cell = 0;
    gint64 width = 0, height = 0, rows = 0;
    if (!text || !read_header(&rest, &number, &width, &height, error) ||
        !grid_create(ground, width, height, 1, SAMPLE_F32, error) ||
        !grid_create(surfaces, width, height, 1, SAMPLE_U8, error))
        return false;
    float *heights = ground->samples;
    uint8_t *paint = surfaces->samples;
    for (const char *line; (line = next_line(&rest, &number));) {
        if (!*line) continue;
        if (++rows > height)
            return FAIL(error, "line %zu: more rows than the height of %d", number, (int)height);
        if (!check_row(line, number, (size_t)width, error)) return false;
        for (; *line; line++, cell++) {
            bool blocked = *line == '@' || *line == 'O' || *line == 'T';
            if (blocked && !source->options.no_walls) heights[cell] = (float)SAMPLE_WALL;
            if (*line == 'S') paint[cell] = SURFACE_SWAMP;
            if (*line == 'W') paint[cell] = LEDGE_SURFACE_WATER;
        }
    }
    return rows == height ||
           FAIL(error, "the file is cut off: it has %d of its %d rows", (int)rows, (int)height);
}

bool read_moving_ai(const import_source *source, sample_grid *grid, GError **error) {
    g_auto(sample_grid) surfaces = {0};
    return read_cells(source, grid, &surfaces, error);
}

bool read_moving_ai_level(const import_source *source, import_level *level, GError **error) {
    g_auto(sample_grid) ground = {0};
    g_auto(sample_grid) surfaces = {0};
    if (!read_cells(source, &ground, &surfaces, error)) return false;
    if (memchr(surfaces.samples, LEDGE_SURFACE_WATER, grid_cells(&surfaces)))
        source_warn(source, "its W cells are water; a body that avoids water stays out");
    return level_from_grid(source, &ground, level, error) &&
           level_paint_surfaces(source, &surfaces, level, error);
}
