#include "worker/lanes.h"

enum { MOST_LANES = 4 };

/* Far apart, so that the tries that come to nothing add little. */
static const int32_t ceilings[MOST_LANES] = {256, 8192, 262144, INT32_MAX};

typedef struct lane {
    const lane_settings *settings;
    int32_t ceiling;
    struct lane *next; /* NULL in the last */
    GAsyncQueue *jobs; /* in which the lane itself tells one thread to end */
    GPtrArray *threads;
} lane;

struct lanes {
    lane_settings settings;
    lane each[MOST_LANES];
};

static void *run_lane(void *context) {
    lane *self = context;
    const lane_settings *settings = self->settings;
    g_autoptr(ledge_search) search = NULL;
    if (ledge_search_create(settings->scratch_bytes, &search) != LEDGE_OK) g_error("out of memory");
    for (void *job; (job = g_async_queue_pop(self->jobs)) != self;)
        if (!settings->run(settings->context, job, search, self->ceiling, !self->next) &&
            self->next)
            g_async_queue_push(self->next->jobs, job);
    return NULL;
}

lanes *lanes_start(const lane_settings *settings) {
    lanes *all = g_new0(lanes, 1);
    all->settings = *settings;
    for (lane *each = all->each; each; each = each->next) {
        int32_t ceiling = MIN(ceilings[each - all->each], settings->ceiling);
        *each = (lane){&all->settings, ceiling, ceiling < settings->ceiling ? each + 1 : NULL,
                       g_async_queue_new(), g_ptr_array_new()};
        for (int32_t i = 0; i < settings->threads; i++)
            g_ptr_array_add(each->threads, g_thread_new("answer", run_lane, each));
    }
    return all;
}

void lanes_add(lanes *all, void *job, int64_t work) {
    lane *chosen = all->each;
    while (chosen->next && work > chosen->ceiling) chosen = chosen->next;
    g_async_queue_push(chosen->jobs, job);
}

void lanes_finish(lanes *all) {
    for (lane *each = all->each; each; each = each->next) {
        for (guint i = 0; i < each->threads->len; i++) g_async_queue_push(each->jobs, each);
        for (guint i = 0; i < each->threads->len; i++) g_thread_join(each->threads->pdata[i]);
        g_ptr_array_unref(each->threads);
        g_async_queue_unref(each->jobs);
    }
    g_free(all);
}
