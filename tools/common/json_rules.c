#include "common/json_rules.h"

#include "common/body_fields.h"

static const char *const shapes[] = {
    [LEDGE_SPHERE] = "sphere", [LEDGE_CYLINDER] = "cylinder", [LEDGE_SQUARE] = "square"};

const char *shape_name(int32_t shape) {
    return shapes[shape];
}

/* Passes `valid` on, first saying in which key an error lies. */
static bool within(const char *name, bool valid, GError **error) {
    if (!valid) g_prefix_error(error, "in \"%s\": ", name);
    return valid;
}

bool read_length(const json_t *value, const char *name, int32_t *out, GError **error) {
    return read_int32_in(value, name, 0, INT32_MAX, out, error);
}

bool read_point(const json_t *value, const char *name, given_point *out, GError **error) {
    if (!value) return true;
    size_t size = json_array_size(value);
    if (size != 2 && size != 3) return refuse_value(value, name, "[x, y] or [x, y, z]", error);
    *out = (given_point){.has_z = size == 3};
    return within(name,
                  read_int32(json_array_get(value, 0), "x", &out->at.x, error) &&
                      read_int32(json_array_get(value, 1), "y", &out->at.y, error) &&
                      read_int32(json_array_get(value, 2), "z", &out->at.z, error),
                  error);
}

static bool read_surface_set(const json_t *value, const char *name, uint32_t *out, GError **error) {
    if (value && !json_is_array(value))
        return refuse_value(value, name, "a list of surfaces", error);
    for (size_t i = 0; i < json_array_size(value); i++) {
        int32_t surface = 0;
        if (!read_surface(json_array_get(value, i), name, &surface, error)) return false;
        *out |= 1U << surface;
    }
    return true;
}

static bool read_kind_set(const json_t *value, const char *name, uint32_t *out, GError **error) {
    if (!value) return true;
    if (!json_is_array(value)) return refuse_value(value, name, "a list of kinds", error);
    *out = 0;
    for (size_t i = 0; i < json_array_size(value); i++) {
        int32_t kind = 0;
        if (!read_int32_in(json_array_get(value, i), name, 0, LEDGE_MAX_LINK_KIND, &kind, error))
            return false;
        *out |= 1U << kind;
    }
    return true;
}

static bool read_cost(const char *key, const json_t *value, uint16_t *costs, GError **error) {
    guint64 number;
    g_autoptr(json_t) named = g_ascii_string_to_unsigned(key, 10, 0, INT32_MAX, &number, NULL)
                                  ? json_integer((json_int_t)number)
                                  : json_string(key);
    int32_t surface = 0, percentage = 0;
    if (!read_surface(named, "surface", &surface, error) ||
        !read_int32_in(value, surface_name(surface), 100, 10000, &percentage, error))
        return false;
    if (costs[surface]) return FAIL(error, "surface %s is given twice", surface_name(surface));
    costs[surface] = (uint16_t)percentage;
    return true;
}

static bool read_costs(const json_t *value, const char *name, uint16_t *costs, GError **error) {
    if (value && !json_is_object(value))
        return refuse_value(value, name, "an object, such as {\"water\": 300}", error);
    const char *key;
    json_t *percentage;
    json_object_foreach((json_t *)value, key, percentage) {
        if (!read_cost(key, percentage, costs, error)) return within(name, false, error);
    }
    return true;
}

/* One of the integers from `least` to `most` that lie `step` apart. */
static bool read_spaced(const json_t *value, const char *name, int32_t least, int32_t most,
                        int32_t step, int32_t *out, GError **error) {
    if (step == 1) return read_int32_in(value, name, least, most, out, error);
    if (!value ||
        (read_int32_in(value, name, least, most, out, NULL) && (*out - least) % step == 0))
        return true;
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (int32_t choice = least; choice <= most; choice += step)
        g_string_append_printf(wanted, "%s%d", choice > least ? " or " : "", choice);
    return refuse_value(value, name, wanted->str, error);
}

#define READ_number(key, out, ...) READ_KEY(read_spaced, value, key, __VA_ARGS__, &(out), error)
#define READ_surfaces(key, out, ...) READ_KEY(read_surface_set, value, key, &(out), error)
#define READ_kinds(key, out, ...) READ_KEY(read_kind_set, value, key, &(out), error)
#define READ_costs(key, out, ...) READ_KEY(read_costs, value, key, out, error)
#define READ_FIELD(kind, field, ...) &&READ_##kind(#field, out->field, __VA_ARGS__)

