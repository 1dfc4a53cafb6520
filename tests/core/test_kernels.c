/* The fast kernels of sight and view against the plain walk and the reference, with every way of
 * opening a map. Heights are chosen so that rays graze, since that is where a kernel could err. */
#include "support/reference.h"

#include "combat/sight.h"
#include "combat/view_kernels.h"
#include "cpu.h"

#include <stdlib.h>

static const uint32_t ways[] = {0, LEDGE_MAP_NO_SIMD, LEDGE_MAP_LEAN};
enum { WAYS = COUNT(ways), MOST_RAYS = 600 };

typedef struct maps {
    ledge_map *opened[WAYS];
} maps;

static maps open_every_way(const world *place, size_t baked) {
    maps all;
    for (size_t i = 0; i < WAYS; i++)
        all.opened[i] = baked < place->box_count || place->change_count
                            ? world_instance(place, baked, ways[i])
                            : world_bake(place, ways[i]);
    return all;
}

static void close_all(maps *all) {
    for (size_t i = 0; i < WAYS; i++) ledge_map_close(all->opened[i]);
}

static bool plain_line(const ledge_map *map, ledge_point eye, ledge_point target, int32_t lift,
                       int32_t stops) {
    ldg_shot shot = ldg_shot_between(eye, 0, target, lift, stops);
    return ldg_map_has(map, eye) && ldg_map_has(map, target) && ldg_trace(map, &shot, NULL);
}

static bool plain_sight(const ledge_map *map, ledge_point eye, ledge_point target, int32_t lift) {
    return plain_line(map, eye, target, lift, LEDGE_STOPS_SIGHT);
}

typedef struct rays {
    ledge_point eyes[MOST_RAYS], targets[MOST_RAYS];
    size_t count;
} rays;

static void add_ray(rays *batch, ledge_point eye, ledge_point target) {
    batch->eyes[batch->count] = eye;
    batch->targets[batch->count++] = target;
}

static size_t check_rays_for(const maps *all, const rays *batch, int32_t stops) {
    uint8_t there[WAYS][MOST_RAYS + 1], back[WAYS][MOST_RAYS + 1];
    for (size_t way = 0; way < WAYS; way++) {
        const ledge_map *map = all->opened[way];
        there[way][batch->count] = 7;
        ldg_lines_are_clear(map, batch->eyes, batch->targets, batch->count, stops, there[way]);
        ldg_lines_are_clear(map, batch->targets, batch->eyes, batch->count, stops, back[way]);
        assert_int_equal(there[way][batch->count], 7);
    }
    size_t clear = 0;
    for (size_t i = 0; i < batch->count; i++) {
        ledge_point a = batch->eyes[i], b = batch->targets[i];
        bool wanted = plain_line(all->opened[0], a, b, 0, stops);
        clear += wanted;
        for (size_t way = 0; way < WAYS; way++) {
            const ledge_map *map = all->opened[way];
            if (ldg_line_is_clear(map, a, b, stops) != wanted ||
                ldg_line_is_clear(map, b, a, stops) != wanted || there[way][i] != wanted ||
                back[way][i] != wanted)
                fail_msg("flags %u, stops %d: %d,%d,%d to %d,%d,%d should be %s", ways[way], stops,
                         a.x, a.y, a.z, b.x, b.y, b.z, wanted ? "clear" : "blocked");
        }
    }
    return clear;
}

/* Alone and in a batch, there and back. Returns how many are in sight. */
static size_t check_rays(const maps *all, const rays *batch) {
    return check_rays_for(all, batch, LEDGE_STOPS_SIGHT);
}

static void test_small_worlds_at_every_batch_length(void **state) {
    (void)state;
    rng random = {1};
    for (size_t length = 0; length < 300; length++) {
        world *place = world_random(&random, length % 4 ? 12 : 40);
        if (length % 3 == 0) place->box_count = 0;
        maps all = open_every_way(place, length % 3 == 1 ? place->box_count / 2 : place->box_count);
        rays batch = {.count = 0};
        while (batch.count < length) {
            ledge_point a = random_point(&random, place), b = random_point(&random, place);
            assert_int_equal(ledge_sight(all.opened[0], a, b),
                             ref_sight(place, a, b, NULL) == LEDGE_OK);
            add_ray(&batch, a, b);
        }
        check_rays(&all, &batch);
        close_all(&all);
        world_destroy(place);
    }
}

