#include "path/landmarks.h"

#include "path/boards.h"
#include "path/wave.h"

/* Costs are held to this, which keeps the bound true and the differences within 32 bits. */
enum { FURTHEST_BEARING = 1 << 30 };

static bool moves_are_symmetric(const ldg_query *query, const ledge_tables *tables) {
    if (tables->tile_count > (uint32_t)(tables->columns * tables->rows)) return false;
    for (int32_t number = 0; number < tables->columns * tables->rows; number++) {
        ldg_ways in[LDG_TILES_FLOORS];
        const ldg_ways *out = tables->ways + (size_t)number * LDG_TILES_FLOORS;
        ldg_find_ways(query->map, &query->body,
                      ldg_place_of(number % tables->columns, number / tables->columns, 0), true,
                      in);
        for (uint32_t spot = 0; spot < LDG_TILES_FLOORS; spot++)
            if (in[spot] != out[spot] || in[spot] > LDG_EXITS) return false;
    }
    return true;
}

static void note_bearings(const ldg_wave *wave, ledge_tables *tables, int32_t which) {
    size_t stride = (size_t)tables->bearing_count;
    int32_t sign = wave->backward ? -1 : 1, *bearings = tables->bearings + which;
    for (size_t floor = 0; floor < (size_t)tables->tile_count * LDG_TILES_FLOORS; floor++)
        bearings[floor * stride] = sign * FURTHEST_BEARING;
    for (uint32_t number = 0; number < wave->index.count; number++) {
        const ldg_tile *tile = ldg_wave_tile(wave, number);
        if (tile->in_tables == LDG_NONE) continue;
        for (uint32_t spot = 0; spot < LDG_TILES_FLOORS; spot++)
            bearings[((size_t)tile->in_tables * LDG_TILES_FLOORS + spot) * stride] =
                sign *
                (int32_t)ldg_min((int64_t)(tile->marks[spot] >> LDG_KEY_SHIFT), FURTHEST_BEARING);
    }
}

/* The floor of the hub's region that is furthest from the nearest of the first `count` landmarks.
 */
static ldg_place remotest_place(const ldg_wave *wave, const ledge_tables *tables, int32_t count,
                                ldg_place hub) {
    ldg_place remotest = hub;
    int64_t furthest = 0;
    for (uint32_t number = 0; number < wave->index.count; number++) {
        const ldg_tile *tile = ldg_wave_tile(wave, number);
        if (tile->in_tables == LDG_NONE) continue;
        ldg_region_bits region = tables->regions[tile->in_tables];
        for (uint64_t spots = region.from_hub & region.to_hub; spots; spots &= spots - 1) {
            ldg_place place = ldg_board_first(tile->at, spots);
            const int32_t *own = tables->bearings + ldg_table_floor(tile->in_tables, place) *
                                                        (size_t)tables->bearing_count;
            int64_t nearest = FURTHEST_BEARING;
            for (int32_t i = 0; i < count && nearest > furthest; i++)
                nearest = ldg_min(nearest, ldg_abs(own[i]));
            if (nearest <= furthest) continue;
            furthest = nearest;
            remotest = place;
        }
    }
    return remotest;
}

bool ldg_bearings_would_pay(const ldg_wave *wave, ldg_place hub) {
    uint64_t costs = 0, open_costs = 0;
    for (uint32_t number = 0; number < wave->index.count; number++) {
        const ldg_tile *tile = ldg_wave_tile(wave, number);
        uint64_t spots = ldg_tiles_reached(tile);
        if (!spots) continue;
        ldg_place sample = ldg_place_in(tile->at, ldg_lowest_bit(spots));
        costs += tile->marks[ldg_lowest_bit(spots)] >> LDG_KEY_SHIFT;
        open_costs += (uint64_t)ldg_open_cost(sample.x - hub.x, sample.y - hub.y);
    }
    return costs - open_costs > open_costs / 50;
}

ledge_status ldg_take_bearings(ldg_query *query, ldg_wave *wave, ldg_place hub,
                               ledge_tables *tables) {
    tables->is_symmetric = moves_are_symmetric(query, tables);
    /* The hub only serves to find the first landmark, whose bearings replace its own. */
    note_bearings(wave, tables, 0);
    ldg_place landmark = remotest_place(wave, tables, 1, hub);
    for (int32_t which = 0; which < tables->bearing_count; which++) {
        bool backward = !tables->is_symmetric && which % 2 == 1;
        ledge_status status = ldg_wave_spread(wave, query, landmark, backward, FURTHEST_BEARING);
        if (status != LEDGE_OK) return status;
        note_bearings(wave, tables, which);
        if (backward || tables->is_symmetric)
            landmark = remotest_place(wave, tables, which + 1, hub);
    }
    return LEDGE_OK;
}
