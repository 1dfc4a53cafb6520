/* SRTM tiles: one degree square, in big-endian metres, with no header. */
#include "import/readers.h"

#include <string.h>

/* Only its name, such as N43E007, says where a tile is, and so how wide its cells are. */
static bool read_spacing(const import_source *source, sample_grid *grid, GError **error) {
    g_autofree char *name = g_path_get_basename(source->path);
    g_autoptr(GRegex) place =
        g_regex_new("([NS])([0-8][0-9])_?[EW][0-9]{3}", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int at = 0;
    if (!g_regex_match(place, name, 0, &match) || !g_match_info_fetch_pos(match, 0, &at, NULL))
        return !isnan(source->options.world_size[0]) || !isnan(source->options.world_scale[0]) ||
               FAIL(error, "its name gives no latitude, so the width of its cells is unknown; name "
                           "it after its south-west corner, as in N43E007.hgt");
    double degrees = 10 * (name[at + 1] - '0') + name[at + 2] - '0';
    measure_degrees((g_ascii_toupper(name[at]) == 'S' ? -degrees : degrees) + 0.5, grid->spacing);
    grid->spacing[0] /= grid->width - 1;
    grid->spacing[1] /= grid->height - 1;
    return true;
}

bool read_hgt(const import_source *source, sample_grid *grid, GError **error) {
    static const int32_t sizes[][2] = {{1201, 1201}, {3601, 3601}, {1801, 3601}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        if ((size_t)sizes[i][0] * (size_t)sizes[i][1] * sizeof(int16_t) != source->size) continue;
        if (!grid_create(grid, sizes[i][0], sizes[i][1], 1, SAMPLE_I16, error)) return false;
        memcpy(grid->samples, source->bytes, source->size);
        grid_fix_byte_order(grid, true);
        grid->nodata = INT16_MIN;
        return read_spacing(source, grid, error);
    }
    if (source_starts_with(source, "PK\x03\x04", 4)) return FAIL(error, "it is zipped; unpack it");
    return FAIL(
        error,
        "%zu bytes are no SRTM tile of 1201 x 1201, 3601 x 3601 or 1801 x 3601; unless it is "
        "cut off, read it with --format raw --samples i16 --big-endian --nodata -32768",
        source->size);
}
