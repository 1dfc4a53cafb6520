/* The kernel for plain steps (see cost.h). It says only what is certain, and leaves all else to the
 * rule in step.c, against which the tests hold it.
 *
 * A floor's ways are two bytes with a bit a direction. An exit says that the only move that way is
 * a plain step within the layer. A doubt says to ask the rule: there may be a jump, a costly step,
 * or one onto a bridge. With neither there is no move. A floor that may have a link has every
 * doubt. So a bridge, a swamp or a ladder slows only the floors beside it. */
#ifndef LDG_EXITS_H
#define LDG_EXITS_H

#include "move/cost.h"
#include "move/step.h"
#include "util/bitboard.h"

typedef uint16_t ldg_ways;
enum { LDG_EXITS = 0xFF, LDG_DOUBTS_SHIFT = 8, LDG_ALL_DOUBTS = 0xFF00 };

/* Fills in the ways out of a tile's floors, or if `backward` into them from each direction. The
 * optional *deepest is raised to the longest fall of any exit. */
void ldg_find_ways(const ledge_map *map, const ledge_body *body, ldg_place tile, bool backward,
                   ldg_ways ways[LDG_TILE_CELLS], int32_t *deepest);

/* The same ways as bitboards: by direction, the floors that have that exit, and that doubt. */
typedef struct ldg_boards {
    uint64_t exits[LDG_DIRECTIONS], doubts[LDG_DIRECTIONS];
} ldg_boards;

void ldg_boards_of(const ldg_ways ways[LDG_TILE_CELLS], ldg_boards *boards);

/* ---- One step at a time, under open sky ---- */

typedef struct ldg_plain_walk {
    const ledge_map *map;
    const int16_t *tops; /* copies, which can stay in registers */
    size_t width;
    int32_t rise, fall; /* a rise of -1 for a wide body, which has no such steps */
    uint32_t special;   /* surfaces */
    bool is_bare;       /* no cell of the terrain has anything but its height */
} ldg_plain_walk;

/* For steps that end on none of the `special` surfaces, and fall by at most `fall`. */
LDG_INLINE ldg_plain_walk ldg_plain_walk_of(const ledge_map *map, const ledge_body *body,
                                            uint32_t special, int32_t fall) {
    const ldg_terrain *terrain = &map->terrain;
    ldg_plain_walk walk = {map,
                           terrain->tops,
                           (size_t)terrain->width,
                           body->width == 1 ? body->step : -1,
                           fall < body->drop ? fall : body->drop,
                           special | LDG_NO_WALK,
                           !terrain->blocks && !terrain->surfaces && !terrain->thin_bits &&
                               !(special & 1)};
    return walk;
}

LDG_INLINE bool ldg_cell_is_plain(const ldg_plain_walk *walk, size_t cell) {
    const ldg_terrain *terrain = &walk->map->terrain;
    return !ldg_terrain_is_layered(terrain, cell) && !ldg_cell_bit(terrain->thin_bits, cell) &&
           !(walk->special >> ldg_terrain_surface(terrain, cell) & 1);
}

/* Takes a step to a cell on the map, if a look at the ground of four cells shows it to be allowed.
 * The body takes that direction. A straight step's two sides are its own start and end. */
LDG_INLINE bool ldg_take_plain_step(const ldg_plain_walk *walk, bool near_changes, int32_t dx,
                                    int32_t dy, ledge_point *at) {
    size_t cell = (size_t)at->y * walk->width + (size_t)at->x;
    size_t side_x = cell + (size_t)dx, side_y = cell + (size_t)dy * walk->width;
    size_t end = side_y + (size_t)dx;
    const int16_t *tops = walk->tops;
    int64_t z = at->z,
            highest = ldg_max(ldg_max(z, tops[end]), ldg_max(tops[side_x], tops[side_y])),
            lowest = ldg_min(ldg_min(z, tops[end]), ldg_min(tops[side_x], tops[side_y]));
    if (((ldg_min(z + walk->rise, LEDGE_MAX_HEIGHT) - highest) |
         (lowest - ldg_max(z - walk->fall, -LEDGE_MAX_HEIGHT))) < 0 ||
        tops[cell] != z)
        return false;
    if (!walk->is_bare && !(ldg_cell_is_plain(walk, cell) && ldg_cell_is_plain(walk, end) &&
                            ldg_cell_is_plain(walk, side_x) && ldg_cell_is_plain(walk, side_y)))
        return false;
    if (near_changes && ldg_changed_on_step(walk->map, at->x, at->y, dx, dy)) return false;
    *at = ldg_point(at->x + dx, at->y + dy, tops[end]);
    return true;
}

#endif
