#include "messages.h"

#include <string.h>

enum { VIEW_CELLS = 64, MAX_SEEN_ACTORS = 512, MAX_SEEN_EVENTS = 128, RECORD_FIELDS = 7 };

static const char *const order_names[] = {
    [STAND] = "stand", [WALK] = "walk",       [GO] = "go",        [STRIKE] = "strike",
    [SHOOT] = "shoot", [RESTART] = "restart", [TRAVEL] = "travel"};

/* By their numbers in a snapshot. */
static const rules *const all_rules[] = {&rules_2d, &rules_ledge, &rules_veto};

static bool within(json_int_t value, json_int_t low, json_int_t high) {
    return value >= low && value <= high;
}

static const char *read_join(json_t *message, request *out) {
    const char *name;
    if (json_unpack(message, "{ss!}", "name", &name)) return "join takes a name";
    if (!within(g_utf8_strlen(name, -1), 1, MAX_NAME_CHARACTERS))
        return "a name has 1 to 20 characters";
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        if (g_unichar_iscntrl(g_utf8_get_char(at))) return "a name has no control characters";
    out->type = JOIN;
    g_strlcpy(out->name, name, sizeof out->name);
    return NULL;
}

static const char *read_switch(json_t *message, request *out) {
    const char *name = "";
    out->type = SWITCH;
    if (json_unpack(message, "{ss!}", "rules", &name) == 0)
        for (size_t i = 0; i < G_N_ELEMENTS(all_rules); i++)
            if (strcmp(name, all_rules[i]->name) == 0) out->rules = all_rules[i];
    return out->rules ? NULL : "switch takes rules: 2d, veto or ledge";
}

static const char *read_order(json_t *message, order *wish) {
    json_int_t x, y, z;
    int jump = 0;
    switch (wish->type) {
    case WALK:
        if (json_unpack(message, "{s[II!]s?b!}", "by", &x, &y, "jump", &jump) ||
            !within(x, -1, 1) || !within(y, -1, 1) || (!x && !y))
            return "walk takes by, the way to a neighbour";
        wish->way = (stride){(int8_t)x, (int8_t)y, jump};
        return NULL;
    case GO:
        if (json_unpack(message, "{s[III!]!}", "to", &x, &y, &z) || !within(x, 0, LEDGE_MAX_SIDE) ||
            !within(y, 0, LEDGE_MAX_SIDE) || !within(z, -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT))
            return "go takes to, a point";
        wish->to = (ledge_point){(int32_t)x, (int32_t)y, (int32_t)z};
        return NULL;
    case STRIKE:
    case SHOOT:
        x = NOBODY;
        if (json_unpack(message, "{s?I!}", "target", &x) || !within(x, NOBODY, INT32_MAX))
            return "an attack takes a target's number, or nothing";
        wish->target = (int32_t)x;
        return NULL;
    case TRAVEL:
        if (json_unpack(message, "{sI!}", "place", &x) || !within(x, 0, INT32_MAX))
            return "travel takes a place's number";
        wish->target = (int32_t)x;
        return NULL;
    default: return json_object_size(message) ? "this order takes nothing" : NULL;
    }
}

const char *read_request(const char *text, size_t size, request *out) {
    json_auto_t *message = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
    g_autofree char *type = g_strdup(json_string_value(json_object_get(message, "type")));
    if (!type) return "a message is a JSON object with a type";
    json_object_del(message, "type");
    *out = (request){.type = ORDER};
    if (strcmp(type, "join") == 0) return read_join(message, out);
    if (strcmp(type, "switch") == 0) return read_switch(message, out);
    for (out->wish.type = STAND; out->wish.type <= TRAVEL; out->wish.type++)
        if (strcmp(type, order_names[out->wish.type]) == 0) return read_order(message, &out->wish);
    return "unknown type of message";
}

json_t *refusal_message(const game *play, int32_t id) {
    const player *seat = &play->players[id];
    json_t *message = json_pack("{ssssss}", "type", "refused", "order", order_names[seat->refused],
                                "status", ledge_status_name(seat->refusal));
    if (seat->missed != NOBODY && play->rules != &rules_2d) {
        const actor *target = &play->actors[seat->missed];
        json_object_set_new(message, "target",
                            json_pack("{sssi}", "kind", target->kind->name, "rise",
                                      target->at.z - play->actors[id].at.z));
    }
    return message;
}

typedef struct record {
    int16_t fields[RECORD_FIELDS];
} record;

static record make_record(int32_t a, int32_t b, int32_t c, int32_t d, ledge_point at) {
    int32_t values[RECORD_FIELDS] = {a, b, c, d, at.x, at.y, MAX(at.z, INT16_MIN)};
    record made;
    for (int i = 0; i < RECORD_FIELDS; i++) made.fields[i] = GINT16_TO_LE(values[i]);
    return made;
}

void write_snapshot(const game *play, int32_t viewer, GByteArray *out) {
    record records[1 + MAX_SEEN_ACTORS + MAX_SEEN_EVENTS];
    ledge_point eye = play->actors[viewer].at;
    int32_t actors = 0, events = 0;
    /* Players come first and all fit. In a crowd, the view of the rest shrinks until they fit. */
    for (int32_t range = VIEW_CELLS; range == VIEW_CELLS || actors == MAX_SEEN_ACTORS; range /= 2) {
        actors = 0;
        for (int32_t id = 0; id < play->actor_count && actors < MAX_SEEN_ACTORS; id++) {
            const actor *who = &play->actors[id];
            if (who->state == ABSENT || grid_distance(eye, who->at) > range) continue;
            records[++actors] = make_record(id, who->kind->id, who->state,
                                            100 * who->health / who->kind->health, who->at);
        }
        if (range == 0) break;
    }
    for (guint i = 0; i < play->events->len && events < MAX_SEEN_EVENTS; i++) {
        const event *news = &g_array_index(play->events, event, i);
        if (grid_distance(eye, news->at) <= VIEW_CELLS)
            records[actors + ++events] =
                make_record(news->type, news->who, news->whom, news->damage, news->at);
    }
    int32_t chosen = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(all_rules); i++)
        if (all_rules[i] == play->rules) chosen = (int32_t)i;
    records[0] = make_record((int32_t)(play->tick & INT16_MAX), chosen, actors, events, eye);
    g_byte_array_append(out, (const guint8 *)records, (1 + actors + events) * sizeof(record));
}
