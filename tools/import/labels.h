/* The labels of a map's areas, as a union-find. */
#ifndef IMPORT_LABELS_H
#define IMPORT_LABELS_H

#include <glib.h>
#include <stdint.h>

enum { NO_LABEL = -1 };

/* Labels are given in the order of the map, and a root is the lowest of its area. */
typedef struct label {
    int32_t parent;
    int16_t x, y, z; /* its first floor */
    int64_t floors;  /* of a root, those of its whole area */
} label;

static inline int32_t root_label(label *labels, int32_t at) {
    while (labels[at].parent != at) at = labels[at].parent = labels[labels[at].parent].parent;
    return at;
}

/* Returns the root of both. */
int32_t merge_labels(label *labels, int32_t one, int32_t other);

typedef struct label_edge {
    int32_t from, to;
} label_edge;

/* Merges the areas that the edges lead between, there and back, by however many others. */
void merge_cycles(label *labels, size_t label_count, const label_edge *edges, size_t edge_count);

#endif
