/* Lineage 2 geodata. A real region is far larger than a fuzzer's input, so these are 2 x 2 blocks.
 * The same one lies twice side by side, for its seam. */
#include "support.h"

#include "import/l2j/geodata.h"

static void check_cell(const ledge_map *map, int32_t x, int32_t y, const l2j_cell *cell) {
    static const int32_t ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}; /* by the exit's bit */
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count;
    g_assert_cmpint(ledge_solids(map, x, y, LEDGE_STOPS_BODIES, solids, &count), ==, LEDGE_OK);
    g_assert_cmpint(count, ==, cell->count);
    for (size_t i = 0; i < count; i++) {
        g_assert_cmpint(solids[i].top, ==, cell->layers[i].z);
        for (int bit = 0; bit < 4; bit++) {
            ledge_move move;
            ledge_point from = {x, y, solids[i].top};
            if (!(cell->layers[i].exits >> bit & 1))
                g_assert_cmpint(ledge_step(map, from, ways[bit][0], ways[bit][1], NULL, &move), !=,
                                LEDGE_OK);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_auto(l2j_region) region = {.blocks = 2};
    g_autoptr(GError) error = NULL;
    if (!l2j_region_read(&region, data, size, &error)) {
        g_assert_nonnull(error);
        return 0;
    }
    l2j_region pair[] = {region, region};
    pair[1].x++;
    g_auto(import_level) level = {0};
    g_assert_true(level_from_regions(pair, 2, false, &level, &error));
    g_autoptr(ledge_map) map = level_finish(&level, 0, &error);
    g_assert_no_error(error);
    for (int32_t y = 0; y < level.height; y++) {
        for (int32_t x = 0; x < level.width; x++) {
            l2j_cell cell;
            l2j_read_cells(&region, x % level.height, y, 1, &cell);
            check_cell(map, x, y, &cell);
        }
    }
    return 0;
}
