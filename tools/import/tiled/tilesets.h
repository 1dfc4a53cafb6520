/* Which tile an id stands for. */
#ifndef IMPORT_TILED_TILESETS_H
#define IMPORT_TILED_TILESETS_H

#include "import/tiled/geometry.h"

typedef struct tiled_tile {
    uint32_t id;           /* with its flips */
    uint32_t number;       /* within its tileset, from 0 */
    const json_t *json;    /* NULL if the tileset says nothing of it */
    const json_t *tileset; /* JSON's null if its file is missing */
    const char *source;    /* that file, as the map names it */
} tiled_tile;

/* The tilesets that a map or a template at `path` lists, in order, with their files read. `files`
 * keeps those by path, with JSON's null for one that is missing. NULL on failure. */
json_t *load_tilesets(const import_source *map, const char *path, const json_t *entries,
                      json_t *files, GError **error);

bool find_tile(const json_t *tilesets, uint32_t id, tiled_tile *tile, GError **error);

/* `grid` is the map's, which stands in for a size that the tileset does not give. */
bool read_tile_picture(const tiled_tile *tile, tiled_grid grid, tile_picture *picture,
                       GError **error);

/* The grid of a tile's collision shapes, and the way from its screen to the tile's picture. */
bool read_shape_grid(const tiled_tile *tile, tile_picture picture, tiled_grid *grid,
                     affine *to_picture, GError **error);

/* The point of a tile object's box that lies at its position, in shares of its size. */
plane_point tile_anchor(const tiled_tile *tile, tiled_grid grid);

#endif
