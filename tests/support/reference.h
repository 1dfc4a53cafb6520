/* The rules, word for word and slowly, on a world's plain facts. It shares no code
 * with the core. */
#ifndef TEST_REFERENCE_H
#define TEST_REFERENCE_H

#include "support/world.h"

#define REF_FAR ((int64_t)1 << 50) /* the top of a wall, and minus the bottom of the ground */

typedef __int128 ref_wide;

/* ---- The map ---- */

typedef struct ref_solid {
    int64_t bottom, top;
    int32_t surface;
} ref_solid;

typedef struct ref_column {
    ref_solid solids[LEDGE_MAX_SOLIDS];
    int32_t count;
} ref_column;

int32_t ref_clamp(int64_t value);
bool ref_on_map(const world *place, int64_t x, int64_t y);
bool ref_box_stops(const ledge_box *box, int32_t stops);
bool ref_box_covers(const ledge_box *box, int64_t x, int64_t y);

/* Whether it is a thin box that stops what goes from one cell to its neighbour. */
bool ref_stands_between(const ledge_box *box, int32_t stops, ledge_point from, ledge_point to);

/* Whether it fills a cell of the footprint at `at`, or is thin and lies between two of them. */
bool ref_box_in_footprint(const ledge_box *box, ledge_point at, int32_t width);

/* The last ledge_set_cells that holds for a cell, or NULL. */
const world_change *ref_change_at(const world *place, int64_t x, int64_t y);

ref_column ref_solids(const world *place, int32_t x, int32_t y, int32_t stops);
bool ref_is_solid(const world *place, int32_t x, int32_t y, int64_t z, int32_t stops);
ledge_status ref_floor(const world *place, ledge_point *point);

/* What stops bodies in a cell of the widened map. The whole footprint must be on the map. */
ref_column ref_widened_solids(const world *place, ledge_point at, int32_t width);

/* With its defaults filled in. */
ledge_link ref_link(const world *place, size_t index);

/* With the defaults filled in. Every function below takes a body either way. */
ledge_body ref_body(const world *place, const ledge_body *body);

/* ---- Standing and moving: as the calls of the same names ---- */

ledge_status ref_floor_for(const world *place, ledge_point *point, const ledge_body *body,
                           int32_t *surface);
ledge_status ref_fits(const world *place, ledge_point feet, const ledge_body *body);
ledge_status ref_nearest_fit(const world *place, ledge_point point, const ledge_body *body,
                             int32_t radius, ledge_point *floor);
ledge_status ref_land(const world *place, ledge_point at, const ledge_body *body, ledge_move *move);
ledge_status ref_step(const world *place, ledge_point from, int32_t dx, int32_t dy,
                      const ledge_body *body, bool jump, ledge_move *move);

typedef struct ref_progress {
    ledge_move move;
    int32_t steps;
    int64_t cost; /* of those steps, as a path counts it */
    bool slid;
} ref_progress;

ledge_status ref_line(const world *place, ledge_point from, int32_t x, int32_t y,
                      const ledge_body *body, bool pushed, const ledge_filter *filter,
                      ref_progress *progress);
ledge_status ref_check_route(const world *place, ledge_point from, const ledge_point *steps,
                             size_t count, const ledge_body *body, const ledge_filter *filter,
                             ref_progress *progress);

/* ---- Fighting ---- */

ref_wide ref_distance_squared(ledge_point from, ledge_point to, int32_t cell_size);
bool ref_reach(const world *place, ledge_point from, ledge_point to, const ledge_reach *reach);

/* From `eye` above `from` to `target_eye` above `to`, on the parabola with that apex. */
ledge_status ref_ray(const world *place, int32_t stops, ledge_point from, int64_t eye,
                     ledge_point to, int64_t target_eye, int32_t apex, ledge_point *hit);

/* The same for a shot. */
ledge_status ref_lob(const world *place, ledge_point from, int64_t eye, ledge_point to,
                     int64_t target_eye, int32_t apex, ledge_point *hit);
ledge_status ref_sight(const world *place, ledge_point from, ledge_point to, ledge_point *hit);
ledge_status ref_stepped(const world *place, ledge_point from, ledge_point to, ledge_point *hit);
ledge_status ref_attack(const world *place, ledge_point from, ledge_point to,
                        const ledge_body *body, const ledge_reach *reach, int32_t target_eye,
                        ledge_point *hit);
ledge_status ref_attack_wide(const world *place, ledge_point from, ledge_point to,
                             const ledge_body *body, const ledge_reach *reach, int32_t target_eye,
                             int32_t target_width, ledge_point *hit);

#endif
