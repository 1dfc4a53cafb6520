/* Connected-component labelling by runs, a row at a time. The library judges the moves. */
#include "import/summary.h"

#include "import/labels.h"
#include "import/progress.h"

#include <string.h>

/* A plain cell is one walkable floor under the sky, with no thin box or link of its own. */
enum { NOT_PLAIN = LEDGE_GROUND_WALL };

/* One standable floor, or a run of plain cells that steps join. */
typedef struct piece {
    int32_t x, end;
    int32_t z, ceiling; /* at x */
    int32_t label;
    bool has_thin;
} piece;

typedef struct piece_row {
    int32_t y;
    const int16_t *ground;
    piece *pieces; /* by x, and then from the bottom up */
    size_t count, capacity;
} piece_row;

typedef struct survey {
    const ledge_map *map;
    const int16_t *ground; /* the height of each plain cell, and no height for the others */
    ledge_info info;       /* only its `thin` and `links` count */
    ledge_body body;
    int32_t easy_rise; /* the highest plain step that the library has allowed, or -1 */
    uint8_t *breaks;   /* by x: whether a run ends before that cell of the row */
    GArray *labels;
    GHashTable *link_ends; /* the label of each floor at which a link ends, by floor_key */
    map_summary summary;
} survey;

static bool is_height(int32_t z) {
    return ABS(z) <= LEDGE_MAX_HEIGHT;
}

static int32_t height_at(const piece_row *row, const piece *which, int32_t x) {
    return x == which->x ? which->z : row->ground[x];
}

static bool has_thin_boxes(const ledge_map *map, int32_t x, int32_t y) {
    size_t count = 0;
    (void)ledge_thin_boxes(map, x, y, NULL, 0, &count);
    return count > 0;
}

static gint64 floor_key(ledge_point at) {
    return ((gint64)at.z * LEDGE_MAX_SIDE + at.y) * LEDGE_MAX_SIDE + at.x;
}

static bool steps_onto(const survey *all, ledge_point from, ledge_point to) {
    ledge_move move;
    return ledge_step(all->map, from, to.x - from.x, to.y - from.y, &all->body, &move) ==
               LEDGE_OK &&
           move.at.z == to.z;
}

/* A plain step has no thin box in its way and full headroom, so it depends only on its rise, and
 * the library need be asked only about a higher one than before. */
static bool steps_both_ways(survey *all, const piece *own, ledge_point at, const piece *other,
                            ledge_point there) {
    int32_t rise = ABS(at.z - there.z);
    bool plain = !own->has_thin && !other->has_thin &&
                 MIN(own->ceiling, other->ceiling) >= MAX(at.z, there.z) + all->body.height;
    if (plain && rise <= all->easy_rise) return true;
    if (!steps_onto(all, at, there) || !steps_onto(all, there, at)) return false;
    if (plain) all->easy_rise = rise;
    return true;
}

static bool is_joined(const survey *all, const piece *own, const piece *other) {
    return own->label == root_label((label *)all->labels->data, other->label);
}

static void join(const survey *all, piece *own, const piece *other) {
    label *labels = (label *)all->labels->data;
    own->label = own->label == NO_LABEL ? root_label(labels, other->label)
                                        : merge_labels(labels, own->label, other->label);
}

/* Joins the first floor of `own`, in row y, to those of the cell x of `row`, from *next on. Floors
 * come from the bottom up, so *next only ever moves up. */
static void join_cell(survey *all, piece *own, int32_t y, const piece_row *row, int32_t x,
                      size_t *next) {
    for (size_t i = *next; i < row->count && row->pieces[i].x <= x; i++) {
        const piece *other = &row->pieces[i];
        ledge_point there = {x, row->y, height_at(row, other, x)};
        if (there.z > own->z + all->body.step) return;
        if (there.z < own->z - all->body.step)
            *next = i + 1;
        else if (!is_joined(all, own, other) &&
                 steps_both_ways(all, own, (ledge_point){own->x, y, own->z}, other, there))
            join(all, own, other);
    }
}

/* Joins a run to each piece of the row above that it touches, from `next` on. */
static void join_run(survey *all, piece *run, const piece_row *row, const piece_row *above,
                     size_t next) {
    for (; next < above->count && above->pieces[next].x < run->end; next++) {
        const piece *other = &above->pieces[next];
        if (is_joined(all, run, other)) continue;
        for (int32_t x = MAX(run->x, other->x); x < MIN(run->end, other->end); x++) {
            ledge_point at = {x, row->y, row->ground[x]},
                        there = {x, above->y, height_at(above, other, x)};
            if (ABS(at.z - there.z) > all->body.step ||
                !steps_both_ways(all, run, at, other, there))
                continue;
            join(all, run, other);
            break;
        }
    }
}

static void count_floors(map_summary *summary, int32_t count, int32_t low, int32_t high) {
    summary->floors += count;
    summary->min = MIN(summary->min, low);
    summary->max = MAX(summary->max, high);
}

