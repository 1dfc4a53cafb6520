/* A cell's solids, cut where what they stop changes. */
#ifndef TOOLS_LAYERS_H
#define TOOLS_LAYERS_H

#include <ledge.h>

enum {
    PASSES_ALL = LEDGE_BOX_PASSES_BODIES | LEDGE_BOX_PASSES_SIGHT | LEDGE_BOX_PASSES_SHOTS,
    MOST_LAYERS = 6 * LEDGE_MAX_SOLIDS /* three lists, and two ends to each solid */
};

/* The LEDGE_BOX_PASSES_ bits that a box's flags amount to. */
static inline uint32_t passes_of(uint32_t flags) {
    return (flags & PASSES_ALL) |
           (flags & LEDGE_BOX_SEE_THROUGH ? LEDGE_BOX_PASSES_SIGHT | LEDGE_BOX_PASSES_SHOTS : 0);
}

/* Lists them from the bottom up as boxes of one cell, and returns how many there are. As in
 * ledge_solids, the ground's bottom is INT32_MIN and a wall's top is INT32_MAX. */
size_t cell_layers(const ledge_map *map, int32_t x, int32_t y, ledge_box layers[MOST_LAYERS]);

#endif
