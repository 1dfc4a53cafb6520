#include "combat/codes.h"

#include "grid.h"

#include <stdlib.h>

static ldg_record padded_column(ldg_column column) {
    ldg_record record;
    for (int32_t i = 0, from = column.count - LDG_INTERNED_SPANS; i < LDG_INTERNED_SPANS;
         i++, from++) {
        record.column.spans[i].bottom = from < 0 ? (int16_t)INT16_MIN : column.spans[from].bottom;
        record.column.spans[i].top = from < 0 ? (int16_t)INT16_MIN : column.spans[from].top;
    }
    return record;
}

static int16_t special_code(const ldg_skyline *skyline) {
    return (int16_t)(skyline->highest + LDG_SPECIAL_COLUMN);
}

static int16_t code_of_column(ldg_skyline *skyline, ldg_column column) {
    int16_t ground = ldg_column_ground(column);
    if (column.count == (ground != LEDGE_GROUND_VOID)) return ground;
    if (column.count > LDG_INTERNED_SPANS) return special_code(skyline);
    ldg_record record = padded_column(column);
    int32_t id = ldg_intern(&skyline->columns, &record);
    return id < 0 ? special_code(skyline) : (int16_t)(skyline->highest + id);
}

/* The thin boxes on one border of a cell, which belong to it and to its neighbour. */
typedef struct shared_border {
    ldg_thin_list lists[2];
    uint32_t sides[2];
    size_t neighbour;
} shared_border;

static shared_border border_of(const ldg_terrain *terrain, int32_t x, int32_t y, uint32_t side) {
    shared_border border = {{{NULL, 0}, {NULL, 0}}, {side, ldg_opposite(side)}, 0};
    if (!ldg_terrain_has(terrain, x + ldg_dx[side], y + ldg_dy[side])) return border;
    border.neighbour = ldg_terrain_cell(terrain, x + ldg_dx[side], y + ldg_dy[side]);
    border.lists[0] = ldg_terrain_thin(terrain, ldg_terrain_cell(terrain, x, y));
    border.lists[1] = ldg_terrain_thin(terrain, border.neighbour);
    return border;
}

/* Lists those that stop a ray, from the lowest. With more than a column holds, gives one more. */
static int32_t sort_border(const shared_border *border, int32_t stops,
                           ldg_span boxes[LDG_INTERNED_SPANS]) {
    int32_t count = 0;
    for (int across = 0; across < 2; across++) {
        for (int32_t i = 0; i < border->lists[across].count; i++) {
            ldg_thin thin = border->lists[across].items[i];
            if (!(thin.sides >> border->sides[across] & thin.stops >> stops & 1)) continue;
            if (count == LDG_INTERNED_SPANS) return count + 1;
            int32_t at = count++;
            for (; at > 0 && boxes[at - 1].bottom > thin.bottom; at--) boxes[at] = boxes[at - 1];
            ldg_span heights = {thin.bottom, thin.top, 0};
            boxes[at] = heights;
        }
    }
    return count;
}

/* A ray is lowest in a cell where it enters. So to one that enters by this border, a thin box that
 * rises from a solid, or from the ground on either side, is that solid made higher. Any other would
 * wrongly stop a ray that passes under it and then climbs. */
static int16_t code_of_border(ldg_skyline *skyline, const ldg_terrain *terrain,
                              const shared_border *border, int32_t stops, ldg_column inside,
                              const ldg_span *boxes, int32_t count) {
    ldg_column_buffer across, face;
    ldg_span ground = {
        LDG_ENDLESS_BOTTOM,
        ldg_column_ground(ldg_terrain_column(terrain, border->neighbour, stops, &across)), 0};
    if (count > LDG_INTERNED_SPANS || inside.count > LDG_INTERNED_SPANS)
        return special_code(skyline);
    ldg_buffer_set(&face, inside);
    if (ldg_is_height(ground.top)) (void)ldg_buffer_add(&face, ground);
    for (int32_t i = 0; i < count; i++) {
        int32_t under = ldg_column_find(ldg_buffer_column(&face), boxes[i].bottom);
        LDG_ASSERT(under < face.count);
        if (under < 0 || face.spans[under].top < boxes[i].bottom) return special_code(skyline);
        (void)ldg_buffer_add(&face, boxes[i]);
    }
    return code_of_column(skyline, ldg_buffer_column(&face));
}

static void find_faces(ldg_skyline *skyline, const ldg_terrain *terrain, size_t cell,
                       const shared_border borders[LDG_DIRECTIONS], int32_t stops,
                       int16_t codes[LDG_FACES]) {
    ldg_column_buffer buffer;
    ldg_column inside = ldg_terrain_column(terrain, cell, stops, &buffer);
    int16_t own = code_of_column(skyline, inside);
    for (int face = 0; face < LDG_FACES; face++) codes[face] = own;
    for (uint32_t side = 0; side < LDG_DIRECTIONS; side++) {
        ldg_span boxes[LDG_INTERNED_SPANS];
        int32_t count = sort_border(&borders[side], stops, boxes);
        if (count == 0) continue;
        if (side >= LDG_FIRST_DIAGONAL) {
            codes[LDG_FACE_CORNER] = special_code(skyline);
            continue;
        }
        codes[side] = code_of_border(skyline, terrain, &borders[side], stops, inside, boxes, count);
        int16_t highest = (int16_t)ldg_max(codes[LDG_FACE_TOUCHED], codes[side]);
        codes[LDG_FACE_TOUCHED] = highest > skyline->highest ? special_code(skyline) : highest;
    }
}

