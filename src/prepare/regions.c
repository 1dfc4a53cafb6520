/* Finds the regions. Each tile is first split, by bitboards, into shards whose floors all lead to
 * one another. Most tiles are one shard, so the graph of shards is far smaller than
 * that of floors. */
#include "move/traits.h"
#include "prepare/draft.h"
#include "util/components.h"
#include "util/sort.h"

enum { LEAST_MAJOR_FLOORS = 8 };

typedef struct tile_shard {
    uint64_t floors;
    uint32_t first_spill;
    int32_t layer;
} tile_shard;

/* Floors that a shard leads to, noted before the shards that hold them are known. */
typedef struct shard_spill {
    uint64_t floors;
    uint32_t stack;
    int32_t layer;
} shard_spill;

enum {
    SHARDS,
    SPILLS,
    FIRST_SHARD,
    FIRST_ARC,
    ARCS,
    COMPONENT,
    ORDER,
    SIZES,
    FACTS,
    PIECES,
    SURVEY_ARRAYS
};

typedef struct region_survey {
    ldg_tables_draft *draft;
    ldg_array arrays[SURVEY_ARRAYS];
    uint32_t counts[SURVEY_ARRAYS];
} region_survey;

#define SURVEY_ITEMS(survey, type, which) ((type *)(survey)->arrays[which].items)

static bool survey_reserve(region_survey *survey, int which, uint64_t count, size_t item_size) {
    return count < UINT32_MAX &&
           ldg_reserve(&survey->draft->pool, &survey->arrays[which], count, item_size);
}

LDG_INLINE bool survey_add(region_survey *survey, int which, const void *item, size_t item_size) {
    if (!survey_reserve(survey, which, (uint64_t)survey->counts[which] + 1, item_size))
        return false;
    memcpy(SURVEY_ITEMS(survey, char, which) + survey->counts[which]++ * item_size, item,
           item_size);
    return true;
}

/* ---- Shards ---- */

static bool add_spill(region_survey *survey, ldg_place tile, uint64_t floors) {
    if (!floors) return true;
    shard_spill spill = {floors, ldg_stack_of(survey->draft->tables, tile), tile.layer};
    return survey_add(survey, SPILLS, &spill, sizeof spill);
}

static bool spill_move(void *context, const ldg_move *move) {
    ldg_place end = ldg_floor_place(&move->end);
    return add_spill((region_survey *)context, ldg_tile_of(end), ldg_board_of(end));
}

typedef struct shard_tile {
    ldg_place at;
    ldg_ways ways[LDG_TILE_CELLS];
    ldg_boards boards;
    uint64_t entries[LDG_DIRECTIONS]; /* the exits within the tile, turned round */
    uint64_t movers, doubters;
} shard_tile;

static bool add_shard(region_survey *survey, const shard_tile *tile, uint64_t floors,
                      uint64_t onward) {
    tile_shard shard = {floors, survey->counts[SPILLS], tile->at.layer};
    if (!survey_add(survey, SHARDS, &shard, sizeof shard)) return false;
    if (!(floors & tile->movers)) return true;
    uint64_t ends[LDG_DIRECTIONS];
    ldg_board_spill(floors, tile->boards.exits, ends);
    bool added = add_spill(survey, tile->at, onward & ~floors);
    for (uint32_t direction = 0; direction < LDG_DIRECTIONS && added; direction++)
        added = add_spill(survey, ldg_place_beside(tile->at, direction, tile->at.layer),
                          ends[direction]);
    for (uint64_t left = floors & tile->doubters; left && added; left &= left - 1) {
        ldg_place place = ldg_board_first(tile->at, left);
        added = ldg_each_move(survey->draft->baked, &survey->draft->tables->body, place,
                              tile->ways[ldg_spot_of(place)] >> LDG_DOUBTS_SHIFT, false, spill_move,
                              survey);
    }
    return added;
}

static void read_shard_tile(const ldg_tables_draft *draft, ldg_place at, shard_tile *tile) {
    tile->at = at;
    tile->movers = tile->doubters = 0;
    ldg_find_ways(draft->baked, &draft->tables->body, at, false, tile->ways, NULL);
    ldg_boards_of(tile->ways, &tile->boards);
    for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++) {
        tile->entries[ldg_opposite(direction)] =
            ldg_board_step(tile->boards.exits[direction], direction, 0);
        tile->movers |= tile->boards.exits[direction] | tile->boards.doubts[direction];
        tile->doubters |= tile->boards.doubts[direction];
    }
}

static bool split_tile(region_survey *survey, const shard_tile *tile, uint64_t floors) {
    while (floors) {
        uint64_t shard = floors & (0 - floors), onward = shard;
        if (shard & tile->movers) {
            onward = ldg_board_fill(shard, tile->boards.exits);
            shard = onward & ldg_board_fill(shard, tile->entries);
        }
        if (!add_shard(survey, tile, shard, onward)) return false;
        floors &= ~shard;
    }
    return true;
}

