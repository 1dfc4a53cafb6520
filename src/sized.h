/* The structs of ledge.h that begin with `size`. A program built against an earlier release passes
 * shorter ones, and the fields that it lacks keep their defaults. */
#ifndef LDG_SIZED_H
#define LDG_SIZED_H

#include "base.h"

/* The size of each in the first release. */
#define LDG_FIRST_BODY_SIZE offsetof(ledge_body, width)
#define LDG_FIRST_INFO_SIZE offsetof(ledge_info, links)
#define LDG_FIRST_MAP_OPTIONS_SIZE (offsetof(ledge_map_options, fault) + sizeof(ledge_fault *))
#define LDG_FIRST_SEARCH_OPTIONS_SIZE offsetof(ledge_search_options, limit)

/* Copies the fields that the caller's struct has, all but `size`. One of `from` and `to` is that
 * struct, and the other is a whole one of `whole` bytes. False if no release had such a size. */
static inline bool ldg_sized_copy(void *to, const void *from, uint32_t callers_size, size_t first,
                                  size_t whole) {
    enum { SKIP = sizeof(uint32_t) };
    if (callers_size < first || callers_size > whole || callers_size % SKIP) return false;
    if (callers_size == whole) /* a constant size needs no call */
        memcpy((char *)to + SKIP, (const char *)from + SKIP, whole - SKIP);
    else
        memcpy((char *)to + SKIP, (const char *)from + SKIP, callers_size - SKIP);
    return true;
}

/* *own starts from its _INIT macro. `given` is optional. */
#define LDG_SIZED_READ(own, given, first)                                                          \
    (!(given) || ldg_sized_copy(own, given, (given)->size, first, sizeof *(own)))
#define LDG_SIZED_WRITE(given, own, first)                                                         \
    ldg_sized_copy(given, own, (given)->size, first, sizeof *(own))

#endif
