/* Opening, saving and describing a map. */
#include "binding.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

static void destroy_map(void *map) {
    ledge_map_close(map);
}

const kind map_kind = {"ledge.map", destroy_map};

static int push_open_failure(lua_State *L, ledge_status status, const char *source,
                             const ledge_fault *fault) {
    return push_failure(L, status, source,
                        status == LEDGE_FILE_ERROR ? strerror(errno) : push_fault(L, fault));
}

static int open_file(lua_State *L) {
    call c = begin_call(L, NULL);
    const char *path = read_name(&c);
    ledge_fault fault = {0};
    ledge_map_options options = read_map_options(&c, &fault);
    handle *made = push_handle(L, &map_kind);
    ledge_map *map;
    ledge_status status = ledge_map_open_with(path, &options, &map);
    made->native = map;
    return status == LEDGE_OK ? 1 : push_open_failure(L, status, path, &fault);
}

static int from_bytes(lua_State *L) {
    call c = begin_call(L, NULL);
    luaL_checktype(L, c.next++, LUA_TSTRING);
    ledge_fault fault = {0};
    ledge_map_options options = read_map_options(&c, &fault);
    handle *made = push_handle(L, &map_kind);
    ledge_map *map;
    ledge_status status =
        ledge_map_open_memory(lua_tostring(L, 1), lua_rawlen(L, 1), &options, &map);
    made->native = map;
    return status == LEDGE_OK ? 1 : push_open_failure(L, status, "the bytes", &fault);
}

static int from_heights(lua_State *L) {
    call c = begin_call(L, NULL);
    size_t rows = list_length(&c, c.next++);
    lua_geti(L, 1, 1);
    size_t width = list_length(&c, -1);
    if ((uint64_t)rows * width > LEDGE_MAX_CELLS) require_ok(L, LEDGE_TOO_LARGE, NULL);
    int16_t *heights = push_memory(L, rows * width, sizeof *heights);
    for (size_t y = 0; y < rows; y++, lua_pop(L, 1)) {
        lua_geti(L, 1, (lua_Integer)y + 1);
        if (list_length(&c, -1) != width)
            luaL_argerror(L, 1, lua_pushfstring(L, "row %d differs in length", (int)y + 1));
        to_heights(&c, lua_gettop(L), heights + y * width, width);
    }
    int32_t cell_size = read_length(&c, 1);
    handle *made = push_handle(L, &map_kind);
    ledge_map *map;
    require_ok(L, ledge_map_from_heights(heights, (int32_t)width, (int32_t)rows, cell_size, &map),
               "cannot make the map");
    made->native = map;
    return 1;
}

static int save(lua_State *L) {
    call c = begin_call(L, &map_kind);
    const char *path = read_name(&c);
    ledge_status status = ledge_map_save(map_of(&c), path);
    if (status == LEDGE_FILE_ERROR) return push_failure(L, status, path, strerror(errno));
    return push_verdict(L, status);
}

static int to_bytes(lua_State *L) {
    call c = begin_call(L, &map_kind);
    size_t size = 0;
    ledge_status status = ledge_map_save_memory(map_of(&c), NULL, 0, &size);
    if (status != LEDGE_SHORT_BUFFER) require_ok(L, status, NULL);
    char *bytes = push_memory(L, size, 1);
    require_ok(L, ledge_map_save_memory(map_of(&c), bytes, size, &size), NULL);
    lua_pushlstring(L, bytes, size);
    return 1;
}

static int size(lua_State *L) {
    call c = begin_call(L, &map_kind);
    const ledge_map *map = map_of(&c);
    lua_pushinteger(L, ledge_map_width(map));
    lua_pushinteger(L, ledge_map_height(map));
    lua_pushinteger(L, ledge_map_cell_size(map));
    return 3;
}

static int info(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_info facts = LEDGE_INFO_INIT;
    require_ok(L, ledge_map_info(map_of(&c), &facts), NULL);
    lua_newtable(L);
    SET(facts, width), SET(facts, height), SET(facts, cell_size), SET(facts, min), SET(facts, max);
    SET(facts, floors), SET(facts, layered), SET(facts, bytes), SET(facts, doors);
    SET(facts, links), SET(facts, version), SET(facts, thin);
    set_boolean(L, "simd", facts.simd);
    char hash[17];
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, facts.hash);
    lua_pushstring(L, hash);
    lua_setfield(L, -2, "hash");
    return 1;
}

