/* Traps and perches. Each fills the map twice, and strikes floors out of the first fill. */
#include "path/flood.h"

/* No path is under way, so its fill is free. */
static ldg_fill *second_fill(ledge_search *search) {
    return &search->proof.goal_side;
}

typedef struct traps_question {
    ldg_place start;
    ledge_floors *floors;
} traps_question;

static ledge_status answer_traps(ledge_search *search, ldg_query *query, const void *asked) {
    const traps_question *question = (const traps_question *)asked;
    ldg_fill *out = &search->fill, *back = second_fill(search);
    ledge_status status = ldg_fill_from(out, query, question->start, false);
    if (status == LEDGE_OK) status = ldg_fill_from(back, query, question->start, true);
    if (status != LEDGE_OK) return status;
    for (uint32_t number = 0; number < out->index.count; number++)
        ldg_fill_tile_of(out, number)->reached &=
            ~ldg_fill_floors_in(back, ldg_index_place(&out->index, number));
    return ldg_list_fill(search, query, question->floors);
}

ledge_status ledge_traps(const ledge_map *map, ledge_search *search, ledge_point from,
                         const ledge_body *body, const ledge_search_options *options,
                         ledge_floors *floors) {
    memset(floors, 0, sizeof *floors);
    ledge_search_options own;
    ldg_query query;
    if (!ldg_query_read(map, search, body, options, &own, &query)) return LEDGE_BAD_ARGUMENT;
    ldg_floor start;
    ledge_status status = ldg_stand(map, from, &query.body, &start);
    if (status != LEDGE_OK) return status;
    traps_question question = {ldg_floor_place(&start), floors};
    return ldg_search_answer(search, &query, answer_traps, &question);
}

/* ---- Perches ---- */

typedef struct perches_question {
    ledge_body player, monster;
    ldg_floor player_start, monster_start;
    ldg_weapon weapon;
    ledge_floors *floors;
} perches_question;

/* The heights that the monster's floors in a tile lie between. */
typedef struct haunt {
    int32_t lowest, highest;
} haunt;

typedef struct perch_hunt {
    ldg_query *query; /* with the monster's body */
    const ldg_weapon *weapon;
    const ldg_fill *fill; /* the monster's */
    const haunt *haunts;  /* by its tiles */
    ldg_rect tiles;       /* that have any */
    int32_t layers;
    ledge_point last_attacker; /* which can often hit the next floor too */
} perch_hunt;

static void survey_haunts(perch_hunt *chase, haunt *haunts) {
    for (uint32_t number = 0; number < chase->fill->index.count; number++) {
        ldg_place tile = ldg_index_place(&chase->fill->index, number);
        haunt own = {INT32_MAX, INT32_MIN};
        for (uint64_t floors = ldg_fill_floors(chase->fill, number); floors; floors &= floors - 1) {
            chase->last_attacker = ldg_query_point(chase->query, ldg_board_first(tile, floors));
            own.lowest = (int32_t)ldg_min(own.lowest, chase->last_attacker.z);
            own.highest = (int32_t)ldg_max(own.highest, chase->last_attacker.z);
        }
        haunts[number] = own;
        chase->tiles = ldg_rect_union(chase->tiles, ldg_place_rect(tile));
        chase->layers = (int32_t)ldg_max(chase->layers, tile.layer + 1);
    }
    chase->haunts = haunts;
}

static bool strikes_prey(perch_hunt *chase, ledge_point attacker, ledge_point prey) {
    chase->query->budget--;
    if (ldg_strike(chase->query->map, attacker, prey, chase->weapon, NULL) != LEDGE_OK)
        return false;
    chase->last_attacker = attacker;
    return true;
}

static bool is_struck_from_tile(perch_hunt *chase, ldg_place tile, ledge_point prey) {
    uint32_t number = ldg_index_find(&chase->fill->index, tile);
    uint64_t floors = ldg_fill_floors(chase->fill, number);
    if (!floors) return false;
    const ledge_map *map = chase->query->map;
    haunt own = chase->haunts[number];
    ldg_rect cells = ldg_rect_around(map, ldg_tile_cells(tile), ldg_weapon_girth(chase->weapon));
    ledge_point closest = ldg_point((int32_t)ldg_clamp(prey.x, cells.x0, cells.x1),
                                    (int32_t)ldg_clamp(prey.y, cells.y0, cells.y1),
                                    (int32_t)ldg_clamp(prey.z, own.lowest, own.highest));
    if (!ldg_reaches(map, closest, prey, &chase->weapon->reach)) return false;
    for (; floors; floors &= floors - 1)
        if (strikes_prey(chase, ldg_query_point(chase->query, ldg_board_first(tile, floors)), prey))
            return true;
    return false;
}

