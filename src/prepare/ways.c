/* Each floor's ways, with the doubts that are only plain steps settled. */
#include "move/traits.h"
#include "prepare/draft.h"
#include "util/hash.h"

/* What the rule says of one floor's doubts: a bit a direction. */
typedef struct doubt_tally {
    const ledge_body *body;
    ldg_floor start;
    uint32_t exits, crossings, others;
    int32_t landing; /* the crossings' layer plus one; 0 with none yet, and -1 if they differ */
    int32_t *deepest;
} doubt_tally;

static bool tally_move(void *context, const ldg_move *move) {
    doubt_tally *tally = (doubt_tally *)context;
    bool is_plain = ldg_move_is_plain(tally->body, move);
    *(!is_plain                               ? &tally->others
      : move->end.layer == tally->start.layer ? &tally->exits
                                              : &tally->crossings) |= 1U << move->direction;
    if (is_plain && move->end.layer != tally->start.layer)
        tally->landing =
            tally->landing == 0 || tally->landing == move->end.layer + 1 ? move->end.layer + 1 : -1;
    if (is_plain)
        *tally->deepest = (int32_t)ldg_max(*tally->deepest, ldg_move_fall(&tally->start, move));
    return true;
}

/* Fills in a tile under that number. */
static void fill_tile(const ldg_tables_draft *draft, ldg_place tile, uint32_t number) {
    ledge_tables *tables = draft->tables;
    const ledge_body *body = &tables->body;
    size_t first = (size_t)number * LDG_TILE_CELLS;
    ldg_ways *ways = tables->ways + first, any = 0;
    uint16_t *fall = &tables->falls[ldg_stack_of(tables, tile)];
    int32_t deepest = *fall;
    ldg_find_ways(&draft->bare, body, tile, false, ways, &deepest);
    for (uint32_t spot = 0; spot < LDG_TILE_CELLS; spot++) any |= ways[spot];
    for (uint32_t spot = 0; spot < LDG_TILE_CELLS && any > LDG_EXITS; spot++) {
        ldg_place place = ldg_place_in(tile, spot);
        /* A link that leads nowhere now may do so once a box stands at its other end. */
        if (ways[spot] <= LDG_EXITS || ldg_may_take_link_at(&draft->bare, body, place.x, place.y))
            continue;
        doubt_tally tally = {body,    ldg_floor_at(&draft->bare, body->width, place), 0, 0, 0, 0,
                             &deepest};
        (void)ldg_each_move(&draft->bare, body, place, ways[spot] >> LDG_DOUBTS_SHIFT, false,
                            tally_move, &tally);
        ways[spot] = (ldg_ways)((ways[spot] & LDG_EXITS) | (tally.exits & ~tally.others) |
                                (tally.crossings | tally.others) << LDG_DOUBTS_SHIFT);
        if (tables->crossings)
            tables->crossings[first + spot] =
                (uint16_t)((tally.crossings & ~tally.others) | (uint32_t)ldg_max(tally.landing, 0)
                                                                   << LDG_DIRECTIONS);
    }
    *fall = (uint16_t)deepest;
}

static void sum_up_falls(ledge_tables *tables) {
    uint16_t *columns = tables->falls + ldg_stack_count(tables), *rows = columns + tables->columns;
    for (int32_t y = 0; y < tables->rows; y++) {
        for (int32_t x = 0; x < tables->columns; x++) {
            uint16_t fall = tables->falls[y * tables->columns + x];
            columns[x] = (uint16_t)ldg_max(columns[x], fall);
            rows[y] = (uint16_t)ldg_max(rows[y], fall);
        }
        tables->deepest_fall = (int32_t)ldg_max(tables->deepest_fall, rows[y]);
    }
}

enum {
    WAYS_BYTES = LDG_TILE_CELLS * sizeof(ldg_ways),
    CROSSINGS_BYTES = LDG_TILE_CELLS * sizeof(uint16_t),
    RUNS_BYTES = LDG_TILE_CELLS * sizeof(uint32_t),
    RUN_ENDS_BYTES = LDG_TILE_CELLS * sizeof(uint16_t)
};

/* Runs pay where walls are many and long. On open hills, and among scattered pillars with a jump
 * point at each corner, the sweep is faster. */
