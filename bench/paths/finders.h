/* The ways of finding a path that are raced. The peers serve only the default body. */
#ifndef PATHS_FINDERS_H
#define PATHS_FINDERS_H

#include <ground.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { NO_PATH = -1 };

typedef struct path_finder {
    /* Writes out the path, and gives its cost or NO_PATH. Those that are not exact give a count. */
    int64_t (*find)(void *self, ledge_point from, ledge_point to);
    void (*destroy)(void *self);
    void *self;
} path_finder;

enum { TRIAL_DOORS = 10 };

/* What Ledge is asked. All but the map are optional. */
typedef struct path_trial {
    const ledge_map *map; /* baked */
    const ledge_body *body;
    const ledge_filter *filter;
    const ledge_reach *reach; /* the goal is to attack */
    const ledge_box *boxes;   /* added to an instance */
    int box_count;
    bool opens_doors; /* every second one */
    uint64_t flags;   /* LEDGE_SEARCH_ bits */
} path_trial;

/* An instance with the trial's changes. */
ledge_map *trial_instance(const path_trial *trial);

/* `tables` are optional. */
path_finder finder_ledge(const path_trial *trial, const ledge_tables *tables);

/* Ledge 0.1.0, from the library that $BENCH_RELEASE names, with its default tables or none. Without
 * that variable the finder has no `find`. */
path_finder finder_release(const path_trial *trial, bool has_tables);

/* On a map with one floor a cell it reads an array of heights. On any other it is given the moves
 * of every floor in advance. */
path_finder finder_textbook(const ledge_map *map);

/* For a map with one floor a cell. */
path_finder finder_libtcod(const ledge_map *map);

path_finder finder_detour(const ledge_map *map);

/* Whether no cell has more than one floor, and none is no_walk. */
bool map_is_plain(const ledge_map *map);

/* The rule of a straight step on such a map, between heights that may be walls or voids. */
static inline bool can_step(int32_t from, int32_t to, int32_t step) {
    return to - from <= step && to != LEDGE_GROUND_VOID;
}

#ifdef __cplusplus
}
#endif
#endif
