/* The worker's log: one line of JSON on standard error for each event. */
#ifndef TOOLS_WORKER_LOG_H
#define TOOLS_WORKER_LOG_H

#include "common/json_read.h"

/* Takes over the optional `fields`. */
void log_event(const char *event, json_t *fields);

/* An event with a "message". */
void log_message(const char *event, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
