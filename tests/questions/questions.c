#include "questions/questions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : contradiction(#condition, __LINE__))

static void contradiction(const char *condition, int line) {
    (void)fprintf(stderr, "questions.c:%d: not so: %s\n", line, condition);
    abort();
}

enum { BATCH = 40, MOST_SEEN = 600 };

/* The values of one question. Each kind takes those that it needs. */
typedef struct question {
    ledge_point from, to;
    ledge_body body;
    ledge_reach reach;
    ledge_search_options options;
    ledge_filter filter;
    int32_t eye, width, amount, limit, variant;
    char name[2];
} question;

static void fold(asker *self, int64_t value) {
    self->hash = (self->hash ^ (uint64_t)value) * 0x9E3779B97F4A7C15U + 1;
    self->hash ^= self->hash >> 29;
}

static void fold_points(asker *self, const ledge_point *points, size_t count) {
    fold(self, (int64_t)count);
    for (size_t i = 0; i < count; i++) {
        fold(self, points[i].x);
        fold(self, points[i].y);
        fold(self, points[i].z);
    }
}

/* These pass the status on, and fold what comes with it. */
static ledge_status with_point(asker *self, ledge_status status, const ledge_point *point) {
    if (status == LEDGE_OK || status == LEDGE_NO_SIGHT) fold_points(self, point, 1);
    return status;
}

static ledge_status with_move(asker *self, ledge_status status, const ledge_move *move) {
    if (status >= LEDGE_FIRST_ERROR) return status;
    fold_points(self, &move->at, 1);
    fold_points(self, &(ledge_point){move->surface, move->fall, move->landing}, 1);
    fold(self, move->measure);
    return status;
}

static ledge_status with_floors(asker *self, ledge_status status, const ledge_floors *floors) {
    if (status == LEDGE_OK) fold_points(self, floors->points, floors->count);
    return status;
}

static ledge_status ask_footing(asker *self, const question *q) {
    ledge_point floor = q->from;
    int32_t surface = 0;
    fold(self, with_point(self, ledge_floor(self->map, &floor), &floor));
    fold(self, ledge_surface(self->map, q->from, &surface));
    fold(self, surface);
    floor = q->from;
    fold(self, with_point(self, ledge_floor_for(self->map, &floor, &q->body, &surface), &floor));
    fold(self, surface);
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count;
    fold(self, ledge_solids(self->map, q->to.x, q->to.y, q->variant % 3, solids, &count));
    for (size_t i = 0; i < count; i++)
        fold_points(self, &(ledge_point){solids[i].bottom, solids[i].top, solids[i].surface}, 1);
    ledge_box gate = roll_box(&self->numbers, q->to, ledge_map_cell_size(self->map));
    if (q->variant > 4) gate.flags = roll_box_flags(&self->numbers);
    fold(self, ledge_fits(self->map, q->from, &q->body, q->variant % 2 ? &gate : NULL));
    return with_point(self, ledge_nearest_fit(self->map, q->from, &q->body, q->amount, &floor),
                      &floor);
}

static ledge_status ask_parts(asker *self, const question *q) {
    ledge_link link;
    if (ledge_map_link(self->map, q->amount, &link) == LEDGE_OK) {
        fold_points(self, &link.from, 1);
        fold_points(self, &link.to, 1);
        fold_points(self, &(ledge_point){link.kind, link.cost, (int32_t)link.flags}, 1);
    }
    fold(self, ledge_bodies_share_tables(self->map, &q->body, &self->walker));
    ledge_box boxes[8];
    size_t capacity = (size_t)q->variant, count = 0;
    ledge_box *room = boxes + 8 - capacity;
    ledge_status status = ledge_thin_boxes(self->map, q->to.x, q->to.y, room, capacity, &count);
    for (size_t i = 0; status == LEDGE_OK && i < count; i++)
        fold_points(self, &(ledge_point){room[i].bottom, room[i].top, (int32_t)room[i].flags}, 1);
    return status;
}

