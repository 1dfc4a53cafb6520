/* The maps that a worker serves, and a request that names one. */
#ifndef TOOLS_WORKER_CATALOG_H
#define TOOLS_WORKER_CATALOG_H

#include "query/session.h"

/* From a map's name, which is its file's without ".ledge", to the map and its tables. It never
 * changes, so threads share it, each with a reference of its own. */
typedef GHashTable catalog;

typedef struct catalog_settings {
    char **paths;
    GArray *bodies;            /* of ledge_body: those to prepare each map for */
    int32_t table_bytes;       /* a cell, as ledge_tables_create takes it */
    const char *tables_folder; /* optional: keeps the tables between starts */
} catalog_settings;

/* Opens the maps, and prepares each for the bodies. NULL on failure. */
catalog *catalog_load(const catalog_settings *settings, GError **error);

/* Appends the reply to `out`, and returns its status. The session brings its scratch and ceiling,
 * and afterwards only its `cut_short` and `pressed` mean anything. Takes the worker's own keys out
 * of `object`.
 */
const char *catalog_answer(catalog *maps, session *in, json_t *object, GString *out);

#endif
