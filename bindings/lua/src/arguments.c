/* Lua's values as the library's structs. Only types are checked: sense is for the library. */
#include "binding.h"

enum { MOST_ARGUMENTS = 11 };
#define REACH_TYPE "ledge.reach"

call begin_call(lua_State *L, const kind *self) {
    handle *owner = self ? check_handle(L, 1, self) : NULL;
    lua_settop(L, MOST_ARGUMENTS); /* so that what is pushed is never taken for an argument */
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    return (call){L, self ? 2 : 1, owner};
}

/* Blames the argument that was taken last. */
static void refuse(const call *c, int index, const char *what, const char *wanted) {
    lua_State *L = c->L;
    const char *got = lua_type(L, index) == LUA_TNUMBER ? luaL_tolstring(L, index, NULL)
                                                        : luaL_typename(L, index);
    luaL_argerror(L, c->next - 1, lua_pushfstring(L, "%s must be %s, not %s", what, wanted, got));
}

static void require_table(const call *c, int index, const char *what) {
    if (!lua_istable(c->L, index)) refuse(c, index, what, "a table");
}

void require_keys(const call *c, int index, const char *what, const char *const *keys) {
    lua_State *L = c->L;
    require_table(c, index, what);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        const char *given = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
        const char *const *key = keys;
        while (*key && strcmp(*key, given) != 0) key++;
        if (*key) continue;
        const char *unknown = luaL_tolstring(L, -2, NULL);
        luaL_argerror(L, c->next - 1, lua_pushfstring(L, "no key '%s' in %s", unknown, what));
    }
}

int32_t to_int32(const call *c, int index, const char *what) {
    int whole = 0;
    lua_Integer value = 0;
    if (lua_type(c->L, index) == LUA_TNUMBER) value = lua_tointegerx(c->L, index, &whole);
    if (!whole || value < INT32_MIN || value > INT32_MAX)
        refuse(c, index, what, "a 32-bit integer");
    return (int32_t)value;
}

static int32_t to_length(const call *c, int index, const char *what, int32_t otherwise) {
    if (lua_isnil(c->L, index)) return otherwise;
    int32_t length = to_int32(c, index, what);
    return length == LEDGE_DEFAULT ? -1 : length; /* a negative length like any other */
}

int32_t to_choice(const call *c, int index, const char *what, const char *const *names) {
    if (lua_type(c->L, index) != LUA_TSTRING) refuse(c, index, what, "a name");
    const char *given = lua_tostring(c->L, index);
    for (int32_t i = 0; names[i]; i++)
        if (strcmp(names[i], given) == 0) return i;
    return luaL_argerror(c->L, c->next - 1, lua_pushfstring(c->L, "no %s '%s'", what, given));
}

int32_t to_surface(const call *c, int index) {
    if (lua_type(c->L, index) != LUA_TSTRING) return to_int32(c, index, "surface");
    return to_choice(c, index, "surface", NAMES("plain", "no_walk", "water"));
}

int32_t int32_field(const call *c, int index, const char *key) {
    lua_getfield(c->L, index, key);
    int32_t value = to_int32(c, -1, key);
    lua_pop(c->L, 1);
    return value;
}

int32_t length_field(const call *c, int index, const char *key, int32_t otherwise) {
    if (!index) return otherwise;
    lua_getfield(c->L, index, key);
    int32_t value = to_length(c, -1, key, otherwise);
    lua_pop(c->L, 1);
    return value;
}

bool flag_field(const call *c, int index, const char *key, bool otherwise) {
    if (!index) return otherwise;
    int type = lua_getfield(c->L, index, key);
    if (type != LUA_TNIL && type != LUA_TBOOLEAN) refuse(c, -1, key, "a boolean");
    bool value = type == LUA_TNIL ? otherwise : lua_toboolean(c->L, -1);
    lua_pop(c->L, 1);
    return value;
}

int32_t read_int32(call *c) {
    return to_int32(c, c->next++, "it");
}

int32_t read_length(call *c, int32_t otherwise) {
    return to_length(c, c->next++, "it", otherwise);
}

