/* The reason for one place. */
#include "cutoff/areas.h"

#include <stdlib.h>

/* A cell as y << 16 | x, which is quicker to take apart than its number. */
#define NO_CELL UINT32_MAX
#define CELL_X(cell) ((int32_t)((cell)&0xFFFF))
#define CELL_Y(cell) ((int32_t)((cell) >> 16))

static bool is_reached(const cutoff *cut, uint32_t floor) {
    return cut->area_of[floor] &&
           cutoff_area_reason(cut, cut->area_of[floor])->cause == CUTOFF_NONE;
}

static int32_t distance(uint32_t cell, int32_t x, int32_t y) {
    return cell == NO_CELL ? INT32_MAX : abs(CELL_X(cell) - x) + abs(CELL_Y(cell) - y);
}

static void keep_nearer(uint32_t *kept, uint32_t other, int32_t x, int32_t y) {
    if (distance(other, x, y) < distance(*kept, x, y)) *kept = other;
}

/* A distance transform in two passes, so that any number of places cost no more than one. */
static ledge_status find_nearest_cells(cutoff *cut) {
    const floor_table *table = &cut->floors;
    int32_t width = table->width, height = table->height;
    uint32_t *cell = cut->nearest = calloc((size_t)width * (size_t)height, sizeof *cell);
    if (!cell) return LEDGE_OUT_OF_MEMORY;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++, cell++) {
            *cell = NO_CELL;
            for (uint32_t i = floors_begin(table, x, y); i < floors_end(table, x, y); i++)
                if (is_reached(cut, i)) *cell = (uint32_t)y << 16 | (uint32_t)x;
            if (x > 0) keep_nearer(cell, cell[-1], x, y);
            if (y > 0) keep_nearer(cell, cell[-width], x, y);
        }
    }
    for (int32_t y = height - 1; y >= 0; y--) {
        for (int32_t x = width - 1; x >= 0; x--) {
            cell--;
            if (x + 1 < width) keep_nearer(cell, cell[1], x, y);
            if (y + 1 < height) keep_nearer(cell, cell[width], x, y);
        }
    }
    return LEDGE_OK;
}

/* Where the body comes nearest to the place, and what refuses its next move toward it. */
static ledge_status explain_blocked(cutoff *cut, ledge_point place, cutoff_reason *reason) {
    if (cut->area_count == 0) return LEDGE_BAD_ARGUMENT;
    ledge_status status = cut->nearest ? LEDGE_OK : find_nearest_cells(cut);
    if (status != LEDGE_OK) return status;
    const floor_table *table = &cut->floors;
    uint32_t cell = cut->nearest[(size_t)place.y * (size_t)table->width + (size_t)place.x];
    ledge_point from = {CELL_X(cell), CELL_Y(cell), INT32_MAX / 2};
    for (uint32_t i = floors_begin(table, from.x, from.y); i < floors_end(table, from.x, from.y);
         i++)
        if (is_reached(cut, i) && abs(table->z[i] - place.z) < abs(from.z - place.z))
            from.z = table->z[i];
    *reason = (cutoff_reason){
        .cause = CUTOFF_STOREY, .from = from, .to = place, .status = LEDGE_UNREACHABLE};
    int32_t dx = place.x - from.x, dy = place.y - from.y;
    if (dx == 0 && dy == 0) return LEDGE_OK;
    reason->cause = CUTOFF_BLOCKED;
    reason->to = (ledge_point){from.x, from.y, LEDGE_DEFAULT};
    if (abs(dx) >= abs(dy))
        reason->to.x += dx > 0 ? 1 : -1;
    else
        reason->to.y += dy > 0 ? 1 : -1;
    cutoff_judge(cut, &cut->body, reason);
    if (reason->to.z == LEDGE_DEFAULT) reason->to.z = from.z;
    return LEDGE_OK;
}

static int32_t headroom(const cutoff *cut, ledge_point floor) {
    ledge_body body = cut->body;
    int32_t fits = 0, fails = body.height;
    body.eye = 0;
    while (fails - fits > 1) {
        body.height = fits + (fails - fits) / 2;
        *(ledge_fits(cut->map, floor, &body, NULL) == LEDGE_OK ? &fits : &fails) = body.height;
    }
    return fits;
}

