/* Hands the page the reason that `ledge path` gives for LEDGE_UNREACHABLE. */
#include "cutoff/cutoff.h"

/* The words last until the next call. *border is where the body is stopped, with an x of -1 if
 * there is no such place. */
__attribute__((export_name("dead_end"))) const char *
dead_end(const ledge_map *map, const ledge_point *from, const ledge_point *to,
         const ledge_body *body, ledge_point *border) {
    static char words[CUTOFF_WORDS];
    ledge_body resolved = LEDGE_BODY_INIT;
    cutoff_reason reason;
    *border = (ledge_point){-1, -1, 0};
    if (ledge_body_resolve(map, body, &resolved) != LEDGE_OK ||
        cutoff_explain_path(map, *from, *to, &resolved, NULL, LEDGE_DEFAULT, 1, &reason) !=
            LEDGE_OK)
        return "there is not enough memory to find out why";
    if (reason.cause != CUTOFF_NONE && reason.cause != CUTOFF_PLACE) *border = reason.from;
    cutoff_words(&reason, &resolved, words);
    return words;
}
