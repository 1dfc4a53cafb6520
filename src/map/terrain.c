#include "map/terrain.h"

#include <stdlib.h>

ledge_status ldg_terrain_check_size(int32_t width, int32_t height, int32_t cell_size) {
    if (width < 1 || height < 1 || cell_size < 1) return LEDGE_BAD_ARGUMENT;
    if (width > LEDGE_MAX_SIDE || height > LEDGE_MAX_SIDE || width * height > LEDGE_MAX_CELLS ||
        cell_size > LEDGE_MAX_CELL_SIZE)
        return LEDGE_TOO_LARGE;
    return LEDGE_OK;
}

static size_t tops_bytes(const ldg_terrain *terrain) {
    return (LDG_TOPS_MARGIN + ldg_terrain_cells(terrain) + LDG_TOPS_MARGIN) * sizeof(int16_t);
}

static size_t block_count(const ldg_terrain *terrain) {
    return (ldg_terrain_cells(terrain) + 31) / 32;
}

ledge_status ldg_terrain_init(ldg_terrain *terrain, int32_t width, int32_t height,
                              int32_t cell_size) {
    memset(terrain, 0, sizeof *terrain);
    ledge_status status = ldg_terrain_check_size(width, height, cell_size);
    if (status != LEDGE_OK) return status;
    terrain->width = width;
    terrain->height = height;
    terrain->cell_size = cell_size;
    terrain->most_solids = 1;
    int16_t *memory = (int16_t *)calloc(1, tops_bytes(terrain));
    if (!memory) return LEDGE_OUT_OF_MEMORY;
    terrain->tops = memory + LDG_TOPS_MARGIN;
    return LEDGE_OK;
}

void ldg_terrain_free(ldg_terrain *terrain) {
    if (terrain->tops) free(terrain->tops - LDG_TOPS_MARGIN);
    free(terrain->surfaces);
    free(terrain->blocks);
    free(terrain->layered);
    free(terrain->spans);
    free(terrain->thin_bits);
    free(terrain->link_bits);
    free(terrain->thin_before);
    free(terrain->thin_starts);
    free(terrain->thin);
}

size_t ldg_terrain_bytes(const ldg_terrain *terrain) {
    size_t bitmaps = (terrain->thin_bits ? 2U : 0U) + (terrain->link_bits ? 1U : 0U);
    return tops_bytes(terrain) + (terrain->surfaces ? ldg_terrain_surface_bytes(terrain) : 0) +
           (terrain->blocks ? block_count(terrain) * sizeof *terrain->blocks : 0) +
           terrain->layered_capacity * sizeof *terrain->layered +
           terrain->span_capacity * sizeof *terrain->spans +
           bitmaps * ldg_terrain_bit_words(terrain) * sizeof(uint32_t) +
           terrain->thin_cell_capacity * sizeof *terrain->thin_starts +
           terrain->thin_capacity * sizeof *terrain->thin;
}

size_t ldg_first_bad_ground(const int16_t *heights, size_t count) {
    enum { RUN = 64 }; /* a fixed run without an early exit compiles to vector code */
    size_t at = 0;
    for (; count - at >= RUN; at += RUN) {
        int bad = 0;
        for (size_t i = 0; i < RUN; i++) bad |= !ldg_is_ground(heights[at + i]);
        if (bad) break;
    }
    while (at < count && ldg_is_ground(heights[at])) at++;
    return at;
}

ledge_status ldg_terrain_make_surfaces(ldg_terrain *terrain) {
    if (!terrain->surfaces)
        terrain->surfaces = (uint8_t *)calloc(ldg_terrain_surface_bytes(terrain), 1);
    return terrain->surfaces ? LEDGE_OK : LEDGE_OUT_OF_MEMORY;
}

ledge_status ldg_terrain_set_surface(ldg_terrain *terrain, size_t cell, uint8_t surface) {
    if (!terrain->surfaces && surface == LEDGE_SURFACE_PLAIN) return LEDGE_OK;
    if (ldg_terrain_make_surfaces(terrain) != LEDGE_OK) return LEDGE_OUT_OF_MEMORY;
    uint8_t *pair = &terrain->surfaces[cell / 2];
    *pair = (uint8_t)(cell % 2 ? (*pair & 0x0F) | surface << 4 : (*pair & 0xF0) | surface);
    return LEDGE_OK;
}

