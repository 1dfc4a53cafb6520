/* Why a body cannot get somewhere, and what would let it. `ledge audit`, `ledge path` and the
 * inspector share this folder, so it uses only ledge.h and libc. The library judges every move.
 *
 * The floors that the body can get to are flooded first. Then its jump is raised, just enough to
 * cross the lowest border that is left, and the floors that this opens are one *area*; and so on.
 * Last come the areas behind low ceilings and long drops. Each floor is flooded once. */
#ifndef CUTOFF_CUTOFF_H
#define CUTOFF_CUTOFF_H

#include "cutoff/floors.h"

typedef enum cutoff_cause {
    CUTOFF_NONE,     /* the body can get there */
    CUTOFF_RISE,     /* `jump` would mend it, and the border is the highest on that way */
    CUTOFF_HEIGHTS,  /* no jump would: the border is a low ceiling or a long drop */
    CUTOFF_BLOCKED,  /* no heights would: the border is where the body comes nearest */
    CUTOFF_STOREY,   /* the same, but it comes to `from`, in the place's own cell */
    CUTOFF_PLACE,    /* the body cannot be on the place itself, for `status` */
    CUTOFF_NO_ATTACK /* no floor that it could climb to allows the attack */
} cutoff_cause;

typedef struct cutoff_reason {
    cutoff_cause cause;
    ledge_point from, to; /* the border. If the move has no end, `to` has the z of `from` */
    ledge_status status;  /* the refusal of that move, or of the place */
    int32_t measure;      /* as in ledge_move. For a place's surface: no_walk, or else -1 */
    int32_t jump;         /* the least that would mend it, or 0 */
    int32_t step;         /* the same number if a step would do as well, or 0 */
    const char *door;     /* a shut door at the border, or NULL; it lives as long as the map */
} cutoff_reason;

static inline bool cutoff_has_border(const cutoff_reason *reason) {
    return reason->cause == CUTOFF_RISE || reason->cause == CUTOFF_HEIGHTS ||
           reason->cause == CUTOFF_BLOCKED;
}

/* The reason for one path that is LEDGE_UNREACHABLE. With the optional `reach`, it is for
 * ledge_path_to_attack. Time and memory are at most linear in the map. */
ledge_status cutoff_explain_path(const ledge_map *map, ledge_point from, ledge_point to,
                                 const ledge_body *body, const ledge_reach *reach,
                                 int32_t target_eye, int32_t target_width, cutoff_reason *reason);

/* A reason as a clause in lower case with no full stop, such as "the ceiling there is too low: the
 * gap is 20 high, and the body needs 26". `body` must be resolved. */
enum { CUTOFF_WORDS = 512 + LEDGE_MAX_NAME };
void cutoff_words(const cutoff_reason *reason, const ledge_body *body, char words[CUTOFF_WORDS]);

/* "none", "rise", "heights", "blocked", "storey", "place" or "no_attack". */
const char *cutoff_cause_name(cutoff_cause cause);

/* ---- Many starts and many places ------------------------------------------------------------ */

/* After an error, it can only be destroyed. */
typedef struct cutoff cutoff;

ledge_status cutoff_create(const ledge_map *map, const ledge_body *body, cutoff **out);
void cutoff_destroy(cutoff *cut);
const floor_table *cutoff_floors(const cutoff *cut);

/* Floods from a start, and lists the floors that were in no area before, until the next call.
 * Add starts before asking for reasons, or else after cutoff_spread. Refusals: as ledge_flood. */
ledge_status cutoff_add_start(cutoff *cut, ledge_point start, ledge_floors *added);

/* Finds every area that heights part from the starts so far. */
ledge_status cutoff_spread(cutoff *cut);

/* Areas are numbered from 1, in the order found, and what each start added is one too. A floor
 * that is in none has the area 0. */
uint32_t cutoff_area_count(const cutoff *cut);
uint32_t cutoff_area_of(const cutoff *cut, uint32_t floor);
const cutoff_reason *cutoff_area_reason(const cutoff *cut, uint32_t area);

/* The start from which the way to that area's border begins. */
ledge_point cutoff_area_start(const cutoff *cut, uint32_t area);

/* The reason for the floor of `place`. A z of LEDGE_DEFAULT is its lowest floor. */
ledge_status cutoff_explain(cutoff *cut, ledge_point place, cutoff_reason *reason);

#endif
