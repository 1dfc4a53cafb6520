/* A view, with AVX2: the floors that neither the ground nor an overhang hides, a row at a time. */
#include "combat/horizon.h"
#include "combat/overhangs.h"

#if LDG_HAVE_AVX2

/* A bit for each of eight tops that is no wall or void. */
LDG_AVX2 LDG_INLINE uint32_t floors_among(__m128i tops) {
    __m128i excess = _mm_subs_epu16(_mm_abs_epi16(tops), _mm_set1_epi16(LEDGE_MAX_HEIGHT));
    __m128i floors = _mm_cmpeq_epi16(excess, _mm_setzero_si128());
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(floors, floors));
}

/* Eight points fill three vectors. Each of their words takes its cell, whose halves are z and x,
 * and multiplies those by 0 or 1. Where both are 0, y goes. */
LDG_AVX2 LDG_INLINE void write_third(__m256i cells, __m256i y, size_t third, ledge_point *out) {
    enum { X = 1 << 16, Y = 0, Z = 1 };
    static const int32_t cell_of[3][LDG_LANE_COUNT] = {
        {0, 0, 0, 1, 1, 1, 2, 2}, {2, 3, 3, 3, 4, 4, 4, 5}, {5, 5, 6, 6, 6, 7, 7, 7}};
    static const int32_t axis_of[3][LDG_LANE_COUNT] = {
        {X, Y, Z, X, Y, Z, X, Y}, {Z, X, Y, Z, X, Y, Z, X}, {Y, Z, X, Y, Z, X, Y, Z}};
    __m256i axes = ldg_load_lanes(axis_of[third]);
    __m256i words =
        _mm256_madd_epi16(_mm256_permutevar8x32_epi32(cells, ldg_load_lanes(cell_of[third])), axes);
    y = _mm256_and_si256(y, _mm256_cmpeq_epi32(axes, _mm256_set1_epi32(Y)));
    ldg_store_lanes((char *)out + third * sizeof words, _mm256_or_si256(words, y));
}

/* Writes the floor of each bit from `first` to `last`, bit 0 being (x, y). It goes by eights, and
 * may spoil eight points more. */
LDG_AVX2 LDG_INLINE ledge_point *write_floors(const ldg_fan *fan, uint64_t cells, int64_t first,
                                              int64_t last, int32_t x, int32_t y,
                                              const int16_t *tops, ledge_point *out) {
    __m256i ys = _mm256_set1_epi32(y);
    __m256i xs = _mm256_slli_epi32(_mm256_add_epi32(_mm256_set1_epi32(x + (int32_t)first),
                                                    _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)),
                                   16);
    for (int64_t bit = first; bit <= last; bit += 8) {
        __m128i eight = _mm_loadu_si128((const __m128i *)(const void *)(tops + bit));
        uint8_t chosen = (uint8_t)(cells >> bit & floors_among(eight));
        __m256i order = _mm256_cvtepu8_epi32(
            _mm_loadl_epi64((const __m128i *)(const void *)fan->set_bits[chosen]));
        __m256i zs = _mm256_cvtepu16_epi32(eight);
        __m256i packed = _mm256_permutevar8x32_epi32(_mm256_or_si256(xs, zs), order);
        for (size_t third = 0; third < 3; third++) write_third(packed, ys, third, out);
        out += _mm_popcnt_u32(chosen);
        xs = _mm256_add_epi32(xs, ldg_halves(0, 8));
    }
    return out;
}

LDG_INLINE uint64_t shadow_of_row(const uint32_t *right_and_left) {
    return (uint64_t)right_and_left[0] << 32 | right_and_left[1];
}

/* The cells of one row whose tops the ground does not hide. Bit 32 is in the eye's column. */
typedef struct view_row {
    uint64_t cells;
    int32_t x, y;        /* of bit 0 */
    int64_t first, last; /* the bits that are in the circle and on the map. The last may be 64 */
    const int16_t *tops; /* by bit */
} view_row;