typedef struct landscape {
    int32_t width, height;
    int32_t base, tilt, roughness; /* the tilt is the rise across the whole map */
    int32_t wall_odds, slabs, doors;
} landscape;

static world *world_of(rng *random, landscape land) {
    world *place = world_create(land.width, land.height, 4);
    for (int32_t cell = 0; cell < land.width * land.height; cell++) {
        int64_t across = cell % land.width + cell / land.width;
        int64_t z = land.base + land.tilt * across / (land.width + land.height);
        place->ground[cell] = (int16_t)(z + random_between(random, 0, land.roughness));
        if (land.wall_odds && one_in(random, land.wall_odds))
            place->ground[cell] = one_in(random, 3) ? LEDGE_GROUND_VOID : LEDGE_GROUND_WALL;
    }
    for (int32_t i = 0; i < land.slabs + land.doors; i++)
        world_add(place, random_box(random, place));
    return place;
}

static int32_t within(int32_t value, int32_t side) {
    return (int32_t)ldg_clamp(value, 0, side - 1);
}

static ledge_point over_ground(rng *random, const world *place, int32_t x, int32_t y,
                               int32_t most) {
    ledge_point point = {within(x, place->width), within(y, place->height), 0};
    point.z = place->ground[point.y * place->width + point.x] + random_between(random, 0, most);
    return point;
}

/* Adds two rays to a cell, a unit apart in height, by halving from a blocked and a clear target. */
static void add_rays_between(rays *batch, const ledge_map *map, ledge_point eye,
                             ledge_point blocked, ledge_point clear) {
    while (abs(clear.z - blocked.z) > 1) {
        ledge_point between = {clear.x, clear.y, (clear.z + blocked.z) / 2};
        *(plain_sight(map, eye, between, 0) ? &clear : &blocked) = between;
    }
    add_ray(batch, eye, blocked);
    add_ray(batch, eye, clear);
}

static void add_grazing_rays(rays *batch, const ledge_map *map, ledge_point eye,
                             ledge_point target) {
    if (plain_sight(map, eye, target, 0))
        add_rays_between(batch, map, eye, POINT(target.x, target.y, -40000), target);
    else
        add_rays_between(batch, map, eye, target, POINT(target.x, target.y, 40000));
}

static const landscape landscapes[] = {{300, 290, 0, 0, 1, 0, 0, 0},
                                       {290, 300, -5, 40, 3, 400, 0, 0},
                                       {280, 280, -32000, 63000, 900, 0, 0, 0},
                                       {271, 264, 31000, -3000, 30, 900, 0, 0},
                                       {270, 270, 0, 0, 2, 900, 400, 0},
                                       {270, 270, 100, 60, 4, 0, 0, 150},
                                       {64, 64, 0, 0, 1, 60, 300, 40},
                                       {40, 40, -32000, 0, 2, 30, 0, 0},
                                       {32768, 3, 0, 3000, 2, 0, 20, 0},
                                       {2, 32768, 0, -9, 1, 0, 0, 20},
                                       {16383, 16, 0, 500, 2, 0, 0, 0},
                                       {24, 16383, 0, 500, 2, 0, 0, 0}};

