#include "worker/changes.h"

#include "query/request.h"

#include <string.h>

enum { WORK_A_CHANGE = 32, SOLIDS_A_UNIT = 4 };

/* The library lays a change over more tiles than this on each cell as that is read. */
enum { MOST_SMALL_TILES = 81, TILE_SIDE = 8, WORK_A_LARGE_CHANGE = 4 };

typedef struct changes {
    session *in;
    GHashTable *doors;
    const char *target; /* the request's "name", or NULL */
    size_t deepest;     /* the most solids and thin boxes in any cell that a box was added to */
    int32_t large;      /* how many large changes there are */
} changes;

GHashTable *index_doors(const ledge_map *map) {
    GHashTable *doors = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    ledge_door door;
    for (int32_t i = 0; ledge_map_door(map, i, &door) == LEDGE_OK; i++)
        g_hash_table_insert(doors, (void *)door.name, g_memdup2(&door.box, sizeof door.box));
    return doors;
}

static bool check_change(ledge_status status, GError **error) {
    return status == LEDGE_OK || FAIL(error, "%s", error_cause(status));
}

static bool charge(session *in, int64_t work, GError **error) {
    if (in->ceiling == LEDGE_NO_LIMIT) return true;
    in->cut_short = work > in->ceiling;
    if (in->cut_short) return FAIL(error, "these changes take more work than the ceiling allows");
    in->ceiling -= (int32_t)work;
    return true;
}

static int64_t cells_in(const ledge_box *box) {
    return box ? (int64_t)box->w * box->h : 0;
}

static bool is_large(const ledge_box *area) {
    int64_t across = (area->x + area->w - 1) / TILE_SIDE - area->x / TILE_SIDE + 1;
    int64_t down = (area->y + area->h - 1) / TILE_SIDE - area->y / TILE_SIDE + 1;
    return across * down > MOST_SMALL_TILES;
}

static bool charge_area(changes *made, const ledge_box *area, GError **error) {
    made->large += is_large(area);
    return charge(made->in, WORK_A_CHANGE + cells_in(area) * (1 + made->large / SOLIDS_A_UNIT),
                  error);
}

static bool check_area(const session *in, const ledge_box *area, GError **error) {
    return check_box(area, ledge_map_width(in->map), ledge_map_height(in->map), error);
}

static bool set_cells(changes *made, const json_t *item, G_GNUC_UNUSED size_t index,
                      GError **error) {
    g_auto(request) asked = {0};
    const ledge_box *area = &asked.cells;
    return check_keys(item, KEYS("x", "y", "w", "h", "ground", "surface"), error) &&
           require_keys(item, KEYS("x", "y", "ground"), error) &&
           read_request(item, &asked, error) && check_area(made->in, area, error) &&
           charge_area(made, area, error) &&
           check_change(ledge_set_cells(made->in->map, area->x, area->y, area->w, area->h,
                                        asked.ground, area->surface),
                        error);
}

static bool open_door(changes *made, const json_t *item, G_GNUC_UNUSED size_t index,
                      GError **error) {
    const char *name = NULL;
    return read_name(item, "name", &name, error) &&
           charge(made->in, WORK_A_CHANGE + cells_in(g_hash_table_lookup(made->doors, name)),
                  error) &&
           check_change(ledge_open_door(made->in->map, name), error);
}

static size_t depth_of(const ledge_map *map, int32_t x, int32_t y) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t most = 0, count = 0;
    for (int32_t stops = LEDGE_STOPS_BODIES; stops <= LEDGE_STOPS_SHOTS; stops++)
        if (ledge_solids(map, x, y, stops, solids, &count) == LEDGE_OK) most = MAX(most, count);
    (void)ledge_thin_boxes(map, x, y, NULL, 0, &count);
    return most + count;
}

/* Boxes that lie above one another slow down adding the next, and every question about them. */
static bool charge_depth(changes *made, const ledge_box *box, GError **error) {
    int64_t work = 0;
    for (int32_t y = box->y; y < box->y + box->h; y++) {
        for (int32_t x = box->x; x < box->x + box->w; x++) {
            size_t depth = depth_of(made->in->map, x, y);
            made->deepest = MAX(made->deepest, depth);
            work += (int64_t)depth;
        }
    }
    return charge(made->in, work, error);
}

static bool add_box(changes *made, const json_t *item, size_t index, GError **error) {
    g_autofree char *unnamed = g_strdup_printf("#%zu", index);
    const char *name = unnamed;
    ledge_box box;
    if (!read_box(item, &box, &name, error) || !READ_KEY(read_name, item, "name", &name, error) ||
        !check_area(made->in, &box, error))
        return false;
    if (g_strcmp0(name, made->target) == 0) made->in->box_cells = cells_in(&box);
    return charge_area(made, &box, error) &&
           check_change(ledge_add_box(made->in->map, name, &box), error) &&
           (is_large(&box) || charge_depth(made, &box, error));
}

static bool apply_list(changes *made, json_t *object, const char *key,
                       bool (*apply)(changes *, const json_t *, size_t, GError **),
                       GError **error) {
    const json_t *list = json_object_get(object, key);
    if (list && !json_is_array(list)) return refuse_value(list, key, "a list", error);
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (apply(made, json_array_get(list, i), i, error)) continue;
        g_prefix_error(error, "in \"%s\", at index %zu: ", key, i);
        return false;
    }
    json_object_del(object, key);
    return true;
}

bool apply_changes(session *in, GHashTable *doors, json_t *object, GError **error) {
    changes made = {in, doors, json_string_value(json_object_get(object, "name")), 0, 0};
    if (made.target) in->box_cells = cells_in(g_hash_table_lookup(doors, made.target));
    if (!apply_list(&made, object, "cells", set_cells, error) ||
        !apply_list(&made, object, "open", open_door, error) ||
        !apply_list(&made, object, "boxes", add_box, error))
        return false;
    if (in->ceiling != LEDGE_NO_LIMIT)
        in->ceiling /= 1 + (int32_t)made.deepest / SOLIDS_A_UNIT + made.large * WORK_A_LARGE_CHANGE;
    return true;
}
