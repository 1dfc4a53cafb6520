/* Estimates for the ceiling on a request. */
#include "query/ops.h"

#include <stdlib.h>

enum { CELLS_A_UNIT = 16 }; /* looking at this many takes about as long as searching one floor */

static int64_t square_within(const ledge_map *map, int64_t radius) {
    return MIN(2 * radius + 1, ledge_map_width(map)) * MIN(2 * radius + 1, ledge_map_height(map));
}

static int64_t on_map(const ledge_map *map, int64_t cells) {
    return MIN(cells, (int64_t)ledge_map_width(map) + ledge_map_height(map));
}

static int64_t work_of_ray(const ledge_map *map, int64_t cells) {
    return 1 + on_map(map, cells) / CELLS_A_UNIT;
}

static int64_t cells_in_reach(const ledge_map *map, const request *asked) {
    return asked->reach.range / ledge_map_cell_size(map);
}

static int64_t work_of_attack(const ledge_map *map, const request *asked) {
    return work_of_ray(map, cells_in_reach(map, asked));
}

static int64_t work_of_footprint(int32_t width) {
    return width > 1 ? 1 + width * width / 4 : 1;
}

/* With a reach a floor may cost a ray as well, and with `blocked` a binary search for each move. */
int64_t work_of_floor(const session *in, const request *asked) {
    guint halvings = asked->blocked && asked->blocked->len ? g_bit_storage(asked->blocked->len) : 0;
    return work_of_footprint(MAX(asked->body.width, asked->monster.width)) +
           work_of_attack(in->map, asked) - 1 + halvings;
}

int64_t work_of_map(const session *in, const request *asked) {
    int32_t listed = 1; /* at least as many as there are doors or links */
    ledge_door door;
    ledge_link link;
    while (!asked->brief && (ledge_map_door(in->map, listed, &door) == LEDGE_OK ||
                             ledge_map_link(in->map, listed, &link) == LEDGE_OK))
        listed *= 2;
    return square_within(in->map, LEDGE_MAX_SIDE) / CELLS_A_UNIT + (int64_t)listed * 8;
}

static int64_t cells_of(const ledge_map *map, const ledge_box *box) {
    return (int64_t)CLAMP(box->w, 0, ledge_map_width(map)) *
           CLAMP(box->h, 0, ledge_map_height(map));
}

int64_t work_of_box(const session *in, const request *asked) {
    return cells_of(in->map, &asked->box);
}

int64_t work_of_cells(const session *in, const request *asked) {
    return cells_of(in->map, &asked->cells);
}

int64_t work_of_radius(const session *in, const request *asked) {
    return square_within(in->map, asked->radius) * work_of_floor(in, asked) / 4;
}

int64_t work_of_view(const session *in, const request *asked) {
    return square_within(in->map, asked->radius) * work_of_ray(in->map, asked->radius);
}

int64_t work_of_targets(const session *in, const request *asked) {
    return asked->points->len *
           (work_of_attack(in->map, asked) + work_of_footprint(asked->target_width) - 1);
}

int64_t work_of_reach(const session *in, const request *asked) {
    return square_within(in->map, cells_in_reach(in->map, asked)) * work_of_attack(in->map, asked);
}

/* Each cell of a box that is in reach may be tried at all its heights, which skims over nothing. */
int64_t work_of_siege(const session *in, const request *asked) {
    int64_t cells = cells_in_reach(in->map, asked), tried = square_within(in->map, cells);
    return (in->box_cells ? MIN(tried, in->box_cells) : tried) * (1 + on_map(in->map, cells) / 4);
}

int64_t work_of_line(const session *in, const request *asked) {
    int64_t cells = MAX(llabs((int64_t)asked->to.at.x - asked->from.at.x),
                        llabs((int64_t)asked->to.at.y - asked->from.at.y));
    return on_map(in->map, cells) * work_of_floor(in, asked) / 4;
}

int64_t work_of_points(const session *in, const request *asked) {
    return asked->points->len * work_of_floor(in, asked);
}
