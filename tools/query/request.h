/* The values of a request. A key means the same in every op that takes it. */
#ifndef TOOLS_QUERY_REQUEST_H
#define TOOLS_QUERY_REQUEST_H

#include "common/json_rules.h"

typedef struct request {
    given_point from, to; /* "at" is read as `from` */
    int32_t by[2];
    ledge_body body, monster; /* "player" is read as `body` */
    ledge_reach reach;
    ledge_box box, cells;
    const char *name; /* lives as long as the JSON */
    int32_t target_eye, target_width, radius, limit, budget, apex, seed, stops, ground;
    bool brief, stepped, jump, waypoints, nearest, has_reach, has_box;
    GArray *points;  /* of given_point: "steps", "targets" or "monsters" */
    GArray *eyes;    /* of int32_t, or NULL */
    GArray *blocked; /* of given_point, or NULL */
    int64_t world[3];
} request;

/* Reads each key above that the object has, and gives the rest their defaults. */
bool read_request(const json_t *object, request *out, GError **error);
void request_clear(request *asked);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(request, request_clear)

/* A filter that refuses the floors in "blocked", and is good as long as `asked`. Returns `filter`,
 * or NULL if there are none. */
const ledge_filter *request_filter(const request *asked, ledge_filter *filter);

/* The name of a box or a door. */
bool read_name(const json_t *value, const char *name, const char **out, GError **error);

#endif
