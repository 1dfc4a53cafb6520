/* A map in the making. Each of these fills one in from its source, or says why not in `fault`. */
#ifndef LDG_DRAFT_H
#define LDG_DRAFT_H

#include "map/map.h"

#include <stdio.h>

typedef struct ldg_map_draft {
    ledge_map *map; /* all zeros, but for its placement */
    ledge_fault fault;
} ldg_map_draft;

ledge_status ldg_draft_from_builder(ldg_map_draft *draft, const ledge_builder *builder);
ledge_status ldg_draft_from_heights(ldg_map_draft *draft, const int16_t *heights, int32_t width,
                                    int32_t height, int32_t cell_size);

/* From the `size` bytes of a .ledge file, which are in `file` or else in `memory`. */
ledge_status ldg_draft_from_file(ldg_map_draft *draft, FILE *file, const void *memory,
                                 uint64_t size);

#endif
