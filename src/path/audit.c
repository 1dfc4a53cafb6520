/* Traps and perches. Each floods the map twice, and strikes floors out of the first flood. */
#include "path/flood.h"

static void strike_out(ldg_tile *tile, uint32_t spot) {
    tile->marks[spot] = LDG_UNMARKED;
}

typedef struct traps_question {
    ledge_point from;
    ledge_floors *floors;
} traps_question;

static ledge_status answer_traps(ledge_search *search, ldg_query *query, const void *asked) {
    const traps_question *question = (const traps_question *)asked;
    ledge_status status = ldg_flood_from(&search->forward, query, question->from, INT64_MAX);
    if (status != LEDGE_OK) return status;

    ldg_homing_filter homing = {query->filter, question->from};
    ledge_filter filter = {ldg_allows_homing, &homing};
    ldg_query back = *query;
    if (back.filter) back.filter = &filter;
    (void)ledge_floor(query->map, &homing.start);
    status = ldg_wave_spread(&search->backward, &back, ldg_place_at(query->map, homing.start), true,
                             INT64_MAX);
    if (status != LEDGE_OK) return status;

    for (uint32_t number = 0; number < search->forward.index.count; number++) {
        ldg_tile *tile = ldg_wave_tile(&search->forward, number);
        uint32_t twin = ldg_index_find(&search->backward.index, tile->at);
        if (twin == LDG_NONE) continue;
        for (uint64_t spots = ldg_tiles_reached(ldg_wave_tile(&search->backward, twin)); spots;
             spots &= spots - 1)
            strike_out(tile, ldg_lowest_bit(spots));
    }
    return ldg_list_flood(search, query, question->floors);
}

ledge_status ledge_traps(const ledge_map *map, ledge_search *search, ledge_point from,
                         const ledge_body *body, const ledge_search_options *options,
                         ledge_floors *floors) {
    memset(floors, 0, sizeof *floors);
    ldg_query query;
    if (!ldg_query_read(map, search, body, options, &query)) return LEDGE_BAD_ARGUMENT;
    traps_question question = {from, floors};
    return ldg_search_answer(search, &query, answer_traps, &question);
}

/* ---- Perches ---- */

typedef struct perches_question {
    ledge_point from;
    ledge_body monster;
    ldg_weapon weapon;
    ledge_floors *floors;
} perches_question;

/* The floors of a tile that the monster gets to, and the heights that they lie between. */
typedef struct haunt {
    uint64_t floors;
    int32_t lowest, highest;
} haunt;

typedef struct hunt {
    ldg_query *query;
    const ldg_weapon *weapon;
    const ldg_wave *wave; /* the monster's */
    const haunt *haunts;  /* by its tiles */
    ldg_rect tiles;       /* that have any */
    int32_t layers;
    ledge_point last_attacker; /* which can often hit the next floor too */
} hunt;

static void survey_haunts(hunt *chase, haunt *haunts) {
    ldg_rect *all = &chase->tiles;
    for (uint32_t number = 0; number < chase->wave->index.count; number++) {
        const ldg_tile *tile = ldg_wave_tile(chase->wave, number);
        haunt own = {ldg_tiles_reached(tile), INT32_MAX, INT32_MIN};
        for (uint64_t spots = own.floors; spots; spots &= spots - 1) {
            chase->last_attacker =
                ldg_point_at(chase->query->map, ldg_place_in(tile->at, ldg_lowest_bit(spots)));
            own.lowest = (int32_t)ldg_min(own.lowest, chase->last_attacker.z);
            own.highest = (int32_t)ldg_max(own.highest, chase->last_attacker.z);
        }
        haunts[number] = own;
        if (!own.floors) continue;
        all->x0 = (int32_t)ldg_min(all->x0, tile->at.x);
        all->y0 = (int32_t)ldg_min(all->y0, tile->at.y);
        all->x1 = (int32_t)ldg_max(all->x1, tile->at.x);
        all->y1 = (int32_t)ldg_max(all->y1, tile->at.y);
        chase->layers = (int32_t)ldg_max(chase->layers, tile->at.layer + 1);
    }
    chase->haunts = haunts;
}

static bool strikes_prey(hunt *chase, ledge_point attacker, ledge_point prey) {
    chase->query->budget--;
    if (ldg_strike(chase->query->map, attacker, prey, chase->weapon, NULL) != LEDGE_OK)
        return false;
    chase->last_attacker = attacker;
    return true;
}

static bool is_struck_from_tile(hunt *chase, ldg_place tile, ledge_point prey) {
    const ledge_map *map = chase->query->map;
    uint32_t number = ldg_index_find(&chase->wave->index, tile);
    if (number == LDG_NONE || !chase->haunts[number].floors) return false;
    haunt own = chase->haunts[number];
    ldg_place first = ldg_place_in(tile, 0), last = ldg_place_in(tile, LDG_TILES_FLOORS - 1);
    ledge_point closest = ldg_point((int32_t)ldg_clamp(prey.x, first.x, last.x),
                                    (int32_t)ldg_clamp(prey.y, first.y, last.y),
                                    (int32_t)ldg_clamp(prey.z, own.lowest, own.highest));
    if (!ldg_reaches(map, closest, prey, &chase->weapon->reach)) return false;
    for (uint64_t spots = own.floors; spots; spots &= spots - 1)
        if (strikes_prey(chase, ldg_point_at(map, ldg_place_in(tile, ldg_lowest_bit(spots))), prey))
            return true;
    return false;
}

