#include "finders.h"

#include <glib.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

bool map_is_plain(const ledge_map *map) {
    for (int32_t y = 0; y < ledge_map_height(map); y++)
        for (int32_t x = 0; x < ledge_map_width(map); x++) {
            ledge_solid solids[LEDGE_MAX_SOLIDS];
            size_t count, opaque;
            (void)ledge_solids(map, x, y, LEDGE_STOPS_SIGHT, solids, &opaque);
            int32_t seen_top = opaque ? solids[0].top : 0;
            (void)ledge_solids(map, x, y, LEDGE_STOPS_BODIES, solids, &count);
            if (count > 1 || count != opaque ||
                (count &&
                 (solids[0].top != seen_top || solids[0].surface == LEDGE_SURFACE_NO_WALK)))
                return false;
        }
    return true;
}

typedef struct tcod_finder {
    bench_ground ground;
    TCOD_path_t path;
} tcod_finder;

static float tcod_step_cost(int x0, int y0, int x1, int y1, void *context) {
    const bench_ground *ground = context;
    const int16_t *from_row = ground->heights + y0 * ground->width,
                  *to_row = ground->heights + y1 * ground->width;
    int32_t z = from_row[x0], step = ground->cell_size;
    return can_step(z, to_row[x1], step) && can_step(z, to_row[x0], step) &&
           can_step(z, from_row[x1], step);
}

static int64_t find_by_tcod(void *self, ledge_point from, ledge_point to) {
    TCOD_path_t path = ((tcod_finder *)self)->path;
    return TCOD_path_compute(path, from.x, from.y, to.x, to.y) ? TCOD_path_size(path) : NO_PATH;
}

static void destroy_tcod(void *self) {
    tcod_finder *finder = self;
    TCOD_path_delete(finder->path);
    bench_ground_free(&finder->ground);
    g_free(finder);
}

path_finder finder_libtcod(const ledge_map *map) {
    tcod_finder *finder = g_new(tcod_finder, 1);
    finder->ground = bench_ground_of(map, "");
    finder->path = TCOD_path_new_using_function(finder->ground.width, finder->ground.height,
                                                tcod_step_cost, &finder->ground,
                                                (float)LEDGE_COST_DIAGONAL / LEDGE_COST_STRAIGHT);
    return (path_finder){find_by_tcod, destroy_tcod, finder};
}
