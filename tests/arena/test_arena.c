/* The game on the built-in level, under each set of rules. */
#include "game/monsters.h"
#include "game/populate.h"
#include "support/world.h"

#define CELL(x, y) POINT(x, y, NO_Z)
#define CLIFF_TOP CELL(16, 10)
#define CLIFF_FOOT CELL(17, 10)
#define HIGH_ROCK CELL(24, 38)
#define MEADOW CELL(22, 23)

enum { SECOND = TICKS_PER_SECOND, FULL_HEALTH = 100, SWORD = 20, ARROW = 12, BITE = 5 };

static ledge_map *village;
static game *play;
static int events_seen[CLIMBED + 1];

static int start_game(void **state) {
    (void)state;
    memset(events_seen, 0, sizeof events_seen);
    play = game_create(village, village, 4, 1);
    return 0;
}

static int end_game(void **state) {
    (void)state;
    game_destroy(play);
    return 0;
}

static actor *the(int32_t id) {
    assert_int_not_equal(id, NOBODY);
    return &play->actors[id];
}

static void run(int ticks) {
    while (ticks-- > 0) {
        game_tick(play);
        game_follow_floors(play);
        for (guint i = 0; i < play->events->len; i++)
            events_seen[g_array_index(play->events, event, i).type]++;
    }
}

static void run_until(event_type type, int most_ticks) {
    while (!events_seen[type] && most_ticks-- > 0) run(1);
    assert_true(events_seen[type]);
}

/* Each waits until the player is ready, and gives the order's refusal. */
static ledge_status attack(int32_t id, order_type type, int32_t target) {
    while (play->tick < the(id)->strike_at) run(1);
    game_order(play, id, (order){.type = type, .target = target});
    run(1);
    return play->players[id].refusal;
}

static ledge_status tap(int32_t id, int8_t dx, int8_t dy, bool jump) {
    while (play->tick < the(id)->move_at) run(1);
    game_order(play, id, (order){.type = WALK, .way = {dx, dy, jump}});
    game_order(play, id, (order){.type = STAND});
    run(1);
    return play->players[id].refusal;
}

static void test_the_cliff_fight_comes_and_goes(void **state) {
    (void)state;
    int32_t above = game_join(play, CLIFF_TOP), below = game_join(play, CLIFF_FOOT);
    assert_status(attack(above, STRIKE, below), LEDGE_OUT_OF_REACH);
    assert_status(attack(below, STRIKE, above), LEDGE_OUT_OF_REACH);
    game_set_rules(play, &rules_2d);
    assert_status(attack(above, STRIKE, below), LEDGE_OK);
    assert_int_equal(the(below)->health, FULL_HEALTH - SWORD);
    game_set_rules(play, &rules_ledge);
    assert_status(tap(below, -1, 0, false), LEDGE_OK);
    assert_status(tap(below, -1, 0, false), LEDGE_OK);
    assert_point(the(below)->at, POINT(17, 10, 21));
    assert_status(attack(above, STRIKE, below), LEDGE_OUT_OF_REACH);
}

static void test_the_climbing_wolf_comes_and_goes(void **state) {
    (void)state;
    int32_t prey = game_join(play, CELL(15, 8)), wolf = game_add_monster(play, WOLF, CELL(20, 8));
    monster_provoke(play, the(wolf), prey);
    run(3 * SECOND);
    assert_int_equal(events_seen[STRUCK], 0);
    assert_in_range(the(wolf)->at.z, 0, 30);

    game_set_rules(play, &rules_2d);
    run_until(STRUCK, 10 * SECOND);
    game_set_rules(play, &rules_ledge);
    assert_in_range(the(wolf)->at.z, 88, 101); /* it walked up the cliff */
}

static void test_a_wolf_takes_the_ramp(void **state) {
    (void)state;
    int32_t prey = game_join(play, CELL(15, 26)), wolf = game_add_monster(play, WOLF, CELL(19, 26));
    monster_provoke(play, the(wolf), prey);
    for (int i = 0; i < 15 * SECOND && !events_seen[STRUCK]; i++) {
        int32_t z = the(wolf)->at.z;
        run(1);
        assert_true(the(wolf)->at.z <= z + 8);
    }
    assert_int_equal(events_seen[STRUCK], 1);
    assert_in_range(the(wolf)->at.z, 48, 54);
}

