/* Labels in the making, and the steps that make them. A step gives false if the map does not suit
 * labels or they would not fit, and also if memory ran out, which the pool then says. */
#ifndef LDG_LABELLING_H
#define LDG_LABELLING_H

#include "prepare/draft.h"
#include "util/queue.h"

enum { LDG_NO_SUBGOAL = UINT16_MAX };

/* An array that knows how many items it has. */
typedef struct ldg_list {
    ldg_array array;
    uint32_t count;
} ldg_list;

#define LDG_ITEMS(type, list) ((type *)(list).array.items)

/* Floors have the numbers that the tables give them. */
typedef struct ldg_graph_floor {
    uint32_t next[LDG_DIRECTIONS];      /* where each plain step ends, or LDG_NONE */
    uint16_t ahead[LDG_FIRST_DIAGONAL]; /* the first subgoal that straight steps come to */
    uint32_t first_move;
    uint16_t subgoal;
    bool is_served, must_turn;
} ldg_graph_floor;

/* A move that is no plain step, between floors; or any arc between subgoals. */
typedef struct ldg_graph_arc {
    uint32_t from, to; /* `to` is LDG_NONE once it is dropped */
    int32_t cost;
    int32_t kind; /* a LEDGE_MOVE_ value, or LDG_LEG */
} ldg_graph_arc;
enum { LDG_LEG = -1 };

/* A subgoal's label is a range of the entries, sorted by hub. */
typedef struct ldg_draft_label {
    uint32_t first, count, capacity;
} ldg_draft_label;

typedef struct ldg_draft_entry {
    int32_t cost;
    uint16_t hub, next; /* as in a hop */
    uint16_t flags;     /* likewise */
    uint16_t hop;       /* 0 if no tile needs it; later 1 + its place among the subgoal's hops */
} ldg_draft_entry;

/* Floors of a tile that a scan joins to a subgoal. */
typedef struct ldg_draft_via {
    uint64_t floors;
    uint32_t subgoal;
    uint32_t earlier; /* the tile's via before this one, or LDG_NONE */
} ldg_draft_via;

enum { LDG_SCRATCH_LISTS = 8 };

typedef struct ldg_labelling {
    ldg_tables_draft *draft;
    ledge_tables *tables;
    ldg_query query; /* on the bare map */
    ldg_label_facts facts;
    uint32_t served_floors;
    uint64_t bytes; /* that the parts below will take at least */

    ldg_list tiles;                      /* ldg_place, by number */
    ldg_list floors;                     /* ldg_graph_floor, with one more at the end */
    ldg_list moves;                      /* ldg_graph_arc, by the floor that it leaves */
    ldg_list subgoals;                   /* uint32_t: the floor of each */
    ldg_list arcs[LDG_LABEL_SIDES];      /* ldg_graph_arc. Those for outward labels are reversed */
    ldg_list first_arc[LDG_LABEL_SIDES]; /* uint32_t, by subgoal, with one more at the end */
    ldg_list vias, last_via;             /* inward ldg_draft_via; uint32_t, by tile */
    ldg_list labels[LDG_LABEL_SIDES];    /* ldg_draft_label, by subgoal */
    ldg_list entries;                    /* ldg_draft_entry */
    ldg_list ranked;                     /* uint32_t: the subgoal that each hub is */
    ldg_list parts[LDG_PARTS];           /* what will become the tables' own */
    ldg_list scratch[LDG_SCRATCH_LISTS]; /* for each step to use as it likes */
    ldg_queue queue;
} ldg_labelling;

/* Adds an item at the end of a list. */
LDG_INLINE bool ldg_add_item(ldg_labelling *work, ldg_list *list, const void *item, size_t size) {
    if (list->count == INT32_MAX ||
        !ldg_reserve(&work->draft->pool, &list->array, (uint64_t)list->count + 1, size))
        return false;
    memcpy((char *)list->array.items + list->count++ * size, item, size);
    return true;
}

/* Makes a list `count` items long, with all their bytes set to `fill`. */
static inline bool ldg_fill_list(ldg_labelling *work, ldg_list *list, uint32_t count, size_t size,
                                 int fill) {
    if (!ldg_reserve(&work->draft->pool, &list->array, (uint64_t)count + 1, size)) return false;
    memset(list->array.items, fill, count * size);
    list->count = count;
    return true;
}

static inline ldg_graph_floor *ldg_graph_floors(const ldg_labelling *work) {
    return LDG_ITEMS(ldg_graph_floor, work->floors);
}

static inline ldg_place ldg_place_of_floor(const ldg_labelling *work, uint32_t floor) {
    return ldg_place_in(LDG_ITEMS(ldg_place, work->tiles)[floor / LDG_TILE_CELLS],
                        floor % LDG_TILE_CELLS);
}

static inline ldg_place ldg_place_of_subgoal(const ldg_labelling *work, uint32_t subgoal) {
    return ldg_place_of_floor(work, LDG_ITEMS(uint32_t, work->subgoals)[subgoal]);
}

static inline int32_t ldg_leg_cost(const ldg_labelling *work, ldg_place from, ldg_place to) {
    return ldg_octile(to.x - from.x, to.y - from.y, work->query.body.diagonal_cost);
}

typedef struct ldg_draft_entries {
    ldg_draft_entry *first, *end;
} ldg_draft_entries;

static inline ldg_draft_entries ldg_label_of(const ldg_labelling *work, int side,
                                             uint32_t subgoal) {
    ldg_draft_label label = LDG_ITEMS(ldg_draft_label, work->labels[side])[subgoal];
    ldg_draft_entry *first = LDG_ITEMS(ldg_draft_entry, work->entries) + label.first;
    ldg_draft_entries entries = {first, first + label.count};
    return entries;
}

/* ---- floor_graph.c ---- */

/* The number of a floor that the graph holds, or LDG_NONE. */
uint32_t ldg_graph_floor_at(const ldg_labelling *work, ldg_place place);

/* Notes what a move's cost rests on. False if it is too dear for labels. */
bool ldg_note_move(ldg_labelling *work, const ldg_floor *start, const ldg_move *move);

bool ldg_read_floor_graph(ldg_labelling *work);

/* Serves only the floors that the largest region or a gate leads to. False if that
 * is nearly all. */
bool ldg_keep_main_region(ldg_labelling *work);
bool ldg_measure_clearances(ldg_labelling *work);

/* ---- gates.c ---- */

bool ldg_cut_out_doorways(ldg_labelling *work);
bool ldg_cost_gates(ldg_labelling *work);

/* ---- subgoals.c ---- */

bool ldg_find_subgoals(ldg_labelling *work);
bool ldg_join_subgoals(ldg_labelling *work);

/* Sets `bit` in the mask of each subgoal that a scan from a floor comes to. It lists in `found`,
 * which holds `count`, those whose masks were empty, and gives the new count. */
uint32_t ldg_scan_for_subgoals(const ldg_labelling *work, uint32_t floor, uint64_t bit,
                               uint64_t *masks, uint32_t *found, uint32_t count);

/* ---- hub_labels.c, tile_labels.c ---- */

bool ldg_label_subgoals(ldg_labelling *work);
bool ldg_label_tiles(ldg_labelling *work);

#endif
