/* The heart of the AVX2 kernels: eight of a ray's pairs (see ray.h) at once.
 *
 * A vector has eight lanes of two 16-bit halves. In a place the halves are x and y, in half cells;
 * in tops they are the pair's two cells; and most other numbers are the same in both.
 *
 * Each pass spreads its lanes over the whole ray, so that the first already finds most hills and
 * asks for most of the memory that the others will need:
 *
 *     pair   0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20
 *     lane   0 0 0 1 1 1 2 2 2 3  3  3  4  4  4  5  5  5  6  6  6    lanes past the end
 *     pass   0 1 2 0 1 2 0 1 2 0  1  2  0  1  2  0  1  2  0  1  2    repeat the last pair */
#ifndef LDG_LANES_H
#define LDG_LANES_H

#include "combat/ray.h"

#if LDG_HAVE_AVX2
#include <immintrin.h>

/* Keeps the work on a vector in a rare branch, out of which the compiler would hoist it. */
#if defined(__GNUC__)
#define LDG_COMPUTE_HERE(vector) __asm__("" : "+x"(vector))
#else
#define LDG_COMPUTE_HERE(vector) (void)0
#endif

/* Slopes have 15 bits of fraction and are off by at most 0.51 of the last, and by under 0.5 for n
 * from 254 to 256. Places are counted from the middle of the ray, so for at most n / 2 steps, and
 * the error stays under 1 / 2n of a cell up to this length. Longer rays go to the scalar kernel. */
enum { LDG_LANE_COUNT = 8, LDG_LANES_LONGEST = 256 };

/* 32768 / n, a hair less, as a whole number and 32768ths. Each is in both halves of its word. */
typedef struct ldg_inverse {
    uint32_t whole, fraction;
} ldg_inverse;
extern const ldg_inverse ldg_inverses[LDG_LANES_LONGEST + 1]; /* by n; that of 0 is that of 1 */

/* What stays the same along a ray. */
typedef struct ldg_lane_ray {
    __m256i middle;    /* the sum of the two ends, plus LDG_MIDDLE_SHIFT */
    __m256i delta;     /* dx and dy, from the lower end */
    __m256i slopes;    /* the same over n, in 32768ths; 32767 stands for 1 */
    __m256i half_step; /* 1 / 2n in 65536ths, rounded down */
    __m256i last;      /* twice the number of the last pair */
    __m256i z, dz;     /* dz is from 0 to INT16_MAX */
} ldg_lane_ray;

/* One cell in x, since the strips begin at -1, and half a cell in y, to round to a row. */
enum { LDG_MIDDLE_SHIFT = 2 | 1 << 16 };

/* Eight pairs of a ray. */
typedef struct ldg_pass {
    __m256i places; /* halved and rounded down, the left cell in the strips */
    __m256i lowest; /* a height that the ray is not below over the pair */
} ldg_pass;

LDG_AVX2 LDG_INLINE __m256i ldg_spread_32(const void *from) {
    int32_t bits;
    memcpy(&bits, from, sizeof bits);
    return _mm256_set1_epi32(bits);
}

