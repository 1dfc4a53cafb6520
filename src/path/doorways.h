/* Ways through doorways as their doors stand: a small search among gates, whose costs to one
 * another, from the start and to the goal all come from the labels. */
#ifndef LDG_DOORWAYS_H
#define LDG_DOORWAYS_H

#include "path/heuristic.h"
#include "path/labels.h"

typedef struct ldg_door_search {
    ldg_array passages; /* the doorways that may matter */
    ldg_array nodes;    /* int32_t, by node: costs, then parents, then the costs on to the goal */
} ldg_door_search;

/* `meeting` is the best way past no doorway, and the start has been scattered. Adds the corners of
 * the best way of all, and gives its cost in the meeting. LEDGE_BUDGET if there is none, or if a
 * doorway that may matter has doors both open and shut. `map` is the one that has the doors. */
ledge_status ldg_pass_doorways(ldg_door_search *search, ldg_labels *labels, const ledge_map *map,
                               const ldg_heuristic *heuristic, ldg_place start,
                               const ldg_ends *ends, ldg_meeting *meeting);

#endif
