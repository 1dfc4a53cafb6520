/* The exact test of a pass (see lanes.h) among storeys.
 *
 * Solids begin and end at whole heights, so it is enough to know the ray's height, rounded down,
 * where it enters a cell and where it leaves. A solid stops it if its top is above the first, and
 * its bottom is not above the second:
 *
 *             |        _.-'  leave
 *             |####_.-'##|
 *             |_.-'      |
 *     enter  -'          |                                                                     */
#ifndef LDG_LAYERS_H
#define LDG_LAYERS_H

#include "combat/lanes.h"

#if LDG_HAVE_AVX2
#include <assert.h>

/* How far the ray has climbed at a border: dz border / 2 size, rounded down, and 0 before its
 * start.
 *
 * Bounds: the part of the way is short by under two 65536ths and dz is under 32768. So the guess is
 * at most one too low, and what it leaves over fits in 16 bits, whatever its terms do. */
LDG_AVX2 LDG_INLINE __m256i ldg_climb_to(__m256i border, __m256i size, const ldg_inverse *inverse,
                                         __m256i dz) {
    border = _mm256_max_epi16(border, _mm256_setzero_si256());
    __m256i part = _mm256_add_epi16(
        _mm256_mullo_epi16(border, ldg_spread_32(&inverse->whole)),
        _mm256_mulhi_epu16(_mm256_add_epi16(border, border), ldg_spread_32(&inverse->fraction)));
    __m256i guess = _mm256_mulhi_epu16(part, dz);
    __m256i way = _mm256_max_epi16(_mm256_add_epi16(size, size), ldg_halves(1, 1));
    __m256i left_over =
        _mm256_sub_epi16(_mm256_mullo_epi16(border, dz), _mm256_mullo_epi16(guess, way));
    __m256i too_low = _mm256_cmpgt_epi16(left_over, _mm256_sub_epi16(way, ldg_halves(1, 1)));
    return _mm256_sub_epi16(guess, too_low);
}

/* The same for a border that may lie past the ray's end. */
LDG_AVX2 LDG_INLINE __m256i ldg_climb_toward(__m256i border, __m256i size,
                                             const ldg_inverse *inverse, __m256i dz) {
    __m256i past_end = _mm256_cmpgt_epi16(border, _mm256_add_epi16(size, size));
    return _mm256_blendv_epi8(ldg_climb_to(border, size, inverse, dz), dz, past_end);
}

/* The ray's heights over the cells of a pass. */
typedef struct ldg_passage {
    __m256i enter, leave;
} ldg_passage;

LDG_AVX2 LDG_INLINE ldg_passage ldg_passage_over(const ldg_lane_ray *ray, const ldg_borders *cells,
                                                 const ldg_inverse *across,
                                                 const ldg_inverse *down) {
    ldg_passage over = {ray->z, ray->z};
    /* Indoors, most rays are level. */
    if (!_mm_cvtsi128_si32(_mm256_castsi256_si128(ray->dz))) return over;
    __m256i near_x = ldg_climb_to(cells->a, cells->dx, across, ray->dz);
    __m256i far_x =
        ldg_climb_toward(_mm256_add_epi16(cells->a, ldg_halves(2, 2)), cells->dx, across, ray->dz);
    /* A pair's cells share a row, so the two halves serve for its near border and its far one. */
    __m256i both_y =
        ldg_climb_toward(_mm256_add_epi16(cells->b, ldg_halves(0, 2)), cells->dy, down, ray->dz);
    over.enter = _mm256_add_epi16(ray->z, _mm256_max_epi16(near_x, ldg_pick_halves(both_y, 0, 0)));
    over.leave = _mm256_add_epi16(ray->z, _mm256_min_epi16(far_x, ldg_pick_halves(both_y, 1, 1)));
    return over;
}

enum { LDG_INTERNED_SIZE_BITS = 5 };
static_assert(sizeof(ldg_interned_column) == 1 << LDG_INTERNED_SIZE_BITS, "a column is one vector");

