/* The kernel for plain steps, held directly against the rule's own list of moves. */
#include "move/exits.h"
#include "move/moves.h"
#include "support/report.h"
#include "support/trial.h"

typedef struct tally {
    int64_t exits, doubts, closed, plain_steps;
} tally;

/* A floor's moves by the rule: a bit a direction. */
typedef struct ruling {
    const ledge_body *body;
    int32_t layer;
    uint32_t plain, other;
    bool has_link;
    int32_t ends[LDG_DIRECTIONS]; /* of the plain ones */
} ruling;

static bool note_move(void *context, const ldg_move *move) {
    ruling *moves = context;
    if (move->kind == LEDGE_MOVE_LINK) {
        moves->has_link = true;
    } else if (ldg_move_is_plain(moves->body, move) && move->end.layer == moves->layer) {
        moves->plain |= 1U << move->direction;
        moves->ends[move->direction] = move->end.at.z;
    } else {
        moves->other |= 1U << move->direction;
    }
    return true;
}

static void check_single_steps(const ledge_map *map, const ledge_body *body, ledge_point from,
                               const ruling *moves, tally *seen) {
    ldg_plain_walk walk =
        ldg_plain_walk_of(map, body, ldg_costly_surfaces(body), ldg_plain_fall(body));
    for (int32_t direction = 0; direction < body->directions; direction++) {
        ledge_point at = from;
        if (!ldg_terrain_has(&map->terrain, at.x + ldg_dx[direction], at.y + ldg_dy[direction]) ||
            !ldg_take_plain_step(&walk, map->changed, ldg_dx[direction], ldg_dy[direction], &at))
            continue;
        assert_true(moves->plain >> direction & 1);
        assert_int_equal(at.z, moves->ends[direction]);
        seen->plain_steps++;
    }
}

static void check_floor(const ledge_map *map, const ledge_body *body, ldg_place place,
                        bool backward, uint32_t ways, int32_t deepest, tally *seen) {
    ledge_point at = ldg_point_at(map, body->width, place);
    report_question("the ways of " AT ", backward %d", XYZ(at), backward);
    ruling moves = {.body = body, .layer = place.layer};
    (void)ldg_each_move(map, body, place, LDG_ALL_DIRECTIONS, backward, note_move, &moves);
    uint32_t exits = ways & LDG_EXITS, doubts = ways >> LDG_DOUBTS_SHIFT;
    assert_int_equal(exits, moves.plain & ~doubts);
    assert_int_equal(moves.other & ~doubts, 0);
    assert_true(!moves.has_link || doubts == LDG_ALL_DIRECTIONS);
    seen->exits += ldg_popcount(exits);
    seen->doubts += ldg_popcount(doubts);
    seen->closed += LDG_DIRECTIONS - ldg_popcount(exits | doubts);
    if (backward) return;
    for (; exits; exits &= exits - 1)
        assert_true(at.z - moves.ends[ldg_lowest_bit(exits)] <= deepest);
    check_single_steps(map, body, at, &moves, seen);
}

static void check_stack(const ledge_map *map, const ledge_body *body, ldg_place tile, tally *seen) {
    uint8_t counts[LDG_TILE_CELLS];
    for (int32_t layers = ldg_count_floors(map, body->width, tile, counts); tile.layer <= layers;
         tile.layer++) {
        for (int backward = 0; backward < 2; backward++) {
            ldg_ways ways[LDG_TILE_CELLS];
            int32_t deepest = 0;
            ldg_find_ways(map, body, tile, backward, ways, backward ? NULL : &deepest);
            for (uint32_t spot = 0; spot < LDG_TILE_CELLS; spot++) {
                if (tile.layer < counts[spot])
                    check_floor(map, body, ldg_place_in(tile, spot), backward, ways[spot], deepest,
                                seen);
                else
                    assert_int_equal(ways[spot], 0);
            }
        }
    }
}

static void the_kernel_says_only_what_the_rule_does(void **state) {
    (void)state;
    const uint32_t features[] = {
        0, FEATURE_THIN, FEATURE_WIDE, FEATURE_COSTS, FEATURE_LINKS, FEATURE_CHANGES, FEATURES_ALL};
    for (size_t i = 0; i < COUNT(features); i++) {
        tally seen = {0};
        for (uint64_t seed = 0; seed < 60; seed++) {
            trial *test = trial_with(seed, 30, features[i]);
            ledge_body body = LEDGE_BODY_INIT;
            assert_true(ldg_walker_read(test->map, &test->body, &body));
            for (int32_t y = 0; y < test->place->height; y += LDG_TILE_SIDE)
                for (int32_t x = 0; x < test->place->width; x += LDG_TILE_SIDE)
                    check_stack(test->map, &body, ldg_tile_of(ldg_place_of(x, y, 0)), &seen);
            trial_end(test);
        }
        /* It would be right, and of no use, if it doubted everything. */
        assert_true(seen.exits > seen.doubts && seen.closed > 0 && seen.plain_steps > 0);
    }
}

static void tall_thin_walls_leave_no_doubt(void **state) {
    (void)state;
    ledge_box wall = {1, 0, 1, 2, 0, 40, 0, LEDGE_BOX_SIDE(1, 0)};
    ledge_map *map = map_from_text(4, "0 0 0\n0 0 0\n0 0 0\n", &wall, 1);
    ledge_body body;
    ldg_ways ways[LDG_TILE_CELLS];
    assert_true(ldg_walker_read(map, NULL, &body));
    ldg_find_ways(map, &body, ldg_place_of(0, 0, 0), false, ways, NULL);
    assert_int_equal(ways[LDG_TILE_SIDE + 1],
                     1 << 1 | 1 << 2 | 1 << 3 | 1 << 5 | 1 << 6); /* none to the east */
    ledge_map_close(map);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        seeded_test(the_kernel_says_only_what_the_rule_does),
        cmocka_unit_test(tall_thin_walls_leave_no_doubt),
    };
    return run_chosen_tests(tests, argc, argv);
}
