/* Traps, for any number of starts. Each start is asked about the floors that it was the first to
 * get to, so that no floor is searched twice. Those that lead on to another start are then freed.
 */
#include "audit/audit.h"

enum { MARK_TRAP = 1 << TRAPS };

typedef struct one_area {
    const map_audit *audit;
    uint32_t number;
} one_area;

static bool is_in_area(void *context, ledge_point floor) {
    const one_area *area = context;
    return cutoff_area_of(area->audit->cut, floor_number(area->audit->player.table, floor)) ==
           area->number;
}

/* The moves between traps, listed by where they end. */
typedef struct way_in {
    uint32_t from, next; /* `next` is one more than an index, or 0 */
} way_in;

static ledge_status free_those_that_lead_on(map_audit *audit) {
    const marked_floors *floors = &audit->player;
    g_autofree uint32_t *first_way = g_try_new0(uint32_t, floors->table->count);
    g_autoptr(GArray) ways = g_array_new(FALSE, FALSE, sizeof(way_in));
    g_autoptr(GArray) freed = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    move_list moves = {0};
    ledge_status status = first_way ? LEDGE_OK : LEDGE_OUT_OF_MEMORY;
    for (floor_cursor floor = {0}; status == LEDGE_OK && floors_next(floors->table, &floor);) {
        if (!(floors->marks[floor.number] & MARK_TRAP)) continue;
        status = list_moves(audit->map, floor.at, &audit->asked.player, &moves);
        for (size_t i = 0; i < moves.count; i++) {
            uint32_t end = floor_number(floors->table, moves.edges[i].end);
            if (!(floors->marks[end] & MARK_TRAP)) {
                g_array_append_val(freed, floor.number);
                break;
            }
            way_in way = {floor.number, first_way[end]};
            first_way[end] = g_array_append_val(ways, way)->len;
        }
    }
    free(moves.edges);
    while (freed->len > 0) {
        uint32_t floor = g_array_index(freed, uint32_t, freed->len - 1);
        g_array_set_size(freed, freed->len - 1);
        if (!(floors->marks[floor] & MARK_TRAP)) continue;
        floors->marks[floor] &= ~MARK_TRAP;
        for (uint32_t next = first_way[floor]; next > 0;) {
            way_in way = g_array_index(ways, way_in, next - 1);
            g_array_append_val(freed, way.from);
            next = way.next;
        }
    }
    return status;
}

ledge_status mark_traps(map_audit *audit, ledge_search *search, GArray *one_way) {
    one_area area = {audit, 1};
    const ledge_filter filter = {is_in_area, &area};
    ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
    for (; area.number <= cutoff_area_count(audit->cut) &&
           cutoff_area_reason(audit->cut, area.number)->cause == CUTOFF_NONE;
         area.number++) {
        ledge_floors found;
        ledge_status status =
            ledge_traps(audit->map, search, cutoff_area_start(audit->cut, area.number),
                        &audit->asked.player, &options, &found);
        if (status != LEDGE_OK) return status;
        for (size_t i = 0; i < found.count; i++)
            *marks_at(&audit->player, found.points[i]) |= MARK_TRAP;
        options.filter = &filter;
    }
    for (guint i = 0; i < audit->asked.starts->len; i++) {
        uint16_t *marks = marks_at(&audit->player, start_of(audit, i));
        if (*marks & MARK_TRAP) g_array_append_val(one_way, i);
        *marks &= ~MARK_TRAP;
    }
    return audit->asked.starts->len > 1 ? free_those_that_lead_on(audit) : LEDGE_OK;
}