LDG_AVX2 LDG_INLINE __m256i ldg_load_lanes(const void *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

LDG_AVX2 LDG_INLINE void ldg_store_lanes(void *to, __m256i lanes) {
    _mm256_storeu_si256((__m256i *)to, lanes);
}

LDG_AVX2 LDG_INLINE __m256i ldg_halves(int32_t low, int32_t high) {
    return _mm256_set1_epi32((int32_t)((uint32_t)(uint16_t)low | (uint32_t)high << 16));
}

LDG_AVX2 LDG_INLINE __m256i ldg_both_halves(int32_t value) {
    return ldg_halves(value, value);
}

/* A cell on the map, as ldg_cell_of gives it, in every lane. */
LDG_AVX2 LDG_INLINE __m256i ldg_lanes_cell(uint64_t cell) {
    return _mm256_set1_epi32((int32_t)(cell | cell >> 16));
}

/* Gives each lane the halves that are named: 0 is its low one, and 1 its high one. */
LDG_AVX2 LDG_INLINE __m256i ldg_pick_halves(__m256i lanes, int32_t low, int32_t high) {
    int32_t first = 0x01000100 + low * 0x0202 + high * 0x02020000, next = 0x04040404;
    return _mm256_shuffle_epi8(lanes, _mm256_setr_epi32(first, first + next, first + 2 * next,
                                                        first + 3 * next, first, first + next,
                                                        first + 2 * next, first + 3 * next));
}

/* Fills in all but `last`, from two cells, their heights, and the inverse of the ray's length. */
LDG_AVX2 LDG_INLINE void ldg_lanes_aim(ldg_lane_ray *ray, __m256i from, __m256i to, __m256i from_z,
                                       __m256i to_z, __m256i whole, __m256i fraction) {
    __m256i falls = _mm256_cmpgt_epi16(from_z, to_z);
    ray->middle = _mm256_add_epi16(_mm256_add_epi16(from, to), _mm256_set1_epi32(LDG_MIDDLE_SHIFT));
    ray->delta = _mm256_sub_epi16(_mm256_xor_si256(_mm256_sub_epi16(to, from), falls), falls);
    ray->slopes = _mm256_adds_epi16(_mm256_mullo_epi16(ray->delta, whole),
                                    _mm256_mulhrs_epi16(ray->delta, fraction));
    ray->half_step = whole;
    ray->z = _mm256_min_epi16(from_z, to_z);
    ray->dz = _mm256_abs_epi16(_mm256_sub_epi16(to_z, from_z));
}

/* Twice the number of each lane's pair in pass 0. Each later pass adds 2. */
LDG_AVX2 LDG_INLINE __m256i ldg_lanes_first(__m256i passes) {
    return _mm256_mullo_epi16(
        passes, _mm256_setr_epi16(0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 14, 14));
}

/* Pair k is k steps from the start of a steep ray, and k + 1/2 from that of a shallow one: on both,
 * k - last / 2 from the middle. The ray enters it no sooner than 2k - 1 half steps
 * from the start. */
LDG_AVX2 LDG_INLINE ldg_pass ldg_lanes_pass(const ldg_lane_ray *ray, __m256i twice_pairs) {
    __m256i half_steps = _mm256_min_epi16(twice_pairs, ray->last);
    __m256i quarters_from_middle =
        _mm256_sub_epi16(_mm256_add_epi16(half_steps, half_steps), ray->last);
    __m256i to_entry = _mm256_subs_epu16(half_steps, ldg_halves(1, 1));
    __m256i part_of_ray = _mm256_mullo_epi16(to_entry, ray->half_step);
    ldg_pass pass = {
        _mm256_add_epi16(ray->middle, _mm256_mulhi_epi16(quarters_from_middle, ray->slopes)),
        _mm256_add_epi16(ray->z, _mm256_mulhi_epu16(part_of_ray, ray->dz))};
    return pass;
}

/* An ldg_strip_layout, in every lane. */
typedef struct ldg_lane_layout {
    __m256i strip_and_row, within, strides;
} ldg_lane_layout;

LDG_AVX2 LDG_INLINE ldg_lane_layout ldg_lanes_layout(const ldg_strip_layout *strips) {
    ldg_lane_layout layout = {ldg_spread_32(&strips->strip_and_row), ldg_spread_32(&strips->within),
                              ldg_spread_32(&strips->strides)};
    return layout;
}

/* The byte at which each place's pair lies in the strips. */
LDG_AVX2 LDG_INLINE void ldg_lanes_locate(const ldg_lane_layout *layout, __m256i places,
                                          uint32_t *offsets) {
    __m256i row =
        _mm256_madd_epi16(_mm256_and_si256(places, layout->strip_and_row), layout->strides);
    ldg_store_lanes(offsets, _mm256_add_epi32(row, _mm256_and_si256(places, layout->within)));
}

LDG_AVX2 LDG_INLINE __m128i ldg_gather_four(const char *bytes, const volatile uint32_t *offsets) {
    int32_t pairs[4];
    memcpy(&pairs[0], bytes + offsets[0], sizeof *pairs);
    memcpy(&pairs[1], bytes + offsets[1], sizeof *pairs);
    memcpy(&pairs[2], bytes + offsets[2], sizeof *pairs);
    memcpy(&pairs[3], bytes + offsets[3], sizeof *pairs);
    __m128i two = _mm_insert_epi32(_mm_cvtsi32_si128(pairs[0]), pairs[1], 1);
    return _mm_insert_epi32(_mm_insert_epi32(two, pairs[2], 2), pairs[3], 3);
}

/* The 32 bits at each offset. Plain loads are twice as fast as the gather instruction on AMD's
 * processors and on patched ones of Intel's. `volatile` keeps the compiler from extracting each
 * offset from its vector, which is slower than reading it back. */
LDG_AVX2 LDG_INLINE __m256i ldg_lanes_gather(const void *from, const volatile uint32_t *offsets) {
    return _mm256_inserti128_si256(
        _mm256_castsi128_si256(ldg_gather_four((const char *)from, offsets)),
        ldg_gather_four((const char *)from, offsets + 4), 1);
}

/* The 16 bits at eight offsets in the low halves, and at eight more in the high ones. It reads two
 * bytes past each. */
LDG_AVX2 LDG_INLINE __m256i ldg_lanes_gather_halves(const void *from, const uint32_t *offsets) {
    __m256i high = _mm256_slli_epi32(ldg_lanes_gather(from, offsets + LDG_LANE_COUNT), 16);
    return _mm256_blend_epi16(ldg_lanes_gather(from, offsets), high, 0xAA);
}

/* Two bits for each cell, so four a lane, set where a > b. */
LDG_AVX2 LDG_INLINE uint32_t ldg_lanes_above(__m256i a, __m256i b) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi16(a, b));
}

