/* The reader of each format, and the table that chooses between them. */
#ifndef IMPORT_READERS_H
#define IMPORT_READERS_H

#include "import/level.h"

enum { BEST_DEFLATE_RATIO = 1032 }; /* the most that a byte of it unpacks to */

/* The families of options that any grid of heights takes. */
enum { GRID = FOR_ALL | FOR_WALLS | FOR_WORLD | FOR_TERRAIN | FOR_SCALE | FOR_HEIGHTS | FOR_SHAPE };

/* The caller clears what a reader has made, after a failure too. */
typedef bool grid_reader(const import_source *source, sample_grid *grid, GError **error);
typedef bool level_reader(const import_source *source, import_level *level, GError **error);

grid_reader read_png, read_tiff, read_exr, read_raw, read_hgt, read_asc, read_csv, read_c_array,
    read_moving_ai, read_tiled_layer;
level_reader read_scene, read_mesh, read_moving_ai_level, read_tiled, read_gat, read_l2j;

/* Unlike the readers above, it names the file in an error. */
bool read_l2j_files(const import_source *sources, size_t count, import_level *level,
                    GError **error);

typedef struct import_format {
    const char *name;       /* as in "--size does not apply to a PNG" */
    const char *extensions; /* each with a space before and after it */
    unsigned options;       /* the families that it takes */
    grid_reader *grid;      /* NULL if it is no grid of samples */
    level_reader *level;    /* NULL if it is only that */
} import_format;

/* The format of an open source, by --format, else by its content and its name. NULL on failure. */
const import_format *choose_format(const import_source *source, GError **error);

/* The extension that counts, in lower case and without its dot. */
char *source_extension(const import_source *source);

/* Reads a list of one or more paths, which ends with NULL. Only regions of geodata can be
 * several. `like` gives each source its `output` and `scene`. */
bool import_level_from_files(const import_source *like, char **paths, const json_t *options,
                             import_level *level, GError **error);

#endif
