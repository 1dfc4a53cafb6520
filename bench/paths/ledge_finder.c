/* Ledge as a finder: this build, or an earlier release that is loaded beside it. */
#include "finders.h"

#include <dlfcn.h>
#include <glib.h>

/* clang-format off */
#define CALLS(CALL) \
    CALL(map_open_memory) CALL(map_fork) CALL(map_close) CALL(map_door) \
    CALL(open_door) CALL(add_box) CALL(search_create) CALL(search_destroy) \
    CALL(tables_create) CALL(tables_destroy) CALL(path) CALL(path_to_attack)
/* clang-format on */

typedef struct library {
#define POINTER(name) __typeof__(&ledge_##name) name; /* NOLINT(bugprone-macro-parentheses) */
    CALLS(POINTER)
} library;

#define OWN(name) ledge_##name,
static const library this_build = {CALLS(OWN)};

typedef struct ledge_finder {
    library calls;
    path_trial trial;
    ledge_map *map;
    ledge_search *search;
    ledge_tables *own_tables;
    ledge_search_options options;
} ledge_finder;

static ledge_map *fork_for(const library *calls, const ledge_map *map, const path_trial *trial) {
    ledge_map *instance;
    bench_check(calls->map_fork(map, &instance), "making an instance");
    for (int i = 0; i < trial->box_count; i++) {
        g_autofree char *name = g_strdup_printf("box %d", i);
        bench_check(calls->add_box(instance, name, &trial->boxes[i]), "adding a box");
    }
    ledge_door door;
    for (int32_t i = 0; trial->opens_doors && calls->map_door(map, i, &door) == LEDGE_OK; i += 2)
        bench_check(calls->open_door(instance, door.name), "opening a door");
    return instance;
}

ledge_map *trial_instance(const path_trial *trial) {
    return fork_for(&this_build, trial->map, trial);
}

static int64_t find_by_ledge(void *self, ledge_point from, ledge_point to) {
    const ledge_finder *finder = self;
    const path_trial *trial = &finder->trial;
    ledge_route route;
    ledge_status status =
        trial->reach
            ? finder->calls.path_to_attack(finder->map, finder->search, from, to, trial->body,
                                           trial->reach, LEDGE_DEFAULT, &finder->options, &route)
            : finder->calls.path(finder->map, finder->search, from, to, trial->body,
                                 &finder->options, &route);
    if (status >= LEDGE_FIRST_ERROR) bench_check(status, "finding a path");
    return status == LEDGE_OK || status == LEDGE_NEAREST ? route.cost : NO_PATH;
}

static void destroy_ledge(void *self) {
    ledge_finder *finder = self;
    finder->calls.search_destroy(finder->search);
    finder->calls.tables_destroy(finder->own_tables);
    finder->calls.map_close(finder->map);
    g_free(finder);
}

static ledge_finder *start_finder(const library *calls, const ledge_map *map,
                                  const path_trial *trial) {
    ledge_finder *finder = g_new(ledge_finder, 1);
    *finder = (ledge_finder){*calls, *trial, fork_for(calls, map, trial),
                             NULL,   NULL,   LEDGE_SEARCH_OPTIONS_INIT};
    finder->options.filter = trial->filter;
    finder->options.flags = trial->flags;
    bench_check(calls->search_create(0, &finder->search), "making scratch");
    return finder;
}

path_finder finder_ledge(const path_trial *trial, const ledge_tables *tables) {
    ledge_finder *finder = start_finder(&this_build, trial->map, trial);
    finder->options.tables = tables;
    return (path_finder){find_by_ledge, destroy_ledge, finder};
}

path_finder finder_release(const path_trial *trial, bool has_tables) {
    const char *path = g_getenv("BENCH_RELEASE");
    if (!path) return (path_finder){0};
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    bench_check(handle && !trial->body ? LEDGE_OK : LEDGE_FILE_ERROR, path);
#define LOADED(name) dlsym(handle, "ledge_" #name),
    library calls = {CALLS(LOADED)};

    size_t size;
    (void)ledge_map_save_memory(trial->map, NULL, 0, &size);
    g_autofree void *bytes = g_malloc(size);
    ledge_map *map;
    bench_check(ledge_map_save_memory(trial->map, bytes, size, &size), "saving a map");
    bench_check(calls.map_open_memory(bytes, size, NULL, &map), "opening a map in the release");
    ledge_finder *finder = start_finder(&calls, map, trial);
    if (has_tables)
        bench_check(calls.tables_create(map, NULL, 0, &finder->own_tables), "making tables");
    calls.map_close(map);
    finder->options.tables = finder->own_tables;
    finder->options.size = offsetof(ledge_search_options, limit);
    return (path_finder){find_by_ledge, destroy_ledge, finder};
}
