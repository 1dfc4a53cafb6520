/* Parts the square around an eye into ground, which the fan sweeps, and overhangs, which are few
 * once like neighbours are merged: a bridge is one. */
#include "combat/view_kernels.h"

#if LDG_HAVE_AVX2

static const uint32_t *thin_bits_for_sight(const ldg_terrain *terrain) {
    return terrain->thin_stops >> LEDGE_STOPS_SIGHT & 1 ? terrain->thin_bits : NULL;
}

bool ldg_has_scenery(const ledge_map *map, ldg_rect square) {
    const ldg_terrain *terrain = &map->terrain;
    const uint32_t *thin = thin_bits_for_sight(terrain);
    for (int32_t y = square.y0; (terrain->blocks || thin) && y <= square.y1; y++) {
        size_t last = ldg_terrain_cell(terrain, square.x1, y) / 32;
        for (size_t word = ldg_terrain_cell(terrain, square.x0, y) / 32; word <= last; word++)
            if ((terrain->blocks && terrain->blocks[word].bits) || (thin && thin[word]))
                return true;
    }
    return ldg_changed_in(map, square);
}

typedef struct gathering {
    const ledge_map *map;
    const ldg_view *view;
    ldg_scenery *scenery;
    int32_t row_start;       /* the first overhang of the row in hand */
    int32_t lowest, highest; /* of the floors that the skyline may not know */
    bool is_full;
} gathering;

static bool same_heights(const ldg_overhang *a, const ldg_overhang *b) {
    return a->bottom == b->bottom && a->top == b->top;
}

/* Its sides are in quarter cells from the centre of the cell (dx, dy). */
LDG_INLINE void add_overhang(gathering *found, int32_t dx, int32_t dy, ldg_rect sides,
                             int32_t bottom, int32_t top) {
    ldg_scenery *scenery = found->scenery;
    int64_t z = found->view->eye.z;
    ldg_overhang box = {(int16_t)(4 * dx + sides.x0),
                        (int16_t)(4 * dy + sides.y0),
                        (int16_t)(4 * dx + sides.x1),
                        (int16_t)(4 * dy + sides.y1),
                        (int16_t)ldg_clamp(bottom - z, -INT16_MAX, INT16_MAX),
                        (int16_t)ldg_clamp(top - z, -INT16_MAX, INT16_MAX)};
    for (int32_t i = scenery->overhang_count - 1; i >= found->row_start; i--) {
        ldg_overhang *left = &scenery->overhangs[i];
        if (left->x1 == box.x0 && left->y0 == box.y0 && left->y1 == box.y1 &&
            same_heights(left, &box)) {
            left->x1 = box.x1;
            return;
        }
    }
    if (scenery->overhang_count == LDG_MOST_OVERHANGS)
        found->is_full = true;
    else
        scenery->overhangs[scenery->overhang_count++] = box;
}

static void merge_with_rows_above(gathering *found) {
    ldg_scenery *scenery = found->scenery;
    int32_t kept = found->row_start;
    for (int32_t i = found->row_start; i < scenery->overhang_count; i++) {
        ldg_overhang box = scenery->overhangs[i], *above = scenery->overhangs;
        scenery->first_y = (int32_t)ldg_min(scenery->first_y, box.y0);
        scenery->last_y = (int32_t)ldg_max(scenery->last_y, box.y1);
        while (above < scenery->overhangs + found->row_start &&
               !(above->y1 == box.y0 && above->x0 == box.x0 && above->x1 == box.x1 &&
                 same_heights(above, &box)))
            above++;
        if (above < scenery->overhangs + found->row_start)
            above->y1 = box.y1;
        else
            scenery->overhangs[kept++] = box;
    }
    scenery->overhang_count = found->row_start = kept;
}

LDG_INLINE void note_floor(gathering *found, int32_t z) {
    found->lowest = (int32_t)ldg_min(found->lowest, z);
    found->highest = (int32_t)ldg_max(found->highest, z);
}

/* Leaves out a floor whose target is in the ground, as under smoke. */
LDG_INLINE void list_floors(gathering *found, int32_t dx, int32_t dy, ldg_column bodies,
                            int32_t ground) {
    const ldg_view *view = found->view;
    ldg_listed_floors *listed = &found->scenery->listed;
    if (dx * dx + dy * dy > view->radius * view->radius) return;
    found->is_full |= listed->count + bodies.count > LDG_MOST_LISTED;
    for (int32_t i = 0; i < bodies.count && !found->is_full; i++) {
        int32_t target = bodies.spans[i].top + view->target_eye;
        if (target < ground) continue;
        note_floor(found, bodies.spans[i].top);
        listed->dx[listed->count] = (int16_t)dx;
        listed->dy[listed->count] = (int16_t)dy;
        listed->dz[listed->count] = (int16_t)(target - view->eye.z);
        listed->hidden[listed->count++] = false;
    }
}

