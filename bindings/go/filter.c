/* The way back to a Filter. */
#include "binding.h"

bool ledgeGoAllow(uintptr_t handle, ledge_point floor); /* in filter.go */

static _Thread_local int filters_running;

bool go_ask_filter(void *handle, ledge_point floor) {
    int outer = filters_running++;
    bool allowed = ledgeGoAllow((uintptr_t)handle, floor);
    filters_running = outer;
    return allowed;
}

bool go_in_filter(void) {
    return filters_running > 0;
}

void go_leave_filter(void) {
    filters_running--;
}
