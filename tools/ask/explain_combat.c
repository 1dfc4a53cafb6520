/* Reach, sight and attacks, in words. */
#include "ask/question.h"
#include "common/files.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static char *describe_distance(const question *asked) {
    ledge_point from = asked->from.at, to = asked->to.at;
    const ledge_reach *reach = &asked->reach;
    double cell_size = ledge_map_cell_size(asked->map);
    double dx = fabs((double)to.x - from.x) * cell_size,
           dy = fabs((double)to.y - from.y) * cell_size;
    int64_t dz = (int64_t)to.z - from.z;
    double across = reach->shape == LEDGE_SQUARE ? fmax(dx, dy) : hypot(dx, dy);

    GString *words = g_string_new(NULL);
    g_string_printf(words, POINT_FORMAT " is %.1f units across and %lld %s from " POINT_FORMAT,
                    POINT_VALUES(to), across, llabs(dz), dz < 0 ? "down" : "up",
                    POINT_VALUES(from));
    if (reach->shape == LEDGE_SPHERE) {
        g_string_append_printf(words, "; that is %.2f in all, and the range is %d",
                               hypot(across, (double)dz), reach->range);
    } else {
        int32_t limit = dz < 0 ? reach->down : reach->up;
        g_string_append_printf(
            words, "; the %s reaches %d across and %d %s", shape_name(reach->shape), reach->range,
            limit == LEDGE_DEFAULT ? reach->range : limit, dz < 0 ? "down" : "up");
    }
    return g_string_free(words, false);
}

ledge_status explain_reach(const question *asked) {
    g_autofree char *distance = describe_distance(asked);
    return say(ledge_in_reach(asked->map, asked->from.at, asked->to.at, &asked->reach), "%s",
               distance);
}

/* A thin box on a border of the cell of `hit`, on the side of `from`, at the height of the hit. */
static char *describe_border(const ledge_map *map, ledge_point from, ledge_point hit,
                             int32_t stops) {
    int32_t back_x = (from.x > hit.x) - (from.x < hit.x),
            back_y = (from.y > hit.y) - (from.y < hit.y);
    for (int corner = 0; corner < 4; corner++) {
        size_t count;
        g_autofree ledge_box *boxes =
            list_thin_boxes(map, hit.x + corner % 2 * back_x, hit.y + corner / 2 * back_y, &count);
        for (const ledge_box *box = boxes; box < boxes + count; box++) {
            int32_t x = box->x + LEDGE_BOX_SIDE_DX(box->flags) - hit.x;
            int32_t y = box->y + LEDGE_BOX_SIDE_DY(box->flags) - hit.y;
            bool faces = corner ? !x && !y : (!x || x == back_x) && (!y || y == back_y);
            if (faces && box->bottom <= hit.z && hit.z < box->top && box_stops(box, stops) &&
                !(box->flags & LEDGE_BOX_ONE_WAY))
                return describe_thin_box(box);
        }
    }
    return NULL;
}

/* What a ray meets at `hit`: a solid that holds it, a thin box, or a solid that it comes down on.
 */
static char *describe_obstacle(const ledge_map *map, ledge_point from, ledge_point hit,
                               int32_t stops) {
    ledge_solid solids[LEDGE_MAX_SOLIDS];
    size_t count = 0, index = 0;
    (void)ledge_solids(map, hit.x, hit.y, stops, solids, &count);
    while (index < count && solids[index].top < hit.z) index++;
    bool touches = index < count && solids[index].bottom <= hit.z;
    char *border =
        touches && hit.z < solids[index].top ? NULL : describe_border(map, from, hit, stops);
    if (border) return border;
    if (!touches) return g_strdup("a corner that is closed on both sides");
    ledge_solid solid = solids[index];
    if (solid.top == INT32_MAX) return g_strdup("a wall");
    if (solid.bottom == INT32_MIN) return g_strdup_printf("ground that rises to %d", solid.top);
    return g_strdup_printf("a solid from %d to %d", solid.bottom, solid.top);
}

