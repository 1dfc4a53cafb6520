#include "path/closure.h"

enum { MOST_CHANGED_TILES = 1 << 16, TILES_A_UNIT = 4 };

static bool differs_from_baked(const ledge_map *map) {
    return map->changes_hash != map->baked->changes_hash;
}

ldg_prospect ldg_regions_tell(const ldg_query *query, ldg_place from, ldg_place to) {
    const ldg_piece *start = ldg_piece_at(query->tables, from),
                    *end = ldg_piece_at(query->tables, to);
    uint64_t leading = end ? end->facts : 0;
    bool is_exact = !differs_from_baked(query->map);
    if (start && ldg_piece_major(start) & leading)
        return is_exact && !query->filter && !query->refusals ? LDG_JOINED : LDG_LIKELY;
    /* A major region that leads to the start leads to all that the start does. */
    return is_exact && start && start->facts & LDG_ALL_MAJORS & ~leading ? LDG_PARTED : LDG_UNSURE;
}

bool ldg_closure_serves(const ldg_query *query) {
    return query->tables && query->tables->pieces &&
           query->map->changed_tiles <= MOST_CHANGED_TILES;
}

int64_t ldg_closure_outlay(const ldg_closure *closure, const ldg_query *query) {
    bool may_go_on = closure->is_kept && closure->key.changes_hash == query->map->changes_hash;
    return differs_from_baked(query->map) && !may_go_on ? query->map->changed_tiles / TILES_A_UNIT
                                                        : 0;
}

/* The cells of a tile that may not be as baked, by spot. */
static uint64_t differing_cells(const ldg_closure *closure, int32_t tile_x, int32_t tile_y) {
    int32_t x = tile_x * LDG_TILE_SIDE, y = tile_y * LDG_TILE_SIDE;
    const ldg_changed_tile *now = ldg_changed_tile_at(closure->fill.query->map, x, y),
                           *baked = ldg_changed_tile_at(closure->fill.query->map->baked, x, y);
    bool is_shared = now == baked &&
                     !closure->fill.query->map->large.block; /* all under large ones look alike */
    return is_shared ? 0 : (now ? now->changed : 0) | (baked ? baked->changed : 0);
}

/* The floors of a tile that have such a cell within `margin`. */
static uint64_t floors_near_differences(const ldg_closure *closure, ldg_place tile,
                                        int32_t margin) {
    const ledge_map *map = closure->fill.query->map;
    ldg_rect tiles = ldg_tiles_under(ldg_rect_around(map, ldg_tile_cells(tile), margin));
    uint64_t floors = 0;
    for (int32_t y = tiles.y0; y <= tiles.y1; y++)
        for (int32_t x = tiles.x0; x <= tiles.x1; x++)
            for (uint64_t spots = differing_cells(closure, x, y); spots; spots &= spots - 1) {
                ldg_place cell = ldg_place_in(ldg_place_of(x, y, 0), ldg_lowest_bit(spots));
                floors |=
                    ldg_board_of_rect(tile, ldg_rect_around(map, ldg_place_rect(cell), margin));
            }
    return floors;
}

/* The floors of a tile that are those that the tables know. */
static uint64_t floors_as_baked(const ldg_closure *closure, ldg_place tile) {
    return closure->differs
               ? ~floors_near_differences(closure, tile, closure->fill.query->body.width / 2)
               : UINT64_MAX;
}

static uint64_t floors_of_majors(const ldg_closure *closure, ldg_place tile) {
    ldg_pieces pieces = ldg_pieces_of(closure->fill.query->tables, tile);
    uint64_t floors = 0;
    for (const ldg_piece *piece = pieces.first; piece < pieces.end; piece++)
        if (ldg_piece_layer(piece) == tile.layer && piece->facts & closure->majors)
            floors |= piece->floors;
    return floors;
}

static uint64_t sift_by_majors(void *context, ldg_place tile, uint64_t floors) {
    ldg_closure *closure = (ldg_closure *)context;
    uint64_t known = floors & floors_as_baked(closure, tile);
    ldg_pieces pieces = ldg_pieces_of(closure->fill.query->tables, tile);
    for (const ldg_piece *piece = pieces.first; piece < pieces.end; piece++) {
        if (ldg_piece_layer(piece) != tile.layer || !(piece->floors & known) ||
            piece->facts & closure->majors || !ldg_piece_major(piece))
            continue;
        closure->majors |= ldg_piece_major(piece);
        closure->next_patch = 0; /* its floors may lie beside any of them */
    }
    return floors & ~(known & floors_of_majors(closure, tile));
}

/* Makes afresh the moves of the major regions' floors among some cells of a tile,
 * in every layer. */
static bool remake_moves(ldg_closure *closure, ldg_place tile, uint64_t cells) {
    ldg_pieces pieces = ldg_pieces_of(closure->fill.query->tables, tile);
    cells &= floors_as_baked(closure, tile);
    for (const ldg_piece *piece = pieces.first; piece < pieces.end; piece++) {
        tile.layer = ldg_piece_layer(piece);
        if (piece->facts & closure->majors &&
            !ldg_fill_add_moves(&closure->fill, tile, piece->floors & cells))
            return false;
    }
    return true;
}

