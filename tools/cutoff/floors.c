#include "cutoff/floors.h"

#include <stdlib.h>

typedef struct column {
    int32_t z[LEDGE_MAX_SOLIDS];
    size_t count;
} column;

static void list_narrow(const ledge_map *map, int32_t x, int32_t y, column *floors) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count = 0;
    (void)ledge_solids(map, x, y, LEDGE_STOPS_BODIES, solids, &count);
    for (size_t i = 0; i < count && solids[i].top != INT32_MAX; i++)
        floors->z[floors->count++] = solids[i].top;
}

/* The library lists no widened cell, but a point's floor rises with the point: so bisect. */
static ledge_status list_wide(const ledge_map *map, int32_t x, int32_t y, const ledge_body *body,
                              column *floors) {
    ledge_point floor = {x, y, LEDGE_DEFAULT}, highest = {x, y, LEDGE_MAX_HEIGHT};
    ledge_status status = ledge_floor_for(map, &floor, body, NULL);
    if (status == LEDGE_OK) status = ledge_floor_for(map, &highest, body, NULL);
    if (status != LEDGE_OK) return status < LEDGE_FIRST_ERROR ? LEDGE_OK : status;
    floors->z[floors->count++] = floor.z;
    while (floor.z < highest.z) {
        int32_t below = floor.z, above = highest.z, next = highest.z;
        while (above - below > 1) {
            int32_t middle = below + (above - below) / 2;
            ledge_point probe = {x, y, middle};
            (void)ledge_floor_for(map, &probe, body, NULL);
            if (probe.z == floor.z) {
                below = middle;
            } else {
                above = middle;
                next = probe.z;
            }
        }
        floors->z[floors->count++] = floor.z = next;
    }
    return LEDGE_OK;
}

static ledge_status append_column(floor_table *table, size_t *capacity, const column *floors) {
    if (table->count > INT32_MAX) return LEDGE_TOO_LARGE;
    if (table->count + floors->count > *capacity) {
        *capacity += *capacity / 2 + LEDGE_MAX_SOLIDS;
        int16_t *grown = realloc(table->z, *capacity * sizeof *grown);
        if (!grown) return LEDGE_OUT_OF_MEMORY;
        table->z = grown;
    }
    for (size_t i = 0; i < floors->count; i++) table->z[table->count++] = (int16_t)floors->z[i];
    return LEDGE_OK;
}

ledge_status floors_create(const ledge_map *map, const ledge_body *body, floor_table *table) {
    *table = (floor_table){.width = ledge_map_width(map), .height = ledge_map_height(map)};
    size_t capacity = (size_t)table->width * (size_t)table->height;
    uint32_t *start = table->starts = calloc(capacity + 1, sizeof *table->starts);
    table->z = malloc(capacity * sizeof *table->z);
    if (!table->starts || !table->z) return LEDGE_OUT_OF_MEMORY;
    for (int32_t y = 0; y < table->height; y++) {
        for (int32_t x = 0; x < table->width; x++) {
            column floors;
            floors.count = 0;
            ledge_status status = LEDGE_OK;
            if (body->width > 1)
                status = list_wide(map, x, y, body, &floors);
            else
                list_narrow(map, x, y, &floors);
            if (status == LEDGE_OK) status = append_column(table, &capacity, &floors);
            if (status != LEDGE_OK) return status;
            *++start = table->count;
        }
    }
    return LEDGE_OK;
}

void floors_clear(floor_table *table) {
    free(table->starts);
    free(table->z);
    *table = (floor_table){0};
}

bool could_stand(const ledge_map *map, ledge_point floor, const ledge_body *body) {
    ledge_point fit;
    return ledge_nearest_fit(map, floor, body, 0, &fit) == LEDGE_OK && fit.z == floor.z;
}

ledge_status list_moves(const ledge_map *map, ledge_point from, const ledge_body *body,
                        move_list *list) {
    ledge_status status = ledge_moves(map, from, body, list->edges, list->capacity, &list->count);
    if (status == LEDGE_SHORT_BUFFER) {
        free(list->edges);
        list->edges = calloc(list->count, sizeof *list->edges);
        list->capacity = list->edges ? list->count : 0;
        status = list->edges
                     ? ledge_moves(map, from, body, list->edges, list->capacity, &list->count)
                     : LEDGE_OUT_OF_MEMORY;
    }
    if (status != LEDGE_OK) list->count = 0;
    return status;
}
