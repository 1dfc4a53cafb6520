/* A patch is one change to a rectangle of the terrain: a shut door, an added box, or a new ground.
 * Lists of them are shared between handles, and copied on writing. */
#ifndef LDG_PATCH_H
#define LDG_PATCH_H

#include "map/box.h"
#include "util/owners.h"

typedef struct ldg_patch {
    /* Patches are laid on in this order: 0 for a ground, then the doors, then the added boxes. */
    uint64_t order;
    int16_t x0, y0, x1, y1;
    ldg_span solid;
    uint16_t flags; /* those of a box, or for a ground LDG_PATCH_RESTORES or 0 */
} ldg_patch;

/* A few cells within a large ground are as they were baked. */
enum { LDG_PATCH_RESTORES = 2 * LEDGE_BOX_ONE_WAY };

typedef struct ldg_patch_block {
    long owners;
    uint64_t capacity; /* of the patches that follow */
} ldg_patch_block;

/* By `order`. The grounds of one list never overlap. */
typedef struct ldg_patches {
    ldg_patch_block *block; /* NULL if there are none */
    size_t count;
} ldg_patches;

static inline const ldg_patch *ldg_patch_at(ldg_patches list, size_t index) {
    LDG_ASSERT(list.block && index < list.count && list.count <= list.block->capacity);
    return (const ldg_patch *)(const void *)(list.block + 1) + index;
}

static inline ldg_rect ldg_patch_rect(const ldg_patch *patch) {
    ldg_rect rect = {patch->x0, patch->y0, patch->x1, patch->y1};
    return rect;
}

static inline bool ldg_patch_holds(const ldg_patch *patch, int32_t x, int32_t y) {
    return patch->x0 <= x && x <= patch->x1 && patch->y0 <= y && y <= patch->y1;
}

static inline bool ldg_patch_is_ground(const ldg_patch *patch) {
    return patch->order == 0;
}

/* Whether it is a box that fills its cells. */
static inline bool ldg_patch_is_solid(const ldg_patch *patch) {
    return !ldg_patch_is_ground(patch) && !ldg_flags_are_thin(patch->flags);
}

ldg_patch ldg_patch_of(ldg_rect rect, ldg_span solid, uint32_t flags, uint64_t order);

/* Each of these makes a new list, and is false if there is no memory. The old one stays whole.
 * With `is_private`, no other handle can reach the old list, so its spare room may be used. */
bool ldg_patches_with_box(ldg_patches old, const ldg_patch *box, bool is_private, ldg_patches *out);
bool ldg_patches_without_box(ldg_patches old, uint64_t order, ldg_patches *out);
bool ldg_patches_meeting(ldg_patches old, ldg_rect rect, ldg_patches *out);

/* Cuts `rect` out of the grounds, and puts in the given ones, which lie within it. */
bool ldg_patches_with_grounds(ldg_patches old, ldg_rect rect, const ldg_patch *grounds,
                              size_t count, ldg_patches *out);

/* A sum over the cells of the grounds, so it is the same however they are cut into patches. */
uint64_t ldg_patches_ground_hash(ldg_patches list);

void ldg_patches_share(ldg_patches list);
void ldg_patches_release(ldg_patches list);
size_t ldg_patches_bytes(ldg_patches list);

/* Lets a question be asked as if some patches were gone from some cells. */
typedef struct ldg_omission {
    bool (*omits)(const void *context, const ldg_patch *patch, int32_t x, int32_t y);
    const void *context;
} ldg_omission;

/* All that a cell is made of. Where both lists have a ground for it, that of `small` counts. */
typedef struct ldg_recipe {
    const ldg_terrain *terrain;
    ldg_patches small, large;
    const ldg_omission *omission; /* optional */
} ldg_recipe;

/* Lays the patches on a cell. False if there are too many solids, or too many thin boxes. */
bool ldg_compose_column(const ldg_recipe *recipe, int32_t x, int32_t y, int32_t stops,
                        ldg_column_buffer *buffer);
bool ldg_compose_thin(const ldg_recipe *recipe, int32_t x, int32_t y, ldg_thin_buffer *buffer,
                      ldg_thin_list *list);

#endif