/* A link that ends among differences may lead there from anywhere. */
static bool remake_links(ldg_closure *closure, ldg_place tile, uint64_t cells) {
    const ldg_query *query = closure->fill.query;
    for (; cells && query->map->links.count > 0; cells &= cells - 1) {
        ldg_place cell = ldg_board_first(tile, cells);
        if (!ldg_may_take_link_at(query->map, &query->body, cell.x, cell.y)) continue;
        size_t count;
        const ldg_link_end *ends = ldg_link_ends_at(query->map, cell.x, cell.y, &count);
        for (size_t i = 0; i < count; i++) {
            const ledge_link *link = &query->map->links.items[ends[i].link];
            ledge_point other = ends[i].is_to ? link->from : link->to;
            ldg_place place = ldg_place_of(other.x, other.y, 0);
            if (!remake_moves(closure, ldg_tile_of(place), ldg_board_of(place))) return false;
        }
    }
    return true;
}

static bool remake_patch(ldg_closure *closure, ldg_place patch) {
    ldg_query *query = closure->fill.query;
    int32_t margin = ldg_step_margin(&query->body);
    ldg_rect near = ldg_empty_rect();
    for (uint64_t spots = differing_cells(closure, patch.x, patch.y); spots; spots &= spots - 1)
        near = ldg_rect_union(near, ldg_place_rect(ldg_place_in(patch, ldg_lowest_bit(spots))));
    near = ldg_rect_around(query->map, near, margin);
    ldg_rect tiles = ldg_tiles_under(near);
    query->budget--;
    for (int32_t y = tiles.y0; y <= tiles.y1; y++) {
        for (int32_t x = tiles.x0; x <= tiles.x1; x++) {
            ldg_place tile = ldg_place_of(x, y, 0);
            uint64_t cells = ldg_board_of_rect(tile, near);
            if (!remake_moves(closure, tile, cells) || !remake_links(closure, tile, cells))
                return false;
        }
    }
    return true;
}

static bool add_patch(void *context, int32_t x, int32_t y, uint64_t changed) {
    ldg_closure *closure = (ldg_closure *)context;
    (void)changed;
    if (!differing_cells(closure, x, y)) return true;
    if (!ldg_reserve(closure->fill.query->pool, &closure->patches, closure->patch_count + 1,
                     sizeof(ldg_place)))
        return false;
    ((ldg_place *)closure->patches.items)[closure->patch_count++] = ldg_place_of(x, y, 0);
    return true;
}

/* A tile whose doors are all open is no longer among the instance's. */
static bool add_opened_patch(void *context, int32_t x, int32_t y, uint64_t changed) {
    const ledge_map *map = ((const ldg_closure *)context)->fill.query->map;
    return ldg_changed_tile_at(map, x * LDG_TILE_SIDE, y * LDG_TILE_SIDE) ||
           add_patch(context, x, y, changed);
}

bool ldg_closure_start(ldg_closure *closure, ldg_query *query, ldg_place start) {
    const ledge_map *map = query->map;
    closure->fill.query = query;
    closure->differs = differs_from_baked(map);
    const ldg_piece *piece = ldg_piece_at(query->tables, start);
    uint64_t major = piece && floors_as_baked(closure, ldg_tile_of(start)) & ldg_board_of(start)
                         ? ldg_piece_major(piece)
                         : 0;
    ldg_closure_key key = {map->hash, map->changes_hash, major, major ? 0 : ldg_place_key(start),
                           query->body};
    if (closure->is_kept && memcmp(&key, &closure->key, sizeof key) == 0) return true;

    closure->key = key;
    closure->is_kept = closure->is_closed = false;
    closure->majors = major;
    closure->patch_count = closure->next_patch = 0;
    query->budget -= ldg_closure_outlay(closure, query);
    if (!ldg_fill_start(&closure->fill, query, false)) return false;
    closure->fill.sieve = sift_by_majors;
    closure->fill.context = closure;
    if (closure->differs &&
        !(ldg_each_changed_tile(map, ldg_whole_map(map), add_patch, closure) &&
          ldg_each_changed_tile(map->baked, ldg_whole_map(map), add_opened_patch, closure)))
        return false;
    closure->is_kept =
        major || ldg_fill_add(&closure->fill, ldg_tile_of(start), ldg_board_of(start));
    return closure->is_kept;
}

ledge_status ldg_closure_run(ldg_closure *closure, int64_t reserve) {
    LDG_ASSERT(!closure->fill.query->refusals);
    ledge_status status = LEDGE_OK;
    while (!closure->is_closed && (status = ldg_fill_run(&closure->fill, reserve)) == LEDGE_OK) {
        closure->is_closed = closure->next_patch == closure->patch_count || !closure->majors;
        if (closure->is_closed ||
            remake_patch(closure,
                         ((const ldg_place *)closure->patches.items)[closure->next_patch++]))
            continue;
        status = closure->fill.query->pool->failure;
        break;
    }
    closure->is_kept = status < LEDGE_FIRST_ERROR;
    return status;
}

void ldg_closure_free(ldg_pool *pool, ldg_closure *closure) {
    ldg_fill_free(pool, &closure->fill);
    ldg_array_free(pool, &closure->patches);
    closure->is_kept = false;
}

uint64_t ldg_closure_floors(const ldg_closure *closure, ldg_place tile) {
    return floors_of_majors(closure, tile) | ldg_fill_floors_in(&closure->fill, tile);
}

ldg_rect ldg_closure_bounds(const ldg_closure *closure) {
    ldg_rect bounds = ldg_empty_rect();
    for (uint64_t majors = closure->majors; majors; majors &= majors - 1)
        bounds = ldg_rect_union(bounds,
                                closure->fill.query->tables->major_bounds[ldg_lowest_bit(majors)]);
    for (uint32_t number = 0; number < closure->fill.index.count; number++)
        if (ldg_fill_floors(&closure->fill, number))
            bounds = ldg_rect_union(bounds,
                                    ldg_place_rect(ldg_index_place(&closure->fill.index, number)));
    return bounds;
}
