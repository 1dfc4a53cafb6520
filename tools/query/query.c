/* `ledge query`: the requests, over standard input and output. */
#include "commands.h"
#include "common/options.h"
#include "query/session.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char about[] =
    "Reads one JSON request a line, and writes one reply a line:\n\n"
    "  echo '{\"op\": \"sight\", \"from\": [3, 4, 20], \"to\": [9, 9, 20]}' | ledge query MAP\n\n"
    "An unknown \"op\" lists the ops, and an unknown key lists the keys of its op.\n";

/* A line as it arrives. What passes the limit is dropped, so no input fills the memory. */
static void extend_line(GString *line, const char *bytes, size_t size) {
    const size_t most = MOST_REQUEST_BYTES + sizeof "\xEF\xBB\xBF\r"; /* too long, even trimmed */
    g_string_append_len(line, bytes, (gssize)MIN(size, most - line->len));
}

static void answer_line(session *asked_of, GString *line) {
    const char *text = line->str;
    if (g_str_has_prefix(text, "\xEF\xBB\xBF")) text += 3;
    size_t size = line->len - (size_t)(text - line->str);
    if (size > 0 && text[size - 1] == '\r') size--;
    if (size > MOST_REQUEST_BYTES || strspn(text, " \t\r") < size) {
        g_autoptr(GString) out = g_string_new(NULL);
        answer_text(asked_of, text, size, out);
        g_string_append_c(out, '\n');
        (void)fwrite(out->str, 1, out->len, stdout);
    }
    g_string_truncate(line, 0);
}

/* Replies are flushed just before each read, which may wait. main reports a failed write. */
static bool answer_stream(session *asked_of, GError **error) {
    g_autoptr(GString) line = g_string_new(NULL);
    char block[1 << 16];
    while (fflush(stdout) == 0) {
        ssize_t size = read(STDIN_FILENO, block, sizeof block);
        if (size == 0) break;
        if (size < 0 && errno == EINTR) continue;
        if (size < 0) return FAIL(error, "standard input: %s", g_strerror(errno));
        const char *start = block, *end = block + size, *newline;
        for (; (newline = memchr(start, '\n', (size_t)(end - start))); start = newline + 1) {
            extend_line(line, start, (size_t)(newline - start));
            answer_line(asked_of, line);
        }
        extend_line(line, start, (size_t)(end - start));
    }
    answer_line(asked_of, line);
    return true;
}

static bool query(const char *path, uint32_t flags, bool prepares, GError **error) {
    g_autoptr(ledge_map) baked = open_map(path, flags, error);
    if (!baked) return false;
    g_autoptr(ledge_map) instance = NULL;
    g_autoptr(ledge_search) search = NULL;
    if (ledge_map_fork(baked, &instance) != LEDGE_OK || ledge_search_create(0, &search) != LEDGE_OK)
        return FAIL(error, "%s: there is not enough memory", path);
    g_auto(prepared) tables = {0};
    session asked_of = {instance, search, &tables, prepares, .ceiling = LEDGE_NO_LIMIT};
    return answer_stream(&asked_of, error);
}

int query_command(int argc, const char **argv) {
    int no_simd = 0, lean = 0, no_tables = 0;
    const struct poptOption options[] = {
        {"no-simd", 0, POPT_ARG_NONE, &no_simd, 0, "use the scalar code", NULL},
        {"lean", 0, POPT_ARG_NONE, &lean, 0, "use less memory, for slower sight", NULL},
        {"no-tables", 0, POPT_ARG_NONE, &no_tables, 0, "never prepare tables for paths", NULL},
        POPT_TABLEEND};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments =
        parse_command_line(argc, argv, &(command_syntax){"MAP", 1, 1, options, about}, &error);
    uint32_t flags = (no_simd ? LEDGE_MAP_NO_SIMD : 0) | (lean ? LEDGE_MAP_LEAN : 0);
    if (arguments) (void)query(arguments[0], flags, !no_tables, &error);
    return error ? report_error(error) : EXIT_YES;
}
