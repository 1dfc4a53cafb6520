/* Fields: for every floor around a target, the next move toward it and the best move away. */
#ifndef LDG_FIELD_ENTRIES_H
#define LDG_FIELD_ENTRIES_H

#include "path/search.h"

#define LDG_OUT_OF_FIELD INT64_MAX

/* A move is a direction and the z of its end, or LDG_FIELD_STAYS. From LDG_FIELD_LINKS on, the two
 * numbers are instead the high and the low part of an index into the field's `link_ends`. */
enum { LDG_FIELD_STAYS = LDG_DIRECTIONS, LDG_FIELD_LINKS };

typedef struct ldg_field_entry {
    int64_t cost;
    int16_t z, toward_z, away_z;
    uint8_t toward, away;
} ldg_field_entry;

/* It has the tiles of the search that it was made from, under the same numbers. */
struct ledge_field {
    ldg_pool pool;
    ldg_index tiles;
    ldg_array entries;   /* by node */
    ldg_array link_ends; /* ledge_point */
    uint32_t link_count;
    int32_t width, height;
    int32_t layers; /* 0 when it is empty */
};

/* Notes the move from a cell to a floor. False if memory ran out. */
static inline bool ldg_field_note_move(ledge_field *field, ldg_place from, ledge_point end,
                                       uint8_t *move, int16_t *z) {
    if (ldg_is_neighbour(end.x - from.x, end.y - from.y)) {
        *move = (uint8_t)ldg_direction(end.x - from.x, end.y - from.y);
        *z = (int16_t)end.z;
        return true;
    }
    uint32_t index = field->link_count++; /* at most four a link: two ends, toward and away */
    if (!ldg_reserve(&field->pool, &field->link_ends, index + 1, sizeof end)) return false;
    ((ledge_point *)field->link_ends.items)[index] = end;
    *move = (uint8_t)(LDG_FIELD_LINKS + (index >> 15));
    *z = (int16_t)(index & INT16_MAX);
    return true;
}

#endif
