#include "path/labels.h"

/* One query takes fewer stamps than the least: it has at most one for each gate, and a few more. */
enum { STALE_HUB_BYTE = 0x7F, FIRST_STAMP = 0x7F00, LEAST_STAMP = 0x1000 };

bool ldg_labels_start(ldg_labels *labels, const ldg_query *query) {
    size_t had = labels->hubs.bytes;
    labels->query = query;
    labels->corner_count = 0;
    if (!ldg_reserve(query->pool, &labels->hubs,
                     (uint64_t)query->tables->labels->hub_count * LDG_LABEL_SIDES + 1,
                     sizeof(uint64_t)))
        return false;
    if (labels->hubs.bytes != had || labels->next_stamp < LEAST_STAMP) {
        memset(labels->hubs.items, STALE_HUB_BYTE, labels->hubs.bytes);
        labels->next_stamp = FIRST_STAMP;
    }
    return true;
}

void ldg_labels_free(ldg_pool *pool, ldg_labels *labels) {
    ldg_array_free(pool, &labels->hubs);
    ldg_array_free(pool, &labels->corners);
}

bool ldg_add_end(const ledge_tables *tables, ldg_ends *ends, ldg_place place) {
    uint32_t number = ldg_table_tile(tables, ldg_tile_of(place)), i = 0;
    if (number == LDG_NONE) return false;
    const ldg_label_tile *tile = tables->label_tiles + number;
    while (i < ends->count && ends->tiles[i].labels != tile) i++;
    if (i == LDG_MOST_END_TILES || !(tile->floors & ldg_board_of(place))) return false;
    if (i == ends->count) {
        ends->tiles[ends->count++].floors = 0;
        ends->tiles[i].tile = ldg_tile_of(place);
        ends->tiles[i].labels = tile;
    }
    ends->tiles[i].floors |= ldg_board_of(place);
    return true;
}

/* ---- One leg ---- */

LDG_INLINE bool run_is_clear(const ldg_query *query, ldg_place *at, int32_t dx, int32_t dy,
                             int32_t steps) {
    while (steps > 0) {
        uint32_t direction = ldg_direction(dx, dy);
        size_t floor = ldg_table_floor(query->tables, *at);
        LDG_ASSERT(floor != LDG_NO_FLOOR);
        uint32_t clearance = query->tables->clearances[floor * LDG_DIRECTIONS + direction];
        int32_t clear = (int32_t)ldg_min(clearance & LDG_CLEAR_STEPS, steps);
        if (clear < steps && clearance < LDG_CLEAR_STEPS) return false;
        *at = ldg_place_of(at->x + dx * clear, at->y + dy * clear, at->layer);
        steps -= clear;
        if (steps > 0 && clearance & LDG_CLEAR_CROSSES) {
            *at = ldg_query_cross(query, *at, direction);
            steps--;
        }
    }
    return true;
}

bool ldg_leg_is_clear(const ldg_query *query, ldg_place from, ldg_place to) {
    int32_t dx = to.x - from.x, dy = to.y - from.y;
    int32_t across = (int32_t)ldg_abs(dx), along = (int32_t)ldg_abs(dy);
    return run_is_clear(query, &from, ldg_sign(dx), ldg_sign(dy),
                        (int32_t)ldg_min(across, along)) &&
           run_is_clear(query, &from, across > along ? ldg_sign(dx) : 0,
                        across > along ? 0 : ldg_sign(dy), (int32_t)ldg_abs(across - along)) &&
           from.layer == to.layer;
}

static void meet_by_leg(const ldg_query *query, ldg_place start, const ldg_ends *ends,
                        ldg_meeting *meeting) {
    for (uint32_t i = 0; i < ends->count; i++) {
        for (uint64_t left = ends->tiles[i].floors; left; left &= left - 1) {
            ldg_place end = ldg_board_first(ends->tiles[i].tile, left);
            int32_t cost = ldg_octile(end.x - start.x, end.y - start.y, query->body.diagonal_cost);
            if (cost >= meeting->cost || !ldg_leg_is_clear(query, start, end)) continue;
            meeting->cost = cost;
            meeting->end = end;
        }
    }
}

/* ---- By way of a hub ---- */

