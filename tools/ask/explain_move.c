/* Floors, steps and paths, in words. */
#include "ask/question.h"
#include "common/files.h"
#include "cutoff/cutoff.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static ledge_status explain_wide_footing(const ledge_map *map, ledge_status status,
                                         ledge_point point, int32_t width) {
    g_autofree char *part =
        g_strdup_printf("part of a body %d wide at %d,%d", width, point.x, point.y);
    switch (status) {
    case LEDGE_OUTSIDE:
        return say(status, "%s is off the map, whose cells run from 0,0 to %d,%d", part,
                   ledge_map_width(map) - 1, ledge_map_height(map) - 1);
    case LEDGE_WALL: return say(status, "%s is in a wall", part);
    case LEDGE_VOID: return say(status, "%s has nothing below it", part);
    case LEDGE_BURIED:
        return say(status, "%s is inside a solid whose top is more than a step above %d", part,
                   point.z);
    default: return say(status, "the cells under a body %d wide have too many solids", width);
    }
}

ledge_status explain_footing(const ledge_map *map, ledge_status status, ledge_point point,
                             int32_t width) {
    if (width > 1) return explain_wide_footing(map, status, point, width);
    ledge_point floor = point;
    switch (status) {
    case LEDGE_OUTSIDE:
        return say(status, "%d,%d is off the map, whose cells run from 0,0 to %d,%d", point.x,
                   point.y, ledge_map_width(map) - 1, ledge_map_height(map) - 1);
    case LEDGE_WALL: return say(status, "%d,%d is solid at every height", point.x, point.y);
    case LEDGE_BURIED:
        (void)ledge_floor(map, &floor);
        return say(status,
                   POINT_FORMAT " is inside a solid whose top is at %d, more than a step up",
                   POINT_VALUES(point), floor.z);
    default:
        if (ledge_lowest_floor(map, &floor) != LEDGE_OK)
            return say(status, "%d,%d has nothing to stand on", point.x, point.y);
        return say(status, "nothing is below " POINT_FORMAT "; the cell's lowest floor is at %d",
                   POINT_VALUES(point), floor.z);
    }
}

/* Lists the thin boxes that belong to one cell, and face the other. */
static void print_border(const ledge_map *map, ledge_point cell, ledge_point other) {
    size_t count;
    g_autofree ledge_box *boxes = list_thin_boxes(map, cell.x, cell.y, &count);
    for (size_t i = 0; i < count; i++) {
        if ((boxes[i].flags & LEDGE_BOX_SIDES) !=
            LEDGE_BOX_SIDE(other.x - cell.x, other.y - cell.y))
            continue;
        g_autofree char *words = describe_thin_box(&boxes[i]);
        printf("  %s\n", words);
    }
}

static void print_cell(const ledge_map *map, ledge_point cell) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count;
    (void)ledge_solids(map, cell.x, cell.y, LEDGE_STOPS_BODIES, solids, &count);
    for (size_t i = 0; i < count; i++) {
        printf("  floor at %d, surface %s, ", solids[i].top, surface_name(solids[i].surface));
        if (i + 1 < count)
            printf("headroom %d\n", solids[i + 1].bottom - solids[i].top);
        else
            puts("open above");
    }
    for (int i = 0; i < 9; i++) {
        ledge_point neighbour = {cell.x + i % 3 - 1, cell.y + i / 3 - 1, 0};
        print_border(map, cell, neighbour);
        print_border(map, neighbour, cell);
    }
    ledge_link link;
    for (int32_t i = 0; ledge_map_link(map, i, &link) == LEDGE_OK; i++) {
        if ((link.from.x != cell.x || link.from.y != cell.y) &&
            (link.to.x != cell.x || link.to.y != cell.y))
            continue;
        g_autofree char *words = describe_link(&link);
        printf("  a link %s\n", words);
    }
}

ledge_status explain_floor(const question *asked) {
    ledge_point floor = asked->from.at;
    int32_t width = asked->body.width;
    ledge_status status = floor_under(asked->map, &floor, &asked->body, NULL);
    if (status != LEDGE_OK) return explain_footing(asked->map, status, asked->from.at, width);
    if (width > 1)
        (void)say(status, "a body %d wide rests at " POINT_FORMAT "; that one cell has", width,
                  POINT_VALUES(floor));
    else
        (void)say(status, "the floor is " POINT_FORMAT, POINT_VALUES(floor));
    print_cell(asked->map, floor);
    return status;
}

