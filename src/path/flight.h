/* A field's moves away from its target. */
#ifndef LDG_FLIGHT_H
#define LDG_FLIGHT_H

#include "path/field_entries.h"

/* Fills them in, once the field has its costs. It spoils the ways in the search's tiles. */
ledge_status ldg_plan_flights(ledge_search *search, const ldg_query *query, ledge_field *field);

#endif
