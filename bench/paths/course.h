/* The paths that are asked for. All but those to a rock exist, and none is of length 0. */
#ifndef PATHS_COURSE_H
#define PATHS_COURSE_H

#include "finders.h"

#include <glib.h>

typedef struct path_ends {
    ledge_point from, to;
} path_ends;

/* Each of these gives an array of path_ends. */

/* Random floors, the second within `range` cells of the first along each axis. */
GArray *course_random(const path_trial *trial, const ledge_tables *tables, int32_t range,
                      size_t count);

/* An even sample of a Moving AI scenario file. */
GArray *course_of_scenarios(const char *path, size_t count);

/* Raises square rocks on the ground, and asks for the way onto each from 14 cells off. */
GArray *course_onto_rocks(bench_ground *ground, int32_t side);

/* Ten doors, each 9 cells wide and across the middle of one of the paths. */
void course_choose_doors(const ledge_map *map, const GArray *course, ledge_box doors[TRIAL_DOORS]);

/* The paths of a course that exist in a trial. */
GArray *course_within(const GArray *course, const path_trial *trial, const ledge_tables *tables);

#endif
