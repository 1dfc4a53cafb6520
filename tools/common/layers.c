#include "common/layers.h"

#include <glib.h>

enum { LISTS = 3 };
static const uint32_t passing[LISTS] = {[LEDGE_STOPS_BODIES] = LEDGE_BOX_PASSES_BODIES,
                                        [LEDGE_STOPS_SIGHT] = LEDGE_BOX_PASSES_SIGHT,
                                        [LEDGE_STOPS_SHOTS] = LEDGE_BOX_PASSES_SHOTS};

size_t cell_layers(const ledge_map *map, int32_t x, int32_t y, ledge_box layers[MOST_LAYERS]) {
    ledge_solid solids[LISTS][LEDGE_MAX_SOLIDS];
    size_t counts[LISTS] = {0}, next[LISTS] = {0}, count = 0;
    for (int list = 0; list < LISTS; list++)
        (void)ledge_solids(map, x, y, list, solids[list], &counts[list]);
    for (int32_t z = INT32_MIN; z < INT32_MAX;) {
        ledge_box layer = {x, y, 1, 1, z, INT32_MAX, LEDGE_SURFACE_PLAIN, PASSES_ALL};
        for (int list = 0; list < LISTS; list++) {
            if (next[list] < counts[list] && solids[list][next[list]].top <= z) next[list]++;
            if (next[list] == counts[list]) continue;
            const ledge_solid *solid = &solids[list][next[list]];
            if (solid->bottom <= z) layer.flags &= ~passing[list];
            layer.top = MIN(layer.top, solid->bottom <= z ? solid->top : solid->bottom);
        }
        const ledge_solid *floor = &solids[LEDGE_STOPS_BODIES][next[LEDGE_STOPS_BODIES]];
        if (!(layer.flags & LEDGE_BOX_PASSES_BODIES) && floor->top == layer.top)
            layer.surface = floor->surface;
        if (layer.flags != PASSES_ALL) layers[count++] = layer;
        z = layer.top;
    }
    return count;
}
