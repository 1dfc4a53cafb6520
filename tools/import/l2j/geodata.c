#include "import/l2j/geodata.h"

#include "import/progress.h"

enum { SLAB = 8 };                     /* how thick an upper floor is */
enum { ORIGIN_X = 20, ORIGIN_Y = 18 }; /* the region that begins at the world's 0, 0 */
enum { BLOCK_CELLS = L2J_BLOCK_SIDE * L2J_BLOCK_SIDE };

static const struct direction {
    int32_t exit, dx, dy;
} directions[] = {{L2J_EAST, 1, 0}, {L2J_WEST, -1, 0}, {L2J_SOUTH, 0, 1}, {L2J_NORTH, 0, -1}};

typedef struct geodata {
    import_level *level;
    const l2j_region **regions; /* row by row, with NULL for one that is not given */
    int32_t side;               /* of a region, in cells */
    bool no_walls;
    ledge_status status; /* the builder's first failure */
} geodata;

static const l2j_region **region_at(const geodata *all, int32_t x, int32_t y) {
    return &all->regions[y / all->side * (all->level->width / all->side) + x / all->side];
}

static void read_cell(const geodata *all, int32_t x, int32_t y, l2j_cell *cell) {
    bool inside = x >= 0 && y >= 0 && x < all->level->width && y < all->level->height;
    const l2j_region *region = inside ? *region_at(all, x, y) : NULL;
    cell->count = 0;
    if (region) l2j_read_cells(region, x % all->side, y % all->side, 1, cell);
}

static void add_box(geodata *all, int32_t x, int32_t y, int32_t bottom, int32_t top,
                    uint32_t flags) {
    const ledge_box box = {x, y, 1, 1, bottom, top, LEDGE_SURFACE_PLAIN, flags};
    if (all->status == LEDGE_OK) all->status = ledge_builder_add_box(all->level->builder, &box);
}

/* It leaves air over the layer below, which would otherwise be no floor. */
static int32_t slab_bottom(const l2j_cell *cell, int32_t layer) {
    return MAX(cell->layers[layer].z - SLAB, cell->layers[layer - 1].z + 1);
}

/* Across a closed exit, the servers test sight against the next floor up in the cell beyond. This
 * is the top of a wall that does the same from `z`; or `z`, if that cell's own solids do. */
static int32_t top_of_wall(const l2j_cell *beyond, int32_t z) {
    int32_t next = 0;
    while (next < beyond->count && beyond->layers[next].z < z) next++;
    bool has_gap = next > 0 && next < beyond->count && slab_bottom(beyond, next) > z;
    return has_gap ? beyond->layers[next].z : z;
}

/* The servers heed the exits of the layer that is nearest, so each box begins half way down to the
 * layer below. It ends at the layer above, where those who walk there step over it. */
static void close_exits(geodata *all, int32_t x, int32_t y, const l2j_cell *cell,
                        const struct direction *way) {
    uint32_t side = LEDGE_BOX_SIDE(way->dx, way->dy);
    l2j_cell beyond;
    bool looked = false;
    for (int32_t i = 0; i < cell->count; i++) {
        if (cell->layers[i].exits & way->exit) continue;
        int32_t z = cell->layers[i].z;
        int32_t bottom = i > 0 ? (z + cell->layers[i - 1].z) / 2 : -LEDGE_MAX_HEIGHT;
        int32_t top = i + 1 < cell->count ? cell->layers[i + 1].z : LEDGE_MAX_HEIGHT;
        add_box(all, x, y, bottom, top, side | LEDGE_BOX_ONE_WAY);

        if (!looked) read_cell(all, x + way->dx, y + way->dy, &beyond);
        looked = true;
        int32_t wall = top_of_wall(&beyond, z);
        if (wall > z) add_box(all, x, y, z, MIN(wall, top), side | LEDGE_BOX_PASSES_BODIES);
    }
}

