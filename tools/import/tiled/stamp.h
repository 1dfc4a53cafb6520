/* What one tile or object does to the map. A tile's stamp is made once for a layer, as if it lay at
 * 0,0, and pressed wherever it lies. */
#ifndef IMPORT_TILED_STAMP_H
#define IMPORT_TILED_STAMP_H

#include "import/tiled/meaning.h"

typedef struct stamp_part {
    tiled_meaning says;
    GArray *rects; /* of cell_rect, in Tiled's own tile coordinates */
} stamp_part;

/* Each is an array of stamp_part, or NULL on failure. */
GArray *stamp_of_tile(tiled_map *map, const tiled_layer *layer, uint32_t id, GError **error);
GArray *stamp_of_object(tiled_map *map, const tiled_layer *layer, const json_t *object,
                        GError **error);

#endif
