/* Requests a second through NATS, with one worker and with two, and a sight among slow searches. */
#include "child.h"
#include "ground.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <nats/nats.h>
#include <signal.h>
#include <string.h>

enum { SIDE = 1024, IN_FLIGHT = 64, BACKLOG = 50, SECONDS = 2, PATIENCE_MS = 30000 };

typedef struct workload {
    const char *name, *op;
    int32_t range;
} workload;

static const workload workloads[] = {{"sight, within 14 cells", "sight", 14},
                                     {"path, within 14 cells", "path", 14},
                                     {"path, map-wide", "path", SIDE}};

typedef struct child {
    GSubprocess *process;
    GDataInputStream *log;
} child;

static child start_child(const char *const *words) {
    GError *error = NULL;
    child started = {g_subprocess_newv(words, G_SUBPROCESS_FLAGS_STDERR_PIPE, &error), NULL};
    if (!started.process) g_error("%s", error->message);
    started.log = g_data_input_stream_new(g_subprocess_get_stderr_pipe(started.process));
    return started;
}

static char *wait_for(child *running, const char *words) {
    for (char *line; (line = g_data_input_stream_read_line(running->log, NULL, NULL, NULL));
         g_free(line))
        if (strstr(line, words)) return line;
    g_error("a child ended without saying %s", words);
}

static void stop_child(child *running) {
    g_subprocess_send_signal(running->process, SIGTERM);
    g_subprocess_wait(running->process, NULL, NULL);
    g_object_unref(running->log);
    g_object_unref(running->process);
}

static void check_nats(natsStatus status) {
    if (status != NATS_OK) g_error("%s", natsStatus_GetText(status));
}

static void send_request(natsConnection *connection, const workload *work, bench_random *random) {
    int32_t from[2], to[2];
    for (int axis = 0; axis < 2; axis++) {
        from[axis] = bench_random_between(random, 0, SIDE - 1);
        to[axis] = bench_random_between(random, MAX(from[axis] - work->range, 0),
                                        MIN(from[axis] + work->range, SIDE - 1));
    }
    char text[128];
    (void)g_snprintf(text, sizeof text,
                     "{\"map\":\"hills\",\"op\":\"%s\",\"from\":[%d,%d],\"to\":[%d,%d]}", work->op,
                     from[0], from[1], to[0], to[1]);
    check_nats(natsConnection_PublishRequestString(connection, "ledge", "replies", text));
}

static natsConnection *connect_to(const char *url) {
    natsOptions *options;
    natsConnection *connection;
    check_nats(natsOptions_Create(&options));
    check_nats(natsOptions_SetURL(options, url));
    check_nats(natsOptions_SetSendAsap(options, true));
    check_nats(natsConnection_Connect(&connection, options));
    natsOptions_Destroy(options);
    return connection;
}

static void take_reply(natsSubscription *replies) {
    natsMsg *reply;
    check_nats(natsSubscription_NextMsg(&reply, replies, PATIENCE_MS));
    if (!strstr(natsMsg_GetData(reply), "status") || strstr(natsMsg_GetData(reply), "\"message\""))
        g_error("a request failed: %s", natsMsg_GetData(reply));
    natsMsg_Destroy(reply);
}

/* Keeps that many requests in flight, and returns the replies a second. */
static double measure_rate(const char *url, const workload *work, int in_flight) {
    natsConnection *connection = connect_to(url);
    natsSubscription *replies;
    check_nats(natsConnection_SubscribeSync(&replies, connection, "replies"));
    bench_random random = {1};
    double start = bench_wall_seconds();
    long sent = 0, answered = 0;
    for (;; answered++) {
        for (; sent - answered < in_flight && bench_wall_seconds() < start + SECONDS; sent++)
            send_request(connection, work, &random);
        if (answered == sent) break;
        take_reply(replies);
    }
    double rate = (double)answered / (bench_wall_seconds() - start);
    natsSubscription_Destroy(replies);
    natsConnection_Destroy(connection);
    return rate;
}

/* Asks for one sight at a time, for as long as a backlog of map-wide floods lasts. */
static void measure_mixed(const char *url, const char *row) {
    static const char flood[] = "{\"map\":\"hills\",\"op\":\"flood\",\"from\":[512,512],"
                                "\"limit\":1000000000,\"brief\":true}";
    natsConnection *connection = connect_to(url);
    natsSubscription *replies, *floods;
    check_nats(natsConnection_SubscribeSync(&replies, connection, "replies"));
    check_nats(natsConnection_SubscribeSync(&floods, connection, "floods"));
    double start = bench_wall_seconds();
    check_nats(natsConnection_PublishRequestString(connection, "ledge", "floods", flood));
    take_reply(floods);
    bench_report("worker-mixed", row, "one flood alone", 1e3 * (bench_wall_seconds() - start),
                 "ms");

    for (int i = 0; i < BACKLOG; i++)
        check_nats(natsConnection_PublishRequestString(connection, "ledge", "floods", flood));
    bench_random random = {1};
    double total = 0, longest = 0, count = 0;
    for (uint64_t done = 0; done < BACKLOG; count++) {
        start = bench_wall_seconds();
        send_request(connection, workloads, &random);
        take_reply(replies);
        double took = bench_wall_seconds() - start;
        total += took;
        longest = MAX(longest, took);
        g_usleep(1000);
        check_nats(natsSubscription_QueuedMsgs(floods, &done));
    }
    bench_report("worker-mixed", row, "a sight meanwhile", 1e3 * total / count, "ms");
    bench_report("worker-mixed", row, "the slowest sight", 1e3 * longest, "ms");
    natsSubscription_Destroy(floods);
    natsSubscription_Destroy(replies);
    natsConnection_Destroy(connection);
}

static child start_worker(const char *url, const char *map, const char *threads) {
    child worker =
        start_child((const char *const[]){LEDGE_COMMAND, "worker", "--nats", url, "--threads",
                                          threads, "--prepare", "{}", map, NULL});
    g_free(wait_for(&worker, "\"ready\""));
    return worker;
}

int main(void) {
    const char *path = "hills.ledge";
    bench_enter_scratch_folder();
    bench_ground hills = bench_ground_hills(0, SIDE);
    ledge_map *map = bench_ground_map(&hills, LEDGE_MAP_LEAN);
    bench_check(ledge_map_save(map, path), path);
    ledge_map_close(map);
    bench_ground_free(&hills);

    child broker =
        start_child((const char *const[]){"nats-server", "-a", "127.0.0.1", "-p", "-1", NULL});
    g_autofree char *listening = wait_for(&broker, "Listening for client connections");
    g_autofree char *url = g_strconcat("nats://127.0.0.1", strrchr(listening, ':'), NULL);
    child first = start_worker(url, path, "1");
    for (const workload *work = workloads; work < workloads + G_N_ELEMENTS(workloads); work++) {
        bench_report("worker", work->name, "round trip", 1e6 / measure_rate(url, work, 1), "µs");
        bench_report("worker", work->name, "one worker", measure_rate(url, work, IN_FLIGHT),
                     "a second");
        child second = start_worker(url, path, "1");
        bench_report("worker", work->name, "two workers", measure_rate(url, work, IN_FLIGHT),
                     "a second");
        stop_child(&second);
    }
    measure_mixed(url, "one thread");
    stop_child(&first);
    child several = start_worker(url, path, "4");
    measure_mixed(url, "four threads");
    stop_child(&several);
    stop_child(&broker);
    (void)g_remove(path);
    bench_leave_scratch_folder();
    return 0;
}