static void test_a_table_takes_a_jump_and_is_no_refuge(void **state) {
    (void)state;
    int32_t id = game_join(play, CELL(50, 18));
    assert_status(tap(id, 1, 0, false), LEDGE_TOO_HIGH);
    assert_status(tap(id, 1, 0, true), LEDGE_OK);
    assert_point(the(id)->at, POINT(51, 18, 34));

    int32_t wolf = game_add_monster(play, WOLF, CELL(48, 18));
    run_until(STRUCK, 3 * SECOND);
    assert_int_equal(the(wolf)->at.z, 22);
    assert_int_equal(the(id)->health, FULL_HEALTH - BITE);
    assert_status(attack(id, STRIKE, NOBODY), LEDGE_OK);
    assert_int_equal(the(wolf)->health, the(wolf)->kind->health - SWORD);
}

static void test_in_2d_a_table_is_a_picture(void **state) {
    (void)state;
    int32_t id = game_join(play, CELL(50, 18));
    game_set_rules(play, &rules_2d);
    assert_status(tap(id, 1, 0, false), LEDGE_OK);
    assert_int_equal(the(id)->at.x, 51);
    game_set_rules(play, &rules_ledge);
    assert_point(the(id)->at, POINT(51, 18, 34));
}

static void test_a_knock_back_off_the_cliff_kills(void **state) {
    (void)state;
    int32_t bully = game_join(play, CELL(15, 10)), victim = game_join(play, CLIFF_TOP);
    assert_status(attack(bully, STRIKE, victim), LEDGE_OK);
    assert_point(the(victim)->at, POINT(17, 10, 21));
    assert_int_equal(the(victim)->state, DEAD);
    run(3 * SECOND);
    assert_int_equal(the(victim)->health, FULL_HEALTH);
    assert_point(the(victim)->at, POINT(16, 10, 94));

    game_set_rules(play, &rules_2d);
    assert_status(attack(bully, STRIKE, victim), LEDGE_OK);
    assert_point(the(victim)->at, POINT(18, 10, 22));
    assert_int_equal(the(victim)->health, FULL_HEALTH - SWORD);
}

static void test_a_knock_back_stops_at_the_cliffs_foot(void **state) {
    (void)state;
    int32_t bully = game_join(play, CELL(19, 10)), victim = game_join(play, CELL(18, 10));
    assert_status(attack(bully, STRIKE, victim), LEDGE_OK);
    assert_point(the(victim)->at, POINT(17, 10, 21));
}

static void test_an_archer_knocks_a_player_off_a_ledge(void **state) {
    (void)state;
    int32_t id = game_join(play, CLIFF_TOP);
    game_add_monster(play, ARCHER, CELL(11, 10));
    run_until(DIED, 2 * SECOND);
    assert_int_equal(events_seen[SHOT], 1);
    assert_point(the(id)->at, POINT(17, 10, 21));
}

static void test_falls_hurt_and_kill(void **state) {
    (void)state;
    int32_t hurt = game_join(play, CELL(16, 26)), killed = game_join(play, CLIFF_TOP);
    assert_status(tap(hurt, 1, 0, false), LEDGE_OK);
    assert_int_equal(the(hurt)->health, 75); /* 33 units, of the 64 that would kill */
    assert_status(tap(killed, 1, 0, false), LEDGE_OK);
    assert_int_equal(the(killed)->state, DEAD);

    run(3 * SECOND);
    game_set_rules(play, &rules_2d);
    assert_status(tap(killed, 1, 0, false), LEDGE_OK);
    assert_int_equal(the(killed)->health, FULL_HEALTH);
}

static void test_a_wolf_gives_up_on_a_perch(void **state) {
    (void)state;
    game_join(play, HIGH_ROCK);
    int32_t wolf = game_add_monster(play, WOLF, CELL(28, 36));
    run_until(GAVE_UP, 4 * SECOND);
    assert_int_equal(the(wolf)->state, GOING_HOME);
    run(20 * SECOND);
    assert_int_equal(events_seen[STRUCK], 0);
    game_set_rules(play, &rules_2d);
    run_until(STRUCK, 10 * SECOND);
}

static void test_an_archer_does_not(void **state) {
    (void)state;
    game_join(play, HIGH_ROCK);
    game_add_monster(play, ARCHER, CELL(30, 33));
    run_until(SHOT, 3 * SECOND);
    assert_int_equal(events_seen[GAVE_UP], 0);
}

