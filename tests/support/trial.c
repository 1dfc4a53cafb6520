#include "support/trial.h"

#include "support/report.h"

#include <stdio.h>
#include <stdlib.h>

static bool passes_filter(ledge_point floor) {
    return ((uint32_t)(floor.x * 31 + floor.y * 57 + floor.z) * 2654435761U >> 16) % 9 != 0;
}

static bool is_start(const trial *test, ledge_point floor) {
    return test->start >= 0 && ref_floor_number(&test->graph, floor) == test->start;
}

static bool allow_floor(void *test, ledge_point floor) {
    assert_false(is_start(test, floor));
    return passes_filter(floor);
}

/* Long walls, open floors, terraces and a few bridges or doors: what tables are made for. */
static world *world_of_rooms(rng *random, int32_t width, int32_t height) {
    world *place = world_create(width, height, 4);
    bool is_flat = one_in(random, 3);
    for (int32_t patches = random_between(random, 2, 24); patches > 0; patches--) {
        ledge_box box = random_box(random, place);
        bool is_wall = is_flat || one_in(random, 2);
        if (is_wall && one_in(random, 2)) box.w = random_between(random, 1, place->width - box.x);
        int16_t top = (int16_t)(is_wall ? LEDGE_GROUND_WALL : random_between(random, -9, 9));
        for (int32_t i = 0; i < box.w * box.h; i++)
            place->ground[(box.y + i / box.w) * place->width + box.x + i % box.w] = top;
    }
    bool only_doors = one_in(random, 2);
    for (int32_t boxes = random_between(random, 0, 6); boxes > 0; boxes--) {
        ledge_box box = random_box(random, place);
        if (only_doors) box.top += 60;
        world_add(place, box);
    }
    return place;
}

static world *world_of_hills(rng *random, int32_t side) {
    world *place = world_create(side, side, 4);
    for (int32_t i = 0; i < side * side; i++) {
        int32_t roll = abs((i % side + i / side * 2) % 24 - 12);
        place->ground[i] =
            (int16_t)(roll + (one_in(random, 16) ? random_between(random, -6, 12) : 0));
    }
    for (int32_t boxes = random_between(random, 0, 6); boxes > 0; boxes--)
        world_add(place, random_box(random, place));
    return place;
}

static ledge_map *map_of(trial *test) {
    world *place = test->place;
    uint32_t flags = place->width % 2 ? LEDGE_MAP_NO_SIMD : 0;
    if (one_in(&test->random, 3) && place->change_count == 0) return world_bake(place, flags);
    size_t baked =
        place->box_count -
        random_between(&test->random, 0, place->box_count < 6 ? (int32_t)place->box_count : 6);
    ledge_map *instance = world_open(place, baked, flags);
    size_t kept = baked;
    for (size_t i = baked; i < place->box_count; i++) {
        char name[24];
        (void)snprintf(name, sizeof name, "%zu", i);
        if (one_in(&test->random, 4))
            assert_status(ledge_remove_box(instance, name), LEDGE_OK);
        else
            place->boxes[kept++] = place->boxes[i];
    }
    place->box_count = kept;
    return instance;
}

static rng random_of(uint64_t seed) {
    return (rng){seed + seed_offset()};
}

static trial *trial_in(world *place, rng *seeded, uint64_t seed, uint32_t features) {
    trial *test = calloc(1, sizeof *test);
    test->random = *seeded;
    rng *random = &test->random;
    test->features = features;
    test->place = place;
    place->ground[0] = 0;
    world_add_features(random, place, features);
    if (place->change_count > 0)
        world_change_cells(place, (world_change){0, 0, 1, 1, .restores = true});
    test->body = one_in(random, 4) ? (ledge_body)LEDGE_BODY_INIT : random_body(random, place);
    if (one_in(random, 10)) test->body.jump_cost = random_between(random, 500, 200000);
    body_add_features(random, &test->body, features);
    /* The widest bodies are slow to judge, so they keep to small worlds. */
    if (place->width * place->height > 500 && test->body.width > 3) test->body.width = 3;
    report_world(seed, features, place);
    test->map = map_of(test);
    test->graph = ref_graph_of(place, &test->body);
    while (test->graph.count == 0) {
        ref_graph_free(&test->graph);
        test->body.width--;
        test->graph = ref_graph_of(place, &test->body);
    }
    report_body(&test->body);
    assert_status(ledge_search_create(0, &test->search), LEDGE_OK);
    test->filter = (ledge_filter){allow_floor, test};
    test->options = (ledge_search_options)LEDGE_SEARCH_OPTIONS_INIT;
    if (one_in(random, 4)) test->options.filter = &test->filter;
    test->start = trial_any_floor(test);
    return test;
}

static uint32_t features_of(uint64_t seed) {
    rng random = {(seed + seed_offset()) * 0x9E3779B97F4A7C15U};
    return random_features(&random);
}

trial *trial_with(uint64_t seed, int32_t largest_side, uint32_t features) {
    rng random = random_of(seed);
    if (seed % 2 == 0)
        return trial_in(world_random(&random, largest_side * 2 / 3), &random, seed, features);
    int32_t width = random_between(&random, largest_side / 2, largest_side);
    int32_t height = random_between(&random, largest_side / 2, largest_side);
    return trial_in(world_of_rooms(&random, width, height), &random, seed, features);
}

trial *trial_begin(uint64_t seed, int32_t largest_side) {
    return trial_with(seed, largest_side, features_of(seed));
}

trial *trial_of_rooms(uint64_t seed, int32_t width, int32_t height) {
    rng random = random_of(seed);
    return trial_in(world_of_rooms(&random, width, height), &random, seed, features_of(seed));
}

trial *trial_of_hills(uint64_t seed, int32_t side) {
    rng random = random_of(seed);
    return trial_in(world_of_hills(&random, side), &random, seed, features_of(seed));
}

void trial_end(trial *test) {
    report_nothing();
    ledge_search_destroy(test->search);
    ref_graph_free(&test->graph);
    ledge_map_close(test->map);
    world_destroy(test->place);
    free(test);
}

int32_t trial_any_floor(trial *test) {
    return random_between(&test->random, 0, test->graph.count - 1);
}

int64_t *trial_costs(trial *test) {
    return ref_costs(&test->graph, test->start, false, test->options.filter);
}

ledge_point trial_follow(trial *test, const ledge_route *route) {
    ledge_point at = test->graph.floors[test->start];
    int64_t total = 0;
    for (size_t i = 0; i < route->count; i++) {
        const ref_edge *edge = ref_edge_between(&test->graph, at, route->steps[i]);
        if (!edge) {
            fail_msg("no move leads from " AT " to " AT, XYZ(at), XYZ(route->steps[i]));
            break;
        }
        assert_int_equal(ledge_route_moves(test->search)[i], edge->kind);
        total += edge->cost;
        at = route->steps[i];
        assert_true(!test->options.filter || passes_filter(at));
    }
    assert_int_equal(route->cost, total);
    return at;
}
