/* The veto's promise: on flat ground it refuses nothing that the 2D server allows. */
#include <recipes.h>

#include "game/populate.h"
#include "support/world.h"

enum { MAPS = 60, SIDE = 28, QUESTIONS = 300, BUDGET = 400 };

/* A flat map with walls and pits, and the same as --no-walls bakes it. */
typedef struct pair {
    ledge_map *map, *heights;
    int32_t z;
} pair;

static pair flat_maps(rng *random) {
    world *place = world_create(SIDE, SIDE, random_between(random, 1, 20));
    pair maps = {.z = random_between(random, -500, 500)};
    for (int32_t i = 0; i < SIDE * SIDE; i++) place->ground[i] = (int16_t)maps.z;
    maps.heights = world_bake(place, 0);
    int32_t odds = random_between(random, 4, 20);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        if (one_in(random, odds))
            place->ground[i] = LEDGE_GROUND_WALL;
        else if (one_in(random, 30))
            place->surfaces[i] = LEDGE_SURFACE_NO_WALK;
    }
    maps.map = world_bake(place, 0);
    world_destroy(place);
    return maps;
}

static void close_maps(pair maps) {
    ledge_map_close(maps.map);
    ledge_map_close(maps.heights);
}

static actor someone(rng *random, const game *play, int32_t z) {
    actor who = {.kind = &play->kinds[random_between(random, PLAYER, OGRE)], .health = 1};
    do {
        who.at.x = random_between(random, 0, SIDE - 1);
        who.at.y = random_between(random, 0, SIDE - 1);
    } while (!grid_is_open(play->world.grid, who.at.x, who.at.y));
    who.at.z = z;
    return who;
}

/* Gives how many of its questions Ledge alone would have answered otherwise. */
static int compare_fighting(const level *place, const actor *who, const actor *target) {
    const weapon *arm = who->kind->id == PLAYER ? &who->kind->bow : &who->kind->main;
    ledge_status old = rules_2d.can_hit(place, who, target, arm, NULL);
    assert_status(rules_veto.can_hit(place, who, target, arm, NULL), old);
    assert_int_equal(rules_veto.can_see(place, who, target), rules_2d.can_see(place, who, target));
    size_t hit;
    assert_true(height_allows_attack(place->heights, who->at, target->at, 0, 0));
    assert_true(height_allows_sight(place->heights, who->at, target->at, who->kind->body.eye));
    assert_int_equal(height_allows_blast(place->heights, who->at, &target->at, 1, 0, &hit), 1);
    return old == LEDGE_OK && rules_ledge.can_hit(place, who, target, arm, NULL) != LEDGE_OK;
}

static void compare_moving(rng *random, const level *place, actor old, ledge_point goal) {
    actor vetoed = old;
    stride way = {one_in(random, 2) ? 1 : -1, (int8_t)random_between(random, -1, 1),
                  one_in(random, 2)};
    ledge_point at = old.at;
    ledge_status status = rules_2d.step(place, &old, way);
    assert_status(rules_veto.step(place, &vetoed, way), status);
    if (status == LEDGE_OK)
        assert_true(height_allows_step(place->heights, &at, way.dx, way.dy, NULL));
    assert_point(at, old.at);

    rules_2d.push(place, &old, goal.x, goal.y);
    rules_veto.push(place, &vetoed, goal.x, goal.y);
    assert_point(vetoed.at, old.at);
    assert_point(knock_back_to(place->heights, at, old.at.x, old.at.y, NULL).at, old.at);

    trail first = {0}, second = {0};
    status = rules_2d.route(place, &old, goal, BUDGET, &first);
    assert_status(rules_veto.route(place, &vetoed, goal, BUDGET, &second), status);
    assert_int_equal(second.route.count, first.route.count);
    for (size_t i = 0; i < second.route.count; i++)
        assert_status(rules_veto.advance(place, &vetoed, second.route.steps[i]), LEDGE_OK);
}

static void test_every_answer_is_the_2d_servers(void **state) {
    (void)state;
    rng random = {17};
    int lost_without_the_veto = 0;
    for (int round = 0; round < MAPS; round++) {
        pair maps = flat_maps(&random);
        game *play = game_create(maps.map, maps.heights, 1, 1);
        for (int i = 0; i < QUESTIONS; i++) {
            actor who = someone(&random, play, maps.z), target = someone(&random, play, maps.z);
            lost_without_the_veto += compare_fighting(&play->world, &who, &target);
            compare_moving(&random, &play->world, who, target.at);
        }
        game_destroy(play);
        close_maps(maps);
    }
    assert_true(lost_without_the_veto > 20); /* so these maps do tell the two ports apart */
}

static game *start_game(pair maps, const rules *chosen, uint32_t seed) {
    game *play = game_create(maps.map, maps.heights, 1, seed);
    ledge_point start;
    assert_true(find_start(play, &start));
    scatter_monsters(play, start, 12);
    assert_int_equal(game_join(play, start), 0);
    game_set_rules(play, chosen);
    return play;
}

static void test_a_whole_game_is_the_same(void **state) {
    (void)state;
    rng random = {18};
    guint events = 0;
    for (uint32_t round = 0; round < MAPS / 3; round++) {
        pair maps = flat_maps(&random);
        game *old = start_game(maps, &rules_2d, round),
             *vetoed = start_game(maps, &rules_veto, round);
        for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
            if (tick % 10 == 0) {
                order wish = {.type = random_between(&random, GO, SHOOT), .target = NOBODY};
                wish.to = someone(&random, old, maps.z).at;
                game_order(old, 0, wish);
                game_order(vetoed, 0, wish);
            }
            game_tick(old);
            game_tick(vetoed);
            events += old->events->len;
            for (int32_t id = 0; id < old->actor_count; id++) {
                assert_point(vetoed->actors[id].at, old->actors[id].at);
                assert_int_equal(vetoed->actors[id].health, old->actors[id].health);
            }
        }
        game_destroy(old);
        game_destroy(vetoed);
        close_maps(maps);
    }
    assert_true(events > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_every_answer_is_the_2d_servers),
                                       cmocka_unit_test(test_a_whole_game_is_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
