#include "combat/skyline_builder.h"

#include "combat/codes.h"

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

/* With the terrain's tops and surfaces. A sliver of a map fills its strips badly. */
static bool fits_in_six_bytes(const ldg_terrain *terrain, size_t entries) {
    return entries <= ldg_terrain_cells(terrain) * 3 / 2 + 2048;
}

static int16_t taller_of(int16_t a, int16_t b) {
    return a > b ? a : b;
}

/* From the strips, which have the same width and hold the three columns that an entry needs, but
 * for the last entry of a row. */
static void fill_canopy(ldg_skyline *skyline, const ldg_terrain *terrain) {
    for (int32_t x = 0; x < terrain->width; x += LDG_CANOPY_STEP) {
        const int16_t *strip = skyline->strips + ldg_strip_index(skyline, x, 0);
        const int16_t *next =
            x + LDG_CANOPY_STEP < terrain->width
                ? skyline->strips + ldg_strip_index(skyline, x + LDG_CANOPY_STEP, 0)
                : strip;
        int16_t *out = skyline->canopy + ldg_canopy_index(skyline, x, 0);
        for (int32_t y = 0; y < terrain->height; y += 2) {
            size_t a = (size_t)y * LDG_STRIP_WIDTH;
            size_t b = (size_t)ldg_min(y + 1, terrain->height - 1) * LDG_STRIP_WIDTH;
            size_t c = (size_t)ldg_min(y + 2, terrain->height - 1) * LDG_STRIP_WIDTH;
            int16_t columns[LDG_CANOPY_STEP + 1];
            for (size_t i = 0; i < LDG_CANOPY_STEP; i++)
                columns[i] = taller_of(taller_of(strip[a + i], strip[b + i]), strip[c + i]);
            columns[LDG_CANOPY_STEP] = taller_of(taller_of(next[a], next[b]), next[c]);
            for (size_t i = 0; i < LDG_CANOPY_STEP; i += 2)
                *out++ = taller_of(taller_of(columns[i], columns[i + 1]), columns[i + 2]);
        }
    }
}

/* Whether few entries of a square stand a whole cell above the middle one of their nine tops. */
static bool square_is_open(const ldg_skyline *skyline, const ldg_terrain *terrain, int32_t x0,
                           int32_t y0) {
    enum { ENTRIES_A_BUMP = 100 };
    int32_t side = 1 << skyline->open_shift, entries = 0, bumps = 0;
    int32_t x_end = (int32_t)ldg_min(x0 + side, terrain->width - 1);
    int32_t y_end = (int32_t)ldg_min(y0 + side, terrain->height - 1);
    for (int32_t x = x0; x < x_end; x += 2) {
        const int16_t *entry = skyline->canopy + ldg_canopy_index(skyline, x, y0);
        const int16_t *middle = skyline->strips + ldg_strip_index(skyline, x + 1, y0);
        for (int32_t y = 1; y0 + y <= y_end; y += 2, entries++)
            bumps += entry[y / 2 * (LDG_CANOPY_STEP / 2)] >
                     ldg_min(middle[y * LDG_STRIP_WIDTH] + terrain->cell_size, skyline->highest);
    }
    return bumps * ENTRIES_A_BUMP <= entries;
}

/* A ray that the canopy fails to clear costs more than without it, and a choice that goes now one
 * way and now the other is foretold wrongly. So it pays only if most of the map is open. */
static bool find_open_ground(ldg_skyline *skyline, const ldg_terrain *terrain) {
    skyline->open_shift = 4;
    while (ldg_max(terrain->width - 1, terrain->height - 1) >> skyline->open_shift >= LDG_OPEN_SIDE)
        skyline->open_shift++;
    int32_t shift = skyline->open_shift, squares = 0, open = 0;
    for (int32_t y = 0; y << shift < terrain->height; y++) {
        for (int32_t x = 0; x << shift < terrain->width; x++, squares++) {
            bool is_open = square_is_open(skyline, terrain, x << shift, y << shift);
            skyline->open[y] |= (uint64_t)is_open << x;
            open += is_open;
        }
    }
    return 4 * open >= 3 * squares;
}

