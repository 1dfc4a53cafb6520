/* Strict readers of JSON, for scenes and requests. Each message names the key at fault. */
#ifndef TOOLS_JSON_READ_H
#define TOOLS_JSON_READ_H

#include "common/error.h"

#include <jansson.h>
#include <ledge.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A list of keys, as in check_keys(object, KEYS("x", "y"), error). */
#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Why Jansson refused a text, without the names of its own flags. */
const char *json_fault_cause(const json_error_t *fault);

/* Fails unless `object` is an object that has only such keys. */
bool check_keys(const json_t *object, const char *const *keys, GError **error);

/* Fails unless it has each of these keys. */
bool require_keys(const json_t *object, const char *const *keys, GError **error);

/* Says that the value called `name` must be `wanted`, such as "a list", and what it is. False. */
bool refuse_value(const json_t *value, const char *name, const char *wanted, GError **error);

/* Each reads a value, which messages call `name`. NULL, for a key that is absent, is no error and
 * leaves *out alone. 2.0 is an integer, and 2.5 is not. */
bool read_int32(const json_t *value, const char *name, int32_t *out, GError **error);
bool read_int32_in(const json_t *value, const char *name, int32_t least, int32_t most, int32_t *out,
                   GError **error);
bool read_number(const json_t *value, const char *name, double *out, GError **error);
bool read_bool(const json_t *value, const char *name, bool *out, GError **error);
/* The text lives as long as the value. */
bool read_text(const json_t *value, const char *name, const char **out, GError **error);
/* By name or by number. */
bool read_surface(const json_t *value, const char *name, int32_t *out, GError **error);
/* [dx, dy] toward one of the eight neighbours. */
bool read_direction(const json_t *value, const char *name, int32_t by[2], GError **error);
/* A height of the ground, "#" for LEDGE_GROUND_WALL or null for LEDGE_GROUND_VOID. */
bool read_height(const json_t *value, const char *name, int32_t *out, GError **error);
/* "bodies", "sight" or "shots", as a LEDGE_STOPS_ value. */
bool read_stopped(const json_t *value, const char *name, int32_t *out, GError **error);
/* A list of those, which adds to a box's flags. */
bool read_stops(const json_t *value, const char *name, uint32_t *flags, GError **error);

/* The name of a surface from 0 to 15, or its number if it has none. */
const char *surface_name(int32_t surface);

/* Calls one of those on a key of an object, as in READ_KEY(read_int32, object, "x", &x, error). */
#define READ_KEY(reader, object, key, ...) reader(json_object_get(object, key), key, __VA_ARGS__)

/* A box, as docs/requests.md describes it. It may also have a "name" if the optional `name` is
 * given, which is left alone otherwise. */
bool read_box(const json_t *object, ledge_box *box, const char **name, GError **error);

/* Each takes a LEDGE_STOPS_ value. */
const char *stopped_name(int32_t what);
bool box_stops(const ledge_box *box, int32_t what);

/* A new object, which read_box reads back. It has "stops" only if "see_through" cannot say it. */
json_t *json_box(const ledge_box *box);

/* Fails, saying why, if the box is empty, too high or not wholly on a map of that size. */
bool check_box(const ledge_box *box, int32_t width, int32_t height, GError **error);

#endif
