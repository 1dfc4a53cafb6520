/* Thin boxes, glass and smoke in a pass (see lanes.h). Such a cell is a different column to each
 * way that a ray can come to it, and once that is chosen, the usual tests apply. */
#ifndef LDG_FACES_H
#define LDG_FACES_H

#include "combat/lanes.h"

#if LDG_HAVE_AVX2

/* How the ray comes to each cell. */
LDG_AVX2 LDG_INLINE __m256i ldg_faces_met(const ldg_lane_ray *ray, ldg_pass pass) {
    ldg_borders cells = ldg_lanes_borders(ray, pass);
    __m256i zero = _mm256_setzero_si256();
    /* The direction back along each axis: west or east, and north or south. */
    __m256i back = _mm256_add_epi16(
        _mm256_andnot_si256(_mm256_cmpgt_epi16(zero, ray->delta), ldg_halves(2, 2)),
        ldg_halves(0, 1));
    __m256i face = _mm256_blendv_epi8(ldg_pick_halves(back, 1, 1), ldg_pick_halves(back, 0, 0),
                                      _mm256_cmpgt_epi16(cells.lead, zero));
    __m256i by_corner = _mm256_cmpeq_epi16(cells.lead, zero);
    __m256i is_start = _mm256_cmpgt_epi16(zero, _mm256_and_si256(cells.a, cells.b));
    __m256i touched = _mm256_cmpeq_epi16(cells.aside, cells.width);
    return _mm256_max_epi16(
        _mm256_max_epi16(face, _mm256_and_si256(by_corner, ldg_both_halves(LDG_FACE_CORNER))),
        _mm256_max_epi16(_mm256_and_si256(is_start, ldg_both_halves(LDG_FACE_INSIDE)),
                         _mm256_and_si256(touched, ldg_both_halves(LDG_FACE_TOUCHED))));
}

/* Puts, in place of the code of each cell that has faces, that of the face which the ray meets.
 * `own_tops` are from the skyline's `tops`. */
LDG_AVX2 LDG_INLINE __m256i ldg_lanes_faces(const ldg_skyline *skyline, const ldg_lane_ray *ray,
                                            ldg_pass pass, __m256i tops, __m256i own_tops,
                                            int32_t stops) {
    /* Any other code gives an id past the last, and reads the first record for nothing. */
    __m256i ids = _mm256_sub_epi16(ldg_both_halves(LDG_FIRST_FACES_CODE), tops);
    __m256i last = _mm256_set1_epi16((int16_t)(skyline->faces.count - 1));
    __m256i has_faces = _mm256_cmpeq_epi16(_mm256_min_epu16(ids, last), ids);
    ids = _mm256_and_si256(ids, has_faces);

    __m256i face = ldg_faces_met(ray, pass), sizes = ldg_halves(sizeof(int16_t), sizeof(ldg_faces));
    __m256i low = _mm256_blend_epi16(face, _mm256_slli_epi32(ids, 16), 0xAA);
    __m256i high = _mm256_blend_epi16(_mm256_srli_epi32(face, 16), ids, 0xAA);
    uint32_t offsets[2 * LDG_LANE_COUNT];
    ldg_store_lanes(offsets, _mm256_madd_epi16(low, sizes));
    ldg_store_lanes(offsets + LDG_LANE_COUNT, _mm256_madd_epi16(high, sizes));
    __m256i rises = ldg_lanes_gather_halves(
        skyline->faces.known->faces.codes[stops - LEDGE_STOPS_SIGHT], offsets);

    __m256i codes =
        _mm256_blendv_epi8(_mm256_add_epi16(own_tops, rises),
                           _mm256_set1_epi16((int16_t)(skyline->highest + LDG_SPECIAL_COLUMN)),
                           _mm256_cmpeq_epi16(rises, ldg_both_halves(LDG_SPECIAL_FACE)));
    return _mm256_blendv_epi8(tops, codes, has_faces);
}

#endif
#endif
