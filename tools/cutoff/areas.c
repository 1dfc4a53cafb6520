/* Floods the map area by area, always across the lowest border that is left. This is Prim's
 * algorithm, so the highest border on the way to each floor is as low as it can be. */
#include "cutoff/areas.h"

#include <stdlib.h>

enum { KEPT_SCRATCH = 1 << 22 /* bytes: most areas are far smaller than the first */ };

static int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* The items with room for one more, or NULL. */
static void *with_room(void *items, size_t count, size_t *capacity, size_t size) {
    if (count < *capacity) return items;
    size_t wanted = count + count / 2 + 16;
    void *grown = wanted < SIZE_MAX / size ? realloc(items, wanted * size) : NULL;
    if (grown) *capacity = wanted;
    return grown;
}

static ledge_status append(border_list *list, border item) {
    border *items = with_room(list->items, list->count, &list->capacity, sizeof item);
    if (!items) return LEDGE_OUT_OF_MEMORY;
    list->items = items;
    items[list->count++] = item;
    return LEDGE_OK;
}

/* Among equals a straight border is the plainer one to show. */
static bool comes_before(const border *a, const border *b) {
    if (a->need != b->need) return a->need < b->need;
    bool a_straight = a->from.x == a->to.x || a->from.y == a->to.y,
         b_straight = b->from.x == b->to.x || b->from.y == b->to.y;
    if (a_straight != b_straight) return a_straight;
    return a->from.y != b->from.y ? a->from.y < b->from.y : a->from.x < b->from.x;
}

static ledge_status heap_push(border_list *heap, border item) {
    ledge_status status = append(heap, item);
    if (status != LEDGE_OK) return status;
    size_t i = heap->count - 1;
    for (; i > 0 && comes_before(&item, &heap->items[(i - 1) / 2]); i = (i - 1) / 2)
        heap->items[i] = heap->items[(i - 1) / 2];
    heap->items[i] = item;
    return LEDGE_OK;
}

static border heap_pop(border_list *heap) {
    border *items = heap->items, first = items[0], last = items[--heap->count];
    size_t i = 0;
    for (size_t child; (child = 2 * i + 1) < heap->count; i = child) {
        child += child + 1 < heap->count && comes_before(&items[child + 1], &items[child]);
        if (!comes_before(&items[child], &last)) break;
        items[i] = items[child];
    }
    items[i] = last;
    return first;
}

static bool is_free(void *context, ledge_point floor) {
    const cutoff *cut = context;
    return cut->area_of[floor_number(&cut->floors, floor)] == 0;
}

static size_t cell_number(const cutoff *cut, ledge_point at) {
    return (size_t)at.y * (size_t)cut->floors.width + (size_t)at.x;
}

/* Whether a move from there might end in no area. Most floors are spared the asking. */
static bool is_on_rim(const cutoff *cut, ledge_point at) {
    const floor_table *table = &cut->floors;
    size_t cell = cell_number(cut, at);
    if (cut->link_ends && cut->link_ends[cell / 8] >> cell % 8 & 1) return true;
    int32_t left = larger(at.x - 1, 0), right = at.x + (at.x + 1 < table->width);
    for (int32_t y = larger(at.y - 1, 0); y <= at.y + 1 && y < table->height; y++)
        for (uint32_t i = floors_begin(table, left, y); i < floors_end(table, right, y); i++)
            if (cut->area_of[i] == 0) return true;
    return false;
}

/* Makes an area of the free floors that `body` gets to from `first`. */
static ledge_status flood_area(cutoff *cut, ledge_point first, const ledge_body *body, area found,
                               ledge_floors *floors) {
    area *areas = with_room(cut->areas, cut->area_count, &cut->area_capacity, sizeof found);
    if (!areas) return LEDGE_OUT_OF_MEMORY;
    cut->areas = areas;
    const ledge_filter filter = {is_free, cut};
    ledge_search_options options = LEDGE_SEARCH_OPTIONS_INIT;
    if (cut->area_count > 0) options.filter = &filter;
    ledge_status status =
        ledge_flood(cut->map, cut->search, first, body, LEDGE_NO_LIMIT, &options, floors);
    if (status != LEDGE_OK) return status;
    areas[cut->area_count++] = found;
    for (size_t i = 0; i < floors->count; i++)
        cut->area_of[floor_number(&cut->floors, floors->points[i])] = (uint32_t)cut->area_count;
    for (size_t i = 0; i < floors->count && status == LEDGE_OK; i++)
        if (is_on_rim(cut, floors->points[i]))
            status = append(&cut->rim, (border){.from = floors->points[i]});
    return status;
}

