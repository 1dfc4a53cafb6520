/* Interned columns: the different lists of solids that stop rays in a map, each once. A storey's
 * many cells share one, so it is in the cache when a ray needs it, and one vector holds it all. */
#ifndef LDG_INTERNED_H
#define LDG_INTERNED_H

#include "map/terrain.h"

enum { LDG_INTERNED_SPANS = 8 };

/* From the bottom up. Spare spans come first, and are below every ray. */
typedef struct ldg_interned_column {
    struct {
        int16_t bottom, top;
    } spans[LDG_INTERNED_SPANS];
} ldg_interned_column;

/* Ids. */
enum {
    LDG_PLAIN_COLUMN,   /* only ground or a void, so the cell's top says all */
    LDG_SPECIAL_COLUMN, /* any other with no id: solid throughout, for a closer look */
    LDG_FIRST_INTERNED
};

typedef struct ldg_interned_columns {
    ldg_interned_column *known;
    size_t count, capacity;
    uint16_t *table; /* while they are gathered: ids, by hash */
    size_t table_size;
} ldg_interned_columns;

/* Start with room for LDG_FIRST_INTERNED to UINT16_MAX columns, find each cell's, and finish. After
 * a failure they may be freed. */
ledge_status ldg_interned_start(ldg_interned_columns *columns, size_t capacity);
uint16_t ldg_intern_column(ldg_interned_columns *columns, ldg_column column);
ledge_status ldg_interned_finish(ldg_interned_columns *columns);
void ldg_interned_free(ldg_interned_columns *columns);

#endif
