#include "support/world.h"

#include "support/reference.h"

#include <stdio.h>
#include <stdlib.h>

void check_point(ledge_point got, ledge_point wanted, const char *file, int line) {
    if (got.x == wanted.x && got.y == wanted.y && got.z == wanted.z) return;
    print_error("[%d, %d, %d] is not [%d, %d, %d]\n", got.x, got.y, got.z, wanted.x, wanted.y,
                wanted.z);
    _fail(file, line);
}

int32_t random_between(rng *random, int32_t low, int32_t high) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)((random->state >> 32) * choices >> 32));
}

bool one_in(rng *random, int32_t odds) {
    return random_between(random, 1, odds) == 1;
}

world *world_create(int32_t width, int32_t height, int32_t cell_size) {
    world *place = calloc(1, sizeof *place);
    place->width = width;
    place->height = height;
    place->cell_size = cell_size;
    place->baked = WORLD_MAX_BOXES;
    place->ground = calloc((size_t)width * height + 1, sizeof *place->ground);
    place->surfaces = calloc((size_t)width * height + 1, 1);
    return place;
}

void world_destroy(world *place) {
    free(place->ground);
    free(place->surfaces);
    free(place);
}

void world_add(world *place, ledge_box box) {
    assert_true(place->box_count < WORLD_MAX_BOXES);
    place->boxes[place->box_count++] = box;
}

void world_link(world *place, ledge_link link) {
    assert_true(place->link_count < WORLD_MAX_LINKS);
    place->links[place->link_count++] = link;
}

void world_change_cells(world *place, world_change change) {
    assert_true(place->change_count < WORLD_MAX_CHANGES);
    place->changes[place->change_count++] = change;
}

world *world_from_text(int32_t cell_size, const char *text) {
    int32_t cells = 0, rows = 0;
    for (const char *at = text; *at; at++) {
        rows += *at == '\n';
        cells += *at > ' ' && at[1] <= ' ';
    }
    assert_true(rows > 0 && cells % rows == 0);
    world *place = world_create(rows ? cells / rows : 0, rows, cell_size);
    for (int32_t cell = 0; cell < cells; cell++) {
        while (*text <= ' ') text++;
        place->ground[cell] = (int16_t)(*text == '#'   ? LEDGE_GROUND_WALL
                                        : *text == '.' ? LEDGE_GROUND_VOID
                                                       : strtol(text, NULL, 10));
        while (*text > ' ') text++;
        if (text[-1] == '~') place->surfaces[cell] = LEDGE_SURFACE_WATER;
        if (text[-1] == '!') place->surfaces[cell] = LEDGE_SURFACE_NO_WALK;
    }
    return place;
}

world *world_random(rng *random, int32_t largest_side) {
    static const int32_t cell_sizes[] = {1, 1, 2, 4, 4, 16};
    int32_t width = random_between(random, 1, largest_side);
    int32_t height = random_between(random, 1, largest_side);
    int32_t unit = cell_sizes[random_between(random, 0, COUNT(cell_sizes) - 1)];
    world *place = world_create(width, height, unit);
    int32_t base = one_in(random, 4) ? random_between(random, -31000, 31000) : 0;
    int32_t bump_odds = random_between(random, 1, 12), gap_odds = random_between(random, 4, 80);
    int32_t paint_odds = one_in(random, 2) ? 8 : 1000000;
    for (int32_t cell = 0; cell < width * height; cell++) {
        int32_t bump = one_in(random, bump_odds) ? random_between(random, -2 * unit, 3 * unit) : 0;
        place->ground[cell] = (int16_t)(base + bump);
        if (one_in(random, gap_odds))
            place->ground[cell] = one_in(random, 3) ? LEDGE_GROUND_VOID : LEDGE_GROUND_WALL;
        if (one_in(random, paint_odds))
            place->surfaces[cell] = (uint8_t)random_between(random, 1, 3);
    }
    int32_t boxes = one_in(random, 4) ? 0 : random_between(random, 1, 2 * largest_side);
    while (boxes-- > 0 && place->box_count < WORLD_MAX_BOXES / 2)
        world_add(place, random_box(random, place));
    return place;
}

static int32_t some_ground_height(const world *place, int32_t x, int32_t y) {
    int32_t cells = place->width * place->height;
    for (int32_t i = 0; i < cells; i++) {
        int32_t z = place->ground[(y * place->width + x + i) % cells];
        if (abs(z) <= LEDGE_MAX_HEIGHT) return z;
    }
    return 0;
}

static int32_t random_length(rng *random, int32_t most) {
    return random_between(random, 1, most > 3 && !one_in(random, 6) ? 3 : most);
}

ledge_box random_box(rng *random, const world *place) {
    ledge_box box = {0};
    int32_t unit = place->cell_size;
    box.x = random_between(random, 0, place->width - 1);
    box.y = random_between(random, 0, place->height - 1);
    box.w = random_length(random, place->width - box.x);
    box.h = random_length(random, place->height - box.y);
    box.bottom = some_ground_height(place, box.x, box.y) + random_between(random, -unit, 6 * unit);
    box.top = box.bottom + random_between(random, 1, 2 * unit);
    if (one_in(random, 5)) box.surface = random_between(random, 1, 3);
    if (one_in(random, 5)) box.flags = LEDGE_BOX_SEE_THROUGH;
    return box;
}

static int32_t maybe(rng *random, int32_t low, int32_t high) {
    return one_in(random, 2) ? LEDGE_DEFAULT : random_between(random, low, high);
}