static int solids(lua_State *L) {
    call c = begin_call(L, &map_kind);
    int32_t x = read_int32(&c), y = read_int32(&c);
    int stops = luaL_checkoption(L, c.next, "bodies", STOPPED);
    ledge_solid found[LEDGE_MAX_SOLIDS];
    size_t count;
    ledge_status status = ledge_solids(map_of(&c), x, y, stops, found, &count);
    if (status != LEDGE_OK) return push_refusal(L, status);
    lua_newtable(L);
    for (size_t i = 0; i < count; i++) {
        lua_newtable(L);
        SET(found[i], bottom), SET(found[i], top), SET(found[i], surface);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int resolve(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_body given = read_body(&c), body = LEDGE_BODY_INIT;
    require_ok(L, ledge_body_resolve(map_of(&c), &given, &body), NULL);
    push_body(L, &body);
    return 1;
}

static int bodies_share_tables(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_body a = read_body(&c), b = read_body(&c);
    lua_pushboolean(L, ledge_bodies_share_tables(map_of(&c), &a, &b));
    return 1;
}

static int thin_boxes(lua_State *L) {
    call c = begin_call(L, &map_kind);
    int32_t x = read_int32(&c), y = read_int32(&c);
    ledge_box *boxes = NULL;
    size_t count = 0;
    ledge_status status;
    while ((status = ledge_thin_boxes(map_of(&c), x, y, boxes, count, &count)) ==
           LEDGE_SHORT_BUFFER) {
        lua_settop(L, 1);
        boxes = push_memory(L, count, sizeof *boxes);
    }
    if (status != LEDGE_OK) return push_refusal(L, status);
    lua_newtable(L);
    for (size_t i = 0; boxes && i < count; i++) {
        push_box(L, boxes[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int links(lua_State *L) {
    call c = begin_call(L, &map_kind);
    lua_newtable(L);
    ledge_link link;
    for (int32_t i = 0; ledge_map_link(map_of(&c), i, &link) == LEDGE_OK; i++) {
        lua_newtable(L);
        push_point(L, link.from);
        lua_setfield(L, -2, "from");
        push_point(L, link.to);
        lua_setfield(L, -2, "to");
        SET(link, kind), SET(link, cost);
        set_boolean(L, "both_ways", link.flags & LEDGE_LINK_BOTH_WAYS);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static void set_world_units(lua_State *L, const char *key, int64_t millionths) {
    lua_pushnumber(L, (lua_Number)millionths / LEDGE_WORLD_ONE);
    lua_setfield(L, -2, key);
}

static void push_world(lua_State *L, const int64_t world[3]) {
    lua_createtable(L, 0, 3);
    set_world_units(L, "x", world[0]);
    set_world_units(L, "y", world[1]);
    set_world_units(L, "z", world[2]);
}

static int placement(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_placement place;
    ledge_map_placement(map_of(&c), &place);
    lua_newtable(L);
    set_world_units(L, "cell_width", place.cell_width);
    push_world(L, place.origin);
    lua_setfield(L, -2, "origin");
    push_point(L, (ledge_point){place.axes[0], place.axes[1], place.axes[2]});
    lua_setfield(L, -2, "axes");
    return 1;
}

static int world_to_point(lua_State *L) {
    call c = begin_call(L, &map_kind);
    int64_t world[3];
    read_world(&c, world);
    ledge_point point;
    return push_spot(L, ledge_world_to_point(map_of(&c), world, &point), &point);
}

static int point_to_world(lua_State *L) {
    call c = begin_call(L, &map_kind);
    ledge_point point = read_point(&c);
    int64_t world[3];
    ledge_status status = ledge_point_to_world(map_of(&c), point, world);
    if (status != LEDGE_OK) return push_refusal(L, status);
    push_world(L, world);
    return 1;
}

void define_map(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"open", open_file}, METHOD(from_bytes), METHOD(from_heights), {0}};
    static const luaL_Reg methods[] = {METHOD(save),
                                       METHOD(to_bytes),
                                       METHOD(size),
                                       METHOD(info),
                                       METHOD(solids),
                                       METHOD(resolve),
                                       METHOD(thin_boxes),
                                       METHOD(links),
                                       METHOD(bodies_share_tables),
                                       METHOD(placement),
                                       METHOD(world_to_point),
                                       METHOD(point_to_world),
                                       {0}};
    luaL_setfuncs(L, functions, 0);
    define_methods(L, &map_kind, methods);
}
