/* The classes of a Tiled project, whose members are defaults that no map repeats. */
#ifndef IMPORT_TILED_PROJECT_H
#define IMPORT_TILED_PROJECT_H

#include "import/tiled/document.h"

/* Those of --project, or else of the nearest project at or above the map's folder: an object of
 * classes by name, each with "properties". NULL on failure. */
json_t *load_classes(const import_source *map, GError **error);

/* The class of a tile, object, layer, tileset or map, as `use` says; or NULL. */
const json_t *class_of(const json_t *classes, const json_t *owner, const char *use);

#endif
