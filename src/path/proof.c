#include "path/proof.h"

enum { FIRST_LOST_SLOTS = 16 };

/* For each unit of the fill from the goal, the search gets this many. */
enum { GOAL_SIDE_SHARE = 16 };

void ldg_proof_reset(ldg_proof *proof, const ldg_query *query) {
    proof->has_lost = proof->has_closure = proof->goal_side_is_closed = false;
    /* Work that is spared would make a budget go further than it does with other scratch. */
    if (query->has_budget) proof->closure.is_kept = false;
}

ledge_status ldg_proof_start(ldg_proof *proof, ldg_query *query, ldg_place start,
                             const ldg_goal *goal) {
    proof->query = query;
    proof->goal = goal;
    proof->start = start;
    proof->has_goal_side = proof->goal_side_is_closed = false;
    proof->prospect = LDG_UNSURE;
    proof->wants_closure = ldg_closure_serves(query) && !query->refusals;
    if (proof->wants_closure && !goal->weapon)
        proof->prospect = ldg_regions_tell(query, start, ldg_goal_place(goal));
    proof->wants_closure &= proof->prospect <= LDG_UNSURE;
    return proof->prospect == LDG_PARTED ? LEDGE_UNREACHABLE : LEDGE_OK;
}

static uint64_t sift_lost(void *context, ldg_place tile, uint64_t floors) {
    const ldg_proof *proof = (const ldg_proof *)context;
    uint32_t number = proof->has_lost ? ldg_index_find(&proof->lost, tile) : LDG_NONE;
    return number == LDG_NONE ? floors
                              : floors & ~((const uint64_t *)proof->lost_floors.items)[number];
}

uint64_t ldg_proof_sift(const ldg_proof *proof, ldg_place tile, uint64_t floors) {
    if (ldg_proof_is_closed(proof)) floors &= ldg_closure_floors(&proof->closure, tile);
    return sift_lost((void *)proof, tile, floors);
}

static bool closure_meets_goal(const ldg_proof *proof) {
    if (!proof->goal->weapon) {
        ldg_place end = ldg_goal_place(proof->goal);
        return ldg_closure_floors(&proof->closure, ldg_tile_of(end)) & ldg_board_of(end);
    }
    /* Until the goal's floors have been listed, any may be in it. */
    const ldg_fill *fill = &proof->goal_side;
    for (uint32_t number = 0; proof->has_goal_side && number < fill->index.count; number++)
        if (ldg_fill_floors(fill, number) &
            ldg_closure_floors(&proof->closure, ldg_index_place(&fill->index, number)))
            return true;
    return !proof->has_goal_side;
}

ledge_status ldg_proof_close(ldg_proof *proof, ldg_query *query, ldg_place start, int64_t work) {
    if (!proof->has_closure) {
        if (!ldg_closure_serves(query) ||
            ldg_closure_outlay(&proof->closure, query) > ldg_min(work, query->budget))
            return LEDGE_OK;
        if (!ldg_closure_start(&proof->closure, query, start)) return query->pool->failure;
        proof->has_closure = true;
    }
    ledge_status status = ldg_closure_run(&proof->closure, ldg_reserve_after(query, work));
    return status == LEDGE_BUDGET ? (ledge_status)LEDGE_OK : status;
}

ledge_status ldg_prove_by_closure(ldg_proof *proof, int64_t work) {
    if (!proof->wants_closure) return LEDGE_BUDGET;
    ledge_status status = ldg_proof_close(proof, proof->query, proof->start, work);
    if (status != LEDGE_OK) return status;
    bool is_closed = ldg_proof_is_closed(proof);
    if (!proof->has_closure || (!is_closed && proof->goal->weapon)) return LEDGE_BUDGET;
    bool meets = closure_meets_goal(proof);
    proof->wants_closure = !meets && !is_closed;
    return meets || !is_closed ? LEDGE_BUDGET : LEDGE_UNREACHABLE;
}

