#include "path/regions.h"

#include "path/spread.h"

enum { HUB_ATTEMPTS = 6, MOST_BOX_CELLS = 2048 };

/* Among the tiles with the most floors that can move and that no hub has led to yet, a floor of the
 * one nearest the middle. False if there is none. */
static bool choose_hub(const ledge_tables *tables, const ldg_region_bits *regions, ldg_place *hub) {
    int64_t best = 0;
    for (int32_t ground = 0; ground < tables->columns * tables->rows; ground++) {
        ldg_place tile = ldg_place_of(ground % tables->columns, ground / tables->columns, 0);
        int32_t off_middle = ldg_open_cost(tile.x - tables->columns / 2, tile.y - tables->rows / 2);
        for (uint32_t number; (number = ldg_table_tile(tables, tile)) != LDG_NONE; tile.layer++) {
            if (regions[number].to_hub) continue;
            const ldg_ways *ways = tables->ways + (size_t)number * LDG_TILES_FLOORS;
            int32_t open = 0;
            for (uint32_t spot = 0; spot < LDG_TILES_FLOORS; spot++)
                open += (ways[spot] != 0) + (ways[spot] == LDG_EXITS);
            int64_t score = ((int64_t)open << 32) - off_middle;
            if (score <= best) continue;
            uint32_t spot = 0;
            while (!ways[spot]) spot++;
            best = score;
            *hub = ldg_place_in(tile, spot);
        }
    }
    return best > 0;
}

/* Adds the spread's floors to one of the two sets, and counts them. */
static int64_t note_region(const ldg_spread *spread, ldg_region_bits *regions) {
    int64_t count = 0;
    for (uint32_t number = 0; number < spread->index.count; number++) {
        uint32_t in_tables =
            ldg_table_tile(spread->query->tables, ldg_index_place(&spread->index, number));
        if (in_tables == LDG_NONE) continue;
        uint64_t reached = ldg_spread_tile_of(spread, number)->reached;
        *(spread->backward ? &regions[in_tables].to_hub : &regions[in_tables].from_hub) |= reached;
        count += ldg_count_spots(reached);
    }
    return count;
}

static ledge_status mark_regions(const ldg_query *query, ldg_spread *spread,
                                 ldg_region_bits *regions, ldg_place *hub) {
    const ledge_tables *tables = query->tables;
    int64_t unclaimed = 0, largest = 0;
    for (size_t floor = 0; floor < (size_t)tables->tile_count * LDG_TILES_FLOORS; floor++)
        unclaimed += tables->ways[floor] != 0;

    /* The hub that the most floors lead to: a roof leads everywhere, but nothing leads to it. */
    ldg_place candidate;
    bool is_latest = false;
    for (int attempt = 0;
         attempt < HUB_ATTEMPTS && largest < unclaimed && choose_hub(tables, regions, &candidate);
         attempt++) {
        if (!ldg_spread_from(spread, query, candidate, true)) return query->pool->failure;
        int64_t count = note_region(spread, regions);
        unclaimed -= count;
        is_latest = count > largest;
        if (!is_latest) continue;
        largest = count;
        *hub = candidate;
    }
    if (largest == 0) return LEDGE_VOID;

    memset(regions, 0, tables->tile_count * sizeof *regions);
    if (!is_latest && !ldg_spread_from(spread, query, *hub, true)) return query->pool->failure;
    (void)note_region(spread, regions);
    if (!ldg_spread_from(spread, query, *hub, false)) return query->pool->failure;
    (void)note_region(spread, regions);
    return LEDGE_OK;
}

ledge_status ldg_mark_regions(const ldg_query *query, ldg_region_bits *regions, ldg_place *hub) {
    ldg_spread spread;
    memset(&spread, 0, sizeof spread);
    ledge_status status = mark_regions(query, &spread, regions, hub);
    ldg_spread_free(query->pool, &spread);
    return status;
}

ldg_prospect ldg_regions_tell(const ledge_tables *tables, ldg_place from, ldg_place to) {
    uint32_t first = ldg_table_tile(tables, ldg_tiles_of(from)),
             last = ldg_table_tile(tables, ldg_tiles_of(to));
    if (first == LDG_NONE || last == LDG_NONE) return LDG_MAYBE;
    ldg_region_bits start = tables->regions[first], end = tables->regions[last];
    uint64_t start_bit = ldg_board_of(from), end_bit = ldg_board_of(to);
    if (start.to_hub & start_bit && end.from_hub & end_bit) return LDG_JOINED;
    bool is_parted = (start.from_hub & start_bit && !(end.from_hub & end_bit)) ||
                     (end.to_hub & end_bit && !(start.to_hub & start_bit));
    return is_parted ? LDG_PARTED : LDG_MAYBE;
}

bool ldg_boxes_only_block(const ldg_query *query, ldg_place start) {
    (void)start;
    return !query->map->changed;
}
