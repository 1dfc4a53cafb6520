#include "support/scene.h"

scene scene_of(world *place, int32_t bytes_per_cell) {
    scene made = {.map = world_instance(place, place->box_count, 0),
                  .body = LEDGE_BODY_INIT,
                  .options = LEDGE_SEARCH_OPTIONS_INIT};
    world_destroy(place);
    assert_status(ledge_search_create(0, &made.search), LEDGE_OK);
    if (bytes_per_cell >= 0)
        assert_status(ledge_tables_create(made.map, NULL, bytes_per_cell, &made.tables), LEDGE_OK);
    made.options.tables = made.tables;
    return made;
}

scene scene_from_text(const char *text, const ledge_box *boxes, size_t count) {
    world *place = world_from_text(4, text);
    for (size_t i = 0; i < count; i++) world_add(place, boxes[i]);
    return scene_of(place, -1);
}

void scene_end(scene *here) {
    ledge_tables_destroy(here->tables);
    ledge_search_destroy(here->search);
    ledge_map_close(here->map);
}

ledge_status scene_walk(scene *here, ledge_point from, ledge_point to) {
    return ledge_path(here->map, here->search, from, to, &here->body, &here->options, &here->route);
}

ledge_status scene_step(scene *here, ledge_point from, int32_t dx, int32_t dy) {
    return ledge_step(here->map, from, dx, dy, &here->body, &here->move);
}

ledge_status scene_jump(scene *here, ledge_point from, int32_t dx, int32_t dy) {
    return ledge_jump(here->map, from, dx, dy, &here->body, &here->move);
}

int64_t scene_cost(scene *here, ledge_point from, ledge_point to) {
    return scene_walk(here, from, to) == LEDGE_OK ? here->route.cost : -1;
}

ledge_status scene_shoot(const scene *here, ledge_point from, ledge_point to) {
    const ledge_reach far = LEDGE_REACH_INIT(LEDGE_SPHERE, LEDGE_NO_LIMIT);
    return ledge_attack(here->map, from, to, &here->body, &far, LEDGE_DEFAULT, NULL);
}