static bool is_struck_from_tiles(perch_hunt *chase, ldg_rect tiles, ledge_point prey) {
    ldg_rect all = chase->tiles;
    for (int64_t y = ldg_max(tiles.y0, all.y0); y <= ldg_min(tiles.y1, all.y1); y++)
        for (int64_t x = ldg_max(tiles.x0, all.x0); x <= ldg_min(tiles.x1, all.x1); x++)
            for (int32_t layer = 0; layer < chase->layers; layer++)
                if (is_struck_from_tile(chase, ldg_place_of((int32_t)x, (int32_t)y, layer), prey))
                    return true;
    return false;
}

/* Tries the likeliest attackers, and then ring after ring of tiles. `shares_cell` says that the
 * monster gets to the floor of the same place. */
static bool is_struck(perch_hunt *chase, ldg_place place, ledge_point prey, bool shares_cell) {
    const ledge_map *map = chase->query->map;
    if (shares_cell && ldg_strike(map, ldg_query_point(chase->query, place), prey, chase->weapon,
                                  NULL) == LEDGE_OK)
        return true;
    if (strikes_prey(chase, chase->last_attacker, prey)) return true;

    ldg_goal goal = ldg_goal_to_attack(map, prey, chase->weapon);
    ldg_place own = ldg_tile_of(place);
    ldg_rect all = chase->tiles;
    int64_t furthest =
        ldg_max(ldg_max(own.x - all.x0, all.x1 - own.x), ldg_max(own.y - all.y0, all.y1 - own.y));
    int64_t last_ring = ldg_min((goal.radius + LDG_TILE_SIDE - 1) / LDG_TILE_SIDE, furthest);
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
    ldg_fill *players = &search->fill, *monsters = second_fill(search);
    query->body = question->player;
    ledge_status status =
        ldg_fill_from(players, query, ldg_floor_place(&question->player_start), false);
    query->body = question->monster;
    if (status == LEDGE_OK)
        status = ldg_fill_from(monsters, query, ldg_floor_place(&question->monster_start), false);
    if (status != LEDGE_OK) return status;

    if (!ldg_reserve(query->pool, &search->spare, monsters->index.count, sizeof(haunt)))
        return query->pool->failure;
    perch_hunt chase = {query, &question->weapon, monsters, NULL, ldg_empty_rect(), 0, {0, 0, 0}};
    survey_haunts(&chase, (haunt *)search->spare.items);
    for (uint32_t number = 0; number < players->index.count; number++) {
        ldg_place tile = ldg_index_place(&players->index, number);
        uint64_t shared = ldg_fill_floors_in(monsters, tile);
        for (uint64_t floors = ldg_fill_floors(players, number); floors; floors &= floors - 1) {
            ldg_place place = ldg_board_first(tile, floors);
            if (is_struck(&chase, place, ldg_point_at(query->map, question->player.width, place),
                          shared & ldg_board_of(place)))
                ldg_fill_tile_of(players, number)->reached &= ~ldg_board_of(place);
            if (query->budget < 0) return LEDGE_BUDGET;
        }
    }
    query->body = question->player;
    return ldg_list_fill(search, query, question->floors);
}

ledge_status ledge_perches(const ledge_map *map, ledge_search *search, ledge_point from,
                           const ledge_body *player, const ledge_body *monster,
                           const ledge_reach *reach, const ledge_search_options *options,
                           ledge_floors *floors) {
    memset(floors, 0, sizeof *floors);
    ledge_search_options untabled = LEDGE_SEARCH_OPTIONS_INIT, own;
    if (!LDG_SIZED_READ(&untabled, options, LDG_FIRST_SEARCH_OPTIONS_SIZE))
        return LEDGE_BAD_ARGUMENT;
    untabled.tables = NULL;
    ldg_query query;
    perches_question question;
    if (!ldg_query_read(map, search, player, &untabled, &own, &query) ||
        !ldg_walker_read(map, monster, &question.monster) ||
        !ldg_weapon_read(map, monster, reach, query.body.eye, query.body.width, &question.weapon))
        return LEDGE_BAD_ARGUMENT;
    question.player = query.body;
    question.floors = floors;
    ledge_status status = ldg_stand(map, from, &question.player, &question.player_start);
    if (status == LEDGE_OK)
        status = ldg_stand(map, from, &question.monster, &question.monster_start);
    return status == LEDGE_OK ? ldg_search_answer(search, &query, answer_perches, &question)
                              : status;
}
