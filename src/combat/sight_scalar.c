/* Sight in plain C, for any map and machine: the pairs of ray.h, one at a time. */
#include "combat/sight_scalar.h"

#include "combat/ray.h"
#include "combat/trace.h"

/* A walk from pair to pair. Each step goes `ahead`, and also `aside` when the fraction carries.
 * A ray that runs left is the mirror image of one that runs right, so it starts a cell further. */
typedef struct pair_walk {
    const int16_t *pair; /* may hang one cell over a side, into the next row or LDG_TOPS_MARGIN */
    int64_t ahead, aside, pairs;
    uint64_t fraction, slope; /* of a cell, in 64 bits: off by under 2^-33 after any ray */
    int64_t z, climb; /* with 32 bits of fraction; z is no higher than the ray over the pair */
} pair_walk;

/* Choices are made with masks, since a branch on a ray's direction cannot be foretold. */
LDG_INLINE pair_walk walk_along(const ldg_terrain *terrain, const ldg_ray *ray) {
    int64_t left = ray->dx >> 31, up = ray->dy >> 31, width = terrain->width;
    int64_t columns = (ray->dx ^ left) - left, rows = (ray->dy ^ up) - up;
    int64_t next_column = left | 1, next_row = (width ^ up) - up;
    int64_t shallow = (rows - columns) >> 63, swap = (next_column ^ next_row) & shallow;
    int64_t length = ldg_max(columns, rows);
    uint64_t inverse = UINT64_MAX / (uint64_t)(length + !length);
    uint64_t slope = (uint64_t)(columns + rows - length) * inverse;
    int64_t climb = ray->dz * (int64_t)(inverse >> 32);
    pair_walk walk = {terrain->tops + (ray->y * width + ray->x + left),
                      next_row ^ swap,
                      next_column ^ swap,
                      length + 1 + shallow,
                      (slope / 2 | (uint64_t)1 << 63) & (uint64_t)shallow,
                      slope,
                      ray->z * ((int64_t)1 << 32) + (-climb >> 1),
                      climb};
    return walk;
}

/* The exact test. A cell that hangs over a side is taken for the one whose top it has. */
static LDG_NOINLINE bool top_stops_ray(const ledge_map *map, const ldg_ray *ray,
                                       const int16_t *top) {
    int32_t cell = (int32_t)(top - map->terrain.tops), width = map->terrain.width;
    return ldg_cell_stops_ray(map, ray, cell % width, cell / width);
}

/* A hill is found sooner by trying a few cells along the ray than by walking up to it. This gives
 * the top that is furthest above the ray, or NULL. */
LDG_INLINE const int16_t *probe_for_a_hill(pair_walk walk) {
    enum { PROBES = 4 };
    int64_t stride = walk.pairs / (PROBES + 1), deepest = 0;
    const int16_t *tops[PROBES];
    for (int64_t i = 0, steps = stride; i < PROBES; i++, steps += stride) {
        int64_t asides =
            ((int64_t)(walk.fraction >> 32) + steps * (int64_t)(walk.slope >> 32)) >> 32;
        tops[i] = walk.pair + (steps * walk.ahead + asides * walk.aside);
        int64_t depth = *tops[i] - ((walk.z + steps * walk.climb) >> 32);
        deepest = ldg_max(deepest, depth * PROBES + i); /* which probe, in the low bits */
    }
    return deepest < PROBES ? NULL : tops[deepest % PROBES];
}

LDG_INLINE bool is_suspect(const ldg_terrain *terrain, const int16_t *top, int64_t z,
                           bool among_thin) {
    size_t cell = (size_t)(top - terrain->tops);
    return *top > z >> 32 || (among_thin && cell < ldg_terrain_cells(terrain) &&
                              ldg_cell_bit(terrain->thin_bits, cell));
}

LDG_INLINE bool passes_terrain(const ledge_map *map, const ldg_ray *ray, bool among_thin) {
    enum { WORTH_PROBING = 64 };
    pair_walk walk = walk_along(&map->terrain, ray);
    if (LDG_UNLIKELY(walk.pairs >= WORTH_PROBING)) {
        const int16_t *hill = probe_for_a_hill(walk);
        if (hill && top_stops_ray(map, ray, hill)) return false;
    }
    for (int64_t askew = walk.ahead + walk.aside;;) {
        if (LDG_UNLIKELY(is_suspect(&map->terrain, walk.pair, walk.z, among_thin)) &&
            top_stops_ray(map, ray, walk.pair))
            return false;
        if (LDG_UNLIKELY(is_suspect(&map->terrain, walk.pair + 1, walk.z, among_thin)) &&
            top_stops_ray(map, ray, walk.pair + 1))
            return false;
        if (--walk.pairs == 0) return true;
        walk.z += walk.climb;
        walk.fraction += walk.slope;
        walk.pair += walk.fraction < walk.slope ? askew : walk.ahead;
    }
}

/* These two are apart, so that the common case spends no registers on them. */
static LDG_NOINLINE bool passes_thin_terrain(const ledge_map *map, const ldg_ray *ray) {
    return passes_terrain(map, ray, true);
}

static LDG_NOINLINE bool sight_at_any_height(const ledge_map *map, ledge_point eye,
                                             ledge_point target, int32_t stops) {
    ldg_shot shot = ldg_shot_between(eye, 0, target, 0, stops);
    return ldg_trace(map, &shot, NULL);
}

/* Each suspect is tested as it stands, so a changed cell that has lost its solids stops nothing. */
bool ldg_sight_scalar(const ledge_map *map, uint64_t eye_cell, int32_t eye_z, uint64_t target_cell,
                      int32_t target_z, int32_t stops) {
    const ldg_terrain *terrain = &map->terrain;
    ledge_point eye = ldg_point_in_cell(eye_cell, eye_z);
    ledge_point target = ldg_point_in_cell(target_cell, target_z);
    if (!ldg_map_has(map, eye) || !ldg_map_has(map, target)) return false;
    LDG_PREFETCH(terrain->tops + ldg_terrain_cell(terrain, eye.x, eye.y));
    LDG_PREFETCH(terrain->tops + ldg_terrain_cell(terrain, target.x, target.y));
    if (LDG_UNLIKELY(!ldg_ray_takes_height(eye_z) || !ldg_ray_takes_height(target_z)))
        return sight_at_any_height(map, eye, target, stops);
    ldg_ray ray = ldg_ray_between(eye, target, stops);
    if (map->changed && ldg_changes_may_be_near(map, eye_cell, target_cell, false) &&
        ldg_changes_on_ray(map, &ray) == LDG_CHANGES_STOP_RAY)
        return false;
    return LDG_UNLIKELY(terrain->thin_stops >> stops & 1) ? passes_thin_terrain(map, &ray)
                                                          : passes_terrain(map, &ray, false);
}
