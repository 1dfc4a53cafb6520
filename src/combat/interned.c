#include "combat/interned.h"

#include "util/hash.h"

#include <stdlib.h>

ledge_status ldg_interned_start(ldg_interned *records, size_t capacity) {
    LDG_ASSERT(capacity >= 1 && capacity <= INT16_MAX);
    records->capacity = capacity;
    records->table_size = 1;
    while (records->table_size < 2 * capacity) records->table_size *= 2;
    records->known = (ldg_record *)malloc(capacity * sizeof *records->known);
    records->table = (uint16_t *)calloc(records->table_size, sizeof *records->table);
    return records->known && records->table ? LEDGE_OK : LEDGE_OUT_OF_MEMORY;
}

static size_t hash_of_record(const ldg_record *record) {
    uint64_t words[4];
    memcpy(words, record, sizeof words);
    return (size_t)ldg_mix(ldg_mix(words[0], 0) + words[1], ldg_mix(words[2], 0) * 3 + words[3]);
}

int32_t ldg_intern(ldg_interned *records, const ldg_record *record) {
    enum { MOST_PROBES = 32 }; /* so that no file, however made, is slow to open */
    size_t hash = hash_of_record(record);
    for (size_t probe = 0; probe < MOST_PROBES; probe++) {
        uint16_t *entry = &records->table[(hash + probe) & (records->table_size - 1)];
        if (!*entry) {
            if (records->count == records->capacity) break;
            records->known[records->count++] = *record;
            *entry = (uint16_t)records->count;
        }
        if (memcmp(&records->known[*entry - 1].faces, &record->faces, sizeof record->faces) == 0)
            return *entry - 1;
    }
    return -1;
}

ledge_status ldg_interned_finish(ldg_interned *records) {
    free(records->table);
    records->table = NULL;
    if (records->count == 0) {
        free(records->known);
        records->known = NULL;
        return LEDGE_OK;
    }
    void *known = realloc(records->known, records->count * sizeof *records->known);
    if (!known) return LEDGE_OUT_OF_MEMORY;
    records->known = (ldg_record *)known;
    return LEDGE_OK;
}

void ldg_interned_free(ldg_interned *records) {
    free(records->known);
    free(records->table);
}