static void add_piece(survey *all, piece_row *row, piece *own) {
    if (own->label == NO_LABEL) {
        own->label = (int32_t)all->labels->len;
        label fresh = {own->label, (int16_t)own->x, (int16_t)row->y, (int16_t)own->z, 0};
        g_array_append_val(all->labels, fresh);
    }
    g_array_index(all->labels, label, own->label).floors += own->end - own->x;
    all->summary.standable += own->end - own->x;
    if (row->count == row->capacity) {
        row->capacity = 2 * row->count + LEDGE_MAX_SOLIDS;
        row->pieces = g_renew(piece, row->pieces, row->capacity);
    }
    row->pieces[row->count++] = *own;
}

/* Fills `breaks` for a row, and counts its plain cells. The loops keep to 16 bits and have no
 * branch, so that they are vectorized. */
static void find_runs(survey *all, const int16_t *restrict ground, int32_t width) {
    uint8_t *restrict breaks = all->breaks;
    int16_t low = INT16_MAX, high = INT16_MIN, easy_rise = (int16_t)all->easy_rise;
    uint16_t count = 0;
    for (int32_t x = 0; x < width; x++) {
        bool plain = ground[x] != LEDGE_GROUND_WALL && ground[x] != LEDGE_GROUND_VOID;
        int16_t for_low = (int16_t)(ground[x] - (ground[x] == LEDGE_GROUND_VOID));
        int16_t for_high = (int16_t)(ground[x] + (ground[x] == LEDGE_GROUND_WALL));
        low = MIN(low, for_low); /* a void has wrapped round to a wall, and a wall to a void */
        high = MAX(high, for_high);
        count += plain;
    }
    if (count > 0) count_floors(&all->summary, count, low, high);
    for (int32_t x = 1; x < width; x++) {
        int16_t lower = MIN(ground[x], ground[x - 1]), upper = MAX(ground[x], ground[x - 1]);
        int16_t rise = (int16_t)(upper - lower); /* negative if it is beyond 16 bits */
        breaks[x] = (rise < 0) | (rise > easy_rise) | (lower == LEDGE_GROUND_VOID) |
                    (upper == LEDGE_GROUND_WALL);
    }
    breaks[width] = true;
}

/* Of any cell. `west` and `north` are the first pieces that may lie in those neighbours. */
static void survey_cell(survey *all, int32_t x, piece_row *row, size_t west, const piece_row *above,
                        size_t north) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count;
    (void)ledge_solids(all->map, x, row->y, LEDGE_STOPS_BODIES, solids, &count);
    bool is_wall = count > 0 && solids[0].top == INT32_MAX;
    all->summary.voids += count == 0;
    all->summary.walls += is_wall;
    if (is_wall || count == 0) return;
    bool has_thin = all->info.thin > 0 && has_thin_boxes(all->map, x, row->y);
    for (size_t i = 0; i < count; i++) {
        int32_t z = solids[i].top, ceiling = i + 1 < count ? solids[i + 1].bottom : INT32_MAX;
        bool no_walk = solids[i].surface == LEDGE_SURFACE_NO_WALK;
        if (no_walk && z == LEDGE_MAX_HEIGHT) { /* a door that blocks at every height */
            all->summary.floors++;
            continue;
        }
        count_floors(&all->summary, 1, z, z);
        if (no_walk || ceiling < z + all->body.height) continue;
        piece own = {x, x + 1, z, ceiling, NO_LABEL, has_thin};
        join_cell(all, &own, row->y, row, x - 1, &west);
        join_cell(all, &own, row->y, above, x, &north);
        add_piece(all, row, &own);
        if (all->info.links == 0) continue;
        gint64 key = floor_key((ledge_point){x, row->y, z});
        int32_t *end = g_hash_table_lookup(all->link_ends, &key);
        if (end) *end = own.label;
    }
}

static void survey_row(survey *all, piece_row *row, const piece_row *above) {
    int32_t width = ledge_map_width(all->map);
    size_t west = 0, north = 0;
    find_runs(all, row->ground, width);
    for (int32_t x = 0; x < width;) {
        while (north < above->count && above->pieces[north].end <= x) north++;
        size_t first = row->count;
        if (is_height(row->ground[x])) {
            piece run = {x, 0, row->ground[x], INT32_MAX, NO_LABEL, false};
            join_cell(all, &run, row->y, row, x - 1, &west);
            const uint8_t *end = memchr(all->breaks + x + 1, true, (size_t)(width - x));
            x = run.end = (int32_t)(end - all->breaks);
            join_run(all, &run, row, above, north);
            add_piece(all, row, &run);
        } else {
            survey_cell(all, x++, row, west, above, north);
        }
        west = first;
    }
}

/* The floors at the two ends of a link. False if either has none. */
static bool find_link_ends(const ledge_map *map, int32_t index, ledge_point ends[2]) {
    ledge_link link;
    (void)ledge_map_link(map, index, &link);
    ends[0] = link.from;
    ends[1] = link.to;
    return ledge_floor(map, &ends[0]) == LEDGE_OK && ledge_floor(map, &ends[1]) == LEDGE_OK;
}