/* Sets *ground. True if the cell's floors are listed, and not just that one. */
LDG_INLINE bool gather_solids(gathering *found, int32_t x, int32_t y, int16_t *ground) {
    int32_t dx = x - found->view->eye.x, dy = y - found->view->eye.y;
    ldg_column_buffer buffers[2];
    ldg_column sight = ldg_map_column(found->map, x, y, LEDGE_STOPS_SIGHT, &buffers[0]);
    ldg_column bodies = ldg_map_column(found->map, x, y, LEDGE_STOPS_BODIES, &buffers[1]);
    *ground = ldg_column_ground(sight);
    for (int32_t i = *ground != LEDGE_GROUND_VOID; i < sight.count; i++) {
        ldg_rect whole_cell = {-2, -2, 2, 2};
        add_overhang(found, dx, dy, whole_cell, sight.spans[i].bottom, sight.spans[i].top);
    }
    if (ldg_is_height(*ground)) note_floor(found, *ground);
    if (bodies.count == 1 && bodies.spans[0].top == *ground) return false;
    list_floors(found, dx, dy, bodies, *ground);
    return true;
}

static void gather_thin(gathering *found, int32_t x, int32_t y) {
    ldg_thin_buffer buffer;
    ldg_thin_list list = ldg_map_thin(found->map, x, y, &buffer);
    for (int32_t i = 0; i < list.count && !found->is_full; i++) {
        ldg_thin thin = list.items[i];
        uint32_t left = thin.stops >> LEDGE_STOPS_SIGHT & 1 ? thin.sides : 0;
        for (; left; left &= left - 1) {
            int32_t to_x = 2 * ldg_dx[ldg_lowest_bit(left)],
                    to_y = 2 * ldg_dy[ldg_lowest_bit(left)];
            ldg_rect border = {to_x ? to_x : -2, to_y ? to_y : -2, to_x ? to_x : 2,
                               to_y ? to_y : 2};
            add_overhang(found, x - found->view->eye.x, y - found->view->eye.y, border, thin.bottom,
                         thin.top);
        }
    }
}

/* `bits` are for the cells from x on, and the result is for those from `first` on. */
static uint64_t bits_from(uint64_t bits, int64_t x, int64_t first) {
    return x >= first ? bits << (x - first) : bits >> (first - x);
}

/* A bit for each of the cells from x0 to x1 that is more than baked ground. There are
 * at most 64. */
static uint64_t scenery_in_row(const ledge_map *map, int32_t x0, int32_t x1, int32_t y) {
    const ldg_terrain *terrain = &map->terrain;
    const uint32_t *thin = thin_bits_for_sight(terrain);
    size_t first = ldg_terrain_cell(terrain, x0, y), last = ldg_terrain_cell(terrain, x1, y);
    uint64_t cells = 0;
    for (size_t word = first / 32; word <= last / 32; word++)
        cells |=
            bits_from((terrain->blocks ? terrain->blocks[word].bits : 0) | (thin ? thin[word] : 0),
                      (int64_t)word * 32, (int64_t)first);
    for (int32_t x = x0 & ~7; map->changed && x <= x1; x += LDG_TILE_SIDE) {
        const ldg_changed_tile *tile = ldg_changed_tile_at(map, x, y);
        if (tile) cells |= bits_from(tile->changed >> ldg_tile_index(0, y) & 0xFF, x, x0);
    }
    return cells & UINT64_MAX >> (63 - (x1 - x0));
}

bool ldg_scenery_gather(const ledge_map *map, const ldg_view *view, ldg_rect square,
                        ldg_scenery *scenery) {
    gathering found = {map, view, scenery, 0, map->skyline->lowest, map->skyline->highest, false};
    int16_t *row = scenery->room + LDG_TOPS_MARGIN;
    size_t width = (size_t)(square.x1 - square.x0) + 1;
    scenery->ground.tops = row;
    scenery->ground.cells = square;
    scenery->overhang_count = scenery->listed.count = 0;
    scenery->first_y = INT32_MAX;
    scenery->last_y = INT32_MIN;
    for (int32_t y = square.y0; y <= square.y1; y++, row += width)
        memcpy(row, map->terrain.tops + ldg_terrain_cell(&map->terrain, square.x0, y),
               width * sizeof *row);
    memset(scenery->room, 0, LDG_TOPS_MARGIN * sizeof *row);
    memset(row, 0, LDG_TOPS_MARGIN * sizeof *row);

    /* Only one ray goes further right, and it is cast by itself. */
    int32_t last = (int32_t)ldg_min(square.x1, view->eye.x + LDG_FAN_RADIUS - 1);
    row = scenery->room + LDG_TOPS_MARGIN;
    for (int32_t y = square.y0; y <= square.y1 && !found.is_full; y++, row += width) {
        uint64_t listed = 0;
        for (uint64_t left = scenery_in_row(map, square.x0, last, y); left; left &= left - 1) {
            int32_t x = square.x0 + (int32_t)ldg_lowest_bit(left);
            listed |= (uint64_t)gather_solids(&found, x, y, &row[x - square.x0])
                      << (x - view->eye.x + LDG_FAN_RADIUS);
            if (map->has_thin) gather_thin(&found, x, y);
        }
        scenery->listed_cells[y - square.y0] = listed;
        merge_with_rows_above(&found);
    }
    /* The last bunch is read whole. */
    for (int32_t i = scenery->listed.count; i % LDG_LISTED_BUNCH; i++)
        scenery->listed.dx[i] = scenery->listed.dy[i] = scenery->listed.dz[i] = 0;
    return !found.is_full && ldg_fan_takes_heights(view, found.lowest, found.highest);
}

#endif
