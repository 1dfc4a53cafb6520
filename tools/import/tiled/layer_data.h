#ifndef IMPORT_TILED_LAYER_DATA_H
#define IMPORT_TILED_LAYER_DATA_H

#include "import/tiled/document.h"

#define FLIPPED_ACROSS 0x80000000U
#define FLIPPED_DOWN 0x40000000U
#define FLIPPED_DIAGONALLY 0x20000000U
#define ID_WITHOUT_FLIPS 0x0FFFFFFFU

/* NULL is 0, which is no tile. */
bool read_tile_id(const json_t *value, uint32_t *id);

/* The `count` tile ids of a chunk, or of a layer that has no chunks, in any of Tiled's encodings.
 * Free them with g_free. NULL on failure. */
uint32_t *decode_tiles(const json_t *layer, const json_t *chunk, size_t count, GError **error);

#endif
