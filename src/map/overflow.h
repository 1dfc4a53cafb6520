/* Whether patches have left any cell with too many solids or thin boxes. */
#ifndef LDG_OVERFLOW_H
#define LDG_OVERFLOW_H

#include "map/map.h"

/* Makes a piercing hold for one more solid. */
void ldg_pierce(ldg_piercing *piercing, ldg_span solid);

/* LEDGE_OK, or LEDGE_TOO_MANY_SOLIDS or LEDGE_TOO_LARGE for a cell of `rect`, which is put in the
 * optional fault. */
ledge_status ldg_check_limits(const ledge_map *map, ldg_rect rect, ledge_fault *fault);

#endif
