#include "commands.h"
#include "common/error.h"

#include <errno.h>
#include <ledge.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

typedef struct command {
    const char *heading; /* of the group that this one begins, or NULL */
    const char *name, *arguments, *summary;
    command_function *run;
} command;

static const command commands[] = {
    {"Making and seeing maps", "bake", "INPUT -o MAP", "turn a level editor's file into a map",
     bake_command},
    {NULL, "info", "MAP", "size, heights, floors, doors, links and hash", info_command},
    {NULL, "render", "MAP -o PNG", "draw a shaded picture", render_command},
    {NULL, "inspect", "MAP -o HTML", "write a page that shows it in 3D", inspect_command},
    {NULL, "audit", "MAP --from X,Y", "find traps, perches and deadly edges", audit_command},
    {NULL, "export", "MAP -o FILE", "write the heights as PNG, CSV or C", export_command},
    {"One question, explained (a point is X,Y or X,Y,Z)", "floor", "MAP AT",
     "what a point stands on", ask_command},
    {NULL, "reach", "MAP FROM TO", "whether it is within --range", ask_command},
    {NULL, "sight", "MAP FROM TO", "whether one sees the other", ask_command},
    {NULL, "attack", "MAP FROM TO", "reach and sight together", ask_command},
    {NULL, "land", "MAP AT", "how far a body there falls", ask_command},
    {NULL, "step", "MAP FROM TO", "one step or jump to a neighbour", ask_command},
    {NULL, "path", "MAP FROM TO", "the cheapest way there", ask_command},
    {"For programs", "query", "MAP", "answer JSON requests, one a line", query_command},
    {NULL, "worker", "--nats URL MAP...", "answer the same requests through NATS", worker_command},
};

static void print_help(FILE *to) {
    (void)fputs("Usage: ledge COMMAND ...\n"
                "Height for 2D grid game servers. `ledge COMMAND --help` lists its options.\n",
                to);
    for (const command *each = commands; each < commands + G_N_ELEMENTS(commands); each++) {
        if (each->heading) (void)fprintf(to, "\n%s:\n", each->heading);
        (void)fprintf(to, "  %-8s%-19s%s\n", each->name, each->arguments, each->summary);
    }
    (void)fputs("\nExit codes: 0 done or yes, 1 the answer is no, 2 bad usage, 3 a bad file.\n"
                "`ledge --version` prints the version.\n",
                to);
}

static bool is_one_of(const char *word, const char *a, const char *b) {
    return strcmp(word, a) == 0 || strcmp(word, b) == 0;
}

static int run_command(int argc, const char **argv) {
    if (argc == 0) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    if (argc > 1 && strcmp(argv[0], "help") == 0) {
        argv[0] = argv[1];
        argv[1] = "--help";
    }
    if (is_one_of(argv[0], "--help", "-h") || strcmp(argv[0], "help") == 0) {
        print_help(stdout);
        return EXIT_YES;
    }
    if (is_one_of(argv[0], "--version", "-V")) {
        printf("ledge %s\n", ledge_version());
        return EXIT_YES;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (strcmp(argv[0], commands[i].name) == 0) return commands[i].run(argc, argv);
    (void)fprintf(stderr, "ledge: there is no command \"%s\"; `ledge --help` lists them\n",
                  argv[0]);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    (void)setlocale(LC_CTYPE, ""); /* only this: numbers read and print alike in every country */
    int code = run_command(argc - 1, (const char **)argv + 1);
    if (fflush(stdout) == 0 && !ferror(stdout)) return code;
    (void)fprintf(stderr, "ledge: standard output: %s\n", g_strerror(errno));
    return EXIT_INPUT;
}
