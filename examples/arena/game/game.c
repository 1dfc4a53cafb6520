#include "game.h"

#include "actions.h"
#include "monsters.h"
#include "players.h"

game *game_create(const ledge_map *map, const ledge_map *heights, int32_t max_players,
                  uint32_t seed) {
    game *play = g_new0(game, 1);
    play->world.map = map;
    play->world.heights = heights;
    play->world.grid = grid_create(map);
    if (ledge_search_create(0, &play->world.search) != LEDGE_OK) g_error("out of memory");
    play->rules = &rules_ledge;
    kinds_init(play->kinds, ledge_map_cell_size(map));
    play->random = g_rand_new_with_seed(seed);
    play->actors = g_new0(actor, max_players);
    play->plans = g_new(plan, max_players);
    play->players = g_new0(player, max_players);
    play->max_players = play->actor_count = max_players;
    play->places = g_array_new(FALSE, FALSE, sizeof(ledge_point));
    play->events = g_array_new(FALSE, FALSE, sizeof(event));
    return play;
}

void game_destroy(game *play) {
    grid_destroy(play->world.grid);
    ledge_search_destroy(play->world.search);
    g_rand_free(play->random);
    g_array_unref(play->places);
    g_array_unref(play->events);
    g_free(play->actors);
    g_free(play->plans);
    g_free(play->players);
    g_free(play);
}

/* A home always has a z, so that it serves under any rules. */
static bool create_actor(game *play, kind_id id, ledge_point home, actor *out) {
    actor made = {.kind = &play->kinds[id], .at = home};
    if (!rules_ledge.place(&play->world, &made)) return false;
    made.home = made.at;
    revive(play, &made);
    *out = made;
    return true;
}

int32_t game_join(game *play, ledge_point home) {
    for (int32_t id = 0; id < play->max_players; id++) {
        if (play->actors[id].state != ABSENT) continue;
        play->players[id] = (player){0};
        return create_actor(play, PLAYER, home, &play->actors[id]) ? id : NOBODY;
    }
    return NOBODY;
}

int32_t game_add_monster(game *play, kind_id id, ledge_point home) {
    actor monster;
    if (!create_actor(play, id, home, &monster)) return NOBODY;
    /* Spread the monsters' thinking over the ticks. */
    monster.move_at += g_rand_int_range(play->random, 0, TICKS_PER_SECOND / 2);
    play->actors = g_renew(actor, play->actors, play->actor_count + 1);
    play->plans = g_renew(plan, play->plans, play->actor_count + 1);
    play->actors[play->actor_count] = monster;
    return play->actor_count++;
}

void game_leave(game *play, int32_t id) {
    play->actors[id].state = ABSENT;
}

bool game_add_place(game *play, ledge_point at) {
    actor scout;
    if (!create_actor(play, PLAYER, at, &scout)) return false;
    g_array_append_val(play->places, scout.at);
    return true;
}

void game_follow_floors(game *play) {
    if (play->rules != &rules_2d) return;
    for (actor *who = play->actors; who < play->actors + play->actor_count; who++) {
        if (who->state == ABSENT) continue;
        /* From a step above its feet, so that it walks up onto a bridge and not under it. */
        ledge_point floor = who->at;
        floor.z += who->kind->body.step;
        if (ledge_floor(play->world.map, &floor) == LEDGE_OK ||
            ledge_lowest_floor(play->world.map, &floor) == LEDGE_OK)
            who->at = floor;
    }
}

void game_set_rules(game *play, const rules *chosen) {
    play->rules = chosen;
    for (actor *who = play->actors; who < play->actors + play->actor_count; who++) {
        if (who->state == ABSENT) continue;
        if (!chosen->place(&play->world, who)) who->at = who->home;
        forget_plan(who);
    }
}

void game_tick(game *play) {
    play->tick++;
    play->searches = 0;
    g_array_set_size(play->events, 0);
    players_tick(play);
    monsters_tick(play);
}