static void test_a_hill_is_cover(void **state) {
    (void)state;
    int32_t west = game_join(play, CELL(45, 36)), east = game_join(play, CELL(57, 36));
    assert_status(attack(west, SHOOT, east), LEDGE_NO_SIGHT);
    assert_int_equal(events_seen[BLOCKED], 1);
    game_set_rules(play, &rules_2d);
    assert_status(attack(west, SHOOT, east), LEDGE_OK);
    assert_int_equal(the(east)->health, FULL_HEALTH - ARROW);
}

static void test_an_archer_walks_round_the_hill(void **state) {
    (void)state;
    int32_t prey = game_join(play, CELL(45, 36));
    int32_t archer = game_add_monster(play, ARCHER, CELL(56, 36));
    run(2 * SECOND);
    assert_int_equal(the(archer)->state, IDLE);
    monster_provoke(play, the(archer), prey);
    run_until(SHOT, 10 * SECOND);
    assert_true(grid_distance(the(archer)->at, the(archer)->home) > 1);
}

static void test_a_route_jumps_up_the_rocks_and_takes_no_fall(void **state) {
    (void)state;
    int32_t id = game_join(play, CLIFF_TOP);
    game_order(play, id, (order){.type = GO, .to = {24, 38, 44}});
    run(20 * SECOND);
    assert_point(the(id)->at, POINT(24, 38, 44));
    assert_int_equal(events_seen[FELL], 0);
}

static void test_a_switch_keeps_everyone_on_their_storey(void **state) {
    (void)state;
    int32_t over = game_join(play, POINT(24, 23, 20)), under = game_join(play, POINT(31, 23, 4));
    game_set_rules(play, &rules_2d);
    game_order(play, over, (order){.type = GO, .to = {31, 23, 0}});
    tap(under, 1, 0, false);
    run(3 * SECOND);
    for (int i = 0; i < 2; i++) {
        game_set_rules(play, i ? &rules_ledge : &rules_veto);
        assert_point(the(over)->at, POINT(31, 23, 32));
        assert_point(the(under)->at, POINT(32, 23, 4));
    }
}

static void test_the_veto_ends_the_cliff_fight_and_the_climb(void **state) {
    (void)state;
    int32_t above = game_join(play, CLIFF_TOP), below = game_join(play, CELL(19, 10));
    int32_t wolf = game_add_monster(play, WOLF, CELL(20, 8));
    game_set_rules(play, &rules_veto);
    game_order(play, below, (order){.type = GO, .to = {14, 10, 0}});
    run(1);
    assert_status(play->players[below].refusal, LEDGE_TOO_HIGH);
    run(SECOND / 2);
    assert_point(the(below)->at, POINT(17, 10, 21)); /* the legal part of its route */
    assert_status(attack(above, STRIKE, below), LEDGE_OUT_OF_REACH);
    assert_int_equal(play->players[above].missed, below);

    game_leave(play, below);
    run(10 * SECOND);
    monster_provoke(play, the(wolf), above);
    run_until(GAVE_UP, 6 * SECOND);
    assert_int_equal(the(above)->health, FULL_HEALTH);
}

static void test_a_player_takes_the_ladder_and_a_wolf_does_not(void **state) {
    (void)state;
    int32_t id = game_join(play, CELL(17, 27));
    assert_status(tap(id, -1, 0, false), LEDGE_OK);
    assert_point(the(id)->at, POINT(16, 27, 52));
    assert_status(tap(id, 1, 0, false), LEDGE_OK);
    assert_point(the(id)->at, POINT(17, 27, 19));
    game_order(play, id, (order){.type = GO, .to = {15, 27, 52}});
    run(3 * SECOND);
    assert_point(the(id)->at, POINT(15, 27, 52));
    assert_int_equal(events_seen[FELL], 0);

    monster_provoke(play, the(game_add_monster(play, WOLF, CELL(18, 27))), id);
    run_until(STRUCK, 15 * SECOND);
    assert_int_equal(events_seen[CLIMBED], 3);
}