/* Explains the start's refusal, if it has one. */
static ledge_status judge_start(const question *asked, ledge_move *landed) {
    ledge_point from = asked->from.at;
    ledge_status status = ledge_land(asked->map, from, &asked->body, landed);
    return status == LEDGE_OK ? status
                              : explain_footing(asked->map, status, from, asked->body.width);
}

static ledge_status explain_end(const ledge_move *move) {
    return say(LEDGE_OK, "it ends at " POINT_FORMAT ", on surface %s, after a fall of %d (%s)",
               POINT_VALUES(move->at), surface_name(move->surface), move->fall,
               ledge_landing_name(move->landing));
}

ledge_status explain_land(const question *asked) {
    ledge_move move;
    ledge_status status = judge_start(asked, &move);
    return status == LEDGE_OK ? explain_end(&move) : status;
}

static ledge_status explain_wall(const question *asked) {
    ledge_point from = asked->from.at, to = asked->to.at, probe = to;
    if (floor_under(asked->map, &probe, &asked->body, NULL) == LEDGE_WALL)
        return explain_footing(asked->map, LEDGE_WALL, to, asked->body.width);
    (void)say(LEDGE_WALL, "the border is barred to a body %d high that steps up %d",
              asked->body.height, asked->body.step);
    print_border(asked->map, from, to);
    print_border(asked->map, to, from);
    return LEDGE_WALL;
}

static ledge_status explain_corner(const ledge_body *body, int32_t open) {
    if (body->directions == 4) return say(LEDGE_CORNER, "the body takes no diagonal step");
    if (open >= body->open_sides)
        return say(LEDGE_CORNER,
                   "a thin box bars a side of the diagonal, and neither side is open");
    return say(LEDGE_CORNER, "of the two cells beside the diagonal it needs %d open, and has %d",
               body->open_sides, open);
}

ledge_status explain_step(const question *asked) {
    ledge_move move;
    ledge_status status = judge_start(asked, &move);
    if (status == LEDGE_OK && move.landing == LEDGE_LANDING_FATAL) return explain_end(&move);
    if (status != LEDGE_OK) return status;
    const ledge_body *body = &asked->body;
    ledge_point from = asked->from.at, to = asked->to.at;
    status = (asked->jump ? ledge_jump : ledge_step)(asked->map, from, to.x - from.x, to.y - from.y,
                                                     body, &move);
    if (status == LEDGE_OK && asked->to.has_z && move.at.z != to.z) {
        ledge_move lower; /* a jump need not be the highest */
        if (!asked->jump || ledge_move_to(asked->map, from, to, body, NULL, &lower) != LEDGE_OK)
            return say(LEDGE_NOT_A_MOVE, "it ends at " POINT_FORMAT ", not at height %d",
                       POINT_VALUES(move.at), to.z);
        move = lower;
    }
    switch (status) {
    case LEDGE_OK: return explain_end(&move);
    case LEDGE_WALL: return explain_wall(asked);
    case LEDGE_TOO_HIGH:
        return say(status, "the rise is %d, and the body steps up %d and jumps %d%s", move.measure,
                   body->step, body->jump,
                   !asked->jump && move.measure <= body->jump ? "; try --jump" : "");
    case LEDGE_NO_HEADROOM:
        return say(status, "the gap is %d high, and the body needs %d", move.measure, body->height);
    case LEDGE_TOO_DEEP:
        return say(status, "the drop is %d, and the body takes at most %d", move.measure,
                   body->drop);
    case LEDGE_SURFACE:
        return say(status, "the body does not enter surface %s", surface_name(move.measure));
    case LEDGE_CORNER: return explain_corner(body, move.measure);
    default: return explain_footing(asked->map, status, to, body->width);
    }
}

