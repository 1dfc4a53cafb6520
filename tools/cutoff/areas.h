/* The state that the search for areas shares with the reasons for places. */
#ifndef CUTOFF_AREAS_H
#define CUTOFF_AREAS_H

#include "cutoff/cutoff.h"

/* A move that leaves an area. The one with the least `need` is crossed first. */
typedef struct border {
    ledge_point from, to;
    int32_t need; /* no less a jump takes it; or by how much a ceiling or a drop is amiss */
} border;

typedef struct border_list {
    border *items;
    size_t count, capacity;
} border_list;

typedef struct area {
    cutoff_reason reason;
    ledge_point start;
} area;

struct cutoff {
    const ledge_map *map;
    ledge_body body;
    floor_table floors;
    ledge_search *search;
    move_list moves;
    bool has_overhangs;
    int32_t highest;    /* floor */
    uint8_t *link_ends; /* a bit a cell, or NULL if there are no links */
    uint32_t *area_of;  /* by floor */
    area *areas;        /* the first is area 1 */
    size_t area_count, area_capacity;
    border_list heap;
    border_list rim;    /* in `from`: floors that were beside one in no area */
    size_t rim_scanned; /* how many of those have had their jumps put in the heap */
    bool past_jumps;    /* the heap now holds ceilings and drops */
    uint32_t *nearest;  /* by cell, the nearest that the body can get to; made when needed */
};

/* Finds one more area. LEDGE_UNREACHABLE if there is none. */
ledge_status cutoff_next_area(cutoff *cut);

/* Sets the reason's status and measure to why `body` does not take its move. */
void cutoff_judge(const cutoff *cut, const ledge_body *body, cutoff_reason *reason);

#endif