static ledge_point raised(ledge_point feet, int32_t eye) {
    feet.z = (int32_t)MIN((int64_t)feet.z + eye, INT32_MAX);
    return feet;
}

static ledge_status explain_outside(const question *asked) {
    ledge_point probe = asked->from.at;
    if (floor_under(asked->map, &probe, &asked->body, NULL) == LEDGE_OUTSIDE)
        return explain_footing(asked->map, LEDGE_OUTSIDE, asked->from.at, asked->body.width);
    return explain_footing(asked->map, LEDGE_OUTSIDE, asked->to.at, asked->target_width);
}

static ledge_status explain_block(const question *asked, const char *line, ledge_point hit,
                                  int32_t stops) {
    g_autofree char *obstacle = describe_obstacle(asked->map, asked->from.at, hit, stops);
    return say(LEDGE_NO_SIGHT, "%s is stopped in cell %d,%d, at height %d, by %s", line, hit.x,
               hit.y, hit.z, obstacle);
}

ledge_status explain_sight(const question *asked) {
    int32_t target_eye = asked->target_eye == LEDGE_DEFAULT ? asked->body.eye : asked->target_eye;
    ledge_point eye = raised(asked->from.at, asked->from.has_z ? 0 : asked->body.eye);
    ledge_point target = raised(asked->to.at, asked->to.has_z ? 0 : target_eye), hit = {0};
    ledge_status status =
        (asked->stepped ? ledge_sight_stepped : ledge_ray)(asked->map, eye, target, &hit);
    if (status == LEDGE_OUTSIDE) return explain_outside(asked);
    g_autofree char *line = g_strdup_printf("the line from " POINT_FORMAT " to " POINT_FORMAT,
                                            POINT_VALUES(eye), POINT_VALUES(target));
    return status == LEDGE_OK ? say(status, "%s is clear", line)
                              : explain_block(asked, line, hit, LEDGE_STOPS_SIGHT);
}

static ledge_status attack_with_range(const question *asked, int32_t range, ledge_point *hit) {
    ledge_reach reach = asked->reach;
    reach.range = range;
    return ledge_attack_wide(asked->map, asked->from.at, asked->to.at, &asked->body, &reach,
                             asked->target_eye, asked->target_width, hit);
}

/* Wide bodies reach from their nearest cells, so the library is asked what range that takes. */
static void explain_wide_reach(const question *asked, ledge_status status) {
    if (attack_with_range(asked, INT32_MAX, NULL) == LEDGE_OUT_OF_REACH) {
        int64_t dz = (int64_t)asked->to.at.z - asked->from.at.z;
        (void)say(status, "the target is %lld %s, which is more than the %s reaches", llabs(dz),
                  dz < 0 ? "down" : "up", shape_name(asked->reach.shape));
        return;
    }
    int32_t least = 0;
    for (int32_t most = INT32_MAX; least < most;) {
        int32_t middle = least + (most - least) / 2;
        if (attack_with_range(asked, middle, NULL) == LEDGE_OUT_OF_REACH)
            least = middle + 1;
        else
            most = middle;
    }
    (void)say(status,
              "between the two bodies' nearest cells it takes a range of %d, and the range is %d",
              least, asked->reach.range);
}

ledge_status explain_attack(const question *asked) {
    ledge_point hit = {0};
    ledge_status status = attack_with_range(asked, asked->reach.range, &hit);
    if (status == LEDGE_OUTSIDE) return explain_outside(asked);
    if (status == LEDGE_NO_SIGHT)
        return explain_block(asked, "the shot from eye to eye", hit, LEDGE_STOPS_SHOTS);
    if (asked->body.width > 1 || asked->target_width > 1)
        explain_wide_reach(asked, status);
    else
        (void)explain_reach(asked);
    return status == LEDGE_OK ? say(status, "a line for the shot is clear") : status;
}
