/* An edit makes all its new tiles first, and then exchanges them with the old ones. If a cell is
 * then past a limit, the same exchange puts the old ones back. */
#include "map/edit.h"

#include "map/overflow.h"

#include <stdlib.h>

/* A patch that meets more tiles is a large one. */
enum { MOST_SMALL_TILES = 81 };

typedef enum edit_kind { STAND_BOX, TAKE_BOX_AWAY, SET_GROUND, RESTORE_GROUND } edit_kind;

typedef struct tile_swap {
    int32_t tile_x, tile_y;
    ldg_changed_tile *tile; /* the one that is not in the tree, or NULL */
} tile_swap;

typedef struct map_edit {
    ledge_map *map;
    edit_kind kind;
    ldg_patch patch;
    ldg_rect rect;
    bool is_large;
    ldg_patches large; /* if it is: the list that is not in the map */
    tile_swap *swaps;
    size_t count, capacity;
} map_edit;

static int64_t cells_in(ldg_rect rect) {
    return (int64_t)(rect.x1 - rect.x0 + 1) * (rect.y1 - rect.y0 + 1);
}

static bool add_swap(void *context, int32_t tile_x, int32_t tile_y, const ldg_changed_tile *old) {
    map_edit *edit = (map_edit *)context;
    if (old && !ldg_patch_is_ground(ldg_patch_at(old->patches, 0))) return true;
    void *swaps = ldg_grow(edit->swaps, &edit->capacity, edit->count + 1, sizeof *edit->swaps);
    if (!swaps) return false;
    tile_swap swap = {tile_x, tile_y, NULL};
    edit->swaps = (tile_swap *)swaps;
    edit->swaps[edit->count++] = swap;
    return true;
}

/* A large edit changes only the tiles whose grounds it may replace. */
static bool choose_tiles(map_edit *edit) {
    if (edit->is_large)
        return !ldg_patch_is_ground(&edit->patch) ||
               ldg_tree_walk(&edit->map->tiles, edit->rect, add_swap, edit);
    ldg_rect tiles = ldg_tiles_under(edit->rect);
    for (int32_t y = tiles.y0; y <= tiles.y1; y++)
        for (int32_t x = tiles.x0; x <= tiles.x1; x++)
            if (!add_swap(edit, x, y, NULL)) return false;
    return true;
}

/* The grounds that the edit lays on a part of one tile. They never overlap, so each has a cell. */
static size_t grounds_for(const map_edit *edit, ldg_rect part, ldg_patch grounds[LDG_TILE_CELLS]) {
    size_t count = 0;
    if (edit->is_large) return 0;
    if (edit->kind == SET_GROUND) {
        grounds[count++] = ldg_patch_of(part, edit->patch.solid, 0, 0);
        return count;
    }
    ldg_patches large = edit->map->large;
    for (size_t i = 0; i < large.count && ldg_patch_is_ground(ldg_patch_at(large, i)); i++) {
        ldg_rect under = ldg_patch_rect(ldg_patch_at(large, i));
        if (ldg_rects_meet(under, part))
            grounds[count++] = ldg_patch_of(ldg_rect_within(part, under), edit->patch.solid,
                                            LDG_PATCH_RESTORES, 0);
    }
    return count;
}

static bool edit_list(const map_edit *edit, ldg_patches old, bool is_private,
                      const ldg_patch *grounds, size_t count, ldg_patches *out) {
    switch (edit->kind) {
    case STAND_BOX: return ldg_patches_with_box(old, &edit->patch, is_private, out);
    case TAKE_BOX_AWAY: return ldg_patches_without_box(old, edit->patch.order, out);
    default: return ldg_patches_with_grounds(old, edit->rect, grounds, count, out);
    }
}

