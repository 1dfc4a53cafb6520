#include "import/tiled/stamp.h"

#include "import/tiled/borders.h"
#include "import/tiled/object.h"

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

static GArray *add_part(const stamper *stamp, const tiled_meaning *says) {
    stamp_part part = {*says, g_array_new(FALSE, FALSE, sizeof(cell_rect))};
    g_array_append_val(stamp->parts, part);
    return part.rects;
}

/* Makes a part of the borders on each side, and frees the lists that are empty. */
static size_t add_sides(const stamper *stamp, const tiled_meaning *says, GArray *rects[SIDES]) {
    stamp_part part = {*says, NULL};
    part.says.ground = NAN;
    part.says.hole = part.says.surface = UNSAID;
    if (says->wall) part.says.top = part.says.rise = NAN;
    part.says.wall = false;
    part.says.box = true;
    size_t count = 0;
    for (int side = 0; side < SIDES; side++) {
        part.says.sides = 1U << side;
        part.rects = rects[side];
        count += part.rects->len;
        if (part.rects->len)
            g_array_append_val(stamp->parts, part);
        else
            g_array_unref(part.rects);
    }
    return count;
}

/* Games fence a map in with lines along its edge, which part no cells and need not. */
static bool runs_round(const tiled_outline *outline, cell_rect window) {
    for (guint i = 0; i < outline->points->len; i++) {
        plane_point at = g_array_index(outline->points, plane_point, i);
        if (at.x > window.x + 0.5 && at.x < window.x + window.w - 0.5 && at.y > window.y + 0.5 &&
            at.y < window.y + window.h - 0.5)
            return false;
    }
    return true;
}

static bool add_line(const stamper *stamp, const tiled_meaning *says, const tiled_outline *outline,
                     GError **error) {
    if (!says->wall && !says->box)
        return FAIL(error, "it is a polyline, which covers no cells and can only be a thin wall; "
                           "make it a polygon");
    GArray *rects[SIDES];
    for (int side = 0; side < SIDES; side++)
        rects[side] = g_array_new(FALSE, FALSE, sizeof(cell_rect));
    const plane_point *points = (const plane_point *)outline->points->data;
    bool affordable = true;
    for (guint i = 1; affordable && i < outline->points->len; i++)
        affordable = tiled_map_spend(
            stamp->map, follow_segment(points[i - 1], points[i], stamp->window, rects), error);
    size_t runs = add_sides(stamp, says, rects);
    if (!affordable) return false;
    if (says->door && runs > 1)
        return FAIL(error, "it is a door, so it must follow one straight line of the grid");
    return runs > 0 || (!says->door && runs_round(outline, stamp->window)) ||
           FAIL(error,
                "it is a polyline that passes between the centres of no two cells; make it "
                "longer%s",
                says->wall ? ", or give it the property \"wall\" as false" : "");
}

static bool check_one_way(const tiled_meaning *says, GError **error) {
    return !says->one_way || says->sides ||
           FAIL(error,
                "\"one_way\" is for a thin wall, so it needs a \"side\" or a polyline" OTHER_USE);
}

