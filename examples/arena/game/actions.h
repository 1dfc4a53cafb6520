/* What players and monsters both do. */
#ifndef ARENA_ACTIONS_H
#define ARENA_ACTIONS_H

#include "game.h"

void announce(game *play, event_type type, const actor *who, const actor *whom, int32_t damage,
              ledge_point at);

/* Puts an actor at its home, in full health. */
void revive(const game *play, actor *who);

void die(game *play, actor *who, const actor *killer);

/* Takes a step, or a ladder that leads that way, with the time and any fall that go with it. */
ledge_status take_step(game *play, actor *who, stride way);

/* Lands a blow that the rules have allowed. */
void land_blow(game *play, actor *who, actor *target, const weapon *arm);

/* Keeps the first MAX_PLAN steps of a route. */
void adopt_plan(game *play, actor *who, const trail *found, ledge_point goal);
void forget_plan(actor *who);
bool has_plan(const actor *who);

/* Takes the plan's next step, and forgets the plan if that is refused. */
void follow_plan(game *play, actor *who);

#endif
