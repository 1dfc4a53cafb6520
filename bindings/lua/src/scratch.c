/* Searches' scratch, and fields. */
#include "binding.h"

static void destroy_search(void *search) {
    ledge_search_destroy(search);
}

static void destroy_field(void *field) {
    ledge_field_destroy(field);
}

const kind search_kind = {"ledge.search", destroy_search};
const kind field_kind = {"ledge.field", destroy_field};

handle *push_search(lua_State *L, size_t max_bytes) {
    handle *made = push_handle(L, &search_kind);
    ledge_search *search;
    require_ok(L, ledge_search_create(max_bytes, &search), NULL);
    made->native = search;
    return made;
}

static int new_search(lua_State *L) {
    call c = begin_call(L, NULL);
    push_search(L, read_size(&c));
    return 1;
}

static int search_bytes(lua_State *L) {
    call c = begin_call(L, &search_kind);
    lua_pushinteger(L, (lua_Integer)ledge_search_bytes(peek(L, c.self, TO_READ)));
    return 1;
}

static int search_work(lua_State *L) {
    call c = begin_call(L, &search_kind);
    lua_pushinteger(L, ledge_search_work(peek(L, c.self, TO_READ)));
    return 1;
}

static int trim(lua_State *L) {
    call c = begin_call(L, &search_kind);
    size_t keep_bytes = read_size(&c);
    ledge_search_trim(peek(L, c.self, TO_CHANGE), keep_bytes);
    return 0;
}

static int new_field(lua_State *L) {
    call c = begin_call(L, NULL);
    size_t max_bytes = read_size(&c);
    handle *made = push_handle(L, &field_kind);
    ledge_field *field;
    require_ok(L, ledge_field_create(max_bytes, &field), NULL);
    made->native = field;
    return 1;
}

static int toward(lua_State *L) {
    call c = begin_call(L, &field_kind);
    ledge_point from = read_point(&c), next;
    int64_t cost;
    ledge_status status = ledge_field_toward(peek(L, c.self, TO_READ), from, &next, &cost);
    if (status != LEDGE_OK) return push_refusal(L, status);
    push_point(L, next);
    lua_pushinteger(L, cost);
    return 2;
}

static int away(lua_State *L) {
    call c = begin_call(L, &field_kind);
    ledge_point from = read_point(&c), next;
    return push_spot(L, ledge_field_away(peek(L, c.self, TO_READ), from, &next), &next);
}

void define_scratch(lua_State *L) {
    luaL_setfuncs(L, (luaL_Reg[]){{"search", new_search}, {"field", new_field}, {0}}, 0);
    define_methods(L, &search_kind,
                   (luaL_Reg[]){{"bytes", search_bytes}, {"work", search_work}, METHOD(trim), {0}});
    define_methods(L, &field_kind, (luaL_Reg[]){METHOD(toward), METHOD(away), {0}});
}
