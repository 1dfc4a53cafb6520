/* The life of a handle: made, forked and closed. Here src/map and the tables for sight meet. */
#include "combat/skyline_builder.h"
#include "cpu.h"
#include "map/draft.h"
#include "sized.h"
#include "util/file.h"

#include <stdlib.h>

typedef struct map_making {
    ldg_map_draft draft;
    ledge_map_options options;
} map_making;

/* Whatever this returns, finish_making ends it. */
static ledge_status start_making(map_making *making, const ledge_map_options *options) {
    map_making blank = {{NULL, {NULL, -1, -1, -1}}, LEDGE_MAP_OPTIONS_INIT};
    *making = blank;
    if (!LDG_SIZED_READ(&making->options, options, LDG_FIRST_MAP_OPTIONS_SIZE) ||
        making->options.flags > (LEDGE_MAP_LEAN | LEDGE_MAP_NO_SIMD))
        return LEDGE_BAD_ARGUMENT;
    ledge_map *map = (ledge_map *)calloc(1, sizeof *map);
    ldg_shared *shared = (ldg_shared *)malloc(sizeof *shared);
    if (!map || !shared) {
        free(map);
        free(shared);
        return LEDGE_OUT_OF_MEMORY;
    }
    shared->owners = 1;
    map->shared = shared;
    map->baked = map;
    map->avx2 = !(making->options.flags & LEDGE_MAP_NO_SIMD) && ldg_cpu_has_avx2();
    ldg_placement_init(&map->placement);
    making->draft.map = map;
    return LEDGE_OK;
}

static const char *usual_cause(ledge_status status) {
    switch (status) {
    case LEDGE_OUT_OF_MEMORY: return "there is not enough memory";
    case LEDGE_FILE_ERROR: return "the file cannot be read";
    default: return "an argument makes no sense";
    }
}

/* With a `status` of LEDGE_OK, completes the map and hands it over; else reports and frees it. */
static ledge_status finish_making(map_making *making, ledge_status status, ledge_map **out) {
    ledge_map *map = making->draft.map;
    if (status == LEDGE_OK && map->avx2 && !(making->options.flags & LEDGE_MAP_LEAN))
        status = ldg_skyline_create(&map->terrain, &map->skyline);
    *out = status == LEDGE_OK ? map : NULL;
    if (status == LEDGE_OK) {
        map->skyline_bytes = ldg_skyline_bytes(map->skyline);
        return LEDGE_OK;
    }
    if (!making->draft.fault.cause) making->draft.fault.cause = usual_cause(status);
    if (making->options.fault) *making->options.fault = making->draft.fault;
    ledge_map_close(map);
    return status;
}

ledge_status ledge_builder_build(const ledge_builder *builder, const ledge_map_options *options,
                                 ledge_map **out) {
    map_making making;
    ledge_status status = start_making(&making, options);
    if (status == LEDGE_OK) status = ldg_draft_from_builder(&making.draft, builder);
    return finish_making(&making, status, out);
}

ledge_status ledge_map_from_heights(const int16_t *heights, int32_t width, int32_t height,
                                    int32_t cell_size, ledge_map **out) {
    map_making making;
    ledge_status status = start_making(&making, NULL);
    if (status == LEDGE_OK)
        status = ldg_draft_from_heights(&making.draft, heights, width, height, cell_size);
    return finish_making(&making, status, out);
}

ledge_status ledge_map_open_memory(const void *bytes, size_t size, const ledge_map_options *options,
                                   ledge_map **out) {
    map_making making;
    ledge_status status = start_making(&making, options);
    if (status == LEDGE_OK) status = ldg_draft_from_file(&making.draft, NULL, bytes, size);
    return finish_making(&making, status, out);
}

ledge_status ledge_map_open_with(const char *path, const ledge_map_options *options,
                                 ledge_map **out) {
    map_making making;
    ledge_status status = start_making(&making, options);
    if (status == LEDGE_OK) {
        uint64_t size;
        FILE *file = ldg_file_open(path, &size);
        status = file ? ldg_draft_from_file(&making.draft, file, NULL, size)
                      : (ledge_status)LEDGE_FILE_ERROR;
        ldg_file_close(file);
    }
    return finish_making(&making, status, out);
}

ledge_status ledge_map_open(const char *path, ledge_map **out) {
    return ledge_map_open_with(path, NULL, out);
}

ledge_status ledge_map_fork(const ledge_map *map, ledge_map **out) {
    *out = NULL;
    size_t door_bytes = ldg_door_bit_bytes(map);
    ledge_map *instance = (ledge_map *)malloc(sizeof *instance + door_bytes);
    if (!instance) return LEDGE_OUT_OF_MEMORY;
    *instance = *map;
    LDG_SHARE(map->shared);
    ldg_tree_share(&map->tiles);
    ldg_patches_share(map->large);
    instance->is_instance = true;
    instance->open_doors = (uint64_t *)(void *)(instance + 1);
    if (map->open_doors)
        memcpy(instance->open_doors, map->open_doors, door_bytes);
    else
        memset(instance->open_doors, 0, door_bytes);

    memset(&instance->boxes, 0, sizeof instance->boxes);
    ledge_status status = ldg_box_set_add_all(&instance->boxes, &map->boxes);
    if (status == LEDGE_OK)
        *out = instance;
    else
        ledge_map_close(instance);
    return status;
}

static void free_handle(ledge_map *map) {
    ldg_box_set_free(&map->boxes);
    ldg_tree_release(&map->tiles);
    ldg_patches_release(map->large);
    free(map);
}

void ledge_map_close(ledge_map *map) {
    if (!map) return;
    ledge_map *baked = map->baked;
    if (map != baked) free_handle(map);
    if (!LDG_LET_GO(baked->shared)) return;
    ldg_skyline_destroy(baked->skyline);
    ldg_terrain_free(&baked->terrain);
    ldg_box_set_free(&baked->doors);
    ldg_links_free(&baked->links);
    free(baked->shared);
    free_handle(baked);
}