static bool has_long_walls(const ledge_tables *tables, bool has_thin) {
    size_t floors = (size_t)tables->tile_count * LDG_TILE_CELLS, closed = 0, corners = 0;
    for (size_t floor = 0; floor < floors; floor++) {
        ldg_ways ways = tables->ways[floor];
        ldg_ways both_sides = ways & (ldg_ways)((ways >> 1 & 7) | (ways & 1) << 3);
        closed += ways == 0;
        corners += (both_sides & ~(ways >> LDG_FIRST_DIAGONAL)) != 0;
    }
    return (has_thin || closed > floors / 50) && corners < floors / 10;
}

static bool fill_one_layer(ldg_tables_draft *draft, bool *wants_runs) {
    ledge_tables *tables = draft->tables;
    tables->tile_count = ldg_stack_count(tables);
    if (!ldg_take_part(draft, LDG_PART_WAYS, tables->tile_count, WAYS_BYTES)) return false;
    for (uint32_t stack = 0; stack < tables->tile_count; stack++)
        fill_tile(draft, ldg_stack_tile(tables, stack, 0), stack);
    *wants_runs = (uint64_t)tables->tile_count * RUNS_BYTES <= draft->room &&
                  has_long_walls(tables, draft->bare.terrain.thin_bits);
    return true;
}

/* ---- Among storeys there may not be room for every tile. Those that the larger regions lead to
 * come first. ---- */

static uint32_t rank_of_tile(const ledge_tables *tables, ldg_place tile) {
    uint64_t majors = (uint64_t)1 << LDG_MOST_MAJORS;
    if (!tables->pieces) return 0;
    ldg_pieces pieces = ldg_pieces_of(tables, tile);
    for (const ldg_piece *piece = pieces.first; piece < pieces.end; piece++)
        if (ldg_piece_layer(piece) == tile.layer) majors |= piece->facts;
    return ldg_lowest_bit(majors);
}

static bool count_layers(ldg_tables_draft *draft) {
    ledge_tables *tables = draft->tables;
    if (!ldg_take_part(draft, LDG_PART_FIRST_LAYER, ldg_stack_count(tables) + 1, sizeof(uint32_t)))
        return false;
    for (uint32_t stack = 0; stack < ldg_stack_count(tables); stack++) {
        uint8_t counts[LDG_TILE_CELLS];
        int32_t layers = ldg_count_floors(&draft->bare, tables->body.width,
                                          ldg_stack_tile(tables, stack, 0), counts);
        tables->first_layer[stack + 1] = tables->first_layer[stack] + (uint32_t)layers;
    }
    return true;
}

/* Open floors and solid rock are alike all over a level, so without runs such tiles
 * share a number. */
enum { KNOWN_TILES = 1024 };

typedef struct layer_filler {
    const ldg_tables_draft *draft;
    const uint8_t *ranks; /* by slot */
    uint32_t most;        /* tiles that there is room for */
    bool shares;
    uint32_t known[KNOWN_TILES]; /* numbers, by hash */
} layer_filler;

static uint32_t number_tile(layer_filler *filler, ldg_place tile) {
    ledge_tables *tables = filler->draft->tables;
    if (tables->tile_count == filler->most) return LDG_NONE;
    size_t first = (size_t)tables->tile_count * LDG_TILE_CELLS;
    memset(tables->crossings + first, 0, CROSSINGS_BYTES);
    fill_tile(filler->draft, tile, tables->tile_count);
    uint64_t hash = 0;
    for (size_t floor = first; floor < first + LDG_TILE_CELLS && filler->shares; floor++)
        hash = ldg_mix(hash, (uint64_t)tables->ways[floor] << 16 | tables->crossings[floor]);
    uint32_t *known = &filler->known[hash % KNOWN_TILES], likes[] = {0, *known};
    for (int i = 0; i < 2; i++) {
        size_t other = (size_t)likes[i] * LDG_TILE_CELLS;
        if (memcmp(tables->ways + first, tables->ways + other, WAYS_BYTES) == 0 &&
            memcmp(tables->crossings + first, tables->crossings + other, CROSSINGS_BYTES) == 0)
            return likes[i];
    }
    if (filler->shares) *known = tables->tile_count;
    return tables->tile_count++;
}

