/* What the custom properties of a tile or an object say about the cells that it covers. */
#ifndef IMPORT_TILED_MEANING_H
#define IMPORT_TILED_MEANING_H

#include "import/tiled/map.h"

enum { UNSAID = -1 };

/* Ends a message about a property. */
#define OTHER_USE "; if the game uses that name for something else, give --property-prefix"

/* Heights are in the file's own units, and NaN where nothing is said. */
typedef struct tiled_meaning {
    double ground;
    int32_t hole, surface; /* or UNSAID. With a box, the surface is that of its top */
    bool wall;

    bool box; /* with neither a top nor a rise, it blocks at every height above its bottom */
    double bottom, top, rise;
    uint32_t passes; /* LEDGE_BOX_ bits */
    unsigned
        sides; /* as in borders.h. With any, the box is thin, and the surface is the ground's */
    bool one_way;
    const char *door; /* its name, or NULL */

    bool own;     /* a property of the thing itself says so, not only its layer */
    bool implied; /* by its layer's role, or as a collision shape: so it may lie off the map */
} tiled_meaning;

/* A tile in a layer, an object or a collision shape, with all that it inherits from. */
typedef struct tiled_thing {
    const tiled_layer *layer;
    const json_t *object, *template; /* both NULL for a tile in a layer */
    const tiled_tile *tile;          /* optional */
    const char *name;
    bool collides; /* it is a wall unless its properties make it something else */
    bool is_line;
} tiled_thing;

bool read_meaning(tiled_map *map, const tiled_thing *thing, tiled_meaning *says, GError **error);

/* The property of that name that a thing has or inherits, or NULL. */
const json_t *find_property(tiled_map *map, const tiled_thing *thing, const char *name);

/* From the file's own units to the map's. */
bool store_height(double height, const import_options *options, int32_t *stored, GError **error);

bool means_anything(const tiled_meaning *says);

/* Whether it or its class has one of Ledge's properties. `use` is as for class_of. */
bool has_own_property(const tiled_map *map, const json_t *object, const char *use);

/* Fails if one of Ledge's properties is on something that covers no cells, or if one that the
 * options name is nowhere. */
bool check_properties(const tiled_map *map, GError **error);

#endif
