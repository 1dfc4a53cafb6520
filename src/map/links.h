/* A map's stairs, ladders and portals, in the order they came and by the cells of their ends. */
#ifndef LDG_LINKS_H
#define LDG_LINKS_H

#include "map/terrain.h"

typedef struct ldg_link_end {
    uint32_t cell;
    uint16_t link;
    bool is_to;
} ldg_link_end;

/* It starts from all zeros. */
typedef struct ldg_links {
    ledge_link *items;
    uint32_t count;
    size_t capacity;
    ldg_link_end *ends; /* once indexed: two a link, by cell and then by link */
} ldg_links;

/* Checks a link, and adds it with its cost filled in. */
ledge_status ldg_links_add(ldg_links *links, const ldg_terrain *terrain, const ledge_link *link);

/* Gives an end that has no z its cell's lowest floor. False if there is none. */
bool ldg_link_fill_in_z(const ldg_terrain *terrain, ledge_point *end);

/* Makes `ends`, and the terrain's `link_bits`. */
ledge_status ldg_links_index(ldg_links *links, ldg_terrain *terrain);

/* The ends in a cell. */
const ldg_link_end *ldg_links_find(const ldg_links *links, size_t cell, size_t *count);

void ldg_links_free(ldg_links *links);
size_t ldg_links_bytes(const ldg_links *links);

#endif
