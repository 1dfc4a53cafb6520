/* Points, bodies and reaches as JSON, as docs/requests.md describes them. */
#ifndef TOOLS_JSON_RULES_H
#define TOOLS_JSON_RULES_H

#include "common/json_read.h"

/* A point as a user gives it: without a z, it stands on its cell's lowest floor. */
typedef struct given_point {
    ledge_point at;
    bool has_z;
} given_point;

/* As in json_read.h, a NULL value leaves *out alone. */
bool read_length(const json_t *value, const char *name, int32_t *out, GError **error);
bool read_point(const json_t *value, const char *name, given_point *out, GError **error);
/* *out starts from LEDGE_BODY_INIT. */
bool read_body(const json_t *value, const char *name, ledge_body *out, GError **error);
bool read_reach(const json_t *value, const char *name, ledge_reach *out, GError **error);

/* A scene's link. An end without a z gets LEDGE_DEFAULT. */
bool read_link(const json_t *object, ledge_link *link, GError **error);
/* A new object, which read_link reads back. */
json_t *json_link(const ledge_link *link);

/* Gives point->at its z, if it has none: the lowest floor for the optional body.
 * Refusals: those of ledge_floor_for. */
ledge_status settle_point(const ledge_map *map, given_point *point, const ledge_body *body);
/* The same for the target of an attack. */
ledge_status settle_target(const ledge_map *map, given_point *point, int32_t width);

/* ledge_floor_for a user's point, whose z is a height even if it happens to be LEDGE_DEFAULT. */
ledge_status floor_under(const ledge_map *map, ledge_point *point, const ledge_body *body,
                         int32_t *surface);

const char *shape_name(int32_t shape);

/* A new [x, y, z]. */
json_t *json_point(ledge_point point);

#endif