static void test_grazing_rays_at_every_range(void **state) {
    (void)state;
    rng random = {2};
    for (size_t i = 0; i < COUNT(landscapes); i++) {
        landscape land = landscapes[i];
        world *place = world_of(&random, land);
        maps all = open_every_way(place, (size_t)land.slabs);
        size_t clear = 0, asked = 0;
        for (int round = 0; round < 3; round++) {
            rays batch = {.count = 0};
            for (int32_t length = 0; length < MOST_RAYS / 2; length++) {
                int32_t along = length < 298 ? length : LEDGE_MAX_SIDE / 3;
                int32_t across = one_in(&random, 4) ? along / random_between(&random, 1, 5)
                                                    : random_between(&random, 0, along);
                int32_t dx = one_in(&random, 2) ? along : across, dy = along + across - dx;
                int32_t x = one_in(&random, 4) ? 0 : random_between(&random, 0, land.width);
                int32_t y = one_in(&random, 4) ? 0 : random_between(&random, 0, land.height);
                x = within(x, (int32_t)ldg_max(land.width - dx, 1));
                y = within(y, (int32_t)ldg_max(land.height - dy, 1));
                int32_t flip = one_in(&random, 2) ? dy : 0, most = 3 * land.roughness + 2;
                add_grazing_rays(&batch, all.opened[0],
                                 over_ground(&random, place, x, y + flip, most),
                                 over_ground(&random, place, x + dx, y + dy - flip, most));
            }
            clear += check_rays(&all, &batch);
            asked += batch.count;
        }
        assert_in_range(clear, asked / 10, asked - asked / 10);
        close_all(&all);
        world_destroy(place);
    }
}

/* A fixed-point slope that strays by a hair misses a cell that the ray only just clips. So this
 * puts up lone walls, and sends a ray past them in every direction that the lanes can take. */
static void test_every_direction_past_lone_walls(void **state) {
    (void)state;
    enum { REACH = 256, SIDE = 2 * REACH + 1 };
    rng random = {3};
    world *place = world_of(&random, (landscape){SIDE, SIDE, 0, 0, 0, 150, 0, 0});
    maps all = open_every_way(place, 0);
    size_t clear = 0;
    for (int32_t dy = 0; dy <= REACH; dy++) {
        rays batch = {.count = 0};
        for (int32_t dx = -REACH; dx <= REACH; dx++) {
            ledge_point eye = {REACH + dx % 2 * (REACH - abs(dx)) / 2,
                               random_between(&random, 0, REACH), 1};
            add_ray(&batch, eye, POINT(eye.x + dx, eye.y + dy, random_between(&random, 0, 2)));
        }
        clear += check_rays(&all, &batch);
    }
    assert_in_range(clear, REACH * SIDE / 10, REACH * SIDE * 9 / 10);
    close_all(&all);
    world_destroy(place);
}

static void test_two_walls_shut_the_corner_between_them(void **state) {
    (void)state;
    enum { SIDE = 18 };
    for (int32_t corner = 0; corner < 2 * (SIDE - 1) * (SIDE - 1); corner += 7) {
        int32_t x = corner / 2 % (SIDE - 1), y = corner / 2 / (SIDE - 1), turn = corner % 2;
        world *place = world_create(SIDE, SIDE, 1);
        place->ground[y * SIDE + x + turn] = LEDGE_GROUND_WALL;
        place->ground[(y + 1) * SIDE + x + !turn] = 2;
        maps all = open_every_way(place, 0);
        rays batch = {.count = 0};
        for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
            ledge_point eye = {cell % SIDE, cell / SIDE, 1 + cell % 2};
            add_ray(&batch, eye, POINT(2 * x + 1 - eye.x, 2 * y + 1 - eye.y, 1 + cell % 3));
        }
        check_rays(&all, &batch);
        close_all(&all);
        world_destroy(place);
    }
}

static size_t plain_view(const ledge_map *map, ledge_point eye, int32_t radius, int32_t target_eye,
                         ledge_point *floors) {
    size_t count = 0;
    for (int32_t y = eye.y - radius; y <= eye.y + radius; y++) {
        for (int32_t x = eye.x - radius; x <= eye.x + radius; x++) {
            ledge_solid solids[LEDGE_MAX_SOLIDS];
            size_t height;
            if ((x - eye.x) * (x - eye.x) + (y - eye.y) * (y - eye.y) > radius * radius ||
                ledge_solids(map, x, y, LEDGE_STOPS_BODIES, solids, &height) != LEDGE_OK)
                continue;
            for (size_t i = 0; i < height && solids[i].top != INT32_MAX; i++)
                if (plain_sight(map, eye, POINT(x, y, solids[i].top), target_eye))
                    floors[count++] = POINT(x, y, solids[i].top);
        }
    }
    return count;
}

