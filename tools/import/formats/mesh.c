/* Meshes, as a whole level or placed in a scene. tools/mesh does the work. */
#include "mesh/mesh.h"

#include "import/progress.h"
#include "import/readers.h"
#include "import/scene.h"

#include <stdlib.h>
#include <string.h>

static const char **list_names(const json_t *texts) {
    if (!texts) return NULL;
    const char **names = g_new0(const char *, json_array_size(texts) + 2);
    for (size_t i = 0; (names[i] = option_text(texts, i));) i++;
    return names;
}

/* Moves the mesh to where the options say that it lies in the world. */
static void put_in_world(const import_options *options, triangle_mesh *mesh) {
    if (options->engine) mesh_into_engine(mesh, options->engine);
    if (isnan(options->world_origin[0])) return;
    transform move = IDENTITY;
    for (int axis = 0; axis < 3; axis++) move.rows[axis][3] = options->world_origin[axis];
    mesh_transform(mesh, &move);
}

static bool load(const import_source *source, triangle_mesh *mesh, GError **error) {
    g_autofree char *extension = source_extension(source), *text = NULL;
    progress_show("reading", 0);
    bool is_text = mesh_is_text(extension, (const char *)source->bytes, source->size);
    if (is_text && !(text = source_text(source, error))) return false;
    const char *bytes = text ? text : (const char *)source->bytes;
    size_t size = text ? strlen(text) : source->size;
    if (!mesh_load(source->path, extension, bytes, size, mesh, error)) return false;
    if (text && g_ascii_isdigit(text[size - 1]) && strcmp(extension, "stl") != 0)
        source_warn(source, "its last line has no line end, so it may be cut off");
    const char *up = source->options.up;
    if (up) mesh->up = up[0] == '-' ? -(AXIS_X + up[1] - 'x') : AXIS_X + up[0] - 'x';
    g_autofree const char **include = list_names(source->options.include);
    g_autofree const char **exclude = list_names(source->options.exclude);
    if (!mesh_select(mesh, include, exclude, source->options.engine, error)) return false;
    put_in_world(&source->options, mesh);
    return true;
}

static void warn(const void *source, const char *message) {
    source_warn(source, "%s", message);
}

static bool read_rules(const import_source *source, mesh_rules *rules, GError **error) {
    const import_options *options = &source->options;
    *rules = MESH_RULES_INIT;
    rules->progress = progress_show;
    rules->warn = warn;
    rules->context = source;
    if (json_object_get(options->given, "max_slope")) rules->max_slope = options->max_slope;
    if (g_strcmp0(options->inside, "solid") == 0) rules->inside = INSIDE_SOLID;
    if (g_strcmp0(options->inside, "hollow") == 0) rules->inside = INSIDE_HOLLOW;

    int code = options->in_scene ? EXIT_INPUT : EXIT_USAGE;
    if (rules->max_slope < 0 || rules->max_slope > 90)
        set_error(error, code, "%s must be from 0 to 90 degrees, not %g",
                  options->in_scene ? "max_slope" : "--max-slope", rules->max_slope);
    else if (json_object_get(options->given, "cell_width") && options->cell_width <= 0)
        set_error(error, code, "%s must be above 0, not %g",
                  options->in_scene ? "cell_width" : "--cell-width", options->cell_width);
    else
        return true;
    return false;
}

static void warn_of_guesses(const import_source *source, const triangle_mesh *mesh, double width) {
    int32_t up = source->options.up ? 0 : mesh_likelier_up(mesh);
    if (up && source->options.engine)
        source_warn(source, "it seems to lie on its side; if it does, give the file's --up");
    else if (up)
        source_warn(source, "it seems to lie on its side; if it does, give --up %c",
                    'x' + up - AXIS_X);
    if (!source->options.cell_width && width != mesh_usual_cell_width(mesh))
        source_warn(source,
                    "its size is odd for a level, so a cell is %g of its units wide; "
                    "--cell-width sets that",
                    width);
}

bool read_mesh(const import_source *source, import_level *level, GError **error) {
    const import_options *options = &source->options;
    g_auto(triangle_mesh) mesh = {0};
    mesh_rules rules;
    if (!read_rules(source, &rules, error) || !load(source, &mesh, error)) return false;
    double width = options->cell_width;
    if (!width && !mesh_default_cell_width(&mesh, &width, error)) return false;
    warn_of_guesses(source, &mesh, width);

    mesh_frame frame;
    ledge_placement placement;
    if (!mesh_frame_around(&mesh, width, options->cell_size ? options->cell_size : WORLD_CELL_SIZE,
                           options->base, &frame, &placement, error))
        return false;
    level->width = frame.width;
    level->height = frame.height;
    level->cell_size = frame.cell_size;
    level->metres = mesh.metres;
    level->engine = options->engine;
    return check_built(
               ledge_builder_create(frame.width, frame.height, frame.cell_size, &level->builder),
               error) &&
           check_built(ledge_builder_set_placement(level->builder, &placement), error) &&
           mesh_bake(&mesh, &frame, &rules, level->builder, error);
}

