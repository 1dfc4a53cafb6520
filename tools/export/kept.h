/* What a grid of heights cannot hold, and the scene beside it keeps. */
#ifndef EXPORT_KEPT_H
#define EXPORT_KEPT_H

#include <glib.h>
#include <jansson.h>
#include <ledge.h>

/* Each gives a new list for a scene. The first joins boxes that are alike and side by side.
 * The second gives NULL if a door's name is not UTF-8. */
json_t *json_boxes(GArray *boxes);
json_t *json_doors(const ledge_map *map);
json_t *json_links(const ledge_map *map);

#endif
