#include "combat/skyline.h"

#include "grid.h"

#include <stdlib.h>

static void copy_row_to_strips(ldg_skyline *skyline, const ldg_terrain *terrain, int32_t y) {
    const int16_t *row = terrain->tops + ldg_terrain_cell(terrain, 0, y);
    for (int32_t x = -1; x < terrain->width; x += LDG_STRIP_STEP) {
        int16_t *out = skyline->strips + ldg_strip_index(skyline, x, y);
        memcpy(out, row + x, LDG_STRIP_WIDTH * sizeof *out); /* within LDG_TOPS_MARGIN */
        if (x < 0) out[0] = LEDGE_GROUND_VOID;
        for (int32_t i = terrain->width - x; i < LDG_STRIP_WIDTH; i++) out[i] = LEDGE_GROUND_VOID;
    }
}

static void find_extremes(ldg_skyline *skyline, const ldg_terrain *terrain) {
    int16_t lowest = LEDGE_MAX_HEIGHT, highest = -LEDGE_MAX_HEIGHT;
    for (size_t cell = 0, cells = ldg_terrain_cells(terrain); cell < cells; cell++) {
        /* Moved by one, a void wraps round to the top of 16 bits, and a wall to the bottom. */
        int16_t lower = (int16_t)(terrain->tops[cell] - 1),
                higher = (int16_t)(terrain->tops[cell] + 1);
        if (lower < lowest) lowest = lower;
        if (higher > highest) highest = higher;
    }
    for (uint32_t i = 0; terrain->thin_bits && i < terrain->thin_starts[terrain->thin_cells]; i++)
        if (terrain->thin[i].stops & LDG_STOPS_RAYS)
            highest = (int16_t)ldg_max(highest, terrain->thin[i].top + 1);
    skyline->lowest = lowest;
    skyline->highest = highest;
}

static void set_strip_cell(ldg_skyline *skyline, int32_t x, int32_t y, int32_t code) {
    skyline->strips[ldg_strip_index(skyline, x, y)] = (int16_t)code;
    skyline->strips[ldg_strip_index(skyline, x - 1, y) + 1] = (int16_t)code;
}

static ledge_status intern_columns(ldg_skyline *skyline, const ldg_terrain *terrain) {
    skyline->mostly_layered = terrain->layered_count > ldg_terrain_cells(terrain) / 8;
    int64_t room = ldg_min((int64_t)terrain->layered_count + LDG_FIRST_INTERNED,
                           LEDGE_GROUND_WALL - skyline->highest);
    ledge_status status = ldg_interned_start(&skyline->columns, (size_t)room);
    if (status != LEDGE_OK) return status;
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++) {
            size_t cell = ldg_terrain_cell(terrain, x, y);
            if (terrain->tops[cell] == LEDGE_GROUND_WALL) continue;
            uint16_t id = LDG_PLAIN_COLUMN;
            if (ldg_terrain_thin_stops(terrain, cell) & LDG_STOPS_RAYS) {
                id = LDG_SPECIAL_COLUMN;
            } else if (ldg_terrain_is_layered(terrain, cell)) {
                const ldg_layered_cell *lists = ldg_terrain_lists(terrain, cell);
                id = ldg_has_own_list(lists, LEDGE_STOPS_SHOTS)
                         ? (uint16_t)LDG_SPECIAL_COLUMN
                         : ldg_intern_column(&skyline->columns,
                                             ldg_listed_column(terrain, lists, LEDGE_STOPS_SIGHT));
            }
            if (id != LDG_PLAIN_COLUMN) set_strip_cell(skyline, x, y, skyline->highest + id);
        }
    }
    return ldg_interned_finish(&skyline->columns);
}

ledge_status ldg_skyline_create(const ldg_terrain *terrain, ldg_skyline **out) {
    *out = NULL;
    uint32_t stride = ((uint32_t)terrain->height * LDG_STRIP_WIDTH - 1) / LDG_STRIP_STEP + 1;
    size_t entries = (size_t)(terrain->width / LDG_STRIP_STEP + 1) * LDG_STRIP_STEP * stride;
    /* The kernels hold places, in half cells, in 16 bits; and a sliver of a map, which fills its
     * strips badly, would pass 6 bytes a cell. */
    bool too_long = terrain->width > INT16_MAX / 2 || terrain->height > INT16_MAX / 2;
    bool too_thin = entries > ldg_terrain_cells(terrain) * 3 / 2 + 2048;
    if (too_long || too_thin) return LEDGE_OK;

    ldg_skyline *skyline = *out = (ldg_skyline *)calloc(1, sizeof *skyline);
    if (!skyline) return LEDGE_OUT_OF_MEMORY;
    skyline->strips = (int16_t *)malloc(entries * sizeof *skyline->strips);
    skyline->fan = ldg_fan_create();
    if (!skyline->strips || !skyline->fan) return LEDGE_OUT_OF_MEMORY;
    find_extremes(skyline, terrain);
    skyline->strip_entries = entries;
    skyline->layout.strides = stride | (uint32_t)LDG_STRIP_WIDTH << 16;
    skyline->layout.within = 2 * (LDG_STRIP_STEP - 1);
    skyline->layout.strip_and_row = 0xFFFEFFFEU & ~skyline->layout.within;
    for (int32_t y = 0; y < terrain->height; y++) copy_row_to_strips(skyline, terrain, y);
    bool is_plain = !terrain->blocks && !(terrain->thin_stops & LDG_STOPS_RAYS);
    return !is_plain ? intern_columns(skyline, terrain) : LEDGE_OK;
}

void ldg_skyline_destroy(ldg_skyline *skyline) {
    if (!skyline) return;
    free(skyline->fan);
    free(skyline->strips);
    ldg_interned_free(&skyline->columns);
    free(skyline);
}

size_t ldg_skyline_bytes(const ldg_skyline *skyline) {
    if (!skyline) return 0;
    return sizeof *skyline + sizeof *skyline->fan +
           skyline->strip_entries * sizeof *skyline->strips +
           skyline->columns.count * sizeof *skyline->columns.known;
}
