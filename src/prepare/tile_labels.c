/* Merges the labels of each tile's vias, for all its floors at once.
 *
 * A floor needs a hub unless an earlier hub lies on as cheap a way to it. For each hub, the fewest
 * vias are kept that give every floor that needs it its least cost. Last come the hops that those
 * entries lead through. */
#include "prepare/labelling.h"
#include "util/sort.h"

typedef struct tile_via {
    int32_t costs[LDG_TILE_CELLS]; /* of the leg, by bit; LDG_NO_WAY if there is none */
    uint64_t floors, users;
    uint32_t subgoal;
    int32_t least;
} tile_via;

typedef struct tile_hub {
    int32_t costs[LDG_TILE_CELLS];
    uint64_t floors; /* those that have a way to it, and later those that need it */
    uint32_t last_offer;
    int32_t least, most; /* of the costs that are not LDG_NO_WAY */
} tile_hub;

/* An entry of a via's label. */
typedef struct hub_offer {
    uint64_t floors; /* those that it is the cheapest for */
    ldg_draft_entry *entry;
    uint32_t via, earlier; /* the offer of the same hub before this one */
    bool is_taken;
} hub_offer;

enum { TILE_VIAS, TILE_HUBS, HUB_OFFERS, HUB_SLOTS, HUB_ORDER, VIA_MASKS, VIAS_FOUND };

/* Lists the subgoals that are a tile's vias, and gives each the mask of its floors. */
static uint32_t find_vias(const ldg_labelling *work, uint32_t number, int side) {
    uint64_t *masks = LDG_ITEMS(uint64_t, work->scratch[VIA_MASKS]);
    uint32_t *found = LDG_ITEMS(uint32_t, work->scratch[VIAS_FOUND]), count = 0;
    if (side == LDG_INWARD) {
        const ldg_draft_via *vias = LDG_ITEMS(ldg_draft_via, work->vias);
        for (uint32_t i = LDG_ITEMS(uint32_t, work->last_via)[number]; i != LDG_NONE;
             i = vias[i].earlier)
            masks[found[count++] = vias[i].subgoal] = vias[i].floors;
        return count;
    }
    for (uint32_t floor = number * LDG_TILE_CELLS; floor < (number + 1) * LDG_TILE_CELLS; floor++) {
        const ldg_graph_floor *own = ldg_graph_floors(work) + floor;
        uint64_t bit = ldg_board_of(ldg_place_of_floor(work, floor));
        if (!own->is_served) continue;
        count = ldg_scan_for_subgoals(work, floor, bit, masks, found, count);
        if (own->subgoal == LDG_NO_SUBGOAL) continue;
        if (!masks[own->subgoal]) found[count++] = own->subgoal;
        masks[own->subgoal] |= bit;
    }
    return count;
}

static bool add_tile_via(ldg_labelling *work, ldg_place tile, uint32_t subgoal) {
    tile_via via;
    ldg_place place = ldg_place_of_subgoal(work, subgoal);
    via.floors = LDG_ITEMS(uint64_t, work->scratch[VIA_MASKS])[subgoal];
    via.users = 0;
    via.subgoal = subgoal;
    via.least = LDG_NO_WAY;
    for (uint32_t bit = 0; bit < LDG_TILE_CELLS; bit++) via.costs[bit] = LDG_NO_WAY;
    for (uint64_t left = via.floors; left; left &= left - 1) {
        int32_t cost = ldg_leg_cost(work, place, ldg_board_first(tile, left));
        via.costs[ldg_lowest_bit(left)] = cost;
        via.least = (int32_t)ldg_min(via.least, cost);
    }
    return ldg_add_item(work, &work->scratch[TILE_VIAS], &via, sizeof via);
}

/* The nearest come first, since their costs rule out most of the others'. */
static bool list_tile_vias(ldg_labelling *work, uint32_t number, int side) {
    ldg_place tile = LDG_ITEMS(ldg_place, work->tiles)[number];
    ldg_place middle = ldg_place_in(tile, (LDG_TILE_SIDE + 1) * LDG_TILE_SIDE / 2);
    uint32_t count = find_vias(work, number, side);
    if (!ldg_fill_list(work, &work->scratch[HUB_ORDER], count, sizeof(ldg_keyed), 0)) return false;
    ldg_keyed *order = LDG_ITEMS(ldg_keyed, work->scratch[HUB_ORDER]);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t subgoal = LDG_ITEMS(uint32_t, work->scratch[VIAS_FOUND])[i];
        order[i].key = (uint64_t)ldg_leg_cost(work, middle, ldg_place_of_subgoal(work, subgoal));
        order[i].value = subgoal;
    }
    ldg_sort(order, count);
    work->scratch[TILE_VIAS].count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (!add_tile_via(work, tile, (uint32_t)order[i].value)) return false;
    return true;
}

