/* Proofs that a goal is unreachable, which take turns with the search. One fills backward from the
 * goal, so that a goal that is shut in never costs a search of the map. With tables, another finds
 * the start's closure, so that neither does one behind a gate that parts the map in two. */
#ifndef LDG_PROOF_H
#define LDG_PROOF_H

#include "path/closure.h"
#include "path/goal.h"

typedef struct ldg_proof {
    ldg_closure closure;
    ldg_fill goal_side;
    /* Floors that earlier proofs of the same query have shown to be unreachable, a board a tile. */
    ldg_index lost;
    ldg_array lost_floors;
    bool has_lost;

    ldg_query *query;
    const ldg_goal *goal;
    ldg_place start;
    ldg_prospect prospect;
    bool wants_closure, has_closure; /* it may yet tell something; it has been started */
    bool has_goal_side, goal_side_is_closed;
} ldg_proof;

/* Call this once a query. What it keeps from earlier queries changes no answer. */
void ldg_proof_reset(ldg_proof *proof, const ldg_query *query);

/* Takes no time. LEDGE_UNREACHABLE if the tables say so at once. */
ledge_status ldg_proof_start(ldg_proof *proof, ldg_query *query, ldg_place start,
                             const ldg_goal *goal);

/* Each takes a turn, after one of that much work by the search. They give LEDGE_UNREACHABLE, an
 * error, or LEDGE_BUDGET while nothing is proved. */
ledge_status ldg_prove_by_closure(ldg_proof *proof, int64_t work);
ledge_status ldg_prove_from_goal(ldg_proof *proof, int64_t work);

/* Spends up to that much work on the start's closure, whatever the goal. LEDGE_OK or an error. */
ledge_status ldg_proof_close(ldg_proof *proof, ldg_query *query, ldg_place start, int64_t work);

/* After a proof, remembers the floors that it has shown to be unreachable. */
bool ldg_proof_note_lost(ldg_proof *proof);

/* Whether the start's closure is complete. */
static inline bool ldg_proof_is_closed(const ldg_proof *proof) {
    return proof->has_closure && proof->closure.is_closed;
}

/* Those of a tile's floors that are not known to be unreachable. */
uint64_t ldg_proof_sift(const ldg_proof *proof, ldg_place tile, uint64_t floors);

void ldg_proof_free(ldg_pool *pool, ldg_proof *proof);

#endif
