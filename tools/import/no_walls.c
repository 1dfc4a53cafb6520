/* A breadth-first search, from the ground into the walls. */
#include "import/no_walls.h"

#include "common/large.h"

typedef struct filled_cell {
    int32_t cell;
    int16_t height;
} filled_cell;

/* The cell itself stands in for a neighbour that is off the map. */
static void list_neighbours(const import_level *level, int32_t cell, int32_t neighbours[4]) {
    int32_t x = cell % level->width, y = cell / level->width;
    neighbours[0] = cell - (x > 0);
    neighbours[1] = cell + (x + 1 < level->width);
    neighbours[2] = cell - (y > 0 ? level->width : 0);
    neighbours[3] = cell + (y + 1 < level->height ? level->width : 0);
}

enum { QUEUED = LEDGE_GROUND_WALL - 1 }; /* in place of a height */

/* LEDGE_GROUND_WALL or QUEUED, if no neighbour has a height. */
static int16_t lowest_beside(const import_level *level, int32_t cell) {
    int32_t neighbours[4];
    int16_t lowest = LEDGE_GROUND_WALL;
    list_neighbours(level, cell, neighbours);
    for (int i = 0; i < 4; i++)
        if (level->bare_ground[neighbours[i]] != LEDGE_GROUND_VOID)
            lowest = MIN(lowest, level->bare_ground[neighbours[i]]);
    return lowest;
}

/* A ring at a time, so that no direction is favoured. `queue` has room for every wall. */
static void fill_walls(import_level *level, filled_cell *queue) {
    int16_t *ground = level->bare_ground;
    int32_t cells = level->width * level->height, end = 0;
    for (int32_t cell = 0; cell < cells; cell++)
        if (ground[cell] == LEDGE_GROUND_WALL && lowest_beside(level, cell) < QUEUED) {
            ground[cell] = QUEUED;
            queue[end++].cell = cell;
        }
    for (int32_t first = 0, last = end; first < last; first = last, last = end) {
        for (int32_t i = first; i < last; i++)
            queue[i].height = lowest_beside(level, queue[i].cell);
        for (int32_t i = first; i < last; i++) {
            int32_t neighbours[4];
            ground[queue[i].cell] = queue[i].height;
            list_neighbours(level, queue[i].cell, neighbours);
            for (int j = 0; j < 4; j++) {
                if (ground[neighbours[j]] != LEDGE_GROUND_WALL) continue;
                ground[neighbours[j]] = QUEUED;
                queue[end++].cell = neighbours[j];
            }
        }
    }
    for (int32_t cell = 0; cell < cells; cell++)
        if (ground[cell] == LEDGE_GROUND_WALL) ground[cell] = 0; /* no ground touches it */
}

bool level_flatten_walls(const import_source *source, import_level *level, GError **error) {
    size_t width = (size_t)level->width, walls = 0, first = 0;
    for (size_t cell = 0; cell < width * (size_t)level->height; cell++)
        if (level->bare_ground[cell] == LEDGE_GROUND_WALL && walls++ == 0) first = cell;
    if (walls == 0) return true;
    g_autofree filled_cell *queue = try_large_zeros(walls, sizeof *queue);
    if (!queue) return check_built(LEDGE_OUT_OF_MEMORY, error);
    source_warn(source,
                "a wall in %s has no height of its own to keep, so each takes that of the nearest "
                "ground; there are %zu, from cell %zu,%zu on",
                source->format_name, walls, first % width, first / width);
    fill_walls(level, queue);
    for (int32_t y = 0; y < level->height; y++) {
        const int16_t *row = level->bare_ground + (size_t)y * width;
        if (!check_built(ledge_builder_set_ground(level->builder, 0, y, row, width), error))
            return false;
    }
    return true;
}
