/* Searches and audits. */
#include "binding.h"

#define OPTION_KEYS "search", "tables", "budget", "allow"
#define PATH_KEYS OPTION_KEYS, "limit", "nearest"

/* One search, from its arguments to its answer. */
typedef struct job {
    call c;
    ledge_search_options options;
    filter allow;
    handle *scratch, *tables, *field;
    bool owns_scratch;
    const ledge_map *map;
    ledge_search *search;
} job;

static job new_job(lua_State *L) {
    return (job){.c = begin_call(L, &map_kind), .options = LEDGE_SEARCH_OPTIONS_INIT};
}

/* Leaves the option on the stack, which keeps it alive whatever the filter does. */
static int push_option(lua_State *L, int options, const char *key) {
    if (options)
        lua_getfield(L, options, key);
    else
        lua_pushnil(L);
    return lua_gettop(L);
}

static handle *handle_option(lua_State *L, int options, const char *key, const kind *of) {
    int index = push_option(L, options, key);
    if (lua_isnil(L, index)) return NULL;
    if (!luaL_testudata(L, index, of->name))
        luaL_argerror(L, options, lua_pushfstring(L, "%s must be a %s", key, of->name));
    return lua_touserdata(L, index);
}

/* Holds every handle. Nothing may raise from here to `finish`. */
static void begin_with(job *j, int options) {
    lua_State *L = j->c.L;
    j->options.budget = length_field(&j->c, options, "budget", LEDGE_NO_LIMIT);
    j->options.filter = to_filter(&j->c, push_option(L, options, "allow"), &j->allow);
    j->tables = handle_option(L, options, "tables", &tables_kind);
    j->scratch = handle_option(L, options, "search", &search_kind);
    j->owns_scratch = !j->scratch;
    if (j->owns_scratch) j->scratch = push_search(L, 0);

    j->map = map_of(&j->c);
    j->search = peek(L, j->scratch, TO_CHANGE);
    if (j->tables) j->options.tables = ((counted_tables *)peek(L, j->tables, TO_READ))->tables;
    if (j->field) peek(L, j->field, TO_CHANGE);
    hold(j->c.self, TO_READ);
    hold(j->tables, TO_READ);
    hold(j->scratch, TO_CHANGE);
    hold(j->field, TO_CHANGE);
}

static void begin(job *j) {
    begin_with(j, read_options(&j->c, NAMES(OPTION_KEYS)));
}

/* Reads what only paths heed, too. */
static void begin_path(job *j, int options) {
    j->options.limit = length_field(&j->c, options, "limit", LEDGE_NO_LIMIT);
    j->options.target_width = length_field(&j->c, options, "target_width", 1);
    if (flag_field(&j->c, options, "nearest", false)) j->options.flags = LEDGE_SEARCH_NEAREST;
    begin_with(j, options);
}

/* What lies in the scratch. */
typedef struct found {
    ledge_floors list;
    const uint8_t *kinds;
    int64_t cost;
} found;

static int copy_floors(lua_State *L) {
    const found *result = lua_touserdata(L, 1);
    push_points(L, result->list.points, result->list.count);
    return 1;
}

