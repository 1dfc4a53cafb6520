/* Sixteen rays from the eye against the overhangs of view.h.
 *
 * A ray is 4 |dx| by 4 |dy| quarter cells long, or one quarter along an axis on which it does not
 * move, which takes it past no border. Time runs to `whole`, the product of the two, so that it
 * reaches x at the time x times its length in y. Bounds: times are at most 190 by 128. */
#ifndef LDG_OVERHANGS_H
#define LDG_OVERHANGS_H

#include "combat/lanes.h"
#include "combat/view_kernels.h"

#if LDG_HAVE_AVX2

/* Whether rays to the rows from `first` to `last` can meet what lies between y0 and y1. */
LDG_INLINE bool ldg_rows_meet(int32_t first, int32_t last, int32_t y0, int32_t y1) {
    return y0 <= 4 * ldg_max(last, 0) && y1 >= 4 * ldg_min(first, 0);
}

LDG_INLINE bool ldg_rows_meet_overhangs(const ldg_scenery *scenery, int32_t first, int32_t last) {
    int32_t count = scenery->overhang_count;
    return count > 0 && ldg_rows_meet(first, last, scenery->first_y, scenery->last_y);
}

/* All ones where dz time < rise whole: the ray is then below that height. */
LDG_AVX2 LDG_INLINE __m256i ldg_rays_below(__m256i dz, __m256i whole, __m256i time, int16_t rise) {
    __m256i fall = _mm256_set1_epi16((int16_t)-rise);
    __m256i margins = _mm256_packs_epi32(
        _mm256_madd_epi16(_mm256_unpacklo_epi16(dz, whole), _mm256_unpacklo_epi16(time, fall)),
        _mm256_madd_epi16(_mm256_unpackhi_epi16(dz, whole), _mm256_unpackhi_epi16(time, fall)));
    return _mm256_cmpgt_epi16(_mm256_setzero_si256(), margins);
}

LDG_AVX2 LDG_INLINE uint32_t ldg_bit_a_half(__m256i mask) {
    return (uint32_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(mask), _mm256_extracti128_si256(mask, 1)));
}

/* With one bit a ray. `hits` pass through an overhang. The other `touches` meet one only at a
 * corner of the grid, where what is across it decides. No dy is outside `first` to `last`. */
LDG_AVX2 LDG_INLINE ldg_findings ldg_overhangs_judge(const ldg_scenery *scenery, int32_t first,
                                                     int32_t last, __m256i dx, __m256i dy,
                                                     __m256i dz) {
    __m256i zero = _mm256_setzero_si256(), one = ldg_both_halves(1), hits = zero, touches = zero;
    __m256i across = _mm256_max_epi16(_mm256_slli_epi16(_mm256_abs_epi16(dx), 2), one);
    __m256i down = _mm256_max_epi16(_mm256_slli_epi16(_mm256_abs_epi16(dy), 2), one);
    __m256i whole = _mm256_mullo_epi16(across, down), falls = _mm256_cmpgt_epi16(zero, dz);
    __m256i time_of_x = _mm256_sign_epi16(down, _mm256_or_si256(dx, one));
    __m256i time_of_y = _mm256_sign_epi16(across, _mm256_or_si256(dy, one));
    for (int32_t i = 0; i < scenery->overhang_count; i++) {
        const ldg_overhang *box = &scenery->overhangs[i];
        if (!ldg_rows_meet(first, last, box->y0, box->y1)) continue;
        __m256i x0 = _mm256_mullo_epi16(time_of_x, _mm256_set1_epi16(box->x0));
        __m256i x1 = _mm256_mullo_epi16(time_of_x, _mm256_set1_epi16(box->x1));
        __m256i y0 = _mm256_mullo_epi16(time_of_y, _mm256_set1_epi16(box->y0));
        __m256i y1 = _mm256_mullo_epi16(time_of_y, _mm256_set1_epi16(box->y1));
        __m256i enter_x = _mm256_min_epi16(x0, x1), leave_x = _mm256_max_epi16(x0, x1);
        __m256i enter_y = _mm256_min_epi16(y0, y1), leave_y = _mm256_max_epi16(y0, y1);
        __m256i enter = _mm256_max_epi16(_mm256_max_epi16(enter_x, enter_y), zero);
        __m256i leave = _mm256_min_epi16(_mm256_min_epi16(leave_x, leave_y), whole);
        __m256i misses = _mm256_cmpgt_epi16(enter, leave);
        if (_mm256_movemask_epi8(misses) == -1) continue;

        __m256i swap = _mm256_and_si256(_mm256_xor_si256(enter, leave), falls);
        __m256i under = ldg_rays_below(dz, whole, _mm256_xor_si256(leave, swap), box->bottom);
        __m256i met =
            _mm256_andnot_si256(_mm256_or_si256(misses, under),
                                ldg_rays_below(dz, whole, _mm256_xor_si256(enter, swap), box->top));
        __m256i through = _mm256_and_si256(_mm256_cmpgt_epi16(leave_y, enter_x),
                                           _mm256_cmpgt_epi16(leave_x, enter_y));
        touches = _mm256_or_si256(touches, met);
        hits = _mm256_or_si256(hits, _mm256_and_si256(met, through));
    }
    ldg_findings found = {ldg_bit_a_half(hits), ldg_bit_a_half(touches)};
    return found;
}

#endif
#endif