/* A thin box that rises to the greatest height is a wall, which no jump is meant to clear. */
static ledge_body climber(const cutoff *cut, int32_t z) {
    ledge_body body = cut->body;
    body.jump = larger(body.jump, LEDGE_MAX_HEIGHT - 1 - z);
    return body;
}

/* A body that no height stops, and that so moves as on the flat map. */
static ledge_body heedless(const cutoff *cut) {
    ledge_body body = climber(cut, cut->highest);
    body.height = 1;
    body.eye = 0;
    body.drop = body.fatal_fall = LEDGE_NO_LIMIT;
    return body;
}

void cutoff_judge(const cutoff *cut, const ledge_body *body, cutoff_reason *reason) {
    ledge_move move;
    reason->status = ledge_move_to(cut->map, reason->from, reason->to, body, NULL, &move);
    reason->measure = move.measure;
    if (reason->status != LEDGE_OK) return;
    /* A body may take these moves, but no search does: a fatal fall, or a diagonal beside one. */
    bool fatal = move.landing == LEDGE_LANDING_FATAL;
    reason->status = fatal ? LEDGE_TOO_DEEP : LEDGE_CORNER;
    reason->measure = fatal ? move.fall : 0;
    reason->to = move.at;
}

static cutoff_reason judge_past_jumps(const cutoff *cut, border crossed) {
    cutoff_reason reason = {.cause = CUTOFF_HEIGHTS, .from = crossed.from, .to = crossed.to};
    ledge_body body = climber(cut, crossed.from.z);
    cutoff_judge(cut, &body, &reason);
    return reason;
}

static int32_t first_need(const cutoff *cut, border found) {
    if (!cut->past_jumps) return larger(found.to.z - found.from.z, 0);
    cutoff_reason reason = judge_past_jumps(cut, found);
    if (reason.status == LEDGE_NO_HEADROOM) return cut->body.height - reason.measure;
    return reason.status == LEDGE_TOO_DEEP ? reason.measure : INT32_MAX;
}

static ledge_status scan_rim(cutoff *cut) {
    for (; cut->rim_scanned < cut->rim.count; cut->rim_scanned++) {
        border found = cut->rim.items[cut->rim_scanned];
        if (!is_on_rim(cut, found.from)) continue;
        ledge_body body = cut->past_jumps ? heedless(cut) : climber(cut, found.from.z);
        ledge_status status = list_moves(cut->map, found.from, &body, &cut->moves);
        for (size_t i = 0; i < cut->moves.count && status == LEDGE_OK; i++) {
            found.to = cut->moves.edges[i].end;
            if (!is_free(cut, found.to)) continue;
            found.need = first_need(cut, found);
            status = heap_push(&cut->heap, found);
        }
        if (status != LEDGE_OK) return status;
    }
    return LEDGE_OK;
}

/* The list already has room for these moves, since it has held those of a higher jump. */
static bool jump_crosses(cutoff *cut, border crossed, int32_t jump) {
    ledge_body body = cut->body;
    body.jump = jump;
    (void)list_moves(cut->map, crossed.from, &body, &cut->moves);
    for (size_t i = 0; i < cut->moves.count; i++) {
        ledge_point end = cut->moves.edges[i].end;
        if (end.x == crossed.to.x && end.y == crossed.to.y && end.z == crossed.to.z) return true;
    }
    return false;
}

/* The rise is enough, unless there is a fence to vault. */
static int32_t least_jump(cutoff *cut, border crossed) {
    if (jump_crosses(cut, crossed, crossed.need)) return crossed.need;
    int32_t fails = crossed.need, crosses = climber(cut, crossed.from.z).jump;
    while (crosses - fails > 1) {
        int32_t middle = fails + (crosses - fails) / 2;
        *(jump_crosses(cut, crossed, middle) ? &crosses : &fails) = middle;
    }
    return crosses;
}

static ledge_status cross(cutoff *cut, border crossed) {
    area found = {
        .start = cutoff_area_start(cut, cut->area_of[floor_number(&cut->floors, crossed.from)])};
    ledge_body body = cut->past_jumps ? heedless(cut) : cut->body;
    if (cut->past_jumps) {
        found.reason = judge_past_jumps(cut, crossed);
    } else {
        /* A step taller than the body would lift it onto what it now walks under. */
        bool step_serves = crossed.need <= body.height || !cut->has_overhangs;
        found.reason = (cutoff_reason){.cause = CUTOFF_RISE,
                                       .from = crossed.from,
                                       .to = crossed.to,
                                       .jump = crossed.need,
                                       .step = step_serves ? crossed.need : 0};
        cutoff_judge(cut, &body, &found.reason);
        body.jump = crossed.need;
    }
    ledge_floors floors;
    return flood_area(cut, crossed.to, &body, found, &floors);
}

