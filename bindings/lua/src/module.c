/* require "ledge" */
#include "binding.h"

__attribute__((visibility("default"))) int luaopen_ledge(lua_State *L);

int luaopen_ledge(lua_State *L) {
    luaL_checkversion(L);
    lua_newtable(L);
    lua_pushstring(L, ledge_version());
    lua_setfield(L, -2, "version");
    set_integer(L, "WALL", LEDGE_GROUND_WALL);
    set_integer(L, "VOID", LEDGE_GROUND_VOID);
    define_values(L);
    define_map(L);
    define_builder(L);
    define_instances(L);
    define_combat(L);
    define_moves(L);
    define_searches(L);
    define_scratch(L);
    define_tables(L);
    define_sharing(L);
    return 1;
}
