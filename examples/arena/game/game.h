/* The world and its tick. It knows nothing of the network, and the same orders give
 * the same game. */
#ifndef ARENA_GAME_H
#define ARENA_GAME_H

#include <glib.h>

#include "rules.h"

typedef enum order_type { STAND, WALK, GO, STRIKE, SHOOT, RESTART, TRAVEL } order_type;

/* What a player asks for. It is carried out in a tick, at the pace that the game allows. */
typedef struct order {
    order_type type;
    stride way;     /* WALK: until the next order to move */
    ledge_point to; /* GO */
    int32_t target; /* STRIKE, SHOOT: an actor, or NOBODY for the nearest. TRAVEL: a place */
} order;

typedef struct player {
    order move, attack;
    bool step_owed;       /* a tap between two ticks still takes one step */
    ledge_status refusal; /* of an order in the last tick */
    order_type refused;
    int32_t missed; /* whom a refused attack was meant for, or NOBODY */
    int32_t next_in_bucket;
} player;

typedef enum event_type { STRUCK, SHOT, BLOCKED, FELL, DIED, GAVE_UP, CLIMBED } event_type;

typedef struct event {
    event_type type;
    int32_t who, whom, damage;
    ledge_point at; /* where the blow landed, or where it happened */
} event;

enum { BUCKET_SIDE = 16, BUCKETS_ACROSS = 64 };

typedef struct game {
    level world;
    const rules *rules;
    kind kinds[KIND_COUNT];
    int64_t tick;
    GRand *random;

    actor *actors; /* a place for each player, and then the monsters */
    plan *plans;   /* one for each actor */
    player *players;
    int32_t max_players, actor_count;
    int32_t buckets[BUCKETS_ACROSS * BUCKETS_ACROSS]; /* living players, by where they are */
    int32_t last_planner; /* players take turns at the few long searches that a tick allows */

    GArray *places;   /* the floors that players may travel to */
    GArray *events;   /* of the last tick */
    int32_t searches; /* in the last tick */
} game;

/* The maps must outlive the game, which starts under Ledge's rules. `heights` is the map baked with
 * --no-walls, or the map itself if it has no walls. */
game *game_create(const ledge_map *map, const ledge_map *heights, int32_t max_players,
                  uint32_t seed);
void game_destroy(game *play);

/* Each gives the new actor's number, or NOBODY if there is no room. `home` may have NO_Z. */
int32_t game_join(game *play, ledge_point home);
int32_t game_add_monster(game *play, kind_id id, ledge_point home);
void game_leave(game *play, int32_t id);

/* Adds a place to travel to. False if there is no room for a player. */
bool game_add_place(game *play, ledge_point at);

void game_set_rules(game *play, const rules *chosen);

/* The 2D rules leave z behind. Called after each tick, this keeps everyone on the floor that they
 * are seen to walk on, as such a server's clients do, so a switch finds them on
 * the right storey. */
void game_follow_floors(game *play);

/* A target or a place in an order may be anything; a stride must be to a neighbour. */
void game_order(game *play, int32_t id, order wish);

void game_tick(game *play);

static inline bool is_alive(const actor *who) {
    return who->state > DEAD;
}

#endif