static ledge_status make_canopy(ldg_skyline *skyline, const ldg_terrain *terrain) {
    uint32_t rows = ((uint32_t)terrain->height + 1) / 2;
    size_t strips = ((size_t)terrain->width + LDG_CANOPY_STEP - 1) / LDG_CANOPY_STEP;
    size_t entries = strips * rows * (LDG_CANOPY_STEP / 2) + 1; /* for loads of 32 bits */
    if (skyline->needs_care || !fits_in_six_bytes(terrain, skyline->strip_entries + entries))
        return LEDGE_OK;
    skyline->canopy = (int16_t *)calloc(entries, sizeof *skyline->canopy);
    if (!skyline->canopy) return LEDGE_OUT_OF_MEMORY;
    skyline->canopy_entries = entries;
    skyline->canopy_layout.strides = rows | (uint32_t)(LDG_CANOPY_STEP / 2) << 16;
    skyline->canopy_layout.within = LDG_CANOPY_STEP - 2;
    skyline->canopy_layout.strip_and_row = 0xFFFEFFFEU & ~skyline->canopy_layout.within;
    fill_canopy(skyline, terrain);
    if (find_open_ground(skyline, terrain)) return LEDGE_OK;
    free(skyline->canopy);
    skyline->canopy = NULL;
    skyline->canopy_entries = 0;
    return LEDGE_OK;
}

ledge_status ldg_skyline_create(const ldg_terrain *terrain, ldg_skyline **out) {
    *out = NULL;
    uint32_t stride = ((uint32_t)terrain->height * LDG_STRIP_WIDTH - 1) / LDG_STRIP_STEP + 1;
    size_t entries = (size_t)(terrain->width / LDG_STRIP_STEP + 1) * LDG_STRIP_STEP * stride;
    /* The kernels hold places, in half cells, in 16 bits. */
    if (terrain->width > INT16_MAX / 2 || terrain->height > INT16_MAX / 2 ||
        !fits_in_six_bytes(terrain, entries))
        return LEDGE_OK;

    ldg_skyline *skyline = *out = (ldg_skyline *)calloc(1, sizeof *skyline);
    if (!skyline) return LEDGE_OUT_OF_MEMORY;
    skyline->strips = (int16_t *)malloc(entries * sizeof *skyline->strips);
    skyline->fan = ldg_fan_create();
    if (!skyline->strips || !skyline->fan) return LEDGE_OUT_OF_MEMORY;
    find_extremes(skyline, terrain);
    skyline->last_cell = (uint64_t)(terrain->height - 1) << 32 | (uint32_t)(terrain->width - 1);
    skyline->strip_entries = entries;
    skyline->layout.strides = stride | (uint32_t)LDG_STRIP_WIDTH << 16;
    skyline->layout.within = 2 * (LDG_STRIP_STEP - 1);
    skyline->layout.strip_and_row = 0xFFFEFFFEU & ~skyline->layout.within;
    for (int32_t y = 0; y < terrain->height; y++) copy_row_to_strips(skyline, terrain, y);
    ledge_status status = ldg_encode_cells(skyline, terrain);
    size_t walled = terrain->thin_stops & LDG_STOPS_RAYS ? terrain->thin_cells : 0;
    skyline->needs_care = terrain->layered_count + 4 * walled > ldg_terrain_cells(terrain) / 8;
    return status == LEDGE_OK ? make_canopy(skyline, terrain) : status;
}

void ldg_skyline_destroy(ldg_skyline *skyline) {
    if (!skyline) return;
    free(skyline->fan);
    free(skyline->strips);
    free(skyline->tops);
    free(skyline->canopy);
    ldg_interned_free(&skyline->faces);
    ldg_interned_free(&skyline->columns);
    free(skyline);
}

size_t ldg_skyline_bytes(const ldg_skyline *skyline) {
    if (!skyline) return 0;
    return sizeof *skyline + sizeof *skyline->fan +
           ((skyline->tops ? 2 : 1) * skyline->strip_entries + skyline->canopy_entries) *
               sizeof(int16_t) +
           (skyline->columns.count + skyline->faces.count) * sizeof(ldg_record);
}
