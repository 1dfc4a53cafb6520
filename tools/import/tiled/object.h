/* An object of a layer: what its template fills in, and where it is drawn. */
#ifndef IMPORT_TILED_OBJECT_H
#define IMPORT_TILED_OBJECT_H

#include "import/tiled/meaning.h"

typedef struct tiled_object {
    tiled_thing thing; /* which points to the other two */
    json_t *whole;
    tiled_tile tile;
} tiled_object;

bool open_object(tiled_map *map, const tiled_layer *layer, const json_t *json, tiled_object *object,
                 GError **error);
void close_object(tiled_object *object);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tiled_object, close_object)

/* Its layer, id and name, for a message. `index` is its place in the layer. For g_free. */
char *describe_object(const tiled_layer *layer, const json_t *json, size_t index);

/* From the layer's screen. */
affine layer_to_cells(const tiled_map *map, const tiled_layer *layer);

/* Where a tile object is drawn. */
typedef struct placed_picture {
    tile_picture picture;
    affine to_cells; /* from the picture's own pixels */
} placed_picture;

/* Also gives the ground that the picture covers. */
bool place_tile_object(const tiled_map *map, const tiled_thing *thing, placed_picture *placed,
                       tiled_outline *outline, GError **error);

/* The middle of what any object covers, in Tiled's own tile coordinates. */
bool object_middle(const tiled_map *map, const tiled_thing *thing, plane_point *middle,
                   GError **error);

#endif
