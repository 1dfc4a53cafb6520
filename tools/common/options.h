/* The command line. Every error here has the exit code EXIT_USAGE. */
#ifndef TOOLS_OPTIONS_H
#define TOOLS_OPTIONS_H

#include "common/body_fields.h"
#include "common/json_rules.h"

#include <popt.h>

typedef struct command_syntax {
    const char *arguments;            /* for the usage line, such as "MAP FROM TO" */
    int least, most;                  /* how many arguments there are, beside the options */
    const struct poptOption *options; /* optional; -h and --help are added */
    const char *about;                /* optional: printed under the options in the help */
} command_syntax;

/* Stores the options and returns the arguments, for g_strfreev. argv[0] is the command's name.
 * NULL after an error, and also, with no error, after printing the help.
 * The value of a POPT_ARG_STRING is the caller's to free, and may be given only once. */
char **parse_command_line(int argc, const char **argv, const command_syntax *syntax,
                          GError **error);

/* Fails if an option that takes one value is given twice. parse_command_line calls this itself. */
bool check_repeats(int argc, const char **argv, const struct poptOption *table, GError **error);

/* Each parses the text of the argument that messages call `name`. NULL leaves *out alone. */
bool parse_int32(const char *text, const char *name, int32_t least, int32_t most, int32_t *out,
                 GError **error);
/* X,Y or X,Y,Z. */
bool parse_point(const char *text, const char *name, given_point *out, GError **error);
/* KEY=VALUE pairs such as step=8,jump=14,avoid=water+3, or the JSON of a request. *out starts from
 * LEDGE_BODY_INIT. */
bool parse_body(const char *text, const char *name, ledge_body *out, GError **error);
/* The same, as in range=8,shape=square,up=16, or only the range of a sphere. */
bool parse_reach(const char *text, const char *name, ledge_reach *out, GError **error);

#define BODY_HELP                                                                                  \
    "A BODY is KEY=VALUE pairs, such as "                                                          \
    "jump=14,avoid=water+3,links=0+1,costs=water:300+5:150.\n" BODY_KEYS_HELP
#define REACH_HELP                                                                                 \
    "A REACH is the range of a sphere, or pairs such as range=8,shape=square,up=16,down=8.\n"      \
    "The shapes are sphere, cylinder and square. Lengths are in units, not in cells.\n"

#endif
