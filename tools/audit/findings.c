/* Marks each floor with what is wrong with it. */
#include "audit/audit.h"

const char *const mark_names[] = {"traps",  "perches",        "unreachable", "deadly_edges",
                                  "parted", "firing_perches", NULL};

/* A blow between the player on one floor and a monster on any that it can get to. */
typedef struct duel {
    const map_audit *audit;
    bool player_strikes;
    ledge_point player, monster;
} duel;

static bool blow_lands(const duel *fight) {
    const audit_request *asked = &fight->audit->asked;
    const ledge_map *map = fight->audit->map;
    if (fight->player_strikes)
        return ledge_attack_wide(map, fight->player, fight->monster, &asked->player,
                                 &asked->player_reach, asked->monster.eye, asked->monster.width,
                                 NULL) == LEDGE_OK;
    return ledge_attack_wide(map, fight->monster, fight->player, &asked->monster,
                             &asked->monster_reach, asked->player.eye, asked->player.width,
                             NULL) == LEDGE_OK;
}

static bool lands_in_row(duel *fight, int32_t y, int32_t left, int32_t right) {
    const marked_floors *floors = &fight->audit->monster;
    const floor_table *table = floors->table;
    if (y < 0 || y >= table->height) return false;
    for (int32_t x = MAX(left, 0); x <= MIN(right, table->width - 1); x++) {
        for (uint32_t i = floors_begin(table, x, y); i < floors_end(table, x, y); i++) {
            fight->monster = (ledge_point){x, y, table->z[i]};
            if (floors->marks[i] & MARK_MONSTER && blow_lands(fight)) return true;
        }
    }
    return false;
}

/* Ring by ring, since a near monster is the likeliest to be in sight. */
static bool lands_anywhere(duel *fight) {
    const audit_request *asked = &fight->audit->asked;
    const floor_table *table = fight->audit->monster.table;
    int32_t range = (fight->player_strikes ? asked->player_reach : asked->monster_reach).range;
    int32_t rings =
        MIN(range / ledge_map_cell_size(fight->audit->map), MAX(table->width, table->height)) +
        asked->player.width / 2 + asked->monster.width / 2;
    ledge_point at = fight->player;
    for (int32_t ring = 0; ring <= rings; ring++) {
        int32_t left = at.x - ring, right = at.x + ring;
        for (int32_t y = at.y - ring; y <= at.y + ring; y++) {
            if (abs(y - at.y) == ring
                    ? lands_in_row(fight, y, left, right)
                    : lands_in_row(fight, y, left, left) || lands_in_row(fight, y, right, right))
                return true;
        }
    }
    return false;
}

bool find_victim(const map_audit *audit, ledge_point at, ledge_point *victim) {
    duel fight = {.audit = audit, .player_strikes = true, .player = at};
    bool lands = lands_anywhere(&fight);
    *victim = fight.monster;
    return lands;
}

