#include "map/links.h"

#include "grid.h"

#include <stdlib.h>

static bool is_link_height(int32_t z) {
    return z == LEDGE_DEFAULT || ldg_is_height(z);
}

ledge_status ldg_links_add(ldg_links *links, const ldg_terrain *terrain, const ledge_link *link) {
    ledge_point from = link->from, to = link->to;
    if ((uint32_t)link->kind > LEDGE_MAX_LINK_KIND || link->flags > LEDGE_LINK_BOTH_WAYS ||
        (link->cost != LEDGE_DEFAULT && (link->cost < 1 || link->cost > LEDGE_MAX_LINK_COST)))
        return LEDGE_BAD_ARGUMENT;
    if (!ldg_terrain_has(terrain, from.x, from.y) || !ldg_terrain_has(terrain, to.x, to.y))
        return LEDGE_BAD_LINK;
    if (!is_link_height(from.z) || !is_link_height(to.z)) return LEDGE_BAD_HEIGHT;
    if (links->count == LEDGE_MAX_LINKS) return LEDGE_TOO_LARGE;

    void *items = ldg_grow(links->items, &links->capacity, links->count + 1, sizeof *link);
    if (!items) return LEDGE_OUT_OF_MEMORY;
    links->items = (ledge_link *)items;
    ledge_link *added = &links->items[links->count++];
    *added = *link;
    if (added->cost == LEDGE_DEFAULT)
        added->cost = (int32_t)ldg_max(
            ldg_octile(to.x - from.x, to.y - from.y, LEDGE_COST_DIAGONAL), LEDGE_COST_STRAIGHT);
    return LEDGE_OK;
}

bool ldg_link_fill_in_z(const ldg_terrain *terrain, ledge_point *end) {
    if (end->z != LEDGE_DEFAULT) return true;
    ldg_column_buffer buffer;
    ldg_column column = ldg_terrain_column(terrain, ldg_terrain_cell(terrain, end->x, end->y),
                                           LEDGE_STOPS_BODIES, &buffer);
    if (column.count == 0 || ldg_column_is_wall(column)) return false;
    end->z = column.spans[0].top;
    return true;
}

/* One pass of a radix sort, which keeps equal cells in order. */
static void sort_ends_by_byte(const ldg_link_end *from, ldg_link_end *to, size_t count, int shift) {
    uint32_t starts[257] = {0};
    for (size_t i = 0; i < count; i++) starts[(from[i].cell >> shift & 255) + 1]++;
    for (size_t byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
    for (size_t i = 0; i < count; i++) to[starts[from[i].cell >> shift & 255]++] = from[i];
}

ledge_status ldg_links_index(ldg_links *links, ldg_terrain *terrain) {
    size_t count = 2 * (size_t)links->count;
    if (count == 0) return LEDGE_OK;
    ldg_link_end *spare = (ldg_link_end *)calloc(count, sizeof *spare);
    links->ends = (ldg_link_end *)calloc(count, sizeof *links->ends);
    terrain->link_bits = (uint32_t *)calloc(ldg_terrain_bit_words(terrain), sizeof(uint32_t));
    if (!spare || !links->ends || !terrain->link_bits) {
        free(spare);
        return LEDGE_OUT_OF_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        ledge_point at = i % 2 ? links->items[i / 2].to : links->items[i / 2].from;
        ldg_link_end end = {(uint32_t)ldg_terrain_cell(terrain, at.x, at.y), (uint16_t)(i / 2),
                            i % 2 == 1};
        links->ends[i] = end;
        terrain->link_bits[end.cell / 32] |= (uint32_t)1 << (end.cell % 32);
    }
    for (int shift = 0; shift < 32; shift += 16) {
        sort_ends_by_byte(links->ends, spare, count, shift);
        sort_ends_by_byte(spare, links->ends, count, shift + 8);
    }
    free(spare);
    return LEDGE_OK;
}

const ldg_link_end *ldg_links_find(const ldg_links *links, size_t cell, size_t *count) {
    size_t all = 2 * (size_t)links->count, first = 0;
    for (size_t end = all; first < end;) {
        size_t middle = (first + end) / 2;
        if (links->ends[middle].cell < cell)
            first = middle + 1;
        else
            end = middle;
    }
    *count = 0;
    while (first + *count < all && links->ends[first + *count].cell == cell) ++*count;
    return links->ends + first;
}

void ldg_links_free(ldg_links *links) {
    free(links->items);
    free(links->ends);
}

size_t ldg_links_bytes(const ldg_links *links) {
    return links->capacity * sizeof *links->items + 2 * (size_t)links->count * sizeof *links->ends;
}
