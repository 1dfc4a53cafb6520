#include "map/tile.h"

#include <stdlib.h>

static void copy_baked_cell(ldg_changed_tile *tile, const ldg_tile_plan *plan, uint32_t index) {
    const ldg_terrain *terrain = plan->terrain;
    int32_t x = plan->tile_x * LDG_TILE_SIDE + (int32_t)(index % LDG_TILE_SIDE);
    int32_t y = plan->tile_y * LDG_TILE_SIDE + (int32_t)(index / LDG_TILE_SIDE);
    tile->tops[index] = LEDGE_GROUND_VOID;
    if (!ldg_terrain_has(terrain, x, y)) return;
    size_t cell = ldg_terrain_cell(terrain, x, y);
    tile->tops[index] = terrain->tops[cell];
    tile->surfaces[index] = ldg_terrain_surface(terrain, cell);
    tile->layered |= (uint64_t)ldg_terrain_is_layered(terrain, cell) << index;
    tile->thin |= (uint64_t)ldg_cell_bit(terrain->thin_bits, cell) << index;
}

/* Field by field, since another thread may be counting the old one's owners. */
static void copy_old_cells(ldg_changed_tile *tile, const ldg_changed_tile *old) {
    tile->layered = old->layered;
    tile->thin = old->thin;
    memcpy(tile->tops, old->tops, sizeof tile->tops);
    memcpy(tile->surfaces, old->surfaces, sizeof tile->surfaces);
}

static void note_patches(ldg_changed_tile *tile, const ldg_tile_plan *plan) {
    ldg_patches patches = plan->over_stale;
    tile->all_stop_all = true;
    if (plan->old) {
        uint64_t kept = plan->is_appended ? UINT64_MAX : ~plan->stale;
        tile->changed = plan->old->changed & kept;
        tile->added_thin = plan->old->added_thin & kept;
        tile->regrounded = plan->old->regrounded & kept;
        tile->all_stop_all = plan->old->all_stop_all;
    }
    for (size_t i = plan->is_appended ? patches.count - 1 : 0; i < patches.count; i++) {
        const ldg_patch *patch = ldg_patch_at(patches, i);
        uint64_t cells = ldg_tile_mask(plan->tile_x, plan->tile_y, ldg_patch_rect(patch));
        tile->changed |= cells;
        if (ldg_flags_are_thin(patch->flags)) tile->added_thin |= cells;
        if (ldg_patch_is_ground(patch)) tile->regrounded |= cells;
        if (ldg_patch_is_solid(patch) && patch->flags) tile->all_stop_all = false;
    }
}

/* Finds a changed cell's column, from the old tile where that saves going through every patch. */
static bool find_column(const ldg_tile_plan *plan, uint32_t index, int32_t stops,
                        ldg_column_buffer *buffer) {
    const ldg_changed_tile *old = plan->old;
    bool is_stale = plan->stale >> index & 1;
    if (old && ((old->changed & ~ldg_tile_overfull(old)) >> index & 1) &&
        (!is_stale || plan->is_appended)) {
        ldg_buffer_set(buffer, ldg_tile_column(old, index, stops, buffer));
        const ldg_patch *last = ldg_patch_at(plan->patches, plan->patches.count - 1);
        return !is_stale || !ldg_patch_is_solid(last) || !ldg_flags_stop(last->flags, stops) ||
               ldg_buffer_add(buffer, last->solid);
    }
    ldg_recipe recipe = {
        plan->terrain, is_stale ? plan->over_stale : plan->patches, {NULL, 0}, NULL};
    return ldg_compose_column(
        &recipe, plan->tile_x * LDG_TILE_SIDE + (int32_t)(index % LDG_TILE_SIDE),
        plan->tile_y * LDG_TILE_SIDE + (int32_t)(index / LDG_TILE_SIDE), stops, buffer);
}

/* A tile as it grows, and so may move. */
typedef struct tile_draft {
    ldg_changed_tile *tile;
    size_t lists; /* made so far */
    size_t spans; /* where the next goes: past the room for lists, and the spans so far */
} tile_draft;

