/* Many lines of sight, with AVX2.
 *
 * One ray alone spends most of its time waiting: for memory, and after branches that went the
 * other way. Here the rays of a flock take their first passes in rounds, and each step of a round
 * is a loop of its own with no branch in it, so that the waits of many rays overlap. The long rays
 * that are left then have most of their cells in the cache, and finish one by one. */
#include "combat/canopy.h"
#include "combat/faces.h"
#include "combat/sight_avx2.h"

#if LDG_HAVE_AVX2

enum { FLOCK_SIZE = 64, FLOCK_ROUNDS = 6 };

/* What is known of a ray. The first two are answers. */
enum { RAY_BLOCKED = 0, RAY_CLEAR = 1, RAY_IN_DOUBT = 2 };

typedef struct flock {
    /* The fields of ldg_lane_ray, by ray. */
    uint32_t middle[FLOCK_SIZE], delta[FLOCK_SIZE], slopes[FLOCK_SIZE], half_step[FLOCK_SIZE];
    uint32_t last[FLOCK_SIZE], z[FLOCK_SIZE], dz[FLOCK_SIZE];
    uint32_t passes[FLOCK_SIZE];     /* in both halves; 0 once the ray is settled or in doubt */
    uint32_t twice_pass[FLOCK_SIZE]; /* the one to take in this round */
    size_t count;
    int32_t stops;
    uint8_t *states;
    const ledge_point *next_eyes, *next_targets;
} flock;

typedef struct eight_points {
    __m256i x, y, z;
} eight_points;

/* Each of the three vectors that the points fill has every third word of a coordinate. */
LDG_AVX2 LDG_INLINE eight_points load_eight_points(const ledge_point *points) {
    enum { FROM_1 = 0x92, FROM_2 = 0x24, FROM_0 = 0x49 }; /* every third lane */
    const __m256i *words = (const __m256i *)(const void *)points;
    __m256i a = ldg_load_lanes(words), b = ldg_load_lanes(words + 1), c = ldg_load_lanes(words + 2);
    __m256i x = _mm256_blend_epi32(_mm256_blend_epi32(a, b, FROM_1), c, FROM_2);
    __m256i y = _mm256_blend_epi32(_mm256_blend_epi32(a, b, FROM_2), c, FROM_0);
    __m256i z = _mm256_blend_epi32(_mm256_blend_epi32(a, b, FROM_0), c, FROM_1);
    eight_points eight = {
        _mm256_permutevar8x32_epi32(x, _mm256_setr_epi32(0, 3, 6, 1, 4, 7, 2, 5)),
        _mm256_permutevar8x32_epi32(y, _mm256_setr_epi32(1, 4, 7, 2, 5, 0, 3, 6)),
        _mm256_permutevar8x32_epi32(z, _mm256_setr_epi32(2, 5, 0, 3, 6, 1, 4, 7))};
    return eight;
}

/* All ones where both are from 0 to `most`. */
LDG_AVX2 LDG_INLINE __m256i both_within(__m256i a, __m256i b, int32_t most) {
    __m256i limit = _mm256_set1_epi32(most);
    return _mm256_cmpeq_epi32(_mm256_max_epu32(_mm256_max_epu32(a, b), limit), limit);
}

LDG_AVX2 LDG_INLINE __m256i distance_between(__m256i a, __m256i b) {
    return _mm256_abs_epi32(_mm256_sub_epi32(b, a));
}

/* All ones for the rays that the lanes can take. */
LDG_AVX2 LDG_INLINE __m256i rays_that_fit(const ldg_terrain *terrain, eight_points a,
                                          eight_points b) {
    __m256i lift = _mm256_set1_epi32(INT16_MAX), dz = distance_between(a.z, b.z);
    __m256i on_map = _mm256_and_si256(both_within(a.x, b.x, terrain->width - 1),
                                      both_within(a.y, b.y, terrain->height - 1));
    __m256i heights =
        both_within(_mm256_add_epi32(a.z, lift), _mm256_add_epi32(b.z, lift), 2 * INT16_MAX - 1);
    __m256i lengths =
        both_within(distance_between(a.x, b.x), distance_between(a.y, b.y), LDG_LANES_LONGEST);
    return _mm256_and_si256(_mm256_and_si256(on_map, heights),
                            _mm256_and_si256(lengths, both_within(dz, dz, INT16_MAX)));
}

