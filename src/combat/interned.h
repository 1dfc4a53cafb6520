/* Interned records: each different one is kept once, under an id. A storey's many cells share one
 * column, so it is in the cache when a ray needs it, and one vector holds it all. */
#ifndef LDG_INTERNED_H
#define LDG_INTERNED_H

#include "base.h"

enum { LDG_INTERNED_SPANS = 8 };

/* The solids that stop a ray, from the bottom up. Spare spans come first, below every ray. */
typedef struct ldg_interned_column {
    struct {
        int16_t bottom, top;
    } spans[LDG_INTERNED_SPANS];
} ldg_interned_column;

/* How a ray comes to a cell. Faces 0 to 3 are its borders in those directions of grid.h. Where
 * several apply, the highest counts. */
enum {
    LDG_FACE_CORNER = 4, /* it enters by one */
    LDG_FACE_INSIDE,     /* it starts there */
    LDG_FACE_TOUCHED,    /* it only passes a corner */
    LDG_FACES = 8
};

/* What a cell is to sight and to shots, by face: a code of skyline.h that is not one of faces, less
 * the cell's top, so that like walls share a record on any hill. Or else LDG_SPECIAL_FACE. */
enum { LDG_SPECIAL_FACE = INT16_MIN };
typedef struct ldg_faces {
    int16_t codes[2][LDG_FACES];
} ldg_faces;

typedef union ldg_record {
    ldg_interned_column column;
    ldg_faces faces;
} ldg_record;

typedef struct ldg_interned {
    ldg_record *known; /* by id */
    size_t count, capacity;
    uint16_t *table; /* while they are gathered: one more than each id, by hash */
    size_t table_size;
} ldg_interned;

/* Start with room for 1 to INT16_MAX records, intern them, and finish. After a failure they may be
 * freed. ldg_intern gives -1 for a new record that finds no room. */
ledge_status ldg_interned_start(ldg_interned *records, size_t capacity);
int32_t ldg_intern(ldg_interned *records, const ldg_record *record);
ledge_status ldg_interned_finish(ldg_interned *records);
void ldg_interned_free(ldg_interned *records);

#endif
