#include "support/reference.h"

#include <stdlib.h>

enum { MOST_PIECES = WORLD_MAX_BOXES + LEDGE_MAX_WIDTH * LEDGE_MAX_WIDTH };

int32_t ref_clamp(int64_t value) {
    return value > INT32_MAX ? INT32_MAX : (int32_t)value;
}

bool ref_on_map(const world *place, int64_t x, int64_t y) {
    return x >= 0 && y >= 0 && x < place->width && y < place->height;
}

bool ref_box_stops(const ledge_box *box, int32_t stops) {
    if (stops == LEDGE_STOPS_BODIES) return !(box->flags & LEDGE_BOX_PASSES_BODIES);
    uint32_t passes = stops == LEDGE_STOPS_SIGHT ? LEDGE_BOX_PASSES_SIGHT : LEDGE_BOX_PASSES_SHOTS;
    return !(box->flags & (passes | LEDGE_BOX_SEE_THROUGH | LEDGE_BOX_ONE_WAY));
}

bool ref_box_covers(const ledge_box *box, int64_t x, int64_t y) {
    return x >= box->x && x < box->x + box->w && y >= box->y && y < box->y + box->h;
}

static bool stands_on_the_way_out(const ledge_box *box, ledge_point from, ledge_point to) {
    return ref_box_covers(box, from.x, from.y) && LEDGE_BOX_SIDE_DX(box->flags) == to.x - from.x &&
           LEDGE_BOX_SIDE_DY(box->flags) == to.y - from.y;
}

bool ref_stands_between(const ledge_box *box, int32_t stops, ledge_point from, ledge_point to) {
    if (!(box->flags & LEDGE_BOX_SIDES) || !ref_box_stops(box, stops)) return false;
    return stands_on_the_way_out(box, from, to) ||
           (!(box->flags & LEDGE_BOX_ONE_WAY) && stands_on_the_way_out(box, to, from));
}

/* Along one axis: whether a cell of the box, and the one `side` from it, are in the footprint. */
static bool axis_overlaps(int32_t first, int32_t length, int32_t side, int32_t at, int32_t width) {
    int32_t low = at - (width - 1) / 2 + (side < 0), high = at + width / 2 - (side > 0);
    return low <= high && first <= high && first + length > low;
}

bool ref_box_in_footprint(const ledge_box *box, ledge_point at, int32_t width) {
    return axis_overlaps(box->x, box->w, LEDGE_BOX_SIDE_DX(box->flags), at.x, width) &&
           axis_overlaps(box->y, box->h, LEDGE_BOX_SIDE_DY(box->flags), at.y, width);
}

const world_change *ref_change_at(const world *place, int64_t x, int64_t y) {
    for (size_t i = place->change_count; i-- > 0;) {
        const world_change *change = &place->changes[i];
        if (x >= change->x && x < change->x + change->w && y >= change->y &&
            y < change->y + change->h)
            return change->restores ? NULL : change;
    }
    return NULL;
}

/* A baked box is gone from changed cells, unless it is thin. */
static bool is_left_in_footprint(const world *place, size_t index, ledge_point at, int32_t width) {
    const ledge_box *box = &place->boxes[index];
    if (!ref_box_in_footprint(box, at, width)) return false;
    if (place->change_count == 0 || index >= place->baked || box->flags & LEDGE_BOX_SIDES)
        return true;
    for (int32_t y = at.y - (width - 1) / 2; y <= at.y + width / 2; y++)
        for (int32_t x = at.x - (width - 1) / 2; x <= at.x + width / 2; x++)
            if (ref_box_covers(box, x, y) && !ref_change_at(place, x, y)) return true;
    return false;
}

/* The ground and the boxes of a footprint, unmerged, in the order they were added. */
static int32_t pieces_at(const world *place, ledge_point at, int32_t width, int32_t stops,
                         ref_solid *pieces) {
    int32_t count = 0;
    for (int32_t y = at.y - (width - 1) / 2; y <= at.y + width / 2; y++) {
        for (int32_t x = at.x - (width - 1) / 2; x <= at.x + width / 2; x++) {
            const world_change *change = ref_change_at(place, x, y);
            int32_t ground = change ? change->ground : place->ground[y * place->width + x];
            int32_t surface = change ? change->surface : place->surfaces[y * place->width + x];
            if (ground == LEDGE_GROUND_WALL)
                pieces[count++] = (ref_solid){-REF_FAR, REF_FAR, 0};
            else if (ground != LEDGE_GROUND_VOID)
                pieces[count++] = (ref_solid){-REF_FAR, ground, surface};
        }
    }
    for (size_t i = 0; i < place->box_count; i++) {
        const ledge_box *box = &place->boxes[i];
        if (is_left_in_footprint(place, i, at, width) && ref_box_stops(box, stops))
            pieces[count++] = (ref_solid){box->bottom, box->top, box->surface};
    }
    return count;
}