LDG_AVX2 LDG_INLINE __m256i cells_of(eight_points points, __m256i fits) {
    return _mm256_and_si256(_mm256_or_si256(points.x, _mm256_slli_epi32(points.y, 16)), fits);
}

/* Here a lane is a ray. One that does not fit becomes a point over the first cell that no top is
 * above, and starts in doubt. */
LDG_AVX2 LDG_INLINE void aim_eight(const ldg_terrain *terrain, flock *rays, size_t at,
                                   const ledge_point *eyes, const ledge_point *targets) {
    eight_points a = load_eight_points(eyes + at), b = load_eight_points(targets + at);
    __m256i fits = rays_that_fit(terrain, a, b), sky = _mm256_set1_epi32(INT16_MAX);
    __m256i columns = _mm256_and_si256(distance_between(a.x, b.x), fits),
            rows = _mm256_and_si256(distance_between(a.y, b.y), fits);
    __m256i length = _mm256_max_epi32(columns, rows);
    __m256i last =
        ldg_pick_halves(_mm256_add_epi32(length, _mm256_cmpgt_epi32(columns, rows)), 0, 0);

    uint32_t offsets[LDG_LANE_COUNT];
    ldg_store_lanes(offsets, _mm256_slli_epi32(length, 3));
    __m256i inverse =
        ldg_lanes_gather((const char *)ldg_inverses + 2, offsets); /* half of each word */
    ldg_lane_ray eight;
    ldg_lanes_aim(&eight, cells_of(a, fits), cells_of(b, fits),
                  ldg_pick_halves(_mm256_blendv_epi8(sky, a.z, fits), 0, 0),
                  ldg_pick_halves(_mm256_blendv_epi8(sky, b.z, fits), 0, 0),
                  ldg_pick_halves(inverse, 0, 0), ldg_pick_halves(inverse, 1, 1));

    ldg_store_lanes(rays->middle + at, eight.middle);
    ldg_store_lanes(rays->delta + at, eight.delta);
    ldg_store_lanes(rays->slopes + at, eight.slopes);
    ldg_store_lanes(rays->half_step + at, eight.half_step);
    ldg_store_lanes(rays->last + at, _mm256_add_epi16(last, last));
    ldg_store_lanes(rays->z + at, eight.z);
    ldg_store_lanes(rays->dz + at, eight.dz);
    ldg_store_lanes(rays->passes + at,
                    _mm256_add_epi16(_mm256_srli_epi16(last, 3), ldg_halves(1, 1)));
    __m128i words =
        _mm_packs_epi32(_mm256_castsi256_si128(fits), _mm256_extracti128_si256(fits, 1));
    _mm_storel_epi64((__m128i *)(void *)(rays->states + at),
                     _mm_add_epi8(_mm_packs_epi16(words, words), _mm_set1_epi8(RAY_IN_DOUBT)));
}

LDG_AVX2 LDG_INLINE ldg_lane_ray ray_of(const flock *rays, size_t i) {
    ldg_lane_ray ray = {ldg_spread_32(rays->middle + i), ldg_spread_32(rays->delta + i),
                        ldg_spread_32(rays->slopes + i), ldg_spread_32(rays->half_step + i),
                        ldg_spread_32(rays->last + i),   ldg_spread_32(rays->z + i),
                        ldg_spread_32(rays->dz + i)};
    return ray;
}

LDG_INLINE uint8_t state_after(ldg_findings found) {
    return (uint8_t)((RAY_CLEAR + (found.touches != 0)) * (found.hits == 0));
}

/* Has memory work while the first round computes: on three cells of this ray, and on the points of
 * one of the next flock, which are read once and should not push the map out of the cache. */
