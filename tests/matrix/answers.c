/* One seeded run of questions, and the hash of its answers, which is the same everywhere.
 *
 *   answers write          writes the four maps into this folder
 *   answers ask FLAGS      opens them with those LEDGE_MAP_ flags, and prints the hash */
#include "questions/questions.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 160, QUESTIONS = 2000 }; /* for each map and each kind of tables */

static const char *const paths[LANDSCAPES] = {"hills.ledge", "maze.ledge", "town.ledge",
                                              "village.ledge"};

static void check(ledge_status status) {
    if (status == LEDGE_OK) return;
    (void)fprintf(stderr, "answers: %s\n", ledge_status_name(status));
    exit(EXIT_FAILURE);
}

static void write_map(landscape kind) {
    ledge_map *map;
    dice numbers = {.state = 7 + (uint64_t)kind};
    check(roll_map(&numbers, kind, SIDE, 0, &map));
    check(ledge_map_save(map, paths[kind]));
    ledge_map_close(map);
}

/* A copy, so that each platform's writer and reader are part of the run too. */
static ledge_map *open_copy(landscape kind, uint32_t flags) {
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.flags = flags;
    ledge_map *map;
    check(ledge_map_open(paths[kind], &map));
    check(ledge_map_save(map, "copy.ledge"));
    ledge_map_close(map);
    check(ledge_map_open_with("copy.ledge", &options, &map));
    return map;
}

/* Tables too go through a file. */
static ledge_tables *prepare(const ledge_map *map, const ledge_body *body, int32_t table_bytes) {
    ledge_tables *tables;
    check(ledge_tables_create(map, body, table_bytes, &tables));
    check(ledge_tables_save(tables, "copy.tables"));
    ledge_tables_destroy(tables);
    check(ledge_tables_open(map, body, "copy.tables", &tables));
    return tables;
}

static uint64_t ask_map(const ledge_map *map, int32_t table_bytes, uint64_t hash) {
    asker self;
    check(asker_start(&self, map, (dice){.state = hash}, 0));
    self.walker.jump = table_bytes ? 0 : 2 * ledge_map_cell_size(map);
    ledge_tables *tables = prepare(map, &self.walker, table_bytes);
    self.tables = tables;
    self.hash = hash;
    for (int i = 0; i < QUESTIONS; i++) (void)ask_anything(&self);
    check(self.answered > QUESTIONS / 4 ? LEDGE_OK : LEDGE_BAD_ARGUMENT); /* not mere refusals */
    asker_finish(&self);
    ledge_tables_destroy(tables);
    return self.hash;
}

int main(int argc, char **argv) {
    uint64_t hash = 1;
    for (landscape kind = HILLS; kind < LANDSCAPES; kind++) {
        if (argc == 2 && strcmp(argv[1], "write") == 0) {
            write_map(kind);
            continue;
        }
        check(argc == 3 ? LEDGE_OK : LEDGE_BAD_ARGUMENT);
        ledge_map *map = open_copy(kind, (uint32_t)strtoul(argv[2], NULL, 10));
        hash = ask_map(map, 200, ask_map(map, 0, hash));
        ledge_map_close(map);
    }
    if (argc == 3) printf("%016" PRIx64 "\n", hash);
    return EXIT_SUCCESS;
}
