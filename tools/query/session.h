/* A JSON request in, a reply out, for any transport. docs/requests.md lists the requests. */
#ifndef TOOLS_QUERY_SESSION_H
#define TOOLS_QUERY_SESSION_H

#include "common/files.h"
#include "query/prepared.h"
#include "query/reply.h"

enum { MOST_REQUEST_BYTES = 1 << 20 };

/* What requests are answered with. It owns none of these. */
typedef struct session {
    ledge_map *map; /* an instance, which requests may change */
    ledge_search *search;
    prepared *tables;
    bool prepares;   /* whether paths may make tables; if not, those are only read */
    int32_t ceiling; /* on the work of a request, in floors searched; or LEDGE_NO_LIMIT */
    int64_t
        box_cells;  /* the most that the box named in a request covers, or 0 if that is unknown */
    bool cut_short; /* set when the ceiling refuses a request, or stops its search */
    bool pressed; /* set when a path comes so near to it that its choice of equal routes may differ
                   */
} session;

/* Parses a request, which is an object. On failure this gives NULL, and appends the reply to `out`.
 * `text` goes unread if `size` is over the limit. */
json_t *parse_request(const char *text, size_t size, GString *out);

/* Appends the reply to a request to `out`, without a line end, and returns its status. */
const char *answer_request(session *asked_of, const json_t *object, GString *out);

/* Both of those. */
void answer_text(session *asked_of, const char *text, size_t size, GString *out);

/* Why the library could not carry a request out, for the errors that a valid one can meet. */
const char *error_cause(ledge_status status);

/* Appends a reply that has only a status, a message and the optional request's id. */
void refuse_request(const json_t *object, const char *status, const char *message, GString *out);

#endif
