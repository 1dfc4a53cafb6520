/* The reader of map files, as they come and with their size and hash made right. */
#include "map/format.h"
#include "questions/questions.h"
#include "support.h"

#include <stdlib.h>

static uint8_t *saved_bytes(const ledge_map *map, size_t *size) {
    (void)ledge_map_save_memory(map, NULL, 0, size);
    uint8_t *bytes = malloc(*size);
    if (!bytes || ledge_map_save_memory(map, bytes, *size, size) != LEDGE_OK) abort();
    return bytes;
}

/* Whatever opens must save, open again, and then save the same bytes. */
static void save_and_reopen(const ledge_map *map) {
    size_t size, size_again;
    uint8_t *bytes = saved_bytes(map, &size);
    ledge_map *reopened;
    if (ledge_map_open_memory(bytes, size, NULL, &reopened) != LEDGE_OK) abort();
    uint8_t *again = saved_bytes(reopened, &size_again);
    if (size_again != size || memcmp(bytes, again, size) != 0) abort();
    free(again);
    free(bytes);
    ledge_map_close(reopened);
}

static void open_and_ask(const uint8_t *bytes, size_t size) {
    ledge_fault fault = {NULL, 0, 0, 0};
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.fault = &fault;
    options.flags = (uint32_t)size % 4;
    ledge_map *map;
    if (ledge_map_open_memory(bytes, size, &options, &map) != LEDGE_OK) {
        if (map || !fault.cause) abort();
        return;
    }
    save_and_reopen(map);
    asker self;
    ledge_tables *tables = NULL;
    ledge_info info = LEDGE_INFO_INIT;
    if (ledge_map_info(map, &info) != LEDGE_OK) abort();
    if (asker_start(&self, map, (dice){.state = info.hash}, 0) == LEDGE_OK &&
        ledge_tables_create(map, NULL, 0, &tables) == LEDGE_OK) {
        self.tables = tables;
        for (int i = 0; i < 16; i++) (void)ask_anything(&self);
    }
    asker_finish(&self);
    ledge_tables_destroy(tables);
    ledge_map_close(map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    open_and_ask(data, size);
    uint8_t *mended = size >= LDG_HEADER_BYTES ? malloc(size) : NULL;
    if (!mended) return 0;
    ldg_hasher hasher = {0, 0, 0};
    ldg_hasher_feed(&hasher, data + LDG_HEADER_BYTES, size - LDG_HEADER_BYTES);
    memcpy(mended, data, size);
    ldg_encode(mended + LDG_HEADER_BYTES - 16, size, 8);
    ldg_encode(mended + LDG_HEADER_BYTES - 8, ldg_hasher_result(&hasher), 8);
    open_and_ask(mended, size);
    free(mended);
    return 0;
}
