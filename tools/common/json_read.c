#include "common/json_read.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHOWN = 40 }; /* characters of a value or a key, in a message */

/* As JSON in ASCII, so that control characters stay visible and cutting it splits nothing. */
static char *show_value(const json_t *value) {
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    char *shown =
        text ? g_strdup_printf("%.*s%s", MOST_SHOWN, text, strlen(text) > MOST_SHOWN ? "..." : "")
             : g_strdup("missing");
    free(text);
    return shown;
}

const char *json_fault_cause(const json_error_t *fault) {
    return json_error_code(fault) == json_error_null_character ? "a string may not hold \\u0000"
                                                               : fault->text;
}

bool refuse_value(const json_t *value, const char *name, const char *wanted, GError **error) {
    g_autofree char *shown = show_value(value);
    return FAIL(error, "\"%s\" must be %s, but is %s", name, wanted, shown);
}

static bool refuse_key(const char *key, const char *const *keys, GError **error) {
    g_autoptr(json_t) text = json_string(key);
    g_autofree char *shown = show_value(text);
    g_autofree char *known = g_strjoinv(", ", (char **)keys);
    return FAIL(error, "unknown key %s; the keys here are %s", shown, known);
}

bool check_keys(const json_t *object, const char *const *keys, GError **error) {
    if (!json_is_object(object)) {
        g_autofree char *shown = show_value(object);
        return FAIL(error, "this must be an object, but is %s", shown);
    }
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        if (!g_strv_contains(keys, key)) return refuse_key(key, keys, error);
    }
    return true;
}

bool require_keys(const json_t *object, const char *const *keys, GError **error) {
    for (; *keys; keys++)
        if (!json_object_get(object, *keys)) return FAIL(error, "\"%s\" is missing", *keys);
    return true;
}

static bool is_integer_in(const json_t *value, int32_t least, int32_t most) {
    double number = json_number_value(value);
    return json_is_number(value) && number >= least && number <= most && number == floor(number);
}

bool read_int32_in(const json_t *value, const char *name, int32_t least, int32_t most, int32_t *out,
                   GError **error) {
    if (!value) return true;
    if (!is_integer_in(value, least, most)) {
        g_autofree char *wanted = g_strdup_printf("an integer from %d to %d", least, most);
        return refuse_value(value, name, wanted, error);
    }
    *out = (int32_t)json_number_value(value);
    return true;
}

bool read_int32(const json_t *value, const char *name, int32_t *out, GError **error) {
    if (value && !is_integer_in(value, INT32_MIN, INT32_MAX))
        return refuse_value(value, name, "a 32-bit integer", error);
    if (value) *out = (int32_t)json_number_value(value);
    return true;
}

bool read_number(const json_t *value, const char *name, double *out, GError **error) {
    if (value && !json_is_number(value)) return refuse_value(value, name, "a number", error);
    if (value) *out = json_number_value(value);
    return true;
}

bool read_bool(const json_t *value, const char *name, bool *out, GError **error) {
    if (value && !json_is_boolean(value)) return refuse_value(value, name, "true or false", error);
    if (value) *out = json_is_true(value);
    return true;
}

bool read_text(const json_t *value, const char *name, const char **out, GError **error) {
    if (value && !json_is_string(value)) return refuse_value(value, name, "a string", error);
    if (value) *out = json_string_value(value);
    return true;
}

const char *surface_name(int32_t surface) {
    static const char *const names[] = {"plain", "no_walk", "water", "3",  "4",  "5",  "6",  "7",
                                        "8",     "9",       "10",    "11", "12", "13", "14", "15"};
    return names[surface];
}

bool read_surface(const json_t *value, const char *name, int32_t *out, GError **error) {
    for (int32_t surface = 0; surface <= LEDGE_SURFACE_WATER; surface++) {
        if (g_strcmp0(json_string_value(value), surface_name(surface)) != 0) continue;
        *out = surface;
        return true;
    }
    if (value && !is_integer_in(value, 0, LEDGE_MAX_SURFACE))
        return refuse_value(value, name,
                            "\"plain\", \"no_walk\", \"water\" or a number from 0 to 15", error);
    return read_int32(value, name, out, error);
}

