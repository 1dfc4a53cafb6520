#include "import/tiled/marks.h"

#include "import/tiled/object.h"
#include "import/tiled/stamp.h"

typedef struct press {
    tiled_map *map;
    const tiled_layer *layer;
    mark_visitor *visit;
    void *context;
    GHashTable *stamps; /* of the layer's tiles, by id */
    GArray *placed;     /* of cell_rect: room for one part's */
} press;

/* (x, y) is the tile at which the stamp's 0,0 lies. */
static bool press_stamp(const press *all, const GArray *stamp, int32_t x, int32_t y,
                        GError **error) {
    tiled_map *map = all->map;
    const cell_rect whole = {0, 0, map->width, map->height};
    for (guint i = 0; i < stamp->len; i++) {
        const stamp_part *part = &g_array_index(stamp, stamp_part, i);
        if (all->placed->len < part->rects->len) g_array_set_size(all->placed, part->rects->len);
        cell_rect *placed = (cell_rect *)all->placed->data;
        tiled_mark mark = {&part->says, placed, 0};
        int64_t cells = part->rects->len;
        for (guint j = 0; j < part->rects->len; j++) {
            cell_rect *next = &placed[mark.count];
            if (!clip_rect(g_array_index(part->rects, cell_rect, j), x - map->x, y - map->y, whole,
                           next))
                continue;
            cells += (int64_t)next->w * next->h;
            mark.count++;
        }
        if (!tiled_map_spend(map, cells, error)) return false;
        /* Games fence a map in with shapes that lie just outside it. */
        if (mark.count == 0 && !part->says.implied) return FAIL(error, "it lies off the map");
        if (mark.count > 0 && !all->visit(all->context, &mark, error)) return false;
    }
    return true;
}

static bool press_tile(void *context, int32_t x, int32_t y, uint32_t id, GError **error) {
    const press *all = context;
    GArray *stamp = g_hash_table_lookup(all->stamps, GUINT_TO_POINTER(id));
    if (!stamp) {
        stamp = stamp_of_tile(all->map, all->layer, id, error);
        if (!stamp) return false;
        g_hash_table_insert(all->stamps, GUINT_TO_POINTER(id), stamp);
    }
    return press_stamp(all, stamp, x, y, error);
}

static bool press_objects(const press *all, GError **error) {
    const json_t *objects = json_object_get(all->layer->json, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        g_autoptr(GArray) stamp = stamp_of_object(all->map, all->layer, object, error);
        if (stamp && press_stamp(all, stamp, 0, 0, error)) continue;
        g_autofree char *name = describe_object(all->layer, object, i);
        g_prefix_error(error, "%s: ", name);
        return false;
    }
    return true;
}

static void free_stamp(void *stamp) {
    g_array_unref(stamp);
}

bool tiled_visit_marks(tiled_map *map, unsigned role, mark_visitor *visit, void *context,
                       GError **error) {
    g_autoptr(GHashTable) stamps = g_hash_table_new_full(NULL, NULL, NULL, free_stamp);
    g_autoptr(GArray) placed = g_array_new(FALSE, FALSE, sizeof(cell_rect));
    press all = {map, NULL, visit, context, stamps, placed};
    map->work = 0;
    for (size_t i = 0; i < map->layers->len; i++) {
        all.layer = tiled_map_layer(map, i);
        if (role & ~all.layer->roles) continue;
        g_hash_table_remove_all(stamps);
        if (!tiled_map_visit(map, all.layer, press_tile, &all, error) ||
            !press_objects(&all, error))
            return false;
    }
    return true;
}
