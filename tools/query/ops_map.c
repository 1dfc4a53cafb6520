/* The map itself, and changing an instance. */
#include "query/ops.h"

#include <inttypes.h>

static json_t *json_door(const ledge_door *door) {
    g_autofree char *name = g_utf8_make_valid(door->name, -1);
    return json_pack("{sssbso}", "name", name, "open", door->open, "box", json_box(&door->box));
}

ledge_status op_info(session *in, const request *asked, reply *answer) {
    (void)asked;
    ledge_info info = LEDGE_INFO_INIT;
    ledge_status status = ledge_map_info(in->map, &info);
    put_integer(answer, "width", info.width);
    put_integer(answer, "height", info.height);
    put_integer(answer, "cell_size", info.cell_size);
    put_integer(answer, "min", info.min);
    put_integer(answer, "max", info.max);
    put_integer(answer, "floors", info.floors);
    put_integer(answer, "thin", info.thin);
    put_integer(answer, "version", info.version);
    put_value(answer, "hash", json_sprintf("%016" PRIx64, info.hash));
    if (answer->brief) return status;

    json_t *doors = json_array();
    ledge_door door;
    for (int32_t i = 0; ledge_map_door(in->map, i, &door) == LEDGE_OK; i++)
        json_array_append_new(doors, json_door(&door));
    put_value(answer, "doors", doors);

    json_t *links = json_array();
    ledge_link link;
    for (int32_t i = 0; ledge_map_link(in->map, i, &link) == LEDGE_OK; i++)
        json_array_append_new(links, json_link(&link));
    put_value(answer, "links", links);
    return status;
}

static json_t *json_bound(int32_t height) {
    return height == INT32_MIN || height == INT32_MAX ? json_null() : json_integer(height);
}

static json_t *json_thin_boxes(const ledge_map *map, ledge_point cell) {
    size_t count;
    g_autofree ledge_box *boxes = list_thin_boxes(map, cell.x, cell.y, &count);
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) json_array_append_new(list, json_box(&boxes[i]));
    return list;
}

ledge_status op_solids(session *in, const request *asked, reply *answer) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count;
    ledge_status status =
        ledge_solids(in->map, asked->from.at.x, asked->from.at.y, asked->stops, solids, &count);
    if (status != LEDGE_OK) return status;
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list,
                              json_pack("{sososi}", "bottom", json_bound(solids[i].bottom), "top",
                                        json_bound(solids[i].top), "surface", solids[i].surface));
    put_value(answer, "solids", list);
    put_value(answer, "thin", json_thin_boxes(in->map, asked->from.at));
    return status;
}

ledge_status op_to_world(session *in, const request *asked, reply *answer) {
    int64_t world[3];
    ledge_status status = ledge_point_to_world(in->map, asked->from.at, world);
    if (status != LEDGE_OK) return status;
    put_value(answer, "world",
              json_pack("[fff]", (double)world[0] / LEDGE_WORLD_ONE,
                        (double)world[1] / LEDGE_WORLD_ONE, (double)world[2] / LEDGE_WORLD_ONE));
    return status;
}

ledge_status op_from_world(session *in, const request *asked, reply *answer) {
    ledge_point point;
    ledge_status status = ledge_world_to_point(in->map, asked->world, &point);
    if (status == LEDGE_OK) put_point(answer, "at", point);
    return status;
}

ledge_status op_add_box(session *in, const request *asked, reply *answer) {
    (void)answer;
    return ledge_add_box(in->map, asked->name, &asked->box);
}

ledge_status op_remove_box(session *in, const request *asked, reply *answer) {
    (void)answer;
    return ledge_remove_box(in->map, asked->name);
}

ledge_status op_open_door(session *in, const request *asked, reply *answer) {
    (void)answer;
    return ledge_open_door(in->map, asked->name);
}

ledge_status op_shut_door(session *in, const request *asked, reply *answer) {
    (void)answer;
    return ledge_shut_door(in->map, asked->name);
}

static bool check_cells(const ledge_map *map, const ledge_box *cells, reply *answer) {
    return check_box(cells, ledge_map_width(map), ledge_map_height(map), &answer->error);
}

ledge_status op_set_cells(session *in, const request *asked, reply *answer) {
    const ledge_box *cells = &asked->cells;
    if (!check_cells(in->map, cells, answer)) return LEDGE_BAD_BOX;
    return ledge_set_cells(in->map, cells->x, cells->y, cells->w, cells->h, asked->ground,
                           cells->surface);
}

ledge_status op_restore_cells(session *in, const request *asked, reply *answer) {
    const ledge_box *cells = &asked->cells;
    if (!check_cells(in->map, cells, answer)) return LEDGE_BAD_BOX;
    return ledge_restore_cells(in->map, cells->x, cells->y, cells->w, cells->h);
}