bool read_direction(const json_t *value, const char *name, int32_t by[2], GError **error) {
    if (!value) return true;
    bool valid = json_array_size(value) == 2 &&
                 read_int32_in(json_array_get(value, 0), name, -1, 1, &by[0], NULL) &&
                 read_int32_in(json_array_get(value, 1), name, -1, 1, &by[1], NULL);
    return (valid && (by[0] || by[1])) ||
           refuse_value(value, name, "a neighbour: [dx, dy], each -1, 0 or 1, not both 0", error);
}

bool read_height(const json_t *value, const char *name, int32_t *out, GError **error) {
    if (json_is_null(value))
        *out = LEDGE_GROUND_VOID;
    else if (g_strcmp0(json_string_value(value), "#") == 0)
        *out = LEDGE_GROUND_WALL;
    else if (!read_int32_in(value, name, -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT, out, NULL))
        return refuse_value(value, name, "a height from -32000 to 32000, \"#\" or null", error);
    return true;
}

static const char *const stopped[] = {
    [LEDGE_STOPS_BODIES] = "bodies", [LEDGE_STOPS_SIGHT] = "sight", [LEDGE_STOPS_SHOTS] = "shots"};
static const uint32_t passing[] = {[LEDGE_STOPS_BODIES] = LEDGE_BOX_PASSES_BODIES,
                                   [LEDGE_STOPS_SIGHT] = LEDGE_BOX_PASSES_SIGHT,
                                   [LEDGE_STOPS_SHOTS] = LEDGE_BOX_PASSES_SHOTS};
enum { PASSES_RAYS = LEDGE_BOX_PASSES_SIGHT | LEDGE_BOX_PASSES_SHOTS };

bool read_stopped(const json_t *value, const char *name, int32_t *out, GError **error) {
    if (!value) return true;
    for (*out = 0; *out < (int32_t)G_N_ELEMENTS(stopped); ++*out)
        if (g_strcmp0(json_string_value(value), stopped[*out]) == 0) return true;
    return refuse_value(value, name, "\"bodies\", \"sight\" or \"shots\"", error);
}

bool read_stops(const json_t *value, const char *name, uint32_t *flags, GError **error) {
    if (!value) return true;
    uint32_t passes = LEDGE_BOX_PASSES_BODIES | PASSES_RAYS;
    bool valid = json_array_size(value) > 0;
    for (size_t i = 0; valid && i < json_array_size(value); i++) {
        int32_t what = 0;
        valid = read_stopped(json_array_get(value, i), name, &what, NULL);
        if (valid) passes &= ~passing[what];
    }
    if (!valid)
        return refuse_value(value, name,
                            "a list of one or more of \"bodies\", \"sight\" and \"shots\"", error);
    *flags |= passes == PASSES_RAYS ? LEDGE_BOX_SEE_THROUGH : passes;
    return true;
}

static bool read_box_flags(const json_t *object, uint32_t *flags, GError **error) {
    int32_t side[2] = {0, 0};
    bool one_way = false;
    if (!READ_KEY(read_stops, object, "stops", flags, error) ||
        !READ_KEY(read_direction, object, "side", side, error) ||
        !READ_KEY(read_bool, object, "one_way", &one_way, error))
        return false;
    bool stops_only_bodies = *flags == LEDGE_BOX_SEE_THROUGH, see_through = stops_only_bodies;
    if (!READ_KEY(read_bool, object, "see_through", &see_through, error)) return false;
    if (json_object_get(object, "stops") && see_through != stops_only_bodies)
        return FAIL(error, "\"see_through\" and \"stops\" disagree; give only one of them");
    if (one_way && !side[0] && !side[1])
        return FAIL(error, "\"one_way\" is for a thin box, so it needs a \"side\"");
    if (one_way && (*flags & LEDGE_BOX_PASSES_BODIES))
        return FAIL(error, "a \"one_way\" box stops only bodies, so \"stops\" must list them");
    *flags |= LEDGE_BOX_SIDE(side[0], side[1]) | (see_through ? LEDGE_BOX_SEE_THROUGH : 0) |
              (one_way ? LEDGE_BOX_ONE_WAY : 0);
    return true;
}

