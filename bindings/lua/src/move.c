/* Standing and moving. */
#include "binding.h"

/* A point whose z is a height, even the one that would ask for the lowest floor. */
static ledge_point read_point_above(call *c) {
    ledge_point point = read_point(c);
    if (point.z == LEDGE_DEFAULT) point.z++;
    return point;
}

static int floor_of(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point point = read_point_above(&c);
    ledge_body body = read_body(&c);
    return push_spot(L, ledge_floor_for(map_of(&c), &point, &body, NULL), &point);
}

static int lowest_floor(lua_State *L) {
    call c = begin_call(L, &map_kind);
    int32_t x = read_int32(&c), y = read_int32(&c);
    ledge_body body = read_body(&c);
    ledge_point point = {x, y, LEDGE_DEFAULT};
    return push_spot(L, ledge_floor_for(map_of(&c), &point, &body, NULL), &point);
}

static int surface(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point point = read_point_above(&c);
    ledge_body body = read_body(&c);
    int32_t found;
    ledge_status status = ledge_floor_for(map_of(&c), &point, &body, &found);
    if (status != LEDGE_OK) return push_refusal(L, status);
    lua_pushinteger(L, found);
    return 1;
}

static int fits(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point feet = read_point(&c);
    ledge_body body = read_body(&c);
    bool has_extra = !lua_isnil(L, c.next);
    ledge_box extra = has_extra ? read_box(&c) : (ledge_box){0};
    return push_verdict(L, ledge_fits(map_of(&c), feet, &body, has_extra ? &extra : NULL));
}

static int nearest_fit(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point point = read_point(&c), found;
    int32_t radius = read_int32(&c);
    ledge_body body = read_body(&c);
    return push_spot(L, ledge_nearest_fit(map_of(&c), point, &body, radius, &found), &found);
}

/* The move, which is also a point; after a refusal it comes third. `into` is the index of a table
 * to fill, or 0. */
static int push_move(lua_State *L, ledge_status status, const ledge_move *move, int into) {
    int count = status == LEDGE_OK ? 0 : push_refusal(L, status);
    if (into)
        lua_pushvalue(L, into);
    else
        lua_createtable(L, 0, 8);
    SET(move->at, x), SET(move->at, y), SET(move->at, z);
    SET(*move, surface), SET(*move, fall), SET(*move, measure);
    lua_pushstring(L, ledge_landing_name(move->landing));
    lua_setfield(L, -2, "landing");
    return count + 1;
}

static int push_progress(lua_State *L, ledge_status status, const ledge_progress *progress) {
    int count = push_move(L, status, &progress->move, 0);
    SET(*progress, steps);
    return count;
}

static int read_into(call *c) {
    int index = c->next++;
    if (lua_isnil(c->L, index)) return 0;
    luaL_checktype(c->L, index, LUA_TTABLE);
    return index;
}

static int move_once(lua_State *L, bool jumps) {
    call c = begin_call(L, &map_kind);
    ledge_point from = read_point(&c);
    int32_t dx = read_int32(&c), dy = read_int32(&c);
    ledge_body body = read_body(&c);
    int into = read_into(&c);
    ledge_move move;
    ledge_status status = (jumps ? ledge_jump : ledge_step)(map_of(&c), from, dx, dy, &body, &move);
    return push_move(L, status, &move, into);
}

static int step(lua_State *L) {
    return move_once(L, false);
}

static int jump(lua_State *L) {
    return move_once(L, true);
}

static int land(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point at = read_point(&c);
    ledge_body body = read_body(&c);
    int into = read_into(&c);
    ledge_move move;
    return push_move(L, ledge_land(map_of(&c), at, &body, &move), &move, into);
}

static int move_to(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point from = read_point(&c), to = read_cell(&c);
    ledge_body body = read_body(&c);
    filter given;
    const ledge_filter *allow = to_filter(&c, c.next++, &given);
    int into = read_into(&c);
    const ledge_map *map = map_of(&c);
    ledge_move move;
    hold(c.self, TO_READ);
    ledge_status status = ledge_move_to(map, from, to, &body, allow, &move);
    let_go(c.self);
    return given.raised ? lua_error(L) : push_move(L, status, &move, into);
}

static int moves(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point from = read_point(&c);
    ledge_body body = read_body(&c);
    ledge_edge *edges = NULL;
    size_t count = 0;
    ledge_status status;
    while ((status = ledge_moves(map_of(&c), from, &body, edges, count, &count)) ==
           LEDGE_SHORT_BUFFER) {
        lua_settop(L, 1);
        edges = push_memory(L, count, sizeof *edges);
    }
    if (status != LEDGE_OK) return push_refusal(L, status);
    lua_newtable(L);
    for (size_t i = 0; edges && i < count; i++) {
        push_point(L, edges[i].end);
        SET(edges[i], cost);
        lua_pushstring(L, ledge_move_name(edges[i].kind));
        lua_setfield(L, -2, "kind");
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int follow_line(lua_State *L, bool pushed) {
    call c = begin_call(L, &map_kind);
    ledge_point from = read_point(&c);
    int32_t x = read_int32(&c), y = read_int32(&c);
    ledge_body body = read_body(&c);
    filter given;
    const ledge_filter *allow = to_filter(&c, c.next++, &given);
    const ledge_map *map = map_of(&c);
    ledge_progress progress;
    hold(c.self, TO_READ);
    ledge_status status =
        (pushed ? ledge_push_line : ledge_walk_line)(map, from, x, y, &body, allow, &progress);
    let_go(c.self);
    return given.raised ? lua_error(L) : push_progress(L, status, &progress);
}

static int walk_line(lua_State *L) {
    return follow_line(L, false);
}

static int push_line(lua_State *L) {
    return follow_line(L, true);
}

static int follow_route(lua_State *L, bool thin) {
    call c = begin_call(L, &map_kind);
    size_t count;
    ledge_point from = read_point(&c), *steps = read_points(&c, true, &count);
    ledge_body body = read_body(&c);
    filter given;
    const ledge_filter *allow = to_filter(&c, c.next++, &given);
    const ledge_map *map = map_of(&c);
    ledge_progress progress;
    hold(c.self, TO_READ);
    ledge_status status =
        thin ? ledge_waypoints(map, from, steps, count, &body, allow, steps, &count)
             : ledge_check_route(map, from, steps, count, &body, allow, &progress);
    let_go(c.self);
    if (given.raised) return lua_error(L);
    if (!thin) return push_progress(L, status, &progress);
    if (status != LEDGE_OK) return push_refusal(L, status);
    push_points(L, steps, count);
    return 1;
}

static int check_route(lua_State *L) {
    return follow_route(L, false);
}

static int waypoints(lua_State *L) {
    return follow_route(L, true);
}

void define_moves(lua_State *L) {
    static const luaL_Reg methods[] = {{"floor", floor_of}, METHOD(lowest_floor), METHOD(surface),
                                       METHOD(fits),        METHOD(nearest_fit),  METHOD(step),
                                       METHOD(jump),        METHOD(land),         METHOD(move_to),
                                       METHOD(moves),       METHOD(walk_line),    METHOD(push_line),
                                       METHOD(check_route), METHOD(waypoints),    {0}};
    define_methods(L, &map_kind, methods);
}