static ledge_status make_room_for_layers(ldg_terrain *terrain, size_t span_count) {
    if (span_count > UINT32_MAX - terrain->span_count) return LEDGE_OUT_OF_MEMORY;
    if (!terrain->blocks)
        terrain->blocks =
            (ldg_layered_block *)calloc(block_count(terrain), sizeof *terrain->blocks);
    if (!terrain->blocks) return LEDGE_OUT_OF_MEMORY;

    void *layered = ldg_grow(terrain->layered, &terrain->layered_capacity,
                             terrain->layered_count + 1, sizeof *terrain->layered);
    if (!layered) return LEDGE_OUT_OF_MEMORY;
    terrain->layered = (ldg_layered_cell *)layered;

    void *spans = ldg_grow(terrain->spans, &terrain->span_capacity,
                           terrain->span_count + span_count, sizeof *terrain->spans);
    if (!spans) return LEDGE_OUT_OF_MEMORY;
    terrain->spans = (ldg_span *)spans;
    return LEDGE_OK;
}

static bool lies_within(ldg_column inner, ldg_column outer) {
    for (int32_t i = 0, around = 0; i < inner.count; i++) {
        while (around < outer.count && outer.spans[around].top < inner.spans[i].top) around++;
        if (around == outer.count || outer.spans[around].bottom > inner.spans[i].bottom)
            return false;
    }
    return true;
}

static bool repeats_last_cell(const ldg_terrain *terrain, const ldg_layered_cell *lists) {
    if (terrain->layered_count == 0) return false;
    const ldg_layered_cell *last = &terrain->layered[terrain->layered_count - 1];
    if (last->own != lists->own || memcmp(last->count, lists->count, sizeof last->count) != 0)
        return false;
    const ldg_span *a = terrain->spans + last->first, *b = terrain->spans + lists->first;
    for (size_t i = 0, count = ldg_packed_spans(lists); i < count; i++)
        if (a[i].bottom != b[i].bottom || a[i].top != b[i].top ||
            (i < lists->count[LEDGE_STOPS_BODIES] && a[i].surface != b[i].surface))
            return false;
    return true;
}

ledge_status ldg_terrain_set_columns(ldg_terrain *terrain, size_t cell,
                                     const ldg_column columns[LDG_STOPS_COUNT]) {
    ldg_column bodies = columns[LEDGE_STOPS_BODIES];
    ldg_layered_cell lists = ldg_plan_columns(columns, (uint32_t)terrain->span_count);
    terrain->tops[cell] = ldg_columns_top(columns);
    if (ldg_columns_are_ground(&lists, bodies))
        return ldg_terrain_set_surface(terrain, cell, bodies.count ? bodies.spans[0].surface : 0);

    ledge_status status = make_room_for_layers(terrain, ldg_packed_spans(&lists));
    if (status != LEDGE_OK) return status;
    ldg_layered_block *block = &terrain->blocks[cell / 32];
    LDG_ASSERT(block->bits >> (cell % 32) == 0);
    if (!block->bits) block->before = (uint32_t)terrain->layered_count;
    block->bits |= (uint32_t)1 << (cell % 32);

    ldg_pack_columns(terrain->spans, &lists, columns);
    if (repeats_last_cell(terrain, &lists)) { /* as most cells of a storey do */
        lists.first = terrain->layered[terrain->layered_count - 1].first;
    } else {
        terrain->span_count += ldg_packed_spans(&lists);
        for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++)
            terrain->most_solids = (int32_t)ldg_max(terrain->most_solids, lists.count[stops]);
        terrain->shots_differ |= ldg_has_own_list(&lists, LEDGE_STOPS_SHOTS);
        terrain->has_smoke |= !lies_within(columns[LEDGE_STOPS_SIGHT], bodies);
    }
    terrain->layered[terrain->layered_count++] = lists;
    return ldg_terrain_set_surface(terrain, cell, LEDGE_SURFACE_PLAIN);
}

