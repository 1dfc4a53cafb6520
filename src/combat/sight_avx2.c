/* One line of sight, with AVX2. */
#include "combat/sight_avx2.h"

#include "combat/canopy.h"
#include "combat/faces.h"
#include "combat/layers.h"
#include "combat/sight_scalar.h"

#if LDG_HAVE_AVX2

#define INVERSE_BITS(n) (0x3FFFFFFFU / ((n) + !(n)))
#define INVERSE(n)                                                                                 \
    { (INVERSE_BITS(n) >> 15) * 0x10001U, (INVERSE_BITS(n) & 0x7FFFU) * 0x10001U }
#define INVERSES_4(n) INVERSE(n), INVERSE((n) + 1), INVERSE((n) + 2), INVERSE((n) + 3)
#define INVERSES_16(n) INVERSES_4(n), INVERSES_4((n) + 4), INVERSES_4((n) + 8), INVERSES_4((n) + 12)
#define INVERSES_64(n)                                                                             \
    INVERSES_16(n), INVERSES_16((n) + 16), INVERSES_16((n) + 32), INVERSES_16((n) + 48)
const ldg_inverse ldg_inverses[LDG_LANES_LONGEST + 1] = {
    INVERSES_64(0), INVERSES_64(64), INVERSES_64(128), INVERSES_64(192), INVERSE(256)};

/* The functions below take the same arguments, so that one jumps to the next with nothing to move,
 * and the common case has no stack to tend for the rare ones. For the same reason `stops` carries
 * this bit once the changed cells are known to pass the ray, and to have lost no solid. */
enum { CHANGES_SEEN = 4 };

/* NOLINTBEGIN(misc-no-recursion): with that bit set, no kernel comes back here */
static LDG_AVX2 LDG_NOINLINE bool sight_among_changes(const ledge_map *map, uint64_t eye_cell,
                                                      int32_t eye_z, uint64_t target_cell,
                                                      int32_t target_z, int32_t stops) {
    ldg_ray ray = ldg_ray_between(ldg_point_in_cell(eye_cell, eye_z),
                                  ldg_point_in_cell(target_cell, target_z), stops);
    switch (ldg_changes_on_ray(map, &ray)) {
    case LDG_CHANGES_STOP_RAY: return false;
    case LDG_CHANGES_PASS_RAY:
        return ldg_sight_avx2(map, eye_cell, eye_z, target_cell, target_z, stops | CHANGES_SEEN);
    default: return ldg_sight_scalar(map, eye_cell, eye_z, target_cell, target_z, stops);
    }
}

/* For a ray that the lanes can take. */
LDG_INLINE bool has_changes_to_see(const ledge_map *map, uint64_t eye_cell, uint64_t target_cell,
                                   int32_t stops, bool is_short) {
    return map->changed && !(stops & CHANGES_SEEN) &&
           ldg_changes_may_be_near(map, eye_cell, target_cell, is_short);
}

/* Asks for a cell's memory. From scalar registers that happens long before the lanes could, even
 * while the call before still waits for its own. */
LDG_INLINE void fetch_early(const ldg_skyline *skyline, const int16_t *strips, uint64_t cell) {
    /* The middle of its row in the strip is near enough, and less work. */
    int32_t x = (int32_t)((cell + 1) & (0x10000 - LDG_STRIP_STEP)) - 1;
    LDG_PREFETCH(strips + ldg_strip_index(skyline, x, (int32_t)(cell >> 32)) + LDG_STRIP_STEP / 2);
}

LDG_INLINE void fetch_ends_and_middle(const ldg_skyline *skyline, const int16_t *strips,
                                      uint64_t eye_cell, uint64_t target_cell) {
    fetch_early(skyline, strips, eye_cell);
    fetch_early(skyline, strips, target_cell);
    fetch_early(skyline, strips, (eye_cell + target_cell) / 2);
}

