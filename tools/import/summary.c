/* Connected-component labelling, a row at a time. The library judges the steps. */
#include "import/summary.h"

#include "import/progress.h"

#include <glib.h>

enum { NO_LABEL = -1 };

/* A node of a union-find. Labels are given in the order of the map, and a root is the lowest. */
typedef struct label {
    int32_t parent;
    int16_t x, y, z; /* its first floor */
    int64_t floors;  /* of a root, those of its whole area */
} label;

typedef struct labelled_floor {
    int32_t z, ceiling, label;
} labelled_floor;

/* The standable floors of one row, from the bottom of each cell up. */
typedef struct floor_row {
    labelled_floor *floors;
    size_t capacity;
    size_t *firsts; /* by x: where the cell's floors begin, and lastly where all end */
} floor_row;

typedef struct survey {
    const ledge_map *map;
    const int16_t *ground; /* optional: its heights, if it is nothing else */
    ledge_body body;
    GArray *labels;
    bool
        *allowed; /* by rise: the library has allowed a plain step so high. NULL among thin boxes */
    map_summary summary;
} survey;

static int32_t root_of(label *labels, int32_t at) {
    while (labels[at].parent != at) at = labels[at].parent = labels[labels[at].parent].parent;
    return at;
}

static bool steps_onto(const survey *all, ledge_point from, ledge_point to) {
    ledge_move move;
    return ledge_step(all->map, from, to.x - from.x, to.y - from.y, &all->body, &move) ==
               LEDGE_OK &&
           move.at.z == to.z;
}

/* A plain step has no thin box in its way and full headroom, so it depends only on its rise. The
 * library is asked once for each rise, since a question takes time for each storey of a cell. */
static inline bool steps_both_ways(const survey *all, ledge_point at, int32_t ceiling, int32_t x,
                                   int32_t y, const labelled_floor *other) {
    bool plain =
        all->allowed && MIN(ceiling, other->ceiling) >= MAX(at.z, other->z) + all->body.height;
    if (plain && all->allowed[ABS(at.z - other->z)]) return true;
    ledge_point there = {x, y, other->z};
    bool allowed = steps_onto(all, at, there) && steps_onto(all, there, at);
    if (plain) all->allowed[ABS(at.z - other->z)] = allowed;
    return allowed;
}

/* Joins `floor`, which lies at `at`, to those of the neighbour (x, y) from *next to `end`. Floors
 * come from the bottom up, so *next only ever moves up. */
G_ALWAYS_INLINE static inline void join(const survey *all, ledge_point at, labelled_floor *floor,
                                        int32_t x, int32_t y, const labelled_floor **next,
                                        const labelled_floor *end) {
    label *labels = (label *)all->labels->data;
    while (*next < end && (*next)->z < at.z - all->body.step) ++*next;
    for (const labelled_floor *other = *next; other < end && other->z <= at.z + all->body.step;
         other++) {
        if (other->label == floor->label) continue;
        int32_t root = root_of(labels, other->label);
        if (root == floor->label || !steps_both_ways(all, at, floor->ceiling, x, y, other))
            continue;
        if (floor->label != NO_LABEL) {
            int32_t later = MAX(floor->label, root);
            root = MIN(floor->label, root);
            labels[later].parent = root;
            labels[root].floors += labels[later].floors;
        }
        floor->label = root;
    }
}

static int32_t count_floor(survey *all, ledge_point at, int32_t own) {
    if (own == NO_LABEL) {
        own = (int32_t)all->labels->len;
        label fresh = {own, (int16_t)at.x, (int16_t)at.y, (int16_t)at.z, 0};
        g_array_append_val(all->labels, fresh);
    }
    g_array_index(all->labels, label, own).floors++;
    all->summary.standable++;
    return own;
}

static void survey_cell(survey *all, int32_t x, int32_t y, floor_row *row, const floor_row *above) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count, end = row->firsts[x];
    (void)ledge_solids(all->map, x, y, LEDGE_STOPS_BODIES, solids, &count);
    map_summary *summary = &all->summary;
    summary->voids += count == 0;
    if (count > 0 && solids[0].top == INT32_MAX) {
        summary->walls++;
        count = 0;
    }
    summary->floors += (int64_t)count;
    if (end + count > row->capacity) {
        row->capacity = 2 * (end + count);
        row->floors = g_renew(labelled_floor, row->floors, row->capacity);
    }
    const labelled_floor *west = row->floors + row->firsts[x - (x > 0)],
                         *north = above->floors + above->firsts[x];
    for (size_t i = 0; i < count; i++) {
        ledge_point at = {x, y, solids[i].top};
        bool no_walk = solids[i].surface == LEDGE_SURFACE_NO_WALK;
        if (no_walk && at.z == LEDGE_MAX_HEIGHT) continue; /* a door that blocks at every height */
        summary->min = MIN(summary->min, at.z);
        summary->max = MAX(summary->max, at.z);
        labelled_floor *floor = &row->floors[end];
        *floor = (labelled_floor){at.z, i + 1 < count ? solids[i + 1].bottom : INT32_MAX, NO_LABEL};
        if (no_walk || floor->ceiling < at.z + all->body.height) continue;
        join(all, at, floor, x - 1, y, &west, row->floors + row->firsts[x]);
        join(all, at, floor, x, y - 1, &north, above->floors + above->firsts[x + 1]);
        floor->label = count_floor(all, at, floor->label);
        end++;
    }
    row->firsts[x + 1] = end;
}

