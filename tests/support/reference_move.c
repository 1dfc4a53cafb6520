#include "support/reference_move.h"

#include <stdlib.h>

enum { NO_WALK = 1 << LEDGE_SURFACE_NO_WALK };

ref_walker ref_walker_of(const world *place, const ledge_body *body) {
    return (ref_walker){place, ref_body(place, body), false,
                        calloc((size_t)place->width * place->height, sizeof(ref_cell *))};
}

ref_walker ref_searcher_of(const world *place, const ledge_body *body) {
    ref_walker walker = ref_walker_of(place, body);
    if (walker.body.drop >= walker.body.fatal_fall) walker.body.drop = walker.body.fatal_fall - 1;
    return walker;
}

void ref_walker_free(ref_walker *walker) {
    for (int32_t i = 0; i < walker->place->width * walker->place->height; i++)
        if (walker->cells[i]) free(walker->cells[i]);
    free(walker->cells);
}

/* Notes what one cell of the footprint has beneath each widened floor. */
static void add_supports(ref_cell *cell, const ref_column *own, bool is_reported) {
    for (int32_t i = 0; i < cell->count; i++) {
        ref_footing *floor = &cell->floors[i];
        int32_t below = own->count - 1;
        while (below >= 0 && own->solids[below].top > floor->z) below--;
        if (below < 0) {
            floor->is_supported = false;
            continue;
        }
        floor->surfaces |= 1U << own->solids[below].surface;
        if (is_reported) floor->surface = own->solids[below].surface;
    }
}

static ref_cell *widen(const world *place, ledge_point at, int32_t width) {
    ref_column column = ref_widened_solids(place, at, width);
    ref_cell *cell = calloc(1, sizeof *cell + column.count * sizeof *cell->floors);
    for (size_t i = 0; i < place->box_count && width == 1; i++)
        cell->has_thin_boxes |=
            place->boxes[i].flags & LEDGE_BOX_SIDES && ref_box_covers(&place->boxes[i], at.x, at.y);
    if (column.count > 0 && column.solids[0].top == REF_FAR) {
        cell->status = LEDGE_WALL;
        return cell;
    }
    cell->count = column.count;
    for (int32_t i = 0; i < column.count; i++)
        cell->floors[i] =
            (ref_footing){.bottom = column.solids[i].bottom,
                          .ceiling = i + 1 < column.count ? column.solids[i + 1].bottom : REF_FAR,
                          .z = (int32_t)column.solids[i].top,
                          .is_supported = true};
    for (int32_t y = at.y - (width - 1) / 2; y <= at.y + width / 2; y++) {
        for (int32_t x = at.x - (width - 1) / 2; x <= at.x + width / 2; x++) {
            if (width > 1) column = ref_solids(place, x, y, LEDGE_STOPS_BODIES);
            add_supports(cell, &column, x == at.x && y == at.y);
        }
    }
    return cell;
}

const ref_cell *ref_cell_at(ref_walker *walker, ledge_point at) {
    static const ref_cell outside = {.status = LEDGE_OUTSIDE};
    const world *place = walker->place;
    int64_t before = (walker->body.width - 1) / 2, after = walker->body.width / 2;
    if (!ref_on_map(place, at.x - before, at.y - before) ||
        !ref_on_map(place, at.x + after, at.y + after))
        return &outside;
    ref_cell **cell = &walker->cells[at.y * place->width + at.x];
    if (!*cell) *cell = widen(place, at, walker->body.width);
    return *cell;
}

const ref_footing *ref_footing_at(ref_walker *walker, ledge_point at) {
    const ref_cell *cell = ref_cell_at(walker, at);
    for (int32_t i = cell->count - 1; i >= 0; i--)
        if (cell->floors[i].bottom <= at.z) return &cell->floors[i];
    return NULL;
}

ledge_status ref_settle(ref_walker *walker, ledge_point *point) {
    ledge_status status = ref_cell_at(walker, *point)->status;
    const ref_footing *floor = ref_footing_at(walker, *point);
    if (!floor) return status == LEDGE_OK ? LEDGE_VOID : status;
    point->z = floor->z;
    return LEDGE_OK;
}

/* ---- Thin boxes ---- */

/* The next thin box, from *index on, that stands in a body's way between two cells, or NULL. */
static const ledge_box *next_thin(ref_walker *walker, ledge_point from, ledge_point to,
                                  size_t *index) {
    if (!ref_cell_at(walker, from)->has_thin_boxes && !ref_cell_at(walker, to)->has_thin_boxes)
        return NULL;
    while (*index < walker->place->box_count) {
        const ledge_box *box = &walker->place->boxes[(*index)++];
        if (ref_stands_between(box, LEDGE_STOPS_BODIES, from, to)) return box;
    }
    return NULL;
}

