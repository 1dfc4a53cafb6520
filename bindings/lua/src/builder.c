/* Building a map. */
#include "binding.h"

static void destroy_builder(void *builder) {
    ledge_builder_destroy(builder);
}

const kind builder_kind = {"ledge.builder", destroy_builder};

static ledge_builder *builder_of(const call *c) {
    return peek(c->L, c->self, TO_CHANGE);
}

static int new_builder(lua_State *L) {
    call c = begin_call(L, NULL);
    int32_t width = read_int32(&c), height = read_int32(&c), cell_size = read_length(&c, 1);
    handle *made = push_handle(L, &builder_kind);
    ledge_builder *builder;
    require_ok(L, ledge_builder_create(width, height, cell_size, &builder), NULL);
    made->native = builder;
    return 1;
}

static int set_ground(lua_State *L) {
    call c = begin_call(L, &builder_kind);
    int32_t x = read_int32(&c), y = read_int32(&c);
    int row = c.next++;
    size_t count = list_length(&c, row);
    int16_t *heights = push_memory(L, count, sizeof *heights);
    to_heights(&c, row, heights, count);
    require_ok(L, ledge_builder_set_ground(builder_of(&c), x, y, heights, count),
               "cannot set the ground");
    return 0;
}

static int set_surface(lua_State *L) {
    call c = begin_call(L, &builder_kind);
    int32_t x = read_int32(&c), y = read_int32(&c), surface = read_surface(&c);
    require_ok(L, ledge_builder_set_surface(builder_of(&c), x, y, surface),
               "cannot set the surface");
    return 0;
}

static int add_box(lua_State *L) {
    call c = begin_call(L, &builder_kind);
    ledge_box box = read_box(&c);
    require_ok(L, ledge_builder_add_box(builder_of(&c), &box), "cannot add the box");
    return 0;
}

static int add_door(lua_State *L) {
    call c = begin_call(L, &builder_kind);
    const char *name = read_name(&c);
    ledge_box box = read_box(&c);
    require_ok(L, ledge_builder_add_door(builder_of(&c), name, &box), name);
    return 0;
}

static int add_link(lua_State *L) {
    call c = begin_call(L, &builder_kind);
    ledge_link link = read_link(&c);
    require_ok(L, ledge_builder_add_link(builder_of(&c), &link), "cannot add the link");
    return 0;
}

static int set_placement(lua_State *L) {
    call c = begin_call(L, &builder_kind);
    ledge_placement placement = read_placement(&c);
    require_ok(L, ledge_builder_set_placement(builder_of(&c), &placement),
               "cannot set the placement");
    return 0;
}

static int build(lua_State *L) {
    call c = begin_call(L, &builder_kind);
    ledge_fault fault = {0};
    ledge_map_options options = read_map_options(&c, &fault);
    handle *made = push_handle(L, &map_kind);
    ledge_map *map;
    ledge_status status = ledge_builder_build(builder_of(&c), &options, &map);
    if (status != LEDGE_OK) require_ok(L, status, push_fault(L, &fault));
    made->native = map;
    return 1;
}

void define_builder(lua_State *L) {
    static const luaL_Reg functions[] = {{"builder", new_builder}, {0}};
    static const luaL_Reg methods[] = {
        METHOD(set_ground), METHOD(set_surface),   METHOD(add_box), METHOD(add_door),
        METHOD(add_link),   METHOD(set_placement), METHOD(build),   {0}};
    luaL_setfuncs(L, functions, 0);
    define_methods(L, &builder_kind, methods);
}
