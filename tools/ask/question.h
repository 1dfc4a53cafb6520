/* A question asked at a shell, and its answer in words and numbers. */
#ifndef TOOLS_ASK_QUESTION_H
#define TOOLS_ASK_QUESTION_H

#include "ask/words.h"
#include "common/json_rules.h"

typedef struct question {
    const ledge_map *map;
    given_point from, to; /* each has a z by now, but the `to` of a step or a path; has_z tells
                             whether the user gave it */
    ledge_body body;      /* with its defaults filled in */
    ledge_reach reach;
    int32_t target_eye, target_width, budget, limit;
    int has_reach, stepped, jump, nearest, list_steps; /* ints, since popt sets them */
} question;

/* Each prints the status's name and an explanation, and returns the status. */
typedef ledge_status explainer(const question *asked);
explainer explain_floor, explain_reach, explain_sight, explain_attack, explain_land, explain_step,
    explain_path;

/* The same for a refusal of ledge_floor_for, or LEDGE_BURIED, for a body that wide at a point. */
ledge_status explain_footing(const ledge_map *map, ledge_status status, ledge_point point,
                             int32_t width);

/* Prints "status: words" and a line end, and returns the status. */
ledge_status say(ledge_status status, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