static bool add_goal_floors(ldg_proof *proof, int32_t x, int32_t y) {
    ldg_query *query = proof->query;
    ldg_column_buffer buffer;
    ldg_column column;
    if (ldg_floors_at(query->map, query->body.width, x, y, &buffer, &column) != LEDGE_OK)
        return true;
    for (ldg_place end = ldg_place_of(x, y, 0); end.layer < column.count; end.layer++)
        if (ldg_proof_sift(proof, ldg_tile_of(end), ldg_board_of(end)) &&
            ldg_goal_met(query, proof->goal, end) &&
            !ldg_fill_add(&proof->goal_side, ldg_tile_of(end), ldg_board_of(end)))
            return false;
    return true;
}

/* LEDGE_BUDGET if it must wait: listing the goal's floors takes a look at each cell in reach. */
static ledge_status start_goal_side(ldg_proof *proof, int64_t work) {
    ldg_query *query = proof->query;
    ldg_rect ends = ldg_goal_rect(query->map, proof->goal);
    if ((int64_t)(ends.x1 - ends.x0 + 1) * (ends.y1 - ends.y0 + 1) > ldg_min(work, query->budget))
        return LEDGE_BUDGET;
    ldg_fill *fill = &proof->goal_side;
    if (!ldg_fill_start(fill, query, true)) return query->pool->failure;
    fill->heeds_filter = query->filter != NULL;
    fill->unasked = proof->start;
    fill->sieve = proof->has_lost ? sift_lost : NULL;
    fill->context = proof;
    for (int32_t y = ends.y0; y <= ends.y1; y++) {
        for (int32_t x = ends.x0; x <= ends.x1; x++) {
            if (query->budget <= 0) return LEDGE_BUDGET;
            if (!add_goal_floors(proof, x, y)) return query->pool->failure;
        }
    }
    proof->has_goal_side = true;
    /* Those that a complete closure of an unchanged map has let through can all be reached. */
    if (ldg_proof_is_closed(proof) && !proof->closure.differs && !query->filter &&
        !query->refusals && fill->index.count > 0)
        proof->prospect = LDG_JOINED;
    return LEDGE_OK;
}

ledge_status ldg_prove_from_goal(ldg_proof *proof, int64_t work) {
    ledge_status status = LEDGE_OK;
    if (proof->prospect != LDG_JOINED && !proof->has_goal_side)
        status = start_goal_side(proof, work);
    if (status != LEDGE_OK) return status;
    if (proof->prospect == LDG_JOINED) return LEDGE_BUDGET;
    status =
        ldg_fill_run(&proof->goal_side, ldg_reserve_after(proof->query, work / GOAL_SIDE_SHARE));
    if (status >= LEDGE_FIRST_ERROR) return status;
    if (ldg_fill_floors_in(&proof->goal_side, ldg_tile_of(proof->start)) &
        ldg_board_of(proof->start)) {
        proof->prospect = LDG_JOINED;
        proof->wants_closure = false;
        return LEDGE_BUDGET;
    }
    proof->goal_side_is_closed = status == LEDGE_OK;
    return status == LEDGE_OK ? LEDGE_UNREACHABLE : LEDGE_BUDGET;
}

bool ldg_proof_note_lost(ldg_proof *proof) {
    ldg_pool *pool = proof->query->pool;
    const ldg_fill *fill = &proof->goal_side;
    if (!proof->goal_side_is_closed) return true;
    if (!proof->has_lost && !ldg_index_start(pool, &proof->lost, FIRST_LOST_SLOTS)) return false;
    proof->has_lost = true;
    for (uint32_t number = 0; number < fill->index.count; number++) {
        uint64_t *floors =
            (uint64_t *)ldg_index_item(pool, &proof->lost, ldg_index_place(&fill->index, number),
                                       &proof->lost_floors, sizeof *floors);
        if (!floors) return false;
        *floors |= ldg_fill_tile_of(fill, number)->reached;
    }
    return true;
}

void ldg_proof_free(ldg_pool *pool, ldg_proof *proof) {
    ldg_closure_free(pool, &proof->closure);
    ldg_fill_free(pool, &proof->goal_side);
    ldg_index_free(pool, &proof->lost);
    ldg_array_free(pool, &proof->lost_floors);
}
