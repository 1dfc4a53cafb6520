/* Gives the cells that are more than ground their codes in the strips of skyline.h. */
#ifndef LDG_CODES_H
#define LDG_CODES_H

#include "combat/skyline.h"

/* The strips hold the terrain's tops so far. Fills in `columns`, `faces` and `tops`. */
ledge_status ldg_encode_cells(ldg_skyline *skyline, const ldg_terrain *terrain);

#endif
