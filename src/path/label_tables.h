/* Hub labels (Abraham and others) on a subgoal graph (Uras and Koenig), for moves that may go only
 * one way.
 *
 * A subgoal is a floor where a cheapest way may have to turn. Between two subgoals, such a way is
 * one leg (see leg.h), or one move that is no plain step. Each subgoal has two labels: the costs to
 * some hubs, and from some. They are chosen so that a cheapest way from any subgoal to any other
 * passes a hub that is in both their labels.
 *
 * Other floors have no labels of their own. A tile lists its vias, the subgoals that its floors
 * reach by a leg, each with those entries of its label that some floor of the tile needs:
 *
 *      S  .  .  #  .  .  G       The tile of S, outward:  via a: hub a 0, hub b 200
 *      .  .  .  #  .  .  .       The tile of G, inward:   via b: hub b 0
 *      .  .  a  .  b  .  .       They share b, so S to G costs (282 + 200) + (0 + 282).
 *
 * The labels leave out every move that a door could change. Those belong to doorways. */
#ifndef LDG_LABEL_TABLES_H
#define LDG_LABEL_TABLES_H

#include "grid.h"

/* The two labels: from a floor to hubs, and from hubs to a floor. */
enum { LDG_OUTWARD, LDG_INWARD, LDG_LABEL_SIDES };

/* No entry costs as much as the first, and three of the second add up within 31 bits. */
enum { LDG_MOST_LABEL_COST = 1 << 27, LDG_NO_WAY = 1 << 29 };

typedef struct ldg_label_facts {
    uint32_t hub_count, doorway_count, gate_count, node_count;
    /* With a safe_fall from the first to the second, the same moves hurt. */
    int32_t least_safe_fall, most_safe_fall;
    uint32_t has_portals; /* links that are cheaper than walking */
} ldg_label_facts;

/* A floor's clearance in a direction is how many plain steps follow within its layer. */
enum {
    LDG_CLEAR_STEPS = 127,  /* all ones: at least so many */
    LDG_CLEAR_CROSSES = 128 /* after those there is a plain step into another layer */
};

typedef struct ldg_label_tile {
    uint64_t floors; /* those that the labels serve, as a bitboard */
    uint32_t first_via[LDG_LABEL_SIDES], first_entry[LDG_LABEL_SIDES];
} ldg_label_tile;

typedef struct ldg_via {
    uint64_t floors; /* those of the tile that use it */
    uint16_t x, y, subgoal;
    uint16_t entry_count; /* its entries follow those of the via before */
} ldg_via;

typedef struct ldg_label_entry {
    uint16_t hub;    /* by rank, the most used first */
    uint8_t cost[4]; /* a uint32_t, unaligned */
} ldg_label_entry;

static inline uint32_t ldg_entry_cost(const ldg_label_entry *entry) {
    uint32_t cost;
    memcpy(&cost, entry->cost, sizeof cost);
    return cost;
}

typedef struct ldg_subgoal {
    uint16_t x, y, layer;
    int16_t z;
    uint32_t first_hop[LDG_LABEL_SIDES]; /* each side's hops are sorted by hub */
} ldg_subgoal;

/* The next subgoal on the way between a subgoal and a hub. At the hub it is the subgoal itself. */
typedef struct ldg_hop {
    uint16_t hub, next;
    uint16_t onward; /* which of the next one's hops has the same hub, and the flags below */
} ldg_hop;
enum {
    LDG_HOP_INDEX = 0x3FFF,
    LDG_HOP_IS_LEVEL = 0x4000, /* a leg whose floors all have one height */
    LDG_HOP_IS_MOVE = 0x8000   /* one move, and no leg */
};

/* A doorway is the cells whose floors a door changes, or a few doors that touch. Its nodes are
 * first its gates, which are the subgoals round it, and then the floors within it.
 *
 *      #  g  g  #
 *      #  D  D  #      With the door D open, its arcs lead from gates by way of D to gates.
 *      #  g  g  #      With it shut, this doorway has none.
 *
 * Each range ends where the next begins, and there is one more doorway at the end for that. */
enum { LDG_SHUT, LDG_OPEN, LDG_DOOR_STATES };
enum { LDG_MOST_DOORWAY_NODES = 512, LDG_MOST_GATES = 2048 };
typedef struct ldg_doorway {
    ldg_rect cells;
    uint32_t first_door, first_gate, first_node;
    uint32_t first_arc[LDG_DOOR_STATES];
    uint32_t first_row[LDG_LABEL_SIDES]; /* a row is a hub, and then its cost for each gate */
} ldg_doorway;

typedef struct ldg_doorway_node {
    ledge_point at;
    int32_t layer;
} ldg_doorway_node;

typedef struct ldg_doorway_arc {
    uint16_t from, to; /* counted from the doorway's first node */
    int32_t cost;
} ldg_doorway_arc;

#endif
