/* Remembers the seeded question being asked, so that a test which fails can print it. */
#ifndef TEST_REPORT_H
#define TEST_REPORT_H

#include "support/world.h"

#define AT "[%d, %d, %d]"
#define XYZ(point) (point).x, (point).y, (point).z

void report_world(uint64_t seed, uint32_t features, const world *place);
void report_body(const ledge_body *body);
void report_question(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Call it when a world has passed, before that is freed. */
void report_nothing(void);

int report_failure(void **state);
#define seeded_test(test) cmocka_unit_test_teardown(test, report_failure)

/* What to add to each seed: 0, or LEDGE_SEED from the environment, to try other worlds. */
uint64_t seed_offset(void);

/* Runs the tests, or those that match the program's argument, in which * and ? are wild. */
#define run_chosen_tests(tests, argc, argv)                                                        \
    (cmocka_set_test_filter((argc) > 1 ? (argv)[1] : NULL),                                        \
     cmocka_run_group_tests(tests, NULL, NULL))

#endif
