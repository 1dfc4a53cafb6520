/* The manual's way of chasing on a budget, on seeded worlds: it arrives or gives up. */
#include "recipes.h"
#include "support/report.h"
#include "support/trial.h"

/* No route is longer than the map has floors, and each of the few partial ones gets eight moves. */
static ledge_status chase_to_the_end(trial *test, chase *hunter, ledge_point prey,
                                     const ledge_reach *bite) {
    for (int32_t tick = 0; tick < test->graph.count + 13 * CHASE_STEPS; tick++) {
        ledge_status status = chase_one_move(test->map, test->search, hunter, prey, bite);
        if (status != LEDGE_OUT_OF_REACH) return status;
    }
    return LEDGE_OUT_OF_REACH;
}

static void every_chase_arrives_or_gives_up(void **state) {
    (void)state;
    int32_t arrived = 0, ran_short = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        trial *test = trial_with(2 * seed + 1, 60, 0);
        ledge_reach bite = LEDGE_REACH_INIT(LEDGE_SQUARE, test->place->cell_size);
        for (int32_t first_budget = 1; first_budget <= 20; first_budget++) {
            chase hunter = {.at = test->graph.floors[trial_any_floor(test)],
                            .budget = first_budget};
            ledge_point prey = test->graph.floors[trial_any_floor(test)];
            report_question("a chase from " AT " to " AT, XYZ(hunter.at), XYZ(prey));
            ledge_status status = chase_to_the_end(test, &hunter, prey, &bite);
            if (status == LEDGE_OK)
                assert_status(
                    ledge_attack(test->map, hunter.at, prey, NULL, &bite, LEDGE_DEFAULT, NULL),
                    LEDGE_OK);
            else
                assert_status(status, hunter.budget < CHASE_MOST_BUDGET || status != LEDGE_BUDGET
                                          ? LEDGE_UNREACHABLE
                                          : LEDGE_BUDGET);
            arrived += status == LEDGE_OK;
            ran_short += hunter.budget > first_budget;
        }
        trial_end(test);
    }
    assert_true(arrived > 1000 && ran_short > 500);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {seeded_test(every_chase_arrives_or_gives_up)};
    return run_chosen_tests(tests, argc, argv);
}
