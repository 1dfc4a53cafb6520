/* Named boxes in the order they came, found quickly by place and by name.
 *
 * Each axis of the map is cut into at most 64 bands, and boxes go in groups of 64, a bit each. For
 * every band a group knows which boxes have begun by it and which have not yet ended, so four loads
 * give the boxes that may meet any rectangle, however large or small they are. */
#ifndef LDG_BOX_SET_H
#define LDG_BOX_SET_H

#include "grid.h"
#include "map/terrain.h"

enum { LDG_BANDS = 64, LDG_GROUP_SIZE = 64 };

typedef struct ldg_named_box {
    ledge_box box;
    char *name;    /* NULL once removed */
    uint32_t next; /* one more than the slot of the next name in its bucket, or 0 */
} ldg_named_box;

typedef struct ldg_box_group {
    uint64_t begun[2][LDG_BANDS], unended[2][LDG_BANDS]; /* by axis and band */
} ldg_box_group;

typedef struct ldg_box_set {
    ldg_named_box *slots;
    ldg_box_group *groups;
    uint32_t *buckets; /* `capacity` heads of name chains, as in `next` */
    uint32_t used;     /* slots taken so far, removed ones included */
    uint32_t count;    /* boxes present */
    uint32_t capacity; /* 0, or a power of two that is a whole number of groups */
    int32_t band_shift[2];
} ldg_box_set;

#define LDG_NO_SLOT UINT32_MAX

static inline uint32_t ldg_box_set_groups(const ldg_box_set *set) {
    return (set->used + LDG_GROUP_SIZE - 1) / LDG_GROUP_SIZE;
}

/* A bit for each box of a group that shares a band on both axes with `rect`, which is on the map.
 */
static inline uint64_t ldg_box_set_near(const ldg_box_set *set, uint32_t group, ldg_rect rect) {
    const ldg_box_group *masks = &set->groups[group];
    int32_t x_shift = set->band_shift[0], y_shift = set->band_shift[1];
    return masks->begun[0][rect.x1 >> x_shift] & masks->unended[0][rect.x0 >> x_shift] &
           masks->begun[1][rect.y1 >> y_shift] & masks->unended[1][rect.y0 >> y_shift];
}

ledge_status ldg_check_box(const ldg_terrain *terrain, const ledge_box *box);
ledge_status ldg_check_name(const char *name);

void ldg_box_set_init(ldg_box_set *set, const ldg_terrain *terrain);
void ldg_box_set_free(ldg_box_set *set);
size_t ldg_box_set_bytes(const ldg_box_set *set);

/* The slot of that name, or LDG_NO_SLOT. */
uint32_t ldg_box_set_find(const ldg_box_set *set, const char *name);

/* Puts a checked box with a free name in slot `used`. Earlier boxes may move to lower slots. */
ledge_status ldg_box_set_add(ldg_box_set *set, const char *name, const ledge_box *box);
ledge_status ldg_box_set_add_all(ldg_box_set *set, const ldg_box_set *from);
void ldg_box_set_remove(ldg_box_set *set, uint32_t slot);

/* Checks a door, and adds it to a map's or a builder's doors. */
ledge_status ldg_doors_add(ldg_box_set *doors, const ldg_terrain *terrain, const char *name,
                           const ledge_box *box);

#endif
