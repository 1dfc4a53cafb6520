/* The audit as a picture. */
#include "audit/audit.h"

enum { START_COLOUR = 0x0B57D0, MOST_BADGES = 30 /* of each kind */ };

/* Each by the number of its mark. */
static const struct {
    colour which;
    const char *label;
} styles[] = {[TRAPS] = {0x7A1FD1, "trap"},
              [PERCHES] = {0x00889A, "perch"},
              [UNREACHABLE] = {0x4A4F59, "nobody can get there"},
              [DEADLY_EDGES] = {0xE01B1B, "deadly edge"},
              [FINDINGS] = {0xF0199C, "perch: the player can hit"}};

/* A floor with several marks shows the first of these. */
static const int by_urgency[] = {FINDINGS, PERCHES, DEADLY_EDGES, TRAPS, UNREACHABLE};

typedef struct tinting {
    const map_picture *picture;
    bool every_storey;
    GArray *cells[G_N_ELEMENTS(styles)];
} tinting;

static void sort_floor(void *context, ledge_point at, marked_floor *floor) {
    tinting *tints = context;
    for (size_t i = 0; i < G_N_ELEMENTS(by_urgency); i++) {
        if (!(floor->marks >> by_urgency[i] & 1)) continue;
        if (tints->every_storey || picture_shows(tints->picture, at))
            g_array_append_val(tints->cells[by_urgency[i]], at);
        return;
    }
}

static void tint_findings(const map_audit *audit, map_picture *picture, bool every_storey) {
    tinting tints = {.picture = picture, .every_storey = every_storey};
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        tints.cells[i] = g_array_new(FALSE, FALSE, sizeof(ledge_point));
    for_each_floor(&audit->table, sort_floor, &tints);
    for (size_t i = G_N_ELEMENTS(by_urgency); i-- > 0;) {
        int mark = by_urgency[i];
        g_autoptr(GArray) cells = tints.cells[mark];
        picture_tint(picture, (ledge_point *)cells->data, cells->len, styles[mark].which);
        if (cells->len > 0)
            picture_key(picture, KEY_TINT, styles[mark].which, "%s", styles[mark].label);
    }
}

bool draw_audit(const map_audit *audit, const char *name, size_t limit, const picture_view *view,
                const output_file *output, GError **error) {
    g_autoptr(map_picture) picture = picture_create(audit->map, view, error);
    if (!picture) return false;
    bool every_storey = !view->storey && view->cut == LEDGE_NO_LIMIT;
    picture_fade(picture);
    tint_findings(audit, picture, every_storey);
    picture_dot(picture, audit->asked.from, START_COLOUR);
    picture_key(picture, KEY_DOT, START_COLOUR, "start");

    size_t listed = 0;
    for (finding kind = 0; kind < FINDINGS; kind++) {
        size_t count = MIN(audit->regions[kind]->len, limit);
        for (size_t i = 0; i < MIN(count, MOST_BADGES); i++) {
            const region *found = &g_array_index(audit->regions[kind], region, i);
            if (every_storey || picture_shows(picture, found->at))
                picture_badge(picture, found->at, styles[found->can_hit ? FINDINGS : kind].which,
                              (int)(listed + i + 1));
        }
        listed += count;
    }
    g_autofree char *title = g_strconcat("Audit of ", name, NULL);
    return picture_write(picture, title, output, error);
}
