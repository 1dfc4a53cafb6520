/* The rays from the cell (0, 0) to each cell (u, v) of a quarter circle, as a tree.
 *
 * A ray crosses the border before column 1, 2, ... u, each time at a gate: the middle of a row, or
 * a corner between two. Rays that have passed the same gates so far share a node, so that a view
 * looks at about a third as many. Only even columns have nodes, each for two gates, which halves
 * the stores. The tree is the same for every map.
 *
 *          u = 0   1   2   3   4
 *      v = 0   o---+---+---+---+      to (4, 0): gates 0 0 0 0
 *               \   \   \             to (4, 1): gates 0 0 2 2
 *      v = 1     \   `---+---+        to (3, 1): gates 0 1 2, by a corner
 *
 * The gate of row v is 2v, and that of the corner above it 2v - 1. */
#ifndef LDG_FAN_H
#define LDG_FAN_H

#include "base.h"

/* The last two follow from the first: the nodes in all, and the most in one column. */
enum { LDG_FAN_RADIUS = 32, LDG_FAN_NODES = 1940, LDG_FAN_WIDEST = 216 };

enum { LDG_FAN_SIDE = LDG_FAN_RADIUS + 1 };

/* Nodes may be read this many at a time, past the end of a column. It divides the widest. */
enum { LDG_FAN_BUNCH = 4 };

/* Nodes and gates are numbered within their column, times this, to be offsets of vectors. */
enum { LDG_FAN_STRIDE = 32 };

typedef struct ldg_fan_node {
    uint16_t parent, odd_gate, gate; /* two columns back, one back, and in its own */
} ldg_fan_node;

typedef struct ldg_fan_end {
    uint16_t node, gate; /* a ray's last of each */
} ldg_fan_end;

typedef struct ldg_fan {
    /* By column, and within one by the smallest radius that needs them. */
    ldg_fan_node nodes[LDG_FAN_NODES + (int)LDG_FAN_BUNCH];
    uint16_t first[LDG_FAN_RADIUS + 2];                       /* [u]: where a column begins */
    uint16_t needed[LDG_FAN_RADIUS + 1][LDG_FAN_RADIUS + 1];  /* [radius][u]: how many of it */
    ldg_fan_end ends[LDG_FAN_RADIUS + 1][LDG_FAN_RADIUS + 1]; /* [u][v] */
    uint8_t heights[LDG_FAN_RADIUS + 1][LDG_FAN_RADIUS + 1];  /* [radius][u]: cells in the circle */
    uint8_t set_bits[256][8]; /* [byte]: the numbers of its set bits, for packing what is seen */
} ldg_fan;

/* NULL if there is no memory. Give it to free(). */
ldg_fan *ldg_fan_create(void);

#endif
