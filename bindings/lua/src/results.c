/* Answers, refusals and errors, as Lua's values. */
#include "binding.h"

void set_integer(lua_State *L, const char *key, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, key);
}

void set_boolean(lua_State *L, const char *key, bool value) {
    lua_pushboolean(L, value);
    lua_setfield(L, -2, key);
}

void push_point(lua_State *L, ledge_point point) {
    lua_createtable(L, 0, 3);
    set_integer(L, "x", point.x);
    set_integer(L, "y", point.y);
    set_integer(L, "z", point.z);
}

void push_points(lua_State *L, const ledge_point *points, size_t count) {
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        push_point(L, points[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

void require_ok(lua_State *L, ledge_status status, const char *subject) {
    if (status == LEDGE_OK) return;
    if (status == LEDGE_READ_ONLY) subject = "only an instance can change: fork the map first";
    if (!subject)
        subject = status == LEDGE_BAD_ARGUMENT ? "an argument is out of range or makes no sense"
                                               : "the call is past a limit";
    luaL_error(L, "%s (%s)", subject, ledge_status_name(status));
}

int push_refusal(lua_State *L, ledge_status status) {
    if (status >= LEDGE_FIRST_ERROR) require_ok(L, status, NULL);
    luaL_pushfail(L);
    lua_pushstring(L, ledge_status_name(status));
    return 2;
}

int push_verdict(lua_State *L, ledge_status status) {
    if (status >= LEDGE_FIRST_ERROR) require_ok(L, status, NULL);
    lua_pushboolean(L, status == LEDGE_OK);
    if (status == LEDGE_OK) return 1;
    lua_pushstring(L, ledge_status_name(status));
    return 2;
}

int push_spot(lua_State *L, ledge_status status, const ledge_point *at) {
    if (status != LEDGE_OK) return push_refusal(L, status);
    push_point(L, *at);
    return 1;
}

const char *push_fault(lua_State *L, const ledge_fault *fault) {
    const char *cause = fault->cause ? fault->cause : "cannot make the map";
    if (fault->cause && fault->x >= 0)
        return lua_pushfstring(L, "%s, in cell %d,%d", cause, fault->x, fault->y);
    if (fault->cause && fault->offset >= 0)
        return lua_pushfstring(L, "%s, at byte %I", cause, (lua_Integer)fault->offset);
    return lua_pushstring(L, cause);
}

int push_failure(lua_State *L, ledge_status status, const char *source, const char *cause) {
    luaL_pushfail(L);
    lua_pushfstring(L, "%s: %s", source, cause);
    lua_pushstring(L, ledge_status_name(status));
    return 3;
}
