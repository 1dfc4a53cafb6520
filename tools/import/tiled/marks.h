/* Turns a layer's tiles and objects into marks: a meaning, and the cells that it is for. */
#ifndef IMPORT_TILED_MARKS_H
#define IMPORT_TILED_MARKS_H

#include "import/tiled/meaning.h"

typedef struct tiled_mark {
    const tiled_meaning *says;
    const cell_rect *rects; /* at least one, all on the map */
    size_t count;
} tiled_mark;

/* Calls `visit` for each mark, from the bottom layer up, until that fails. Its error is given the
 * layer and the tile or object. With a `role`, only layers that have it are read. */
typedef bool mark_visitor(void *context, const tiled_mark *mark, GError **error);
bool tiled_visit_marks(tiled_map *map, unsigned role, mark_visitor *visit, void *context,
                       GError **error);

/* Adds the boxes and doors to a level that has its ground. */
bool tiled_add_boxes(tiled_map *map, import_level *level, GError **error);

#endif
