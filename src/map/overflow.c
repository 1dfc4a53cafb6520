#include "map/overflow.h"

void ldg_pierce(ldg_piercing *piercing, ldg_span solid) {
    if (piercing->count == LEDGE_MAX_SOLIDS) return;
    for (int32_t i = 0; i < piercing->count; i++)
        if (solid.bottom <= piercing->heights[i] && piercing->heights[i] <= solid.top) return;
    piercing->heights[piercing->count++] = (int16_t)((solid.bottom + solid.top) / 2);
}

/* Bounds on what any one cell of a rectangle holds. */
typedef struct crowding {
    const ldg_terrain *terrain;
    ldg_rect rect;
    /* The boxes that cover it all, as they merge, by LEDGE_STOPS_ value; and the most solids that
     * those ever were. The others are pierced. */
    ldg_column_buffer everywhere[LDG_STOPS_COUNT];
    int32_t most_everywhere;
    ldg_piercing piercing;
    int32_t thin; /* patches */
} crowding;

static bool within_limits(const ldg_terrain *terrain, int32_t solids, int32_t thin) {
    return terrain->most_solids + solids <= LEDGE_MAX_SOLIDS &&
           terrain->most_thin + thin <= LEDGE_MAX_THIN;
}

static void merge_everywhere(crowding *crowd, const ldg_patch *patch) {
    for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++) {
        ldg_column_buffer *column = &crowd->everywhere[stops];
        if (ldg_flags_stop(patch->flags, stops)) (void)ldg_buffer_add(column, patch->solid);
        crowd->most_everywhere = (int32_t)ldg_max(crowd->most_everywhere, column->count);
    }
}

/* Solids merge in order, so `may_merge` is for one list alone. */
static bool patches_fit(crowding *crowd, ldg_patches patches, bool may_merge) {
    ldg_rect rect = crowd->rect;
    for (size_t i = 0; i < patches.count; i++) {
        const ldg_patch *patch = ldg_patch_at(patches, i);
        if (!ldg_rects_meet(ldg_patch_rect(patch), rect)) continue;
        if (ldg_patch_is_solid(patch)) {
            if (may_merge && ldg_patch_holds(patch, rect.x0, rect.y0) &&
                ldg_patch_holds(patch, rect.x1, rect.y1))
                merge_everywhere(crowd, patch);
            else
                ldg_pierce(&crowd->piercing, patch->solid);
        }
        crowd->thin += ldg_flags_are_thin(patch->flags);
        if (!within_limits(crowd->terrain, crowd->most_everywhere + crowd->piercing.count,
                           crowd->thin))
            return false;
    }
    return true;
}

static bool tile_patches_fit(void *crowd, int32_t tile_x, int32_t tile_y,
                             const ldg_changed_tile *tile) {
    (void)tile_x;
    (void)tile_y;
    return patches_fit((crowding *)crowd, tile->patches, false);
}

/* A tile has counted its own solids exactly. */
static bool tile_fits_alone(void *context, int32_t tile_x, int32_t tile_y,
                            const ldg_changed_tile *tile) {
    const crowding *crowd = (const crowding *)context;
    uint64_t cells = ldg_tile_mask(tile_x, tile_y, crowd->rect);
    return !(ldg_tile_overfull(tile) & cells) &&
           (!(tile->added_thin & cells) ||
            within_limits(crowd->terrain, 0, (int32_t)tile->patches.count));
}

static bool surely_fits(const ledge_map *map, ldg_rect rect) {
    crowding crowd;
    crowd.terrain = &map->terrain;
    crowd.rect = rect;
    crowd.thin = crowd.most_everywhere = crowd.piercing.count = 0;
    for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++) crowd.everywhere[stops].count = 0;
    bool meets_large = false;
    for (size_t i = 0; i < map->large.count && !meets_large; i++)
        meets_large = ldg_rects_meet(ldg_patch_rect(ldg_patch_at(map->large, i)), rect);
    return patches_fit(&crowd, map->large, true) &&
           ldg_tree_walk(&map->tiles, rect, meets_large ? tile_patches_fit : tile_fits_alone,
                         &crowd);
}

static ledge_status check_cell(const ledge_map *map, int32_t x, int32_t y) {
    ldg_recipe recipe = ldg_map_recipe(map, x, y);
    ldg_column_buffer column;
    for (int32_t stops = 0; stops < LDG_STOPS_COUNT; stops++)
        if (!ldg_compose_column(&recipe, x, y, stops, &column)) return LEDGE_TOO_MANY_SOLIDS;
    ldg_thin_buffer thin;
    ldg_thin_list list;
    return ldg_compose_thin(&recipe, x, y, &thin, &list) ? LEDGE_OK : LEDGE_TOO_LARGE;
}

ledge_status ldg_check_limits(const ledge_map *map, ldg_rect rect, ledge_fault *fault) {
    if (within_limits(&map->terrain, map->piercing.count, map->thin_patches)) return LEDGE_OK;
    /* Halves each doubtful rectangle down to single cells: at most 15 times along each axis. */
    ldg_rect pending[32];
    int count = 0;
    pending[count++] = rect;
    while (count > 0) {
        ldg_rect first = pending[--count], second = first;
        if (surely_fits(map, first)) continue;
        if (first.x0 == first.x1 && first.y0 == first.y1) {
            ledge_status status = check_cell(map, first.x0, first.y0);
            if (status == LEDGE_OK) continue;
            if (fault) ldg_fault_in_cell(fault, status, first.x0, first.y0);
            return status;
        }
        if (first.x1 - first.x0 > first.y1 - first.y0) {
            first.x1 = (first.x0 + first.x1) / 2;
            second.x0 = first.x1 + 1;
        } else {
            first.y1 = (first.y0 + first.y1) / 2;
            second.y0 = first.y1 + 1;
        }
        pending[count++] = second;
        pending[count++] = first;
    }
    return LEDGE_OK;
}