ledge_body random_body(rng *random, const world *place) {
    int32_t unit = place->cell_size;
    ledge_body body = LEDGE_BODY_INIT;
    body.height = maybe(random, 1, 3 * unit);
    body.eye = maybe(random, 0, 3 * unit);
    body.step = maybe(random, 0, 2 * unit);
    body.jump = maybe(random, 0, 7 * unit);
    body.drop = maybe(random, 0, 5 * unit);
    body.safe_fall = maybe(random, 0, 2 * unit);
    body.fatal_fall = maybe(random, 1, 6 * unit);
    body.avoid = one_in(random, 3) ? (uint32_t)random_between(random, 0, 15) : 0;
    body.open_sides = maybe(random, 0, 2);
    body.jump_cost = maybe(random, 0, 300);
    return body;
}

ledge_reach random_reach(rng *random, const world *place) {
    ledge_reach reach = LEDGE_REACH_INIT(LEDGE_SPHERE, 0);
    reach.shape = random_between(random, LEDGE_SPHERE, LEDGE_SQUARE);
    reach.range = random_between(random, 0, 8 * place->cell_size);
    if (reach.shape != LEDGE_SPHERE) {
        reach.up = maybe(random, 0, 4 * place->cell_size);
        reach.down = maybe(random, 0, 4 * place->cell_size);
    }
    return reach;
}

ledge_point random_point(rng *random, const world *place) {
    static const int32_t far[] = {INT32_MIN, -32769, -32768, -32001,
                                  32000,     32767,  32768,  INT32_MAX};
    ledge_point point;
    point.x = random_between(random, 0, place->width - 1);
    point.y = random_between(random, 0, place->height - 1);
    ref_column column = ref_solids(place, point.x, point.y, LEDGE_STOPS_BODIES);
    point.z = column.count > 0 && column.solids[0].top < REF_FAR
                  ? (int32_t)column.solids[random_between(random, 0, column.count - 1)].top
                  : some_ground_height(place, point.x, point.y);
    if (one_in(random, 2)) point.z += random_between(random, -1, 3 * place->cell_size);
    if (one_in(random, 60)) point.z = far[random_between(random, 0, COUNT(far) - 1)];
    if (one_in(random, 200)) point.x = one_in(random, 2) ? place->width : INT32_MIN;
    if (one_in(random, 200)) point.y = one_in(random, 2) ? -1 : INT32_MAX;
    return point;
}

/* Boxes before `baked` become terrain, and those from there to `added` become doors. */
static ledge_map *build(const world *place, size_t baked, size_t added, uint32_t flags) {
    ledge_builder *builder;
    assert_status(ledge_builder_create(place->width, place->height, place->cell_size, &builder),
                  LEDGE_OK);
    for (int32_t y = 0; y < place->height; y++) {
        size_t row = (size_t)y * place->width;
        assert_status(ledge_builder_set_ground(builder, 0, y, place->ground + row, place->width),
                      LEDGE_OK);
        for (int32_t x = 0; x < place->width; x++)
            assert_int_equal(ledge_builder_set_surface(builder, x, y, place->surfaces[row + x]), 0);
    }
    for (size_t i = 0; i < added; i++) {
        char name[24];
        (void)snprintf(name, sizeof name, "%zu", i);
        assert_status(i < baked ? ledge_builder_add_box(builder, &place->boxes[i])
                                : ledge_builder_add_door(builder, name, &place->boxes[i]),
                      LEDGE_OK);
    }
    for (size_t i = 0; i < place->link_count; i++)
        assert_status(ledge_builder_add_link(builder, &place->links[i]), LEDGE_OK);
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.flags = flags;
    ledge_map *map;
    assert_status(ledge_builder_build(builder, &options, &map), LEDGE_OK);
    ledge_builder_destroy(builder);
    return map;
}

ledge_map *world_bake(const world *place, uint32_t flags) {
    assert_int_equal(place->change_count, 0);
    return build(place, place->box_count, place->box_count, flags);
}

static void change_cells(ledge_map *instance, const world_change *change) {
    assert_status(change->restores
                      ? ledge_restore_cells(instance, change->x, change->y, change->w, change->h)
                      : ledge_set_cells(instance, change->x, change->y, change->w, change->h,
                                        change->ground, change->surface),
                  LEDGE_OK);
}

ledge_map *world_instance(const world *place, size_t baked, uint32_t flags) {
    size_t added = (baked + place->box_count) / 2;
    ledge_map *map = build(place, baked, added, flags), *instance;
    assert_status(ledge_map_fork(map, &instance), LEDGE_OK);
    ledge_map_close(map);
    /* Some cells change before the boxes come, and some after. */
    size_t changed = 0;
    while (changed < place->change_count / 2) change_cells(instance, &place->changes[changed++]);
    for (size_t i = added; i < place->box_count; i++) {
        char name[24];
        (void)snprintf(name, sizeof name, "%zu", i);
        assert_status(ledge_add_box(instance, name, &place->boxes[i]), LEDGE_OK);
    }
    while (changed < place->change_count) change_cells(instance, &place->changes[changed++]);
    return instance;
}

ledge_map *world_open(world *place, size_t baked, uint32_t flags) {
    place->baked = baked;
    return world_instance(place, baked, flags);
}

ledge_map *map_from_text(int32_t cell_size, const char *text, const ledge_box *boxes,
                         size_t count) {
    world *place = world_from_text(cell_size, text);
    for (size_t i = 0; i < count; i++) world_add(place, boxes[i]);
    ledge_map *map = world_bake(place, 0);
    world_destroy(place);
    return map;
}