typedef struct stride {
    ledge_point from, to;
    int64_t highest; /* the highest top that is stepped over or onto */
    int64_t level;
} stride;

static void step_over(ref_walker *walker, stride *step, ledge_point from, ledge_point to) {
    size_t index = 0;
    for (const ledge_box *box; (box = next_thin(walker, from, to, &index));)
        if (box->top <= step->highest && box->top > step->level) step->level = box->top;
}

static bool is_barred(ref_walker *walker, const stride *step, ledge_point from, ledge_point to) {
    size_t index = 0;
    for (const ledge_box *box; (box = next_thin(walker, from, to, &index));)
        if (box->top > step->highest && box->top > step->level &&
            box->bottom < step->level + walker->body.height)
            return true;
    return false;
}

/* ---- The step rule ---- */

static bool is_diagonal(const stride *step) {
    return step->from.x != step->to.x && step->from.y != step->to.y;
}

static ledge_point side_of(const stride *step, int32_t which) {
    return which ? POINT(step->from.x, step->to.y, 0) : POINT(step->to.x, step->from.y, 0);
}

static uint32_t shunned_surfaces(const ref_walker *walker, const ref_footing *start,
                                 const ref_footing *end) {
    uint32_t shunned = walker->body.avoid & ~start->surfaces;
    return end->surfaces & (walker->is_sliding ? shunned : shunned | NO_WALK);
}

static ref_move refusal(ledge_status status, int64_t measure) {
    return (ref_move){.status = status, .measure = ref_clamp(measure)};
}

/* Every line but the corner's. It also sets the step's level. */
static ref_move judge_ends(ref_walker *walker, stride *step) {
    const ref_cell *cell = ref_cell_at(walker, step->to);
    const ref_footing *start = ref_footing_at(walker, step->from), *end = NULL;
    for (int32_t i = 0; i < cell->count; i++)
        if (cell->floors[i].z <= step->highest) end = &cell->floors[i];
    if (cell->status != LEDGE_OK) return refusal(cell->status, 0);
    if (cell->count == 0) return refusal(LEDGE_VOID, 0);
    if (!end) return refusal(LEDGE_TOO_HIGH, cell->floors[0].z - start->z);
    if (!end->is_supported) return refusal(LEDGE_VOID, 0);

    step->level = start->z > end->z ? start->z : end->z;
    step_over(walker, step, step->from, step->to);
    for (int32_t i = 0; i < 2 && is_diagonal(step); i++) {
        step_over(walker, step, step->from, side_of(step, i));
        step_over(walker, step, side_of(step, i), step->to);
    }
    if (is_barred(walker, step, step->from, step->to)) return refusal(LEDGE_WALL, 0);

    int64_t room = (start->ceiling < end->ceiling ? start->ceiling : end->ceiling) - step->level;
    if (room < walker->body.height) return refusal(LEDGE_NO_HEADROOM, room < 0 ? 0 : room);
    int32_t drop = start->z - end->z;
    if (drop > walker->body.drop) return refusal(LEDGE_TOO_DEEP, drop);
    uint32_t shunned = shunned_surfaces(walker, start, end);
    if (shunned) return refusal(LEDGE_SURFACE, __builtin_ctz(shunned));
    return (ref_move){.end = {step->to.x, step->to.y, end->z}, .fall = drop > 0 ? drop : 0};
}

static ref_move judge_corner(ref_walker *walker, const stride *step) {
    int32_t open = 0, needed = walker->body.open_sides;
    for (int32_t i = 0; i < 2; i++) {
        stride straight = {step->from, side_of(step, i), step->highest, 0};
        if (is_barred(walker, step, step->from, straight.to) ||
            is_barred(walker, step, straight.to, step->to)) {
            if (needed == 0) needed = 1;
            continue;
        }
        ref_move side = judge_ends(walker, &straight);
        open += side.status == LEDGE_OK &&
                ref_footing_at(walker, side.end)->ceiling >= step->level + walker->body.height;
    }
    return refusal(open < needed || walker->body.directions == 4 ? LEDGE_CORNER : LEDGE_OK, open);
}

