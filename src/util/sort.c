#include "util/sort.h"

static void sift_down(ldg_keyed *heap, size_t count, size_t at, ldg_keyed item) {
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].key > heap[child].key;
        if (heap[child].key <= item.key) break;
        heap[at] = heap[child];
    }
    heap[at] = item;
}

void ldg_sort(ldg_keyed *items, size_t count) {
    for (size_t at = count / 2; at > 0; at--) sift_down(items, count, at - 1, items[at - 1]);
    while (count > 1) {
        ldg_keyed last = items[--count];
        items[count] = items[0];
        sift_down(items, count, 0, last);
    }
}
