/* Boxes and doors. They come after the ground, on which most of them stand. */
#include "import/tiled/borders.h"
#include "import/tiled/marks.h"

static const cell_side no_side = {NULL, 0, 0};

typedef struct box_reader {
    const import_options *options;
    import_level *level;
} box_reader;

/* In the file's own units, as the properties are. */
typedef struct ground_range {
    double low, high;
} ground_range;

static void widen_range(const import_level *level, cell_rect rect, cell_side shift,
                        ground_range *range) {
    if (!clip_rect(rect, shift.dx, shift.dy, (cell_rect){0, 0, level->width, level->height}, &rect))
        return;
    for (int32_t y = rect.y; y < rect.y + rect.h; y++) {
        const int16_t *row = level->bare_ground + (size_t)y * level->width;
        for (int32_t x = rect.x; x < rect.x + rect.w; x++)
            if (row[x] != LEDGE_GROUND_VOID && row[x] != LEDGE_GROUND_WALL)
                *range = (ground_range){fmin(range->low, row[x]), fmax(range->high, row[x])};
    }
}

/* Under a mark's cells, and those across that side of them. */
static ground_range find_ground(const box_reader *reader, const tiled_mark *mark, cell_side side) {
    const import_options *options = reader->options;
    ground_range range = {INFINITY, -INFINITY};
    for (const cell_rect *rect = mark->rects; rect < mark->rects + mark->count; rect++) {
        widen_range(reader->level, *rect, no_side, &range);
        if (side.name) widen_range(reader->level, *rect, side, &range);
    }
    if (range.low > range.high) return (ground_range){0, 0};
    return (ground_range){(range.low - options->offset) / options->scale,
                          (range.high - options->offset) / options->scale};
}

/* All of a box but its cells. A thin one rises from the higher ground, as a railing does. */
static bool measure_box(const box_reader *reader, const tiled_mark *mark, cell_side side,
                        ledge_box *box, GError **error) {
    const tiled_meaning *says = mark->says;
    *box = (ledge_box){.bottom = -LEDGE_MAX_HEIGHT,
                       .top = LEDGE_MAX_HEIGHT,
                       .surface = side.name ? LEDGE_SURFACE_PLAIN : LEDGE_SURFACE_NO_WALK,
                       .flags = says->passes | LEDGE_BOX_SIDE(side.dx, side.dy) |
                                (says->one_way ? LEDGE_BOX_ONE_WAY : 0)};
    if (isnan(says->top) && isnan(says->rise))
        return isnan(says->bottom) ||
               store_height(says->bottom, reader->options, &box->bottom, error);
    ground_range base = isnan(says->bottom) ? find_ground(reader, mark, side)
                                            : (ground_range){says->bottom, says->bottom};
    double top = isnan(says->top) ? (side.name ? base.high : base.low) + says->rise : says->top;
    box->surface = says->surface == UNSAID || side.name ? LEDGE_SURFACE_PLAIN : says->surface;
    return store_height(base.low, reader->options, &box->bottom, error) &&
           store_height(top, reader->options, &box->top, error);
}

/* It has no height, and never opens. */
static bool is_wall(const tiled_meaning *says) {
    return isnan(says->bottom) && isnan(says->top) && isnan(says->rise) && !says->door;
}

static bool add_rects(const box_reader *reader, const tiled_mark *mark, cell_side side,
                      GError **error) {
    ledge_box box;
    if (!measure_box(reader, mark, side, &box, error)) return false;
    for (const cell_rect *rect = mark->rects; rect < mark->rects + mark->count; rect++) {
        box.x = rect->x;
        box.y = rect->y;
        box.w = rect->w;
        box.h = rect->h;
        if (!level_add_box(reader->level, &box, mark->says->door, error)) return false;
    }
    return true;
}

/* A fence follows the ground, so it is measured border by border. */
static bool add_thin(const box_reader *reader, const tiled_mark *mark, cell_side side,
                     GError **error) {
    const tiled_meaning *says = mark->says;
    if (says->door || !isnan(says->bottom) || isnan(says->rise))
        return add_rects(reader, mark, side, error);
    for (const cell_rect *rect = mark->rects; rect < mark->rects + mark->count; rect++)
        for (int32_t y = rect->y; y < rect->y + rect->h; y++)
            for (int32_t x = rect->x; x < rect->x + rect->w; x++)
                if (!add_rects(reader, &(tiled_mark){says, &(cell_rect){x, y, 1, 1}, 1}, side,
                               error))
                    return false;
    return true;
}

static bool add_box(void *context, const tiled_mark *mark, GError **error) {
    const box_reader *reader = context;
    const tiled_meaning *says = mark->says;
    if (!says->box || (reader->options->no_walls && is_wall(says))) return true;
    if (says->door && mark->count > 1)
        return FAIL(error, "it is a door, so the cells that it covers must make one rectangle");
    if (says->door && (says->sides & (says->sides - 1)))
        return FAIL(error, "it is a door, so it can have only one \"side\"");
    if (says->one_way && (says->passes & LEDGE_BOX_PASSES_BODIES))
        return FAIL(error, "a \"one_way\" wall stops only bodies, so \"stops\" must list them");
    if (!says->sides) return add_rects(reader, mark, no_side, error);
    for (int side = 0; side < SIDES; side++)
        if ((says->sides >> side & 1) && !add_thin(reader, mark, cell_sides[side], error))
            return false;
    return true;
}

bool tiled_add_boxes(tiled_map *map, import_level *level, GError **error) {
    box_reader reader = {&map->source->options, level};
    return tiled_visit_marks(map, 0, add_box, &reader, error);
}
