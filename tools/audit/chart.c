/* The audit as a picture. */
#include "audit/audit.h"

enum {
    START_COLOUR = 0x0B57D0,
    REACHED_COLOUR = 0x1A7F37,
    BORDER_COLOUR = 0xB3001B,
    MOST_BADGES = 30 /* of each kind */
};

/* Each by the number of its mark. */
static const struct {
    colour which;
    const char *label;
} styles[] = {[TRAPS] = {0x7A1FD1, "trap"},
              [PERCHES] = {0x00889A, "perch"},
              [UNREACHABLE] = {0x4A4F59, "nobody can get there"},
              [DEADLY_EDGES] = {0xE01B1B, "deadly edge"},
              [PARTED] = {0xC99700, "parted by heights"},
              [FINDINGS] = {0xF0199C, "perch: the player can hit"}};

/* A floor with several marks shows the first of these. */
static const int by_urgency[] = {FINDINGS, PERCHES, DEADLY_EDGES, TRAPS, PARTED, UNREACHABLE};

typedef struct chart {
    const map_audit *audit;
    map_picture *picture;
    bool every_storey;
    bool labelling; /* borders are drawn first, so that none covers a number */
    size_t listed;  /* the last number that the text has given */
} chart;

static bool shows(const chart *drawn, ledge_point at) {
    return drawn->every_storey || picture_shows(drawn->picture, at);
}

static void tint_findings(const chart *drawn) {
    const marked_floors *floors = &drawn->audit->player;
    GArray *tinted[G_N_ELEMENTS(by_urgency)];
    for (size_t i = 0; i < G_N_ELEMENTS(tinted); i++)
        tinted[i] = g_array_new(FALSE, FALSE, sizeof(ledge_point));
    for (floor_cursor floor = {0}; floors_next(floors->table, &floor);) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(tinted) && !(floors->marks[floor.number] >> by_urgency[i] & 1)) i++;
        if (i < G_N_ELEMENTS(tinted) && shows(drawn, floor.at))
            g_array_append_val(tinted[i], floor.at);
    }
    for (size_t i = G_N_ELEMENTS(tinted); i-- > 0;) {
        int mark = by_urgency[i];
        g_autoptr(GArray) cells = tinted[i];
        picture_tint(drawn->picture, (ledge_point *)cells->data, cells->len, styles[mark].which);
        if (cells->len > 0)
            picture_key(drawn->picture, KEY_TINT, styles[mark].which, "%s", styles[mark].label);
    }
}

static char *describe_mend(const cutoff_reason *reason) {
    if (reason->jump) return g_strdup_printf("%s %d", reason->step ? "step" : "jump", reason->jump);
    return g_strdup(ledge_status_name(reason->status));
}

/* `rank` counts from 0 within its kind. The border is labelled, since it may be far away. */
static void draw_finding(chart *drawn, size_t rank, ledge_point at, colour which,
                         const cutoff_reason *reason) {
    int number = (int)++drawn->listed;
    bool labelled = drawn->labelling && rank < MOST_BADGES;
    if (labelled && shows(drawn, at)) picture_badge(drawn->picture, at, which, number);
    if (!reason || !cutoff_has_border(reason) ||
        !(shows(drawn, reason->from) || shows(drawn, reason->to)))
        return;
    if (!drawn->labelling) {
        picture_border(drawn->picture, reason->from, reason->to, BORDER_COLOUR, NULL);
        picture_key(drawn->picture, KEY_LINE, BORDER_COLOUR, "a border, with its mend");
    } else if (labelled) {
        g_autofree char *mend = describe_mend(reason);
        g_autofree char *label = g_strdup_printf("%d: %s", number, mend);
        picture_border(drawn->picture, reason->from, reason->to, BORDER_COLOUR, label);
    }
}

static void draw_places(chart *drawn) {
    const audit_request *asked = &drawn->audit->asked;
    for (guint i = 0; i < asked->must_reach->len; i++) {
        const place *each = &g_array_index(asked->must_reach, place, i);
        if (each->reason.cause == CUTOFF_NONE) {
            picture_dot(drawn->picture, each->point.at, REACHED_COLOUR);
            picture_key(drawn->picture, KEY_DOT, REACHED_COLOUR, "a place that is reached");
        } else {
            picture_cross(drawn->picture, each->point.at, BORDER_COLOUR);
            picture_key(drawn->picture, KEY_CROSS, BORDER_COLOUR, "a place that is cut off");
        }
    }
    for (guint i = 0; i < asked->starts->len; i++)
        picture_dot(drawn->picture, start_of(drawn->audit, i), START_COLOUR);
    picture_key(drawn->picture, KEY_DOT, START_COLOUR, "start");
}

/* In the order of the text. */
static void draw_findings(chart *drawn, size_t limit, bool labelling) {
    drawn->labelling = labelling;
    drawn->listed = 0;
    const map_audit *audit = drawn->audit;
    for (guint i = 0; i < audit->asked.must_reach->len; i++) {
        const place *each = &g_array_index(audit->asked.must_reach, place, i);
        if (each->reason.cause != CUTOFF_NONE)
            draw_finding(drawn, drawn->listed, each->point.at, BORDER_COLOUR, &each->reason);
    }
    for (guint i = 0; i < audit->parted_starts->len; i++) {
        const parted_start *each = &g_array_index(audit->parted_starts, parted_start, i);
        draw_finding(drawn, i, each->start->point.at, START_COLOUR, &each->reason);
    }
    for (finding kind = 0; kind < FINDINGS; kind++) {
        for (size_t i = 0; i < MIN(audit->regions[kind]->len, limit); i++) {
            const region *found = &g_array_index(audit->regions[kind], region, i);
            draw_finding(drawn, i, found->at, styles[found->can_hit ? FINDINGS : kind].which,
                         found->reason);
        }
    }
}

bool draw_audit(const map_audit *audit, const char *name, size_t limit, const picture_view *view,
                const output_file *output, GError **error) {
    g_autoptr(map_picture) picture = picture_create(audit->map, view, error);
    if (!picture) return false;
    chart drawn = {audit, picture, !view->storey && view->cut == LEDGE_NO_LIMIT, false, 0};
    picture_fade(picture);
    tint_findings(&drawn);
    picture_walls_and_links(picture);
    draw_places(&drawn);
    draw_findings(&drawn, limit, false);
    draw_findings(&drawn, limit, true);
    g_autofree char *title = g_strconcat("Audit of ", name, NULL);
    return picture_write(picture, title, output, error);
}
