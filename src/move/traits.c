#include "move/traits.h"

#include "move/moves.h"

static bool pay_alike(const ledge_body *a, const ledge_body *b) {
    if (!ldg_body_has_costs(a) && !ldg_body_has_costs(b)) return true;
    for (int surface = 0; surface <= LEDGE_MAX_SURFACE; surface++)
        if (ldg_max(a->costs[surface], LDG_FULL_PRICE) !=
            ldg_max(b->costs[surface], LDG_FULL_PRICE))
            return false;
    return true;
}

bool ldg_bodies_move_alike(const ledge_map *map, const ledge_body *a, const ledge_body *b) {
    return a->height == b->height && a->step == b->step && a->drop == b->drop &&
           ldg_highest_rise(a) == ldg_highest_rise(b) &&
           (a->jump <= a->step || a->jump_cost == b->jump_cost) &&
           ((a->avoid ^ b->avoid) & ~(uint32_t)LDG_NO_WALK) == 0 &&
           a->open_sides == b->open_sides && a->width == b->width &&
           a->directions == b->directions && a->diagonal_cost == b->diagonal_cost &&
           a->hurt_cost == b->hurt_cost && (map->links.count == 0 || a->links == b->links) &&
           pay_alike(a, b);
}

bool ledge_bodies_share_tables(const ledge_map *map, const ledge_body *a, const ledge_body *b) {
    ledge_body first, second;
    return ldg_walker_read(map, a, &first) && ldg_walker_read(map, b, &second) &&
           ldg_bodies_move_alike(map, &first, &second);
}
