#include "players.h"

#include "actions.h"

enum { ROUTE_BUDGET = 8000, ROUTES_PER_TICK = 4, HEAL_TICKS = 10 };

void game_order(game *play, int32_t id, order wish) {
    player *seat = &play->players[id];
    if (wish.type == STRIKE || wish.type == SHOOT) {
        seat->attack = wish;
    } else if (wish.type == STAND && seat->step_owed) {
        seat->move.type = STAND;
    } else {
        seat->move = wish;
        seat->step_owed = wish.type == WALK;
        forget_plan(&play->actors[id]);
    }
}

static void refuse(player *seat, order_type type, ledge_status status) {
    seat->refused = type;
    seat->refusal = status;
    seat->missed = NOBODY;
}

/* The nearest that can be hit, or else the nearest in range, whose refusal is worth hearing. */
static actor *choose_target(game *play, const actor *who, const weapon *arm) {
    actor *best = NULL;
    int32_t best_rank = INT32_MAX;
    for (actor *other = play->actors; other < play->actors + play->actor_count; other++) {
        if (other == who || !is_alive(other)) continue;
        int32_t rank = MAX(grid_distance(who->at, other->at) - other->kind->body.width / 2, 0);
        if (rank > arm->cells || rank >= best_rank) continue;
        if (other->kind->id == PLAYER) rank += arm->cells;
        if (play->rules->can_hit(&play->world, who, other, arm, NULL) != LEDGE_OK)
            rank += 3 * arm->cells;
        if (rank < best_rank) best = other, best_rank = rank;
    }
    return best;
}

static actor *named_target(game *play, const actor *who, int32_t id) {
    if (id < 0 || id >= play->actor_count) return NULL;
    actor *target = &play->actors[id];
    return target != who && is_alive(target) ? target : NULL;
}

static void attack(game *play, actor *who, player *seat) {
    order wish = seat->attack;
    seat->attack.type = STAND;
    const weapon *arm = wish.type == SHOOT ? &who->kind->bow : &who->kind->main;
    actor *target = wish.target == NOBODY ? choose_target(play, who, arm)
                                          : named_target(play, who, wish.target);
    ledge_point hit;
    ledge_status status =
        target ? play->rules->can_hit(&play->world, who, target, arm, &hit) : LEDGE_OUT_OF_REACH;
    if (status == LEDGE_OK) {
        land_blow(play, who, target, arm);
        return;
    }
    refuse(seat, wish.type, status);
    if (target) seat->missed = (int32_t)(target - play->actors);
    who->strike_at = play->tick + arm->ticks / 2;
    if (status == LEDGE_NO_SIGHT && wish.type == SHOOT)
        announce(play, BLOCKED, who, target, 0, hit);
}

static void plan_route(game *play, actor *who, player *seat) {
    trail found = {0};
    ledge_status status =
        play->rules->route(&play->world, who, seat->move.to, ROUTE_BUDGET, &found);
    play->searches++;
    adopt_plan(play, who, &found, seat->move.to);
    if (status != LEDGE_OK) refuse(seat, GO, status);
    if (status != LEDGE_OK || !has_plan(who)) seat->move.type = STAND;
}

static void move(game *play, int32_t id) {
    actor *who = &play->actors[id];
    player *seat = &play->players[id];
    if (seat->move.type == WALK || seat->step_owed) {
        seat->step_owed = false;
        ledge_status status = take_step(play, who, seat->move.way);
        if (status != LEDGE_OK) refuse(seat, WALK, status);
        return;
    }
    if (seat->move.type == GO && !has_plan(who) && play->searches < ROUTES_PER_TICK) {
        plan_route(play, who, seat);
        play->last_planner = id;
    }
    if (has_plan(who)) follow_plan(play, who);
}

/* The place is the player's home from then on. */
static void travel(game *play, actor *who, player *seat) {
    int32_t place = seat->move.target;
    seat->move.type = STAND;
    if (place < 0 || place >= (int32_t)play->places->len) {
        refuse(seat, TRAVEL, LEDGE_OUTSIDE);
        return;
    }
    who->at = who->home = g_array_index(play->places, ledge_point, place);
}

static void act(game *play, int32_t id) {
    actor *who = &play->actors[id];
    player *seat = &play->players[id];
    seat->refusal = LEDGE_OK;
    if (who->state == DEAD && play->tick >= who->move_at) {
        revive(play, who);
        *seat = (player){.move = seat->move.type == TRAVEL ? seat->move : (order){0}};
    }
    if (!is_alive(who)) return;
    if (seat->move.type == RESTART) {
        die(play, who, who);
        return;
    }
    if (seat->move.type == TRAVEL) travel(play, who, seat);
    if (play->tick % HEAL_TICKS == 0 && who->health < who->kind->health) who->health++;
    if (seat->attack.type != STAND && play->tick >= who->strike_at) attack(play, who, seat);
    if (play->tick >= who->move_at) move(play, id);
}

void players_tick(game *play) {
    int32_t first = play->last_planner + 1;
    for (int32_t i = 0; i < play->max_players; i++) act(play, (first + i) % play->max_players);
}
