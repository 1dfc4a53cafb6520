#include "map/box_set.h"

#include "util/hash.h"

#include <stdlib.h>

ledge_status ldg_check_name(const char *name) {
    if (!name[0]) return LEDGE_BAD_ARGUMENT;
    return strlen(name) > LEDGE_MAX_NAME ? LEDGE_TOO_LARGE : LEDGE_OK;
}

static void free_arrays(ldg_box_set *set) {
    free(set->slots);
    free(set->buckets);
}

void ldg_box_set_free(ldg_box_set *set) {
    for (uint32_t slot = 0; slot < set->used; slot++) free(set->slots[slot].name);
    free_arrays(set);
}

size_t ldg_box_set_bytes(const ldg_box_set *set) {
    size_t bytes = set->capacity * (sizeof *set->slots + sizeof *set->buckets);
    for (uint32_t slot = 0; slot < set->used; slot++)
        if (set->slots[slot].name) bytes += strlen(set->slots[slot].name) + 1;
    return bytes;
}

static uint32_t *bucket_of(const ldg_box_set *set, const char *name) {
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (; *name; name++) hash = (hash ^ (uint8_t)*name) * 16777619U;
    return &set->buckets[(hash ^ hash >> 16) & (set->capacity - 1)];
}

uint32_t ldg_box_set_find(const ldg_box_set *set, const char *name) {
    if (set->count == 0) return LDG_NO_SLOT;
    for (uint32_t link = *bucket_of(set, name); link; link = set->slots[link - 1].next)
        if (strcmp(set->slots[link - 1].name, name) == 0) return link - 1;
    return LDG_NO_SLOT;
}

static void append_box(ldg_box_set *set, char *name, const ldg_named_box *box) {
    uint32_t slot = set->used++, *bucket = bucket_of(set, name);
    set->slots[slot] = *box;
    set->slots[slot].name = name;
    set->slots[slot].next = *bucket;
    *bucket = slot + 1;
    set->count++;
}

/* Moves the boxes that are present into new arrays, which they fill at most by half. */
static ledge_status repack_boxes(ldg_box_set *set) {
    ldg_box_set packed = *set;
    packed.used = packed.count = 0;
    packed.capacity = 8;
    while (packed.capacity < 2 * set->count) packed.capacity *= 2;
    packed.slots = (ldg_named_box *)calloc(packed.capacity, sizeof *packed.slots);
    packed.buckets = (uint32_t *)calloc(packed.capacity, sizeof *packed.buckets);
    if (!packed.slots || !packed.buckets) {
        free_arrays(&packed);
        return LEDGE_OUT_OF_MEMORY;
    }
    for (uint32_t slot = 0; slot < set->used; slot++)
        if (set->slots[slot].name) append_box(&packed, set->slots[slot].name, &set->slots[slot]);
    ldg_box_set old = *set;
    *set = packed;
    free_arrays(&old);
    return LEDGE_OK;
}

ledge_status ldg_box_set_add(ldg_box_set *set, const char *name, const ldg_named_box *box) {
    if (set->used == set->capacity) {
        ledge_status status = repack_boxes(set);
        if (status != LEDGE_OK) return status;
    }
    size_t size = strlen(name) + 1;
    char *copy = (char *)malloc(size);
    if (!copy) return LEDGE_OUT_OF_MEMORY;
    memcpy(copy, name, size);
    append_box(set, copy, box);
    return LEDGE_OK;
}

ledge_status ldg_box_set_add_all(ldg_box_set *set, const ldg_box_set *from) {
    ledge_status status = LEDGE_OK;
    for (uint32_t slot = 0; slot < from->used && status == LEDGE_OK; slot++)
        if (from->slots[slot].name)
            status = ldg_box_set_add(set, from->slots[slot].name, &from->slots[slot]);
    return status;
}

void ldg_box_set_remove(ldg_box_set *set, uint32_t slot) {
    ldg_named_box *removed = &set->slots[slot];
    uint32_t *link = bucket_of(set, removed->name);
    while (*link != slot + 1) link = &set->slots[*link - 1].next;
    *link = removed->next;
    free(removed->name);
    removed->name = NULL;
    set->count--;
    while (set->used > 0 && !set->slots[set->used - 1].name) set->used--;
}

ledge_status ldg_doors_add(ldg_box_set *doors, const ldg_terrain *terrain, const char *name,
                           const ledge_box *box) {
    ldg_named_box door = {*box, (uint64_t)doors->count + 1, 0, NULL, 0};
    ledge_status status = ldg_check_name(name);
    if (status == LEDGE_OK) status = ldg_box_read(terrain, &door.box);
    if (status != LEDGE_OK) return status;
    if (ldg_box_set_find(doors, name) != LDG_NO_SLOT) return LEDGE_NAME_TAKEN;
    if (doors->count == LEDGE_MAX_DOORS) return LEDGE_TOO_LARGE;
    door.hash = ldg_box_hash(&door.box, ~door.order);
    return ldg_box_set_add(doors, name, &door);
}

uint64_t ldg_box_hash(const ledge_box *box, uint64_t seed) {
    uint64_t hash = ldg_mix(0, seed);
    int32_t fields[] = {box->x, box->y, box->w, box->h, box->bottom, box->top, box->surface};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        hash = ldg_mix(hash, (uint32_t)fields[i]);
    return ldg_mix(ldg_mix(hash, box->flags), 0);
}
