#include "path/tables.h"

#include "path/landmarks.h"
#include "path/regions.h"
#include "path/runs.h"
#include "path/search.h"

#include <stdlib.h>

enum { DEFAULT_BYTES_PER_CELL = 8 };
#define TABLE_TILE_BYTES (LDG_TILES_FLOORS * sizeof(ldg_ways) + sizeof(ldg_region_bits))

typedef struct tables_draft {
    ledge_tables *tables;
    const ledge_map *map; /* without its doors and boxes */
    uint64_t room;        /* how many more bytes the tables may take */
} tables_draft;

static void *take_table(tables_draft *draft, uint64_t count, size_t item_size) {
    void *table =
        count > 0 && count <= SIZE_MAX / item_size ? calloc((size_t)count, item_size) : NULL;
    draft->room -= count * item_size;
    draft->tables->bytes += (size_t)count * item_size;
    return table;
}

static uint32_t upper_layers_of(const ldg_terrain *terrain, ldg_place tile) {
    int32_t most = 1;
    for (uint32_t spot = 0; spot < LDG_TILES_FLOORS; spot++) {
        ldg_place place = ldg_place_in(tile, spot);
        size_t cell = ldg_terrain_cell(terrain, place.x, place.y);
        if (ldg_terrain_has(terrain, place.x, place.y) && ldg_terrain_is_layered(terrain, cell))
            most =
                (int32_t)ldg_max(most, ldg_terrain_layers(terrain, cell, LEDGE_STOPS_BODIES).count);
    }
    return (uint32_t)most - 1;
}

static ldg_place ground_tile(const ledge_tables *tables, uint32_t number) {
    return ldg_place_of((int32_t)number % tables->columns, (int32_t)number / tables->columns, 0);
}

/* Numbers the tiles of the upper layers, as far as there is room for them. */
static bool number_upper_tiles(tables_draft *draft) {
    ledge_tables *tables = draft->tables;
    uint32_t ground_count = tables->tile_count;
    tables->first_upper = (uint32_t *)take_table(draft, ground_count + 1, sizeof(uint32_t));
    if (!tables->first_upper) return false;
    for (uint32_t number = 0; number < ground_count; number++) {
        uint32_t layers = upper_layers_of(&draft->map->terrain, ground_tile(tables, number));
        tables->first_upper[number] = tables->tile_count;
        if ((uint64_t)(tables->tile_count + layers) * TABLE_TILE_BYTES <= draft->room)
            tables->tile_count += layers;
        else
            tables->has_all_layers = false;
    }
    tables->first_upper[ground_count] = tables->tile_count;
    return true;
}

/* Asks the rule about each doubt, so that only those with a move of another kind remain. */
static ldg_ways settle_doubts(const tables_draft *draft, ldg_place place, uint32_t ways) {
    ldg_moves moves;
    ldg_list_moves(draft->map, place, ways >> LDG_DOUBTS_SHIFT, false, &draft->tables->body,
                   &moves);
    uint32_t exits = 0, doubts = 0;
    for (const ldg_hop *hop = moves.hops; hop < moves.hops + moves.count; hop++)
        *(hop->layer == place.layer && !hop->jumps ? &exits : &doubts) |= 1U << hop->direction;
    return (ldg_ways)((ways & LDG_EXITS) | (exits & ~doubts) | doubts << LDG_DOUBTS_SHIFT);
}

static void fill_ways(const tables_draft *draft) {
    ledge_tables *tables = draft->tables;
    for (int32_t ground = 0; ground < tables->columns * tables->rows; ground++) {
        ldg_place tile = ground_tile(tables, (uint32_t)ground);
        for (uint32_t number; (number = ldg_table_tile(tables, tile)) != LDG_NONE; tile.layer++) {
            ldg_ways *ways = tables->ways + (size_t)number * LDG_TILES_FLOORS;
            ldg_find_ways(draft->map, &tables->body, tile, false, ways);
            for (uint32_t spot = 0; spot < LDG_TILES_FLOORS; spot++)
                if (ways[spot] > LDG_EXITS)
                    ways[spot] = settle_doubts(draft, ldg_place_in(tile, spot), ways[spot]);
        }
    }
}

