/* ledge_view: by the fan where that can take it, and otherwise ray by ray. */
#include "combat/sight.h"
#include "combat/view_kernels.h"
#include "map/body.h"

/* Floors gathered so that their sight is asked in one batch. */
enum { GLANCE_SIZE = 128 };
typedef struct glance {
    ledge_point eyes[GLANCE_SIZE], targets[GLANCE_SIZE];
    size_t count;
} glance;

static void take_glance(const ledge_map *map, ldg_view *view, glance *asked) {
    uint8_t clear[GLANCE_SIZE];
    if (asked->count == 0) return;
    ledge_sight_many(map, asked->eyes, asked->targets, asked->count, clear);
    for (size_t i = 0; i < asked->count; i++) {
        asked->targets[i].z -= view->target_eye;
        if (clear[i]) ldg_view_add(view, asked->targets[i]);
    }
    asked->count = 0;
}

static void look_at_floor(const ledge_map *map, ldg_view *view, glance *asked, ledge_point floor) {
    ldg_shot shot = ldg_shot_between(view->eye, 0, floor, view->target_eye, LEDGE_STOPS_SIGHT);
    if (shot.z1 > INT32_MAX) { /* too high for a point to hold */
        take_glance(map, view, asked);
        if (ldg_trace(map, &shot, NULL)) ldg_view_add(view, floor);
        return;
    }
    asked->eyes[asked->count] = view->eye;
    asked->targets[asked->count] = ldg_point(floor.x, floor.y, (int32_t)shot.z1);
    if (++asked->count == GLANCE_SIZE) take_glance(map, view, asked);
}

static void view_ray_by_ray(const ledge_map *map, ldg_view *view, ldg_rect square) {
    ldg_column_buffer buffer;
    glance asked;
    asked.count = 0;
    for (int32_t y = square.y0; y <= square.y1; y++) {
        for (int32_t x = square.x0; x <= square.x1; x++) {
            int32_t dx = x - view->eye.x, dy = y - view->eye.y;
            if (dx * dx + dy * dy > view->radius * view->radius) continue;
            ldg_column column = ldg_map_column(map, x, y, LEDGE_STOPS_BODIES, &buffer);
            for (int32_t i = 0; i < column.count && !ldg_column_is_wall(column); i++)
                look_at_floor(map, view, &asked, ldg_point(x, y, column.spans[i].top));
        }
    }
    take_glance(map, view, &asked);
}

#if LDG_HAVE_AVX2
/* Apart, so that a view over bare ground needs less stack. */
static LDG_NOINLINE bool view_among_scenery(const ledge_map *map, ldg_view *view, ldg_rect square) {
    ldg_scenery scenery;
    if (!ldg_scenery_gather(map, view, square, &scenery)) return false;
    ldg_view_among_scenery(map, &scenery, view);
    return true;
}

/* False, having found nothing, if the fan cannot take this view. */
static bool view_by_fan(const ledge_map *map, ldg_view *view, ldg_rect square) {
    const ldg_skyline *skyline = map->skyline;
    if (!skyline || view->radius > LDG_FAN_RADIUS ||
        !ldg_fan_takes_heights(view, skyline->lowest, skyline->highest))
        return false;
    if (ldg_has_scenery(map, square)) return view_among_scenery(map, view, square);
    ldg_area area = {map->terrain.tops, {0, 0, map->terrain.width - 1, map->terrain.height - 1}};
    ldg_view_avx2(skyline->fan, &area, view);
    return true;
}
#endif

static void find_view(const ledge_map *map, ldg_view *view) {
    ledge_point eye = view->eye;
    ldg_rect square = {(int32_t)ldg_max(eye.x - view->radius, 0),
                       (int32_t)ldg_max(eye.y - view->radius, 0),
                       (int32_t)ldg_min(eye.x + view->radius, map->terrain.width - 1),
                       (int32_t)ldg_min(eye.y + view->radius, map->terrain.height - 1)};
#if LDG_HAVE_AVX2
    if (view_by_fan(map, view, square)) return;
#endif
    view_ray_by_ray(map, view, square);
}

ledge_status ledge_view(const ledge_map *map, ledge_point eye, int32_t radius, int32_t target_eye,
                        ledge_point *floors, size_t capacity, size_t *count) {
    *count = 0;
    target_eye = ldg_or_default(target_eye, ldg_default_eye(ldg_default_height(map)));
    if (radius < 0 || target_eye < 0) return LEDGE_BAD_ARGUMENT;
    if (radius > LEDGE_MAX_RADIUS) return LEDGE_TOO_LARGE;
    if (!ldg_map_has(map, eye)) return LEDGE_OUTSIDE;
    ldg_view view = {eye, radius, target_eye, floors, capacity, 0};
    find_view(map, &view);
    *count = view.count;
    return view.count > capacity ? LEDGE_SHORT_BUFFER : LEDGE_OK;
}
