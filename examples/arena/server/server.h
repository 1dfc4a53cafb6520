/* The game on the network: one thread, which serves the page and a WebSocket for each player. */
#ifndef ARENA_SERVER_H
#define ARENA_SERVER_H

#include <libwebsockets.h>
#include <signal.h>

#include "messages.h"

enum { MAX_PLAYERS = 256 };

typedef struct settings {
    const char *map_path;
    char *address;
    char *page;   /* optional: the file of the browser client */
    char *origin; /* optional: one more site whose pages may connect */
    int port, locked;
} settings;

typedef struct client client;

typedef struct server {
    settings settings;
    game *play;
    ledge_point start;
    char map_hash[17];            /* in hexadecimal, so that a page can tell that it has this map */
    json_t *places;               /* the name and note of each */
    client *clients[MAX_PLAYERS]; /* by their actors' numbers */
    const rules *next_rules;      /* a switch waits for the tick */

    struct lws_context *context;
    lws_sorted_usec_list_t timer;
    lws_usec_t tick_due;
} server;

/* Serves until *stop is set. False if it cannot listen. */
bool server_run(server *host, const volatile sig_atomic_t *stop);

#endif
