/* Each question but the searches against the reference, on seeded random maps
 * and their instances. */
#include "support/reference_move.h"
#include "support/report.h"

#include <stdlib.h>

enum { WORLDS = 600, QUESTIONS = 100 };

typedef struct setting {
    rng random;
    uint32_t features;
    world *place;
    ledge_map *map;
} setting;

/* Asks once, and says whether the answer was of the kind that is hardest to come by. */
typedef bool question(setting *here);

/* Tilts the ground, and makes much of it too steep to walk on. */
static void add_cliffs(rng *random, world *place) {
    int32_t along = random_between(random, -2, 2), across = random_between(random, -2, 2);
    for (int32_t cell = 0; cell < place->width * place->height; cell++) {
        int32_t tilt = along * (cell % place->width) + across * (cell / place->width);
        if (abs(place->ground[cell]) > LEDGE_MAX_HEIGHT) continue;
        place->ground[cell] = (int16_t)(place->ground[cell] + tilt);
        if (one_in(random, 3)) place->surfaces[cell] = LEDGE_SURFACE_NO_WALK;
    }
}

static void ask_everywhere(question *ask, int32_t questions) {
    int32_t rare = 0;
    for (uint64_t i = 0; i < WORLDS; i++) {
        uint64_t seed = seed_offset() + i;
        setting here = {.random = {seed * 0x9E3779B97F4A7C15U}};
        rng *random = &here.random;
        here.features = random_features(random);
        world *place = here.place = world_random(random, i % 16 == 15 ? 40 : i < 100 ? 6 : 10);
        if (one_in(random, 8)) add_cliffs(random, place);
        world_add_features(random, place, here.features);
        report_world(seed, here.features, place);
        size_t baked = (size_t)random_between(random, 0, (int32_t)place->box_count);
        uint32_t flags = (uint32_t)i / 2 % 4;
        here.map = i % 2 || place->change_count ? world_open(place, baked, flags)
                                                : world_bake(place, flags);
        for (int32_t j = 0; j < questions; j++) rare += ask(&here);
        report_nothing();
        ledge_map_close(here.map);
        world_destroy(place);
    }
    assert_in_range(rare, 50, INT32_MAX);
}

static int32_t between(setting *here, int32_t low, int32_t high) {
    return random_between(&here->random, low, high);
}

static ledge_point any_point(setting *here) {
    return random_point(&here->random, here->place);
}

static ledge_body any_body(setting *here) {
    ledge_body body = LEDGE_BODY_INIT;
    if (!one_in(&here->random, 8)) body = random_body(&here->random, here->place);
    body_add_features(&here->random, &body, here->features);
    report_body(&body);
    return body;
}

/* Often at the end of a link, and for a wide body often on its own floor. */
static ledge_point any_start(setting *here, const ledge_body *body) {
    ledge_point at = any_point(here);
    int32_t surface, links = (int32_t)here->place->link_count;
    if (links > 0 && one_in(&here->random, 3)) {
        ledge_link link = ref_link(here->place, (size_t)between(here, 0, links - 1));
        at = one_in(&here->random, 2) ? link.from : link.to;
    }
    if (body->width > 1 && !one_in(&here->random, 4))
        (void)ref_floor_for(here->place, &at, body, &surface);
    return at;
}

static bool spare_every_seventh(void *context, ledge_point floor) {
    (void)context;
    return (floor.x + 3 * floor.y + floor.z) % 7 != 0;
}

static const ledge_filter *any_filter(setting *here) {
    static const ledge_filter sevens = {spare_every_seventh, NULL};
    return one_in(&here->random, 4) ? &sevens : NULL;
}

static void check_move(ledge_move got, ledge_move wanted) {
    assert_point(got.at, wanted.at);
    assert_int_equal(got.surface, wanted.surface);
    assert_int_equal(got.fall, wanted.fall);
    assert_int_equal(got.landing, wanted.landing);
    assert_int_equal(got.measure, wanted.measure);
}

