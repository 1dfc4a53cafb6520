#include "import/tiled/meaning.h"

#include "import/tiled/borders.h"
#include "import/tiled/project.h"

#include <string.h>

#define PROPERTY_NAMES                                                                             \
    KEYS("wall", "height", "void", "surface", "top", "bottom", "see_through", "door", "stops",     \
         "side", "one_way")

enum { MOST_OWNERS = 7, FAR = INT32_MAX };

/* Where a thing's properties are looked for, nearest first. Its layer and groups come after. */
typedef struct lineage {
    tiled_map *map;
    const tiled_layer *layer;
    const json_t *owners[MOST_OWNERS];
    bool of_tile[MOST_OWNERS];
    int32_t count;
    bool is_object;
} lineage;

typedef struct property {
    const json_t *value; /* or NULL */
    int32_t distance;    /* of its owner in the lineage, or FAR */
    bool of_tile;
} property;

static void add_owner(lineage *line, const json_t *owner, bool of_tile) {
    line->of_tile[line->count] = of_tile;
    line->owners[line->count++] = owner;
}

/* In Tiled's own order, and then the tileset. */
static lineage lineage_of(tiled_map *map, const tiled_thing *thing) {
    lineage line = {.map = map, .layer = thing->layer, .is_object = thing->object != NULL};
    const json_t *tile = thing->tile ? thing->tile->json : NULL,
                 *tileset = thing->tile ? thing->tile->tileset : NULL;
    add_owner(&line, thing->object, false);
    add_owner(&line, thing->template, false);
    add_owner(&line, tile, true);
    if (*tiled_class_name(thing->object, "object")) {
        add_owner(&line, class_of(map->classes, thing->object, "object"), false);
    } else {
        add_owner(&line, class_of(map->classes, tile, "tile"), true);
        if (line.is_object) add_owner(&line, class_of(map->classes, tile, "object"), true);
    }
    add_owner(&line, tileset, true);
    add_owner(&line, class_of(map->classes, tileset, "tileset"), true);
    return line;
}

static property find_named(const lineage *line, const char *prefix, const char *name) {
    property found = {NULL, 0, false};
    for (; found.distance < line->count; found.distance++) {
        found.value = tiled_property(line->owners[found.distance], prefix, name);
        found.of_tile = line->of_tile[found.distance];
        if (found.value) break;
    }
    for (const tiled_layer *at = line->layer; at && !found.value; at = at->group) {
        found.of_tile = !line->is_object;
        found.value = tiled_property(at->json, prefix, name);
        if (!found.value)
            found.value =
                tiled_property(class_of(line->map->classes, at->json, "layer"), prefix, name);
        found.distance++;
    }
    line->map->has_properties |= found.value != NULL;
    return found.value ? found : (property){NULL, FAR, false};
}

static property find(const lineage *line, const char *name) {
    return find_named(line, line->map->source->options.property_prefix, name);
}

const json_t *find_property(tiled_map *map, const tiled_thing *thing, const char *name) {
    lineage line = lineage_of(map, thing);
    return find(&line, name).value;
}

static bool is_own(const lineage *line, property found) {
    return found.distance < line->count;
}

/* A name that the user chose takes no prefix. An object's plain `height` always makes a box. */
static property find_height(const lineage *line) {
    const char *chosen = line->map->source->options.height_property;
    property plain = find(line, "height");
    if (!chosen) return plain;
    property found = find_named(line, NULL, chosen);
    return line->is_object && !plain.of_tile && plain.distance < found.distance ? plain : found;
}

/* Of several names, any that is true makes a wall. */
static bool read_wall(const lineage *line, property *found, bool *wall, GError **error) {
    const json_t *names = line->map->source->options.wall_property;
    if (!names) {
        *found = find(line, "wall");
        return tiled_bool(found->value, "wall", wall, error);
    }
    for (size_t i = 0; option_text(names, i) && !*wall; i++) {
        property each = find_named(line, NULL, option_text(names, i));
        if (each.value) *found = each;
        if (!tiled_bool(each.value, option_text(names, i), wall, error)) return false;
    }
    return true;
}

