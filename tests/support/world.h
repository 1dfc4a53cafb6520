/* Test maps, kept as the plain facts that they were built from, for the reference to answer on. */
#ifndef TEST_WORLD_H
#define TEST_WORLD_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <ledge.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define POINT(x, y, z) ((ledge_point){x, y, z})
#define BOX(x, y, w, h, bottom, top) ((ledge_box){x, y, w, h, bottom, top, 0, 0})

#define assert_status(got, wanted)                                                                 \
    assert_string_equal(ledge_status_name(got), ledge_status_name(wanted))
#define assert_point(got, wanted) check_point(got, wanted, __FILE__, __LINE__)
void check_point(ledge_point got, ledge_point wanted, const char *file, int line);

typedef struct rng {
    uint64_t state;
} rng;

/* From `low` to `high`, both included, and the same for a seed on every machine. */
int32_t random_between(rng *random, int32_t low, int32_t high);
bool one_in(rng *random, int32_t odds);

/* One call of ledge_set_cells, or of ledge_restore_cells. */
typedef struct world_change {
    int32_t x, y, w, h, ground, surface;
    bool restores;
} world_change;

enum { WORLD_MAX_BOXES = 512, WORLD_MAX_LINKS = 32, WORLD_MAX_CHANGES = 272 };
typedef struct world {
    int32_t width, height, cell_size;
    int16_t *ground;
    uint8_t *surfaces;
    ledge_box boxes[WORLD_MAX_BOXES];
    size_t box_count;
    size_t baked; /* boxes from this one on are doors or added ones; see world_open */
    ledge_link links[WORLD_MAX_LINKS];
    size_t link_count;
    world_change changes[WORLD_MAX_CHANGES]; /* in order. Only an instance can have any */
    size_t change_count;
} world;

/* Flat at height 0. */
world *world_create(int32_t width, int32_t height, int32_t cell_size);
void world_destroy(world *place);
void world_add(world *place, ledge_box box);
void world_link(world *place, ledge_link link);
void world_change_cells(world *place, world_change change);

/* Rows end in newlines. A cell is a height, # for a wall or . for a void; ~ after a height makes it
 * water, and ! makes it no_walk. */
world *world_from_text(int32_t cell_size, const char *text);

/* Few different heights, so that ties are everywhere, with walls, voids, surfaces and boxes. */
world *world_random(rng *random, int32_t largest_side);
ledge_box random_box(rng *random, const world *place);
ledge_body random_body(rng *random, const world *place);
ledge_reach random_reach(rng *random, const world *place);

/* Mostly on or just over a floor; now and then in a solid, far up or down, or off the map. */
ledge_point random_point(rng *random, const world *place);

/* What world_random and random_body leave out. Each may send a question off its fast path. */
enum {
    FEATURE_STOPS = 1,
    FEATURE_THIN = 2,
    FEATURE_LINKS = 4,
    FEATURE_CHANGES = 8,
    FEATURE_WIDE = 16,
    FEATURE_COSTS = 32,
    FEATURES_ALL = 63
};

/* None, one, some or all. */
uint32_t random_features(rng *random);
void world_add_features(rng *random, world *place, uint32_t features);
void body_add_features(rng *random, ledge_body *body, uint32_t features);
ledge_box random_box_with(rng *random, const world *place, uint32_t features);
int32_t random_width(rng *random, uint32_t features);

/* `flags` are LEDGE_MAP_ bits. */
ledge_map *world_bake(const world *place, uint32_t flags);

/* The same world as an instance, with only the first `baked` boxes baked in. Of the others the
 * first half are doors, and the rest are added. Box i is named "i". */
ledge_map *world_instance(const world *place, size_t baked, uint32_t flags);

/* The same, and tells the reference which boxes are baked: changed cells and nearest_fit ask. */
ledge_map *world_open(world *place, size_t baked, uint32_t flags);

/* A drawn map with the boxes given, baked. */
ledge_map *map_from_text(int32_t cell_size, const char *text, const ledge_box *boxes, size_t count);

#endif