LDG_AVX2 LDG_INLINE void fetch_ahead(const ldg_skyline *skyline, const flock *rays,
                                     const volatile uint32_t *offsets, size_t i) {
    _mm_prefetch((const char *)skyline->strips + offsets[0], _MM_HINT_T1);
    _mm_prefetch((const char *)skyline->strips + offsets[3], _MM_HINT_T1);
    _mm_prefetch((const char *)skyline->strips + offsets[LDG_LANE_COUNT - 1], _MM_HINT_T1);
    for (int lane = 0; skyline->tops && lane < LDG_LANE_COUNT; lane += 3)
        _mm_prefetch((const char *)skyline->tops + offsets[lane], _MM_HINT_T1);
    _mm_prefetch((const char *)(rays->next_eyes + i), _MM_HINT_NTA);
    _mm_prefetch((const char *)(rays->next_targets + i), _MM_HINT_NTA);
}

/* The odd passes go first and then the even ones, since what stops a ray is mostly wider than a
 * cell: 1, 3, 5, ... modulo (passes | 1). From twice the number of one, this gives the next. */
LDG_AVX2 LDG_INLINE __m256i pass_after(__m256i twice_pass, __m256i passes) {
    __m256i next = _mm256_add_epi16(twice_pass, ldg_halves(4, 4));
    __m256i period = _mm256_or_si256(_mm256_add_epi16(passes, passes), ldg_halves(2, 2));
    return _mm256_min_epu16(next, _mm256_sub_epi16(next, period));
}

/* Gives a bit for each ray that has a pass to take in this round. Sets of rays are bits, not lists:
 * packing a list stores to an address that is known late, and later loads may wait for it. */
LDG_AVX2 LDG_INLINE uint64_t start_round(flock *rays, int32_t round) {
    __m256i turn = ldg_halves(round, round);
    uint64_t flying = 0;
    for (size_t i = 0; i < rays->count; i += LDG_LANE_COUNT) {
        __m256i passes = ldg_load_lanes(rays->passes + i), more = _mm256_cmpgt_epi16(passes, turn);
        __m256i before = round ? ldg_load_lanes(rays->twice_pass + i) : ldg_halves(-2, -2);
        ldg_store_lanes(rays->twice_pass + i, pass_after(before, passes));
        __m128i halves =
            _mm_packs_epi32(_mm256_castsi256_si128(more), _mm256_extracti128_si256(more, 1));
        flying |= (uint64_t)_mm_movemask_epi8(_mm_packs_epi16(halves, _mm_setzero_si128())) << i;
    }
    return flying;
}

/* False if no ray had a pass left. */
LDG_AVX2 LDG_INLINE bool fly_round(const ldg_skyline *skyline, flock *rays, int32_t round) {
    ldg_lane_layout layout = ldg_lanes_layout(&skyline->layout);
    uint64_t flying = start_round(rays, round), alarmed = 0;
    struct {
        ldg_pass pass;
        __m256i tops;
        uint32_t offsets[LDG_LANE_COUNT];
    } slots[FLOCK_SIZE];
    if (!flying) return false;
    const int16_t *strips = skyline->strips;

    for (uint64_t left = flying; left; left &= left - 1) {
        size_t i = ldg_lowest_bit(left);
        ldg_lane_ray ray = ray_of(rays, i);
        __m256i first = ldg_lanes_first(ldg_spread_32(rays->passes + i));
        ldg_pass pass =
            ldg_lanes_pass(&ray, _mm256_add_epi16(first, ldg_spread_32(rays->twice_pass + i)));
        slots[i].pass = pass;
        ldg_lanes_locate(&layout, pass.places, slots[i].offsets);
        if (round == 0) fetch_ahead(skyline, rays, slots[i].offsets, i);
    }
    for (uint64_t left = flying; left; left &= left - 1) {
        size_t i = ldg_lowest_bit(left);
        __m256i tops = ldg_lanes_gather(strips, slots[i].offsets);
        slots[i].tops = tops;
        alarmed |= (uint64_t)(ldg_lanes_above(tops, slots[i].pass.lowest) != 0) << i;
    }
    for (; alarmed; alarmed &= alarmed - 1) {
        size_t i = ldg_lowest_bit(alarmed);
        ldg_lane_ray ray = ray_of(rays, i);
        __m256i tops = slots[i].tops;
        if (skyline->tops)
            tops = ldg_lanes_faces(skyline, &ray, slots[i].pass, tops,
                                   ldg_lanes_gather(skyline->tops, slots[i].offsets), rays->stops);
        ldg_findings found = ldg_lanes_judge(skyline, &ray, slots[i].pass, tops);
        rays->states[i] = state_after(found);
        rays->passes[i] *= found.touches == 0;
    }
    return true;
}

