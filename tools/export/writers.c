#include "export/writers.h"

#include <png.h>
#include <string.h>

static bool write_grey_png(const output_file *output, const top_grid *grid, png_uint_32 format,
                           const void *samples, GError **error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)grid->columns,
                       .height = (png_uint_32)grid->rows,
                       .format = format};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *bytes = g_malloc(size);
    if (!png_image_write_to_memory(&image, bytes, &size, 0, samples, 0, NULL))
        return FAIL(error, "%s: %s", output->path, image.message);
    return write_file(output, bytes, size, error);
}

static void name_marks(const top_grid *grid, int void_value, int wall_value, json_t *ground) {
    if (grid->has_voids) json_object_set_new(ground, "nodata", json_integer(void_value));
    if (grid->has_walls) json_object_set_new(ground, "wall_value", json_integer(wall_value));
}

/* A sample is the height itself, unless that would be negative or read as a void. */
bool write_png_heights(const output_file *output, const top_grid *grid, json_t *ground,
                       GError **error) {
    int32_t offset = MIN(0, grid->lowest - grid->has_voids);
    size_t count = grid->columns * grid->rows;
    g_autofree uint16_t *samples = g_new(uint16_t, count);
    for (size_t i = 0; i < count; i++) {
        int16_t height = grid->heights[i];
        samples[i] = height == LEDGE_GROUND_VOID   ? 0
                     : height == LEDGE_GROUND_WALL ? UINT16_MAX
                                                   : (uint16_t)(height - offset);
    }
    json_object_set_new(ground, "scale", json_integer(1));
    json_object_set_new(ground, "offset", json_integer(offset));
    name_marks(grid, 0, UINT16_MAX, ground);
    return write_grey_png(output, grid, PNG_FORMAT_LINEAR_Y, samples, error);
}

bool write_surface_mask(const output_file *output, const top_grid *grid, GError **error) {
    return write_grey_png(output, grid, PNG_FORMAT_GRAY, grid->surfaces, error);
}

typedef struct text_layout {
    const char *row_start, *separator, *row_end;
    const char *wall, *no_ground; /* NULL for the number */
} text_layout;

static void append_rows(GString *text, const top_grid *grid, const text_layout *layout) {
    const int16_t *height = grid->heights;
    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t column = 0; column < grid->columns; column++, height++) {
            char number[sizeof "-32768"];
            g_snprintf(number, sizeof number, "%d", *height);
            const char *name = *height == LEDGE_GROUND_WALL   ? layout->wall
                               : *height == LEDGE_GROUND_VOID ? layout->no_ground
                                                              : NULL;
            g_string_append(text, column ? layout->separator : layout->row_start);
            g_string_append(text, name ? name : number);
        }
        g_string_append(text, layout->row_end);
    }
}

bool write_csv_heights(const output_file *output, const top_grid *grid, json_t *ground,
                       GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_rows(text, grid, &(text_layout){"", ",", "\n", NULL, NULL});
    /* Said outright, since heights can look like headings or decimal commas. */
    json_object_update_new(ground, json_pack("{ss ss si si}", "separator", ",", "decimal", "point",
                                             "skip_rows", 0, "skip_columns", 0));
    name_marks(grid, LEDGE_GROUND_VOID, LEDGE_GROUND_WALL, ground);
    return write_file(output, text->str, text->len, error);
}

bool write_c_heights(const output_file *output, const top_grid *grid, G_GNUC_UNUSED json_t *ground,
                     GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "/* Top heights by %s, written by `ledge export`.\n"
                    " * INT16_MAX is a wall and INT16_MIN a void. */\n"
                    "#include <stdint.h>\n\n"
                    "%sconst int16_t %s[%zu][%zu] = {\n",
                    grid->transposed ? "[x][y]" : "[y][x]",
                    g_ascii_tolower(output->path[strlen(output->path) - 1]) == 'h' ? "static " : "",
                    grid->array_name, grid->rows, grid->columns);
    append_rows(text, grid, &(text_layout){"    {", ", ", "},\n", "INT16_MAX", "INT16_MIN"});
    g_string_append(text, "};\n");
    return write_file(output, text->str, text->len, error);
}