static bool make_tile(const map_edit *edit, tile_swap *swap) {
    ledge_map *map = edit->map;
    if (!ldg_tree_own_path(&map->tiles, swap->tile_x, swap->tile_y)) return false;
    ldg_rect part = ldg_rect_within(edit->rect, ldg_tile_rect(swap->tile_x, swap->tile_y));
    ldg_changed_tile *old = ldg_tree_tile(&map->tiles, part.x0, part.y0);
    ldg_tile_plan plan = {&map->terrain, swap->tile_x,
                          swap->tile_y,  {NULL, 0},
                          old,           ldg_tile_mask(swap->tile_x, swap->tile_y, part),
                          {NULL, 0},     false};
    ldg_patch grounds[LDG_TILE_CELLS];
    size_t count = ldg_patch_is_ground(&edit->patch) ? grounds_for(edit, part, grounds) : 0;
    if (!edit_list(edit, old ? old->patches : plan.patches, old && LDG_OWNS_ALONE(old), grounds,
                   count, &plan.patches))
        return false;
    if (plan.patches.count == 0) return true;
    plan.is_appended =
        edit->kind == STAND_BOX &&
        ldg_patch_at(plan.patches, plan.patches.count - 1)->order == edit->patch.order;

    /* Where boxes are piled up, most of a tile's have nothing to do with the edit. */
    ldg_patches few = {NULL, 0};
    bool is_piled = old && !plan.is_appended && plan.patches.count > LDG_TILE_CELLS / 2;
    if (is_piled && !ldg_patches_meeting(plan.patches, part, &few)) {
        ldg_patches_release(plan.patches);
        return false;
    }
    plan.over_stale = is_piled ? few : plan.patches;
    swap->tile = ldg_tile_make(&plan);
    ldg_patches_release(few);
    return swap->tile != NULL;
}

static bool prepare_edit(map_edit *edit) {
    if (!choose_tiles(edit)) return false;
    for (size_t i = 0; i < edit->count; i++)
        if (!make_tile(edit, &edit->swaps[i])) return false;
    return !edit->is_large || edit_list(edit, edit->map->large, true, &edit->patch,
                                        edit->kind == SET_GROUND, &edit->large);
}

/* Counts a list's grounds into the map, or with a `sign` of -1 out of it. */
static void count_grounds(ledge_map *map, ldg_patches list, int32_t sign, uint64_t weight) {
    if (list.count == 0 || !ldg_patch_is_ground(ldg_patch_at(list, 0))) return;
    map->regrounded += sign;
    map->changes_hash += (uint64_t)sign * weight * ldg_patches_ground_hash(list);
}

/* Doing this twice leaves all as it was. */
static void exchange_edit(map_edit *edit) {
    ledge_map *map = edit->map;
    bool of_ground = ldg_patch_is_ground(&edit->patch);
    for (size_t i = 0; i < edit->count; i++) {
        tile_swap *swap = &edit->swaps[i];
        if (of_ground && swap->tile) count_grounds(map, swap->tile->patches, 1, 1);
        swap->tile = ldg_tree_exchange(&map->tiles, swap->tile_x, swap->tile_y, swap->tile);
        if (of_ground && swap->tile) count_grounds(map, swap->tile->patches, -1, 1);
    }
    if (!edit->is_large) return;
    ldg_patches old = map->large;
    map->large = edit->large;
    edit->large = old;
    if (!of_ground) return;
    const uint64_t weight = 0x9E3779B97F4A7C15U; /* a large ground lies under any small one */
    count_grounds(map, map->large, 1, weight);
    count_grounds(map, old, -1, weight);
}

/* Brings the squares of `coarse` that meet the edit up to date. */
static void update_coarse(const map_edit *edit) {
    ledge_map *map = edit->map;
    int32_t shift = map->coarse_shift, last = (1 << shift) - 1;
    int32_t x0 = edit->rect.x0 >> shift, x1 = edit->rect.x1 >> shift;
    for (int32_t y = edit->rect.y0 >> shift; y <= edit->rect.y1 >> shift; y++) {
        map->coarse[y] |= ((uint64_t)2 << x1) - ((uint64_t)1 << x0);
        if (edit->kind == STAND_BOX || edit->kind == SET_GROUND) continue;
        for (int32_t x = x0; x <= x1; x++) {
            ldg_rect square = {x << shift, y << shift, x << shift | last, y << shift | last};
            square = ldg_rect_within(square, ldg_terrain_rect(&map->terrain));
            if (!ldg_find_change_in(map, square)) map->coarse[y] &= ~((uint64_t)1 << x);
        }
    }
}

static int64_t tiles_under_large(ldg_patches large) {
    int64_t tiles = 0;
    for (size_t i = 0; i < large.count; i++)
        tiles += cells_in(ldg_tiles_under(ldg_patch_rect(ldg_patch_at(large, i))));
    return tiles;
}

