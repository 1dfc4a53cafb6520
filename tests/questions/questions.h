/* Questions of every kind, with any values, whose answers are folded into one hash. They need only
 * libc, so they run on every platform. Answers that contradict each other abort the program. */
#ifndef TEST_QUESTIONS_H
#define TEST_QUESTIONS_H

#include "questions/dice.h"

typedef struct asker {
    dice numbers;
    uint64_t hash;
    ledge_map *instance;  /* its own, which it changes */
    const ledge_map *map; /* what it asks: the instance, unless set otherwise */
    ledge_search *search;
    ledge_field *field;
    ledge_body walker;          /* who does most of the searching */
    const ledge_tables *tables; /* optional: for the walker */
    long answered;              /* how many questions got LEDGE_OK */
} asker;

/* Forks the map. Whatever the status, end with asker_finish. */
ledge_status asker_start(asker *self, const ledge_map *map, dice numbers, size_t scratch_cap);
void asker_finish(asker *self);

/* Asks one question, or changes one box, door or patch of cells, and returns its status. */
ledge_status ask_anything(asker *self);

#endif
