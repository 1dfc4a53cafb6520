/* The subgoal graph.
 *
 * Two plain steps in a row are natural if the second goes straight on, or is a part of a diagonal
 * first one. Any other two can be replaced on open ground: by a cheaper way, or by the same steps
 * with the diagonal first. A floor is a subgoal if some two steps through it cannot be, or if any
 * other kind of move begins or ends there.
 *
 *      p  v  #        p-v-m cannot be replaced, since the wall bars the diagonal from p to m.
 *      #  m  .        So v is a subgoal.
 *
 * Replacing for as long as one can leaves a cheapest way that turns only naturally, but at
 * subgoals. So a scan, which goes diagonally and then straight until it comes to a subgoal, finds
 * every leg that such a way needs. */
#include "path/pruning.h"
#include "prepare/labelling.h"

static uint32_t step_onward(const ldg_graph_floor *floors, uint32_t floor, uint32_t direction) {
    return floor == LDG_NONE ? LDG_NONE : floors[floor].next[direction];
}

/* Where the replacement of two steps that are not natural ends, or LDG_NONE. */
static uint32_t replacement_end(const ldg_graph_floor *floors, uint32_t start, uint32_t first,
                                uint32_t second) {
    int32_t dx = ldg_dx[first] + ldg_dx[second], dy = ldg_dy[first] + ldg_dy[second];
    if (dx == 0 && dy == 0) return start;
    if (ldg_is_neighbour(dx, dy)) return floors[start].next[ldg_direction(dx, dy)];
    if (dx && dy) return step_onward(floors, floors[start].next[second], first);
    uint32_t straight = ldg_direction(dx / 2, dy / 2);
    return step_onward(floors, floors[start].next[straight], straight);
}

static bool forces_turn(const ldg_graph_floor *floors, uint32_t start, uint32_t first) {
    const ldg_graph_floor *middle = floors + floors[start].next[first];
    for (uint32_t left = LDG_ALL_DIRECTIONS & ~ldg_natural(first); left; left &= left - 1) {
        uint32_t second = ldg_lowest_bit(left), end = middle->next[second];
        if (end != LDG_NONE && end != replacement_end(floors, start, first, second)) return true;
    }
    return false;
}

static bool add_subgoal(ldg_labelling *work, uint32_t floor) {
    ldg_graph_floor *own = ldg_graph_floors(work) + floor;
    if (own->subgoal != LDG_NO_SUBGOAL) return true;
    own->subgoal = (uint16_t)work->subgoals.count;
    return work->subgoals.count < LDG_NO_SUBGOAL &&
           ldg_add_item(work, &work->subgoals, &floor, sizeof floor);
}

bool ldg_find_subgoals(ldg_labelling *work) {
    ldg_graph_floor *floors = ldg_graph_floors(work);
    const ldg_graph_arc *moves = LDG_ITEMS(ldg_graph_arc, work->moves);
    work->subgoals.count = 0;
    for (uint32_t floor = 0; floor < work->floors.count; floor++)
        floors[floor].subgoal = LDG_NO_SUBGOAL;
    for (uint32_t floor = 0; floor < work->floors.count; floor++) {
        if (!floors[floor].is_served) continue;
        if (floors[floor].must_turn && !add_subgoal(work, floor)) return false;
        for (uint32_t move = floors[floor].first_move; move < floors[floor + 1].first_move; move++)
            if (moves[move].to != LDG_NONE &&
                !(add_subgoal(work, floor) && add_subgoal(work, moves[move].to)))
                return false;
        for (uint32_t direction = 0; direction < LDG_DIRECTIONS; direction++) {
            uint32_t next = floors[floor].next[direction];
            if (next != LDG_NONE && floors[next].subgoal == LDG_NO_SUBGOAL &&
                forces_turn(floors, floor, direction) && !add_subgoal(work, next))
                return false;
        }
    }
    work->facts.hub_count = work->subgoals.count;
    return true;
}

/* ---- Scans ---- */

LDG_INLINE uint32_t mark_found(uint32_t item, uint64_t bit, uint64_t *masks, uint32_t *found,
                               uint32_t count) {
    if (!masks[item]) found[count++] = item;
    masks[item] |= bit;
    return count;
}

