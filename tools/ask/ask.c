/* `ledge floor`, `reach`, `sight`, `attack`, `land`, `step` and `path` */
#include "ask/question.h"
#include "commands.h"
#include "common/files.h"
#include "common/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define POINT_HELP                                                                                 \
    "A point is X,Y,Z, or X,Y for the lowest floor of that cell.\n"                                \
    "The exit code is 0 for yes and 1 for no.\n"

typedef struct form {
    const char *name;
    explainer *explain;
    const char *options[12]; /* by long name */
    const char *about;
} form;

static const form forms[] = {
    {"floor", explain_floor, {"body"}, POINT_HELP BODY_HELP},
    {"land", explain_land, {"body"}, POINT_HELP BODY_HELP},
    {"reach", explain_reach, {"reach", "range"}, POINT_HELP REACH_HELP},
    {"sight",
     explain_sight,
     {"body", "target-eye", "stepped"},
     "A point X,Y is the eye of a body on the lowest floor there, and X,Y,Z is that very point.\n"
     "The exit code is 0 for yes and 1 for no.\n" BODY_HELP},
    {"attack",
     explain_attack,
     {"reach", "range", "body", "target-eye", "target-width"},
     POINT_HELP BODY_HELP REACH_HELP},
    {"step", explain_step, {"body", "jump"}, POINT_HELP BODY_HELP},
    {"path",
     explain_path,
     {"body", "reach", "range", "target-eye", "target-width", "budget", "limit", "nearest",
      "steps"},
     POINT_HELP BODY_HELP REACH_HELP},
};

typedef struct option_texts {
    char *body, *reach, *range, *target_eye, *target_width, *budget, *limit;
} option_texts;

static void option_texts_clear(option_texts *texts) {
    free(texts->body);
    free(texts->reach);
    free(texts->range);
    free(texts->target_eye);
    free(texts->target_width);
    free(texts->budget);
    free(texts->limit);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(option_texts, option_texts_clear)

ledge_status say(ledge_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    printf("%s: %s\n", ledge_status_name(status), words);
    return status;
}

static char **parse_options(int argc, const char **argv, const form *chosen, option_texts *texts,
                            question *asked, GError **error) {
    const struct poptOption all[] = {
        {"body", 'b', POPT_ARG_STRING, &texts->body, 0, "who is asking", "BODY"},
        {"reach", 'r', POPT_ARG_STRING, &texts->reach, 0, "how far an attack carries", "REACH"},
        {"range", 0, POPT_ARG_STRING, &texts->range, 0, "the same as --reach", "UNITS"},
        {"target-eye", 0, POPT_ARG_STRING, &texts->target_eye, 0,
         "the target's eye, if it is not like the body's", "UNITS"},
        {"budget", 0, POPT_ARG_STRING, &texts->budget, 0, "the most floors to search", "N"},
        {"target-width", 0, POPT_ARG_STRING, &texts->target_width, 0,
         "the target's width; default 1", "CELLS"},
        {"limit", 0, POPT_ARG_STRING, &texts->limit, 0, "give up on a path that costs more",
         "COST"},
        {"nearest", 0, POPT_ARG_NONE, &asked->nearest, 0, "with no way, go as near as it can",
         NULL},
        {"stepped", 0, POPT_ARG_NONE, &asked->stepped, 0, "use the 24.7 fixed-point walk", NULL},
        {"jump", 'j', POPT_ARG_NONE, &asked->jump, 0, "jump, if the body can", NULL},
        {"steps", 0, POPT_ARG_NONE, &asked->list_steps, 0, "list every step", NULL},
    };
    struct poptOption own[G_N_ELEMENTS(all) + 1] = {0}, *next = own;
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        if (g_strv_contains(chosen->options, all[i].longName)) *next++ = all[i];
    command_syntax syntax = {"MAP FROM TO", 3, 3, own, chosen->about};
    if (chosen->explain == explain_floor || chosen->explain == explain_land)
        syntax = (command_syntax){"MAP AT", 2, 2, own, chosen->about};
    return parse_command_line(argc, argv, &syntax, error);
}

static bool parse_question(char **arguments, const form *chosen, const option_texts *texts,
                           question *asked, GError **error) {
    asked->has_reach = texts->reach || texts->range;
    if (texts->reach && texts->range)
        return FAIL_USAGE(error, "give --range or --reach, as in --reach range=8,shape=square");
    if (!parse_point(arguments[1], arguments[2] ? "FROM" : "AT", &asked->from, error) ||
        !parse_point(arguments[2], "TO", &asked->to, error) ||
        !parse_body(texts->body, "--body", &asked->body, error) ||
        !parse_reach(texts->reach, "--reach", &asked->reach, error) ||
        !parse_reach(texts->range, "--range", &asked->reach, error) ||
        !parse_int32(texts->target_eye, "--target-eye", 0, INT32_MAX, &asked->target_eye, error) ||
        !parse_int32(texts->target_width, "--target-width", 1, LEDGE_MAX_WIDTH,
                     &asked->target_width, error) ||
        !parse_int32(texts->limit, "--limit", 0, INT32_MAX, &asked->limit, error) ||
        !parse_int32(texts->budget, "--budget", 0, INT32_MAX, &asked->budget, error))
        return false;
    if (!asked->has_reach &&
        (chosen->explain == explain_reach || chosen->explain == explain_attack))
        return FAIL_USAGE(error, "say how far the attack carries, as in --range 40");
    int64_t apart = MAX(llabs((int64_t)asked->to.at.x - asked->from.at.x),
                        llabs((int64_t)asked->to.at.y - asked->from.at.y));
    return chosen->explain != explain_step || apart == 1 ||
           FAIL_USAGE(error, "a step goes to one of the eight neighbours, and %s is none of %s's",
                      arguments[2], arguments[1]);
}

static ledge_status answer(const form *chosen, question *asked) {
    (void)ledge_body_resolve(asked->map, &asked->body, &asked->body);
    ledge_status status = settle_point(asked->map, &asked->from, &asked->body);
    if (status != LEDGE_OK)
        return explain_footing(asked->map, status, asked->from.at, asked->body.width);
    explainer *explain = chosen->explain;
    if (explain == explain_reach || explain == explain_sight || explain == explain_attack)
        status = settle_target(asked->map, &asked->to, asked->target_width);
    if (status != LEDGE_OK)
        return explain_footing(asked->map, status, asked->to.at, asked->target_width);
    return explain(asked);
}

int ask_command(int argc, const char **argv) {
    const form *chosen = forms;
    while (strcmp(chosen->name, argv[0]) != 0) chosen++;
    question asked = {.body = LEDGE_BODY_INIT,
                      .target_eye = LEDGE_DEFAULT,
                      .target_width = 1,
                      .budget = LEDGE_NO_LIMIT,
                      .limit = LEDGE_NO_LIMIT};
    g_auto(option_texts) texts = {0};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments = parse_options(argc, argv, chosen, &texts, &asked, &error);
    g_autoptr(ledge_map) map =
        arguments && parse_question(arguments, chosen, &texts, &asked, &error)
            ? open_map(arguments[0], LEDGE_MAP_LEAN, &error)
            : NULL;
    if (!map) return error ? report_error(error) : EXIT_YES;
    asked.map = map;
    ledge_status status = answer(chosen, &asked);
    return status == LEDGE_OK ? EXIT_YES : status < LEDGE_FIRST_ERROR ? EXIT_NO : EXIT_INPUT;
}
