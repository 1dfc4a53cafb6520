/* Where a body stands, whether it fits there, and the nearest floor where it does. */
#include "support/reference_move.h"

#include <stdlib.h>

ledge_status ref_floor_for(const world *place, ledge_point *point, const ledge_body *body,
                           int32_t *surface) {
    ref_walker walker = ref_walker_of(place, body);
    const ref_cell *cell = ref_cell_at(&walker, *point);
    if (point->z == LEDGE_DEFAULT && cell->count > 0) point->z = cell->floors[0].z;
    ledge_status status = ref_settle(&walker, point);
    if (status == LEDGE_OK) *surface = ref_footing_at(&walker, *point)->surface;
    ref_walker_free(&walker);
    return status;
}

static ledge_status fits(ref_walker *walker, ledge_point feet) {
    const ref_cell *cell = ref_cell_at(walker, feet);
    if (cell->status != LEDGE_OK) return cell->status;
    for (int32_t i = 0; i < cell->count; i++) {
        const ref_footing *solid = &cell->floors[i];
        if (solid->z > feet.z && solid->bottom < (int64_t)feet.z + walker->body.height)
            return solid->bottom <= feet.z ? LEDGE_BURIED : LEDGE_NO_HEADROOM;
    }
    const ref_footing *below = ref_footing_at(walker, feet);
    return below && below->is_supported ? LEDGE_OK : LEDGE_VOID;
}

ledge_status ref_fits(const world *place, ledge_point feet, const ledge_body *body) {
    ref_walker walker = ref_walker_of(place, body);
    ledge_status status = fits(&walker, feet);
    ref_walker_free(&walker);
    return status;
}

/* How far the ray from a point is raised, or -1 where there is no ray. */
static int64_t ray_lift(const world *place, ledge_point point, int32_t eye) {
    if (!ref_on_map(place, point.x, point.y)) return -1;
    world baked = *place;
    if (baked.box_count > baked.baked) baked.box_count = baked.baked;
    baked.change_count = 0;
    ref_column column = ref_solids(&baked, point.x, point.y, LEDGE_STOPS_BODIES);
    for (int32_t i = 0; i < column.count; i++) {
        if (column.solids[i].top <= point.z) continue;
        int64_t headroom = column.solids[i].bottom - point.z;
        return headroom <= 0 ? -1 : headroom - 1 < eye ? headroom - 1 : eye;
    }
    return eye;
}

/* Takes away the doors, added boxes and changed cells that overlap the body. */
static void free_the_body(world *place, ledge_point at, const ledge_body *body) {
    for (size_t i = place->box_count; i-- > place->baked;) {
        const ledge_box *box = &place->boxes[i];
        if (ref_box_in_footprint(box, at, body->width) && box->top > at.z &&
            box->bottom < (int64_t)at.z + body->height)
            place->boxes[i] = place->boxes[--place->box_count];
    }
    for (int32_t y = at.y - (body->width - 1) / 2; y <= at.y + body->width / 2; y++) {
        for (int32_t x = at.x - (body->width - 1) / 2; x <= at.x + body->width / 2; x++) {
            const world_change *change = ref_change_at(place, x, y);
            if (!change || change->ground == LEDGE_GROUND_VOID) continue;
            if (change->ground == LEDGE_GROUND_WALL || change->ground > at.z)
                world_change_cells(place, (world_change){x, y, 1, 1, .restores = true});
        }
    }
}

ledge_status ref_nearest_fit(const world *place, ledge_point point, const ledge_body *body,
                             int32_t radius, ledge_point *floor) {
    ref_walker walker = ref_walker_of(place, body);
    uint32_t shunned = walker.body.avoid | 1U << LEDGE_SURFACE_NO_WALK;
    int64_t lift = ray_lift(place, point, walker.body.eye);
    world seen = *place;
    if (lift >= 0) free_the_body(&seen, point, &walker.body);

    ref_wide least = -1;
    for (int32_t i = 0; i < place->width * place->height; i++) {
        ledge_point at = {i % place->width, i / place->width, point.z};
        if (ref_distance_squared(point, at, 1) > (ref_wide)radius * radius) continue;
        const ref_cell *cell = ref_cell_at(&walker, at);
        for (int32_t j = 0; j < cell->count; j++) {
            at.z = cell->floors[j].z;
            ref_wide distance = ref_distance_squared(point, at, place->cell_size);
            if (least >= 0 && distance >= least) continue;
            if (cell->floors[j].surfaces & shunned || fits(&walker, at) != LEDGE_OK) continue;
            if (lift >= 0 &&
                ref_ray(&seen, LEDGE_STOPS_BODIES, point, lift, at, lift, 0, NULL) != LEDGE_OK)
                continue;
            least = distance;
            *floor = at;
        }
    }
    ref_walker_free(&walker);
    return least < 0 ? LEDGE_NO_ROOM : LEDGE_OK;
}