/* The cost of the leg between a via and the nearest of some floors of its tile, which is *floor. */
LDG_INLINE uint32_t via_cost(const ldg_via *via, ldg_place tile, uint64_t floors, int32_t diagonal,
                             ldg_place *floor) {
    int32_t least = LDG_NO_WAY;
    for (; floors; floors &= floors - 1) {
        ldg_place place = ldg_board_first(tile, floors);
        int32_t cost = ldg_octile(place.x - via->x, place.y - via->y, diagonal);
        if (cost < least) *floor = place;
        least = cost < least ? cost : least;
    }
    return (uint32_t)least;
}

static const ldg_via *end_of_vias(const ledge_tables *tables, const ldg_label_tile *tile,
                                  int side) {
    return tables->vias + tile[side].first_via[!side];
}

void ldg_scatter(ldg_labels *labels, int side, const ldg_ends *floors) {
    const ledge_tables *tables = labels->query->tables;
    int32_t diagonal = labels->query->body.diagonal_cost;
    uint64_t *hubs = (uint64_t *)labels->hubs.items + (size_t)side * tables->labels->hub_count;
    LDG_ASSERT(labels->next_stamp > 0);
    uint64_t stamp = labels->stamps[side] = labels->next_stamp-- << 48;
    for (uint32_t i = 0; i < floors->count; i++) {
        const ldg_label_tile *tile = floors->tiles[i].labels;
        const ldg_via *first = tables->vias + tile->first_via[side],
                      *last = end_of_vias(tables, tile, side);
        const ldg_label_entry *end = tables->entries + tile->first_entry[side];
        uint64_t wanted = floors->tiles[i].floors;
        LDG_ASSERT(last - first <= UINT16_MAX);
        for (const ldg_via *via = first; via < last; via++) {
            const ldg_label_entry *entry = end;
            end += via->entry_count;
            if (!(via->floors & wanted)) continue;
            ldg_place floor;
            uint64_t leg =
                via_cost(via, floors->tiles[i].tile, via->floors & wanted, diagonal, &floor);
            uint64_t base = stamp | leg << 16 | (uint64_t)(via - first);
            for (; entry < end; entry++) {
                uint64_t noted = base + ((uint64_t)ldg_entry_cost(entry) << 16),
                         old = hubs[entry->hub];
                hubs[entry->hub] = noted < old ? noted : old;
            }
        }
    }
}

static void meet_at_hub(const ldg_labels *labels, const ldg_label_tile *start, const ldg_ends *ends,
                        ldg_meeting *meeting) {
    const ledge_tables *tables = labels->query->tables;
    const uint64_t *hubs = (const uint64_t *)labels->hubs.items;
    int32_t diagonal = labels->query->body.diagonal_cost;
    for (uint32_t i = 0; i < ends->count; i++) {
        const ldg_label_tile *tile = ends->tiles[i].labels;
        const ldg_via *last = end_of_vias(tables, tile, LDG_INWARD);
        const ldg_label_entry *end = tables->entries + tile->first_entry[LDG_INWARD];
        uint64_t wanted = ends->tiles[i].floors;
        for (const ldg_via *via = tables->vias + tile->first_via[LDG_INWARD]; via < last; via++) {
            const ldg_label_entry *entry = end, *best = NULL;
            end += via->entry_count;
            if (!(via->floors & wanted)) continue;
            ldg_place floor = ends->tiles[i].tile;
            int64_t leg = via_cost(via, floor, via->floors & wanted, diagonal, &floor);
            uint64_t stamp = labels->stamps[LDG_OUTWARD];
            uint64_t least = stamp + ((uint64_t)ldg_max(meeting->cost - leg, 0) << 16);
            for (; entry < end; entry++) {
                uint64_t sum = hubs[entry->hub] + ((uint64_t)ldg_entry_cost(entry) << 16);
                best = sum < least ? entry : best;
                least = sum < least ? sum : least;
            }
            if (!best) continue;
            meeting->cost = (int32_t)((int64_t)((least - stamp) >> 16) + leg);
            meeting->hub = best->hub;
            meeting->vias[LDG_OUTWARD] =
                tables->vias + start->first_via[LDG_OUTWARD] + (uint16_t)least;
            meeting->vias[LDG_INWARD] = via;
            meeting->end = floor;
        }
    }
}

