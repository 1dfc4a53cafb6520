/* The C that calls.h cannot derive from ledge.h. */
#ifndef LEDGE_GO_BINDING_H
#define LEDGE_GO_BINDING_H

#include <ledge.h>

/* cgo checks a pointer to an incomplete type at every call, and allocates to do so. Only core.c
 * looks inside these, and it does not include this file. */
#define GO_OPAQUE(handle)                                                                          \
    struct handle {                                                                                \
        char opaque;                                                                               \
    }
GO_OPAQUE(ledge_map);
GO_OPAQUE(ledge_builder);
GO_OPAQUE(ledge_search);
GO_OPAQUE(ledge_tables);
GO_OPAQUE(ledge_field);

bool go_ask_filter(void *handle, ledge_point floor);

/* The ledge_filter for an optional cgo.Handle. It lasts to the end of the function. */
#define GO_FILTER(handle) ((handle) ? &(ledge_filter){go_ask_filter, (void *)(handle)} : NULL)

/* A goroutine has no name, but it keeps its thread to itself while C calls back into it. */
bool go_in_filter(void);
void go_leave_filter(void);

static inline ledge_status go_can_attack(const ledge_map *map, ledge_point from, ledge_point to,
                                         const ledge_body *body, ledge_reach reach,
                                         int32_t target_eye, int32_t target_width) {
    if (!map) return LEDGE_BAD_ARGUMENT;
    return ledge_attack_wide(map, from, to, body, &reach, target_eye, target_width, NULL);
}

#endif
