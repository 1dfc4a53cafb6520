/* The canopy: a coarse cover over the terrain, by which most short rays are found clear at once.
 *
 * A short ray costs mainly its waits for memory, and the canopy is a quarter of the tops' size. Its
 * entry (i, j) is the highest top of the three by three cells from (2i, 2j). A ray of at most 15
 * cells is cut into 16 stretches, so none goes more than half a cell from its middle, and the entry
 * under that middle covers all of it:
 *
 *     cell      | 2i  |2i+1 |2i+2 |
 *     middle       [-----------)          from the centre of 2i to that of 2i + 2
 *     stretch   (-----------------)
 *
 * It lies in strips, as the skyline's tops do, but they do not overlap. */
#ifndef LDG_CANOPY_H
#define LDG_CANOPY_H

#include "combat/lanes.h"

#if LDG_HAVE_AVX2

/* Whether a ray is on the map, goes at most LDG_CANOPY_LONGEST cells along each axis, and has
 * heights that the lanes can take, twice their difference too. One word tests both x and y: a
 * borrow from x comes only with a failure. */
LDG_INLINE bool ldg_ray_is_short(const ldg_skyline *skyline, uint64_t eye_cell, int32_t eye_z,
                                 uint64_t target_cell, int32_t target_z) {
    const uint64_t longest = LDG_CANOPY_LONGEST * (((uint64_t)1 << 32) + 1);
    uint64_t shifted = target_cell + longest - eye_cell;
    return !((ldg_off_the_map(skyline, eye_cell, target_cell) | shifted | (2 * longest - shifted)) &
             LDG_SIGN_BITS) &&
           ldg_ray_takes_height(eye_z) && ldg_ray_takes_height(target_z) &&
           (uint32_t)(target_z - eye_z + INT16_MAX / 2) < INT16_MAX;
}

/* For a cell on the map. */
LDG_INLINE bool ldg_is_open_ground(const ldg_skyline *skyline, uint64_t cell) {
    int32_t shift = skyline->open_shift;
    return skyline->open[cell >> 32 >> shift] >> ((uint32_t)cell >> shift) & 1;
}

/* Stretch k of an end's place or height: twice the difference, times this, over 65536. */
#define LDG_MIDDLES(k) (int16_t)((2 * (k) + 1) * 1024), (int16_t)((2 * (k) + 1) * 1024)
#define LDG_START(k) (int16_t)((k)*2048)

/* For a ray that passes ldg_ray_is_short. */
LDG_AVX2 LDG_INLINE bool ldg_clears_canopy(const ldg_skyline *skyline, uint64_t eye_cell,
                                           int32_t eye_z, uint64_t target_cell, int32_t target_z) {
    __m256i from = ldg_lanes_cell(eye_cell);
    __m256i delta = _mm256_sub_epi16(ldg_lanes_cell(target_cell), from);
    delta = _mm256_add_epi16(delta, delta);
    __m256i even =
        _mm256_setr_epi16(LDG_MIDDLES(0), LDG_MIDDLES(2), LDG_MIDDLES(4), LDG_MIDDLES(6),
                          LDG_MIDDLES(8), LDG_MIDDLES(10), LDG_MIDDLES(12), LDG_MIDDLES(14));
    __m256i odd = _mm256_add_epi16(even, ldg_halves(2048, 2048));
    ldg_lane_layout layout = ldg_lanes_layout(&skyline->canopy_layout);
    uint32_t offsets[2 * LDG_LANE_COUNT];
    ldg_lanes_locate(&layout, _mm256_add_epi16(from, _mm256_mulhi_epi16(delta, even)), offsets);
    ldg_lanes_locate(&layout, _mm256_add_epi16(from, _mm256_mulhi_epi16(delta, odd)),
                     offsets + LDG_LANE_COUNT);

    /* A falling ray is lowest where a stretch ends, a sixteenth of its fall below its start. */
    int32_t dz = target_z - eye_z;
    __m256i starts = _mm256_setr_epi16(LDG_START(0), LDG_START(1), LDG_START(2), LDG_START(3),
                                       LDG_START(4), LDG_START(5), LDG_START(6), LDG_START(7),
                                       LDG_START(8), LDG_START(9), LDG_START(10), LDG_START(11),
                                       LDG_START(12), LDG_START(13), LDG_START(14), LDG_START(15));
    __m256i lowest =
        _mm256_add_epi16(_mm256_set1_epi16((int16_t)(eye_z + (dz >> 4 & dz >> 31))),
                         _mm256_mulhi_epi16(_mm256_set1_epi16((int16_t)(2 * dz)), starts));
    return !ldg_lanes_above(ldg_lanes_gather_halves(skyline->canopy, offsets), lowest);
}

#endif
#endif