static int16_t code_of_faces(ldg_skyline *skyline, const ldg_terrain *terrain, int32_t x,
                             int32_t y) {
    shared_border borders[LDG_DIRECTIONS];
    for (uint32_t side = 0; side < LDG_DIRECTIONS; side++)
        borders[side] = border_of(terrain, x, y, side);
    ldg_record record;
    size_t cell = ldg_terrain_cell(terrain, x, y);
    for (int32_t stops = LEDGE_STOPS_SIGHT; stops <= LEDGE_STOPS_SHOTS; stops++) {
        int16_t *codes = record.faces.codes[stops - LEDGE_STOPS_SIGHT];
        find_faces(skyline, terrain, cell, borders, stops, codes);
        /* It wraps round. One that comes out as LDG_SPECIAL_FACE only gets the exact test. */
        for (int face = 0; face < LDG_FACES; face++)
            codes[face] = codes[face] == special_code(skyline)
                              ? (int16_t)LDG_SPECIAL_FACE
                              : (int16_t)(uint16_t)(codes[face] - terrain->tops[cell]);
    }
    int32_t id = ldg_intern(&skyline->faces, &record);
    return id < 0 ? special_code(skyline) : (int16_t)(LDG_FIRST_FACES_CODE - id);
}

static void set_code(ldg_skyline *skyline, int32_t x, int32_t y, int16_t code) {
    skyline->strips[ldg_strip_index(skyline, x, y)] = code;
    skyline->strips[ldg_strip_index(skyline, x - 1, y) + 1] = code;
}

/* A wall stays a wall, and a cell that has its faces keeps them. */
static void give_faces(ldg_skyline *skyline, const ldg_terrain *terrain, int32_t x, int32_t y) {
    int32_t code = skyline->strips[ldg_strip_index(skyline, x, y)];
    if (code <= LDG_FIRST_FACES_CODE - (int32_t)skyline->faces.count)
        set_code(skyline, x, y, code_of_faces(skyline, terrain, x, y));
}

static void encode_layered_cells(ldg_skyline *skyline, const ldg_terrain *terrain) {
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++) {
            size_t cell = ldg_terrain_cell(terrain, x, y);
            if (!ldg_terrain_is_layered(terrain, cell)) continue;
            const ldg_layered_cell *lists = ldg_terrain_lists(terrain, cell);
            if (ldg_has_own_list(lists, LEDGE_STOPS_SHOTS))
                give_faces(skyline, terrain, x, y);
            else
                set_code(
                    skyline, x, y,
                    code_of_column(skyline, ldg_listed_column(terrain, lists, LEDGE_STOPS_SIGHT)));
        }
    }
}

static void encode_thin_boxes(ldg_skyline *skyline, const ldg_terrain *terrain) {
    for (int32_t y = 0; y < terrain->height; y++) {
        for (int32_t x = 0; x < terrain->width; x++) {
            ldg_thin_list list = ldg_terrain_thin(terrain, ldg_terrain_cell(terrain, x, y));
            uint32_t sides = 0;
            for (int32_t i = 0; i < list.count; i++)
                if (list.items[i].stops & LDG_STOPS_RAYS) sides |= list.items[i].sides;
            if (sides) give_faces(skyline, terrain, x, y);
            for (; sides; sides &= sides - 1) {
                int32_t beside_x = x + ldg_dx[ldg_lowest_bit(sides)];
                int32_t beside_y = y + ldg_dy[ldg_lowest_bit(sides)];
                if (ldg_terrain_has(terrain, beside_x, beside_y))
                    give_faces(skyline, terrain, beside_x, beside_y);
            }
        }
    }
}

ledge_status ldg_encode_cells(ldg_skyline *skyline, const ldg_terrain *terrain) {
    bool has_thin = terrain->thin_stops & LDG_STOPS_RAYS;
    if (!terrain->blocks && !has_thin) return LEDGE_OK;

    /* The two share the codes above `highest`, and take at most about a byte a cell each. */
    int64_t codes = ldg_min(LEDGE_GROUND_WALL - skyline->highest, INT16_MAX);
    int64_t most = (int64_t)(ldg_terrain_cells(terrain) / sizeof(ldg_record)) + 1024;
    bool has_faces = has_thin || terrain->shots_differ;
    int64_t faces = has_faces ? ldg_min(codes / 2, most) : 0;
    int64_t columns = has_faces ? most : (int64_t)terrain->layered_count + LDG_FIRST_INTERNED;
    ledge_status status =
        ldg_interned_start(&skyline->columns, (size_t)ldg_min(columns, codes - faces));
    if (status == LEDGE_OK && has_faces)
        status = ldg_interned_start(&skyline->faces, (size_t)faces);
    if (status != LEDGE_OK) return status;
    if (has_faces) {
        size_t bytes = skyline->strip_entries * sizeof *skyline->strips;
        skyline->tops = (int16_t *)malloc(bytes);
        if (!skyline->tops) return LEDGE_OUT_OF_MEMORY;
        memcpy(skyline->tops, skyline->strips, bytes);
    }

    ldg_span everywhere = {LDG_ENDLESS_BOTTOM, LDG_ENDLESS_TOP, 0};
    ldg_column air = {NULL, 0}, wall = {&everywhere, 1};
    skyline->columns.known[LDG_PLAIN_COLUMN] = padded_column(air);
    skyline->columns.known[LDG_SPECIAL_COLUMN] = padded_column(wall);
    skyline->columns.count = LDG_FIRST_INTERNED;

    if (terrain->blocks) encode_layered_cells(skyline, terrain);
    if (has_thin) encode_thin_boxes(skyline, terrain);
    status = ldg_interned_finish(&skyline->columns);
    return status == LEDGE_OK ? ldg_interned_finish(&skyline->faces) : status;
}
