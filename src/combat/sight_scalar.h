/* The kernel that answers as ledge_sight does, for sight or for shots, on any map and processor. */
#ifndef LDG_SIGHT_SCALAR_H
#define LDG_SIGHT_SCALAR_H

#include "map/map.h"

bool ldg_sight_scalar(const ledge_map *map, uint64_t eye_cell, int32_t eye_z, uint64_t target_cell,
                      int32_t target_z, int32_t stops);

#endif
