/* Fields: for every floor around a target, the next move toward it and the best move away. */
#include "path/search.h"

#include <stdlib.h>

#define OUT_OF_FIELD INT64_MAX
enum { FIELD_STAYS = LDG_DIRECTIONS };

typedef struct field_entry {
    int64_t cost;
    int16_t z, toward_z, away_z;
    uint8_t toward, away; /* directions, or FIELD_STAYS */
} field_entry;

/* It has the tiles of the wave that it was made from, under the same numbers. */
struct ledge_field {
    ldg_pool pool;
    ldg_index tiles;
    ldg_array entries; /* by tile and spot */
    int32_t width, height;
    int32_t layers; /* 0 when it is empty */
};

ledge_status ledge_field_create(size_t max_bytes, ledge_field **out) {
    *out = (ledge_field *)calloc(1, sizeof **out);
    if (!*out) return LEDGE_OUT_OF_MEMORY;
    ldg_pool_init(&(*out)->pool, max_bytes);
    return LEDGE_OK;
}

static void free_field_arrays(ledge_field *field) {
    ldg_index_free(&field->pool, &field->tiles);
    ldg_array_free(&field->pool, &field->entries);
}

void ledge_field_destroy(ledge_field *field) {
    if (field) free_field_arrays(field);
    free(field);
}

static field_entry *field_tile(const ledge_field *field, uint32_t number) {
    return (field_entry *)field->entries.items + (size_t)number * LDG_TILES_FLOORS;
}

static const field_entry *field_entry_at(const ledge_field *field, ldg_place place) {
    uint32_t number = ldg_index_find(&field->tiles, ldg_tiles_of(place));
    return number == LDG_NONE ? NULL : field_tile(field, number) + ldg_spot_of(place);
}

static bool number_field_tiles(ledge_field *field, const ldg_wave *wave) {
    if (!ldg_index_start(&field->pool, &field->tiles, wave->index.slot_count)) return false;
    for (uint32_t number = 0; number < wave->index.count; number++)
        if (ldg_index_enter(&field->pool, &field->tiles, ldg_wave_tile(wave, number)->at) ==
            LDG_NONE)
            return false;
    return ldg_reserve(&field->pool, &field->entries, wave->index.count,
                       LDG_TILES_FLOORS * sizeof(field_entry));
}

/* Costs up to the queue's key are final, even if the wave was cut short. */
static void note_moves_toward(const ldg_wave *wave, const ldg_tile *tile, field_entry *entries) {
    const ledge_map *map = wave->query->map;
    for (uint32_t spot = 0; spot < LDG_TILES_FLOORS; spot++) {
        uint64_t mark = tile->marks[spot];
        field_entry *entry = &entries[spot];
        entry->cost = (int64_t)(mark >> LDG_KEY_SHIFT);
        if (entry->cost > wave->queue.key) {
            entry->cost = OUT_OF_FIELD;
            continue;
        }
        ldg_place place = ldg_place_in(tile->at, spot);
        entry->z = entry->toward_z = entry->away_z = (int16_t)ldg_point_at(map, place).z;
        entry->toward = entry->away = FIELD_STAYS;
        if (ldg_mark_is_origin(mark)) continue;
        entry->toward = (uint8_t)ldg_opposite(mark % LDG_DIRECTIONS);
        entry->toward_z = (int16_t)ldg_point_at(map, ldg_place_before(place, mark)).z;
    }
}

/* The best move away so far from one floor. */
typedef struct flight {
    int64_t cost;
    ldg_place end;
    uint32_t direction;
} flight;

LDG_INLINE void weigh_flight(const ldg_query *query, const field_entry *entry, ldg_place end,
                             uint32_t direction, flight *best) {
    flight own = {entry ? entry->cost : OUT_OF_FIELD, end, direction};
    if (own.cost > best->cost && ldg_query_allows(query, end)) *best = own;
}

static void weigh_doubtful_flights(const ldg_query *query, const ledge_field *field,
                                   ldg_place place, uint32_t doubts, flight *best) {
    ldg_moves moves;
    ldg_list_moves(query->map, place, doubts, false, &query->body, &moves);
    for (int32_t i = 0; i < moves.count; i++) {
        ldg_place end = ldg_hop_end(place, moves.hops[i]);
        weigh_flight(query, field_entry_at(field, end), end, moves.hops[i].direction, best);
    }
}

