/* A map that is still being put together. */
#ifndef IMPORT_LEVEL_H
#define IMPORT_LEVEL_H

#include "common/files.h"
#include "import/grid.h"

typedef struct import_level {
    ledge_builder *builder;
    int32_t width, height, cell_size;
    /* A copy of the ground, for as long as it alone decides where a body can walk; or NULL. */
    int16_t *bare_ground;
    ledge_map *ground;         /* the map before the first placed mesh, once there is one */
    const game_engine *engine; /* or NULL */
    bool in_world;             /* the options placed it, so meshes keep to its axes */
    /* Of a grid whose world reshaped it, for the masks that match it; else all 0. */
    int32_t samples[2];
    grid_shape shape;
    bool rows_reversed;
    double metres; /* in a unit of the world, or 0 if that is unknown */
} import_level;

void level_clear(import_level *level);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(import_level, level_clear)

/* Reshapes and scales a grid as the source's options say, using the grid up. */
bool level_from_grid(const import_source *source, sample_grid *grid, import_level *level,
                     GError **error);

/* Reshapes a mask as its options say, and as the level's world reshaped the ground. */
bool level_shape_mask(const import_level *level, const import_options *options, sample_grid *mask,
                      GError **error);

/* Paints the ground wherever a grid of bytes, reshaped as the ground was, is not plain. */
bool level_paint_surfaces(const import_source *source, sample_grid *surfaces, import_level *level,
                          GError **error);

/* Checks and adds a box, which is a door if it has the optional name. The caller drops
 * `bare_ground`. */
bool level_add_box(import_level *level, const ledge_box *box, const char *name, GError **error);

/* Checks and adds a link. */
bool level_add_link(import_level *level, const ledge_link *link, GError **error);

/* Turns a status of the builder into an error. */
bool check_built(ledge_status status, GError **error);

/* Frees the builder. `flags` are LEDGE_MAP_ bits. NULL on failure. */
ledge_map *level_finish(import_level *level, uint32_t flags, GError **error);

#endif