static bool is_struck_from_tiles(hunt *chase, ldg_rect tiles, ledge_point prey) {
    ldg_rect all = chase->tiles;
    for (int64_t y = ldg_max(tiles.y0, all.y0); y <= ldg_min(tiles.y1, all.y1); y++)
        for (int64_t x = ldg_max(tiles.x0, all.x0); x <= ldg_min(tiles.x1, all.x1); x++)
            for (int32_t layer = 0; layer < chase->layers; layer++)
                if (is_struck_from_tile(chase, ldg_place_of((int32_t)x, (int32_t)y, layer), prey))
                    return true;
    return false;
}

/* Tries the likeliest attackers, and then ring after ring of tiles. */
static bool is_struck(hunt *chase, ldg_place place) {
    const ledge_map *map = chase->query->map;
    ledge_point prey = ldg_point_at(map, place);
    if (!(ldg_wave_mark(chase->wave, place) & LDG_REFUSED) &&
        ldg_strike(map, prey, prey, chase->weapon, NULL) == LEDGE_OK)
        return true;
    if (strikes_prey(chase, chase->last_attacker, prey)) return true;

    ldg_goal goal = ldg_goal_of(map, prey, chase->weapon);
    ldg_place own = ldg_tiles_of(place);
    ldg_rect all = chase->tiles;
    int64_t furthest =
        ldg_max(ldg_max(own.x - all.x0, all.x1 - own.x), ldg_max(own.y - all.y0, all.y1 - own.y));
    int64_t last_ring = ldg_min((goal.radius + LDG_TILES_SIDE - 1) / LDG_TILES_SIDE, furthest);
    if (is_struck_from_tiles(chase, ldg_rect_of(own.x, own.y, own.x, own.y), prey)) return true;
    for (int32_t ring = 1; ring <= last_ring && chase->query->budget >= 0; ring++) {
        int32_t x0 = own.x - ring, y0 = own.y - ring, x1 = own.x + ring, y1 = own.y + ring;
        if (is_struck_from_tiles(chase, ldg_rect_of(x0, y0, x1 - 1, y0), prey) ||
            is_struck_from_tiles(chase, ldg_rect_of(x1, y0, x1, y1 - 1), prey) ||
            is_struck_from_tiles(chase, ldg_rect_of(x1, y1, x0 + 1, y1), prey) ||
            is_struck_from_tiles(chase, ldg_rect_of(x0, y1, x0, y0 + 1), prey))
            return true;
    }
    return false;
}

static ledge_status answer_perches(ledge_search *search, ldg_query *query, const void *asked) {
    const perches_question *question = (const perches_question *)asked;
    ldg_wave *players = &search->forward, *monsters = &search->backward;
    ledge_status status = ldg_flood_from(players, query, question->from, INT64_MAX);
    query->body = question->monster;
    if (status == LEDGE_OK) status = ldg_flood_from(monsters, query, question->from, INT64_MAX);
    if (status != LEDGE_OK) return status;

    if (!ldg_reserve(query->pool, &search->by_tile, monsters->index.count, sizeof(haunt)))
        return query->pool->failure;
    hunt chase = {query, &question->weapon, monsters, NULL, {INT32_MAX, INT32_MAX, 0, 0},
                  0,     {0, 0, 0}};
    survey_haunts(&chase, (haunt *)search->by_tile.items);
    for (uint32_t number = 0; number < players->index.count; number++) {
        ldg_tile *tile = ldg_wave_tile(players, number);
        for (uint64_t spots = ldg_tiles_reached(tile); spots; spots &= spots - 1) {
            uint32_t spot = ldg_lowest_bit(spots);
            if (is_struck(&chase, ldg_place_in(tile->at, spot))) strike_out(tile, spot);
            if (query->budget < 0) return LEDGE_BUDGET;
        }
    }
    return ldg_list_flood(search, query, question->floors);
}

ledge_status ledge_perches(const ledge_map *map, ledge_search *search, ledge_point from,
                           const ledge_body *player, const ledge_body *monster,
                           const ledge_reach *reach, const ledge_search_options *options,
                           ledge_floors *floors) {
    memset(floors, 0, sizeof *floors);
    ledge_search_options untabled = LEDGE_SEARCH_OPTIONS_INIT;
    if (!LDG_SIZED_READ(&untabled, options, LDG_FIRST_SEARCH_OPTIONS_SIZE))
        return LEDGE_BAD_ARGUMENT;
    untabled.tables = NULL;
    ldg_query query;
    perches_question question;
    question.from = from;
    question.floors = floors;
    if (!ldg_query_read(map, search, player, &untabled, &query) ||
        !ldg_walker_read(map, monster, &question.monster) ||
        !ldg_weapon_read(map, monster, reach, query.body.eye, 1, &question.weapon))
        return LEDGE_BAD_ARGUMENT;
    return ldg_search_answer(search, &query, answer_perches, &question);
}
