#include "recipes.h"

bool height_allows_attack(const ledge_map *heights, ledge_point from, ledge_point to, int32_t up,
                          int32_t down) {
    ledge_reach reach = {LEDGE_SQUARE, LEDGE_NO_LIMIT, up, down};
    return ledge_attack(heights, from, to, NULL, &reach, LEDGE_DEFAULT, NULL) == LEDGE_OK;
}

bool height_allows_sight(const ledge_map *heights, ledge_point from, ledge_point to, int32_t eye) {
    from.z += eye;
    to.z += eye;
    return ledge_sight(heights, from, to);
}

bool height_allows_step(const ledge_map *heights, ledge_point *at, int32_t dx, int32_t dy,
                        const ledge_body *body) {
    ledge_move move;
    if (ledge_step(heights, *at, dx, dy, body, &move) != LEDGE_OK) return false;
    *at = move.at;
    return true;
}

ledge_move knock_back_to(const ledge_map *heights, ledge_point at, int32_t x, int32_t y,
                         const ledge_body *body) {
    ledge_progress pushed;
    ledge_push_line(heights, at, x, y, body, NULL, &pushed);
    return pushed.move;
}

size_t height_allows_blast(const ledge_map *heights, ledge_point centre, const ledge_point *victims,
                           size_t count, int32_t rise, size_t *hits) {
    ledge_body blast = LEDGE_BODY_INIT;
    blast.eye = 0;
    ledge_reach reach = {LEDGE_SQUARE, LEDGE_NO_LIMIT, rise, rise};
    ledge_targets targets = {victims, NULL, 0, count};
    size_t found = 0;
    ledge_attack_many(heights, centre, &targets, &blast, &reach, LEDGE_DEFAULT, hits, &found);
    return found;
}
