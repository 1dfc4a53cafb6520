/* What the ground hides from a point, with AVX2.
 *
 * A ray is blocked if, at some border that it crosses, the slope from the eye up to the higher of
 * the two tops is steeper than its own. Borders between columns are taken apart from those between
 * rows, so that a slope is a height over a whole number of half cells. That makes eight copies of
 * one problem, which is a sweep down the tree of fan.h, and each gets a lane:
 *
 *     lane             0      1      2      3      4      5      6      7
 *     (u, v) is at   +u,+v  -u,+v  +u,-v  -u,-v  +v,+u  -v,+u  +v,-u  -v,-u   from the eye
 *
 * A cell is in sight if neither of its two lanes hides it.
 *
 * Slopes count 32768ths and are off by at most 1.5. Two that differ do so by at least
 * 32768 / (63 * 64), which is over 8, so "steeper by more than 3" is exact. */
#include "combat/horizon.h"

#if LDG_HAVE_AVX2

enum { FAN_PADDED = LDG_FAN_RADIUS + 8, SLOPE_ERRORS = 3 };

/* [b][a]: the tops at (+a, +b), (-a, +b), (+a, -b) and (-a, -b), less the eye's height. */
typedef struct folded_tops {
    int64_t at[LDG_FAN_SIDE][FAN_PADDED];
} folded_tops;

/* Asks for all the rows at once, so that the waits for them overlap. */
LDG_AVX2 LDG_INLINE void fetch_circle(const ldg_fan *fan, const ldg_area *area,
                                      const ldg_view *view) {
    for (int32_t dy = -view->radius; dy <= view->radius; dy++) {
        const int16_t *row = ldg_row_through(area, view->eye.x, view->eye.y + dy);
        int32_t reach = fan->heights[view->radius][ldg_abs(dy)];
        _mm_prefetch((const char *)(row - reach), _MM_HINT_T1);
        _mm_prefetch((const char *)row, _MM_HINT_T1);
        _mm_prefetch((const char *)(row + reach), _MM_HINT_T1);
    }
}

/* Eight tops of the rows below and above the eye, within LDG_TOPS_MARGIN. */
LDG_AVX2 LDG_INLINE __m256i load_rises(const int16_t *below, const int16_t *above, __m256i eye_z) {
    __m256i tops = _mm256_inserti128_si256(
        _mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)(const void *)below)),
        _mm_loadu_si128((const __m128i *)(const void *)above), 1);
    return _mm256_max_epi16(_mm256_subs_epi16(tops, eye_z), _mm256_set1_epi16(-INT16_MAX));
}

LDG_AVX2 LDG_INLINE void fold_tops(const ldg_fan *fan, const ldg_area *area, const ldg_view *view,
                                   folded_tops *folded) {
    __m256i eye_z = _mm256_set1_epi16((int16_t)view->eye.z),
            by_cell = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    __m256i backward = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1));
    for (int32_t b = 0; b <= view->radius; b++) {
        const int16_t *below = ldg_row_through(area, view->eye.x, view->eye.y + b);
        const int16_t *above = ldg_row_through(area, view->eye.x, view->eye.y - b);
        int32_t a = 0;
        do {
            __m256i right = load_rises(below + a, above + a, eye_z);
            __m256i left =
                _mm256_shuffle_epi8(load_rises(below - a - 7, above - a - 7, eye_z), backward);
            __m256i *out = (__m256i *)(void *)&folded->at[b][a];
            ldg_store_lanes(
                out, _mm256_permutevar8x32_epi32(_mm256_unpacklo_epi16(right, left), by_cell));
            ldg_store_lanes(
                out + 1, _mm256_permutevar8x32_epi32(_mm256_unpackhi_epi16(right, left), by_cell));
            a += 8;
        } while (a < fan->heights[view->radius][b]);
    }
}

/* Each lane's cell (u, v), in both its halves. */
LDG_AVX2 LDG_INLINE __m256i rises_at(const folded_tops *folded, int32_t u, int32_t v) {
    __m256i both = _mm256_blend_epi32(_mm256_set1_epi64x(folded->at[v][u]),
                                      _mm256_set1_epi64x(folded->at[u][v]), 0xF0);
    return _mm256_unpacklo_epi16(both, both);
}