static bool in_a_piece(const ref_solid *pieces, int32_t count, int64_t z) {
    for (int32_t i = 0; i < count; i++)
        if (pieces[i].bottom <= z && z < pieces[i].top) return true;
    return false;
}

bool ref_is_solid(const world *place, int32_t x, int32_t y, int64_t z, int32_t stops) {
    ref_solid pieces[MOST_PIECES];
    return in_a_piece(pieces, pieces_at(place, POINT(x, y, 0), 1, stops, pieces), z);
}

static ref_column merged_at(const world *place, ledge_point at, int32_t width, int32_t stops) {
    ref_solid pieces[MOST_PIECES];
    int32_t count = pieces_at(place, at, width, stops, pieces);
    ref_column column;
    column.count = 0;
    for (int64_t above = -REF_FAR - 1;;) {
        /* The next solid starts at the lowest bottom left, and ends at the first top
         * with air on. */
        ref_solid solid = {INT64_MAX, INT64_MAX, 0};
        for (int32_t i = 0; i < count; i++) {
            ref_solid piece = pieces[i];
            if (piece.bottom > above && piece.bottom < solid.bottom) solid.bottom = piece.bottom;
            if (piece.top > above && piece.top <= solid.top &&
                !in_a_piece(pieces, count, piece.top)) {
                solid.top = piece.top;
                solid.surface = piece.surface;
            }
        }
        if (solid.top == INT64_MAX) return column;
        column.solids[column.count++] = solid;
        above = solid.top;
    }
}

ref_column ref_solids(const world *place, int32_t x, int32_t y, int32_t stops) {
    return merged_at(place, POINT(x, y, 0), 1, stops);
}

ref_column ref_widened_solids(const world *place, ledge_point at, int32_t width) {
    return merged_at(place, at, width, LEDGE_STOPS_BODIES);
}

ledge_status ref_floor(const world *place, ledge_point *point) {
    if (!ref_on_map(place, point->x, point->y)) return LEDGE_OUTSIDE;
    ref_column column = ref_solids(place, point->x, point->y, LEDGE_STOPS_BODIES);
    for (int32_t i = column.count - 1; i >= 0; i--) {
        if (column.solids[i].top == REF_FAR) return LEDGE_WALL;
        if (column.solids[i].bottom > point->z) continue;
        point->z = (int32_t)column.solids[i].top;
        return LEDGE_OK;
    }
    return LEDGE_VOID;
}

ledge_body ref_body(const world *place, const ledge_body *body) {
    ledge_body full = LEDGE_BODY_INIT;
    if (body) full = *body;
    if (full.height == LEDGE_DEFAULT) full.height = 2 * place->cell_size;
    if (full.eye == LEDGE_DEFAULT) full.eye = (int32_t)(3 * (int64_t)full.height / 4);
    if (full.step == LEDGE_DEFAULT) full.step = place->cell_size;
    if (full.jump == LEDGE_DEFAULT) full.jump = 0;
    if (full.drop == LEDGE_DEFAULT) full.drop = INT32_MAX;
    if (full.safe_fall == LEDGE_DEFAULT) full.safe_fall = INT32_MAX;
    if (full.fatal_fall == LEDGE_DEFAULT) full.fatal_fall = INT32_MAX;
    if (full.open_sides == LEDGE_DEFAULT) full.open_sides = 2;
    if (full.jump_cost == LEDGE_DEFAULT) full.jump_cost = 140;
    if (full.width == LEDGE_DEFAULT) full.width = 1;
    if (full.directions == LEDGE_DEFAULT) full.directions = 8;
    if (full.diagonal_cost == LEDGE_DEFAULT) full.diagonal_cost = 99;
    if (full.hurt_cost == LEDGE_DEFAULT) full.hurt_cost = 700;
    for (size_t i = 0; i < COUNT(full.costs); i++)
        if (full.costs[i] == 0) full.costs[i] = 100;
    return full;
}

/* Seeded worlds leave a z out only where the ground is the cell's one floor. */
static ledge_point link_end(const world *place, ledge_point end) {
    if (end.z == LEDGE_DEFAULT) end.z = place->ground[end.y * place->width + end.x];
    return end;
}

ledge_link ref_link(const world *place, size_t index) {
    ledge_link link = place->links[index];
    link.from = link_end(place, link.from);
    link.to = link_end(place, link.to);
    int32_t dx = abs(link.to.x - link.from.x), dy = abs(link.to.y - link.from.y);
    if (link.cost == LEDGE_DEFAULT)
        link.cost = dx || dy ? 99 * (dx < dy ? dx : dy) + 70 * abs(dx - dy) : 70;
    return link;
}
