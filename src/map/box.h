/* Boxes as callers give them, and what their flags mean. */
#ifndef LDG_BOX_H
#define LDG_BOX_H

#include "grid.h"
#include "map/terrain.h"

static inline ldg_rect ldg_terrain_rect(const ldg_terrain *terrain) {
    return ldg_rect_of(0, 0, terrain->width - 1, terrain->height - 1);
}

/* Checks a box, and puts its flags in their one stored form. */
ledge_status ldg_box_read(const ldg_terrain *terrain, ledge_box *box);

/* A bit for each LEDGE_STOPS_ value. The LEDGE_BOX_PASSES_ flags are in the same order. */
static inline uint8_t ldg_flags_stops(uint32_t flags) {
    uint32_t stops = ~flags / LEDGE_BOX_PASSES_BODIES & LDG_STOPS_ALL;
    bool only_bodies = flags & (LEDGE_BOX_SEE_THROUGH | LEDGE_BOX_ONE_WAY);
    return (uint8_t)(only_bodies ? stops & 1U << LEDGE_STOPS_BODIES : stops);
}

static inline bool ldg_flags_stop(uint32_t flags, int32_t stops) {
    return ldg_flags_stops(flags) >> stops & 1;
}

static inline bool ldg_flags_are_thin(uint32_t flags) {
    return flags & LEDGE_BOX_SIDES;
}

/* These two take a box that has been read. */
static inline ldg_span ldg_box_span(const ledge_box *box) {
    ldg_span span = {(int16_t)box->bottom, (int16_t)box->top, (uint8_t)box->surface};
    return span;
}

static inline ldg_thin ldg_thin_of(ldg_span heights, uint32_t flags) {
    uint32_t side = ldg_direction(LEDGE_BOX_SIDE_DX(flags), LEDGE_BOX_SIDE_DY(flags));
    ldg_thin thin = {heights.bottom, heights.top, (uint8_t)(1U << side), ldg_flags_stops(flags),
                     (flags & LEDGE_BOX_ONE_WAY) != 0};
    return thin;
}

/* The flags of the box on one of its sides. */
uint32_t ldg_thin_flags(ldg_thin thin, uint32_t side);

/* Says which cell has passed a limit: LEDGE_TOO_MANY_SOLIDS, or LEDGE_TOO_LARGE for thin boxes. */
void ldg_fault_in_cell(ledge_fault *fault, ledge_status status, int32_t x, int32_t y);

#endif
