#include "server.h"

#include <stdio.h>

#include "clients.h"
#include "http.h"

enum { TICK_MICROSECONDS = 1000000 / TICKS_PER_SECOND, MAX_SOCKETS = 3 * MAX_PLAYERS };

static void tick(lws_sorted_usec_list_t *timer) {
    server *host = lws_container_of(timer, server, timer);
    if (host->next_rules != host->play->rules) game_set_rules(host->play, host->next_rules);
    game_tick(host->play);
    game_follow_floors(host->play);
    clients_report(host);

    /* After a stall the game goes on from where it was, and does not race to catch up. */
    lws_usec_t now = lws_now_usecs();
    host->tick_due = MAX(host->tick_due + TICK_MICROSECONDS, now + LWS_US_PER_MS);
    lws_sul_schedule(host->context, 0, timer, tick, host->tick_due - now);
}

bool server_run(server *host, const volatile sig_atomic_t *stop) {
    const struct lws_protocols protocols[] = {
        {.name = "http", .callback = http_callback}, clients_protocol(), {0}};
    /* A client that has stopped reading does not answer a ping. */
    const lws_retry_bo_t pings = {.secs_since_valid_ping = 2, .secs_since_valid_hangup = 10};
    const struct lws_context_creation_info info = {
        .port = host->settings.port,
        .iface = host->settings.address,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6 |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND | LWS_SERVER_OPTION_VALIDATE_UTF8,
        .gid = -1,
        .uid = -1,
        .user = host,
        .fd_limit_per_thread = MAX_SOCKETS,
        .retry_and_idle_policy = &pings};
    lws_set_log_level(0, NULL);
    host->context = lws_create_context(&info);
    struct lws_vhost *site = host->context ? lws_create_vhost(host->context, &info) : NULL;
    if (site) {
        printf("Play at http://%s:%d/\n", host->settings.address, lws_get_vhost_listen_port(site));
        fflush(stdout);
        host->next_rules = host->play->rules;
        host->tick_due = lws_now_usecs();
        tick(&host->timer);
        while (!*stop && lws_service(host->context, 0) >= 0) continue;
        lws_sul_cancel(&host->timer);
    }
    lws_context_destroy(host->context);
    return site != NULL;
}
