#include "query/session.h"

#include "query/ops.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_KEYS = 12, KEPT_SCRATCH_BYTES = 32 << 20 };

/* What an [x, y] stands for. */
typedef enum { POINT_CELL, POINT_FEET, POINT_EYE, POINT_TARGET, POINT_GOAL } point_role;

typedef struct op {
    const char *name;
    op_function *run;
    work_function *work; /* optional */
    point_role from, to;
    const char *required[MOST_KEYS], *optional[MOST_KEYS];
} op;

static const op ops[] = {OP_ROWS};

static const op *find_op(const json_t *object, GError **error) {
    if (!require_keys(object, KEYS("op"), error)) return NULL;
    const json_t *name = json_object_get(object, "op");
    for (size_t i = 0; i < G_N_ELEMENTS(ops); i++)
        if (g_strcmp0(json_string_value(name), ops[i].name) == 0) return &ops[i];

    g_autoptr(GString) wanted = g_string_new("one of");
    for (size_t i = 0; i < G_N_ELEMENTS(ops); i++)
        g_string_append_printf(wanted, "%s %s", i ? "," : "", ops[i].name);
    (void)refuse_value(name, "op", wanted->str, error);
    return NULL;
}

static bool check_op_keys(const op *chosen, const json_t *object, GError **error) {
    const char *keys[3 * MOST_KEYS] = {"op"}, **next = keys + 1;
    for (const char *const *key = chosen->required; *key; key++) *next++ = *key;
    for (const char *const *key = chosen->optional; *key; key++) *next++ = *key;
    *next++ = "id";
    *next = "brief";
    return check_keys(object, keys, error) && require_keys(object, chosen->required, error);
}

static ledge_status settle_eye(const ledge_map *map, given_point *point) {
    ledge_body body = LEDGE_BODY_INIT;
    (void)ledge_body_resolve(map, NULL, &body);
    ledge_status status = settle_point(map, point, NULL);
    if (!point->has_z) point->at.z += body.eye;
    return status;
}

static ledge_status settle_goal(const ledge_map *map, request *asked) {
    ledge_status status = asked->has_reach ? settle_target(map, &asked->to, asked->target_width)
                                           : settle_point(map, &asked->to, &asked->body);
    if (status == LEDGE_OK) return status;
    ledge_move landed; /* a path judges its start first */
    ledge_status start = ledge_land(map, asked->from.at, &asked->body, &landed);
    if (start != LEDGE_OK) return start;
    if (!asked->nearest) return status;
    asked->to.at.z = LEDGE_DEFAULT;
    asked->has_reach = false; /* nobody stands there to be attacked */
    return LEDGE_OK;
}

/* Gives an [x, y] its z. */
static ledge_status settle(const ledge_map *map, point_role role, given_point *point,
                           request *asked) {
    switch (role) {
    case POINT_FEET: return settle_point(map, point, &asked->body);
    case POINT_EYE: return settle_eye(map, point);
    case POINT_TARGET: return settle_target(map, point, asked->target_width);
    case POINT_GOAL: return settle_goal(map, asked);
    default: return LEDGE_OK;
    }
}

