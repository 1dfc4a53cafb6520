/* Answering requests from NATS until a signal says to stop. */
#ifndef TOOLS_WORKER_SERVE_H
#define TOOLS_WORKER_SERVE_H

#include "worker/catalog.h"

typedef struct worker_settings {
    catalog_settings maps;
    const char *subject;
    int32_t threads, ceiling, scratch_mib, report_seconds;
} worker_settings;

/* Where the broker is, and the optional files to log in with. */
typedef struct broker_settings {
    const char *urls, *creds, *ca, *cert, *key;
} broker_settings;

bool serve(const worker_settings *settings, const broker_settings *broker, GError **error);

#endif