/* Whether the offer is as cheap as any for some floor. It has no branch, so it becomes vectors. */
static bool lower_costs(tile_hub *hub, const tile_via *via, int32_t more) {
    int32_t gains[LDG_TILE_CELLS], signs = 0, most = 0;
    for (uint32_t bit = 0; bit < LDG_TILE_CELLS; bit++) {
        gains[bit] = via->costs[bit] + more - hub->costs[bit];
        signs |= gains[bit] - 1;
    }
    if (signs >= 0) return false;
    for (uint32_t bit = 0; bit < LDG_TILE_CELLS; bit++) {
        int32_t cost = hub->costs[bit] += gains[bit] & -(int32_t)(gains[bit] < 0);
        most = (cost & (LDG_NO_WAY - 1)) > most ? cost & (LDG_NO_WAY - 1) : most;
    }
    hub->floors |= via->floors;
    hub->least = (int32_t)ldg_min(hub->least, via->least + more);
    hub->most = most;
    return true;
}

static bool add_tile_hub(ldg_labelling *work, uint32_t hub) {
    tile_hub own;
    for (uint32_t bit = 0; bit < LDG_TILE_CELLS; bit++) own.costs[bit] = LDG_NO_WAY;
    own.floors = 0;
    own.least = own.most = LDG_NO_WAY;
    own.last_offer = LDG_NONE;
    ldg_keyed order = {hub, work->scratch[TILE_HUBS].count};
    LDG_ITEMS(uint32_t, work->scratch[HUB_SLOTS])[hub] = work->scratch[TILE_HUBS].count;
    return ldg_add_item(work, &work->scratch[TILE_HUBS], &own, sizeof own) &&
           ldg_add_item(work, &work->scratch[HUB_ORDER], &order, sizeof order);
}

static bool merge_vias(ldg_labelling *work, int side) {
    ldg_list *scratch = work->scratch;
    const uint32_t *slots = LDG_ITEMS(uint32_t, scratch[HUB_SLOTS]);
    uint64_t *masks = LDG_ITEMS(uint64_t, scratch[VIA_MASKS]);
    scratch[TILE_HUBS].count = scratch[HUB_OFFERS].count = scratch[HUB_ORDER].count = 0;
    for (uint32_t i = 0; i < scratch[TILE_VIAS].count; i++) {
        const tile_via *via = LDG_ITEMS(tile_via, scratch[TILE_VIAS]) + i;
        ldg_draft_entries label = ldg_label_of(work, side, via->subgoal);
        for (ldg_draft_entry *entry = label.first; entry < label.end; entry++) {
            /* Floors with a leg to the end of the via's own next leg do as well by that. */
            if (!entry->flags && entry->cost > 0 && !(via->floors & ~masks[entry->next])) continue;
            if (slots[entry->hub] == LDG_NONE && !add_tile_hub(work, entry->hub)) return false;
            tile_hub *hub = LDG_ITEMS(tile_hub, scratch[TILE_HUBS]) + slots[entry->hub];
            bool is_dearer = via->least + entry->cost > hub->most && !(via->floors & ~hub->floors);
            if (is_dearer || !lower_costs(hub, via, entry->cost)) continue;
            hub_offer offer = {0, entry, i, hub->last_offer, false};
            hub->last_offer = scratch[HUB_OFFERS].count;
            if (!ldg_add_item(work, &scratch[HUB_OFFERS], &offer, sizeof offer)) return false;
        }
    }
    for (uint32_t i = 0; i < scratch[TILE_VIAS].count; i++)
        masks[LDG_ITEMS(tile_via, scratch[TILE_VIAS])[i].subgoal] = 0;
    return true;
}

/* Those of the `floors` for which `others` and some more cost at most `costs`. */
LDG_INLINE uint64_t matching_floors(uint64_t floors, const int32_t *costs, const int32_t *others,
                                    int32_t more) {
    uint64_t matching = 0;
    for (; floors; floors &= floors - 1) {
        uint32_t bit = ldg_lowest_bit(floors);
        matching |= (uint64_t)(others[bit] + more <= costs[bit]) << bit;
    }
    return matching;
}

