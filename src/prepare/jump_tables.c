/* Fills in the jump tables from the ways. */
#include "path/jump_tables.h"

#include "move/window.h"
#include "path/pruning.h"
#include "prepare/draft.h"

typedef struct jump_plan {
    ledge_tables *tables;
    ldg_query query;
    uint8_t
        *jumps; /* by floor: a bit for each arrival within the layer that makes it a jump point */
} jump_plan;

static int32_t layers_of_stack(const ledge_tables *tables, uint32_t stack) {
    return tables->numbers ? (int32_t)(tables->first_layer[stack + 1] - tables->first_layer[stack])
                           : 1;
}

/* ---- Jump points within a layer, for a tile at once ---- */

LDG_INLINE uint8_t jump_bit(const ldg_ways *own, uint32_t arrival) {
    uint32_t needless = ldg_needless(arrival, own[ldg_window_offset(ldg_opposite(arrival))],
                                     own[ldg_window_offset(ldg_flank(arrival, 0))],
                                     own[ldg_window_offset(ldg_flank(arrival, 1))]);
    return (uint8_t)(((ldg_ways)(*own & ~(needless | ldg_natural(arrival))) != 0) << arrival);
}

static void find_jump_points(const jump_plan *plan, ldg_place tile, size_t first) {
    ldg_ways window[LDG_WINDOW_CELLS] = {0};
    ldg_place corner = ldg_place_in(tile, 0);
    for (int32_t row = 0; row < LDG_WINDOW_SIDE; row++) {
        ldg_ways *own = window + row * LDG_WINDOW_SIDE;
        ldg_place place = ldg_place_of(corner.x, corner.y + row - 1, tile.layer);
        size_t floor = ldg_table_floor(plan->tables, place);
        if (floor != LDG_NO_FLOOR)
            memcpy(own + 1, plan->tables->ways + floor, LDG_TILE_SIDE * sizeof *own);
        own[0] = ldg_table_ways(plan->tables, ldg_place_of(place.x - 1, place.y, tile.layer));
        own[LDG_WINDOW_SIDE - 1] = ldg_table_ways(
            plan->tables, ldg_place_of(place.x + LDG_TILE_SIDE, place.y, tile.layer));
    }
    uint8_t run[LDG_WINDOW_RUN];
#define JUMP(arrival) jump_bit(window + LDG_WINDOW_FIRST + i, arrival)
    for (int i = 0; i < LDG_WINDOW_RUN; i++)
        run[i] = JUMP(0) | JUMP(1) | JUMP(2) | JUMP(3) | JUMP(4) | JUMP(5) | JUMP(6) | JUMP(7);
#undef JUMP
    for (size_t row = 0; row < LDG_TILE_SIDE; row++)
        memcpy(plan->jumps + first + row * LDG_TILE_SIDE, run + row * LDG_WINDOW_SIDE,
               LDG_TILE_SIDE);
}

/* ---- Runs ---- */

/* What a plain step leads to. */
typedef struct run_step {
    size_t floor; /* LDG_NO_FLOOR if the tables lack it */
    int32_t layer;
    bool exists, crosses, ends_run;
} run_step;

LDG_INLINE run_step step_from(const jump_plan *plan, bool layered, ldg_place place, size_t floor,
                              uint32_t direction) {
    const ledge_tables *tables = plan->tables;
    run_step step = {LDG_NO_FLOOR, 0, false, layered && tables->crossings[floor] >> direction & 1,
                     true};
    step.exists = step.crosses || tables->ways[floor] >> direction & 1;
    if (!step.exists) return step;
    ldg_place end = step.crosses
                        ? ldg_cross(&plan->query, place, tables->crossings[floor], direction)
                        : ldg_place_beside(place, direction, place.layer);
    bool stays = !layered && ldg_same_place(ldg_tile_of(end), ldg_tile_of(place));
    step.floor = stays ? floor + (size_t)(ldg_dy[direction] * LDG_TILE_SIDE + ldg_dx[direction])
                       : ldg_table_floor(tables, end);
    if (step.floor == LDG_NO_FLOOR) return step;
    step.ends_run = step.crosses || plan->jumps[step.floor] >> direction & 1;
    if (layered && step.ends_run)
        step.ends_run = tables->ways[step.floor] >> LDG_DOUBTS_SHIFT !=
                            ldg_table_crossings(tables, step.floor) ||
                        ldg_forced_steps(&plan->query, place, end, step.floor, direction);
    step.layer = end.layer;
    return step;
}

/* A run is one longer than the next floor's. */
LDG_INLINE void fill_run(const jump_plan *plan, bool layered, ldg_place place, size_t floor,
                         uint32_t direction) {
    ledge_tables *tables = plan->tables;
    uint32_t run = step_from(plan, layered, place, floor, LDG_FIRST_DIAGONAL + direction).ends_run
                       ? 0
                       : LDG_RUN_GLIDES;
    run_step step = step_from(plan, layered, place, floor, direction);
    uint32_t end =
        step.crosses ? LDG_FOLLOW_RUN : 0; /* a search must know the floor before its end */
    if (!step.ends_run) {
        uint32_t next =
            tables->runs[step.floor] >> (8 * direction) & (LDG_RUN_JUMPS | LDG_RUN_LENGTH);
        run |= next + ((next & LDG_RUN_LENGTH) != LDG_RUN_LENGTH);
        uint32_t next_end =
            layered ? (uint32_t)tables->run_ends[step.floor] >> (LDG_RUN_END_BITS * direction) &
                          LDG_FOLLOW_RUN
                    : 0;
        if (step.crosses && (next & LDG_RUN_LENGTH) > 0)
            end = (uint32_t)ldg_min(step.layer + 1, LDG_FOLLOW_RUN);
        if (next_end) end = next_end;
        if (end && (run & LDG_RUN_LENGTH) == LDG_RUN_LENGTH) end = LDG_FOLLOW_RUN;
    } else if (step.exists) {
        run |= LDG_RUN_JUMPS | 1;
    }
    tables->runs[floor] |= run << (8 * direction);
    if (layered) tables->run_ends[floor] |= (uint16_t)(end << (LDG_RUN_END_BITS * direction));
}