/* The id of each cell's interned column. Adding one wraps a wall round, to be plain like the
 * heights. */
LDG_AVX2 LDG_INLINE __m256i ldg_lanes_column_ids(const ldg_skyline *skyline, __m256i tops) {
    __m256i plain = _mm256_set1_epi16((int16_t)(skyline->highest + 1));
    return _mm256_sub_epi16(_mm256_max_epi16(_mm256_add_epi16(tops, ldg_halves(1, 1)), plain),
                            plain);
}

LDG_AVX2 LDG_INLINE uint32_t ldg_lanes_with_column(const ldg_skyline *skyline, __m256i tops,
                                                   int16_t id) {
    return (uint32_t)_mm256_movemask_epi8(
        _mm256_cmpeq_epi16(ldg_lanes_column_ids(skyline, tops), _mm256_set1_epi16(id)));
}

/* Sets of the cells of a pass, as ldg_lanes_above gives them. */
typedef struct ldg_findings {
    uint32_t hits;    /* plain ones that the ray crosses, and enters below their top */
    uint32_t touches; /* any that it crosses or passes the corner of, below their top */
} ldg_findings;

/* How a ray lies to the sixteen cells of a pass, with a half of a lane for each.
 *
 * Mirror the ray so that it runs right and down, and let a cell's near borders be a and b half
 * cells from its start. It reaches them at a / 2dx and b / 2dy of its way, and `lead`, a dy - b dx,
 * says which comes later. It crosses the cell if -2dy < lead < 2dx, and touches a corner at either
 * bound: that is, if `aside` is less than `width`, or equal to it.
 *
 * Bounds: `lead` is under 6n for any cell of a pair, so 16 bits hold it, whatever its terms do. */
typedef struct ldg_borders {
    __m256i dx, dy, a, b, lead, aside, width;
} ldg_borders;