typedef struct divisor {
    __m256i fraction, whole;
} divisor;

LDG_AVX2 LDG_INLINE divisor divisor_of(int32_t half_cells) {
    ldg_inverse inverse = ldg_inverses[half_cells];
    divisor by = {ldg_halves(INT16_MIN, (int16_t)inverse.fraction),
                  ldg_halves(-(int16_t)inverse.whole, 1)};
    return by;
}

/* The low half of a lane gives the whole part, negated twice, and the high half the fraction. */
LDG_AVX2 LDG_INLINE __m256i slope_of(__m256i rises, divisor by) {
    return _mm256_madd_epi16(_mm256_mulhrs_epi16(rises, by.fraction), by.whole);
}

/* Moves `column` from u - 1 on to u, and gives the slope up to each gate between the two. Through a
 * corner, a ray must clear the cells before and after it, and the lower of the two beside it. */
LDG_AVX2 LDG_INLINE void find_gates(const folded_tops *folded, int32_t u, int32_t height,
                                    __m256i *column, __m256i *gates) {
    divisor by = divisor_of(2 * u - 1);
    __m256i near_above = column[0], far_above = column[0] = rises_at(folded, u, 0);
    gates[0] = slope_of(_mm256_max_epi16(near_above, far_above), by);
    for (int32_t v = 1; v < height; v++) {
        __m256i near_cell = column[v], far_cell = column[v] = rises_at(folded, u, v);
        __m256i corner = _mm256_max_epi16(_mm256_max_epi16(near_above, far_cell),
                                          _mm256_min_epi16(near_cell, far_above));
        gates[2 * v - 1] = slope_of(corner, by);
        gates[2 * v] = slope_of(_mm256_max_epi16(near_cell, far_cell), by);
        near_above = near_cell;
        far_above = far_cell;
    }
}

LDG_AVX2 LDG_INLINE __m256i vector_at(const __m256i *vectors, size_t offset) {
    return *(const __m256i *)(const void *)((const char *)vectors + offset);
}

/* The steepest slope that each of a bunch of nodes has met. */
LDG_AVX2 LDG_INLINE void pass_gates(const ldg_fan_node *nodes, const __m256i *before,
                                    const __m256i *odd_gates, const __m256i *gates, __m256i *now) {
    for (int i = 0; i < LDG_FAN_BUNCH; i++) {
        uint32_t two; /* one load, not two: loads are what this loop waits for */
        memcpy(&two, &nodes[i], sizeof two);
        __m256i so_far =
            _mm256_max_epi32(vector_at(before, two & 0xFFFF), vector_at(odd_gates, two >> 16));
        now[i] = _mm256_max_epi32(so_far, vector_at(gates, nodes[i].gate));
    }
}

/* The bit of a cell that is `a` to one side of the eye. A shift by 32 gives none. */
LDG_AVX2 LDG_INLINE __m256i bit_beside(int32_t a) {
    __m256i sided =
        _mm256_sign_epi32(_mm256_set1_epi32(a), _mm256_set1_epi64x(1 - ((int64_t)1 << 32)));
    return _mm256_sllv_epi32(_mm256_set1_epi32(1),
                             _mm256_add_epi32(sided, _mm256_set1_epi64x((int64_t)32 << 32)));
}

/* Each listed floor is in two lanes: in column |dx| of one, and in column |dy| of another. So it is
 * in two chains, as link 2i + 1 and as link 2i + 2. */
typedef struct floor_chains {
    ldg_listed_floors *listed;
    uint16_t first[LDG_FAN_SIDE], next[2 * LDG_MOST_LISTED];
} floor_chains;

static void chain_floors(ldg_listed_floors *listed, floor_chains *chains) {
    chains->listed = listed;
    memset(chains->first, 0, sizeof chains->first);
    for (int32_t i = 0; i < listed->count; i++) {
        for (int32_t turned = 0; turned < 2; turned++) {
            uint16_t *first = &chains->first[ldg_abs(turned ? listed->dy[i] : listed->dx[i])];
            chains->next[2 * i + turned] = *first;
            *first = (uint16_t)(2 * i + turned + 1);
        }
    }
}

LDG_INLINE int32_t lane_at(const __m256i *vectors, size_t offset, size_t lane) {
    int32_t word;
    memcpy(&word, (const char *)vectors + offset + lane * sizeof word, sizeof word);
    return word;
}

