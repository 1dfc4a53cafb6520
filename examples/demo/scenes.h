/* Seven things that a 2D server gets wrong. */
#ifndef DEMO_SCENES_H
#define DEMO_SCENES_H

#include "stage.h"

typedef enum scene_kind { FIGHT, CLIMB, DROP, FALL, JUMP, SHOT, WOLF, SCENES } scene_kind;

enum { LONGEST_ANSWER = 64 };

typedef struct demo_scene {
    bool placed;          /* if not, the rest is empty */
    bool ends_well;       /* by Ledge's answer */
    bool refused;         /* a move that Ledge does not allow, unlike one that kills */
    ledge_point from, to; /* two floors in one row or column */

    char action[LONGEST_ANSWER], flat_answer[LONGEST_ANSWER], answer[LONGEST_ANSWER];
    ledge_point stop;           /* where it ends, if it does not */
    GArray *route, *flat_route; /* the wolf's, as ledge_points from `from` on */
} demo_scene;

extern const char *const scene_titles[SCENES];
extern const char *const scene_needs[SCENES]; /* what a map must have for it */

/* Asks both maps. */
void play_scene(const demo_stage *stage, scene_kind kind, demo_scene *scene);
void scene_clear(demo_scene *scene);

/* Each sets `placed`, `from` and `to`. */
void place_in_built_in_level(const demo_stage *stage, demo_scene scenes[SCENES]);
void find_places(const demo_stage *stage, demo_scene scenes[SCENES]);

static inline int32_t cells_apart(ledge_point a, ledge_point b) {
    return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

#endif
