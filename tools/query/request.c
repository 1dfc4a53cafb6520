#include "query/request.h"

#include "query/vocabulary.h"

#include <math.h>
#include <stdlib.h>

bool read_name(const json_t *value, const char *name, const char **out, GError **error) {
    size_t length = json_string_length(value);
    if (value && (length == 0 || length > LEDGE_MAX_NAME))
        return refuse_value(value, name, "a string of 1 to " G_STRINGIFY(LEDGE_MAX_NAME) " bytes",
                            error);
    return read_text(value, name, out, error);
}

static bool read_box_value(const json_t *value, const char *name, ledge_box *out, GError **error) {
    if (!value || read_box(value, out, NULL, error)) return true;
    g_prefix_error(error, "in \"%s\": ", name);
    return false;
}

/* Makes *out a list of as many zeroed items as the value has. */
static bool start_list(const json_t *value, const char *name, guint item_size, GArray **out,
                       GError **error) {
    if (!json_is_array(value)) return refuse_value(value, name, "a list", error);
    *out = g_array_set_size(g_array_new(false, true, item_size), (guint)json_array_size(value));
    return true;
}

static bool refuse_item(guint index, GError **error) {
    g_prefix_error(error, "at index %u: ", index);
    return false;
}

static bool read_points(const json_t *value, const char *name, GArray **out, GError **error) {
    if (!value) return true;
    if (!start_list(value, name, sizeof(given_point), out, error)) return false;
    for (guint i = 0; i < (*out)->len; i++)
        if (!read_point(json_array_get(value, i), name, &g_array_index(*out, given_point, i),
                        error))
            return refuse_item(i, error);
    return true;
}

static bool read_lengths(const json_t *value, const char *name, GArray **out, GError **error) {
    if (!value) return true;
    if (!start_list(value, name, sizeof(int32_t), out, error)) return false;
    for (guint i = 0; i < (*out)->len; i++)
        if (!read_length(json_array_get(value, i), name, &g_array_index(*out, int32_t, i), error))
            return refuse_item(i, error);
    return true;
}

static bool read_world(const json_t *value, const char *name, int64_t world[3], GError **error) {
    const double furthest = 1e12; /* so that its millionths fit in 64 bits */
    for (size_t axis = 0; value && axis < 3; axis++) {
        const json_t *item = json_array_get(value, axis);
        if (json_array_size(value) != 3 || !json_is_number(item) ||
            fabs(json_number_value(item)) > furthest)
            return refuse_value(value, name, "three numbers, each within 1e12 of 0", error);
        world[axis] = llround(json_number_value(item) * LEDGE_WORLD_ONE);
    }
    return true;
}

static int compare_given_points(const void *left, const void *right) {
    const given_point *a = left, *b = right;
    if (a->at.y != b->at.y) return a->at.y < b->at.y ? -1 : 1;
    if (a->at.x != b->at.x) return a->at.x < b->at.x ? -1 : 1;
    if (a->at.z != b->at.z) return a->at.z < b->at.z ? -1 : 1;
    return a->has_z - b->has_z;
}

#define READ_REQUEST_KEY(reader, key, ...) &&READ_KEY(reader, object, key, __VA_ARGS__, error)

bool read_request(const json_t *object, request *out, GError **error) {
    *out = (request){.body = LEDGE_BODY_INIT,
                     .monster = LEDGE_BODY_INIT,
                     .target_eye = LEDGE_DEFAULT,
                     .target_width = 1,
                     .cells = {.w = 1, .h = 1, .top = 1},
                     .limit = LEDGE_NO_LIMIT,
                     .budget = LEDGE_NO_LIMIT,
                     .has_reach = json_object_get(object, "reach") != NULL,
                     .has_box = json_object_get(object, "box") != NULL};
    bool valid = true REQUEST_KEYS(READ_REQUEST_KEY);
    if (valid && out->blocked) g_array_sort(out->blocked, compare_given_points);
    return valid;
}

void request_clear(request *asked) {
    g_clear_pointer(&asked->points, g_array_unref);
    g_clear_pointer(&asked->eyes, g_array_unref);
    g_clear_pointer(&asked->blocked, g_array_unref);
}

static bool is_not_blocked(void *blocked, ledge_point floor) {
    given_point exact = {floor, true}, whole_cell = {{floor.x, floor.y, 0}, false};
    return !g_array_binary_search(blocked, &exact, compare_given_points, NULL) &&
           !g_array_binary_search(blocked, &whole_cell, compare_given_points, NULL);
}

const ledge_filter *request_filter(const request *asked, ledge_filter *filter) {
    *filter = (ledge_filter){is_not_blocked, asked->blocked};
    return asked->blocked && asked->blocked->len ? filter : NULL;
}