static int64_t dearest_percentage(const ledge_body *body, uint32_t surfaces) {
    int64_t dearest = 0;
    for (int32_t surface = 0; surface <= LEDGE_MAX_SURFACE; surface++) {
        if (!(surfaces >> surface & 1)) continue;
        if (body->costs[surface] > dearest) dearest = body->costs[surface];
        if (body->avoid >> surface & 1 && dearest < 1000) dearest = 1000;
    }
    return dearest;
}

ref_move ref_judge(ref_walker *walker, ledge_point from, ledge_point to, int32_t rise) {
    const ledge_body *body = &walker->body;
    stride step = {from, to, (int64_t)from.z + rise, 0};
    ref_move move = judge_ends(walker, &step);
    if (move.status != LEDGE_OK) return move;
    if (is_diagonal(&step)) {
        ref_move corner = judge_corner(walker, &step);
        if (corner.status != LEDGE_OK) return corner;
    }
    move.rise = rise;
    move.kind = rise > body->step ? LEDGE_MOVE_JUMP : LEDGE_MOVE_STEP;
    move.cost = (is_diagonal(&step) ? body->diagonal_cost : 70) *
                dearest_percentage(body, ref_footing_at(walker, move.end)->surfaces) / 100;
    if (move.kind == LEDGE_MOVE_JUMP) move.cost += body->jump_cost;
    if (move.fall > body->safe_fall) move.cost += body->hurt_cost;
    return move;
}

/* ---- Lists of moves ---- */

typedef struct move_list {
    ref_move *moves;
    int32_t count;
} move_list;

static void keep(move_list *list, ref_move move) {
    if (move.status != LEDGE_OK) return;
    if (list->count == REF_MAX_MOVES) abort();
    list->moves[list->count++] = move;
}

static void try_jump(ref_walker *walker, ledge_point from, ledge_point to, int32_t top,
                     move_list *list) {
    if (top - from.z > walker->body.step && top - from.z <= walker->body.jump)
        keep(list, ref_judge(walker, from, to, top - from.z));
}

static void add_jumps(ref_walker *walker, ledge_point from, ledge_point to, move_list *list) {
    const ref_cell *cell = ref_cell_at(walker, to);
    for (int32_t i = 0; i < cell->count; i++) try_jump(walker, from, to, cell->floors[i].z, list);
    size_t index = 0;
    for (const ledge_box *box; (box = next_thin(walker, from, to, &index));)
        try_jump(walker, from, to, box->top, list);
}

ref_move ref_highest_jump(ref_walker *walker, ledge_point from, ledge_point to) {
    ref_move jumps[REF_MAX_MOVES], best = ref_judge(walker, from, to, walker->body.step);
    move_list list = {jumps, 0};
    add_jumps(walker, from, to, &list);
    for (int32_t i = 0; i < list.count; i++)
        if (jumps[i].rise > best.rise) best = jumps[i];
    return best;
}

static const ref_footing *link_floor(ref_walker *walker, ledge_point end) {
    const ref_footing *floor = ref_footing_at(walker, end);
    return floor && abs(floor->z - end.z) <= walker->body.step ? floor : NULL;
}

static void try_link(ref_walker *walker, ledge_point from, ledge_point near, ledge_point far,
                     int32_t cost, move_list *list) {
    if (near.x != from.x || near.y != from.y) return;
    const ref_footing *start = link_floor(walker, near), *end = link_floor(walker, far);
    if (!start || !end || start->z != from.z || start == end) return;
    if (end->ceiling - end->z < walker->body.height || !end->is_supported) return;
    if (shunned_surfaces(walker, start, end)) return;
    keep(list, (ref_move){.end = {far.x, far.y, end->z}, .kind = LEDGE_MOVE_LINK, .cost = cost});
}

int32_t ref_moves(ref_walker *walker, ledge_point from, ref_move moves[REF_MAX_MOVES]) {
    move_list list = {moves, 0};
    for (size_t i = 0; i < walker->place->link_count; i++) {
        ledge_link link = ref_link(walker->place, i);
        if (!(walker->body.links >> link.kind & 1)) continue;
        try_link(walker, from, link.from, link.to, link.cost, &list);
        if (link.flags & LEDGE_LINK_BOTH_WAYS)
            try_link(walker, from, link.to, link.from, link.cost, &list);
    }
    for (int32_t i = 0; i < 9; i++) {
        if (i == 4) continue;
        ledge_point to = {from.x + i % 3 - 1, from.y + i / 3 - 1, 0};
        keep(&list, ref_judge(walker, from, to, walker->body.step));
        add_jumps(walker, from, to, &list);
    }
    return list.count;
}
