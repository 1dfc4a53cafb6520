/* From ground and boxes to a map. */
#include "map/draft.h"
#include "map/edit.h"
#include "map/format.h"
#include "map/stack.h"

#include <stdlib.h>

struct ledge_builder {
    ldg_terrain ground; /* has no layered cells */
    ledge_box *boxes;
    size_t box_count, box_capacity;
    ldg_box_set doors;
    ldg_links links;
    ledge_placement placement;
};

ledge_status ledge_builder_create(int32_t width, int32_t height, int32_t cell_size,
                                  ledge_builder **out) {
    *out = NULL;
    ledge_builder *builder = (ledge_builder *)calloc(1, sizeof *builder);
    if (!builder) return LEDGE_OUT_OF_MEMORY;
    ledge_status status = ldg_terrain_init(&builder->ground, width, height, cell_size);
    if (status != LEDGE_OK) {
        ledge_builder_destroy(builder);
        return status;
    }
    size_t cells = ldg_terrain_cells(&builder->ground);
    for (size_t cell = 0; cell < cells; cell++) builder->ground.tops[cell] = LEDGE_GROUND_VOID;
    ldg_placement_init(&builder->placement);
    *out = builder;
    return LEDGE_OK;
}

void ledge_builder_destroy(ledge_builder *builder) {
    if (!builder) return;
    ldg_terrain_free(&builder->ground);
    ldg_box_set_free(&builder->doors);
    ldg_links_free(&builder->links);
    free(builder->boxes);
    free(builder);
}

ledge_status ledge_builder_set_ground(ledge_builder *builder, int32_t x, int32_t y,
                                      const int16_t *heights, size_t count) {
    ldg_terrain *ground = &builder->ground;
    if (!ldg_terrain_has(ground, x, y) || count > (size_t)(ground->width - x)) return LEDGE_OUTSIDE;
    if (ldg_first_bad_ground(heights, count) != count) return LEDGE_BAD_HEIGHT;
    memcpy(ground->tops + ldg_terrain_cell(ground, x, y), heights, count * sizeof *heights);
    return LEDGE_OK;
}

ledge_status ledge_builder_set_surface(ledge_builder *builder, int32_t x, int32_t y,
                                       int32_t surface) {
    ldg_terrain *ground = &builder->ground;
    if (surface < 0 || surface > LEDGE_MAX_SURFACE) return LEDGE_BAD_ARGUMENT;
    if (!ldg_terrain_has(ground, x, y)) return LEDGE_OUTSIDE;
    return ldg_terrain_set_surface(ground, ldg_terrain_cell(ground, x, y), (uint8_t)surface);
}

ledge_status ledge_builder_add_box(ledge_builder *builder, const ledge_box *box) {
    ledge_box read = *box;
    ledge_status status = ldg_box_read(&builder->ground, &read);
    if (status != LEDGE_OK) return status;
    void *boxes =
        ldg_grow(builder->boxes, &builder->box_capacity, builder->box_count + 1, sizeof *box);
    if (!boxes) return LEDGE_OUT_OF_MEMORY;
    builder->boxes = (ledge_box *)boxes;
    builder->boxes[builder->box_count++] = read;
    return LEDGE_OK;
}

ledge_status ledge_builder_add_door(ledge_builder *builder, const char *name,
                                    const ledge_box *box) {
    return ldg_doors_add(&builder->doors, &builder->ground, name, box);
}

ledge_status ledge_builder_add_link(ledge_builder *builder, const ledge_link *link) {
    return ldg_links_add(&builder->links, &builder->ground, link);
}

ledge_status ledge_builder_set_placement(ledge_builder *builder, const ledge_placement *placement) {
    if (!ldg_placement_is_valid(placement)) return LEDGE_BAD_ARGUMENT;
    builder->placement = *placement;
    return LEDGE_OK;
}

static ledge_status copy_ground(const ldg_terrain *ground, ldg_terrain *terrain) {
    size_t cells = ldg_terrain_cells(ground);
    memcpy(terrain->tops, ground->tops, cells * sizeof *ground->tops);
    ledge_status status = LEDGE_OK;
    for (size_t cell = 0; ground->surfaces && cell < cells && status == LEDGE_OK; cell++)
        if (ldg_is_height(ground->tops[cell]))
            status = ldg_terrain_set_surface(terrain, cell, ldg_terrain_surface(ground, cell));
    return status;
}

static ledge_status copy_links(const ldg_links *links, ldg_map_draft *draft) {
    ledge_map *map = draft->map;
    ledge_status status = LEDGE_OK;
    for (uint32_t i = 0; i < links->count && status == LEDGE_OK; i++) {
        ledge_link link = links->items[i];
        ledge_point *ends[] = {&link.from, &link.to};
        for (int end = 0; end < 2; end++) {
            if (ldg_link_fill_in_z(&map->terrain, ends[end])) continue;
            draft->fault.cause = "an end of a link has no floor to take its z from";
            draft->fault.x = ends[end]->x;
            draft->fault.y = ends[end]->y;
            return LEDGE_BAD_LINK;
        }
        status = ldg_links_add(&map->links, &map->terrain, &link);
    }
    return status;
}

static ledge_status finish_built_map(ldg_map_draft *draft) {
    ledge_status status = ldg_map_complete(draft->map, &draft->fault);
    if (status != LEDGE_OK) return status;
    draft->map->hash = ldg_map_hash(draft->map);
    draft->map->was_built = true;
    return LEDGE_OK;
}

ledge_status ldg_draft_from_builder(ldg_map_draft *draft, const ledge_builder *builder) {
    const ldg_terrain *ground = &builder->ground;
    ldg_terrain *terrain = &draft->map->terrain;
    draft->map->placement = builder->placement;
    ledge_status status =
        ldg_terrain_init(terrain, ground->width, ground->height, ground->cell_size);
    if (status == LEDGE_OK) status = copy_ground(ground, terrain);
    if (status == LEDGE_OK && builder->box_count > 0)
        status = ldg_stack_boxes(terrain, builder->boxes, builder->box_count, &draft->fault);
    if (status == LEDGE_OK) status = copy_links(&builder->links, draft);
    if (status == LEDGE_OK) status = ldg_box_set_add_all(&draft->map->doors, &builder->doors);
    return status == LEDGE_OK ? finish_built_map(draft) : status;
}

ledge_status ldg_draft_from_heights(ldg_map_draft *draft, const int16_t *heights, int32_t width,
                                    int32_t height, int32_t cell_size) {
    ldg_terrain *terrain = &draft->map->terrain;
    ledge_status status = ldg_terrain_init(terrain, width, height, cell_size);
    if (status != LEDGE_OK) return status;
    size_t cells = ldg_terrain_cells(terrain);
    memcpy(terrain->tops, heights, cells * sizeof *heights);
    if (ldg_first_bad_ground(heights, cells) != cells) return LEDGE_BAD_HEIGHT;
    return finish_built_map(draft);
}
