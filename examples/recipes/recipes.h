/* The recipes of docs/porting.md, which explains each. They are meant to be copied and changed. */
#ifndef RECIPES_H
#define RECIPES_H

#include <ledge.h>

/* veto.c: each is called after the server's own check has passed. */
bool height_allows_attack(const ledge_map *heights, ledge_point from, ledge_point to, int32_t up,
                          int32_t down);
bool height_allows_sight(const ledge_map *heights, ledge_point from, ledge_point to, int32_t eye);
bool height_allows_step(const ledge_map *heights, ledge_point *at, int32_t dx, int32_t dy,
                        const ledge_body *body);
ledge_move knock_back_to(const ledge_map *heights, ledge_point at, int32_t x, int32_t y,
                         const ledge_body *body);
size_t height_allows_blast(const ledge_map *heights, ledge_point centre, const ledge_point *victims,
                           size_t count, int32_t rise, size_t *hits);

/* servers.c */
ledge_reach ragnarok_reach(int32_t cells, bool is_player, int32_t rise);
ledge_body lineage_body(void);
ledge_body runescape_body(int32_t size);
ledge_status add_runescape_wall(ledge_builder *builder, ledge_point at, int32_t dx, int32_t dy,
                                bool stops_projectiles);
enum { TIBIA_FIELD = 3 };
ledge_body tibia_body(void);
ledge_status add_tibia_stairs(ledge_builder *builder, ledge_point stairs, ledge_point landing);

/* mechanics.c */
bool take_next_move(const ledge_map *map, ledge_point *at, ledge_point next,
                    const ledge_body *body);
ledge_status raise_ice_wall(ledge_map *instance, ledge_point at, const ledge_point *crowd,
                            size_t count);
ledge_status move_lift(ledge_map *instance, ledge_box *lift, int32_t rise, ledge_point *rider);
ledge_status fork_with_doors_open(const ledge_map *map, int32_t doors, ledge_map **planning);
bool move_or_open(ledge_map *instance, int32_t doors, ledge_point *at, ledge_point next);

typedef struct edge_check {
    const ledge_map *map;
    const ledge_body *body;
} edge_check;
bool is_clear_of_edges(void *context, ledge_point floor);

/* chase.c */
enum { CHASE_STEPS = 8, CHASE_MOST_BUDGET = 4096 };
typedef struct chase {
    ledge_point at;
    int32_t budget; /* start it small, and at least 1 */
    ledge_point steps[CHASE_STEPS];
    size_t count, taken;
} chase;
ledge_status chase_one_move(const ledge_map *map, ledge_search *search, chase *hunter,
                            ledge_point prey, const ledge_reach *bite);

#endif