ledge_status cutoff_next_area(cutoff *cut) {
    ledge_search_trim(cut->search, KEPT_SCRATCH);
    ledge_status status;
    while ((status = scan_rim(cut)) == LEDGE_OK) {
        if (cut->heap.count == 0) {
            if (cut->past_jumps) return LEDGE_UNREACHABLE;
            cut->past_jumps = true;
            cut->rim_scanned = 0;
            continue;
        }
        border lowest = heap_pop(&cut->heap);
        if (!is_free(cut, lowest.to)) continue;
        int32_t need = cut->past_jumps ? lowest.need : least_jump(cut, lowest);
        if (need == lowest.need) return cross(cut, lowest);
        lowest.need = need;
        if ((status = heap_push(&cut->heap, lowest)) != LEDGE_OK) break;
    }
    return status;
}

ledge_status cutoff_spread(cutoff *cut) {
    ledge_status status = LEDGE_OK;
    while (status == LEDGE_OK) status = cutoff_next_area(cut);
    return status == LEDGE_UNREACHABLE ? LEDGE_OK : status;
}

ledge_status cutoff_add_start(cutoff *cut, ledge_point start, ledge_floors *added) {
    *added = (ledge_floors){0};
    ledge_move landed;
    ledge_status status = ledge_land(cut->map, start, &cut->body, &landed);
    if (status != LEDGE_OK || !is_free(cut, landed.at)) return status;
    if (cut->past_jumps) cut->rim.count = cut->rim_scanned = 0;
    cut->past_jumps = false;
    free(cut->nearest);
    cut->nearest = NULL;
    return flood_area(cut, landed.at, &cut->body, (area){.start = landed.at}, added);
}

static ledge_status survey(cutoff *cut) {
    ledge_info info = LEDGE_INFO_INIT;
    ledge_status status = ledge_map_info(cut->map, &info);
    cut->highest = info.max;
    cut->has_overhangs = info.thin > 0;
    size_t cells = (size_t)info.width * (size_t)info.height;
    for (size_t i = 0; i < cells; i++)
        cut->has_overhangs |= cut->floors.starts[i + 1] - cut->floors.starts[i] > 1;
    if (status != LEDGE_OK || info.links == 0) return status;
    if (!(cut->link_ends = calloc(cells / 8 + 1, 1))) return LEDGE_OUT_OF_MEMORY;
    ledge_link link;
    for (int32_t i = 0; ledge_map_link(cut->map, i, &link) == LEDGE_OK; i++) {
        size_t from = cell_number(cut, link.from), to = cell_number(cut, link.to);
        cut->link_ends[from / 8] |= (uint8_t)(1U << from % 8);
        cut->link_ends[to / 8] |= (uint8_t)(1U << to % 8);
    }
    return LEDGE_OK;
}

ledge_status cutoff_create(const ledge_map *map, const ledge_body *body, cutoff **out) {
    cutoff *cut = *out = calloc(1, sizeof *cut);
    if (!cut) return LEDGE_OUT_OF_MEMORY;
    cut->map = map;
    cut->body = (ledge_body)LEDGE_BODY_INIT;
    ledge_status status = ledge_body_resolve(map, body, &cut->body);
    if (status == LEDGE_OK) status = ledge_search_create(0, &cut->search);
    if (status == LEDGE_OK) status = floors_create(map, &cut->body, &cut->floors);
    if (status == LEDGE_OK) {
        cut->area_of = calloc((size_t)cut->floors.count + 1, sizeof *cut->area_of);
        status = cut->area_of ? survey(cut) : LEDGE_OUT_OF_MEMORY;
    }
    if (status == LEDGE_OK) return status;
    cutoff_destroy(cut);
    *out = NULL;
    return status;
}

void cutoff_destroy(cutoff *cut) {
    if (!cut) return;
    floors_clear(&cut->floors);
    ledge_search_destroy(cut->search);
    free(cut->moves.edges);
    free(cut->link_ends);
    free(cut->area_of);
    free(cut->areas);
    free(cut->heap.items);
    free(cut->rim.items);
    free(cut->nearest);
    free(cut);
}

const floor_table *cutoff_floors(const cutoff *cut) {
    return &cut->floors;
}

uint32_t cutoff_area_count(const cutoff *cut) {
    return (uint32_t)cut->area_count;
}

uint32_t cutoff_area_of(const cutoff *cut, uint32_t floor) {
    return cut->area_of[floor];
}

const cutoff_reason *cutoff_area_reason(const cutoff *cut, uint32_t number) {
    return &cut->areas[number - 1].reason;
}

ledge_point cutoff_area_start(const cutoff *cut, uint32_t number) {
    return cut->areas[number - 1].start;
}
