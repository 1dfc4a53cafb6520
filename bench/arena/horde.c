/* The arena's game without its network: 50,000 monsters on 1,000 players, under each set of rules.
 * The players never stop running and cannot be worn down, and a monster that falls idle is set on
 * its player again, so that the hunt never slackens. */
#include <stdlib.h>

#include "game/monsters.h"
#include "ground.h"
#include "percentile.h"

enum { SIDE = 1024, PLAYERS = 1000, PACK = 50, PACK_CELLS = 12, ROAM_CELLS = 20 };
enum { WARM_UP = 5 * TICKS_PER_SECOND, TICKS = 30 * TICKS_PER_SECOND };

typedef struct trial {
    const char *name;
    game *play;
    bench_random random;
    double milliseconds[TICKS];
    int64_t hunting, searches, blows, gave_up;
} trial;

static void add_pack(game *play, int32_t player_id, bench_random *random) {
    ledge_floors floors;
    ledge_status status =
        ledge_flood(play->world.map, play->world.search, play->actors[player_id].at,
                    &play->kinds[ARCHER].wary, PACK_CELLS * LEDGE_COST_STRAIGHT, NULL, &floors);
    bench_check(status, "finding room for a pack");
    for (int i = 0; i < PACK; i++) {
        ledge_point home = floors.points[bench_random_bits(random) % floors.count];
        if (game_add_monster(play, i % 3 == 2 ? ARCHER : WOLF, home) == NOBODY)
            bench_check(LEDGE_NO_ROOM, "placing a monster");
    }
}

static game *populate(const ledge_map *map, const rules *chosen) {
    bench_random random = {1};
    game *play = game_create(map, map, PLAYERS, 1);
    for (int32_t joined = 0, tries = 0; joined < PLAYERS; tries++) {
        if (tries == 1000 * PLAYERS) bench_check(LEDGE_NO_ROOM, "placing the players");
        ledge_point home = {bench_random_between(&random, 0, ledge_map_width(map) - 1),
                            bench_random_between(&random, 0, ledge_map_height(map) - 1), NO_Z};
        if (game_join(play, home) != NOBODY) add_pack(play, joined++, &random);
    }
    game_set_rules(play, chosen);
    return play;
}

static int8_t heading(bench_random *random, int32_t from_home) {
    if (abs(from_home) > ROAM_CELLS) return (int8_t)-sign_of(from_home);
    return (int8_t)bench_random_between(random, -1, 1);
}

/* Each player turns about once a second, or when blocked, and attacks one of its pack. */
static void script(trial *run) {
    game *play = run->play;
    for (int32_t id = 0; id < PLAYERS; id++) {
        actor *who = &play->actors[id];
        if (is_alive(who)) who->health = 1000 * who->kind->health;
        bool blocked = play->players[id].refusal != LEDGE_OK && play->players[id].refused == WALK;
        if (!blocked && (play->tick + id) % TICKS_PER_SECOND != 0) continue;
        stride way = {0, 0, true};
        way.dx = heading(&run->random, who->at.x - who->home.x);
        way.dy = heading(&run->random, who->at.y - who->home.y);
        if (!way.dx && !way.dy) way.dx = 1;
        game_order(play, id, (order){.type = WALK, .way = way});
        int32_t target = PLAYERS + id * PACK + bench_random_between(&run->random, 0, PACK - 1);
        game_order(play, id, (order){.type = SHOOT, .target = target});
    }
    for (int32_t id = PLAYERS; id < play->actor_count; id++)
        monster_provoke(play, &play->actors[id], (id - PLAYERS) / PACK);
}

static void tick(trial *run, int index) {
    game *play = run->play;
    script(run);
    double start = bench_cpu_seconds();
    game_tick(play);
    if (index < 0) return;
    run->milliseconds[index] = 1000 * (bench_cpu_seconds() - start);
    run->searches += play->searches;
    for (int32_t id = PLAYERS; id < play->actor_count; id++)
        run->hunting += play->actors[id].state == HUNTING;
    for (guint i = 0; i < play->events->len; i++) {
        event_type type = g_array_index(play->events, event, i).type;
        run->blows += type == STRUCK || type == SHOT;
        run->gave_up += type == GAVE_UP;
    }
}

static void report(trial *run) {
    const double seconds = (double)TICKS / TICKS_PER_SECOND;
    const struct {
        const char *row;
        double value;
        const char *unit;
    } rows[] = {{"median tick", percentile(run->milliseconds, TICKS, 50), "ms"},
                {"99th-percentile tick", percentile(run->milliseconds, TICKS, 99), "ms"},
                {"longest tick", percentile(run->milliseconds, TICKS, 100), "ms"},
                {"monsters hunting, on average", (double)run->hunting / TICKS, ""},
                {"path searches a second", (double)run->searches / seconds, ""},
                {"blows landed a second", (double)run->blows / seconds, ""},
                {"hunts given up a second", (double)run->gave_up / seconds, ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        bench_report("arena", rows[i].row, run->name, rows[i].value, rows[i].unit);
}

static void measure(ledge_map *map) {
    trial runs[] = {{.name = "Ledge", .play = populate(map, &rules_ledge), .random = {1}},
                    {.name = "2D rules", .play = populate(map, &rules_2d), .random = {1}}};
    for (int index = -WARM_UP; index < TICKS; index++)
        for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) tick(&runs[i], index);
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        report(&runs[i]);
        game_destroy(runs[i].play);
    }
    ledge_map_close(map);
}

/* Obstacles are what both sets of rules must path round, so they are walls here. */
static ledge_map *hills(void) {
    bench_ground ground = bench_ground_hills(0, SIDE);
    bench_ground_add_obstacles(&ground);
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        if (ground.blocked[i]) ground.heights[i] = LEDGE_GROUND_WALL;
    ledge_map *map = bench_ground_map(&ground, 0);
    bench_ground_free(&ground);
    return map;
}

int main(int argc, char **argv) {
    const char *path = bench_map_argument(argc, argv);
    measure(path ? bench_open_map(path, 0) : hills());
    return 0;
}
