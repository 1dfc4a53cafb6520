/* What the files of the Lua module share.
 *
 * Reading a table or allocating can run any Lua code, even code that closes the map, and can jump
 * out with an error. So a function reads its arguments and allocates first, and only then takes the
 * pointer out of a handle. Lua code that must run while the pointer is needed runs protected, with
 * the handle held. */
#ifndef LEDGE_LUA_BINDING_H
#define LEDGE_LUA_BINDING_H

#include <lauxlib.h>
#include <lua.h>
#include <stdatomic.h>
#include <string.h>

#include "ledge.h"

#if LUA_VERSION_NUM < 503
#error "Ledge needs Lua 5.3 or later: set LUA_INCDIR to the folder of its headers"
#elif LUA_VERSION_NUM == 503
#define lua_newuserdatauv(L, size, user_values) lua_newuserdata(L, size)
#define luaL_pushfail lua_pushnil
#endif

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define METHOD(name)                                                                               \
    { #name, name }
#define SET(record, field) set_integer(L, #field, (record).field)

/* ---- handle.c: userdata that own something of the library's ---- */

typedef struct kind {
    const char *name;
    void (*destroy)(void *native);
} kind;

typedef struct handle {
    void *native; /* NULL once closed */
    const kind *kind;
    int users; /* how many calls are reading it, or -1 if one has it to itself */
} handle;

typedef enum { TO_READ, TO_CHANGE } purpose;

extern const kind map_kind, builder_kind, search_kind, tables_kind, field_kind;

/* Adds methods to a kind, and makes its metatable if it has none. */
void define_methods(lua_State *L, const kind *of, const luaL_Reg *methods);
handle *push_handle(lua_State *L, const kind *of); /* as yet closed */
handle *check_handle(lua_State *L, int index, const kind *of);
/* Raises if the handle is closed or busy. */
void *peek(lua_State *L, const handle *owner, purpose why);
void close_now(handle *owner);
/* Both take NULL. Hold only what `peek` has just allowed. */
void hold(handle *owner, purpose why);
void let_go(handle *owner);

/* ---- arguments.c: each reader takes the next argument ---- */

typedef struct call {
    lua_State *L;
    int next;
    handle *self;
} call;

/* `self` is NULL for a plain function. */
call begin_call(lua_State *L, const kind *self);

static inline const ledge_map *map_of(const call *c) {
    return peek(c->L, c->self, TO_READ);
}

/* The value at `index`, which errors call `what`. */
int32_t to_int32(const call *c, int index, const char *what);
int32_t to_surface(const call *c, int index);
/* The number of the name at `index`. */
int32_t to_choice(const call *c, int index, const char *what, const char *const *names);
void require_keys(const call *c, int index, const char *what, const char *const *keys);
/* Pushes and pops a field of the table at `index`. */
int32_t int32_field(const call *c, int index, const char *key);
int32_t length_field(const call *c, int index, const char *key, int32_t otherwise);
bool flag_field(const call *c, int index, const char *key, bool otherwise);

int32_t read_int32(call *c);
int32_t read_length(call *c, int32_t otherwise); /* optional */
size_t read_size(call *c);                       /* optional */
const char *read_name(call *c);
int32_t read_surface(call *c);
ledge_point read_point(call *c); /* a table, or three integers */
void read_world(call *c, int64_t world[3]);
ledge_point read_cell(call *c); /* the same, but a table may lack its z */
ledge_reach read_reach(call *c);
ledge_link read_link(call *c);
ledge_placement read_placement(call *c);
/* Checks an optional table of options, and gives its index, or 0. */
int read_options(call *c, const char *const *keys);
ledge_map_options read_map_options(call *c, ledge_fault *fault);

/* These leave their memory on the stack. Steps may lack a z. */
ledge_point *read_points(call *c, bool steps, size_t *count);
int32_t *read_numbers(call *c, size_t *count);
size_t list_length(const call *c, int index);
void to_heights(const call *c, int index, int16_t *heights, size_t count);
void *push_memory(lua_State *L, size_t count, size_t size);

/* ---- body.c and box.c: both ways ---- */

#define BODY_TYPE "ledge.body"
#define STOPPED NAMES("bodies", "sight", "shots") /* by LEDGE_STOPS_ value */

ledge_body read_body(call *c); /* optional */
void push_body(lua_State *L, const ledge_body *body);
ledge_box read_box(call *c);
void push_box(lua_State *L, ledge_box box);

/* ---- filter.c ---- */

typedef struct filter {
    ledge_filter native;
    lua_State *L;
    int function;
    bool raised; /* the error is then on the top of the stack */
} filter;

/* Gives NULL if the value at `index` is nil. */
const ledge_filter *to_filter(const call *c, int index, filter *out);

/* ---- results.c ---- */

void set_integer(lua_State *L, const char *key, lua_Integer value);
void set_boolean(lua_State *L, const char *key, bool value);
void push_point(lua_State *L, ledge_point point);
void push_points(lua_State *L, const ledge_point *points, size_t count);
/* Raises unless the status is LEDGE_OK. `subject` is optional. */
void require_ok(lua_State *L, ledge_status status, const char *subject);
/* Each of these raises for an error, and gives the number of values that it has pushed. */
int push_refusal(lua_State *L, ledge_status status); /* nil and the reason */
int push_verdict(lua_State *L, ledge_status status); /* true, or false and the reason */
int push_spot(lua_State *L, ledge_status status, const ledge_point *at);
const char *push_fault(lua_State *L, const ledge_fault *fault);
/* As io.open fails: nil, a message, and a code. */
int push_failure(lua_State *L, ledge_status status, const char *source, const char *cause);

/* ---- scratch.c, tables.c and share.c ---- */

handle *push_search(lua_State *L, size_t max_bytes);

/* Tables, which several Lua states may own. */
typedef struct counted_tables {
    ledge_tables *tables;
    atomic_size_t owners;
} counted_tables;

/* ---- Each file adds its functions to the module, which is on the top of the stack ---- */

void define_values(lua_State *L);
void define_map(lua_State *L);
void define_builder(lua_State *L);
void define_instances(lua_State *L);
void define_combat(lua_State *L);
void define_moves(lua_State *L);
void define_searches(lua_State *L);
void define_scratch(lua_State *L);
void define_tables(lua_State *L);
void define_sharing(lua_State *L);

#endif
