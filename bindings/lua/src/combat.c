/* Fighting. */
#include "binding.h"

static int push_shot(lua_State *L, ledge_status status, const ledge_point *hit) {
    int count = push_verdict(L, status);
    if (status != LEDGE_NO_SIGHT) return count;
    push_point(L, *hit);
    return count + 1;
}

static int in_reach(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point from = read_point(&c), to = read_point(&c);
    ledge_reach reach = read_reach(&c);
    return push_verdict(L, ledge_in_reach(map_of(&c), from, to, &reach));
}

static int sight(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point eye = read_point(&c), target = read_point(&c);
    lua_pushboolean(L, ledge_sight(map_of(&c), eye, target));
    return 1;
}

static int sight_many(lua_State *L) {
    call c = begin_call(L, &map_kind);
    size_t count, target_count;
    const ledge_point *eyes = read_points(&c, false, &count);
    const ledge_point *targets = read_points(&c, false, &target_count);
    luaL_argcheck(L, count == target_count, 3, "there must be as many targets as eyes");
    uint8_t *clear = push_memory(L, count, 1);
    ledge_sight_many(map_of(&c), eyes, targets, count, clear);
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_pushboolean(L, clear[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int ray(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point eye = read_point(&c), target = read_point(&c), hit;
    return push_shot(L, ledge_ray(map_of(&c), eye, target, &hit), &hit);
}

static int sight_stepped(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point eye = read_point(&c), target = read_point(&c), hit;
    return push_shot(L, ledge_sight_stepped(map_of(&c), eye, target, &hit), &hit);
}

static int lob(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point from = read_point(&c), to = read_point(&c), hit;
    int32_t apex = read_int32(&c);
    return push_shot(L, ledge_lob(map_of(&c), from, to, apex, &hit), &hit);
}

static int attack(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point from = read_point(&c), to = read_point(&c), hit;
    ledge_reach reach = read_reach(&c);
    ledge_body body = read_body(&c);
    int32_t eye = read_length(&c, LEDGE_DEFAULT), width = read_length(&c, 1);
    return push_shot(L, ledge_attack_wide(map_of(&c), from, to, &body, &reach, eye, width, &hit),
                     &hit);
}

static int attack_box(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point from = read_point(&c), hit;
    const char *name = read_name(&c);
    ledge_reach reach = read_reach(&c);
    ledge_body body = read_body(&c);
    ledge_status status = ledge_attack_box(map_of(&c), from, name, &body, &reach, &hit);
    if (status == LEDGE_UNKNOWN_NAME) require_ok(L, status, name);
    return status == LEDGE_OK ? push_spot(L, status, &hit) : push_shot(L, status, &hit);
}

static int attack_many(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point from = read_point(&c);
    ledge_targets targets = {0};
    targets.feet = read_points(&c, false, &targets.count);
    ledge_reach reach = read_reach(&c);
    ledge_body body = read_body(&c);
    size_t count = targets.count;
    if (lua_istable(L, c.next)) targets.eyes = read_numbers(&c, &count);
    luaL_argcheck(L, count == targets.count, c.next - 1, "there must be as many eyes as targets");
    int32_t eye = targets.eyes ? LEDGE_DEFAULT : read_length(&c, LEDGE_DEFAULT);
    int32_t width = read_length(&c, 1);
    size_t *hits = push_memory(L, count, sizeof *hits);
    ledge_status status =
        ledge_attack_many_wide(map_of(&c), from, &targets, &body, &reach, eye, width, hits, &count);
    if (status != LEDGE_OK) return push_refusal(L, status);
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_pushinteger(L, (lua_Integer)hits[i] + 1);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int view(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point eye = read_point(&c), *seen = NULL;
    int32_t radius = read_int32(&c), target_eye = read_length(&c, LEDGE_DEFAULT);
    /* Room for a floor a cell is nearly always enough; otherwise the first try gives the count. */
    size_t side = (uint32_t)radius <= LEDGE_MAX_RADIUS ? 2 * (size_t)radius + 1 : 1;
    size_t count = side * side;
    ledge_status status = LEDGE_SHORT_BUFFER;
    while (status == LEDGE_SHORT_BUFFER) {
        lua_settop(L, 1);
        seen = push_memory(L, count, sizeof *seen);
        status = ledge_view(map_of(&c), eye, radius, target_eye, seen, count, &count);
    }
    if (status != LEDGE_OK) return push_refusal(L, status);
    push_points(L, seen, count);
    return 1;
}

static int cover(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point eye = read_point(&c), feet = read_point(&c);
    ledge_body body = read_body(&c);
    int32_t hidden;
    ledge_status status = ledge_cover(map_of(&c), eye, feet, &body, &hidden);
    if (status != LEDGE_OK) return push_refusal(L, status);
    lua_pushinteger(L, hidden);
    return 1;
}

void define_combat(lua_State *L) {
    static const luaL_Reg methods[] = {METHOD(in_reach), METHOD(sight),         METHOD(sight_many),
                                       METHOD(ray),      METHOD(sight_stepped), METHOD(lob),
                                       METHOD(attack),   METHOD(attack_box),    METHOD(attack_many),
                                       METHOD(view),     METHOD(cover),         {0}};
    define_methods(L, &map_kind, methods);
}
