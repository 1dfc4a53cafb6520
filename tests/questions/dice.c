#include "questions/dice.h"

#include <stdio.h>

static uint32_t roll_bits(dice *from, uint32_t span) {
    uint32_t bits = 0;
    if (from->left > 0) {
        for (; span > 0 && from->left > 0; span >>= 8, from->left--)
            bits = bits << 8 | *from->bytes++;
        return bits;
    }
    from->state = from->state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(from->state >> 32);
}

int32_t roll(dice *from, int32_t low, int32_t high) {
    uint32_t span = (uint32_t)high - (uint32_t)low;
    return (int32_t)(low + roll_bits(from, span) % ((int64_t)span + 1));
}

int32_t roll_wild(dice *from, int32_t low, int32_t high) {
    static const int32_t extremes[] = {
        INT32_MIN,        INT32_MIN + 1, INT16_MIN, -LEDGE_MAX_HEIGHT, -1,       0,
        LEDGE_MAX_HEIGHT, INT16_MAX,     65536,     INT32_MAX - 1,     INT32_MAX};
    switch (roll(from, 0, 127)) {
    case 1: return roll(from, INT32_MIN, INT32_MAX);
    case 2:
    case 3: return extremes[roll(from, 0, (int32_t)(sizeof extremes / sizeof *extremes) - 1)];
    default: return roll(from, low, high);
    }
}

static int32_t roll_optional(dice *from, int32_t low, int32_t high) {
    return roll(from, 0, 1) ? roll_wild(from, low, high) : LEDGE_DEFAULT;
}

ledge_body roll_body(dice *from, int32_t cell_size) {
    ledge_body body = LEDGE_BODY_INIT;
    body.height = roll_optional(from, 1, 3 * cell_size);
    body.eye = roll_optional(from, 0, 3 * cell_size);
    body.step = roll_optional(from, 0, 2 * cell_size);
    body.jump = roll_optional(from, 0, 3 * cell_size);
    body.drop = roll_optional(from, 0, 4 * cell_size);
    body.safe_fall = roll_optional(from, 0, 2 * cell_size);
    body.fatal_fall = roll_optional(from, 1, 6 * cell_size);
    body.avoid = (uint32_t)roll_wild(from, 0, 3) << 2;
    body.open_sides = roll_optional(from, 0, 2);
    body.jump_cost = roll_optional(from, 0, 300);
    if (roll(from, 0, 1) == 0) return body;
    body.width = roll_optional(from, 1, 3);
    body.directions = roll(from, 0, 3) == 1 ? roll_wild(from, 4, 4) : LEDGE_DEFAULT;
    body.diagonal_cost = roll_optional(from, 70, 200);
    body.hurt_cost = roll_optional(from, 0, 900);
    body.links = (uint32_t)roll_wild(from, 0, 3);
    int32_t surface = roll(from, 0, 3);
    body.costs[surface] = (uint16_t)roll_wild(from, 100, 400);
    return body;
}

ledge_reach roll_reach(dice *from, int32_t cell_size) {
    ledge_reach reach = LEDGE_REACH_INIT(LEDGE_SPHERE, 0);
    reach.shape = roll_wild(from, LEDGE_SPHERE, LEDGE_SQUARE);
    reach.range = roll_wild(from, 0, 16 * cell_size);
    if (reach.shape != LEDGE_SPHERE) reach.up = roll_optional(from, 0, 4 * cell_size);
    if (reach.shape != LEDGE_SPHERE) reach.down = roll_optional(from, 0, 4 * cell_size);
    return reach;
}

static int32_t clamp(int64_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : (int32_t)value;
}

static int32_t roll_coordinate(dice *from, int32_t near, int32_t spread, int32_t size) {
    return roll_wild(from, clamp((int64_t)near - spread, 0, size - 1),
                     clamp((int64_t)near + spread, 0, size - 1));
}

ledge_point roll_point(dice *from, const ledge_map *map, ledge_point near, int32_t spread) {
    ledge_point point = {0, 0, INT32_MAX};
    point.x = roll_coordinate(from, near.x, spread, ledge_map_width(map));
    point.y = roll_coordinate(from, near.y, spread, ledge_map_height(map));
    if ((roll(from, 0, 1) ? ledge_floor : ledge_lowest_floor)(map, &point) != LEDGE_OK) point.z = 0;
    int32_t lift = roll(from, 0, 1) * 2 * ledge_map_cell_size(map);
    point.z = roll_wild(from, point.z, point.z + lift);
    return point;
}

ledge_box roll_box(dice *from, ledge_point near, int32_t cell_size) {
    ledge_box box = {near.x, near.y, 0, 0, 0, 0, 0, 0};
    int32_t z = clamp(near.z, -LEDGE_MAX_HEIGHT, LEDGE_MAX_HEIGHT);
    box.w = roll_wild(from, 1, 4);
    box.h = roll_wild(from, 1, 4);
    int32_t bottom = z + cell_size * roll(from, -1, 3);
    box.bottom = roll_wild(from, bottom, bottom);
    box.top = roll_wild(from, bottom + 1, bottom + 2 * cell_size);
    box.surface = roll_wild(from, 0, 3);
    box.flags = (uint32_t)roll_wild(from, 0, 4) / 4;
    return box;
}