/* The earlier hubs have been through this. */
static void drop_covered_floors(const ldg_labelling *work, int side, uint32_t rank, tile_hub *hub) {
    const tile_hub *hubs = LDG_ITEMS(tile_hub, work->scratch[TILE_HUBS]);
    const uint32_t *slots = LDG_ITEMS(uint32_t, work->scratch[HUB_SLOTS]);
    ldg_draft_entries label = ldg_label_of(work, !side, LDG_ITEMS(uint32_t, work->ranked)[rank]);
    LDG_ASSERT(label.end[-1].hub == rank);
    for (const ldg_draft_entry *entry = label.end - 1; entry-- > label.first && hub->floors;) {
        if (slots[entry->hub] == LDG_NONE) continue;
        const tile_hub *other = hubs + slots[entry->hub];
        if (other->least + entry->cost <= hub->most)
            hub->floors &= ~matching_floors(hub->floors & other->floors, hub->costs, other->costs,
                                            entry->cost);
    }
}

/* A greedy set cover. Of equal offers it takes one whose via those floors use already. */
static void take_offers(const ldg_labelling *work, const tile_hub *hub) {
    hub_offer *offers = LDG_ITEMS(hub_offer, work->scratch[HUB_OFFERS]);
    tile_via *vias = LDG_ITEMS(tile_via, work->scratch[TILE_VIAS]);
    for (uint32_t i = hub->last_offer; i != LDG_NONE && hub->floors; i = offers[i].earlier) {
        const tile_via *via = vias + offers[i].via;
        offers[i].floors = matching_floors(hub->floors & via->floors, hub->costs, via->costs,
                                           offers[i].entry->cost);
    }
    for (uint64_t left = hub->floors; left;) {
        hub_offer *best = offers + hub->last_offer;
        uint32_t most = 0;
        for (uint32_t i = hub->last_offer; i != LDG_NONE; i = offers[i].earlier) {
            uint64_t gain = offers[i].floors & left;
            if (!gain) continue;
            uint32_t merit = ldg_board_count(gain) * 2 + ((gain & vias[offers[i].via].users) != 0);
            if (merit > most) best = offers + i;
            most = (uint32_t)ldg_max(most, merit);
        }
        LDG_ASSERT(most > 0);
        best->is_taken = true;
        vias[best->via].users |= best->floors & left;
        left &= ~best->floors;
    }
}

static ldg_draft_entry *find_entry(const ldg_labelling *work, int side, uint32_t subgoal,
                                   uint32_t hub) {
    ldg_draft_entry *entry = ldg_label_of(work, side, subgoal).first;
    while (entry->hub < hub) entry++;
    LDG_ASSERT(entry->hub == hub);
    return entry;
}

static bool pack_offers(ldg_labelling *work, int side) {
    const hub_offer *offer = LDG_ITEMS(hub_offer, work->scratch[HUB_OFFERS]);
    for (uint32_t i = 0, left = work->scratch[HUB_OFFERS].count; left > 0; i++) {
        const tile_via *via = LDG_ITEMS(tile_via, work->scratch[TILE_VIAS]) + i;
        ldg_place place = ldg_place_of_subgoal(work, via->subgoal);
        ldg_via packed = {via->users, (uint16_t)place.x, (uint16_t)place.y, (uint16_t)via->subgoal,
                          0};
        for (; left > 0 && offer->via == i; offer++, left--) {
            if (!offer->is_taken) continue;
            ldg_label_entry entry = {offer->entry->hub, {0}};
            memcpy(entry.cost, &offer->entry->cost, sizeof entry.cost);
            if (!ldg_add_item(work, &work->parts[LDG_PART_ENTRIES], &entry, sizeof entry))
                return false;
            packed.entry_count++;
            work->bytes += sizeof entry;
            for (ldg_draft_entry *hop = offer->entry; !hop->hop;
                 hop = find_entry(work, side, hop->next, hop->hub)) {
                hop->hop = 1;
                work->bytes += sizeof(ldg_hop);
            }
        }
        if (via->users && !ldg_add_item(work, &work->parts[LDG_PART_VIAS], &packed, sizeof packed))
            return false;
        work->bytes += via->users ? sizeof packed : 0;
    }
    return work->bytes <= work->draft->room;
}

static bool label_tile(ldg_labelling *work, uint32_t number, int side) {
    if (!list_tile_vias(work, number, side) || !merge_vias(work, side)) return false;
    ldg_keyed *order = LDG_ITEMS(ldg_keyed, work->scratch[HUB_ORDER]);
    uint32_t count = work->scratch[HUB_ORDER].count;
    ldg_sort(order, count);
    for (uint32_t i = 0; i < count; i++) {
        tile_hub *hub = LDG_ITEMS(tile_hub, work->scratch[TILE_HUBS]) + order[i].value;
        drop_covered_floors(work, side, (uint32_t)order[i].key, hub);
        take_offers(work, hub);
    }
    for (uint32_t i = 0; i < count; i++)
        LDG_ITEMS(uint32_t, work->scratch[HUB_SLOTS])[order[i].key] = LDG_NONE;
    return pack_offers(work, side);
}