static int32_t label_of_end(const survey *all, ledge_point end) {
    gint64 key = floor_key(end);
    return *(const int32_t *)g_hash_table_lookup(all->link_ends, &key);
}

static void follow_links(const survey *all) {
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(label_edge));
    ledge_point ends[2];
    for (int32_t i = 0; i < all->info.links; i++) {
        if (!find_link_ends(all->map, i, ends)) continue;
        for (int way = 0; way < 2; way++) {
            label_edge edge = {label_of_end(all, ends[way]), label_of_end(all, ends[1 - way])};
            ledge_move move;
            if (edge.from != NO_LABEL && edge.to != NO_LABEL &&
                ledge_move_to(all->map, ends[way], ends[1 - way], &all->body, NULL, &move) ==
                    LEDGE_OK)
                g_array_append_val(edges, edge);
        }
    }
    merge_cycles((label *)all->labels->data, all->labels->len, (const label_edge *)edges->data,
                 edges->len);
}

static map_summary survey_map(survey *all) {
    int32_t width = ledge_map_width(all->map), height = ledge_map_height(all->map);
    all->easy_rise = -1;
    all->summary = (map_summary){.min = INT32_MAX, .max = INT32_MIN};
    g_array_set_size(all->labels, 0);
    piece_row rows[2] = {{0}, {0}};
    for (int32_t y = 0; y < height; y++) {
        progress_show("walking", (double)y / height);
        piece_row *row = &rows[y % 2];
        *row = (piece_row){y, all->ground + (size_t)y * width, row->pieces, 0, row->capacity};
        survey_row(all, row, &rows[1 - y % 2]);
    }
    g_free(rows[0].pieces);
    g_free(rows[1].pieces);
    follow_links(all);
    for (guint i = 0; i < all->labels->len; i++) {
        label each = g_array_index(all->labels, label, i);
        if (each.floors <= all->summary.area) continue; /* as is any that is no root */
        all->summary.area = each.floors;
        all->summary.start = (ledge_point){each.x, each.y, each.z};
    }
    return all->summary;
}

/* Gives the survey's `ground`, for g_free, and lists the ends of links. */
static int16_t *find_plain_cells(const survey *all) {
    size_t width = (size_t)all->info.width;
    int16_t *ground = g_new0(int16_t, width * (size_t)all->info.height), *next = ground;
    for (int32_t y = 0; y < all->info.height; y++) {
        for (int32_t x = 0; x < all->info.width; x++) {
            ledge_solid solids[LEDGE_MAX_SOLIDS];
            size_t count;
            (void)ledge_solids(all->map, x, y, LEDGE_STOPS_BODIES, solids, &count);
            bool plain = count == 1 && is_height(solids[0].top) &&
                         solids[0].surface != LEDGE_SURFACE_NO_WALK &&
                         !(all->info.thin > 0 && has_thin_boxes(all->map, x, y));
            *next++ = (int16_t)(plain ? solids[0].top : NOT_PLAIN);
        }
    }
    ledge_point ends[2];
    for (int32_t i = 0; i < all->info.links; i++) {
        if (!find_link_ends(all->map, i, ends)) continue;
        for (const ledge_point *end = ends; end < ends + 2; end++) {
            const gint64 key = floor_key(*end);
            const int32_t none = NO_LABEL;
            g_hash_table_insert(all->link_ends, g_memdup2(&key, sizeof key),
                                g_memdup2(&none, sizeof none));
            ground[(size_t)end->y * width + (size_t)end->x] = NOT_PLAIN;
        }
    }
    return ground;
}

static bool joins_most(const map_summary *summary) {
    return 2 * summary->area > summary->standable;
}

map_summary summarize_map(const ledge_map *map, const int16_t *ground) {
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(label));
    g_autoptr(GHashTable) ends = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    g_autofree uint8_t *breaks = g_malloc((size_t)ledge_map_width(map) + 1);
    survey all = {.map = map,
                  .breaks = breaks,
                  .info = LEDGE_INFO_INIT,
                  .body = LEDGE_BODY_INIT,
                  .labels = labels,
                  .link_ends = ends};
    (void)ledge_body_resolve(map, NULL, &all.body);
    if (!ground) (void)ledge_map_info(map, &all.info);
    g_autofree int16_t *plain = ground ? NULL : find_plain_cells(&all);
    all.ground = ground ? ground : plain;

    map_summary summary = survey_map(&all);
    int32_t too_low = all.body.step;
    if (joins_most(&summary) || summary.area == 0 || summary.max - summary.min <= too_low)
        return summary;
    /* A bisection that tries the highest first, since on most maps even that does not help. */
    for (int32_t step = 2 * too_low; step > too_low; step = (too_low + summary.better_step) / 2) {
        all.body.step = step;
        map_summary bolder = survey_map(&all);
        if (joins_most(&bolder)) {
            summary.better_step = step;
            summary.better_area = bolder.area;
        } else {
            too_low = step;
        }
    }
    return summary;
}