uint32_t ldg_scan_for_subgoals(const ldg_labelling *work, uint32_t floor, uint64_t bit,
                               uint64_t *masks, uint32_t *found, uint32_t count) {
    const ldg_graph_floor *floors = ldg_graph_floors(work);
    for (uint32_t straight = 0; straight < LDG_FIRST_DIAGONAL; straight++) {
        if (floors[floor].ahead[straight] != LDG_NO_SUBGOAL)
            count = mark_found(floors[floor].ahead[straight], bit, masks, found, count);
        uint32_t diagonal = LDG_FIRST_DIAGONAL + straight, at = floors[floor].next[diagonal];
        for (; at != LDG_NONE && floors[at].subgoal == LDG_NO_SUBGOAL;
             at = floors[at].next[diagonal]) {
            for (uint32_t part = straight; part < straight + 2; part++)
                if (floors[at].ahead[part % 4] != LDG_NO_SUBGOAL)
                    count = mark_found(floors[at].ahead[part % 4], bit, masks, found, count);
        }
        if (at != LDG_NONE) count = mark_found(floors[at].subgoal, bit, masks, found, count);
    }
    return count;
}

/* The floors that a scan has passed: a bitboard for each tile, and a list of those tiles. */
typedef struct scan_trail {
    const ldg_graph_floor *floors;
    uint64_t *boards;
    uint32_t *tiles, count;
} scan_trail;

/* Whether the scan goes on past that floor. */
LDG_INLINE bool pass_floor(scan_trail *trail, uint32_t floor) {
    if (floor == LDG_NONE) return false;
    ldg_place spot = ldg_place_in(ldg_place_of(0, 0, 0), floor % LDG_TILE_CELLS);
    trail->count = mark_found(floor / LDG_TILE_CELLS, ldg_board_of(spot), trail->boards,
                              trail->tiles, trail->count);
    return trail->floors[floor].subgoal == LDG_NO_SUBGOAL;
}

LDG_INLINE void pass_straight(scan_trail *trail, uint32_t floor, uint32_t direction) {
    do floor = trail->floors[floor].next[direction];
    while (pass_floor(trail, floor));
}

/* Makes a subgoal an inward via of each tile that its scan passes. */
static bool add_inward_vias(ldg_labelling *work, uint32_t subgoal, scan_trail *trail) {
    uint32_t floor = LDG_ITEMS(uint32_t, work->subgoals)[subgoal];
    (void)pass_floor(trail, floor);
    for (uint32_t straight = 0; straight < LDG_FIRST_DIAGONAL; straight++) {
        uint32_t diagonal = LDG_FIRST_DIAGONAL + straight;
        pass_straight(trail, floor, straight);
        for (uint32_t at = trail->floors[floor].next[diagonal]; pass_floor(trail, at);
             at = trail->floors[at].next[diagonal]) {
            pass_straight(trail, at, straight);
            pass_straight(trail, at, (straight + 1) % 4);
        }
    }
    while (trail->count > 0) {
        uint32_t tile = trail->tiles[--trail->count];
        uint32_t *last = LDG_ITEMS(uint32_t, work->last_via) + tile;
        ldg_draft_via via = {trail->boards[tile], subgoal, *last};
        trail->boards[tile] = 0;
        *last = work->vias.count;
        if (!ldg_add_item(work, &work->vias, &via, sizeof via)) return false;
    }
    return true;
}

/* ---- Arcs ---- */

static bool add_subgoal_arcs(ldg_labelling *work, uint32_t subgoal, uint64_t *masks,
                             uint32_t *found) {
    const ldg_graph_floor *floors = ldg_graph_floors(work);
    ldg_list *arcs = &work->arcs[LDG_INWARD];
    uint32_t floor = LDG_ITEMS(uint32_t, work->subgoals)[subgoal];
    ldg_place from = ldg_place_of_floor(work, floor);
    for (uint32_t count = ldg_scan_for_subgoals(work, floor, 1, masks, found, 0); count-- > 0;) {
        uint32_t to = found[count];
        ldg_graph_arc arc = {subgoal, to, ldg_leg_cost(work, from, ldg_place_of_subgoal(work, to)),
                             LDG_LEG};
        masks[to] = 0;
        if (!ldg_add_item(work, arcs, &arc, sizeof arc)) return false;
    }
    for (uint32_t move = floors[floor].first_move; move < floors[floor + 1].first_move; move++) {
        ldg_graph_arc arc = LDG_ITEMS(ldg_graph_arc, work->moves)[move];
        if (arc.to == LDG_NONE) continue;
        arc.from = subgoal;
        arc.to = floors[arc.to].subgoal;
        if (!ldg_add_item(work, arcs, &arc, sizeof arc)) return false;
    }
    LDG_ITEMS(uint32_t, work->first_arc[LDG_INWARD])[subgoal + 1] = arcs->count;
    return true;
}