/* Whether the floor is one that the body would not enter from a plain one beside it. */
static bool is_at_fault(const cutoff *cut, ledge_point floor, cutoff_reason *reason) {
    if (could_stand(cut->map, floor, &cut->body)) return false;
    *reason = (cutoff_reason){.cause = CUTOFF_PLACE,
                              .from = floor,
                              .to = floor,
                              .status = ledge_fits(cut->map, floor, &cut->body, NULL)};
    if (reason->status == LEDGE_NO_HEADROOM) reason->measure = headroom(cut, floor);
    if (reason->status != LEDGE_OK) return true;
    ledge_body hardy = cut->body;
    hardy.avoid = 0;
    reason->status = LEDGE_SURFACE;
    reason->measure = could_stand(cut->map, floor, &hardy) ? -1 : LEDGE_SURFACE_NO_WALK;
    return true;
}

static bool covers(const ledge_box *box, ledge_point at) {
    return at.x >= box->x && at.x - box->x < box->w && at.y >= box->y && at.y - box->y < box->h;
}

/* Whether the box stands on that border, in the way of a body at `from`. */
static bool is_on_border(const ledge_box *box, ledge_point from, ledge_point to, int32_t height) {
    if (box->top <= from.z || box->bottom - from.z >= height) return false;
    if (!(box->flags & LEDGE_BOX_SIDES)) return covers(box, to);
    int32_t dx = LEDGE_BOX_SIDE_DX(box->flags), dy = LEDGE_BOX_SIDE_DY(box->flags);
    return (covers(box, from) && to.x - from.x == dx && to.y - from.y == dy) ||
           (covers(box, to) && from.x - to.x == dx && from.y - to.y == dy);
}

static void name_door(const cutoff *cut, cutoff_reason *reason) {
    ledge_door door;
    if (reason->cause == CUTOFF_NONE || reason->cause == CUTOFF_STOREY) return;
    for (int32_t i = 0; !reason->door && ledge_map_door(cut->map, i, &door) == LEDGE_OK; i++)
        if (!door.open && is_on_border(&door.box, reason->from, reason->to, cut->body.height))
            reason->door = door.name;
}

ledge_status cutoff_explain(cutoff *cut, ledge_point place, cutoff_reason *reason) {
    ledge_status status = ledge_floor_for(cut->map, &place, &cut->body, NULL);
    *reason = (cutoff_reason){.cause = CUTOFF_PLACE, .from = place, .to = place, .status = status};
    if (status != LEDGE_OK) return status < LEDGE_FIRST_ERROR ? LEDGE_OK : status;
    uint32_t floor = floor_number(&cut->floors, place);
    bool at_fault = !is_reached(cut, floor) && is_at_fault(cut, place, reason);
    /* A body that starts on a surface which it avoids may still cross it. */
    if (at_fault && reason->measure >= 0) return LEDGE_OK;
    while (status == LEDGE_OK && cut->area_of[floor] == 0) status = cutoff_next_area(cut);
    if (status == LEDGE_OK)
        *reason = *cutoff_area_reason(cut, cut->area_of[floor]);
    else if (status == LEDGE_UNREACHABLE)
        status = at_fault ? LEDGE_OK : explain_blocked(cut, place, reason);
    if (status == LEDGE_OK) name_door(cut, reason);
    return status;
}

/* The reason for the first area that has a floor from which the attack is allowed. */
static ledge_status explain_attack(cutoff *cut, ledge_point target, const ledge_reach *reach,
                                   int32_t eye, int32_t width, cutoff_reason *reason) {
    ledge_status status = cutoff_spread(cut);
    uint32_t first = UINT32_MAX;
    for (floor_cursor floor = {0}; status == LEDGE_OK && floors_next(&cut->floors, &floor);) {
        uint32_t number = cut->area_of[floor.number];
        if (number > 0 && number < first &&
            ledge_attack_wide(cut->map, floor.at, target, &cut->body, reach, eye, width, NULL) ==
                LEDGE_OK &&
            could_stand(cut->map, floor.at, &cut->body))
            first = number;
    }
    *reason = (cutoff_reason){
        .cause = CUTOFF_NO_ATTACK, .from = target, .to = target, .status = LEDGE_UNREACHABLE};
    if (first == UINT32_MAX) return status;
    *reason = *cutoff_area_reason(cut, first);
    name_door(cut, reason);
    return status;
}

ledge_status cutoff_explain_path(const ledge_map *map, ledge_point from, ledge_point to,
                                 const ledge_body *body, const ledge_reach *reach,
                                 int32_t target_eye, int32_t target_width, cutoff_reason *reason) {
    cutoff *cut;
    ledge_floors reached;
    ledge_status status = cutoff_create(map, body, &cut);
    if (status == LEDGE_OK) status = cutoff_add_start(cut, from, &reached);
    if (status == LEDGE_OK)
        status = reach ? explain_attack(cut, to, reach, target_eye, target_width, reason)
                       : cutoff_explain(cut, to, reason);
    cutoff_destroy(cut);
    return status;
}