static void sum_up_changes(ledge_map *map) {
    map->changed = map->tiles.count > 0 || map->large.count > 0;
    map->has_thin = map->terrain.thin_bits || map->thin_patches > 0;
    map->changed_tiles = (uint32_t)ldg_min(map->tiles.count + map->large_tiles, UINT32_MAX);
    if (map->changed) return;
    LDG_ASSERT(map->changes_hash == 0 && map->thin_patches == 0 && map->regrounded == 0 &&
               !map->tiles.root);
    map->piercing.count = 0;
    map->painted_boxes = 0;
}

/* `box_hash` is that of the box, or 0. */
static ledge_status apply_edit(ledge_map *map, edit_kind kind, ldg_patch patch, uint64_t box_hash,
                               bool checks_limits) {
    ldg_rect rect = ldg_patch_rect(&patch);
    int64_t tiles = cells_in(ldg_tiles_under(rect));
    map_edit edit = {map, kind, patch, rect, tiles > MOST_SMALL_TILES, {NULL, 0}, NULL, 0, 0};
    int32_t sign = kind == STAND_BOX ? 1 : -1, thin = ldg_flags_are_thin(patch.flags) ? sign : 0;
    ledge_status status = LEDGE_OUT_OF_MEMORY;
    if (prepare_edit(&edit)) {
        if (kind == STAND_BOX && !thin) ldg_pierce(&map->piercing, patch.solid);
        map->thin_patches += thin;
        exchange_edit(&edit);
        status = checks_limits ? ldg_check_limits(map, rect, NULL) : LEDGE_OK;
        if (status != LEDGE_OK) {
            map->thin_patches -= thin;
            exchange_edit(&edit);
        }
    }
    for (size_t i = 0; i < edit.count; i++) {
        ldg_tile_release(edit.swaps[i].tile);
        ldg_tree_prune(&map->tiles, edit.swaps[i].tile_x, edit.swaps[i].tile_y);
    }
    ldg_patches_release(edit.large);
    free(edit.swaps);
    if (status != LEDGE_OK) return status;

    map->changes_hash += (uint64_t)sign * box_hash;
    map->added_thin += thin * cells_in(rect);
    if (edit.is_large)
        map->large_tiles = ldg_patch_is_ground(&patch) ? tiles_under_large(map->large)
                                                       : map->large_tiles + sign * tiles;
    update_coarse(&edit);
    sum_up_changes(map);
    return LEDGE_OK;
}

static ldg_patch patch_of_box(const ldg_named_box *named) {
    const ledge_box *box = &named->box;
    return ldg_patch_of(ldg_box_rect(box), ldg_box_span(box), box->flags, named->order);
}

ledge_status ldg_stand_box(ledge_map *map, const ldg_named_box *box) {
    return apply_edit(map, STAND_BOX, patch_of_box(box), box->hash, true);
}

ledge_status ldg_take_box_away(ledge_map *map, const ldg_named_box *box) {
    return apply_edit(map, TAKE_BOX_AWAY, patch_of_box(box), box->hash, true);
}

ledge_status ldg_replace_ground(ledge_map *map, ldg_rect rect, const ldg_span *ground) {
    ldg_span none = {0, 0, 0};
    return apply_edit(map, ground ? SET_GROUND : RESTORE_GROUND,
                      ldg_patch_of(rect, ground ? *ground : none, 0, 0), 0, true);
}

ledge_status ldg_map_complete(ledge_map *map, ledge_fault *fault) {
    ldg_terrain *terrain = &map->terrain;
    ldg_rect everywhere = ldg_terrain_rect(terrain);
    ldg_tree_init(&map->tiles, terrain->width, terrain->height);
    map->coarse_shift = LDG_LEAST_COARSE_SHIFT;
    while ((everywhere.x1 | everywhere.y1) >> map->coarse_shift >= LDG_COARSE_SIDE)
        map->coarse_shift++;
    map->next_order = LEDGE_MAX_DOORS + 1;
    sum_up_changes(map);

    ledge_status status = ldg_terrain_trim(terrain);
    if (status == LEDGE_OK) status = ldg_links_index(&map->links, terrain);
    for (uint32_t slot = 0; slot < map->doors.count && status == LEDGE_OK; slot++) {
        const ldg_named_box *door = &map->doors.slots[slot];
        status = apply_edit(map, STAND_BOX, patch_of_box(door), door->hash, false);
    }
    return status == LEDGE_OK ? ldg_check_limits(map, everywhere, fault) : status;
}