bool read_box(const json_t *object, ledge_box *box, const char **name, GError **error) {
    const char *const *keys = KEYS("name", "x", "y", "w", "h", "bottom", "top", "surface",
                                   "see_through", "stops", "side", "one_way");
    *box = (ledge_box){.w = 1, .h = 1};
    return check_keys(object, name ? keys : keys + 1, error) &&
           require_keys(object, KEYS("x", "y", "bottom", "top"), error) &&
           (!name || READ_KEY(read_text, object, "name", name, error)) &&
           READ_KEY(read_int32, object, "x", &box->x, error) &&
           READ_KEY(read_int32, object, "y", &box->y, error) &&
           READ_KEY(read_int32, object, "w", &box->w, error) &&
           READ_KEY(read_int32, object, "h", &box->h, error) &&
           READ_KEY(read_int32, object, "bottom", &box->bottom, error) &&
           READ_KEY(read_int32, object, "top", &box->top, error) &&
           READ_KEY(read_surface, object, "surface", &box->surface, error) &&
           read_box_flags(object, &box->flags, error);
}

const char *stopped_name(int32_t what) {
    return stopped[what];
}

bool box_stops(const ledge_box *box, int32_t what) {
    uint32_t passes = box->flags | (box->flags & LEDGE_BOX_SEE_THROUGH ? PASSES_RAYS : 0);
    return !(passes & passing[what]);
}

json_t *json_box(const ledge_box *box) {
    uint32_t flags = box->flags;
    bool sight = box_stops(box, LEDGE_STOPS_SIGHT), shots = box_stops(box, LEDGE_STOPS_SHOTS);
    json_t *stops = box_stops(box, LEDGE_STOPS_BODIES) && sight == shots ? NULL : json_array();
    for (int32_t what = 0; stops && what <= LEDGE_STOPS_SHOTS; what++)
        if (box_stops(box, what)) json_array_append_new(stops, json_string(stopped[what]));
    json_t *object = json_pack("{sisisisisisisisbso*}", "x", box->x, "y", box->y, "w", box->w, "h",
                               box->h, "bottom", box->bottom, "top", box->top, "surface",
                               box->surface, "see_through", !sight && !shots, "stops", stops);
    if (flags & LEDGE_BOX_SIDES)
        json_object_update_new(object, json_pack("{s[ii]sb}", "side", LEDGE_BOX_SIDE_DX(flags),
                                                 LEDGE_BOX_SIDE_DY(flags), "one_way",
                                                 (flags & LEDGE_BOX_ONE_WAY) != 0));
    return object;
}

bool check_box(const ledge_box *box, int32_t width, int32_t height, GError **error) {
    if (box->w < 1 || box->h < 1)
        return FAIL(error, "it is empty: \"w\" is %d and \"h\" is %d", box->w, box->h);
    if (box->bottom >= box->top)
        return FAIL(error, "it is empty: \"top\", %d, is not above \"bottom\", %d", box->top,
                    box->bottom);
    if (box->x < 0 || box->y < 0 || box->w > width - box->x || box->h > height - box->y)
        return FAIL(error, "%d x %d cells from %d,%d are not wholly on the map of %d x %d", box->w,
                    box->h, box->x, box->y, width, height);
    if (box->bottom < -LEDGE_MAX_HEIGHT || box->top > LEDGE_MAX_HEIGHT)
        return FAIL(error, "\"bottom\", %d, or \"top\", %d, is out of the range %d to %d",
                    box->bottom, box->top, -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT);
    return true;
}