static void check_view(rng *random, const maps *all, ledge_point eye, int32_t radius,
                       int32_t target_eye) {
    static ledge_point wanted[1 << 16], got[1 << 16];
    size_t count = plain_view(all->opened[0], eye, radius, target_eye, wanted), found;
    for (size_t way = 0; way < WAYS; way++) {
        size_t capacity =
            one_in(random, 2) ? COUNT(got) - 1 : count - count * one_in(random, 2) / 3;
        got[capacity] = POINT(-7, -7, -7);
        assert_status(ledge_view(all->opened[way], eye, radius, target_eye, capacity ? got : NULL,
                                 capacity, &found),
                      capacity < count ? LEDGE_SHORT_BUFFER : LEDGE_OK);
        assert_int_equal(found, count);
        assert_memory_equal(got, wanted, (capacity < count ? capacity : count) * sizeof *got);
        assert_point(got[capacity], POINT(-7, -7, -7));
    }
}

static void test_views_at_every_radius(void **state) {
    (void)state;
    static const int32_t lifts[] = {0, 1, 2, 5, 700, 32000, 70000, INT32_MAX};
    rng random = {4};
    for (size_t i = 0; i < COUNT(landscapes); i++) {
        landscape land = landscapes[i];
        world *place = world_of(&random, land);
        maps all = open_every_way(place, (size_t)land.slabs);
        for (int32_t radius = 0; radius <= 70; radius += radius < 36 ? 1 : 17) {
            int32_t x = random_between(&random, -3, land.width + 3);
            int32_t y = random_between(&random, -3, land.height + 3);
            ledge_point eye = over_ground(&random, place, x, y, 3 * land.roughness + 2);
            if (one_in(&random, 8)) eye.z = random_between(&random, -40000, 40000);
            check_view(&random, &all, eye, radius,
                       lifts[random_between(&random, 0, one_in(&random, 4) ? 7 : 3)]);
        }
        close_all(&all);
        world_destroy(place);
    }
}

/* Level ground with low bumps is full of ties, and a slope's rounding is worst at great heights. */
static void test_views_with_ties_and_at_great_heights(void **state) {
    (void)state;
    static const int32_t scales[] = {1, 7, 1000, 10000};
    rng random = {5};
    for (size_t round = 0; round < 60; round++) {
        int32_t scale = scales[round % COUNT(scales)],
                base = round % 3 ? -scale : -LEDGE_MAX_HEIGHT;
        world *place = world_of(&random, (landscape){70, 70, base, 0, 0, 200, 0, 0});
        for (int32_t cell = 0; cell < 70 * 70; cell++)
            if (one_in(&random, 12))
                place->ground[cell] =
                    (int16_t)(base + scale * random_between(&random, 0, 3) + one_in(&random, 4));
        maps all = open_every_way(place, 0);
        for (int i = 0; i < 3; i++) {
            ledge_point eye = over_ground(&random, place, random_between(&random, 28, 42), 35, 0);
            eye.z = base + scale * random_between(&random, 1, 4);
            check_view(&random, &all, eye, LDG_FAN_RADIUS - i / 2,
                       scale * random_between(&random, 0, 1));
        }
        close_all(&all);
        world_destroy(place);
    }
}

/* Boxes that stand on the ground, on each other, on walls, and now and then in the air. */
static void test_views_among_doors(void **state) {
    (void)state;
    rng random = {7};
    for (int32_t round = 0; round < 80; round++) {
        int32_t width = random_between(&random, 4, 80), height = random_between(&random, 4, 80);
        world *place = world_of(&random, (landscape){width, height, 0, 0, 3, round % 2 * 90, 0, 0});
        for (int i = 0; i < 8; i++) {
            ledge_box door = {random_between(&random, 0, width - 4),
                              random_between(&random, 0, height - 4),
                              random_between(&random, 1, 4),
                              random_between(&random, 1, 4),
                              one_in(&random, 40) * 4,
                              one_in(&random, 40) ? LEDGE_MAX_HEIGHT
                                                  : random_between(&random, 5, 12),
                              0,
                              one_in(&random, 40)};
            world_add(place, door);
        }
        maps all = open_every_way(place, 0);
        ledge_point eye = over_ground(&random, place, random_between(&random, 0, width),
                                      random_between(&random, 0, height), 14);
        check_view(&random, &all, eye, round % 4 ? random_between(&random, 0, 32) : 32,
                   one_in(&random, 4) ? 1000 : 2);
        close_all(&all);
        world_destroy(place);
    }
}

