/* Numbers for questions: seeded, or steered by a fuzzer. Roll once a statement, since compilers
 * differ in the order in which they work out arguments. */
#ifndef TEST_DICE_H
#define TEST_DICE_H

#include <ledge.h>

typedef struct dice {
    uint64_t state;
    const uint8_t *bytes; /* used up first */
    size_t left;
} dice;

/* From `low` to `high`, both included. */
int32_t roll(dice *from, int32_t low, int32_t high);

/* Mostly the same, but now and then any 32-bit value, with a liking for the extremes. */
int32_t roll_wild(dice *from, int32_t low, int32_t high);

ledge_body roll_body(dice *from, int32_t cell_size);
ledge_reach roll_reach(dice *from, int32_t cell_size);

/* Mostly on a floor within `spread` cells of `near`. */
ledge_point roll_point(dice *from, const ledge_map *map, ledge_point near, int32_t spread);
ledge_box roll_box(dice *from, ledge_point near, int32_t cell_size);

/* Any mix of what a box stops, on any side or none. */
uint32_t roll_box_flags(dice *from);

typedef enum landscape { HILLS, MAZE, TOWN, VILLAGE, LANDSCAPES } landscape;

/* Bare hills; flat ground among walls; hills with walls, voids, surfaces, slabs and doors; or such
 * a town with thin boxes, glass, smoke and links too. */
ledge_status roll_map(dice *from, landscape kind, int32_t side, uint32_t flags, ledge_map **out);

#endif
