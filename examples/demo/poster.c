#include "poster.h"

#include "draw/picture.h"

enum {
    LEAST_WIDTH = 1260,
    MAP_WIDTH = 1024,
    OVERVIEW = 144, /* the most pixels a side */
    MARGIN = 56,
    COLUMNS = 4,
    GAP = 16,
    VIEW_HEIGHT = 124,
    CARD_HEIGHT = VIEW_HEIGHT + 90,
    BORDER_CELLS = 8
};

static void include_cell(ledge_point cell, ledge_point *least, ledge_point *most) {
    *least = (ledge_point){MIN(least->x, cell.x), MIN(least->y, cell.y), MIN(least->z, cell.z)};
    *most = (ledge_point){MAX(most->x, cell.x), MAX(most->y, cell.y), MAX(most->z, cell.z)};
}

static bool has_roof(const ledge_map *map, ledge_point floor) {
    ledge_point top = {floor.x, floor.y, INT32_MAX};
    return ledge_floor(map, &top) == LEDGE_OK && top.z > floor.z;
}

/* The cells round the scenes, four across to three down; and from under the roof, if one is. */
static picture_view choose_view(const demo_stage *stage, const demo_scene scenes[SCENES]) {
    ledge_point least = {INT32_MAX, INT32_MAX, INT32_MAX}, most = {-1, -1, INT32_MIN};
    picture_view view = PICTURE_VIEW_INIT;
    bool roofed = false;
    for (const demo_scene *scene = scenes; scene < scenes + SCENES; scene++) {
        if (!scene->placed) continue;
        include_cell(scene->from, &least, &most);
        include_cell(scene->to, &least, &most);
        for (guint i = 0; scene->route && i < scene->route->len; i++)
            include_cell(g_array_index(scene->route, ledge_point, i), &least, &most);
        roofed |= has_roof(stage->map, scene->from);
    }
    if (most.x < 0) return view;
    if (roofed) view.cut = most.z + stage->player.eye;
    int32_t width = ledge_map_width(stage->map), height = ledge_map_height(stage->map);
    int32_t across = most.x - least.x + 2 * BORDER_CELLS,
            down = most.y - least.y + 2 * BORDER_CELLS;
    int32_t side = MAX(MAX(across, down * 4 / 3), 128);
    if (side < MAP_WIDTH) side = MAP_WIDTH / (MAP_WIDTH / side); /* so that whole cells fill it */
    cell_area *area = &view.area;
    area->w = MIN(side, width);
    area->h = MIN(side * 3 / 4, height);
    area->x = CLAMP((least.x + most.x - area->w) / 2, 0, width - area->w);
    area->y = CLAMP((least.y + most.y - area->h) / 2, 0, height - area->h);
    return view;
}

static void mark_scene(map_picture *picture, scene_kind kind, const demo_scene *scene) {
    if (scene->route) {
        picture_line(picture, (ledge_point *)scene->flat_route->data, scene->flat_route->len, IN_2D,
                     true);
        picture_line(picture, (ledge_point *)scene->route->data, scene->route->len, ALLOWED, false);
    } else {
        if (!scene->ends_well)
            picture_line(picture, (ledge_point[]){scene->stop, scene->to}, 2, IN_2D, true);
        picture_line(picture, (ledge_point[]){scene->from, scene->stop}, 2, outcome_colour(scene),
                     false);
    }
    bool has_target = kind == FIGHT || kind == SHOT || kind == WOLF;
    if (has_target || scene->ends_well) picture_dot(picture, scene->to, has_target ? FOE : ALLOWED);
    picture_dot(picture, scene->from, ACTOR);
    if (!scene->ends_well) picture_cross(picture, scene->stop, REFUSED);
}

static cairo_surface_t *draw_map(const demo_stage *stage, const demo_scene scenes[SCENES],
                                 const picture_view *view, const char *title, GError **error) {
    g_autoptr(map_picture) picture = picture_create(stage->map, view, error);
    if (!picture) return NULL;
    for (scene_kind kind = SCENES; kind-- > 0;)
        if (scenes[kind].placed) mark_scene(picture, kind, &scenes[kind]);
    for (scene_kind kind = 0; kind < SCENES; kind++)
        if (scenes[kind].placed) picture_badge(picture, scenes[kind].from, INK, (int)kind + 1);
    picture_key(picture, KEY_DOT, ACTOR, "who acts");
    picture_key(picture, KEY_DOT, FOE, "the target");
    picture_key(picture, KEY_LINE, ALLOWED, "allowed");
    picture_key(picture, KEY_CROSS, REFUSED, "refused, or fatal");
    picture_key(picture, KEY_DASHES, IN_2D, "only in 2D");
    return picture_frame(picture, title);
}

