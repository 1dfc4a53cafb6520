/* Map files in, and what is in them. */
#ifndef TOOLS_FILES_H
#define TOOLS_FILES_H

#include "common/error.h"

#include <ledge.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ledge_map, ledge_map_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ledge_builder, ledge_builder_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ledge_search, ledge_search_destroy)

/* `flags` are LEDGE_MAP_ bits. NULL on failure. */
ledge_map *open_map(const char *path, uint32_t flags, GError **error);

/* A cell's thin boxes, for g_free. A cell off the map has none. */
ledge_box *list_thin_boxes(const ledge_map *map, int32_t x, int32_t y, size_t *count);

/* An instance of the map from that file, in which every door is open. NULL on failure. */
ledge_map *with_doors_open(const ledge_map *map, const char *path, GError **error);

/* Whether both exist, and are one file under any names. `other` is optional. */
bool is_same_file(const char *path, const char *other);

#endif
