#include "query/request.h"

#include <math.h>
#include <stdlib.h>

bool read_name(const json_t *value, const char *name, const char **out, GError **error) {
    size_t length = json_string_length(value);
    if (value && (length == 0 || length > LEDGE_MAX_NAME))
        return refuse_value(value, name, "a string of 1 to " G_STRINGIFY(LEDGE_MAX_NAME) " bytes",
                            error);
    return read_text(value, name, out, error);
}

static bool read_given_box(const json_t *value, const char *name, ledge_box *out, GError **error) {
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
    bool valid =
        READ_KEY(read_point, object, "from", &out->from, error) &&
        READ_KEY(read_point, object, "to", &out->to, error) &&
        READ_KEY(read_point, object, "at", &out->from, error) &&
        READ_KEY(read_direction, object, "by", out->by, error) &&
        READ_KEY(read_body, object, "body", &out->body, error) &&
        READ_KEY(read_body, object, "player", &out->body, error) &&
        READ_KEY(read_body, object, "monster", &out->monster, error) &&
        READ_KEY(read_reach, object, "reach", &out->reach, error) &&
        READ_KEY(read_given_box, object, "box", &out->box, error) &&
        READ_KEY(read_name, object, "name", &out->name, error) &&
        READ_KEY(read_length, object, "target_eye", &out->target_eye, error) &&
        READ_KEY(read_int32_in, object, "target_width", 1, LEDGE_MAX_WIDTH, &out->target_width,
                 error) &&
        READ_KEY(read_bool, object, "nearest", &out->nearest, error) &&
        READ_KEY(read_stopped, object, "stops", &out->stops, error) &&
        READ_KEY(read_int32, object, "x", &out->cells.x, error) &&
        READ_KEY(read_int32, object, "y", &out->cells.y, error) &&
        READ_KEY(read_int32, object, "w", &out->cells.w, error) &&
        READ_KEY(read_int32, object, "h", &out->cells.h, error) &&
        READ_KEY(read_height, object, "ground", &out->ground, error) &&
        READ_KEY(read_surface, object, "surface", &out->cells.surface, error) &&
        READ_KEY(read_int32_in, object, "radius", 0, LEDGE_MAX_RADIUS, &out->radius, error) &&
        READ_KEY(read_length, object, "limit", &out->limit, error) &&
        READ_KEY(read_length, object, "budget", &out->budget, error) &&
        READ_KEY(read_int32_in, object, "apex", 0, LEDGE_MAX_APEX, &out->apex, error) &&
        READ_KEY(read_int32, object, "seed", &out->seed, error) &&
        READ_KEY(read_bool, object, "brief", &out->brief, error) &&
        READ_KEY(read_bool, object, "stepped", &out->stepped, error) &&
        READ_KEY(read_bool, object, "jump", &out->jump, error) &&
        READ_KEY(read_bool, object, "waypoints", &out->waypoints, error) &&
        READ_KEY(read_points, object, "steps", &out->points, error) &&
        READ_KEY(read_points, object, "targets", &out->points, error) &&
        READ_KEY(read_points, object, "monsters", &out->points, error) &&
        READ_KEY(read_lengths, object, "eyes", &out->eyes, error) &&
        READ_KEY(read_points, object, "blocked", &out->blocked, error) &&
        READ_KEY(read_world, object, "world", out->world, error);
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
