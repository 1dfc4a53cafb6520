/* Finds places for players and monsters on a map that says nothing of them. */
#ifndef ARENA_POPULATE_H
#define ARENA_POPULATE_H

#include "game.h"

/* A roomy floor near the middle of the map, out of doors if it can be. False if a player fits
 * nowhere. */
bool find_start(game *play, ledge_point *start);

/* Scatters monsters over the floors that they can walk to from `start`, out of its sight if there
 * is room. Every third is an archer. */
void scatter_monsters(game *play, ledge_point start, int32_t count);

#endif