static ledge_status ask_world(asker *self, const question *q) {
    int64_t world[3] = {(int64_t)q->to.x * q->limit, (int64_t)q->to.y * q->eye,
                        (int64_t)q->to.z * q->from.z};
    ledge_point point;
    fold(self, with_point(self, ledge_world_to_point(self->map, world, &point), &point));
    ledge_status status = ledge_point_to_world(self->map, q->from, world);
    for (int axis = 0; axis < 3 && status == LEDGE_OK; axis++) fold(self, world[axis]);
    return status;
}

static ledge_status ask_sight(asker *self, const question *q) {
    ledge_point hit = {0, 0, 0};
    bool clear = ledge_sight(self->map, q->from, q->to);
    REQUIRE(clear == ledge_sight(self->map, q->to, q->from));
    ledge_status status = with_point(self, ledge_ray(self->map, q->from, q->to, &hit), &hit);
    REQUIRE(clear == (status == LEDGE_OK));
    fold(self, with_point(self, ledge_sight_stepped(self->map, q->from, q->to, &hit), &hit));
    fold(self, with_point(self, ledge_lob(self->map, q->from, q->to, q->limit, &hit), &hit));
    int32_t hidden = 0;
    fold(self, ledge_cover(self->map, q->from, q->to, &q->body, &hidden));
    fold(self, hidden);
    return status;
}

static ledge_status ask_many(asker *self, const question *q) {
    ledge_point eyes[BATCH], targets[BATCH];
    int32_t heights[BATCH];
    size_t count = (size_t)roll(&self->numbers, 0, BATCH), hits[BATCH], hit_count = 0;
    for (size_t i = 0; i < count; i++) {
        eyes[i] = roll_point(&self->numbers, self->map, q->to, 4);
        targets[i] = roll_point(&self->numbers, self->map, q->from, 12);
        heights[i] = roll_wild(&self->numbers, 0, 40);
    }
    uint8_t clear[BATCH];
    ledge_sight_many(self->map, eyes, targets, count, clear);
    for (size_t i = 0; i < count; i++) {
        REQUIRE(clear[i] == ledge_sight(self->map, eyes[i], targets[i]));
        fold(self, clear[i]);
    }
    ledge_targets crowd = {targets, q->variant % 2 ? heights : NULL, 0, count};
    ledge_status status = ledge_attack_many_wide(self->map, q->from, &crowd, &q->body, &q->reach,
                                                 q->eye, q->width, hits, &hit_count);
    for (size_t i = 0; status == LEDGE_OK && i < hit_count; i++) fold(self, (int64_t)hits[i]);
    return status;
}

static ledge_status ask_attack(asker *self, const question *q) {
    ledge_point hit = {0, 0, 0};
    fold(self, ledge_in_reach(self->map, q->from, q->to, &q->reach));
    fold(self,
         with_point(self, ledge_attack_box(self->map, q->from, q->name, &q->body, &q->reach, &hit),
                    &hit));
    ledge_status status =
        ledge_attack(self->map, q->from, q->to, &q->body, &q->reach, q->eye, &hit);
    REQUIRE(status == ledge_attack(self->map, q->from, q->to, &q->body, &q->reach, q->eye, NULL));
    fold(self, with_point(self, status, &hit));
    return with_point(
        self,
        ledge_attack_wide(self->map, q->from, q->to, &q->body, &q->reach, q->eye, q->width, &hit),
        &hit);
}

static ledge_status ask_view(asker *self, const question *q) {
    ledge_point floors[MOST_SEEN];
    size_t capacity = (size_t)roll(&self->numbers, 0, MOST_SEEN), count = 0;
    /* At the end of the array, so that a sanitizer sees any write past the capacity. */
    ledge_point *room = floors + MOST_SEEN - capacity;
    ledge_status status = ledge_view(self->map, q->from, q->amount, q->eye, room, capacity, &count);
    if (status != LEDGE_OK && status != LEDGE_SHORT_BUFFER) return status;
    fold(self, (int64_t)count);
    fold_points(self, room, count < capacity ? count : capacity);
    return status;
}

