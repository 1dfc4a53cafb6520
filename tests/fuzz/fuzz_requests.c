/* Lines of requests. Each must get one line of JSON that has a status. */
#include "query/session.h"
#include "questions/dice.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static void check_reply(const GString *out) {
    g_autoptr(json_t) parsed =
        json_loadb(out->str, out->len, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, NULL);
    const char *status = json_string_value(json_object_get(parsed, "status"));
    if (!status || memchr(out->str, '\n', out->len)) abort();
    if (strcmp(status, "bad_request") == 0 && !json_object_get(parsed, "message")) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static ledge_map *town;
    if (!town && roll_map(&(dice){.state = 2}, TOWN, 16, 0, &town) != LEDGE_OK) abort();
    g_autoptr(ledge_map) instance = NULL;
    g_autoptr(ledge_search) search = NULL;
    if (ledge_map_fork(town, &instance) != LEDGE_OK || ledge_search_create(0, &search) != LEDGE_OK)
        abort();
    g_auto(prepared) tables = {0};
    session asked_of = {instance, search, &tables, true,
                        .ceiling = size % 4 ? LEDGE_NO_LIMIT : 200};

    for (const char *line = (const char *)data, *end = line + size; line < end;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        g_autoptr(GString) out = g_string_new(NULL);
        answer_text(&asked_of, line, (size_t)((newline ? newline : end) - line), out);
        check_reply(out);
        line = newline ? newline + 1 : end;
    }
    return 0;
}