static int copy_route(lua_State *L) {
    const found *result = lua_touserdata(L, 1);
    copy_floors(L);
    lua_pushinteger(L, result->cost);
    lua_createtable(L, (int)result->list.count, 0);
    for (size_t i = 0; i < result->list.count; i++) {
        lua_pushstring(L, ledge_move_name(result->kinds[i]));
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 3;
}

/* Pushes what the optional `copy` makes of the result, and then lets go. */
static void finish(job *j, lua_CFunction copy, found *result) {
    lua_State *L = j->c.L;
    bool raised = j->allow.raised;
    if (copy && !raised) {
        lua_pushcfunction(L, copy);
        lua_pushlightuserdata(L, result);
        raised = lua_pcall(L, 1, LUA_MULTRET, 0) != LUA_OK;
    }
    let_go(j->c.self);
    let_go(j->tables);
    let_go(j->scratch);
    let_go(j->field);
    if (j->owns_scratch) close_now(j->scratch);
    if (raised) lua_error(L);
}

static int finish_route(job *j, ledge_status status, const ledge_route *route) {
    lua_State *L = j->c.L;
    if (status != LEDGE_OK && status != LEDGE_BUDGET && status != LEDGE_NEAREST) {
        finish(j, NULL, NULL);
        return push_refusal(L, status);
    }
    finish(j, copy_route,
           &(found){{route->steps, route->count}, ledge_route_moves(j->search), route->cost});
    if (status == LEDGE_OK) return 3;
    lua_rotate(L, -5, push_refusal(L, status));
    return 5;
}

static int finish_floors(job *j, ledge_status status, const ledge_floors *floors) {
    if (status == LEDGE_OK) {
        finish(j, copy_floors, &(found){.list = *floors});
        return 1;
    }
    finish(j, NULL, NULL);
    return push_refusal(j->c.L, status);
}

static int path(lua_State *L) {
    job j = new_job(L);
    ledge_point from = read_point(&j.c), to = read_point(&j.c);
    ledge_body body = read_body(&j.c);
    begin_path(&j, read_options(&j.c, NAMES(PATH_KEYS)));
    ledge_route route;
    ledge_status status = ledge_path(j.map, j.search, from, to, &body, &j.options, &route);
    return finish_route(&j, status, &route);
}

static int path_to_attack(lua_State *L) {
    job j = new_job(L);
    ledge_point from = read_point(&j.c), to = read_point(&j.c);
    ledge_reach reach = read_reach(&j.c);
    ledge_body body = read_body(&j.c);
    int options = read_options(&j.c, NAMES(PATH_KEYS, "target_eye", "target_width"));
    int32_t eye = length_field(&j.c, options, "target_eye", LEDGE_DEFAULT);
    begin_path(&j, options);
    ledge_route route;
    ledge_status status =
        ledge_path_to_attack(j.map, j.search, from, to, &body, &reach, eye, &j.options, &route);
    return finish_route(&j, status, &route);
}

static int flood(lua_State *L) {
    job j = new_job(L);
    ledge_point from = read_point(&j.c);
    int32_t limit = read_length(&j.c, LEDGE_NO_LIMIT);
    ledge_body body = read_body(&j.c);
    begin(&j);
    ledge_floors floors;
    ledge_status status = ledge_flood(j.map, j.search, from, &body, limit, &j.options, &floors);
    return finish_floors(&j, status, &floors);
}

static int random_floor(lua_State *L) {
    job j = new_job(L);
    ledge_point from = read_point(&j.c), spot;
    luaL_checktype(L, j.c.next, LUA_TNUMBER);
    uint64_t seed = (uint64_t)luaL_checkinteger(L, j.c.next++);
    int32_t limit = read_length(&j.c, LEDGE_NO_LIMIT);
    ledge_body body = read_body(&j.c);
    begin(&j);
    ledge_status status =
        ledge_random_floor(j.map, j.search, from, &body, limit, seed, &j.options, &spot);
    finish(&j, NULL, NULL);
    return push_spot(L, status, &spot);
}

static int build_field(lua_State *L) {
    job j = new_job(L);
    j.field = check_handle(L, j.c.next++, &field_kind);
    ledge_point to = read_point(&j.c);
    int32_t limit = read_length(&j.c, LEDGE_NO_LIMIT);
    ledge_body body = read_body(&j.c);
    begin(&j);
    ledge_status status =
        ledge_field_build(j.map, j.search, to, &body, limit, &j.options, j.field->native);
    finish(&j, NULL, NULL);
    return push_verdict(L, status);
}

static int traps(lua_State *L) {
    job j = new_job(L);
    ledge_point from = read_point(&j.c);
    ledge_body body = read_body(&j.c);
    begin(&j);
    ledge_floors floors;
    ledge_status status = ledge_traps(j.map, j.search, from, &body, &j.options, &floors);
    return finish_floors(&j, status, &floors);
}

static int perches(lua_State *L) {
    job j = new_job(L);
    ledge_point from = read_point(&j.c);
    ledge_reach reach = read_reach(&j.c);
    ledge_body player = read_body(&j.c), monster = read_body(&j.c);
    begin(&j);
    ledge_floors floors;
    ledge_status status =
        ledge_perches(j.map, j.search, from, &player, &monster, &reach, &j.options, &floors);
    return finish_floors(&j, status, &floors);
}

void define_searches(lua_State *L) {
    static const luaL_Reg methods[] = {
        METHOD(path),        METHOD(path_to_attack), METHOD(flood),   METHOD(random_floor),
        METHOD(build_field), METHOD(traps),          METHOD(perches), {0}};
    define_methods(L, &map_kind, methods);
}
