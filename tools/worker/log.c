#include "worker/log.h"

#include <stdlib.h>

void log_event(const char *event, json_t *fields) {
    g_autoptr(json_t) line = json_pack("{ss}", "event", event);
    if (fields) json_object_update_new(line, fields);
    char *text = json_dumps(line, 0);
    (void)fprintf(stderr, "%s\n", text);
    free(text);
}

void log_message(const char *event, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(words, -1);
    log_event(event, json_pack("{ss}", "message", valid));
}