/* The values of a thing's properties, of those that the options leave in. */
typedef struct stated {
    property wall_at, height_at, top_at;
    bool wall, door, one_way;
    uint32_t passes;
    unsigned sides;
    double height, bottom, top;
    int32_t hole, surface;
    bool own; /* the thing itself is said to be something other than a wall */
} stated;

/* Whether it can only be a box. */
static bool is_shaped(const stated *is) {
    return !isnan(is->bottom) || is->door || is->passes || is->sides;
}

/* The nearer of `stops` and `see_through` decides. */
static bool read_passes(const lineage *line, uint32_t *passes, GError **error) {
    property stops = find(line, "stops"), fence = find(line, "see_through");
    bool see_through = false;
    if (!tiled_stops(stops.value, "stops", passes, error) ||
        !tiled_bool(fence.value, "see_through", &see_through, error))
        return false;
    if (!see_through || stops.distance < fence.distance) return true;
    if (stops.distance == fence.distance && (*passes & ~(uint32_t)LEDGE_BOX_SEE_THROUGH))
        return FAIL(error, "\"see_through\" and \"stops\" disagree");
    *passes = LEDGE_BOX_SEE_THROUGH;
    return true;
}

/* A tile's sides follow its flips, and an object's its rotation. */
static bool read_sides(const lineage *line, const tiled_thing *thing, stated *is, GError **error) {
    property side = find(line, "side");
    double degrees = 0;
    if (!tiled_sides(side.value, "side", &is->sides, error) ||
        !tiled_bool(find(line, "one_way").value, "one_way", &is->one_way, error))
        return false;
    if (!is->sides || !is_own(line, side)) return true;
    if (thing->tile) is->sides = flip_sides(is->sides, thing->tile->id, line->map->grid.isometric);
    if (!READ_KEY(tiled_number, thing->object, "rotation", &degrees, error)) return false;
    is->sides = turn_sides(is->sides, degrees);
    return true;
}

static bool read_stated(const lineage *line, const tiled_thing *thing, stated *is, GError **error) {
    const tiled_map *map = line->map;
    unsigned roles = line->layer->roles;
    const property none = {NULL, FAR, false}, hole = find(line, "void"),
                   surface = find(line, "surface"), bottom = find(line, "bottom"),
                   door = find(line, "door");
    *is = (stated){.wall_at = none,
                   .height_at = find_height(line),
                   .top_at = find(line, "top"),
                   .height = NAN,
                   .bottom = NAN,
                   .top = NAN,
                   .surface = UNSAID};
    bool is_hole = false;
    bool reads_walls = !(map->roles & ~roles & ROLE_WALLS) || map->source->options.wall_property;
    if ((reads_walls && !read_wall(line, &is->wall_at, &is->wall, error)) ||
        !tiled_bool(hole.value, "void", &is_hole, error) ||
        !tiled_bool(door.value, "door", &is->door, error) ||
        !read_passes(line, &is->passes, error) || !read_sides(line, thing, is, error) ||
        !tiled_surface(surface.value, "surface", &is->surface, error) ||
        !tiled_number(bottom.value, "bottom", &is->bottom, error) ||
        !tiled_number(is->top_at.value, "top", &is->top, error))
        return false;
    is->hole = hole.value ? is_hole : UNSAID;

    if ((map->roles & ~roles & ROLE_HEIGHTS) && is->height_at.of_tile && !is_shaped(is))
        is->height_at = none;
    if (!tiled_number(is->height_at.value, "height", &is->height, error)) return false;
    /* A class gives every member a value, so false, 0 and plain say nothing here. */
    is->own = (is_own(line, is->height_at) && is->height != 0) || is_own(line, is->top_at) ||
              (is_own(line, hole) && is_hole) || (is_own(line, door) && is->door) ||
              (is_own(line, surface) && is->surface != LEDGE_SURFACE_PLAIN);
    return true;
}

/* ManaPlus numbers its collision tiles: free, wall, open to the air only, water, free under
 * furniture, and two kinds that stop only players or only monsters. */