/* The number of the ray's last pair, or -1 if the lanes cannot take it. */
LDG_AVX2 LDG_INLINE int32_t aim_lanes(const ledge_map *map, uint64_t eye_cell, int32_t eye_z,
                                      uint64_t target_cell, int32_t target_z, ldg_lane_ray *lanes) {
    ledge_point eye = ldg_point_in_cell(eye_cell, eye_z),
                target = ldg_point_in_cell(target_cell, target_z);
    if (LDG_UNLIKELY((ldg_off_the_map(map->skyline, eye_cell, target_cell) & LDG_SIGN_BITS) ||
                     !ldg_ray_takes_height(eye_z) || !ldg_ray_takes_height(target_z) ||
                     (uint32_t)(target_z - eye_z + INT16_MAX) > 2U * INT16_MAX))
        return -1;
    int32_t columns = (int32_t)ldg_abs(target.x - eye.x), rows = (int32_t)ldg_abs(target.y - eye.y);
    int32_t length = columns > rows ? columns : rows, last = length - (columns > rows);
    if (LDG_UNLIKELY(length > LDG_LANES_LONGEST)) return -1;

    __m256i from = ldg_lanes_cell(eye_cell);
    __m256i to = ldg_lanes_cell(target_cell);
    __m256i from_z = _mm256_set1_epi16((int16_t)eye_z), to_z = _mm256_set1_epi16((int16_t)target_z);
    ldg_lanes_aim(lanes, from, to, from_z, to_z, ldg_spread_32(&ldg_inverses[length].whole),
                  ldg_spread_32(&ldg_inverses[length].fraction));
    lanes->last = _mm256_set1_epi16((int16_t)(2 * last));
    return last;
}

/* Gives each suspect of a pass the test of ray.c. */
static LDG_AVX2 LDG_NOINLINE bool suspects_stop_ray(const ledge_map *map, const ldg_ray *ray,
                                                    const uint16_t *places, uint32_t suspects) {
    for (suspects &= 0x55555555; suspects; suspects &= suspects - 1) {
        uint32_t cell = ldg_lowest_bit(suspects) / 2;
        int32_t x = places[cell & ~1U] / 2 - 1 + (int32_t)(cell & 1), y = places[cell | 1] / 2;
        if (ldg_cell_stops_ray(map, ray, x, y)) return true;
    }
    return false;
}

/* For what the tops alone do not settle: corners, thin boxes, and air under solids. */
LDG_AVX2 LDG_NOINLINE bool ldg_sight_with_care(const ledge_map *map, uint64_t eye_cell,
                                               int32_t eye_z, uint64_t target_cell,
                                               int32_t target_z, int32_t stops) {
    const ldg_skyline *skyline = map->skyline;
    ldg_lane_ray lanes;
    int32_t last = aim_lanes(map, eye_cell, eye_z, target_cell, target_z, &lanes);
    if (last < 0)
        return ldg_sight_scalar(map, eye_cell, eye_z, target_cell, target_z, stops & ~CHANGES_SEEN);
    fetch_ends_and_middle(skyline, skyline->strips, eye_cell, target_cell);
    if (skyline->tops) fetch_ends_and_middle(skyline, skyline->tops, eye_cell, target_cell);
    if (has_changes_to_see(map, eye_cell, target_cell, stops, ldg_lanes_passes(last) <= 2))
        return sight_among_changes(map, eye_cell, eye_z, target_cell, target_z, stops);
    stops &= ~CHANGES_SEEN;
    ldg_lane_layout layout = ldg_lanes_layout(&skyline->layout);
    ledge_point eye = ldg_point_in_cell(eye_cell, eye_z),
                target = ldg_point_in_cell(target_cell, target_z);
    const ldg_inverse *across = &ldg_inverses[ldg_abs(target.x - eye.x)],
                      *down = &ldg_inverses[ldg_abs(target.y - eye.y)];
    __m256i next = ldg_lanes_first(_mm256_set1_epi16((int16_t)ldg_lanes_passes(last)));
    for (int32_t left = ldg_lanes_passes(last); left; left--) {
        ldg_pass pass = ldg_lanes_pass(&lanes, next);
        next = _mm256_add_epi16(next, ldg_halves(2, 2));
        uint32_t offsets[LDG_LANE_COUNT];
        ldg_lanes_locate(&layout, pass.places, offsets);
        __m256i tops = ldg_lanes_gather(skyline->strips, offsets);
        if (!ldg_lanes_above(tops, pass.lowest)) continue;
        if (skyline->tops)
            tops = ldg_lanes_faces(skyline, &lanes, pass, tops,
                                   ldg_lanes_gather(skyline->tops, offsets), stops);
        ldg_findings found = skyline->columns.count > LDG_FIRST_INTERNED
                                 ? ldg_layers_judge(skyline, &lanes, across, down, pass, tops)
                                 : ldg_lanes_judge(skyline, &lanes, pass, tops);
        if (found.hits) return false;
        if (!found.touches) continue;
        uint16_t places[2 * LDG_LANE_COUNT];
        ldg_store_lanes(places, pass.places);
        ldg_ray ray = ldg_ray_between(eye, target, stops);
        if (suspects_stop_ray(map, &ray, places, found.touches)) return false;
    }
    return true;
}

