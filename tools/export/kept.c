#include "export/kept.h"

#include "common/json_rules.h"

#include <string.h>

/* Boxes that may be joined along an axis differ only in the last number of this key. */
enum { KEY_LENGTH = 7 };
static void key_of(const ledge_box *box, bool along_y, int32_t key[KEY_LENGTH]) {
    const int32_t made[KEY_LENGTH] = {(int32_t)box->flags,
                                      box->bottom,
                                      box->top,
                                      box->surface,
                                      along_y ? box->w : box->h,
                                      along_y ? box->x : box->y,
                                      along_y ? box->y : box->x};
    memcpy(key, made, sizeof made);
}

static int by_key(const void *a, const void *b, void *along_y) {
    int32_t first[KEY_LENGTH], second[KEY_LENGTH];
    key_of(a, *(bool *)along_y, first);
    key_of(b, *(bool *)along_y, second);
    int i = 0;
    while (i < KEY_LENGTH - 1 && first[i] == second[i]) i++;
    return (first[i] > second[i]) - (first[i] < second[i]);
}

static void join(GArray *boxes, bool along_y) {
    g_array_sort_with_data(boxes, by_key, &along_y);
    ledge_box *all = (ledge_box *)boxes->data;
    guint count = MIN(boxes->len, 1);
    for (guint i = 1; i < boxes->len; i++) {
        ledge_box *last = &all[count - 1], after = *last;
        *(along_y ? &after.y : &after.x) += along_y ? last->h : last->w;
        if (by_key(&after, &all[i], &along_y) == 0)
            ++*(along_y ? &last->h : &last->w);
        else
            all[count++] = all[i];
    }
    g_array_set_size(boxes, count);
}

json_t *json_boxes(GArray *boxes) {
    join(boxes, false);
    join(boxes, true);
    json_t *list = json_array();
    for (guint i = 0; i < boxes->len; i++)
        json_array_append_new(list, json_box(&g_array_index(boxes, ledge_box, i)));
    return list;
}

json_t *json_doors(const ledge_map *map) {
    g_autoptr(json_t) list = json_array();
    ledge_door door;
    for (int32_t i = 0; ledge_map_door(map, i, &door) == LEDGE_OK; i++) {
        json_t *object = json_box(&door.box);
        json_array_append_new(list, object);
        if (json_object_set_new(object, "name", json_string(door.name)) != 0) return NULL;
    }
    return g_steal_pointer(&list);
}

json_t *json_links(const ledge_map *map) {
    json_t *list = json_array();
    ledge_link link;
    for (int32_t i = 0; ledge_map_link(map, i, &link) == LEDGE_OK; i++)
        json_array_append_new(list, json_link(&link));
    return list;
}
