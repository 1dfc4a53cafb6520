#include "clients.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

#include "traffic.h"

enum {
    MESSAGES_PER_SECOND = 40,
    MESSAGE_BURST = 120,
    BYTES_PER_SECOND = 48 * 1024, /* more than a full burst of the longest messages */
    MAX_WAITING_BYTES = 256 * 1024,
    SOCKET_BUFFER_BYTES = 64 * 1024,
    SECONDS_TO_JOIN = 10,
    KEEP = 0,
    HANG_UP = -1
};

struct client {
    struct lws *socket;
    int32_t id; /* NOBODY until it joins, and once it has left */
    char name[NAME_BYTES];

    char inbox[MAX_MESSAGE_BYTES];
    size_t inbox_size;
    lws_usec_t spent_until; /* each message moves this on; it may run only so far ahead of now */
    uint64_t received;      /* bytes, when they were last counted */

    GQueue outbox; /* of frames: LWS_PRE spare bytes, the first being the type, then the payload */
    size_t waiting_bytes;
};

static GByteArray *start_frame(enum lws_write_protocol type) {
    const guint8 spare[LWS_PRE] = {(guint8)type};
    return g_byte_array_append(g_byte_array_new(), spare, LWS_PRE);
}

static void send_frame(client *to, GByteArray *frame) {
    g_queue_push_tail(&to->outbox, frame);
    to->waiting_bytes += frame->len;
    lws_callback_on_writable(to->socket);
}

static void send_json(client *to, const json_t *message) {
    char *text = json_dumps(message, JSON_COMPACT);
    if (!text) g_error("out of memory");
    send_frame(to, g_byte_array_append(start_frame(LWS_WRITE_TEXT), (guint8 *)text, strlen(text)));
    free(text);
}

static void free_frame(void *frame) {
    g_byte_array_unref(frame);
}

static int flush(client *to) {
    while (to->outbox.length > 0 && !lws_send_pipe_choked(to->socket)) {
        g_autoptr(GByteArray) frame = g_queue_pop_head(&to->outbox);
        to->waiting_bytes -= frame->len;
        if (lws_write(to->socket, frame->data + LWS_PRE, frame->len - LWS_PRE, frame->data[0]) < 0)
            return HANG_UP;
    }
    if (to->outbox.length > 0) lws_callback_on_writable(to->socket);
    return KEEP;
}

static void leave(server *host, client *who) {
    if (who->id == NOBODY) return;
    game_leave(host->play, who->id);
    host->clients[who->id] = NULL;
    who->id = NOBODY;
}

static int drop(server *host, client *who, enum lws_close_status code, const char *why) {
    fprintf(stderr, "Dropped a client: %s.\n", why);
    lws_close_reason(who->socket, code, (unsigned char *)why, strlen(why));
    leave(host, who);
    return HANG_UP;
}

static void introduce(client *to, const client *who) {
    json_auto_t *message = json_pack("{sssiss}", "type", "name", "id", who->id, "name", who->name);
    send_json(to, message);
}

static int join(server *host, client *who, const char *name) {
    who->id = game_join(host->play, host->start);
    if (who->id == NOBODY)
        return drop(host, who, LWS_CLOSE_STATUS_POLICY_VIOLATION, "the arena is full");
    lws_set_timeout(who->socket, NO_PENDING_TIMEOUT, 0);
    g_strlcpy(who->name, name, sizeof who->name);
    host->clients[who->id] = who;
    json_auto_t *welcome =
        json_pack("{sssisbsssO}", "type", "welcome", "id", who->id, "locked", host->settings.locked,
                  "map", host->map_hash, "places", host->places);
    send_json(who, welcome);
    for (int32_t id = 0; id < MAX_PLAYERS; id++) {
        client *other = host->clients[id];
        if (other) introduce(who, other);
        if (other && other != who) introduce(other, who);
    }
    return KEEP;
}

