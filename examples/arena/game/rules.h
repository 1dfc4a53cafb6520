/* Every question that the game asks about space. docs/porting.md explains the three answers. */
#ifndef ARENA_RULES_H
#define ARENA_RULES_H

#include "actor.h"
#include "grid.h"

typedef struct level {
    const ledge_map *map;
    const ledge_map *heights; /* the same without its walls, for the veto */
    ledge_search *search;
    grid *grid; /* all that the 2D server knew of the map */
} level;

typedef struct trail {
    ledge_route route;
    const uint8_t *moves; /* a LEDGE_MOVE_ value for each step, or NULL if none is a link */
} trail;

typedef struct rules {
    const char *name;

    /* Stands a character that has just been loaded somewhere legal. False if there is no room. */
    bool (*place)(const level *world, actor *who);

    /* Whether a monster notices the target. */
    bool (*can_see)(const level *world, const actor *who, const actor *target);

    /* Whether the weapon hits. With LEDGE_NO_SIGHT, the optional *hit is what it meets instead. */
    ledge_status (*can_hit)(const level *world, const actor *who, const actor *target,
                            const weapon *arm, ledge_point *hit);

    /* Moves to a neighbouring cell, or says why not. A fall comes off the character's health. */
    ledge_status (*step)(const level *world, actor *who, stride way);

    /* The same for the next point of a route. */
    ledge_status (*advance)(const level *world, actor *who, ledge_point to);

    /* Knocks a character back toward the cell (x, y), as far as it goes. */
    void (*push)(const level *world, actor *who, int32_t x, int32_t y);

    /* Routes to a place, and to anywhere that the target can be hit from. */
    ledge_status (*route)(const level *world, const actor *who, ledge_point to, int32_t budget,
                          trail *found);
    ledge_status (*chase)(const level *world, const actor *who, const actor *target, int32_t budget,
                          trail *found);
} rules;

extern const rules rules_2d, rules_veto, rules_ledge;

#endif
