/* Lists of places, from options and from files. */
#ifndef AUDIT_PLACES_H
#define AUDIT_PLACES_H

#include "common/json_rules.h"
#include "cutoff/cutoff.h"

typedef struct place {
    given_point point;
    char *name;           /* optional */
    char *origin;         /* for messages: the option, or the file and line */
    bool from_file;       /* so a fault in it is not the command line's */
    cutoff_reason reason; /* why it is cut off, once the audit has run */
} place;

/* An array of place: first the values of the option `name`, then the rows of each CSV file. Both
 * lists are optional. NULL on failure. */
GArray *read_places(const char *name, char **values, char **paths, GError **error);

#endif
