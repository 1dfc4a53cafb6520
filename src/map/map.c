/* The life of a handle: made, forked and closed. */
#include "map/map.h"

#include "sized.h"

#include <stdlib.h>

/* Not <stdatomic.h>, which MSVC's C and older C++ lack. */
#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define ADD_OWNERS(owners, change) (_InterlockedExchangeAdd(owners, change) + (change))
#else
#define ADD_OWNERS(owners, change) __atomic_add_fetch(owners, change, __ATOMIC_ACQ_REL)
#endif

ledge_status ldg_draft_start(ldg_map_draft *draft, const ledge_map_options *options) {
    memset(draft, 0, sizeof *draft);
    draft->fault.offset = draft->fault.x = draft->fault.y = -1;
    ledge_map_options own = LEDGE_MAP_OPTIONS_INIT;
    if (!LDG_SIZED_READ(&own, options, LDG_FIRST_MAP_OPTIONS_SIZE)) return LEDGE_BAD_ARGUMENT;
    draft->callers_fault = own.fault;
    draft->flags = own.flags;
    if (own.flags > (LEDGE_MAP_LEAN | LEDGE_MAP_NO_SIMD)) return LEDGE_BAD_ARGUMENT;
    ledge_map *map = (ledge_map *)calloc(1, sizeof *map);
    long *owners = (long *)malloc(sizeof *owners);
    if (!map || !owners) {
        free(map);
        free(owners);
        return LEDGE_OUT_OF_MEMORY;
    }
    *owners = 1;
    map->owners = owners;
    ldg_placement_init(&map->placement);
    draft->map = map;
    return LEDGE_OK;
}

ledge_status ldg_draft_set_size(ldg_map_draft *draft, int32_t width, int32_t height,
                                int32_t cell_size) {
    ledge_map *map = draft->map;
    ledge_status status = ldg_terrain_init(&map->terrain, width, height, cell_size);
    if (status != LEDGE_OK) return status;
    ldg_box_set_init(&map->doors, &map->terrain);
    ldg_box_set_init(&map->boxes, &map->terrain);
    return LEDGE_OK;
}

static ledge_status complete_draft(ldg_map_draft *draft) {
    ledge_map *map = draft->map;
    map->standing = map->doors.count;
    ldg_rect everywhere = {0, 0, map->terrain.width - 1, map->terrain.height - 1};
    if (map->standing && ldg_map_overflows(map, everywhere, &draft->fault.x, &draft->fault.y))
        return LEDGE_TOO_MANY_SOLIDS;
    return ldg_skyline_init(&map->skyline, &map->terrain, draft->flags);
}

static const char *usual_cause(ledge_status status) {
    switch (status) {
    case LEDGE_OUT_OF_MEMORY: return "there is not enough memory";
    case LEDGE_TOO_MANY_SOLIDS: return "a cell has more than 127 separate solids";
    case LEDGE_FILE_ERROR: return "the file cannot be read";
    default: return "an argument makes no sense";
    }
}

ledge_status ldg_draft_finish(ldg_map_draft *draft, ledge_status status, ledge_map **out) {
    if (status == LEDGE_OK) status = complete_draft(draft);
    *out = status == LEDGE_OK ? draft->map : NULL;
    if (status != LEDGE_OK) {
        if (!draft->fault.cause) draft->fault.cause = usual_cause(status);
        if (draft->callers_fault) *draft->callers_fault = draft->fault;
        ledge_map_close(draft->map);
    }
    return status;
}

ledge_status ledge_map_fork(const ledge_map *map, ledge_map **out) {
    *out = NULL;
    size_t door_bytes = ldg_box_set_groups(&map->doors) * sizeof *map->open_doors;
    ledge_map *instance = (ledge_map *)malloc(sizeof *instance + door_bytes);
    if (!instance) return LEDGE_OUT_OF_MEMORY;
    *instance = *map;
    (void)ADD_OWNERS(map->owners, 1);
    instance->is_instance = true;
    instance->open_doors = (uint64_t *)(void *)(instance + 1);
    if (map->open_doors)
        memcpy(instance->open_doors, map->open_doors, door_bytes);
    else
        memset(instance->open_doors, 0, door_bytes);

    ldg_box_set_init(&instance->boxes, &map->terrain);
    ledge_status status = ldg_box_set_add_all(&instance->boxes, &map->boxes);
    if (status == LEDGE_OK)
        *out = instance;
    else
        ledge_map_close(instance);
    return status;
}

void ledge_map_close(ledge_map *map) {
    if (!map) return;
    ldg_box_set_free(&map->boxes);
    if (ADD_OWNERS(map->owners, -1) == 0) {
        ldg_skyline_free(&map->skyline);
        ldg_terrain_free(&map->terrain);
        ldg_box_set_free(&map->doors);
        free(map->owners);
    }
    free(map);
}
