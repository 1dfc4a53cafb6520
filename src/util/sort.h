/* Heapsort, since qsort may allocate. */
#ifndef LDG_SORT_H
#define LDG_SORT_H

#include "base.h"

typedef struct ldg_keyed {
    uint64_t key, value;
} ldg_keyed;

/* Sorts by rising key. */
void ldg_sort(ldg_keyed *items, size_t count);

#endif
