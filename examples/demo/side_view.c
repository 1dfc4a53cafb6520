/* A scene from the side, with the actor on the left. The wolf's route is unrolled. */
#include "poster.h"

#include <math.h>

enum { PADDING = 10, WIDEST_CELL = 26, GROUND = 0xB9A584, TURF = 0x6E9E57, WATER = 0x3B86D1 };

typedef struct side_view {
    cairo_t *pen;
    const demo_stage *stage;
    const demo_scene *scene;
    int32_t last;              /* the column of `to`; that of `from` is 0 */
    double cell_width, unit;   /* in pixels */
    double origin_x, origin_y; /* of the middle of column 0, at height 0 */
} side_view;

static ledge_point cell_in_column(const side_view *view, int32_t column) {
    const demo_scene *scene = view->scene;
    if (scene->route) return g_array_index(scene->route, ledge_point, CLAMP(column, 0, view->last));
    ledge_point from = scene->from, to = scene->to;
    return (ledge_point){from.x + (to.x - from.x) / view->last * column,
                         from.y + (to.y - from.y) / view->last * column, MAX(from.z, to.z)};
}

static double x_of(const side_view *view, double column) {
    return view->origin_x + column * view->cell_width;
}

/* Bounded, since ground and walls have no end. */
static double y_of(const side_view *view, double z) {
    return fmax(fmin(view->origin_y - z * view->unit, 1000), -1000);
}

static void fit(side_view *view, double width, double height) {
    const ledge_map *map = view->stage->map;
    int32_t low = MIN(view->scene->from.z, view->scene->to.z), high = INT32_MIN;
    for (int32_t column = 0; column <= view->last; column++) {
        ledge_point floor = cell_in_column(view, column);
        if (ledge_floor(map, &floor) != LEDGE_OK) continue;
        if (view->scene->route) low = MIN(low, floor.z);
        high = MAX(high, floor.z);
    }
    double span = (double)high - low + view->stage->player.height, cell = ledge_map_cell_size(map);
    double widest = fmin((width - 5 * PADDING) / (view->last + 1), WIDEST_CELL);
    view->unit = fmin((height - 3 * PADDING) / span, widest / cell);
    view->cell_width = fmax(view->unit * cell, view->last > 1 ? widest : WIDEST_CELL * 0.8);
    view->origin_x = width / 2 - view->cell_width * view->last / 2;
    view->origin_y = height / 2 + (low + span / 2) * view->unit;
}

static void draw_column(const side_view *view, int32_t column) {
    ledge_point cell = cell_in_column(view, column);
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count = 0;
    (void)ledge_solids(view->stage->map, cell.x, cell.y, LEDGE_STOPS_BODIES, solids, &count);
    double left = round(x_of(view, column - 0.5)), width = round(x_of(view, column + 0.5)) - left;
    for (size_t i = 0; i < count; i++) {
        double top = round(y_of(view, solids[i].top));
        int32_t surface = solids[i].surface;
        pen_box(view->pen, left, top, width, round(y_of(view, solids[i].bottom)) - top,
                solids[i].top == INT32_MAX ? INK : GROUND, 1);
        pen_box(view->pen, left, top, width, 3,
                surface == LEDGE_SURFACE_PLAIN   ? TURF
                : surface == LEDGE_SURFACE_WATER ? WATER
                                                 : mix_colours(GROUND, INK, 0.4),
                1);
    }
}

/* The height of a figure, which stays visible beside the tallest cliff. */
static double figure_height(const side_view *view) {
    return fmax(view->stage->player.height * view->unit, 12);
}

static void draw_figure(const side_view *view, int32_t column, int32_t z, colour which,
                        double opacity) {
    cairo_t *pen = view->pen;
    double x = x_of(view, column), feet = y_of(view, z), tall = figure_height(view);
    pen_colour(pen, which, opacity);
    cairo_arc(pen, x, feet - 0.83 * tall, 0.17 * tall, 0, 2 * G_PI);
    cairo_fill(pen);
    cairo_arc(pen, x, feet - 0.45 * tall, 0.18 * tall, G_PI, 0);
    cairo_line_to(pen, x + 0.12 * tall, feet);
    cairo_line_to(pen, x - 0.12 * tall, feet);
    cairo_fill(pen);
}

