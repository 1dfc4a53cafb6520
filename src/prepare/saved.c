/* Tables in a file: a header, the front of the struct, and then its arrays as they lie in memory.
 * They can always be made again, so a file serves only the release and byte order that wrote it. */
#include "move/traits.h"
#include "prepare/draft.h"
#include "util/file.h"

#include <stdlib.h>

#define TABLES_MAGIC "\x89LEDGET\n"
#define FRONT_BYTES offsetof(ledge_tables, first_piece)

typedef struct tables_header {
    char magic[8];
    uint64_t writer; /* its release and byte order */
    uint64_t hash;   /* of `writer` and of all that follows the header */
} tables_header;

static uint64_t this_writer(void) {
    const uint64_t facts[] = {FRONT_BYTES, LDG_PARTS};
    ldg_hasher hasher = {0, 0, 0};
    ldg_hasher_feed(&hasher, (const uint8_t *)LEDGE_VERSION, sizeof LEDGE_VERSION);
    ldg_hasher_feed(&hasher, (const uint8_t *)facts, sizeof facts);
    return ldg_hasher_result(&hasher);
}

static void put_table_content(ldg_sink *sink, const ledge_tables *tables) {
    ldg_put_bytes(sink, tables, FRONT_BYTES);
    for (int part = 0; part < LDG_PARTS; part++)
        if (tables->part_bytes[part])
            ldg_put_bytes(sink, ldg_table_part(tables, part), (size_t)tables->part_bytes[part]);
}

static void put_tables(ldg_sink *sink, const void *tables) {
    tables_header header = {{0}, this_writer(), 0};
    memcpy(header.magic, TABLES_MAGIC, sizeof header.magic);
    ldg_hasher hasher = {0, 0, 0};
    ldg_sink hashed = {NULL, NULL, &hasher, 0};
    ldg_put_bytes(&hashed, &header.writer, sizeof header.writer);
    put_table_content(&hashed, (const ledge_tables *)tables);
    ldg_encode((uint8_t *)&header.hash, ldg_hasher_result(&hasher), sizeof header.hash);
    ldg_put_bytes(sink, &header, sizeof header);
    put_table_content(sink, (const ledge_tables *)tables);
}

ledge_status ledge_tables_save(const ledge_tables *tables, const char *path) {
    return ldg_file_save(path, put_tables, tables);
}

ledge_status ledge_tables_save_memory(const ledge_tables *tables, void *bytes, size_t capacity,
                                      size_t *size) {
    ldg_sink counter = {NULL, NULL, NULL, sizeof(tables_header)},
             sink = {NULL, (uint8_t *)bytes, NULL, 0};
    put_table_content(&counter, tables);
    *size = (size_t)counter.size;
    if (*size > capacity) return LEDGE_SHORT_BUFFER;
    put_tables(&sink, tables);
    return LEDGE_OK;
}

typedef struct tables_reader {
    FILE *file;
    const uint8_t *memory;
    uint64_t left;
    ldg_hasher hasher;
} tables_reader;

static ledge_status take_table_bytes(tables_reader *reader, void *bytes, uint64_t size) {
    if (size > reader->left) return LEDGE_DAMAGED_TABLES;
    if (reader->file && fread(bytes, 1, (size_t)size, reader->file) != size)
        return LEDGE_FILE_ERROR;
    if (!reader->file) {
        memcpy(bytes, reader->memory, (size_t)size);
        reader->memory += size;
    }
    ldg_hasher_feed(&reader->hasher, (const uint8_t *)bytes, (size_t)size);
    reader->left -= size;
    return LEDGE_OK;
}

/* Another release's file is only hashed, to tell whether it is stale or damaged. */
static ledge_status skip_table_content(tables_reader *reader) {
    uint8_t chunk[4096];
    ledge_status status = LEDGE_OK;
    while (status == LEDGE_OK && reader->left > 0)
        status = take_table_bytes(reader, chunk,
                                  reader->left < sizeof chunk ? reader->left : sizeof chunk);
    return status;
}

static ledge_status take_table_content(tables_reader *reader, ledge_tables *tables) {
    ledge_status status = take_table_bytes(reader, tables, FRONT_BYTES);
    for (int part = 0; part < LDG_PARTS && status == LEDGE_OK; part++) {
        uint64_t size = tables->part_bytes[part];
        if (size == 0) continue;
        if (size > reader->left) return LEDGE_DAMAGED_TABLES;
        void *items = size <= SIZE_MAX ? malloc((size_t)size) : NULL;
        ldg_set_table_part(tables, part, items);
        status = items ? take_table_bytes(reader, items, size) : (ledge_status)LEDGE_OUT_OF_MEMORY;
    }
    return status;
}

static ledge_status take_tables(tables_reader *reader, const ledge_map *map, const ledge_body *body,
                                ledge_tables *tables) {
    tables_header header;
    ledge_status status = take_table_bytes(reader, &header, sizeof header);
    if (status != LEDGE_OK) return status;
    if (memcmp(header.magic, TABLES_MAGIC, sizeof header.magic) != 0) return LEDGE_DAMAGED_TABLES;
    memset(&reader->hasher, 0, sizeof reader->hasher);
    ldg_hasher_feed(&reader->hasher, (const uint8_t *)&header.writer, sizeof header.writer);
    bool is_ours = header.writer == this_writer();
    status = is_ours ? take_table_content(reader, tables) : skip_table_content(reader);
    if (status != LEDGE_OK) return status;
    if (reader->left > 0 || ldg_hasher_result(&reader->hasher) !=
                                ldg_decode((const uint8_t *)&header.hash, sizeof header.hash))
        return LEDGE_DAMAGED_TABLES;
    return is_ours && tables->map_hash == map->hash &&
                   ldg_bodies_move_alike(map, &tables->body, body)
               ? LEDGE_OK
               : LEDGE_STALE_TABLES;
}

static ledge_status open_tables(tables_reader *reader, const ledge_map *map, const ledge_body *body,
                                ledge_tables **out) {
    ledge_body walker;
    if (!ldg_walker_read(map, body, &walker)) return LEDGE_BAD_ARGUMENT;
    ledge_tables *tables = (ledge_tables *)calloc(1, sizeof *tables);
    ledge_status status =
        tables ? take_tables(reader, map, &walker, tables) : (ledge_status)LEDGE_OUT_OF_MEMORY;
    if (status == LEDGE_OK)
        *out = tables;
    else
        ledge_tables_destroy(tables);
    return status;
}

ledge_status ledge_tables_open_memory(const ledge_map *map, const ledge_body *body,
                                      const void *bytes, size_t size, ledge_tables **out) {
    *out = NULL;
    tables_reader reader = {NULL, (const uint8_t *)bytes, size, {0, 0, 0}};
    return open_tables(&reader, map, body, out);
}

ledge_status ledge_tables_open(const ledge_map *map, const ledge_body *body, const char *path,
                               ledge_tables **out) {
    *out = NULL;
    tables_reader reader = {NULL, NULL, 0, {0, 0, 0}};
    reader.file = ldg_file_open(path, &reader.left);
    ledge_status status =
        reader.file ? open_tables(&reader, map, body, out) : (ledge_status)LEDGE_FILE_ERROR;
    ldg_file_close(reader.file);
    return status;
}