LDG_AVX2 LDG_INLINE view_row row_of_view(const ldg_fan *fan, const ldg_area *area,
                                         const ldg_view *view, const ldg_shadows *hidden,
                                         int32_t y) {
    int32_t x = view->eye.x, b = (int32_t)ldg_abs(y - view->eye.y), lane = y < view->eye.y ? 2 : 0;
    int32_t reach = fan->heights[view->radius][b] - 1;
    int64_t leftward = ldg_min(reach, x - area->cells.x0);
    int64_t rightward = ldg_min(reach, area->cells.x1 - x);
    uint64_t cells = UINT64_MAX << (32 - leftward) & UINT64_MAX >> ldg_max(31 - rightward, 0);
    cells &= ~shadow_of_row(hidden->by_columns[b] + lane) &
             ~shadow_of_row(hidden->by_rows[b] + 4 + lane);
    view_row row = {cells,         x - 32,         y,
                    32 - leftward, 32 + rightward, ldg_row_through(area, x, y) - 32};
    return row;
}

/* Where a row may be written: in the caller's array if that has room to spare, or else aside. */
LDG_INLINE ledge_point *room_for_row(const ldg_view *view, size_t floors, ledge_point *spare) {
    return view->count + floors + LDG_LANE_COUNT < view->capacity ? view->floors + view->count
                                                                  : spare;
}

LDG_INLINE void keep_row(ldg_view *view, const ledge_point *first, const ledge_point *end,
                         const ledge_point *spare) {
    if (first != spare)
        view->count += (size_t)(end - first);
    else
        while (first < end) ldg_view_add(view, *first++);
}

LDG_AVX2 void ldg_view_avx2(const ldg_fan *fan, const ldg_area *area, ldg_view *view) {
    ledge_point eye = view->eye, spare[2 * LDG_FAN_SIDE + LDG_LANE_COUNT];
    ldg_shadows hidden;
    if (!ldg_cast_shadows(fan, area, view, NULL, &hidden)) return;
    int32_t last = (int32_t)ldg_min(eye.y + view->radius, area->cells.y1);
    for (int32_t y = (int32_t)ldg_max(eye.y - view->radius, area->cells.y0); y <= last; y++) {
        view_row row = row_of_view(fan, area, view, &hidden, y);
        ledge_point *first = room_for_row(view, 2 * (size_t)view->radius, spare);
        ledge_point *end = write_floors(fan, row.cells, row.first, ldg_min(row.last, 63), row.x, y,
                                        row.tops, first);
        if (row.last == 64 && !hidden.far_right && ldg_is_height(row.tops[64]))
            *end++ = ldg_point(row.x + 64, y, row.tops[64]);
        keep_row(view, first, end, spare);
    }
}

/* ---- Among scenery ---- */

static bool sees_floor(const ledge_map *map, const ldg_view *view, ledge_point floor) {
    floor.z += view->target_eye;
    return ledge_sight(map, view->eye, floor);
}

LDG_INLINE ledge_point listed_floor(const ldg_listed_floors *listed, int32_t i,
                                    const ldg_view *view) {
    return ldg_point(view->eye.x + listed->dx[i], view->eye.y + listed->dy[i],
                     view->eye.z + listed->dz[i] - view->target_eye);
}

static LDG_AVX2 void shade_listed(const ledge_map *map, ldg_scenery *scenery,
                                  const ldg_view *view) {
    ldg_listed_floors *listed = &scenery->listed;
    for (int32_t first = 0; first < listed->count; first += LDG_LISTED_BUNCH) {
        int32_t count = (int32_t)ldg_min(listed->count - first, LDG_LISTED_BUNCH);
        ldg_findings found = ldg_overhangs_judge(
            scenery, listed->dy[first], listed->dy[first + count - 1],
            ldg_load_lanes(listed->dx + first), ldg_load_lanes(listed->dy + first),
            ldg_load_lanes(listed->dz + first));
        for (uint32_t left = found.touches & ((1U << count) - 1); left; left &= left - 1) {
            uint32_t bit = ldg_lowest_bit(left);
            int32_t i = first + (int32_t)bit;
            listed->hidden[i] = (found.hits >> bit & 1) || listed->hidden[i] ||
                                !sees_floor(map, view, listed_floor(listed, i, view));
        }
    }
}