int32_t find_fatal_fall(const map_audit *audit, ledge_point from, ledge_point *landing) {
    static const int32_t ways[8][2] = {{1, 0}, {0, 1},  {-1, 0}, {0, -1},
                                       {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const ledge_body *player = &audit->asked.player;
    int32_t longest = 0;
    for (int i = 0; i < 8 && player->fatal_fall != LEDGE_NO_LIMIT; i++) {
        ledge_move move;
        if (ledge_step(audit->map, from, ways[i][0], ways[i][1], player, &move) != LEDGE_OK ||
            move.landing != LEDGE_LANDING_FATAL || move.fall <= longest)
            continue;
        longest = move.fall;
        *landing = move.at;
    }
    return longest;
}

bool is_ignored(const map_audit *audit, ledge_point at) {
    const GArray *areas = audit->asked.ignored;
    for (guint i = 0; i < areas->len; i++)
        if (area_holds(g_array_index(areas, cell_area, i), at)) return true;
    return false;
}

/* Whether the monster can get to that floor of the player's. */
static bool monster_comes_to(const map_audit *audit, ledge_point at) {
    const floor_table *table = audit->monster.table;
    for (uint32_t i = floors_begin(table, at.x, at.y); i < floors_end(table, at.x, at.y); i++)
        if (table->z[i] == at.z) return audit->monster.marks[i] & MARK_MONSTER;
    return false;
}

static void judge_floor(map_audit *audit, ledge_point at, uint32_t number) {
    uint16_t *marks = &audit->player.marks[number];
    ledge_point other;
    if (is_ignored(audit, at)) {
        *marks &= ~MARK_FINDINGS;
        return;
    }
    /* The library's perches are those of one start, and monsters come from the others too. */
    if (*marks & 1 << PERCHES && audit->asked.starts->len > 1 &&
        lands_anywhere(&(duel){.audit = audit, .player = at}))
        *marks &= ~(1 << PERCHES);
    if (*marks & 1 << PERCHES && find_victim(audit, at, &other)) *marks |= MARK_CAN_HIT;
    if (*marks & MARK_PLAYER && find_fatal_fall(audit, at, &other)) *marks |= 1 << DEADLY_EDGES;
    if (!(*marks & MARK_PLAYER) && could_stand(audit->map, at, &audit->asked.player)) {
        if (!monster_comes_to(audit, at)) *marks |= 1 << UNREACHABLE;
        if (cutoff_area_of(audit->cut, number)) *marks |= 1 << PARTED;
    }
    audit->found |= *marks & (MARK_FINDINGS | MARK_CAN_HIT);
}

/* Puts the point on the body's floor. One that does not fit there goes nowhere, and so would pass
 * any map. */
static ledge_status stand(const ledge_map *map, ledge_point *at, const ledge_body *body) {
    ledge_move move;
    ledge_status status = ledge_land(map, *at, body, &move);
    if (status != LEDGE_OK) return status;
    *at = move.at;
    return ledge_fits(map, *at, body, NULL);
}

static bool refuse_start(const place *start, const char *who, ledge_status status, GError **error) {
    ledge_point at = start->point.at;
    set_error(error, start->from_file ? EXIT_INPUT : EXIT_USAGE,
              "%s: the %s cannot start at %d,%d,%d: %s", start->origin, who, at.x, at.y, at.z,
              ledge_status_name(status));
    return false;
}

/* The player must fit at every start, and the monster at one, which becomes *shared. */
static bool settle_starts(map_audit *audit, ledge_point *shared, GError **error) {
    const ledge_map *map = audit->map;
    ledge_status monster = LEDGE_NO_ROOM;
    place *start = NULL;
    for (guint i = 0; i < audit->asked.starts->len; i++) {
        start = &g_array_index(audit->asked.starts, place, i);
        ledge_status status = settle_point(map, &start->point, &audit->asked.player);
        if (status == LEDGE_OK) status = stand(map, &start->point.at, &audit->asked.player);
        if (status == LEDGE_OUTSIDE || status == LEDGE_WALL || status == LEDGE_VOID) {
            set_error(error, start->from_file ? EXIT_INPUT : EXIT_USAGE,
                      "%s: the player has no floor at %d,%d (%s); the map is %d x %d",
                      start->origin, start->point.at.x, start->point.at.y,
                      ledge_status_name(status), ledge_map_width(map), ledge_map_height(map));
            return false;
        }
        if (status != LEDGE_OK) return refuse_start(start, "player", status, error);
        start->point.has_z = true;
        if (monster == LEDGE_OK) continue;
        ledge_point at = *shared = start->point.at;
        monster = stand(map, &at, &audit->asked.monster);
    }
    return monster == LEDGE_OK || (start && refuse_start(start, "monster", monster, error));
}

static ledge_status create_marks(map_audit *audit) {
    ledge_status status = cutoff_create(audit->map, &audit->asked.player, &audit->cut);
    if (status != LEDGE_OK) return status;
    const floor_table *table = cutoff_floors(audit->cut);
    audit->monster = audit->player = (marked_floors){table, g_try_new0(uint16_t, table->count)};
    if (audit->asked.monster.width != audit->asked.player.width) {
        table = &audit->other_floors;
        status = floors_create(audit->map, &audit->asked.monster, &audit->other_floors);
        audit->monster = (marked_floors){table, g_try_new0(uint16_t, table->count)};
    }
    bool has_memory = audit->player.marks && audit->monster.marks;
    return status == LEDGE_OK && !has_memory ? LEDGE_OUT_OF_MEMORY : status;
}

static void mark(const marked_floors *floors, const ledge_floors *found, uint16_t marks) {
    for (size_t i = 0; i < found->count; i++) *marks_at(floors, found->points[i]) |= marks;
}

/* Until it is judged, any floor might be a perch if ledge_perches does not come to it. */
static ledge_status flood_player(map_audit *audit, ledge_point shared) {
    ledge_status status = LEDGE_OK;
    ledge_point first = start_of(audit, 0);
    bool shares_first = memcmp(&first, &shared, sizeof first) == 0;
    for (guint i = 0; i < audit->asked.starts->len && status == LEDGE_OK; i++) {
        ledge_floors found;
        status = cutoff_add_start(audit->cut, start_of(audit, i), &found);
        mark(&audit->player, &found, MARK_PLAYER | (i == 0 && shares_first ? 0 : 1 << PERCHES));
        audit->player_floors += found.count;
    }
    return status == LEDGE_OK ? cutoff_spread(audit->cut) : status;
}

static bool is_new_to_monster(void *audit, ledge_point floor) {
    return !(*marks_at(&((map_audit *)audit)->monster, floor) & MARK_MONSTER);
}

static ledge_status flood_monster(map_audit *audit, ledge_search *search) {
    const ledge_body *monster = &audit->asked.monster;
    const ledge_filter filter = {is_new_to_monster, audit};
    ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
    for (guint i = 0; i < audit->asked.starts->len; i++) {
        ledge_point at = start_of(audit, i);
        if (stand(audit->map, &at, monster) != LEDGE_OK || !is_new_to_monster(audit, at)) continue;
        ledge_floors found;
        ledge_status status =
            ledge_flood(audit->map, search, at, monster, LEDGE_NO_LIMIT, &options, &found);
        if (status != LEDGE_OK) return status;
        mark(&audit->monster, &found, MARK_MONSTER);
        audit->monster_floors += found.count;
        options.filter = &filter;
    }
    return LEDGE_OK;
}

static ledge_status run_searches(map_audit *audit, ledge_point shared, GArray *one_way) {
    const audit_request *asked = &audit->asked;
    g_autoptr(ledge_search) search = NULL;
    ledge_floors perches = {0};
    ledge_status status = flood_player(audit, shared);
    if (status == LEDGE_OK) status = ledge_search_create(0, &search);
    if (status == LEDGE_OK) status = flood_monster(audit, search);
    if (status == LEDGE_OK) status = mark_traps(audit, search, one_way);
    if (status == LEDGE_OK)
        status = ledge_perches(audit->map, search, shared, &asked->player, &asked->monster,
                               &asked->monster_reach, NULL, &perches);
    mark(&audit->player, &perches, 1 << PERCHES);
    return status;
}

static ledge_status explain_places(map_audit *audit) {
    for (guint i = 0; i < audit->asked.must_reach->len; i++) {
        place *each = &g_array_index(audit->asked.must_reach, place, i);
        given_point *point = &each->point;
        const ledge_body *player = &audit->asked.player;
        point->has_z |= settle_point(audit->map, point, player) == LEDGE_OK;
        ledge_point at = point->at;
        at.z = point->has_z ? MAX(at.z, LEDGE_DEFAULT + 1) : LEDGE_DEFAULT;
        ledge_status status = cutoff_explain(audit->cut, at, &each->reason);
        if (status != LEDGE_OK) return status;
        if (point->has_z) (void)floor_under(audit->map, &point->at, player, NULL);
        audit->cut_off += each->reason.cause != CUTOFF_NONE;
    }
    return LEDGE_OK;
}

bool run_audit(map_audit *audit, GError **error) {
    ledge_point shared = {0};
    if (!settle_starts(audit, &shared, error)) return false;
    g_autoptr(GArray) one_way = g_array_new(FALSE, FALSE, sizeof(guint));
    audit->parted_starts = g_array_new(FALSE, FALSE, sizeof(parted_start));
    ledge_status status = create_marks(audit);
    if (status == LEDGE_OK) status = run_searches(audit, shared, one_way);
    if (status == LEDGE_OK) status = compare_starts(audit, one_way);
    if (status == LEDGE_OK) status = explain_places(audit);
    if (status != LEDGE_OK) return FAIL(error, "the audit failed: %s", ledge_status_name(status));
    for (floor_cursor floor = {0}; floors_next(audit->player.table, &floor);)
        judge_floor(audit, floor.at, floor.number);
    if (audit->parted_starts->len > 0) audit->found |= 1 << PARTED;
    for (finding kind = 0; kind < FINDINGS; kind++)
        audit->regions[kind] = group_regions(audit, kind);
    return true;
}

void audit_clear(map_audit *audit) {
    if (audit->monster.marks != audit->player.marks) g_free(audit->monster.marks);
    g_free(audit->player.marks);
    floors_clear(&audit->other_floors);
    cutoff_destroy(audit->cut);
    g_clear_pointer(&audit->asked.starts, g_array_unref);
    g_clear_pointer(&audit->asked.must_reach, g_array_unref);
    g_clear_pointer(&audit->asked.ignored, g_array_unref);
    g_clear_pointer(&audit->parted_starts, g_array_unref);
    for (finding kind = 0; kind < FINDINGS; kind++)
        g_clear_pointer(&audit->regions[kind], g_array_unref);
}