static ledge_status run_op(session *in, const json_t *object, reply *answer) {
    GError **error = &answer->error;
    g_auto(request) asked = {0};
    const op *chosen = find_op(object, error);
    if (!chosen || !check_op_keys(chosen, object, error) || !read_request(object, &asked, error))
        return LEDGE_BAD_ARGUMENT;
    if (asked.has_box &&
        !check_box(&asked.box, ledge_map_width(in->map), ledge_map_height(in->map), error)) {
        g_prefix_error(error, "in \"box\": ");
        return LEDGE_BAD_BOX;
    }
    if (asked.eyes && asked.eyes->len != asked.points->len) {
        set_error(error, EXIT_INPUT, "there are %u \"eyes\" for %u \"targets\"", asked.eyes->len,
                  asked.points->len);
        return LEDGE_BAD_ARGUMENT;
    }
    int64_t work = chosen->work ? chosen->work(in, &asked) : 0;
    if (in->ceiling != LEDGE_NO_LIMIT && work > in->ceiling) {
        set_error(error, EXIT_INPUT,
                  "this would take about %" PRId64 " units of work, and the ceiling is %d", work,
                  in->ceiling);
        in->cut_short = true;
        return LEDGE_BUDGET;
    }
    int64_t floors = (in->ceiling - work) / work_of_floor(in, &asked);
    bool capped = in->ceiling != LEDGE_NO_LIMIT && floors < asked.budget;
    if (capped) asked.budget = (int32_t)floors;
    answer->brief = asked.brief;
    ledge_status status = settle(in->map, chosen->from, &asked.from, &asked);
    if (status == LEDGE_OK) status = settle(in->map, chosen->to, &asked.to, &asked);
    if (status == LEDGE_OK) status = chosen->run(in, &asked, answer);
    in->cut_short = capped && status == LEDGE_BUDGET;
    in->pressed = capped && in->pressed;
    ledge_search_trim(in->search, KEPT_SCRATCH_BYTES);
    return status;
}

const char *error_cause(ledge_status status) {
    switch (status) {
    case LEDGE_NAME_TAKEN: return "that \"name\" is taken by a box or a shut door";
    case LEDGE_UNKNOWN_NAME: return "that \"name\" is unknown: there is no such box or door";
    case LEDGE_TOO_MANY_SOLIDS:
        return "a cell would have more than " G_STRINGIFY(LEDGE_MAX_SOLIDS) " solids";
    case LEDGE_TOO_LARGE: return "an instance takes at most " G_STRINGIFY(LEDGE_MAX_BOXES) " boxes";
    case LEDGE_OUT_OF_MEMORY: return "there is not enough memory";
    case LEDGE_SCRATCH_FULL: return "the search needs more memory than its cap";
    default: return ledge_status_name(status);
    }
}

const char *answer_request(session *asked_of, const json_t *object, GString *out) {
    g_auto(reply) answer = reply_new();
    ledge_status status = run_op(asked_of, object, &answer);
    const char *name = ledge_status_name(status);
    if (status >= LEDGE_FIRST_ERROR) {
        if (status != LEDGE_OUT_OF_MEMORY && status != LEDGE_SCRATCH_FULL) name = "bad_request";
        if (!answer.error) set_error(&answer.error, EXIT_INPUT, "%s", error_cause(status));
    }
    write_reply(&answer, name, json_object_get(object, "id"), out);
    return name;
}

void refuse_request(const json_t *object, const char *status, const char *message, GString *out) {
    g_auto(reply) answer = reply_new();
    set_error(&answer.error, EXIT_INPUT, "%s", message);
    write_reply(&answer, status, json_object_get(object, "id"), out);
}

/* Well-formed JSON that is refused for a repeated key, a NUL or a huge integer still has an id. */
static json_t *load_for_id(const char *text, size_t size) {
    json_t *object = json_loadb(text, size, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, NULL);
    const json_t *id = json_object_get(object, "id");
    double number = json_real_value(id);
    if (json_is_real(id) && number == floor(number) && fabs(number) < 0x1p53)
        json_object_set_new(object, "id", json_integer((json_int_t)number));
    return object;
}

json_t *parse_request(const char *text, size_t size, GString *out) {
    if (size > MOST_REQUEST_BYTES) {
        refuse_request(NULL, "bad_request", "a request is at most 1 MiB", out);
        return NULL;
    }
    json_error_t fault;
    g_autoptr(json_t) object =
        json_loadb(text, size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
    if (json_is_object(object)) return g_steal_pointer(&object);

    g_autoptr(json_t) with_id = object ? NULL : load_for_id(text, size);
    g_autofree char *message =
        object ? g_strdup("a request is a JSON object")
               : g_strdup_printf("byte %d: %s", fault.position, json_fault_cause(&fault));
    refuse_request(with_id, "bad_request", message, out);
    return NULL;
}

void answer_text(session *asked_of, const char *text, size_t size, GString *out) {
    g_autoptr(json_t) object = parse_request(text, size, out);
    if (object) (void)answer_request(asked_of, object, out);
}
