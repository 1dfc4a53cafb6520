#include "path/stale.h"

bool ldg_stale_bounds(const ldg_query *query, ldg_rect within, ldg_rect *bounds) {
    const ledge_map *map = query->map;
    int32_t margin = ldg_step_margin(&query->body);
    ldg_rect changed;
    *bounds = ldg_empty_rect();
    if (map->changed && ldg_changed_bounds(map, ldg_rect_around(map, within, margin), &changed))
        *bounds = ldg_rect_around(map, changed, margin);

    ldg_rect beside = ldg_rect_around(map, within, 1), tiles = ldg_tiles_under(beside);
    for (int32_t i = 0; query->refusals && i < query->refusals->count; i++) {
        ldg_rect refused = ldg_place_rect(query->refusals->places[i]);
        if (ldg_rects_meet(refused, beside))
            *bounds = ldg_rect_union(*bounds, ldg_rect_around(map, refused, 1));
    }
    for (int32_t y = tiles.y0; y <= tiles.y1 && ldg_falls_are_stale(query); y++) {
        for (int32_t x = tiles.x0; x <= tiles.x1; x++) {
            ldg_place tile = ldg_place_of(x, y, 0);
            if (query->tables->falls[ldg_stack_of(query->tables, tile)] >
                ldg_plain_fall(&query->body))
                *bounds = ldg_rect_union(*bounds, ldg_rect_around(map, ldg_tile_cells(tile), 1));
        }
    }
    return bounds->x0 <= bounds->x1;
}

ldg_tile_ways ldg_ways_of_tile(const ldg_query *query, ldg_place tile, bool backward,
                               ldg_ways room[LDG_TILE_CELLS]) {
    const ledge_tables *tables = query->tables;
    ldg_tile_ways found = {room, NULL};
    uint32_t number = backward ? LDG_NONE : ldg_settled_tile(query, tile);
    if (number == LDG_NONE) {
        ldg_find_ways(query->map, &query->body, tile, backward, room, NULL);
    } else {
        found.ways = tables->ways + (size_t)number * LDG_TILE_CELLS;
        if (tables->crossings)
            found.crossings = tables->crossings + (size_t)number * LDG_TILE_CELLS;
    }
    for (int32_t i = 0; query->refusals && !backward && i < query->refusals->count; i++) {
        ldg_place refused = query->refusals->places[i];
        if (!ldg_same_place(ldg_tile_of(refused), tile)) continue;
        if (found.ways != room) memcpy(room, found.ways, LDG_TILE_CELLS * sizeof *room);
        room[ldg_spot_of(refused)] = 0;
        found.ways = room;
    }
    return found;
}
