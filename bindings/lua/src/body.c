/* A body, both ways. Each kind of field has a reader and a setter. */
#include "binding.h"
#include "body_fields.h"

static int32_t within(const call *c, int32_t number, const char *what, int32_t least,
                      int32_t most) {
    if (number < least || number > most)
        require_ok(c->L, LEDGE_BAD_ARGUMENT,
                   lua_pushfstring(c->L, "%s is from %d to %d, not %d", what, least, most, number));
    return number;
}

static int32_t surface_at(const call *c, int index) {
    return within(c, to_surface(c, index), "a surface", 0, LEDGE_MAX_SURFACE);
}

static int32_t kind_at(const call *c, int index) {
    return within(c, to_int32(c, index, "a kind"), "a kind of link", 0, LEDGE_MAX_LINK_KIND);
}

static void read_bits(const call *c, int index, const char *key,
                      int32_t (*bit_at)(const call *, int), uint32_t *bits) {
    if (lua_getfield(c->L, index, key) != LUA_TNIL) {
        size_t count = list_length(c, -1);
        *bits = 0;
        for (size_t i = 1; i <= count; i++, lua_pop(c->L, 1)) {
            lua_geti(c->L, -1, (lua_Integer)i);
            *bits |= 1u << bit_at(c, -1);
        }
    }
    lua_pop(c->L, 1);
}

static void read_costs(const call *c, int index, const char *key, uint16_t *costs) {
    lua_State *L = c->L;
    if (lua_getfield(L, index, key) != LUA_TNIL) {
        luaL_argcheck(L, lua_istable(L, -1), index, "costs must be a table");
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 2)) {
            /* JSON can give a surface's number only as a string. */
            if (lua_type(L, -2) != LUA_TSTRING || !lua_stringtonumber(L, lua_tostring(L, -2)))
                lua_pushvalue(L, -2);
            int32_t surface = surface_at(c, -1), cost = to_int32(c, -2, "a cost");
            luaL_argcheck(L, !costs[surface], index, "costs gives a surface twice");
            costs[surface] = (uint16_t)within(c, cost, "a percentage in costs", 100, 10000);
        }
    }
    lua_pop(L, 1);
}

#define READ_number(key, out) (out) = length_field(c, index, key, LEDGE_DEFAULT)
#define READ_surfaces(key, out) read_bits(c, index, key, surface_at, &(out))
#define READ_kinds(key, out) read_bits(c, index, key, kind_at, &(out))
#define READ_costs(key, out) read_costs(c, index, key, out)
#define READ_FIELD(kind, field) READ_##kind(#field, body.field);

ledge_body read_body(call *c) {
    static const char *const keys[] = {BODY_KEYS, NULL};
    int index = c->next++;
    ledge_body body = LEDGE_BODY_INIT;
    if (lua_isnil(c->L, index)) return body;
    const ledge_body *ready = luaL_testudata(c->L, index, BODY_TYPE);
    if (ready) return *ready;
    require_keys(c, index, "a body", keys);
    BODY_FIELDS(READ_FIELD)
    return body;
}

static void set_bits(lua_State *L, const char *key, uint32_t bits) {
    lua_newtable(L);
    for (int bit = 0, count = 0; bit < 32; bit++) {
        if (!(bits >> bit & 1)) continue;
        lua_pushinteger(L, bit);
        lua_rawseti(L, -2, ++count);
    }
    lua_setfield(L, -2, key);
}

static void set_costs(lua_State *L, const char *key, const uint16_t *costs) {
    lua_newtable(L);
    for (int surface = 0; surface <= LEDGE_MAX_SURFACE; surface++) {
        if (costs[surface] <= 100) continue;
        lua_pushinteger(L, costs[surface]);
        lua_rawseti(L, -2, surface);
    }
    lua_setfield(L, -2, key);
}

#define set_number set_integer
#define set_surfaces set_bits
#define set_kinds set_bits
#define SET_FIELD(kind, field) set_##kind(L, #field, body->field);

void push_body(lua_State *L, const ledge_body *body) {
    lua_newtable(L);
    BODY_FIELDS(SET_FIELD)
}