/* What a pass asks of its cells, in the order that unpacking leaves: 0-3, 8-11, 4-7, 12-15. */
typedef struct ldg_soundings {
    uint32_t ids[2 * LDG_LANE_COUNT];    /* as offsets, read back as in ldg_lanes_gather */
    uint32_t bounds[2 * LDG_LANE_COUNT]; /* leave + 1 and enter + 1, to face a bottom and a top */
} ldg_soundings;

/* A word for each span of a cell: -1 if the ray is over it, 0 if under it, and 65535 if in it. */
LDG_AVX2 LDG_INLINE __m256i ldg_sound_cell(const char *known, const ldg_soundings *cells, int i) {
    const volatile uint32_t *ids = cells->ids;
    return _mm256_cmpgt_epi16(ldg_spread_32(cells->bounds + i), ldg_load_lanes(known + ids[i]));
}

/* Either side of the vector has a word for each of four cells, with a byte set for a span met. */
LDG_AVX2 LDG_INLINE __m256i ldg_sound_four(const char *known, const ldg_soundings *cells, int i) {
    return _mm256_packs_epi16(
        _mm256_packus_epi32(ldg_sound_cell(known, cells, i), ldg_sound_cell(known, cells, i + 1)),
        _mm256_packus_epi32(ldg_sound_cell(known, cells, i + 2),
                            ldg_sound_cell(known, cells, i + 3)));
}

/* The cells whose column has a span that stops the ray. */
LDG_AVX2 LDG_INLINE uint32_t ldg_spans_met(const ldg_skyline *skyline, __m256i ids,
                                           ldg_passage over) {
    __m256i zero = _mm256_setzero_si256();
    __m256i enter = _mm256_add_epi16(over.enter, ldg_halves(1, 1));
    __m256i leave = _mm256_add_epi16(over.leave, ldg_halves(1, 1));
    ldg_soundings cells;
    ldg_store_lanes(cells.ids,
                    _mm256_slli_epi32(_mm256_unpacklo_epi16(ids, zero), LDG_INTERNED_SIZE_BITS));
    ldg_store_lanes(cells.ids + 8,
                    _mm256_slli_epi32(_mm256_unpackhi_epi16(ids, zero), LDG_INTERNED_SIZE_BITS));
    ldg_store_lanes(cells.bounds, _mm256_unpacklo_epi16(leave, enter));
    ldg_store_lanes(cells.bounds + 8, _mm256_unpackhi_epi16(leave, enter));

    const char *known = (const char *)skyline->columns.known;
    __m256i first =
        _mm256_packs_epi32(ldg_sound_four(known, &cells, 0), ldg_sound_four(known, &cells, 8));
    __m256i second =
        _mm256_packs_epi32(ldg_sound_four(known, &cells, 4), ldg_sound_four(known, &cells, 12));
    __m256i met = _mm256_or_si256(_mm256_blend_epi32(first, second, 0xF0),
                                  _mm256_permute2x128_si256(first, second, 0x21));
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi16(met, zero));
}

/* As ldg_lanes_judge, on a map that has interned columns, but hits are in any cell whose spans are
 * known. `across` and `down` are the inverses of |dx| and |dy|. */
LDG_AVX2 LDG_INLINE ldg_findings ldg_layers_judge(const ldg_skyline *skyline,
                                                  const ldg_lane_ray *ray,
                                                  const ldg_inverse *across,
                                                  const ldg_inverse *down, ldg_pass pass,
                                                  __m256i tops) {
    ldg_borders cells = ldg_lanes_borders(ray, pass);
    ldg_passage over = ldg_passage_over(ray, &cells, across, down);
    uint32_t met = ldg_spans_met(skyline, ldg_lanes_column_ids(skyline, tops), over) |
                   (ldg_lanes_with_column(skyline, tops, LDG_PLAIN_COLUMN) &
                    ldg_lanes_above(tops, over.enter));
    ldg_findings found = {0, 0};
    if (!met) return found;
    found.hits = met & ldg_lanes_above(cells.width, cells.aside) &
                 ~ldg_lanes_with_column(skyline, tops, LDG_SPECIAL_COLUMN);
    found.touches = met & ~ldg_lanes_above(cells.aside, cells.width);
    return found;
}

#endif
#endif