/* ---- Standing ---- */

static bool ask_floor(setting *here) {
    ledge_point got = any_point(here), wanted = got;
    report_question("floor " AT, XYZ(got));
    ledge_status status = ref_floor(here->place, &wanted);
    assert_status(ledge_floor(here->map, &got), status);
    assert_point(got, wanted);
    return status == LEDGE_VOID;
}

static bool ask_floor_for(setting *here) {
    ledge_body body = any_body(here);
    ledge_point got = any_point(here);
    if (one_in(&here->random, 4)) got.z = LEDGE_DEFAULT;
    ledge_point wanted = got;
    int32_t surface = 0, wanted_surface = 0;
    report_question("floor_for " AT, XYZ(got));
    ledge_status status = ref_floor_for(here->place, &wanted, &body, &wanted_surface);
    assert_status(ledge_floor_for(here->map, &got, &body, &surface), status);
    assert_point(got, wanted);
    assert_int_equal(surface, wanted_surface);
    return body.width > 1 && surface != 0;
}

static bool ask_solids(setting *here) {
    ledge_point at = any_point(here);
    int32_t stops = between(here, LEDGE_STOPS_BODIES, LEDGE_STOPS_SHOTS);
    ledge_solid got[LEDGE_MAX_SOLIDS];
    size_t count;
    bool on_map = ref_on_map(here->place, at.x, at.y);
    report_question("solids " AT " that stop %d", XYZ(at), stops);
    assert_status(ledge_solids(here->map, at.x, at.y, stops, got, &count),
                  on_map ? LEDGE_OK : LEDGE_OUTSIDE);
    if (!on_map) return false;
    ref_column wanted = ref_solids(here->place, at.x, at.y, stops);
    assert_int_equal(count, wanted.count);
    for (size_t i = 0; i < count; i++) {
        ref_solid solid = wanted.solids[i];
        assert_int_equal(got[i].bottom, solid.bottom == -REF_FAR ? INT32_MIN : solid.bottom);
        assert_int_equal(got[i].top, solid.top == REF_FAR ? INT32_MAX : solid.top);
        assert_int_equal(got[i].surface, stops == LEDGE_STOPS_BODIES ? solid.surface : 0);
    }
    return count > 2;
}

static bool ask_fits(setting *here) {
    ledge_body body = any_body(here);
    ledge_point feet = any_start(here, &body);
    report_question("fits " AT, XYZ(feet));
    ledge_status alone = ref_fits(here->place, feet, &body);
    assert_status(ledge_fits(here->map, feet, &body, NULL), alone);

    world with_gate = *here->place;
    ledge_box gate = random_box_with(&here->random, here->place, here->features);
    world_add(&with_gate, gate);
    report_question("fits " AT " with %d,%d %dx%d z %d..%d flags %#x", XYZ(feet), gate.x, gate.y,
                    gate.w, gate.h, gate.bottom, gate.top, gate.flags);
    ledge_status status = ref_fits(&with_gate, feet, &body);
    assert_status(ledge_fits(here->map, feet, &body, &gate), status);
    return status != alone;
}

static bool ask_nearest_fit(setting *here) {
    ledge_point point = any_point(here), got = {0}, wanted = {0};
    ledge_body body = any_body(here);
    int32_t radius = between(here, 0, 5);
    report_question("nearest_fit " AT " radius %d", XYZ(point), radius);
    ledge_status status = ref_nearest_fit(here->place, point, &body, radius, &wanted);
    assert_status(ledge_nearest_fit(here->map, point, &body, radius, &got), status);
    assert_point(got, wanted);
    return status == LEDGE_OK && got.x != point.x && got.y != point.y;
}

/* ---- Moving ---- */

static bool ask_land(setting *here) {
    ledge_body body = any_body(here);
    ledge_point at = any_point(here);
    ledge_move got, wanted;
    report_question("land " AT, XYZ(at));
    assert_status(ledge_land(here->map, at, &body, &got),
                  ref_land(here->place, at, &body, &wanted));
    check_move(got, wanted);
    return got.landing == LEDGE_LANDING_FATAL;
}