size_t read_size(call *c) {
    int index = c->next++;
    lua_Integer size = luaL_optinteger(c->L, index, 0);
    if (size < 0 || lua_type(c->L, index) == LUA_TSTRING) refuse(c, index, "it", "0 or more");
    return (lua_Unsigned)size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

const char *read_name(call *c) {
    int index = c->next++;
    luaL_checktype(c->L, index, LUA_TSTRING);
    const char *name = lua_tostring(c->L, index);
    luaL_argcheck(c->L, strlen(name) == lua_rawlen(c->L, index), index, "it holds a zero byte");
    return name;
}

int32_t read_surface(call *c) {
    return to_surface(c, c->next++);
}

/* Pushes the x, y and z of a table, which has them by name or in order. */
static void push_coordinates(const call *c, int index) {
    lua_State *L = c->L;
    require_table(c, index, "a point");
    if (lua_getfield(L, index, "x") != LUA_TNIL) {
        lua_getfield(L, index, "y");
        lua_getfield(L, index, "z");
        return;
    }
    lua_pop(L, 1);
    for (int i = 1; i <= 3; i++) lua_geti(L, index, i);
}

static ledge_point to_point(const call *c, int index, bool needs_z) {
    push_coordinates(c, index);
    ledge_point point;
    point.x = to_int32(c, -3, "x");
    point.y = to_int32(c, -2, "y");
    point.z = needs_z || !lua_isnil(c->L, -1) ? to_int32(c, -1, "z") : LEDGE_DEFAULT;
    lua_pop(c->L, 3);
    return point;
}

ledge_point read_point(call *c) {
    if (lua_type(c->L, c->next) != LUA_TNUMBER) return to_point(c, c->next++, true);
    ledge_point point;
    point.x = to_int32(c, c->next++, "x");
    point.y = to_int32(c, c->next++, "y");
    point.z = to_int32(c, c->next++, "z");
    return point;
}

ledge_point read_cell(call *c) {
    return lua_istable(c->L, c->next) ? to_point(c, c->next++, false) : read_point(c);
}

static int64_t to_millionths(const call *c, int index, const char *what) {
    lua_Number value = lua_tonumber(c->L, index) * LEDGE_WORLD_ONE;
    if (lua_type(c->L, index) != LUA_TNUMBER || !(value > -0x1p63 && value < 0x1p63))
        refuse(c, index, what, "a position in the world");
    return (int64_t)(value + (value < 0 ? -0.5 : 0.5));
}

static void to_world(const call *c, int index, int64_t world[3]) {
    push_coordinates(c, index);
    for (int i = 0; i < 3; i++) world[i] = to_millionths(c, i - 3, "a coordinate");
    lua_pop(c->L, 3);
}

void read_world(call *c, int64_t world[3]) {
    if (lua_type(c->L, c->next) != LUA_TNUMBER)
        to_world(c, c->next++, world);
    else
        for (int i = 0; i < 3; i++) world[i] = to_millionths(c, c->next++, "a coordinate");
}

size_t list_length(const call *c, int index) {
    require_table(c, index, "a list");
    lua_Integer length = luaL_len(c->L, index);
    luaL_argcheck(c->L, length >= 0 && length <= INT32_MAX, c->next - 1, "the list is too long");
    return (size_t)length;
}

ledge_reach read_reach(call *c) {
    int index = c->next++;
    const ledge_reach *ready = luaL_testudata(c->L, index, REACH_TYPE);
    if (ready) return *ready;
    require_keys(c, index, "a reach", NAMES("range", "shape", "up", "down"));
    ledge_reach reach = LEDGE_REACH_INIT(LEDGE_SPHERE, int32_field(c, index, "range"));
    if (lua_getfield(c->L, index, "shape") != LUA_TNIL)
        reach.shape = to_choice(c, -1, "shape", NAMES("sphere", "cylinder", "square"));
    lua_pop(c->L, 1);
    reach.up = length_field(c, index, "up", LEDGE_DEFAULT);
    reach.down = length_field(c, index, "down", LEDGE_DEFAULT);
    return reach;
}

ledge_link read_link(call *c) {
    lua_State *L = c->L;
    int index = c->next++;
    require_keys(c, index, "a link", NAMES("from", "to", "kind", "cost", "both_ways"));
    ledge_link link = {0};
    lua_getfield(L, index, "from");
    link.from = to_point(c, lua_gettop(L), false);
    lua_getfield(L, index, "to");
    link.to = to_point(c, lua_gettop(L), false);
    lua_pop(L, 2);
    link.kind = length_field(c, index, "kind", 0);
    link.cost = length_field(c, index, "cost", LEDGE_DEFAULT);
    if (flag_field(c, index, "both_ways", false)) link.flags = LEDGE_LINK_BOTH_WAYS;
    return link;
}

ledge_placement read_placement(call *c) {
    lua_State *L = c->L;
    int index = c->next++;
    require_keys(c, index, "a placement", NAMES("origin", "cell_width", "axes"));
    ledge_placement placement = {.cell_width = LEDGE_WORLD_ONE, .axes = {1, 2, 3}};
    if (lua_getfield(L, index, "origin") != LUA_TNIL) to_world(c, lua_gettop(L), placement.origin);
    if (lua_getfield(L, index, "cell_width") != LUA_TNIL)
        placement.cell_width = to_millionths(c, -1, "cell_width");
    if (lua_getfield(L, index, "axes") != LUA_TNIL) {
        ledge_point axes = to_point(c, lua_gettop(L), true);
        memcpy(placement.axes, &axes, sizeof axes);
    }
    lua_pop(L, 3);
    return placement;
}

int read_options(call *c, const char *const *keys) {
    int index = c->next++;
    if (lua_isnil(c->L, index)) return 0;
    require_keys(c, index, "the options", keys);
    return index;
}

ledge_map_options read_map_options(call *c, ledge_fault *fault) {
    int index = read_options(c, NAMES("lean", "simd"));
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    if (flag_field(c, index, "lean", false)) options.flags |= LEDGE_MAP_LEAN;
    if (!flag_field(c, index, "simd", true)) options.flags |= LEDGE_MAP_NO_SIMD;
    options.fault = fault;
    return options;
}

void *push_memory(lua_State *L, size_t count, size_t size) {
    if (count > SIZE_MAX / size) require_ok(L, LEDGE_OUT_OF_MEMORY, NULL);
    return lua_newuserdatauv(L, count * size, 0);
}

ledge_point *read_points(call *c, bool steps, size_t *count) {
    lua_State *L = c->L;
    int index = c->next++;
    bool packed = lua_type(L, index) == LUA_TSTRING;
    size_t bytes = packed ? lua_rawlen(L, index) : 0;
    luaL_argcheck(L, bytes % sizeof(ledge_point) == 0, index, "a packed point has 12 bytes");
    *count = packed ? bytes / sizeof(ledge_point) : list_length(c, index);
    ledge_point *points = push_memory(L, *count, sizeof *points);
    if (packed) return memcpy(points, lua_tostring(L, index), bytes);
    int item = lua_gettop(L) + 1;
    for (size_t i = 0; i < *count; i++, lua_pop(L, 1)) {
        lua_geti(L, index, (lua_Integer)i + 1);
        points[i] = to_point(c, item, !steps);
    }
    return points;
}

int32_t *read_numbers(call *c, size_t *count) {
    int index = c->next++;
    *count = list_length(c, index);
    int32_t *numbers = push_memory(c->L, *count, sizeof *numbers);
    for (size_t i = 0; i < *count; i++, lua_pop(c->L, 1)) {
        lua_geti(c->L, index, (lua_Integer)i + 1);
        numbers[i] = to_int32(c, -1, "an item");
    }
    return numbers;
}

void to_heights(const call *c, int index, int16_t *heights, size_t count) {
    for (size_t i = 0; i < count; i++, lua_pop(c->L, 1)) {
        lua_geti(c->L, index, (lua_Integer)i + 1);
        int32_t height = to_int32(c, -1, "a height");
        if (height != (int16_t)height) refuse(c, -1, "a height", "a 16-bit integer");
        heights[i] = (int16_t)height;
    }
}

static int push_ready(lua_State *L, const char *type, const void *value, size_t size) {
    memcpy(lua_newuserdatauv(L, size, 0), value, size);
    luaL_newmetatable(L, type);
    lua_setmetatable(L, -2);
    return 1;
}

static int new_body(lua_State *L) {
    call c = begin_call(L, NULL);
    ledge_body body = read_body(&c);
    return push_ready(L, BODY_TYPE, &body, sizeof body);
}

static int new_reach(lua_State *L) {
    call c = begin_call(L, NULL);
    ledge_reach reach = read_reach(&c);
    return push_ready(L, REACH_TYPE, &reach, sizeof reach);
}

void define_values(lua_State *L) {
    static const luaL_Reg functions[] = {{"body", new_body}, {"reach", new_reach}, {0}};
    luaL_setfuncs(L, functions, 0);
}
