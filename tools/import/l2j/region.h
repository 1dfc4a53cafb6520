/* One region of Lineage 2 geodata, read where it lies in its .l2j file. */
#ifndef IMPORT_L2J_REGION_H
#define IMPORT_L2J_REGION_H

#include "common/error.h"

#include <stdint.h>

enum {
    L2J_BLOCKS = 256,   /* along each side of a region */
    L2J_BLOCK_SIDE = 8, /* cells */
    L2J_CELL_SIZE = 16,
    L2J_MAX_LAYERS = 125
};
enum { L2J_EAST = 1, L2J_WEST = 2, L2J_SOUTH = 4, L2J_NORTH = 8, L2J_ALL_EXITS = 15 };

typedef struct l2j_layer {
    int16_t z;
    uint8_t exits; /* those that are open */
} l2j_layer;

typedef struct l2j_cell {
    int32_t count;                    /* 0 where there is no region */
    l2j_layer layers[L2J_MAX_LAYERS]; /* from the bottom up, each at a height of its own */
} l2j_cell;

typedef struct l2j_region {
    int32_t x, y;           /* its numbers, which the caller gives */
    int32_t blocks;         /* along each side: L2J_BLOCKS, but a fuzzer's are smaller */
    const uint8_t **starts; /* of each block */
} l2j_region;

/* Checks all of the bytes, which must outlive the region. */
bool l2j_region_read(l2j_region *region, const uint8_t *bytes, size_t size, GError **error);
void l2j_region_clear(l2j_region *region);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(l2j_region, l2j_region_clear)

/* Reads `count` cells of one block, from (x, y) on in the order of the file, which is y first. */
void l2j_read_cells(const l2j_region *region, int32_t x, int32_t y, int32_t count, l2j_cell *cells);

#endif
