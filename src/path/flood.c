#include "path/flood.h"

#include "util/sort.h"

/* A listed tile has its floors as its value, under a key that sorts by y, x and layer. */
static ldg_keyed listed_tile(ldg_place at, uint64_t floors) {
    ldg_keyed tile = {(uint64_t)at.y << 32 | (uint64_t)at.x << 16 | (uint64_t)at.layer, floors};
    return tile;
}

static ldg_place listed_place(ldg_keyed tile) {
    return ldg_place_of((uint16_t)(tile.key >> 16), (int32_t)(tile.key >> 32), (uint16_t)tile.key);
}

/* Lists one row of cells from sorted tiles that lie in one row, and gives the end of the list. */
static ledge_point *list_cell_row(const ldg_query *query, const ldg_keyed *tiles, size_t count,
                                  uint32_t row, ledge_point *points) {
    for (size_t first = 0, end = 0; first < count; first = end) {
        uint64_t in_any_layer = 0;
        while (end < count && tiles[end].key >> 16 == tiles[first].key >> 16)
            in_any_layer |= tiles[end++].value;
        for (uint64_t cells = in_any_layer & (uint64_t)0x0101010101010101 << row; cells;
             cells &= cells - 1)
            for (size_t i = first; i < end; i++)
                if (tiles[i].value >> ldg_lowest_bit(cells) & 1)
                    *points++ =
                        ldg_query_point(query, ldg_board_first(listed_place(tiles[i]), cells));
    }
    return points;
}

static ledge_status list_tiles(const ldg_query *query, ldg_keyed *tiles, size_t tile_count,
                               ledge_floors *floors) {
    uint64_t count = 0;
    for (size_t i = 0; i < tile_count; i++) count += ldg_board_count(tiles[i].value);
    ldg_sort(tiles, tile_count);
    ledge_point *points = ldg_query_list(query, count);
    if (!points) return query->pool->failure;
    floors->points = points;
    floors->count = (size_t)count;
    for (size_t first = 0, end = 0; first < tile_count; first = end) {
        while (end < tile_count && tiles[end].key >> 32 == tiles[first].key >> 32) end++;
        for (uint32_t row = 0; row < LDG_TILE_SIDE; row++)
            points = list_cell_row(query, tiles + first, end - first, row, points);
    }
    return LEDGE_OK;
}

ledge_status ldg_list_fill(ledge_search *search, const ldg_query *query, ledge_floors *floors) {
    const ldg_fill *fill = &search->fill;
    if (!ldg_reserve(query->pool, &search->spare, fill->index.count, sizeof(ldg_keyed)))
        return query->pool->failure;
    ldg_keyed *tiles = (ldg_keyed *)search->spare.items;
    for (uint32_t number = 0; number < fill->index.count; number++)
        tiles[number] =
            listed_tile(ldg_index_place(&fill->index, number), ldg_fill_floors(fill, number));
    return list_tiles(query, tiles, fill->index.count, floors);
}

static ledge_status list_dijkstra(ledge_search *search, const ldg_query *query,
                                  ledge_floors *floors) {
    const ldg_astar *astar = &search->astar;
    if (!ldg_reserve(query->pool, &search->spare, astar->index.count, sizeof(ldg_keyed)))
        return query->pool->failure;
    ldg_keyed *tiles = (ldg_keyed *)search->spare.items;
    for (uint32_t number = 0; number < astar->index.count; number++) {
        const ldg_astar_tile *tile = ldg_astar_tile_of(astar, number);
        tiles[number] = listed_tile(tile->at, ldg_astar_reached(tile));
    }
    return list_tiles(query, tiles, astar->index.count, floors);
}

typedef struct flood_question {
    ldg_place start;
    ledge_floors *floors;
} flood_question;

static ledge_status answer_flood(ledge_search *search, ldg_query *query, const void *asked) {
    const flood_question *question = (const flood_question *)asked;
    if (query->limit == INT64_MAX) { /* costs decide nothing */
        ledge_status status = ldg_fill_from(&search->fill, query, question->start, false);
        return status == LEDGE_OK ? ldg_list_fill(search, query, question->floors) : status;
    }
    ledge_status status = ldg_dijkstra(&search->astar, query, question->start, false);
    return status == LEDGE_OK ? list_dijkstra(search, query, question->floors) : status;
}

ledge_status ledge_flood(const ledge_map *map, ledge_search *search, ledge_point from,
                         const ledge_body *body, int32_t limit, const ledge_search_options *options,
                         ledge_floors *floors) {
    memset(floors, 0, sizeof *floors);
    ledge_search_options own;
    ldg_query query;
    if (limit < 0 || !ldg_query_read(map, search, body, options, &own, &query))
        return LEDGE_BAD_ARGUMENT;
    query.limit = ldg_limit_read(limit);
    ldg_floor start;
    ledge_status status = ldg_stand(map, from, &query.body, &start);
    if (status != LEDGE_OK) return status;
    flood_question question = {ldg_floor_place(&start), floors};
    return ldg_search_answer(search, &query, answer_flood, &question);
}

ledge_status ledge_random_floor(const ledge_map *map, ledge_search *search, ledge_point from,
                                const ledge_body *body, int32_t limit, uint64_t seed,
                                const ledge_search_options *options, ledge_point *floor) {
    ledge_floors floors;
    ledge_status status = ledge_flood(map, search, from, body, limit, options, &floors);
    if (status != LEDGE_OK) return status;
    /* SplitMix64's mixing, so that seeds that count up give unrelated floors. */
    seed += 0x9E3779B97F4A7C15U;
    seed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9U;
    seed = (seed ^ seed >> 27) * 0x94D049BB133111EBU;
    *floor = floors.points[(seed ^ seed >> 31) % floors.count];
    return LEDGE_OK;
}
