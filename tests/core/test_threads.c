/* Threads that share a map and its tables. CI also runs this under ThreadSanitizer. */
#include "questions/questions.h"
#include "support/world.h"

#include <pthread.h>
#include <sched.h>

enum { THREADS = 8, QUESTIONS = 500, SIDE = 70 };

typedef struct task {
    const ledge_map *map;
    const ledge_tables *tables;
    uint64_t seed, hash;
} task;

/* Even tasks fork and move their own doors; odd ones ask of the shared handle itself. */
static void *run_task(void *context) {
    task *own = context;
    asker self;
    if (asker_start(&self, own->map, (dice){.state = own->seed}, 0) == LEDGE_OK) {
        self.tables = own->tables;
        if (own->seed % 2) self.map = own->map;
        for (int i = 0; i < QUESTIONS; i++) (void)ask_anything(&self);
        own->hash = self.hash;
    }
    asker_finish(&self);
    return NULL;
}

static void threads_get_the_answers_that_one_gets(void **state) {
    (void)state;
    for (landscape kind = HILLS; kind < LANDSCAPES; kind++) {
        ledge_map *map;
        ledge_tables *tables;
        assert_status(roll_map(&(dice){.state = 1}, kind, SIDE, 0, &map), LEDGE_OK);
        assert_status(ledge_tables_create(map, NULL, kind % 2 ? 200 : 0, &tables), LEDGE_OK);
        task tasks[THREADS];
        pthread_t threads[THREADS];
        for (size_t i = 0; i < THREADS; i++) {
            tasks[i] = (task){map, tables, i, 0};
            assert_int_equal(pthread_create(&threads[i], NULL, run_task, &tasks[i]), 0);
        }
        for (size_t i = 0; i < THREADS; i++) assert_int_equal(pthread_join(threads[i], NULL), 0);
        for (size_t i = 0; i < THREADS; i++) {
            task alone = {map, tables, i, 0};
            (void)run_task(&alone);
            assert_int_not_equal(alone.hash, 0);
            assert_int_equal(tasks[i].hash, alone.hash);
        }
        ledge_tables_destroy(tables);
        ledge_map_close(map);
    }
}

/* The map that new parties get. Version n is one cell of height n. */
typedef struct zone {
    pthread_mutex_t lock;
    ledge_map *current;
    int16_t version;
    int wrong;
} zone;

enum { VERSIONS = 200 };

static void *run_parties(void *context) {
    zone *shared = context;
    for (int16_t version = 0; version < VERSIONS;) {
        ledge_map *instance;
        pthread_mutex_lock(&shared->lock);
        ledge_status status = ledge_map_fork(shared->current, &instance);
        version = shared->version;
        pthread_mutex_unlock(&shared->lock);

        sched_yield(); /* so that the map is likely to be closed by now */
        ledge_point point = {0, 0, 0};
        if (status == LEDGE_OK) status = ledge_floor(instance, &point);
        ledge_map_close(instance);

        pthread_mutex_lock(&shared->lock);
        shared->wrong += status != LEDGE_OK || point.z != version;
        pthread_mutex_unlock(&shared->lock);
    }
    return NULL;
}

static void a_new_map_is_swapped_in_while_instances_live_on(void **state) {
    (void)state;
    zone shared = {.lock = PTHREAD_MUTEX_INITIALIZER};
    assert_status(ledge_map_from_heights(&shared.version, 1, 1, 1, &shared.current), LEDGE_OK);
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, run_parties, &shared), 0);
    for (int version = 1; version <= VERSIONS; version++) {
        ledge_map *fresh, *old = shared.current;
        assert_status(ledge_map_from_heights(&(int16_t){(int16_t)version}, 1, 1, 1, &fresh),
                      LEDGE_OK);
        pthread_mutex_lock(&shared.lock);
        shared.current = fresh;
        shared.version = (int16_t)version;
        pthread_mutex_unlock(&shared.lock);
        ledge_map_close(old);
        sched_yield();
    }
    for (size_t i = 0; i < THREADS; i++) assert_int_equal(pthread_join(threads[i], NULL), 0);
    assert_int_equal(shared.wrong, 0);
    ledge_map_close(shared.current);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_the_answers_that_one_gets),
        cmocka_unit_test(a_new_map_is_swapped_in_while_instances_live_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