static ledge_point point_near(rng *random, const world *place, ledge_point from, int32_t range) {
    int32_t x = from.x + random_between(random, -range, range);
    return over_ground(random, place, x, from.y + random_between(random, -range, range), 12);
}

static rays grazing_rays(rng *random, const maps *all, const world *place, int32_t range) {
    rays batch = {.count = 0};
    while (batch.count < MOST_RAYS) {
        ledge_point eye = point_near(random, place, POINT(place->width / 2, place->height / 2, 0),
                                     (place->width + place->height) / 4 + 1);
        add_grazing_rays(&batch, all->opened[0], eye, point_near(random, place, eye, range));
    }
    return batch;
}

/* Thin boxes, glass, smoke and set cells: baked, as doors, and as boxes both small and large. */
static world *world_with_features(rng *random, int32_t round, size_t *baked) {
    static const uint32_t mixes[] = {FEATURE_THIN, FEATURE_STOPS, FEATURE_THIN | FEATURE_STOPS,
                                     FEATURE_THIN | FEATURE_STOPS | FEATURE_CHANGES};
    int32_t side = round % 5 ? random_between(random, 6, 40) : 90;
    world *place = world_of(random, (landscape){side, side + round % 7, 0, round % 3 * 20,
                                                round % 2 * 2, round % 3 * 60, round % 4, 0});
    for (int32_t left = round % 3; left >= 0; left--)
        world_add_features(random, place, mixes[round % COUNT(mixes)]);
    if (side == 90 && round % 2) {
        world_add(place, (ledge_box){1, 2, 85, 83, 30, 32, 0, LEDGE_BOX_PASSES_SHOTS});
        world_change_cells(place, (world_change){9, 3, 80, 85, 1, 0, false});
        world_change_cells(place, (world_change){30, 30, 20, 9, .restores = true});
    }
    *baked = place->box_count * (size_t)random_between(random, 1, 3) / 3;
    return place;
}

static void test_rays_among_thin_boxes_glass_and_changes(void **state) {
    (void)state;
    rng random = {9};
    int32_t with_faces = 0;
    for (int32_t round = 0; round < 60; round++) {
        size_t baked;
        world *place = world_with_features(&random, round, &baked);
        maps all = open_every_way(place, baked);
        rays batch = grazing_rays(&random, &all, place, round % 6 ? 9 : 60);
        check_rays_for(&all, &batch, LEDGE_STOPS_SIGHT);
        check_rays_for(&all, &batch, LEDGE_STOPS_SHOTS);
        with_faces += !all.opened[0]->skyline || all.opened[0]->skyline->faces.count > 0;
        close_all(&all);
        world_destroy(place);
    }
    assert_in_range(with_faces, 50, 60);
}

static bool scenery_takes(const ledge_map *map, ledge_point eye, int32_t radius) {
#if LDG_HAVE_AVX2
    static ldg_scenery scenery;
    ldg_view view = {eye, radius, 0, NULL, 0, 0};
    ldg_rect around = {eye.x - radius, eye.y - radius, eye.x + radius, eye.y + radius};
    ldg_rect square = ldg_rect_within(
        around, (ldg_rect){0, 0, ledge_map_width(map) - 1, ledge_map_height(map) - 1});
    if (map->skyline)
        return ldg_has_scenery(map, square) && ldg_scenery_gather(map, &view, square, &scenery);
#endif
    (void)eye;
    (void)radius;
    return !map->skyline;
}

static void test_views_among_bridges_and_thin_boxes(void **state) {
    (void)state;
    rng random = {10};
    int32_t by_fan = 0;
    for (int32_t round = 0; round < 90; round++) {
        size_t baked;
        world *place = world_with_features(&random, round, &baked);
        maps all = open_every_way(place, baked);
        for (int i = 0; i < 3; i++) {
            ledge_point eye = point_near(
                &random, place, POINT(place->width / 2, place->height / 2, 0), place->width / 2);
            int32_t radius = i ? random_between(&random, 0, 16) : LDG_FAN_RADIUS;
            check_view(&random, &all, eye, radius, random_between(&random, 0, 7));
            by_fan += scenery_takes(all.opened[0], eye, radius);
        }
        close_all(&all);
        world_destroy(place);
    }
    assert_in_range(by_fan, 100, 270);
}

