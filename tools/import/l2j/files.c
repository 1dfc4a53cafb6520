/* The .l2j files of a bake. Each has its place in its name, as in 20_18.l2j. */
#include "import/l2j/geodata.h"
#include "import/readers.h"

static bool read_numbers(const import_source *source, l2j_region *region, GError **error) {
    g_autofree char *name = g_path_get_basename(source->path);
    g_auto(GStrv) parts = g_regex_split_simple("^([0-9]{1,2})_([0-9]{1,2})(?![0-9])", name,
                                               G_REGEX_RAW, G_REGEX_MATCH_DEFAULT);
    if (g_strv_length(parts) < 3)
        return FAIL(error, "its name must begin with its region's numbers, as 20_18.l2j does, "
                           "since nothing else says where it lies");
    region->x = (int32_t)g_ascii_strtoll(parts[1], NULL, 10);
    region->y = (int32_t)g_ascii_strtoll(parts[2], NULL, 10);
    return true;
}

static bool read_region(const import_source *source, l2j_region *region, GError **error) {
    if (source->options.cell_size && source->options.cell_size != L2J_CELL_SIZE)
        return FAIL(error, "its heights are the game's own, so its cell size can only be %d",
                    L2J_CELL_SIZE);
    region->blocks = L2J_BLOCKS;
    return l2j_region_read(region, source->bytes, source->size, error) &&
           read_numbers(source, region, error);
}

bool read_l2j(const import_source *source, import_level *level, GError **error) {
    g_auto(l2j_region) region = {0};
    return read_region(source, &region, error) &&
           level_from_regions(&region, 1, source->options.no_walls, level, error);
}

static bool check_is_new(const import_source *sources, const l2j_region *regions, size_t index,
                         GError **error) {
    for (size_t i = 0; i < index; i++)
        if (regions[i].x == regions[index].x && regions[i].y == regions[index].y)
            return FAIL(error, "it is the same region as %s", sources[i].path);
    return true;
}

bool read_l2j_files(const import_source *sources, size_t count, import_level *level,
                    GError **error) {
    g_autofree l2j_region *regions = g_new0(l2j_region, count);
    bool done = true;
    for (size_t i = 0; done && i < count; i++) {
        done = read_region(&sources[i], &regions[i], error) &&
               check_is_new(sources, regions, i, error);
        if (!done) g_prefix_error(error, "%s: ", sources[i].path);
    }
    done = done && level_from_regions(regions, count, sources->options.no_walls, level, error);
    for (size_t i = 0; i < count; i++) l2j_region_clear(&regions[i]);
    return done;
}
