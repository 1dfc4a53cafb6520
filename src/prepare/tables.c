/* The life of tables. */
#include "prepare/draft.h"

#include <stdlib.h>

/* Labels take seconds to make, so they are tried only for a caller who gives plenty of room. */
enum { DEFAULT_BYTES_PER_CELL = 8, LEAST_BYTES_FOR_LABELS = 16 };

/* Stands for the struct, whose size varies, so that every machine builds the same. */
enum { STRUCT_ALLOWANCE = 640 };

/* Each part is taken if it suits the map and there is room for it. */
static bool fill_tables(ldg_tables_draft *draft, bool wants_labels) {
    bool wants_runs = false;
    return ldg_prepare_regions(draft) && ldg_prepare_ways(draft, &wants_runs) &&
           (!wants_runs || ldg_prepare_jump_tables(draft)) &&
           (!wants_labels || ldg_prepare_labels(draft));
}

ledge_status ledge_tables_create(const ledge_map *map, const ledge_body *body,
                                 int32_t bytes_per_cell, ledge_tables **out) {
    *out = NULL;
    ledge_body walker;
    if (!ldg_walker_read(map, body, &walker) || bytes_per_cell < 0) return LEDGE_BAD_ARGUMENT;
    ledge_tables *tables = (ledge_tables *)calloc(1, sizeof *tables);
    if (!tables) return LEDGE_OUT_OF_MEMORY;
    tables->map_hash = map->hash;
    tables->body = walker;
    tables->columns = (map->terrain.width + LDG_TILE_SIDE - 1) / LDG_TILE_SIDE;
    tables->rows = (map->terrain.height + LDG_TILE_SIDE - 1) / LDG_TILE_SIDE;

    LDG_ASSERT(sizeof *tables <= STRUCT_ALLOWANCE);
    int64_t room = (int64_t)ldg_terrain_cells(&map->terrain) *
                   (bytes_per_cell ? bytes_per_cell : DEFAULT_BYTES_PER_CELL);
    ldg_tables_draft draft = {tables,
                              ldg_map_bare(map),
                              map->baked,
                              (uint64_t)ldg_max(room - STRUCT_ALLOWANCE, 0),
                              {0, 0, LEDGE_OK}};
    ldg_pool_init(&draft.pool, 0);
    if (!fill_tables(&draft, bytes_per_cell >= LEAST_BYTES_FOR_LABELS)) {
        ledge_tables_destroy(tables);
        return LEDGE_OUT_OF_MEMORY;
    }
    *out = tables;
    return LEDGE_OK;
}

void ledge_tables_destroy(ledge_tables *tables) {
    for (int part = 0; tables && part < LDG_PARTS; part++) free(ldg_table_part(tables, part));
    free(tables);
}

size_t ledge_tables_bytes(const ledge_tables *tables) {
    size_t bytes = sizeof *tables;
    for (int part = 0; part < LDG_PARTS; part++) bytes += (size_t)tables->part_bytes[part];
    return bytes;
}
