/* The "cells", "open" and "boxes" that a request carries, since a worker keeps no state. */
#ifndef TOOLS_WORKER_CHANGES_H
#define TOOLS_WORKER_CHANGES_H

#include "query/session.h"

/* From the name of each baked door to its box. It lives no longer than the map. */
GHashTable *index_doors(const ledge_map *map);

/* Makes those changes to the session's instance, and takes their keys out of the request. They
 * lower the session's ceiling, and set `cut_short` if they alone are too much for it. */
bool apply_changes(session *in, GHashTable *doors, json_t *object, GError **error);

#endif
