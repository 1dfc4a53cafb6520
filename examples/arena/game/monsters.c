#include "monsters.h"

#include "actions.h"

enum {
    LOOK_TICKS = TICKS_PER_SECOND / 2,
    PATIENCE_TICKS = 15 * TICKS_PER_SECOND, /* without landing a blow */
    PERCH_TICKS = 2 * TICKS_PER_SECOND,     /* once it is certain that there is no way */
    SULK_TICKS = 5 * TICKS_PER_SECOND,      /* at home, before it looks for prey again */
    LOST_CELLS = 32,
    SEARCH_BUDGET = 1500
};

static int32_t *bucket_at(game *play, int32_t column, int32_t row) {
    return &play->buckets[row % BUCKETS_ACROSS * BUCKETS_ACROSS + column % BUCKETS_ACROSS];
}

static void sort_players_into_buckets(game *play) {
    for (size_t i = 0; i < G_N_ELEMENTS(play->buckets); i++) play->buckets[i] = NOBODY;
    for (int32_t id = 0; id < play->max_players; id++) {
        const actor *who = &play->actors[id];
        if (!is_alive(who)) continue;
        int32_t *first = bucket_at(play, who->at.x / BUCKET_SIDE, who->at.y / BUCKET_SIDE);
        play->players[id].next_in_bucket = *first;
        *first = id;
    }
}

static int32_t nearest_player_in_sight(game *play, const actor *who) {
    int32_t x = who->at.x, y = who->at.y, range = who->kind->gaze.cells, nearest = NOBODY,
            least = range + 1;
    for (int32_t row = MAX(0, y - range) / BUCKET_SIDE; row <= (y + range) / BUCKET_SIDE; row++)
        for (int32_t column = MAX(0, x - range) / BUCKET_SIDE; column <= (x + range) / BUCKET_SIDE;
             column++)
            for (int32_t id = *bucket_at(play, column, row); id != NOBODY;
                 id = play->players[id].next_in_bucket) {
                const actor *prey = &play->actors[id];
                int32_t distance = grid_distance(who->at, prey->at);
                if (distance < least && is_alive(prey) &&
                    play->rules->can_see(&play->world, who, prey))
                    nearest = id, least = distance;
            }
    return nearest;
}

void monster_provoke(game *play, actor *who, int32_t prey) {
    if (who->state != IDLE) return;
    who->state = HUNTING;
    who->prey = prey;
    who->patient_until = play->tick + PATIENCE_TICKS;
    who->move_at = MIN(who->move_at, play->tick + LOOK_TICKS);
    forget_plan(who);
}

static void look_around(game *play, actor *who) {
    int32_t prey = nearest_player_in_sight(play, who);
    who->move_at = play->tick + (prey == NOBODY ? LOOK_TICKS : 1);
    if (prey != NOBODY) monster_provoke(play, who, prey);
}

static void turn_home(game *play, actor *who) {
    who->state = GOING_HOME;
    who->prey = NOBODY;
    who->patient_until = play->tick + PATIENCE_TICKS;
    forget_plan(who);
}

/* One that cannot walk home, from a pit or from too far, is put there. */
static void go_home(game *play, actor *who) {
    if (!has_plan(who)) {
        trail found = {0};
        play->rules->route(&play->world, who, who->home, SEARCH_BUDGET, &found);
        play->searches++;
        adopt_plan(play, who, &found, who->home);
    }
    if (has_plan(who) && play->tick < who->patient_until) {
        follow_plan(play, who);
        return;
    }
    revive(play, who);
    who->move_at += SULK_TICKS;
}

/* The further off the prey, the further it may stray before the plan is made again. */
static bool plan_is_stale(const actor *who, const actor *prey) {
    return !has_plan(who) ||
           grid_distance(who->goal, prey->at) > 1 + grid_distance(who->at, prey->at) / 2;
}

static void plan_chase(game *play, actor *who, const actor *prey) {
    trail found = {0};
    ledge_status status = play->rules->chase(&play->world, who, prey, SEARCH_BUDGET, &found);
    play->searches++;
    adopt_plan(play, who, &found, prey->at);
    if (status == LEDGE_OK && has_plan(who))
        who->patient_until = MAX(who->patient_until, play->tick + PERCH_TICKS);
    else if (!has_plan(who))
        who->patient_until = MIN(who->patient_until, play->tick + PERCH_TICKS);
}

static void hunt(game *play, actor *who) {
    actor *prey = &play->actors[who->prey];
    const weapon *arm = &who->kind->main;
    if (!is_alive(prey) || grid_distance(who->at, prey->at) > LOST_CELLS) {
        turn_home(play, who);
    } else if (play->rules->can_hit(&play->world, who, prey, arm, NULL) == LEDGE_OK) {
        who->patient_until = play->tick + PATIENCE_TICKS;
        who->move_at = play->tick + who->kind->step_ticks;
        forget_plan(who);
        if (play->tick >= who->strike_at) land_blow(play, who, prey, arm);
    } else if (play->tick >= who->patient_until) {
        announce(play, GAVE_UP, who, prey, 0, who->at);
        turn_home(play, who);
    } else {
        if (plan_is_stale(who, prey)) plan_chase(play, who, prey);
        who->move_at = play->tick + LOOK_TICKS;
        if (has_plan(who)) follow_plan(play, who);
    }
}

void monsters_tick(game *play) {
    sort_players_into_buckets(play);
    for (int32_t id = play->max_players; id < play->actor_count; id++) {
        actor *who = &play->actors[id];
        if (play->tick < who->move_at) continue;
        switch (who->state) {
        case DEAD: revive(play, who); break;
        case IDLE: look_around(play, who); break;
        case HUNTING: hunt(play, who); break;
        case GOING_HOME: go_home(play, who); break;
        case ABSENT: break;
        }
    }
}
