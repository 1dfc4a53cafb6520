/* Adds to a seeded world or body what the plain ones lack. */
#include "support/reference.h"

#include <stdlib.h>

uint32_t random_features(rng *random) {
    switch (random_between(random, 0, 7)) {
    case 0:
    case 1:
    case 2: return 0;
    case 3: return FEATURES_ALL;
    case 4: return (uint32_t)random_between(random, 0, FEATURES_ALL);
    default: return 1U << random_between(random, 0, 5);
    }
}

static int32_t ground_near(const world *place, int32_t x, int32_t y) {
    int32_t cells = place->width * place->height;
    for (int32_t i = 0; i < cells; i++) {
        int32_t z = place->ground[(y * place->width + x + i) % cells];
        if (abs(z) <= LEDGE_MAX_HEIGHT) return z;
    }
    return 0;
}

static uint32_t random_passes(rng *random) {
    static const uint32_t mixes[] = {0,
                                     LEDGE_BOX_PASSES_BODIES,
                                     LEDGE_BOX_PASSES_SIGHT,
                                     LEDGE_BOX_PASSES_SHOTS,
                                     LEDGE_BOX_PASSES_BODIES | LEDGE_BOX_PASSES_SIGHT,
                                     LEDGE_BOX_PASSES_BODIES | LEDGE_BOX_PASSES_SHOTS,
                                     LEDGE_BOX_PASSES_SIGHT | LEDGE_BOX_PASSES_SHOTS};
    return mixes[random_between(random, 0, COUNT(mixes) - 1)];
}

/* Most stand on the ground, as a sill, a fence or a wall. The others hang, as lintels do. */
static void make_thin(rng *random, const world *place, ledge_box *box) {
    static const int32_t sides[8][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                        {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const int32_t *side = sides[random_between(random, 0, one_in(random, 2) ? 3 : 7)];
    if (!one_in(random, 3)) {
        box->bottom = ground_near(place, box->x, box->y) - random_between(random, 0, 1);
        box->top = box->bottom + random_between(random, 1, 4 * place->cell_size);
    }
    if (side[0] == 0 && one_in(random, 2)) {
        box->w = random_between(random, 1, place->width - box->x);
        box->h = 1;
    } else if (side[1] == 0 && one_in(random, 2)) {
        box->w = 1;
        box->h = random_between(random, 1, place->height - box->y);
    }
    if (one_in(random, 5)) box->flags = LEDGE_BOX_ONE_WAY;
    box->flags |= LEDGE_BOX_SIDE(side[0], side[1]);
    box->surface = 0;
}

ledge_box random_box_with(rng *random, const world *place, uint32_t features) {
    ledge_box box = random_box(random, place);
    if (features & FEATURE_STOPS) box.flags = random_passes(random);
    if (features & FEATURE_THIN && !one_in(random, 4)) make_thin(random, place, &box);
    return box;
}

static ledge_point random_link_end(rng *random, const world *place, int32_t x, int32_t y) {
    ref_column column = ref_solids(place, x, y, LEDGE_STOPS_BODIES);
    if (column.count == 0 || column.solids[0].top == REF_FAR) return POINT(x, y, 0);
    int32_t z = (int32_t)column.solids[random_between(random, 0, column.count - 1)].top;
    if (column.count == 1 && z == place->ground[y * place->width + x] && one_in(random, 4))
        return POINT(x, y, LEDGE_DEFAULT);
    if (one_in(random, 4)) z += random_between(random, -2, 2) * place->cell_size;
    return POINT(x, y, z);
}

static int32_t coordinate_near(rng *random, int32_t at, int32_t spread, int32_t size) {
    return random_between(random, at > spread ? at - spread : 0,
                          at + spread < size ? at + spread : size - 1);
}

/* Half are ladders, which join the same floors as steps and jumps may, and half are portals. */
static ledge_link random_link(rng *random, const world *place) {
    ledge_link link = {.cost = LEDGE_DEFAULT};
    int32_t spread = one_in(random, 2) ? 1 : LEDGE_MAX_SIDE;
    int32_t x = random_between(random, 0, place->width - 1);
    int32_t y = random_between(random, 0, place->height - 1);
    link.from = random_link_end(random, place, x, y);
    x = coordinate_near(random, x, spread, place->width);
    y = coordinate_near(random, y, spread, place->height);
    link.to = random_link_end(random, place, x, y);
    if (one_in(random, 3)) link.kind = one_in(random, 2) ? 1 : LEDGE_MAX_LINK_KIND;
    if (!one_in(random, 3)) link.cost = random_between(random, 1, 400);
    if (one_in(random, 20)) link.cost = LEDGE_MAX_LINK_COST;
    if (one_in(random, 2)) link.flags = LEDGE_LINK_BOTH_WAYS;
    return link;
}

static world_change random_change(rng *random, const world *place) {
    ledge_box area = random_box(random, place);
    world_change change = {area.x, area.y, area.w, area.h, .restores = one_in(random, 5)};
    change.ground = ground_near(place, area.x, area.y);
    if (one_in(random, 2)) change.ground += random_between(random, -3, 3) * place->cell_size;
    if (one_in(random, 4))
        change.ground = one_in(random, 3) ? LEDGE_GROUND_VOID : LEDGE_GROUND_WALL;
    else if (one_in(random, 3))
        change.surface = random_between(random, 1, 3);
    return change;
}

void world_add_features(rng *random, world *place, uint32_t features) {
    int32_t most = place->width + place->height < 30 ? place->width + place->height : 30;
    if (features & (FEATURE_STOPS | FEATURE_THIN)) {
        /* They are shuffled in, so that any kind of box may be baked, a door or added. */
        for (int32_t left = random_between(random, 1, most); left > 0; left--) {
            world_add(place, random_box_with(random, place, features));
            ledge_box *last = &place->boxes[place->box_count - 1], box = *last;
            ledge_box *other = last - random_between(random, 0, (int32_t)place->box_count - 1);
            *last = *other;
            *other = box;
        }
    }
    if (features & FEATURE_LINKS)
        for (int32_t left = random_between(random, 1, most); left > 0; left--)
            world_link(place, random_link(random, place));
    if (features & FEATURE_CHANGES)
        for (int32_t left = random_between(random, 1, 6); left > 0; left--)
            world_change_cells(place, random_change(random, place));
}

int32_t random_width(rng *random, uint32_t features) {
    if (!(features & FEATURE_WIDE)) return 1;
    if (one_in(random, 20)) return random_between(random, 5, LEDGE_MAX_WIDTH);
    return one_in(random, 4) ? random_between(random, 1, 4) : random_between(random, 2, 3);
}

void body_add_features(rng *random, ledge_body *body, uint32_t features) {
    if (features & FEATURE_WIDE) body->width = random_width(random, features);
    if (features & FEATURE_LINKS && one_in(random, 2))
        body->links = one_in(random, 2) ? UINT32_MAX : (uint32_t)random_between(random, 0, 3);
    if (!(features & FEATURE_COSTS)) return;
    static const int32_t diagonals[] = {70, 70, 71, 98, 100, 139, 140, 141, 175, 1000};
    if (one_in(random, 4)) body->directions = 4;
    if (one_in(random, 2))
        body->diagonal_cost = diagonals[random_between(random, 0, COUNT(diagonals) - 1)];
    if (one_in(random, 2)) body->hurt_cost = random_between(random, 0, 3) * 150;
    for (int32_t surface = 0; surface < 4; surface++)
        if (one_in(random, surface ? 2 : 6))
            body->costs[surface] =
                (uint16_t)(one_in(random, 8) ? 10000 : random_between(random, 100, 1200));
}
