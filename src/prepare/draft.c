#include "prepare/draft.h"

#include <stdlib.h>

static size_t part_offset(int part) {
    LDG_ASSERT(part < LDG_PARTS);
    return offsetof(ledge_tables, first_piece) + (size_t)part * sizeof(void *);
}

void *ldg_table_part(const ledge_tables *tables, int part) {
    void *items;
    memcpy(&items, (const char *)tables + part_offset(part), sizeof items);
    return items;
}

void ldg_set_table_part(ledge_tables *tables, int part, void *items) {
    memcpy((char *)tables + part_offset(part), &items, sizeof items);
}

bool ldg_take_part(ldg_tables_draft *draft, int part, uint64_t count, size_t item_size) {
    ledge_tables *tables = draft->tables;
    uint64_t bytes = count * item_size;
    void *items = ldg_table_part(tables, part);
    LDG_ASSERT(bytes > 0 && bytes <= (items ? tables->part_bytes[part] : draft->room));
    if (bytes > SIZE_MAX) return false;
    items = items ? realloc(items, (size_t)bytes) : calloc((size_t)count, item_size);
    if (!items) return false;
    ldg_set_table_part(tables, part, items);
    draft->room += tables->part_bytes[part] - bytes;
    tables->part_bytes[part] = bytes;
    return true;
}
