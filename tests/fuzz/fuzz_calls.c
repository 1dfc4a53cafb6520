/* Sequences of calls with any 32-bit values, on a map that the input shapes too. */
#include "questions/questions.h"
#include "support.h"

#include <stdlib.h>

/* Puts the tables through their file, after trying a copy of it with one byte changed. */
static void reopen(dice *numbers, const ledge_map *map, const ledge_body *body,
                   ledge_tables **tables) {
    size_t size;
    (void)ledge_tables_save_memory(*tables, NULL, 0, &size);
    uint8_t *bytes = malloc(size);
    if (ledge_tables_save_memory(*tables, bytes, size, &size) != LEDGE_OK) abort();
    ledge_tables_destroy(*tables);
    uint8_t *changed = &bytes[roll(numbers, 0, (int32_t)size - 1)];
    ++*changed;
    if (ledge_tables_open_memory(map, body, bytes, size, tables) == LEDGE_OK) abort();
    --*changed;
    if (ledge_tables_open_memory(map, body, bytes, size, tables) != LEDGE_OK) abort();
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    dice numbers = {1, data, size};
    landscape kind = (landscape)roll(&numbers, 0, LANDSCAPES - 1);
    int32_t side = roll(&numbers, 1, 40), flags = roll(&numbers, 0, 3);
    dice seeded = {.state = (uint64_t)roll(&numbers, 0, 255)};
    ledge_map *map;
    if (roll_map(side <= 8 ? &numbers : &seeded, kind, side, (uint32_t)flags, &map) != LEDGE_OK)
        return 0;
    ledge_body walker = roll_body(&numbers, ledge_map_cell_size(map));
    ledge_tables *tables;
    (void)ledge_tables_create(map, &walker, roll_wild(&numbers, 0, 255), &tables);
    if (tables && roll(&numbers, 0, 3) == 1) reopen(&numbers, map, &walker, &tables);
    size_t cap = (size_t)roll(&numbers, 0, 3) << 14;

    asker self;
    if (asker_start(&self, map, numbers, cap) == LEDGE_OK) {
        if (tables) self.walker = walker;
        self.tables = tables;
        for (int i = 0; i < 40 && self.numbers.left > 0; i++) (void)ask_anything(&self);
        if (cap && ledge_search_bytes(self.search) > cap) abort();
    }
    asker_finish(&self);
    ledge_tables_destroy(tables);
    ledge_map_close(map);
    return 0;
}
