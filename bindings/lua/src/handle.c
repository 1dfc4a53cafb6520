/* Closing, and the guard against using what is closed or busy. */
#include "binding.h"

handle *push_handle(lua_State *L, const kind *of) {
    handle *made = lua_newuserdatauv(L, sizeof *made, 0);
    *made = (handle){.kind = of};
    luaL_setmetatable(L, of->name);
    return made;
}

static void refuse_type(lua_State *L, int index, const kind *of) {
    luaL_checkudata(L, index,
                    of->name); /* raises the usual error, unless the metatable is forged */
    luaL_argerror(L, index, "it has the wrong metatable");
}

handle *check_handle(lua_State *L, int index, const kind *of) {
    /* The kind's address tells it as surely as the metatable, without a look-up by name. */
    handle *found = lua_touserdata(L, index);
    if (!found || lua_rawlen(L, index) != sizeof *found || found->kind != of)
        refuse_type(L, index, of);
    return found;
}

void *peek(lua_State *L, const handle *owner, purpose why) {
    if (!owner->native) luaL_error(L, "the %s is closed", owner->kind->name);
    if (why == TO_READ ? owner->users < 0 : owner->users != 0)
        luaL_error(L, "the %s is in use by another call", owner->kind->name);
    return owner->native;
}

void hold(handle *owner, purpose why) {
    if (owner) owner->users += why == TO_READ ? 1 : -1;
}

void let_go(handle *owner) {
    if (owner) owner->users += owner->users > 0 ? -1 : 1;
}

void close_now(handle *owner) {
    if (owner->native) owner->kind->destroy(owner->native);
    owner->native = NULL;
}

static int close_handle(lua_State *L) {
    handle *self = check_handle(L, 1, lua_touserdata(L, lua_upvalueindex(1)));
    if (self->native) peek(L, self, TO_CHANGE);
    close_now(self);
    return 0;
}

static void set_closer(lua_State *L, const kind *of, const char *key) {
    lua_pushlightuserdata(L, (void *)of);
    lua_pushcclosure(L, close_handle, 1);
    lua_setfield(L, -2, key);
}

void define_methods(lua_State *L, const kind *of, const luaL_Reg *methods) {
    luaL_newmetatable(L, of->name);
    set_closer(L, of, "__gc");
    set_closer(L, of, "__close");
    luaL_getsubtable(L, -1, "__index");
    set_closer(L, of, "close");
    if (methods) luaL_setfuncs(L, methods, 0);
    lua_pop(L, 2);
}
