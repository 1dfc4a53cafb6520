#include "recipes.h"

ledge_reach ragnarok_reach(int32_t cells, bool is_player, int32_t rise) {
    if (is_player) return (ledge_reach){LEDGE_CYLINDER, 16 * cells + 17, rise, rise};
    return (ledge_reach){LEDGE_SQUARE, 16 * cells, rise, rise};
}

ledge_body lineage_body(void) {
    ledge_body body = LEDGE_BODY_INIT;
    body.step = 24;
    body.height = 32;
    body.eye = 48;
    return body;
}

ledge_body runescape_body(int32_t size) {
    ledge_body body = LEDGE_BODY_INIT;
    body.width = size;
    body.diagonal_cost = LEDGE_COST_STRAIGHT;
    body.open_sides = size == 1 ? 2 : 0;
    return body;
}

ledge_status add_runescape_wall(ledge_builder *builder, ledge_point at, int32_t dx, int32_t dy,
                                bool stops_projectiles) {
    ledge_box wall = {at.x, at.y, 1, 1, at.z, at.z + 240, 0, LEDGE_BOX_SIDE(dx, dy)};
    if (!stops_projectiles) wall.flags |= LEDGE_BOX_SEE_THROUGH;
    return ledge_builder_add_box(builder, &wall);
}

ledge_body tibia_body(void) {
    ledge_body body = LEDGE_BODY_INIT;
    body.diagonal_cost = 175;       /* 25 to a straight step's 10 */
    body.costs[TIBIA_FIELD] = 1900; /* a harmful field adds 180 to those 10 */
    body.open_sides = 0;
    return body;
}

ledge_status add_tibia_stairs(ledge_builder *builder, ledge_point stairs, ledge_point landing) {
    ledge_link link = {stairs, landing, 0, LEDGE_COST_STRAIGHT, 0};
    return ledge_builder_add_link(builder, &link);
}
