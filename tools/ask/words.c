#include "ask/words.h"

#include "common/json_read.h"

static void append_heights(GString *words, const ledge_box *box) {
    g_string_append_printf(words, "at heights %d to %d", box->bottom, box->top);
    if (box->flags & LEDGE_BOX_ONE_WAY) {
        g_string_append(words, ", one way");
        return;
    }
    const char *names[LEDGE_STOPS_SHOTS + 1];
    int count = 0;
    for (int32_t what = 0; what <= LEDGE_STOPS_SHOTS; what++)
        if (box_stops(box, what)) names[count++] = stopped_name(what);
    if (count == 1) g_string_append_printf(words, ", which stops only %s", names[0]);
    if (count == 2) g_string_append_printf(words, ", which stops %s and %s", names[0], names[1]);
}

char *describe_box(const ledge_box *box) {
    GString *words = g_string_new(NULL);
    if (box->flags & LEDGE_BOX_SIDES)
        g_string_printf(words, "thin, on side %d,%d, ", LEDGE_BOX_SIDE_DX(box->flags),
                        LEDGE_BOX_SIDE_DY(box->flags));
    append_heights(words, box);
    return g_string_free(words, false);
}

char *describe_thin_box(const ledge_box *box) {
    GString *words = g_string_new(NULL);
    g_string_printf(words, "a thin box between %d,%d and %d,%d, ", box->x, box->y,
                    box->x + LEDGE_BOX_SIDE_DX(box->flags), box->y + LEDGE_BOX_SIDE_DY(box->flags));
    append_heights(words, box);
    return g_string_free(words, false);
}

char *describe_link(const ledge_link *link) {
    return g_strdup_printf(
        "from " POINT_FORMAT " to " POINT_FORMAT "%s, of kind %d, at a cost of %d",
        POINT_VALUES(link->from), POINT_VALUES(link->to),
        link->flags & LEDGE_LINK_BOTH_WAYS ? " and back" : "", link->kind, link->cost);
}
