/* Boxes and doors. They come after the ground, on which most of them stand. */
#include "import/tiled/marks.h"

typedef struct box_reader {
    const import_options *options;
    import_level *level;
} box_reader;

/* In the file's own units, as the properties are. */
static double lowest_ground(const box_reader *reader, const tiled_mark *mark) {
    int32_t lowest = LEDGE_GROUND_WALL;
    for (const cell_rect *rect = mark->rects; rect < mark->rects + mark->count; rect++) {
        for (int32_t y = rect->y; y < rect->y + rect->h; y++) {
            const int16_t *row = reader->level->bare_ground + (size_t)y * reader->level->width;
            for (int32_t x = rect->x; x < rect->x + rect->w; x++)
                if (row[x] != LEDGE_GROUND_VOID) lowest = MIN(lowest, row[x]);
        }
    }
    if (lowest == LEDGE_GROUND_WALL) return 0;
    return (lowest - reader->options->offset) / reader->options->scale;
}

static bool store_height(double height, const import_options *options, int32_t *stored,
                         GError **error) {
    double rounded = floor(height * options->scale + options->offset + 0.5);
    if (!(fabs(rounded) <= LEDGE_MAX_HEIGHT))
        return FAIL(error, "the height %g is out of the range %d to %d", rounded, -LEDGE_MAX_HEIGHT,
                    LEDGE_MAX_HEIGHT);
    *stored = (int32_t)rounded;
    return true;
}

/* All of a box but its cells. */
static bool measure_box(const box_reader *reader, const tiled_mark *mark, ledge_box *box,
                        GError **error) {
    const tiled_meaning *says = mark->says;
    *box = (ledge_box){.bottom = -LEDGE_MAX_HEIGHT,
                       .top = LEDGE_MAX_HEIGHT,
                       .surface = LEDGE_SURFACE_NO_WALK,
                       .flags = says->see_through ? LEDGE_BOX_SEE_THROUGH : 0};
    if (isnan(says->top) && isnan(says->rise))
        return isnan(says->bottom) ||
               store_height(says->bottom, reader->options, &box->bottom, error);
    double bottom = isnan(says->bottom) ? lowest_ground(reader, mark) : says->bottom;
    box->surface = says->surface == UNSAID ? LEDGE_SURFACE_PLAIN : says->surface;
    return store_height(bottom, reader->options, &box->bottom, error) &&
           store_height(isnan(says->top) ? bottom + says->rise : says->top, reader->options,
                        &box->top, error);
}

/* It has no height, and never opens. */
static bool is_wall(const tiled_meaning *says) {
    return isnan(says->bottom) && isnan(says->top) && isnan(says->rise) && !says->door;
}

static bool add_box(void *context, const tiled_mark *mark, GError **error) {
    const box_reader *reader = context;
    if (!mark->says->box || (reader->options->no_walls && is_wall(mark->says))) return true;
    if (mark->says->door && mark->count > 1)
        return FAIL(error, "it is a door, so the cells that it covers must make one rectangle");
    ledge_box box;
    if (!measure_box(reader, mark, &box, error)) return false;
    for (const cell_rect *rect = mark->rects; rect < mark->rects + mark->count; rect++) {
        box.x = rect->x;
        box.y = rect->y;
        box.w = rect->w;
        box.h = rect->h;
        if (!level_add_box(reader->level, &box, mark->says->door, error)) return false;
    }
    return true;
}

bool tiled_add_boxes(tiled_map *map, import_level *level, GError **error) {
    box_reader reader = {&map->source->options, level};
    return tiled_visit_marks(map, 0, add_box, &reader, error);
}
