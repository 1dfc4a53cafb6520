/* `ledge worker` */
#include "commands.h"
#include "common/options.h"
#include "worker/serve.h"

#include <stdlib.h>

static const char about[] =
    "Answers the requests of `ledge query` in the queue group \"ledge\". A request names its\n"
    "\"map\", by its file's name without .ledge, and may carry \"boxes\", changed \"cells\" and\n"
    "doors to \"open\". SIGTERM drains and SIGHUP reloads the maps. A URL may hold\n"
    "user:password@, and may come from $NATS_URL.\n" BODY_HELP;

enum {
    URLS,
    SUBJECT,
    THREADS,
    CEILING,
    SCRATCH,
    TABLES,
    TABLE_BYTES,
    REPORT,
    CREDS,
    CA,
    CERT,
    KEY,
    OPTION_COUNT
};

static bool parse_settings(char **texts, char **bodies, worker_settings *settings, GError **error) {
    if (texts[SUBJECT]) settings->subject = texts[SUBJECT];
    settings->maps.tables_folder = texts[TABLES];
    for (; bodies && *bodies; bodies++) {
        ledge_body body = LEDGE_BODY_INIT;
        if (!parse_body(*bodies, "--prepare", &body, error)) return false;
        if (settings->maps.bodies->len == MOST_PREPARED)
            return FAIL_USAGE(error, "--prepare takes at most %d bodies", MOST_PREPARED);
        g_array_append_val(settings->maps.bodies, body);
    }
    if (!texts[URLS]) return FAIL_USAGE(error, "say where the broker is: --nats nats://HOST:4222");
    if (!texts[CERT] != !texts[KEY]) return FAIL_USAGE(error, "--cert and --key go together");
    return parse_int32(texts[THREADS], "--threads", 1, 1024, &settings->threads, error) &&
           parse_int32(texts[CEILING], "--ceiling", 1, INT32_MAX, &settings->ceiling, error) &&
           parse_int32(texts[SCRATCH], "--scratch", 1, 4095, &settings->scratch_mib, error) &&
           parse_int32(texts[TABLE_BYTES], "--table-bytes", 1, INT32_MAX,
                       &settings->maps.table_bytes, error) &&
           parse_int32(texts[REPORT], "--report", 1, INT32_MAX, &settings->report_seconds, error);
}

int worker_command(int argc, const char **argv) {
    char *texts[OPTION_COUNT] = {0};
    g_auto(GStrv) bodies = NULL;
    const struct poptOption options[] = {
        {"nats", 0, POPT_ARG_STRING, &texts[URLS], 0, "the broker, or several with commas", "URL"},
        {"subject", 0, POPT_ARG_STRING, &texts[SUBJECT], 0, "to listen on; default ledge", "NAME"},
        {"threads", 0, POPT_ARG_STRING, &texts[THREADS], 0,
         "for slow requests; default: one a core", "N"},
        {"ceiling", 0, POPT_ARG_STRING, &texts[CEILING], 0,
         "the most work for one request, in floors searched; default 2000000", "N"},
        {"scratch", 0, POPT_ARG_STRING, &texts[SCRATCH], 0,
         "the most memory for a thread's searches; default 256", "MiB"},
        {"prepare", 0, POPT_ARG_ARGV, &bodies, 0, "make path tables for a body; up to 8 times",
         "BODY"},
        {"table-bytes", 0, POPT_ARG_STRING, &texts[TABLE_BYTES], 0,
         "the most that those take a cell; default 8", "N"},
        {"tables", 0, POPT_ARG_STRING, &texts[TABLES], 0, "keep them here between starts",
         "FOLDER"},
        {"report", 0, POPT_ARG_STRING, &texts[REPORT], 0,
         "log counts and latencies this often; default 60", "SECONDS"},
        {"creds", 0, POPT_ARG_STRING, &texts[CREDS], 0, "a NATS credentials file", "FILE"},
        {"ca", 0, POPT_ARG_STRING, &texts[CA], 0, "use TLS, and trust these authorities", "PEM"},
        {"cert", 0, POPT_ARG_STRING, &texts[CERT], 0, "the worker's own certificate", "PEM"},
        {"key", 0, POPT_ARG_STRING, &texts[KEY], 0, "its private key", "PEM"},
        POPT_TABLEEND};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) paths = parse_command_line(
        argc, argv, &(command_syntax){"--nats URL MAP...", 1, argc, options, about}, &error);
    if (!texts[URLS]) texts[URLS] = g_strdup(g_getenv("NATS_URL"));

    g_autoptr(GArray) to_prepare = g_array_new(false, false, sizeof(ledge_body));
    worker_settings settings = {{.paths = paths, .bodies = to_prepare},
                                "ledge",
                                (int32_t)g_get_num_processors(),
                                .ceiling = 2000000,
                                .scratch_mib = 256,
                                .report_seconds = 60};
    if (paths && parse_settings(texts, bodies, &settings, &error))
        (void)serve(
            &settings,
            &(broker_settings){texts[URLS], texts[CREDS], texts[CA], texts[CERT], texts[KEY]},
            &error);
    for (int i = 0; i < OPTION_COUNT; i++) free(texts[i]);
    return error ? report_error(error) : EXIT_YES;
}
