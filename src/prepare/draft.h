/* Tables in the making, and the steps that fill them in. Each step gives false if
 * memory ran out. */
#ifndef LDG_PREPARE_DRAFT_H
#define LDG_PREPARE_DRAFT_H

#include "path/query.h"

typedef struct ldg_tables_draft {
    ledge_tables *tables;
    ledge_map bare;         /* the map with its doors open */
    const ledge_map *baked; /* and shut */
    uint64_t room;          /* how many more bytes the tables may take */
    ldg_pool pool;          /* for what is needed only meanwhile */
} ldg_tables_draft;

/* One of the tables' arrays, by its LDG_PART_ number. */
void *ldg_table_part(const ledge_tables *tables, int part);
void ldg_set_table_part(ledge_tables *tables, int part, void *items);

/* Gives a part `count` items, or cuts it down to them. New ones are zeros. There must be room. */
bool ldg_take_part(ldg_tables_draft *draft, int part, uint64_t count, size_t item_size);

bool ldg_prepare_regions(ldg_tables_draft *draft);
bool ldg_prepare_ways(ldg_tables_draft *draft, bool *wants_runs);
bool ldg_prepare_jump_tables(ldg_tables_draft *draft);
bool ldg_prepare_labels(ldg_tables_draft *draft);

#endif
