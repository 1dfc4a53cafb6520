#include "path/leg.h"

#include "move/traits.h"

static void write_run(const ldg_query *query, int32_t dx, int32_t dy, int32_t count,
                      ledge_point *at, ledge_point *steps) {
    const ldg_terrain *terrain = &query->map->terrain;
    if (count == 0) return;
    ledge_point here = *at;
    size_t cell = ldg_terrain_cell(terrain, here.x, here.y),
           stride = (size_t)((ptrdiff_t)dy * terrain->width + dx);
    if (query->body.width > 1 && !ldg_meets_layers(query->map, &query->body)) {
        for (int32_t i = 0; i < count; steps[i++] = here)
            here = ldg_query_point(query, ldg_place_of(here.x + dx, here.y + dy, 0));
    } else if (query->body.width > 1) {
        for (int32_t i = 0; i < count; steps[i++] = here)
            (void)ldg_take_known_step(query->map, &query->body, ldg_direction(dx, dy), &here);
    } else if (!terrain->blocks) {
        for (int32_t i = 0; i < count; steps[i++] = here)
            here = ldg_point(here.x + dx, here.y + dy, terrain->tops[cell += stride]);
    } else {
        for (int32_t i = 0; i < count; steps[i++] = here) {
            int32_t z = terrain->tops[cell += stride];
            if (ldg_terrain_is_layered(terrain, cell)) {
                ldg_column column = ldg_terrain_layers(terrain, cell, LEDGE_STOPS_BODIES);
                z = column.spans[ldg_layer_under(column, (int64_t)here.z + query->body.step)].top;
            }
            here = ldg_point(here.x + dx, here.y + dy, z);
        }
    }
    *at = here;
}

void ldg_write_leg(const ldg_query *query, ldg_place from, ldg_place to, ledge_point *steps) {
    int32_t diagonals = (int32_t)ldg_min(ldg_abs(to.x - from.x), ldg_abs(to.y - from.y));
    ledge_point at = ldg_query_point(query, from);
    write_run(query, ldg_sign(to.x - at.x), ldg_sign(to.y - at.y), diagonals, &at, steps);
    write_run(query, ldg_sign(to.x - at.x), ldg_sign(to.y - at.y),
              ldg_leg_length(from, to) - diagonals, &at, steps + diagonals);
    LDG_ASSERT(ldg_same_point(at, ldg_query_point(query, to)));
}
