/* Wolves, archers and ogres: they notice a player, hunt, and give up on one whom they cannot get
 * at. */
#ifndef ARENA_MONSTERS_H
#define ARENA_MONSTERS_H

#include "game.h"

void monsters_tick(game *play);

/* Sets an idle monster on a player. */
void monster_provoke(game *play, actor *who, int32_t prey);

#endif