/* What an entry of "meshes" says, beside its file's options. */
typedef struct placing {
    double at[3], turn, scale;
    int32_t surface;
    bool see_through, moved;
} placing;
#define PLACING_KEYS "x", "y", "z", "turn", "scale", "surface", "see_through"

static bool stand_on_ground(const ledge_map *ground, double at[3], GError **error) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count = 0;
    if (at[0] >= 0 && at[1] >= 0 && MAX(at[0], at[1]) < LEDGE_MAX_SIDE)
        (void)ledge_solids(ground, (int32_t)at[0], (int32_t)at[1], LEDGE_STOPS_BODIES, solids,
                           &count);
    if (count == 0 || solids[0].top == INT32_MAX)
        return FAIL(error, "there is no floor at %g,%g to stand it on; give its \"z\"", at[0],
                    at[1]);
    at[2] = solids[0].top;
    return true;
}

static bool read_placing(const json_t *entry, const ledge_map *ground, placing *place,
                         GError **error) {
    ledge_placement world;
    ledge_map_placement(ground, &world);
    *place = (placing){.scale = 1};
    mesh_world_origin(&world, ledge_map_cell_size(ground), place->at);
    place->moved = json_object_get(entry, "x") || json_object_get(entry, "y");
    if ((place->moved && !require_keys(entry, KEYS("x", "y"), error)) ||
        !READ_KEY(read_number, entry, "x", &place->at[0], error) ||
        !READ_KEY(read_number, entry, "y", &place->at[1], error) ||
        !READ_KEY(read_number, entry, "z", &place->at[2], error) ||
        !READ_KEY(read_number, entry, "turn", &place->turn, error) ||
        !READ_KEY(read_number, entry, "scale", &place->scale, error) ||
        !READ_KEY(read_surface, entry, "surface", &place->surface, error) ||
        !READ_KEY(read_bool, entry, "see_through", &place->see_through, error))
        return false;
    if (place->scale <= 0)
        return refuse_value(json_object_get(entry, "scale"), "scale", "above 0", error);
    return !place->moved || json_object_get(entry, "z") ||
           stand_on_ground(ground, place->at, error);
}

/* The width of the map's cells in the units of a mesh that is put on it. */
static double cell_width_for(const triangle_mesh *mesh, const import_level *level) {
    ledge_placement world;
    ledge_map_placement(level->ground, &world);
    double width = (double)world.cell_width / LEDGE_WORLD_ONE;
    return mesh->metres ? width * (level->metres ? level->metres : 1) / mesh->metres : width;
}

/* The mesh's axes along the map's. One that shares the ground's world is flipped as that was. */
static void choose_axes(triangle_mesh *mesh, const import_level *level, bool moved,
                        int32_t axes[3]) {
    mesh_map_axes(mesh, axes);
    if (!level->engine && (!level->in_world || moved)) return;
    ledge_placement world;
    ledge_map_placement(level->ground, &world);
    const int32_t own[3] = {axes[0], axes[1], axes[2]};
    for (int i = 0; i < 3; i++)
        axes[i] = mesh->up == world.axes[2] ? world.axes[i] : axis_along(own, world.axes[i]);
    if (axes_mirror(axes) != axes_mirror(own)) mesh_reverse_faces(mesh, 0, mesh->triangle_count);
}

static bool add_obstacle(import_source *source, const placing *place, import_level *level,
                         GError **error) {
    const import_format *format = source_open(source, error) ? choose_format(source, error) : NULL;
    if (!format) return false;
    if (format->level != read_mesh) return FAIL(error, "it is %s, not a mesh", format->name);
    g_auto(triangle_mesh) mesh = {0};
    mesh_rules rules;
    if (!read_rules(source, &rules, error) || !load(source, &mesh, error)) return false;
    rules.obstacle = true;
    rules.surface = place->surface;
    rules.flags = place->see_through ? LEDGE_BOX_SEE_THROUGH : 0;
    double width = source->options.cell_width;
    mesh_frame frame = {level->width, level->height, level->cell_size, {{0}}};
    int32_t axes[3];
    choose_axes(&mesh, level, place->moved, axes);
    mesh_frame_at(&frame, axes, (width ? width : cell_width_for(&mesh, level)) / place->scale,
                  place->turn, place->at);
    return mesh_bake(&mesh, &frame, &rules, level->builder, error);
}

bool place_mesh(const import_source *scene, const json_t *entry, import_level *level,
                GError **error) {
    if (!check_keys(entry,
                    KEYS("file", PLACING_KEYS, "format", "cell_width", "up", "max_slope", "inside",
                         "include", "exclude", "world_origin"),
                    error))
        return false;
    if (!level->ground &&
        !check_built(ledge_builder_build(level->builder, NULL, &level->ground), error))
        return false;
    g_autofree char *path = scene_file_path(scene, entry, error);
    g_autoptr(json_t) options = scene_file_options(entry, KEYS("file", PLACING_KEYS));
    g_auto(import_source) source = {.path = path, .output = scene->output, .scene = scene};
    placing place;
    if (!path || !read_placing(entry, level->ground, &place, error) ||
        !read_options(options, true, &source.options, error))
        return false;
    source.options.engine = level->engine;
    if (add_obstacle(&source, &place, level, error)) return true;
    g_prefix_error(error, "%s: ", path);
    return false;
}
