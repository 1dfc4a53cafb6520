#include "import/tiled/object.h"

#include "import/tiled/layer_data.h"

#include <string.h>

bool open_object(tiled_map *map, const tiled_layer *layer, const json_t *json, tiled_object *object,
                 GError **error) {
    const json_t *template = NULL, *tilesets = map->tilesets, *template_tilesets = NULL;
    if (!tiled_map_template(map, json, &template, &template_tilesets, error)) return false;
    if (!template && *tiled_text(json, "template") && (!map->roles || layer->roles))
        return refuse_template(json, error);
    if (!json_object_get(json, "gid")) tilesets = template_tilesets;
    json_t *whole = object->whole = json_object();
    json_object_update(whole, (json_t *)template);
    json_object_update(whole, (json_t *)json);
    object->thing = (tiled_thing){
        .layer = layer, .object = whole, .template = template, .name = tiled_text(whole, "name")};
    uint32_t id = 0;
    if (!read_tile_id(json_object_get(whole, "gid"), &id))
        return refuse_value(json_object_get(whole, "gid"), "gid", "a tile id", error);
    if (!(id & ID_WITHOUT_FLIPS)) return true;
    object->thing.tile = &object->tile;
    return tiled_map_find_tile(map, tilesets, id, &object->tile, error);
}

void close_object(tiled_object *object) {
    g_clear_pointer(&object->whole, json_decref);
}

char *describe_object(const tiled_layer *layer, const json_t *json, size_t index) {
    int32_t id = (int32_t)index + 1;
    (void)READ_KEY(tiled_int32, json, "id", &id, NULL);
    const char *name = tiled_text(json, "name");
    g_autofree char *quoted = quote_text(name, strlen(name));
    return g_strdup_printf("layer \"%s\", object %d%s%s", layer->path, id, *name ? " " : "",
                           *name ? quoted : "");
}

affine layer_to_cells(const tiled_map *map, const tiled_layer *layer) {
    return affine_then(affine_move(layer->offset.x, layer->offset.y), screen_to_cells(map->grid));
}

bool place_tile_object(const tiled_map *map, const tiled_thing *thing, placed_picture *placed,
                       tiled_outline *outline, GError **error) {
    tile_picture picture;
    affine frame;
    plane_point box = {0, 0}, anchor = tile_anchor(thing->tile, map->grid);
    if (!read_tile_picture(thing->tile, map->grid, &picture, error) ||
        !read_object_frame(thing->object, map->grid, &frame, error) ||
        !tiled_pair(thing->object, "width", "height", &box, error))
        return false;
    if (box.x == 0 || box.y == 0) box = picture.size;
    affine box_to_cells =
        affine_then(affine_then(affine_move(-anchor.x * box.x, -anchor.y * box.y), frame),
                    layer_to_cells(map, thing->layer));
    *placed = (placed_picture){
        picture, affine_then(picture_to_box(picture, thing->tile->id, box), box_to_cells)};
    affine drawn = picture_to_box(picture, 0, box); /* a flip does not move its bounds */
    plane_point size = {picture.size.x * drawn.across.x, picture.size.y * drawn.down.y};
    *outline = picture_outline(
        size, map->grid, affine_then(affine_move(drawn.origin.x, drawn.origin.y), box_to_cells));
    return true;
}

bool object_middle(const tiled_map *map, const tiled_thing *thing, plane_point *middle,
                   GError **error) {
    g_auto(tiled_outline) outline = {0};
    placed_picture placed;
    if (thing->tile ? !place_tile_object(map, thing, &placed, &outline, error)
                    : !read_outline(thing->object, map->grid, layer_to_cells(map, thing->layer),
                                    &outline, error))
        return false;
    plane_point low, high;
    find_bounds(outline.points, &low, &high);
    *middle = (plane_point){(low.x + high.x) / 2, (low.y + high.y) / 2};
    return true;
}
