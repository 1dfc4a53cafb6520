/* What a level's designer says about it: the places that players may travel to,
 * and the monsters. */
#ifndef ARENA_PLACES_H
#define ARENA_PLACES_H

#include <jansson.h>

#include "game/game.h"

/* Reads a file such as examples/arena/places.json, adds its places and monsters to the game, and
 * appends the name and note of each place to `list`. Gives NULL, or a fault to free. */
char *read_places(const char *path, game *play, json_t *list);

#endif
