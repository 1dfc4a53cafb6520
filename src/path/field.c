#include "path/flight.h"

#include <stdlib.h>

ledge_status ledge_field_create(size_t max_bytes, ledge_field **out) {
    *out = (ledge_field *)calloc(1, sizeof **out);
    if (!*out) return LEDGE_OUT_OF_MEMORY;
    ldg_pool_init(&(*out)->pool, max_bytes);
    return LEDGE_OK;
}

static void free_field_arrays(ledge_field *field) {
    ldg_index_free(&field->pool, &field->tiles);
    ldg_array_free(&field->pool, &field->entries);
    ldg_array_free(&field->pool, &field->link_ends);
}

void ledge_field_destroy(ledge_field *field) {
    if (field) free_field_arrays(field);
    free(field);
}

static bool number_field_tiles(ledge_field *field, const ldg_astar *astar) {
    if (!ldg_index_start(&field->pool, &field->tiles, astar->index.slot_count)) return false;
    for (uint32_t number = 0; number < astar->index.count; number++)
        if (ldg_index_enter(&field->pool, &field->tiles, ldg_astar_tile_of(astar, number)->at) ==
            LDG_NONE)
            return false;
    return ldg_reserve(&field->pool, &field->entries, astar->index.count,
                       LDG_TILE_CELLS * sizeof(ldg_field_entry));
}

/* The floors that the search has closed have their final costs, even if it was cut short. */
static bool note_moves_toward(ledge_field *field, const ldg_astar *astar) {
    ldg_field_entry *entries = (ldg_field_entry *)field->entries.items;
    for (size_t node = 0; node < (size_t)astar->index.count * LDG_TILE_CELLS; node++)
        entries[node].cost = LDG_OUT_OF_FIELD;
    field->link_count = 0;
    for (uint32_t i = 0; i < astar->closed; i++) {
        uint32_t node = ((const uint32_t *)astar->order.items)[i];
        const ldg_astar_tile *tile = ldg_astar_tile_of(astar, node / LDG_TILE_CELLS);
        ldg_place place = ldg_place_in(tile->at, node % LDG_TILE_CELLS);
        uint64_t mark = tile->marks[node % LDG_TILE_CELLS];
        ldg_field_entry *entry = &entries[node];
        entry->cost = ldg_mark_key(mark);
        entry->z = (int16_t)ldg_query_point(astar->query, place).z;
        entry->toward = entry->away = LDG_FIELD_STAYS;
        if (!ldg_mark_is(mark, LDG_AT_ORIGIN) &&
            !ldg_field_note_move(
                field, place, ldg_query_point(astar->query, ldg_astar_before(astar, place, mark)),
                &entry->toward, &entry->toward_z))
            return false;
    }
    return true;
}

static ledge_status fill_field(ledge_search *search, const ldg_query *query, ledge_field *field) {
    if (!number_field_tiles(field, &search->astar) || !note_moves_toward(field, &search->astar))
        return field->pool.failure;
    return ldg_plan_flights(search, query, field);
}

typedef struct field_question {
    ldg_place target;
    ledge_field *field;
} field_question;

static ledge_status answer_field(ledge_search *search, ldg_query *query, const void *asked) {
    const field_question *question = (const field_question *)asked;
    ledge_field *field = question->field;
    const ldg_astar *astar = &search->astar;
    ledge_status status = ldg_dijkstra(&search->astar, query, question->target, true);
    if (status != LEDGE_OK && status != LEDGE_BUDGET) return status;
    ledge_status filled = fill_field(search, query, field);
    if (filled == LEDGE_SCRATCH_FULL) {
        free_field_arrays(field); /* what an earlier field left may be in the way */
        filled = fill_field(search, query, field);
    }
    if (filled != LEDGE_OK) return filled;
    field->width = query->map->terrain.width;
    field->height = query->map->terrain.height;
    for (uint32_t number = 0; number < astar->index.count; number++)
        field->layers =
            (int32_t)ldg_max(field->layers, ldg_astar_tile_of(astar, number)->at.layer + 1);
    return status;
}

ledge_status ledge_field_build(const ledge_map *map, ledge_search *search, ledge_point to,
                               const ledge_body *body, int32_t limit,
                               const ledge_search_options *options, ledge_field *field) {
    ledge_search_options own;
    ldg_query query;
    if (limit < 0 || !ldg_query_read(map, search, body, options, &own, &query))
        return LEDGE_BAD_ARGUMENT;
    query.limit = ldg_limit_read(limit);
    field->layers = 0;
    ldg_floor target;
    ledge_status status = ldg_find_floor(map, query.body.width, to, &target);
    if (status != LEDGE_OK) return status;
    field_question question = {ldg_floor_place(&target), field};
    return ldg_search_answer(search, &query, answer_field, &question);
}

static const ldg_field_entry *find_field_entry(const ledge_field *field, ledge_point floor) {
    if ((uint32_t)floor.x >= (uint32_t)field->width || (uint32_t)floor.y >= (uint32_t)field->height)
        return NULL;
    for (ldg_place place = ldg_place_of(floor.x, floor.y, 0); place.layer < field->layers;
         place.layer++) {
        uint32_t number = ldg_index_find(&field->tiles, ldg_tile_of(place));
        if (number == LDG_NONE) continue;
        const ldg_field_entry *entry = (const ldg_field_entry *)field->entries.items +
                                       (size_t)number * LDG_TILE_CELLS + ldg_spot_of(place);
        if (entry->cost != LDG_OUT_OF_FIELD && entry->z == floor.z) return entry;
    }
    return NULL;
}

static ledge_point after_field_move(const ledge_field *field, ledge_point from, uint32_t move,
                                    int32_t z) {
    if (move < LDG_FIELD_STAYS) return ldg_point(from.x + ldg_dx[move], from.y + ldg_dy[move], z);
    if (move == LDG_FIELD_STAYS) return from;
    return (
        (const ledge_point *)field->link_ends.items)[(move - LDG_FIELD_LINKS) << 15 | (uint32_t)z];
}

ledge_status ledge_field_toward(const ledge_field *field, ledge_point from, ledge_point *next,
                                int64_t *cost) {
    const ldg_field_entry *entry = find_field_entry(field, from);
    if (!entry) return LEDGE_UNREACHABLE;
    *next = after_field_move(field, from, entry->toward, entry->toward_z);
    if (cost) *cost = entry->cost;
    return LEDGE_OK;
}

ledge_status ledge_field_away(const ledge_field *field, ledge_point from, ledge_point *next) {
    const ldg_field_entry *entry = find_field_entry(field, from);
    if (!entry) return LEDGE_UNREACHABLE;
    *next = after_field_move(field, from, entry->away, entry->away_z);
    return LEDGE_OK;
}