static void draw_wolf(const side_view *view) {
    /* From the tail, over the back and the ears, and home by the legs: x, then height. */
    static const int outline[][2] = {{-15, 6}, {-9, 11}, {4, 12}, {7, 17}, {9, 14}, {15, 11},
                                     {14, 9},  {8, 9},   {5, 5},  {5, 0},  {3, 0},  {2, 5},
                                     {-5, 6},  {-7, 0},  {-9, 0}, {-9, 8}};
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++)
        cairo_line_to(view->pen, x_of(view, 0) + outline[i][0],
                      y_of(view, view->scene->from.z) - outline[i][1]);
    pen_colour(view->pen, ACTOR, 1);
    cairo_fill(view->pen);
}

static void draw_attack(const side_view *view) {
    const demo_scene *scene = view->scene;
    double eye = figure_height(view) * view->stage->player.eye / view->stage->player.height;
    double x = x_of(view, 0), y = y_of(view, scene->from.z) - eye;
    double dx = x_of(view, view->last) - x, dy = y_of(view, scene->to.z) - eye - y;
    int32_t cells = cells_apart(scene->from, scene->stop);
    const ledge_reach *weapon = view->last == 1 ? &view->stage->sword : &view->stage->bow;
    double carries = view->last == 1 ? weapon->up : weapon->range,
           needed = hypot(view->last * (double)ledge_map_cell_size(view->stage->map),
                          scene->to.z - scene->from.z);
    double share = cells < view->last ? (double)cells / view->last : fmin(carries / needed, 1);
    cairo_move_to(view->pen, x + share * dx, y + share * dy);
    cairo_line_to(view->pen, x + dx, y + dy);
    pen_stroke(view->pen, IN_2D, true);
    cairo_move_to(view->pen, x, y);
    cairo_line_to(view->pen, x + share * dx, y + share * dy);
    pen_stroke(view->pen, outcome_colour(scene), false);
    if (!scene->ends_well) pen_cross(view->pen, x + share * dx, y + share * dy, REFUSED);
}

static void draw_move(const side_view *view) {
    const demo_scene *scene = view->scene;
    double lift = figure_height(view) * 0.4;
    double x = x_of(view, 0), y = y_of(view, scene->from.z) - lift;
    double end_x = x_of(view, 1), end_y = y_of(view, scene->to.z) - lift;
    bool refused = scene->refused;
    double peak = fmin(y, end_y) - lift;
    cairo_move_to(view->pen, x, y);
    cairo_curve_to(view->pen, x, peak, end_x, peak, end_x, end_y);
    pen_stroke(view->pen, refused ? IN_2D : outcome_colour(scene), refused);
    draw_figure(view, 1, scene->to.z, refused ? IN_2D : ACTOR, 0.5);
    if (refused) pen_cross(view->pen, x_of(view, 0.5), (y + end_y) / 2, REFUSED);
    if (!refused && !scene->ends_well) pen_cross(view->pen, end_x, end_y, REFUSED);
}

static void draw_route(const side_view *view) {
    for (int32_t column = 0; column <= view->last; column++)
        cairo_line_to(view->pen, x_of(view, column),
                      y_of(view, cell_in_column(view, column).z) - figure_height(view) * 0.4);
    pen_stroke(view->pen, ALLOWED, false);
}

void draw_side_view(cairo_t *pen, double width, double height, const demo_stage *stage,
                    scene_kind kind, const demo_scene *scene) {
    side_view view = {.pen = pen, .stage = stage, .scene = scene};
    view.last = scene->route ? (int32_t)scene->route->len - 1 : cells_apart(scene->from, scene->to);
    fit(&view, width, height);
    cairo_save(pen);
    cairo_rectangle(pen, 0, 0, width, height);
    cairo_clip(pen);
    int32_t beyond = (int32_t)(view.origin_x / view.cell_width) + 1;
    for (int32_t column = -beyond; column <= view.last + beyond; column++)
        draw_column(&view, column);

    bool attack = kind == FIGHT || kind == SHOT;
    (attack ? draw_attack : kind == WOLF ? draw_route : draw_move)(&view);
    if (attack || kind == WOLF) draw_figure(&view, view.last, scene->to.z, FOE, 1);
    if (kind == WOLF)
        draw_wolf(&view);
    else
        draw_figure(&view, 0, scene->from.z, ACTOR, 1);
    cairo_restore(pen);
}