static ledge_status ask_move(asker *self, const question *q) {
    int32_t dx = roll_wild(&self->numbers, -1, 1), dy = roll_wild(&self->numbers, -1, 1);
    ledge_progress progress;
    ledge_status status = (q->variant % 2 ? ledge_push_line : ledge_walk_line)(
        self->map, q->from, q->to.x, q->to.y, &q->body, q->options.filter, &progress);
    fold(self, with_move(self, status, &progress.move));
    status = ledge_check_route(self->map, q->from, &q->to, 1, &q->body, NULL, &progress);
    fold(self, with_move(self, status, &progress.move));
    status = (q->variant % 2 ? ledge_jump : ledge_step)(self->map, q->from, dx, dy, &q->body,
                                                        &progress.move);
    return with_move(self, status, &progress.move);
}

static ledge_status ask_moves(asker *self, const question *q) {
    ledge_move start, move;
    ledge_status status = with_move(self, ledge_land(self->map, q->from, &q->body, &start), &start);
    fold(self,
         with_move(self,
                   ledge_move_to(self->map, q->from, q->to, &q->body, q->options.filter, &move),
                   &move));
    ledge_edge moves[BATCH];
    size_t capacity = (size_t)roll(&self->numbers, 0, BATCH), count = 0;
    ledge_edge *room = moves + BATCH - capacity;
    ledge_status listed = ledge_moves(self->map, q->from, &q->body, room, capacity, &count);
    REQUIRE(status == (listed == LEDGE_SHORT_BUFFER ? LEDGE_OK : listed));
    for (size_t i = 0; listed == LEDGE_OK && i < count; i++) {
        REQUIRE(ledge_move_to(self->map, start.at, room[i].end, &q->body, NULL, &move) == LEDGE_OK);
        REQUIRE(move.landing != LEDGE_LANDING_FATAL);
        fold_points(self, &room[i].end, 1);
        fold(self, room[i].kind);
        fold(self, room[i].cost);
    }
    return listed;
}

static ledge_status find_route(asker *self, const question *q, const ledge_search_options *options,
                               ledge_route *route) {
    if (q->variant % 4)
        return ledge_path(self->map, self->search, q->from, q->to, &q->body, options, route);
    return ledge_path_to_attack(self->map, self->search, q->from, q->to, &q->body, &q->reach,
                                q->eye, options, route);
}

/* Gives the floor where the route ends. */
static ledge_point check_route(asker *self, const question *q, const ledge_route *route) {
    ledge_move start;
    ledge_progress progress;
    REQUIRE(ledge_land(self->map, q->from, &q->body, &start) == LEDGE_OK);
    REQUIRE(ledge_check_route(self->map, start.at, route->steps, route->count, &q->body,
                              q->options.filter, &progress) == LEDGE_OK);
    REQUIRE(progress.move.landing != LEDGE_LANDING_FATAL);
    fold(self, route->cost);
    fold_points(self, route->steps, route->count);
    for (size_t i = 0; i < route->count; i++) fold(self, ledge_route_moves(self->search)[i]);
    ledge_point waypoints[MOST_SEEN];
    size_t count = route->count < MOST_SEEN ? route->count : MOST_SEEN;
    REQUIRE(ledge_waypoints(self->map, start.at, route->steps, count, &q->body, q->options.filter,
                            waypoints, &count) == LEDGE_OK);
    fold_points(self, waypoints, count);
    return progress.move.at;
}