bool read_body(const json_t *value, const char *name, ledge_body *out, GError **error) {
    return !value ||
           within(name, check_keys(value, KEYS(BODY_KEYS), error) BODY_FIELDS(READ_FIELD), error);
}

static bool read_shape(const json_t *value, const char *name, int32_t *out, GError **error) {
    if (!value) return true;
    for (*out = 0; *out < (int32_t)G_N_ELEMENTS(shapes); ++*out)
        if (g_strcmp0(json_string_value(value), shapes[*out]) == 0) return true;
    return refuse_value(value, name, "\"sphere\", \"cylinder\" or \"square\"", error);
}

bool read_reach(const json_t *value, const char *name, ledge_reach *out, GError **error) {
    if (!value) return true;
    *out = (ledge_reach)LEDGE_REACH_INIT(LEDGE_SPHERE, 0);
    bool valid = check_keys(value, KEYS("range", "shape", "up", "down"), error) &&
                 require_keys(value, KEYS("range"), error) &&
                 READ_KEY(read_length, value, "range", &out->range, error) &&
                 READ_KEY(read_shape, value, "shape", &out->shape, error) &&
                 READ_KEY(read_length, value, "up", &out->up, error) &&
                 READ_KEY(read_length, value, "down", &out->down, error);
    if (valid && out->shape == LEDGE_SPHERE &&
        (out->up != LEDGE_DEFAULT || out->down != LEDGE_DEFAULT))
        valid = FAIL(error, "a sphere has no \"up\" or \"down\"; a cylinder and a square do");
    return within(name, valid, error);
}

static bool read_link_end(const json_t *value, const char *name, ledge_point *out, GError **error) {
    given_point end = {0};
    if (!read_point(value, name, &end, error)) return false;
    *out = (ledge_point){end.at.x, end.at.y, LEDGE_DEFAULT};
    return within(name,
                  read_int32_in(json_array_get(value, 2), "z", -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT,
                                &out->z, error),
                  error);
}

bool read_link(const json_t *object, ledge_link *link, GError **error) {
    bool both_ways = false;
    *link = (ledge_link){.cost = LEDGE_DEFAULT};
    bool valid =
        check_keys(object, KEYS("from", "to", "kind", "cost", "both_ways"), error) &&
        require_keys(object, KEYS("from", "to"), error) &&
        READ_KEY(read_link_end, object, "from", &link->from, error) &&
        READ_KEY(read_link_end, object, "to", &link->to, error) &&
        READ_KEY(read_int32_in, object, "kind", 0, LEDGE_MAX_LINK_KIND, &link->kind, error) &&
        READ_KEY(read_int32_in, object, "cost", 1, LEDGE_MAX_LINK_COST, &link->cost, error) &&
        READ_KEY(read_bool, object, "both_ways", &both_ways, error);
    link->flags = both_ways ? LEDGE_LINK_BOTH_WAYS : 0;
    return valid;
}

json_t *json_link(const ledge_link *link) {
    return json_pack("{sososisisb}", "from", json_point(link->from), "to", json_point(link->to),
                     "kind", link->kind, "cost", link->cost, "both_ways",
                     (link->flags & LEDGE_LINK_BOTH_WAYS) != 0);
}

ledge_status settle_point(const ledge_map *map, given_point *point, const ledge_body *body) {
    if (point->has_z) return LEDGE_OK;
    ledge_point floor = {point->at.x, point->at.y, LEDGE_DEFAULT};
    ledge_status status = ledge_floor_for(map, &floor, body, NULL);
    if (status == LEDGE_OK) point->at = floor;
    return status;
}

ledge_status settle_target(const ledge_map *map, given_point *point, int32_t width) {
    ledge_body target = LEDGE_BODY_INIT;
    target.width = width;
    return settle_point(map, point, &target);
}

ledge_status floor_under(const ledge_map *map, ledge_point *point, const ledge_body *body,
                         int32_t *surface) {
    point->z = MAX(point->z, LEDGE_DEFAULT + 1);
    return ledge_floor_for(map, point, body, surface);
}

json_t *json_point(ledge_point point) {
    return json_pack("[iii]", point.x, point.y, point.z);
}
