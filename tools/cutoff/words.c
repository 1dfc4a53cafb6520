/* A reason in words. */
#include "cutoff/cutoff.h"

#include <stdio.h>
#include <string.h>

#define POINT "%d,%d,%d"
#define XYZ(point) (point).x, (point).y, (point).z

#define ADD(words, ...)                                                                            \
    (void)snprintf((words) + strlen(words), CUTOFF_WORDS - strlen(words), __VA_ARGS__)

static void add_gap(char *words, const cutoff_reason *reason, const ledge_body *body) {
    ADD(words, "the gap is %d high, and the body needs %d", reason->measure, body->height);
}

static void add_place(char *words, const cutoff_reason *reason, const ledge_body *body) {
    bool wide = body->width > 1;
    switch (reason->status) {
    case LEDGE_NO_HEADROOM:
        ADD(words, "the ceiling there is too low: ");
        add_gap(words, reason, body);
        break;
    case LEDGE_SURFACE:
        ADD(words,
            reason->measure < 0 ? "it avoids the surface there" : "the surface there is no_walk");
        break;
    case LEDGE_OUTSIDE:
        ADD(words, wide ? "a body so wide would be off the map there" : "it is off the map");
        break;
    case LEDGE_WALL:
        ADD(words, wide ? "a body so wide would be in a wall there" : "it is in a wall");
        break;
    default:
        ADD(words, wide ? "a body so wide would hang over a void there"
                        : "there is nothing to stand on there");
    }
}

static void add_border(char *words, const cutoff_reason *reason, const ledge_body *body) {
    ADD(words, "from " POINT " to %d,%d", XYZ(reason->from), reason->to.x, reason->to.y);
    if (reason->cause != CUTOFF_BLOCKED) ADD(words, ",%d", reason->to.z);
    ADD(words, " ");
    switch (reason->status) {
    case LEDGE_TOO_HIGH: ADD(words, "the rise is %d", reason->measure); break;
    case LEDGE_NO_HEADROOM:
        ADD(words, "the ceiling is too low: ");
        add_gap(words, reason, body);
        break;
    case LEDGE_TOO_DEEP:
        ADD(words, "the drop is %d, which %s", reason->measure,
            reason->measure > body->drop ? "is more than the body takes" : "would kill it");
        break;
    case LEDGE_WALL:
        ADD(words, reason->jump ? "a thin wall is in the way" : "a wall is in the way");
        break;
    case LEDGE_VOID: ADD(words, "there is nothing to stand on"); break;
    case LEDGE_OUTSIDE: ADD(words, "the body would leave the map"); break;
    case LEDGE_SURFACE: ADD(words, "the body does not enter the surface"); break;
    case LEDGE_CORNER: ADD(words, "the body would cut a corner"); break;
    default: ADD(words, "the body has no move");
    }
    if (reason->door) ADD(words, ", at the shut door \"%s\"", reason->door);
    if (reason->jump)
        ADD(words, "; a %s of %d would mend it", reason->step ? "step or a jump" : "jump",
            reason->jump);
    else
        ADD(words, "; no step or jump would mend it");
}

void cutoff_words(const cutoff_reason *reason, const ledge_body *body, char words[CUTOFF_WORDS]) {
    words[0] = '\0';
    switch (reason->cause) {
    case CUTOFF_NONE: ADD(words, "the body can get there"); break;
    case CUTOFF_PLACE: add_place(words, reason, body); break;
    case CUTOFF_STOREY:
        ADD(words, "the body gets to " POINT ", on another storey; no step or jump would mend it",
            XYZ(reason->from));
        break;
    case CUTOFF_NO_ATTACK:
        ADD(words, "no floor that any step or jump would bring it to has the target in reach and "
                   "in sight");
        break;
    case CUTOFF_BLOCKED:
        ADD(words, "where it comes nearest, ");
        add_border(words, reason, body);
        break;
    default: add_border(words, reason, body);
    }
}

const char *cutoff_cause_name(cutoff_cause cause) {
    static const char *const names[] = {"none",   "rise",  "heights",  "blocked",
                                        "storey", "place", "no_attack"};
    return names[cause];
}
