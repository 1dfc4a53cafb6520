/* A box, both ways. */
#include "binding.h"

enum {
    PASSES_RAYS = LEDGE_BOX_PASSES_SIGHT | LEDGE_BOX_PASSES_SHOTS,
    PASSES_ALL = LEDGE_BOX_PASSES_BODIES | PASSES_RAYS
};

static uint32_t passing(int32_t what) {
    return (uint32_t)LEDGE_BOX_PASSES_BODIES << what;
}

static uint32_t stops_flags(const call *c, int index) {
    lua_State *L = c->L;
    bool see_through = flag_field(c, index, "see_through", false);
    uint32_t passes = see_through ? PASSES_RAYS : 0;
    if (lua_getfield(L, index, "stops") != LUA_TNIL) {
        size_t count = list_length(c, -1);
        passes = PASSES_ALL;
        for (size_t i = 1; i <= count; i++, lua_pop(L, 1)) {
            lua_geti(L, -1, (lua_Integer)i);
            passes &= ~passing(to_choice(c, -1, "thing to stop", STOPPED));
        }
    }
    lua_pop(L, 1);
    if (see_through && passes != PASSES_RAYS)
        require_ok(L, LEDGE_BAD_ARGUMENT, "see_through and stops disagree");
    return passes == PASSES_RAYS ? LEDGE_BOX_SEE_THROUGH : passes;
}

static uint32_t side_flags(const call *c, int index) {
    lua_State *L = c->L;
    int32_t dx = 0, dy = 0;
    if (lua_getfield(L, index, "side") != LUA_TNIL) {
        size_t count = list_length(c, -1);
        lua_geti(L, -1, 1);
        lua_geti(L, -2, 2);
        dx = to_int32(c, -2, "a side's dx");
        dy = to_int32(c, -1, "a side's dy");
        lua_pop(L, 2);
        if (count != 2 || dx < -1 || dx > 1 || dy < -1 || dy > 1 || (!dx && !dy))
            require_ok(L, LEDGE_BAD_ARGUMENT, "a side is {dx, dy}, each -1, 0 or 1, not both 0");
    }
    lua_pop(L, 1);
    return LEDGE_BOX_SIDE(dx, dy);
}

ledge_box read_box(call *c) {
    int index = c->next++;
    require_keys(c, index, "a box",
                 NAMES("x", "y", "w", "h", "bottom", "top", "surface", "see_through", "stops",
                       "side", "one_way"));
    ledge_box box = {0};
    box.x = int32_field(c, index, "x");
    box.y = int32_field(c, index, "y");
    box.w = length_field(c, index, "w", 1);
    box.h = length_field(c, index, "h", 1);
    box.bottom = int32_field(c, index, "bottom");
    box.top = int32_field(c, index, "top");
    box.flags = stops_flags(c, index) | side_flags(c, index);
    if (flag_field(c, index, "one_way", false)) box.flags |= LEDGE_BOX_ONE_WAY;
    if (lua_getfield(c->L, index, "surface") != LUA_TNIL) box.surface = to_surface(c, -1);
    lua_pop(c->L, 1);
    return box;
}

static void set_stops(lua_State *L, uint32_t passes) {
    lua_newtable(L);
    for (int32_t what = 0, count = 0; what <= LEDGE_STOPS_SHOTS; what++) {
        if (passes & passing(what)) continue;
        lua_pushstring(L, STOPPED[what]);
        lua_rawseti(L, -2, ++count);
    }
    lua_setfield(L, -2, "stops");
}

static void set_side(lua_State *L, uint32_t flags) {
    set_boolean(L, "one_way", flags & LEDGE_BOX_ONE_WAY);
    lua_createtable(L, 2, 0);
    lua_pushinteger(L, LEDGE_BOX_SIDE_DX(flags));
    lua_rawseti(L, -2, 1);
    lua_pushinteger(L, LEDGE_BOX_SIDE_DY(flags));
    lua_rawseti(L, -2, 2);
    lua_setfield(L, -2, "side");
}

void push_box(lua_State *L, ledge_box box) {
    uint32_t passes =
        (box.flags & PASSES_ALL) | (box.flags & LEDGE_BOX_SEE_THROUGH ? PASSES_RAYS : 0);
    lua_newtable(L);
    SET(box, x), SET(box, y), SET(box, w), SET(box, h);
    SET(box, bottom), SET(box, top), SET(box, surface);
    set_boolean(L, "see_through", passes == PASSES_RAYS);
    if (passes && passes != PASSES_RAYS) set_stops(L, passes);
    if (box.flags & LEDGE_BOX_SIDES) set_side(L, box.flags);
}