/* Lists the steps, or only the jumps, the links, and the drops that are long or hurt. */
static void print_moves(const question *asked, ledge_point before, const ledge_route *route,
                        const uint8_t *kinds) {
    for (size_t i = 0; i < route->count; before = route->steps[i++]) {
        ledge_point to = route->steps[i];
        ledge_move move;
        (void)ledge_move_to(asked->map, before, to, &asked->body, NULL, &move);
        bool hurts = move.landing != LEDGE_LANDING_SAFE;
        bool drops = kinds[i] != LEDGE_MOVE_LINK && (hurts || move.fall > asked->body.step);
        if (kinds[i] == LEDGE_MOVE_STEP && !drops && !asked->list_steps) continue;
        printf("  step %zu to " POINT_FORMAT, i + 1, POINT_VALUES(to));
        if (kinds[i] == LEDGE_MOVE_LINK) printf(": a link");
        if (kinds[i] == LEDGE_MOVE_JUMP && to.z - before.z > asked->body.step)
            printf(": a jump of %d", to.z - before.z);
        else if (kinds[i] == LEDGE_MOVE_JUMP)
            printf(": a jump over a thin box");
        if (drops) printf(": a drop of %d%s", move.fall, hurts ? ", which hurts" : "");
        putchar('\n');
    }
}

static ledge_status explain_unreachable(const question *asked) {
    const ledge_body *body = &asked->body;
    cutoff_reason reason;
    char why[CUTOFF_WORDS] = "there is not enough memory to find out why";
    if (cutoff_explain_path(asked->map, asked->from.at, asked->to.at, body,
                            asked->has_reach ? &asked->reach : NULL, asked->target_eye,
                            asked->target_width, &reason) == LEDGE_OK)
        cutoff_words(&reason, body, why);
    return say(LEDGE_UNREACHABLE,
               "no way leads from " POINT_FORMAT " to %s" POINT_FORMAT
               " for a body %d high that steps up %d and jumps %d; %s",
               POINT_VALUES(asked->from.at), asked->has_reach ? "a place to attack " : "",
               POINT_VALUES(asked->to.at), body->height, body->step, body->jump, why);
}

static ledge_status explain_route(const question *asked, ledge_status status, ledge_point start,
                                  const ledge_route *route, const ledge_search *search) {
    const ledge_body *body = &asked->body;
    if (status >= LEDGE_FIRST_ERROR) return say(status, "the search could not be finished");
    if (status == LEDGE_UNREACHABLE) return explain_unreachable(asked);
    if (status == LEDGE_TOO_FAR) return say(status, "no way there costs %d or less", asked->limit);
    if (status != LEDGE_OK && status != LEDGE_BUDGET && status != LEDGE_NEAREST)
        return explain_footing(asked->map, status, asked->to.at, body->width);

    ledge_point end = route->count ? route->steps[route->count - 1] : start;
    (void)say(status, "%s%zu step%s to " POINT_FORMAT ", at a cost of %" PRId64 " (%.1f cells)",
              status == LEDGE_BUDGET    ? "the search ran out, and got "
              : status == LEDGE_NEAREST ? "as near as it can get is "
                                        : "",
              route->count, route->count == 1 ? "" : "s", POINT_VALUES(end), route->cost,
              (double)route->cost / LEDGE_COST_STRAIGHT);
    print_moves(asked, start, route, ledge_route_moves(search));
    return status;
}

ledge_status explain_path(const question *given) {
    ledge_move start;
    ledge_status status = judge_start(given, &start);
    if (status != LEDGE_OK) return status;
    question settled = *given, *asked = &settled;
    int32_t width = asked->has_reach ? asked->target_width : asked->body.width;
    status = settle_target(asked->map, &asked->to, width);
    if (status != LEDGE_OK && !asked->nearest)
        return explain_footing(asked->map, status, asked->to.at, width);
    if (status != LEDGE_OK) {
        asked->to.at.z = LEDGE_DEFAULT;
        asked->has_reach = false; /* nobody stands there to be attacked */
    }
    g_autoptr(ledge_search) search = NULL;
    ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
    options.budget = asked->budget;
    options.limit = asked->limit;
    options.target_width = asked->target_width;
    options.flags = asked->nearest ? LEDGE_SEARCH_NEAREST : 0;
    ledge_point from = asked->from.at, to = asked->to.at;
    ledge_route route = {0};
    status = ledge_search_create(0, &search);
    if (status == LEDGE_OK && asked->has_reach)
        status = ledge_path_to_attack(asked->map, search, from, to, &asked->body, &asked->reach,
                                      asked->target_eye, &options, &route);
    else if (status == LEDGE_OK)
        status = ledge_path(asked->map, search, from, to, &asked->body, &options, &route);
    return explain_route(asked, status, start.at, &route, search);
}
