/* A Tiled map, with its groups undone and the files that it refers to. */
#ifndef IMPORT_TILED_MAP_H
#define IMPORT_TILED_MAP_H

#include "import/level.h"
#include "import/tiled/tilesets.h"

/* What the options have made of a layer. */
enum { ROLE_WALLS = 1, ROLE_HEIGHTS = 2, ROLE_MASK = 4 };

/* A chunk of an infinite map, or a whole layer, in Tiled's own tile coordinates. */
typedef struct tiled_chunk {
    int32_t x, y, width, height;
    const json_t *json;
} tiled_chunk;

typedef struct tiled_layer {
    const json_t *json;
    const struct tiled_layer *group; /* or NULL */
    char *path;                      /* its groups' names and its own, with slashes between */
    plane_point offset;              /* on the screen, its groups' included */
    int32_t shift[2];                /* the same, to the nearest cell */
    GArray *chunks;                  /* of tiled_chunk; NULL unless it is a tile layer */
    unsigned roles;
} tiled_layer;

typedef struct tiled_map {
    const import_source *source;
    json_t *json;
    json_t *tilesets, *classes;
    json_t *files; /* tilesets and templates by path, with JSON's null for one that is missing */
    GPtrArray *layers; /* of tiled_layer, from the bottom up, each group before what it holds */
    tiled_grid grid;
    int32_t x, y; /* the tile that becomes cell (0, 0) */
    int32_t width, height;
    unsigned roles; /* that any layer has */
    bool manaplus;

    /* What reading it has met so far. */
    int64_t tiles, work;
    bool has_properties, left_out_shapes;
} tiled_map;

bool tiled_map_load(tiled_map *map, const import_source *source, GError **error);
void tiled_map_clear(tiled_map *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tiled_map, tiled_map_clear)

static inline const tiled_layer *tiled_map_layer(const tiled_map *map, size_t index) {
    return map->layers->pdata[index];
}

/* The paths of its layers of tiles and of objects, in quotes, with commas between. For g_free. */
char *tiled_map_layer_names(const tiled_map *map);

/* Gives a role to the layer of that name or path, or to each in the group that has it. */
bool tiled_map_choose(tiled_map *map, const char *name, unsigned role, GError **error);

/* Calls `visit` for each tile of a layer, with Tiled's coordinates and its flips, until that fails.
 */
typedef bool tile_visitor(void *context, int32_t x, int32_t y, uint32_t id, GError **error);
bool tiled_map_visit(const tiled_map *map, const tiled_layer *layer, tile_visitor *visit,
                     void *context, GError **error);

/* The object of an object's template, and the tilesets of its gid. Both are left alone if it has
 * none. */
bool tiled_map_template(tiled_map *map, const json_t *object, const json_t **template,
                        const json_t **tilesets, GError **error);

/* Fails if the tile's tileset is missing, unless the layers that were named decide alone. */
bool tiled_map_find_tile(const tiled_map *map, const json_t *tilesets, uint32_t id,
                         tiled_tile *tile, GError **error);
bool refuse_template(const json_t *object, GError **error);
void tiled_map_warn_of_missing(const tiled_map *map);

/* Counts cells that are covered, and fails past a limit: a small file can hold many vast shapes. */
bool tiled_map_spend(tiled_map *map, int64_t cells, GError **error);

#endif
