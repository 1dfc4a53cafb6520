/* A reply in the making: the fields that follow its status. */
#ifndef TOOLS_QUERY_REPLY_H
#define TOOLS_QUERY_REPLY_H

#include "common/json_rules.h"

typedef struct reply {
    json_t *fields;
    GString *lists; /* of points, as text: millions of them would take gigabytes as JSON values */
    bool brief;
    GError *error; /* why the request makes no sense */
} reply;

reply reply_new(void);
void reply_clear(reply *answer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(reply, reply_clear)

/* Takes the value over. */
void put_value(reply *answer, const char *key, json_t *value);
void put_integer(reply *answer, const char *key, int64_t number);
void put_point(reply *answer, const char *key, ledge_point point);
void put_points(reply *answer, const char *key, const ledge_point *points, size_t count);
/* "moves", from LEDGE_MOVE_ values. */
void put_moves(reply *answer, const uint8_t *kinds, size_t count);
/* "count", and "floors" unless the reply is brief. */
void put_floors(reply *answer, const ledge_point *floors, size_t count);

/* Appends the reply to `out`, as one line without its end. `id` is optional. */
void write_reply(const reply *answer, const char *status, const json_t *id, GString *out);

#endif
