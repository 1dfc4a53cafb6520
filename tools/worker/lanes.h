/* Queues that keep quick requests from waiting behind slow ones, as a multilevel feedback queue
 * does. Nobody knows beforehand how long a search takes, so a request is first tried under a low
 * ceiling on its work. If it hits that, it starts again in the next lane, whose threads are others.
 */
#ifndef TOOLS_WORKER_LANES_H
#define TOOLS_WORKER_LANES_H

#include "common/files.h"

typedef struct lanes lanes;

/* Tries a job under a ceiling. Returns false to pass it on, which the last lane may not. */
typedef bool lane_function(void *context, void *job, ledge_search *search, int32_t ceiling,
                           bool last);

typedef struct lane_settings {
    int32_t threads, ceiling; /* of each lane; of the last one */
    size_t scratch_bytes;
    lane_function *run;
    void *context;
} lane_settings;

lanes *lanes_start(const lane_settings *settings);

/* Queues a job that is known to take at least that much work. */
void lanes_add(lanes *all, void *job, int64_t work);

/* Waits until every job is done, and frees the lanes. No more may be added. */
void lanes_finish(lanes *all);

#endif
