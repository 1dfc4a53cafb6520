#include "map/box.h"

static uint32_t flags_for(uint32_t stops, bool one_way) {
    if (one_way) return LEDGE_BOX_ONE_WAY;
    if (stops == 1U << LEDGE_STOPS_BODIES) return LEDGE_BOX_SEE_THROUGH;
    return (~stops & LDG_STOPS_ALL) * LEDGE_BOX_PASSES_BODIES;
}

static bool flags_make_sense(uint32_t flags) {
    return flags < 2 * LEDGE_BOX_ONE_WAY && ldg_flags_stops(flags) != 0 &&
           LEDGE_BOX_SIDE_DX(flags) >= -1 && LEDGE_BOX_SIDE_DY(flags) >= -1 &&
           (ldg_flags_are_thin(flags) || !(flags & LEDGE_BOX_ONE_WAY));
}

ledge_status ldg_box_read(const ldg_terrain *terrain, ledge_box *box) {
    uint32_t flags = box->flags;
    if (box->surface < 0 || box->surface > LEDGE_MAX_SURFACE || !flags_make_sense(flags))
        return LEDGE_BAD_ARGUMENT;
    if (box->w < 1 || box->h < 1 || box->bottom >= box->top ||
        !ldg_terrain_has(terrain, box->x, box->y) || box->w > terrain->width - box->x ||
        box->h > terrain->height - box->y)
        return LEDGE_BAD_BOX;
    box->flags =
        (flags & LEDGE_BOX_SIDES) | flags_for(ldg_flags_stops(flags), flags & LEDGE_BOX_ONE_WAY);
    return ldg_is_height(box->bottom) && ldg_is_height(box->top) ? LEDGE_OK : LEDGE_BAD_HEIGHT;
}

uint32_t ldg_thin_flags(ldg_thin thin, uint32_t side) {
    return LEDGE_BOX_SIDE(ldg_dx[side], ldg_dy[side]) | flags_for(thin.stops, thin.one_way);
}

void ldg_fault_in_cell(ledge_fault *fault, ledge_status status, int32_t x, int32_t y) {
    fault->cause = status == LEDGE_TOO_MANY_SOLIDS ? "a cell has more than 127 separate solids"
                                                   : "a cell has more than 1024 thin boxes";
    fault->x = x;
    fault->y = y;
}