static LDG_AVX2 void finish_one_by_one(const ldg_skyline *skyline, flock *rays, int32_t round) {
    for (uint64_t left = start_round(rays, round); left; left &= left - 1) {
        size_t i = ldg_lowest_bit(left);
        ldg_lane_ray ray = ray_of(rays, i);
        int32_t passes = (uint16_t)rays->passes[i], odd_left = passes / 2 - round;
        __m256i first = ldg_lanes_first(ldg_spread_32(rays->passes + i));
        __m256i next = _mm256_add_epi16(first, ldg_spread_32(rays->twice_pass + i));
        ldg_findings found =
            ldg_lanes_skim(skyline, ray, next, 2, odd_left > 0 ? odd_left : passes - round);
        if (odd_left > 0 && !found.touches)
            found = ldg_lanes_skim(skyline, ray, first, 2, (passes + 1) / 2);
        rays->states[i] = state_after(found);
    }
}

LDG_INLINE bool sight_alone(const ledge_map *map, const ledge_point *eye, const ledge_point *target,
                            int32_t stops) {
    return ldg_sight_avx2(map, ldg_cell_of(eye), eye->z, ldg_cell_of(target), target->z, stops);
}

/* Corrects the answers that the terrain gave. */
static LDG_AVX2 void heed_changes(const ledge_map *map, const ledge_point *eyes,
                                  const ledge_point *targets, const flock *rays) {
    for (size_t i = 0; i < rays->count; i++) {
        uint8_t *state = &rays->states[i];
        bool is_short = (uint16_t)rays->last[i] < 2 * 2 * LDG_LANE_COUNT;
        if (*state == RAY_IN_DOUBT || (*state == RAY_BLOCKED && !map->regrounded) ||
            !ldg_changes_may_be_near(map, ldg_cell_of(&eyes[i]), ldg_cell_of(&targets[i]),
                                     is_short))
            continue;
        ldg_ray ray = ldg_ray_between(eyes[i], targets[i], rays->stops);
        ldg_changes_verdict verdict = ldg_changes_on_ray(map, &ray);
        if (verdict == LDG_CHANGES_MAY_FREE_RAY && *state == RAY_BLOCKED) *state = RAY_IN_DOUBT;
        if (verdict == LDG_CHANGES_STOP_RAY) *state = RAY_BLOCKED;
    }
}

/* `count` is a multiple of LDG_LANE_COUNT, up to FLOCK_SIZE. The arrays go on for `ahead` more. */
static LDG_AVX2 void fly_flock(const ledge_map *map, const ledge_point *eyes,
                               const ledge_point *targets, size_t count, size_t ahead,
                               int32_t stops, uint8_t *states) {
    flock rays;
    rays.stops = stops;
    rays.states = states;
    rays.next_eyes = eyes + ahead;
    rays.next_targets = targets + ahead;
    rays.count = count;
    for (size_t i = 0; i < count; i += LDG_LANE_COUNT)
        aim_eight(&map->terrain, &rays, i, eyes, targets);
    int32_t round = 1;
    (void)fly_round(map->skyline, &rays, 0); /* a copy of its own, for fetch_ahead */
    while (round < FLOCK_ROUNDS && fly_round(map->skyline, &rays, round)) round++;
    finish_one_by_one(map->skyline, &rays, round);

    if (map->changed) heed_changes(map, eyes, targets, &rays);
    for (uint8_t *state = states;
         (state = (uint8_t *)memchr(state, RAY_IN_DOUBT, count - (size_t)(state - states))) != NULL;
         state++)
        *state = sight_alone(map, &eyes[state - states], &targets[state - states], stops);
}

