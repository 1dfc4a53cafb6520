/* Makes the skyline when a map opens. */
#ifndef LDG_SKYLINE_BUILDER_H
#define LDG_SKYLINE_BUILDER_H

#include "combat/skyline.h"

/* Sets *out to NULL for a map that the kernels cannot take. After a failure, destroy it. */
ledge_status ldg_skyline_create(const ldg_terrain *terrain, ldg_skyline **out);

/* These take NULL too. */
void ldg_skyline_destroy(ldg_skyline *skyline);
size_t ldg_skyline_bytes(const ldg_skyline *skyline);

#endif
