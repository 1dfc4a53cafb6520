/* The wave: A* or Dijkstra's search over tiles of ways, forward or backward. Tiles are made as it
 * first comes to them, so its memory follows its own size. It serves any map, body and filter. */
#ifndef LDG_WAVE_H
#define LDG_WAVE_H

#include "path/landmarks.h"
#include "path/queue.h"

/* A floor's mark: its key, which is its cost and its estimate, above 12 bits on how it was reached.
 * Those are the direction, with LDG_ANYHOW added unless it was an exit; and then the layer before.
 */
enum { LDG_LAYER_SHIFT = 4, LDG_NO_LAYER = 127, LDG_REFUSED = 1 << 11, LDG_KEY_SHIFT = 12 };
#define LDG_UNMARKED UINT64_MAX
#define LDG_MOST_KEY ((int64_t)1 << 51)

typedef struct ldg_tile {
    uint64_t marks[LDG_TILES_FLOORS];
    ldg_ways ways[LDG_TILES_FLOORS];
    uint32_t links[9]; /* the tiles of this layer around it, and itself, row by row */
    uint16_t linked;   /* a bit for each link that has been made; its own, once it has ways */
    bool is_settled;   /* its ways are the tables' */
    ldg_place at;
    uint32_t in_tables; /* its number there, or LDG_NONE */
} ldg_tile;

/* A node is a floor of the wave: its tile's number times 64, plus its spot. */
typedef struct ldg_wave {
    ldg_index index;
    ldg_array tiles;
    ldg_queue queue;

    ldg_query *query;
    const ldg_compass *compass; /* NULL to spread without a goal */
    bool backward;
    int64_t limit;
    uint32_t nearest; /* the node that met the goal, or else the one that came closest */
    int32_t nearest_estimate;
} ldg_wave;

bool ldg_wave_start(ldg_wave *wave, ldg_query *query, const ldg_compass *compass, bool backward);
bool ldg_wave_add_origin(ldg_wave *wave, ldg_place origin);
void ldg_wave_free(ldg_pool *pool, ldg_wave *wave);

/* Works until the query's budget is down to `reserve`, which gives LEDGE_BUDGET, and can go on
 * later. Otherwise gives LEDGE_OK at the goal, LEDGE_UNREACHABLE with nothing left, or an error. */
ledge_status ldg_wave_run(ldg_wave *wave, int64_t reserve);

/* Marks the floors that cost at most `limit` from the origin, or to it if `backward`. */
ledge_status ldg_wave_spread(ldg_wave *wave, ldg_query *query, ldg_place origin, bool backward,
                             int64_t limit);

/* The moves between an origin and the `nearest` node, in the order in which a body makes them. */
ledge_status ldg_wave_route(const ldg_wave *wave, ledge_route *route);

static inline ldg_tile *ldg_wave_tile(const ldg_wave *wave, uint32_t number) {
    return (ldg_tile *)wave->tiles.items + number;
}

/* The mark of a place on the map. */
static inline uint64_t ldg_wave_mark(const ldg_wave *wave, ldg_place place) {
    uint32_t number = ldg_index_find(&wave->index, ldg_tiles_of(place));
    return number == LDG_NONE ? LDG_UNMARKED
                              : ldg_wave_tile(wave, number)->marks[ldg_spot_of(place)];
}

/* A bit for each floor of a tile that has been marked, and that the filter has not refused. */
uint64_t ldg_tiles_reached(const ldg_tile *tile);

static inline bool ldg_mark_is_origin(uint64_t mark) {
    return (mark >> LDG_LAYER_SHIFT & LDG_NO_LAYER) == LDG_NO_LAYER;
}

/* The place from which the wave came to one that is no origin. */
static inline ldg_place ldg_place_before(ldg_place place, uint64_t mark) {
    int32_t layer =
        mark & LDG_ANYHOW ? (int32_t)(mark >> LDG_LAYER_SHIFT & LDG_NO_LAYER) : place.layer;
    return ldg_place_beside(place, ldg_opposite(mark % LDG_DIRECTIONS), layer);
}

#endif