LDG_AVX2 LDG_INLINE void shade_row(const ledge_map *map, const ldg_scenery *scenery,
                                   const ldg_view *view, view_row *row) {
    int32_t dy = row->y - view->eye.y;
    if (!ldg_rows_meet_overhangs(scenery, dy, dy)) return;
    __m256i ramp = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    __m256i lift = _mm256_set1_epi16((int16_t)(view->target_eye - view->eye.z));
    for (int64_t first = row->first; first <= ldg_min(row->last, 63); first += 16) {
        uint32_t wanted = (uint16_t)(row->cells >> first);
        if (!wanted) continue;
        ldg_findings found = ldg_overhangs_judge(
            scenery, dy, dy, _mm256_add_epi16(ramp, _mm256_set1_epi16((int16_t)(first - 32))),
            _mm256_set1_epi16((int16_t)dy),
            _mm256_add_epi16(ldg_load_lanes(row->tops + first), lift));
        row->cells &= ~((uint64_t)found.hits << first);
        for (uint32_t left = found.touches & ~found.hits & wanted; left; left &= left - 1) {
            int32_t bit = (int32_t)first + (int32_t)ldg_lowest_bit(left);
            if (ldg_is_height(row->tops[bit]) &&
                !sees_floor(map, view, ldg_point(row->x + bit, row->y, row->tops[bit])))
                row->cells &= ~((uint64_t)1 << bit);
        }
    }
}

/* Writes the row's cells that are among `wanted`, and takes them out of it. */
LDG_AVX2 LDG_INLINE void write_cells(const ldg_fan *fan, ldg_view *view, view_row *row,
                                     uint64_t wanted) {
    uint64_t cells = row->cells & wanted;
    if (!cells) return;
    row->cells ^= cells;
    ledge_point spare[2 * LDG_FAN_SIDE + LDG_LANE_COUNT];
    ledge_point *first = room_for_row(view, 2 * (size_t)view->radius, spare);
    int64_t last = ldg_highest_bit(cells);
    keep_row(
        view, first,
        write_floors(fan, cells, ldg_lowest_bit(cells), last, row->x, row->y, row->tops, first),
        spare);
}

/* The one cell that has no bit. */
static void add_far_right(const ledge_map *map, ldg_view *view) {
    ledge_point floor = ldg_point(view->eye.x + LDG_FAN_RADIUS, view->eye.y, 0);
    ldg_column_buffer buffer;
    ldg_column column = ldg_map_column(map, floor.x, floor.y, LEDGE_STOPS_BODIES, &buffer);
    for (int32_t i = 0; i < column.count && !ldg_column_is_wall(column); i++) {
        floor.z = column.spans[i].top;
        if (sees_floor(map, view, floor)) ldg_view_add(view, floor);
    }
}

LDG_AVX2 void ldg_view_among_scenery(const ledge_map *map, ldg_scenery *scenery, ldg_view *view) {
    const ldg_fan *fan = map->skyline->fan;
    const ldg_area *area = &scenery->ground;
    ldg_listed_floors *listed = &scenery->listed;
    ldg_shadows hidden;
    if (!ldg_cast_shadows(fan, area, view, listed, &hidden)) return;
    shade_listed(map, scenery, view);
    int32_t next = 0;
    for (int32_t y = area->cells.y0; y <= area->cells.y1; y++) {
        view_row row = row_of_view(fan, area, view, &hidden, y);
        row.cells &= ~scenery->listed_cells[y - area->cells.y0];
        shade_row(map, scenery, view, &row);
        for (; next < listed->count && listed->dy[next] == y - view->eye.y; next++) {
            if (listed->hidden[next]) continue;
            write_cells(fan, view, &row, ((uint64_t)1 << (32 + listed->dx[next])) - 1);
            ldg_view_add(view, listed_floor(listed, next, view));
        }
        write_cells(fan, view, &row, UINT64_MAX);
        if (row.last == 64) add_far_right(map, view);
    }
}

#endif
