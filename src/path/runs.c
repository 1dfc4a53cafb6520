#include "path/runs.h"

#include <stdlib.h>

bool ldg_runs_would_pay(const ledge_tables *tables) {
    size_t floors = (size_t)tables->columns * (size_t)tables->rows * LDG_TILES_FLOORS, closed = 0;
    for (size_t floor = 0; floor < floors; floor++) closed += tables->ways[floor] == 0;
    return closed > floors / 50;
}

/* Layer 0 row by row, with a border of one cell, for loops that compilers run on many at once. */
typedef struct runs_plan {
    ptrdiff_t stride;
    ldg_ways *ways;
    uint8_t *turns; /* a bit for each direction of arrival that makes the floor a turn */
} runs_plan;

LDG_INLINE ptrdiff_t plan_offset(ptrdiff_t stride, uint32_t direction) {
    return ldg_dy[direction] * stride + ldg_dx[direction];
}

LDG_INLINE uint8_t turn_bit(const ldg_ways *own, ptrdiff_t stride, uint32_t arrival) {
    uint32_t usual = 1U << arrival;
    if (arrival >= LDG_FIRST_DIAGONAL) usual |= 1U << arrival % 4 | 1U << (arrival + 1) % 4;
    uint32_t needless = ldg_needless(arrival, own[plan_offset(stride, ldg_opposite(arrival))],
                                     own[plan_offset(stride, ldg_flank(arrival, 0))],
                                     own[plan_offset(stride, ldg_flank(arrival, 1))]);
    return (uint8_t)(((ldg_ways)(*own & ~(needless | usual)) != 0) << arrival);
}

static void find_turns(const ledge_tables *tables, runs_plan plan) {
    for (int32_t y = 0; y < tables->rows * LDG_TILES_SIDE; y++)
        for (int32_t x = 0; x < tables->columns * LDG_TILES_SIDE; x += LDG_TILES_SIDE) {
            ldg_place place = ldg_place_of(x, y, 0);
            memcpy(plan.ways + y * plan.stride + x,
                   tables->ways +
                       ldg_table_floor(ldg_table_tile(tables, ldg_tiles_of(place)), place),
                   LDG_TILES_SIDE * sizeof(ldg_ways));
        }
    for (int32_t y = 0; y < tables->rows * LDG_TILES_SIDE; y++)
        for (int32_t x = 0; x < tables->columns * LDG_TILES_SIDE; x += LDG_TILES_SIDE) {
            const ldg_ways *ways = plan.ways + y * plan.stride + x;
            uint8_t turns[LDG_TILES_SIDE];
#define TURN(arrival) turn_bit(ways + i, plan.stride, arrival)
            for (int i = 0; i < LDG_TILES_SIDE; i++)
                turns[i] =
                    TURN(0) | TURN(1) | TURN(2) | TURN(3) | TURN(4) | TURN(5) | TURN(6) | TURN(7);
#undef TURN
            memcpy(plan.turns + y * plan.stride + x, turns, sizeof turns);
        }
}

/* A run is one longer than the next floor's. */
LDG_INLINE uint32_t run_from(runs_plan plan, ptrdiff_t at, uint32_t direction, const uint32_t *own,
                             ptrdiff_t width) {
    uint32_t ways = plan.ways[at], diagonal = LDG_FIRST_DIAGONAL + direction;
    uint32_t run =
        (ways & ~(uint32_t)plan.turns[at + plan_offset(plan.stride, diagonal)]) >> diagonal & 1
            ? LDG_RUN_GLIDES
            : 0;
    if (!(ways >> direction & 1)) return run;
    if (plan.turns[at + plan_offset(plan.stride, direction)] >> direction & 1)
        return run | LDG_RUN_TURNS | 1;
    uint32_t next =
        own[plan_offset(width, direction)] >> (8 * direction) & (LDG_RUN_TURNS | LDG_RUN_LENGTH);
    return run | (next + ((next & LDG_RUN_LENGTH) != LDG_RUN_LENGTH));
}

/* Each pass goes against its two directions. */
static void fill_runs(const ldg_terrain *terrain, runs_plan plan, uint32_t *runs) {
    int32_t width = terrain->width, height = terrain->height;
    for (int32_t y = height - 1; y >= 0; y--)
        for (int32_t x = width - 1; x >= 0; x--) {
            uint32_t *own = runs + ldg_terrain_cell(terrain, x, y);
            ptrdiff_t at = y * plan.stride + x;
            *own = run_from(plan, at, 0, own, width) | run_from(plan, at, 1, own, width) << 8;
        }
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            uint32_t *own = runs + ldg_terrain_cell(terrain, x, y);
            ptrdiff_t at = y * plan.stride + x;
            *own |= run_from(plan, at, 2, own, width) << 16 | run_from(plan, at, 3, own, width)
                                                                  << 24;
        }
}

bool ldg_measure_runs(const ldg_terrain *terrain, ledge_tables *tables) {
    ptrdiff_t stride = tables->columns * LDG_TILES_SIDE + 2;
    size_t cells = (size_t)stride * (size_t)(tables->rows * LDG_TILES_SIDE + 2);
    ldg_ways *room = (ldg_ways *)calloc(cells, sizeof(ldg_ways) + 1);
    if (!room) return false;
    runs_plan plan = {stride, room + stride + 1, (uint8_t *)(room + cells) + stride + 1};
    find_turns(tables, plan);
    fill_runs(terrain, plan, tables->runs);
    free(room);
    return true;
}

LDG_INLINE void mark_glides(const ldg_terrain *terrain, ledge_tables *tables, uint32_t diagonal) {
    uint32_t first = diagonal % 4, second = (diagonal + 1) % 4;
    uint32_t turns = (uint32_t)LDG_RUN_TURNS << (8 * first) | (uint32_t)LDG_RUN_TURNS
                                                                  << (8 * second);
    ptrdiff_t stride = ldg_dy[diagonal] * terrain->width + ldg_dx[diagonal];
    const uint32_t *own = tables->runs;
    for (int32_t y = 0; y < terrain->height; y++)
        for (int32_t x = 0; x < terrain->width; x++, own++) {
            if (!(*own >> (8 * first) & LDG_RUN_GLIDES) || own[stride] & turns) continue;
            size_t bit = ldg_glide_bit(terrain, ldg_place_of(x, y, 0), diagonal);
            tables->glides[bit / 64] |= (uint64_t)1 << bit % 64;
        }
}

void ldg_mark_glides(const ldg_terrain *terrain, ledge_tables *tables) {
    mark_glides(terrain, tables, 4);
    mark_glides(terrain, tables, 5);
    mark_glides(terrain, tables, 6);
    mark_glides(terrain, tables, 7);
}
