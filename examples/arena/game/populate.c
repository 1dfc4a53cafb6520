#include "populate.h"

enum { ROOM_CELLS = 12, ROOMY_FLOORS = 200, SPREAD_CELLS = 64, START_TRIES = 200 };

static ledge_floors floors_around(game *play, ledge_point at, int32_t cells) {
    ledge_body walker = play->kinds[ARCHER].wary;
    walker.links = play->kinds[WOLF].body.links;
    ledge_floors floors = {0};
    ledge_flood(play->world.map, play->world.search, at, &walker, cells * LEDGE_COST_STRAIGHT, NULL,
                &floors);
    return floors;
}

/* The tries spread outward from the middle of the map. */
static ledge_point cell_to_try(game *play, int32_t i) {
    int32_t width = ledge_map_width(play->world.map), height = ledge_map_height(play->world.map);
    int32_t across = width * i / START_TRIES / 2, down = height * i / START_TRIES / 2;
    int32_t x = width / 2 + g_rand_int_range(play->random, -across, across + 1);
    return (ledge_point){x, height / 2 + g_rand_int_range(play->random, -down, down + 1), 0};
}

static bool is_indoors(const ledge_map *map, ledge_point at) {
    ledge_point top = {at.x, at.y, LEDGE_MAX_HEIGHT};
    return ledge_floor(map, &top) == LEDGE_OK && top.z > at.z;
}

static bool find_low_floor(game *play, ledge_point *start) {
    const ledge_map *map = play->world.map;
    size_t most = 0;
    for (int32_t i = 1; i <= START_TRIES && most < ROOMY_FLOORS; i++) {
        ledge_point at = cell_to_try(play, i);
        ledge_lowest_floor(map, &at);
        if (ledge_nearest_fit(map, at, &play->kinds[PLAYER].body, SPREAD_CELLS, &at) != LEDGE_OK)
            continue;
        size_t room = floors_around(play, at, ROOM_CELLS).count;
        if (room > most) most = room, *start = at;
    }
    return most > 0;
}

/* The lowest roomy floor that is open to the sky and, unlike a roof, leads indoors. */
static void find_yard(game *play, ledge_point *start) {
    const ledge_map *map = play->world.map;
    int32_t lowest = INT32_MAX;
    for (int32_t i = 1; i <= START_TRIES; i++) {
        ledge_point at = cell_to_try(play, i);
        at.z = LEDGE_MAX_HEIGHT;
        if (ledge_floor(map, &at) != LEDGE_OK || at.z >= lowest ||
            ledge_nearest_fit(map, at, &play->kinds[PLAYER].body, 0, &at) != LEDGE_OK ||
            is_indoors(map, at))
            continue;
        ledge_floors around = floors_around(play, at, ROOM_CELLS);
        for (size_t j = 0; around.count >= ROOMY_FLOORS && j < around.count; j++)
            if (is_indoors(map, around.points[j])) lowest = at.z, *start = at;
    }
}

bool find_start(game *play, ledge_point *start) {
    if (!find_low_floor(play, start)) return false;
    /* Under a roof, the lowest floor may be a plane that lies beneath the whole level. */
    if (is_indoors(play->world.map, *start)) find_yard(play, start);
    return true;
}

void scatter_monsters(game *play, ledge_point start, int32_t count) {
    enum { TRIES = 20 };
    ledge_floors floors = floors_around(play, start, SPREAD_CELLS);
    for (int32_t i = 0; i < count && floors.count > 0; i++) {
        ledge_point home = start;
        for (int tries = 0; tries < TRIES; tries++) {
            ledge_point at =
                floors.points[g_rand_int_range(play->random, 0, (int32_t)floors.count)];
            if (grid_distance(at, start) > grid_distance(home, start)) home = at;
            if (grid_distance(home, start) > play->kinds[ARCHER].gaze.cells) break;
        }
        game_add_monster(play, i % 3 == 2 ? ARCHER : WOLF, home);
    }
}
