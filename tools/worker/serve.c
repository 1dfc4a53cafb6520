#include "worker/serve.h"

#include "worker/counters.h"
#include "worker/lanes.h"
#include "worker/log.h"

#include <inttypes.h>
#include <nats/nats.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DRAIN_MS = 20000, RECONNECT_MS = 250, PING_MS = 10000 };
enum { MOST_WAITING = 65536, MOST_WAITING_BYTES = 64 << 20 };
enum { BYTES_A_UNIT = 4 }; /* parsing this many takes about as long as searching one floor */

typedef struct worker {
    const worker_settings *settings;
    natsConnection *connection;
    natsSubscription *requests, *stats;
    GMutex maps_lock;
    catalog *maps;
    counters seen;
    lanes *lanes;
    atomic_int waiting, waiting_bytes; /* of the requests in the lanes */
    _Atomic int64_t dropped, give_up_at;
    atomic_bool stopping, denied;
} worker;

typedef struct job {
    natsMsg *message;
    int64_t arrived;
} job;

static bool check_nats(natsStatus status, const char *doing, GError **error) {
    if (status == NATS_OK) return true;
    const char *detail = nats_GetLastError(NULL);
    return FAIL(error, "%s: %s", doing, detail ? detail : natsStatus_GetText(status));
}

static json_t *stats_of(worker *self) {
    int64_t dropped = 0;
    (void)natsSubscription_GetDropped(self->requests, &dropped);
    dropped += self->dropped;
    json_t *stats = counters_json(&self->seen);
    json_object_update_new(stats, json_pack("{sisIsssi}", "waiting", (int)self->waiting, "dropped",
                                            (json_int_t)dropped, "host", g_get_host_name(), "pid",
                                            getpid()));
    return stats;
}

static void answer_stats(natsConnection *connection, natsSubscription *subscription,
                         natsMsg *message, void *self) {
    (void)subscription;
    g_autoptr(json_t) stats = stats_of(self);
    char *text = json_dumps(stats, 0);
    if (natsMsg_GetReply(message))
        (void)natsConnection_PublishString(connection, natsMsg_GetReply(message), text);
    free(text);
    natsMsg_Destroy(message);
}

/* Puts an error in the place of a reply that the broker would not carry. */
static const char *fit_reply(const worker *self, const json_t *object, const char *status,
                             GString *out) {
    int64_t most = natsConnection_GetMaxPayload(self->connection);
    if (most <= 0 || (int64_t)out->len <= most) return status;
    g_autofree char *message =
        g_strdup_printf("the reply has %zu bytes, and the broker's max_payload is %" PRId64
                        ": ask for less, or add \"brief\": true",
                        out->len, most);
    refuse_request(object, "reply_too_large", message, g_string_truncate(out, 0));
    if ((int64_t)out->len > most) /* the id itself is too long */
        refuse_request(NULL, "reply_too_large", message, g_string_truncate(out, 0));
    return "reply_too_large";
}

/* False if a higher ceiling could give another answer. */
static bool answer_job(worker *self, const job *asked, session *in, bool last) {
    g_mutex_lock(&self->maps_lock);
    g_autoptr(GHashTable) maps = g_hash_table_ref(self->maps);
    g_mutex_unlock(&self->maps_lock);

    const natsMsg *message = asked->message;
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(json_t) object =
        parse_request(natsMsg_GetData(message), (size_t)natsMsg_GetDataLength(message), out);
    const char *status = object ? catalog_answer(maps, in, object, out) : "bad_request";
    if ((in->cut_short || in->pressed) && !last) return false;
    status = fit_reply(self, object, status, out);
    counters_add(&self->seen, status, g_get_monotonic_time() - asked->arrived);
    /* If this fails the connection is down, and the client will ask again. */
    (void)natsConnection_Publish(self->connection, natsMsg_GetReply(message), out->str,
                                 (int)out->len);
    return true;
}

/* False if it is too slow for the lane. One that only just fits is quick, and is asked again here
 * with the whole ceiling, so that the lanes change no answer. */
static bool try_job(worker *self, const job *asked, ledge_search *search, int32_t ceiling,
                    bool last) {
    session trial = {.search = search, .ceiling = ceiling};
    session whole = {.search = search, .ceiling = self->settings->ceiling};
    return answer_job(self, asked, &trial, last) ||
           (!trial.cut_short && answer_job(self, asked, &whole, true));
}

static bool run_job(void *context, void *pointer, ledge_search *search, int32_t ceiling,
                    bool last) {
    worker *self = context;
    job *asked = pointer;
    if (g_get_monotonic_time() > self->give_up_at)
        self->dropped++;
    else if (!try_job(self, asked, search, ceiling, last))
        return false;
    self->waiting--;
    self->waiting_bytes -= natsMsg_GetDataLength(asked->message);
    natsMsg_Destroy(asked->message);
    g_free(asked);
    return true;
}