static ledge_status step_or_jump(setting *here, bool jump) {
    ledge_body body = any_body(here);
    ledge_point from = any_start(here, &body);
    int32_t way = (between(here, 0, 7) + 5) % 9, dx = way % 3 - 1, dy = way / 3 - 1;
    ledge_move got, wanted;
    report_question("%s " AT " by %d,%d", jump ? "jump" : "step", XYZ(from), dx, dy);
    ledge_status status = ref_step(here->place, from, dx, dy, &body, jump, &wanted);
    assert_status((jump ? ledge_jump : ledge_step)(here->map, from, dx, dy, &body, &got), status);
    check_move(got, wanted);
    return status;
}

static bool ask_step(setting *here) {
    return step_or_jump(here, false) == LEDGE_CORNER;
}

static bool ask_jump(setting *here) {
    return step_or_jump(here, true) == LEDGE_CORNER;
}

static ref_progress follow_a_line(setting *here, bool pushed) {
    ledge_body body = any_body(here);
    ledge_point from = any_start(here, &body);
    int32_t spread = one_in(&here->random, 3) ? 2 : 8;
    int32_t x = between(here, -spread, spread), y = between(here, -spread, spread);
    if (ref_on_map(here->place, from.x, from.y)) {
        x += from.x;
        y += from.y;
    }
    if (one_in(&here->random, 50)) x = one_in(&here->random, 2) ? INT32_MIN : INT32_MAX;
    const ledge_filter *filter = any_filter(here);
    ledge_progress got;
    ref_progress wanted;
    report_question("%s " AT " to %d,%d filter %d", pushed ? "push_line" : "walk_line", XYZ(from),
                    x, y, filter != NULL);
    assert_status(
        (pushed ? ledge_push_line : ledge_walk_line)(here->map, from, x, y, &body, filter, &got),
        ref_line(here->place, from, x, y, &body, pushed, filter, &wanted));
    check_move(got.move, wanted.move);
    assert_int_equal(got.steps, wanted.steps);
    return wanted;
}

static bool ask_walk_line(setting *here) {
    return follow_a_line(here, false).steps > 3;
}

static bool ask_push_line(setting *here) {
    return follow_a_line(here, true).slid;
}

/* Mostly where some move ends, and now and then near there, or with no z. */
static ledge_point any_claim(setting *here, ref_walker *walker, ledge_point from) {
    ref_move moves[REF_MAX_MOVES];
    if (ref_settle(walker, &from) != LEDGE_OK) return any_point(here);
    int32_t count = ref_moves(walker, from, moves);
    ledge_point claim = from;
    if (count > 0 && !one_in(&here->random, 4)) {
        claim = moves[one_in(&here->random, 3) ? 0 : between(here, 0, count - 1)].end;
    } else {
        claim.x += between(here, -1, one_in(&here->random, 8) ? 2 : 1);
        claim.y += between(here, -1, 1);
        claim.z += between(here, -4, 6) * here->place->cell_size;
        if (!one_in(&here->random, 4)) (void)ref_settle(walker, &claim);
    }
    if (one_in(&here->random, 5)) claim.z = LEDGE_DEFAULT;
    return claim;
}

static bool ask_move_to(setting *here) {
    ledge_body body = any_body(here);
    ref_walker walker = ref_walker_of(here->place, &body);
    ledge_point from = any_start(here, &body), to = any_claim(here, &walker, from);
    ref_walker_free(&walker);
    const ledge_filter *filter = any_filter(here);
    ledge_move got;
    ref_progress wanted;
    report_question("move_to " AT " to " AT " filter %d", XYZ(from), XYZ(to), filter != NULL);
    assert_status(ledge_move_to(here->map, from, to, &body, filter, &got),
                  ref_check_route(here->place, from, &to, 1, &body, filter, &wanted));
    check_move(got, wanted.move);
    return wanted.steps == 1 && abs(to.x - from.x) > 1;
}

