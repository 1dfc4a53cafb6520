/* Instances, their boxes and their doors. */
#include "binding.h"

static int fork_map(lua_State *L) {
    call c = begin_call(L, &map_kind);
    handle *made = push_handle(L, &map_kind);
    ledge_map *instance;
    require_ok(L, ledge_map_fork(map_of(&c), &instance), NULL);
    made->native = instance;
    return 1;
}

static int add_box(lua_State *L) {
    call c = begin_call(L, &map_kind);
    const char *name = read_name(&c);
    ledge_box box = read_box(&c);
    require_ok(L, ledge_add_box(peek(L, c.self, TO_CHANGE), name, &box), name);
    return 0;
}

static int change_by_name(lua_State *L, ledge_status (*change)(ledge_map *, const char *)) {
    call c = begin_call(L, &map_kind);
    const char *name = read_name(&c);
    require_ok(L, change(peek(L, c.self, TO_CHANGE), name), name);
    return 0;
}

static int remove_box(lua_State *L) {
    return change_by_name(L, ledge_remove_box);
}

static int open_door(lua_State *L) {
    return change_by_name(L, ledge_open_door);
}

static int shut_door(lua_State *L) {
    return change_by_name(L, ledge_shut_door);
}

static int set_cells(lua_State *L) {
    call c = begin_call(L, &map_kind);
    int32_t x = read_int32(&c), y = read_int32(&c), w = read_int32(&c), h = read_int32(&c);
    int32_t ground = read_int32(&c);
    int32_t surface = lua_isnil(L, c.next) ? LEDGE_SURFACE_PLAIN : read_surface(&c);
    require_ok(L, ledge_set_cells(peek(L, c.self, TO_CHANGE), x, y, w, h, ground, surface),
               "cannot set the cells");
    return 0;
}

static int restore_cells(lua_State *L) {
    call c = begin_call(L, &map_kind);
    int32_t x = read_int32(&c), y = read_int32(&c), w = read_int32(&c), h = read_int32(&c);
    require_ok(L, ledge_restore_cells(peek(L, c.self, TO_CHANGE), x, y, w, h),
               "cannot restore the cells");
    return 0;
}

static int doors(lua_State *L) {
    call c = begin_call(L, &map_kind);
    lua_newtable(L);
    ledge_door door;
    for (int32_t i = 0; ledge_map_door(map_of(&c), i, &door) == LEDGE_OK; i++) {
        lua_pushstring(L, door.name); /* first, while the map is sure to be open */
        lua_newtable(L);
        lua_insert(L, -2);
        lua_setfield(L, -2, "name");
        set_boolean(L, "open", door.open);
        push_box(L, door.box);
        lua_setfield(L, -2, "box");
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

void define_instances(lua_State *L) {
    static const luaL_Reg methods[] = {{"fork", fork_map},    METHOD(add_box),   METHOD(remove_box),
                                       METHOD(open_door),     METHOD(shut_door), METHOD(set_cells),
                                       METHOD(restore_cells), METHOD(doors),     {0}};
    define_methods(L, &map_kind, methods);
}