/* Takes each request off the subscription at once, so that all its waiting is in the lanes. */
static void take_request(natsConnection *connection, natsSubscription *subscription,
                         natsMsg *message, void *context) {
    (void)connection, (void)subscription;
    worker *self = context;
    int size = natsMsg_GetDataLength(message);
    bool full = self->waiting >= MOST_WAITING || self->waiting_bytes >= MOST_WAITING_BYTES;
    self->dropped += full;
    if (full || !natsMsg_GetReply(message)) {
        natsMsg_Destroy(message);
        return;
    }
    self->waiting++;
    self->waiting_bytes += size;
    job *asked = g_new(job, 1);
    *asked = (job){message, g_get_monotonic_time()};
    lanes_add(self->lanes, asked, size / BYTES_A_UNIT);
}

/* Requests under way keep the old maps, and if any file is bad, so does the worker. */
static void reload_maps(worker *self) {
    g_autoptr(GError) error = NULL;
    catalog *fresh = catalog_load(&self->settings->maps, &error);
    if (!fresh) {
        log_message("reload_failed", "%s", error->message);
        return;
    }
    g_mutex_lock(&self->maps_lock);
    catalog *old = self->maps;
    self->maps = fresh;
    g_mutex_unlock(&self->maps_lock);
    g_hash_table_unref(old);
    log_event("reloaded", NULL);
}

static void log_connection(natsConnection *connection, void *event) {
    (void)connection;
    log_event(event, NULL);
}

/* libnats gives up for good on a few errors, such as credentials that are no longer valid. */
static void stop_on_close(natsConnection *connection, void *self) {
    (void)connection;
    if (!((worker *)self)->stopping) (void)kill(getpid(), SIGTERM);
}

static void log_trouble(natsConnection *connection, natsSubscription *subscription,
                        natsStatus status, void *context) {
    (void)subscription;
    worker *self = context;
    const char *detail = nats_GetLastError(NULL);
    log_message("trouble", "%s", detail ? detail : natsStatus_GetText(status));
    /* A broker may take the right to subscribe away at any time, and leaves the connection open. */
    g_autofree char *denial = g_strdup_printf("Subscription to \"%s\"", self->settings->subject);
    if (status == NATS_NOT_PERMITTED && detail && strstr(detail, denial)) {
        self->denied = true;
        stop_on_close(connection, self);
    }
}

static bool describe_broker(const broker_settings *broker, natsOptions *options, GError **error) {
    g_auto(GStrv) urls = g_strsplit(broker->urls, ",", -1);
    bool secure = broker->ca || broker->cert || strstr(broker->urls, "tls://");
    return check_nats(
               natsOptions_SetServers(options, (const char **)urls, (int)g_strv_length(urls)),
               "--nats", error) &&
           check_nats(natsOptions_SetSecure(options, secure), "TLS", error) &&
           (!broker->ca || check_nats(natsOptions_LoadCATrustedCertificates(options, broker->ca),
                                      broker->ca, error)) &&
           (!broker->cert ||
            check_nats(natsOptions_LoadCertificatesChain(options, broker->cert, broker->key),
                       broker->cert, error)) &&
           (!broker->creds ||
            check_nats(natsOptions_SetUserCredentialsFromFiles(options, broker->creds, NULL),
                       broker->creds, error));
}

/* Waits for a broker that is not up yet. False, with no error, if told to stop meanwhile. */
static bool join_broker(worker *self, natsOptions *options, const sigset_t *signals,
                        GError **error) {
    (void)natsOptions_SetName(options, "ledge worker");
    (void)natsOptions_SetMaxReconnect(options, -1);
    (void)natsOptions_SetReconnectWait(options, RECONNECT_MS);
    (void)natsOptions_SetPingInterval(options, PING_MS);
    (void)natsOptions_SetSendAsap(options, true);
    (void)natsOptions_SetDisconnectedCB(options, log_connection, "disconnected");
    (void)natsOptions_SetReconnectedCB(options, log_connection, "reconnected");
    (void)natsOptions_SetClosedCB(options, stop_on_close, self);
    (void)natsOptions_SetErrorHandler(options, log_trouble, self);
    for (bool first = true;; first = false) {
        natsStatus status = natsConnection_Connect(&self->connection, options);
        if (status != NATS_NO_SERVER && status != NATS_TIMEOUT && status != NATS_CONNECTION_CLOSED)
            return check_nats(status, "connecting to NATS", error);
        if (first) log_message("waiting", "connecting to NATS: %s", natsStatus_GetText(status));
        int signal = sigtimedwait(signals, NULL, &(struct timespec){0, RECONNECT_MS * 1000000L});
        if (signal == SIGTERM || signal == SIGINT) return false;
        if (signal == SIGHUP) reload_maps(self);
    }
}

