/* What a bake says about its map. */
#ifndef IMPORT_SUMMARY_H
#define IMPORT_SUMMARY_H

#include <ledge.h>

typedef struct map_summary {
    int64_t floors, walls, voids;
    int64_t standable; /* floors on which the default body fits, and that are not no_walk */
    int32_t min, max;  /* of the floors; min is above max if there are none */
    /* The largest area: floors joined by straight steps that the default body takes both ways, or
     * by links that lead it there and back. */
    int64_t area;
    ledge_point start; /* its first floor, by y, x and z */
    /* If that is not most of the standable floors: the least step, up to twice the default, whose
     * largest area is, and the size of that area. Otherwise 0. */
    int32_t better_step;
    int64_t better_area;
} map_summary;

/* The optional `ground` is the heights of a map that is nothing else, all walkable. It only saves
 * time. */
map_summary summarize_map(const ledge_map *map, const int16_t *ground);

#endif