LDG_AVX2 LDG_INLINE ldg_borders ldg_lanes_borders(const ldg_lane_ray *ray, ldg_pass pass) {
    __m256i size = _mm256_abs_epi16(ray->delta);
    __m256i dx = ldg_pick_halves(size, 0, 0), dy = ldg_pick_halves(size, 1, 1);
    __m256i mirror = _mm256_or_si256(ray->delta, ldg_halves(1, 1));

    /* Both places are half a cell too far in y. */
    __m256i left =
        _mm256_or_si256(_mm256_and_si256(pass.places, ldg_halves(-2, -2)), ldg_halves(0, 1));
    left = _mm256_sub_epi16(left, _mm256_sub_epi16(ray->middle, ray->delta));
    __m256i right = _mm256_add_epi16(left, ldg_halves(2, 0));
    left = _mm256_sub_epi16(_mm256_sign_epi16(left, mirror), ldg_halves(1, 1));
    right = _mm256_sub_epi16(_mm256_sign_epi16(right, mirror), ldg_halves(1, 1));
    __m256i a = _mm256_blend_epi16(left, _mm256_slli_epi32(right, 16), 0xAA);
    __m256i b = ldg_pick_halves(left, 1, 1);

    __m256i lead = _mm256_sub_epi16(_mm256_mullo_epi16(a, dy), _mm256_mullo_epi16(b, dx));
    __m256i aside = _mm256_abs_epi16(_mm256_sub_epi16(lead, _mm256_sub_epi16(dx, dy)));
    ldg_borders borders = {dx, dy, a, b, lead, aside, _mm256_add_epi16(dx, dy)};
    return borders;
}

/* The exact test of ray.c, for the tops of a pass. A top more than INT16_MAX above the start counts
 * as that much, which is no less than dz. */
LDG_AVX2 LDG_INLINE ldg_findings ldg_lanes_judge(const ldg_skyline *skyline,
                                                 const ldg_lane_ray *ray, ldg_pass pass,
                                                 __m256i tops) {
    ldg_borders cells = ldg_lanes_borders(ray, pass);
    /* It enters at over / under of its way, so below the top if dz over - rise under < 0. */
    __m256i by_x = _mm256_cmpgt_epi16(cells.lead, _mm256_setzero_si256());
    __m256i over = _mm256_blendv_epi8(cells.b, cells.a, by_x),
            under = _mm256_blendv_epi8(cells.dy, cells.dx, by_x);
    under = _mm256_mullo_epi16(_mm256_max_epi16(under, ldg_halves(1, 1)), ldg_halves(-2, -2));
    __m256i rise = _mm256_subs_epi16(tops, ray->z);
    __m256i margins = _mm256_packs_epi32(
        _mm256_madd_epi16(_mm256_unpacklo_epi16(ray->dz, rise), _mm256_unpacklo_epi16(over, under)),
        _mm256_madd_epi16(_mm256_unpackhi_epi16(ray->dz, rise),
                          _mm256_unpackhi_epi16(over, under)));
    uint32_t below =
        ldg_lanes_above(_mm256_setzero_si256(), margins) & ldg_lanes_above(tops, pass.lowest);

    ldg_findings found = {below & ldg_lanes_above(cells.width, cells.aside) &
                              ldg_lanes_with_column(skyline, tops, LDG_PLAIN_COLUMN),
                          below & ~ldg_lanes_above(cells.aside, cells.width)};
    return found;
}

/* How many passes a ray takes. */
LDG_INLINE int32_t ldg_lanes_passes(int32_t last_pair) {
    return (last_pair >> 3) + 1;
}

LDG_AVX2 LDG_INLINE __m256i ldg_lanes_tops(const ldg_skyline *skyline,
                                           const ldg_lane_layout *layout, ldg_pass pass) {
    uint32_t offsets[LDG_LANE_COUNT];
    ldg_lanes_locate(layout, pass.places, offsets);
    return ldg_lanes_gather(skyline->strips, offsets);
}

/* Skims on from the pass that is `next`, for as many as are `left`, until one finds a cell. They
 * are `stride` apart. */
LDG_AVX2 LDG_INLINE ldg_findings ldg_lanes_skim(const ldg_skyline *skyline, ldg_lane_ray ray,
                                                __m256i next, int32_t stride, int32_t left) {
    ldg_lane_layout layout = ldg_lanes_layout(&skyline->layout);
    ldg_findings found = {0, 0};
    do {
        ldg_pass pass = ldg_lanes_pass(&ray, next);
        __m256i tops = ldg_lanes_tops(skyline, &layout, pass);
        if (LDG_UNLIKELY(ldg_lanes_above(tops, pass.lowest))) {
            LDG_COMPUTE_HERE(ray.delta);
            found = ldg_lanes_judge(skyline, &ray, pass, tops);
            if (found.touches) break;
        }
        next = _mm256_add_epi16(next, ldg_halves(2 * stride, 2 * stride));
    } while (--left);
    return found;
}

#endif
#endif