static bool list_columns(tile_draft *draft, uint32_t index, const ldg_layered_cell *lists,
                         const ldg_column columns[LDG_STOPS_COUNT]) {
    draft->spans += ldg_packed_spans(lists);
    if (sizeof *draft->tile + draft->spans * sizeof(ldg_span) > draft->tile->bytes) {
        size_t bytes = sizeof *draft->tile + 2 * draft->spans * sizeof(ldg_span);
        void *grown = realloc(draft->tile, bytes);
        if (!grown) return false;
        draft->tile = (ldg_changed_tile *)grown;
        draft->tile->bytes = bytes;
    }
    LDG_ASSERT(draft->tile->listed >> index == 0);
    size_t lists_end = (draft->lists + 1) * sizeof *lists, first = lists->first * sizeof(ldg_span);
    LDG_ASSERT(lists_end <= first);
    ((ldg_layered_cell *)(void *)(draft->tile + 1))[draft->lists++] = *lists;
    ldg_pack_columns((ldg_span *)(void *)(draft->tile + 1), lists, columns);
    draft->tile->listed |= (uint64_t)1 << index;
    return true;
}

/* The cell is as it was baked, or as in the old tile. False if there is no memory. */
static bool lay_cell(tile_draft *draft, const ldg_tile_plan *plan, uint32_t index) {
    ldg_changed_tile *tile = draft->tile;
    uint64_t bit = (uint64_t)1 << index;
    bool has_one_column = tile->all_stop_all && !(tile->layered & bit);
    ldg_column_buffer buffers[LDG_STOPS_COUNT];
    ldg_column columns[LDG_STOPS_COUNT];
    tile->layered |= bit;
    for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++) {
        if (stops > 0 && has_one_column) {
            columns[stops] = columns[0];
            continue;
        }
        if (!find_column(plan, index, stops, &buffers[stops])) return true; /* it is overfull */
        columns[stops] = ldg_buffer_column(&buffers[stops]);
    }
    ldg_column bodies = columns[LEDGE_STOPS_BODIES];
    ldg_layered_cell lists = ldg_plan_columns(columns, (uint32_t)draft->spans);
    tile->tops[index] = ldg_columns_top(columns);
    if (!ldg_columns_are_ground(&lists, bodies)) return list_columns(draft, index, &lists, columns);
    tile->surfaces[index] = bodies.count ? bodies.spans[0].surface : 0;
    tile->layered &= ~bit;
    return true;
}

ldg_changed_tile *ldg_tile_make(const ldg_tile_plan *plan) {
    tile_draft draft = {(ldg_changed_tile *)malloc(sizeof *draft.tile), 0, 0};
    ldg_changed_tile *tile = draft.tile;
    if (!tile) {
        ldg_patches_release(plan->patches);
        return NULL;
    }
    memset(tile, 0, sizeof *tile);
    tile->owners = 1;
    tile->bytes = sizeof *tile;
    tile->patches = plan->patches;
    note_patches(tile, plan);

    uint64_t fresh = plan->old ? plan->stale : UINT64_MAX;
    if (plan->old) copy_old_cells(tile, plan->old);
    tile->layered &= ~fresh;
    tile->thin &= ~fresh;
    for (uint64_t left = fresh; left; left &= left - 1)
        copy_baked_cell(tile, plan, ldg_lowest_bit(left));
    tile->thin |= tile->added_thin;

    uint64_t to_lay = tile->changed & (fresh | tile->layered);
    size_t most_lists = ldg_popcount((uint32_t)to_lay) + ldg_popcount((uint32_t)(to_lay >> 32));
    draft.spans = (most_lists * sizeof(ldg_layered_cell) + sizeof(ldg_span) - 1) / sizeof(ldg_span);
    for (uint64_t left = to_lay; left; left &= left - 1) {
        if (lay_cell(&draft, plan, ldg_lowest_bit(left))) continue;
        ldg_tile_release(draft.tile);
        return NULL;
    }
    return draft.tile;
}

void ldg_tile_release(ldg_changed_tile *tile) {
    if (!tile || !LDG_LET_GO(tile)) return;
    ldg_patches_release(tile->patches);
    free(tile);
}
