/* A seeded world with a body, a filter, and all that searches and their reference need. */
#ifndef TEST_TRIAL_H
#define TEST_TRIAL_H

#include "support/reference_path.h"

typedef struct trial {
    rng random;
    uint32_t features; /* of the world and the body */
    world *place;
    ledge_body body;
    ledge_map *map; /* baked, or an instance with doors, some of them opened, and boxes */
    ref_graph graph;
    ledge_search *search;
    ledge_filter filter;          /* refuses one floor in nine, and fails if asked about `start` */
    ledge_search_options options; /* one trial in four has the filter */
    int32_t start;                /* the number of a floor */
} trial;

/* Every world has a floor, and the features that its seed gives it. Free it with trial_end. */
trial *trial_begin(uint64_t seed, int32_t largest_side);
trial *trial_of_rooms(uint64_t seed, int32_t width, int32_t height);
trial *trial_of_hills(uint64_t seed, int32_t side);

/* As trial_begin, with just these features. */
trial *trial_with(uint64_t seed, int32_t largest_side, uint32_t features);
void trial_end(trial *test);

int32_t trial_any_floor(trial *test);

/* The reference's costs from the start, to be freed. */
int64_t *trial_costs(trial *test);

/* Fails unless each step is a move that the filter allows, of the kind that the trial's search
 * says, and they cost what the route says. Gives the floor where it ends. */
ledge_point trial_follow(trial *test, const ledge_route *route);

#endif