static ledge_status ask_path(asker *self, const question *q) {
    ledge_route route, plain;
    ledge_point end = q->from;
    if (q->variant == 7) ledge_search_trim(self->search, (size_t)q->limit);
    ledge_status status = find_route(self, q, &q->options, &route);
    if (status == LEDGE_OK || status == LEDGE_BUDGET || status == LEDGE_NEAREST)
        end = check_route(self, q, &route);
    if (!q->options.tables || status == LEDGE_BUDGET || status >= LEDGE_FIRST_ERROR) return status;

    ledge_search_options unprepared = q->options;
    unprepared.tables = NULL;
    unprepared.budget = LEDGE_NO_LIMIT;
    ledge_status again = find_route(self, q, &unprepared, &plain);
    if (again == LEDGE_OUT_OF_MEMORY || again == LEDGE_SCRATCH_FULL) return again;
    REQUIRE(again == status && plain.cost == route.cost);
    if (status == LEDGE_NEAREST && plain.count > 0)
        REQUIRE(memcmp(&plain.steps[plain.count - 1], &end, sizeof end) == 0);
    return status;
}

static ledge_status ask_flood(asker *self, const question *q) {
    ledge_floors floors;
    ledge_point floor;
    if (q->variant % 2)
        return with_floors(
            self,
            ledge_flood(self->map, self->search, q->from, &q->body, q->limit, &q->options, &floors),
            &floors);
    return with_point(self,
                      ledge_random_floor(self->map, self->search, q->from, &q->body, q->limit,
                                         self->hash, &q->options, &floor),
                      &floor);
}

static ledge_status ask_field(asker *self, const question *q) {
    ledge_status status = ledge_field_build(self->map, self->search, q->to, &q->body, q->limit,
                                            &q->options, self->field);
    ledge_point next;
    int64_t cost = 0;
    if (status == LEDGE_BAD_ARGUMENT) return status;
    fold(self, with_point(self, ledge_field_toward(self->field, q->from, &next, &cost), &next));
    fold(self, cost);
    fold(self, with_point(self, ledge_field_away(self->field, q->from, &next), &next));
    return status;
}

static ledge_status ask_audit(asker *self, const question *q) {
    ledge_floors floors;
    ledge_search_options options = q->options;
    if (roll(&self->numbers, 0, 15) && (uint32_t)options.budget > 3000)
        options.budget = 3000; /* for speed */
    ledge_status status =
        q->variant % 2 ? ledge_traps(self->map, self->search, q->from, &q->body, &options, &floors)
                       : ledge_perches(self->map, self->search, q->from, &q->body, NULL, &q->reach,
                                       &options, &floors);
    return with_floors(self, status, &floors);
}

static ledge_status change_cells(asker *self, const question *q, ledge_box area) {
    if (q->amount % 4 == 0)
        return ledge_restore_cells(self->instance, area.x, area.y, area.w, area.h);
    int32_t ground = q->amount == 1  ? LEDGE_GROUND_VOID
                     : q->amount < 6 ? LEDGE_GROUND_WALL
                                     : area.bottom;
    return ledge_set_cells(self->instance, area.x, area.y, area.w, area.h, ground, area.surface);
}

/* Now and then all the changes go, so that the plain map gets its share of questions. */
static ledge_status change_map(asker *self, const question *q) {
    ledge_box box = roll_box(&self->numbers, q->to, ledge_map_cell_size(self->map));
    ledge_map *copy = NULL;
    ledge_status status = LEDGE_OK;
    switch (q->variant) {
    case 0: return ledge_open_door(self->instance, q->name);
    case 1: return ledge_shut_door(self->instance, q->name);
    case 2:
        status = ledge_map_fork(self->instance, &copy);
        if (status != LEDGE_OK) return status;
        if (self->map == self->instance) self->map = copy;
        ledge_map_close(self->instance);
        self->instance = copy;
        return status;
    case 3:
        for (char name[] = "0"; name[0] <= '9'; name[0]++)
            if (ledge_remove_box(self->instance, name) == LEDGE_OUT_OF_MEMORY)
                return LEDGE_OUT_OF_MEMORY;
        return ledge_restore_cells(self->instance, 0, 0, ledge_map_width(self->map),
                                   ledge_map_height(self->map));
    case 4: return change_cells(self, q, box);
    case 5:
        box.flags = roll_box_flags(&self->numbers);
        return ledge_add_box(self->instance, q->name, &box);
    default: return ledge_add_box(self->instance, q->name, &box);
    }
}

