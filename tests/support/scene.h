/* A drawn world as an instance, with a body and all that a search needs. */
#ifndef TEST_SCENE_H
#define TEST_SCENE_H

#include "support/world.h"

#define FLAGGED(x, y, w, h, bottom, top, flags) ((ledge_box){x, y, w, h, bottom, top, 0, flags})

typedef struct scene {
    ledge_map *map;
    ledge_search *search;
    ledge_tables *tables;
    ledge_body body;
    ledge_search_options options;
    ledge_route route; /* of the last walk */
    ledge_move move;   /* of the last step or jump */
} scene;

/* Takes over the world. The tables are for the default body, and there are none for -1. */
scene scene_of(world *place, int32_t bytes_per_cell);

/* A map as world_from_text reads it, with cells 4 wide, these baked boxes and no tables. The
 * default body is then 8 high, has its eye at 6, and steps up 4. */
scene scene_from_text(const char *text, const ledge_box *boxes, size_t count);
void scene_end(scene *here);

ledge_status scene_walk(scene *here, ledge_point from, ledge_point to);
ledge_status scene_step(scene *here, ledge_point from, int32_t dx, int32_t dy);
ledge_status scene_jump(scene *here, ledge_point from, int32_t dx, int32_t dy);

/* What the walk costs, or -1 unless it is LEDGE_OK. */
int64_t scene_cost(scene *here, ledge_point from, ledge_point to);

/* An attack by the scene's body on a like one, with no limit to its reach. */
ledge_status scene_shoot(const scene *here, ledge_point from, ledge_point to);

#endif
