#include "scenes.h"

#define SAY(answer, ...) g_snprintf(answer, sizeof(answer), __VA_ARGS__)

const char *const scene_titles[SCENES] = {"The cliff fight",
                                          "The climb",
                                          "The drop",
                                          "The deadly fall",
                                          "The jump onto the table",
                                          "The shot over the hill",
                                          "The wolf's way round"};

const char *const scene_needs[SCENES] = {"a height that puts a foe out of reach",
                                         "a rise too high to jump",
                                         "a drop of more than a step that does not kill",
                                         "a drop that kills",
                                         "a rise between a step and a jump",
                                         "a hill within a bow's range",
                                         "a cliff with a short way round"};

static ledge_point flattened(ledge_point point) {
    return (ledge_point){point.x, point.y, 0};
}

static void play_attack(const demo_stage *stage, demo_scene *scene) {
    ledge_point from = scene->from, to = scene->to, hit;
    int32_t cells = cells_apart(from, to);
    const ledge_reach *weapon = cells == 1 ? &stage->sword : &stage->bow;
    SAY(scene->action, "%s", cells == 1 ? "a sword blow" : "an arrow");

    ledge_status status = ledge_attack(stage->flat, flattened(from), flattened(to), &stage->player,
                                       weapon, LEDGE_DEFAULT, NULL);
    SAY(scene->flat_answer, "%s: it is %d cell%s away",
        status == LEDGE_OK ? "hits" : ledge_status_name(status), cells, cells == 1 ? "" : "s");

    status = ledge_attack(stage->map, from, to, &stage->player, weapon, LEDGE_DEFAULT, &hit);
    const char *name = ledge_status_name(status);
    scene->ends_well = status == LEDGE_OK;
    scene->stop = status == LEDGE_NO_SIGHT ? hit : to;
    if (status == LEDGE_NO_SIGHT)
        SAY(scene->answer, "%s: it strikes %d,%d,%d", name, hit.x, hit.y, hit.z);
    else
        SAY(scene->answer, "%s: it is also %d units up", name, to.z - from.z);
}

static void play_move(const demo_stage *stage, bool jumping, demo_scene *scene) {
    ledge_point from = scene->from;
    int32_t dx = scene->to.x - from.x, dy = scene->to.y - from.y;
    SAY(scene->action, "%s", jumping ? "a jump" : "a step");

    ledge_move move;
    ledge_status status = ledge_step(stage->flat, flattened(from), dx, dy, &stage->player, &move);
    if (status == LEDGE_OK)
        SAY(scene->flat_answer, "walks %s, and is %s", jumping ? "through it" : "on",
            ledge_landing_name(move.landing));
    else
        SAY(scene->flat_answer, "%s", ledge_status_name(status));

    status = ledge_step(stage->map, from, dx, dy, &stage->player, &move);
    const char *stepped = ledge_status_name(status);
    if (jumping) status = ledge_jump(stage->map, from, dx, dy, &stage->player, &move);
    scene->refused = status != LEDGE_OK;
    scene->ends_well = status == LEDGE_OK && move.landing != LEDGE_LANDING_FATAL;
    scene->stop = scene->to;
    if (status == LEDGE_TOO_HIGH)
        SAY(scene->answer, "%s: the rise is %d units", ledge_status_name(status), move.measure);
    else if (status != LEDGE_OK)
        SAY(scene->answer, "%s", ledge_status_name(status));
    else if (jumping)
        SAY(scene->answer, "a step is %s; jumps up %d", stepped, move.at.z - from.z);
    else
        SAY(scene->answer, "falls %d units: %s", move.fall, ledge_landing_name(move.landing));
}

/* Returns the route with its start, or only the start if there is none. */
static GArray *run_wolf(const demo_stage *stage, const ledge_map *map, ledge_point from,
                        ledge_point to, char answer[LONGEST_ANSWER]) {
    ledge_route route = {0};
    ledge_status status = ledge_path(map, stage->search, from, to, &stage->wolf, NULL, &route);
    if (status == LEDGE_OK)
        g_snprintf(answer, LONGEST_ANSWER, "%s in %zu steps",
                   route.count > (size_t)cells_apart(from, to) ? "goes round" : "runs straight",
                   route.count);
    else
        g_strlcpy(answer, ledge_status_name(status), LONGEST_ANSWER);
    GArray *points = g_array_new(FALSE, FALSE, sizeof from);
    g_array_append_val(points, from);
    return g_array_append_vals(points, route.steps, (guint)route.count);
}

static void play_chase(const demo_stage *stage, demo_scene *scene) {
    SAY(scene->action, "a path");
    scene->flat_route = run_wolf(stage, stage->flat, flattened(scene->from), flattened(scene->to),
                                 scene->flat_answer);
    scene->route = run_wolf(stage, stage->map, scene->from, scene->to, scene->answer);
    scene->ends_well = scene->route->len > 1;
    scene->stop = scene->to;
}

void play_scene(const demo_stage *stage, scene_kind kind, demo_scene *scene) {
    if (kind == FIGHT || kind == SHOT)
        play_attack(stage, scene);
    else if (kind == WOLF)
        play_chase(stage, scene);
    else
        play_move(stage, kind == JUMP, scene);
}

void scene_clear(demo_scene *scene) {
    g_clear_pointer(&scene->route, g_array_unref);
    g_clear_pointer(&scene->flat_route, g_array_unref);
}

void place_in_built_in_level(const demo_stage *stage, demo_scene scenes[SCENES]) {
    static const int32_t cells[SCENES][4] = {
        [FIGHT] = {17, 8, 16, 8}, [CLIMB] = {2, 32, 2, 31},  [DROP] = {5, 31, 5, 32},
        [FALL] = {17, 3, 18, 3},  [JUMP] = {50, 19, 51, 19}, [SHOT] = {45, 36, 58, 36},
        [WOLF] = {19, 14, 11, 14}};
    for (scene_kind kind = 0; kind < SCENES; kind++) {
        demo_scene *scene = &scenes[kind];
        scene->from = (ledge_point){cells[kind][0], cells[kind][1], 0};
        scene->to = (ledge_point){cells[kind][2], cells[kind][3], 0};
        scene->placed = ledge_lowest_floor(stage->map, &scene->from) == LEDGE_OK &&
                        ledge_lowest_floor(stage->map, &scene->to) == LEDGE_OK;
    }
}
