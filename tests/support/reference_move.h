/* The widened map of one body, and the moves on it. A body of width 1 has the map as it is. */
#ifndef TEST_REFERENCE_MOVE_H
#define TEST_REFERENCE_MOVE_H

#include "support/reference.h"

typedef struct ref_footing {
    int64_t bottom, ceiling;
    int32_t z;
    int32_t surface;   /* the one reported */
    uint32_t surfaces; /* a bit for that of each support */
    bool is_supported; /* in every cell */
} ref_footing;

typedef struct ref_cell {
    ledge_status status; /* LEDGE_OK, LEDGE_OUTSIDE or LEDGE_WALL */
    int32_t count;
    bool has_thin_boxes;
    ref_footing floors[];
} ref_cell;

typedef struct ref_walker {
    const world *place;
    ledge_body body;
    bool is_sliding;  /* then no_walk does not stop it */
    ref_cell **cells; /* each is worked out once, when it is first needed */
} ref_walker;

ref_walker ref_walker_of(const world *place, const ledge_body *body);

/* The same, with `drop` held below `fatal_fall`. */
ref_walker ref_searcher_of(const world *place, const ledge_body *body);
void ref_walker_free(ref_walker *walker);

const ref_cell *ref_cell_at(ref_walker *walker, ledge_point at);

/* The floor of a point, or NULL. */
const ref_footing *ref_footing_at(ref_walker *walker, ledge_point at);
ledge_status ref_settle(ref_walker *walker, ledge_point *point);

typedef struct ref_move {
    ledge_status status;
    int32_t measure;
    ledge_point end;
    int32_t kind, fall;
    int32_t rise; /* the `step` that it was judged with */
    int64_t cost;
} ref_move;

/* The step rule from a floor to the cell of `to`. A `rise` above the body's step is a jump. */
ref_move ref_judge(ref_walker *walker, ledge_point from, ledge_point to, int32_t rise);

/* The highest jump that is allowed, or else the step. */
ref_move ref_highest_jump(ref_walker *walker, ledge_point from, ledge_point to);

/* Every move that is allowed from a floor: the links, then each direction's step and jumps. */
enum { REF_MAX_MOVES = 512 };
int32_t ref_moves(ref_walker *walker, ledge_point from, ref_move moves[REF_MAX_MOVES]);

#endif