static void note_moves_away(const ldg_query *query, const ledge_field *field, ldg_place tile,
                            field_entry *entries) {
    ldg_ways ways[LDG_TILES_FLOORS];
    ldg_find_ways(query->map, &query->body, tile, false, ways);
    for (uint32_t spot = 0; spot < LDG_TILES_FLOORS; spot++) {
        if (entries[spot].cost == OUT_OF_FIELD) continue;
        ldg_place place = ldg_place_in(tile, spot);
        flight best = {entries[spot].cost, place, FIELD_STAYS};
        for (uint32_t exits = ways[spot] & LDG_EXITS; exits; exits &= exits - 1) {
            uint32_t direction = ldg_lowest_bit(exits);
            ldg_place end = ldg_place_beside(place, direction, place.layer);
            bool is_near = ldg_same_place(ldg_tiles_of(end), tile);
            weigh_flight(query, is_near ? &entries[ldg_spot_of(end)] : field_entry_at(field, end),
                         end, direction, &best);
        }
        if (ways[spot] > LDG_EXITS)
            weigh_doubtful_flights(query, field, place, ways[spot] >> LDG_DOUBTS_SHIFT, &best);
        entries[spot].away = (uint8_t)best.direction;
        entries[spot].away_z = (int16_t)ldg_point_at(query->map, best.end).z;
    }
}

static ledge_status fill_field(ledge_field *field, const ldg_wave *wave) {
    if (!number_field_tiles(field, wave)) {
        free_field_arrays(field); /* what an earlier field left may be in the way */
        if (!number_field_tiles(field, wave)) return field->pool.failure;
    }
    field->width = wave->query->map->terrain.width;
    field->height = wave->query->map->terrain.height;
    for (uint32_t number = 0; number < wave->index.count; number++) {
        const ldg_tile *tile = ldg_wave_tile(wave, number);
        note_moves_toward(wave, tile, field_tile(field, number));
        field->layers = (int32_t)ldg_max(field->layers, tile->at.layer + 1);
    }
    for (uint32_t number = 0; number < wave->index.count; number++)
        note_moves_away(wave->query, field, ldg_wave_tile(wave, number)->at,
                        field_tile(field, number));
    return LEDGE_OK;
}

typedef struct field_question {
    ldg_place target;
    int64_t limit;
    ledge_field *field;
} field_question;

static ledge_status answer_field(ledge_search *search, ldg_query *query, const void *asked) {
    const field_question *question = (const field_question *)asked;
    ledge_status status =
        ldg_wave_spread(&search->backward, query, question->target, true, question->limit);
    if (status != LEDGE_OK && status != LEDGE_BUDGET) return status;
    ledge_status filled = fill_field(question->field, &search->backward);
    return filled == LEDGE_OK ? status : filled;
}

ledge_status ledge_field_build(const ledge_map *map, ledge_search *search, ledge_point to,
                               const ledge_body *body, int32_t limit,
                               const ledge_search_options *options, ledge_field *field) {
    ldg_query query;
    if (!ldg_query_read(map, search, body, options, &query) || limit < 0) return LEDGE_BAD_ARGUMENT;
    field->layers = 0;
    ledge_status status = ledge_floor(map, &to);
    if (status != LEDGE_OK) return status;
    field_question question = {ldg_place_at(map, to), ldg_limit_read(limit), field};
    return ldg_search_answer(search, &query, answer_field, &question);
}

static const field_entry *find_field_entry(const ledge_field *field, ledge_point floor) {
    if ((uint32_t)floor.x >= (uint32_t)field->width || (uint32_t)floor.y >= (uint32_t)field->height)
        return NULL;
    for (int32_t layer = 0; layer < field->layers; layer++) {
        const field_entry *entry = field_entry_at(field, ldg_place_of(floor.x, floor.y, layer));
        if (entry && entry->cost != OUT_OF_FIELD && entry->z == floor.z) return entry;
    }
    return NULL;
}

static ledge_point after_field_move(ledge_point from, uint32_t direction, int32_t z) {
    return direction == FIELD_STAYS
               ? from
               : ldg_point(from.x + ldg_dx[direction], from.y + ldg_dy[direction], z);
}

ledge_status ledge_field_toward(const ledge_field *field, ledge_point from, ledge_point *next,
                                int64_t *cost) {
    const field_entry *entry = find_field_entry(field, from);
    if (!entry) return LEDGE_UNREACHABLE;
    *next = after_field_move(from, entry->toward, entry->toward_z);
    if (cost) *cost = entry->cost;
    return LEDGE_OK;
}

ledge_status ledge_field_away(const ledge_field *field, ledge_point from, ledge_point *next) {
    const field_entry *entry = find_field_entry(field, from);
    if (!entry) return LEDGE_UNREACHABLE;
    *next = after_field_move(from, entry->away, entry->away_z);
    return LEDGE_OK;
}