/* Open ground, with so few things on it that the map keeps its canopy. */
static void test_short_rays_over_the_canopy(void **state) {
    (void)state;
    static const landscape open[] = {{101, 90, 0, 0, 1, 9000, 0, 0},
                                     {97, 103, -32000, 100, 2, 0, 0, 0},
                                     {96, 96, 31990, -100, 2, 9000, 0, 3}};
    rng random = {11};
    for (size_t i = 0; i < COUNT(open); i++) {
        world *place = world_of(&random, open[i]);
        for (int32_t y = 9; y < 90; y += 70)
            world_add(place, (ledge_box){y, y, 3, 1, open[i].base, open[i].base + 9, 0,
                                         LEDGE_BOX_SIDE(0, 1)});
        maps all = open_every_way(place, i == 2 ? 0 : place->box_count);
        if (all.opened[0]->skyline) assert_non_null(all.opened[0]->skyline->canopy);
        for (int round = 0; round < 12; round++) {
            rays batch = grazing_rays(&random, &all, place, LDG_CANOPY_LONGEST + round % 2);
            for (size_t ray = 0; round % 3 == 0 && ray < batch.count; ray++) batch.eyes[ray].z += 2;
            assert_in_range(check_rays(&all, &batch), MOST_RAYS / 4, MOST_RAYS - 1);
        }
        close_all(&all);
        world_destroy(place);
    }
}

static void test_the_fan_has_the_size_that_it_claims(void **state) {
    (void)state;
    ldg_fan *fan = ldg_fan_create();
    int64_t widest = 0;
    for (int32_t u = 1; u <= LDG_FAN_RADIUS; u++)
        widest = ldg_max(widest, fan->needed[LDG_FAN_RADIUS][u]);
    assert_int_equal(widest, LDG_FAN_WIDEST);
    assert_int_equal(widest % LDG_FAN_BUNCH, 0);
    assert_int_equal(fan->first[LDG_FAN_RADIUS + 1], LDG_FAN_NODES);
    free(fan);
}

/* Decks over rough ground, so that nearly each cell is a column of its own. */
static void check_decks(int32_t side, int32_t decks, size_t least_columns) {
    enum { DECK = 12, SPREAD = 30000 };
    rng random = {6};
    world *place = world_of(&random, (landscape){side, side, -SPREAD, 0, SPREAD - 1, 0, 0, 0});
    for (int32_t deck = 0; deck < decks; deck++) {
        for (int32_t x = deck; x < side; x += side / 8) {
            int32_t bottom = deck * DECK + x * 8 / side;
            world_add(place, (ledge_box){x, 0, within(side / 8 - deck % 2, side - x + 1), side,
                                         bottom, bottom + 2, 0, 0});
        }
    }
    maps all = open_every_way(place, place->box_count);
    if (all.opened[0]->skyline)
        assert_in_range(all.opened[0]->skyline->columns.count, least_columns, INT16_MAX);
    for (int round = 0; round < 8; round++) {
        rays batch = {.count = 0};
        while (batch.count < MOST_RAYS) {
            ledge_point eye = over_ground(&random, place, random_between(&random, 0, side),
                                          random_between(&random, 0, side), 0);
            ledge_point target =
                over_ground(&random, place, eye.x + random_between(&random, -20, 20),
                            eye.y + random_between(&random, -20, 20), 0);
            eye.z = random_between(&random, -DECK, decks * DECK);
            target.z = eye.z + random_between(&random, -DECK / 2, DECK / 2);
            add_ray(&batch, eye, target);
        }
        assert_in_range(check_rays(&all, &batch), MOST_RAYS / 10, MOST_RAYS * 9 / 10);
    }
    close_all(&all);
    world_destroy(place);
}

