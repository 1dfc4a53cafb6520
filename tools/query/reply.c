#include "query/reply.h"

reply reply_new(void) {
    return (reply){.fields = json_object(), .lists = g_string_new(NULL)};
}

void reply_clear(reply *answer) {
    json_decref(answer->fields);
    g_string_free(answer->lists, true);
    g_clear_error(&answer->error);
}

void put_value(reply *answer, const char *key, json_t *value) {
    json_object_set_new(answer->fields, key, value);
}

void put_integer(reply *answer, const char *key, int64_t number) {
    put_value(answer, key, json_integer(number));
}

void put_point(reply *answer, const char *key, ledge_point point) {
    put_value(answer, key, json_point(point));
}

void put_points(reply *answer, const char *key, const ledge_point *points, size_t count) {
    g_string_append_printf(answer->lists, ", \"%s\": [", key);
    for (size_t i = 0; i < count; i++) {
        char text[48];
        int length = g_snprintf(text, sizeof text, "%s[%d, %d, %d]", i ? ", " : "", points[i].x,
                                points[i].y, points[i].z);
        g_string_append_len(answer->lists, text, length);
    }
    g_string_append_c(answer->lists, ']');
}

void put_moves(reply *answer, const uint8_t *kinds, size_t count) {
    g_string_append(answer->lists, ", \"moves\": [");
    for (size_t i = 0; i < count; i++) {
        g_string_append(answer->lists, i ? ", \"" : "\"");
        g_string_append(answer->lists, ledge_move_name(kinds[i]));
        g_string_append_c(answer->lists, '"');
    }
    g_string_append_c(answer->lists, ']');
}

void put_floors(reply *answer, const ledge_point *floors, size_t count) {
    put_integer(answer, "count", (int64_t)count);
    if (!answer->brief) put_points(answer, "floors", floors, count);
}

static int append_text(const char *text, size_t size, void *out) {
    g_string_append_len(out, text, (gssize)size);
    return 0;
}

void write_reply(const reply *answer, const char *status, const json_t *id, GString *out) {
    g_autoptr(json_t) object = json_pack("{sO*ss}", "id", id, "status", status);
    json_object_update(object, answer->fields);
    if (answer->error) {
        g_autofree char *message = g_utf8_make_valid(answer->error->message, -1);
        json_object_set_new(object, "message", json_string(message));
    }
    g_string_append_c(out, '{');
    json_dump_callback(object, append_text, out, JSON_EMBED);
    g_string_append_len(out, answer->lists->str, (gssize)answer->lists->len);
    g_string_append_c(out, '}');
}
