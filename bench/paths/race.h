/* Times several finders on one course, path by path. */
#ifndef PATHS_RACE_H
#define PATHS_RACE_H

#include "course.h"
#include "finders.h"

typedef struct path_runner {
    path_finder finder; /* sits out if it has no `find` */
    bool is_exact;      /* its costs must be those of the first runner, or the program ends */
    guint stride;       /* it runs every path, or only one in this many */
    int rounds;

    /* Out, for the paths that it ran. */
    double mean, percentile_99; /* in seconds */
    double speed;               /* as a multiple of the first runner's, on those that both ran */
    double found;               /* the share */
} path_runner;

/* The runners take turns, a whole course at a time. For the mean each path counts with its best
 * time; the percentile is over all the single runs. */
void race_paths(const GArray *course, path_runner *runners, size_t count);

static inline path_runner exact_runner(path_finder finder) {
    return (path_runner){.finder = finder, .is_exact = true, .stride = 1, .rounds = 5};
}

/* Destroys their finders. */
void dismiss_runners(path_runner *runners, size_t count);

#endif
