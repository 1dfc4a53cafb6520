#include "actor.h"

/* Heights are chosen in eighths of a cell, so that they suit any map. */
static int32_t eighths(int32_t count, int32_t cell_size) {
    return (count * cell_size + 7) / 8;
}

static ledge_body body_of(int32_t height, int32_t jump, int32_t cell_size) {
    ledge_body body = LEDGE_BODY_INIT;
    body.height = eighths(height, cell_size);
    body.eye = body.height * 3 / 4;
    body.width = 1;
    body.step = cell_size;
    body.jump = eighths(jump, cell_size);
    body.safe_fall = 3 * cell_size;
    body.fatal_fall = 8 * cell_size;
    return body;
}

static weapon melee(int32_t damage, int32_t knock_back, int32_t ticks, int32_t cell_size) {
    ledge_reach reach = {LEDGE_SQUARE, cell_size, 2 * cell_size, 2 * cell_size};
    return (weapon){1, damage, knock_back, ticks, reach};
}

/* Arrows carry further down than up, so the high ground is worth having. */
static weapon ranged(int32_t cells, int32_t damage, int32_t knock_back, int32_t ticks,
                     int32_t cell_size) {
    ledge_reach reach = {LEDGE_CYLINDER, cells * cell_size, cells * cell_size, 16 * cell_size};
    return (weapon){cells, damage, knock_back, ticks, reach};
}

void kinds_init(kind kinds[KIND_COUNT], int32_t cell_size) {
    kinds[PLAYER] = (kind){.name = "player",
                           .health = 100,
                           .step_ticks = 3,
                           .body = body_of(16, 14, cell_size),
                           .main = melee(20, 2, 10, cell_size),
                           .bow = ranged(14, 12, 0, 14, cell_size)};
    kinds[WOLF] = (kind){.name = "wolf",
                         .health = 50,
                         .step_ticks = 4,
                         .body = body_of(8, 0, cell_size),
                         .main = melee(5, 0, 20, cell_size),
                         .gaze = ranged(10, 0, 0, 0, cell_size)};
    kinds[ARCHER] = (kind){.name = "archer",
                           .health = 40,
                           .step_ticks = 5,
                           .body = body_of(16, 0, cell_size),
                           .main = ranged(9, 6, 1, 40, cell_size),
                           .gaze = ranged(12, 0, 0, 0, cell_size)};
    kinds[OGRE] = (kind){.name = "ogre",
                         .health = 200,
                         .step_ticks = 7,
                         .body = body_of(28, 0, cell_size),
                         .main = melee(15, 2, 40, cell_size),
                         .gaze = ranged(9, 0, 0, 0, cell_size)};
    kinds[OGRE].body.width = 3;
    /* Everyone takes links of kind 0. The others, such as ladders, need hands and wits. */
    kinds[PLAYER].body.links = kinds[ARCHER].body.links = UINT32_MAX;
    for (kind_id id = PLAYER; id < KIND_COUNT; id++) {
        kinds[id].id = id;
        kinds[id].wary = kinds[id].body;
        kinds[id].wary.drop = kinds[id].body.safe_fall;
        kinds[id].slim = kinds[id].body;
        kinds[id].slim.width = 1;
        kinds[id].slim.links = 0;
    }
}