static void add_cell(geodata *all, int32_t x, int32_t y, const l2j_cell *cell) {
    unsigned open = cell->layers[0].exits;
    for (int32_t i = 1; i < cell->count; i++) {
        add_box(all, x, y, slab_bottom(cell, i), cell->layers[i].z, 0);
        open &= cell->layers[i].exits;
    }
    if (open == L2J_ALL_EXITS || all->no_walls) return;
    for (size_t i = 0; i < G_N_ELEMENTS(directions); i++)
        close_exits(all, x, y, cell, &directions[i]);
}

static void add_block(geodata *all, int32_t x, int32_t y, l2j_cell cells[BLOCK_CELLS]) {
    const l2j_region *region = *region_at(all, x, y);
    if (!region) return;
    l2j_read_cells(region, x % all->side, y % all->side, BLOCK_CELLS, cells);
    for (int32_t down = 0; down < L2J_BLOCK_SIDE; down++) {
        int16_t ground[L2J_BLOCK_SIDE];
        for (int32_t across = 0; across < L2J_BLOCK_SIDE; across++) {
            const l2j_cell *cell = &cells[across * L2J_BLOCK_SIDE + down];
            ground[across] = cell->layers[0].z;
            add_cell(all, x + across, y + down, cell);
        }
        if (all->status == LEDGE_OK)
            all->status =
                ledge_builder_set_ground(all->level->builder, x, y + down, ground, L2J_BLOCK_SIDE);
    }
}

/* Makes the map that just holds them all, and finds the numbers of its first region. */
static bool lay_out(const l2j_region *regions, size_t count, geodata *all, int32_t first[2],
                    GError **error) {
    int32_t last[2] = {0, 0};
    for (const l2j_region *each = regions; each < regions + count; each++) {
        first[0] = MIN(first[0], each->x);
        first[1] = MIN(first[1], each->y);
        last[0] = MAX(last[0], each->x);
        last[1] = MAX(last[1], each->y);
    }
    import_level *level = all->level;
    level->width = (last[0] - first[0] + 1) * all->side;
    level->height = (last[1] - first[1] + 1) * all->side;
    level->cell_size = L2J_CELL_SIZE;
    if (!check_grid_size(level->width, level->height, error)) {
        g_prefix_error(error, "the regions from %d_%d to %d_%d do not fit in one map: ", first[0],
                       first[1], last[0], last[1]);
        return false;
    }
    return check_built(
        ledge_builder_create(level->width, level->height, level->cell_size, &level->builder),
        error);
}

bool level_from_regions(const l2j_region *regions, size_t count, bool no_walls, import_level *level,
                        GError **error) {
    geodata all = {level, NULL, regions->blocks * L2J_BLOCK_SIDE, no_walls, LEDGE_OK};
    int32_t first[2] = {INT32_MAX, INT32_MAX};
    if (!lay_out(regions, count, &all, first, error)) return false;
    g_autofree const l2j_region **placed =
        g_new0(const l2j_region *, level->width / all.side * (level->height / all.side));
    all.regions = placed;
    for (const l2j_region *each = regions; each < regions + count; each++)
        *region_at(&all, (each->x - first[0]) * all.side, (each->y - first[1]) * all.side) = each;

    const int64_t cell = (int64_t)L2J_CELL_SIZE * LEDGE_WORLD_ONE, region = cell * all.side;
    const ledge_placement placement = {
        .origin = {(first[0] - ORIGIN_X) * region, (first[1] - ORIGIN_Y) * region},
        .cell_width = cell,
        .axes = {1, 2, 3}};
    all.status = ledge_builder_set_placement(level->builder, &placement);
    l2j_cell cells[BLOCK_CELLS];
    for (int32_t y = 0; y < level->height && all.status == LEDGE_OK; y += L2J_BLOCK_SIDE) {
        progress_show("reading", (double)y / level->height);
        for (int32_t x = 0; x < level->width; x += L2J_BLOCK_SIDE) add_block(&all, x, y, cells);
    }
    return check_built(all.status, error);
}
