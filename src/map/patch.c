#include "map/patch.h"

#include "util/hash.h"

#include <stdlib.h>

ldg_patch ldg_patch_of(ldg_rect rect, ldg_span solid, uint32_t flags, uint64_t order) {
    LDG_ASSERT(0 <= rect.x0 && rect.x0 <= rect.x1 && rect.x1 < LEDGE_MAX_SIDE);
    LDG_ASSERT(0 <= rect.y0 && rect.y0 <= rect.y1 && rect.y1 < LEDGE_MAX_SIDE);
    ldg_patch patch = {
        order, (int16_t)rect.x0, (int16_t)rect.y0, (int16_t)rect.x1, (int16_t)rect.y1,
        solid, (uint16_t)flags};
    return patch;
}

static bool start_patches(ldg_patches *list, size_t capacity) {
    list->count = 0;
    list->block = NULL;
    if (capacity == 0) return true;
    list->block = (ldg_patch_block *)malloc(sizeof *list->block + capacity * sizeof(ldg_patch));
    if (!list->block) return false;
    list->block->owners = 1;
    list->block->capacity = capacity;
    return true;
}

static void append_patches(ldg_patches *list, const ldg_patch *patches, size_t count) {
    LDG_ASSERT(list->count + count <= (list->block ? list->block->capacity : 0));
    if (count == 0 || !list->block) return;
    memcpy((ldg_patch *)(void *)(list->block + 1) + list->count, patches, count * sizeof *patches);
    list->count += count;
}

static void append_part(ldg_patches *list, ldg_patches from, size_t first, size_t end) {
    if (first < end) append_patches(list, ldg_patch_at(from, first), end - first);
}