static bool manaplus_blocks(uint32_t number, bool no_walls, int32_t *surface) {
    int32_t given = number == 2 && !no_walls     ? LEDGE_SURFACE_NO_WALK
                    : number == 3                ? LEDGE_SURFACE_WATER
                    : number == 5 || number == 6 ? (int32_t)number
                                                 : UNSAID;
    if (*surface == UNSAID) *surface = given;
    return number == 1 || number > 6;
}

/* A tile's height is the ground's and an object's is a box's, unless the rest says otherwise. */
static void settle_heights(const tiled_thing *thing, const stated *is, tiled_meaning *says) {
    bool in_heights = thing->layer->roles & ROLE_HEIGHTS;
    bool measures_box = isnan(is->top) && is_shaped(is);
    if ((!thing->object || in_heights) && !measures_box) {
        says->ground =
            isnan(is->height) && in_heights && thing->tile ? thing->tile->number + 1.0 : is->height;
    } else if (is->height != 0 && is->height_at.distance < is->top_at.distance) {
        says->rise = is->height;
        says->top = NAN;
    }
}

static void settle_solid(const tiled_map *map, const tiled_thing *thing, const stated *is,
                         tiled_meaning *says) {
    bool in_walls = thing->layer->roles & ROLE_WALLS;
    if (!is->wall_at.value) {
        says->wall = says->implied = in_walls || (thing->collides && !is->own);
        if (in_walls && map->manaplus && thing->tile)
            says->wall =
                manaplus_blocks(thing->tile->number, map->source->options.no_walls, &says->surface);
    }
    bool measured = !isnan(says->top) || !isnan(says->rise);
    property measure = isnan(says->rise) ? is->top_at : is->height_at;
    /* A tile that is a wall stays one as an object, whatever height it or its layer has. */
    bool outranked =
        is->wall_at.distance < measure.distance || (measure.of_tile && !isnan(says->rise));
    bool shaped = is_shaped(is) || (thing->is_line && is->one_way);
    if (is->wall && measured && outranked && !shaped) return;

    bool left_out = (map->roles & ~thing->layer->roles & ROLE_WALLS) && !says->wall &&
                    !(is->door && thing->object);
    says->box = measured || (shaped && !left_out);
    if (says->box && measured) says->implied = false;
    if (says->box && is->door) says->door = thing->name;
    says->wall &= !says->box;
}

bool read_meaning(tiled_map *map, const tiled_thing *thing, tiled_meaning *says, GError **error) {
    *says = (tiled_meaning){.ground = NAN, .hole = UNSAID, .surface = UNSAID};
    if (thing->layer->roles & ROLE_MASK) {
        says->ground = thing->tile ? thing->tile->number + 1.0 : 1;
        says->implied = true;
        return true;
    }
    lineage line = lineage_of(map, thing);
    stated is;
    if (!read_stated(&line, thing, &is, error)) {
        g_autoptr(GError) cause = g_steal_pointer(error);
        return FAIL(error, "%s" OTHER_USE, cause->message);
    }
    *says = (tiled_meaning){.ground = NAN,
                            .hole = is.hole,
                            .surface = is.surface,
                            .wall = is.wall,
                            .bottom = is.bottom,
                            .top = is.top,
                            .rise = NAN,
                            .passes = is.passes,
                            .sides = is.sides,
                            .one_way = is.one_way,
                            .own = is.own || (is.wall && is_own(&line, is.wall_at))};
    settle_heights(thing, &is, says);
    settle_solid(map, thing, &is, says);
    if (says->door && !thing->object)
        return FAIL(error, "it has the property \"door\", but a door needs a name: place the tile "
                           "as an object" OTHER_USE);
    bool blocks = is.wall || says->implied || is.door || is.passes || is.sides || is.one_way;
    return !says->box || blocks || !isnan(says->top) || !isnan(says->rise) ||
           FAIL(error, "it has a \"bottom\", but no \"top\" or \"height\"" OTHER_USE);
}