static void test_the_house_keeps_out_an_ogre_but_not_a_wolf(void **state) {
    (void)state;
    int32_t id = game_join(play, CELL(38, 6)), ogre = game_add_monster(play, OGRE, CELL(39, 12));
    run(SECOND);
    assert_int_equal(the(ogre)->state, HUNTING); /* it sees through the glass */
    assert_status(attack(id, SHOOT, ogre), LEDGE_NO_SIGHT);
    run_until(GAVE_UP, 4 * SECOND);
    assert_int_equal(events_seen[STRUCK], 0);
    monster_provoke(play, the(game_add_monster(play, WOLF, CELL(39, 12))), id);
    run_until(STRUCK, 5 * SECOND);
}

static void test_an_ogre_fights_from_its_edge(void **state) {
    (void)state;
    int32_t id = game_join(play, CELL(41, 12)), ogre = game_add_monster(play, OGRE, CELL(39, 12));
    assert_status(attack(id, STRIKE, NOBODY), LEDGE_OK);
    assert_int_equal(the(ogre)->health, the(ogre)->kind->health - SWORD);
    run(3 * SECOND);
    assert_true(the(id)->health < FULL_HEALTH);
}

static void test_smoke_hides_a_player_but_stops_no_arrow(void **state) {
    (void)state;
    int32_t id = game_join(play, CELL(41, 16)),
            archer = game_add_monster(play, ARCHER, CELL(38, 16));
    run(2 * SECOND);
    assert_int_equal(the(archer)->state, IDLE);
    assert_status(attack(id, SHOOT, archer), LEDGE_OK);
}

static void test_a_click_on_a_place_out_of_reach_goes_near_it(void **state) {
    (void)state;
    int32_t id = game_join(play, CELL(44, 18));
    game_order(play, id, (order){.type = GO, .to = {46, 16, 42}});
    run(1);
    assert_status(play->players[id].refusal, LEDGE_NEAREST);
    run(3 * SECOND);
    assert_point(the(id)->at, POINT(45, 16, 22));
}

static void test_the_start_is_not_under_the_level(void **state) {
    (void)state;
    world *place = world_create(60, 60, 8);
    world_add(place, BOX(0, 0, 60, 60, 96, 100));  /* the level's floor, over a bare plane */
    world_add(place, BOX(0, 0, 60, 35, 140, 144)); /* a roof over most of it */
    ledge_map *map = world_bake(place, 0);
    game *other = game_create(map, map, 1, 1);
    ledge_point start;
    assert_true(find_start(other, &start));
    assert_int_equal(start.z, 100);
    game_destroy(other);
    ledge_map_close(map);
    world_destroy(place);
}

static void test_orders_cannot_cheat(void **state) {
    (void)state;
    int32_t id = game_join(play, MEADOW), other = game_join(play, CELL(22, 18));
    const int32_t targets[] = {id, 3, 4, -2, INT32_MAX};
    for (size_t i = 0; i < COUNT(targets); i++)
        assert_status(attack(id, SHOOT, targets[i]), LEDGE_OUT_OF_REACH);
    run(SECOND);
    for (int tick = 0; tick < 15; tick++) {
        for (int i = 0; i < 10; i++) {
            game_order(play, id, (order){.type = WALK, .way = {0, 1, false}});
            game_order(play, id, (order){.type = SHOOT, .target = other});
        }
        run(1);
    }
    assert_int_equal(the(id)->at.y, 23 + 5);
    assert_int_equal(events_seen[SHOT], 2);
}

static void test_seats_run_out_and_come_back(void **state) {
    (void)state;
    for (int32_t id = 0; id < 4; id++) assert_int_equal(game_join(play, MEADOW), id);
    assert_int_equal(game_join(play, MEADOW), NOBODY);
    game_leave(play, 2);
    assert_int_equal(game_join(play, MEADOW), 2);
}

static void test_the_2d_rules_know_walls(void **state) {
    (void)state;
    ledge_map *map = map_from_text(1, "0 # 0 # 0\n0 # 0 # 0\n0 0 0 # 0\n", NULL, 0);
    grid *cells = grid_create(map);
    ledge_route route;
    ledge_point hit;
    assert_false(grid_line(cells, CELL(0, 0), CELL(2, 0), &hit));
    assert_point(hit, CELL(1, 0));
    assert_status(grid_path(cells, CELL(0, 0), CELL(2, 0), 0, 99, &route), LEDGE_OK);
    assert_int_equal(route.cost, 6 * LEDGE_COST_STRAIGHT);
    assert_status(grid_path(cells, CELL(0, 0), CELL(2, 0), 0, 2, &route), LEDGE_BUDGET);
    assert_status(grid_path(cells, CELL(0, 0), CELL(4, 0), 0, 99, &route), LEDGE_UNREACHABLE);
    grid_destroy(cells);
    ledge_map_close(map);
}