static bool ask_check_route(setting *here) {
    ledge_body body = any_body(here);
    ref_walker walker = ref_walker_of(here->place, &body);
    ledge_point from = any_start(here, &body), steps[4] = {0};
    size_t count = (size_t)between(here, 0, COUNT(steps));
    ref_progress wanted;
    for (size_t i = 0; i < count; i++) {
        (void)ref_check_route(here->place, from, steps, i, &body, NULL, &wanted);
        steps[i] = any_claim(here, &walker, wanted.move.at);
    }
    ref_walker_free(&walker);
    const ledge_filter *filter = any_filter(here);
    ledge_progress got;
    report_question("check_route " AT " by %zu of " AT AT AT AT " filter %d", XYZ(from), count,
                    XYZ(steps[0]), XYZ(steps[1]), XYZ(steps[2]), XYZ(steps[3]), filter != NULL);
    assert_status(ledge_check_route(here->map, from, steps, count, &body, filter, &got),
                  ref_check_route(here->place, from, steps, count, &body, filter, &wanted));
    check_move(got.move, wanted.move);
    assert_int_equal(got.steps, wanted.steps);
    return wanted.steps == COUNT(steps);
}

static bool is_same_point(ledge_point a, ledge_point b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Each move listed must be real. One may be left out for a move to the same floor that is no
 * dearer, and the order is free. */
static bool ask_moves(setting *here) {
    ledge_body body = any_body(here);
    ledge_point from = any_start(here, &body);
    ledge_edge got[REF_MAX_MOVES];
    size_t count;
    ledge_move start;
    report_question("moves " AT, XYZ(from));
    ledge_status status = ref_land(here->place, from, &body, &start);
    assert_status(ledge_moves(here->map, from, &body, got, COUNT(got), &count), status);
    if (status != LEDGE_OK) return false;

    ref_move wanted[REF_MAX_MOVES];
    ref_walker walker = ref_searcher_of(here->place, &body);
    int32_t wanted_count = ref_moves(&walker, start.at, wanted);
    ref_walker_free(&walker);
    for (size_t i = 0; i < count; i++) {
        bool is_real = false;
        for (int32_t j = 0; j < wanted_count; j++)
            is_real |= is_same_point(got[i].end, wanted[j].end) && got[i].kind == wanted[j].kind &&
                       got[i].cost == wanted[j].cost;
        if (!is_real)
            fail_msg("no move of kind %d and cost %lld ends at " AT, got[i].kind,
                     (long long)got[i].cost, XYZ(got[i].end));
    }
    for (int32_t j = 0; j < wanted_count; j++) {
        bool is_listed = false;
        for (size_t i = 0; i < count; i++)
            is_listed |= is_same_point(got[i].end, wanted[j].end) && got[i].cost <= wanted[j].cost;
        if (!is_listed)
            fail_msg("the move of kind %d to " AT " is missing", wanted[j].kind,
                     XYZ(wanted[j].end));
    }
    return wanted_count > 8;
}

/* ---- Seeing and fighting ---- */

static bool ask_sight(setting *here) {
    ledge_point a = any_point(here), b = any_point(here), got = {0}, wanted = {0};
    report_question("sight " AT " to " AT, XYZ(a), XYZ(b));
    ledge_status status = ref_sight(here->place, a, b, &wanted);
    assert_status(ledge_ray(here->map, a, b, &got), status);
    assert_point(got, wanted);
    assert_int_equal(ledge_sight(here->map, a, b), status == LEDGE_OK);
    assert_int_equal(ledge_sight(here->map, b, a), status == LEDGE_OK);
    return status == LEDGE_NO_SIGHT;
}

static bool ask_sight_many(setting *here) {
    enum { PAIRS = 70 };
    ledge_point eyes[PAIRS], targets[PAIRS];
    uint8_t clear[PAIRS];
    for (size_t i = 0; i < PAIRS; i++) {
        eyes[i] = any_point(here);
        targets[i] = any_point(here);
    }
    ledge_sight_many(here->map, eyes, targets, PAIRS, clear);
    for (size_t i = 0; i < PAIRS; i++) {
        report_question("sight_many " AT " to " AT, XYZ(eyes[i]), XYZ(targets[i]));
        assert_int_equal(clear[i], ref_sight(here->place, eyes[i], targets[i], NULL) == LEDGE_OK);
    }
    return clear[0];
}

static bool ask_stepped(setting *here) {
    ledge_point a = any_point(here), b = any_point(here), got = {0}, wanted = {0};
    report_question("sight_stepped " AT " to " AT, XYZ(a), XYZ(b));
    ledge_status status = ref_stepped(here->place, a, b, &wanted);
    assert_status(ledge_sight_stepped(here->map, a, b, &got), status);
    assert_point(got, wanted);
    return status == LEDGE_NO_SIGHT;
}

static bool ask_lob(setting *here) {
    ledge_point a = any_point(here), b = any_point(here), got = {0}, wanted = {0};
    int32_t apex =
        one_in(&here->random, 50) ? LEDGE_MAX_APEX : between(here, 0, 6 * here->place->cell_size);
    report_question("lob " AT " to " AT " apex %d", XYZ(a), XYZ(b), apex);
    ledge_status status = ref_lob(here->place, a, 0, b, 0, apex, &wanted);
    assert_status(ledge_lob(here->map, a, b, apex, &got), status);
    assert_point(got, wanted);
    assert_status(ledge_lob(here->map, b, a, apex, NULL), status);
    return status == LEDGE_NO_SIGHT;
}

static bool ask_cover(setting *here) {
    ledge_point eye = any_point(here), feet = any_point(here);
    if (ref_sight(here->place, eye, feet, NULL) == LEDGE_OUTSIDE) return false;
    ledge_body body = LEDGE_BODY_INIT;
    body.height = between(here, 1, 24);
    report_question("cover from " AT " of " AT " height %d", XYZ(eye), XYZ(feet), body.height);
    int32_t got, wanted = 0;
    for (int32_t up = 0; up < body.height; up++)
        wanted += ref_lob(here->place, eye, 0, feet, up, 0, NULL) != LEDGE_OK;
    assert_status(ledge_cover(here->map, eye, feet, &body, &got), LEDGE_OK);
    assert_int_equal(got, wanted);
    return wanted > 0 && wanted < body.height;
}

static bool ask_view(setting *here) {
    const world *place = here->place;
    static ledge_point got[8192];
    ledge_point eye = any_point(here);
    int32_t radius = between(here, 0, 12), target_eye = between(here, 0, 2 * place->cell_size);
    size_t count, seen = 0;
    if (!ref_on_map(place, eye.x, eye.y)) return false;
    report_question("view " AT " radius %d target_eye %d", XYZ(eye), radius, target_eye);
    assert_status(ledge_view(here->map, eye, radius, target_eye, got, COUNT(got), &count),
                  LEDGE_OK);
    for (int32_t cell = 0; cell < place->width * place->height; cell++) {
        ledge_point at = {cell % place->width, cell / place->width, eye.z};
        if (ref_distance_squared(eye, at, 1) > (ref_wide)radius * radius) continue;
        ref_column column = ref_solids(place, at.x, at.y, LEDGE_STOPS_BODIES);
        for (int32_t i = 0; i < column.count && column.solids[i].top != REF_FAR; i++) {
            at.z = (int32_t)column.solids[i].top;
            if (ref_ray(place, LEDGE_STOPS_SIGHT, eye, 0, at, target_eye, 0, NULL) != LEDGE_OK)
                continue;
            if (seen == count) fail_msg(AT " is missing", XYZ(at));
            assert_point(got[seen++], at);
        }
    }
    assert_int_equal(count, seen);
    return seen > 20;
}

#define REACH "reach %d range %d up %d down %d"
#define REACH_PARTS(reach) (reach).shape, (reach).range, (reach).up, (reach).down

static bool ask_attack(setting *here) {
    const world *place = here->place;
    ledge_point a = any_point(here), b = any_point(here), got = {0}, wanted = {0};
    ledge_body body = any_body(here);
    ledge_reach reach = random_reach(&here->random, place);
    int32_t eye = one_in(&here->random, 2) ? LEDGE_DEFAULT : between(here, 0, 4 * place->cell_size);
    int32_t width = random_width(&here->random, here->features);
    if (one_in(&here->random, 4)) reach.range = INT32_MAX;
    if (one_in(&here->random, 30)) body.eye = INT32_MAX;
    report_body(&body);
    report_question("attack " AT " to " AT " target_eye %d target_width %d " REACH, XYZ(a), XYZ(b),
                    eye, width, REACH_PARTS(reach));
    ledge_status status = ref_attack_wide(place, a, b, &body, &reach, eye, width, &wanted);
    assert_status(ledge_attack_wide(here->map, a, b, &body, &reach, eye, width, &got), status);
    if (status == LEDGE_NO_SIGHT) assert_point(got, wanted);
    assert_status(ledge_attack_wide(here->map, a, b, &body, &reach, eye, width, NULL), status);
    if (width == 1) assert_status(ledge_attack(here->map, a, b, &body, &reach, eye, NULL), status);
    assert_status(ledge_in_reach(here->map, a, b, &reach),
                  ref_reach(place, a, b, &reach) ? LEDGE_OK : LEDGE_OUT_OF_REACH);
    if (eye == LEDGE_DEFAULT || reach.shape != LEDGE_SPHERE) return false;

    ledge_body attacker = ref_body(place, &body), target = LEDGE_BODY_INIT;
    target.eye = eye;
    target.width = width;
    assert_status(
        ledge_attack_wide(here->map, b, a, &target, &reach, attacker.eye, attacker.width, NULL),
        status);
    return status == LEDGE_OK && ref_lob(place, a, attacker.eye, b, eye, 0, NULL) != LEDGE_OK;
}

static bool ask_attack_many(setting *here) {
    enum { CROWD = 300 };
    const world *place = here->place;
    ledge_point from = any_point(here), feet[CROWD];
    if (!ref_on_map(place, from.x, from.y)) return false;
    int32_t eyes[CROWD];
    for (size_t i = 0; i < CROWD; i++) {
        feet[i] = any_point(here);
        eyes[i] = one_in(&here->random, 50) ? INT32_MAX : between(here, 0, 2 * place->cell_size);
    }
    ledge_body body = any_body(here);
    ledge_reach reach = random_reach(&here->random, place);
    int32_t like_eye = one_in(&here->random, 2) ? LEDGE_DEFAULT : 1;
    int32_t width = random_width(&here->random, here->features);
    ledge_targets targets = {feet, one_in(&here->random, 2) ? eyes : NULL, 0, CROWD};
    size_t got[CROWD], count, found = 0;
    assert_status(width == 1 ? ledge_attack_many(here->map, from, &targets, &body, &reach, like_eye,
                                                 got, &count)
                             : ledge_attack_many_wide(here->map, from, &targets, &body, &reach,
                                                      like_eye, width, got, &count),
                  LEDGE_OK);
    for (size_t i = 0; i < CROWD; i++) {
        int32_t eye = targets.eyes ? eyes[i] : like_eye;
        bool is_hit = found < count && got[found] == i;
        found += is_hit;
        if (is_hit == !ref_attack_wide(place, from, feet[i], &body, &reach, eye, width, NULL))
            continue;
        report_question("attack_many " AT " to " AT " target_eye %d target_width %d " REACH,
                        XYZ(from), XYZ(feet[i]), eye, width, REACH_PARTS(reach));
        fail_msg("target %zu is wrongly %s", i, is_hit ? "hit" : "spared");
    }
    assert_int_equal(count, found);
    return count > 0;
}

static int32_t nearest_in_footprint(int32_t at, int32_t width, int32_t to) {
    int32_t low = at - (width - 1) / 2, high = at + width / 2;
    return to < low ? low : to > high ? high : to;
}

static bool ask_attack_box(setting *here) {
    const world *place = here->place;
    ledge_point from = any_point(here);
    if (!ref_on_map(place, from.x, from.y)) return false;
    ledge_body given = any_body(here), body = ref_body(place, &given);
    ledge_box gate = random_box_with(&here->random, place, here->features);
    ledge_reach reach = random_reach(&here->random, place);
    report_question("attack_box " AT " at %d,%d %dx%d z %d..%d flags %#x " REACH, XYZ(from), gate.x,
                    gate.y, gate.w, gate.h, gate.bottom, gate.top, gate.flags, REACH_PARTS(reach));
    int32_t nearest_z = from.z < gate.bottom ? gate.bottom
                        : from.z >= gate.top ? gate.top - 1
                                             : from.z;
    ledge_status wanted = LEDGE_OUT_OF_REACH;
    for (int32_t cell = 0; cell < gate.w * gate.h && wanted != LEDGE_OK; cell++) {
        ledge_point target = {gate.x + cell % gate.w, gate.y + cell / gate.w, nearest_z};
        ledge_point near = {nearest_in_footprint(from.x, body.width, target.x),
                            nearest_in_footprint(from.y, body.width, target.y), from.z};
        if (!ref_reach(place, near, target, &reach)) continue;
        for (target.z = gate.bottom; target.z < gate.top && wanted != LEDGE_OK; target.z++)
            wanted = ref_lob(place, near, body.eye, target, 0, 0, NULL);
    }
    ledge_map *instance;
    assert_status(ledge_map_fork(here->map, &instance), LEDGE_OK);
    assert_status(ledge_add_box(instance, "gate", &gate), LEDGE_OK);
    assert_status(ledge_attack_box(instance, from, "gate", &given, &reach, NULL), wanted);
    ledge_map_close(instance);
    return wanted == LEDGE_NO_SIGHT;
}

/* Each question, and how often to ask it in each world. */
#define EACH_QUESTION(X)                                                                           \
    X(floor, QUESTIONS)                                                                            \
    X(floor_for, QUESTIONS)                                                                        \
    X(solids, QUESTIONS)                                                                           \
    X(fits, QUESTIONS)                                                                             \
    X(nearest_fit, QUESTIONS / 4)                                                                  \
    X(land, QUESTIONS / 2)                                                                         \
    X(step, 2 * QUESTIONS)                                                                         \
    X(jump, 2 * QUESTIONS)                                                                         \
    X(walk_line, QUESTIONS)                                                                        \
    X(push_line, QUESTIONS)                                                                        \
    X(move_to, QUESTIONS)                                                                          \
    X(check_route, QUESTIONS / 4)                                                                  \
    X(moves, QUESTIONS)                                                                            \
    X(sight, QUESTIONS)                                                                            \
    X(sight_many, 2)                                                                               \
    X(stepped, QUESTIONS)                                                                          \
    X(lob, QUESTIONS)                                                                              \
    X(cover, QUESTIONS / 4)                                                                        \
    X(view, 4)                                                                                     \
    X(attack, 2 * QUESTIONS)                                                                       \
    X(attack_many, 2)                                                                              \
    X(attack_box, QUESTIONS / 15)

#define DEFINE_TEST(name, questions)                                                               \
    static void name##_agrees(void **state) {                                                      \
        (void)state;                                                                               \
        ask_everywhere(ask_##name, questions);                                                     \
    }
EACH_QUESTION(DEFINE_TEST)

#define LIST_TEST(name, questions) seeded_test(name##_agrees),

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {EACH_QUESTION(LIST_TEST)};
    return run_chosen_tests(tests, argc, argv);
}
