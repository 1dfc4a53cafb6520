/* Making, saving and opening path tables. */
#include "binding.h"

#include <errno.h>
#include <stdlib.h>

/* Pushes a handle, and gives the place for its tables. */
static ledge_tables **push_tables(lua_State *L) {
    handle *made = push_handle(L, &tables_kind);
    counted_tables *counted = calloc(1, sizeof *counted);
    if (!counted) {
        require_ok(L, LEDGE_OUT_OF_MEMORY, NULL);
        return NULL;
    }
    counted->owners = 1;
    made->native = counted;
    return &counted->tables;
}

static const ledge_tables *tables_of(const call *c) {
    return ((const counted_tables *)peek(c->L, c->self, TO_READ))->tables;
}

static int new_tables(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_body body = read_body(&c);
    int32_t bytes_per_cell = read_length(&c, 0);
    ledge_tables **out = push_tables(L);
    require_ok(L, ledge_tables_create(map_of(&c), &body, bytes_per_cell, out), NULL);
    return 1;
}

static int push_opened(lua_State *L, ledge_status status, const char *source) {
    switch (status) {
    case LEDGE_OK: return 1;
    case LEDGE_FILE_ERROR: return push_failure(L, status, source, strerror(errno));
    case LEDGE_STALE_TABLES:
        return push_failure(L, status, source,
                            "saved for another map or body, or by another release");
    case LEDGE_DAMAGED_TABLES:
        return push_failure(L, status, source, "not tables as they were saved");
    default: return push_refusal(L, status);
    }
}

static int open_tables(lua_State *L) {
    call c = begin_call(L, &map_kind);
    const char *path = read_name(&c);
    ledge_body body = read_body(&c);
    ledge_tables **out = push_tables(L);
    return push_opened(L, ledge_tables_open(map_of(&c), &body, path, out), path);
}

static int tables_from_bytes(lua_State *L) {
    call c = begin_call(L, &map_kind);
    luaL_checktype(L, c.next++, LUA_TSTRING);
    ledge_body body = read_body(&c);
    ledge_tables **out = push_tables(L);
    ledge_status status =
        ledge_tables_open_memory(map_of(&c), &body, lua_tostring(L, 2), lua_rawlen(L, 2), out);
    return push_opened(L, status, "the bytes");
}

static int save(lua_State *L) {
    call c = begin_call(L, &tables_kind);
    const char *path = read_name(&c);
    ledge_status status = ledge_tables_save(tables_of(&c), path);
    if (status == LEDGE_FILE_ERROR) return push_failure(L, status, path, strerror(errno));
    return push_verdict(L, status);
}

static int to_bytes(lua_State *L) {
    call c = begin_call(L, &tables_kind);
    size_t size = 0;
    ledge_status status = ledge_tables_save_memory(tables_of(&c), NULL, 0, &size);
    if (status != LEDGE_SHORT_BUFFER) require_ok(L, status, NULL);
    char *saved = push_memory(L, size, 1);
    require_ok(L, ledge_tables_save_memory(tables_of(&c), saved, size, &size), NULL);
    lua_pushlstring(L, saved, size);
    return 1;
}

static int bytes(lua_State *L) {
    call c = begin_call(L, &tables_kind);
    lua_pushinteger(L, (lua_Integer)ledge_tables_bytes(tables_of(&c)));
    return 1;
}

void define_tables(lua_State *L) {
    static const luaL_Reg makers[] = {
        {"tables", new_tables}, METHOD(open_tables), METHOD(tables_from_bytes), {0}};
    static const luaL_Reg methods[] = {METHOD(bytes), METHOD(save), METHOD(to_bytes), {0}};
    define_methods(L, &map_kind, makers);
    define_methods(L, &tables_kind, methods);
}