uint32_t roll_box_flags(dice *from) {
    uint32_t passes = roll(from, 0, 1) ? (uint32_t)roll_wild(from, 0, 6) * 2 : 0;
    int32_t dx = roll(from, -1, 1), dy = roll(from, -1, 1);
    if (roll(from, 0, 3) == 0) return passes;
    return LEDGE_BOX_SIDE(dx, dy) | (roll(from, 0, 7) == 1 ? LEDGE_BOX_ONE_WAY : passes);
}

static int32_t wave(int32_t at, int32_t period) {
    int32_t phase = at % (2 * period);
    return phase < period ? phase : 2 * period - phase;
}

static int16_t hill_height(int32_t x, int32_t y, int32_t cell_size) {
    return (int16_t)((wave(x + y / 3, 37) + wave(y, 23) * wave(x, 11) / 8 - 20) * cell_size / 3);
}

static int16_t roll_ground(dice *from, landscape kind, int32_t x, int32_t y, int32_t cell_size) {
    int32_t luck = roll(from, 0, 63);
    if (kind == MAZE) return (x % 9 == 0 || y % 7 == 0) && luck > 12 ? LEDGE_GROUND_WALL : 0;
    if (kind >= TOWN && luck < 2) return luck ? LEDGE_GROUND_WALL : LEDGE_GROUND_VOID;
    return (int16_t)(hill_height(x, y, cell_size) + (luck == 2 ? 2 * cell_size : luck % 2));
}

static ledge_point roll_on_the_hills(dice *from, int32_t side, int32_t cell_size) {
    ledge_point point;
    point.x = roll(from, 0, side - 1);
    point.y = roll(from, 0, side - 1);
    point.z = hill_height(point.x, point.y, cell_size);
    return point;
}

/* Links and boxes that make no sense are refused, and so left out. */
static ledge_status add_links(dice *from, ledge_builder *builder, int32_t side, int32_t cell_size) {
    for (int32_t i = 0; i < side / 2; i++) {
        ledge_link link;
        link.from = roll_on_the_hills(from, side, cell_size);
        link.to = roll_on_the_hills(from, side, cell_size);
        link.to.x = roll_wild(from, link.to.x, link.to.x);
        link.kind = roll_wild(from, 0, 1);
        link.cost = roll_optional(from, 1, 900);
        link.flags = (uint32_t)roll_wild(from, 0, 1);
        if (ledge_builder_add_link(builder, &link) == LEDGE_OUT_OF_MEMORY)
            return LEDGE_OUT_OF_MEMORY;
    }
    return LEDGE_OK;
}

static ledge_status add_buildings(dice *from, ledge_builder *builder, landscape kind, int32_t side,
                                  int32_t cell_size) {
    for (int32_t i = 0; i < side * side / (kind == VILLAGE ? 20 : 40); i++) {
        ledge_point near = roll_on_the_hills(from, side, cell_size);
        ledge_box box = roll_box(from, near, cell_size);
        if (kind == VILLAGE) box.flags = roll_box_flags(from);
        char name[16];
        (void)snprintf(name, sizeof name, "%d", (int)i);
        (void)ledge_builder_set_surface(builder, near.y, near.x, box.surface);
        if (box.flags & LEDGE_BOX_SIDES) box.surface = 0;
        ledge_status status = i < 6 ? ledge_builder_add_door(builder, name, &box)
                                    : ledge_builder_add_box(builder, &box);
        if (status == LEDGE_OUT_OF_MEMORY) return status;
    }
    return LEDGE_OK;
}

ledge_status roll_map(dice *from, landscape kind, int32_t side, uint32_t flags, ledge_map **out) {
    int32_t cell_size = 1 << 2 * roll(from, 0, 2);
    ledge_builder *builder;
    *out = NULL;
    ledge_status status = ledge_builder_create(side, side, cell_size, &builder);
    for (int32_t cell = 0; cell < side * side && status == LEDGE_OK; cell++) {
        int16_t height = roll_ground(from, kind, cell % side, cell / side, cell_size);
        status = ledge_builder_set_ground(builder, cell % side, cell / side, &height, 1);
    }
    if (status == LEDGE_OK && kind >= TOWN)
        status = add_buildings(from, builder, kind, side, cell_size);
    if (status == LEDGE_OK && kind == VILLAGE) status = add_links(from, builder, side, cell_size);
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.flags = flags;
    if (status == LEDGE_OK) status = ledge_builder_build(builder, &options, out);
    ledge_builder_destroy(builder);
    return status;
}
