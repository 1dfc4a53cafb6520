/* Starts that heights part from one another. A town with a start of its own is never cut off, and
 * yet nobody may be able to walk to it from the gate.
 *
 * Asking about every pair would take too long. If some start does not lead to another, then either
 * the first does not lead to all, or one of those that it leads to does not lead back. */
#include "audit/audit.h"

/* Takes the starts in that order. Each that no earlier one is joined to on the flat map is one that
 * the later ones are compared with. */
static ledge_status compare_in_order(map_audit *audit, const GArray *order, bool *reported) {
    g_autoptr(cutoff) cut = NULL;
    ledge_status status = cutoff_create(audit->map, &audit->asked.player, &cut);
    for (guint i = 0; i < order->len && status == LEDGE_OK; i++) {
        guint index = g_array_index(order, guint, i);
        const place *start = &g_array_index(audit->asked.starts, place, index);
        uint32_t area = cutoff_area_of(cut, floor_number(cutoff_floors(cut), start->point.at));
        if (area == 0) {
            ledge_floors added;
            status = cutoff_add_start(cut, start->point.at, &added);
            if (status == LEDGE_OK) status = cutoff_spread(cut);
        } else if (cutoff_area_reason(cut, area)->cause != CUTOFF_NONE && !reported[index] &&
                   !is_ignored(audit, start->point.at)) {
            parted_start parted = {.start = start, .other = cutoff_area_start(cut, area)};
            status = cutoff_explain(cut, start->point.at, &parted.reason);
            g_array_append_val(audit->parted_starts, parted);
            reported[index] = true;
        }
    }
    return status;
}

ledge_status compare_starts(map_audit *audit, const GArray *one_way) {
    guint count = audit->asked.starts->len;
    if (count == 1) return LEDGE_OK;
    g_autofree bool *reported = g_new0(bool, count);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < count; i++) g_array_append_val(order, i);
    ledge_status status = compare_in_order(audit, order, reported);
    if (status != LEDGE_OK || one_way->len == 0) return status;
    g_array_prepend_vals(order, one_way->data, one_way->len);
    return compare_in_order(audit, order, reported);
}
