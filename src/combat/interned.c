#include "combat/interned.h"

#include <stdlib.h>

static ldg_interned_column padded_column(ldg_column column) {
    ldg_interned_column padded;
    for (int32_t i = 0, from = column.count - LDG_INTERNED_SPANS; i < LDG_INTERNED_SPANS;
         i++, from++) {
        padded.spans[i].bottom = from < 0 ? (int16_t)INT16_MIN : column.spans[from].bottom;
        padded.spans[i].top = from < 0 ? (int16_t)INT16_MIN : column.spans[from].top;
    }
    return padded;
}

ledge_status ldg_interned_start(ldg_interned_columns *columns, size_t capacity) {
    columns->capacity = capacity;
    columns->table_size = 1;
    while (columns->table_size < 2 * capacity) columns->table_size *= 2;
    columns->known = (ldg_interned_column *)malloc(columns->capacity * sizeof *columns->known);
    columns->table = (uint16_t *)calloc(columns->table_size, sizeof *columns->table);
    if (!columns->known || !columns->table) return LEDGE_OUT_OF_MEMORY;
    ldg_span everywhere = {LDG_ENDLESS_BOTTOM, LDG_ENDLESS_TOP, 0};
    ldg_column air = {NULL, 0}, wall = {&everywhere, 1};
    columns->known[LDG_PLAIN_COLUMN] = padded_column(air);
    columns->known[LDG_SPECIAL_COLUMN] = padded_column(wall);
    columns->count = LDG_FIRST_INTERNED;
    return LEDGE_OK;
}

static size_t hash_of_column(ldg_column column) {
    uint32_t hash = 0;
    for (int32_t i = 0; i < column.count; i++) {
        uint32_t span =
            (uint32_t)(uint16_t)column.spans[i].bottom << 16 | (uint16_t)column.spans[i].top;
        hash = (hash ^ hash >> 15 ^ span) * 0x9E3779B1U;
    }
    return hash >> 15;
}

uint16_t ldg_intern_column(ldg_interned_columns *columns, ldg_column column) {
    enum { MOST_PROBES = 32 }; /* so that no file, however made, is slow to open */
    if (column.count == 0 || (column.count == 1 && column.spans[0].bottom == LDG_ENDLESS_BOTTOM))
        return LDG_PLAIN_COLUMN;
    if (column.count > LDG_INTERNED_SPANS) return LDG_SPECIAL_COLUMN;
    ldg_interned_column padded = padded_column(column);
    size_t hash = hash_of_column(column);
    for (size_t probe = 0; probe < MOST_PROBES; probe++) {
        uint16_t *id = &columns->table[(hash + probe) & (columns->table_size - 1)];
        if (!*id) {
            if (columns->count == columns->capacity) break;
            *id = (uint16_t)columns->count++;
            columns->known[*id] = padded;
        }
        if (memcmp(&columns->known[*id], &padded, sizeof padded) == 0) return *id;
    }
    return LDG_SPECIAL_COLUMN;
}

ledge_status ldg_interned_finish(ldg_interned_columns *columns) {
    free(columns->table);
    columns->table = NULL;
    void *known = realloc(columns->known, columns->count * sizeof *columns->known);
    if (!known) return LEDGE_OUT_OF_MEMORY;
    columns->known = (ldg_interned_column *)known;
    return LEDGE_OK;
}

void ldg_interned_free(ldg_interned_columns *columns) {
    free(columns->known);
    free(columns->table);
}
