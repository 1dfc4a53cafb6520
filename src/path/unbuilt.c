/* Declared, and not yet built: each of these refuses. */
#include "ledge.h"

ledge_status ledge_floor_for(const ledge_map *map, ledge_point *point, const ledge_body *body,
                             int32_t *surface) {
    (void)map;
    (void)point;
    (void)body;
    (void)surface;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_land(const ledge_map *map, ledge_point at, const ledge_body *body,
                        ledge_move *move) {
    (void)map;
    (void)at;
    (void)body;
    (void)move;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_move_to(const ledge_map *map, ledge_point from, ledge_point to,
                           const ledge_body *body, const ledge_filter *filter, ledge_move *move) {
    (void)map;
    (void)from;
    (void)to;
    (void)body;
    (void)filter;
    (void)move;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_moves(const ledge_map *map, ledge_point from, const ledge_body *body,
                         ledge_edge *moves, size_t capacity, size_t *count) {
    (void)map;
    (void)from;
    (void)body;
    (void)moves;
    (void)capacity;
    (void)count;
    return LEDGE_BAD_ARGUMENT;
}

void ledge_search_trim(ledge_search *search, size_t keep_bytes) {
    (void)search;
    (void)keep_bytes;
}

int64_t ledge_search_work(const ledge_search *search) {
    (void)search;
    return 0;
}

bool ledge_bodies_share_tables(const ledge_map *map, const ledge_body *a, const ledge_body *b) {
    (void)map;
    (void)a;
    (void)b;
    return 0;
}

ledge_status ledge_tables_save(const ledge_tables *tables, const char *path) {
    (void)tables;
    (void)path;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_tables_save_memory(const ledge_tables *tables, void *bytes, size_t capacity,
                                      size_t *size) {
    (void)tables;
    (void)bytes;
    (void)capacity;
    (void)size;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_tables_open(const ledge_map *map, const ledge_body *body, const char *path,
                               ledge_tables **out) {
    (void)map;
    (void)body;
    (void)path;
    (void)out;
    return LEDGE_BAD_ARGUMENT;
}

ledge_status ledge_tables_open_memory(const ledge_map *map, const ledge_body *body,
                                      const void *bytes, size_t size, ledge_tables **out) {
    (void)map;
    (void)body;
    (void)bytes;
    (void)size;
    (void)out;
    return LEDGE_BAD_ARGUMENT;
}

const uint8_t *ledge_route_moves(const ledge_search *search) {
    (void)search;
    return 0;
}
