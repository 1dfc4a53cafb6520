/* The path tables of one map, for a few kinds of body. */
#ifndef TOOLS_QUERY_PREPARED_H
#define TOOLS_QUERY_PREPARED_H

#include <glib.h>
#include <ledge.h>

enum { MOST_PREPARED = 8, MOST_WATCHED = 32 };

typedef struct prepared_body {
    ledge_body body;
    ledge_tables *tables; /* optional */
    int64_t work;         /* of its paths, while it has had none */
} prepared_body;

typedef struct prepared {
    prepared_body bodies[MOST_WATCHED]; /* the one asked for last comes first */
    size_t count;
} prepared;

void prepared_clear(prepared *known);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(prepared, prepared_clear)

/* Notes that a path is asked for, and makes the body's tables if its paths so far have cost as much
 * as that will. So a stream takes at most about twice as long as the better choice would have. */
void prepared_note(prepared *known, const ledge_map *map, const ledge_body *body);

/* Adds the work of the path that was noted last. */
void prepared_charge(prepared *known, int64_t work);

/* Takes over tables for a body that has none. */
void prepared_add(prepared *known, const ledge_map *map, const ledge_body *body,
                  ledge_tables *tables);

/* The body's tables, or NULL. */
const ledge_tables *prepared_find(const prepared *known, const ledge_map *map,
                                  const ledge_body *body);

#endif
