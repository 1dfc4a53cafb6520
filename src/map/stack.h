/* Stacks a builder's boxes on the ground. */
#ifndef LDG_STACK_H
#define LDG_STACK_H

#include "map/box.h"

/* Merges boxes that have been read, in order, into a terrain that has only ground so far. */
ledge_status ldg_stack_boxes(ldg_terrain *terrain, const ledge_box *boxes, size_t count,
                             ledge_fault *fault);

#endif
