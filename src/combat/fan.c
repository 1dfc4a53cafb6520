#include "combat/fan.h"

#include <stdlib.h>

/* One column as it grows, with the children of each node of the one two before in a chain. A link
 * is one more than a node's number, or 0. */
typedef struct fan_column {
    ldg_fan_node *nodes;
    uint16_t count;
    uint16_t first_child[LDG_FAN_WIDEST], sibling[LDG_FAN_WIDEST];
} fan_column;

static bool same_gates(ldg_fan_node a, ldg_fan_node b) {
    return a.odd_gate == b.odd_gate && a.gate == b.gate;
}

static uint16_t find_or_add_child(fan_column *column, ldg_fan_node child) {
    uint16_t *link = &column->first_child[child.parent / LDG_FAN_STRIDE];
    while (*link && !same_gates(column->nodes[*link - 1], child))
        link = &column->sibling[*link - 1];
    if (!*link) {
        column->nodes[column->count] = child;
        *link = ++column->count;
    }
    return (uint16_t)((*link - 1) * LDG_FAN_STRIDE);
}

/* The ray to (u, v) meets the border before a column v (2 column - 1) / 2u rows down. */
static uint16_t gate_before(int32_t column, int32_t u, int32_t v) {
    int32_t rounded = v * (2 * column - 1) + u;
    return (uint16_t)((rounded / (2 * u) * 2 - (rounded % (2 * u) == 0)) * LDG_FAN_STRIDE);
}

/* Takes each ray that goes so far one gate on, the nearest first. */
static void grow_column(ldg_fan *fan, int32_t at) {
    fan_column column = {fan->nodes + fan->first[at], 0, {0}, {0}};
    for (int32_t radius = at; radius <= LDG_FAN_RADIUS; radius++) {
        for (int32_t u = at; u <= radius; u++) {
            for (int32_t v = fan->heights[radius - 1][u]; v < fan->heights[radius][u]; v++) {
                ldg_fan_end *end = &fan->ends[u][v];
                ldg_fan_node child = {end->node, end->gate, gate_before(at, u, v)};
                if (at % 2 == 0) end->node = find_or_add_child(&column, child);
                end->gate = child.gate;
            }
        }
        fan->needed[radius][at] = column.count;
    }
    fan->first[at + 1] = (uint16_t)(fan->first[at] + column.count);
}

ldg_fan *ldg_fan_create(void) {
    ldg_fan *fan = (ldg_fan *)calloc(1, sizeof *fan);
    if (!fan) return NULL;
    for (int32_t radius = 0; radius <= LDG_FAN_RADIUS; radius++) {
        for (int32_t u = 0, v = radius; u <= radius; u++) {
            while (u * u + v * v > radius * radius) v--;
            fan->heights[radius][u] = (uint8_t)(v + 1);
        }
    }
    for (int32_t column = 1; column <= LDG_FAN_RADIUS; column++) grow_column(fan, column);
    for (int32_t byte = 0; byte < 256; byte++)
        for (int32_t bits = byte, i = 0; bits; bits &= bits - 1)
            fan->set_bits[byte][i++] = (uint8_t)ldg_lowest_bit((uint64_t)bits);
    return fan;
}
