/* Counts of owners, for memory that handles on different threads share. Not <stdatomic.h>, which
 * MSVC's C and older C++ lack. */
#ifndef LDG_OWNERS_H
#define LDG_OWNERS_H

#include "base.h"

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define LDG_ADD_OWNERS(owners, change) (_InterlockedExchangeAdd(owners, change) + (change))
#define LDG_COUNT_OWNERS(owners) _InterlockedOr(owners, 0)
#else
#define LDG_ADD_OWNERS(owners, change) __atomic_add_fetch(owners, change, __ATOMIC_ACQ_REL)
#define LDG_COUNT_OWNERS(owners) __atomic_load_n(owners, __ATOMIC_ACQUIRE)
#endif

/* The caller is an owner. */
#define LDG_OWNS_ALONE(shared) (LDG_COUNT_OWNERS(&(shared)->owners) == 1)
#define LDG_SHARE(shared) ((void)LDG_ADD_OWNERS(&(shared)->owners, 1))

/* True if the caller was the last, and must free it. */
#define LDG_LET_GO(shared) (LDG_ADD_OWNERS(&(shared)->owners, -1) == 0)

#endif