/* ---- Hops ---- */

static bool leg_is_level(const ldg_labelling *work, uint32_t from, uint32_t to) {
    const ldg_graph_floor *floors = ldg_graph_floors(work);
    uint32_t floor = LDG_ITEMS(uint32_t, work->subgoals)[from];
    ldg_place at = ldg_place_of_floor(work, floor), end = ldg_place_of_subgoal(work, to);
    const int16_t *heights = LDG_ITEMS(int16_t, work->parts[LDG_PART_HEIGHTS]);
    for (int32_t z = heights[floor]; at.x != end.x || at.y != end.y;) {
        uint32_t direction = ldg_direction(ldg_sign(end.x - at.x), ldg_sign(end.y - at.y));
        at = ldg_place_beside(at, direction, 0);
        floor = floors[floor].next[direction];
        if (heights[floor] != z) return false;
    }
    return true;
}

static bool pack_hops(ldg_labelling *work, uint32_t subgoal, int side) {
    ldg_draft_entries label = ldg_label_of(work, side, subgoal);
    for (const ldg_draft_entry *entry = label.first; entry < label.end; entry++) {
        if (!entry->hop) continue;
        uint32_t onward = find_entry(work, side, entry->next, entry->hub)->hop - 1U;
        LDG_ASSERT(onward <= LDG_HOP_INDEX);
        if (!entry->flags && (side == LDG_OUTWARD ? leg_is_level(work, subgoal, entry->next)
                                                  : leg_is_level(work, entry->next, subgoal)))
            onward |= LDG_HOP_IS_LEVEL;
        ldg_hop hop = {entry->hub, entry->next, (uint16_t)(onward | entry->flags)};
        if (!ldg_add_item(work, &work->parts[LDG_PART_HOPS], &hop, sizeof hop)) return false;
    }
    return true;
}

static bool pack_subgoals(ldg_labelling *work) {
    for (uint32_t i = 0; i < work->subgoals.count * LDG_LABEL_SIDES; i++) {
        ldg_draft_entries label = ldg_label_of(work, (int)(i % 2), i / 2);
        for (uint16_t kept = 0; label.first < label.end; label.first++)
            if (label.first->hop) label.first->hop = ++kept;
    }
    for (uint32_t i = 0; i < work->subgoals.count; i++) {
        ldg_place place = ldg_place_of_subgoal(work, i);
        ldg_subgoal packed = {(uint16_t)place.x,
                              (uint16_t)place.y,
                              (uint16_t)place.layer,
                              (int16_t)ldg_query_point(&work->query, place).z,
                              {0, 0}};
        for (int side = 0; side < LDG_LABEL_SIDES; side++) {
            packed.first_hop[side] = work->parts[LDG_PART_HOPS].count;
            if (!pack_hops(work, i, side)) return false;
        }
        if (!ldg_add_item(work, &work->parts[LDG_PART_SUBGOALS], &packed, sizeof packed))
            return false;
    }
    return true;
}

bool ldg_label_tiles(ldg_labelling *work) {
    uint32_t count = work->subgoals.count;
    ldg_list *parts = work->parts;
    parts[LDG_PART_VIAS].count = parts[LDG_PART_ENTRIES].count = 0;
    parts[LDG_PART_SUBGOALS].count = parts[LDG_PART_HOPS].count = 0;
    if (!ldg_fill_list(work, &work->scratch[HUB_SLOTS], count, sizeof(uint32_t), 0xFF) ||
        !ldg_fill_list(work, &work->scratch[VIA_MASKS], count, sizeof(uint64_t), 0) ||
        !ldg_fill_list(work, &work->scratch[VIAS_FOUND], count, sizeof(uint32_t), 0) ||
        !ldg_fill_list(work, &parts[LDG_PART_LABEL_TILES], work->tiles.count + 1,
                       sizeof(ldg_label_tile), 0))
        return false;
    ldg_label_tile *tiles = LDG_ITEMS(ldg_label_tile, parts[LDG_PART_LABEL_TILES]);
    for (uint32_t floor = 0; floor < work->floors.count; floor++)
        if (ldg_graph_floors(work)[floor].is_served)
            tiles[floor / LDG_TILE_CELLS].floors |= ldg_board_of(ldg_place_of_floor(work, floor));
    for (uint32_t number = 0; number <= work->tiles.count; number++) {
        for (int side = 0; side < LDG_LABEL_SIDES; side++) {
            tiles[number].first_via[side] = parts[LDG_PART_VIAS].count;
            tiles[number].first_entry[side] = parts[LDG_PART_ENTRIES].count;
            if (tiles[number].floors && !label_tile(work, number, side)) return false;
        }
    }
    return pack_subgoals(work);
}
