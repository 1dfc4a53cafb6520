/* The options of a bake, which come from the command line or from keys in a scene. */
#ifndef IMPORT_OPTIONS_H
#define IMPORT_OPTIONS_H

#include "common/json_read.h"
#include "mesh/engine.h"

enum { WORLD_CELL_SIZE = 16 }; /* the usual, where the width of a cell is known */

/* Families of options. A format takes whole families. */
enum {
    FOR_ALL = 1 << 0,
    FOR_HEIGHTS = 1 << 1, /* a grid whose samples become heights */
    FOR_SHAPE = 1 << 2,
    FOR_PICTURE = 1 << 3,
    FOR_RAW = 1 << 4,
    FOR_CSV = 1 << 5,
    FOR_C_ARRAY = 1 << 6,
    FOR_MESH = 1 << 7,
    FOR_TILED = 1 << 8,
    FOR_SCALE = 1 << 9, /* any input whose heights are numbers in units of its own */
    FOR_WORLD = 1 << 10,
    FOR_TERRAIN = 1 << 11,
    FOR_WALLS = 1 << 12, /* any input that can be the ground of a map */
    FOR_ANY = (1 << 13) - 1
};

/* An option that was not given is NULL, false, or as noted. */
typedef struct import_options {
    const json_t *given; /* which the texts point into */
    bool in_scene;       /* so that messages spell options as the user did */

    bool no_walls;
    int32_t cell_size; /* 0 */
    const char *format;

    const game_engine *engine;
    const char *engine_name;
    double world_origin[3], world_size[3], world_scale[3]; /* NaN */

    double scale, offset;      /* 1 and 0 */
    double range[2], fit[2];   /* NaN */
    double nodata, wall_value; /* NaN */
    double water;              /* NaN */

    int32_t crop[4], resample[2]; /* 0 */
    bool transpose, flip_x, flip_y, corners, flip_vertically;

    const char *channel;
    bool alpha_voids;

    int32_t size[2]; /* 0 */
    const char *samples;
    bool big_endian;

    const json_t *walls, *heights, *wall_property; /* for option_text */
    const char *layer, *height_property, *property_prefix, *project;
    bool collision_shapes;

    double cell_width, base, max_slope; /* 0 */
    const char *up, *inside;
    const json_t *include, *exclude; /* for option_text */

    const char *separator, *decimal;
    int32_t skip_rows, skip_columns; /* -1 */

    const char *array;
} import_options;

/* Checks each value in the optional `given`, which must outlive *options. */
bool read_options(const json_t *given, bool in_scene, import_options *options, GError **error);

/* One text, or a list of them. */
bool read_texts(const json_t *value, const char *name, const json_t **field, GError **error);

/* Each text of an option that may be repeated, and then NULL. `texts` may be NULL. */
const char *option_text(const json_t *texts, size_t index);

/* Fails if an option outside `families` was given. `what` names the input, as in "a PNG". */
bool check_options_apply(const import_options *options, unsigned families, const char *what,
                         GError **error);

#endif