static void test_more_storeys_and_more_columns_than_the_table_holds(void **state) {
    (void)state;
    check_decks(96, LDG_INTERNED_SPANS + 1, LDG_FIRST_INTERNED + 1);
    check_decks(320, 1, 32000);
}

/* A height at a border that is off by one shows where a ray only just meets a slab's edge. */
static void test_steep_rays_that_graze_thin_slabs(void **state) {
    (void)state;
    static const int32_t sides[] = {12, 40, 257}, heights[] = {9, 300, 16000};
    rng random = {8};
    for (size_t i = 0; i < COUNT(sides) * COUNT(heights); i++) {
        int32_t side = sides[i % COUNT(sides)], height = heights[i / COUNT(sides)];
        world *place = world_of(&random, (landscape){side, side, -height - 1, 0, 0, 0, 0, 0});
        for (int slab = 0; slab < 40; slab++) {
            int32_t size = random_between(&random, 1, side / 4),
                    bottom = random_between(&random, -height, height);
            world_add(place, (ledge_box){random_between(&random, 0, side - size),
                                         random_between(&random, 0, side - size), size, size,
                                         bottom, bottom + 1, 0, 0});
        }
        maps all = open_every_way(place, place->box_count);
        for (int round = 0; round < 4; round++) {
            rays batch = {.count = 0};
            while (batch.count + 2 <= MOST_RAYS) {
                ledge_point ends[2];
                for (size_t end = 0; end < COUNT(ends); end++) {
                    ends[end].x = random_between(&random, 0, side - 1);
                    ends[end].y = random_between(&random, 0, side - 1);
                    ends[end].z = random_between(&random, -height, height);
                }
                ledge_point other =
                    POINT(ends[1].x, ends[1].y, random_between(&random, -height, height));
                if (!plain_sight(all.opened[0], ends[0], ends[1], 0) &&
                    plain_sight(all.opened[0], ends[0], other, 0))
                    add_rays_between(&batch, all.opened[0], ends[0], ends[1], other);
            }
            assert_int_equal(check_rays(&all, &batch), batch.count / 2);
        }
        close_all(&all);
        world_destroy(place);
    }
}

static ledge_info info_of(const ledge_map *map) {
    ledge_info info = LEDGE_INFO_INIT;
    assert_status(ledge_map_info(map, &info), LEDGE_OK);
    return info;
}

static void test_memory_and_the_choice_of_kernel(void **state) {
    (void)state;
    static const int32_t sizes[][2] = {{256, 256}, {513, 300}, {8, 9000},
                                       {16, 9000}, {9000, 8},  {32768, 2}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        int32_t cells = sizes[i][0] * sizes[i][1];
        world *place = world_create(sizes[i][0], sizes[i][1], 4);
        place->surfaces[0] = LEDGE_SURFACE_WATER;
        maps all = open_every_way(place, 0);
        for (size_t way = 0; way < WAYS; way++) {
            ledge_info info = info_of(all.opened[way]);
            assert_in_range(info.bytes, 2 * cells, (ways[way] == LEDGE_MAP_LEAN ? 3 : 6) * cells);
            if (way > 0 || i == 0) assert_int_equal(info.simd, way == 0 && ldg_cpu_has_avx2());
        }
        close_all(&all);
        world_destroy(place);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_small_worlds_at_every_batch_length),
        cmocka_unit_test(test_grazing_rays_at_every_range),
        cmocka_unit_test(test_every_direction_past_lone_walls),
        cmocka_unit_test(test_two_walls_shut_the_corner_between_them),
        cmocka_unit_test(test_views_at_every_radius),
        cmocka_unit_test(test_views_with_ties_and_at_great_heights),
        cmocka_unit_test(test_views_among_doors),
        cmocka_unit_test(test_rays_among_thin_boxes_glass_and_changes),
        cmocka_unit_test(test_views_among_bridges_and_thin_boxes),
        cmocka_unit_test(test_short_rays_over_the_canopy),
        cmocka_unit_test(test_the_fan_has_the_size_that_it_claims),
        cmocka_unit_test(test_more_storeys_and_more_columns_than_the_table_holds),
        cmocka_unit_test(test_steep_rays_that_graze_thin_slabs),
        cmocka_unit_test(test_memory_and_the_choice_of_kernel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
