#include "stage.h"

size_t floors_of(const ledge_map *map, int32_t x, int32_t y, ledge_solid floors[LEDGE_MAX_SOLIDS]) {
    size_t count = 0;
    (void)ledge_solids(map, x, y, LEDGE_STOPS_BODIES, floors, &count);
    return count > 0 && floors[0].top == INT32_MAX ? 0 : count;
}

bool can_stand(const demo_stage *stage, ledge_point floor) {
    ledge_point fit;
    return ledge_nearest_fit(stage->map, floor, &stage->player, 0, &fit) == LEDGE_OK &&
           fit.z == floor.z;
}

static ledge_status flatten_cell(const ledge_map *map, int32_t x, int32_t y, ledge_builder *flat) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count = 0;
    (void)ledge_solids(map, x, y, LEDGE_STOPS_BODIES, solids, &count);
    if (count == 0) return LEDGE_OK;
    int16_t ground = solids[0].top == INT32_MAX ? LEDGE_GROUND_WALL : 0;
    bool walkable = false;
    for (size_t i = 0; i < count; i++) walkable |= solids[i].surface != LEDGE_SURFACE_NO_WALK;
    ledge_status status = ledge_builder_set_ground(flat, x, y, &ground, 1);
    if (status != LEDGE_OK || walkable) return status;
    return ledge_builder_set_surface(flat, x, y, LEDGE_SURFACE_NO_WALK);
}

static ledge_status flatten(const ledge_map *map, ledge_map **flat) {
    int32_t width = ledge_map_width(map), height = ledge_map_height(map);
    g_autoptr(ledge_builder) builder = NULL;
    ledge_status status = ledge_builder_create(width, height, ledge_map_cell_size(map), &builder);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; status == LEDGE_OK && x < width; x++)
            status = flatten_cell(map, x, y, builder);
    return status == LEDGE_OK ? ledge_builder_build(builder, NULL, flat) : status;
}

bool stage_create(const ledge_map *map, demo_stage *stage, GError **error) {
    int32_t cell = ledge_map_cell_size(map);
    *stage = (demo_stage){.map = map,
                          .wolf = LEDGE_BODY_INIT,
                          .sword = {LEDGE_SQUARE, cell, 2 * cell, 2 * cell},
                          .bow = LEDGE_REACH_INIT(LEDGE_SPHERE, BOW_CELLS * cell)};
    ledge_body falling = LEDGE_BODY_INIT;
    falling.safe_fall = 3 * cell;
    falling.fatal_fall = 8 * cell;
    ledge_status status = ledge_body_resolve(map, &falling, &stage->wolf);
    stage->player = stage->wolf;
    stage->player.jump = 2 * cell - cell / 4;

    if (status == LEDGE_OK) status = flatten(map, &stage->flat);
    if (status == LEDGE_OK) status = ledge_search_create(0, &stage->search);
    return status == LEDGE_OK ||
           FAIL(error, "the demo cannot start: %s", ledge_status_name(status));
}

void stage_clear(demo_stage *stage) {
    ledge_map_close(stage->flat);
    ledge_search_destroy(stage->search);
}