static void fly_flocks(const ledge_map *map, const ledge_point *eyes, const ledge_point *targets,
                       size_t count, int32_t stops, uint8_t *clear) {
    size_t done = 0;
    while (count - done >= LDG_LANE_COUNT) {
        size_t size =
            (size_t)ldg_min((int64_t)(count - done) / LDG_LANE_COUNT * LDG_LANE_COUNT, FLOCK_SIZE);
        size_t ahead = (size_t)ldg_min((int64_t)(count - done - size), FLOCK_SIZE);
        fly_flock(map, eyes + done, targets + done, size, ahead, stops, clear + done);
        done += size;
    }
    for (; done < count; done++) clear[done] = sight_alone(map, &eyes[done], &targets[done], stops);
}

/* The rays that the canopy has not cleared. */
enum { SIEVE_SIZE = 4 * FLOCK_SIZE };
typedef struct sieve {
    ledge_point eyes[SIEVE_SIZE], targets[SIEVE_SIZE];
    uint8_t answers[SIEVE_SIZE];
    uint16_t rays[SIEVE_SIZE];
} sieve;

LDG_INLINE bool ray_is_short(const ldg_skyline *skyline, const ledge_point *eye,
                             const ledge_point *target) {
    return ldg_ray_is_short(skyline, ldg_cell_of(eye), eye->z, ldg_cell_of(target), target->z);
}

/* `count` is at most SIEVE_SIZE. */
static LDG_AVX2 void sift_and_fly(const ledge_map *map, const ledge_point *eyes,
                                  const ledge_point *targets, size_t count, int32_t stops,
                                  uint8_t *clear) {
    const ldg_skyline *skyline = map->skyline;
    bool has_changes = map->changed;
    sieve left;
    for (size_t i = 0; i < count; i++) {
        uint64_t eye = ldg_cell_of(&eyes[i]), target = ldg_cell_of(&targets[i]);
        clear[i] = ray_is_short(skyline, &eyes[i], &targets[i]) &&
                   !(has_changes && ldg_changes_may_be_near(map, eye, target, true)) &&
                   ldg_clears_canopy(skyline, eye, eyes[i].z, target, targets[i].z);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        left.rays[kept] = (uint16_t)i;
        kept += !clear[i];
    }
    if (kept == 0) return;
    /* The last is asked again, to fill a vector. */
    size_t flying = (kept + LDG_LANE_COUNT - 1) / LDG_LANE_COUNT * LDG_LANE_COUNT;
    for (size_t i = 0; i < flying; i++) {
        size_t ray = left.rays[i < kept ? i : kept - 1];
        left.eyes[i] = eyes[ray];
        left.targets[i] = targets[ray];
    }
    fly_flocks(map, left.eyes, left.targets, flying, stops, left.answers);
    for (size_t i = 0; i < kept; i++) clear[left.rays[i]] = left.answers[i];
}

/* A few rays stand for the rest. */
static bool suit_the_canopy(const ldg_skyline *skyline, const ledge_point *eyes,
                            const ledge_point *targets, size_t count) {
    enum { SAMPLES = 4 };
    int suited = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        size_t ray = i * count / SAMPLES;
        suited += ray_is_short(skyline, &eyes[ray], &targets[ray]) &&
                  ldg_is_open_ground(skyline, ldg_cell_of(&eyes[ray]));
    }
    return suited >= SAMPLES - 1;
}

void ldg_sight_many_avx2(const ledge_map *map, const ledge_point *eyes, const ledge_point *targets,
                         size_t count, int32_t stops, uint8_t *clear) {
    if (count < LDG_LANE_COUNT || !map->skyline->canopy ||
        !suit_the_canopy(map->skyline, eyes, targets, count)) {
        fly_flocks(map, eyes, targets, count, stops, clear);
        return;
    }
    for (size_t done = 0; done < count; done += SIEVE_SIZE)
        sift_and_fly(map, eyes + done, targets + done,
                     count - done < SIEVE_SIZE ? count - done : (size_t)SIEVE_SIZE, stops,
                     clear + done);
}

#endif