/* Lists a subgoal's arcs in `kept`, but for those that two others match. Each of the two is cheaper
 * than the one, so no cost grows if they are dropped in their turn. */
static bool keep_needed_arcs(ldg_labelling *work, uint32_t subgoal, int32_t *by_two,
                             ldg_list *kept) {
    const ldg_graph_arc *arcs = LDG_ITEMS(ldg_graph_arc, work->arcs[LDG_INWARD]);
    const uint32_t *first = LDG_ITEMS(uint32_t, work->first_arc[LDG_INWARD]);
    const ldg_graph_arc *own = arcs + first[subgoal], *end = arcs + first[subgoal + 1];
    for (const ldg_graph_arc *arc = own; arc < end; arc++) by_two[arc->to] = LDG_NO_WAY;
    for (const ldg_graph_arc *arc = own; arc < end; arc++)
        for (uint32_t i = first[arc->to]; i < first[arc->to + 1]; i++)
            by_two[arcs[i].to] = (int32_t)ldg_min(by_two[arcs[i].to], arc->cost + arcs[i].cost);
    for (const ldg_graph_arc *arc = own; arc < end; arc++)
        if (arc->cost < by_two[arc->to] && !ldg_add_item(work, kept, arc, sizeof *arc))
            return false;
    return true;
}

/* Sorts the arcs by subgoal for one side. */
static bool index_arcs(ldg_labelling *work, const ldg_list *kept, int side) {
    uint32_t count = work->subgoals.count;
    if (!ldg_fill_list(work, &work->arcs[side], kept->count, sizeof(ldg_graph_arc), 0) ||
        !ldg_fill_list(work, &work->first_arc[side], count + 1, sizeof(uint32_t), 0))
        return false;
    const ldg_graph_arc *arcs = LDG_ITEMS(ldg_graph_arc, *kept);
    uint32_t *first = LDG_ITEMS(uint32_t, work->first_arc[side]);
    for (uint32_t i = 0; i < kept->count; i++)
        first[side == LDG_INWARD ? arcs[i].from : arcs[i].to]++;
    for (uint32_t subgoal = 0; subgoal < count; subgoal++) first[subgoal + 1] += first[subgoal];
    for (uint32_t i = 0; i < kept->count; i++) {
        ldg_graph_arc reversed = {arcs[i].to, arcs[i].from, arcs[i].cost, arcs[i].kind},
                      arc = side == LDG_INWARD ? arcs[i] : reversed;
        LDG_ITEMS(ldg_graph_arc, work->arcs[side])[--first[arc.from]] = arc;
    }
    return true;
}

bool ldg_join_subgoals(ldg_labelling *work) {
    enum { MOST_VIAS_A_TILE = 512, MOST_ARCS_A_SUBGOAL = 256 };
    uint32_t count = work->subgoals.count, tiles = work->tiles.count;
    uint32_t most = (uint32_t)ldg_max(count, tiles);
    ldg_list *masks = &work->scratch[0], *found = &work->scratch[1], *kept = &work->scratch[2];
    work->vias.count = work->arcs[LDG_INWARD].count = kept->count = 0;
    if (!ldg_fill_list(work, masks, most, sizeof(uint64_t), 0) ||
        !ldg_fill_list(work, found, most, sizeof(uint32_t), 0) ||
        !ldg_fill_list(work, &work->last_via, tiles, sizeof(uint32_t), 0xFF) ||
        !ldg_fill_list(work, &work->first_arc[LDG_INWARD], count + 1, sizeof(uint32_t), 0))
        return false;
    scan_trail trail = {ldg_graph_floors(work), LDG_ITEMS(uint64_t, *masks),
                        LDG_ITEMS(uint32_t, *found), 0};
    for (uint32_t subgoal = 0; subgoal < count; subgoal++)
        if (!add_subgoal_arcs(work, subgoal, trail.boards, trail.tiles) ||
            !add_inward_vias(work, subgoal, &trail) ||
            work->vias.count > tiles * MOST_VIAS_A_TILE ||
            work->arcs[LDG_INWARD].count > count * MOST_ARCS_A_SUBGOAL)
            return false;
    for (uint32_t subgoal = 0; subgoal < count; subgoal++)
        if (!keep_needed_arcs(work, subgoal, LDG_ITEMS(int32_t, *found), kept)) return false;
    return index_arcs(work, kept, LDG_OUTWARD) && index_arcs(work, kept, LDG_INWARD);
}