static bool is_free(void *context, ledge_point floor) {
    (void)context;
    return (floor.x * 7 + floor.y * 3 + floor.z) % 11 != 0;
}

static void roll_question(asker *self, question *q) {
    static const int32_t spreads[] = {1, 6, 14, 14, 40, 70, 300, 14};
    dice *numbers = &self->numbers;
    int32_t cell_size = ledge_map_cell_size(self->map);
    q->from = roll_point(numbers, self->map, (ledge_point){0, 0, 0}, LEDGE_MAX_SIDE);
    q->to = roll_point(numbers, self->map, q->from, spreads[roll(numbers, 0, 7)]);
    q->reach = roll_reach(numbers, cell_size);
    q->eye = roll(numbers, 0, 1) ? roll_wild(numbers, 0, 3 * cell_size) : LEDGE_DEFAULT;
    q->amount = roll_wild(numbers, 0, 20);
    q->limit = roll_wild(numbers, 0, 1200);
    q->variant = roll(numbers, 0, 7);
    q->name[0] = (char)roll(numbers, '0', '9');
    q->options = (ledge_search_options)LEDGE_SEARCH_OPTIONS_INIT;
    q->filter.allow = is_free;
    if (roll(numbers, 0, 7) == 1) q->options.filter = &q->filter;
    if (roll(numbers, 0, 3) == 1) q->options.budget = roll_wild(numbers, 0, 500);
    if (roll(numbers, 0, 5) == 1) q->options.limit = roll_wild(numbers, 0, 2000);
    if (roll(numbers, 0, 5) == 1) q->options.flags = LEDGE_SEARCH_NEAREST;
    q->width = q->options.target_width = roll(numbers, 0, 3) == 1 ? roll_wild(numbers, 1, 4) : 1;
    bool stranger = roll(numbers, 0, 2) == 1;
    q->body = stranger ? roll_body(numbers, cell_size) : self->walker;
    if (!stranger) q->options.tables = self->tables;
}

ledge_status ask_anything(asker *self) {
    static ledge_status (*const kinds[])(asker *, const question *) = {
        ask_footing, ask_world, ask_sight, ask_sight,  ask_many,  ask_attack,
        ask_view,    ask_move,  ask_move,  ask_path,   ask_path,  ask_path,
        ask_flood,   ask_field, ask_audit, change_map, ask_parts, ask_moves};
    question q;
    memset(&q, 0, sizeof q);
    int32_t kind = roll(&self->numbers, 0, (int32_t)(sizeof kinds / sizeof *kinds) - 1);
    roll_question(self, &q);
    ledge_status status = kinds[kind](self, &q);
    REQUIRE(strcmp(ledge_status_name(status), "unknown_status") != 0);
    fold(self, status);
    self->answered += status == LEDGE_OK;
    return status;
}

ledge_status asker_start(asker *self, const ledge_map *map, dice numbers, size_t scratch_cap) {
    *self = (asker){.numbers = numbers, .walker = LEDGE_BODY_INIT};
    ledge_status status = ledge_map_fork(map, &self->instance);
    self->map = self->instance;
    if (status == LEDGE_OK) status = ledge_search_create(scratch_cap, &self->search);
    return status == LEDGE_OK ? ledge_field_create(scratch_cap, &self->field) : status;
}

void asker_finish(asker *self) {
    ledge_field_destroy(self->field);
    ledge_search_destroy(self->search);
    ledge_map_close(self->instance);
}