static int obey(server *host, client *who, const char *text, size_t size) {
    request asked;
    const char *fault = read_request(text, size, &asked);
    if (!fault && (asked.type == JOIN) != (who->id == NOBODY)) fault = "join comes first, and once";
    if (!fault && asked.type == SWITCH && host->settings.locked) fault = "the rules are locked";
    if (fault) return drop(host, who, LWS_CLOSE_STATUS_POLICY_VIOLATION, fault);
    if (asked.type == JOIN) return join(host, who, asked.name);
    if (asked.type == SWITCH) host->next_rules = asked.rules;
    if (asked.type == ORDER) game_order(host->play, who->id, asked.wish);
    return KEEP;
}

/* Every piece of a message counts, so that a stream of empty pieces is limited too. */
static int limit_rate(server *host, client *who) {
    const lws_usec_t now = lws_now_usecs(), each = LWS_US_PER_SEC / MESSAGES_PER_SECOND;
    who->spent_until = MAX(who->spent_until, now) + each;
    if (who->spent_until - now <= MESSAGE_BURST * each) return KEEP;
    return drop(host, who, LWS_CLOSE_STATUS_POLICY_VIOLATION, "too many messages");
}

static int receive(server *host, client *who, const char *piece, size_t size) {
    if (limit_rate(host, who) != KEEP) return HANG_UP;
    if (lws_frame_is_binary(who->socket))
        return drop(host, who, LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE, "messages are text");
    if (size + lws_remaining_packet_payload(who->socket) > sizeof who->inbox - who->inbox_size)
        return drop(host, who, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE, "the message is too long");
    if (size > 0) memcpy(who->inbox + who->inbox_size, piece, size);
    who->inbox_size += size;
    if (!lws_is_final_fragment(who->socket)) return KEEP;
    size = who->inbox_size;
    who->inbox_size = 0;
    return obey(host, who, who->inbox, size);
}

static void open_client(client *who, struct lws *socket) {
    *who = (client){.socket = socket, .id = NOBODY};
    lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, SECONDS_TO_JOIN);
    /* Left alone, the kernel would hold minutes of stale snapshots for a slow reader. */
    int bytes = SOCKET_BUFFER_BYTES;
    setsockopt(lws_get_socket_fd(socket), SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
}

static int callback(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
    server *host = lws_context_user(lws_get_context(socket));
    client *who = user;
    switch (reason) {
    case LWS_CALLBACK_ESTABLISHED: open_client(who, socket); return KEEP;
    case LWS_CALLBACK_RECEIVE: return receive(host, who, in, size);
    case LWS_CALLBACK_RECEIVE_PONG: return limit_rate(host, who);
    case LWS_CALLBACK_SERVER_WRITEABLE: return flush(who);
    case LWS_CALLBACK_CLOSED:
        if (!who || !who->socket) return KEEP; /* it never got as far as opening */
        leave(host, who);
        g_queue_clear_full(&who->outbox, free_frame);
        return KEEP;
    default: return KEEP;
    }
}

struct lws_protocols clients_protocol(void) {
    return (struct lws_protocols){.name = "arena",
                                  .callback = callback,
                                  .per_session_data_size = sizeof(client),
                                  .rx_buffer_size = 2 * MAX_MESSAGE_BYTES,
                                  .tx_packet_size = SOCKET_BUFFER_BYTES};
}

/* Gives NULL, or why the client must go. */
static const char *check_traffic(const server *host, client *who) {
    if (who->waiting_bytes > MAX_WAITING_BYTES) return "it reads too slowly";
    if ((host->play->tick + who->id) % TICKS_PER_SECOND != 0) return NULL;
    uint64_t before = who->received;
    who->received = bytes_received(lws_get_socket_fd(who->socket));
    return who->received > before + BYTES_PER_SECOND ? "too many bytes" : NULL;
}

void clients_report(server *host) {
    for (int32_t id = 0; id < MAX_PLAYERS; id++) {
        client *who = host->clients[id];
        if (!who) continue;
        const char *fault = check_traffic(host, who);
        if (fault) {
            drop(host, who, LWS_CLOSE_STATUS_POLICY_VIOLATION, fault);
            lws_set_timeout(who->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
            continue;
        }
        if (host->play->players[id].refusal != LEDGE_OK) {
            json_auto_t *refusal = refusal_message(host->play, id);
            send_json(who, refusal);
        }
        GByteArray *snapshot = start_frame(LWS_WRITE_BINARY);
        write_snapshot(host->play, id, snapshot);
        send_frame(who, snapshot);
    }
}