static void shade_chain(const ldg_fan *fan, const floor_chains *chains, int32_t u,
                        const __m256i *nodes, const __m256i *gates) {
    ldg_listed_floors *listed = chains->listed;
    for (uint32_t link = chains->first[u]; link; link = chains->next[link - 1]) {
        uint32_t i = (link - 1) / 2, turned = (link - 1) % 2;
        int32_t dx = listed->dx[i], dy = listed->dy[i];
        size_t lane = 4 * turned + 2U * (dy < 0) + (dx < 0);
        ldg_fan_end end = fan->ends[u][ldg_abs(turned ? dx : dy)];
        int64_t met = ldg_max(lane_at(nodes, end.node, lane), lane_at(gates, end.gate, lane));
        listed->hidden[i] |= (met - SLOPE_ERRORS) * 2 * u > (int64_t)listed->dz[i] * 32768;
    }
}

static LDG_AVX2 void sweep_fan(const ldg_fan *fan, const ldg_area *area, const ldg_view *view,
                               const floor_chains *chains, ldg_shadows *hidden) {
    const uint8_t *heights = fan->heights[view->radius];
    folded_tops folded;
    fold_tops(fan, area, view, &folded);

    __m256i column[LDG_FAN_SIDE], bits[LDG_FAN_SIDE], gates[2][2 * LDG_FAN_SIDE],
        steepest[2][LDG_FAN_WIDEST];
    __m256i lift = _mm256_set1_epi16((int16_t)view->target_eye), none = _mm256_setzero_si256(),
            hides = none;
    for (int32_t v = 0; v <= view->radius; v++) {
        column[v] = rises_at(&folded, 0, v);
        bits[v] = bit_beside(v);
        ldg_store_lanes(hidden->by_columns[v], none);
    }
    ldg_store_lanes(hidden->by_rows[0], none);
    steepest[0][0] = _mm256_set1_epi32(INT32_MIN);
    for (int32_t u = 1, radius = view->radius; u <= radius; u++) {
        size_t height = heights[u];
        find_gates(&folded, u, (int32_t)height, column, gates[u % 2]);

        const ldg_fan_node *nodes = fan->nodes + fan->first[u];
        __m256i *before = steepest[(u / 2 + 1) % 2], *now = steepest[u / 2 % 2];
        for (size_t i = 0, count = fan->needed[radius][u]; i < count; i += LDG_FAN_BUNCH)
            pass_gates(nodes + i, before, gates[1], gates[0], now + i);

        divisor by = divisor_of(2 * u);
        __m256i row = none, own_bit = bits[u];
        for (size_t v = 0; v < height; v++) {
            __m256i own = slope_of(_mm256_adds_epi16(column[v], lift), by);
            ldg_fan_end end = fan->ends[u][v];
            __m256i met =
                _mm256_max_epi32(vector_at(now, end.node), vector_at(gates[u % 2], end.gate));
            hides = _mm256_cmpgt_epi32(met, _mm256_add_epi32(own, _mm256_set1_epi32(SLOPE_ERRORS)));
            row = _mm256_or_si256(row, _mm256_and_si256(hides, bits[v]));
            __m256i so_far = ldg_load_lanes(hidden->by_columns[v]);
            ldg_store_lanes(hidden->by_columns[v],
                            _mm256_or_si256(so_far, _mm256_and_si256(hides, own_bit)));
        }
        ldg_store_lanes(hidden->by_rows[u], row);
        if (chains && chains->first[u]) shade_chain(fan, chains, u, now, gates[u % 2]);
    }
    hidden->far_right = _mm256_movemask_epi8(hides) & 1;
}

LDG_AVX2 bool ldg_cast_shadows(const ldg_fan *fan, const ldg_area *area, const ldg_view *view,
                               ldg_listed_floors *listed, ldg_shadows *hidden) {
    fetch_circle(fan, area, view);
    if (*ldg_row_through(area, view->eye.x, view->eye.y) > view->eye.z) return false;
    floor_chains chains;
    if (listed) chain_floors(listed, &chains);
    sweep_fan(fan, area, view, listed ? &chains : NULL, hidden);
    return true;
}

#endif