/* Fills in two directions, east and south or else west and north, going against them. */
LDG_INLINE void fill_runs(const jump_plan *plan, bool layered, uint32_t direction) {
    const ledge_tables *tables = plan->tables;
    uint32_t stacks = ldg_stack_count(tables);
    for (uint32_t i = 0; i < stacks; i++) {
        uint32_t stack = direction ? i : stacks - 1 - i;
        ldg_place tile = ldg_stack_tile(tables, stack, 0);
        int32_t layers = layered ? layers_of_stack(tables, stack) : 1;
        for (uint32_t j = 0; j < LDG_TILE_CELLS; j++) {
            uint32_t spot = direction ? j : LDG_TILE_CELLS - 1 - j;
            for (tile.layer = 0; tile.layer < layers; tile.layer++) {
                uint32_t number = layered ? ldg_table_tile(tables, tile) : stack;
                size_t floor = (size_t)number * LDG_TILE_CELLS + spot;
                if (number == LDG_NONE || !tables->ways[floor]) continue;
                fill_run(plan, layered, ldg_place_in(tile, spot), floor, direction);
                fill_run(plan, layered, ldg_place_in(tile, spot), floor, direction + 1);
            }
        }
    }
}

LDG_INLINE void mark_glide(const ldg_terrain *terrain, ledge_tables *tables, ldg_place place,
                           uint32_t runs, uint32_t diagonal) {
    uint32_t first = diagonal % 4, second = (diagonal + 1) % 4;
    uint32_t jumps = (uint32_t)LDG_RUN_JUMPS << (8 * first) | (uint32_t)LDG_RUN_JUMPS
                                                                  << (8 * second);
    if (!(runs >> (8 * first) & LDG_RUN_GLIDES)) return;
    ldg_place end = ldg_place_beside(place, diagonal, 0);
    if (tables->runs[(size_t)ldg_stack_of(tables, ldg_tile_of(end)) * LDG_TILE_CELLS +
                     ldg_spot_of(end)] &
        jumps)
        return;
    size_t bit = ldg_glide_bit(terrain, place, diagonal);
    tables->glides[bit / 64] |= (uint64_t)1 << bit % 64;
}

static void mark_glides(const ldg_terrain *terrain, ledge_tables *tables) {
    for (uint32_t stack = 0; stack < tables->tile_count; stack++) {
        ldg_place tile = ldg_stack_tile(tables, stack, 0);
        for (uint32_t spot = 0; spot < LDG_TILE_CELLS; spot++) {
#define GLIDE(diagonal) mark_glide(terrain, tables, ldg_place_in(tile, spot), runs, diagonal)
            uint32_t runs = tables->runs[(size_t)stack * LDG_TILE_CELLS + spot];
            GLIDE(4), GLIDE(5), GLIDE(6), GLIDE(7);
#undef GLIDE
        }
    }
}

static void fill_jump_tables(const jump_plan *plan) {
    const ledge_tables *tables = plan->tables;
    for (uint32_t stack = 0; stack < ldg_stack_count(tables); stack++) {
        for (ldg_place tile = ldg_stack_tile(tables, stack, 0);
             tile.layer < layers_of_stack(tables, stack); tile.layer++) {
            uint32_t number = ldg_table_tile(tables, tile);
            if (number != LDG_NONE) find_jump_points(plan, tile, (size_t)number * LDG_TILE_CELLS);
        }
    }
    if (tables->crossings) {
        fill_runs(plan, true, 0);
        fill_runs(plan, true, 2);
    } else {
        fill_runs(plan, false, 0);
        fill_runs(plan, false, 2);
    }
}

bool ldg_prepare_jump_tables(ldg_tables_draft *draft) {
    ledge_tables *tables = draft->tables;
    uint64_t floors = (uint64_t)tables->tile_count * LDG_TILE_CELLS;
    ldg_array jumps = {NULL, 0};
    if (!ldg_take_part(draft, LDG_PART_RUNS, floors, sizeof(uint32_t)) ||
        (tables->crossings && !ldg_take_part(draft, LDG_PART_RUN_ENDS, floors, sizeof(uint16_t))) ||
        !ldg_reserve(&draft->pool, &jumps, floors, 1))
        return false;
    jump_plan plan = {tables, ldg_query_of(&draft->bare, &tables->body, &draft->pool),
                      (uint8_t *)jumps.items};
    plan.query.tables = tables;
    fill_jump_tables(&plan);
    ldg_array_free(&draft->pool, &jumps);

    uint64_t words = ldg_glide_words(&draft->bare.terrain);
    if (tables->crossings || words * sizeof(uint64_t) > draft->room) return true;
    if (!ldg_take_part(draft, LDG_PART_GLIDES, words, sizeof(uint64_t))) return false;
    mark_glides(&draft->bare.terrain, tables);
    return true;
}
