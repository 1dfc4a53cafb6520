/* Estimates for the ceiling on a request. A ray or a line alone is short enough to go uncounted. */
#include "query/ops.h"

enum { CELLS_A_UNIT = 16 }; /* looking at this many takes about as long as searching one floor */

static int64_t square_within(const ledge_map *map, int64_t radius) {
    return MIN(2 * radius + 1, ledge_map_width(map)) * MIN(2 * radius + 1, ledge_map_height(map));
}

static int64_t work_of_ray(const ledge_map *map, int64_t cells) {
    return 1 + MIN(cells, (int64_t)ledge_map_width(map) + ledge_map_height(map)) / CELLS_A_UNIT;
}

static int64_t cells_in_reach(const ledge_map *map, const request *asked) {
    return asked->reach.range / ledge_map_cell_size(map);
}

int64_t work_of_attack(const ledge_map *map, const request *asked) {
    return work_of_ray(map, cells_in_reach(map, asked));
}

int64_t work_of_map(const ledge_map *map, const request *asked) {
    (void)asked;
    return square_within(map, LEDGE_MAX_SIDE) / CELLS_A_UNIT;
}

static int64_t cells_of(const ledge_map *map, const ledge_box *box) {
    return (int64_t)CLAMP(box->w, 0, ledge_map_width(map)) *
           CLAMP(box->h, 0, ledge_map_height(map));
}

int64_t work_of_box(const ledge_map *map, const request *asked) {
    return cells_of(map, &asked->box);
}

int64_t work_of_cells(const ledge_map *map, const request *asked) {
    return cells_of(map, &asked->cells);
}

int64_t work_of_radius(const ledge_map *map, const request *asked) {
    return square_within(map, asked->radius) / 4;
}

int64_t work_of_view(const ledge_map *map, const request *asked) {
    return square_within(map, asked->radius) * work_of_ray(map, asked->radius);
}

int64_t work_of_targets(const ledge_map *map, const request *asked) {
    return asked->points->len * work_of_attack(map, asked);
}

int64_t work_of_reach(const ledge_map *map, const request *asked) {
    return square_within(map, cells_in_reach(map, asked)) * work_of_attack(map, asked);
}
