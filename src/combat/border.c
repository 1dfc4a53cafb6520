#include "combat/border.h"

LDG_INLINE bool each_thin_between(const ledge_map *map, ldg_border border, int32_t stops,
                                  ldg_span_visitor *visit, void *context) {
    uint32_t ahead = ldg_direction(border.dx, border.dy);
    for (int32_t across = 0; across < 2; across++) {
        ldg_thin_buffer buffer;
        ldg_thin_list list = ldg_map_thin(map, border.x + across * border.dx,
                                          border.y + across * border.dy, &buffer);
        uint32_t side = across ? ldg_opposite(ahead) : ahead;
        for (int32_t i = 0; i < list.count; i++) {
            ldg_thin thin = list.items[i];
            ldg_span heights = {thin.bottom, thin.top, 0};
            if ((thin.sides >> side & thin.stops >> stops & 1) && !(across && thin.one_way) &&
                !visit(context, heights))
                return false;
        }
    }
    return true;
}

bool ldg_each_thin_between(const ledge_map *map, ldg_border border, int32_t stops,
                           ldg_span_visitor *visit, void *context) {
    return !map->has_thin || each_thin_between(map, border, stops, visit, context);
}

/* What closes a side of a diagonal: the solids of that cell, and the thin boxes on the way into it
 * and out of it. Side 0 is the one along x. */
LDG_INLINE bool each_closing_side(const ledge_map *map, ldg_border diagonal, int side,
                                  int32_t stops, ldg_span_visitor *visit, void *context) {
    ldg_border in = {diagonal.x, diagonal.y, side ? 0 : diagonal.dx, side ? diagonal.dy : 0};
    ldg_border out = {in.x + in.dx, in.y + in.dy, diagonal.dx - in.dx, diagonal.dy - in.dy};
    ldg_column_buffer buffer;
    ldg_column column = ldg_map_column(map, out.x, out.y, stops, &buffer);
    for (int32_t i = 0; i < column.count; i++)
        if (!visit(context, column.spans[i])) return false;
    return ldg_each_thin_between(map, in, stops, visit, context) &&
           ldg_each_thin_between(map, out, stops, visit, context);
}

typedef struct corner_tour {
    const ledge_map *map;
    ldg_border diagonal;
    int32_t stops;
    ldg_span_visitor *visit;
    void *context;
    ldg_span first_side;
} corner_tour;

static bool visit_overlap(void *context, ldg_span second_side) {
    const corner_tour *tour = (const corner_tour *)context;
    ldg_span both = {(int16_t)ldg_max(tour->first_side.bottom, second_side.bottom),
                     (int16_t)ldg_min(tour->first_side.top, second_side.top), 0};
    return both.bottom >= both.top || tour->visit(tour->context, both);
}

static bool visit_second_side(void *context, ldg_span first_side) {
    corner_tour *tour = (corner_tour *)context;
    tour->first_side = first_side;
    return each_closing_side(tour->map, tour->diagonal, 1, tour->stops, visit_overlap, tour);
}

bool ldg_each_shut_corner(const ledge_map *map, ldg_border border, int32_t stops,
                          ldg_span_visitor *visit, void *context) {
    corner_tour tour = {map, border, stops, visit, context, {0, 0, 0}};
    return each_closing_side(map, border, 0, stops, visit_second_side, &tour);
}

static bool span_misses(void *z, ldg_span heights) {
    return *(const int64_t *)z < ldg_span_bottom(heights) ||
           *(const int64_t *)z >= ldg_span_top(heights);
}

bool ldg_thin_is_between(const ledge_map *map, ldg_border border, int32_t stops, int64_t z) {
    return !each_thin_between(map, border, stops, span_misses, &z);
}

bool ldg_corner_is_shut(const ledge_map *map, ldg_border border, int32_t stops, int64_t z) {
    return !each_closing_side(map, border, 0, stops, span_misses, &z) &&
           !each_closing_side(map, border, 1, stops, span_misses, &z);
}