bool store_height(double height, const import_options *options, int32_t *stored, GError **error) {
    double rounded = floor(height * options->scale + options->offset + 0.5);
    if (!(fabs(rounded) <= LEDGE_MAX_HEIGHT))
        return FAIL(error, "the height %g is out of the range %d to %d", rounded, -LEDGE_MAX_HEIGHT,
                    LEDGE_MAX_HEIGHT);
    *stored = (int32_t)rounded;
    return true;
}

bool means_anything(const tiled_meaning *says) {
    return says->wall || says->box || !isnan(says->ground) || says->hole != UNSAID ||
           says->surface != UNSAID;
}

/* The name of one of Ledge's properties that the owner has, or NULL. */
static const char *any_property(const tiled_map *map, const json_t *owner) {
    const import_options *options = &map->source->options;
    for (size_t i = 0; option_text(options->wall_property, i); i++)
        if (tiled_property(owner, NULL, option_text(options->wall_property, i)))
            return option_text(options->wall_property, i);
    if (options->height_property && tiled_property(owner, NULL, options->height_property))
        return options->height_property;
    for (const char *const *name = PROPERTY_NAMES; *name; name++)
        if (tiled_property(owner, options->property_prefix, *name)) return *name;
    return NULL;
}

bool has_own_property(const tiled_map *map, const json_t *object, const char *use) {
    return any_property(map, object) || any_property(map, class_of(map->classes, object, use));
}

static bool check_bare(const tiled_map *map, const json_t *owner, const char *use, const char *what,
                       GError **error) {
    const char *name = any_property(map, owner), *called = tiled_text(owner, "name");
    if (!name) name = any_property(map, class_of(map->classes, owner, use));
    return !name || FAIL(error,
                         "the %s%s%s%s has the property \"%s\", which means something only on "
                         "tiles, objects and their layers" OTHER_USE,
                         what, *called ? " \"" : "", called, *called ? "\"" : "", name);
}

static bool check_terrains(const tiled_map *map, const json_t *owner, GError **error) {
    for (const char *const *key = KEYS("wangsets", "colors", "terrains"); *key; key++) {
        const json_t *list = json_object_get(owner, *key);
        for (size_t i = 0; i < json_array_size(list); i++) {
            const json_t *each = json_array_get(list, i);
            const char *use = strcmp(*key, "wangsets") == 0 ? "wangset" : "wangcolor";
            if (!check_bare(map, each, use, "terrain", error) || !check_terrains(map, each, error))
                return false;
        }
    }
    return true;
}

static bool is_anywhere(json_t *json, const char *name) {
    if (tiled_property(json, NULL, name)) return true;
    const char *key;
    json_t *each;
    json_object_foreach(json, key, each) {
        if (strcmp(key, "data") != 0 && is_anywhere(each, name)) return true;
    }
    for (size_t i = 0; i < json_array_size(json); i++)
        if (is_anywhere(json_array_get(json, i), name)) return true;
    return false;
}

/* A property that was asked for by name, and that nothing has, is a slip of the keyboard. */
static bool check_exists(const tiled_map *map, const char *name, GError **error) {
    return !name || is_anywhere(map->json, name) || is_anywhere(map->files, name) ||
           is_anywhere(map->classes, name) ||
           FAIL(error, "no tile, object or layer has the property \"%s\"", name);
}

bool check_properties(const tiled_map *map, GError **error) {
    const import_options *options = &map->source->options;
    for (size_t i = 0; option_text(options->wall_property, i); i++)
        if (!check_exists(map, option_text(options->wall_property, i), error)) return false;
    for (size_t i = 0; i < map->layers->len; i++) {
        const json_t *layer = tiled_map_layer(map, i)->json;
        if (strcmp(tiled_text(layer, "type"), "imagelayer") == 0 &&
            !check_bare(map, layer, "layer", "image layer", error))
            return false;
    }
    for (size_t i = 0; i < json_array_size(map->tilesets); i++)
        if (!check_terrains(map, json_object_get(json_array_get(map->tilesets, i), "tileset"),
                            error))
            return false;
    return check_exists(map, options->height_property, error) &&
           check_bare(map, map->json, "map", "map", error);
}