static void fill_rank(layer_filler *filler, uint32_t rank) {
    ledge_tables *tables = filler->draft->tables;
    for (uint32_t stack = 0, slot = 0; stack < ldg_stack_count(tables); stack++)
        for (ldg_place tile = ldg_stack_tile(tables, stack, 0);
             slot < tables->first_layer[stack + 1]; tile.layer++, slot++)
            if (filler->ranks[slot] == rank) tables->numbers[slot] = number_tile(filler, tile);
}

static bool fill_layers(ldg_tables_draft *draft, uint8_t *ranks, uint32_t slots, bool *wants_runs) {
    enum {
        PLAIN_BYTES = WAYS_BYTES + CROSSINGS_BYTES,
        FULL_BYTES = WAYS_BYTES + CROSSINGS_BYTES + RUNS_BYTES + RUN_ENDS_BYTES
    };
    ledge_tables *tables = draft->tables;
    uint64_t present = 0, foremost = 1; /* number 0 is for tiles without moves */
    for (uint32_t stack = 0, slot = 0; stack < ldg_stack_count(tables); stack++) {
        for (ldg_place tile = ldg_stack_tile(tables, stack, 0);
             slot < tables->first_layer[stack + 1]; tile.layer++, slot++) {
            ranks[slot] = (uint8_t)rank_of_tile(tables, tile);
            present |= (uint64_t)1 << ranks[slot];
            foremost += ranks[slot] == 0;
        }
    }
    if (!ldg_take_part(draft, LDG_PART_NUMBERS, slots, sizeof(uint32_t))) return false;
    *wants_runs = *wants_runs && foremost * FULL_BYTES <= draft->room;
    uint64_t most = draft->room / (*wants_runs ? FULL_BYTES : PLAIN_BYTES);
    layer_filler filler = {
        draft, ranks, (uint32_t)ldg_min((int64_t)most, (int64_t)slots + 1), !*wants_runs, {0}};
    if (!ldg_take_part(draft, LDG_PART_WAYS, filler.most, WAYS_BYTES) ||
        !ldg_take_part(draft, LDG_PART_CROSSINGS, filler.most, CROSSINGS_BYTES))
        return false;
    tables->tile_count = 1;
    for (; present; present &= present - 1) fill_rank(&filler, ldg_lowest_bit(present));
    return ldg_take_part(draft, LDG_PART_WAYS, tables->tile_count, WAYS_BYTES) &&
           ldg_take_part(draft, LDG_PART_CROSSINGS, tables->tile_count, CROSSINGS_BYTES);
}

static bool fill_storeys(ldg_tables_draft *draft, bool *wants_runs) {
    if (!count_layers(draft)) return false;
    uint32_t slots = draft->tables->first_layer[ldg_stack_count(draft->tables)];
    if (slots == 0 ||
        (uint64_t)slots * sizeof(uint32_t) + WAYS_BYTES + CROSSINGS_BYTES > draft->room) {
        *wants_runs = false;
        return true;
    }
    ldg_array ranks = {NULL, 0};
    bool filled = ldg_reserve(&draft->pool, &ranks, slots, 1) &&
                  fill_layers(draft, (uint8_t *)ranks.items, slots, wants_runs);
    ldg_array_free(&draft->pool, &ranks);
    return filled;
}

bool ldg_prepare_ways(ldg_tables_draft *draft, bool *wants_runs) {
    ledge_tables *tables = draft->tables;
    bool is_layered = ldg_meets_layers(&draft->bare, &tables->body);
    uint64_t stacks = ldg_stack_count(tables),
             falls = stacks + (uint32_t)(tables->columns + tables->rows);
    if (falls * sizeof(uint16_t) +
            (stacks + 1) * (is_layered ? sizeof(uint32_t) : (size_t)WAYS_BYTES) >
        draft->room)
        return true;
    if (!ldg_take_part(draft, LDG_PART_FALLS, falls, sizeof(uint16_t))) return false;
    *wants_runs = ldg_diagonals_pay(&tables->body);
    if (!(is_layered ? fill_storeys(draft, wants_runs) : fill_one_layer(draft, wants_runs)))
        return false;
    *wants_runs = *wants_runs && ldg_diagonals_pay(&tables->body);
    sum_up_falls(tables);
    return true;
}
