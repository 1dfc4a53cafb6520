/* Declared, and not yet built: each of these refuses. */
#include "ledge.h"

ledge_status ledge_thin_boxes(const ledge_map *map, int32_t x, int32_t y, ledge_box *boxes,
                              size_t capacity, size_t *count) {
    (void)map;
    (void)x;
    (void)y;
    (void)boxes;
    (void)capacity;
    (void)count;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_map_link(const ledge_map *map, int32_t index, ledge_link *link) {
    (void)map;
    (void)index;
    (void)link;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_builder_add_link(ledge_builder *builder, const ledge_link *link) {
    (void)builder;
    (void)link;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_set_cells(ledge_map *instance, int32_t x, int32_t y, int32_t w, int32_t h,
                             int32_t ground, int32_t surface) {
    (void)instance;
    (void)x;
    (void)y;
    (void)w;
    (void)h;
    (void)ground;
    (void)surface;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_restore_cells(ledge_map *instance, int32_t x, int32_t y, int32_t w, int32_t h) {
    (void)instance;
    (void)x;
    (void)y;
    (void)w;
    (void)h;
    return LEDGE_BAD_ARGUMENT;
}
