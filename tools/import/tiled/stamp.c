#include "import/tiled/stamp.h"

#include "import/tiled/layer_data.h"

#include <string.h>

typedef struct stamper {
    tiled_map *map;
    tiled_thing thing;
    affine to_cells;  /* from the layer's screen */
    cell_rect window; /* no cell outside it can end on the map */
    GArray *parts;
} stamper;

static void clear_part(void *part) {
    g_array_unref(((stamp_part *)part)->rects);
}

static GArray *new_parts(void) {
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(stamp_part));
    g_array_set_clear_func(parts, clear_part);
    return parts;
}

static affine layer_to_cells(const tiled_map *map, const tiled_layer *layer) {
    return affine_then(affine_move(layer->offset.x, layer->offset.y), screen_to_cells(map->grid));
}

static GArray *add_part(const stamper *stamp, const tiled_meaning *says) {
    stamp_part part = {*says, g_array_new(FALSE, FALSE, sizeof(cell_rect))};
    g_array_append_val(stamp->parts, part);
    return part.rects;
}

/* Every shape comes through here, whether it is an object or a tile's collision shape. */
static bool add_outline(const stamper *stamp, const tiled_meaning *says,
                        const tiled_outline *outline, GError **error) {
    if (!means_anything(says)) return true;
    switch (outline->kind) {
    case OUTLINE_POINT: return true;
    case OUTLINE_TEXT: return !says->own || FAIL(error, "it is a text, which covers no cells");
    case OUTLINE_LINE:
        return FAIL(error, "it is a polyline, which covers no cells; make it a polygon%s",
                    says->wall ? ", or give it the property \"wall\" as false" : "");
    default:
        return tiled_map_spend(stamp->map,
                               cover_polygon(outline->points, stamp->window, add_part(stamp, says)),
                               error);
    }
}

/* The group of a tile's collision shapes, if it has any and the options leave them in. */
static const json_t *collision_group(const stamper *stamp) {
    const json_t *group = json_object_get(stamp->thing.tile->json, "objectgroup");
    if (json_array_size(json_object_get(group, "objects")) == 0) return NULL;
    if (!stamp->map->roles || stamp->map->source->options.collision_shapes) return group;
    stamp->map->left_out_shapes = true;
    return NULL;
}

/* A shape with properties of its own is an object like any other; the rest mean `usual`. */
static bool add_collision_shapes(const stamper *stamp, const json_t *group,
                                 const tiled_meaning *usual, tile_picture picture,
                                 affine picture_to_cells, GError **error) {
    tiled_grid grid;
    affine to_picture;
    if (!read_shape_grid(stamp->thing.tile, picture, &grid, &to_picture, error)) return false;
    const json_t *shapes = json_object_get(group, "objects");
    for (size_t i = 0; i < json_array_size(shapes); i++) {
        const json_t *shape = json_array_get(shapes, i);
        tiled_thing thing = {stamp->thing.layer, shape, group, NULL, stamp->thing.name, true};
        tiled_meaning says = *usual;
        bool own = has_own_property(stamp->map, shape, "object") ||
                   has_own_property(stamp->map, group, "layer");
        g_auto(tiled_outline) outline = {0};
        bool read = !own || read_meaning(stamp->map, &thing, &says, error);
        says.implied = true;
        if (read &&
            read_outline(shape, grid, affine_then(to_picture, picture_to_cells), &outline, error) &&
            add_outline(stamp, &says, &outline, error))
            continue;
        g_prefix_error(error, "collision shape %zu of its tile: ", i + 1);
        return false;
    }
    return true;
}

/* Moves what is solid out of `says`, which keeps what it says of the ground. */
static tiled_meaning take_solid(tiled_meaning *says) {
    tiled_meaning solid = *says;
    solid.ground = NAN;
    solid.hole = UNSAID;
    *(says->box ? &says->surface : &solid.surface) = UNSAID;
    says->wall = says->box = false;
    return solid;
}

static bool stamp_tile(stamper *stamp, GError **error) {
    const json_t *group = collision_group(stamp);
    tiled_meaning says, whole;
    if (!read_meaning(stamp->map, &stamp->thing, &whole, error)) return false;
    cell_rect cell = {stamp->thing.layer->shift[0], stamp->thing.layer->shift[1], 1, 1};
    whole.implied = false; /* unlike a shape, a tile is never drawn off the map on purpose */
    if (means_anything(&whole)) g_array_append_val(add_part(stamp, &whole), cell);
    if (!group) return true;

    stamp->thing.collides = true;
    tile_picture picture;
    tiled_grid grid = stamp->map->grid;
    if (!read_meaning(stamp->map, &stamp->thing, &says, error) ||
        !read_tile_picture(stamp->thing.tile, grid, &picture, error))
        return false;
    bool fills_cell = strcmp(tiled_text(stamp->thing.tile->tileset, "tilerendersize"), "grid") == 0;
    plane_point box = fills_cell ? (plane_point){grid.width, grid.height} : picture.size;
    affine to_screen =
        affine_then(picture_to_box(picture, stamp->thing.tile->id, box),
                    affine_move(grid.isometric ? -grid.width / 2 : 0, grid.height - box.y));
    tiled_meaning solid = take_solid(&says);
    return add_collision_shapes(stamp, group, &solid, picture,
                                affine_then(to_screen, stamp->to_cells), error);
}

