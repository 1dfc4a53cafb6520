#include "query/prepared.h"

#include <string.h>

enum { WORK_A_CELL = 2 }; /* preparing a cell takes about as long as searching this many floors */

static size_t index_of(const prepared *known, const ledge_map *map, const ledge_body *body) {
    size_t index = 0;
    while (index < known->count &&
           !ledge_bodies_share_tables(map, &known->bodies[index].body, body))
        index++;
    return index;
}

/* Puts the body first, forgetting the last one if there is no room. */
static prepared_body *put_first(prepared *known, const ledge_map *map, const ledge_body *body) {
    prepared_body first = {.body = *body};
    size_t index = index_of(known, map, body);
    if (index < known->count)
        first = known->bodies[index];
    else if (known->count < MOST_WATCHED)
        known->count++;
    else
        ledge_tables_destroy(known->bodies[--index].tables);
    memmove(known->bodies + 1, known->bodies, index * sizeof first);
    known->bodies[0] = first;
    return known->bodies;
}

void prepared_add(prepared *known, const ledge_map *map, const ledge_body *body,
                  ledge_tables *tables) {
    *put_first(known, map, body) = (prepared_body){*body, tables, 0};
    for (size_t i = 0, kept = 0; i < known->count; i++)
        if (known->bodies[i].tables && ++kept > MOST_PREPARED)
            g_clear_pointer(&known->bodies[i].tables, ledge_tables_destroy);
}

void prepared_note(prepared *known, const ledge_map *map, const ledge_body *body) {
    int64_t price = (int64_t)WORK_A_CELL * ledge_map_width(map) * ledge_map_height(map);
    if (put_first(known, map, body)->work < price) return;
    ledge_tables *tables; /* Without the memory for them, searches go on unprepared. */
    (void)ledge_tables_create(map, body, 0, &tables);
    prepared_add(known, map, body, tables);
}

void prepared_charge(prepared *known, int64_t work) {
    if (!known->bodies[0].tables) known->bodies[0].work += work;
}

const ledge_tables *prepared_find(const prepared *known, const ledge_map *map,
                                  const ledge_body *body) {
    size_t index = index_of(known, map, body);
    return index < known->count ? known->bodies[index].tables : NULL;
}

void prepared_clear(prepared *known) {
    while (known->count > 0) ledge_tables_destroy(known->bodies[--known->count].tables);
}