/* The parts that take searches to make. */
static ledge_status survey_map(tables_draft *draft, ledge_search *search) {
    ledge_tables *tables = draft->tables;
    ldg_query query = {draft->map, tables->body, tables, NULL, INT64_MAX, &search->pool, NULL};
    ldg_place hub;
    ledge_status status = ldg_mark_regions(&query, tables->regions, &hub);
    if (status != LEDGE_OK) return status == LEDGE_VOID ? LEDGE_OK : status;

    uint64_t floors = (uint64_t)tables->tile_count * LDG_TILES_FLOORS;
    uint64_t fit = draft->room / (floors * sizeof(int32_t));
    if (fit < LDG_BEARINGS_AT_ONCE || !tables->has_all_layers) return LEDGE_OK;
    status = ldg_wave_spread(&search->forward, &query, hub, false, INT32_MAX);
    if (status != LEDGE_OK || !ldg_bearings_would_pay(&search->forward, hub)) return status;
    uint64_t count =
        fit < LDG_MOST_BEARINGS ? fit - fit % LDG_BEARINGS_AT_ONCE : (uint64_t)LDG_MOST_BEARINGS;
    tables->bearing_count = (int32_t)count;
    tables->bearings = (int32_t *)take_table(draft, floors * count, sizeof(int32_t));
    if (!tables->bearings) return LEDGE_OUT_OF_MEMORY;
    return ldg_take_bearings(&query, &search->forward, hub, tables);
}

static ledge_status fill_tables(tables_draft *draft) {
    ledge_tables *tables = draft->tables;
    const ldg_terrain *terrain = &draft->map->terrain;
    tables->columns = (terrain->width + LDG_TILES_SIDE - 1) / LDG_TILES_SIDE;
    tables->rows = (terrain->height + LDG_TILES_SIDE - 1) / LDG_TILES_SIDE;
    tables->tile_count = (uint32_t)(tables->columns * tables->rows);
    tables->has_all_layers = true;
    if ((tables->tile_count + 1) * (TABLE_TILE_BYTES + sizeof(uint32_t)) > draft->room)
        return LEDGE_OK;

    if (terrain->blocks && !number_upper_tiles(draft)) return LEDGE_OUT_OF_MEMORY;
    tables->ways =
        (ldg_ways *)take_table(draft, tables->tile_count, LDG_TILES_FLOORS * sizeof(ldg_ways));
    tables->regions =
        (ldg_region_bits *)take_table(draft, tables->tile_count, sizeof(ldg_region_bits));
    if (!tables->ways || !tables->regions) return LEDGE_OUT_OF_MEMORY;
    fill_ways(draft);

    uint64_t cells = ldg_terrain_cells(terrain), glide_words = ldg_glide_words(terrain);
    if (cells * sizeof(uint32_t) <= draft->room && ldg_runs_would_pay(tables)) {
        tables->runs = (uint32_t *)take_table(draft, cells, sizeof(uint32_t));
        if (!tables->runs || !ldg_measure_runs(terrain, tables)) return LEDGE_OUT_OF_MEMORY;
    }
    if (tables->runs && glide_words * sizeof(uint64_t) <= draft->room) {
        tables->glides = (uint64_t *)take_table(draft, glide_words, sizeof(uint64_t));
        if (!tables->glides) return LEDGE_OUT_OF_MEMORY;
        ldg_mark_glides(terrain, tables);
    }
    ledge_search *search;
    ledge_status status = ledge_search_create(0, &search);
    if (status == LEDGE_OK) status = survey_map(draft, search);
    ledge_search_destroy(search);
    return status;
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
    tables->bytes = sizeof *tables;

    /* A fixed allowance for the struct, whose size varies, so that every machine builds the same.
     */
    enum { STRUCT_ALLOWANCE = 256 };
    int64_t room = (int64_t)ldg_terrain_cells(&map->terrain) *
                   (bytes_per_cell ? bytes_per_cell : DEFAULT_BYTES_PER_CELL);
    ledge_map bare = ldg_map_bare(map);
    tables_draft draft = {tables, &bare, (uint64_t)ldg_max(room - STRUCT_ALLOWANCE, 0)};
    ledge_status status = fill_tables(&draft);
    if (status == LEDGE_OK)
        *out = tables;
    else
        ledge_tables_destroy(tables);
    return status;
}

void ledge_tables_destroy(ledge_tables *tables) {
    if (!tables) return;
    free(tables->first_upper);
    free(tables->ways);
    free(tables->regions);
    free(tables->runs);
    free(tables->glides);
    free(tables->bearings);
    free(tables);
}

size_t ledge_tables_bytes(const ledge_tables *tables) {
    return tables->bytes;
}

bool ldg_tables_serve(const ledge_tables *tables, const ledge_map *map, const ledge_body *body) {
    const ledge_body *own = &tables->body;
    bool jumps = body->jump > body->step;
    bool jumps_alike = jumps ? own->jump == body->jump && own->jump_cost == body->jump_cost
                             : own->jump <= own->step;
    return tables->map_hash == map->hash && own->height == body->height &&
           own->step == body->step && own->drop == body->drop && jumps_alike &&
           ((own->avoid ^ body->avoid) & ~(1U << LEDGE_SURFACE_NO_WALK)) == 0 &&
           own->open_sides == body->open_sides;
}
