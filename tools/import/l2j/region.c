/* The file has no header. Each block is a type byte and then its cells, and both go y first. */
#include "import/l2j/region.h"

#include <ledge.h>
#include <string.h>

enum { FLAT, ONE_LAYER, MANY_LAYERS };
enum { BLOCK_CELLS = L2J_BLOCK_SIDE * L2J_BLOCK_SIDE, LAYER_BYTES = 2 };

static int16_t short_at(const uint8_t *bytes) {
    int16_t value;
    memcpy(&value, bytes, sizeof value);
    return GINT16_FROM_LE(value);
}

/* Moves *at past a block, or past `size` if the block is cut off. */
static bool check_block(const uint8_t *bytes, size_t size, size_t *at, GError **error) {
    int type = *at < size ? bytes[*at] : FLAT;
    ++*at;
    if (type > MANY_LAYERS)
        return FAIL(error, "its type is %d, and a .l2j has only 0, 1 and 2", type);
    if (type == FLAT && *at + LAYER_BYTES <= size && ABS(short_at(bytes + *at)) > LEDGE_MAX_HEIGHT)
        return FAIL(error, "the height %d is out of the range %d to %d", short_at(bytes + *at),
                    -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT);
    if (type != MANY_LAYERS) {
        *at += type == FLAT ? LAYER_BYTES : LAYER_BYTES * BLOCK_CELLS;
        return true;
    }
    for (int cell = 0; cell < BLOCK_CELLS; cell++) {
        size_t count = *at < size ? bytes[*at] : 1;
        if (count < 1 || count > L2J_MAX_LAYERS)
            return FAIL(error, "a cell has %zu layers, and must have from 1 to %d", count,
                        L2J_MAX_LAYERS);
        *at += 1 + count * LAYER_BYTES;
    }
    return true;
}

bool l2j_region_read(l2j_region *region, const uint8_t *bytes, size_t size, GError **error) {
    int32_t count = region->blocks * region->blocks;
    region->starts = g_new(const uint8_t *, count);
    size_t at = 0;
    for (int32_t block = 0; block < count; block++) {
        size_t start = at;
        if (!check_block(bytes, size, &at, error)) {
            g_prefix_error(error, "block %d,%d at byte %zu: ", block / region->blocks,
                           block % region->blocks, start);
            return false;
        }
        if (at > size)
            return FAIL(error, "the file is cut off: its %zu bytes hold %d of a region's %d blocks",
                        size, block, count);
        region->starts[block] = bytes + start;
    }
    return at == size ||
           FAIL(error, "the file is too long: its %d blocks take %zu bytes, and it has %zu", count,
                at, size);
}

void l2j_region_clear(l2j_region *region) {
    g_clear_pointer(&region->starts, g_free);
}

/* Layers come in any order. Of two at one height, the servers find the first. */
static void add_layer(l2j_cell *cell, int16_t packed) {
    int exits = packed & L2J_ALL_EXITS, place = 0;
    l2j_layer layer = {(int16_t)((packed - exits) / 2), (uint8_t)exits};
    while (place < cell->count && cell->layers[place].z < layer.z) place++;
    if (place < cell->count && cell->layers[place].z == layer.z) return;
    for (int i = cell->count++; i > place; i--) cell->layers[i] = cell->layers[i - 1];
    cell->layers[place] = layer;
}

void l2j_read_cells(const l2j_region *region, int32_t x, int32_t y, int32_t count,
                    l2j_cell *cells) {
    const uint8_t *at = region->starts[x / L2J_BLOCK_SIDE * region->blocks + y / L2J_BLOCK_SIDE];
    int type = *at++;
    size_t skipped = (size_t)(x % L2J_BLOCK_SIDE) * L2J_BLOCK_SIDE + (size_t)(y % L2J_BLOCK_SIDE);
    if (type == ONE_LAYER) at += skipped * LAYER_BYTES;
    for (; type == MANY_LAYERS && skipped > 0; skipped--) at += 1 + *at * LAYER_BYTES;
    for (l2j_cell *cell = cells; cell < cells + count; cell++) {
        cell->count = type == FLAT;
        if (type == FLAT) {
            cell->layers[0] = (l2j_layer){short_at(at), L2J_ALL_EXITS};
            continue;
        }
        for (int layers = type == MANY_LAYERS ? *at++ : 1; layers > 0; layers--, at += LAYER_BYTES)
            add_layer(cell, short_at(at));
    }
}
