/* Every floor of a map for a body of one width, numbered by y, x and z. */
#ifndef CUTOFF_FLOORS_H
#define CUTOFF_FLOORS_H

#include <ledge.h>

typedef struct floor_table {
    int32_t width, height;
    uint32_t *starts; /* for each cell and one more, the number of its first floor */
    int16_t *z;       /* by number */
    uint32_t count;
} floor_table;

/* Clear the table even after a failure. */
ledge_status floors_create(const ledge_map *map, const ledge_body *body, floor_table *table);
void floors_clear(floor_table *table);

/* A cell's floors are numbered from floors_begin up to floors_end. It must be on the map. */
static inline uint32_t floors_begin(const floor_table *table, int32_t x, int32_t y) {
    return table->starts[(size_t)y * (size_t)table->width + (size_t)x];
}
static inline uint32_t floors_end(const floor_table *table, int32_t x, int32_t y) {
    return floors_begin(table, x + 1, y);
}

/* `at` must be a floor. */
static inline uint32_t floor_number(const floor_table *table, ledge_point at) {
    uint32_t number = floors_begin(table, at.x, at.y);
    while (table->z[number] != at.z) number++;
    return number;
}

/* Goes through the floors in order: for (floor_cursor c = {0}; floors_next(table, &c);) */
typedef struct floor_cursor {
    ledge_point at;
    uint32_t number, next;
} floor_cursor;

static inline bool floors_next(const floor_table *table, floor_cursor *cursor) {
    if (cursor->next == table->count) return false;
    cursor->number = cursor->next++;
    while (floors_end(table, cursor->at.x, cursor->at.y) <= cursor->number) {
        if (++cursor->at.x < table->width) continue;
        cursor->at.x = 0;
        cursor->at.y++;
    }
    cursor->at.z = table->z[cursor->number];
    return true;
}

/* Whether the body fits on that floor, and would enter its surface. */
bool could_stand(const ledge_map *map, ledge_point floor, const ledge_body *body);

/* The result of ledge_moves, in memory that grows to hold it. Free `edges` afterwards. */
typedef struct move_list {
    ledge_edge *edges;
    size_t count, capacity;
} move_list;

ledge_status list_moves(const ledge_map *map, ledge_point from, const ledge_body *body,
                        move_list *list);

#endif
