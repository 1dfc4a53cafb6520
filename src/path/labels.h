/* The cheapest way that passes no doorway, read from the labels. See label_tables.h. */
#ifndef LDG_LABELS_H
#define LDG_LABELS_H

#include "path/query.h"

/* Floors that the labels serve, any of which will do as the end of a way. */
enum { LDG_MOST_END_TILES = 16 };
typedef struct ldg_ends {
    uint32_t count;
    struct {
        ldg_place tile;
        const ldg_label_tile *labels;
        uint64_t floors;
    } tiles[LDG_MOST_END_TILES];
} ldg_ends;

/* False if the labels do not serve the floor, or there is no room for its tile. */
bool ldg_add_end(const ledge_tables *tables, ldg_ends *ends, ldg_place place);

/* Where a leg or a move ends. */
typedef struct ldg_corner {
    ledge_point at;
    uint16_t layer;
    uint16_t flags; /* of what leads here, as in a hop */
} ldg_corner;

typedef struct ldg_labels {
    const ldg_query *query;
    /* uint64_t, by side and then by hub: a stamp in the top 16 bits, a cost in the next 32, and a
     * via. Stamps count down, so whatever is left from before is dearer than any way. */
    ldg_array hubs;
    uint64_t stamps[LDG_LABEL_SIDES], next_stamp;
    ldg_array corners; /* ldg_corner */
    size_t corner_count;
} ldg_labels;

/* A way from a start to one of some ends. */
typedef struct ldg_meeting {
    int32_t cost; /* or LDG_NO_WAY */
    uint32_t hub;
    const ldg_via *vias[LDG_LABEL_SIDES]; /* NULL if the way is one leg */
    ldg_place end;
} ldg_meeting;

/* Those that give a bool give false if memory ran out. */
bool ldg_labels_start(ldg_labels *labels, const ldg_query *query);
void ldg_labels_free(ldg_pool *pool, ldg_labels *labels);

/* Notes the cost between each hub and the nearest of some floors, in place of that side's last. */
void ldg_scatter(ldg_labels *labels, int side, const ldg_ends *floors);

/* What was last noted of a hub, or LDG_NO_WAY. */
static inline int32_t ldg_scattered(const ldg_labels *labels, int side, uint32_t hub) {
    const uint64_t *hubs = (const uint64_t *)labels->hubs.items +
                           (size_t)side * labels->query->tables->labels->hub_count;
    return (int32_t)ldg_min((int64_t)((hubs[hub] - labels->stamps[side]) >> 16), LDG_NO_WAY);
}

/* Finds the cheapest way from a floor that the labels serve. If that costs more than `least`, it
 * leaves the start scattered outward. */
ldg_meeting ldg_meet(ldg_labels *labels, ldg_place start, const ldg_ends *ends, int32_t least);

/* These add to the corners. */
bool ldg_add_corner(ldg_labels *labels, ledge_point at, int32_t layer, uint32_t flags);
bool ldg_trace_meeting(ldg_labels *labels, const ldg_meeting *meeting);

/* Whether the labels' plain steps make a leg from a floor that they serve to another. */
bool ldg_leg_is_clear(const ldg_query *query, ldg_place from, ldg_place to);

#endif