static bool split_stack(region_survey *survey, uint32_t stack) {
    const ledge_map *map = survey->draft->baked;
    const ledge_body *body = &survey->draft->tables->body;
    ldg_place at = ldg_stack_tile(survey->draft->tables, stack, 0);
    shard_tile tile;
    read_shard_tile(survey->draft, at, &tile);
    if (tile.movers == UINT64_MAX && !ldg_meets_layers(map, body) &&
        !(map->changed &&
          ldg_changed_in(map, ldg_rect_around(map, ldg_tile_cells(at), body->width))))
        return split_tile(survey, &tile, UINT64_MAX); /* as most are, and needs no counting */
    uint8_t counts[LDG_TILE_CELLS];
    for (int32_t layers = ldg_count_floors(map, body->width, at, counts); at.layer < layers;
         at.layer++) {
        if (at.layer > 0) read_shard_tile(survey->draft, at, &tile);
        if (!split_tile(survey, &tile, ldg_floors_in_layer(counts, at))) return false;
    }
    return true;
}

static bool find_shards(region_survey *survey) {
    uint32_t stacks = ldg_stack_count(survey->draft->tables);
    for (uint32_t stack = 0; stack <= stacks; stack++)
        if (!survey_add(survey, FIRST_SHARD, &survey->counts[SHARDS], sizeof(uint32_t)) ||
            (stack < stacks && !split_stack(survey, stack)))
            return false;
    return true;
}

static bool join_shards(region_survey *survey) {
    const tile_shard *shards = SURVEY_ITEMS(survey, tile_shard, SHARDS);
    const uint32_t *first_shard = SURVEY_ITEMS(survey, uint32_t, FIRST_SHARD);
    uint32_t count = survey->counts[SHARDS];
    if (!survey_reserve(survey, ARCS, 1, sizeof(uint32_t))) return false;
    for (uint32_t shard = 0; shard < count; shard++) {
        if (!survey_add(survey, FIRST_ARC, &survey->counts[ARCS], sizeof(uint32_t))) return false;
        uint32_t end = shard + 1 < count ? shards[shard + 1].first_spill : survey->counts[SPILLS];
        for (uint32_t i = shards[shard].first_spill; i < end; i++) {
            shard_spill spill = SURVEY_ITEMS(survey, shard_spill, SPILLS)[i];
            for (uint32_t other = first_shard[spill.stack]; spill.floors; other++) {
                LDG_ASSERT(other < first_shard[spill.stack + 1]);
                if (shards[other].layer != spill.layer || !(shards[other].floors & spill.floors))
                    continue;
                spill.floors &= ~shards[other].floors;
                if (!survey_add(survey, ARCS, &other, sizeof other)) return false;
            }
        }
    }
    ldg_array_free(&survey->draft->pool, &survey->arrays[SPILLS]);
    return survey_add(survey, FIRST_ARC, &survey->counts[ARCS], sizeof(uint32_t));
}

/* ---- Major regions ---- */

/* Gives each component its `facts`, as in a piece but for the layer. */
static bool choose_majors(region_survey *survey, uint32_t components) {
    if (!survey_reserve(survey, FACTS, components, sizeof(uint64_t))) return false;
    uint64_t *facts = SURVEY_ITEMS(survey, uint64_t, FACTS);
    memset(facts, 0, components * sizeof *facts); /* first they count its floors */
    for (uint32_t shard = 0; shard < survey->counts[SHARDS]; shard++)
        facts[SURVEY_ITEMS(survey, uint32_t, COMPONENT)[shard]] +=
            ldg_board_count(SURVEY_ITEMS(survey, tile_shard, SHARDS)[shard].floors);
    for (uint32_t component = 0; component < components; component++) {
        ldg_keyed size = {
            (uint64_t)ldg_min((int64_t)facts[component], UINT32_MAX) << 32 | component, component};
        if (facts[component] >= LEAST_MAJOR_FLOORS &&
            !survey_add(survey, SIZES, &size, sizeof size))
            return false;
        facts[component] = 0;
    }
    ldg_keyed *sizes = SURVEY_ITEMS(survey, ldg_keyed, SIZES);
    ldg_sort(sizes, survey->counts[SIZES]);
    for (uint64_t major = 0; major < LDG_MOST_MAJORS && major < survey->counts[SIZES]; major++)
        facts[sizes[survey->counts[SIZES] - 1 - major].value] =
            (uint64_t)1 << major | (major + 1) << LDG_OWN_MAJOR_SHIFT;
    return true;
}