/* Two passes whatever the length, since a loop that ends now after one and now after two costs
 * more. */
LDG_AVX2 LDG_INLINE ldg_findings skim_short_ray(const ldg_skyline *skyline, ldg_lane_ray ray) {
    ldg_lane_layout layout = ldg_lanes_layout(&skyline->layout);
    __m256i two = ldg_halves(2, 2), first = ldg_lanes_first(two);
    ldg_pass even = ldg_lanes_pass(&ray, first),
             odd = ldg_lanes_pass(&ray, _mm256_add_epi16(first, two));
    __m256i even_tops = ldg_lanes_tops(skyline, &layout, even),
            odd_tops = ldg_lanes_tops(skyline, &layout, odd);
    ldg_findings found = {0, 0};
    if (LDG_UNLIKELY(ldg_lanes_above(even_tops, even.lowest) |
                     ldg_lanes_above(odd_tops, odd.lowest))) {
        LDG_COMPUTE_HERE(ray.delta);
        ldg_findings more = ldg_lanes_judge(skyline, &ray, odd, odd_tops);
        found = ldg_lanes_judge(skyline, &ray, even, even_tops);
        found.hits |= more.hits;
        found.touches |= more.touches;
    }
    return found;
}

LDG_AVX2 LDG_NOINLINE bool ldg_sight_over_tops(const ledge_map *map, uint64_t eye_cell,
                                               int32_t eye_z, uint64_t target_cell,
                                               int32_t target_z, int32_t stops) {
    ldg_lane_ray lanes;
    int32_t last = aim_lanes(map, eye_cell, eye_z, target_cell, target_z, &lanes);
    if (last < 0)
        return ldg_sight_scalar(map, eye_cell, eye_z, target_cell, target_z, stops & ~CHANGES_SEEN);
    fetch_ends_and_middle(map->skyline, map->skyline->strips, eye_cell, target_cell);
    int32_t passes = ldg_lanes_passes(last);
    ldg_findings found;
    if (passes <= 2) {
        if (has_changes_to_see(map, eye_cell, target_cell, stops, true))
            return sight_among_changes(map, eye_cell, eye_z, target_cell, target_z, stops);
        found = skim_short_ray(map->skyline, lanes);
    } else { /* the terrain stops most long rays, and more cheaply than changes are found */
        found = ldg_lanes_skim(map->skyline, lanes,
                               ldg_lanes_first(_mm256_set1_epi16((int16_t)passes)), 1, passes);
        if (map->changed && (!found.hits || map->regrounded) &&
            has_changes_to_see(map, eye_cell, target_cell, stops, false))
            return sight_among_changes(map, eye_cell, eye_z, target_cell, target_z, stops);
    }
    /* One rare branch, where one on the hits alone would often be foretold wrongly. */
    uint32_t unsettled = found.touches & -(uint32_t)(found.hits == 0);
    if (!LDG_UNLIKELY(unsettled)) return found.hits == 0;
    return ldg_sight_with_care(map, eye_cell, eye_z, target_cell, target_z, stops | CHANGES_SEEN);
}

LDG_AVX2 bool ldg_sight_over_canopy(const ledge_map *map, uint64_t eye_cell, int32_t eye_z,
                                    uint64_t target_cell, int32_t target_z, int32_t stops) {
    if (ldg_ray_is_short(map->skyline, eye_cell, eye_z, target_cell, target_z) &&
        ldg_is_open_ground(map->skyline, eye_cell)) {
        if (has_changes_to_see(map, eye_cell, target_cell, stops, true))
            return sight_among_changes(map, eye_cell, eye_z, target_cell, target_z, stops);
        if (ldg_clears_canopy(map->skyline, eye_cell, eye_z, target_cell, target_z)) return true;
    }
    return ldg_sight_over_tops(map, eye_cell, eye_z, target_cell, target_z, stops);
}
/* NOLINTEND(misc-no-recursion) */

#endif