/* The plain case of survey_cell, for open country: cells of bare ground that carry on the area to
 * their west by a step already allowed, and join no other. Returns the first x that is not so. */
static int32_t extend_area(survey *all, int32_t x, int32_t y, floor_row *row,
                           const floor_row *above) {
    size_t end = row->firsts[x], *firsts = row->firsts;
    if (!all->ground || y == 0 || end == firsts[x - 1]) return x;
    const int32_t width = ledge_map_width(all->map), step = all->body.step, from = x;
    const int16_t *ground = all->ground + (size_t)y * (size_t)width, *north = ground - width;
    const bool *allowed = all->allowed;
    label *labels = (label *)all->labels->data;
    labelled_floor *floors = row->floors;
    int32_t own = floors[end - 1].label, min = all->summary.min, max = all->summary.max;
    for (; x < width; x++) {
        int32_t z = ground[x], rise = ABS(z - ground[x - 1]);
        if (rise > step || !allowed[rise] || ABS(z) > LEDGE_MAX_HEIGHT - step)
            break; /* walls and voids too */
        if (ABS(z - north[x]) <= step &&
            labels[above->floors[above->firsts[x]].label].parent != own)
            break;
        min = MIN(min, z);
        max = MAX(max, z);
        floors[end++] = (labelled_floor){z, INT32_MAX, own};
        firsts[x + 1] = end;
    }
    labels[own].floors += x - from;
    all->summary.floors += x - from;
    all->summary.standable += x - from;
    all->summary.min = min;
    all->summary.max = max;
    return x;
}

static map_summary survey_map(const ledge_map *map, const int16_t *ground, ledge_body body,
                              bool has_thin) {
    int32_t width = ledge_map_width(map), height = ledge_map_height(map);
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(label));
    g_autofree bool *allowed = has_thin ? NULL : g_new0(bool, body.step + 1);
    g_autofree size_t *firsts = g_new0(size_t, 2 * (width + 1));
    floor_row rows[2] = {{g_new0(labelled_floor, width), (size_t)width, firsts},
                         {g_new0(labelled_floor, width), (size_t)width, firsts + width + 1}};
    survey all = {map, ground, body, labels, allowed, {.min = INT32_MAX, .max = INT32_MIN}};
    for (int32_t y = 0; y < height; y++) {
        progress_show("walking", (double)y / height);
        floor_row *row = &rows[y % 2], *above = &rows[1 - y % 2];
        for (int32_t x = 0; x < width; x = extend_area(&all, x + 1, y, row, above))
            survey_cell(&all, x, y, row, above);
    }
    g_free(rows[0].floors);
    g_free(rows[1].floors);
    for (guint i = 0; i < labels->len; i++) {
        label each = g_array_index(labels, label, i);
        if (each.floors <= all.summary.area) continue; /* as is any that is no root */
        all.summary.area = each.floors;
        all.summary.start = (ledge_point){each.x, each.y, each.z};
    }
    return all.summary;
}

static bool joins_most(const map_summary *summary) {
    return 2 * summary->area > summary->standable;
}

map_summary summarize_map(const ledge_map *map, const int16_t *ground) {
    ledge_info info = LEDGE_INFO_INIT;
    if (!ground) (void)ledge_map_info(map, &info);
    ledge_body body = LEDGE_BODY_INIT;
    (void)ledge_body_resolve(map, NULL, &body);
    map_summary summary = survey_map(map, ground, body, info.thin > 0);
    if (joins_most(&summary) || summary.area == 0 || summary.max - summary.min <= body.step)
        return summary;
    /* A bisection that tries the highest first, since on most maps even that does not help. */
    int32_t too_low = body.step;
    for (body.step *= 2; body.step > too_low; body.step = (too_low + summary.better_step) / 2) {
        map_summary bolder = survey_map(map, ground, body, info.thin > 0);
        if (joins_most(&bolder)) {
            summary.better_step = body.step;
            summary.better_area = bolder.area;
        } else {
            too_low = body.step;
        }
    }
    return summary;
}
