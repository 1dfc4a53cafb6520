#include "path/flood.h"

#include <stdlib.h>

ledge_status ldg_flood_from(ldg_wave *wave, ldg_query *query, ledge_point from, int64_t limit) {
    ldg_floor start;
    ledge_status status = ldg_stand(query->map, from, &query->body, &start);
    if (status != LEDGE_OK) return status;
    if (limit == INT64_MAX) query->body.jump_cost = 0; /* costs decide nothing */
    return ldg_wave_spread(wave, query, ldg_place_at(query->map, start.at), false, limit);
}

typedef struct listed_tile {
    ldg_place at;
    uint64_t floors;
} listed_tile;

static int compare_listed_tiles(const void *first, const void *second) {
    ldg_place a = ((const listed_tile *)first)->at, b = ((const listed_tile *)second)->at;
    return a.y != b.y ? a.y - b.y : a.x != b.x ? a.x - b.x : a.layer - b.layer;
}

/* Lists one row of cells from sorted tiles that lie in one row, and gives the end of the list. */
static ledge_point *list_cell_row(const ledge_map *map, const listed_tile *tiles, size_t count,
                                  uint32_t row, ledge_point *points) {
    for (size_t first = 0, end = 0; first < count; first = end) {
        uint64_t in_any_layer = 0;
        while (end < count && tiles[end].at.x == tiles[first].at.x)
            in_any_layer |= tiles[end++].floors;
        for (uint64_t spots = in_any_layer & (uint64_t)0xFF << (row * LDG_TILES_SIDE); spots;
             spots &= spots - 1) {
            uint32_t spot = ldg_lowest_bit(spots);
            for (size_t i = first; i < end; i++)
                if (tiles[i].floors >> spot & 1)
                    *points++ = ldg_point_at(map, ldg_place_in(tiles[i].at, spot));
        }
    }
    return points;
}

ledge_status ldg_list_flood(ledge_search *search, const ldg_query *query, ledge_floors *floors) {
    const ldg_wave *wave = &search->forward;
    size_t tile_count = wave->index.count;
    if (!ldg_reserve(query->pool, &search->by_tile, tile_count, sizeof(listed_tile)))
        return query->pool->failure;
    listed_tile *tiles = (listed_tile *)search->by_tile.items;
    uint64_t count = 0;
    for (uint32_t number = 0; number < tile_count; number++) {
        tiles[number].at = ldg_wave_tile(wave, number)->at;
        tiles[number].floors = ldg_tiles_reached(ldg_wave_tile(wave, number));
        count += ldg_count_spots(tiles[number].floors);
    }
    qsort(tiles, tile_count, sizeof *tiles, compare_listed_tiles);

    ledge_point *points = ldg_query_list(query, count);
    if (!points) return query->pool->failure;
    floors->points = points;
    floors->count = (size_t)count;
    for (size_t first = 0, end = 0; first < tile_count; first = end) {
        while (end < tile_count && tiles[end].at.y == tiles[first].at.y) end++;
        for (uint32_t row = 0; row < LDG_TILES_SIDE; row++)
            points = list_cell_row(query->map, tiles + first, end - first, row, points);
    }
    return LEDGE_OK;
}

typedef struct flood_question {
    ledge_point from;
    int64_t limit;
    ledge_floors *floors;
} flood_question;

static ledge_status answer_flood(ledge_search *search, ldg_query *query, const void *asked) {
    const flood_question *question = (const flood_question *)asked;
    ledge_status status = ldg_flood_from(&search->forward, query, question->from, question->limit);
    return status == LEDGE_OK ? ldg_list_flood(search, query, question->floors) : status;
}

ledge_status ledge_flood(const ledge_map *map, ledge_search *search, ledge_point from,
                         const ledge_body *body, int32_t limit, const ledge_search_options *options,
                         ledge_floors *floors) {
    memset(floors, 0, sizeof *floors);
    ldg_query query;
    if (!ldg_query_read(map, search, body, options, &query) || limit < 0) return LEDGE_BAD_ARGUMENT;
    flood_question question = {from, ldg_limit_read(limit), floors};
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
