/* Groups marked floors into regions. */
#include "audit/audit.h"

typedef struct grouping {
    const map_audit *audit;
    finding kind;
    GArray *members; /* of ledge_point: the region that is growing */
    GArray *regions;
} grouping;

static bool is_ungrouped(const grouping *group, uint32_t floor) {
    return (group->audit->player.marks[floor] & (1 << group->kind | MARK_GROUPED)) ==
           1 << group->kind;
}

static void add_member(grouping *group, ledge_point at, uint32_t floor) {
    group->audit->player.marks[floor] |= MARK_GROUPED;
    g_array_append_val(group->members, at);
}

static int32_t ceiling_of(const map_audit *audit, ledge_point at, uint32_t floor) {
    if (floor + 1 == floors_end(audit->player.table, at.x, at.y)) return INT32_MAX;
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count = 0;
    (void)ledge_solids(audit->map, at.x, at.y, LEDGE_STOPS_BODIES, solids, &count);
    int32_t ceiling = audit->player.table->z[floor + 1]; /* a wide body's may be in another cell */
    for (size_t i = 0; i < count; i++)
        if (solids[i].bottom > at.z) ceiling = MIN(ceiling, solids[i].bottom);
    return ceiling;
}

/* Floors are neighbours if the air above them meets, so storeys stay apart. */
static void add_neighbours(grouping *group, ledge_point at) {
    const floor_table *table = group->audit->player.table;
    int32_t ceiling = ceiling_of(group->audit, at, floor_number(table, at));
    for (int32_t y = MAX(at.y - 1, 0); y <= MIN(at.y + 1, table->height - 1); y++) {
        for (int32_t x = MAX(at.x - 1, 0); x <= MIN(at.x + 1, table->width - 1); x++) {
            for (uint32_t i = floors_begin(table, x, y); i < floors_end(table, x, y); i++) {
                ledge_point other = {x, y, table->z[i]};
                if (is_ungrouped(group, i) && other.z < ceiling &&
                    at.z < ceiling_of(group->audit, other, i))
                    add_member(group, other, i);
            }
        }
    }
}

static ledge_point middle_member(const region *bounds, const ledge_point *members) {
    int64_t nearest = INT64_MAX;
    ledge_point middle = members[0];
    for (size_t i = 0; i < bounds->floors; i++) {
        int64_t dx = 2 * members[i].x - bounds->least.x - bounds->most.x,
                dy = 2 * members[i].y - bounds->least.y - bounds->most.y;
        if (dx * dx + dy * dy >= nearest) continue;
        nearest = dx * dx + dy * dy;
        middle = members[i];
    }
    return middle;
}

static void note_example(const grouping *group, ledge_point at, region *into) {
    ledge_point to;
    int32_t fall = group->kind == DEADLY_EDGES ? find_fatal_fall(group->audit, at, &to) : 0;
    bool can_hit = group->kind == PERCHES && *marks_at(&group->audit->player, at) & MARK_CAN_HIT;
    into->can_hit += can_hit;
    if (fall > into->fall ||
        (can_hit && into->can_hit == 1 && find_victim(group->audit, at, &to))) {
        into->fall = fall;
        into->from = at;
        into->to = to;
    }
}

static region describe_members(const grouping *group) {
    const ledge_point *members = (const ledge_point *)group->members->data;
    region found = {.least = members[0], .most = members[0], .floors = group->members->len};
    for (size_t i = 0; i < found.floors; i++) {
        ledge_point at = members[i], least = found.least, most = found.most;
        found.least = (ledge_point){MIN(least.x, at.x), MIN(least.y, at.y), MIN(least.z, at.z)};
        found.most = (ledge_point){MAX(most.x, at.x), MAX(most.y, at.y), MAX(most.z, at.z)};
        note_example(group, at, &found);
    }
    found.at = middle_member(&found, members);
    return found;
}

static void group_neighbours(grouping *group) {
    const marked_floors *floors = &group->audit->player;
    for (floor_cursor floor = {0}; floors_next(floors->table, &floor);) {
        if (!is_ungrouped(group, floor.number)) continue;
        g_array_set_size(group->members, 0);
        add_member(group, floor.at, floor.number);
        for (guint i = 0; i < group->members->len; i++)
            add_neighbours(group, g_array_index(group->members, ledge_point, i));
        region found = describe_members(group);
        g_array_append_val(group->regions, found);
    }
    for (uint32_t i = 0; i < floors->table->count; i++) floors->marks[i] &= ~MARK_GROUPED;
}

/* The floors behind one border need not touch: a link or a crawlway may join them. */
static void group_by_border(grouping *group) {
    const map_audit *audit = group->audit;
    uint32_t areas = cutoff_area_count(audit->cut);
    g_autofree GArray **members = g_new0(GArray *, (size_t)areas + 1);
    for (floor_cursor floor = {0}; floors_next(audit->player.table, &floor);) {
        if (!is_ungrouped(group, floor.number)) continue;
        GArray **list = &members[cutoff_area_of(audit->cut, floor.number)];
        if (!*list) *list = g_array_new(FALSE, FALSE, sizeof(ledge_point));
        g_array_append_val(*list, floor.at);
    }
    for (uint32_t area = 1; area <= areas; area++) {
        if (!(group->members = members[area])) continue;
        region found = describe_members(group);
        found.reason = cutoff_area_reason(audit->cut, area);
        g_array_append_val(group->regions, found);
        g_array_unref(members[area]);
    }
}

/* The sort is stable, so ties stay in the order in which they were found. */
static int worst_first(const void *first, const void *second) {
    const region *a = first, *b = second;
    if (!a->can_hit != !b->can_hit) return a->can_hit ? -1 : 1;
    return (a->floors < b->floors) - (a->floors > b->floors);
}

GArray *group_regions(const map_audit *audit, finding kind) {
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(ledge_point));
    grouping group = {audit, kind, members, g_array_new(FALSE, FALSE, sizeof(region))};
    if (audit->found & 1 << kind) (kind == PARTED ? group_by_border : group_neighbours)(&group);
    g_array_sort(group.regions, worst_first);
    return group.regions;
}

size_t count_floors(const GArray *regions) {
    size_t floors = 0;
    for (guint i = 0; i < regions->len; i++) floors += g_array_index(regions, region, i).floors;
    return floors;
}
