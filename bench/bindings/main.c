/* C's times, which the bindings are compared with. It writes their work to the current folder:
 *
 *   map.ledge
 *   calls.txt    a line a call: the x y z of an eye, of a target and of feet, and a step's dx dy
 *   answers.txt  how many of the sights are clear, and how many of the steps are allowed
 */
#include "ground.h"

#include <err.h>
#include <inttypes.h>
#include <stdio.h>

enum { SIDE = 256, RANGE = 16, CALLS = 4096, ROUNDS = 2000, MOST_TRIES = 1000000 };

typedef struct workload {
    ledge_map *map;
    ledge_point eyes[CALLS], targets[CALLS], feet[CALLS];
    int32_t dx[CALLS], dy[CALLS];
} workload;

static ledge_map *hills(void) {
    bench_ground ground = bench_ground_hills(0, SIDE);
    bench_ground_add_obstacles(&ground);
    ledge_map *map = bench_ground_map(&ground, 0);
    bench_ground_free(&ground);
    return map;
}

static ledge_point floor_near(const ledge_map *map, bench_random *random, ledge_point centre,
                              int32_t dx, int32_t dy) {
    for (int i = 0; i < MOST_TRIES; i++) {
        ledge_point point = centre;
        point.x += bench_random_between(random, -dx, dx);
        point.y += bench_random_between(random, -dy, dy);
        if (ledge_lowest_floor(map, &point) == LEDGE_OK) return point;
    }
    errx(1, "the map has too few floors");
}

static void draw_calls(workload *work) {
    const ledge_map *map = work->map;
    ledge_body body = LEDGE_BODY_INIT;
    bench_check(ledge_body_resolve(map, NULL, &body), "the default body");
    ledge_point middle = {ledge_map_width(map) / 2, ledge_map_height(map) / 2, 0};
    bench_random random = {1};
    for (int i = 0; i < CALLS; i++) {
        work->eyes[i] = work->feet[i] = floor_near(map, &random, middle, middle.x, middle.y);
        work->targets[i] = floor_near(map, &random, work->feet[i], RANGE, RANGE);
        work->eyes[i].z += body.eye;
        work->targets[i].z += body.eye;
        while (!work->dx[i] && !work->dy[i]) {
            work->dx[i] = bench_random_between(&random, -1, 1);
            work->dy[i] = bench_random_between(&random, -1, 1);
        }
    }
}

static uint64_t sights(void *context) {
    const workload *work = context;
    uint64_t clear = 0;
    for (int i = 0; i < CALLS; i++)
        clear += ledge_sight(work->map, work->eyes[i], work->targets[i]);
    return clear;
}

static uint64_t steps(void *context) {
    const workload *work = context;
    uint64_t allowed = 0;
    ledge_move move;
    for (int i = 0; i < CALLS; i++)
        allowed += !ledge_step(work->map, work->feet[i], work->dx[i], work->dy[i], NULL, &move);
    return allowed;
}

static void write_workload(workload *work) {
    bench_check(ledge_map_save(work->map, "map.ledge"), "saving map.ledge");
    FILE *calls = fopen("calls.txt", "w"), *answers = fopen("answers.txt", "w");
    if (!calls || !answers) err(1, "cannot write the workload");
    for (int i = 0; i < CALLS; i++) {
        const ledge_point points[] = {work->eyes[i], work->targets[i], work->feet[i]};
        for (int p = 0; p < 3; p++)
            fprintf(calls, "%d %d %d ", points[p].x, points[p].y, points[p].z);
        fprintf(calls, "%d %d\n", work->dx[i], work->dy[i]);
    }
    fprintf(answers, "%" PRIu64 " %" PRIu64 "\n", sights(work), steps(work));
    if (fclose(calls) || fclose(answers)) err(1, "cannot write the workload");
}

int main(int argc, char **argv) {
    const char *path = bench_map_argument(argc, argv);
    static workload work;
    work.map = path ? bench_open_map(path, 0) : hills();
    draw_calls(&work);
    write_workload(&work);

    const char *columns[] = {"sight", "step"};
    bench_runner runners[] = {{.run = sights, .context = &work}, {.run = steps, .context = &work}};
    bench_race(runners, 2, ROUNDS);
    for (int i = 0; i < 2; i++)
        bench_report("bindings", "C", columns[i], runners[i].seconds * 1e9 / CALLS, "ns");
    ledge_map_close(work.map);
    return 0;
}