/* A tile's vias and entries would else come in one line at a time. */
static void prefetch_side(const ledge_tables *tables, const ldg_label_tile *tile, int side) {
    enum { VIAS_A_LINE = 4, ENTRIES_A_LINE = 10 };
    const ldg_label_tile *next = tile + side;
    for (uint32_t via = tile->first_via[side]; via < next->first_via[!side]; via += VIAS_A_LINE)
        LDG_PREFETCH(tables->vias + via);
    for (uint32_t i = tile->first_entry[side]; i < next->first_entry[!side]; i += ENTRIES_A_LINE)
        LDG_PREFETCH(tables->entries + i);
}

ldg_meeting ldg_meet(ldg_labels *labels, ldg_place start, const ldg_ends *ends, int32_t least) {
    const ledge_tables *tables = labels->query->tables;
    ldg_meeting meeting = {LDG_NO_WAY, 0, {NULL, NULL}, start};
    ldg_ends starts;
    starts.count = 0;
    if (!ldg_add_end(tables, &starts, start)) return meeting;
    meet_by_leg(labels->query, start, ends, &meeting);
    if (meeting.cost <= least) return meeting;
    prefetch_side(tables, starts.tiles[0].labels, LDG_OUTWARD);
    for (uint32_t i = 0; i < ends->count; i++)
        prefetch_side(tables, ends->tiles[i].labels, LDG_INWARD);
    ldg_scatter(labels, LDG_OUTWARD, &starts);
    meet_at_hub(labels, starts.tiles[0].labels, ends, &meeting);
    return meeting;
}

/* ---- Corners ---- */

bool ldg_add_corner(ldg_labels *labels, ledge_point at, int32_t layer, uint32_t flags) {
    if (!ldg_reserve(labels->query->pool, &labels->corners, labels->corner_count + 1,
                     sizeof(ldg_corner)))
        return false;
    ldg_corner corner = {at, (uint16_t)layer, (uint16_t)(flags & ~(uint32_t)LDG_HOP_INDEX)};
    ((ldg_corner *)labels->corners.items)[labels->corner_count++] = corner;
    return true;
}

static bool add_subgoal_corner(ldg_labels *labels, const ldg_subgoal *subgoal, uint32_t flags) {
    return ldg_add_corner(labels, ldg_point(subgoal->x, subgoal->y, subgoal->z), subgoal->layer,
                          flags);
}

static const ldg_hop *find_hop(const ledge_tables *tables, const ldg_subgoal *subgoal, int side,
                               uint32_t hub) {
    const ldg_hop *hop = tables->hops + subgoal->first_hop[side];
    while (hop->hub < hub) hop++;
    return hop;
}

/* Adds the corners from a via to the hub. Inward they come in reverse, and without the hub. */
static bool trace_side(ldg_labels *labels, const ldg_meeting *meeting, int side) {
    const ledge_tables *tables = labels->query->tables;
    const ldg_subgoal *at = tables->subgoals + meeting->vias[side]->subgoal;
    if (side == LDG_OUTWARD && !add_subgoal_corner(labels, at, 0)) return false;
    for (const ldg_hop *hop = find_hop(tables, at, side, meeting->hub);;) {
        LDG_ASSERT(hop->hub == meeting->hub);
        const ldg_subgoal *next = tables->subgoals + hop->next;
        if (next == at) return true;
        if (!add_subgoal_corner(labels, side == LDG_OUTWARD ? next : at, hop->onward)) return false;
        at = next;
        hop = tables->hops + at->first_hop[side] + (hop->onward & LDG_HOP_INDEX);
    }
}

bool ldg_trace_meeting(ldg_labels *labels, const ldg_meeting *meeting) {
    LDG_ASSERT(meeting->cost < LDG_NO_WAY);
    if (meeting->vias[LDG_OUTWARD]) {
        if (!trace_side(labels, meeting, LDG_OUTWARD)) return false;
        size_t first = labels->corner_count;
        if (!trace_side(labels, meeting, LDG_INWARD)) return false;
        ldg_corner *corners = (ldg_corner *)labels->corners.items;
        for (size_t end = labels->corner_count; first + 1 < end; first++) {
            ldg_corner corner = corners[first];
            corners[first] = corners[--end];
            corners[end] = corner;
        }
    }
    return ldg_add_corner(labels, ldg_query_point(labels->query, meeting->end), meeting->end.layer,
                          0);
}
