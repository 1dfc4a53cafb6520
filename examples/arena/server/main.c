#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <popt.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/populate.h"
#include "places.h"
#include "server.h"

enum { USUAL_MONSTERS = 9, MAX_PORT = 65535 };

static volatile sig_atomic_t stopping;

static void stop(int signal_number) {
    (void)signal_number;
    stopping = 1;
}

G_GNUC_PRINTF(1, 2) static _Noreturn void fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    fprintf(stderr, "arena: %s\n", message);
    exit(EXIT_FAILURE);
}

static ledge_map *open_map(const char *path) {
    ledge_fault fault;
    ledge_map_options options = LEDGE_MAP_OPTIONS_INIT;
    options.fault = &fault;
    ledge_map *map;
    ledge_status status = ledge_map_open_with(path, &options, &map);
    if (status == LEDGE_FILE_ERROR) fail("%s: %s", path, g_strerror(errno));
    if (status == LEDGE_NOT_A_MAP) fail("%s is not a baked map: run ledge bake on it first", path);
    if (status != LEDGE_OK) fail("%s: %s", path, fault.cause);
    return map;
}

static ledge_point read_start(game *play, const char *text) {
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    gint64 values[] = {0, 0, NO_Z};
    guint count = g_strv_length(parts);
    bool valid = count == 2 || count == 3;
    for (guint i = 0; valid && i < count; i++)
        valid = g_ascii_string_to_signed(parts[i], 10, INT16_MIN, INT16_MAX, &values[i], NULL);
    if (!valid) fail("--start takes X,Y or X,Y,Z, not \"%s\"", text);
    actor scout = {.kind = &play->kinds[PLAYER],
                   .at = {(int32_t)values[0], (int32_t)values[1], (int32_t)values[2]}};
    if (!rules_ledge.place(&play->world, &scout)) fail("a player does not fit at %s", text);
    return scout.at;
}

static ledge_map *open_heights(const char *path, const ledge_map *map) {
    ledge_map *heights = open_map(path);
    if (ledge_map_width(heights) != ledge_map_width(map) ||
        ledge_map_height(heights) != ledge_map_height(map) ||
        ledge_map_cell_size(heights) != ledge_map_cell_size(map))
        fail("%s differs from the map in size: bake both with the same options", path);
    return heights;
}

static void populate(server *host, const char *places, const char *start, int monsters) {
    game *play = host->play;
    host->places = json_array();
    const char *fault = places ? read_places(places, play, host->places) : NULL;
    if (fault) fail("%s: %s", places, fault);
    if (start)
        host->start = read_start(play, start);
    else if (play->places->len > 0)
        host->start = g_array_index(play->places, ledge_point, 0);
    else if (!find_start(play, &host->start))
        fail("%s: found no floor for a player; name one with --start", host->settings.map_path);
    scatter_monsters(play, host->start, monsters);
}

int main(int argc, const char **argv) {
    server host = {.settings.port = 8080};
    settings *chosen = &host.settings;
    char *start = NULL, *places = NULL, *heights_path = NULL;
    int monsters = INT_MIN, seed = 1;
    const int number = POPT_ARG_INT | POPT_ARGFLAG_SHOW_DEFAULT;
    struct poptOption table[] = {
        {"page", 0, POPT_ARG_STRING, &chosen->page, 0, "the browser client to serve", "FILE"},
        {"listen", 0, POPT_ARG_STRING, &chosen->address, 0,
         "the IPv4 address to listen on (default: 127.0.0.1)", "ADDRESS"},
        {"port", 0, number, &chosen->port, 0, "0 takes any free port", "N"},
        {"origin", 0, POPT_ARG_STRING, &chosen->origin, 0,
         "the site's address, if players reach it by a name", "URL"},
        {"lock", 0, POPT_ARG_NONE, &chosen->locked, 0, "let no player switch the rules", NULL},
        {"start", 0, POPT_ARG_STRING, &start, 0, "where players start", "X,Y[,Z]"},
        {"places", 0, POPT_ARG_STRING, &places, 0, "the level's places and monsters", "FILE"},
        {"heights", 0, POPT_ARG_STRING, &heights_path, 0,
         "the map baked with --no-walls, for the veto", "FILE"},
        {"monsters", 0, POPT_ARG_INT, &monsters, 0,
         "how many to scatter (default: 9, or 0 with --places)", "N"},
        {"seed", 0, number, &seed, 0, "chooses where they live", "N"},
        POPT_AUTOHELP POPT_TABLEEND};
    for (int i = 0; table[i].longName; i++) table[i].val = i + 1;
    poptContext arguments = poptGetContext("arena", argc, argv, table, 0);
    poptSetOtherOptionHelp(arguments, "[OPTION...] MAP.ledge");
    int outcome;
    for (unsigned seen = 0; (outcome = poptGetNextOpt(arguments)) > 0; seen |= 1U << outcome)
        if (seen >> outcome & 1) fail("--%s is given twice", table[outcome - 1].longName);
    if (outcome < -1) fail("%s: %s", poptBadOption(arguments, 0), poptStrerror(outcome));
    chosen->map_path = poptGetArg(arguments);
    if (!chosen->map_path || poptPeekArg(arguments)) fail("give one baked map; see --help");
    if (!chosen->address) chosen->address = strdup("127.0.0.1");
    if (chosen->page && !g_file_test(chosen->page, G_FILE_TEST_IS_REGULAR))
        fail("%s: there is no such page", chosen->page);
    if (!g_hostname_is_ip_address(chosen->address) || strchr(chosen->address, ':'))
        fail("--listen takes an IPv4 address, such as 0.0.0.0, not \"%s\"", chosen->address);
    if (chosen->port < 0 || chosen->port > MAX_PORT) fail("--port is from 0 to %d", MAX_PORT);
    if (monsters == INT_MIN) monsters = places ? 0 : USUAL_MONSTERS;
    if (monsters < 0 || monsters > MAX_MONSTERS) fail("--monsters is from 0 to %d", MAX_MONSTERS);

    ledge_map *map = open_map(chosen->map_path);
    ledge_map *heights = heights_path ? open_heights(heights_path, map) : NULL;
    ledge_info info = LEDGE_INFO_INIT;
    ledge_map_info(map, &info);
    g_snprintf(host.map_hash, sizeof host.map_hash, "%016" PRIx64, info.hash);
    host.play = game_create(map, heights ? heights : map, MAX_PLAYERS, (uint32_t)seed);
    populate(&host, places, start, monsters);

    signal(SIGINT, stop);
    signal(SIGTERM, stop);
    if (!server_run(&host, &stopping))
        fail("cannot listen on %s, port %d; choose another with --listen or --port",
             chosen->address, chosen->port);

    game_destroy(host.play);
    ledge_map_close(map);
    ledge_map_close(heights);
    json_decref(host.places);
    free(start);
    free(places);
    free(heights_path);
    free(chosen->page);
    free(chosen->address);
    free(chosen->origin);
    poptFreeContext(arguments);
    return EXIT_SUCCESS;
}