static void give_random_order(rng *random, int32_t id, const world *place) {
    order wish = {.type = random_between(random, STAND, SHOOT), .target = NOBODY};
    wish.way = (stride){one_in(random, 2) ? 1 : -1, (int8_t)random_between(random, -1, 1),
                        one_in(random, 2)};
    wish.to = POINT(random_between(random, 0, place->width), random_between(random, 0, 20), 0);
    game_order(play, id, wish);
}

static void test_on_any_map_everyone_stays_on_a_floor(void **state) {
    (void)state;
    const rules *in_turn[] = {&rules_ledge, &rules_2d, &rules_ledge, &rules_veto, &rules_ledge};
    rng random = {1};
    for (int round = 0; round < 150; round++) {
        world *place = world_random(&random, 24);
        ledge_map *map = world_bake(place, 0);
        game *kept = play;
        play = game_create(map, map, 3, round);
        ledge_point start;
        if (find_start(play, &start)) {
            scatter_monsters(play, start, 6);
            for (int32_t id = 0; id < 3; id++) assert_int_equal(game_join(play, start), id);
            for (int turn = 0; turn < 100; turn++) {
                if (turn % 20 == 0) game_set_rules(play, in_turn[turn / 20]);
                give_random_order(&random, turn % 3, place);
                run(3);
                for (int32_t id = 0; id < play->actor_count && play->rules == &rules_ledge; id++)
                    assert_status(ledge_fits(map, the(id)->at, &the(id)->kind->body, NULL),
                                  LEDGE_OK);
            }
        }
        game_destroy(play);
        play = kept;
        ledge_map_close(map);
        world_destroy(place);
    }
    assert_true(events_seen[STRUCK] > 100 && events_seen[SHOT] > 100);
}

#define GAME_TEST(name) cmocka_unit_test_setup_teardown(name, start_game, end_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_the_cliff_fight_comes_and_goes),
        GAME_TEST(test_the_climbing_wolf_comes_and_goes),
        GAME_TEST(test_a_wolf_takes_the_ramp),
        GAME_TEST(test_a_table_takes_a_jump_and_is_no_refuge),
        GAME_TEST(test_in_2d_a_table_is_a_picture),
        GAME_TEST(test_a_knock_back_off_the_cliff_kills),
        GAME_TEST(test_a_knock_back_stops_at_the_cliffs_foot),
        GAME_TEST(test_an_archer_knocks_a_player_off_a_ledge),
        GAME_TEST(test_falls_hurt_and_kill),
        GAME_TEST(test_a_wolf_gives_up_on_a_perch),
        GAME_TEST(test_an_archer_does_not),
        GAME_TEST(test_a_hill_is_cover),
        GAME_TEST(test_an_archer_walks_round_the_hill),
        GAME_TEST(test_a_route_jumps_up_the_rocks_and_takes_no_fall),
        GAME_TEST(test_a_switch_keeps_everyone_on_their_storey),
        GAME_TEST(test_the_veto_ends_the_cliff_fight_and_the_climb),
        GAME_TEST(test_a_player_takes_the_ladder_and_a_wolf_does_not),
        GAME_TEST(test_the_house_keeps_out_an_ogre_but_not_a_wolf),
        GAME_TEST(test_an_ogre_fights_from_its_edge),
        GAME_TEST(test_smoke_hides_a_player_but_stops_no_arrow),
        GAME_TEST(test_a_click_on_a_place_out_of_reach_goes_near_it),
        GAME_TEST(test_the_start_is_not_under_the_level),
        GAME_TEST(test_orders_cannot_cheat),
        GAME_TEST(test_seats_run_out_and_come_back),
        GAME_TEST(test_the_2d_rules_know_walls),
        GAME_TEST(test_on_any_map_everyone_stays_on_a_floor),
    };
    if (ledge_map_open(VILLAGE, &village) != LEDGE_OK) return 1;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ledge_map_close(village);
    return failed;
}