static ledge_status make_room_for_thin(ldg_terrain *terrain, size_t used, size_t more) {
    if (more > UINT32_MAX - used) return LEDGE_OUT_OF_MEMORY;
    if (!terrain->thin_bits) {
        terrain->thin_bits = (uint32_t *)calloc(ldg_terrain_bit_words(terrain), sizeof(uint32_t));
        terrain->thin_before = (uint32_t *)calloc(ldg_terrain_bit_words(terrain), sizeof(uint32_t));
        if (!terrain->thin_bits || !terrain->thin_before) return LEDGE_OUT_OF_MEMORY;
    }
    void *starts = ldg_grow(terrain->thin_starts, &terrain->thin_cell_capacity,
                            terrain->thin_cells + 2, sizeof *terrain->thin_starts);
    if (!starts) return LEDGE_OUT_OF_MEMORY;
    terrain->thin_starts = (uint32_t *)starts;

    void *thin =
        ldg_grow(terrain->thin, &terrain->thin_capacity, used + more, sizeof *terrain->thin);
    if (!thin) return LEDGE_OUT_OF_MEMORY;
    terrain->thin = (ldg_thin *)thin;
    return LEDGE_OK;
}

static uint32_t thin_used(const ldg_terrain *terrain) {
    return terrain->thin_cells ? terrain->thin_starts[terrain->thin_cells] : 0;
}

ledge_status ldg_terrain_set_thin(ldg_terrain *terrain, size_t cell, ldg_thin_list list) {
    uint32_t used = thin_used(terrain);
    ledge_status status = make_room_for_thin(terrain, used, (size_t)list.count);
    if (status != LEDGE_OK) return status;
    uint32_t *bits = &terrain->thin_bits[cell / 32];
    LDG_ASSERT(list.count > 0 && *bits >> (cell % 32) == 0);
    if (!*bits) terrain->thin_before[cell / 32] = (uint32_t)terrain->thin_cells;
    *bits |= (uint32_t)1 << (cell % 32);

    memcpy(terrain->thin + used, list.items, (size_t)list.count * sizeof *list.items);
    terrain->thin_starts[terrain->thin_cells++] = used;
    terrain->thin_starts[terrain->thin_cells] = used + (uint32_t)list.count;
    int32_t boxes = ldg_thin_count_boxes(list);
    terrain->thin_boxes += boxes;
    for (int32_t i = 0; i < list.count; i++) terrain->thin_stops |= list.items[i].stops;
    terrain->most_thin = (int32_t)ldg_max(terrain->most_thin, boxes);
    return LEDGE_OK;
}

/* If that fails, the array is as it was, and *status says so. */
static void *shrink_array(void *items, size_t *capacity, size_t count, size_t item_size,
                          ledge_status *status) {
    if (!items || count == 0 || count == *capacity) return items;
    void *shrunk = realloc(items, count * item_size);
    if (shrunk)
        *capacity = count;
    else
        *status = LEDGE_OUT_OF_MEMORY;
    return shrunk ? shrunk : items;
}

static void drop_plain_surfaces(ldg_terrain *terrain) {
    size_t bytes = terrain->surfaces ? ldg_terrain_surface_bytes(terrain) : 0;
    for (size_t i = 0; i < bytes; i++)
        if (terrain->surfaces[i]) return;
    free(terrain->surfaces);
    terrain->surfaces = NULL;
}

ledge_status ldg_terrain_trim(ldg_terrain *terrain) {
    drop_plain_surfaces(terrain);
    ledge_status status = LEDGE_OK;
    terrain->layered =
        (ldg_layered_cell *)shrink_array(terrain->layered, &terrain->layered_capacity,
                                         terrain->layered_count, sizeof *terrain->layered, &status);
    terrain->spans = (ldg_span *)shrink_array(terrain->spans, &terrain->span_capacity,
                                              terrain->span_count, sizeof *terrain->spans, &status);
    terrain->thin = (ldg_thin *)shrink_array(terrain->thin, &terrain->thin_capacity,
                                             thin_used(terrain), sizeof *terrain->thin, &status);
    terrain->thin_starts =
        (uint32_t *)shrink_array(terrain->thin_starts, &terrain->thin_cell_capacity,
                                 terrain->thin_cells + 1, sizeof *terrain->thin_starts, &status);
    return status;
}