/* How many come before that order. */
static size_t rank_of_order(ldg_patches list, uint64_t order) {
    size_t first = 0;
    for (size_t end = list.count; first < end;) {
        size_t middle = (first + end) / 2;
        if (ldg_patch_at(list, middle)->order < order)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

bool ldg_patches_with_box(ldg_patches old, const ldg_patch *box, bool is_private,
                          ldg_patches *out) {
    size_t at = rank_of_order(old, box->order);
    if (is_private && old.block && at == old.count && old.count < old.block->capacity &&
        LDG_OWNS_ALONE(old.block)) {
        ldg_patches_share(old);
        *out = old;
    } else {
        if (!start_patches(out, old.count + old.count / 2 + 1)) return false;
        append_part(out, old, 0, at);
    }
    append_patches(out, box, 1);
    append_part(out, old, at, old.count);
    return true;
}

bool ldg_patches_without_box(ldg_patches old, uint64_t order, ldg_patches *out) {
    size_t at = rank_of_order(old, order);
    LDG_ASSERT(ldg_patch_at(old, at)->order == order);
    if (!start_patches(out, old.count > 1 ? old.count : 0)) return false;
    append_part(out, old, 0, at);
    append_part(out, old, at + 1, old.count);
    return true;
}

bool ldg_patches_meeting(ldg_patches old, ldg_rect rect, ldg_patches *out) {
    if (!start_patches(out, old.count)) return false;
    ldg_patch *kept = old.count ? (ldg_patch *)(void *)(out->block + 1) : NULL;
    size_t count = 0;
    for (size_t i = 0; i < old.count; i++) { /* with no branch to foretell */
        const ldg_patch *patch = ldg_patch_at(old, i);
        kept[count] = *patch;
        count += ((rect.x1 - patch->x0) | (patch->x1 - rect.x0) | (rect.y1 - patch->y0) |
                  (patch->y1 - rect.y0)) >= 0;
    }
    out->count = count;
    return true;
}

/* What is left of a ground around a hole: above, below, left and right. */
static size_t cut_ground(const ldg_patch *ground, ldg_rect hole, ldg_patch pieces[4]) {
    ldg_rect whole = ldg_patch_rect(ground);
    pieces[0] = *ground;
    if (!ldg_rects_meet(whole, hole)) return 1;
    hole = ldg_rect_within(hole, whole);
    ldg_rect around[4] = {{whole.x0, whole.y0, whole.x1, hole.y0 - 1},
                          {whole.x0, hole.y1 + 1, whole.x1, whole.y1},
                          {whole.x0, hole.y0, hole.x0 - 1, hole.y1},
                          {hole.x1 + 1, hole.y0, whole.x1, hole.y1}};
    size_t count = 0;
    for (int i = 0; i < 4; i++)
        if (around[i].x0 <= around[i].x1 && around[i].y0 <= around[i].y1)
            pieces[count++] = ldg_patch_of(around[i], ground->solid, ground->flags, 0);
    return count;
}

bool ldg_patches_with_grounds(ldg_patches old, ldg_rect rect, const ldg_patch *grounds,
                              size_t count, ldg_patches *out) {
    ldg_patch pieces[4];
    size_t first_box = rank_of_order(old, 1), total = count + old.count - first_box;
    for (size_t i = 0; i < first_box; i++) total += cut_ground(ldg_patch_at(old, i), rect, pieces);
    if (!start_patches(out, total)) return false;
    if (total == 0) return true;
    for (size_t i = 0; i < first_box; i++)
        append_patches(out, pieces, cut_ground(ldg_patch_at(old, i), rect, pieces));
    append_patches(out, grounds, count);
    append_part(out, old, first_box, old.count);
    return true;
}

static uint64_t scramble(uint64_t seed, uint64_t number) {
    return ldg_mix(ldg_mix(ldg_mix(seed, number), 0), 0);
}

/* A cell weighs the product of a number for its column and one for its row. Each is a difference
 * of scrambled neighbours, made odd, so their sum over a range is a difference too. */
static uint64_t weight_of_range(uint64_t axis, int32_t first, int32_t last) {
    return 2 * (scramble(axis, (uint64_t)last + 1) - scramble(axis, (uint64_t)first)) +
           (uint64_t)(last + 1 - first);
}

uint64_t ldg_patches_ground_hash(ldg_patches list) {
    uint64_t hash = 0;
    for (size_t i = 0; i < list.count && ldg_patch_is_ground(ldg_patch_at(list, i)); i++) {
        const ldg_patch *ground = ldg_patch_at(list, i);
        uint64_t value = (uint64_t)ground->flags << 24 | (uint64_t)ground->solid.surface << 16 |
                         (uint16_t)ground->solid.top;
        hash += scramble(0, value) * weight_of_range((uint64_t)1 << 40, ground->x0, ground->x1) *
                weight_of_range((uint64_t)1 << 41, ground->y0, ground->y1);
    }
    return hash;
}

void ldg_patches_share(ldg_patches list) {
    if (list.block) LDG_SHARE(list.block);
}

void ldg_patches_release(ldg_patches list) {
    if (list.block && LDG_LET_GO(list.block)) free(list.block);
}

size_t ldg_patches_bytes(ldg_patches list) {
    return list.block ? sizeof *list.block + (size_t)list.block->capacity * sizeof(ldg_patch) : 0;
}

/* ---- Laying patches on a cell ---- */

LDG_INLINE bool patch_applies(const ldg_recipe *recipe, const ldg_patch *patch, int32_t x,
                              int32_t y) {
    const ldg_omission *omission = recipe->omission;
    return ldg_patch_holds(patch, x, y) &&
           !(omission && omission->omits(omission->context, patch, x, y));
}

/* Goes through both lists in order. Of two grounds, that of `small` comes later. */
typedef struct patch_merge {
    size_t small, large;
} patch_merge;

LDG_INLINE const ldg_patch *next_patch(const ldg_recipe *recipe, patch_merge *at) {
    const ldg_patch *small =
        at->small < recipe->small.count ? ldg_patch_at(recipe->small, at->small) : NULL;
    if (at->large < recipe->large.count &&
        (!small || ldg_patch_at(recipe->large, at->large)->order <= small->order))
        return ldg_patch_at(recipe->large, at->large++);
    at->small++;
    return small;
}

static void lay_baked_column(const ldg_terrain *terrain, int32_t x, int32_t y, int32_t stops,
                             ldg_column_buffer *buffer) {
    size_t cell = ldg_terrain_cell(terrain, x, y);
    ldg_buffer_set(buffer, ldg_terrain_column(terrain, cell, stops, buffer));
}

bool ldg_compose_column(const ldg_recipe *recipe, int32_t x, int32_t y, int32_t stops,
                        ldg_column_buffer *buffer) {
    lay_baked_column(recipe->terrain, x, y, stops, buffer);
    patch_merge at = {0, 0};
    for (const ldg_patch *patch; (patch = next_patch(recipe, &at)) != NULL;) {
        if (ldg_patch_is_ground(patch) && ldg_patch_holds(patch, x, y)) {
            if (patch->flags == LDG_PATCH_RESTORES || !patch_applies(recipe, patch, x, y))
                lay_baked_column(recipe->terrain, x, y, stops, buffer);
            else
                ldg_buffer_ground(buffer, patch->solid.top, patch->solid.surface);
        } else if (ldg_patch_is_solid(patch) && patch_applies(recipe, patch, x, y) &&
                   ldg_flags_stop(patch->flags, stops) && !ldg_buffer_add(buffer, patch->solid)) {
            return false;
        }
    }
    return true;
}

bool ldg_compose_thin(const ldg_recipe *recipe, int32_t x, int32_t y, ldg_thin_buffer *buffer,
                      ldg_thin_list *list) {
    *list = ldg_terrain_thin(recipe->terrain, ldg_terrain_cell(recipe->terrain, x, y));
    int32_t boxes = ldg_thin_count_boxes(*list);
    patch_merge at = {0, 0};
    for (const ldg_patch *patch; (patch = next_patch(recipe, &at)) != NULL;) {
        if (!ldg_flags_are_thin(patch->flags) || !patch_applies(recipe, patch, x, y)) continue;
        if (++boxes > LEDGE_MAX_THIN) return false;
        for (int32_t i = 0; list->items != buffer->items && i < list->count; i++)
            buffer->items[i] = list->items[i];
        list->items = buffer->items;
        buffer->items[list->count++] = ldg_thin_of(patch->solid, patch->flags);
    }
    return true;
}