/* Every shape comes through here, whether it is an object or a tile's collision shape. */
static bool add_outline(const stamper *stamp, const tiled_meaning *says,
                        const tiled_outline *outline, GError **error) {
    if (outline->kind == OUTLINE_AREA && !check_one_way(says, error)) return false;
    if (!means_anything(says)) return true;
    switch (outline->kind) {
    case OUTLINE_POINT: return true;
    case OUTLINE_TEXT: return !says->own || FAIL(error, "it is a text, which covers no cells");
    case OUTLINE_LINE: return add_line(stamp, says, outline, error);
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
        tiled_thing thing = {stamp->thing.layer, shape, group, NULL,
                             stamp->thing.name,  true,  false};
        tiled_meaning says = *usual;
        bool own = has_own_property(stamp->map, shape, "object") ||
                   has_own_property(stamp->map, group, "layer");
        g_auto(tiled_outline) outline = {0};
        bool read = *tiled_text(shape, "template")
                        ? refuse_template(shape, error)
                        : read_outline(shape, grid, affine_then(to_picture, picture_to_cells),
                                       &outline, error);
        thing.is_line = outline.kind == OUTLINE_LINE;
        read = read && (!own || read_meaning(stamp->map, &thing, &says, error));
        if (own)
            says.sides = flip_sides(says.sides, stamp->thing.tile->id, stamp->map->grid.isometric);
        says.implied = true;
        if (read && add_outline(stamp, &says, &outline, error)) continue;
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
    *(says->box && !says->sides ? &says->surface : &solid.surface) = UNSAID;
    says->wall = says->box = says->one_way = false;
    return solid;
}

static bool stamp_tile(stamper *stamp, GError **error) {
    const json_t *group = collision_group(stamp);
    tiled_meaning says, whole;
    if (!read_meaning(stamp->map, &stamp->thing, &whole, error)) return false;
    cell_rect cell = {stamp->thing.layer->shift[0], stamp->thing.layer->shift[1], 1, 1};
    whole.implied = false; /* unlike a shape, a tile is never drawn off the map on purpose */
    if (group && !whole.sides) whole.one_way = false; /* it is for the shapes */
    if (!check_one_way(&whole, error)) return false;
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
    return tiled_map_find_tile(map, map->tilesets, id, &tile, error) && stamp_tile(&stamp, error)
               ? g_steal_pointer(&parts)
               : NULL;
}

/* What is solid takes the tile's collision shapes, if it has any. A door is always one box. */
static bool stamp_tile_object(stamper *stamp, GError **error) {
    const json_t *group = collision_group(stamp);
    stamp->thing.collides = group != NULL;
    tiled_meaning says;
    if (!read_meaning(stamp->map, &stamp->thing, &says, error)) return false;
    if (!group && !means_anything(&says)) return true;

    placed_picture placed;
    g_auto(tiled_outline) outline = {0};
    if (!place_tile_object(stamp->map, &stamp->thing, &placed, &outline, error)) return false;
    if (group && !says.door) {
        tiled_meaning solid = take_solid(&says);
        if (!add_collision_shapes(stamp, group, &solid, placed.picture, placed.to_cells, error))
            return false;
    }
    return add_outline(stamp, &says, &outline, error);
}

static bool stamp_shape(stamper *stamp, GError **error) {
    const json_t *object = stamp->thing.object;
    tiled_meaning says;
    g_auto(tiled_outline) outline = {0};
    if (!read_outline(object, stamp->map->grid, stamp->to_cells, &outline, error)) return false;
    /* A rectangle with no size still makes a box of one cell, if it asks for that itself. */
    bool unsized = outline.kind == OUTLINE_POINT && !json_is_true(json_object_get(object, "point"));
    if (outline.kind == OUTLINE_POINT && !unsized) return true;
    stamp->thing.is_line = outline.kind == OUTLINE_LINE;
    if (!read_meaning(stamp->map, &stamp->thing, &says, error)) return false;
    if (unsized && says.box && says.own) outline.kind = OUTLINE_AREA;
    return add_outline(stamp, &says, &outline, error);
}

GArray *stamp_of_object(tiled_map *map, const tiled_layer *layer, const json_t *object,
                        GError **error) {
    g_auto(tiled_object) opened = {0};
    if (!open_object(map, layer, object, &opened, error)) return NULL;
    g_autoptr(GArray) parts = new_parts();
    stamper stamp = {map,
                     opened.thing,
                     layer_to_cells(map, layer),
                     {map->x, map->y, map->width, map->height},
                     parts};
    bool stamped = stamp.thing.tile ? stamp_tile_object(&stamp, error) : stamp_shape(&stamp, error);
    return stamped ? g_steal_pointer(&parts) : NULL;
}
