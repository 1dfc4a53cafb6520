/* What goes over the wire: JSON text, and a binary snapshot each tick. See docs/arena.md. */
#ifndef ARENA_MESSAGES_H
#define ARENA_MESSAGES_H

#include <jansson.h>

#include "game/game.h"

enum {
    MAX_PLACES = 32,
    MAX_MONSTERS = 5000,
    MAX_MESSAGE_BYTES = 256,
    MAX_NAME_CHARACTERS = 20,
    NAME_BYTES = 4 * MAX_NAME_CHARACTERS + 1
};

typedef struct request {
    enum { JOIN, SWITCH, ORDER } type;
    char name[NAME_BYTES];
    const rules *rules;
    order wish;
} request;

/* Gives NULL, or what is wrong with the message. */
const char *read_request(const char *text, size_t size, request *out);

json_t *refusal_message(const game *play, int32_t id);

/* Appends what one player is told of the last tick. */
void write_snapshot(const game *play, int32_t viewer, GByteArray *out);

#endif