static bool refuse_denial(const worker *self, GError **error) {
    return FAIL(error, "the broker denies this user a subscription to \"%s\"",
                self->settings->subject);
}

static void note_taken(void *taken) {
    g_async_queue_push(taken, taken);
}

/* Once the last request has been taken, that is noted in `taken`. */
static bool subscribe(worker *self, GAsyncQueue *taken, GError **error) {
    const char *subject = self->settings->subject, *detail;
    g_autofree char *stats = g_strconcat(subject, ".stats", NULL);
    natsStatus status = natsConnection_QueueSubscribe(&self->requests, self->connection, subject,
                                                      "ledge", take_request, self);
    if (status == NATS_OK)
        status = natsSubscription_SetOnCompleteCB(self->requests, note_taken, taken);
    if (status != NATS_OK) note_taken(taken);
    if (status == NATS_OK) status = natsConnection_Flush(self->connection);
    if (status == NATS_OK &&
        natsConnection_GetLastError(self->connection, &detail) == NATS_NOT_PERMITTED)
        return refuse_denial(self, error);
    if (status == NATS_OK)
        status =
            natsConnection_Subscribe(&self->stats, self->connection, stats, answer_stats, self);
    if (status == NATS_OK) status = natsConnection_Flush(self->connection);
    return check_nats(status, "subscribing", error);
}

static void wait_for_stop(worker *self, const sigset_t *signals) {
    const struct timespec period = {self->settings->report_seconds, 0};
    for (;;) {
        int signal = sigtimedwait(signals, NULL, &period);
        if (signal == SIGTERM || signal == SIGINT) return;
        if (signal == SIGHUP)
            reload_maps(self);
        else
            log_event("stats", stats_of(self));
    }
}

static bool check_still_served(worker *self, GError **error) {
    const char *cause = NULL;
    (void)natsConnection_GetLastError(self->connection, &cause);
    if (self->denied) return refuse_denial(self, error);
    return !natsConnection_IsClosed(self->connection) ||
           FAIL(error, "the connection to NATS was closed: %s", cause);
}

static bool answer_until_stopped(worker *self, const sigset_t *signals, GError **error) {
    const worker_settings *settings = self->settings;
    self->lanes = lanes_start(&(lane_settings){settings->threads, settings->ceiling,
                                               (size_t)settings->scratch_mib << 20, run_job, self});
    g_autoptr(GAsyncQueue) taken = g_async_queue_new();
    bool ready = subscribe(self, taken, error);
    if (ready) {
        log_event("ready", json_pack("{sisi}", "maps", g_hash_table_size(self->maps), "threads",
                                     settings->threads));
        wait_for_stop(self, signals);
    }
    self->stopping = true;
    bool served = ready && check_still_served(self, error);
    bool drains = ready && natsConnection_Status(self->connection) == NATS_CONN_STATUS_CONNECTED &&
                  natsSubscription_DrainTimeout(self->requests, DRAIN_MS) == NATS_OK;
    self->give_up_at = drains ? g_get_monotonic_time() + DRAIN_MS * G_TIME_SPAN_MILLISECOND : 0;
    if (!drains) natsConnection_Close(self->connection);
    (void)g_async_queue_pop(taken);
    lanes_finish(self->lanes);
    (void)natsConnection_FlushTimeout(self->connection, DRAIN_MS);
    if (ready) log_event("stopped", stats_of(self));
    return served;
}

bool serve(const worker_settings *settings, const broker_settings *broker, GError **error) {
    /* Blocked before there are threads, which inherit that, so that only sigtimedwait gets them. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    (void)signal(SIGPIPE, SIG_IGN);

    worker self = {.settings = settings,
                   .maps = catalog_load(&settings->maps, error),
                   .give_up_at = INT64_MAX};
    natsOptions *options = NULL;
    bool served = self.maps && check_nats(natsOptions_Create(&options), "starting", error) &&
                  describe_broker(broker, options, error) &&
                  join_broker(&self, options, &signals, error) &&
                  answer_until_stopped(&self, &signals, error);
    self.stopping = true;
    natsConnection_Close(self.connection);
    natsSubscription_Destroy(self.stats);
    natsSubscription_Destroy(self.requests);
    natsConnection_Destroy(self.connection);
    natsOptions_Destroy(options);
    (void)nats_CloseAndWait(DRAIN_MS); /* until no callback can touch `self` */
    if (self.maps) g_hash_table_unref(self.maps);
    counters_clear(&self.seen);
    return served;
}
