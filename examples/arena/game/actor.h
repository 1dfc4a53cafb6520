/* Who is in the game, and what each kind of them can do. */
#ifndef ARENA_ACTOR_H
#define ARENA_ACTOR_H

#include <ledge.h>

#define NO_Z LEDGE_DEFAULT /* in a point that comes from the 2D server */

enum { TICKS_PER_SECOND = 20, NOBODY = -1, MAX_PLAN = 40 };

typedef struct weapon {
    int32_t cells; /* its range on the grid */
    int32_t damage, knock_back, ticks;
    ledge_reach reach;
} weapon;

typedef enum kind_id { PLAYER, WOLF, ARCHER, OGRE, KIND_COUNT } kind_id;

typedef struct kind {
    kind_id id;
    const char *name;
    int32_t health, step_ticks;
    ledge_body body;
    ledge_body wary; /* the same, but it takes no drop that hurts: for planning routes */
    ledge_body slim; /* the same, but one cell wide and with no ladders: for the veto */
    weapon main, bow;
    weapon gaze; /* how far it notices prey */
} kind;

/* Sizes every kind for a map's cells. */
void kinds_init(kind kinds[KIND_COUNT], int32_t cell_size);

typedef struct stride {
    int8_t dx, dy;
    bool jump;
} stride;

typedef enum actor_state { ABSENT, DEAD, IDLE, HUNTING, GOING_HOME } actor_state;

typedef struct actor {
    int64_t move_at, strike_at; /* the ticks at which it may next act; the dead rise at move_at */
    actor_state state;
    int32_t health;
    const kind *kind;
    ledge_point at, home;

    int32_t prey;
    int64_t patient_until;

    ledge_point goal; /* where the plan was meant to lead */
    uint8_t plan_next, plan_length;
} actor;

typedef struct planned_move {
    ledge_point to;
    int32_t kind; /* a LEDGE_MOVE_ value */
} planned_move;

/* Kept apart from its actor, since each tick looks at every actor and at few plans. */
typedef struct plan {
    planned_move moves[MAX_PLAN];
} plan;

static inline ledge_point eye_of(const actor *who) {
    return (ledge_point){who->at.x, who->at.y, who->at.z + who->kind->body.eye};
}

/* Ends a move, even a refused one. Ledge says how the body lands; the damage is the game's. */
static inline void land(actor *who, const ledge_move *move) {
    who->at = move->at;
    if (move->landing == LEDGE_LANDING_HURT)
        who->health -= who->kind->health * move->fall / (2 * who->kind->body.fatal_fall);
    if (move->landing == LEDGE_LANDING_FATAL) who->health = 0;
}

#endif