GArray *stamp_of_tile(tiled_map *map, const tiled_layer *layer, uint32_t id, GError **error) {
    g_autoptr(GArray) parts = new_parts();
    tiled_tile tile;
    stamper stamp = {map,
                     {.layer = layer, .tile = &tile, .name = ""},
                     layer_to_cells(map, layer),
                     {-map->width, -map->height, 2 * map->width, 2 * map->height},
                     parts};
    return find_tile(map->tilesets, id, &tile, error) && stamp_tile(&stamp, error)
               ? g_steal_pointer(&parts)
               : NULL;
}

/* What is solid takes the tile's collision shapes, if it has any. A door is always one box. */
static bool stamp_tile_object(stamper *stamp, GError **error) {
    const json_t *object = stamp->thing.object, *group = collision_group(stamp);
    const tiled_tile *tile = stamp->thing.tile;
    tiled_grid grid = stamp->map->grid;
    stamp->thing.collides = group != NULL;
    tiled_meaning says;
    if (!read_meaning(stamp->map, &stamp->thing, &says, error)) return false;
    if (!group && !means_anything(&says)) return true;

    tile_picture picture;
    affine frame;
    plane_point box = {0, 0}, anchor = tile_anchor(tile, grid);
    if (!read_tile_picture(tile, grid, &picture, error) ||
        !read_object_frame(object, grid, &frame, error) ||
        !tiled_pair(object, "width", "height", &box, error))
        return false;
    if (box.x == 0 || box.y == 0) box = picture.size;
    affine box_to_cells = affine_then(
        affine_then(affine_move(-anchor.x * box.x, -anchor.y * box.y), frame), stamp->to_cells);
    if (group && !says.door) {
        tiled_meaning solid = take_solid(&says);
        affine to_cells = affine_then(picture_to_box(picture, tile->id, box), box_to_cells);
        if (!add_collision_shapes(stamp, group, &solid, picture, to_cells, error)) return false;
    }
    affine drawn = picture_to_box(picture, 0, box); /* a flip does not move its bounds */
    plane_point size = {picture.size.x * drawn.across.x, picture.size.y * drawn.down.y};
    g_auto(tiled_outline) outline = picture_outline(
        size, grid, affine_then(affine_move(drawn.origin.x, drawn.origin.y), box_to_cells));
    return add_outline(stamp, &says, &outline, error);
}

static bool stamp_shape(const stamper *stamp, GError **error) {
    const json_t *object = stamp->thing.object;
    tiled_meaning says;
    g_auto(tiled_outline) outline = {0};
    if (!read_outline(object, stamp->map->grid, stamp->to_cells, &outline, error)) return false;
    /* A rectangle with no size still makes a box of one cell, if it asks for that itself. */
    bool unsized = outline.kind == OUTLINE_POINT && !json_is_true(json_object_get(object, "point"));
    if (outline.kind == OUTLINE_POINT && !unsized) return true;
    if (!read_meaning(stamp->map, &stamp->thing, &says, error)) return false;
    if (unsized && says.box && says.own) outline.kind = OUTLINE_AREA;
    return add_outline(stamp, &says, &outline, error);
}

GArray *stamp_of_object(tiled_map *map, const tiled_layer *layer, const json_t *object,
                        GError **error) {
    const json_t *template = NULL, *tilesets = map->tilesets, *template_tilesets = NULL;
    if (!tiled_map_template(map, object, &template, &template_tilesets, error)) return NULL;
    if (!json_object_get(object, "gid")) tilesets = template_tilesets;
    g_autoptr(json_t) whole = json_object(); /* with the fields that the template fills in */
    json_object_update(whole, (json_t *)template);
    json_object_update(whole, (json_t *)object);

    g_autoptr(GArray) parts = new_parts();
    tiled_tile tile;
    stamper stamp = {map,
                     {layer, whole, template, NULL, tiled_text(whole, "name"), false},
                     layer_to_cells(map, layer),
                     {map->x, map->y, map->width, map->height},
                     parts};
    uint32_t id = 0;
    if (!read_tile_id(json_object_get(whole, "gid"), &id)) {
        (void)refuse_value(json_object_get(whole, "gid"), "gid", "a tile id", error);
        return NULL;
    }
    if (id & ID_WITHOUT_FLIPS) stamp.thing.tile = &tile;
    bool stamped = stamp.thing.tile
                       ? find_tile(tilesets, id, &tile, error) && stamp_tile_object(&stamp, error)
                       : stamp_shape(&stamp, error);
    return stamped ? g_steal_pointer(&parts) : NULL;
}
