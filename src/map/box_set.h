/* Named boxes in the order they came, found quickly by name. */
#ifndef LDG_BOX_SET_H
#define LDG_BOX_SET_H

#include "map/box.h"

typedef struct ldg_named_box {
    ledge_box box;
    uint64_t order; /* as in ldg_patch */
    uint64_t hash;  /* what it adds to a map's `changes_hash` while it stands */
    char *name;     /* NULL once removed */
    uint32_t next;  /* one more than the slot of the next name in its bucket, or 0 */
} ldg_named_box;

typedef struct ldg_box_set {
    ldg_named_box *slots;
    uint32_t *buckets; /* `capacity` heads of name chains, as in `next` */
    uint32_t used;     /* slots taken so far, removed ones included */
    uint32_t count;    /* boxes present */
    uint32_t capacity; /* 0, or a power of two */
} ldg_box_set;

#define LDG_NO_SLOT UINT32_MAX

ledge_status ldg_check_name(const char *name);

/* A set starts from all zeros. */
void ldg_box_set_free(ldg_box_set *set);
size_t ldg_box_set_bytes(const ldg_box_set *set);

/* The slot of that name, or LDG_NO_SLOT. */
uint32_t ldg_box_set_find(const ldg_box_set *set, const char *name);

/* Puts a box, under a copy of a free name, in slot `used`. Earlier boxes may move
 * to lower slots. */
ledge_status ldg_box_set_add(ldg_box_set *set, const char *name, const ldg_named_box *box);
ledge_status ldg_box_set_add_all(ldg_box_set *set, const ldg_box_set *from);
void ldg_box_set_remove(ldg_box_set *set, uint32_t slot);

/* Checks a door, and adds it to a map's or a builder's doors. */
ledge_status ldg_doors_add(ldg_box_set *doors, const ldg_terrain *terrain, const char *name,
                           const ledge_box *box);

/* A number that stands for a box's place and form. */
uint64_t ldg_box_hash(const ledge_box *box, uint64_t seed);

#endif