static bool trace_majors(region_survey *survey) {
    uint32_t count = survey->counts[SHARDS];
    if (!survey_reserve(survey, COMPONENT, count, sizeof(uint32_t)) ||
        !survey_reserve(survey, ORDER, count, sizeof(uint32_t)))
        return false;
    ldg_graph graph = {count, SURVEY_ITEMS(survey, uint32_t, FIRST_ARC),
                       SURVEY_ITEMS(survey, uint32_t, ARCS)};
    uint32_t *component = SURVEY_ITEMS(survey, uint32_t, COMPONENT),
             *order = SURVEY_ITEMS(survey, uint32_t, ORDER);
    uint32_t components = ldg_find_components(&survey->draft->pool, graph, component, order);
    if (components == 0 || !choose_majors(survey, components)) return false;
    uint64_t *facts = SURVEY_ITEMS(survey, uint64_t, FACTS);
    while (count > 0) {
        uint32_t shard = order[--count];
        for (uint32_t arc = graph.first_arc[shard]; arc < graph.first_arc[shard + 1]; arc++)
            facts[component[graph.arcs[arc]]] |= facts[component[shard]] & LDG_ALL_MAJORS;
    }
    return true;
}

/* ---- Pieces ---- */

/* Merges the shards of each stack that have the same facts. FIRST_SHARD then counts pieces. */
static bool gather_pieces(region_survey *survey) {
    uint32_t *first = SURVEY_ITEMS(survey, uint32_t, FIRST_SHARD),
             stacks = ldg_stack_count(survey->draft->tables);
    for (uint32_t stack = 0, shard = 0; stack < stacks; stack++) {
        first[stack] = survey->counts[PIECES];
        for (; shard < first[stack + 1]; shard++) {
            tile_shard own = SURVEY_ITEMS(survey, tile_shard, SHARDS)[shard];
            ldg_piece piece = {
                own.floors, SURVEY_ITEMS(survey, uint64_t,
                                         FACTS)[SURVEY_ITEMS(survey, uint32_t, COMPONENT)[shard]]};
            if (!piece.facts) continue;
            piece.facts |= (uint64_t)own.layer << LDG_PIECE_LAYER_SHIFT;
            ldg_piece *pieces = SURVEY_ITEMS(survey, ldg_piece, PIECES);
            uint32_t like = first[stack];
            while (like < survey->counts[PIECES] && pieces[like].facts != piece.facts) like++;
            if (like < survey->counts[PIECES])
                pieces[like].floors |= piece.floors;
            else if (!survey_add(survey, PIECES, &piece, sizeof piece))
                return false;
        }
    }
    first[stacks] = survey->counts[PIECES];
    return true;
}

static bool keep_pieces(const region_survey *survey) {
    ldg_tables_draft *draft = survey->draft;
    ledge_tables *tables = draft->tables;
    uint64_t stacks = ldg_stack_count(tables), count = survey->counts[PIECES];
    uint32_t majors = (uint32_t)ldg_min(survey->counts[SIZES], LDG_MOST_MAJORS);
    if (count == 0 ||
        (stacks + 1) * sizeof(uint32_t) + count * sizeof(ldg_piece) + majors * sizeof(ldg_rect) >
            draft->room)
        return true;
    if (!ldg_take_part(draft, LDG_PART_FIRST_PIECE, stacks + 1, sizeof(uint32_t)) ||
        !ldg_take_part(draft, LDG_PART_PIECES, count, sizeof(ldg_piece)) ||
        !ldg_take_part(draft, LDG_PART_MAJOR_BOUNDS, majors, sizeof(ldg_rect)))
        return false;
    memcpy(tables->first_piece, survey->arrays[FIRST_SHARD].items,
           (size_t)(stacks + 1) * sizeof(uint32_t));
    memcpy(tables->pieces, survey->arrays[PIECES].items, (size_t)count * sizeof(ldg_piece));
    for (uint32_t major = 0; major < majors; major++)
        tables->major_bounds[major] = ldg_empty_rect();
    for (uint32_t stack = 0; stack < stacks; stack++) {
        ldg_place tile = ldg_stack_tile(tables, stack, 0);
        ldg_pieces pieces = ldg_pieces_of(tables, tile);
        uint64_t leading = 0;
        for (const ldg_piece *piece = pieces.first; piece < pieces.end; piece++)
            leading |= piece->facts & LDG_ALL_MAJORS;
        for (; leading; leading &= leading - 1) {
            ldg_rect *bounds = &tables->major_bounds[ldg_lowest_bit(leading)];
            *bounds = ldg_rect_union(*bounds, ldg_place_rect(tile));
        }
    }
    return true;
}

bool ldg_prepare_regions(ldg_tables_draft *draft) {
    region_survey survey;
    memset(&survey, 0, sizeof survey);
    survey.draft = draft;
    bool done = find_shards(&survey) &&
                (survey.counts[SHARDS] == 0 || (join_shards(&survey) && trace_majors(&survey) &&
                                                gather_pieces(&survey) && keep_pieces(&survey)));
    for (int which = 0; which < SURVEY_ARRAYS; which++)
        ldg_array_free(&draft->pool, &survey.arrays[which]);
    return done;
}