/* The whole map in small, if only a part of it is shown and the legend leaves room. */
static bool draw_overview(cairo_t *pen, int left, int bottom, const ledge_map *map,
                          const picture_view *shown, GError **error) {
    cell_area part = shown->area;
    int32_t width = ledge_map_width(map);
    if (part.w == 0 || (part.w == width && part.h == ledge_map_height(map)) ||
        bottom < 5 * OVERVIEW)
        return true;
    picture_view view = {.longest = OVERVIEW, .cut = shown->cut, .step = shown->step};
    g_autoptr(map_picture) whole = picture_create(map, &view, error);
    if (!whole) return false;
    cairo_surface_t *terrain = picture_terrain(whole);
    double scale = (double)cairo_image_surface_get_width(terrain) / width,
           top = bottom - 26 - cairo_image_surface_get_height(terrain);
    cairo_set_source_surface(pen, terrain, left, top);
    cairo_paint(pen);
    cairo_rectangle(pen, left + part.x * scale, top + part.y * scale, part.w * scale,
                    part.h * scale);
    pen_stroke(pen, ACTOR, false);
    pen_colour(pen, INK, 1);
    pen_font(pen, 13, false);
    pen_text(pen, left, top - 12, ALIGN_LEFT, "the whole map");
    return true;
}

static void draw_answer(cairo_t *pen, double y, const char *who, const char *answer, colour which) {
    pen_colour(pen, which, 1);
    pen_font(pen, 12, true);
    pen_text(pen, 0, y, ALIGN_LEFT, "%s", who);
    pen_font(pen, 12, false);
    pen_text(pen, 52, y, ALIGN_LEFT, "%s", answer);
}

static void draw_card(cairo_t *pen, double width, const demo_stage *stage, scene_kind kind,
                      const demo_scene *scene) {
    pen_badge(pen, BADGE_RADIUS, 12, scene->placed ? INK : FAINT_INK, (int)kind + 1);
    pen_colour(pen, INK, 1);
    pen_font(pen, 14, true);
    pen_text(pen, 2 * BADGE_RADIUS + 8, 12, ALIGN_LEFT, "%s", scene_titles[kind]);
    cairo_translate(pen, 0, 30);
    pen_box(pen, 0, 0, width, VIEW_HEIGHT, 0xEAF3FB, 1);
    if (!scene->placed) {
        pen_colour(pen, FAINT_INK, 1);
        pen_font(pen, 12, false);
        pen_text(pen, width / 2, VIEW_HEIGHT / 2.0, ALIGN_CENTRE, "no place found on this map");
        return;
    }
    draw_side_view(pen, width, VIEW_HEIGHT, stage, kind, scene);
    draw_answer(pen, VIEW_HEIGHT + 14, "2D", scene->flat_answer, IN_2D);
    draw_answer(pen, VIEW_HEIGHT + 32, "Ledge", scene->answer, outcome_colour(scene));
}

bool write_poster(const demo_stage *stage, const demo_scene scenes[SCENES], const char *title,
                  const output_file *output, GError **error) {
    picture_view view = choose_view(stage, scenes);
    g_autoptr(cairo_surface_t) map = draw_map(stage, scenes, &view, title, error);
    if (!map) return false;
    int width = MAX(cairo_image_surface_get_width(map), LEAST_WIDTH),
        top = cairo_image_surface_get_height(map), rows = (SCENES + COLUMNS - 1) / COLUMNS,
        pitch = (width - MARGIN - 4) / COLUMNS;
    g_autoptr(cairo_t) pen = pen_create(width, top + rows * CARD_HEIGHT);
    cairo_set_source_surface(pen, map, 0, 0);
    cairo_paint(pen);
    if (!draw_overview(pen, width - OVERVIEW - GAP, top, stage->map, &view, error)) return false;
    for (scene_kind kind = 0; kind < SCENES; kind++) {
        int column = (int)kind % COLUMNS, row = (int)kind / COLUMNS;
        cairo_save(pen);
        cairo_translate(pen, MARGIN + column * pitch, top + row * CARD_HEIGHT);
        draw_card(pen, (kind == WOLF ? 2 * pitch : pitch) - GAP, stage, kind, &scenes[kind]);
        cairo_restore(pen);
    }
    return write_png(output, cairo_get_target(pen), error);
}
